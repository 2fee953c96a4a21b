//! The screens. They show what the engine says and pass on what was tapped, and decide no rule.

#[macro_use]
mod widgets;

mod about;
mod app;
mod comrades;
mod editor;
mod fault;
mod history;
mod home;
mod lab;
mod library;
mod management;
mod play;
mod print;
mod report;
mod room;
mod route;
mod run;
mod screens;
mod side_sheets;

pub use app::mount;
