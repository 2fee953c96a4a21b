//! The chapters of a campaign in storage and in backups, with The Run's roster as what they hand on.

use std::sync::Arc;

use runsheet::engine::{AnySession, MINUTE, Moment, Session};
use runsheet::games::GAMES;
use runsheet::games::run::Action::{self, CallOff, Continue, KeepRunning, LieLow};
use runsheet::games::run::{Gear, Grade, Recruit, Roster, Run, Runner, Setup};
use runsheet::scenario::load;
use runsheet::storage::backup::{Backup, Kind, RestoreStatus, Unsaved};
use runsheet::storage::campaign::{Campaigns, Chapter, Choice};
use runsheet::storage::store::{AnyStoredSession, KeyValueStore, SaveError, Store, StoredSession};

use crate::memory_store::MemoryStore;
use crate::samples::{self, AT};

const JOB: &str = include_str!("../run/job.ron");
const KEYS: &str = "runsheet/campaign/";
const NONE: [&str; 0] = [];

fn minute(minute: i64) -> Moment {
    AT.plus(minute * MINUTE)
}

fn act(stored: &mut StoredSession, at: i64, actions: &[Action]) {
    samples::play::<Run>(stored, |session| {
        actions.iter().for_each(|action| session.act(action, minute(at)).unwrap())
    });
}

fn play(storage: &MemoryStore, stored: &mut StoredSession, at: i64, actions: &[Action]) {
    act(stored, at, actions);
    Store(storage).save(stored, minute(at)).unwrap();
}

fn undo(storage: &MemoryStore, stored: &mut StoredSession, at: i64) {
    stored.session.undo();
    Store(storage).save(stored, minute(at)).unwrap();
}

/// A run with one new runner, whose name is its id. `Continue` settles its money.
fn unsettled(name: &str, after: Option<&Chapter>, at: i64) -> StoredSession {
    let roster = after.map(|chapter| chapter.state().unwrap()).unwrap_or_default();
    let mut session = Session::<Run>::begin(Arc::new(load(JOB).unwrap()), Setup { roster }, 1, minute(at));
    session.meta_mut().sequel = after.map(Chapter::sequel);
    let mut stored: StoredSession = StoredSession::new(name.to_owned(), Box::new(session), JOB.to_owned());
    let hire = Action::Hire(Recruit::New { name: name.to_owned(), trade: String::new() });
    let answer = Action::Answer { player: String::new(), answers: Default::default(), grade: Grade::Red };
    act(
        &mut stored,
        at,
        &[Continue, Continue, Action::OpenPool(Grade::Red), hire, answer, Continue, CallOff],
    );
    stored
}

fn settled(storage: &MemoryStore, name: &str, after: Option<&Chapter>, at: i64) -> StoredSession {
    let mut stored = unsettled(name, after, at);
    play(storage, &mut stored, at, &[Continue]);
    stored
}

fn ends(storage: &MemoryStore) -> Vec<Chapter> {
    likeliest(Campaigns(storage).choices("run", Vec::new(), GAMES))
}

/// The first that is offered of each campaign.
fn likeliest(mut choices: Vec<Choice>) -> Vec<Chapter> {
    choices.dedup_by_key(|choice| choice.chapter.campaign.clone());
    choices.into_iter().map(|choice| choice.chapter).collect()
}

fn all(storage: &MemoryStore) -> Vec<Chapter> {
    Campaigns(storage).choices("run", Vec::new(), GAMES).into_iter().map(|choice| choice.chapter).collect()
}

fn spelt(chapters: &[Chapter]) -> Vec<String> {
    let runner = |runner: &Runner| format!("{} {:?}", runner.name, runner.standing);
    let roster = |roster: Roster| roster.runners.iter().map(runner).collect::<Vec<_>>().join(", ");
    chapters.iter().map(|chapter| roster(chapter.state().unwrap())).collect()
}

fn rosters(storage: &MemoryStore) -> Vec<String> {
    spelt(&ends(storage))
}

