//! Share links: what they carry, what they survive, and what they refuse.

mod forged;
mod revisions;
mod samples;
mod trip;
