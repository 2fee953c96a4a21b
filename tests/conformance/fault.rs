//! What the suite needs to know about Fault.

use runsheet::engine::{Audience, Dice, Millis, Moment, Now, Script};
use runsheet::games::fault::wording::{CREW, duty_text, script};
use runsheet::games::fault::{
    Action, Cards, Change, Colour, Crewing, Day, Dealer, District, FailedStart, Fault, Motion, News, Number,
    PLAYERS, Pile, PlayKind, Post, Setup, ShutdownHand, Signal, Specialisation, Stage, Stance, State,
    Station, Throw, Track, Use,
};

use crate::table::{TURNS, id, maybe, one_in, pick};
use crate::{Conforms, SecretChoice};

impl Conforms for Fault {
    const RULES: (char, u8) = ('F', 29);
    const SECRET_FIELDS: &[&str] =
        &["truth", "districts.agenda", "turns.note", "turns.crises.secret", "spares.secret", "depths.find"];

    /// No rule turns on the number of players, so two set-ups cover the switches.
    fn setups(day: &Day) -> Vec<Setup> {
        let names = ["Ana", " Zoë ", "", "<b>", "Ana"].map(str::to_owned);
        let other = Setup {
            players: PLAYERS.1,
            turns: Setup::usual(day).turns + 1,
            dealer: Dealer::Control,
            shutdown: ShutdownHand::ByStartUpPlace,
            failed_start: FailedStart::IsStall,
            crew: names.clone(),
            councillors: names,
        };
        vec![Setup { players: PLAYERS.0, ..Setup::usual(day) }, other]
    }

    /// At this pace a day takes most of a table's turns, however long the day is.
    fn more_time(state: &State, dice: &mut Dice) -> Millis {
        dice.below(2 * state.schedule.length() as usize / TURNS) as Millis
    }

    fn arbitrary_action(state: &State, dice: &mut Dice) -> Action {
        // Chance alone would hardly ever get a tie as far as the Council, or two hands as far as a trade.
        let mut next = next_steps(state, dice);
        if !next.is_empty() && one_in(dice, 2) {
            return next.swap_remove(dice.below(next.len()));
        }
        let (member, station) = (district(dice), station(dice));
        match dice.below(60) {
            0 => Action::Continue,
            1 => Action::Announce,
            2 if may_end(state, dice) => Action::AnnounceFinalTurn,
            3 => Action::Queue(news(state, dice)),
            4 => Action::ShareClock { origin: Moment(pick(dice, &[0, i64::MIN, i64::MAX])) },
            5 => Action::Draft(words(dice)),
            6 => Action::Approve(policy(state, dice), member),
            7 => Action::Amend(policy(state, dice), words(dice)),
            8 => Action::Withdraw(policy(state, dice)),
            9 => Action::Chair(member),
            10 => Action::FixOrder {
                order: (0..dice.below(3)).map(|_| policy(state, dice)).collect(),
                absent: maybe(dice, &Specialisation::ALL).into_iter().collect(),
            },
            11 => Action::Vote(policy(state, dice), stances(dice)),
            12 => Action::Relay(policy(state, dice)),
            13 => Action::CrewVote(Motion::OpenLetters, stances(dice)),
            14 => Action::CrewVote(Motion::Own(words(dice)), stances(dice)),
            15 => Action::Confidence([(); 5].map(|()| one_in(dice, 2))),
            16 => Action::Elect(votes(dice)),
            17 => Action::SendUp { acting: maybe(dice, &District::ALL) },
            18 => Action::BreakTie(votes(dice)),
            19 => Action::Crew(station, pick(dice, &[Crewing::Officer, Crewing::Captain, Crewing::Nobody])),
            20 => Action::Ready(stations(dice)),
            21 => Action::StartUp,
            22 => Action::Draw(one_in(dice, 2).then(|| cards(dice))),
            23 => Action::Swap(station, maybe(dice, &Colour::ALL)),
            24 => Action::Arrange(station, cards(dice)),
            25 => Action::PutBack,
            26 => Action::Stall,
            27 => Action::RepairInstead([(); 4].map(|()| count(dice))),
            28 => Action::OptIn { station, from_repair_deck: one_in(dice, 3), throw: throw(dice) },
            29 => Action::DiscardBlind(count(dice)),
            30 => Action::Trade {
                from: station,
                to: pick(dice, &Station::ALL),
                give: pick(dice, &Colour::ALL),
                take: maybe(dice, &Colour::ALL),
            },
            31 => Action::FinishRepairs,
            32 => Action::ClearOffline(station),
            33 => Action::Wager {
                players: [station, pick(dice, &Station::ALL)],
                stakes: [count(dice), count(dice)],
                throw: throw(dice),
            },
            34 => Action::Bid(count(dice), pick(dice, &Colour::ALL)),
            35 => Action::Call,
            36 => Action::SetSignal(pick(dice, &Signal::ALL)),
            37 => Action::MakeContact,
            38 => Action::Post(words(dice)),
            39 => Action::Deliver,
            40 => Action::GoOutside { member, engineer_told: one_in(dice, 2) },
            41 => Action::ComeIn,
            42 => Action::RequestTransfer(member),
            43 => Action::AnswerTransfer(member, one_in(dice, 2).then(|| words(dice))),
            44 => Action::Use(Use { member, station, words: words(dice) }),
            45 => Action::KeepReds(station, one_in(dice, 2)),
            _ => Action::Override(change(state, dice), words(dice)),
        }
    }

