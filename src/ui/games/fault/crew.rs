//! The crew: their posts and power, ordinary votes, confidence, elections and ties.

use runsheet::engine::list_of;
use runsheet::games::fault::wording::{district_name, member_name, member_post};
use runsheet::games::fault::{Action, Contest, District, Motion, Stance, support};

use super::PlayContext;
use super::council::{STANCES, ballot};
use super::pending_votes::{self, PendingVote};
use crate::ui::components::{
    Button, Field, Role, View, block, card, chips, inline, live, say, setting, text,
};
use crate::ui::console::Entry;
use crate::ui::shell::Local;

pub fn entry(context: &PlayContext) -> Entry {
    let contest = context.state.contest.as_ref();
    let first =
        contest.map_or("Posts", |contest| if contest.acting.is_some() { "The tie" } else { "The election" });
    let jobs = context.jobs(&[first, "The Captain calls a vote", "Confidence vote", "Open the letters"]);
    let (job, primary) = match (context.picks.job, contest) {
        (0, Some(contest)) => contested(context, contest),
        (0, None) => (views![result(context)], None),
        _ => voting(context),
    };
    let below = views![jobs, job, (context.picks.job == 0).then(|| roster(context))];
    Entry { primary: primary.map(|button| button.role(Role::Primary)), ..Entry::below(below) }
}

/// How this turn's last contest for Captain ended.
fn result(context: &PlayContext) -> Option<View> {
    let state = context.state;
    let (captain, gained) = state.turn.elected.as_ref()?;
    let gained: Vec<String> = gained.iter().map(|&member| member_name(state, member)).collect();
    let power = if gained.is_empty() {
        "Nobody gains power.".to_owned()
    } else {
        format!("Power rises by 1 for {}.", list_of(&gained))
    };
    Some(say("Say to the crew", &[format!("{} is Captain. {power}", member_name(state, *captain))]))
}

fn roster(context: &PlayContext) -> View {
    let state = context.state;
    let row = |member: District| {
        let name = member_name(state, member);
        let from =
            Some(district_name(&state.day, member)).filter(|district| *district != name).unwrap_or_default();
        setting(
            &format!("{}: {name}", member_post(state, member)),
            &from,
            inline("", &format!("Power {}", state.crew[member].power)),
        )
    };
    card("roster", "", District::ALL.map(row).into())
}

fn voting(context: &PlayContext) -> (Vec<View>, Option<Button>) {
    let (state, pending_vote) = (context.state, pending_votes::crew_vote(context));
    let PendingVote { stances, motion, .. } = pending_vote.get();
    let voters =
        District::ALL.map(|member| format!("{}, {}", member_name(state, member), member_post(state, member)));
    let has_votes = stances != [Stance::Abstain; 5];
    let (labels, action): (&[_], _) = match context.picks.job {
        1 => (&STANCES, has_votes.then(|| Action::CrewVote(Motion::Own(motion.trim().to_owned()), stances))),
        2 => (
            &[("Confidence", Stance::For), ("No confidence", Stance::Against)],
            (!stances.contains(&Stance::Abstain))
                .then(|| Action::Confidence(stances.map(|stance| stance == Stance::For))),
        ),
        _ => (&STANCES, has_votes.then_some(Action::CrewVote(Motion::OpenLetters, stances))),
    };
    let motion = (context.picks.job == 1).then(|| {
        let name = "What the vote is on (optional)";
        Field::new(
            name,
            name,
            &motion,
            pending_vote.on_value(|pending_vote, words| pending_vote.motion = words),
        )
        .view()
    });
    let record = context.once_picked("Record the vote", action, "Tap how each of the crew votes.");
    (views![motion, ballot(&pending_vote, voters, state.crew_powers(), labels)], Some(record))
}

