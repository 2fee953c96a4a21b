//! A game's fixed wording, kept as a small file so that it need not sit in the wasm.
//!
//! `# key` starts a passage. Each line is a paragraph, unless it begins with one of these:
//!
//! | Mark | Makes |
//! |---|---|
//! | `##` | A heading |
//! | `>` | Words to say |
//! | `~` | Small print |
//! | `-` | A bullet |
//! | `*` | A line with a bold lead, which ends at the first `\|` |
//! | `_` | A rule to write on |
//! | `\|`, `+` | A row of a table to read, or of one to write in. The first row holds the headings. |

use super::{line, run, say, write_in};
use crate::documents::document::{Block, heading, note, text};

/// A missing passage shows as its key in braces, as a missing name does.
pub fn passage(wording: &str, key: &str) -> Block {
    let mut lines = wording.lines().skip_while(|line| line.strip_prefix("# ") != Some(key));
    if lines.next().is_none() {
        return text(format!("{{{key}}}"));
    }
    let mut blocks = Vec::new();
    for whole in lines.take_while(|line| !line.starts_with("# ")).filter(|line| !line.is_empty()) {
        let (mark, words) = whole.split_once(' ').unwrap_or((whole, ""));
        let cells = || words.split('|').map(|cell| cell.trim().to_owned()).collect();
        match (mark, blocks.last_mut()) {
            ("|" | "+", Some(Block::Table(_, _, rows))) => rows.push(cells()),
            ("-", Some(Block::Bullets(items))) => items.push(words.to_owned()),
            _ => blocks.push(match mark {
                "##" => heading(3, words),
                ">" => say("", words),
                "~" => note(words),
                "-" => Block::Bullets(vec![words.to_owned()]),
                "*" => words.split_once(" | ").map_or_else(|| text(words), |(lead, rest)| line(lead, rest)),
                "_" => write_in(words),
                "|" => Block::Table("", cells(), Vec::new()),
                "+" => Block::Table("kit-form", cells(), Vec::new()),
                _ => text(whole),
            }),
        }
    }
    run(blocks)
}