    fn tables(_: &Setup) -> Vec<Audience> {
        vec![CREW]
    }

    /// The order in which a player puts their hand back.
    fn secret_choice(state: &State, dice: &mut Dice) -> Option<SecretChoice<Action>> {
        let station = station(dice);
        let hand = state.hand(station).clone();
        let reversed = Cards(hand.0.iter().rev().copied().collect());
        Some(SecretChoice {
            ways: [hand, reversed].map(|order| Action::Arrange(station, order)),
            hidden_from: vec![Audience::Room, CREW],
        })
    }

    fn is_taken_by(state: &State, action: &Action, _: Audience) -> bool {
        state.play.is_some() && !matches!(action, Action::Override(..))
    }

    fn script(state: &State, now: Now) -> Script {
        script(state, now.played)
    }

    fn screen_text(state: &State, _: &Action, now: Now) -> Vec<String> {
        let duties = state.duties(now.played, Moment::default());
        let mut text = vec![format!("{:?} {:?}", script(state, now.played), state.chances())];
        text.extend(duties.into_iter().map(|duty| duty_text(state, duty)));
        text
    }
}

/// Ways to carry on with whatever is under way, though it may be the wrong phase for them.
fn next_steps(state: &State, dice: &mut Dice) -> Vec<Action> {
    match state.stage {
        Stage::Playing if !state.turn.has_leeway && one_in(dice, 3) => {
            vec![Action::overriding(Change::Leeway(true))]
        }
        Stage::Playing if state.play.is_some() => card_steps(state, dice),
        Stage::Playing => other_steps(state, dice),
        _ => vec![Action::Continue],
    }
}

fn card_steps(state: &State, dice: &mut Dice) -> Vec<Action> {
    let is_real = state.setup.dealer == Dealer::Control;
    if let Some(draw) = state.draw_due() {
        return vec![Action::Draw(is_real.then(|| state.piles.get(draw.from).top(draw.count.into())))];
    }
    match state.play_kind() {
        Some(PlayKind::StartUp) if state.red_stations().is_empty() => vec![Action::PutBack, Action::Stall],
        Some(PlayKind::StartUp) => {
            vec![Action::Swap(state.red_stations()[0], is_real.then_some(Colour::Green))]
        }
        Some(PlayKind::Repairs(repairs)) => match repairs.stations[..] {
            _ if repairs.face_down.is_some() => vec![Action::DiscardBlind(pick(dice, &[0, 1]))],
            [from, to, ..] if !repairs.has_traded && !state.hand(from).is_empty() => {
                let (give, take) = (state.hand(from).0[0], state.hand(to).0.last().copied());
                vec![Action::Trade { from, to, give, take }]
            }
            [_] if state.turn.has_leeway => {
                vec![Action::OptIn { station: station(dice), from_repair_deck: false, throw: Some([1, 3]) }]
            }
            _ => vec![Action::KeepReds(station(dice), one_in(dice, 2)), Action::FinishRepairs],
        },
        Some(PlayKind::Gamble(_)) => vec![Action::Bid(1, Colour::Green), Action::Call],
        _ => vec![Action::PutBack],
    }
}

