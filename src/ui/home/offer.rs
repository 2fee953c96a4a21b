//! A first visit's offer of a rehearsal, and the way back into one that was left.

use runsheet::formats::save::Head;
use runsheet::rehearsal;

use crate::ui::app::Local;
use crate::ui::history::{Games, Occasion};
use crate::ui::library::{Listing, shelf};
use crate::ui::widgets::{Button, View, group, link, text};
use crate::ui::{app, play, route};

pub fn resume(left: &Local<Option<(String, Head)>>) -> Option<View> {
    let (id, head) = left.get()?;
    let words = text("grow small", &format!("Your rehearsal of {} is where you left it.", head.title));
    let carry_on = link("button open", &route::play(&id), views!["Practise on"]);
    let discard = left.on_tap(move |left| {
        play::delete(&id);
        *left = None;
    });
    Some(group(
        "offer",
        "Your rehearsal",
        views![words, carry_on, Button::new("Discard", discard).class("quiet")],
    ))
}

pub fn view(games: &Games, listings: &[Listing]) -> Option<View> {
    if !games.is_empty() || Occasion::RehearsalAnswered.last().is_some() {
        return None;
    }
    let suits =
        |listing: &&Listing| shelf::is_built_in(&listing.id) && rehearsal::is_offered(&listing.card.game);
    let practise =
        link("button open", &route::practise(&listings.iter().find(suits)?.id), views!["Practise"]);
    let decline = Button::new("No thanks", || {
        Occasion::RehearsalAnswered.note();
        app::redraw();
    });
    let words = text("grow small", "First time? Practise alone for ten minutes, with simulated players.");
    Some(group("offer", "Practise first", views![words, practise, decline.class("quiet")]))
}
