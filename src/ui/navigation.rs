//! The one page that is showing.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use web_sys::File;

use super::components::{View, close_row_menu, cover_secrets};
use super::shell::dismiss;
use crate::platform::{offline, page, wake_lock};

thread_local! {
    static PAGE: RefCell<Option<Rc<dyn Page>>> = const { RefCell::new(None) };
}

pub trait Page: Any {
    fn view(&self) -> View;
    /// The page has just taken the place of another page.
    fn shown(&self) {}

    /// Time has passed.
    fn tick(&self) {}
    /// Another tab has written to storage.
    fn storage_changed(&self) {}
    /// Storage may have lost what the page shows.
    fn check_storage(&self) {}

    /// The user has tapped, which is when a browser allows sound.
    fn tapped(&self) {}
    fn escape(&self) {}
    fn dropped(&self, _: File) {}
}

pub fn show(page: Rc<dyn Page>) {
    PAGE.set(Some(page));
    cover_secrets();
    close_row_menu();
    wake_lock::keep_awake(false);
    offline::check_cache();
    dismiss();
    with_page(Page::shown);
}

pub fn is_showing<P: Page>() -> bool {
    current().is_some_and(|page| (page.as_ref() as &dyn Any).is::<P>())
}

/// A way to show a page that takes a moment to make, unless the address has changed by then.
pub fn showing_later() -> impl Fn(Rc<dyn Page>) {
    let asked_from = page::fragment();
    move |made| {
        if page::fragment() == asked_from {
            show(made);
        }
    }
}

pub fn current() -> Option<Rc<dyn Page>> {
    PAGE.with_borrow(Clone::clone)
}

pub fn with_page(action: fn(&dyn Page)) {
    if let Some(page) = current() {
        action(page.as_ref());
    }
}
