//! Events as lines of the log, each for its audience, and as labels for undo.

use super::{
    cards_text, colour_name, district_name, districts_text, drive_name, phase_name, pile_name, policy_name,
    post_name, signal_name, station_name, track_name,
};
use crate::engine::{Audience, Line, Rule, TeamId, count_of, list_of};
use crate::games::fault::rules::support;
use crate::games::fault::{
    Change, Crewing, Day, District, Event, Motion, News, Pile, Supplied, Tally, Use, difference,
};

/// What happens below ground reaches the hall only if a player sends it up.
pub const CREW: Audience = Audience::Team(TeamId(0));

pub(crate) fn describe(day: &Day, event: &Event) -> Vec<Line> {
    let Event::Overridden { change, reason } = event else {
        return play_line(day, event).into_iter().collect();
    };
    let (audience, text) = change_text(day, change);
    Line::ruling(text + ".", audience, reason)
}

fn play_line(day: &Day, event: &Event) -> Option<Line> {
    let (rule, audience, text) = match event {
        &Event::TurnBegan { turn, played } => {
            return Some(
                Line::public(Rule('F', 2), format!("Turn {} began.", u32::from(turn) + 1))
                    .when_played(played),
            );
        }
        &Event::DayEnded { played } => {
            return Some(Line::public(Rule('F', 5), "The final turn ended.".to_owned()).when_played(played));
        }
        Event::Queued { news: News::Decree(_), .. } => return None,
        Event::Queued { news, turn } => (
            8,
            Audience::Facilitator,
            format!("Queued for turn {}: {}", u32::from(*turn) + 1, news_text(day, news)),
        ),
        Event::Drew { to: Pile::Hand(station), cards } => {
            (15, Audience::Facilitator, format!("{} drew {}.", station_name(*station), cards_text(cards)))
        }
        Event::Used(Use { member, station, words }) => {
            let used = format!("{} used {}. {words}", crew_member(day, *member), station_name(*station));
            (14, Audience::Facilitator, used.trim_end().to_owned())
        }
        _ => match hall(day, event) {
            Some((rule, text)) => (rule, Audience::Room, text),
            None => crew(day, event).or_else(|| digger(event)).map(|(rule, text)| (rule, CREW, text))?,
        },
    };
    Some(Line::public(Rule('F', rule), text).only_for(audience))
}

fn hall(day: &Day, event: &Event) -> Option<(u8, String)> {
    let name = |district| district_name(day, district);
    Some(match event {
        Event::PostsDealt(posts) => {
            let dealt = District::ALL.map(|member| format!("{}, {}", post_name(posts[member]), name(member)));
            (9, format!("The crew: {}.", dealt.join("; ")))
        }
        Event::EpilogueTold => (5, "The epilogue was told.".to_owned()),
        Event::FinalTurnAnnounced(_) => (5, "The final turn was announced.".to_owned()),
        Event::Announced(news) => (8, format!("Announced: {}", news_text(day, news))),
        Event::ClockShared { .. } => (2, "The crew were given the clock.".to_owned()),
        Event::Drafted(title) if title.is_empty() => (6, "A policy was drafted.".to_owned()),
        Event::Drafted(title) => (6, format!("Drafted: “{title}”.")),
        Event::Approved { policy, by } => {
            (6, format!("{} was approved by the Councillor for {}.", policy_name(*policy), name(*by)))
        }
        Event::Amended { policy, words } => {
            (6, format!("{} was amended. {words}", policy_name(*policy)).trim_end().to_owned())
        }
        Event::Withdrawn(policy) => (6, format!("{} was withdrawn.", policy_name(*policy))),
        Event::Chaired(chair) => (6, format!("{} took the Chair.", name(*chair))),
        Event::OrderFixed(order) => (
            6,
            format!(
                "The Chair's order: {}.",
                list_of(&order.iter().map(|&policy| policy_name(policy)).collect::<Vec<_>>())
            ),
        ),
        Event::PolicyVoted { policy, tally: Some(tally), .. } => {
            (7, format!("{} {}.", policy_name(*policy), tally_text(*tally)))
        }
        Event::CouncilGained(gained) if !gained.is_empty() => {
            (7, format!("Voting power rose for {}.", districts_text(day, gained)))
        }
        Event::CouncilLost(lost) if !lost.is_empty() => {
            (7, format!("The power from that vote was taken back from {}.", districts_text(day, lost)))
        }
        Event::Relayed(policy) => (8, format!("{} was relayed to the digger.", policy_name(*policy))),
        Event::CouncilChose(winner) => {
            (12, format!("The Council broke the crew's tie for {}.", name(*winner)))
        }
        Event::SignalSet(signal) => (28, format!("The signal: {}.", signal_name(*signal))),
        Event::ContactMade => (28, "Contact was made with the digger.".to_owned()),
        _ => return None,
    })
}

