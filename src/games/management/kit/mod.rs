//! The print kit. Its fixed wording is `assets/kit/management.md`.

mod held;
mod players;
mod run_sheet;
mod story;
mod terms;

use super::{
    ExpiredWait, Management, PrintedCost, Reproposal, Rules, Scenario, Setup, Summaries, TimerStart,
};
use crate::documents::kit::{HasKit, Kit, columns};
use crate::engine::count_of;

impl HasKit for Management {
    fn kit(scenario: &Scenario, Setup { rules, .. }: &Setup, wording: &str) -> Kit {
        let mut as_set_up = scenario.clone();
        let defaults = &mut as_set_up.defaults;
        (defaults.shield_steps, defaults.shield_decisions) = (rules.shield_steps, rules.shield_decisions);
        defaults.strengths = rules.strengths.clone();
        let scenario = &as_set_up;
        let mut kit = Kit::new(scenario, wording, values(rules));
        kit.for_players("Safety, and how to play", &|writer| players::welcome(scenario, writer));
        kit.for_players("Role cards", &|writer| players::roles(scenario, writer));
        kit.for_players("Escalation and Decision Cards", &|writer| players::table_cards(scenario, writer));
        kit.for_players("The risk board and the triangle", &players::board);
        kit.for_later("Injects, options and conditions", &|writer| held::all(scenario, writer));
        kit.for_im("Run sheet: prepare and brief", &|writer| run_sheet::preparation(scenario, writer));
        kit.for_im("Where the game stands", &|writer| run_sheet::record(scenario, writer));
        kit.for_im("The rules", &|writer| vec![columns(writer.fixed("rules"))]);
        kit.for_im("The story", &|writer| story::all(scenario, writer));
        kit
    }
}

fn values(rules: &Rules) -> Vec<(&'static str, String)> {
    let mut values = vec![
        ("minutes", count_of(rules.session_minutes.into(), "minute")),
        ("timer", terms::timer_text(rules.timer_seconds)),
        ("proposals", count_of(usize::from(rules.reproposals) + 1, "proposal")),
    ];
    let switches = [
        ("timer-start", rules.timer_start == TimerStart::AfterTriangle, ["", " once the triangle is set"]),
        ("talk", rules.open_debate, ["one sentence from each seat and no debate", "open debate"]),
        (
            "summaries",
            rules.summaries == Summaries::BeforeEachVote,
            ["It serves for every vote of this decision", "They sum up again before each further vote"],
        ),
        (
            "repeat",
            rules.reproposal == Reproposal::MustDiffer,
            ["may repeat one", "may not put one twice running"],
        ),
        (
            "wait",
            rules.expired_wait == ExpiredWait::WithTriangle,
            ["as printed, with no roll, shield or starve", "with no roll, but with the triangle"],
        ),
        ("shields", rules.printed_cost == PrintedCost::WithComplication, ["never", "also"]),
    ];
    values.extend(switches.map(|(name, is_on, words)| (name, words[usize::from(is_on)].to_owned())));
    values
}
