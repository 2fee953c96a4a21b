use runsheet::engine::{AnySession, Audience, HaltKind, SECOND, TeamId, Timer};

use crate::tally::{Action, played, second};

fn log(session: &dyn AnySession, audience: Audience, from: usize) -> Vec<String> {
    session.log(audience, from).into_iter().map(|timed| timed.line.text).collect()
}

#[test]
fn undo_brings_the_timer_back_paused_at_what_it_had_left() {
    let mut session = played(&[(0, Action::StartTimer(180 * SECOND)), (50, Action::ClearTimer)]);
    session.undo();
    assert_eq!(session.meta().timer, Some(Timer::Paused { left: 130 * SECOND }));
    session.undo();
    assert_eq!(session.meta().timer, None);
}

#[test]
fn redo_never_sets_a_timer_running() {
    let mut session = played(&[(0, Action::StartTimer(180 * SECOND)), (50, Action::ClearTimer)]);
    session.undo();
    session.undo();
    session.redo(second(500));
    assert_eq!(session.meta().timer, Some(Timer::Paused { left: 180 * SECOND }));
    session.redo(second(500));
    assert_eq!(session.meta().timer, None);
}

#[test]
fn notes_halts_and_the_clock_lie_outside_undo() {
    let mut session = played(&[(10, Action::Roll)]);
    let meta = session.meta_mut();
    meta.add_note("  Sam hesitated. ", second(20));
    meta.add_note(" \n", second(21));
    meta.halt(HaltKind::Break, second(30));
    meta.carry_on(second(150));
    session.undo();
    assert_eq!(log(&session, Audience::Facilitator, 0), ["Sam hesitated.", "A break of 2 min."]);
    assert_eq!(session.played(second(160)), 40 * SECOND);
}

#[test]
fn undo_and_redo_wait_while_play_is_halted() {
    let mut session = played(&[(1, Action::Roll), (2, Action::Roll)]);
    session.undo();
    session.meta_mut().halt(HaltKind::XCard, second(3));
    session.undo();
    assert_eq!(session.position(), 1);
    session.redo(second(4));
    assert_eq!(session.position(), 1);
}

#[test]
fn a_new_action_drops_what_waited_for_redo() {
    let mut session = played(&[(1, Action::Roll), (2, Action::Roll)]);
    session.undo();
    session.undo();
    assert_eq!((session.undo_label(), session.redo_label().as_deref()), (None, Some("roll")));
    session.act(&Action::Finish, second(3)).unwrap();
    assert_eq!((session.length(), session.redo_label()), (1, None));
}

#[test]
fn undo_far_back_and_down_another_path_forgets_the_first_path() {
    let mut session = played(&vec![(1, Action::Roll); 100]);
    let faces = session.state().faces.clone();
    (0..80).for_each(|_| session.undo());
    (0..80).for_each(|_| session.act(&Action::ClearTimer, second(2)).unwrap());
    for _ in 0..80 {
        session.undo();
        assert_eq!(session.state().faces, faces[..20]);
    }
    session.act(&Action::Roll, second(3)).unwrap();
    assert_eq!(session.state().faces, faces[..21]);
}

#[test]
fn each_audience_reads_its_own_lines_in_order_of_time() {
    let mut session = played(&[(10, Action::Whisper("Psst.")), (30, Action::Finish)]);
    session.meta_mut().add_note("Noted.", second(5));
    session.meta_mut().halt(HaltKind::XCard, second(20));
    assert_eq!(log(&session, Audience::Facilitator, 0), ["Noted.", "Psst.", "Play paused.", "Finished"]);
    assert_eq!(log(&session, Audience::Team(TeamId(0)), 0), ["Psst.", "Play paused.", "Finished"]);
    assert_eq!(log(&session, Audience::Team(TeamId(1)), 0), ["Play paused.", "Finished"]);
    assert_eq!(log(&session, Audience::Room, 0), ["Play paused.", "Finished"]);
    assert_eq!(log(&session, Audience::Facilitator, 1), ["Finished"]);
}
