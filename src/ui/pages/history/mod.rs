//! History: past games, the actions still open across them, and backups.

mod actions;
mod backups;
mod device;
mod games;
pub mod recovery;
mod restored;
mod warning;

use std::cell::Cell;
use std::rc::Rc;

use restored::Restored;
use runsheet::storage::backup::Backup;

use super::library;
use crate::platform::page;
use crate::ui::components::{View, block, file_picker, heading, page_frame, subheading};
use crate::ui::navigation::{self, Page};
use crate::ui::route;
use crate::ui::shell::{self, Local};

pub use device::DeviceEvent;
pub use games::{Games, game_list, whereabouts};
pub use warning::Warning;

thread_local! {
    /// What a restore did, on its way to the page that shows it.
    static RESTORED: Cell<Option<Restored>> = const { Cell::new(None) };
}

struct History {
    games: Local<Games>,
    actions: Local<actions::Shown>,
    restored: Local<Option<Restored>>,
    warning: Warning,
}

pub fn page() -> Rc<dyn Page> {
    let restored = RESTORED.take();
    if restored.is_some() {
        leptos::prelude::request_animation_frame(page::follow_step);
    }
    Rc::new(History {
        games: Local::new(Games::read(usize::MAX)),
        actions: Local::default(),
        restored: Local::new(restored),
        warning: Warning::if_due(),
    })
}

/// Merges a backup into storage, from whichever page, and shows the result here.
/// `missing` says what a damaged file lacks.
pub fn restore(backup: &Backup, missing: Vec<String>) {
    RESTORED.set(Some(Restored { outcomes: backups::restore(backup), missing }));
    if navigation::is_showing::<History>() {
        navigation::show(page());
    } else {
        page::go_to(route::HISTORY);
    }
}

impl Page for History {
    fn view(&self) -> View {
        let title = block(
            "row",
            views![subheading("large grow", "Past games"), file_picker("Import a game", library::take_file)],
        );
        let columns = views![
            block(
                "stack",
                views![backups::view(&self.games.get()), actions::view(&self.games, &self.actions)]
            ),
            block("stack", views![title, game_list(&self.games)]),
        ];
        let body = views![
            heading("History"),
            restored::view(&self.restored),
            self.warning.view(),
            block("halves history", columns)
        ];
        page_frame("History", "", body, None)
    }

    fn storage_changed(&self) {
        self.games.reset(self.games.get().read_again());
        shell::redraw();
    }

    fn dropped(&self, file: web_sys::File) {
        library::take_file(file);
    }
}
