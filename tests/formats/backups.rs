//! Backing up and restoring by merging: nothing is lost, and nothing comes twice.

use std::collections::BTreeMap;

use runsheet::engine::hash::content_hash;
use runsheet::engine::{Desk, MINUTE};
use runsheet::games::GAMES;
use runsheet::storage::backup::{Backup, Fate, Unsaved};
use runsheet::storage::incoming::Incoming;
use runsheet::storage::library::{Library, Volume};
use runsheet::storage::store::{Kept, NotSaved, Shelf, Store};

use crate::samples::{AT, act, example, game_of, log, saved};
use crate::shelf::MemoryShelf;

use Fate::{Added, Advanced, AlreadyThere, KeptBoth};

fn back_up(shelf: &dyn Shelf) -> String {
    Backup::of(shelf, Unsaved::default(), AT).to_file(AT)
}

fn restore_with(file: &str, shelf: &MemoryShelf, unsaved: Unsaved) -> Vec<Fate> {
    let outcomes = Backup::from_file(file.as_bytes()).unwrap().restore(shelf, unsaved, AT, GAMES);
    outcomes.iter().map(|outcome| outcome.fate).collect()
}

/// It also shows that a second restore finds everything there, and writes nothing.
fn restore(file: &str, shelf: &MemoryShelf) -> Vec<Fate> {
    let fates = restore_with(file, shelf, Unsaved::default());
    shelf.writes.take();
    assert_eq!(restore_with(file, shelf, Unsaved::default()), vec![AlreadyThere; fates.len()]);
    assert_eq!(shelf.writes.take(), []);
    fates
}

fn change(shelf: &MemoryShelf, id: &str, minutes_later: i64, change: impl Fn(&mut Kept)) {
    let mut kept = Store(shelf).open(id, GAMES).unwrap();
    change(&mut kept);
    Store(shelf).save(&mut kept, AT.plus(minutes_later * MINUTE)).unwrap();
}

/// A game that is no state of any other.
fn distinct(shelf: &MemoryShelf, id: &str, actions: usize) {
    let mut kept = game_of(id, &format!("{}// {id}", example()));
    act(&mut kept, id, actions);
    Store(shelf).save(&mut kept, AT).unwrap();
    Store(shelf).move_to_front(id);
}

fn shelve(shelf: &MemoryShelf, id: &str, text: &str) {
    Library(shelf).save(&Volume::new(id.to_owned(), text.to_owned(), AT, GAMES)).unwrap();
}

/// Each game with its steps for redo and its desk, by id.
fn games(shelf: &MemoryShelf) -> BTreeMap<String, String> {
    let store = Store(shelf);
    let whole =
        |id: &str| store.open(id, GAMES).map_or_else(|damage| damage.to_string(), |kept| kept.export(AT));
    store.list().iter().map(|id| (id.clone(), whole(id))).collect()
}

fn one_of_everything() -> MemoryShelf {
    let shelf = MemoryShelf::default();
    distinct(&shelf, "long", 70);
    distinct(&shelf, "cut", 3);
    shelf.set("runsheet/game/cut/log/0", "{\"revision\":1,\"entr").unwrap();
    distinct(&shelf, "newer", 3);
    shelf.set("runsheet/game/newer/head", "{\"format\":2}").unwrap();
    distinct(&shelf, "undone", 40);
    change(&shelf, "undone", 0, |kept| (0..20).for_each(|_| kept.session.undo()));
    shelve(&shelf, "own-1", &example());
    shelve(&shelf, "own-2", "( a draft: \"quoted\" \\ \u{0} 𝄞");
    shelf.set("runsheet/library/own-3", "not a record").unwrap();
    shelf.set("runsheet/roster/crew", "Imre, Wanjiru").unwrap();
    shelf
}

#[test]
fn everything_comes_back_record_for_record_whether_it_can_be_read_or_not() {
    let (here, there) = (one_of_everything(), MemoryShelf::default());
    assert_eq!(restore(&back_up(&here), &there), [Added; 8]);
    assert_eq!(there.records, here.records);
    assert_eq!(restore(&back_up(&here), &here), [AlreadyThere; 8]);
}

