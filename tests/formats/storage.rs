//! What is written, in which order, and what is left when a write fails.

use runsheet::engine::hash::content_hash;
use runsheet::games::GAMES;
use runsheet::games::management::Management;
use runsheet::games::run::Run;
use runsheet::storage::save::LoadError;
use runsheet::storage::store::{KeyValueStore, PREFIX, SaveError, Store, StoredSession};

use crate::memory_store::MemoryStore;
use crate::samples::{AT, act, example, game_of, log, saved};

fn writes_of_action(number: usize) -> Vec<(String, usize)> {
    let storage = MemoryStore::default();
    let mut stored = saved(&storage, "a", number - 1);
    storage.writes.take();
    act(&mut stored, "last", 1);
    Store(&storage).save(&mut stored, AT).unwrap();
    storage.writes.take()
}

fn undo(stored: &mut StoredSession, actions: usize) {
    (0..actions).for_each(|_| stored.session.undo());
}

fn keys_with(storage: &MemoryStore, part: &str) -> usize {
    storage.keys().iter().filter(|key| key.contains(part)).count()
}

#[test]
fn an_action_writes_one_chunk_and_then_the_head() {
    for (action, chunk) in [(2, 0), (32, 0), (33, 1), (5000, 156)] {
        let keys: Vec<_> = writes_of_action(action).into_iter().map(|(key, _)| key).collect();
        assert_eq!(keys, [format!("runsheet/game/a/log/{chunk}"), "runsheet/game/a/head".to_owned()]);
    }
}

#[test]
fn an_action_costs_no_more_in_a_long_game_than_in_a_short_one() {
    let bytes = |action| writes_of_action(action).iter().map(|(_, bytes)| bytes).sum::<usize>();
    // Action 5,010 fills its chunk as far as action 50 does.
    for action in [5000, 5010] {
        assert!(bytes(action) * 2 <= bytes(50) * 3, "{} bytes against {}", bytes(action), bytes(50));
    }
}

#[test]
fn undo_writes_the_head_alone_and_the_next_action_frees_what_was_undone() {
    let storage = MemoryStore::default();
    let mut stored = saved(&storage, "a", 100);
    storage.writes.take();
    undo(&mut stored, 90);
    Store(&storage).save(&mut stored, AT).unwrap();
    assert_eq!((storage.writes.take().len(), keys_with(&storage, "/log/")), (1, 4));
    act(&mut stored, "other", 1);
    Store(&storage).save(&mut stored, AT).unwrap();
    assert_eq!(keys_with(&storage, "/log/"), 1);
}

#[test]
fn a_first_save_that_fails_at_any_write_leaves_no_game_and_can_be_tried_again() {
    for writes in 0..4 {
        let storage = MemoryStore::default();
        let (store, mut stored) = (Store(&storage), game_of("a", &example()));
        act(&mut stored, "first", 40);
        storage.writes_left.set(Some(writes));
        assert_eq!(store.save(&mut stored, AT), Err(SaveError::Full));
        assert_eq!((store.list().len(), store.open("a", GAMES).err()), (0, Some(LoadError::Missing)));
        storage.writes_left.set(None);
        store.save(&mut stored, AT).unwrap();
        assert_eq!(log(&store.open("a", GAMES).unwrap()), log(&stored));
    }
}

#[test]
fn a_save_that_fails_at_any_write_leaves_the_last_good_state() {
    for (length, undone, added) in [(5, 0, 1), (32, 0, 1), (30, 0, 70), (70, 1, 1), (70, 38, 1), (70, 60, 40)]
    {
        for writes in 0.. {
            let storage = MemoryStore::default();
            let (store, mut stored) = (Store(&storage), saved(&storage, "a", length));
            undo(&mut stored, undone);
            store.save(&mut stored, AT).unwrap();
            let good = log(&stored);

            act(&mut stored, "other", added);
            storage.writes_left.set(Some(writes));
            if store.save(&mut stored, AT).is_ok() {
                assert!(writes >= 2);
                break;
            }
            let mut opened = store.open("a", GAMES).unwrap();
            assert_eq!(log(&opened), good);
            (0..length + added).for_each(|_| opened.session.redo(AT));
            assert!(!log(&opened).concat().contains("other"), "redo reached an action that was never saved");

            storage.writes_left.set(None);
            store.save(&mut stored, AT).unwrap();
            assert_eq!(log(&store.open("a", GAMES).unwrap()), log(&stored));
        }
    }
}

