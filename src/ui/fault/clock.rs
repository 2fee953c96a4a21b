//! The crew's clock: the sheet that shares it, and the page that its link opens.

use std::cell::RefCell;
use std::rc::Rc;

use runsheet::formats::link::{ClockLink, Unopened};
use runsheet::games::fault::{Action, Stage, timetable};
use runsheet::room::Tableau;

use super::Table;
use crate::platform::page;
use crate::ui::app::Page;
use crate::ui::widgets::{View, block, card, link, qr_code, scroller, text};
use crate::ui::{library, room, route};

const DEAF: &str = "This clock runs by itself, and cannot hear of a later pause or change. If Control pauses, ask for it again.";

type Drawing = Rc<dyn Fn() -> View>;

thread_local! {
    /// The last link and its code, since the sheet is drawn every second.
    static CODE: RefCell<(String, Option<Drawing>)> = RefCell::default();
}

pub fn sheet(table: &Table) -> Vec<View> {
    if table.state.stage != Stage::Playing {
        return views![text("hint", "There is a clock to share only while the turns run.")];
    }
    let origin = table.console.session().desk().clock.origin();
    let address = page::site() + &ClockLink::new(table.state.schedule, origin).fragment();
    let code = CODE.with_borrow_mut(|(drawn, code)| {
        if *drawn != address {
            (*drawn, *code) = (address.clone(), qr_code(&address).map(|draw| -> Drawing { Rc::new(draw) }));
        }
        code.clone()
    });
    let words = views![
        text(
            "",
            "Scan this on a device that has opened Runsheet before. It then shows this clock with no network, as long as its own time is right."
        ),
        text(
            "soft small",
            "It cannot hear of a later pause or change, so you will be reminded to share it again after one."
        ),
        scroller("address", "The link", views![address.as_str()]),
        block(
            "row wrap",
            views![
                library::copy_button(address.clone()),
                table.closing_button("The crew have it", Action::ShareClock { origin })
            ]
        ),
    ];
    views![block("halves share", views![card("", "", views![code.map(|draw| draw())]), card("", "", words)])]
}

struct Clock {
    tableau: Tableau,
    chimes: room::Chimes,
}

pub fn page(link: Result<ClockLink, Unopened>) -> Rc<dyn Page> {
    let link = match link {
        Ok(link) => link,
        Err(Unopened::Newer) => {
            return route::message("This clock cannot be opened", &Unopened::Newer.to_string());
        }
        Err(_) => {
            return route::message(
                "This clock cannot be opened",
                "Its link was cut or changed on its way. Ask Control for it again.",
            );
        }
    };
    let (title, heading) = ("Fault".to_owned(), "The crew's clock".to_owned());
    let tableau =
        Tableau { title, heading, timetable: Some(timetable(link.schedule(), true)), ..Tableau::default() };
    Rc::new(Clock { tableau, chimes: room::Chimes::default() })
}

impl Page for Clock {
    fn view(&self) -> View {
        room::screen(
            "clock",
            &self.tableau,
            views![
                text("room-caution grow", DEAF),
                self.chimes.button(&self.tableau),
                link("button fading", route::HOME, views!["Home"])
            ],
        )
    }

    fn tick(&self) {
        self.chimes.tick(self.tableau.timetable.as_ref());
    }
}
