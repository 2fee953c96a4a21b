//! Control outranks the app, and the log says so.

use runsheet::games::fault::Phase::*;

use crate::table::*;

#[test]
fn f3_an_extension_holds_both_tracks_and_puts_off_all_that_follows() {
    let mut table = Table::new();
    table.minute(12).does(Action::Override(Change::Extend { minutes: 5 }, "A late train.".to_owned()));
    table.shows(1, (Specialisation, 18), (ToStations, 8));
    assert_eq!(table.session.lines_of(table.session.position() - 1)[0].line.kind, LineKind::Override);
    assert!(table.log(Audience::Facilitator).contains("A late train."));
    table.minute(14).overrides(Change::Extend { minutes: 2 }).shows(1, (Specialisation, 18), (ToStations, 8));
    table.minute(56).shows(1, (Communications, 1), (CheckIn, 1));
    table.minute(57).shows(2, (Organisation, 10), (AllHands, 5));
    table.refuses(Action::overriding(Change::Extend { minutes: 0 }), OffTheSchedule, 3);
}

#[test]
fn f3_moving_one_track_on_takes_the_other_with_it() {
    let mut table = Table::new();
    table.minute(1).overrides(Change::MoveOn(Track::Digger)).shows(1, (Organisation, 5), (ToStations, 10));
    table.overrides(Change::Extend { minutes: 9 });
    table.overrides(Change::MoveOn(Track::Surface)).shows(1, (Specialisation, 15), (ToStations, 5));
    table.minute(33).overrides(Change::MoveOn(Track::Surface)).shows(2, (Organisation, 10), (AllHands, 5));
    assert_eq!(table.logged_boundaries(), [0, 33]);
}

#[test]
fn f3_undoing_an_override_of_the_clock_leaves_it_where_it_would_have_been() {
    let mut table = Table::new();
    table.minute(41).overrides(Change::MoveOn(Track::Surface)).minute(43).session.undo();
    table.shows(1, (Communications, 7), (Phase::Rest, 2));
}

#[test]
fn f3_the_clock_goes_to_any_phase_but_not_back_past_a_turn_that_has_been_played() {
    let go = |turn, phase| Action::overriding(Change::GoTo { turn, phase });
    let mut table = Table::new();
    table.minute(51).does(go(0, CheckIn)).shows(1, (Communications, 5), (CheckIn, 5));
    table.does(go(2, Debate)).shows(3, (Debate, 20), (Repair, 20));
    table.refuses(go(1, Debate), OffTheSchedule, 3).refuses(go(4, Debate), OffTheSchedule, 3);
}

#[test]
fn f2_turns_that_passed_before_an_override_keep_their_true_times() {
    let mut table = Table::new();
    table.minute(110).overrides(Change::GoTo { turn: 3, phase: Debate });
    assert_eq!(table.logged_boundaries(), [0, 50, 100, 110]);
    let mut table = Table::new();
    table.minute(110).overrides(Change::SetTurns(5));
    assert_eq!(table.logged_boundaries(), [0, 50, 100]);
}

#[test]
fn f5_the_day_cannot_be_made_to_end_in_the_past() {
    Table::new().minute(110).refuses(Action::overriding(Change::SetTurns(2)), OffTheSchedule, 3);
}

#[test]
fn f5_a_turn_can_be_added_even_as_the_last_runs_out() {
    let mut table = Table::new();
    table.minute(200).does(Action::AnnounceFinalTurn).refuses(
        Action::overriding(Change::SetTurns(3)),
        OffTheSchedule,
        3,
    );
    table.minute(252).overrides(Change::SetTurns(5)).shows(5, (Organisation, 8), (AllHands, 3));
    assert!(table.duties().contains(&Duty::AnnounceFinalTurn));
    assert_eq!(table.state().places(), [1, 2, 3, 4]);
}

