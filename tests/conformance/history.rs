//! The log is the game: undo, redo and saves all add it up to the same state.

use runsheet::engine::{AnySession, Entry, FreeDice, HaltKind, Session};
use runsheet::games::GAMES;
use runsheet::storage::store::{Store, StoredSession};

use crate::memory_store::MemoryStore;
use crate::table::{TURNS, Table, one_in, pick, tables};
use crate::{Conforms, for_every_game};

for_every_game!(
    undo_goes_all_the_way_back_and_redo_all_the_way_forward,
    undoing_and_acting_again_gives_the_same_events,
    an_exported_game_imports_as_it_was,
    a_stored_game_opens_as_it_was,
    shuffled_or_repeated_events_still_load_and_play,
);

fn undo_goes_all_the_way_back_and_redo_all_the_way_forward<G: Conforms>() {
    for mut table in tables::<G>(1) {
        let mut states = vec![table.session.state().clone()];
        for _ in 0..TURNS {
            states.extend(table.take_turn().map(|_| table.session.state().clone()));
        }
        for (position, state) in states.iter().enumerate().rev() {
            assert!(table.session.state() == state, "{}: undone to {position}", table.name);
            table.session.undo();
        }
        for (position, state) in states.iter().enumerate() {
            assert!(table.session.state() == state, "{}: redone to {position}", table.name);
            table.session.redo(table.at);
        }
        assert_eq!(table.session.position(), states.len() - 1);
    }
}

fn undoing_and_acting_again_gives_the_same_events<G: Conforms>() {
    for mut table in tables::<G>(2) {
        for _ in 0..TURNS {
            let Some(action) = table.take_turn() else { continue };
            let first = table.session.entries().last().cloned();
            table.session.undo();
            table.session.meta_mut().roll_free(FreeDice::D20, 0);
            assert_eq!(table.session.act(&action, table.at), Ok(()), "{}: {action:?}", table.name);
            assert_eq!(table.session.entries().last(), first.as_ref(), "{}", table.name);
        }
    }
}

fn an_exported_game_imports_as_it_was<G: Conforms>() {
    for mut table in tables::<G>(6) {
        let turns = table.dice.below(TURNS);
        table.play(turns + 20);
        (0..table.dice.below(8)).for_each(|_| table.session.undo());
        let meta = table.session.meta_mut();
        meta.add_note("Ask “why” again.", table.at);
        meta.roll_free(FreeDice::TwoD6, -1);
        meta.halt(HaltKind::Break, table.at);

        let file = keep(&table).record(table.at).to_file();
        assert_same(&StoredSession::import("copy".to_owned(), file.as_bytes(), GAMES).unwrap(), &table);
    }
}

fn a_stored_game_opens_as_it_was<G: Conforms>() {
    for mut table in tables::<G>(1) {
        let storage = MemoryStore::default();
        let mut stored = keep(&table);
        for turn in 1..=TURNS {
            if let Some(action) = table.take_turn() {
                stored.session.act(&action, table.at).unwrap();
            }
            if one_in(&mut table.dice, 10) {
                table.session.undo();
                stored.session.undo();
            }
            Store(&storage).save(&mut stored, table.at).unwrap();
            if turn % 40 == 0 || (table.session.position() < table.session.length() && turn % 8 == 0) {
                assert_same(&Store(&storage).open("game", GAMES).unwrap(), &table);
                stored = Store(&storage).open_as("game").unwrap();
            }
        }
    }
}

fn shuffled_or_repeated_events_still_load_and_play<G: Conforms>() {
    for mut table in tables::<G>(8) {
        table.play(TURNS);
        let model = table.session.entries()[0].clone();
        let mut events: Vec<_> =
            table.session.entries().iter().flat_map(|entry| entry.events.clone()).collect();
        if one_in(&mut table.dice, 2) {
            table.dice.shuffle(&mut events);
        }
        for _ in 0..20 {
            let (event, place) = (pick(&mut table.dice, &events), table.dice.below(events.len()));
            events.insert(place, event);
        }
        // Enough repeats of one event to overflow a count that is kept in a byte.
        let (event, place) = (pick(&mut table.dice, &events), table.dice.below(events.len()));
        let mut batches: Vec<_> = events.into_iter().map(|event| vec![event]).collect();
        batches.insert(place, vec![event; 300]);

        let entries: Vec<_> = batches.into_iter().map(|events| Entry { events, ..model.clone() }).collect();
        let (setup, meta) = (table.session.setup().clone(), table.session.meta().clone());
        table.session = Session::restore(table.scenario.clone(), setup, meta, entries, 0);
        while table.session.redo_label().is_some() {
            table.session.redo(table.at);
            table.words();
            G::room_view(table.session.state());
            if let Some(action) = table.legal_action() {
                let _ = table.session.check(&action, table.at);
            }
        }
        table.play(20);
        let file = keep(&table).record(table.at).to_file();
        assert_same(&StoredSession::import("copy".to_owned(), file.as_bytes(), GAMES).unwrap(), &table);
    }
}

/// A copy of the table's session, ready to be saved.
fn keep<G: Conforms>(table: &Table<G>) -> StoredSession<Session<G>> {
    let session = &table.session;
    let copy = Session::restore(
        table.scenario.clone(),
        session.setup().clone(),
        session.meta().clone(),
        session.entries().to_vec(),
        session.position(),
    );
    StoredSession::new("game".to_owned(), copy, table.text.to_string())
}

fn assert_same<G: Conforms>(stored: &StoredSession, table: &Table<G>) {
    let (loaded, played) = (stored.copy_as::<G>().unwrap().session, &table.session);
    assert_eq!(loaded.entries(), played.entries(), "{}", table.name);
    assert_eq!(loaded.position(), played.position(), "{}", table.name);
    assert_eq!((loaded.setup(), loaded.meta()), (played.setup(), played.meta()), "{}", table.name);
    assert!(loaded.state() == played.state(), "{}: the states differ", table.name);
}