#[test]
fn trials_other_sites_and_what_is_true_of_one_browser_stay_out() {
    let shelf = MemoryShelf::default();
    distinct(&shelf, "a", 3);
    let plain = back_up(&shelf);
    distinct(&shelf, "trial-own-1", 3);
    shelf.set("runsheet/device/backed-up", "1").unwrap();
    shelf.set("elsewhere", "theirs").unwrap();
    assert_eq!(back_up(&shelf), plain);
    Store(&shelf).delete("a");
    assert!(Backup::of(&shelf, Unsaved::default(), AT).is_empty());
}

#[test]
fn what_only_memory_holds_is_backed_up_and_is_not_restored_beside_itself() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    let (mut ahead, mut overtaken) = (saved(&here, "ahead", 40), saved(&here, "overtaken", 5));
    change(&here, "overtaken", 1, |kept| act(kept, "other tab", 1));
    act(&mut ahead, "unsaved", 40);
    act(&mut overtaken, "this tab", 1);
    let mut never = game_of("never", &example());
    act(&mut never, "never saved", 2);
    let scenarios = [Volume::new("own-1".to_owned(), example(), AT, GAMES)];
    let unsaved = Unsaved { games: &[&never, &ahead, &overtaken], scenarios: &scenarios };
    let file = Backup::of(&here, unsaved, AT).to_file(AT);

    assert_eq!(restore(&file, &there), [Added; 5]);
    let logs: Vec<_> =
        Store(&there).list().iter().map(|id| log(&Store(&there).open(id, GAMES).unwrap())).collect();
    for kept in [&never, &ahead, &overtaken, &Store(&here).open("overtaken", GAMES).unwrap()] {
        assert!(logs.contains(&log(kept)), "{}", kept.id);
    }
    assert_eq!(Library(&there).open("own-1").as_ref(), Ok(&scenarios[0]));
    assert_eq!(restore_with(&file, &here, unsaved), [AlreadyThere; 5]);
}

#[test]
fn a_later_state_of_a_game_takes_its_place_and_an_earlier_one_changes_nothing() {
    let steps: [fn(&mut Kept); 6] = [
        |kept| act(kept, "later", 40),
        |kept| kept.session.desk_mut().add_note("A note", AT),
        |kept| kept.session.desk_mut().review.title = "Spring".to_owned(),
        |kept| kept.session.desk_mut().review.add_action(1, "Ring the bank"),
        |kept| kept.session.desk_mut().review.actions[0].is_done = true,
        |kept| kept.session.undo(),
    ];
    let here = MemoryShelf::default();
    saved(&here, "a", 30);
    for (minute, step) in (1..).zip(steps) {
        let there = here.clone();
        change(&here, "a", minute, step);
        let later = games(&here);
        assert_eq!(restore(&back_up(&there), &here), [AlreadyThere], "step {minute}");
        assert_eq!(restore(&back_up(&here), &there), [Advanced], "step {minute}");
        assert_eq!((&games(&here), &games(&there)), (&later, &later));
    }
}

#[test]
fn a_game_with_one_part_changed_on_both_sides_is_kept_as_both_however_often_backups_go_to_and_fro() {
    let on_desk = |change: fn(&mut Desk, &str)| {
        move |kept: &mut Kept, side: &str| change(kept.session.desk_mut(), side)
    };
    type Way<'a> = &'a dyn Fn(&mut Kept, &str);
    let ways: [Way; 2] =
        [&|kept, side| act(kept, side, 2), &on_desk(|desk, side| desk.review.title = side.to_owned())];
    for way in ways {
        let here = MemoryShelf::default();
        saved(&here, "a", 5);
        let there = here.clone();
        change(&here, "a", 1, |kept| way(kept, "here"));
        change(&there, "a", 2, |kept| way(kept, "there"));
        let (ours, theirs) = (games(&here)["a"].clone(), games(&there)["a"].clone());

        assert_eq!(restore(&back_up(&there), &here), [KeptBoth]);
        let mut back = restore(&back_up(&here), &there);
        back.retain(|fate| *fate != AlreadyThere);
        assert_eq!(back, [KeptBoth]);
        assert_eq!(restore(&back_up(&there), &here), [AlreadyThere; 2]);
        for (shelf, own, other) in [(&here, &ours, &theirs), (&there, &theirs, &ours)] {
            let mut games = games(shelf);
            assert_eq!(games.remove("a").as_ref(), Some(own));
            assert_eq!(
                games
                    .values()
                    .map(|game| game.replace("\"is_restored\":true", "\"is_restored\":false"))
                    .collect::<Vec<_>>(),
                [other.as_str()]
            );
            assert!(games.keys().all(|id| Store(shelf).head(id).unwrap().ancestry.last_change.is_restored));
        }
    }
}

