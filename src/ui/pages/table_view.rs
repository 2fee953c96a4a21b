//! `#/table`: a window that follows a game, and can neither change it nor write to storage.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use runsheet::display::Message;
use runsheet::games::GAMES;
use runsheet::storage::follower::Follower;

use crate::platform::channel::{self, Listener};
use crate::platform::storage::store;
use crate::platform::{clock, display};
use crate::ui::components::table_view::{self, Chimes};
use crate::ui::components::{Button, View};
use crate::ui::navigation::Page;
use crate::ui::shell;

/// An open console gets this many ticks to speak first, since it may know better than storage.
const CONSOLES_LEAD: u8 = 2;

struct Window {
    follower: RefCell<Follower>,
    /// Ticks until the next look in storage, or 0 if none is due.
    look_in: Cell<u8>,
    has_looked: Cell<bool>,
    seconds_shown: Cell<Option<i64>>,
    chimes: Chimes,
}

pub fn window(game: Option<&str>) -> Rc<dyn Page> {
    let window = Rc::new(Window {
        follower: RefCell::new(Follower::new(game, store())),
        look_in: Cell::new(CONSOLES_LEAD),
        has_looked: Cell::new(false),
        seconds_shown: Cell::new(None),
        chimes: Chimes::default(),
    });
    channel::listen(window.clone());
    channel::send(&Message::Hello.to_text());
    window
}

impl Listener for Window {
    fn hear(&self, text: &str) {
        if let Some(message) = Message::read(text) {
            self.follower.borrow_mut().hear(message);
            shell::redraw();
        }
    }
}

impl Page for Window {
    fn view(&self) -> View {
        let full_screen = display::can_fill_screen()
            .then(|| Button::new("Full screen", display::toggle_full_screen).class("fading"));
        let controls = views![full_screen];
        match self.follower.borrow().display_model() {
            Some(display_model) => {
                table_view::screen("", display_model, views![self.chimes.button(display_model), controls])
            }
            None if self.has_looked.get() => table_view::notice(
                "",
                "No game to show",
                "Start or resume a game in another window of this browser, and it will appear here.",
                controls,
            ),
            None => table_view::notice("", "Table view", "", controls),
        }
    }

    fn tick(&self) {
        if self.look_in.replace(self.look_in.get().saturating_sub(1)) == 1 {
            self.follower.borrow_mut().look(store(), GAMES);
            self.has_looked.set(true);
            shell::redraw();
        }
        self.chimes.tick(
            self.follower.borrow().display_model().and_then(|display_model| display_model.timetable.as_ref()),
        );
        let timer = self.follower.borrow().display_model().and_then(|display_model| display_model.timer);
        let seconds = timer.map(|timer| crate::ui::components::whole_seconds(timer.left(clock::now())));
        if self.seconds_shown.replace(seconds) != seconds {
            shell::redraw();
        }
    }

    fn storage_changed(&self) {
        if self.look_in.get() == 0 {
            self.look_in.set(CONSOLES_LEAD);
        }
    }
}