fn crew(day: &Day, event: &Event) -> Option<(u8, String)> {
    let member = |member: &District| crew_member(day, *member);
    Some(match event {
        Event::CrewVoted { motion: Motion::OpenLetters, tally } => {
            (24, format!("A vote to open the letters {}.", tally_text(*tally)))
        }
        Event::CrewVoted { motion: Motion::Own(words), tally } => {
            (10, format!("A vote of the crew {}. {words}", tally_text(*tally)).trim_end().to_owned())
        }
        Event::ConfidenceVoted(tally) => {
            (11, format!("A vote of confidence in the Captain {}.", tally_text(*tally)))
        }
        Event::ElectionHeld { votes, powers } => {
            let behind = support(*votes, *powers);
            let standing = District::ALL.into_iter().filter(|&candidate| votes.contains(&Some(candidate)));
            let counts: Vec<String> = standing
                .map(|candidate| format!("{} {}", district_name(day, candidate), behind[candidate]))
                .collect();
            (11, format!("An election: {}.", counts.join(", ")))
        }
        Event::Tied(tied) => (12, format!("It was tied between {}.", districts_text(day, tied))),
        Event::SentUp { acting } => {
            (12, format!("The tie went up to the Council. {} is Captain meanwhile.", member(acting)))
        }
        Event::ContestSettled { captain, gained } if gained.is_empty() => {
            (13, format!("{} is Captain.", member(captain)))
        }
        Event::ContestSettled { captain, gained } => (
            13,
            format!("{} is Captain. Voting power rose for {}.", member(captain), districts_text(day, gained)),
        ),
        Event::Posted(to) => (24, format!("A letter to {to} went into the box.")),
        Event::LettersOpened(count) => {
            (24, format!("The crew opened {}.", count_of((*count).into(), "waiting letter")))
        }
        Event::Delivered(addressees) => (24, format!("Letters were delivered to {}.", list_of(addressees))),
        Event::WentOutside(who) => (25, format!("{} went outside.", member(who))),
        Event::CameIn(_) => (25, "The EVA ended.".to_owned()),
        Event::TransferRequested(who) => (29, format!("{} asked for a transfer.", member(who))),
        Event::TransferAnswered { member: who, newcomer } => (
            29,
            format!(
                "{} heard that {} will swap.",
                member(who),
                if newcomer.is_some() { "a surface player" } else { "nobody" }
            ),
        ),
        Event::Transferred(who) => (29, format!("{} swapped with a surface player.", member(who))),
        _ => return None,
    })
}

