//! What a release wrote must open, whole, in every later one. The files beside this are never regenerated.
//!
//! In `format-1`, `saves` are exported games of seeded play, which between them hold every kind of event and of
//! override, and `reports` are the full reports of the first of each. `browser.storage.json` and
//! `everything.backup.json` are one browser's storage and its backup. Commit a9bc96f wrote them, but for the Discussion
//! Exercise's. Those are of the second release, as is `clients.backup.json`: findings, logos and a game in German.

#[macro_use]
#[path = "../common/each_game.rs"]
mod each_game;

#[path = "../formats/memory_store.rs"]
mod memory_store;
mod sharing;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use memory_store::MemoryStore;
use runsheet::documents::report::Options;
use runsheet::engine::{Game, MINUTE, Moment, Session};
use runsheet::games::GAMES;
use runsheet::games::comrades::Comrades;
use runsheet::games::management::Management;
use runsheet::games::run::Roster;
use runsheet::storage::backup::{Backup, Kind, RestoreStatus, Unsaved};
use runsheet::storage::campaign::Campaigns;
use runsheet::storage::library::Library;
use runsheet::storage::store::{Store, StoredSession};
use serde_json::Value;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/format-1").join(name)
}

fn bytes(name: &str) -> Vec<u8> {
    fs::read(path(&format!("{name}.json"))).unwrap()
}

/// Each save whose name begins so, as JSON and as a game.
fn saves(start: &str) -> Vec<(Value, StoredSession)> {
    let files = fs::read_dir(path("saves")).unwrap().map(Result::unwrap);
    let wanted = files.filter(|file| file.file_name().to_string_lossy().starts_with(start));
    let read = |bytes: Vec<u8>| {
        (
            serde_json::from_slice(&bytes).unwrap(),
            StoredSession::import("imported".to_owned(), &bytes, GAMES).unwrap(),
        )
    };
    wanted.map(|file| read(fs::read(file.path()).unwrap())).collect()
}

fn stored(name: &str) -> MemoryStore {
    let records: BTreeMap<String, String> = serde_json::from_slice(&bytes(name)).unwrap();
    MemoryStore { records: records.into(), ..MemoryStore::default() }
}

fn session<G: Game>(stored: &StoredSession) -> Session<G> {
    stored.copy_as().unwrap().session
}

/// A later release may add fields, and may change none and drop none but an empty list.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let is_kept = |(key, old): (&String, &Value)| {
                new.get(key).map_or(old.as_array().is_some_and(Vec::is_empty), |new| is_within(old, new))
            };
            old.iter().all(is_kept)
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}

/// The path of every field, with lists' items taken as one.
fn fields(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    found.insert(path.to_owned());
    match value {
        Value::Object(object) => {
            object.iter().for_each(|(key, value)| fields(value, &format!("{path}/{key}"), found))
        }
        Value::Array(items) => items.iter().for_each(|item| fields(item, path, found)),
        _ => {}
    }
}

#[test]
fn a_save_loses_nothing_on_its_way_in_and_out_and_stands_where_it_stood() {
    let saves = saves("");
    assert_eq!(saves.len(), 23);
    for (old, stored) in saves {
        let touched = Moment(old["head"]["touched"].as_i64().unwrap());
        let new: Value = serde_json::from_str(&stored.record(touched).to_file()).unwrap();
        // Side Sheets counts the rolls that were kept, where the release counted those that were called.
        let progress = |save: &Value| {
            save["head"]["progress"].as_str().unwrap().split(", after").next().map(str::to_owned)
        };
        assert_eq!(progress(&old), progress(&new));
        for part in ["setup", "desk", "position", "finished"] {
            assert!(is_within(&old["head"][part], &new["head"][part]), "{part} of {}", old["head"]["title"]);
        }
        assert!(is_within(&old["entries"], &new["entries"]) && old["scenario"] == new["scenario"]);
    }
}

#[test]
fn the_scenario_files_in_them_still_pass_the_check() {
    for (old, stored) in saves("") {
        let summary = runsheet::check_scenario(old["scenario"].as_str().unwrap().as_bytes()).unwrap();
        assert_eq!(summary.title, stored.session.scenario_title());
    }
}

#[test]
fn the_saves_still_give_each_kind_of_event_and_of_override() {
    let mut counts = Vec::new();
    with_each_game!(G => {
        let mut kinds = BTreeSet::new();
        for (_, stored) in saves(G::ID) {
            for event in session::<G>(&stored).entries().iter().flat_map(|entry| &entry.events) {
                let debug = format!("{event:?}").replace("Overridden { change: ", "Override");
                kinds.insert(debug.chars().take_while(char::is_ascii_alphabetic).collect::<String>());
            }
        }
        let overrides = kinds.iter().filter(|kind| kind.starts_with("Override")).count();
        counts.push((kinds.len() - overrides, overrides));
    });
    assert_eq!(counts, [(43, 16), (42, 15), (18, 3), (61, 16), (19, 13), (20, 7)]);
}

