//! Records each event. One that makes no sense where it stands changes nothing.
//!
//! Some facts are derived here and not stored: the Chair's rotation, the order of a shutdown, the size of each hand
//! and a newcomer's power. To change one is to change how old saves replay, so a new rule needs a new event.

use super::state::{
    Briefing, Contest, Damage, Draw, Fate, Gamble, Letter, Play, PlayKind, Policy, Repairs, Rest, Showdown,
    Stage, Transfer, Turn,
};
use super::{
    Cards, Change, Colour, District, Drive, Event, News, Number, Pile, Post, ShutdownHand, Signal, Stance,
    State, Station, difference,
};

pub(super) fn apply(state: &mut State, event: &Event) {
    day(state, event);
    council(state, event);
    crew(state, event);
    cards(state, event);
    showdown(state, event);
    contact(state, event);
    if let Event::Overridden { change, .. } = event {
        overrule(state, change);
    }
}

fn day(state: &mut State, event: &Event) {
    match event {
        Event::Briefed => {
            state.stage = match state.stage {
                Stage::Briefing(Briefing::Safety) => Stage::Briefing(Briefing::Story),
                Stage::Briefing(Briefing::Story) => Stage::Briefing(Briefing::Tour),
                Stage::Briefing(Briefing::Tour) => Stage::Briefing(Briefing::SendOff),
                stage => stage,
            }
        }
        Event::ClockSet(run) => state.schedule.run = *run,
        &Event::TurnBegan { turn, .. } => {
            let chair = District::ALL[usize::from(turn) % District::ALL.len()];
            state.turn = Turn { number: turn, chair, signal: state.day.signal(turn), ..Turn::default() };
            state.stage = Stage::Playing;
            let crises = state.day.turns.get(usize::from(turn)).into_iter().flat_map(|plan| &plan.crises);
            state.queue.extend(crises.map(|crisis| (turn, News::Crisis(crisis.id.clone()))));
        }
        Event::DayEnded { .. } => state.stage = Stage::Epilogue,
        Event::EpilogueTold => state.stage = Stage::Done,
        Event::FinalTurnAnnounced(turn) => {
            (state.schedule.turns, state.is_final_turn_announced) = (turn.saturating_add(1), true)
        }
        Event::Queued { news, turn } => {
            state.left_out.retain(|other| other != news);
            state.queue.push((*turn, news.clone()));
        }
        Event::Announced(news) => {
            unqueue(state, news);
            state.announced.push((state.turn.number, news.clone()));
            state.turn.has_later_news = true;
        }
        Event::ClockShared { origin } => state.shared = Some((*origin, state.schedule)),
        _ => {}
    }
}

fn unqueue(state: &mut State, news: &News) {
    if let Some(place) = state.queue.iter().position(|(_, queued)| queued == news) {
        state.queue.remove(place);
    }
}

fn retract(state: &mut State, news: &News) {
    unqueue(state, news);
    state.announced.retain(|(_, told)| told != news);
}

fn council(state: &mut State, event: &Event) {
    state.turn.has_later_news &= !matches!(event, Event::OrderFixed(_) | Event::PolicyVoted { .. });
    let turn = state.turn.number;
    let mut change = |number: &Number, change: &dyn Fn(&mut Policy)| {
        state.policies.get_mut(usize::from(*number)).into_iter().for_each(change)
    };
    match event {
        Event::Approved { policy, by } => change(policy, &|policy| policy.sponsor = Some(*by)),
        Event::Amended { policy, words } => change(policy, &|policy| policy.amendments.push(words.clone())),
        Event::Withdrawn(policy) => change(policy, &|policy| policy.fate = Some(Fate::Withdrawn)),
        Event::Relayed(policy) => change(policy, &|policy| policy.is_relayed = true),
        &Event::PolicyVoted { policy, tally, passed } => {
            change(&policy, &|policy| policy.fate = Some(Fate::Voted { turn, tally, passed }));
            if passed {
                unqueue(state, &News::Decree(policy));
            } else {
                retract(state, &News::Decree(policy));
            }
        }
        Event::Drafted(title) => {
            state.policies.push(Policy {
                title: title.clone(),
                amendments: Vec::new(),
                sponsor: None,
                fate: None,
                is_relayed: false,
            });
        }
        Event::Chaired(chair) => state.turn.chair = *chair,
        Event::OrderFixed(order) => state.turn.agenda = Some(order.clone()),
        Event::CouncilLost(lost) => {
            lost.iter().for_each(|&seat| state.council[seat] = state.council[seat].saturating_sub(1))
        }
        Event::CouncilGained(gained) => {
            gained.iter().for_each(|&seat| state.council[seat] = state.council[seat].saturating_add(1))
        }
        _ => {}
    }
}

