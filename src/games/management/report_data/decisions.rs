//! Each Executive Decision, with what the table chose kept apart from what the die did (M29).

use crate::documents::report::{Decision, Fact, Offer, fact, length, replay, seconds_between};
use crate::engine::{Id, Millis, SECOND, Session, list_of};
use crate::games::management::wording::{
    board_text, costs_text, expiry_text, level_name, move_text, name_of, outcome_name, part_text,
    replay_lines, risk_name, steps_text, support_text, throw_text, vote_text,
};
use crate::games::management::{
    Cause, Deliberation, Event, Management, OptionView, Outcome, Resolved, Risk, Ruling, Source, State, Throw,
};

/// What the state does not keep of a decision.
#[derive(Default)]
struct Sitting {
    decision: Id,
    /// The inject that led to it.
    situation: String,
    opened: Millis,
    closed: Millis,
    timer_left: Option<Millis>,
    options: Vec<OptionView>,
    throws: Vec<Throw>,
    /// As it last stood while it was open.
    open: Option<Deliberation>,
    /// The decision's place among the resolved, unless it is still open or was dropped.
    resolved: Option<usize>,
}

pub fn of(session: &Session<Management>, spoilers: bool) -> Vec<Decision> {
    let (mut sittings, mut is_talking): (Vec<Sitting>, _) = (Vec::new(), false);
    replay(session, |entry, event, state| {
        if let Event::DecisionOpened { decision, .. } = event {
            sittings.push(Sitting {
                decision: decision.clone(),
                situation: state
                    .open_inject()
                    .map(|inject| state.scenario.fill(&inject.say))
                    .unwrap_or_default(),
                opened: entry.played,
                ..Sitting::default()
            });
            is_talking = true;
        }
        let Some(sitting) = sittings.last_mut().filter(|sitting| sitting.resolved.is_none()) else { return };
        sitting.open = state.deliberation().cloned().or(sitting.open.take());
        if is_talking && state.deliberation().is_some() {
            (sitting.closed, sitting.timer_left) = (entry.played, entry.timer_left);
            let on_offer = state.options_on_offer();
            if !on_offer.is_empty() {
                sitting.options =
                    on_offer.into_iter().map(|decision_option| state.option_view(decision_option)).collect();
            }
        }
        match event {
            Event::Carried { .. } | Event::Expired => is_talking = false,
            Event::Ruled(Ruling::Thrown(throw))
                if state.called_roll.is_none() && state.deliberation().is_some() =>
            {
                sitting.throws.push(throw.clone())
            }
            Event::DecisionResolved { .. } => sitting.resolved = state.resolved.len().checked_sub(1),
            _ => {}
        }
    });
    sittings.into_iter().map(|sitting| decision(session.state(), sitting, spoilers)).collect()
}

fn decision(state: &State, sitting: Sitting, spoilers: bool) -> Decision {
    let resolved = sitting.resolved.and_then(|index| state.resolved.get(index));
    let offer = |option: &OptionView| Offer {
        title: option.title.clone(),
        terms: if spoilers { format!("{} {}", option.text, terms(option)) } else { terms(option) },
        is_taken: resolved.is_some_and(|resolved| resolved.option == option.id && resolved.attempt.is_some()),
    };
    let seconds = seconds_between(sitting.opened, sitting.closed);
    let options = sitting.options.iter().map(offer).collect();
    let title = name_of(&state.scenario, &sitting.decision);
    let situation = if spoilers { sitting.situation } else { String::new() };

    let decision = Decision { title, situation, seconds, options, ..Decision::default() };
    let Some(resolved) = resolved else {
        return unresolved(state, sitting.open, decision);
    };
    let spare = sitting
        .timer_left
        .filter(|_| resolved.attempt.is_some())
        .map(|left| format!(", with {} left on the timer", length(left.max(0) / SECOND)));
    let mut judgement =
        vec![fact("Time taken", format!("{}{}.", length(seconds), spare.unwrap_or_default()))];
    let settled =
        replay_lines(state, resolved).into_iter().filter(|(name, _)| ["Triangle", "Vote"].contains(name));
    judgement.extend(settled.map(|(name, text)| fact(name, text)));
    judgement.extend(resolved.attempt.is_none().then(|| fact("No resolution", expiry_text(state))));
    if let Some((attempt, throw)) = resolved.attempt.as_ref().zip(sitting.throws.first()) {
        let [success, partial, failure] = odds(throw);
        judgement.push(fact("Backing", support_text(&attempt.support)));
        judgement.push(fact(
            "Odds accepted",
            format!("{success}% success, {partial}% partial, {failure}% failure."),
        ));
    }
    judgement.push(fact("Its own effect", effects(state, resolved, false)));
    let mut luck: Vec<Fact> = sitting
        .throws
        .iter()
        .map(|throw| fact(if throw.real_die { "A real d20" } else { "The app's d20" }, throw_text(throw)))
        .collect();
    let ruling = resolved.attempt.as_ref().and_then(|attempt| attempt.ruling());
    let chance = match ruling {
        Some(Ruling::Thrown(throw)) => {
            format!("{} ({}% odds of success)", outcome_name(throw.outcome), odds(throw)[0])
        }
        Some(Ruling::Overridden(outcome)) => format!("{}, by override", outcome_name(*outcome)),
        Some(Ruling::Automatic | Ruling::NotInDoubt) | None => "Not thrown".to_owned(),
    };
    luck.extend(match ruling {
        Some(Ruling::Thrown(_)) => None,
        Some(Ruling::Overridden(_)) => Some(fact("Set by the facilitator", format!("{chance}."))),
        Some(Ruling::Automatic) => Some(fact("Not thrown", "The facilitator ruled it automatic.")),
        Some(Ruling::NotInDoubt) | None => Some(fact("Not thrown", "The outcome was not in doubt.")),
    });
    luck.push(fact("Its effect", effects(state, resolved, true)));
    let outcome = ruling.map_or(Outcome::Success, Ruling::outcome);
    let result = vec![
        fact("The board", moves(resolved)),
        fact("In the story", if spoilers { story(state, resolved, outcome) } else { String::new() }),
    ];
    let judgement_title = resolved.attempt.is_none().then_some("The table reached no decision");
    Decision { choice: choice(state, resolved), chance, judgement_title, judgement, luck, result, ..decision }
}