#[test]
fn a_report_keeps_every_field_and_the_findings() {
    with_each_game!(G => {
        let old: Value = serde_json::from_slice(&bytes(&format!("reports/{}-1", G::ID))).unwrap();
        let stored = &saves(&format!("{}-1", G::ID))[0].1;
        let report = stored.session.report(Options { names: true, spoilers: true, notes: true });
        let new: Value = serde_json::from_str(&report.to_json()).unwrap();
        let [old_fields, new_fields] = [&old, &new].map(|report| {
            let mut found = BTreeSet::new();
            fields(report, "", &mut found);
            found
        });
        assert_eq!(old_fields.difference(&new_fields).collect::<Vec<_>>(), [""; 0], "{}", G::NAME);
        for part in ["format", "title", "started", "organisation", "facilitator", "strengths", "gaps", "actions"] {
            assert!(is_within(&old[part], &new[part]), "{part} of {}", G::NAME);
        }
    });
}

#[test]
fn games_in_storage_are_still_where_they_were_left() {
    let storage = stored("browser.storage");
    for id in Store(&storage).list() {
        let (head, stored) = (Store(&storage).head(&id).unwrap(), Store(&storage).open(&id, GAMES).unwrap());
        assert_eq!(stored.session.status_at(head.touched).progress, head.progress);
    }
    let stored = Store(&storage).open("4e0dee59c189", GAMES).unwrap();
    let meta = stored.session.meta();
    assert_eq!((session::<Management>(&stored).state().decisions_used, meta.notes.len()), (0, 1));
    assert!(meta.timer_left(Moment(0)).is_some_and(|left| left > 2 * MINUTE && left <= 3 * MINUTE));

    let stored = Store(&storage).open("f66480f45b74", GAMES).unwrap();
    let state = session::<Comrades>(&stored).state().clone();
    assert_eq!(state.persona(), Some(&state.case.hires[1].id));
}

#[test]
fn a_stored_chapter_still_gives_its_roster_and_is_still_the_one_that_its_game_writes() {
    let storage = stored("browser.storage");
    let chapter = Campaigns(&storage).choices("run", Vec::new(), GAMES).remove(0).chapter;
    assert_eq!((&*chapter.title, chapter.sequel().number), ("Seed Money", 4));
    let roster: Roster = chapter.state().unwrap();
    assert_eq!((&*roster.runners[0].name, roster.runners[0].runs), ("Doc Marrow", 1));
    let written = Store(&storage).open("run-evening-3", GAMES).unwrap().chapter(chapter.touched).unwrap();
    assert_eq!(written.state(), Ok(roster));
}

#[test]
fn a_backup_restores_its_games_and_its_scenario_once() {
    let (storage, in_storage) = (MemoryStore::default(), stored("browser.storage"));
    let backup = Backup::from_file(&bytes("everything.backup")).unwrap();
    let outcomes = backup.restore(&storage, Unsaved::default(), Moment(0), GAMES);
    assert!(outcomes.iter().all(|outcome| outcome.status == RestoreStatus::Added));
    assert_eq!(outcomes.iter().filter(|outcome| outcome.kind == Kind::Game).count(), 11);
    for id in Store(&in_storage).list() {
        let export = |storage| Store(storage).open(&id, GAMES).unwrap().record(Moment(0)).to_file();
        assert_eq!(export(&storage), export(&in_storage));
    }
    let scenario_file = Library(&storage).open(&Library(&storage).ids()[0]).unwrap();
    assert_eq!(scenario_file.card.firm, "Quillon Paints");
    assert!(runsheet::check_scenario(scenario_file.text.as_bytes()).is_ok());

    for storage in [&storage, &in_storage] {
        let again = backup.restore(storage, Unsaved::default(), Moment(0), GAMES);
        assert!(again.iter().all(|outcome| outcome.status == RestoreStatus::AlreadyThere));
    }
}

#[test]
fn a_backup_of_clients_keeps_their_findings_and_their_logo() {
    let (storage, file) = (MemoryStore::default(), bytes("clients.backup"));
    let outcomes = Backup::from_file(&file).unwrap().restore(&storage, Unsaved::default(), Moment(0), GAMES);
    assert!(outcomes.iter().all(|outcome| outcome.status == RestoreStatus::Added));
    let records = &serde_json::from_slice::<Value>(&file).unwrap()["records"];
    assert_eq!(Store(&storage).list().len(), 4);
    for id in Store(&storage).list() {
        let old: Value = records[format!("runsheet/game/{id}/head")].as_str().unwrap().parse().unwrap();
        let new: Value =
            Store(&storage).open(&id, GAMES).unwrap().record(Moment(0)).to_file().parse().unwrap();
        for part in ["setup", "desk", "position", "finished"] {
            assert!(is_within(&old[part], &new["head"][part]), "{part} of {}", old["title"]);
        }
    }
    let logo = "runsheet/picture/da4460a55063c654";
    assert_eq!(storage.records.borrow()[logo], records[logo]);
}
