//! The parts that every game shares, proved on a game too small to get in the way.

mod dice;
mod tally;
mod text;
mod time;
mod undo;
