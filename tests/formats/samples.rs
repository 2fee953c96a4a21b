//! The sound scenarios and games that these tests start from.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use runsheet::check_scenario;
use runsheet::engine::{Moment, Session};
use runsheet::games::management::{Action, Management, Scenario, Seat, Setup};
use runsheet::registry::CompleteGame;
use runsheet::scenario::load;
use runsheet::storage::store::{Store, StoredSession};

use crate::memory_store::MemoryStore;

pub const AT: Moment = Moment(1_800_000_000_000);

/// The whole file in the format's documentation.
pub fn example() -> String {
    let blocks = ron_blocks(include_str!("../../docs/scenario-format.md"));
    blocks.into_iter().find(|block| is_whole_file(block)).unwrap()
}

fn ron_blocks(page: &str) -> Vec<String> {
    let page = page.replace("\r\n", "\n");
    page.split("```ron\n").skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

fn is_whole_file(block: &str) -> bool {
    block.starts_with('(') && block.contains("format:")
}

pub fn built_ins() -> Vec<PathBuf> {
    let inside = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let games = inside(&Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios")).filter(|path| path.is_dir());
    let mut files: Vec<_> = games.flat_map(|game| inside(&game)).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ron"));
    files.sort();
    files
}

pub fn game_of(id: &str, text: &str) -> StoredSession {
    let scenario: Scenario = load(text).unwrap();
    let setup = Setup::usual(&scenario);
    let mut session = Session::<Management>::begin(Arc::new(scenario), setup, 7, AT);
    session.act(&Action::Continue, AT).unwrap();
    StoredSession::new(id.to_owned(), Box::new(session), text.to_owned())
}

/// A game of the example with so many actions in its log, saved.
pub fn saved(storage: &MemoryStore, id: &str, actions: usize) -> StoredSession {
    let mut stored = game_of(id, &example());
    act(&mut stored, "first", actions - 1);
    Store(storage).save(&mut stored, AT).unwrap();
    stored
}

/// Changes a game that was opened without its type.
pub fn play<G: CompleteGame>(stored: &mut StoredSession, change: impl FnOnce(&mut Session<G>)) {
    let mut session = stored.copy_as().unwrap().session;
    change(&mut session);
    stored.session = Box::new(session);
}

/// Adds actions that can be told from all others, and that never end the game.
pub fn act(stored: &mut StoredSession, mark: &str, actions: usize) {
    play::<Management>(stored, |session| {
        for number in 0..actions {
            session.act(&Action::Rename(Seat::Ceo, format!("{mark} {number}")), AT).unwrap();
        }
    });
}

/// The actions that count, without those that wait for redo.
pub fn log(stored: &StoredSession) -> Vec<String> {
    (0..stored.session.position()).map(|index| stored.session.entry_json(index).to_string()).collect()
}

#[test]
fn every_documented_example_passes_the_check_or_is_part_of_a_template_that_does() {
    let pages = [
        (
            include_str!("../../docs/scenario-format.md"),
            include_str!("../../assets/templates/management.ron"),
        ),
        (include_str!("../../docs/comrades-format.md"), include_str!("../../assets/templates/comrades.ron")),
        (include_str!("../../docs/fault-format.md"), include_str!("../../assets/templates/fault.ron")),
        (include_str!("../../docs/run.md"), include_str!("../../assets/templates/run.ron")),
        (include_str!("../../docs/side-sheets.md"), include_str!("../../assets/templates/side-sheets.ron")),
    ];
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for (page, template) in pages {
        assert_eq!(check_scenario(template.as_bytes()).err(), None);
        assert!(ron_blocks(page).len() >= 4);
        for block in ron_blocks(page) {
            if is_whole_file(&block) {
                assert_eq!(check_scenario(block.as_bytes()).err(), None);
            } else {
                assert!(squeezed(template).contains(&squeezed(&block)), "the template has no {block}");
            }
        }
    }
}

#[test]
fn a_sound_file_is_summed_up() {
    let summary = check_scenario(example().as_bytes()).unwrap().to_string();
    assert_eq!(summary, "The Locked Till (Malware & Management): 2 injects, 1 decision, 20 minutes");
}

#[test]
fn every_built_in_scenario_passes_the_check() {
    assert!(!built_ins().is_empty());
    for file in built_ins() {
        assert_eq!(check_scenario(&fs::read(&file).unwrap()).err(), None, "{}", file.display());
    }
}
