//! Simulated players, for the balance lab and for a rehearsal.

pub mod lab;
pub mod rehearsal;
