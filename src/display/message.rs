//! What a console and a table window say to each other.

use serde::{Deserialize, Serialize};

use super::DisplayModel;
use crate::engine::Moment;
use crate::engine::json::{json, parse};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// A table window has opened.
    Hello,
    /// A console has opened a game, or changed it.
    Change(Showing),
    /// A console's reply to a hello. Several consoles may reply.
    Answer(Showing),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    pub game: String,
    /// The revision of the game's save that this is at least as new as.
    pub revision: u64,
    /// When the console first showed it.
    pub since: Moment,
    pub display_model: DisplayModel,
}

impl Message {
    pub fn to_text(&self) -> String {
        json(self).to_string()
    }

    pub fn read(text: &str) -> Option<Message> {
        parse(text).ok()
    }
}
