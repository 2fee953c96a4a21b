//! A table's turn: the verb, what it is aimed at, and then the roll.

use runsheet::engine::Script;
use runsheet::games::comrades::wording::{
    attempt_words, control_name, cover_words, free_name, role_name, topic_name, verb_gist, verb_name,
};
use runsheet::games::comrades::{Action, Deed, Die, Free, Object, Plan, Refusal, Role, Side, State, Verb};

use super::{Picks, PlayContext, hires, roll};
use crate::ui::components::{self, Button, View, block, card, chips, inline, setting};
use crate::ui::console::{Entry, alternatives};

pub fn act(context: &PlayContext, side: Side, script: &mut Script) -> Entry {
    let Some(plan) = picked_plan(context) else {
        let free = [Free::Ask, Free::Look, Free::Hold]
            .map(|free| context.button(free_name(free), Action::Free(free)).view());
        let verb = |plan: Plan| {
            let refusal = context.state.check_plan(plan).err().map(|refusal| context.notice(&refusal));
            let is_named = context.state.plans(side).is_some_and(|plans| plans.contains(&plan));
            verb_button(plan.verb, context.local.on_tap(move |picks| picks.plan = Some(plan)))
                .class(if is_named { "dotted" } else { "" })
                .refused(refusal)
        };
        let below = views![
            verbs(context, side, &verb),
            alternatives(views![inline("soft small", "Free:"), Vec::from(free)])
        ];
        return Entry { above: views![hires::overview(context)], below, primary: None, ..Entry::default() };
    };
    let mut above = views![who(context, plan), objects(context, plan.verb)];
    above.extend(swap(context, plan));
    let Some(deed) = picked_deed(context) else {
        script.say.clear();
        let reason = Refusal::NeedsObject(plan.verb).to_string();
        let label = if plan.verb == Verb::Question && context.picks.hire.is_some() {
            "Tap the question"
        } else {
            "Tap what it is aimed at"
        };
        return Entry {
            above,
            below: Vec::new(),
            primary: Some(Button::waiting(label, &reason).role(components::Role::Primary)),
            ..Entry::default()
        };
    };
    script.say = vec![match holder(context) {
        Some(holder) => cover_words(context.state, holder, plan.verb),
        None => attempt_words(context.state, &deed, context.picks.aim),
    }];
    let entry = roll::entry(context);
    Entry { above, below: views![cover(context, plan), entry.below], ..entry }
}

pub fn nominate(context: &PlayContext, side: Side) -> Entry {
    let (state, named) = (context.state, &context.picks.nominated);
    let verb = |best: Plan| {
        let with = |player: u8| [named.as_slice(), &[Plan { player, ..best }]].concat();
        let players = [best.player].into_iter().chain(state.users_of(best.verb));
        let plans = players
            .map(with)
            .find(|plans| state.check_plans(side, plans).is_ok())
            .unwrap_or_else(|| with(best.player));
        let refusal = context.refusal(&Action::Nominate(plans.clone()));
        verb_button(best.verb, context.local.on_tap(move |picks| picks.nominated = plans.clone()))
            .refused(refusal)
    };
    let strike = |(index, plan): (usize, &Plan)| {
        let strike = context.local.on_tap(move |picks| {
            picks.nominated =
                (0..).zip(&picks.nominated).filter(|&(at, _)| at != index).map(|(_, &plan)| plan).collect()
        });
        Button::new(verb_name(plan.verb), strike).detail(&player_name(state, side, plan.player)).pressed(true)
    };
    let list = (!named.is_empty()).then(|| {
        card(
            "",
            "Named. Tap one to take it back",
            views![chips("fill", "Named", named.iter().enumerate().map(strike).collect())],
        )
    });
    Entry {
        primary: context.next(Action::Nominate(named.clone())),
        ..Entry::below(views![verbs(context, side, &verb), list])
    }
}

/// The action that the picks add up to, given how the die falls.
pub fn picked_action(context: &PlayContext, die: Die) -> Option<Action> {
    let (plan, deed) = (picked_plan(context)?, picked_deed(context)?);
    Some(match holder(context) {
        Some(holder) => Action::Cover { plan, holder, die },
        None => Action::Act { player: plan.player, deed, aim: context.picks.aim, die },
    })
}

/// "HR", or "HR (Ada)".
pub fn player_name(state: &State, side: Side, player: u8) -> String {
    let players = state.setup.players(side);
    let Some(own) = players.get(usize::from(player)) else { return String::new() };
    let same_before = players.iter().take(player.into()).filter(|other| other.role == own.role).count();
    match own.name.trim() {
        "" if same_before > 0 => format!("{} {}", role_name(own.role), same_before + 1),
        "" => role_name(own.role).to_owned(),
        name => format!("{} ({name})", role_name(own.role)),
    }
}

/// A move whose cover has been rolled comes next, even after a reload has cleared the picks.
fn picked_plan(context: &PlayContext) -> Option<Plan> {
    context.state.declared().map(|declared| declared.plan).or(context.picks.plan)
}

fn picked_deed(context: &PlayContext) -> Option<Deed> {
    let (verb, picks) = (picked_plan(context)?.verb, &context.picks);
    let object = match (&picks.control, &picks.hire) {
        _ if verb.side() == Side::Cell => Object::None,
        (Some(control), _) => Object::Control(control.clone()),
        (None, hire) if verb == Verb::Question => {
            Object::Question { hire: hire.clone()?, question: picks.question.clone()? }
        }
        (None, hire) => Object::Hire(hire.clone()?),
    };
    Some(Deed { verb, object })
}

