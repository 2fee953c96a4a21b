//! Finds where a text ends, whichever quotes a word processor or a tablet gave it.
//!
//! A curly quote may end a text or be part of it, and its shape does not say which: “ closes in German and
//! ” opens in Swedish. So it is judged by what stands around it.

use super::{fence, is_space, is_word};

pub fn is_curly(character: char) -> bool {
    matches!(character, '“' | '”' | '„' | '‟')
}

pub fn is_quote(character: char) -> bool {
    character == '"' || is_curly(character)
}

/// The offset of the closing quote, in what follows a straight opening one.
///
/// RON's own reading stands wherever it makes sense, unless the file is known to have curly delimiters.
pub fn end_of_straight(body: &str, expects_curly: bool) -> Option<usize> {
    let mut escaped = false;
    let straight = body.bytes().position(|next| {
        let closes = next == b'"' && !escaped;
        escaped = next == b'\\' && !escaped;
        closes
    });
    let fits = |end: usize| {
        body[end + 1..].trim_start_matches(is_space).chars().next().is_none_or(|next| ",)]/".contains(next))
    };
    if !expects_curly && straight.is_some_and(fits) {
        return straight;
    }
    end_by_context(body, straight.unwrap_or(body.len()), false).or(straight)
}

/// The offset of the closing quote, in what follows a curly opening one.
pub fn end_of_curly(body: &str) -> Option<usize> {
    end_by_context(body, body.len(), true)
}

fn end_by_context(body: &str, limit: usize, may_be_unbalanced: bool) -> Option<usize> {
    let (mut open_quotations, mut escaped) = (Vec::new(), false);
    for (offset, character) in body[..limit].char_indices() {
        let counts = is_quote(character) && !escaped;
        escaped = character == '\\' && !escaped;
        if !counts {
            continue;
        }
        let (before, after) = (&body[..offset], &body[offset + character.len_utf8()..]);
        match (ending(after), open_quotations.last()) {
            (Ending::Likely | Ending::Sure, None) => return Some(offset),
            (Ending::Sure, Some(&opened)) if may_be_unbalanced => {
                // If that quotation stands where a value would, it is the next text, and this one is unclosed.
                let is_next_text = body[..opened].trim_end_matches(is_space).ends_with([':', ',', '[', '(']);
                return (!is_next_text).then_some(offset);
            }
            _ if opens_quotation(before, character, after) => open_quotations.push(offset),
            _ => drop(open_quotations.pop()),
        }
    }
    None
}

fn opens_quotation(before: &str, quote: char, after: &str) -> bool {
    let follows_gap = before.chars().next_back().is_none_or(|last| is_space(last) || "([‘".contains(last));
    follows_gap || (matches!(quote, '“' | '„') && after.starts_with(char::is_alphanumeric))
}

/// Whether a quote ends its text, going by how much what follows looks like RON and not like prose.
enum Ending {
    Unlikely,
    Likely,
    Sure,
}

/// Never looks past the next quote, so a text is read in linear time.
fn ending(after: &str) -> Ending {
    let next = after.trim_start_matches(|next| is_space(next) || ",)]".contains(next));
    let gap = &after[..after.len() - next.len()];
    let (has_comma, has_break) = (gap.contains(','), gap.contains('\n'));
    let starts_value = |text: &str| text.starts_with(|first| is_quote(first) || "([".contains(first));
    let after_word = next.strip_prefix(is_word).map(|rest| rest.trim_start_matches(is_word));
    let field_value = after_word.and_then(|rest| rest.trim_start_matches(is_space).strip_prefix(':'));
    let is_comment = next.starts_with("//") || next.starts_with("/*");
    let is_item = starts_value(next) || after_word.is_some_and(|rest| rest.starts_with(['(', ',', ')', ']']));
    let is_ron = is_comment || is_item || field_value.is_some();
    let is_whole_field = field_value.is_some_and(|value| starts_value(value.trim_start_matches(is_space)));

    if next.is_empty() || fence::starts(next) || (has_comma && ((has_break && is_ron) || is_whole_field)) {
        Ending::Sure
    } else if is_comment
        || field_value.is_some()
        || (has_comma && has_break)
        || (is_item && (has_comma || has_break))
    {
        Ending::Likely
    } else {
        Ending::Unlikely
    }
}

/// What stood between curly quotes, as it is written between straight ones.
pub fn straightened(body: &str) -> String {
    let (mut straight, mut escaped) = (String::new(), false);
    for character in body.chars() {
        match character {
            '"' if !escaped => straight.push_str("\\\""),
            // Smart punctuation curls the quote of \" too.
            _ if escaped && is_curly(character) => straight.push('"'),
            _ => straight.push(character),
        }
        escaped = character == '\\' && !escaped;
    }
    straight
}
