//! The Override sheet.

use runsheet::engine::{MINUTE, count_of};
use runsheet::games::fault::wording::{
    colour_name, district_name, member_name, phase_name, policy_title, post_name, station_name, track_name,
};
use runsheet::games::fault::{
    Change, Colour, Dealer, District, MOST_TURNS, News, Phase, Pile, Post, Station, Track,
};

use super::PlayContext;
use crate::ui::components::{Button, View, block, card, chips, counter, pick_one, secret, setting};
use crate::ui::shell::Local;

const JOBS: [&str; 4] = ["The clock", "The Council", "The crew", "The cards"];
const MOST_POWER: i64 = 99;
/// A day has more, but an override is for a recent mistake.
const POLICIES_SHOWN: usize = 6;

/// The job and the deck that are open. They outlast the picks, so that a count can be nudged again.
fn open_job(context: &PlayContext) -> Local<(usize, Option<Station>)> {
    context.console.pending("override", "")
}

pub fn panel(context: &PlayContext) -> Vec<View> {
    let open = open_job(context);
    let job = open.get().0 % JOBS.len();
    let jobs = pick_one("What to override", &JOBS, Some(job), open.on_value(|open, job| open.0 = job));
    views![jobs, context.reason_field(), card("", "", [clock, council, crew, cards][job](context))]
}

fn clock(context: &PlayContext) -> Vec<View> {
    let (state, turn) = (context.state, context.state.turn.number);
    let extend = |minutes: u8| context.ruling(&format!("+{minutes} min"), Change::Extend { minutes });
    let move_on = |track: Track| context.ruling(track_name(track), Change::MoveOn(track));
    let go_to = |&phase: &Phase| context.ruling(phase_name(phase), Change::GoTo { turn, phase });
    let back = context.ruling(
        "The last turn's Communications",
        Change::GoTo { turn: turn.saturating_sub(1), phase: Phase::Communications },
    );
    let has_leeway = state.turn.has_leeway;
    views![
        setting(
            "Extend this phase",
            "Both tracks gain the time",
            chips("", "Extend", [1, 2, 5, 10].map(extend).into())
        ),
        setting(
            "Move on early",
            "To that track's next phase",
            chips("", "Move on", Track::ALL.map(move_on).into())
        ),
        setting(
            "Go to the start of",
            "",
            chips(
                "compact",
                "Go to",
                Track::Surface.phases().iter().map(go_to).chain((turn > 0).then_some(back)).collect()
            )
        ),
        lost_time(context),
        context.ruled_count(
            "Turns in the day",
            state.schedule.turns,
            (i64::from(turn) + 1, MOST_TURNS.into()),
            &Change::SetTurns
        ),
        block(
            "row wrap",
            views![
                context
                    .ruling("Allow anything in any phase, this turn", Change::Leeway(!has_leeway))
                    .pressed(has_leeway),
                context.ruling("End the day now", Change::End),
            ]
        ),
    ]
}

/// For a device's clock that has jumped further than "Go to" reaches. A quiet phase or two is ordinary play.
fn lost_time(context: &PlayContext) -> Option<View> {
    let last = context.console.session().played_at_last_action();
    context.state.schedule.has_turn_between(last, context.played).then(|| {
        let put_back = context.console.on_tap(move |session, at| {
            let minutes = session.played(at).saturating_sub(last) / MINUTE;
            let meta = session.meta_mut();
            meta.clock.set_played(last, at);
            meta.add_note(&format!("The clock was put back by {minutes} min, to the last action."), at);
        });
        setting(
            "A whole turn has passed with no action",
            "If the device's clock jumped, put both tracks back. Undo cannot reverse this.",
            Button::new(&format!("Back to {} min", last / MINUTE), put_back).view(),
        )
    })
}

fn council(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let power = |seat: District| {
        context.ruled_count(
            &format!("Power of {}", district_name(&state.day, seat)),
            state.council[seat],
            (0, MOST_POWER),
            &|power| Change::SetCouncilPower(seat, power),
        )
    };
    let result = |(policy, _)| {
        let title = policy_title(state, policy);
        let buttons = [("Passed", true), ("Failed", false)]
            .map(|(label, passed)| context.ruling(label, Change::SetPolicy { policy, passed }));
        setting(&title, "", chips("", &title, buttons.into()))
    };
    let drop = |news: &News, note: &str| {
        let title = state.announcement(news).title;
        let button = context.ruling("Leave it out", Change::Drop(news.clone()));
        setting(&title, note, button.named(format!("Leave it out: {title}")).view())
    };
    let results = state.numbered_policies().rev().take(POLICIES_SHOWN).map(result);
    District::ALL
        .map(power)
        .into_iter()
        .chain(results)
        .chain(state.news_on_show().map(|news| drop(news, "On the hall's screen")))
        .chain(state.queue.iter().map(|(_, news)| drop(news, "Still to be announced")))
        .collect()
}

fn crew(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let power = |member: District| {
        context.ruled_count(
            &format!("Power of {}", member_name(state, member)),
            state.crew[member].power,
            (0, MOST_POWER),
            &|power| Change::SetCrewPower(member, power),
        )
    };
    let post = |post: Post| match context.picks.member {
        Some(member) => context.ruling(post_name(post), Change::SetPost(member, post)),
        None => Button::waiting(post_name(post), "Tap who takes the post first."),
    };
    let posts = [Post::Captain].into_iter().chain(Station::ALL.map(Post::At)).map(post).collect();
    views![
        Vec::from(District::ALL.map(power)),
        context.members("Who changes post"),
        setting("Takes the post of", "", chips("compact", "New post", posts)),
        state.contest.as_ref().map(|_| block(
            "row",
            views![context.ruling("Drop the contest for Captain", Change::DropContest)]
        )),
    ]
}

fn cards(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let open = open_job(context);
    let name_of = |deck: Option<Station>| deck.map_or("Repair deck", station_name);
    let (pile, name) = (open.get().1.map_or(Pile::Repair, Pile::Deck), name_of(open.get().1));
    let count = |colour: Colour| {
        let held = state.piles.get(pile).count(colour) as i64;
        let set = |label: &str, count: i64| {
            let (from, to) = if count > held { (Pile::Supply, pile) } else { (pile, Pile::Supply) };
            context.nudge(label, Change::MoveCard { from, to, colour })
        };
        counter(
            &format!("{name}, {}", colour_name(colour)),
            &count_of(held as usize, "card"),
            (held, 0, i64::MAX),
            &set,
        )
    };
    let chip = |deck| {
        Button::new(name_of(deck), open.on_tap(move |open| open.1 = deck)).pressed(open.get().1 == deck)
    };
    let put_back =
        state.play.as_ref().map(|_| context.ruling("Put all hands back unplayed", Change::DropCards));
    let counts = Vec::from(Colour::ALL.map(count));
    // A deck's counts would give away the hand that has been drawn from it.
    let is_hidden = state.play.is_some() && state.setup.dealer == Dealer::App;
    views![
        chips("compact", "Deck", Station::ALL.map(Some).into_iter().chain([None]).map(chip).collect()),
        if is_hidden { views![secret("the deck's counts", counts)] } else { counts },
        context.ruled_count("Depth", state.depth, (0, state.day.depths.len() as i64), &Change::SetDepth),
        block("row wrap", views![context.ruling("Shuffle this deck", Change::Shuffle(pile)), put_back]),
    ]
}
