//! What every Override sheet is made of.

use super::{PlayContext, Screens};
use crate::ui::components::{Button, Field, View, counter};

impl<G: Screens> PlayContext<'_, G> {
    pub fn reason(&self) -> String {
        self.reason.get()
    }

    pub fn reason_field(&self) -> View {
        let type_in = self.reason.on_value(|reason, typed| *reason = typed);
        Field::new("Reason", "Reason, for the log (optional)", &self.reason.get(), type_in).view()
    }

    /// An override that closes the sheet, so that its result is seen.
    pub fn ruling(&self, label: &str, change: G::Change) -> Button {
        self.closing_button(label, G::overriding(change, self.reason.get()))
    }

    /// One that leaves it open, to be tapped again.
    pub fn nudge(&self, label: &str, change: G::Change) -> Button {
        self.button(label, G::overriding(change, self.reason.get()))
    }

    pub fn ruled_count(
        &self,
        name: &str,
        value: u8,
        (least, most): (i64, i64),
        change: &dyn Fn(u8) -> G::Change,
    ) -> View {
        let set = |label: &str, value: i64| self.nudge(label, change(value as u8));
        counter(name, &value.to_string(), (value.into(), least, most), &set)
    }
}