fn digger(event: &Event) -> Option<(u8, String)> {
    let thrown = |faces: [u8; 2]| {
        format!("{} and {}, for {}", faces[0], faces[1], count_of(difference(faces).into(), "card"))
    };
    // Each green that is lost has a line of its own.
    let gained = |supplied: &Supplied| format!(". It gained {}", cards_text(&supplied.gained));
    let (rule, station, words) = match *event {
        Event::StartUpCalled => return Some((15, "The Captain called the start-up.".to_owned())),
        Event::Drove(drive) => {
            return Some(([15, 18, 15, 20][drive as usize], format!("The digger {}.", drive_name(drive))));
        }
        Event::DiscardsChosen(count) => {
            return Some((21, format!("{} discarded unseen.", count_of(count.into(), "card"))));
        }
        Event::Bid(count, colour) => return Some((26, format!("A bid of {count} {}.", colour_name(colour)))),
        Event::Crewed(station, Crewing::Officer) => (14, station, "is crewed by its officer".to_owned()),
        Event::Crewed(station, Crewing::Captain) => (14, station, "is crewed by the Captain".to_owned()),
        Event::Crewed(station, Crewing::Nobody) => (14, station, "is uncrewed".to_owned()),
        Event::Readied(station) => (15, station, "is ready".to_owned()),
        Event::Swapped { station, .. } => (16, station, "had a red swapped by the Engineer".to_owned()),
        Event::Damaged { station, reds, ref supplied } => {
            (18, station, format!("was damaged, by {}{}", count_of(reds.into(), "red"), gained(supplied)))
        }
        Event::SupplyShort(station) => {
            (19, station, "lost a green, as the supply had no card to add".to_owned())
        }
        Event::OptedIn { station, from_repair_deck: false, faces } => {
            (21, station, format!("threw {}", thrown(faces)))
        }
        Event::OptedIn { station, faces, .. } => {
            (23, station, format!("threw {} from the repair deck", thrown(faces)))
        }
        Event::Traded { from, to } => (21, from, format!("traded with {}", station_name(to))),
        Event::Repaired { station, is_online } => {
            (22, station, if is_online { "stayed online" } else { "went offline" }.to_owned())
        }
        Event::OfflineCleared(station) => (22, station, "is back online".to_owned()),
        Event::Wagered { players, stakes, faces } => (
            26,
            players[0],
            format!(
                "staked {} against {} of {}. They threw {}",
                stakes[0],
                stakes[1],
                station_name(players[1]),
                thrown(faces)
            ),
        ),
        Event::ToppedUp { station, cards, ref supplied } => (
            27,
            station,
            format!(
                "was {} short, and is topped up{}. The stake is void",
                count_of(cards.into(), "card"),
                gained(supplied)
            ),
        ),
        Event::Shown(station, ref hand) => (26, station, format!("showed {}", cards_text(hand))),
        Event::Won { winner, greens } => (27, winner, format!("won {}", count_of(greens.into(), "green"))),
        _ => return None,
    };
    Some((rule, format!("{} {words}.", station_name(station))))
}

/// The tablet is passed round, so none says what a card, a letter or a private note was.
pub(crate) fn label(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Overridden { .. } => "override",
        Event::Briefed | Event::PostsDealt(_) => "briefing step",
        Event::ClockSet(_) => "start of the day",
        Event::EpilogueTold => "epilogue",
        Event::FinalTurnAnnounced(_) | Event::Announced(_) => "announcement",
        Event::Queued { .. } => "queued crisis",
        Event::ClockShared { .. } => "sharing the clock",
        Event::Drafted(_) => "draft",
        Event::Approved { .. } => "approval",
        Event::Amended { .. } => "amendment",
        Event::Withdrawn(_) => "withdrawal",
        Event::Chaired(_) => "the Chair",
        Event::OrderFixed(_) => "order of votes",
        Event::PolicyVoted { .. } | Event::CouncilChose(_) => "Council vote",
        Event::Relayed(_) => "relay",
        Event::CrewVoted { .. } | Event::ConfidenceVoted(_) | Event::ElectionHeld { .. } => "crew vote",
        Event::SentUp { .. } => "sending the tie up",
        Event::Crewed(..) | Event::Readied(_) | Event::OfflineCleared(_) => "station",
        Event::StartUpCalled => "start-up",
        Event::Drew { .. } => "draw",
        Event::Arranged(..) | Event::RedsKept(..) => "choice for a hand",
        Event::Swapped { .. } => "swap",
        Event::Drove(_) => "manoeuvre",
        Event::OptedIn { .. } | Event::Repaired { .. } => "repair",
        Event::DiscardsChosen(_) => "discards",
        Event::Traded { .. } => "trade",
        Event::CardsPutAway => "putting cards back",
        Event::Wagered { .. } => "wager",
        Event::Bid(..) | Event::Called => "bid",
        Event::SignalSet(_) | Event::ContactMade => "contact",
        Event::Posted(_) | Event::Delivered(_) => "letters",
        Event::WentOutside(_) | Event::CameIn(_) => "EVA",
        Event::TransferRequested(_) | Event::TransferAnswered { .. } => "transfer",
        Event::Used(_) => "private log",
        _ => return None,
    })
}

