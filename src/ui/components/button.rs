//! The one button.

use std::rc::Rc;

use leptos::prelude::*;

use super::{Erase, View, inline, nodes};
use crate::platform::sharing;
use crate::ui::shell::{self, Notice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// The natural next step.
    Primary,
    Undo,
}

/// Boxed, so that each call in a chain moves one pointer.
pub struct Button(Box<Parts>);

struct Parts {
    content: Vec<View>,
    class: &'static str,
    role: Role,
    name: Option<String>,
    pressed: Option<bool>,
    refusal: Option<Notice>,
    on_tap: Rc<dyn Fn()>,
}

impl Button {
    pub fn new(label: &str, on_tap: impl Fn() + 'static) -> Button {
        Button::with_handler(label, Rc::new(on_tap))
    }

    pub fn with_handler(label: &str, on_tap: Rc<dyn Fn()>) -> Button {
        let content = views![inline("label", label)];
        Button(Box::new(Parts {
            content,
            class: "",
            role: Role::Plain,
            name: None,
            pressed: None,
            refusal: None,
            on_tap,
        }))
    }

    /// A button that cannot act yet, and says what is missing.
    pub fn waiting(label: &str, reason: &str) -> Button {
        Button::new(label, || {}).refused(Some(Notice { text: reason.to_owned(), rule: None }))
    }

    pub fn class(mut self, class: &'static str) -> Button {
        self.0.class = class;
        self
    }

    pub fn role(mut self, role: Role) -> Button {
        self.0.role = role;
        self
    }

    /// What a screen reader calls it, where the label alone would not do.
    pub fn named(mut self, name: String) -> Button {
        self.0.name = Some(name);
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Button {
        self.0.pressed = Some(pressed);
        self
    }

    /// A refused button stays in sight and in reach, and gives its reason when tapped.
    pub fn refused(mut self, refusal: Option<Notice>) -> Button {
        self.0.refusal = self.0.refusal.take().or(refusal);
        self
    }

    /// Runs `first` ahead of the button's own action.
    pub fn after(mut self, first: Rc<dyn Fn()>) -> Button {
        let then = self.0.on_tap.clone();
        self.0.on_tap = Rc::new(move || {
            first();
            then();
        });
        self
    }

    /// A second, smaller line.
    pub fn detail(self, words: &str) -> Button {
        if words.is_empty() { self } else { self.holding(inline("detail", words)) }
    }

    pub fn holding(mut self, view: View) -> Button {
        self.0.content.push(view);
        self
    }

    pub fn view(self) -> View {
        let Parts { content, class, role, name, pressed, refusal, on_tap } = *self.0;
        let disabled = refusal.is_some().then(|| "true".to_owned());
        let on_click = move |_| match &refusal {
            Some(notice) => shell::post(notice.clone()),
            None => on_tap(),
        };
        view! {
            <button
                class=format!("button {class}")
                aria-label=name
                aria-pressed=pressed.map(|pressed| pressed.to_string())
                aria-disabled=disabled
                data-primary=(role == Role::Primary).then(String::new)
                data-undo=(role == Role::Undo).then(String::new)
                on:click=on_click
            >
                {nodes(content)}
            </button>
        }
        .erased()
    }
}

pub fn copy_button(address: String) -> Button {
    let report = |is_copied| match is_copied {
        true => shell::tell("The link is copied."),
        false => shell::tell("This browser refused to copy. Select the link, and copy it from there."),
    };
    Button::new("Copy the link", move || sharing::copy(&address, report))
}
