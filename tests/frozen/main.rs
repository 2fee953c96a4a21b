//! What a release wrote must open, whole, in every later one. The files beside this are never regenerated.
//!
//! `*.storage.json` and `*.played.json` came from games played in a browser. `*.events.json` holds one event of
//! every shape that random play produced, in no sensible order. `*.backup.json` came from History in a browser.
//! `run.events.json` is one whole run with an event of every kind, and `run.chapter.json` is what it handed on.

mod sharing;
#[path = "../formats/shelf.rs"]
mod shelf;

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use runsheet::engine::{AnySession, Audience, Game, MINUTE, Moment, Session};
use runsheet::formats::backup::{Backup, Fate, Unsaved};
use runsheet::formats::campaign::Campaigns;
use runsheet::formats::library::Library;
use runsheet::formats::store::{Kept, Store};
use runsheet::games::comrades::{Comrades, Ending, Process};
use runsheet::games::fault::Fault;
use runsheet::games::management::{self, Level, Management, Risk};
use runsheet::games::run::{Roster, Run, Runner};
use runsheet::games::side_sheets::SideSheets;
use serde_json::Value;
use shelf::MemoryShelf;

const EXPORTS: [&str; 7] = [
    "management.played",
    "management.events",
    "comrades.played",
    "comrades.events",
    "fault.events",
    "run.events",
    "side-sheets.events",
];

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/frozen/format-1/{name}.json")))
        .unwrap()
}

fn import(name: &str) -> Kept {
    Kept::import("imported".to_owned(), &bytes(name)).unwrap()
}

fn stored(name: &str) -> Kept {
    let records: BTreeMap<String, String> = serde_json::from_slice(&bytes(name)).unwrap();
    let shelf = MemoryShelf { records: records.into(), ..MemoryShelf::default() };
    Store(&shelf).open(&Store(&shelf).list()[0]).unwrap()
}

fn session<G: Game>(kept: &Kept) -> &Session<G> {
    (kept.session.as_ref() as &dyn Any).downcast_ref().unwrap()
}

/// A later release may add fields, and may drop or change none.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| is_within(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}

#[test]
fn an_export_loses_nothing_on_its_way_in_and_out() {
    for name in EXPORTS {
        let old: Value = serde_json::from_slice(&bytes(name)).unwrap();
        let new: Value = serde_json::from_str(&import(name).export(Moment(0))).unwrap();
        for part in ["/scenario", "/entries", "/head/setup", "/head/desk", "/head/position"] {
            assert!(is_within(old.pointer(part).unwrap(), new.pointer(part).unwrap()), "{part} of {name}");
        }
    }
}

#[test]
fn the_scenario_files_in_them_still_pass_the_check() {
    for name in EXPORTS {
        let old: Value = serde_json::from_slice(&bytes(name)).unwrap();
        let summary = runsheet::check_scenario(old["scenario"].as_str().unwrap().as_bytes()).unwrap();
        assert_eq!(summary.title, old["head"]["title"]);
    }
}

#[test]
fn a_management_game_in_storage_is_still_in_its_second_vote() {
    let kept = stored("management.storage");
    let game = session::<Management>(&kept);
    assert_eq!(
        Risk::ALL.map(|risk| game.state().board[risk]),
        [Level::Steady, Level::Strained, Level::Strained]
    );
    assert_eq!((game.state().decisions_used, game.state().seating.seats().len()), (1, 5));
    assert_eq!(game.length(), game.position() + 1);
    assert_eq!(game.desk().notes[0].text, "Nobody knew who owns the server.");
    assert!(game.desk().timer_left(Moment(0)).is_some_and(|left| left > 2 * MINUTE && left <= 3 * MINUTE));
}

#[test]
fn a_finished_management_game_keeps_its_verdict_and_its_log() {
    let kept = import("management.played");
    let game = session::<Management>(&kept);
    assert_eq!(game.state().ending(), Some(management::Ending::Contained));
    assert_eq!((game.state().resolved.len(), game.status().finished), (3, true));
    let log = (game as &dyn AnySession).log(Audience::Facilitator, 0);
    assert!(log.iter().any(|timed| timed.line.text.contains("The bank rang.")));
}

#[test]
fn a_comrades_game_in_storage_is_still_in_its_second_stage() {
    let kept = stored("comrades.storage");
    let state = session::<Comrades>(&kept).state();
    assert_eq!((state.stage_and_round(), state.lookups_left()), ((1, 0), 2));
    assert_eq!(state.persona(), Some(&state.case.hires[1].id));
    assert!(state.file_view(&state.case.hires[1].id).has_money_clue);
}