fn keys(storage: &MemoryStore) -> Vec<String> {
    storage.keys().into_iter().filter(|key| key.starts_with(KEYS)).collect()
}

fn import(storage: &MemoryStore, file: &str, at: i64) -> StoredSession {
    let mut copy = StoredSession::import(format!("copy-{at}"), file.as_bytes(), GAMES).unwrap();
    play(storage, &mut copy, at, &[]);
    copy
}

fn back_up(storage: &MemoryStore) -> String {
    Backup::of(storage, Unsaved::default(), AT).to_file(AT)
}

/// What became of the chapters.
fn try_to_restore(file: &str, storage: &MemoryStore) -> Vec<RestoreStatus> {
    let outcomes =
        Backup::from_file(file.as_bytes()).unwrap().restore(storage, Unsaved::default(), minute(999), GAMES);
    outcomes.iter().filter(|outcome| outcome.kind == Kind::Campaign).map(|outcome| outcome.status).collect()
}

/// It also shows that a second restore finds everything there, and writes nothing.
fn restore(file: &str, storage: &MemoryStore) -> Vec<RestoreStatus> {
    let statuses = try_to_restore(file, storage);
    storage.writes.take();
    assert_eq!(try_to_restore(file, storage), vec![RestoreStatus::AlreadyThere; statuses.len()]);
    assert_eq!(storage.writes.take(), []);
    statuses
}

#[test]
fn a_chapter_is_written_once_the_money_is_settled_and_follows_play_and_undo() {
    let (storage, mut stored) = (MemoryStore::default(), unsettled("Ash", None, 0));
    play(&storage, &mut stored, 0, &[]);
    assert_eq!(keys(&storage), NONE);
    play(&storage, &mut stored, 1, &[Continue]);
    assert_eq!(rosters(&storage), ["Ash Ready"]);
    play(&storage, &mut stored, 2, &[LieLow]);
    assert_eq!(rosters(&storage), ["Ash LyingLow"]);
    let end = &ends(&storage)[0];
    assert_eq!((end.number, &*end.title, end.touched), (1, "The Glass Orchard", minute(2)));

    undo(&storage, &mut stored, 3);
    assert_eq!(rosters(&storage), ["Ash Ready"]);
    undo(&storage, &mut Store(&storage).open("Ash", GAMES).unwrap(), 4);
    assert_eq!(keys(&storage), NONE);
    let mut stored = Store(&storage).open("Ash", GAMES).unwrap();
    stored.session.redo(minute(5));
    play(&storage, &mut stored, 5, &[]);
    assert_eq!(rosters(&storage), ["Ash Ready"]);
}

#[test]
fn a_chapter_outlives_its_game_and_is_offered_to_that_game_alone() {
    let storage = MemoryStore::default();
    settled(&storage, "Ash", None, 0);
    Store(&storage).delete("Ash");
    assert_eq!(rosters(&storage), ["Ash Ready"]);
    assert!(Campaigns(&storage).choices("fault", Vec::new(), GAMES).is_empty());
}

#[test]
fn a_trial_hands_nothing_on() {
    let storage = MemoryStore::default();
    let trial = settled(&storage, "trial-own-1", None, 0);
    assert_eq!(keys(&storage), NONE);
    assert!(trial.chapter(AT).is_none());
    assert!(Backup::of(&storage, Unsaved { games: &[&trial], scenarios: &[] }, AT).is_empty());
}

#[test]
fn an_imported_game_brings_its_chapter_and_its_place_and_does_not_double_them() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    let first = settled(&here, "Ash", None, 0).record(minute(0)).to_file();
    let second = settled(&here, "Bex", ends(&here).first(), 1).record(minute(1)).to_file();
    for storage in [&here, &there] {
        for (file, at) in [(&second, 2), (&first, 3), (&second, 4)] {
            import(storage, file, at);
        }
        assert_eq!(rosters(storage), ["Ash Ready, Bex Ready"]);
        assert_eq!(keys(storage).len(), 2);
    }
}

