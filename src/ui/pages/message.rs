//! A page that only says why there is nothing else to show.

use std::rc::Rc;

use super::update_offer;
use crate::ui::components::{View, heading, link, page_frame, text};
use crate::ui::navigation::Page;
use crate::ui::route::HOME;

struct Message {
    title: String,
    text: String,
}

pub fn page(title: &str, text: &str) -> Rc<dyn Page> {
    Rc::new(Message { title: title.to_owned(), text: text.to_owned() })
}

impl Page for Message {
    fn view(&self) -> View {
        let home = link("button", HOME, views!["Back to Home"]);
        page_frame(
            &self.title,
            "narrow",
            views![heading(&self.title), text("", &self.text), update_offer(), home],
            None,
        )
    }
}
