//! The rounds: where each left the tracks, what the tables did in it, and how their dice fell.

use crate::documents::report::{Chart, Listing, Point, Series, replay};
use crate::engine::{MINUTE, Session, chance_to_reach, count_of};
use crate::games::comrades::wording::{
    control_name, deed_text, marker_name, role_name, roll_text, round_name, side_name, stage_name, tier_name,
};
use crate::games::comrades::{Comrades, Event, Marker, Side, State, Tier};

pub fn chart(session: &Session<Comrades>) -> Chart {
    let (case, goal) = (session.scenario(), session.scenario().goal(session.setup().mode));
    let start = Point {
        label: "Start".to_owned(),
        mark: String::new(),
        minute: 0,
        values: vec![goal.payoff, goal.exposure, 0],
    };
    let (mut points, mut calls) = (vec![start], 0);
    replay(session, |entry, event, state| {
        if let Event::RoundBegan { stage, round, .. } = event {
            let label =
                format!("{} round {}", stage_name(*stage).replace(' ', "\u{A0}"), u32::from(*round) + 1);
            points.push(Point {
                label,
                mark: String::new(),
                minute: entry.played / MINUTE,
                values: Vec::new(),
            });
        }
        let Some(last) = points.last_mut() else { return };
        // The tier moves just before a round begins, so a round's own is the one that it began at.
        let tier = state.rounds.last().map_or(Tier::Noisy, |record| record.tier);
        last.values = vec![state.payoff(), state.exposure, tier as u8];
        if let Event::CallMade { .. } = event {
            calls += 1;
            last.mark = if last.mark.is_empty() {
                format!("Call {calls}")
            } else {
                format!("{}, {calls}", last.mark)
            };
        }
    });
    let track = |marker| Series::counting(marker_name(marker), case.numbers.track, true);
    let tiers = [Tier::Noisy, Tier::Partial, Tier::Clean].map(|tier| tier_name(tier).to_owned()).to_vec();
    let series = vec![
        track(Marker::Payoff),
        track(Marker::Exposure),
        Series { name: "Tier", scale: tiers, is_harm: false },
    ];
    let key = "Payoff is what the fraud has gained, and Exposure what the firm has suffered. The tier is how clearly its records read as that round began. The operator is the person behind the false hire, the cell is their crew, and a cut is a dismissal.";
    Chart { title: "The tracks after each round", key, series, points }
}

pub fn listings(session: &Session<Comrades>) -> [Listing; 2] {
    // For each side: its throws, their successes, and the sum of their chances in percent.
    let (mut rows, mut luck) = (Vec::new(), [[0usize; 3]; 2]);
    replay(session, |_, event, state| {
        let Event::Acted { actor, deed, roll } = event else { return };
        if let Some(roll) = roll.filter(|roll| roll.face.is_some()) {
            let [throws, successes, chances] = &mut luck[deed.verb.side() as usize];
            *throws += 1;
            *successes += usize::from(roll.success);
            *chances += usize::from(chance_to_reach(roll.target.into()));
        }
        if let Some((_, role)) = actor {
            let (stage, round) = state.stage_and_round();
            let die = roll.map_or("Not thrown".to_owned(), roll_text);
            rows.push(vec![
                round_name(stage, round),
                role_name(*role).to_owned(),
                deed_text(&state.case, deed),
                die,
            ]);
        }
    });
    let fortune = |side: Side| {
        let [throws, successes, chances] = luck[side as usize];
        let (tenths, name) = ((chances + 5) / 10, side_name(side).1);
        let expected = format!("an average die would have given {}.{}", tenths / 10, tenths % 10);
        (throws > 0).then(|| {
            format!("{name} succeeded in {successes} of {}, where {expected}.", count_of(throws, "throw"))
        })
    };
    let paragraphs = Side::ALL.into_iter().filter_map(fortune).collect();
    let columns = &["Round", "Role", "What they chose", "The die"];
    [
        controls(session.state()),
        Listing { title: "The players' actions, and their luck", paragraphs, columns, rows },
    ]
}

fn controls(state: &State) -> Listing {
    let case = &state.case;
    let rows = case.controls.iter().map(|control| {
        let standing = if state.live.contains(&control.id) { "Closed" } else { "Left open" };
        vec![control_name(case, &control.id), case.fill(&control.text), standing.to_owned()]
    });
    Listing {
        title: "Controls",
        columns: &["Control", "What it is", "In the game"],
        rows: rows.collect(),
        ..Listing::default()
    }
}
