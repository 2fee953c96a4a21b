//! The document around the app: its address, title, focus and events.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget, HtmlElement};

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Goes there in place of this page, so that Back does not return to it.
pub fn replace_with(fragment: &str) {
    let _ = window().location().replace(fragment);
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn is_visible() -> bool {
    !document().hidden()
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    let closure = Closure::<dyn Fn(Event)>::wrap(Box::new(handler));
    let _ = target.add_event_listener_with_callback(event, closure.as_ref().unchecked_ref());
    closure.forget();
}

/// Shows a new step from its top, and gives its heading the focus. Focus that is on the primary button or
/// on undo stays there, so that a keyboard can go on step after step.
pub fn follow_step() {
    for scroller in [".body", ".stage", ".page"].into_iter().filter_map(find) {
        scroller.set_scroll_top(0);
    }
    if find("[data-primary]:focus, [data-undo]:focus").is_none()
        && let Some(heading) = find("h1")
    {
        let _ = heading.focus();
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}
