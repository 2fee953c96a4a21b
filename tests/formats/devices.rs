//! Three devices edit, back up and restore in any order, against a model that knows what each has seen.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use runsheet::engine::{MINUTE, Moment};
use runsheet::games::GAMES;
use runsheet::storage::backup::{Backup, Fate, Unsaved};
use runsheet::storage::library::{Library, Volume};
use runsheet::storage::store::{Kept, Store};

use crate::samples::{AT, act, example, saved};
use crate::shelf::MemoryShelf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// Notes are added, and never clash.
    Note,
    Play,
    Title,
    Owner,
    Scenario,
}

#[derive(Clone, Debug)]
enum Step {
    Edit(usize, Part),
    BackUp(usize),
    /// Any backup that was ever made, however old.
    Restore(usize, prop::sample::Index),
}

struct Edit {
    part: Part,
    /// The edits that its device had seen.
    after: BTreeSet<usize>,
}

struct Device {
    shelf: MemoryShelf,
    seen: BTreeSet<usize>,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let part = prop::sample::select(&[Part::Note, Part::Play, Part::Title, Part::Owner, Part::Scenario][..]);
    let step = prop_oneof![
        2 => (0..3usize, part).prop_map(|(device, part)| Step::Edit(device, part)),
        2 => (0..3usize).prop_map(Step::BackUp),
        3 => (0..3usize, any::<prop::sample::Index>()).prop_map(|(device, backup)| Step::Restore(device, backup)),
    ];
    prop::collection::vec(step, 1..28)
}

fn mark(edit: usize) -> String {
    format!("edit-{edit}-")
}

fn edit(shelf: &MemoryShelf, part: Part, number: usize, at: Moment) {
    if part == Part::Scenario {
        let mut volume = Library(shelf).open("own-1").unwrap();
        volume.rewrite(format!("{}// {}\n", volume.text, mark(number)), at, GAMES);
        return Library(shelf).save(&volume).unwrap();
    }
    // Each edit adds to what is there, so that a later version shows every edit that it came from.
    let mut kept: Kept = Store(shelf).open("a", GAMES).unwrap();
    let desk = kept.session.desk_mut();
    match part {
        Part::Note => desk.add_note(&mark(number), at),
        Part::Title => desk.review.title += &mark(number),
        Part::Owner => desk.review.actions[0].owner += &mark(number),
        Part::Play | Part::Scenario => act(&mut kept, &mark(number), 1),
    }
    Store(shelf).save(&mut kept, at).unwrap();
}

fn restore(file: &str, shelf: &MemoryShelf) -> Vec<Fate> {
    let outcomes = Backup::from_file(file.as_bytes()).unwrap().restore(shelf, Unsaved::default(), AT, GAMES);
    outcomes.iter().map(|outcome| outcome.fate).collect()
}

fn check(device: &Device, edits: &[Edit]) {
    let (store, library) = (Store(&device.shelf), Library(&device.shelf));
    let games = store.list().into_iter().map(|id| store.open(&id, GAMES).unwrap().export(AT));
    let held: String = games.chain(library.ids().iter().map(|id| library.open(id).unwrap().text)).collect();
    for number in 0..edits.len() {
        assert_eq!(held.contains(&mark(number)), device.seen.contains(&number), "edit {number}");
    }
    let has_clash = |part: Part| {
        let own = || device.seen.iter().filter(move |&&number| edits[number].part == part);
        own().any(|&later| own().any(|&earlier| earlier < later && !edits[later].after.contains(&earlier)))
    };
    assert_eq!(store.list().len() > 1, [Part::Play, Part::Title, Part::Owner].into_iter().any(has_clash));
    assert_eq!(library.ids().len() > 1, has_clash(Part::Scenario));
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_edit_is_lost_nothing_doubles_without_a_clash_and_a_second_restore_changes_nothing(steps in steps()) {
        let first = MemoryShelf::default();
        let mut kept = saved(&first, "a", 3);
        kept.session.desk_mut().review.add_action(1, "Ring the bank");
        Store(&first).save(&mut kept, AT).unwrap();
        Library(&first).save(&Volume::new("own-1".to_owned(), example(), AT, GAMES)).unwrap();
        let mut backups = vec![(Backup::of(&first, Unsaved::default(), AT).to_file(AT), BTreeSet::new())];
        let mut devices = [(); 3].map(|()| Device { shelf: MemoryShelf::default(), seen: BTreeSet::new() });
        devices.iter().for_each(|device| drop(restore(&backups[0].0, &device.shelf)));
        let mut edits: Vec<Edit> = Vec::new();

        for (minute, step) in (1..).zip(steps) {
            match step {
                Step::Edit(place, part) => {
                    // The devices' clocks are hours apart.
                    let (device, at) = (&mut devices[place], AT.plus((minute + [300, 0, 600][place]) * MINUTE));
                    edit(&device.shelf, part, edits.len(), at);
                    edits.push(Edit { part, after: device.seen.clone() });
                    device.seen.insert(edits.len() - 1);
                }
                Step::BackUp(place) => {
                    let Device { shelf, seen } = &devices[place];
                    backups.push((Backup::of(shelf, Unsaved::default(), AT).to_file(AT), seen.clone()));
                }
                Step::Restore(place, backup) => {
                    let (device, (file, seen)) = (&mut devices[place], backup.get(&backups));
                    restore(file, &device.shelf);
                    device.seen.extend(seen);
                    check(device, &edits);
                    device.shelf.writes.take();
                    assert!(restore(file, &device.shelf).iter().all(|fate| *fate == Fate::AlreadyThere));
                    assert_eq!(device.shelf.writes.take(), []);
                }
            }
        }
    }
}
