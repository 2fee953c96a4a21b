//! Ways to enter something.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement, KeyboardEvent};

use super::elements::{Marks, marked_block};
use super::{Button, Erase, View, block, inline, live, nodes};

/// A named row of buttons.
pub fn chips(class: &str, name: &str, buttons: Vec<Button>) -> View {
    group(&format!("chips {class}"), name, views![buttons])
}

pub fn group(class: &str, name: &str, children: Vec<View>) -> View {
    let marks = Marks { role: Some("group"), label: Some(name.to_owned()), ..Marks::default() };
    marked_block(class, marks, children)
}

pub fn pick_one(
    name: &str,
    labels: &[&str],
    picked: Option<usize>,
    on_pick: impl Fn(usize) + 'static,
) -> View {
    fn draw(name: &str, labels: &[&str], picked: Option<usize>, on_pick: Rc<dyn Fn(usize)>) -> View {
        let chip = |(index, label): (usize, &&str)| {
            let on_pick = on_pick.clone();
            Button::new(label, move || on_pick(index)).pressed(picked == Some(index))
        };
        chips("", name, labels.iter().enumerate().map(chip).collect())
    }
    draw(name, labels, picked, Rc::new(on_pick))
}

/// A value between its minus and plus buttons.
pub fn stepper(name: &str, value: &str, step: impl Fn(&str, i32) -> Button) -> View {
    let (less, more) =
        (step("−", -1).named(format!("Less {name}")), step("+", 1).named(format!("More {name}")));
    block("stepper", views![less, live("value", views![value]), more])
}

/// A setting that is nudged within `least..=most`. `set` makes the button that sets the next value.
pub fn counter(
    name: &str,
    shown: &str,
    (value, least, most): (i64, i64, i64),
    set: &dyn Fn(&str, i64) -> Button,
) -> View {
    let nudge = |label: &str, by: i32| match value + i64::from(by) {
        next if (least..=most).contains(&next) => set(label, next),
        _ => Button::waiting(label, "It goes no further."),
    };
    setting(name, "", stepper(name, shown, nudge))
}

/// A labelled line of a form. `note` explains it, or gives its rule.
pub fn setting(label: &str, note: &str, control: View) -> View {
    block("setting", views![block("about", views![inline("label", label), inline("detail", note)]), control])
}

/// The faces of a real die. Each face's class says what it would mean.
pub fn faces(faces: RangeInclusive<u8>, face: impl Fn(u8) -> Button) -> View {
    chips("faces", "The face that came up", faces.map(face).collect())
}

/// The deferred field that is being typed in.
struct Typing {
    /// The field's name and saved value.
    field: String,
    typed: String,
    on_done: Rc<dyn Fn(String)>,
}

thread_local! {
    static TYPING: RefCell<Option<Typing>> = const { RefCell::new(None) };
}

/// A page that is reloaded or closed sends its field no `change`.
pub fn finish_typing() {
    if let Some(Typing { typed, on_done, .. }) = TYPING.take() {
        on_done(typed);
    }
}

/// Fields and their buttons. Enter in a field taps the first button.
pub fn form(class: &str, children: Vec<View>) -> View {
    view! { <form class=class.to_owned() on:submit=|event| event.prevent_default()>{nodes(children)}</form> }
        .erased()
}

pub struct Field {
    name: String,
    hint: &'static str,
    value: String,
    kind: &'static str,
    is_numeric: bool,
    on_input: Box<dyn Fn(String)>,
    on_done: Box<dyn Fn(String)>,
    on_enter: Option<Rc<dyn Fn()>>,
}

impl Field {
    pub fn new(name: &str, hint: &'static str, value: &str, on_input: impl Fn(String) + 'static) -> Field {
        Field {
            name: name.to_owned(),
            hint,
            value: value.to_owned(),
            kind: "text",
            is_numeric: false,
            on_input: Box::new(on_input),
            on_done: Box::new(drop),
            on_enter: None,
        }
    }

    /// One whose owner hears only of the finished value. It holds the typing itself, so that a redraw keeps it.
    pub fn deferred(name: &str, value: &str, on_done: impl Fn(String) + 'static) -> Field {
        let field = format!("{name}\n{value}");
        let shown = TYPING.with_borrow(|typing| {
            typing
                .as_ref()
                .filter(|typing| typing.field == field)
                .map_or(value, |typing| &typing.typed)
                .to_owned()
        });
        let on_done: Rc<dyn Fn(String)> = Rc::new(on_done);
        let finish = on_done.clone();
        let on_input =
            move |typed| TYPING.set(Some(Typing { field: field.clone(), typed, on_done: on_done.clone() }));
        Field::new(name, "", &shown, on_input).on_done(move |typed| {
            TYPING.take();
            finish(typed);
        })
    }

