//! The crew's clock: the sheet that shares it, and the page that its link opens.

use std::cell::RefCell;
use std::rc::Rc;

use runsheet::display::DisplayModel;
use runsheet::games::fault::{Action, ClockLink, Stage, timetable};
use runsheet::scenario::link::LinkError;

use super::PlayContext;
use crate::platform::page;
use crate::ui::components::{View, block, card, copy_button, link, qr_code, scroller, table_view, text};
use crate::ui::navigation::Page;
use crate::ui::route;

const DEAF: &str = "This clock runs by itself, and cannot hear of a later pause or change. If Control pauses, ask for it again.";

type Drawing = Rc<dyn Fn() -> View>;

thread_local! {
    /// The last link and its code, since the sheet is drawn every second.
    static CODE: RefCell<(String, Option<Drawing>)> = RefCell::default();
}

pub fn panel(context: &PlayContext) -> Vec<View> {
    if context.state.stage != Stage::Playing {
        return views![text("hint", "There is a clock to share only while the turns run.")];
    }
    let origin = context.console.session().meta().clock.origin();
    let address = page::site() + &ClockLink::new(context.state.schedule, origin).fragment();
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
                copy_button(address.clone()),
                context.closing_button("The crew have it", Action::ShareClock { origin })
            ]
        ),
    ];
    views![block("halves share", views![card("", "", views![code.map(|draw| draw())]), card("", "", words)])]
}

struct Clock {
    display_model: DisplayModel,
    chimes: table_view::Chimes,
}

pub fn page(link: Result<ClockLink, LinkError>) -> Result<Rc<dyn Page>, String> {
    let link = link.map_err(|error| match error {
        LinkError::Newer => error.to_string(),
        _ => "Its link was cut or changed on its way. Ask Control for it again.".to_owned(),
    })?;
    let (title, heading) = ("Fault".to_owned(), "The crew's clock".to_owned());
    let display_model = DisplayModel {
        title,
        heading,
        timetable: Some(timetable(link.schedule(), true)),
        ..DisplayModel::default()
    };
    Ok(Rc::new(Clock { display_model, chimes: table_view::Chimes::default() }))
}

impl Page for Clock {
    fn view(&self) -> View {
        table_view::screen(
            "clock",
            &self.display_model,
            views![
                text("room-caution grow", DEAF),
                self.chimes.button(&self.display_model),
                link("button fading", route::HOME, views!["Home"])
            ],
        )
    }

    fn tick(&self) {
        self.chimes.tick(self.display_model.timetable.as_ref());
    }
}