#[test]
fn an_old_backup_does_not_undo_the_reopening_of_an_action() {
    let shelf = MemoryShelf::default();
    saved(&shelf, "a", 5);
    change(&shelf, "a", 1, |kept| kept.session.desk_mut().review.add_action(1, "Ring the bank"));
    change(&shelf, "a", 2, |kept| kept.session.desk_mut().review.actions[0].is_done = true);
    let file = back_up(&shelf);
    change(&shelf, "a", 3, |kept| kept.session.desk_mut().review.actions[0].is_done = false);
    assert_eq!(restore(&file, &shelf), [AlreadyThere]);
    assert!(!Store(&shelf).head("a").unwrap().desk.review.actions[0].is_done);
}

#[test]
fn twins_in_a_backup_both_come_back_and_a_game_imported_since_is_known_again() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    saved(&here, "a", 5);
    saved(&there, "imported", 5);
    assert_eq!(restore(&back_up(&here), &there), [AlreadyThere]);
    saved(&here, "b", 5);
    let file = back_up(&here);
    assert_eq!(restore(&file, &MemoryShelf::default()), [Added; 2]);
    Store(&here).delete("b");
    assert_eq!(restore(&file, &here), [AlreadyThere; 2]);
}

#[test]
fn scenarios_and_other_records_that_differ_are_kept_as_both() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    for (shelf, side) in [(&here, "here"), (&there, "there")] {
        shelve(shelf, "own-1", &format!("{}// {side}", example()));
        shelf.set("runsheet/roster", side).unwrap();
    }
    there.set("runsheet/rota", "here").unwrap();
    let before = here.records.borrow().clone();
    assert_eq!(restore(&back_up(&there), &here), [KeptBoth, KeptBoth, Added]);
    let mut added = here.records.borrow().clone();
    assert!(before.iter().all(|(key, value)| added.remove(key).as_ref() == Some(value)));
    let added: Vec<_> = added.into_iter().collect();
    assert!(added[0].0.starts_with("runsheet/library/own-") && added[0].1.ends_with("// there"));
    assert!(added[1].0.starts_with("runsheet/roster~") && added[1].1 == "there");
    restore(&back_up(&here), &there);
    assert_eq!(there.keys().len(), here.keys().len());
}

#[test]
fn a_game_damaged_here_is_left_alone_and_its_sound_copy_opens_beside_it() {
    for key in ["game/a/head", "game/a/log/0", &format!("scenario/{}", content_hash(&example()))] {
        let (shelf, key) = (MemoryShelf::default(), format!("runsheet/{key}"));
        let sound = log(&saved(&shelf, "a", 5));
        let file = back_up(&shelf);
        shelf.set(&key, "{").unwrap();
        assert_eq!(restore(&file, &shelf), [KeptBoth]);
        let opened = Store(&shelf).list().into_iter().filter_map(|id| Store(&shelf).open(&id, GAMES).ok());
        assert_eq!(opened.map(|kept| log(&kept)).collect::<Vec<_>>(), [sound]);
        assert_eq!(shelf.get(&key).unwrap(), "{");
    }
}

#[test]
fn a_game_that_has_lost_its_scenario_comes_once_and_opens_where_the_text_is() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    saved(&here, "a", 2);
    let lost = log(&saved(&there, "b", 5));
    there.remove(&format!("runsheet/scenario/{}", content_hash(&example())));
    assert_eq!(restore(&back_up(&there), &here), [Added]);
    assert_eq!(log(&Store(&here).open("b", GAMES).unwrap()), lost);
}

#[test]
fn restored_games_take_their_places_by_when_they_were_played() {
    let (here, there) = (MemoryShelf::default(), MemoryShelf::default());
    for (minute, (shelf, id)) in (1..).zip([(&there, "b"), (&here, "d"), (&there, "a"), (&here, "c")]) {
        distinct(shelf, id, 2);
        change(shelf, id, minute, |kept| act(kept, "more", 1));
    }
    restore(&back_up(&there), &here);
    assert_eq!(Store(&here).list(), ["c", "a", "d", "b"]);
}

