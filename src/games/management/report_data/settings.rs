//! The switches and defaults that a game was played with.

use crate::documents::report::{Fact, fact, length};
use crate::engine::count_of;
use crate::games::management::{Rules, Strengths};

pub fn of(rules: &Rules) -> Vec<Fact> {
    let start = ["the CISO's summary", "the setting of the triangle"][rules.timer_start as usize];
    let talk = if rules.open_debate { "Debate was open" } else { "Each seat had one sentence" };
    let summaries = ["once a decision", "before each vote"][rules.summaries as usize];
    let repeats = ["might repeat the first", "had to differ"][rules.reproposal as usize];
    let wait = ["as printed", "with the triangle"][rules.expired_wait as usize];
    let shielded = ["stated costs", "stated costs and complications"][rules.printed_cost as usize];
    let (steps, decisions) =
        (count_of(rules.shield_steps.into(), "step"), count_of(rules.shield_decisions.into(), "decision"));
    let strengths = if rules.strengths == Strengths::default() {
        ""
    } else {
        "Some were graded out of their usual order (M23)."
    };
    vec![
        fact(
            "Timer",
            format!(
                "{} from {start} (M13). If it ran out, the wait applied {wait} (M16).",
                length(rules.timer_seconds.into())
            ),
        ),
        fact("Debate", format!("{talk} (M13). The CISO summed up {summaries} (M12).")),
        fact(
            "Failed votes",
            format!(
                "{} allowed, which {repeats} (M15).",
                count_of(rules.reproposals.into(), "further proposal")
            ),
        ),
        fact(
            "Shields",
            format!(
                "The triangle shielded {shielded} (M18). A shield cancelled {steps}, for {decisions} (M26)."
            ),
        ),
        fact("Strengths", strengths),
    ]
}
