//! The Council: drafts, approval, amendments, the Chair's order and the vote.

use runsheet::games::fault::wording::{district_name, policy_name, policy_title, specialisation_name};
use runsheet::games::fault::{
    Action, Change, District, Fate, News, Number, Phase, Policy, Specialisation, Stance, Tally,
};

use super::PlayContext;
use super::pending_votes::{self, PendingVote};
use crate::ui::components::{
    Button, Role, Tone, View, block, card, chips, form, group, inline, live, setting, tag, text,
};
use crate::ui::console::Entry;
use crate::ui::shell::Local;

pub fn entry(context: &PlayContext) -> Entry {
    let state = context.state;
    let to_vote_on = state.next_on_agenda().filter(|_| state.allows(Phase::Voting, context.played));
    let to_vote_on = to_vote_on.or(state.overdue_vote(context.played));
    if let Some(policy) = to_vote_on.filter(|_| context.picks.job == 0) {
        return vote(context, policy);
    }
    let may_order = state.may_fix_order(context.played);
    let PendingVote { order, absent, .. } = pending_votes::sitting(context).get();
    let order = state.turn.agenda.clone().unwrap_or_else(|| state.order_of_votes(&order));
    let fix = context.button("Fix the order of votes", Action::FixOrder { order: order.clone(), absent });
    let open = state.approved_policies().into_iter().chain(state.unapproved_policies());
    let mut shown: Vec<Number> =
        if may_order || state.turn.agenda.is_some() { order.clone() } else { Vec::new() };
    let is_recent =
        |policy: &Policy| matches!(policy.fate, Some(Fate::Voted { turn, .. }) if turn == state.turn.number);
    let voted = state.numbered_policies().filter(|(_, policy)| is_recent(policy)).map(|(number, _)| number);
    let others: Vec<Number> = open.chain(voted).filter(|policy| !shown.contains(policy)).collect();
    shown.extend(others);
    let rows: Vec<View> =
        shown.into_iter().filter_map(|policy| row(context, policy, may_order.then_some(&order))).collect();
    let below = views![
        (!rows.is_empty()).then(|| card("policies", "", rows)),
        may_order.then(|| sitting(context)),
        drafting(context)
    ];
    let back =
        to_vote_on.map(|_| Button::new("Back to the vote", context.local.on_tap(|picks| picks.job = 0)));
    let primary = back.or(may_order.then_some(fix));
    Entry { primary: primary.map(|button| button.role(Role::Primary)), ..Entry::below(below) }
}

/// Three buttons for each voter, and the count so far.
pub fn ballot(
    pending_vote: &Local<PendingVote>,
    voters: [String; 5],
    powers: [u8; 5],
    labels: &[(&str, Stance)],
) -> View {
    let stances = pending_vote.get().stances;
    let row = |voter: District| {
        let chip = |&(label, stance): &(&str, Stance)| {
            Button::new(label, pending_vote.on_tap(move |pending_vote| pending_vote.stances[voter] = stance))
                .pressed(stances[voter] == stance)
        };
        setting(
            &voters[voter],
            &format!("Power {}", powers[voter]),
            chips("", &voters[voter], labels.iter().map(chip).collect()),
        )
    };
    let tally = Tally::of(stances, powers);
    let count = format!(
        "{} for, {} against: it {}.",
        tally.ayes,
        tally.noes,
        if tally.carries() { "carries" } else { "fails" }
    );
    card("ballot", "", views![Vec::from(District::ALL.map(row)), live("label", views![count.as_str()])])
}

pub const STANCES: [(&str, Stance); 3] =
    [("For", Stance::For), ("Against", Stance::Against), ("Abstains", Stance::Abstain)];

fn vote(context: &PlayContext, policy: Number) -> Entry {
    let (state, pending_vote) = (context.state, pending_votes::council_vote(context, policy));
    let stances = pending_vote.get().stances;
    let news = state.announcement(&News::Decree(policy));
    let about = block(
        "row",
        views![
            block("grow", views![inline("title", &news.title), text("soft small", &news.effects.join(" "))]),
            context.pick("Other business", false, |picks| picks.job = 1)
        ],
    );
    let is_late = !state.allows(Phase::Voting, context.played);
    let (label, action) = match is_late {
        true => ("Record it as a late vote", Action::overriding(Change::LateVote(policy, stances))),
        false => ("Record the vote", Action::Vote(policy, stances)),
    };
    let record = context.once_picked(
        label,
        (stances != [Stance::Abstain; 5]).then_some(action),
        "Tap how each Councillor votes.",
    );
    let voters = District::ALL.map(|seat| district_name(&state.day, seat));
    let is_overdue = state.overdue_vote(context.played).is_some();
    let late = is_late.then(|| {
        text(
            "hint",
            "Voting has ended. Hold this vote now, as an override, or it waits for the next Council.",
        )
    });
    let titles = state.turn.agenda.iter().flatten().map(|&policy| policy_title(state, policy));
    let order: Vec<String> =
        (1..).zip(titles).map(|(place, title): (usize, _)| format!("{place}. {title}")).collect();
    let order =
        (order.len() > 1).then(|| text("soft small", &format!("The Chair's order: {}", order.join(" · "))));
    // This is the phase for relaying, which the ballot must not hide.
    let decrees = state.unrelayed_decrees().into_iter().filter(|_| is_overdue);
    let decrees: Vec<View> = decrees.filter_map(|decree| row(context, decree, None)).collect();
    let below = views![
        (!decrees.is_empty()).then(|| card("policies", "", decrees)),
        about,
        late,
        ballot(&pending_vote, voters, state.council, &STANCES),
        order
    ];
    Entry { primary: Some(record.role(Role::Primary)), ..Entry::below(below) }
}

