//! The table view: what the whole room may see, as plain data that one renderer draws for any game.

mod message;
mod model;
mod timetable;

use std::borrow::Cow;

pub use message::{Message, Showing};
pub use model::{Alarm, Arm, Card, Gauge, Panel, Pool, Roll, Standing, Tableau, Tag, Token, Tone, Track};
pub use timetable::{Lane, Reading, Slot, Timetable};

use crate::engine::{AnySession, Game, Moment, Session};

/// A game that has a table view. It is given the public view and nothing else, so it can give nothing away.
pub trait Staged: Game {
    fn tableau(view: Self::RoomView) -> Tableau;
}

/// As of the session's last action.
pub fn tableau_of<G: Staged>(session: &Session<G>) -> Tableau {
    tableau_at(session, None)
}

/// With whatever the game's clock has done by then. A halted game shows nothing but the halt.
pub fn tableau_at<G: Staged>(session: &Session<G>, at: Option<Moment>) -> Tableau {
    let desk = session.desk();
    if let Some(halt) = desk.clock.open_halt() {
        return Tableau { halt: Some(halt.kind), ..Tableau::default() };
    }
    let state = at.map_or(Cow::Borrowed(session.state()), |at| session.state_at(at));
    let mut tableau = Tableau { timer: desk.timer, ..G::tableau(G::room_view(&state)) };
    tableau.timetable.iter_mut().for_each(|timetable| timetable.origin = desk.clock.origin());
    tableau
}
