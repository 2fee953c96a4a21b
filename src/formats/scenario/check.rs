//! The author's check: one pass that reports every problem with its position.

use super::mend::{Gap, blank_out};
use super::outline::{Node, Shape, Snag, outline, snag};
use super::{FORMAT, MOST_BYTES, Problem, parse, with_plain_lines};
use crate::engine::{Finding, Findings, Flaw, Id, Names, Scenario, closest};
use crate::formats::text_file;

/// Each unreadable item costs one more parse, so this bounds the time spent on a hopeless file.
const MOST_UNREADABLE: usize = 50;

/// A file whose brackets and quotes are sound and whose format this release knows.
pub struct Source {
    text: String,
    /// The same text with missing commas supplied and unreadable items blanked out.
    mended: String,
    root: Node,
    snags: Vec<Snag>,
}

impl Source {
    pub fn read(bytes: &[u8]) -> Result<Source, Vec<Problem>> {
        let text = text_file::decode(bytes, MOST_BYTES).map_err(|cause| placed("", vec![snag(0, cause)]))?;
        let text = with_plain_lines(&text);
        let outlined = outline(&text).map_err(|snag| placed(&text, vec![snag]))?;
        let mut source = Source { mended: text.clone(), text, root: outlined.root, snags: Vec::new() };
        let mut readable = true;
        for offset in outlined.missing_commas {
            source.snags.push(snag(offset, "a comma is missing here"));
            match source.text[offset..].starts_with([' ', '\n', '\t']) {
                true => source.mended.replace_range(offset..=offset, ","),
                false => readable = false,
            }
        }
        let format_snag = source.check_format().err();
        if format_snag.is_some() || !readable {
            source.snags.extend(format_snag);
            return Err(placed(&source.text, source.snags));
        }
        if !source.snags.is_empty() {
            // An item has to take its supplied comma with it when it is blanked out.
            source.root = outline(&source.mended).map_or(source.root, |mended| mended.root);
        }
        Ok(source)
    }

    /// The value of `game`.
    pub fn game(&self) -> &str {
        self.root.field("game").map_or("", |node| &self.text[node.value.clone()])
    }

    pub fn unknown_game(mut self, known: &[&str]) -> Vec<Problem> {
        let known = known.join(", ");
        self.snags.push(match self.root.field("game") {
            Some(node) => {
                snag(node.value.start, format!("there is no game `{}`; use one of {known}", self.game()))
            }
            None => snag(self.root.value.start, format!("`game` is missing; use one of {known}")),
        });
        placed(&self.text, self.snags)
    }

    fn check_format(&self) -> Result<(), Snag> {
        let missing =
            || snag(self.root.value.start, format!("a scenario begins `(format: {FORMAT}, game: …`"));
        let node = self.root.field("format").ok_or_else(missing)?;
        let message = match self.text[node.value.clone()].parse::<u32>() {
            Ok(FORMAT) => return Ok(()),
            Ok(newer) if newer > FORMAT => {
                format!("format {newer} is from a newer Runsheet; update to read it")
            }
            _ => format!("`format` should be {FORMAT}"),
        };
        Err(snag(node.value.start, message))
    }

    fn report(&mut self, findings: Findings, gaps: &[Gap]) {
        for Finding { place, flaw } in findings.0 {
            let (node, absent) = self.root.find(&place);
            let in_gap = |gap: &Gap| gap.parent == node.value.start && gap.field.as_deref() == absent;
            let is_in_a_gap = |id: &str| gaps.iter().any(|gap| gap.mentions(id, &self.text));
            let own_id = (node.key.as_deref() == Some("id")).then(|| &self.text[node.value.clone()]);
            let message = match (flaw, absent) {
                (Flaw::Dangling { id, .. }, _) if is_in_a_gap(id.as_str()) => continue,
                // An item looks unused when what refers to it could not be read.
                (Flaw::Wrong(_), None) if own_id.is_some_and(|id| is_in_a_gap(id.trim_matches('"'))) => {
                    continue;
                }
                (Flaw::Blank, None) if gaps.iter().any(|gap| gap.parent == node.value.start) => continue,
                (_, Some(_)) if gaps.iter().any(in_gap) => continue,
                (Flaw::Required, None) => continue,
                (_, Some(field)) => format!("`{field}` is missing"),
                (Flaw::Blank, None) => format!("`{}` is empty", node.key.as_deref().unwrap_or("this")),
                (Flaw::Wrong(message), None) => message,
                (Flaw::Dangling { id, kind, suggestion }, None) => {
                    format!("there is no {kind} \"{id}\"{}", did_you_mean(suggestion.as_deref(), "\"", "\""))
                }
            };
            self.snags.push(snag(node.value.start, message));
        }
    }

