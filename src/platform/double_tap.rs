//! One gesture is one action. The second click of a double tap is stopped before any control hears of it.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, MouseEvent, PointerEvent};

use super::page;

const DOUBLE_TAP_MILLIS: f64 = 350.0;
const DOUBLE_CLICK_MILLIS: f64 = 500.0;
const FINGER_PIXELS: u32 = 30;

struct Tap {
    at: f64,
    x: i32,
    y: i32,
    control: Control,
    /// Where the control lay when it was tapped.
    bounds: DomRect,
}

#[derive(PartialEq, Eq)]
enum Control {
    /// By its name. It is there to be tapped again and again.
    Stepper(String),
    /// A double click selects a word in it.
    Field,
    /// One of several that lie side by side, such as seats.
    Toggle,
    Other,
}

thread_local! {
    /// Older Safari says "mouse" of every click, so the press is asked.
    static IS_TOUCH: Cell<bool> = const { Cell::new(false) };
    static LAST: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

pub fn guard() {
    page::intercept(&window(), "pointerdown", |event| {
        IS_TOUCH.set(event.dyn_ref::<PointerEvent>().is_some_and(|press| press.pointer_type() != "mouse"));
    });
    page::intercept(&window(), "click", |event| {
        // A click that a key makes has a count of zero.
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else { return };
        let Some(tap) = Tap::of(click) else { return };
        let within = match click.detail() {
            _ if IS_TOUCH.get() => DOUBLE_TAP_MILLIS,
            1 => 0.0,
            _ => DOUBLE_CLICK_MILLIS,
        };
        if LAST.with_borrow(|last| last.as_ref().is_some_and(|last| tap.repeats(last, within))) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            LAST.set(Some(tap));
        }
    });
}

impl Tap {
    fn of(click: &MouseEvent) -> Option<Tap> {
        let target: Element = click.target()?.dyn_into().ok()?;
        let element = target.closest("button, a, label, input, textarea, select").ok()??;
        let is = |selector| element.matches(selector).unwrap_or(false);
        let control = match () {
            () if is(".stepper > button") => Control::Stepper(element.get_attribute("aria-label")?),
            () if is("label, input, textarea, select") => Control::Field,
            () if is("[aria-pressed]") => Control::Toggle,
            () => Control::Other,
        };
        let bounds = element.get_bounding_client_rect();
        Some(Tap { at: click.time_stamp(), x: click.client_x(), y: click.client_y(), control, bounds })
    }

    fn repeats(&self, first: &Tap, within: f64) -> bool {
        let (x, y, bounds) = (f64::from(self.x), f64::from(self.y), &first.bounds);
        let is_on_first =
            (bounds.left()..=bounds.right()).contains(&x) && (bounds.top()..=bounds.bottom()).contains(&y);
        let is_near = self.x.abs_diff(first.x).max(self.y.abs_diff(first.y)) < FINGER_PIXELS;
        (0.0..within).contains(&(self.at - first.at))
            && match self.control {
                Control::Stepper(_) | Control::Field if self.control == first.control => false,
                Control::Toggle if self.control == first.control => is_on_first,
                _ => is_on_first || is_near,
            }
    }
}
