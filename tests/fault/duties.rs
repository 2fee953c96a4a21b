//! Whatever falls due is listed, and leaves the list once it is done.

use crate::table::*;

/// With the opening duties done.
fn settled() -> Table {
    let mut table = Table::new();
    let origin = table.origin();
    table.does(Action::Announce).does(Action::ShareClock { origin }).does(Action::MakeContact);
    table
}

#[track_caller]
fn clears(table: &mut Table, duty: Duty, action: Action) {
    assert!(table.duties().contains(&duty), "{duty:?} is not among {:?}", table.duties());
    assert!(duty.action().is_none_or(|own| own == action));
    assert!(!table.does(action).duties().contains(&duty), "{duty:?} is still due");
}

#[test]
fn a_quiet_turn_lists_only_what_each_phase_asks() {
    assert_eq!(Table::new().duties(), [Duty::Announce, Duty::ShareClock]);
    let mut table = settled();
    let due =
        [0, TO_STATIONS, MANOEUVRING, REPAIR, REST, CHECK_IN].map(|minute| table.minute(minute).duties());
    assert_eq!(
        due,
        [vec![], vec![Duty::ReadyStations], vec![Duty::Manoeuvre], vec![Duty::OfferRepairs], vec![], vec![]]
    );
}

#[test]
fn f6_f8_a_policy_is_followed_from_its_draft_to_its_announcement() {
    let mut table = settled();
    table.does(Action::Draft("Curfew".to_owned()));
    clears(table.minute(DEBATE), Duty::Approve, Action::Approve(0, CAPTAIN));
    clears(&mut table, Duty::FixOrder, Action::FixOrder { order: vec![0], absent: vec![] });
    clears(table.minute(VOTING), Duty::Vote(0), Action::Vote(0, [For; 5]));
    clears(table.minute(COMMUNICATIONS), Duty::Relay(0), Action::Relay(0));
    clears(table.minute(70), Duty::Announce, Action::Announce);
}

#[test]
fn f12_a_contest_is_listed_until_there_is_a_captain() {
    let mut table = settled();
    table
        .does(Action::Confidence([false; 5]))
        .does(Action::Elect([CAPTAIN, CAPTAIN, ENGINEER, ENGINEER, ENGINEER].map(Some)));
    clears(&mut table, Duty::HoldElection, Action::SendUp { acting: None });
    assert!(!table.minute(60).duties().contains(&Duty::BreakTie));
    clears(&mut table, Duty::MakeContact, Action::MakeContact);
    clears(&mut table, Duty::BreakTie, Action::BreakTie([Some(ENGINEER); 5]));
}

#[test]
fn f22_cards_in_play_and_an_offline_station_stay_listed() {
    let mut table = Table::stacked(["RRR", "G", "G", "G"]);
    table.minute(REPAIR).does(Action::OptIn {
        station: Navigation,
        from_repair_deck: false,
        throw: Some([1, 2]),
    });
    table.does(Action::DiscardBlind(0));
    clears(table.minute(60), Duty::FinishCards, Action::FinishRepairs);
    clears(&mut table, Duty::ClearOffline(Navigation), Action::ClearOffline(Navigation));
}

#[test]
fn f24_f29_letters_and_transfers_are_listed_when_they_can_be_done() {
    let mut table = settled();
    table.minute(CHECK_IN).does(Action::RequestTransfer(SCIENTIST)).does(Action::Post("Bo".to_owned()));
    assert_eq!(table.duties(), [Duty::Deliver]);
    table.minute(50).does(Action::MakeContact);
    clears(
        &mut table,
        Duty::AnswerTransfer(SCIENTIST),
        Action::AnswerTransfer(SCIENTIST, Some(String::new())),
    );
    clears(
        table.minute(50 + REST),
        Duty::SwapByEva(SCIENTIST),
        Action::GoOutside { member: SCIENTIST, engineer_told: true },
    );
    clears(&mut table, Duty::BringIn(SCIENTIST), Action::ComeIn);
    assert_eq!(table.minute(50 + CHECK_IN).duties(), []);
    clears(table.minute(200 + CHECK_IN), Duty::Deliver, Action::Deliver);
}

#[test]
fn f5_control_is_reminded_to_announce_the_final_turn() {
    let mut table = settled();
    assert!(!table.minute(199).duties().contains(&Duty::AnnounceFinalTurn));
    clears(table.minute(200), Duty::AnnounceFinalTurn, Action::AnnounceFinalTurn);
    assert_eq!(table.minute(250).duties(), []);
}

#[test]
fn f2_the_clock_is_to_be_shared_again_after_a_pause_or_a_change_and_only_then() {
    let mut table = settled();
    assert!(!table.minute(60).does(Action::MakeContact).duties().contains(&Duty::ShareClockAgain));
    let changes: [fn(&mut Table) -> &mut Table; 4] = [
        |table| table.pause(SECOND),
        |table| table.overrides(Change::Extend { minutes: 1 }),
        |table| table.overrides(Change::MoveOn(Track::Digger)),
        |table| table.does(Action::AnnounceFinalTurn),
    ];
    for change in changes {
        let origin = change(&mut table).origin();
        clears(&mut table, Duty::ShareClockAgain, Action::ShareClock { origin });
    }
}

#[test]
fn f6_a_vote_that_voting_did_not_reach_stays_listed_until_the_turn_ends() {
    let mut table = settled();
    let order = ["Curfew", "Rations"].map(|title| table.propose(title)).to_vec();
    table.minute(DEBATE).does(Action::FixOrder { order, absent: vec![] });
    assert!(!table.duties().contains(&Duty::Vote(0)));
    table.minute(COMMUNICATIONS).refuses_outside(Action::Vote(0, [For; 5]), Phase::Voting, 6);
    assert_eq!(table.duties(), [Duty::Vote(0)]);
    clears(table.overrides(Change::Leeway(true)), Duty::Vote(0), Action::Vote(0, [For; 5]));
    assert_eq!(table.duties(), [Duty::Relay(0), Duty::Vote(1)]);
    assert!(!table.minute(50).duties().contains(&Duty::Vote(1)));
}

#[test]
fn f2_giving_the_crew_the_clock_stays_listed_until_it_is_done() {
    let mut table = Table::new();
    let origin = table.minute(60).pause(MINUTE).origin();
    clears(&mut table, Duty::ShareClock, Action::ShareClock { origin });
}