#[test]
fn importing_an_earlier_export_of_a_game_leaves_its_chapter_alone() {
    let (storage, mut stored) = (MemoryStore::default(), unsettled("Ash", None, 0));
    let unsettled = stored.record(minute(0)).to_file();
    play(&storage, &mut stored, 1, &[Continue]);
    let undecided = stored.record(minute(1)).to_file();
    play(&storage, &mut stored, 2, &[LieLow]);

    let mut copy = import(&storage, &unsettled, 3);
    import(&storage, &undecided, 4);
    let moved = Action::Move { seat: 0, gear: Gear::Baseline, is_skilled: false, thrown: None };
    play(&storage, &mut copy, 5, &vec![moved; 5]);
    assert_eq!(rosters(&storage), ["Ash LyingLow"]);
    // Played to an ending of its own, the copy is the latest word on that run.
    play(&storage, &mut copy, 6, &[Continue, KeepRunning]);
    assert_eq!(rosters(&storage), ["Ash Ready"]);
}

#[test]
fn a_campaign_stands_at_its_last_settled_game_whenever_the_others_were_touched() {
    let storage = MemoryStore::default();
    let mut first = settled(&storage, "Ash", None, 0);
    let mut second = unsettled("Bex", ends(&storage).first(), 1);
    play(&storage, &mut second, 1, &[]);
    assert_eq!(rosters(&storage), ["Ash Ready"]);
    play(&storage, &mut second, 2, &[Continue]);
    play(&storage, &mut first, 3, &[LieLow]);
    assert_eq!(rosters(&storage), ["Ash Ready, Bex Ready"]);
    assert_eq!(ends(&storage)[0].number, 2);
    undo(&storage, &mut second, 4);
    assert_eq!(rosters(&storage), ["Ash LyingLow"]);
}

#[test]
fn a_campaign_can_carry_on_from_any_chapter() {
    let storage = MemoryStore::default();
    settled(&storage, "Ash", None, 0);
    let fork = ends(&storage).remove(0);
    settled(&storage, "Bex", Some(&fork), 1);
    settled(&storage, "Cy", Some(&fork), 2);
    assert_eq!(spelt(&all(&storage)), ["Ash Ready, Cy Ready", "Ash Ready, Bex Ready", "Ash Ready"]);
    settled(&storage, "Dee", all(&storage).get(1), 3);
    assert_eq!(spelt(&all(&storage))[..2], ["Ash Ready, Bex Ready, Dee Ready", "Ash Ready, Cy Ready"]);
}

#[test]
fn a_try_out_that_was_deleted_is_not_where_the_campaign_stands() {
    let storage = MemoryStore::default();
    settled(&storage, "Ash", None, 0);
    settled(&storage, "Try", ends(&storage).first(), 1);
    Store(&storage).delete("Try");
    assert_eq!(spelt(&all(&storage)), ["Ash Ready", "Ash Ready, Try Ready"]);
    let choices = Campaigns(&storage).choices("run", Vec::new(), GAMES);
    assert_eq!([choices[0].is_game_deleted, choices[1].is_game_deleted], [false, true]);
}

#[test]
fn a_late_change_to_an_earlier_game_is_offered_and_marked() {
    let storage = MemoryStore::default();
    let mut first = settled(&storage, "Ash", None, 0);
    assert!(!Campaigns(&storage).is_carried_on(&ends(&storage)[0]));
    settled(&storage, "Bex", ends(&storage).first(), 1);
    play(&storage, &mut first, 2, &[LieLow]);
    assert_eq!(spelt(&all(&storage)), ["Ash Ready, Bex Ready", "Ash LyingLow"]);
    let choices = Campaigns(&storage).choices("run", Vec::new(), GAMES);
    assert_eq!([choices[0].is_changed_late, choices[1].is_changed_late], [false, true]);
    assert!(Campaigns(&storage).is_carried_on(&choices[1].chapter));
}

