//! The sheet behind "Show table".

use super::{Console, turned};
use crate::platform::display;
use crate::ui::components::{Button, View, block, card, text};
use crate::ui::{route, shell};

pub fn help(console: &Console) -> Vec<View> {
    let open = || {
        if !display::open_window(route::TABLE) {
            shell::tell("The browser blocked the window. Allow pop-ups for this site, and try again.");
        }
    };
    let console = console.clone();
    let turn = move || {
        console.show(None);
        turned::turn(Some(console.id()));
    };
    let television = views![
        text(
            "",
            "Connect the TV, and set it to extend your display. Drag the second window onto it, and choose Full screen there."
        ),
        text("soft", "It follows this console by itself, and cannot change the game."),
        Button::new("Open a second window", open),
    ];
    let tablet = views![
        text(
            "",
            "This screen becomes the table view, to hold up or stand on the table. The X card and the timer's alarm still work."
        ),
        text("soft", "To come back, press and hold the button in its corner."),
        Button::new("Turn this screen to the table", turn),
    ];
    views![
        text("hint", "The table view shows the room what every player may know, in large type."),
        block(
            "ways",
            views![card("", "With a TV or projector", television), card("", "With one tablet", tablet)]
        ),
        text(
            "banner",
            "Mirroring shows the room everything on this screen, your secrets included. If you can only mirror, turn this screen to the table first."
        ),
    ]
}
