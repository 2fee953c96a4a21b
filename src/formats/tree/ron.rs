//! Builds a tree from RON text, with the position of everything in it.
//!
//! The ron crate keeps no positions and drops keywords from its own tree, so the brackets are walked here.
//! It still reads every literal.

use std::borrow::Cow;

use super::{Node, Shape};

const DEEPEST: usize = 24;
const LONGEST_LIST: usize = 200;

/// A problem at a byte offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snag {
    pub offset: usize,
    pub message: String,
    /// The field that is missing here, or an empty name if the value here is empty.
    pub gap: Option<String>,
}

/// The tree, and the slips that did not stop it from being read.
pub fn parse(text: &str) -> Result<(Node<'_>, Vec<Snag>), Snag> {
    let mut scanner = Scanner { text, offset: 0, slips: Vec::new() };
    scanner.skip_space()?;
    while scanner.rest().starts_with("#!") {
        scanner.pass("]", scanner.offset, "this attribute is never closed")?;
        scanner.skip_space()?;
    }
    if scanner.rest().is_empty() {
        return Err(snag(0, "the file holds no scenario"));
    }
    let root = scanner.value(0)?;
    scanner.skip_space()?;
    if !scanner.rest().is_empty() {
        return Err(snag(scanner.offset, "a scenario is one `( … )`, and this stands outside it"));
    }
    Ok((root, scanner.slips))
}

pub fn snag(offset: usize, message: impl Into<String>) -> Snag {
    Snag { offset, message: message.into(), gap: None }
}

fn word_shape(word: &str) -> Shape {
    match word {
        "true" | "false" => Shape::Flag(word == "true"),
        _ if word.starts_with(char::is_alphabetic) => Shape::Word,
        _ => match ::ron::from_str::<i64>(word) {
            Ok(number) => u64::try_from(number).map_or(Shape::Signed(number), Shape::Unsigned),
            Err(_) => Shape::Word,
        },
    }
}

