//! What holds of the cards through any play at all, with either dealer.

use std::collections::BTreeSet;
use std::mem::discriminant;

use runsheet::engine::{Dice, Stream};

use crate::table::*;

/// Plays whole days by lot. `watch` sees each action, with the state before it and the table after it.
fn play(mut watch: impl FnMut(&State, &Action, &Table)) {
    for seed in 0..24 {
        let mut dice = Dice::new(seed, Stream::Free, 0);
        let mut table = Table::in_briefing(seed, |day, setup| {
            day.supply.red = [8, 1, 0][seed as usize % 3];
            setup.dealer = [Dealer::App, Dealer::Control][seed as usize % 2];
            setup.shutdown =
                [ShutdownHand::ByReversedPlace, ShutdownHand::ByStartUpPlace][seed as usize / 2 % 2];
        });
        while !table.session.status().finished {
            let is_busy = table.session.state().play.is_some();
            table.pass(dice.below(if is_busy { 30 } else { 240 }) as i64 * SECOND);
            let before = table.state();
            let Some(action) = choose(&table, &before, &mut dice) else { continue };
            table.does(action.clone());
            watch(&before, &action, &table);
        }
    }
}

/// Only what bears on the cards, with each kind equally likely.
fn choose(table: &Table, state: &State, dice: &mut Dice) -> Option<Action> {
    use Action::*;
    let mut actions = Fault::legal_actions(table.session.state(), table.session.now(table.at));
    actions.retain(|action| match action {
        Continue | Ready(_) | StartUp | Draw(_) | Swap(..) | Arrange(..) | PutBack | Stall => true,
        OptIn { .. } | DiscardBlind(_) | Trade { .. } | Wager { .. } | Bid(..) | Call => true,
        RepairInstead(_) | FinishRepairs => dice.below(3) == 0,
        _ => false,
    });
    if state.stage == Stage::Playing && dice.below(40) == 0 {
        let change = if state.play.is_some() { Change::DropCards } else { Change::Shuffle(Pile::Repair) };
        return Some(Action::overriding(change));
    }
    let mut kinds: Vec<_> = actions.iter().map(discriminant).collect();
    kinds.dedup();
    let kind = *kinds.get(dice.below(kinds.len()))?;
    actions.retain(|action| discriminant(action) == kind);
    Some(match (actions.swap_remove(dice.below(actions.len())), state.draw_due()) {
        // Real cards need not come up in the order that the app holds them.
        (Draw(Some(_)), Some(draw)) => {
            let mut real = state.piles.get(draw.from).clone();
            dice.shuffle(&mut real.0);
            Draw(Some(real.top(draw.count.into())))
        }
        (Wager { players, throw, .. }, _) => {
            Wager { players, stakes: [(); 2].map(|()| dice.below(5) as u8), throw }
        }
        (action, _) => action,
    })
}

fn totals(state: &State) -> [usize; 3] {
    Colour::ALL.map(|colour| Pile::all().map(|pile| state.piles.get(pile).count(colour)).sum())
}

#[test]
fn f19_f23_no_card_appears_or_vanishes_and_the_repair_deck_keeps_its_size() {
    let mut seen = BTreeSet::new();
    play(|_, action, table| {
        let state = table.state();
        assert_eq!(totals(&state), [24, 10, 14 + usize::from(state.day.supply.red)], "{action:?}");
        let is_lent = state.repairs().is_some_and(|repairs| repairs.uses_repair_deck);
        let lent = if is_lent { state.hand(Engineering).len() } else { 0 };
        assert_eq!(table.pile(Pile::Repair).len() + lent, 6, "{action:?}");
        assert!(state.play.is_some() || table.hands() == [""; 4], "{action:?}");
        for event in table.last_events() {
            let kind: String = format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect();
            seen.insert(format!("{:?} {kind}", state.setup.dealer));
        }
    });
    for kind in ["Swapped", "Damaged", "SupplyShort", "DiscardsChosen", "Traded", "ToppedUp", "Won"] {
        assert!(["App", "Control"].iter().all(|dealer| seen.contains(&format!("{dealer} {kind}"))), "{kind}");
    }
}

/// The piles that the rules shuffle for this action.
fn to_be_shuffled(before: &State, action: &Action, events: &[Event]) -> Vec<Pile> {
    let is_shutdown = matches!(before.play_kind(), Some(PlayKind::Shutdown(_)));
    match (action, events.iter().find(|event| matches!(event, Event::Drew { .. }))) {
        (Action::Continue, _) if before.stage == Stage::Briefing(Briefing::Tour) => {
            Station::ALL.map(Pile::Deck).into()
        }
        (Action::Draw(_), Some(Event::Drew { to: Pile::Hand(station), cards }))
            if is_shutdown && cards.count(Red) > cards.count(Green) =>
        {
            vec![Pile::Deck(*station)]
        }
        (Action::RepairInstead(_), _) => Station::ALL.map(Pile::Deck).into(),
        (&Action::OptIn { station, from_repair_deck: false, .. }, _) => vec![Pile::Deck(station)],
        (Action::FinishRepairs, _) if before.repairs().unwrap().uses_repair_deck => vec![Pile::Repair],
        (&Action::Override(Change::Shuffle(pile), _), _) => vec![pile],
        _ => Vec::new(),
    }
}

#[test]
fn f17_f18_f20_f21_f23_f27_a_deck_is_shuffled_exactly_where_a_rule_says_so() {
    play(|before, action, table| {
        let shuffled = table.shuffled();
        assert_eq!(shuffled, to_be_shuffled(before, action, table.last_events()), "{action:?}");
        if before.setup.dealer == Dealer::Control {
            return;
        }
        // Any other deck lost cards only from its top, and gained them only at one end.
        let is_on_top = matches!(action, Action::FinishRepairs);
        for pile in Station::ALL.map(Pile::Deck).into_iter().chain([Pile::Repair]) {
            let (old, new) = (String::from(before.piles.get(pile).clone()), table.pile(pile));
            let taken = table.last_events().iter().map(|event| match event {
                Event::Moved { from, cards, .. } if *from == pile => cards.len(),
                _ => 0,
            });
            let rest = old.get(taken.sum()..).unwrap_or("");
            let is_in_order = if is_on_top { new.ends_with(rest) } else { new.starts_with(rest) };
            // A green that the supply's lack removes is searched for (F19).
            let is_searched = table.last_events().iter().any(|event| matches!(event, Event::SupplyShort(_)));
            // So is a card that an override takes back.
            let is_taken_back = matches!(action, Action::Override(Change::DropCards, _));
            assert!(
                is_in_order || is_searched || is_taken_back || shuffled.contains(&pile),
                "{action:?}: {old} became {new}"
            );
        }
    });
}

#[test]
fn f15_the_order_of_the_decks_shows_neither_in_the_room_nor_in_the_chances() {
    let (mut dice, mut changed) = (Dice::new(1, Stream::Free, 0), 0);
    play(|state, _, _| {
        let mut other = state.clone();
        for pile in Pile::all() {
            let mut order = state.piles.get(pile).clone();
            dice.shuffle(&mut order.0);
            other.piles.reorder(pile, &order);
        }
        changed += usize::from(other != *state);
        assert_eq!((Fault::room_view(&other), other.chances()), (Fault::room_view(state), state.chances()));
    });
    assert!(changed > 1000);
}
