//! The chapters of a campaign in storage and in backups, with The Run's roster as what they hand on.

use std::any::Any;
use std::rc::Rc;

use runsheet::engine::{AnySession, MINUTE, Moment, Session};
use runsheet::games::GAMES;
use runsheet::games::run::Action::{self, CallOff, Continue, KeepRunning, LieLow};
use runsheet::games::run::{Gear, Grade, Recruit, Roster, Run, Runner, Setup};
use runsheet::scenario::load;
use runsheet::storage::backup::{Backup, Fate, Kind, Unsaved};
use runsheet::storage::campaign::{Campaigns, Chapter, Choice};
use runsheet::storage::store::{Kept, NotSaved, Shelf, Store};

use crate::samples::AT;
use crate::shelf::MemoryShelf;

const JOB: &str = include_str!("../run/job.ron");
const KEYS: &str = "runsheet/campaign/";
const NONE: [&str; 0] = [];

fn minute(minute: i64) -> Moment {
    AT.plus(minute * MINUTE)
}

fn act(kept: &mut Kept, at: i64, actions: &[Action]) {
    let session: &mut dyn Any = kept.session.as_mut();
    let session = session.downcast_mut::<Session<Run>>().unwrap();
    actions.iter().for_each(|action| session.act(action, minute(at)).unwrap());
}

fn play(shelf: &MemoryShelf, kept: &mut Kept, at: i64, actions: &[Action]) {
    act(kept, at, actions);
    Store(shelf).save(kept, minute(at)).unwrap();
}

fn undo(shelf: &MemoryShelf, kept: &mut Kept, at: i64) {
    kept.session.undo();
    Store(shelf).save(kept, minute(at)).unwrap();
}

/// A run with one new runner, whose name is its id. `Continue` settles its money.
fn unsettled(name: &str, after: Option<&Chapter>, at: i64) -> Kept {
    let roster = after.map(|chapter| chapter.kept().unwrap()).unwrap_or_default();
    let mut session = Session::<Run>::begin(Rc::new(load(JOB).unwrap()), Setup { roster }, 1, minute(at));
    session.desk_mut().sequel = after.map(Chapter::sequel);
    let mut kept = Kept::new(name.to_owned(), Box::new(session), JOB.to_owned());
    let hire = Action::Hire(Recruit::New { name: name.to_owned(), trade: String::new() });
    let answer = Action::Answer { player: String::new(), answers: Default::default(), grade: Grade::Red };
    act(&mut kept, at, &[Continue, Continue, Action::OpenPool(Grade::Red), hire, answer, Continue, CallOff]);
    kept
}

fn settled(shelf: &MemoryShelf, name: &str, after: Option<&Chapter>, at: i64) -> Kept {
    let mut kept = unsettled(name, after, at);
    play(shelf, &mut kept, at, &[Continue]);
    kept
}

fn ends(shelf: &MemoryShelf) -> Vec<Chapter> {
    likeliest(Campaigns(shelf).choices("run", Vec::new(), GAMES))
}

/// The first that is offered of each campaign.
fn likeliest(mut choices: Vec<Choice>) -> Vec<Chapter> {
    choices.dedup_by_key(|choice| choice.chapter.campaign.clone());
    choices.into_iter().map(|choice| choice.chapter).collect()
}

fn all(shelf: &MemoryShelf) -> Vec<Chapter> {
    Campaigns(shelf).choices("run", Vec::new(), GAMES).into_iter().map(|choice| choice.chapter).collect()
}

fn spelt(chapters: &[Chapter]) -> Vec<String> {
    let runner = |runner: &Runner| format!("{} {:?}", runner.name, runner.standing);
    let roster = |roster: Roster| roster.runners.iter().map(runner).collect::<Vec<_>>().join(", ");
    chapters.iter().map(|chapter| roster(chapter.kept().unwrap())).collect()
}

fn rosters(shelf: &MemoryShelf) -> Vec<String> {
    spelt(&ends(shelf))
}

fn keys(shelf: &MemoryShelf) -> Vec<String> {
    shelf.keys().into_iter().filter(|key| key.starts_with(KEYS)).collect()
}

fn import(shelf: &MemoryShelf, file: &str, at: i64) -> Kept {
    let mut copy = Kept::import(format!("copy-{at}"), file.as_bytes(), GAMES).unwrap();
    play(shelf, &mut copy, at, &[]);
    copy
}

fn back_up(shelf: &MemoryShelf) -> String {
    Backup::of(shelf, Unsaved::default(), AT).to_file(AT)
}

/// What became of the chapters.
fn try_to_restore(file: &str, shelf: &MemoryShelf) -> Vec<Fate> {
    let outcomes =
        Backup::from_file(file.as_bytes()).unwrap().restore(shelf, Unsaved::default(), minute(999), GAMES);
    outcomes.iter().filter(|outcome| outcome.kind == Kind::Campaign).map(|outcome| outcome.fate).collect()
}

