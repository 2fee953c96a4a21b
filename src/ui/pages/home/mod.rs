//! Home: the game in progress first, then the scenarios, then the other games kept here.

mod browse;
mod games;
mod offer;

use std::rc::Rc;

use runsheet::storage::save::Head;

use super::history::{Games, Warning};
use super::{library, update_offer};
use crate::platform::storage;
use crate::ui::components::{View, block, heading, page_frame, text};
use crate::ui::console;
use crate::ui::navigation::Page;
use crate::ui::scenarios::{self, Listing};
use crate::ui::shell::{self, Local};

struct Home {
    filter: Local<browse::Filter>,
    listings: Local<Rc<[Listing]>>,
    games: Local<Games>,
    rehearsal: Local<Option<(String, Head)>>,
    warning: Warning,
}

pub fn page() -> Rc<dyn Page> {
    Rc::new(Home {
        filter: Local::default(),
        listings: Local::new(scenarios::listings().into()),
        games: Local::new(Games::read(games::MOST_SHOWN)),
        rehearsal: Local::new(console::unfinished_rehearsal()),
        warning: Warning::if_due(),
    })
}

impl Page for Home {
    fn view(&self) -> View {
        let blocked = "This browser is blocking storage. You can play, but a game will last only until this tab closes unless you export it.";
        let welcome = block(
            "welcome grow",
            views![
                heading("Run the table, not the paperwork"),
                text(
                    "soft",
                    "Runsheet tells you what to say and do next, and keeps every rule, track and timer. Pick a scenario to begin."
                ),
            ],
        );
        let body = views![
            games::resume(&self.games.get()),
            block(
                "row wrap intro",
                views![
                    welcome,
                    offer::resume(&self.rehearsal)
                        .or_else(|| offer::view(&self.games.get(), &self.listings.get()))
                ]
            ),
            (!storage::is_available()).then(|| text("banner", blocked)),
            update_offer(),
            self.warning.view(),
            browse::view(&self.filter, &self.listings.get()),
            games::view(&self.games),
        ];
        page_frame("", "", body, None)
    }

    fn storage_changed(&self) {
        self.games.reset(self.games.get().read_again());
        self.listings.reset(scenarios::listings().into());
        shell::redraw();
    }

    fn dropped(&self, file: web_sys::File) {
        library::take_file(file);
    }
}