/// What was bought on the way stands, whatever became of the decision (M25).
fn unresolved(state: &State, open: Option<Deliberation>, decision: Decision) -> Decision {
    let (votes, movements) = open.map(|open| (open.votes, open.movements)).unwrap_or_default();
    let moves: Vec<String> = movements.iter().flat_map(|movement| &movement.moves).map(move_text).collect();
    let status =
        if moves.is_empty() { "It was not resolved, and moved no marker." } else { "It was not resolved." };
    Decision {
        choice: "Not resolved".to_owned(),
        judgement: votes.iter().map(|vote| fact("Vote", vote_text(&state.scenario, vote))).collect(),
        result: vec![fact("Status", status), fact("The board", moves.join(" "))],
        ..decision
    }
}

fn odds(throw: &Throw) -> [u8; 3] {
    throw.target.odds(throw.backing.saturating_add(throw.specialty))
}

fn choice(state: &State, resolved: &Resolved) -> String {
    let option = name_of(&state.scenario, &resolved.option);
    match resolved.votes.last().filter(|_| resolved.attempt.is_some()) {
        Some(vote) => format!(
            "{option}, {}–{}",
            vote.ballot.hands.len(),
            usize::from(vote.seats).saturating_sub(vote.ballot.hands.len())
        ),
        None => format!("Nothing. With no resolution, “{option}” applied"),
    }
}

/// What the table was told of an option before it chose.
fn terms(option: &OptionView) -> String {
    let relief = option
        .relief
        .each()
        .map(|(risk, steps)| format!("{} {}", risk_name(risk), steps_text(-i32::from(steps))));
    let gains = relief
        .chain(option.grants.iter().map(|name| format!("“{name}”")))
        .chain(option.meets.iter().map(|name| format!("{name} met")));
    let (costs, gains) = (costs_text(option.costs), list_of(&gains.collect::<Vec<_>>()));
    let mut terms = vec![format!("Cost: {}.", if costs.is_empty() { "none stated" } else { &costs })];
    terms.extend((!gains.is_empty()).then(|| format!("Gain: {gains}.")));
    terms.extend(option.target.map(|target| format!("A roll against {}.", target.number())));
    terms.extend(option.prepared.then(|| "Groundwork had removed its roll.".to_owned()));
    terms.join(" ")
}

/// Only a complication comes from the die.
fn effects(state: &State, resolved: &Resolved, by_luck: bool) -> String {
    let mut lines = Vec::new();
    for movement in &resolved.movements {
        for step in &movement.moves {
            let parts = step.parts.iter().filter(|part| (part.cause == Cause::Complication) == by_luck);
            let reasons: Vec<String> =
                parts.map(|part| part_text(&state.scenario, &movement.source, step.risk, part)).collect();
            lines.extend(
                (!reasons.is_empty()).then(|| format!("{}: {}", risk_name(step.risk), reasons.join(" "))),
            );
        }
    }
    lines.join("\n")
}

fn moves(resolved: &Resolved) -> String {
    let Resolved { before, after, .. } = resolved;
    let moved = Risk::ALL.into_iter().filter(|&risk| before[risk] != after[risk]);
    let moves: Vec<String> = moved
        .map(|risk| {
            format!(
                "{} went from {} to {}.",
                risk_name(risk),
                level_name(before[risk]),
                level_name(after[risk])
            )
        })
        .collect();
    let at_once =
        if moves.is_empty() { format!("Unchanged: {}.", board_text(*after)) } else { moves.join(" ") };
    let late = resolved.movements.iter().filter(|movement| matches!(movement.source, Source::LateResult(_)));
    let late = late.flat_map(|movement| &movement.moves).filter(|step| step.from != step.to);
    late.fold(at_once, |text, step| {
        let (risk, from, to) = (risk_name(step.risk), level_name(step.from), level_name(step.to));
        format!("{text} With the late result, {risk} went from {from} to {to}.")
    })
}

fn story(state: &State, resolved: &Resolved, outcome: Outcome) -> String {
    let Some(decision_option) = state.scenario.decision_option(&resolved.option) else {
        return String::new();
    };
    let has_landed = !state.story.late.contains(&decision_option.id);
    let texts = match outcome {
        Outcome::Success => vec![&decision_option.success],
        Outcome::Partial => vec![&decision_option.success, &decision_option.partial],
        Outcome::Failure => [&decision_option.failure]
            .into_iter()
            .chain(has_landed.then_some(&decision_option.late))
            .collect(),
    };
    texts.into_iter().map(|text| state.scenario.fill(text)).collect::<Vec<_>>().join(" ")
}