/// It also shows that a second restore finds everything there, and writes nothing.
fn restore(file: &str, shelf: &MemoryShelf) -> Vec<Fate> {
    let fates = try_to_restore(file, shelf);
    shelf.writes.take();
    assert_eq!(try_to_restore(file, shelf), vec![Fate::AlreadyThere; fates.len()]);
    assert_eq!(shelf.writes.take(), []);
    fates
}

#[test]
fn a_chapter_is_written_once_the_money_is_settled_and_follows_play_and_undo() {
    let (shelf, mut kept) = (MemoryShelf::default(), unsettled("Ash", None, 0));
    play(&shelf, &mut kept, 0, &[]);
    assert_eq!(keys(&shelf), NONE);
    play(&shelf, &mut kept, 1, &[Continue]);
    assert_eq!(rosters(&shelf), ["Ash Ready"]);
    play(&shelf, &mut kept, 2, &[LieLow]);
    assert_eq!(rosters(&shelf), ["Ash LyingLow"]);
    let end = &ends(&shelf)[0];
    assert_eq!((end.number, &*end.title, end.touched), (1, "The Glass Orchard", minute(2)));

    undo(&shelf, &mut kept, 3);
    assert_eq!(rosters(&shelf), ["Ash Ready"]);
    undo(&shelf, &mut Store(&shelf).open("Ash", GAMES).unwrap(), 4);
    assert_eq!(keys(&shelf), NONE);
    let mut kept = Store(&shelf).open("Ash", GAMES).unwrap();
    kept.session.redo(minute(5));
    play(&shelf, &mut kept, 5, &[]);
    assert_eq!(rosters(&shelf), ["Ash Ready"]);
}

#[test]
fn a_chapter_outlives_its_game_and_is_offered_to_that_game_alone() {
    let shelf = MemoryShelf::default();
    settled(&shelf, "Ash", None, 0);
    Store(&shelf).delete("Ash");
    assert_eq!(rosters(&shelf), ["Ash Ready"]);
    assert!(Campaigns(&shelf).choices("fault", Vec::new(), GAMES).is_empty());
}

#[test]
fn a_trial_hands_nothing_on() {
    let shelf = MemoryShelf::default();
    let trial = settled(&shelf, "trial-own-1", None, 0);
    assert_eq!(keys(&shelf), NONE);
    assert!(trial.chapter(AT).is_none());
    assert!(Backup::of(&shelf, Unsaved { games: &[&trial], scenarios: &[] }, AT).is_empty());
}

#[test]
fn an_imported_game_brings_its_chapter_and_its_place_and_does_not_double_them() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    let first = settled(&here, "Ash", None, 0).export(minute(0));
    let second = settled(&here, "Bex", ends(&here).first(), 1).export(minute(1));
    for shelf in [&here, &there] {
        for (file, at) in [(&second, 2), (&first, 3), (&second, 4)] {
            import(shelf, file, at);
        }
        assert_eq!(rosters(shelf), ["Ash Ready, Bex Ready"]);
        assert_eq!(keys(shelf).len(), 2);
    }
}

#[test]
fn importing_an_earlier_export_of_a_game_leaves_its_chapter_alone() {
    let (shelf, mut kept) = (MemoryShelf::default(), unsettled("Ash", None, 0));
    let unsettled = kept.export(minute(0));
    play(&shelf, &mut kept, 1, &[Continue]);
    let undecided = kept.export(minute(1));
    play(&shelf, &mut kept, 2, &[LieLow]);

    let mut copy = import(&shelf, &unsettled, 3);
    import(&shelf, &undecided, 4);
    let moved = Action::Move { seat: 0, gear: Gear::Baseline, is_skilled: false, thrown: None };
    play(&shelf, &mut copy, 5, &vec![moved; 5]);
    assert_eq!(rosters(&shelf), ["Ash LyingLow"]);
    // Played to an ending of its own, the copy is the latest word on that run.
    play(&shelf, &mut copy, 6, &[Continue, KeepRunning]);
    assert_eq!(rosters(&shelf), ["Ash Ready"]);
}

#[test]
fn a_campaign_stands_at_its_last_settled_game_whenever_the_others_were_touched() {
    let shelf = MemoryShelf::default();
    let mut first = settled(&shelf, "Ash", None, 0);
    let mut second = unsettled("Bex", ends(&shelf).first(), 1);
    play(&shelf, &mut second, 1, &[]);
    assert_eq!(rosters(&shelf), ["Ash Ready"]);
    play(&shelf, &mut second, 2, &[Continue]);
    play(&shelf, &mut first, 3, &[LieLow]);
    assert_eq!(rosters(&shelf), ["Ash Ready, Bex Ready"]);
    assert_eq!(ends(&shelf)[0].number, 2);
    undo(&shelf, &mut second, 4);
    assert_eq!(rosters(&shelf), ["Ash LyingLow"]);
}

