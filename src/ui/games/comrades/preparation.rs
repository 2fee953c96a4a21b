//! The IM's one page of preparation, and the session's marks.

use runsheet::engine::{MINUTE, Moment};
use runsheet::games::comrades::wording::{goal_text, stage_name};
use runsheet::games::comrades::{Case, Mode, Numbers};

use crate::platform::clock;
use crate::ui::components::{View, block, bullets, card, inline, text};

const HOW_IT_RUNS: [&str; 4] = [
    "There are three stages of two rounds. In each round you read an event, the Company checks its hires, and the cell tries to profit.",
    "Tap the verb that a player names. The app counts actions, lookups and rolls, and plays any side that has no players.",
    "A table may stop the line to accuse a hire. A cut needs a process clue and a money clue, and innocent hires have those too.",
    "The first round is taught. A d20 of your own is optional.",
];

pub fn view(case: &Case, mode: Mode) -> View {
    let objectives: Vec<String> = case.learning.iter().map(|objective| case.fill(objective)).collect();
    block(
        "stack",
        views![
            card("", "The case", views![text("", &case.fill(&case.brief))]),
            card("", "How it runs", views![bullets(&HOW_IT_RUNS.map(str::to_owned))]),
            card("", "The tracks and the endings", views![text("", &goal_text(case.goal(mode)))]),
            card("", "What they should learn", views![bullets(&objectives)]),
        ],
    )
}

/// Wall-clock times, for a session whose minute 0 is `began`.
pub fn marks(numbers: &Numbers, began: Moment) -> View {
    let names = [stage_name(0), stage_name(1), stage_name(2), "Debrief", "Finish"];
    let mark = |(name, minute): (&str, i64)| {
        block("", views![inline("label", &time_at(began, minute)), inline("detail", name)])
    };
    block("marks", names.into_iter().zip(numbers.marks()).map(mark).collect())
}

/// The marks, with what lies before and after them.
pub fn clock(case: &Case, began: Moment) -> View {
    let numbers = &case.numbers;
    let slack = (i64::from(case.minutes) - numbers.marks()[4]).max(0);
    let note = format!(
        "The taught round comes before the first mark, and {slack} minutes are spare after the last. At {}, minute {}, a stage that is still in its first round loses its second.",
        time_at(began, numbers.cut_off.into()),
        numbers.cut_off
    );
    card("", "The clock", views![marks(numbers, began), text("soft small", &note)])
}

fn time_at(began: Moment, minute: i64) -> String {
    clock::time_of_day(began.plus(minute * MINUTE))
}
