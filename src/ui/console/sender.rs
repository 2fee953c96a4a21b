//! The console's end of the channel. Only display models leave it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use runsheet::display::{DisplayModel, Message, Showing, Timetable};

use super::{Console, Panel};
use crate::platform::channel::{self, Listener};
use crate::platform::clock;
use crate::ui::components::Button;
use crate::ui::shell;

thread_local! {
    static SHOWS_DICE: Cell<bool> = const { Cell::new(false) };
}

pub struct Sender(Rc<Sent>);

struct Sent(RefCell<Option<Showing>>);

impl Sender {
    pub fn new() -> Sender {
        let sent = Rc::new(Sent(RefCell::new(None)));
        channel::listen(sent.clone());
        Sender(sent)
    }

    /// The timetable that was last sent.
    pub fn timetable(&self) -> Option<Timetable> {
        self.0.0.borrow().as_ref()?.display_model.timetable.clone()
    }

    /// Gives the game's display model, and sends it if it is news.
    pub fn send(&self, console: &Console) -> DisplayModel {
        let (game, revision) = (console.id(), console.stored().revision());
        let mut display_model = console.session().display_model(Some(clock::now()));
        // The facilitator may be rolling for something private, so the switch lasts only as long as its sheet.
        SHOWS_DICE.set(SHOWS_DICE.get() && console.panel() == Some(Panel::Dice));
        if SHOWS_DICE.get() && display_model.halt.is_none() {
            display_model.rolls =
                console.session().meta().free_rolls.iter().take(1).map(Into::into).collect();
        }
        let mut sent = self.0.0.borrow_mut();
        if sent.as_ref().is_none_or(|sent| {
            (&sent.game, sent.revision) != (&game, revision) || sent.display_model != display_model
        }) {
            let showing =
                Showing { game, revision, since: clock::now(), display_model: display_model.clone() };
            channel::send(&Message::Change(showing.clone()).to_text());
            *sent = Some(showing);
        }
        display_model
    }
}

impl Listener for Sent {
    fn hear(&self, text: &str) {
        if let (Some(Message::Hello), Some(showing)) = (Message::read(text), self.0.borrow().clone()) {
            channel::send(&Message::Answer(showing).to_text());
        }
    }
}

/// For the Dice sheet.
pub fn dice_switch() -> Button {
    let toggle = || {
        SHOWS_DICE.set(!SHOWS_DICE.get());
        shell::redraw();
    };
    Button::new("Show these on the table view", toggle).pressed(SHOWS_DICE.get())
}