fn row(context: &PlayContext, number: Number, order: Option<&Vec<Number>>) -> Option<View> {
    let (state, title) = (context.state, policy_title(context.state, number));
    let policy = state.policy(number)?;
    let standing = match (policy.fate, policy.sponsor) {
        (Some(Fate::Voted { passed: true, .. }), _) => {
            tag(Tone::Good, if policy.is_relayed { "Decree, relayed" } else { "Decree" })
        }
        (Some(Fate::Withdrawn), _) => return None,
        (Some(_), _) => tag(Tone::Bad, "Failed"),
        _ if state.waits_for_next_council(number) => {
            tag(Tone::Bad, "Approved after the order was fixed: it waits for the next Council")
        }
        (None, Some(sponsor)) => {
            tag(Tone::Plain, &format!("Approved by {}", district_name(&state.day, sponsor)))
        }
        (None, None) => tag(Tone::Bad, "Tap the Councillor who approves it"),
    };
    let amendments = state.announcement(&News::Decree(number)).effects.join(" ");
    let detail = format!("{}. {amendments}", policy_name(number));
    let place = order
        .or(state.turn.agenda.as_ref())
        .and_then(|order| order.iter().position(|&other| other == number));
    let raise = order.cloned().zip(place).filter(|&(_, place)| place > 0).map(|(mut order, place)| {
        order.swap(place - 1, place);
        Button::new(
            "↑",
            pending_votes::sitting(context).on_tap(move |pending_vote| pending_vote.order.clone_from(&order)),
        )
        .named(format!("Vote sooner on {title}"))
    });
    let is_open = context.picks.policy == Some(number);
    let change = policy.fate.is_none().then(|| {
        context.pick("Change", is_open, move |picks| {
            (picks.policy, picks.words) = ((!is_open).then_some(number), String::new())
        })
    });
    let relay =
        (policy.is_decree() && !policy.is_relayed).then(|| context.button("Relay", Action::Relay(number)));
    let label = place.map_or(title.clone(), |place| format!("{}. {title}", place + 1));
    let top = block(
        "row",
        views![
            block("grow", views![inline("label", &label), " ", standing, inline("detail", &detail)]),
            raise,
            change,
            relay
        ],
    );
    let approver =
        |seat: District| context.button(&district_name(&state.day, seat), Action::Approve(number, seat));
    let approve = (policy.fate.is_none() && policy.sponsor.is_none())
        .then(|| chips("fill fives", "Approved by", District::ALL.map(approver).into()));
    let amend = is_open.then(|| {
        let amend = context.button("Amend", Action::Amend(number, context.picks.words.clone()));
        form(
            "row",
            views![
                context.words("The amendment (optional)"),
                amend,
                context.button("Withdraw", Action::Withdraw(number))
            ],
        )
    });
    Some(group("stack tight policy", &title, views![top, approve, amend]))
}

fn sitting(context: &PlayContext) -> View {
    let (state, pending_vote) = (context.state, pending_votes::sitting(context));
    let chair = |seat: District| {
        context
            .button(&district_name(&state.day, seat), Action::Chair(seat))
            .pressed(state.turn.chair == seat)
    };
    let present = |who: Specialisation| {
        let is_absent = pending_vote.get().absent.contains(&who);
        let toggle = pending_vote.on_tap(move |pending_vote| {
            pending_vote.absent.retain(|&other| other != who);
            pending_vote.absent.extend((!is_absent).then_some(who));
        });
        Button::new(specialisation_name(who), toggle).pressed(!is_absent)
    };
    let rows = views![
        chips("fill fives", "In the Chair", District::ALL.map(chair).into()),
        setting("Present", "", chips("", "Present", Specialisation::ALL.map(present).into()))
    ];
    card("", "In the Chair", rows)
}

/// The titles on offer come from the crises of this turn and the last.
fn drafting(context: &PlayContext) -> View {
    let (state, day) = (context.state, &context.state.day);
    let recent = state.announced.iter().rev().filter(|(turn, _)| turn.saturating_add(1) >= state.turn.number);
    let crises =
        recent.filter_map(|(_, news)| if let News::Crisis(id) = news { day.crisis(id) } else { None });
    let titles = crises.flat_map(|crisis| &crisis.policies).map(|title| day.fill(title));
    let fresh = titles.filter(|title| state.policies.iter().all(|policy| policy.title != *title));
    let offers: Vec<Button> =
        fresh.map(|title| context.button(&title, Action::Draft(title.clone())).class("wordy")).collect();
    let own = context.picks.policy.is_none().then(|| {
        form(
            "row",
            views![
                context.words("Its title (optional)"),
                context.button("Draft it", Action::Draft(context.picks.words.clone()))
            ],
        )
    });
    card("", "Draft a policy", views![chips("", "Likely policies", offers), own])
}