fn crew(state: &mut State, event: &Event) {
    let captain = state.holder(Post::Captain);
    state.crew_votes += usize::from(matches!(event, Event::CrewVoted { .. } | Event::ConfidenceVoted(_)));
    state.elections += usize::from(matches!(event, Event::ConfidenceVoted(_) | Event::Tied(_)));
    match (event, &mut state.contest) {
        (Event::PostsDealt(posts), _) => {
            District::ALL.into_iter().for_each(|member| state.crew[member].post = Some(posts[member]))
        }
        (Event::ConfidenceVoted(tally), contest) => {
            contest.insert(Contest::default()).backers[captain] =
                tally.stances.map(|stance| stance == Stance::For);
        }
        (Event::ElectionHeld { votes, .. }, Some(contest)) => {
            contest.backers = Default::default();
            for voter in District::ALL {
                votes[voter].into_iter().for_each(|candidate| contest.backers[candidate][voter] = true);
            }
        }
        (Event::Tied(tied), Some(contest)) => {
            (contest.tied, contest.backers) = (tied.clone(), Default::default())
        }
        (Event::SentUp { acting }, Some(contest)) => contest.acting = Some(*acting),
        (Event::ContestSettled { captain, gained }, contest) => {
            (*contest, state.turn.elected) = (None, Some((*captain, gained.clone())));
            gained
                .iter()
                .for_each(|&member| state.crew[member].power = state.crew[member].power.saturating_add(1));
            give_post(state, *captain, Post::Captain);
        }
        _ => {}
    }
}

/// Whoever held it takes the other's (F12).
fn give_post(state: &mut State, member: District, post: Post) {
    let holder = state.holder(post);
    (state.crew[holder].post, state.crew[member].post) = (state.crew[member].post, state.crew[holder].post);
}

fn cards(state: &mut State, event: &Event) {
    let turn = state.turn.number;
    match event {
        &Event::Crewed(station, crewing) => {
            (state.turn.crewing[station], state.turn.ready[station]) = (crewing, false)
        }
        &Event::Readied(station) => state.turn.ready[station] = true,
        Event::Moved { from, cards, to, end } => {
            state.piles.shift(*from, cards, *to, *end);
            in_play(state, event);
        }
        Event::Shuffled(pile, order) => state.piles.reorder(*pile, order),
        Event::StartUpCalled => {
            let draws = state.day.order(turn).into_iter().zip(1..).map(own_draw).collect();
            (state.play, state.turn.has_tried_to_move) =
                (Some(Play::new(turn, draws, PlayKind::StartUp)), true);
        }
        &Event::Drove(drive) => drove(state, drive),
        Event::CardsPutAway => state.play = None,
        &Event::OptedIn { station, from_repair_deck, faces } => {
            opt_in(state, station, from_repair_deck, difference(faces))
        }
        &Event::Repaired { station, is_online: false } => state.offline[station] = true,
        &Event::OfflineCleared(station) => state.offline[station] = false,
        &Event::Wagered { players, stakes, faces } => {
            let members = players.map(|station| state.holder(Post::At(station)));
            let were_unspent =
                members.into_iter().filter(|&member| state.turn.rest[member] == Rest::Unspent).collect();
            let hand_size = difference(faces);
            let gamble = Gamble {
                players,
                stakes,
                hand_size,
                bids: Vec::new(),
                is_called: false,
                shown: Default::default(),
                were_unspent,
            };
            state.play = Some(Play::new(turn, Vec::new(), PlayKind::Gamble(gamble)));
            members.into_iter().for_each(|member| state.turn.rest[member] = Rest::Gambled);
        }
        _ => in_play(state, event),
    }
}

