//! A first visit's offer of a rehearsal, and the way back into one that was left.

use runsheet::games::GAMES;
use runsheet::storage::save::Head;

use crate::ui::components::{Button, View, group, link, text};
use crate::ui::pages::history::{DeviceEvent, Games};
use crate::ui::scenarios::{self, Listing};
use crate::ui::shell::{self, Local};
use crate::ui::{console, route};

pub fn resume(left: &Local<Option<(String, Head)>>) -> Option<View> {
    let (id, head) = left.get()?;
    let words = text("grow small", &format!("Your rehearsal of {} is where you left it.", head.title));
    let carry_on = link("button open", &route::play(&id), views!["Practise on"]);
    let discard = left.on_tap(move |left| {
        console::delete(&id);
        *left = None;
    });
    Some(group(
        "offer",
        "Your rehearsal",
        views![words, carry_on, Button::new("Discard", discard).class("quiet")],
    ))
}

pub fn view(games: &Games, listings: &[Listing]) -> Option<View> {
    if !games.is_empty() || DeviceEvent::RehearsalAnswered.last().is_some() {
        return None;
    }
    let suits =
        |listing: &&Listing| scenarios::is_built_in(&listing.id) && GAMES.has_rehearsal(&listing.card.game);
    let practise =
        link("button open", &route::practise(&listings.iter().find(suits)?.id), views!["Practise"]);
    let decline = Button::new("No thanks", || {
        DeviceEvent::RehearsalAnswered.note();
        shell::redraw();
    });
    let words = text("grow small", "First time? Practise alone for ten minutes, with simulated players.");
    Some(group("offer", "Practise first", views![words, practise, decline.class("quiet")]))
}