fn holder(context: &PlayContext) -> Option<Role> {
    context.picks.holder.filter(|_| context.state.declared().is_none())
}

fn verb_button(verb: Verb, on_tap: impl Fn() + 'static) -> Button {
    Button::new(verb_name(verb), on_tap).detail(verb_gist(verb))
}

/// A column for each role, with its players' actions left.
fn verbs(context: &PlayContext, side: Side, button: &dyn Fn(Plan) -> Button) -> View {
    let state = context.state;
    let column = |role: Role| {
        let holders = (0..).zip(state.setup.players(side)).filter(|(_, player)| player.role == role);
        let left: Vec<View> = holders
            .map(|(player, _)| {
                components::pips("actions", state.actions_left(side, player), state.numbers().actions)
            })
            .collect();
        let head = block(
            "row head",
            views![inline("label", role_name(role)), left.is_empty().then(|| inline("soft", "anyone")), left],
        );
        block(
            "stack tight",
            views![
                head,
                state.case.verbs_of(role).map(|verb| button(state.best_plan(verb, role))).collect::<Vec<_>>()
            ],
        )
    };
    card("", "", views![components::group("verbs", "Verbs", side.roles().into_iter().map(column).collect())])
}

/// The picked verb, and who spends an action on it.
fn who(context: &PlayContext, plan: Plan) -> View {
    let (state, side) = (context.state, plan.verb.side());
    let player = |player: u8| {
        let other = Plan { player, ..plan };
        let button = Button::new(
            &player_name(state, side, player),
            context.local.on_tap(move |picks| picks.plan = Some(other)),
        );
        button
            .pressed(other == plan)
            .refused(state.check_plan(other).err().map(|refusal| context.notice(&refusal)))
    };
    let refusal = state.declared().map(|_| context.notice(&Refusal::CoveredMoveFirst));
    let back = Button::new("‹ Verbs", context.local.on_tap(|picks| *picks = Picks::default()))
        .named("Back to the verbs".to_owned())
        .refused(refusal);
    block(
        "row wrap",
        views![
            back,
            inline("title", verb_name(plan.verb)),
            inline("soft", "by"),
            state.users_of(plan.verb).into_iter().map(player).collect::<Vec<_>>()
        ],
    )
}

fn objects(context: &PlayContext, verb: Verb) -> Vec<View> {
    let (state, picks) = (context.state, &context.picks);
    let mut controls = Vec::new();
    for object in state.objects_of(verb) {
        if let Object::Control(id) = object {
            let (name, is_picked, is_live) = (
                control_name(&state.case, &id),
                picks.control.as_ref() == Some(&id),
                state.live.contains(&id),
            );
            let pick =
                context.local.on_tap(move |picks| (picks.control, picks.hire) = (Some(id.clone()), None));
            controls.push(
                Button::new(&name, pick)
                    .detail(if is_live { "already live" } else { "close this control" })
                    .pressed(is_picked),
            );
        }
    }
    let question = |label: &str, topic: &str, id: Option<runsheet::engine::Id>| {
        let is_picked = picks.question.as_ref() == Some(&id);
        Button::new(label, context.local.on_tap(move |picks| picks.question = Some(id.clone())))
            .detail(topic)
            .class("wordy")
            .pressed(is_picked)
    };
    let questions = (verb == Verb::Question && picks.hire.is_some()).then(|| {
        let on_card =
            state.case.questions.iter().map(|own| {
                question(&state.case.fill(&own.ask), topic_name(own.record), Some(own.id.clone()))
            });
        chips(
            "questions",
            "Questions",
            on_card.chain([question("Something else", "not on the card", None)]).collect(),
        )
    });
    views![
        (!controls.is_empty()).then(|| chips("fill", "Controls", controls)),
        (verb == Verb::Question || !verb.records().is_empty()).then(|| hires::pickable(context, verb)),
        questions,
    ]
}

/// At a table of six, a roll that was not named can take the place of one that was.
fn swap(context: &PlayContext, plan: Plan) -> Option<View> {
    let state = context.state;
    let named = state
        .plans(plan.verb.side())
        .filter(|named| state.is_rolled(plan.verb) && !named.is_empty() && !named.contains(&plan))?;
    let swap = |(index, old): (u8, &Plan)| context.button(verb_name(old.verb), Action::Swap(index, plan));
    Some(setting(
        "They did not name this",
        "They may swap it for one that they did",
        chips("", "Swap it for", (0..).zip(named).map(swap).collect()),
    ))
}

fn cover(context: &PlayContext, plan: Plan) -> Option<View> {
    let (state, picked) = (context.state, holder(context));
    let refusal = state.check_cover(plan).err().map(|refusal| context.notice(&refusal));
    let holder = |role: Role| {
        let next = (picked != Some(role)).then_some(role);
        Button::new(role_name(role), context.local.on_tap(move |picks| picks.holder = next))
            .pressed(picked == Some(role))
            .refused(refusal.clone())
    };
    let is_offered = plan.verb.scores() && state.has_cover();
    is_offered.then(|| {
        setting(
            "Cover first?",
            "Tap who holds it",
            chips("", "Cover", state.cover_candidates().into_iter().map(holder).collect()),
        )
    })
}
