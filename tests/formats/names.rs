//! "Leave out names" takes out people, and no other word.

use runsheet::documents::report::{Options, Report};
use runsheet::engine::Review;
use runsheet::games::management::{Action, Management, Seat};
use runsheet::storage::store::StoredSession;

use crate::samples::{AT, example, game_of, play};

fn game(seated: &[(Seat, &str)], change: impl FnOnce(&mut Review)) -> StoredSession {
    let mut stored = game_of("a", &example());
    play::<Management>(&mut stored, |session| {
        seated
            .iter()
            .for_each(|&(seat, name)| session.act(&Action::Rename(seat, name.to_owned()), AT).unwrap());
    });
    change(&mut stored.session.meta_mut().review);
    stored
}

fn unnamed(stored: &StoredSession) -> Report {
    stored.session.report(Options { names: false, ..Options::EVERYTHING })
}

fn summary(stored: &StoredSession) -> String {
    let json: serde_json::Value = serde_json::from_str(&unnamed(stored).to_json()).unwrap();
    json["summary"].as_str().unwrap().to_owned()
}

#[test]
fn a_post_stays_as_an_owner_and_takes_no_word_out() {
    let stored = game(&[], |review| {
        review.add_action(1, "Name an owner for the plant server");
        "Plant manager".clone_into(&mut review.actions[0].owner);
    });
    let action = &unnamed(&stored).actions[0];
    assert_eq!((&*action.action, &*action.owner), ("Name an owner for the plant server", "Plant manager"));
}

#[test]
fn a_name_that_is_also_a_word_goes_only_where_it_is_the_name() {
    let typed = "Grace asked for a grace period. Will we rehearse again? Ask Will.";
    let stored =
        game(&[(Seat::Ciso, "Grace"), (Seat::Cfo, "Will")], |review| review.summary = typed.to_owned());
    assert_eq!(summary(&stored), "[CISO] asked for a grace period. Will we rehearse again? Ask [CFO].");
}

#[test]
fn a_name_goes_whatever_its_case_or_accents() {
    let typed = "We heard Mark, Jose, JOSÉ and Lukasz.";
    let seated = [(Seat::Ceo, "mark"), (Seat::Cfo, "José"), (Seat::Cio, "Łukasz")];
    assert_eq!(
        summary(&game(&seated, |review| review.summary = typed.to_owned())),
        "We heard [CEO], [CFO], [CFO] and [CIO]."
    );
}

#[test]
fn each_place_in_doubt_is_shown_and_the_facilitators_answer_stands() {
    let mut stored = game(&[(Seat::Ciso, "Grace")], |review| {
        review.summary = "ask grace about the grace period".to_owned()
    });
    let check = unnamed(&stored).name_check;
    assert!(!check.is_settled());
    assert_eq!(
        check.doubts.iter().map(|doubt| doubt.before.as_str()).collect::<Vec<_>>(),
        ["ask ", "ask grace about the "]
    );

    let review = &mut stored.session.meta_mut().review;
    check.confirm(review);
    review.read(&check.doubts[0].place, true);
    assert!(unnamed(&stored).name_check.is_settled());
    assert_eq!(summary(&stored), "ask [CISO] about the grace period");
}

#[test]
fn the_facilitator_can_list_a_person_or_move_one_to_the_posts() {
    let mut stored = game(&[], |review| {
        review.add_action(1, "Ask Imre, then tell Bakehouse");
        "Bakehouse".clone_into(&mut review.actions[0].owner);
    });
    assert_eq!(unnamed(&stored).actions[0].action, "Ask Imre, then tell [name]");
    let review = &mut stored.session.meta_mut().review;
    review.list("Bakehouse", false);
    review.list("imre", true);
    assert_eq!(unnamed(&stored).actions[0].action, "Ask [name], then tell Bakehouse");
}