    /// What it shows while it is empty.
    pub fn hinting(self, hint: &'static str) -> Field {
        Field { hint, ..self }
    }

    /// Called on Enter, or on leaving the field after a change.
    pub fn on_done(self, on_done: impl Fn(String) + 'static) -> Field {
        Field { on_done: Box::new(on_done), ..self }
    }

    /// A field that brings up a tablet's number pad.
    pub fn numeric(self) -> Field {
        Field { is_numeric: true, ..self }
    }

    /// A date field, whose value is like "2027-01-31", or empty.
    pub fn dated(self) -> Field {
        Field { kind: "date", ..self }
    }

    /// Called on Enter alone.
    pub fn on_enter(self, on_enter: Rc<dyn Fn()>) -> Field {
        Field { on_enter: Some(on_enter), ..self }
    }

    pub fn view(self) -> View {
        let Field { name, hint, value, kind, is_numeric, on_input, on_done, on_enter } = self;
        let on_key = move |key: KeyboardEvent| {
            on_enter.iter().filter(|_| key.key() == "Enter" && !key.is_composing()).for_each(|act| act())
        };
        view! {
            <input
                type=kind.to_owned()
                autocomplete="off"
                dir="auto"
                inputmode=is_numeric.then(|| "numeric".to_owned())
                aria-label=name
                placeholder=hint.to_owned()
                prop:value=value
                on:input=move |event| whole_value(&event).into_iter().for_each(&on_input)
                on:change=move |event| whole_value(&event).into_iter().for_each(&on_done)
                on:keydown=on_key
            />
        }
        .erased()
    }
}

/// A date that is half typed reads as empty, which would clear the rest of it.
fn whole_value(event: &Event) -> Option<String> {
    let input: HtmlInputElement = event_target(event);
    (!input.validity().bad_input()).then(|| input.value())
}

/// A field of several lines, which grows with its text.
pub fn text_area(name: &str, value: &str, on_input: impl Fn(String) + 'static) -> View {
    let copy = views![value];
    area("area", name, value, copy, Box::new(on_input))
}

/// The same for code. `backdrop` holds the same text, and shows through from behind to mark its lines.
pub fn code_area(name: &str, value: &str, backdrop: Vec<View>, on_input: impl Fn(String) + 'static) -> View {
    area("area code", name, value, backdrop, Box::new(on_input))
}

fn area(class: &str, name: &str, value: &str, backdrop: Vec<View>, on_input: Box<dyn Fn(String)>) -> View {
    // This also keeps an iPad from curling quotes and capitalising keywords.
    let as_typed = |off: &str| class.ends_with("code").then(|| off.to_owned());
    let field = view! {
        <textarea
            aria-label=name.to_owned()
            dir=as_typed("ltr").unwrap_or_else(|| "auto".to_owned())
            spellcheck=as_typed("false")
            autocapitalize=as_typed("off")
            prop:value=value.to_owned()
            on:input=move |event| on_input(event_target_value(&event))
        />
    };
    block(class, views![block("backdrop", backdrop), field.erased()])
}

/// One of many choices, from the system's own menu.
pub fn menu(name: &str, labels: &[&str], picked: Option<usize>, on_pick: Box<dyn Fn(usize)>) -> View {
    let option = |value: String, label: &str, is_picked: bool| {
        view! { <option value=value prop:selected=is_picked>{label.to_owned()}</option> }.erased()
    };
    let prompt = picked.is_none().then(|| option(String::new(), "Choose…", true));
    let options = labels
        .iter()
        .enumerate()
        .map(|(index, label)| option(index.to_string(), label, picked == Some(index)));
    let options = nodes(views![prompt, options.collect::<Vec<_>>()]);
    let on_change = move |event: Event| event_target_value(&event).parse().into_iter().for_each(&on_pick);
    view! { <select aria-label=name.to_owned() on:change=on_change>{options}</select> }.erased()
}

/// The picker accepts any extension, since iOS greys out the ones that it does not know.
pub fn file_picker(label: &'static str, on_pick: fn(File)) -> View {
    let on_change = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick(file);
        }
        // Otherwise picking the same file twice would be no change.
        input.set_value("");
    };
    view! { <label class="button picker">{label.to_owned()}<input type="file" on:change=on_change /></label> }
        .erased()
}
