//! The rules engine of Runsheet, a facilitator's console for tabletop exercises and games.
//!
//! The supported interface is [`check_scenario`] and the two types that it returns:
//!
//! ```
//! let problems = runsheet::check_scenario(b"(format: 1, game: Chess)").unwrap_err();
//! assert_eq!((problems[0].line, problems[0].column), (1, 19));
//! ```
//!
//! The hidden modules are shared with this package's own app, command and tests, and may change in
//! any release.

#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod kit;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod paper;
#[doc(hidden)]
pub mod rehearsal;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod room;

pub use formats::scenario::{Problem, Summary};
pub use games::check_scenario;
