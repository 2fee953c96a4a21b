//! The covered screen between two tables that keep secrets from each other.

use crate::ui::components::{View, block, heading, text};

/// The tables by name, as they stand inside a sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HandOver {
    pub to: &'static str,
    pub away_from: &'static str,
}

impl HandOver {
    pub(super) fn view(self) -> View {
        let words =
            format!("The next screen is for {} alone. Go on once {} cannot see it.", self.to, self.away_from);
        block("halt", views![heading(&format!("Next: {}'s table", self.to)), text("", &words)])
    }

    pub(super) fn label(self) -> String {
        format!("I am at {}'s table", self.to)
    }
}
