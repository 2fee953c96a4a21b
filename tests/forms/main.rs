//! The editor's forms: what they show of a text, and what their edits do to it.

mod coverage;
mod edits;
mod layouts;
mod round_trip;
mod troubles;
mod walk;