fn other_steps(state: &State, dice: &mut Dice) -> Vec<Action> {
    let mut steps = Vec::new();
    if !state.turn.has_tried_to_move {
        steps.push(if state.turn.ready == [true; 4] {
            Action::StartUp
        } else {
            Action::Ready(Station::ALL.into())
        });
    }
    steps.extend(state.contest.as_ref().map(|contest| match contest.tied[..] {
        [] => Action::Elect([None, None, None, Some(District::ALL[0]), Some(District::ALL[1])]),
        [first, ..] if contest.acting.is_some() => Action::BreakTie([Some(first); 5]),
        _ => Action::SendUp { acting: maybe(dice, &District::ALL) },
    }));
    steps.extend(state.next_on_agenda().map(|policy| Action::Vote(policy, stances(dice))));
    steps.extend(
        state.next_on_agenda().map(|policy| Action::overriding(Change::LateVote(policy, stances(dice)))),
    );
    steps.extend(match state.approved_policies() {
        _ if state.turn.agenda.is_some() => None,
        order if order.is_empty() => {
            state.unapproved_policies().pop().map(|policy| Action::Approve(policy, district(dice)))
        }
        order => Some(Action::FixOrder { order, absent: Vec::new() }),
    });
    steps.extend(state.unrelayed_decrees().pop().map(Action::Relay));
    steps
}

fn change(state: &State, dice: &mut Dice) -> Change {
    let piles: Vec<Pile> = Pile::all().collect();
    match dice.below(16) {
        0 => Change::Extend { minutes: pick(dice, &[0, 1, 2, 5]) },
        1 => Change::MoveOn(pick(dice, &Track::ALL)),
        2 => {
            let phases = pick(dice, &Track::ALL).phases();
            let turn = state.turn.number;
            Change::GoTo { turn: pick(dice, &[0, turn, turn, turn + 1, u8::MAX]), phase: pick(dice, phases) }
        }
        3 => Change::SetTurns(pick(dice, &[0, state.schedule.turns - 1, state.schedule.turns + 1, u8::MAX])),
        4 => Change::SetCouncilPower(district(dice), count(dice)),
        5 => Change::SetCrewPower(district(dice), count(dice)),
        6 => Change::SetPost(district(dice), maybe(dice, &Station::ALL).map_or(Post::Captain, Post::At)),
        7 => Change::SetPolicy { policy: policy(state, dice), passed: one_in(dice, 2) },
        8 => Change::Drop(state.queue.last().map_or_else(|| news(state, dice), |(_, news)| news.clone())),
        9 if one_in(dice, 2) => {
            Change::MoveCard { from: Pile::Deck(station(dice)), to: Pile::Supply, colour: Colour::Green }
        }
        9 => Change::MoveCard {
            from: pick(dice, &piles),
            to: pick(dice, &piles),
            colour: pick(dice, &Colour::ALL),
        },
        10 => Change::Shuffle(pick(dice, &piles)),
        11 => Change::SetDepth(count(dice)),
        12 => Change::DropCards,
        13 => Change::DropContest,
        14 if may_end(state, dice) => Change::End,
        15 if one_in(dice, 2) => Change::LateVote(policy(state, dice), stances(dice)),
        _ => Change::Leeway(one_in(dice, 2)),
    }
}

/// What ends the day early is kept rare, so that most tables play it through.
fn may_end(state: &State, dice: &mut Dice) -> bool {
    state.is_last_turn() || one_in(dice, 10)
}

fn district(dice: &mut Dice) -> District {
    pick(dice, &District::ALL)
}

fn station(dice: &mut Dice) -> Station {
    pick(dice, &Station::ALL)
}

fn stations(dice: &mut Dice) -> Vec<Station> {
    (0..dice.below(6)).map(|_| station(dice)).collect()
}

fn count(dice: &mut Dice) -> u8 {
    pick(dice, &[0, 0, 1, 1, 2, 5, u8::MAX])
}

fn cards(dice: &mut Dice) -> Cards {
    Cards((0..dice.below(5)).map(|_| pick(dice, &Colour::ALL)).collect())
}

fn throw(dice: &mut Dice) -> Throw {
    maybe(dice, &[[1, 6], [4, 2], [3, 3], [0, 1], [u8::MAX, 7]])
}

fn stances(dice: &mut Dice) -> [Stance; 5] {
    [(); 5].map(|()| pick(dice, &[Stance::For, Stance::For, Stance::Against, Stance::Abstain]))
}

fn votes(dice: &mut Dice) -> [Option<District>; 5] {
    [(); 5].map(|()| maybe(dice, &District::ALL))
}

fn words(dice: &mut Dice) -> String {
    pick(dice, &["", " ", "Shore up the “quay”.", "<b>"]).to_owned()
}

/// The latest is the likeliest to be still open.
fn policy(state: &State, dice: &mut Dice) -> Number {
    let count = state.policies.len() as Number;
    pick(dice, &[0, count.saturating_sub(1), count.saturating_sub(1), count, Number::MAX])
}

fn news(state: &State, dice: &mut Dice) -> News {
    match dice.below(4) {
        0 => News::Own(words(dice)),
        1 => News::Decree(policy(state, dice)),
        _ => News::Crisis(id(dice, state.day.spares.iter().map(|spare| &spare.id))),
    }
}
