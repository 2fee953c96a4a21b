//! Sends each device its own view whenever that has changed.

use std::rc::Rc;

use leptos::prelude::*;
use runsheet::devices::{Message, Role, View};
use runsheet::display::DisplayModel;
use runsheet::storage::store::AnyStoredSession;

use super::{Connection, Device, Devices, Status};
use crate::platform::{clock, pictures};

impl Devices {
    /// A device that is silent or behind is passed over, and gets the latest view once it can take it.
    pub(super) fn send_views(self) {
        let live: Vec<Device> =
            self.list.get().into_iter().filter(|own| own.status == Status::Live).collect();
        if live.is_empty() {
            return;
        }
        self.send_back_late_answers();
        let game = self.game();
        let room = game.as_ref().map(|game| {
            let shown = self.room.get().and_then(|room| room.try_get());
            game.with_stored(|stored| self.room_model(stored, shown))
        });
        let view_for = |role: &Role| match game.as_ref().zip(room.as_ref()) {
            Some((game, room)) => {
                game.with_stored(|stored| stored.session.view(&stored.id, role, room, clock::now()))
            }
            None => View::between_games(role),
        };
        // Devices of one role share the work of making and writing their view.
        for (place, Device { role, .. }) in live.iter().enumerate() {
            if live[..place].iter().any(|earlier| earlier.role == *role) {
                continue;
            }
            let (view, mut text) = (Rc::new(view_for(role)), None);
            for device in live.iter().filter(|own| own.role == *role) {
                let mut connections = self.connections.write_value();
                connections.get_mut(&device.id).into_iter().for_each(|own| own.send_view(&view, &mut text));
            }
        }
    }

    /// Once its console has closed, the room keeps the handout and the hands that it had, until the game changes.
    fn room_model(self, stored: &AnyStoredSession, shown: Option<DisplayModel>) -> DisplayModel {
        let kept = || self.last_room.get_value().filter(|(revision, _)| *revision == stored.revision());
        let model = shown
            .or_else(|| Some(kept()?.1))
            .unwrap_or_else(|| stored.session.display_model(Some(clock::now())));
        self.last_room.set_value(Some((stored.revision(), model.clone())));
        model
    }
}

impl Connection {
    fn send_view(&mut self, view: &Rc<View>, text: &mut Option<String>) {
        if self.peer.is_busy() {
            return;
        }
        if self.sent.as_ref() != Some(view) {
            self.peer.send(text.get_or_insert_with(|| Message::View(Box::new(View::clone(view))).to_text()));
            self.sent = Some(view.clone());
        }
        let wanted = view.pictures();
        self.pictures.retain(|id| wanted.contains(id));
        for id in wanted {
            if !self.pictures.contains(&id)
                && !self.peer.is_busy()
                && let Some(picture) = pictures::stored().get(&id)
            {
                self.peer.send(&Message::Picture(picture.data_url().to_owned()).to_text());
                self.pictures.push(id);
            }
        }
    }
}
