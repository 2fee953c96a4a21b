//! The print kit. Its fixed wording is `assets/kit/management.md`.

mod held;
mod players;
mod run_sheet;
mod story;
mod terms;

use super::{Management, Scenario};
use crate::engine::count_of;
use crate::kit::{Kit, Printable, columns};

impl Printable for Management {
    fn kit(scenario: &Scenario, wording: &str) -> Kit {
        let defaults = &scenario.defaults;
        let values = vec![
            ("minutes", count_of(scenario.minutes.into(), "minute")),
            ("timer", terms::timer_text(defaults.timer_seconds)),
            ("proposals", count_of(usize::from(defaults.reproposals) + 1, "proposal")),
        ];
        let mut kit = Kit::new(scenario, wording, values);
        kit.for_players("Safety, and how to play", &|pen| players::welcome(scenario, pen));
        kit.for_players("Role cards", &|pen| players::roles(scenario, pen));
        kit.for_players("Escalation and Decision Cards", &|pen| players::table_cards(scenario, pen));
        kit.for_players("The risk board and the triangle", &players::board);
        kit.for_later("Injects, options and conditions", &|pen| held::all(scenario, pen));
        kit.for_im("Run sheet: prepare and brief", &|pen| run_sheet::preparation(scenario, pen));
        kit.for_im("Where the game stands", &|pen| run_sheet::record(scenario, pen));
        kit.for_im("The rules", &|pen| vec![columns(pen.fixed("rules"))]);
        kit.for_im("The story", &|pen| story::all(scenario, pen));
        kit
    }
}
