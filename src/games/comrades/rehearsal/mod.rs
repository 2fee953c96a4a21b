//! A rehearsal's Company, which calls too early, ties its vote, and then earns a cut.
//!
//! The simulated table goes by revealed facts alone, so the hire that it cuts may well be innocent.

mod call;
mod checks;

use super::wording::action_text;
use super::{
    Action, Aim, CallOutcome, Change, Comrades, Cover, Die, Event, Opening, Page, Report, Scripted, Side,
    Step,
};
use crate::engine::Entry;
use crate::simulation::rehearsal::{self, Next, Rehearsed};

type Past<'a> = rehearsal::Past<'a, Comrades>;
type Cue = rehearsal::Cue<Action>;

const TIE: usize = 0;
const GATE_UNMET: usize = 1;
const CUT: usize = 2;

impl Rehearsed for Comrades {
    const MOMENTS: [&'static str; 3] = ["Tied vote", "Gate unmet", "A cut"];

    fn moments_in(entry: &Entry<Event>) -> [bool; 3] {
        let mut met = [false; 3];
        for event in &entry.events {
            match event {
                Event::Tied { .. } => met[TIE] = true,
                Event::CallSettled(CallOutcome::GateUnmet) => met[GATE_UNMET] = true,
                Event::CallSettled(CallOutcome::OperatorCut | CallOutcome::Wrongful) => met[CUT] = true,
                _ => {}
            }
        }
        met
    }

    fn cue(past: &Past) -> Cue {
        let (state, is_known) = (past.state, !past.state.is_taught());
        match state.step() {
            Step::Opening(part) => opening(past, part),
            Step::Close(_, page) => close(past, page),
            Step::Call(open) => call::cue(past, open),
            Step::Report(report) => result(past, report),
            _ if past.moments == [true; 3] => Cue::to(Action::overriding(Change::End))
                .said("Someone knocks: the room is booked.")
                .note("That is enough practice. On the day you would play on, but you can always end early.")
                .tap("Override")
                .tap("End the case now"),
            Step::Reveal => onward(past).said("They hear the tier and the event.").note_unless(
                is_known,
                "Every round has the same five steps, shown along the top. Skim the events today.",
            ),
            Step::Discuss => onward(past)
                .said("They talk it over.")
                .note_unless(is_known, "On the day, give them a minute or two."),
            Step::Nominate(_) => checks::nomination(past),
            Step::Act(_) => call::opening(past).unwrap_or_else(|| checks::cue(past)),
            Step::Script(_, scripted) => script(past, scripted),
            Step::Transition => onward(past)
                .said("They stretch their legs.")
                .note("A new stage brings fresh lookups, and a fresh call."),
            Step::RoundEnd | Step::Picks => onward(past).said("Nobody has anything to add."),
        }
    }
}

/// The step's own primary button.
fn onward(past: &Past) -> Cue {
    press(past, Cue::to(past.state.natural_action().unwrap_or(Action::Continue)))
}

/// Adds the last tap, on the button that takes the cue's action.
fn press(past: &Past, cue: Cue) -> Cue {
    let Next::Act(action) = &cue.next else { return cue };
    let label = action_text(past.state, action);
    cue.tap(&label)
}

/// A face that reaches the target, or else one that misses it if any can.
fn face(past: &Past, target: u8, succeeds: bool) -> u8 {
    let (target, occasion) = (target.clamp(1, 20), past.count(|event| matches!(event, Event::Acted { .. })));
    let (lowest, count) = if succeeds { (target, 21 - target) } else { (1, target - 1) };
    lowest + past.lot(occasion, count.into()) as u8
}

fn opening(past: &Past, part: Opening) -> Cue {
    let cue = onward(past);
    match part {
        Opening::Welcome => cue.said("Four players sit down as the Company. You play the cell.").note(
            "This card tells you what they do, and you enter it. Read the first warm card aloud, and skim the rest. Undo mends any slip.",
        ),
        Opening::Case => cue.said("They look over the three hires.").note("Skim the opening. The blue button is always the next step."),
        Opening::Chairs => cue.said("They take their roles."),
        Opening::Rules => cue.said("They have no questions.").note("On the day they will. Answers, at the top, has the usual ones."),
    }
}

/// The cell scores once, to show how that goes, and never so as to end the case before the cut.
fn script(past: &Past, scripted: &Scripted) -> Cue {
    let (state, numbers) = (past.state, past.state.numbers());
    let Some((_, deed)) = &scripted.play else { return onward(past).said("Their control has held.") };
    if let Cover::Due(_) = scripted.cover {
        return onward(past).said("They watch you pick up the die.").note_unless(
            past.has(|event| matches!(event, Event::CoverRolled { .. })),
            "The cell's move comes from the script. Cover is rolled first, to keep it from raising the tier.",
        );
    }
    let has_moved = past.has(|event| matches!(event, Event::Acted { actor: None, .. }));
    let scores = !has_moved && state.payoff.saturating_add(numbers.score) < numbers.track;
    let face = face(past, state.target(deed.verb, Aim::Usual).unwrap_or(1), scores);
    Cue::to(Action::Play { aim: Aim::Usual, die: Die::Face(face) })
        .said(&format!("You throw for the cell. Your die shows {face}."))
        .note_unless(has_moved, "The script chooses the cell's move, so you only read it and roll.")
        .tap(&face.to_string())
}

fn result(past: &Past, report: &Report) -> Cue {
    let cue = onward(past);
    match report.deed.verb.side() {
        Side::Company => cue.said("They lean in to hear what it found.").note_unless(
            past.count(|event| matches!(event, Event::Acted { actor: Some(_), .. })) > 1,
            "Read it out. The lot chose this fact, and the violet card would let you pick another.",
        ),
        Side::Cell if report.succeeded() => {
            cue.said("They guess at what would have stopped it.").note_unless(
                past.count(|event| matches!(event, Event::Hopped(_))) > 1,
                "Their answer changes nothing. You may tap it, for the debrief.",
            )
        }
        Side::Cell => cue.said("They are relieved."),
    }
}

fn close(past: &Past, page: Page) -> Cue {
    let cue = onward(past);
    match page {
        Page::Ending => cue.said("They want to know how they did."),
        Page::Reveal => cue
            .said("They hear who it was.")
            .note("The debrief has four timed parts. Skim them, and do not wait for the timer."),
        Page::Replay => cue.said("They go back over their accusations."),
        Page::Transfer => cue.said("Each shows a control that their own firm lacks."),
        Page::Commit | Page::Done => cue.said("Each makes a commitment."),
    }
}