fn contested(context: &PlayContext, contest: &Contest) -> (Vec<View>, Option<Button>) {
    let (state, pending_vote) = (context.state, pending_votes::poll(context, contest.acting.is_some()));
    let PendingVote { votes, abstains, .. } = pending_vote.get();
    let is_whole = District::ALL.iter().all(|&voter| votes[voter].is_some() || abstains[voter]);
    let record = |label, action| {
        Some(context.once_picked(label, is_whole.then_some(action), "Tap how each of the five votes."))
    };
    let tied =
        contest.tied.iter().map(|&member| member_name(state, member)).collect::<Vec<_>>().join(" and ");
    if let Some(acting) = contest.acting {
        let words = format!(
            "The tie between {tied} waits on the Council, and {} is Captain meanwhile. Each Councillor has one vote.",
            member_name(state, acting)
        );
        let voters = District::ALL.map(|seat| (district_name(&state.day, seat), "Councillor".to_owned()));
        let answer = record("Send the Council's answer", Action::BreakTie(votes));
        return (
            views![text("", &words), poll(context, &pending_vote, voters, [1; 5], &contest.tied)],
            answer,
        );
    }
    let voters = District::ALL
        .map(|member| (member_name(state, member), format!("Power {}", state.crew[member].power)));
    let lead = match contest.tied.is_empty() {
        true => {
            text("", "The Captain has lost confidence. Anyone may be nominated. Tap whom each votes for.")
        }
        false => tie(context, contest, &tied),
    };
    (
        views![lead, poll(context, &pending_vote, voters, state.crew_powers(), &District::ALL)],
        record("Record the election", Action::Elect(votes)),
    )
}

fn tie(context: &PlayContext, contest: &Contest, tied: &str) -> View {
    let state = context.state;
    let acting = |member: District| {
        context.button(&member_name(state, member), Action::SendUp { acting: Some(member) })
    };
    let ways = match context.refusal(&Action::SendUp { acting: None }) {
        None => block(
            "row",
            views![context.button("Send the tie to the Council", Action::SendUp { acting: None })],
        ),
        Some(_) => {
            let others = District::ALL.into_iter().filter(|member| !contest.tied.contains(member));
            setting(
                "Send it up, with this acting Captain",
                "",
                chips("", "Acting Captain", others.map(acting).collect()),
            )
        }
    };
    card(
        "",
        "",
        views![text("", &format!("It is tied between {tied}. Vote again, or ask the Council.")), ways],
    )
}

fn poll(
    context: &PlayContext,
    pending_vote: &Local<PendingVote>,
    voters: [(String, String); 5],
    powers: [u8; 5],
    candidates: &[District],
) -> View {
    let PendingVote { votes, abstains, .. } = pending_vote.get();
    let row = |voter: District| {
        let chip = |&candidate: &District| {
            let is_picked = votes[voter] == Some(candidate);
            let toggle = pending_vote.on_tap(move |pending_vote| {
                (pending_vote.votes[voter], pending_vote.abstains[voter]) =
                    ((!is_picked).then_some(candidate), false)
            });
            Button::new(&member_name(context.state, candidate), toggle).pressed(is_picked)
        };
        let abstain = pending_vote.on_tap(move |pending_vote| {
            (pending_vote.votes[voter], pending_vote.abstains[voter]) = (None, true)
        });
        let buttons =
            candidates.iter().map(chip).chain([Button::new("Nobody", abstain).pressed(abstains[voter])]);
        let (name, note) = &voters[voter];
        setting(name, note, chips("fives", &format!("{name} votes for"), buttons.collect()))
    };
    let behind = support(votes, powers);
    let standing = candidates.iter().filter(|&&candidate| behind[candidate] > 0);
    let count: Vec<String> =
        standing.map(|&it| format!("{} {}", member_name(context.state, it), behind[it])).collect();
    let count =
        if count.is_empty() { "No votes yet.".to_owned() } else { format!("So far: {}.", count.join(", ")) };
    card("ballot", "", views![Vec::from(District::ALL.map(row)), live("label", views![count.as_str()])])
}