struct Scanner<'a> {
    text: &'a str,
    offset: usize,
    slips: Vec<Snag>,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        self.offset += if found { prefix.len() } else { 0 };
        found
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|next| !wanted(next)).unwrap_or(rest.len())];
        self.offset += taken.len();
        taken
    }

    fn pass(&mut self, closer: &str, opened: usize, unclosed: &str) -> Result<(), Snag> {
        self.offset += self.rest().find(closer).ok_or_else(|| snag(opened, unclosed))? + closer.len();
        Ok(())
    }

    fn skip_space(&mut self) -> Result<(), Snag> {
        loop {
            self.take_while(|next| next.is_ascii_whitespace());
            if self.take("//") {
                self.take_while(|next| next != '\n');
            } else if self.rest().starts_with("/*") {
                self.block_comment()?;
            } else {
                return Ok(());
            }
        }
    }

    fn block_comment(&mut self) -> Result<(), Snag> {
        let (opened, mut depth) = (self.offset, 0);
        loop {
            if self.take("/*") {
                depth += 1;
            } else if self.take("*/") {
                depth -= 1;
            } else {
                let next = self.rest().chars().next();
                self.offset += next.ok_or_else(|| snag(opened, "this comment is never closed"))?.len_utf8();
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Node<'a>, Snag> {
        let at = self.offset;
        if depth > DEEPEST {
            return Err(snag(at, format!("brackets are nested more than {DEEPEST} deep")));
        }
        let word = self.take_while(|next| next.is_alphanumeric() || "_+-.".contains(next));
        let node = if word == "r" && self.rest().starts_with(['#', '"']) {
            let closer = format!("\"{}", self.take_while(|next| next == '#'));
            self.take("\"");
            self.pass(&closer, at, "this text is never closed")?;
            self.literal(at)
        } else if self.opens_round(word)? {
            Node::new(Shape::Round, word.into(), self.items(")", depth)?)
        } else if !word.is_empty() {
            Node::new(word_shape(word), word.into(), Vec::new())
        } else if self.take("[") {
            Node::new(Shape::List, "".into(), self.items("]", depth)?)
        } else if self.take("\"") {
            self.string(at)?;
            self.literal(at)
        } else {
            return Err(self.unexpected());
        };
        Ok(Node { at, key_at: at, end: self.offset, after: self.offset, ..node })
    }

    /// The text that began at `start` and has just been passed.
    fn literal(&mut self, start: usize) -> Node<'a> {
        let literal = &self.text[start..self.offset];
        let text = ::ron::from_str::<String>(literal).map(Cow::Owned).unwrap_or_else(|_| {
            let offset = start + literal.find('\\').unwrap_or(0);
            self.slips.push(snag(offset, "a backslash in a text is written as \\\\"));
            literal.trim_matches('"').into()
        });
        Node::new(Shape::Text, text, Vec::new())
    }

    /// A space may stand between a keyword and its bracket.
    fn opens_round(&mut self, word: &str) -> Result<bool, Snag> {
        let after_word = self.offset;
        if word.starts_with(char::is_alphabetic) {
            self.skip_space()?;
        }
        let opens = self.take("(");
        if !opens {
            self.offset = after_word;
        }
        Ok(opens)
    }

    fn string(&mut self, opened: usize) -> Result<(), Snag> {
        let mut escaped = false;
        let body = self.rest();
        let length = body.find(|next| {
            let closes = next == '"' && !escaped;
            escaped = next == '\\' && !escaped;
            closes
        });
        let unclosed = || snag(opened, "this text has no closing quote");
        let length = length.ok_or_else(unclosed)?;
        self.offset += length + 1;
        if !self.rest().starts_with(char::is_alphanumeric) {
            return Ok(());
        }
        // A quote that runs into a word opens a text, so the one before it was never closed.
        Err(match body[..length].contains('\n') {
            true => unclosed(),
            false => snag(self.offset - 1, "a quote inside a text is written as \\\""),
        })
    }

    fn items(&mut self, closer: &str, depth: usize) -> Result<Vec<Node<'a>>, Snag> {
        let opened = self.offset - 1;
        let mut items = Vec::new();
        loop {
            self.skip_space()?;
            if self.take(closer) {
                return Ok(items);
            } else if self.rest().is_empty() {
                return Err(snag(opened, format!("this bracket has no closing `{closer}`")));
            } else if self.rest().starts_with([')', ']']) {
                return Err(snag(self.offset, format!("`{closer}` was expected here")));
            } else if items.len() == LONGEST_LIST {
                return Err(snag(self.offset, format!("a list may hold {LONGEST_LIST} items at most")));
            }
            items.push(self.item(depth + 1)?);
        }
    }

    fn item(&mut self, depth: usize) -> Result<Node<'a>, Snag> {
        let mut node = self.value(depth)?;
        self.skip_space()?;
        if self.take(":") {
            if node.shape != Shape::Word {
                self.slips.push(snag(node.at, "a field's name is a bare word, without quotes"));
            }
            self.skip_space()?;
            node = Node { key: node.text, key_at: node.at, ..self.value(depth)? };
            self.skip_space()?;
        }
        if self.take(",") {
            node.after = self.offset;
        } else if !self.rest().is_empty() && !self.rest().starts_with([')', ']']) {
            self.slips.push(snag(node.end, "a comma is missing here"));
        }
        Ok(node)
    }

    fn unexpected(&self) -> Snag {
        let message = match self.rest().chars().next() {
            None | Some(',' | ')' | ']') => "a value is missing here".to_owned(),
            Some('“' | '”' | '‘' | '’' | '\'') => {
                "a text goes between straight double quotes".to_owned()
            }
            Some(other) if other.is_ascii_graphic() => format!("`{other}` cannot stand here"),
            Some(other) => format!("the character U+{:04X} cannot stand outside a text", u32::from(other)),
        };
        snag(self.offset, message)
    }
}