fn in_play(state: &mut State, event: &Event) {
    let Some(Play { draws, kind, private_choices, ways_back, .. }) = &mut state.play else { return };
    match event {
        Event::Moved { from: from @ Pile::Hand(_), cards, to: to @ Pile::Hand(_), .. } => {
            ways_back.push((*to, cards.clone(), *from));
        }
        Event::Drew { to: Pile::Supply, cards } => {
            ways_back.extend(draws.first().map(|draw| (Pile::Supply, cards.clone(), draw.from)));
        }
        &Event::Swapped { station, got } => ways_back.extend([
            (Pile::Hand(station), Cards::of(got, 1), Pile::Repair),
            (Pile::Repair, Cards::of(Colour::Red, 1), Pile::Hand(station)),
        ]),
        _ => {}
    }
    match (event, kind) {
        (Event::Arranged(station, order), _) => {
            state.piles.reorder(Pile::Hand(*station), order);
            *private_choices += 1;
        }
        (&Event::RedsKept(station, keeps), PlayKind::Repairs(repairs)) => {
            repairs.keeps_reds[station] = keeps;
            *private_choices += 1;
        }
        (Event::Drew { .. }, _) if !draws.is_empty() => _ = draws.remove(0),
        (Event::Damaged { station, supplied, .. }, PlayKind::Shutdown(damaged)) => {
            let hand = state.piles.get(Pile::Hand(*station)).clone();
            damaged.push(Damage { station: *station, hand, supplied: supplied.clone() });
        }
        (&Event::DiscardsChosen(count), PlayKind::Repairs(repairs)) => {
            let Some((station, drawn)) = repairs.face_down.take() else { return };
            let (discards, kept) = (
                Draw { to: Pile::Supply, ..own_draw((station, count)) },
                own_draw((station, drawn.saturating_sub(count))),
            );
            draws.extend([discards, kept].into_iter().filter(|draw| draw.count > 0));
        }
        (Event::Traded { .. }, PlayKind::Repairs(repairs)) => repairs.has_traded = true,
        (&Event::Bid(count, colour), PlayKind::Gamble(gamble)) => gamble.bids.push((count, colour)),
        (Event::Shown(station, hand), PlayKind::Gamble(gamble)) => {
            gamble.shown[usize::from(*station == gamble.players[1])].clone_from(hand)
        }
        (Event::Called, PlayKind::Gamble(gamble)) => {
            gamble.is_called = true;
            *draws = gamble.players.map(|station| own_draw((station, gamble.hand_size))).to_vec();
        }
        _ => {}
    }
}

fn showdown(state: &mut State, event: &Event) {
    match event {
        Event::Wagered { .. } | Event::StartUpCalled | Event::OptedIn { .. } => state.turn.showdown = None,
        &Event::Won { winner, greens } => {
            state.turn.showdown =
                state.gamble().cloned().map(|gamble| Showdown::Won { gamble, winner, greens })
        }
        Event::ToppedUp { station, supplied, .. } => {
            if let Showdown::Void(decks) = state.turn.showdown.get_or_insert(Showdown::Void(Vec::new())) {
                decks.push((*station, supplied.clone()));
            }
        }
        _ => {}
    }
}

/// After a move or a stall, the stations shut down in reverse order (F18).
fn drove(state: &mut State, drive: Drive) {
    let turn = state.play.take().map_or(state.turn.number, |play| play.turn);
    if turn == state.turn.number {
        (state.turn.drive, state.turn.has_tried_to_move) = (Some(drive), true);
    }
    state.depth = state.depth.saturating_add((drive == Drive::Moved).into());
    if matches!(drive, Drive::Moved | Drive::Stalled) {
        let size =
            |place: u8| if state.setup.shutdown == ShutdownHand::ByReversedPlace { place } else { 5 - place };
        let draws = state.day.order(turn).into_iter().rev().zip((1..5).map(size)).map(own_draw).collect();
        state.play = Some(Play::new(turn, draws, PlayKind::Shutdown(Vec::new())));
    }
}