#[test]
fn an_unsound_id_never_becomes_a_key() {
    for id in ["", "a/log", "a\nb", "../x", "#?", &"x".repeat(500)] {
        let (there, here) = (MemoryShelf::default(), MemoryShelf::default());
        let kept = saved(&there, id, 3);
        shelve(&there, &format!("own-{id}/"), "one");
        shelve(&there, "old-server", "two");
        assert_eq!(restore(&back_up(&there), &here), [Added; 3]);
        let (games, volumes) = (Store(&here).list(), Library(&here).ids());
        let is_hex = |id: &str| id.len() == 12 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        assert!(games.len() == 1 && is_hex(&games[0]), "{games:?}");
        assert!(volumes.iter().all(|id| id.strip_prefix("own-").is_some_and(is_hex)), "{volumes:?}");
        assert_eq!(log(&Store(&here).open(&games[0], GAMES).unwrap()), log(&kept));
    }
}

#[test]
fn a_damaged_cut_or_newer_file_is_known_for_a_backup_and_refused_with_its_cause() {
    let file = back_up(&one_of_everything());
    let line = file.lines().find(|line| line.contains("long/log/1")).unwrap();
    let mut files = vec![
        (file.replacen("\"format\":1", "\"format\":2", 1), "newer Runsheet"),
        (file.replace("Imre", "Imra"), "has changed since it was made"),
        (file.replace(line, ""), "has changed since it was made"),
        (file.replace("runsheet/roster", "elsewhere/roster"), "did not write"),
        (file.replace("\"Imre, Wanjiru\"", "7"), "did not write"),
        (r#"{"runsheet":"backup"}"#.to_owned(), "damaged"),
    ];
    let ends = (20..file.len() - 2).step_by(997).filter(|&end| file.is_char_boundary(end));
    files.extend(ends.map(|end| (file[..end].to_owned(), "stops short")));
    for (file, cause) in files {
        assert_eq!(Incoming::of(file.as_bytes(), GAMES), Incoming::Backup);
        let refusal = Backup::from_file(file.as_bytes()).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_backup_survives_being_laid_out_again_and_a_game_that_quotes_its_mark_is_still_a_game() {
    let value: serde_json::Value = serde_json::from_str(&back_up(&one_of_everything())).unwrap();
    let file = format!("\u{FEFF}{}", serde_json::to_string_pretty(&value).unwrap().replace('\n', "\r\n"));
    assert_eq!(Incoming::of(file.as_bytes(), GAMES), Incoming::Backup);
    assert_eq!(restore(&file, &MemoryShelf::default()), [Added; 8]);

    let mut kept = game_of("a", &example());
    kept.session.desk_mut().add_note(r#"{"runsheet":"backup"}"#, AT);
    assert_eq!(Incoming::of(kept.export(AT).as_bytes(), GAMES), Incoming::Game);
}

#[test]
fn a_restore_that_fails_at_any_write_leaves_everything_whole_says_what_is_missing_and_can_be_finished() {
    let start = MemoryShelf::default();
    for id in ["behind", "forked", "redo"] {
        distinct(&start, id, 40);
    }
    change(&start, "redo", 0, |kept| kept.session.undo());
    let there = one_of_everything();
    there.records.borrow_mut().extend(start.records.borrow().clone());
    change(&there, "redo", 1, |kept| kept.session.redo(AT));
    for id in ["behind", "forked", "redo"] {
        change(&there, id, 2, |kept| act(kept, "there", 70));
    }
    change(&start, "forked", 1, |kept| act(kept, "here", 1));
    shelve(&start, "own-1", "another text");
    let (file, before, finished) = (back_up(&there), games(&start), start.clone());
    let all_fates = restore(&file, &finished);
    assert!([Added, Advanced, KeptBoth].iter().all(|fate| all_fates.contains(fate)));
    let after = games(&finished);

    for writes in 0.. {
        let here = start.clone();
        here.takes_shorter.set(true);
        here.writes_left.set(Some(writes));
        let fates = restore_with(&file, &here, Unsaved::default());
        let count = |wanted: &[Fate]| fates.iter().filter(|fate| wanted.contains(fate)).count();
        let now = games(&here);
        assert!(before.keys().all(|id| now.contains_key(id)));
        assert!(now.iter().all(|(id, game)| before.get(id) == Some(game) || after[id] == *game), "{writes}");
        assert_eq!(
            ["behind", "redo"].iter().filter(|id| now[**id] == after[**id]).count(),
            count(&[Advanced])
        );
        let items = |shelf: &MemoryShelf| {
            let is_item = |key: &&String| {
                key.ends_with("/head") || key.contains("/library/") || key.contains("/roster/")
            };
            shelf.keys().iter().filter(is_item).count()
        };
        assert_eq!(items(&here), items(&start) + count(&[Added, KeptBoth]));
        if count(&[Added, KeptBoth, Advanced]) == 0 {
            assert_eq!(here.keys(), start.keys(), "what did not fit has left records behind");
        }

        let missing = count(&[Fate::NotRestored(NotSaved::Full)]);
        here.writes_left.set(None);
        assert_eq!(restore(&file, &here).iter().filter(|fate| **fate != AlreadyThere).count(), missing);
        assert_eq!((games(&here), here.keys()), (after.clone(), finished.keys()), "{writes}");
        if missing == 0 {
            assert!(writes > 25);
            break;
        }
    }
}

#[test]
fn work_on_the_review_does_not_count_as_playing() {
    let shelf = MemoryShelf::default();
    saved(&shelf, "a", 5);
    let last_played = || Store(&shelf).head("a").unwrap().touched;
    change(&shelf, "a", 1, |kept| kept.session.desk_mut().review.title = "Spring".to_owned());
    assert_eq!((Store(&shelf).head("a").unwrap().title.as_str(), last_played()), ("Spring", AT));
    let play: [fn(&mut Kept); 3] = [
        |kept| kept.session.desk_mut().add_note("A note", AT),
        |kept| {
            kept.session.undo();
            act(kept, "instead", 1);
        },
        |kept| kept.session.undo(),
    ];
    for (minute, step) in (2..).zip(play) {
        change(&shelf, "a", minute, step);
        assert_eq!(last_played(), AT.plus(minute * MINUTE));
    }
}

#[test]
fn changes_to_different_parts_of_a_game_merge() {
    let here = MemoryShelf::default();
    saved(&here, "a", 5);
    let there = here.clone();
    change(&here, "a", 1, |kept| kept.session.desk_mut().add_note("here", AT));
    change(&here, "a", 1, |kept| kept.session.desk_mut().review.add_action(1, "Ring the bank"));
    change(&there, "a", 2, |kept| kept.session.desk_mut().add_note("there", AT.plus(1)));
    change(&there, "a", 2, |kept| act(kept, "there", 2));
    assert_eq!(restore(&back_up(&there), &here), [Advanced]);
    assert_eq!(restore(&back_up(&here), &there), [Advanced]);
    for shelf in [&here, &there] {
        let head = Store(shelf).head("a").unwrap();
        let notes: Vec<&str> = head.desk.notes.iter().map(|note| note.text.as_str()).collect();
        assert_eq!((notes, head.position, head.desk.review.actions.len()), (vec!["here", "there"], 7, 1));
    }
}

#[test]
fn a_game_whose_first_save_does_not_fit_leaves_nothing_behind() {
    for writes in 0..5 {
        let (shelf, mut kept) = (MemoryShelf::default(), game_of("a", &example()));
        act(&mut kept, "long", 100);
        shelf.writes_left.set(Some(writes));
        assert_eq!(Store(&shelf).save(&mut kept, AT), Err(NotSaved::Full));
        assert_eq!(shelf.keys(), [""; 0]);
    }
}

#[test]
fn a_game_that_was_deleted_elsewhere_is_stored_again_only_when_asked() {
    let shelf = MemoryShelf::default();
    let mut kept = saved(&shelf, "a", 5);
    Store(&shelf).delete("a");
    act(&mut kept, "more", 1);
    assert!(Store(&shelf).has_lost(&kept));
    assert_eq!((Store(&shelf).save(&mut kept, AT), shelf.keys().len()), (Err(NotSaved::Removed), 0));
    kept.store_afresh();
    Store(&shelf).save(&mut kept, AT).unwrap();
    assert_eq!(log(&Store(&shelf).open("a", GAMES).unwrap()), log(&kept));
}

#[test]
fn a_stale_draft_is_not_written_over_another_tabs_edit() {
    let shelf = MemoryShelf::default();
    shelve(&shelf, "own-1", &example());
    let [mut ours, mut theirs] = [(); 2].map(|()| Library(&shelf).open("own-1").unwrap());
    theirs.rewrite(example() + "// theirs", AT, GAMES);
    Library(&shelf).save(&theirs).unwrap();
    ours.rewrite(example() + "// ours", AT, GAMES);
    assert_eq!(Library(&shelf).save(&ours), Err(NotSaved::Overtaken));
    assert_eq!(Library(&shelf).open("own-1").unwrap().text, theirs.text);
}