#[test]
fn campaigns_come_last_played_first_and_deleting_one_leaves_the_rest_and_its_games() {
    let storage = MemoryStore::default();
    let mut other = settled(&storage, "Cy", None, 0);
    settled(&storage, "Ash", None, 1);
    settled(&storage, "Bex", ends(&storage).first(), 2);
    other.session.meta_mut().review.title = "A new title is not play".to_owned();
    play(&storage, &mut other, 3, &[]);
    assert_eq!(rosters(&storage), ["Ash Ready, Bex Ready", "Cy Ready"]);
    Campaigns(&storage).delete(&ends(&storage)[0].campaign);
    assert_eq!(rosters(&storage), ["Cy Ready"]);
    assert_eq!(Store(&storage).list().len(), 3);
}

#[test]
fn a_deleted_roster_comes_back_with_more_play_but_not_with_a_new_title() {
    let storage = MemoryStore::default();
    let mut stored = settled(&storage, "Ash", None, 0);
    Campaigns(&storage).delete(&ends(&storage)[0].campaign);
    for title in ["While open", "After a reload"] {
        stored.session.meta_mut().review.title = title.to_owned();
        play(&storage, &mut stored, 1, &[]);
        assert_eq!(rosters(&storage), NONE);
        stored = Store(&storage).open("Ash", GAMES).unwrap();
    }
    play(&storage, &mut stored, 2, &[LieLow]);
    assert_eq!(rosters(&storage), ["Ash LyingLow"]);
}

#[test]
fn a_backup_brings_every_chapter_to_an_empty_shelf_once() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    settled(&here, "Ash", None, 0);
    settled(&here, "Bex", ends(&here).first(), 1);
    Store(&here).delete("Ash");
    assert_eq!(restore(&back_up(&here), &there), [RestoreStatus::Added; 2]);
    assert_eq!(rosters(&there), ["Ash Ready, Bex Ready"]);
    assert_eq!(keys(&there), keys(&here));
}

#[test]
fn a_newer_backup_brings_a_roster_up_to_date_and_an_older_one_changes_nothing() {
    for keeps_game in [true, false] {
        let (here, there) = (MemoryStore::default(), MemoryStore::default());
        let mut stored = settled(&here, "Ash", None, 0);
        let older = back_up(&here);
        play(&here, &mut stored, 1, &[LieLow]);
        if !keeps_game {
            Store(&here).delete("Ash");
        }
        let newer = back_up(&here);
        assert_eq!(restore(&older, &here), [RestoreStatus::AlreadyThere]);
        for file in [&older, &newer, &older] {
            restore(file, &there);
        }
        for storage in [&here, &there] {
            assert_eq!(rosters(storage), ["Ash LyingLow"]);
            Campaigns(storage).delete(&ends(storage)[0].campaign);
            assert_eq!(keys(storage), NONE);
        }
    }
}

#[test]
fn a_newer_backup_in_which_the_settling_was_undone_takes_the_chapter_away() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    let mut stored = settled(&here, "Ash", None, 0);
    assert_eq!(restore(&back_up(&here), &there), [RestoreStatus::Added]);
    undo(&here, &mut stored, 1);
    restore(&back_up(&here), &there);
    assert_eq!(keys(&there), NONE);
}

#[test]
fn a_chapter_that_only_memory_holds_is_offered_and_backed_up() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    let (mut ahead, mut never) = (settled(&here, "Ash", None, 0), unsettled("Bex", None, 1));
    act(&mut ahead, 2, &[LieLow]);
    act(&mut never, 3, &[Continue]);
    here.writes_left.set(Some(0));
    assert_eq!(Store(&here).save(&mut ahead, minute(2)), Err(SaveError::Full));
    assert_eq!(Store(&here).save(&mut never, minute(3)), Err(SaveError::Full));

    let games: [&AnyStoredSession; 2] = [&never, &ahead];
    let expected = ["Bex Ready", "Ash LyingLow"];
    let unsaved = games.iter().filter_map(|stored| stored.chapter(minute(4))).collect();
    assert_eq!(spelt(&likeliest(Campaigns(&here).choices("run", unsaved, GAMES))), expected);
    let backup = Backup::of(&here, Unsaved { games: &games, scenarios: &[] }, minute(4));
    assert_eq!(restore(&backup.to_file(AT), &there), [RestoreStatus::Added; 2]);
    assert_eq!(rosters(&there), expected);
}

