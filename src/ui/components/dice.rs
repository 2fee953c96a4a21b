//! Dice on the table, for the console and the table view alike.

use runsheet::display::Token;

use super::{View, block, inline, text};

/// A die that has not been thrown. Its colour is always written on it.
pub fn token(token: &Token) -> View {
    // The class alternates, which is what makes the browser play each arrival.
    let arrival = token.arrival.map_or("", |number| ["drops even", "drops odd"][number % 2]);
    let at_hand = if token.is_at_hand { "at-hand" } else { "" };
    let cube = inline(&format!("cube shade-{}", token.shade), &token.grade);
    block(&format!("token {arrival} {at_hand}"), views![cube, inline("caption", &token.caption)])
}

/// One die beside what it means. `number` counts the throws, so that it tumbles anew.
pub fn reading(face: &str, number: usize, title: &str, detail: &str) -> Vec<View> {
    let words = views![inline("title", title), (!detail.is_empty()).then(|| text("", detail))];
    views![inline(["die even", "die odd"][number % 2], face), block("", words)]
}

/// Dice that have just been thrown. `number` counts the throws, so that each tumbles anew.
pub fn thrown(faces: &[u8], number: usize) -> View {
    let die = |face: &u8| inline(["die left", "die right"][number % 2], &face.to_string());
    block("row thrown", faces.iter().map(die).collect())
}
