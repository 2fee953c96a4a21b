//! The ways into a game: its set-up, a rehearsal, and a stored game.

use std::rc::Rc;

use runsheet::engine::hash::content_hash;
use runsheet::storage::library::ScenarioFile;
use runsheet::storage::save::{Head, LoadError};

use super::history::{DeviceEvent, recovery};
use super::{editor, message};
use crate::platform::page;
use crate::platform::storage::store;
use crate::ui::console::{Screen, find, rehearsed_scenario, tried_scenario, unfinished_rehearsal};
use crate::ui::navigation::{self, Page};
use crate::ui::{games, route};

pub fn set_up(scenario_file: ScenarioFile) {
    if scenario_file.card.problems > 0 {
        return page::replace_with(&route::edit(&scenario_file.id, editor::PROBLEMS));
    }
    let title = scenario_file.card.name().to_owned();
    navigation::show(
        games::set_up(scenario_file).unwrap_or_else(|cause| {
            message::page(&title, &format!("This scenario cannot be opened: {cause}."))
        }),
    );
}

/// The game takes the place of this address, so that a reload or Back does not start it afresh.
pub fn practise(scenario_file: ScenarioFile) {
    if scenario_file.card.problems > 0 {
        return page::replace_with(&route::edit(&scenario_file.id, editor::PROBLEMS));
    }
    let is_of_this = |(id, head): &(String, Head)| {
        rehearsed_scenario(id) == Some(&scenario_file.id)
            && head.scenario.starts_with(&content_hash(&scenario_file.text))
    };
    if let Some((id, _)) = unfinished_rehearsal().filter(is_of_this) {
        return page::replace_with(&route::play(&id));
    }
    let title = scenario_file.card.name().to_owned();
    match games::rehearse(scenario_file) {
        Ok(address) => {
            DeviceEvent::RehearsalAnswered.note();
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
        Err(LoadError::Missing) => message::page(
            "No such game",
            "This game is not stored in this browser. If you exported it, import the file from Home.",
        ),
        Err(load_error) => recovery::stored_game(id, &load_error),
    }
}