#[test]
fn a_campaign_can_carry_on_from_any_chapter() {
    let shelf = MemoryShelf::default();
    settled(&shelf, "Ash", None, 0);
    let fork = ends(&shelf).remove(0);
    settled(&shelf, "Bex", Some(&fork), 1);
    settled(&shelf, "Cy", Some(&fork), 2);
    assert_eq!(spelt(&all(&shelf)), ["Ash Ready, Cy Ready", "Ash Ready, Bex Ready", "Ash Ready"]);
    settled(&shelf, "Dee", all(&shelf).get(1), 3);
    assert_eq!(spelt(&all(&shelf))[..2], ["Ash Ready, Bex Ready, Dee Ready", "Ash Ready, Cy Ready"]);
}

#[test]
fn a_try_out_that_was_deleted_is_not_where_the_campaign_stands() {
    let shelf = MemoryShelf::default();
    settled(&shelf, "Ash", None, 0);
    settled(&shelf, "Try", ends(&shelf).first(), 1);
    Store(&shelf).delete("Try");
    assert_eq!(spelt(&all(&shelf)), ["Ash Ready", "Ash Ready, Try Ready"]);
    let choices = Campaigns(&shelf).choices("run", Vec::new(), GAMES);
    assert_eq!([choices[0].is_game_deleted, choices[1].is_game_deleted], [false, true]);
}

#[test]
fn a_late_change_to_an_earlier_game_is_offered_and_marked() {
    let shelf = MemoryShelf::default();
    let mut first = settled(&shelf, "Ash", None, 0);
    assert!(!Campaigns(&shelf).is_carried_on(&ends(&shelf)[0]));
    settled(&shelf, "Bex", ends(&shelf).first(), 1);
    play(&shelf, &mut first, 2, &[LieLow]);
    assert_eq!(spelt(&all(&shelf)), ["Ash Ready, Bex Ready", "Ash LyingLow"]);
    let choices = Campaigns(&shelf).choices("run", Vec::new(), GAMES);
    assert_eq!([choices[0].is_changed_late, choices[1].is_changed_late], [false, true]);
    assert!(Campaigns(&shelf).is_carried_on(&choices[1].chapter));
}

#[test]
fn campaigns_come_last_played_first_and_deleting_one_leaves_the_rest_and_its_games() {
    let shelf = MemoryShelf::default();
    let mut other = settled(&shelf, "Cy", None, 0);
    settled(&shelf, "Ash", None, 1);
    settled(&shelf, "Bex", ends(&shelf).first(), 2);
    other.session.desk_mut().review.title = "A new title is not play".to_owned();
    play(&shelf, &mut other, 3, &[]);
    assert_eq!(rosters(&shelf), ["Ash Ready, Bex Ready", "Cy Ready"]);
    Campaigns(&shelf).delete(&ends(&shelf)[0].campaign);
    assert_eq!(rosters(&shelf), ["Cy Ready"]);
    assert_eq!(Store(&shelf).list().len(), 3);
}

#[test]
fn a_deleted_roster_comes_back_with_more_play_but_not_with_a_new_title() {
    let shelf = MemoryShelf::default();
    let mut kept = settled(&shelf, "Ash", None, 0);
    Campaigns(&shelf).delete(&ends(&shelf)[0].campaign);
    for title in ["While open", "After a reload"] {
        kept.session.desk_mut().review.title = title.to_owned();
        play(&shelf, &mut kept, 1, &[]);
        assert_eq!(rosters(&shelf), NONE);
        kept = Store(&shelf).open("Ash", GAMES).unwrap();
    }
    play(&shelf, &mut kept, 2, &[LieLow]);
    assert_eq!(rosters(&shelf), ["Ash LyingLow"]);
}

#[test]
fn a_backup_brings_every_chapter_to_an_empty_shelf_once() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    settled(&here, "Ash", None, 0);
    settled(&here, "Bex", ends(&here).first(), 1);
    Store(&here).delete("Ash");
    assert_eq!(restore(&back_up(&here), &there), [Fate::Added; 2]);
    assert_eq!(rosters(&there), ["Ash Ready, Bex Ready"]);
    assert_eq!(keys(&there), keys(&here));
}

