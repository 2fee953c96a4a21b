//! The table view: what the whole room may see, as plain data that one renderer draws for any game.

mod message;
mod model;
mod timetable;

use std::borrow::Cow;

pub use message::{Message, Showing};
pub use model::{
    Alarm, Arm, Card, DisplayModel, Gauge, Panel, Pool, Roll, Standing, Tag, Token, Tone, Track,
};
pub use timetable::{Lane, Reading, Slot, Timetable};

use crate::engine::{AnySession, Game, Moment, Session};

/// A game that has a table view. It is given the public view and nothing else, so it can give nothing away.
pub trait HasDisplay: Game {
    fn display_model(view: Self::RoomView) -> DisplayModel;
}

/// As of the session's last action.
pub fn model_of<G: HasDisplay>(session: &Session<G>) -> DisplayModel {
    model_at(session, None)
}

/// With whatever the game's clock has done by then. A halted game shows nothing but the halt.
pub fn model_at<G: HasDisplay>(session: &Session<G>, at: Option<Moment>) -> DisplayModel {
    let meta = session.meta();
    if let Some(halt) = meta.clock.open_halt() {
        return DisplayModel { halt: Some(halt.kind), ..DisplayModel::default() };
    }
    let state = at.map_or(Cow::Borrowed(session.state()), |at| session.state_at(at));
    let mut display_model = DisplayModel { timer: meta.timer, ..G::display_model(G::room_view(&state)) };
    display_model.timetable.iter_mut().for_each(|timetable| timetable.origin = meta.clock.origin());
    display_model
}
