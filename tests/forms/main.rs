//! The editor's forms: what they show of a text, and what their edits do to it.

#[macro_use]
#[path = "../common/each_game.rs"]
mod each_game;

mod coverage;
mod edits;
mod field_errors;
mod layouts;
mod round_trip;
mod walk;
