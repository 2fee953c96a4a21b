//! Clients: who they are, what they bring to the next game, their progress, and their records.

use runsheet::documents::report::{Extent, Options, Progress, Totals};
use runsheet::engine::review::Finding;
use runsheet::engine::{
    AnySession, Game, Improvement, Logo, MINUTE, Picture, Rating, Review, Scenario, Session,
};
use runsheet::games::GAMES;
use runsheet::games::management::{self, Action, Management};
use runsheet::scenario::form::with_names;
use runsheet::scenario::load;
use runsheet::storage::backup::{Backup, Unsaved};
use runsheet::storage::clients::ClientRecords;
use runsheet::storage::library::{Library, ScenarioFile};
use runsheet::storage::pictures::Pictures;
use runsheet::storage::store::{KeyValueStore, Store};

use crate::memory_store::MemoryStore;
use crate::samples::{AT, game_of, play};

const OLD_SERVER: &str = include_str!("../../scenarios/management/old-server.ron");
const DAY: i64 = 24 * 60 * MINUTE;

/// An exercise of 45 minutes, so many days after 15 January 2027.
fn exercise(storage: &MemoryStore, id: &str, client: &str, days: i64, change: impl FnOnce(&mut Review)) {
    let mut review = Review { organisation: client.into(), ..Review::default() };
    change(&mut review);
    let mut stored = game_of(id, &filled(&review));
    let began = AT.plus(days * DAY);
    play::<Management>(&mut stored, |session| {
        *session = Session::begin(session.scenario().clone(), session.setup().clone(), 7, began);
        session.act(&Action::Continue, began).unwrap();
        session.act(&Action::CallTime, began.plus(45 * MINUTE)).unwrap();
        session.meta_mut().review = review;
    });
    Store(storage).save(&mut stored, began).unwrap();
}

fn filled(review: &Review) -> String {
    let scenario: management::Scenario = load(OLD_SERVER).unwrap();
    with_names(OLD_SERVER, Management::FORM, &review.names_for(scenario.names())).unwrap()
}

fn clients(storage: &MemoryStore) -> Vec<ClientRecords> {
    let heads: Vec<_> =
        Store(storage).list().into_iter().map(|id| (Store(storage).head(&id).unwrap(), id)).collect();
    ClientRecords::all(heads.iter().map(|(head, id)| (id.as_str(), head)))
}

fn progress(storage: &MemoryStore, today: &str) -> Progress {
    let report =
        |(id, _): &(String, _)| Store(storage).open(id, GAMES).unwrap().session.report(Options::EVERYTHING);
    Progress::new(clients(storage)[0].distinct_games().into_iter().map(report).collect(), today.into())
}

fn logo(storage: &MemoryStore, data: &str) -> Option<Logo> {
    let picture = Picture::read(&format!("data:image/png;base64,{data}")).unwrap();
    Pictures(storage).keep(std::slice::from_ref(&picture)).unwrap();
    Some(Logo { picture: picture.id(), description: String::new() })
}

/// Each has a game, a logo and an adapted scenario, which all hold its name.
fn two_clients() -> MemoryStore {
    let storage = MemoryStore::default();
    for (id, name) in [("a", "ALDER"), ("b", "BIRCH")] {
        exercise(&storage, id, name, 0, |review| review.logo = logo(&storage, name));
        let text = filled(&Review { organisation: name.into(), ..Review::default() });
        Library(&storage).save(&ScenarioFile::new(format!("own-{id}"), text, AT, GAMES)).unwrap();
    }
    storage
}

fn all_text(storage: &dyn KeyValueStore) -> String {
    storage.keys().iter().filter_map(|key| storage.get(key)).collect()
}

#[test]
fn a_client_is_the_games_with_its_name_in_any_case_or_spacing() {
    let storage = MemoryStore::default();
    for (days, name) in (0..).zip(["zeta  ltd.", "Alder", " ", "Zeta Ltd", "Zeta"]) {
        exercise(&storage, &format!("game-{days}"), name, days, |_| {});
    }
    let found: Vec<_> =
        clients(&storage).iter().map(|client| (client.name().to_owned(), client.games.len())).collect();
    assert_eq!(found, [("Alder".to_owned(), 1), ("Zeta".to_owned(), 1), ("Zeta Ltd".to_owned(), 2)]);
}

#[test]
fn the_next_game_has_the_clients_logo_and_names_and_none_of_its_findings() {
    let storage = MemoryStore::default();
    exercise(&storage, "a", "Alder", 0, |review| {
        (review.logo, review.plan_version) = (logo(&storage, "AAAA"), "3".into());
        review.names.insert("system".into(), "Led\"ger {firm}".into());
        review.gaps.push("No deputy".into());
    });
    exercise(&storage, "b", "Alder", 9, |review| review.names.extend([("customer".into(), " ".into())]));
    let next = clients(&storage)[0].next_review();
    assert!(next.logo.is_some() && next.gaps.is_empty() && next.plan_version.is_empty());
    let [invented, own]: [management::Scenario; 2] =
        [OLD_SERVER, &filled(&next)].map(|text| load(text).unwrap());
    assert_eq!(
        ["firm", "system", "customer"].map(|id| own.names.value(id)),
        [Some("Alder"), Some("Led\"ger {firm}"), invented.names.value("customer")]
    );
}

