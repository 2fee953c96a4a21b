//! Backing, and a real die that comes up low until a risk has turned Critical.

use super::{CRITICAL, Cue, Past, allies, onward, press};
use crate::games::management::wording::{seat_name, seat_short, seats_text, strength_text};
use crate::games::management::{Action, Attempt, AttemptStep, Event, Outcome, Ruling, Target};

const HIGHEST_LOW_FACE: u8 = 4;

pub fn cue(past: &Past, attempt: &Attempt) -> Cue {
    let rolls = past.count(|event| matches!(event, Event::Ruled(_)));
    match &attempt.step {
        AttemptStep::Backing(_) => backing(past, attempt).note_unless(
            rolls > 0,
            "Only something concrete counts as backing. Whether a strength applies is your ruling.",
        ),
        AttemptStep::Stakes(target) => {
            let face = face(past, *target, attempt.support.bonus(), rolls);
            Cue::to(Action::Roll { face: Some(face), thrower: None })
                .said(&format!(
                    "The {} throws a real die. It shows {face}.",
                    attempt.actor.map_or("table", seat_name)
                ))
                .note_unless(
                    rolls > 0,
                    "Say the stakes before the throw. With no die to hand, the blue button rolls.",
                )
                .tap(&face.to_string())
        }
        AttemptStep::Settled(Ruling::Thrown(throw)) if throw.outcome != Outcome::Success => onward(past)
            .said("They groan, and ask to roll again.")
            .note_unless(rolls > 1, "You may allow a retry, but need not. A miss keeps the story moving."),
        AttemptStep::Settled(_) => onward(past).said("They hear how it went."),
    }
}

fn backing(past: &Past, attempt: &Attempt) -> Cue {
    let (state, backers) = (past.state, allies(past, attempt.actor, 1));
    let decision_option = attempt.option.as_ref().and_then(|id| state.scenario.decision_option(id));
    let strengths = attempt.actor.map(|seat| state.rules.strengths.of(seat)).unwrap_or_default();
    let fitting = strengths.into_iter().find(|(own, _)| {
        decision_option.is_some_and(|decision_option| decision_option.plays_to.contains(own))
    });
    let mut said = format!("The {} puts two people on it.", seats_text(&backers));
    let mut cue = Cue::to(Action::Back { backers: backers.clone(), specialty: fitting.map(|(own, _)| own) });
    for seat in backers {
        cue = cue.tap_beside("Backed by", seat_short(seat));
    }
    if let Some((strength, grade)) = fitting {
        let name = strength_text(strength).0;
        said += &format!(" The {} claims a strength: {name}.", seat_name(strength.seat()));
        cue = cue.tap(&format!("{name} +{grade}"));
    }
    press(past, cue.said(&said))
}

fn face(past: &Past, target: Target, bonus: u8, occasion: usize) -> u8 {
    let fails = |face: &u8| target.outcome(i32::from(*face) + i32::from(bonus)) == Outcome::Failure;
    let faces = if past.moments[CRITICAL] { 20 } else { (1..=HIGHEST_LOW_FACE).filter(fails).count() };
    past.lot(occasion, faces) as u8 + 1
}
