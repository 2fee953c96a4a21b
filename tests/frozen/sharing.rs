//! Links, scenario files and library records.
//!
//! Each line of `links.txt` is a link, the hash of the text that it gives, and that text's title.

use runsheet::check_scenario;
use runsheet::engine::hash::content_hash;
use runsheet::engine::{MINUTE, Moment};
use runsheet::games::fault::{ClockLink, timetable};
use runsheet::scenario::link::{Bases, Link};
use runsheet::storage::library::Library;

const MANAGEMENT: &str = include_str!("format-1/management.ron");

#[test]
fn every_link_still_gives_the_text_that_was_sent() {
    let (bases, lines) = (Bases::of_this_build(), include_str!("format-1/links.txt").lines());
    assert_eq!(lines.clone().count(), 41);
    for line in lines {
        let [link, hash, title] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let text = Link::find(link).unwrap().unwrap().scenario(&bases).unwrap();
        assert_eq!((&*content_hash(&text), &*check_scenario(text.as_bytes()).unwrap().title), (hash, title));
    }
}

/// Its day has eight turns, with lunch in the fourth, and ran on from its 62nd minute after 78 minutes of play.
#[test]
fn a_clock_link_still_shows_the_same_clock() {
    let link = ClockLink::find(include_str!("format-1/clock-link.txt")).unwrap().unwrap();
    let clock = timetable(link.schedule(), false);
    let shown = |minute: i64| {
        let readings = clock.read(Moment(1_800_000_000_000 + minute * MINUTE));
        let lanes =
            readings.iter().map(|it| format!("{}: {} {}", it.slot.round, it.slot.name, it.left / MINUTE));
        lanes.collect::<Vec<_>>()
    };
    assert_eq!(shown(78), ["Turn 2: Specialisation 13", "Turn 2: To Stations 3"]);
    assert_eq!(shown(167), ["Turn 4, lunch: Organisation 19", "Turn 4, lunch: All Hands 9"]);
    assert_eq!([465, 466].map(|minute| shown(minute).len()), [2, 0]);
}

#[test]
fn every_released_revision_of_a_built_in_is_still_a_base() {
    let lost = Bases::of_this_build().lacks(include_str!("format-1/bases.txt"));
    assert_eq!(lost, [""; 0], "run `cargo run --example keep-revisions`, naming the last release");
}

#[test]
fn the_scenario_files_still_pass_the_check() {
    let title = |game: &str| {
        check_scenario(&std::fs::read(crate::path(&format!("{game}.ron"))).unwrap()).unwrap().title
    };
    assert_eq!(
        ["management", "comrades", "fault", "run", "side-sheets"].map(title),
        ["The Locked Till", "Three New Starters", "The Sinking Square", "The Ledger", "The Night Shift"]
    );
}

#[test]
fn a_received_scenario_is_still_in_the_library() {
    let storage = crate::stored("library.storage");
    assert_eq!(Library(&storage).ids().iter().flat_map(|id| Library(&storage).open(id)).count(), 6);
    let scenario_file = Library(&storage).open("own-management").unwrap();
    let card = &scenario_file.card;
    assert_eq!(scenario_file.text, MANAGEMENT);
    assert_eq!(
        (&*card.game, card.name(), &*card.firm),
        ("management", "The Locked Till", "Larkrise Bakeries")
    );
    assert_eq!((card.minutes, card.problems, card.touched), (25, 0, Moment(1_800_000_000_000)));
    assert_eq!(card.received, Some(content_hash(MANAGEMENT)));
}
