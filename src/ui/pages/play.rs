//! The ways into a game: its set-up, a rehearsal, and a stored game.

use std::rc::Rc;

use runsheet::engine::hash::content_hash;
use runsheet::storage::library::Volume;
use runsheet::storage::save::{Damage, Head};

use super::history::{Occasion, recovery};
use super::{editor, message};
use crate::platform::page;
use crate::platform::storage::store;
use crate::ui::console::{Screen, find, rehearsed_scenario, tried_scenario, unfinished_rehearsal};
use crate::ui::navigation::{self, Page};
use crate::ui::{games, route};

pub fn set_up(volume: Volume) {
    if volume.card.problems > 0 {
        return page::replace_with(&route::edit(&volume.id, editor::PROBLEMS));
    }
    let title = volume.card.name().to_owned();
    navigation::show(
        games::set_up(volume).unwrap_or_else(|cause| {
            message::page(&title, &format!("This scenario cannot be opened: {cause}."))
        }),
    );
}

/// The game takes the place of this address, so that a reload or Back does not start it afresh.
pub fn practise(volume: Volume) {
    if volume.card.problems > 0 {
        return page::replace_with(&route::edit(&volume.id, editor::PROBLEMS));
    }
    let is_of_this = |(id, head): &(String, Head)| {
        rehearsed_scenario(id) == Some(&volume.id) && head.scenario.starts_with(&content_hash(&volume.text))
    };
    if let Some((id, _)) = unfinished_rehearsal().filter(is_of_this) {
        return page::replace_with(&route::play(&id));
    }
    let title = volume.card.name().to_owned();
    match games::rehearse(volume) {
        Ok(address) => {
            Occasion::RehearsalAnswered.note();
            page::replace_with(&address);
        }
        Err(cause) => {
            navigation::show(message::page(&title, &format!("This scenario cannot be practised: {cause}.")))
        }
    }
}

pub fn open(id: &str) -> Rc<dyn Page> {
    match find(id) {
        Ok(console) => {
            store().move_to_front(id);
            let scenes = games::scenes(&console);
            Rc::new(Screen::new(console, scenes, tried_scenario(id).map(editor::way_back)))
        }
        Err(Damage::Missing) => message::page(
            "No such game",
            "This game is not stored in this browser. If you exported it, import the file from Home.",
        ),
        Err(damage) => recovery::stored_game(id, &damage),
    }
}