    /// Ids and placeholders work alike in every game, so they are checked on the text itself.
    fn check_ids_and_names(&mut self, names: &Names, gaps: &[Gap]) {
        let mut ids = std::collections::BTreeSet::new();
        self.root.visit(&mut |node| {
            if node.shape != Shape::Text {
                return;
            }
            let literal = &self.text[node.value.clone()];
            if node.key.as_deref() == Some("id") {
                let id = literal.split('"').nth(1).unwrap_or_default();
                if !Id::is_well_formed(id) {
                    self.snags
                        .push(snag(node.value.start, "an id is lower-case letters, digits and hyphens"));
                } else if !ids.insert(id) {
                    self.snags.push(snag(node.value.start, format!("the id \"{id}\" is already used")));
                }
            }
            for (offset, name) in placeholders(literal).filter(|(_, name)| names.value(name).is_none()) {
                if !gaps.iter().any(|gap| gap.mentions(name, &self.text)) {
                    let meant = closest(name, names.0.iter().map(|name| name.id.as_str()));
                    let message = format!("`names` has no \"{name}\"{}", did_you_mean(meant, "{", "}"));
                    self.snags.push(snag(node.value.start + offset, message));
                }
            }
        });
    }
}

pub fn check<S: Scenario>(mut source: Source) -> Result<S, Vec<Problem>> {
    let mut gaps = Vec::new();
    let scenario: S = loop {
        let error = match parse(&source.mended) {
            Ok(scenario) => break scenario,
            Err(error) => error,
        };
        let (snag, gap) = blank_out(&mut source.mended, &source.root, &error);
        source.snags.push(snag);
        match (gap, outline(&source.mended)) {
            (Some(gap), Ok(outline)) if gaps.len() < MOST_UNREADABLE => {
                gaps.push(gap);
                source.root = outline.root;
            }
            _ => return Err(placed(&source.text, source.snags)),
        }
    };
    let mut findings = Findings::default();
    scenario.check_structure(&mut findings);
    scenario.check_writing(&mut findings);
    source.report(findings, &gaps);
    source.check_ids_and_names(scenario.names(), &gaps);
    if source.snags.is_empty() { Ok(scenario) } else { Err(placed(&source.text, source.snags)) }
}

/// Each `{word}` in a string literal, but not the braces of a `\u{…}` escape.
fn placeholders(literal: &str) -> impl Iterator<Item = (usize, &str)> {
    literal.match_indices('{').filter(|&(offset, _)| !literal[..offset].ends_with("\\u")).filter_map(
        |(offset, _)| {
            let rest = &literal[offset + 1..];
            let length = rest.find(|next: char| !next.is_alphanumeric() && !"-_".contains(next))?;
            (length > 0 && rest[length..].starts_with('}')).then(|| (offset, &rest[..length]))
        },
    )
}

fn did_you_mean(word: Option<&str>, open: &str, close: &str) -> String {
    word.map_or_else(String::new, |word| format!("; did you mean {open}{word}{close}?"))
}

/// Sorts by position and counts lines in one pass over the text.
fn placed(text: &str, mut snags: Vec<Snag>) -> Vec<Problem> {
    snags.sort_by(|a, b| (a.offset, &a.message).cmp(&(b.offset, &b.message)));
    snags.dedup();
    let (mut line, mut column) = (1, 1);
    let mut characters = text.char_indices().peekable();
    let place = |snag: Snag| {
        while let Some((_, character)) = characters.next_if(|&(offset, _)| offset < snag.offset) {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        Problem { line, column, message: snag.message }
    };
    snags.into_iter().map(place).collect()
}
