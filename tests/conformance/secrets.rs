//! Two tables whose scenarios differ only in their secrets look the same from the room.

use std::collections::BTreeSet;
use std::rc::Rc;

use runsheet::engine::{AnySession, Audience, Session};
use runsheet::formats::scenario::load;

use crate::table::{TURNS, tables};
use crate::{Conforms, for_every_game};

for_every_game!(changing_every_secret_changes_nothing_that_the_room_sees);

fn changing_every_secret_changes_nothing_that_the_room_sees<G: Conforms>() {
    let mut changed = BTreeSet::new();
    for mut table in tables::<G>(2) {
        let scenario = load(&with_other_texts(&table.text, G::SECRET_FIELDS, &mut changed)).unwrap();
        let (setup, seed) = (table.session.setup().clone(), table.session.desk().seed);
        let mut twin = Session::<G>::begin(Rc::new(scenario), setup, seed, table.at);
        for _ in 0..TURNS {
            let action = table.next_action();
            let played = &mut table.session;
            assert_eq!(played.act(&action, table.at), twin.act(&action, table.at), "{}", table.name);
            assert_eq!(G::room_view(played.state()), G::room_view(twin.state()), "{}", table.name);
            assert_eq!((played.title(), played.status()), (twin.title(), twin.status()));
            assert_eq!(played.undo_label(), twin.undo_label(), "{}", table.name);
        }
        let room_log = |session: &dyn AnySession| session.log(Audience::Room, 0);
        assert_eq!(room_log(&table.session), room_log(&twin), "{}", table.name);
    }
    let secret: BTreeSet<_> = G::SECRET_FIELDS.iter().map(|&field| field.to_owned()).collect();
    assert_eq!(changed, secret, "no built-in scenario has one of the secret fields");
}

/// Replaces each text that stands at one of `fields`, and notes which of them it met.
fn with_other_texts(source: &str, fields: &[&str], met: &mut BTreeSet<String>) -> String {
    let (mut rest, mut rewritten, mut word) = (source, String::new(), "");
    // The field that is being read inside each open bracket.
    let mut path: Vec<&str> = Vec::new();
    while !rest.is_empty() {
        let (mut token, after) = rest.split_at(token_length(rest));
        match token {
            "(" | "[" => path.push(""),
            ")" | "]" => path.truncate(path.len() - 1),
            ":" => *path.last_mut().unwrap() = word,
            _ if token.starts_with('"') => {
                let field = path.iter().copied().filter(|key| !key.is_empty()).collect::<Vec<_>>().join(".");
                if fields.contains(&field.as_str()) {
                    met.insert(field);
                    token = "\"Something else entirely.\"";
                }
            }
            _ if token.starts_with(char::is_alphabetic) => word = token,
            _ => {}
        }
        rewritten.push_str(token);
        rest = after;
    }
    rewritten
}

fn token_length(rest: &str) -> usize {
    if let Some(body) = rest.strip_prefix('"') {
        let mut escaped = false;
        let closes = |next| {
            let was_escaped = std::mem::replace(&mut escaped, false);
            escaped = next == '\\' && !was_escaped;
            next == '"' && !was_escaped
        };
        body.find(closes).unwrap() + 2
    } else if rest.starts_with("//") {
        rest.find('\n').unwrap_or(rest.len())
    } else {
        rest.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(rest.len()).max(1)
    }
}
