//! The briefing, the two tracks, lunch and the end (F1 to F5).

use runsheet::display::model_of;
use runsheet::games::fault::Phase::*;
use runsheet::games::fault::wording::script;

use crate::table::*;

fn note() -> Action {
    Action::Draft(String::new())
}

#[test]
fn f1_the_briefing_is_untimed_and_the_game_begins_with_turn_1() {
    let mut table = Table::in_briefing(1, |_, _| {});
    table.pass(600 * MINUTE).refuses(note(), BriefingFirst, 1);
    table.refuses(Action::overriding(Change::MoveOn(Track::Surface)), BriefingFirst, 1);
    assert!(matches!(table.state().stage, Stage::Briefing(_)) && table.clock().is_empty());
    assert_eq!((table.duties(), model_of(&table.session).timetable), (vec![], None));
    table.finish_briefing().shows(1, (Organisation, 10), (AllHands, 5));
}

#[test]
fn f2_the_clock_runs_on_with_no_action() {
    let mut table = Table::new();
    table.refuses(Action::Continue, ClockRuns, 2);
    table.minute(17).shows(1, (Specialisation, 8), (Manoeuvring, 8));
    table.minute(53).shows(2, (Organisation, 7), (AllHands, 2));
    assert_eq!(table.session.status_at(table.at).progress, "Turn 2");
}

#[test]
fn f2_a_pause_stops_both_tracks_and_all_play() {
    let mut table = Table::new();
    table.minute(12);
    table.session.meta_mut().halt(HaltKind::Break, table.at);
    table.minute(90).shows(1, (Specialisation, 13), (ToStations, 3));
    table.refuses(note(), Halted(HaltKind::Break), 2);
    table.session.meta_mut().carry_on(table.at);
    table.minute(94).shows(1, (Specialisation, 9), (Manoeuvring, 9));
}

#[test]
fn f2_a_long_sleep_misses_no_boundary_and_logs_each_at_its_true_time() {
    let mut table = Table::new();
    table.minute(45).does(Action::MakeContact).minute(105).shows(3, (Organisation, 15), (AllHands, 5));
    assert!(!table.state().turn.has_contact);
    table.minute(260).does(Action::Continue);
    assert_eq!(table.logged_boundaries(), [0, 50, 100, 200, 250]);
    let due: Vec<_> = table.state().news_due().cloned().collect();
    assert_eq!(due, ["tremor", "flood"].map(|id| News::Crisis(id.into())));
}

#[test]
fn f2_boundaries_on_either_side_of_a_pause_keep_their_true_times() {
    let mut table = Table::new();
    table.minute(60).pause(20 * MINUTE).minute(130).pause(5 * MINUTE).minute(230).does(note());
    assert_eq!(table.logged_boundaries(), [0, 50, 120, 225]);
}

#[test]
fn f2_undoing_a_deck_action_does_not_turn_the_clock_back() {
    let mut table = Table::new();
    let decks = table.call_start_up(MANOEUVRING).decks();
    table.does(Action::Draw(None)).minute(52).does(Action::Draw(None)).minute(58);
    (0..2).for_each(|_| table.session.undo());
    assert_eq!(table.decks(), decks);
    table.shows(2, (Organisation, 2), (ToStations, 7)).does(Action::Draw(None));
    assert_eq!(table.logged_boundaries(), [0, 50]);
}

#[test]
fn f2_a_device_clock_that_is_set_back_repeats_no_turn() {
    let mut table = Table::new();
    table.minute(55).does(Action::MakeContact);
    let before = table.state();
    for minute in [20, -100_000] {
        table.minute(minute);
        assert_eq!(table.state(), before);
        assert_eq!(
            table.clock().iter().map(|(phase, _)| *phase).collect::<Vec<_>>(),
            [Organisation, AllHands]
        );
    }
    table.does(note()).minute(61).does(note()).shows(2, (Specialisation, 14), (ToStations, 4));
    assert!(table.state().turn.has_contact);
    assert_eq!(table.log(Audience::Room).matches("Turn 2 began").count(), 1);
}

