//! The Override sheet: the IM outranks the app.

use runsheet::games::comrades::wording::{hire_name, item_text, side_name, tier_name};
use runsheet::games::comrades::{Aim, Change, Control, Die, Marker, Mode, Side, Step, Tier};

use super::turn::player_name;
use super::{PlayContext, roll};
use crate::ui::components::{self, Button, View, card, chips, secret, setting};
use crate::ui::console::{alternatives, session_clock, timer_control};

const MOST_OF_A_COUNT: i64 = 9;

pub fn panel(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let marker = |name, marker, value| {
        context.ruled_count(name, value, (0, state.highest_setting(marker).into()), &|value| {
            Change::Set(marker, value)
        })
    };
    let tier = |tier: Tier| {
        context.nudge(tier_name(tier), Change::Set(Marker::Tier, tier as u8)).pressed(state.tier == tier)
    };
    let payoff = marker("Payoff", Marker::Payoff, state.payoff_total());
    let markers = views![
        // With both chairs, a total above what the track shows tells of the other table's moves.
        match state.setup.mode {
            Mode::Both => secret("Payoff's running total", views![payoff]),
            Mode::CompanyOnly | Mode::Comrades => payoff,
        },
        marker("Exposure", Marker::Exposure, state.exposure),
        setting("Tier", "", chips("", "Set the tier", Tier::ALL.into_iter().map(tier).collect())),
    ];
    let steps = alternatives(views![
        context.ruling(
            if matches!(state.step(), Step::Nominate(_) | Step::Act(_) | Step::Script(..)) {
                "Skip this turn"
            } else {
                "Skip this step"
            },
            Change::SkipStep
        ),
        state
            .is_shortened(context.now)
            .then(|| context.ruling("Give the second round back", Change::RestoreRound)),
        context.ruling("End the case now", Change::End)
    ]);
    let timer = context.now.timer_left.map(|left| {
        timer_control(left, &|label, seconds| context.nudge(label, Change::SetTimer { seconds }))
    });
    views![
        context.reason_field(),
        card("", "This step", views![steps, the_roll(context), the_vote(context), timer]),
        card("", "Set a marker", markers),
        secret("the controls and the hidden facts", views![controls(context), facts(context)]),
        card(
            "",
            "Counts and clocks",
            views![state.is_in_round().then(|| counts(context)), session_clock(context.console)]
        ),
    ]
}

fn the_roll(context: &PlayContext) -> Vec<View> {
    let Some(roll::Pending { target: Some(target), is_cover, .. }) = roll::pending(context) else {
        return Vec::new();
    };
    let rule = |label: &str, success| {
        roll::action(context, Die::Ruled { success, reason: context.reason() })
            .map(|action| context.closing_button(label, action))
    };
    let aim = |label: &str, next: i64| {
        Button::new(label, context.local.on_tap(move |picks| picks.aim = Aim::Stuck(next as u8)))
    };
    views![
        (!is_cover).then(|| components::counter(
            "A target of your own",
            &target.to_string(),
            (target.into(), 1, 20),
            &aim
        )),
        setting(
            "Set the roll's result",
            "",
            chips(
                "",
                "Set the result",
                [rule("Success", true), rule("Failure", false)].into_iter().flatten().collect()
            )
        ),
    ]
}

fn the_vote(context: &PlayContext) -> Option<View> {
    let state = context.state;
    let suspect = |hire| context.ruling(&hire_name(&state.case, &hire), Change::SetSuspect(Some(hire)));
    let buttons = state
        .hires_left()
        .into_iter()
        .map(suspect)
        .chain([context.ruling("Nobody", Change::SetSuspect(None))]);
    state.voters().map(|_| setting("Set the suspect", "", chips("", "Set the suspect", buttons.collect())))
}

fn controls(context: &PlayContext) -> View {
    let toggle = |control: &Control| {
        let is_live = context.state.live.contains(&control.id);
        context
            .nudge(
                &context.state.case.fill(&control.name),
                Change::SetControl { control: control.id.clone(), live: !is_live },
            )
            .pressed(is_live)
    };
    setting(
        "Live controls",
        "",
        chips("", "Live controls", context.state.case.controls.iter().map(toggle).collect()),
    )
}

/// An IM who has chosen not to look would learn the persona from whole files.
fn facts(context: &PlayContext) -> Vec<Button> {
    let state = context.state;
    let files = state
        .hires_left()
        .into_iter()
        .filter_map(|hire| state.file(&hire))
        .filter(|_| state.is_in_round() && !state.setup.is_blind());
    let hidden = files.flat_map(|file| &file.facts).filter(|fact| state.is_hidden(fact));
    hidden
        .map(|fact| {
            context
                .ruling(
                    &format!("Reveal: {}", item_text(&state.case, &fact.id)),
                    Change::RevealFact(fact.id.clone()),
                )
                .class("wordy")
        })
        .collect()
}

fn counts(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let mut rows = views![context.ruled_count(
        "Lookups left",
        state.lookups_left(),
        (0, MOST_OF_A_COUNT),
        &Change::SetLookups
    )];
    for side in Side::ALL {
        let owner = side_name(side).1;
        rows.push(context.ruled_count(
            &format!("{owner}'s call"),
            state.has_call(side).into(),
            (0, 1),
            &|left| Change::SetCall { side, spent: left == 0 },
        ));
        if !state.may_show(side) {
            continue;
        }
        rows.extend((side == Side::Cell).then(|| {
            context.ruled_count("Cover", state.has_cover().into(), (0, 1), &|left| Change::SetCover {
                spent: left == 0,
            })
        }));
        rows.extend(state.setup.mode.seats(side).then(|| {
            context.ruled_count("Rolls left", state.rolls_left(side), (0, MOST_OF_A_COUNT), &|left| {
                Change::SetRolls(side, left)
            })
        }));
        for player in 0..state.setup.players(side).len() as u8 {
            let name = format!("Actions: {}", player_name(state, side, player));
            rows.push(context.ruled_count(
                &name,
                state.actions_left(side, player),
                (0, MOST_OF_A_COUNT),
                &|left| Change::SetActions { side, player, left },
            ));
        }
    }
    rows
}