#[test]
fn a_newer_backup_brings_a_roster_up_to_date_and_an_older_one_changes_nothing() {
    for keeps_game in [true, false] {
        let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
        let mut kept = settled(&here, "Ash", None, 0);
        let older = back_up(&here);
        play(&here, &mut kept, 1, &[LieLow]);
        if !keeps_game {
            Store(&here).delete("Ash");
        }
        let newer = back_up(&here);
        assert_eq!(restore(&older, &here), [Fate::AlreadyThere]);
        for file in [&older, &newer, &older] {
            restore(file, &there);
        }
        for shelf in [&here, &there] {
            assert_eq!(rosters(shelf), ["Ash LyingLow"]);
            Campaigns(shelf).delete(&ends(shelf)[0].campaign);
            assert_eq!(keys(shelf), NONE);
        }
    }
}

#[test]
fn a_newer_backup_in_which_the_settling_was_undone_takes_the_chapter_away() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    let mut kept = settled(&here, "Ash", None, 0);
    assert_eq!(restore(&back_up(&here), &there), [Fate::Added]);
    undo(&here, &mut kept, 1);
    restore(&back_up(&here), &there);
    assert_eq!(keys(&there), NONE);
}

#[test]
fn a_chapter_that_only_memory_holds_is_offered_and_backed_up() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    let (mut ahead, mut never) = (settled(&here, "Ash", None, 0), unsettled("Bex", None, 1));
    act(&mut ahead, 2, &[LieLow]);
    act(&mut never, 3, &[Continue]);
    here.writes_left.set(Some(0));
    assert_eq!(Store(&here).save(&mut ahead, minute(2)), Err(NotSaved::Full));
    assert_eq!(Store(&here).save(&mut never, minute(3)), Err(NotSaved::Full));

    let (games, expected) = ([&never, &ahead], ["Bex Ready", "Ash LyingLow"]);
    let unsaved = games.iter().filter_map(|kept| kept.chapter(minute(4))).collect();
    assert_eq!(spelt(&likeliest(Campaigns(&here).choices("run", unsaved, GAMES))), expected);
    let backup = Backup::of(&here, Unsaved { games: &games, scenarios: &[] }, minute(4));
    assert_eq!(restore(&backup.to_file(AT), &there), [Fate::Added; 2]);
    assert_eq!(rosters(&there), expected);
}

#[test]
fn a_save_that_fails_at_any_write_says_so_never_leaves_the_roster_behind_and_catches_up() {
    // The scenario is stored already, which leaves the log, the chapter and the head.
    for writes in 0..3 {
        let shelf = MemoryShelf::default();
        settled(&shelf, "Ash", None, 0);
        let mut kept = unsettled("Bex", ends(&shelf).first(), 1);
        act(&mut kept, 1, &[Continue, LieLow]);
        shelf.writes_left.set(Some(writes));
        assert_eq!(Store(&shelf).save(&mut kept, minute(1)), Err(NotSaved::Full), "{writes}");
        assert!(Store(&shelf).open("Bex", GAMES).is_err(), "a game is stored without its roster");
        assert_eq!(rosters(&shelf), ["Ash Ready"]);
        shelf.writes_left.set(None);
        play(&shelf, &mut kept, 2, &[]);
        assert_eq!(rosters(&shelf), ["Ash Ready, Bex LyingLow"]);
    }
}

#[test]
fn a_restore_that_fails_at_any_write_leaves_a_game_that_opens_and_can_be_finished_later() {
    let (here, mut kept) = (MemoryShelf::default(), unsettled("Ash", None, 0));
    play(&here, &mut kept, 0, &[]);
    let earlier = here.clone();
    // Enough to take the log into a second chunk.
    let moved = Action::Move { seat: 0, gear: Gear::Baseline, is_skilled: false, thrown: None };
    play(&here, &mut kept, 1, &[vec![moved; 40], vec![Continue, LieLow]].concat());
    let file = back_up(&here);
    for start in [MemoryShelf::default(), earlier] {
        for writes in 0..6 {
            let there = start.clone();
            there.writes_left.set(Some(writes));
            let fates = try_to_restore(&file, &there);
            assert_eq!(fates == [Fate::NotRestored(NotSaved::Full)], keys(&there).is_empty(), "{writes}");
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
        let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
        let mut kept = settled(&here, "Ash", None, 0);
        let key = keys(&here).remove(0);
        let spoilt = spoil(&here.get(&key).unwrap());
        here.set(&key, &spoilt).unwrap();
        settled(&here, "Bex", None, 1);
        assert_eq!(rosters(&here), ["Bex Ready"]);

        undo(&here, &mut kept, 2);
        play(&here, &mut kept, 3, &[Continue, LieLow]);
        assert_eq!(restore(&back_up(&here), &there), [Fate::Added; 3]);
        for shelf in [&here, &there] {
            assert_eq!(rosters(shelf), ["Ash LyingLow", "Bex Ready"]);
            ends(shelf).iter().for_each(|end| Campaigns(shelf).delete(&end.campaign));
            assert_eq!((keys(shelf), shelf.get(&key)), (vec![key.clone()], Some(spoilt.clone())));
        }
    }
}