#[test]
fn several_failed_saves_with_undo_between_them_never_leave_a_mix_of_two_logs() {
    for (first, second) in (0..5).flat_map(|first| (0..5).map(move |second| (first, second))) {
        let storage = MemoryStore::default();
        let (store, mut stored) = (Store(&storage), saved(&storage, "a", 70));
        let mut good = log(&stored);
        for (mark, undone, writes) in [("second", 30, first), ("third", 60, second), ("fourth", 3, 1)] {
            undo(&mut stored, undone);
            act(&mut stored, mark, 40);
            storage.writes_left.set(Some(writes));
            if store.save(&mut stored, AT).is_ok() {
                good = log(&stored);
            }
            // Only actions that the facilitator has undone may be lost.
            let agreed = good.iter().zip(log(&stored)).take_while(|(old, new)| *old == new).count();
            let opened = log(&store.open("a", GAMES).unwrap());
            assert!(good.starts_with(&opened) && opened.len() >= agreed, "{first}, {second}: {mark}");
        }
        storage.writes_left.set(None);
        store.save(&mut stored, AT).unwrap();
        assert_eq!(log(&store.open("a", GAMES).unwrap()), log(&stored));
    }
}

#[test]
fn the_tab_that_writes_second_is_overtaken_and_writes_nothing() {
    let storage = MemoryStore::default();
    let (store, mut first) = (Store(&storage), saved(&storage, "a", 5));
    let mut second = store.open("a", GAMES).unwrap();
    assert!(!store.is_overtaken(&second));
    act(&mut first, "one tab", 1);
    store.save(&mut first, AT).unwrap();

    let before = storage.records.clone();
    act(&mut second, "other tab", 1);
    assert_eq!(store.save(&mut second, AT), Err(SaveError::Overtaken));
    assert!(store.is_overtaken(&second) && !store.is_overtaken(&first));
    assert_eq!(storage.records, before);
}

#[test]
fn a_tab_takes_up_anothers_save_in_place_and_can_then_save() {
    let storage = MemoryStore::default();
    let mut first = saved(&storage, "a", 40);
    let mut second = Store(&storage).open_as::<Management>("a").unwrap();
    act(&mut first, "first", 3);
    Store(&storage).save(&mut first, AT).unwrap();

    Store(&storage).reopen(&mut second).unwrap();
    assert_eq!(second.record(AT).to_file(), first.record(AT).to_file());
    assert_eq!(Store(&storage).save(&mut second, AT), Ok(()));
}

#[test]
fn a_game_does_not_open_as_another_kind() {
    let storage = MemoryStore::default();
    let stored = saved(&storage, "a", 3);
    assert_eq!(Store(&storage).open_as::<Run>("a").err(), Some(LoadError::Newer));
    assert_eq!(stored.copy_as::<Run>().err(), Some(LoadError::Newer));
}

#[test]
fn a_typed_copy_saves_what_the_original_had_yet_to() {
    let storage = MemoryStore::default();
    let mut stored = saved(&storage, "a", 40);
    undo(&mut stored, 20);
    act(&mut stored, "unsaved", 2);
    Store(&storage).save(&mut stored.copy_as::<Management>().unwrap(), AT).unwrap();
    assert_eq!(log(&Store(&storage).open("a", GAMES).unwrap()), log(&stored));
}

