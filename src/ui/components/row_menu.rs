//! What opens under a stored game or scenario: more buttons, a field for a new title, or the question before a delete.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::request_animation_frame;

use super::{Button, Field, View, block, text};
use crate::platform::page;
use crate::ui::shell;

/// The menu of the row with this id.
#[derive(Clone)]
pub struct RowMenu(pub String);

/// What a row's menu holds.
pub struct RowChoices {
    pub more: Vec<View>,
    /// What an empty title stands for. With none, a title is needed.
    pub untitled: Option<&'static str>,
    pub rename: Rc<dyn Fn(&str)>,
    /// What else a delete takes or leaves.
    pub caution: &'static str,
    pub delete: Rc<dyn Fn()>,
}

#[derive(Clone)]
enum Asking {
    More,
    Title(String),
    Delete,
}

thread_local! {
    /// The one row that is open, by its id.
    static OPEN: RefCell<Option<(String, Asking)>> = const { RefCell::new(None) };
}

pub fn close_row_menu() {
    OPEN.set(None);
}

impl RowMenu {
    pub fn more(&self) -> Button {
        match self.asking() {
            Some(_) => self.button("More", None).class("open"),
            None => self.button("More", Some(Asking::More)),
        }
    }

    pub fn rename(&self, title: &str) -> Button {
        self.button("Rename", Some(Asking::Title(title.to_owned())))
    }

    pub fn delete(&self) -> Button {
        self.button("Delete", Some(Asking::Delete))
    }

    /// The button that led to a question has gone, so the focus moves to what is marked as sought.
    pub fn view(&self, choices: &dyn Fn() -> RowChoices) -> Option<View> {
        let (asking, RowChoices { more, untitled, rename, caution, delete }) = (self.asking()?, choices());
        let parts = match asking {
            Asking::More => more,
            Asking::Title(typed) => {
                let (menu, title) = (self.clone(), typed.trim().to_owned());
                let rename = match untitled {
                    None if title.is_empty() => Rc::new(|| shell::tell("Type a title first.")),
                    _ => self.closing(Rc::new(move || rename(&title))),
                };
                let type_in = move |typed| menu.ask(Some(Asking::Title(typed)));
                let field = Field::new("New title", untitled.unwrap_or_default(), &typed, type_in);
                views![
                    block("grow sought", views![field.on_enter(rename.clone()).view()]),
                    Button::with_handler("Rename", rename),
                    self.button("Cancel", None)
                ]
            }
            Asking::Delete => views![
                text("soft small grow", caution),
                Button::with_handler("Delete for good", self.closing(delete)).class("danger"),
                block("sought", views![self.button("Keep it", None)])
            ],
        };
        Some(block("row below", parts))
    }

    /// A handler that closes the menu, and then acts.
    pub fn closing(&self, act: Rc<dyn Fn()>) -> Rc<dyn Fn()> {
        let menu = self.clone();
        Rc::new(move || {
            menu.ask(None);
            act();
        })
    }

    fn asking(&self) -> Option<Asking> {
        OPEN.with_borrow(|open| {
            open.as_ref().filter(|(id, _)| *id == self.0).map(|(_, asking)| asking.clone())
        })
    }

    fn ask(&self, asking: Option<Asking>) {
        OPEN.set(asking.map(|asking| (self.0.clone(), asking)));
        shell::dismiss();
    }

    fn button(&self, label: &str, asking: Option<Asking>) -> Button {
        let menu = self.clone();
        Button::new(label, move || {
            menu.ask(asking.clone());
            request_animation_frame(page::seek);
        })
    }
}