#[test]
fn a_finished_comrades_game_keeps_its_ending_and_its_commitments() {
    let kept = import("comrades.played");
    let game = session::<Comrades>(&kept);
    let verdict = game.state().verdict().unwrap();
    assert_eq!(
        (verdict.operator_cut, verdict.ending, verdict.process),
        (true, Ending::Contained, Process::Held)
    );
    assert_eq!(
        game.desk().notes.last().unwrap().text,
        "When a laptop is redirected, then I will ring the hire"
    );
}

/// How many kinds of event a save holds, and how many kinds of override.
fn kinds_in<G: Game>(name: &str) -> (usize, usize) {
    let kept = import(name);
    let events = session::<G>(&kept).entries().iter().flat_map(|entry| &entry.events);
    let kind = |event| {
        let debug = format!("{event:?}").replace("Overridden { change: ", "Override");
        debug.chars().take_while(char::is_ascii_alphabetic).collect::<String>()
    };
    let kinds: BTreeSet<String> = events.map(kind).collect();
    let overrides = kinds.iter().filter(|kind| kind.starts_with("Override")).count();
    (kinds.len() - overrides, overrides)
}

#[test]
fn a_fault_save_still_gives_each_kind_of_event_and_of_override() {
    assert_eq!(kinds_in::<Fault>("fault.events"), (59, 16));
}

#[test]
fn a_run_save_still_gives_each_kind_of_event_and_of_override() {
    assert_eq!(kinds_in::<Run>("run.events"), (19, 13));
}

#[test]
fn a_stored_chapter_still_gives_its_roster_and_is_still_the_one_that_its_game_writes() {
    let records: BTreeMap<String, String> = serde_json::from_slice(&bytes("run.chapter")).unwrap();
    let shelf = MemoryShelf { records: records.into(), ..MemoryShelf::default() };
    let chapter = Campaigns(&shelf).ends("run", Vec::new()).remove(0);
    assert_eq!((&*chapter.title, chapter.sequel().number), ("The Glass Orchard", 3));
    let roster: Roster = chapter.kept().unwrap();
    let line = |runner: &Runner| format!("{} {:?} {}", runner.name, runner.standing, runner.runs);
    assert_eq!(
        roster.runners.iter().map(line).collect::<Vec<_>>().join(", "),
        "Zoë Ready 2, Moth Ready 1, Kerb Ready 1, Brick Dead 1, Ash Retired 1, Wren LyingLow 1, Cy Dead 1"
    );
    assert_eq!(roster.runners[0].upgrades, ["A hat", "Gecko gloves"]);

    Store(&shelf).save(&mut import("run.events"), chapter.touched.plus(MINUTE)).unwrap();
    let ends = Campaigns(&shelf).ends("run", Vec::new());
    assert_eq!(ends.iter().map(|end| end.kept()).collect::<Vec<_>>(), [Ok(roster)]);
}

#[test]
fn a_side_sheets_save_still_gives_each_kind_of_event_and_of_override() {
    assert_eq!(kinds_in::<SideSheets>("side-sheets.events"), (20, 7));
}

#[test]
fn a_backup_restores_its_games_its_open_actions_and_its_scenario() {
    let shelf = MemoryShelf::default();
    let backup = Backup::from_file(&bytes("everything.backup")).unwrap();
    let outcomes = backup.restore(&shelf, Unsaved::default(), Moment(0));
    assert_eq!(outcomes.iter().map(|outcome| outcome.fate).collect::<Vec<_>>(), [Fate::Added; 4]);
    let games = Store(&shelf).list().into_iter().map(|id| Store(&shelf).open(&id).unwrap().session);
    let games: Vec<_> = games.map(|game| (game.title(), game.desk().review.actions.len())).collect();
    let expected = [("Ward Round", 0), ("Hiring team, winter exercise", 2), ("The Old Server", 3)];
    assert_eq!(games, expected.map(|(title, actions)| (title.to_owned(), actions)));
    let volume = Library(&shelf).open(&Library(&shelf).ids()[0]).unwrap();
    assert_eq!(volume.card.firm, "Quillon Paints");
    assert!(runsheet::check_scenario(volume.text.as_bytes()).is_ok());
}