#[test]
fn a_save_that_fails_at_any_write_says_so_never_leaves_the_roster_behind_and_catches_up() {
    // The scenario is stored already, which leaves the log, the chapter and the head.
    for writes in 0..3 {
        let storage = MemoryStore::default();
        settled(&storage, "Ash", None, 0);
        let mut stored = unsettled("Bex", ends(&storage).first(), 1);
        act(&mut stored, 1, &[Continue, LieLow]);
        storage.writes_left.set(Some(writes));
        assert_eq!(Store(&storage).save(&mut stored, minute(1)), Err(SaveError::Full), "{writes}");
        assert!(Store(&storage).open("Bex", GAMES).is_err(), "a game is stored without its roster");
        assert_eq!(rosters(&storage), ["Ash Ready"]);
        storage.writes_left.set(None);
        play(&storage, &mut stored, 2, &[]);
        assert_eq!(rosters(&storage), ["Ash Ready, Bex LyingLow"]);
    }
}

#[test]
fn a_restore_that_fails_at_any_write_leaves_a_game_that_opens_and_can_be_finished_later() {
    let (here, mut stored) = (MemoryStore::default(), unsettled("Ash", None, 0));
    play(&here, &mut stored, 0, &[]);
    let earlier = here.clone();
    // Enough to take the log into a second chunk.
    let moved = Action::Move { seat: 0, gear: Gear::Baseline, is_skilled: false, thrown: None };
    play(&here, &mut stored, 1, &[vec![moved; 40], vec![Continue, LieLow]].concat());
    let file = back_up(&here);
    for start in [MemoryStore::default(), earlier] {
        for writes in 0..6 {
            let there = start.clone();
            there.writes_left.set(Some(writes));
            let statuses = try_to_restore(&file, &there);
            assert_eq!(
                statuses == [RestoreStatus::NotRestored(SaveError::Full)],
                keys(&there).is_empty(),
                "{writes}"
            );
            for id in Store(&there).list() {
                assert_eq!(Store(&there).open(&id, GAMES).err(), None, "after {writes} writes");
            }
            there.writes_left.set(None);
            restore(&file, &there);
            assert_eq!(rosters(&there), ["Ash LyingLow"]);
            assert_eq!(Store(&there).list(), ["Ash"]);
        }
    }
}

#[test]
fn an_unreadable_or_newer_chapter_is_left_alone_and_stops_nothing() {
    let spoilers: [fn(&str) -> String; 2] =
        [|text| text[..40].to_owned(), |text| text.replace("\"format\":1", "\"format\":2")];
    for spoil in spoilers {
        let (here, there) = (MemoryStore::default(), MemoryStore::default());
        let mut stored = settled(&here, "Ash", None, 0);
        let key = keys(&here).remove(0);
        let spoilt = spoil(&here.get(&key).unwrap());
        here.set(&key, &spoilt).unwrap();
        settled(&here, "Bex", None, 1);
        assert_eq!(rosters(&here), ["Bex Ready"]);

        undo(&here, &mut stored, 2);
        play(&here, &mut stored, 3, &[Continue, LieLow]);
        assert_eq!(restore(&back_up(&here), &there), [RestoreStatus::Added; 3]);
        for storage in [&here, &there] {
            assert_eq!(rosters(storage), ["Ash LyingLow", "Bex Ready"]);
            ends(storage).iter().for_each(|end| Campaigns(storage).delete(&end.campaign));
            assert_eq!((keys(storage), storage.get(&key)), (vec![key.clone()], Some(spoilt.clone())));
        }
    }
}