fn opt_in(state: &mut State, station: Station, from_repair_deck: bool, count: u8) {
    let fresh = Play::new(state.turn.number, Vec::new(), PlayKind::Repairs(Repairs::default()));
    let Play { draws, kind: PlayKind::Repairs(repairs), .. } = state.play.get_or_insert(fresh) else {
        return;
    };
    state.turn.maintained[station] = true;
    repairs.stations.push(station);
    repairs.uses_repair_deck |= from_repair_deck;
    if from_repair_deck {
        draws.extend((count > 0).then_some(Draw { from: Pile::Repair, ..own_draw((station, count)) }));
    } else {
        let count = state.piles.get(Pile::Deck(station)).top(count.into()).len() as u8;
        repairs.face_down = (count > 0).then_some((station, count));
    }
}

fn own_draw((station, count): (Station, u8)) -> Draw {
    Draw { from: Pile::Deck(station), to: Pile::Hand(station), count }
}

fn contact(state: &mut State, event: &Event) {
    match event {
        &Event::SignalSet(signal) => {
            state.turn.signal = signal;
            state.turn.has_contact &= signal != Signal::NoSignal;
        }
        Event::ContactMade => state.turn.has_contact = true,
        Event::Posted(to) => state.letters.push(Letter { to: to.clone(), is_opened: false }),
        Event::LettersOpened(_) => state.letters.iter_mut().for_each(|letter| letter.is_opened = true),
        Event::Delivered(_) => state.letters.clear(),
        &Event::WentOutside(member) => {
            (state.outside, state.turn.rest[member]) = (Some(member), Rest::Outside)
        }
        Event::CameIn(_) => state.outside = None,
        &Event::TransferRequested(member) => {
            state.crew[member].transfer = Some(Transfer::Requested { turn: state.turn.number })
        }
        Event::TransferAnswered { member, newcomer } => {
            state.crew[*member].transfer = newcomer.clone().map(Transfer::Agreed)
        }
        &Event::Transferred(member) => {
            // Power stays with the player and not the office (F13), so it leaves with them.
            if let Some(Transfer::Agreed(name)) = state.crew[member].transfer.take() {
                (state.crew[member].name, state.crew[member].power) = (name, 1);
            }
        }
        Event::Used(entry) => state.private_log.push((state.turn.number, entry.clone())),
        _ => {}
    }
}

/// The other changes are recorded by the ordinary events that follow them.
fn overrule(state: &mut State, change: &Change) {
    match change {
        &Change::SetTurns(turns) => (state.schedule.turns, state.is_final_turn_announced) = (turns, false),
        &Change::Leeway(has_leeway) => state.turn.has_leeway = has_leeway,
        &Change::SetCouncilPower(seat, power) => state.council[seat] = power,
        &Change::SetCrewPower(member, power) => state.crew[member].power = power,
        &Change::SetPost(member, post) => give_post(state, member, post),
        &Change::SetDepth(depth) => state.depth = depth,
        Change::Drop(news) => {
            retract(state, news);
            state.left_out.extend((!matches!(news, News::Decree(_))).then(|| news.clone()));
        }
        Change::DropCards => unplay(state),
        Change::DropContest => state.contest = None,
        _ => {}
    }
}

/// What is put back unplayed does not use up the turn's one chance at it. A shutdown follows a move, which stands.
fn unplay(state: &mut State) {
    let (turn, Some(play)) = (&mut state.turn, &state.play) else { return };
    match &play.kind {
        _ if play.turn != turn.number => {}
        PlayKind::StartUp => turn.has_tried_to_move = false,
        PlayKind::Shutdown(_) => {}
        PlayKind::Repairs(repairs) => {
            repairs.stations.iter().for_each(|&station| turn.maintained[station] = false)
        }
        PlayKind::Gamble(gamble) => {
            gamble.were_unspent.iter().for_each(|&member| turn.rest[member] = Rest::Unspent)
        }
    }
}
