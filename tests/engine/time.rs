use runsheet::engine::{AnySession, HaltKind, MINUTE, Moment, SECOND, Session, Timer};

use crate::tally::{Action, Tally, played, second};

/// A timer of 180 seconds, started at second 10.
fn timed() -> Session<Tally> {
    played(&[(10, Action::StartTimer(180 * SECOND))])
}

fn seconds_left(session: &Session<Tally>, at: i64) -> i64 {
    session.now(second(at)).timer_left.unwrap() / SECOND
}

#[test]
fn a_timer_is_a_deadline_and_needs_no_ticks() {
    let session = timed();
    assert_eq!(session.meta().timer, Some(Timer::Running { ends: second(190) }));
    assert_eq!([10, 189, 190, 90_000].map(|at| seconds_left(&session, at)), [180, 1, 0, 0]);
    let timer = session.meta().timer.unwrap();
    assert_eq!([189, 190, 195].map(|at| timer.ran_out_ago(second(at))), [None, Some(0), Some(5 * SECOND)]);
}

#[test]
fn a_paused_timer_keeps_what_it_had_while_the_clock_runs_on() {
    let mut session = timed();
    session.meta_mut().toggle_timer(second(40));
    assert_eq!(seconds_left(&session, 1000), 150);
    session.meta_mut().toggle_timer(second(1000));
    assert_eq!(seconds_left(&session, 1020), 130);
    assert_eq!(session.played(second(1020)), 1020 * SECOND);
}

#[test]
fn a_timer_that_has_run_out_cannot_be_started_again() {
    let mut session = timed();
    for at in [200, 201] {
        session.meta_mut().toggle_timer(second(at));
        assert_eq!(session.meta().timer, Some(Timer::Running { ends: second(190) }));
    }
}

#[test]
fn setting_a_timer_leaves_it_running_or_paused() {
    let mut session = timed();
    session.act(&Action::SetTimer(MINUTE), second(20)).unwrap();
    assert_eq!(seconds_left(&session, 30), 50);
    session.meta_mut().toggle_timer(second(30));
    session.act(&Action::SetTimer(2 * MINUTE), second(30)).unwrap();
    assert_eq!(seconds_left(&session, 100), 120);
}

#[test]
fn a_halt_stops_the_timer_and_the_clock() {
    for kind in [HaltKind::XCard, HaltKind::Break] {
        let mut session = timed();
        session.meta_mut().halt(kind, second(40));
        session.meta_mut().toggle_timer(second(50));
        let now = session.now(second(600));
        assert_eq!((now.halt, now.played, now.timer_left), (Some(kind), 40 * SECOND, Some(150 * SECOND)));
        session.meta_mut().carry_on(second(600));
        let now = session.now(second(610));
        assert_eq!((now.halt, now.played, now.timer_left), (None, 50 * SECOND, Some(140 * SECOND)));
    }
}

#[test]
fn a_timer_paused_before_a_halt_stays_paused_after_it() {
    let mut session = timed();
    session.meta_mut().toggle_timer(second(20));
    session.meta_mut().halt(HaltKind::Break, second(30));
    session.meta_mut().carry_on(second(100));
    assert_eq!(seconds_left(&session, 150), 170);
}

#[test]
fn a_break_may_follow_straight_on_the_x_card() {
    let mut session = timed();
    let meta = session.meta_mut();
    meta.halt(HaltKind::XCard, second(40));
    meta.halt(HaltKind::XCard, second(45));
    meta.halt(HaltKind::Break, second(60));
    meta.carry_on(second(600));
    meta.carry_on(second(605));
    assert_eq!(meta.clock.halts.len(), 2);
    assert_eq!((session.played(second(610)), seconds_left(&session, 610)), (50 * SECOND, 140));
}

#[test]
fn the_clock_runs_on_from_a_correction() {
    let mut session = played(&[]);
    session.meta_mut().clock.set_played(25 * MINUTE, second(86_400));
    assert_eq!(session.played(second(86_460)), 26 * MINUTE);
}

#[test]
fn the_clock_stands_still_once_the_game_is_finished() {
    assert_eq!(played(&[(300, Action::Finish)]).played(second(9000)), 5 * MINUTE);
}

#[test]
fn play_follows_a_clock_that_is_set_back_whether_it_is_running_or_halted() {
    let shown = |session: &Session<_>, at| (session.played(second(at)) / SECOND, seconds_left(session, at));
    let mut session = timed();
    let (played, left) = shown(&session, 30);
    session.meta_mut().follow_clock_back(second(30), second(-3600));
    assert_eq!(shown(&session, -3590), (played + 10, left - 10));

    session.meta_mut().halt(HaltKind::Break, second(-3590));
    session.meta_mut().follow_clock_back(second(-3500), second(-9000));
    assert_eq!(shown(&session, -8900), (played + 10, left - 10));
    session.meta_mut().carry_on(second(-8900));
    assert_eq!(shown(&session, -8895), (played + 15, left - 15));
}

#[test]
fn a_device_clock_set_backwards_never_gives_a_negative_time() {
    let mut session = timed();
    assert_eq!(session.played(second(-3600)), 0);
    session.meta_mut().halt(HaltKind::Break, second(100));
    session.meta_mut().carry_on(second(70));
    assert_eq!((session.played(second(80)), seconds_left(&session, 80)), (80 * SECOND, 80));
    for at in [Moment(i64::MIN), Moment(0), Moment(i64::MAX)] {
        session.act(&Action::StartTimer(MINUTE), at).unwrap();
        let now = session.now(at);
        assert!(now.played >= 0 && now.timer_left >= Some(0), "{now:?}");
    }
}
