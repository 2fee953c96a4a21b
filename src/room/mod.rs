//! The table view: what the whole room may see, as plain data that one renderer draws for any game.

mod follower;
mod message;
mod tableau;
mod timetable;

use std::any::Any;
use std::borrow::Cow;

pub use follower::Follower;
pub use message::{Message, Showing};
pub use tableau::{Alarm, Arm, Card, Gauge, Panel, Pool, Roll, Standing, Tableau, Tag, Token, Tone, Track};
pub use timetable::{Lane, Reading, Slot, Timetable};

use crate::engine::{AnySession, Game, Moment, Session};
use crate::for_each_game;

/// A game that has a table view. It is given the public view and nothing else, so it can give nothing away.
pub trait Staged: Game {
    fn tableau(view: Self::RoomView) -> Tableau;
}

/// As of its last action.
pub fn tableau_of(session: &dyn AnySession) -> Tableau {
    tableau_at(session, None)
}

/// With whatever its clock has done by then. A halted game gives a tableau with nothing in it but the halt.
pub fn tableau_at(session: &dyn AnySession, at: Option<Moment>) -> Tableau {
    let desk = session.desk();
    let halt = desk.clock.open_halt().map(|halt| halt.kind);
    for_each_game!(G => if let Some(session) = (session as &dyn Any).downcast_ref::<Session<G>>() && halt.is_none() {
        let state = at.map_or(Cow::Borrowed(session.state()), |at| session.state_at(at));
        let mut tableau = Tableau { timer: desk.timer, ..G::tableau(G::room_view(&state)) };
        tableau.timetable.iter_mut().for_each(|timetable| timetable.origin = desk.clock.origin());
        return tableau;
    });
    Tableau { halt, ..Tableau::default() }
}