#[test]
fn f2_a_clock_that_jumps_ahead_is_within_reach_of_go_to_until_a_whole_turn_has_passed() {
    let is_a_turn = |last: i64, now: i64| {
        let mut table = Table::new();
        let (last, now) = (table.minute(last).played(), table.minute(now).played());
        table.state().schedule.has_turn_between(last, now)
    };
    for (last, turn_later) in [(0, 50), (49, 99), (75, 150), (100, 200), (150, 225), (240, 290)] {
        assert_eq!([turn_later - 1, turn_later].map(|now| is_a_turn(last, now)), [false, true], "{last}");
    }
    let mut table = Table::new();
    table.minute(49).does(note()).minute(98).overrides(Change::GoTo { turn: 0, phase: Communications });
    table.shows(1, (Communications, 10), (Phase::Rest, 5));
}

/// Each phase with its length in minutes, found by watching the clock from `first` to `last`.
fn watched(track: Track, first: i64, last: i64) -> Vec<(Phase, usize)> {
    let mut table = Table::new();
    let phases: Vec<Phase> =
        (first..last).map(|minute| table.minute(minute).clock()[track as usize].0).collect();
    phases.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())).collect()
}

const SURFACE: [(Phase, usize); 5] =
    [(Organisation, 10), (Specialisation, 15), (Debate, 10), (Voting, 5), (Communications, 10)];
const DIGGER: [(Phase, usize); 6] =
    [(AllHands, 5), (ToStations, 10), (Manoeuvring, 10), (Repair, 10), (Phase::Rest, 10), (CheckIn, 5)];

#[test]
fn f3_both_tracks_share_one_turn_of_fifty_minutes() {
    for first in [0, 50, 200] {
        assert_eq!(watched(Track::Surface, first, first + 50), SURFACE);
        assert_eq!(watched(Track::Digger, first, first + 50), DIGGER);
    }
    let mut table = Table::new();
    assert_eq!(table.minute(50).pass(-1).clock(), [(Communications, 1), (CheckIn, 1)]);
    assert_eq!((table.turn(), table.pass(1).turn()), (1, 2));
}

#[test]
fn f4_every_phase_of_the_lunch_turn_doubles() {
    let doubled = |(phase, minutes): (Phase, usize)| (phase, 2 * minutes);
    assert_eq!(watched(Track::Surface, 100, 200), SURFACE.map(doubled));
    assert_eq!(watched(Track::Digger, 100, 200), DIGGER.map(doubled));
    let mut table = Table::new();
    assert_eq!(
        [99, 100, 199, 200].map(|minute| table.minute(minute).state().is_lunch()),
        [false, true, true, false]
    );
}

#[test]
fn f4_lunch_has_one_council_and_one_contact() {
    let mut table = Table::new();
    table.minute(100).does(Action::SetSignal(Signal::OneWay)).does(Action::MakeContact);
    table.put_to_council(135, "Soup", [For; 5]);
    let order = vec![table.propose("More soup")];
    table.refuses(Action::FixOrder { order, absent: vec![] }, OrderIsFixed, 6);
    table.refuses(Action::MakeContact, AlreadyInContact, 28);
}

#[test]
fn f4_a_crisis_waits_until_lunch_is_over() {
    let (mut table, fire) = (Table::new(), News::Crisis("fire".into()));
    table.minute(50).does(Action::Announce).does(Action::Queue(fire.clone()));
    table.minute(100).refuses(Action::Announce, NothingToAnnounce, 8);
    assert!(table.minute(200).state().news_due().any(|news| *news == fire));
}

#[test]
fn f5_the_epilogue_follows_the_turn_that_is_announced_as_final() {
    let mut table = Table::new();
    table.minute(52).does(Action::AnnounceFinalTurn).refuses(
        Action::AnnounceFinalTurn,
        FinalTurnAnnounced,
        5,
    );
    assert_eq!(table.session.status().progress, "Turn 2, the final turn");
    assert_eq!(table.minute(99).state().stage, Stage::Playing);
    assert_eq!(table.minute(100).state().stage, Stage::Epilogue);
    assert!(
        format!("{:?}", script(&table.state(), table.played())).contains("What still stands in Tallowgate?")
    );
    table.refuses(note(), DayOver, 5).does(Action::Continue).refuses(Action::Continue, DayOver, 5);
    assert!(table.session.status().finished);
}

#[test]
fn f5_a_day_that_passes_eight_hours_is_warned_of() {
    let planned = |turns| Table::in_briefing(1, |_, setup| setup.turns = turns).state().runs_long();
    assert_eq!([8, 9].map(planned), [false, true]);
    let mut table = Table::with(1, |_, setup| setup.turns = 8);
    assert!(!table.overrides(Change::Extend { minutes: 23 }).state().runs_long());
    assert!(table.overrides(Change::Extend { minutes: 1 }).state().runs_long());
}
