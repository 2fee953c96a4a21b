//! What every game shares. Nothing here knows a game, a browser or a file.

mod clock;
mod desk;
mod dice;
mod draft;
mod findings;
mod fit;
pub mod form;
mod game;
pub mod hash;
pub mod json;
mod log;
mod review;
mod script;
mod session;
mod text;
mod time;

pub use clock::{Halt, HaltKind, SessionClock};
pub use desk::{Desk, FreeDice, FreeRoll, Note, Sequel};
pub use dice::{Dice, Stream, chance_to_reach};
pub use draft::{Draft, accepted, require};
pub use findings::{Finding, Findings, Flaw, Place, closest};
pub use fit::{Fit, found, within};
pub use game::{Game, Refusal, Rule, Scenario, Status};
pub use log::{Audience, Line, LineKind, TimedLine, with_asides};
pub use review::{Improvement, Rating, Reading, Review};
pub use script::Script;
pub use session::{AnySession, Entry, Session};
pub use text::{Id, LEFT_OUT, Name, Names, Secret, Text, count_of, list_of};
pub use time::{MINUTE, Millis, Moment, Now, SECOND, Timer, TimerCue, minutes_and_seconds};