#[test]
fn one_tabs_half_written_save_does_not_spoil_anothers() {
    let storage = MemoryStore::default();
    let (store, mut first) = (Store(&storage), saved(&storage, "a", 70));
    undo(&mut first, 30);
    store.save(&mut first, AT).unwrap();
    let mut second = store.open("a", GAMES).unwrap();

    act(&mut first, "one tab", 1);
    storage.writes_left.set(Some(1));
    assert_eq!(store.save(&mut first, AT), Err(SaveError::Full));
    storage.writes_left.set(None);
    second.session.redo(AT);
    store.save(&mut second, AT).unwrap();
    assert_eq!(log(&store.open("a", GAMES).unwrap()), log(&second));
}

#[test]
fn a_scenario_is_stored_once_and_goes_with_the_last_game_of_it() {
    let storage = MemoryStore::default();
    saved(&storage, "a", 3);
    saved(&storage, "b", 3);
    let copies = || storage.records.borrow().values().filter(|value| value.contains("ransom note")).count();
    assert_eq!(copies(), 1);
    Store(&storage).delete("a");
    assert_eq!(copies(), 1);
    Store(&storage).delete("b");
    assert_eq!(storage.keys(), [""; 0]);
}

#[test]
fn another_text_under_the_same_hash_is_neither_used_nor_replaced() {
    let storage = MemoryStore::default();
    let key = format!("runsheet/scenario/{}", content_hash(&example()));
    storage.set(&key, "another text").unwrap();
    saved(&storage, "a", 3);
    assert_eq!(Store(&storage).open("a", GAMES).unwrap().session.title(), "The Locked Till");
    assert_eq!(storage.get(&key).unwrap(), "another text");
}

#[test]
fn the_index_orders_the_games_and_a_lost_or_stale_one_is_rebuilt() {
    let storage = MemoryStore::default();
    let store = Store(&storage);
    for id in ["a", "b", "c"] {
        saved(&storage, id, 2);
        store.move_to_front(id);
    }
    assert_eq!(store.list(), ["c", "b", "a"]);
    storage.set("runsheet/index", "gone\nb\nb\n{").unwrap();
    assert_eq!(store.list(), ["b", "a", "c"]);
    storage.remove("runsheet/index");
    assert_eq!(store.list(), ["a", "b", "c"]);
}

#[test]
fn delete_leaves_other_games_and_other_sites_alone() {
    let storage = MemoryStore::default();
    saved(&storage, "ab", 40);
    assert!(storage.keys().iter().all(|key| key.starts_with(PREFIX)));
    storage.set("elsewhere/runsheet/game/a/head", "theirs").unwrap();
    storage.set(&runsheet::storage::store::pending_key("ab", "picks"), "[]").unwrap();
    let before = storage.records.clone();
    saved(&storage, "a", 40);
    storage.set(&runsheet::storage::store::pending_key("a", "picks"), "[]").unwrap();
    Store(&storage).delete("a");
    assert_eq!(storage.records, before);
}

#[test]
fn delete_keeps_a_scenario_for_as_long_as_an_unreadable_game_may_need_it() {
    let storage = MemoryStore::default();
    saved(&storage, "a", 2);
    storage.set("runsheet/game/b/head", "{\"format\":2}").unwrap();
    Store(&storage).delete("a");
    assert_eq!(keys_with(&storage, "/scenario/"), 1);
    Store(&storage).delete("b");
    assert_eq!(keys_with(&storage, "/scenario/"), 0);
}

#[test]
fn an_import_never_overwrites_a_game() {
    let storage = MemoryStore::default();
    let (store, mut stored) = (Store(&storage), saved(&storage, "a", 5));
    let (file, exported) = (stored.record(AT).to_file(), log(&stored));
    act(&mut stored, "later", 3);
    store.save(&mut stored, AT).unwrap();

    let import =
        |id: &str| store.save(&mut StoredSession::import(id.to_owned(), file.as_bytes(), GAMES).unwrap(), AT);
    assert_eq!((import("a"), import("b")), (Err(SaveError::Overtaken), Ok(())));
    assert_eq!(log(&store.open("a", GAMES).unwrap()), log(&stored));
    assert_eq!(log(&store.open("b", GAMES).unwrap()), exported);
}