#[test]
fn leeway_lifts_the_phases_until_the_turn_ends() {
    let (mut table, vote) = (Table::new(), Action::Confidence([true; 5]));
    table.minute(30).overrides(Change::Leeway(true)).does(vote.clone());
    table.minute(80).refuses_outside(vote, AllHands, 11);
}

#[test]
fn dropping_the_cards_or_ending_the_day_puts_each_hand_back_where_it_came_from() {
    for change in [Change::DropCards, Change::End] {
        let mut table = Table::new();
        table.minute(REPAIR).does(Action::OptIn {
            station: Engineering,
            from_repair_deck: true,
            throw: Some([1, 4]),
        });
        table.overrides(change.clone());
        assert_eq!((table.pile(Pile::Repair).len(), table.state().play), (6, None));
        assert_eq!(table.state().stage == Stage::Epilogue, change == Change::End);
    }
}

#[test]
fn f19_control_can_move_only_a_card_that_is_there() {
    let moving = |colour| Change::MoveCard { from: Pile::Supply, to: Pile::Deck(Navigation), colour };
    let mut table = Table::stacked(["GG", "G", "G", "G"]);
    table.overrides(moving(Amber)).refuses(Action::overriding(moving(Green)), NotInPile, 19);
    assert_eq!((&*table.decks()[0], table.counts(Pile::Supply)), ("GGA", [0, 3, 8]));
}

#[test]
fn f8_a_decree_that_is_ruled_out_is_not_announced() {
    let mut table = Table::new();
    table.does(Action::Announce).put_to_council(0, "Curfew", [For; 5]);
    table.overrides(Change::SetPolicy { policy: 0, passed: false });
    table.minute(50).refuses(Action::Announce, NothingToAnnounce, 8);
}

#[test]
fn f8_a_decree_that_is_overturned_after_it_was_announced_leaves_the_hall() {
    let titles = |table: &Table| -> Vec<String> {
        let (_, news) = Fault::room_view(&table.state()).announcements.unwrap();
        news.into_iter().map(|news| news.title).collect()
    };
    let mut table = Table::new();
    table.does(Action::Announce).put_to_council(0, "Curfew", [For; 5]);
    table.does(Action::Queue(News::Own("Rats".to_owned())));
    assert_eq!(titles(table.minute(50).does(Action::Announce)), ["Curfew", "Rats"]);
    assert_eq!(titles(table.overrides(Change::SetPolicy { policy: 0, passed: false })), ["Rats"]);
}

#[test]
fn f15_a_start_up_that_is_put_back_unplayed_can_be_called_again_but_a_move_stands() {
    let mut table = Table::stacked(["GGGGGGGG"; 4]);
    assert!(table.start_up().overrides(Change::DropCards).duties().contains(&Duty::Manoeuvre));
    table.does(Action::StartUp).deal().does(Action::PutBack);
    table.overrides(Change::DropCards).refuses(Action::StartUp, AlreadyTried, 15);
}

#[test]
fn f21_a_repair_that_is_put_back_unplayed_can_be_made_again() {
    let opt_in = |station| Action::OptIn { station, from_repair_deck: false, throw: Some([1, 1]) };
    let mut table = Table::new();
    table.minute(REPAIR).does(opt_in(Navigation)).does(Action::FinishRepairs);
    table.does(opt_in(Engineering)).overrides(Change::DropCards);
    table.refuses(opt_in(Navigation), AlreadyRepaired, 21).does(opt_in(Engineering));
}

#[test]
fn f25_a_wager_that_is_put_back_unplayed_spends_no_r_and_r() {
    let wager = |other| Action::Wager { players: [Navigation, other], stakes: [1, 1], throw: Some([1, 2]) };
    let go_outside = |member| Action::GoOutside { member, engineer_told: true };
    let mut table = Table::new();
    table.minute(REST).does(wager(Engineering)).does(Action::Bid(1, Green));
    table.does(wager(Communication)).overrides(Change::DropCards);
    table.refuses(go_outside(NAVIGATOR), RestSpent, 25).does(go_outside(SIGNALLER));
}
