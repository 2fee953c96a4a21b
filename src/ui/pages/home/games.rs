//! The game to resume, and the few that were played last.

use runsheet::engine::count_of;

use crate::platform::page;
use crate::ui::components::{Button, Role, View, block, file_picker, inline, link, subheading, text};
use crate::ui::pages::history::{Games, game_list, whereabouts};
use crate::ui::pages::library;
use crate::ui::route;
use crate::ui::shell::Local;

/// Home reads this many heads, however many games there are.
pub const MOST_SHOWN: usize = 6;

pub fn resume(games: &Games) -> Option<View> {
    let (id, head) = games.heads().find(|(_, head)| !head.finished)?;
    let about = block(
        "grow",
        views![subheading("", "In progress"), inline("title", &head.title), text("soft", &whereabouts(head))],
    );
    let address = route::play(id);
    let resume = Button::new("Resume", move || page::go_to(&address));
    Some(block("card resume", views![about, resume.role(Role::Primary)]))
}

pub fn view(games: &Local<Games>) -> View {
    let title = block(
        "row",
        views![subheading("large grow", "Your games"), file_picker("Import a game", library::take_file)],
    );
    let more = Some(games.get().unread).filter(|&unread| unread > 0).map(|unread| {
        link(
            "button",
            route::HISTORY,
            views![format!("{} in History", count_of(unread, "older game")).as_str()],
        )
    });
    block("stack", views![title, game_list(games), more])
}