#[test]
fn a_scenario_that_was_adapted_for_the_client_keeps_its_names_and_hands_them_on() {
    let mut review = Review {
        organisation: "Alder".into(),
        names: [("system".into(), "New".into())].into(),
        ..Review::default()
    };
    let adapted: management::Scenario = load(&filled(&review)).unwrap();
    review.names.insert("system".into(), "Old".into());
    assert!(review.names_for(&adapted.names).is_empty());
    review.learn_names(&adapted.names);
    assert_eq!(review.names["system"], "New");
    let mut other = Review { organisation: "Birch".into(), ..Review::default() };
    other.learn_names(&adapted.names);
    assert!(other.names.is_empty() && other.names_for(&adapted.names)["firm"] == "Birch");
}

#[test]
fn progress_counts_each_year_and_finds_what_came_back_is_overdue_or_was_never_exercised() {
    let storage = MemoryStore::default();
    let action = |number, due: &str, is_done| Improvement {
        number,
        action: format!("Action {number}"),
        due: due.into(),
        is_done,
        ..Improvement::default()
    };
    exercise(&storage, "a", "Alder", 0, |review| {
        review.gaps = vec!["No deputy.".into(), "No call list".into(), "Slow".into(), "slow".into()];
        review.actions = vec![action(1, "2027-03-01", true), action(2, "2027-06-01", false)];
        review.ratings = vec![Some(Rating::Unable), None, Some(Rating::NotExercised)];
    });
    let earlier = clients(&storage)[0].gaps_before(AT.plus(DAY));
    exercise(&storage, "b", "Alder", 365, |review| {
        review.gaps =
            vec!["no deputy".into(), Finding { text: "Still no list".into(), ..earlier[1].clone() }];
        review.actions = vec![action(3, "2028-01-15", false), action(4, "", false)];
        review.ratings = vec![Some(Rating::SomeChallenges), None, Some(Rating::NotExercised)];
    });
    let progress = progress(&storage, "2028-01-15");
    let totals = |gaps, actions_done| Totals { exercises: 1, minutes: 45, gaps, actions: 2, actions_done };
    assert_eq!((earlier.len(), progress.totals()), (3, [totals(2, 0), totals(4, 1)]));
    assert_eq!(
        progress.returning_gaps().iter().map(|(gap, found)| (*gap, found.len())).collect::<Vec<_>>(),
        [("no deputy", 2), ("Still no list", 2)]
    );
    assert_eq!(progress.open_actions().iter().map(|own| own.number).collect::<Vec<_>>(), [2, 3, 4]);
    let never = progress.never_exercised();
    let untested = |number: &str| never[0].1.iter().any(|clause| clause.0 == number);
    assert_eq!(
        (never.len(), ["21(2)(b)", "23(4)", "21(2)(e)", "21(2)(d)"].map(untested)),
        (3, [false, false, true, true])
    );
    let page = progress.markup(Extent::YearlyReview);
    for words in
        ["Open: 3. Overdue: 1.", "Dealing with incidents</td><td>Unable</td><td>Some challenges</td>"]
    {
        assert!(page.as_str().contains(words), "{words}");
    }
}

#[test]
fn the_yearly_review_says_what_it_leaves_out_and_the_full_record_has_it() {
    let storage = MemoryStore::default();
    for number in 0..9 {
        exercise(&storage, &format!("game-{number}"), "Alder", number, |review| {
            _ = review.add_action(1, &format!("{} end{number}", "word ".repeat(40)))
        });
    }
    let [review, record] = [Extent::YearlyReview, Extent::Everything]
        .map(|extent| progress(&storage, "2027-06-01").markup(extent));
    assert!(review.as_str().contains("And 4 more") && review.as_str().contains("word…"));
    assert!(
        !record.as_str().contains("more, in")
            && (0..9).all(|number| record.as_str().contains(&format!("end{number}")))
    );
}

#[test]
fn a_clients_export_restores_whole_and_holds_nothing_of_another() {
    let (storage, elsewhere) = (two_clients(), MemoryStore::default());
    let file = clients(&storage)[0].backup(&Backup::of(&storage, Unsaved::default(), AT)).to_file(AT);
    assert!(!file.contains("BIRCH"));
    Backup::from_file(file.as_bytes()).unwrap().restore(&elsewhere, Unsaved::default(), AT, GAMES);
    let [client] = &clients(&elsewhere)[..] else { panic!("one client was exported") };
    assert!(Store(&elsewhere).open(&client.games[0].0, GAMES).is_ok());
    assert_eq!(
        (client.name(), client.scenarios(&elsewhere).len(), Pictures(&elsewhere).ids().len()),
        ("ALDER", 1, 1)
    );
}

#[test]
fn erasing_a_client_leaves_no_word_or_logo_of_it_and_all_of_another() {
    let storage = two_clients();
    let others = |storage: &MemoryStore| {
        all_text(&clients(storage).pop().unwrap().backup(&Backup::of(storage, Unsaved::default(), AT)))
    };
    let before = others(&storage);
    clients(&storage)[0].erase(&storage);
    assert!(!all_text(&storage).contains("ALDER"));
    assert_eq!(others(&storage), before);
}
