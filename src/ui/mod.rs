//! The screens. They show what the engine says and pass on what was tapped, and decide no rule.

#[macro_use]
mod components;
mod app;
mod console;
mod games;
mod navigation;
mod pages;
mod route;
mod scenarios;
mod shell;

pub use app::mount;
