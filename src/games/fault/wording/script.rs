//! What Control says to the hall, and what it is reminded of.

use super::{
    cards_text, colour_name, district_name, member_name, member_post, policy_title, station_name,
    supplied_text, turn_name,
};
use crate::engine::{GamePhase, Millis, Script, Status, count_of};
use crate::games::fault::{
    Briefing, Dealer, District, Duty, Showdown, Stage, State, Station, Supplied, Track,
};

pub fn script(state: &State, played: Millis) -> Script {
    let day = &state.day;
    match state.stage {
        Stage::Briefing(Briefing::Safety) => Script::titled("Welcome")
            .saying("Welcome. This is a long day, so look after yourself first. Step out whenever you need to. The game will carry on, and you can come straight back in.")
            .saying("If anything in the story is too much, show the X card or tell Control. We will pause and leave that part out, and nobody will ask you why.")
            .hinting("The briefing is untimed. The clock starts with turn 1."),
        Stage::Briefing(Briefing::Story) => Script { say: day.briefing.iter().map(|words| day.fill(words)).collect(), ..Script::titled("The story so far") },
        Stage::Briefing(Briefing::Tour) => Script::titled("How a turn runs")
            .saying("A turn is fifty minutes, and the clock does not wait. Up here you plan with your district, work at your specialisation, debate, vote, and then talk to whoever you need.")
            .saying("Five of you will go down in the digger, one from each district. You will sit apart, and hear from the city only when the signal allows.")
            .hinting("Show the players round each table and station. The next step deals the crew's posts and shuffles the decks."),
        Stage::Briefing(Briefing::SendOff) => {
            let post = |member: District| format!("{}: {}.", member_post(state, member), member_name(state, member));
            Script::titled("The send-off")
                .saying(District::ALL.map(post).join(" "))
                .saying(day.fill(&day.send_off))
                .hinting("Once turn 1 begins, the clock runs by itself until the end.")
        }
        Stage::Playing => hall(state, played),
        Stage::Epilogue => Script::titled("The epilogue")
            .saying("That was the final turn. Bring the crew up and gather round, and hear what became of the city.")
            .asking(day.epilogue.iter().map(|prompt| day.fill(prompt)).collect())
            .hinting("The Showrunner tells the ending, from these prompts and from what the players did."),
        Stage::Done => Script::titled("That is the day").saying("Thank you all. That is the end of the game."),
    }
}

fn hall(state: &State, played: Millis) -> Script {
    let turn = u32::from(state.turn.number) + 1;
    let plan = state.day.turns.get(usize::from(state.turn.number)).map(|plan| state.day.fill(&plan.title));
    let mut script = Script::titled(plan.unwrap_or_else(|| "An extra turn".to_owned()));
    for news in state.news_due().map(|news| state.announcement(news)) {
        let lead =
            if news.is_decree { format!("By decree of the Council: {}", news.title) } else { news.title };
        script.moves.push((
            lead,
            [news.words].into_iter().filter(|words| !words.is_empty()).chain(news.effects).collect(),
        ));
    }
    if !script.moves.is_empty() {
        return script.saying(format!("Your attention, please. This is the news for turn {turn}."));
    } else if state.is_last_turn() && !state.is_final_turn_announced {
        return script.saying("This is the final turn. Whatever you have been planning, do it now.");
    }
    let chair = district_name(&state.day, state.turn.chair);
    let words = match state.ahead(Track::Surface, played).next().map_or(0, |span| span.phase.place()) {
        0 if state.is_lunch() => format!("Turn {turn} is the lunch turn, and takes twice as long. Nothing new will happen, so eat, drink and rest."),
        0 => format!("Turn {turn} has begun. Go to your district's table, and plan your turn."),
        1 => "Go to your specialisations. Councillors, now is the time to draft policies.".to_owned(),
        2 => format!("The Council is in session, with {chair} in the Chair. Every specialisation, please send someone."),
        3 => "Debate is closed. The Council will vote on each policy, in the Chair's order.".to_owned(),
        _ => "The Council has risen. Talk to whom you need, and bring messages for the digger to Communications.".to_owned(),
    };
    script.saying(words)
}

/// How the last wager ended, and then why.
pub fn showdown_text(state: &State) -> Option<(String, Vec<String>)> {
    Some(match state.turn.showdown.as_ref()? {
        Showdown::Won { gamble, winner, greens } => {
            let (&(count, colour), greens) = (gamble.bids.last()?, count_of((*greens).into(), "green"));
            let mut lines =
                vec![format!("{} bid {count} {}.", station_name(gamble.order()[1]), colour_name(colour))];
            for (&player, hand) in gamble.players.iter().zip(&gamble.shown) {
                lines.push(format!("{} shows {}.", station_name(player), cards_text(hand)));
            }
            if state.setup.dealer == Dealer::Control {
                let loser = station_name(gamble.players[usize::from(*winner == gamble.players[0])]);
                lines.push(format!("Both hands go under their decks. {loser} then draws until it has {greens} to hand over, and puts the other cards underneath."));
            }
            (format!("{} wins {greens}.", station_name(*winner)), lines)
        }
        Showdown::Void(decks) => {
            let line = |(station, supplied): &(Station, Supplied)| {
                let moved = supplied_text(supplied);
                format!("{} cannot cover the wager, so its deck {moved}.", station_name(*station))
            };
            ("The stake is void.".to_owned(), decks.iter().map(line).collect())
        }
    })
}

pub fn duty_text(state: &State, duty: Duty) -> String {
    let name = |member| member_name(state, member);
    let plain = match duty {
        Duty::Vote(policy) => return format!("Vote on “{}”", policy_title(state, policy)),
        Duty::Relay(policy) => return format!("Relay “{}”", policy_title(state, policy)),
        Duty::Deliver => return format!("Deliver {}", count_of(state.letters.len(), "letter")),
        Duty::BringIn(member) => return format!("Bring {} back in", name(member)),
        Duty::AnswerTransfer(member) => return format!("Answer the transfer of {}", name(member)),
        Duty::SwapByEva(member) => return format!("Transfer {} by EVA", name(member)),
        Duty::ClearOffline(station) => return format!("Bring {} back online", station_name(station)),
        Duty::FinishCards => "Finish with the cards",
        Duty::Announce => "Announce the news",
        Duty::AnnounceFinalTurn => "Announce the final turn",
        Duty::HoldElection => "Settle the captaincy",
        Duty::FixOrder => "Fix the order of votes",
        Duty::ReadyStations => "Check that the stations are ready",
        Duty::Manoeuvre => "Start up, or repair instead",
        Duty::OfferRepairs => "Ask who wants to repair",
        Duty::MakeContact => "Contact is not yet made",
        Duty::BreakTie => "Put the crew's tie to the Council",
        Duty::Approve => "Drafts still need a Councillor",
        Duty::ShareClock => "Give the crew the clock",
        Duty::ShareClockAgain => "The crew's clock is wrong: share it again",
    };
    plain.to_owned()
}

pub(crate) fn status(state: &State) -> Status {
    let (phase, progress) = match state.stage {
        Stage::Briefing(_) => (GamePhase::Briefing, "Briefing".to_owned()),
        Stage::Playing => {
            (GamePhase::Turn, turn_name(state.schedule, state.turn.number, state.is_final_turn_announced))
        }
        Stage::Epilogue => (GamePhase::Debrief, "Epilogue".to_owned()),
        Stage::Done => (GamePhase::Debrief, "The day is over".to_owned()),
    };
    Status { phase, progress, finished: state.stage == Stage::Done }
}