fn change_text(day: &Day, change: &Change) -> (Audience, String) {
    let (hall, member) = (Audience::Room, |member: &District| crew_member(day, *member));
    match change {
        Change::Extend { minutes } => {
            (hall, format!("The phase was extended by {}", count_of((*minutes).into(), "minute")))
        }
        Change::MoveOn(track) => (hall, format!("{} moved on to its next phase early", track_name(*track))),
        Change::GoTo { turn, phase } => {
            (hall, format!("The clock was set to {} in turn {}", phase_name(*phase), u32::from(*turn) + 1))
        }
        Change::SetTurns(turns) => {
            (Audience::Facilitator, format!("The day was set to {}", count_of((*turns).into(), "turn")))
        }
        Change::Leeway(true) => (hall, "Any action is allowed in any phase, for this turn".to_owned()),
        Change::Leeway(false) => (hall, "Actions keep to their phases again".to_owned()),
        Change::SetCouncilPower(seat, power) => {
            (hall, format!("The Councillor for {} was set to power {power}", district_name(day, *seat)))
        }
        Change::SetPolicy { policy, passed } => (
            hall,
            format!("{} was ruled {}", policy_name(*policy), if *passed { "passed" } else { "failed" }),
        ),
        Change::LateVote(policy, _) => {
            (hall, format!("{} was voted on after Voting had ended", policy_name(*policy)))
        }
        Change::End => (hall, "The day was ended early".to_owned()),
        Change::Drop(_) => (Audience::Facilitator, "A piece of news was left out".to_owned()),
        Change::SetCrewPower(who, power) => (CREW, format!("{} was set to power {power}", member(who))),
        Change::SetPost(who, post) => (CREW, format!("{} was made {}", member(who), post_name(*post))),
        Change::MoveCard { from, to, colour } => (
            CREW,
            format!("One {} went from {} to {}", colour_name(*colour), pile_name(*from), pile_name(*to)),
        ),
        Change::Shuffle(pile) => (CREW, format!("Control shuffled {}", pile_name(*pile))),
        Change::SetDepth(depth) => (CREW, format!("The digger was set to depth {depth}")),
        Change::DropCards => (CREW, "The hands were put back unplayed".to_owned()),
        Change::DropContest => (CREW, "The contest for Captain was dropped".to_owned()),
    }
}

fn news_text(day: &Day, news: &News) -> String {
    match news {
        News::Crisis(id) => {
            day.crisis(id).map(|crisis| format!("“{}”.", day.fill(&crisis.title))).unwrap_or_default()
        }
        News::Own(words) => words.clone(),
        News::Decree(policy) => format!("{}, as a Decree.", policy_name(*policy)),
    }
}

fn crew_member(day: &Day, member: District) -> String {
    format!("The crew member from {}", district_name(day, member))
}

fn tally_text(tally: Tally) -> String {
    format!("{}, {} to {}", if tally.carries() { "carried" } else { "failed" }, tally.ayes, tally.noes)
}
