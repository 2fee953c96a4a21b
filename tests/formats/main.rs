//! Scenario files, the command that checks them, rule help, and saves.

mod cases;
mod command;
mod damage;
mod encodings;
mod help;
mod problems;
mod samples;
mod shelf;
mod slips;
mod storage;
