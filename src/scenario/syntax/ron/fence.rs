//! Finds a scenario in a Markdown code fence, as chat and documentation give it.

use super::{ParseError, is_space, is_word, parse_error};

pub fn starts(text: &str) -> bool {
    text.starts_with("```") || text.starts_with("~~~")
}

/// Where the fenced scenario begins. Its own brackets say where it ends, since a text in it may hold a fence.
pub fn scenario_start(text: &str) -> Result<Option<usize>, ParseError> {
    let (mut whole, mut partial) = (None, None);
    let mut fence = next_fence(text, 0);
    while fence < text.len() {
        let opened = text.len() - text[fence..].trim_start_matches(['`', '~']).len();
        fence = next_fence(text, opened);
        let block = without_language(&text[opened..fence]);
        let start = fence - block.len();
        if !begins_like_ron(block) {
            continue;
        }
        partial = partial.or(Some(start));
        let words = block.to_ascii_lowercase();
        if words.contains("format") && words.contains("game") && whole.replace(start).is_some() {
            return Err(parse_error(start, "a second scenario begins here; keep one to a file"));
        }
    }
    Ok(whole.or(partial))
}

fn next_fence(text: &str, from: usize) -> usize {
    let ahead = text.as_bytes()[from..].windows(3).position(|run| run == b"```" || run == b"~~~");
    ahead.map_or(text.len(), |ahead| from + ahead)
}

/// Some chat programs put the code on the fence's own line.
fn without_language(block: &str) -> &str {
    let code = block.trim_start_matches(is_word).trim_start_matches(' ');
    if code.starts_with('(') { code } else { &block[block.find('\n').map_or(block.len(), |end| end + 1)..] }
}

fn begins_like_ron(block: &str) -> bool {
    let code = block.trim_start_matches(is_space);
    ["//", "/*", "#!"].iter().any(|start| code.starts_with(start))
        || code.trim_start_matches(is_word).trim_start_matches(' ').starts_with('(')
}
