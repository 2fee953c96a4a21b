//! Stopping the line, as one guided sequence.

use runsheet::engine::count_of;
use runsheet::games::comrades::wording::side_name;
use runsheet::games::comrades::{Action, Call, CallStep, Control, Grounds, HireCard, Question, Side, Step};

use super::{PlayContext, hires};
use crate::ui::components::{Button, Role, View, block, card, chips, inline, stepper, text};
use crate::ui::console::{Entry, alternatives};

pub fn entry(context: &PlayContext, call: &Call) -> Entry {
    let state = context.state;
    let waiting = |label, reason| {
        state.natural_action().is_none().then(|| Button::waiting(label, reason).role(Role::Primary))
    };
    match call.step {
        CallStep::Count | CallStep::Recount { .. } => fingers(context),
        CallStep::Meeting => Entry {
            primary: waiting(
                "Tap their question",
                "Tap the question on the card that is nearest to theirs, or that it is not on the card.",
            ),
            ..Entry::below(views![questions(context), looks(context, call)])
        },
        CallStep::Gate => Entry {
            primary: waiting(
                "Tap what they name",
                "Tap the control that they name, or the human cost, or that they do not cut.",
            ),
            ..Entry::below(views![
                evidence(context, call),
                state.check_gate().is_ok().then(|| grounds(context))
            ])
        },
        CallStep::Approve => {
            Entry::below(views![alternatives(views![context.offer(Action::Decline)]), looks(context, call)])
        }
        CallStep::Over(_) => Entry::default(),
    }
}

/// With both chairs, the IM says who called, and who first if both did.
pub fn callers(context: &PlayContext) -> Vec<View> {
    let alone = |first: Side| context.closing_button(side_name(first).1, Action::Call { first, both: false });
    let both = |first: Side| {
        context.closing_button(
            &format!("Both, {} first", side_name(first).0),
            Action::Call { first, both: true },
        )
    };
    let hint = match context.state.step() {
        Step::Call(_) => "A call is open. The other table's call waits for it, and is paid only if it opens.",
        _ => {
            "If both tables call, the one that you visited first resolves first. The other waits, and is void if the first ends in a cut."
        }
    };
    views![
        chips(
            "pairs tall",
            "Who stops the line",
            vec![alone(Side::Company), alone(Side::Cell), both(Side::Company), both(Side::Cell)]
        ),
        text("hint", hint)
    ]
}

fn fingers(context: &PlayContext) -> Entry {
    let (state, fingers) = (context.state, context.picks.fingers);
    let column = |(index, hire): (usize, HireCard)| {
        let nudge = |label: &str, by: i32| {
            let mut next = fingers;
            next[index] = next[index].saturating_add_signed(by as i8);
            Button::new(label, context.local.on_tap(move |picks| picks.fingers = next))
                .refused(context.refusal(&Action::Count(next)))
        };
        let gate = (hire.is_gone || state.may_show(Side::Company))
            .then(|| hires::gate(context.state, &hire, &state.file_view(&hire.id)));
        let count = stepper(&format!("fingers on {}", hire.name), &fingers[index].to_string(), nudge);
        block("card option fingers", views![inline("label", &hires::title(&hire)), count, gate])
    };
    let voters = count_of(state.voters().unwrap_or(0).into(), "player");
    let columns = block(
        "options",
        state.hire_cards().into_iter().take(fingers.len()).enumerate().map(column).collect(),
    );
    // With nothing counted yet, a tap from habit must not spend the call.
    let is_uncounted = fingers == [0; 3];
    let uncounted = || {
        Some(
            Button::waiting(
                "Count the fingers",
                "Tap + on each hire for every finger, or tap that nobody points.",
            )
            .role(Role::Primary),
        )
    };
    Entry {
        primary: if is_uncounted { uncounted() } else { context.next(Action::Count(fingers)) },
        ..Entry::below(views![
            text("hint", &format!("Count the fingers on each hire. {voters} may point.")),
            columns,
            is_uncounted.then(|| alternatives(views![context.offer(Action::Count(fingers))]))
        ])
    }
}

fn questions(context: &PlayContext) -> Option<View> {
    let state = context.state;
    let ask = |question: &Question| {
        context.button(&state.case.fill(&question.ask), Action::Ask(Some(question.id.clone()))).class("wordy")
    };
    let other = context.button("Something that is not on the card", Action::Ask(None)).class("wordy");
    state
        .meeting_topic()
        .map(|_| chips("questions", "Questions", state.meeting_questions().map(ask).chain([other]).collect()))
}

/// The process condition asks this of every accusation that leads to a cut.
fn looks(context: &PlayContext, call: &Call) -> Option<View> {
    let toggle = context
        .button("This accusation rests on looks", Action::MarkLooks(!call.on_looks))
        .pressed(call.on_looks);
    (!call.by_im).then(|| {
        alternatives(views![
            toggle,
            inline("soft small", "Mark it if they argued from a face, a voice or a video.")
        ])
    })
}

/// The suspect's clues are the grounds of a cut, so both tables hear them, but only if there can be one.
fn evidence(context: &PlayContext, call: &Call) -> Option<View> {
    let hire = context.state.hire_cards().into_iter().find(|hire| Some(&hire.id) == call.suspect.as_ref())?;
    let is_heard = context.state.may_show(Side::Company) || context.state.check_gate().is_ok();
    let file = Some(context.state.file_view(&hire.id)).filter(|_| is_heard)?;
    let clues: Vec<View> = file.facts.iter().filter(|fact| fact.is_clue).map(hires::fact).collect();
    Some(block(
        "card small",
        views![
            block(
                "row wrap",
                views![inline("label grow", &hires::title(&hire)), hires::gate(context.state, &hire, &file)]
            ),
            clues
        ],
    ))
}

fn grounds(context: &PlayContext) -> View {
    let state = context.state;
    let name = |control: &Control| {
        context.button(
            &state.case.fill(&control.name),
            Action::GiveGrounds(Grounds::Control(control.id.clone())),
        )
    };
    let others =
        [Action::GiveGrounds(Grounds::HumanCost), Action::GiveGrounds(Grounds::Looks), Action::Decline]
            .map(|action| context.offer(action));
    card(
        "",
        "What they name",
        views![
            chips("fill", "Controls", state.stopping_controls().into_iter().map(name).collect()),
            chips("fill", "Other grounds", others.into())
        ],
    )
}
