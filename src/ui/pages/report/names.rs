//! The check before a report without names is exported: who is a person, and which words are their names.

use runsheet::documents::report::{Doubt, Listed, NameCheck};
use runsheet::engine::Review;

use crate::ui::components::{Button, Field, Tone, View, block, card, group, inline, pick_one, tag, text};
use crate::ui::console::Console;
use crate::ui::shell::Local;

/// `typed` is a name that has not been added yet.
pub fn view(console: &Console, check: &NameCheck, typed: &Local<String>) -> View {
    let listed = |listed: &Listed| {
        let (console, name) = (console.clone(), listed.text.clone());
        let pick = move |index| change(&console, &|review| review.list(&name, index == 0));
        let choice = pick_one(
            &listed.text,
            &["A person", "A post or team"],
            Some(usize::from(!listed.is_person)),
            pick,
        );
        block("row wrap", views![text("grow label", &listed.text), choice])
    };
    let doubt = |doubt: &Doubt| {
        let (console, place) = (console.clone(), doubt.place.clone());
        let pick = move |index| change(&console, &|review| review.read(&place, index == 0));
        let name = format!("{}{}{}", doubt.before, doubt.word, doubt.after);
        let words = views![doubt.before.as_str(), inline("doubted", &doubt.word), doubt.after.as_str()];
        let choice =
            pick_one(&name, &["A name", "An ordinary word"], Some(usize::from(!doubt.is_name)), pick);
        block("row wrap", views![block("grow", words), choice])
    };
    let doubts: Vec<View> = check.doubts.iter().map(doubt).collect();
    let doubts = (!doubts.is_empty()).then(|| {
        group("stack tight", "Words in doubt", views![inline("label", "Is it a name here?"), doubts])
    });
    let (confirmer, guesses) = (console.clone(), check.clone());
    let standing = match check.is_settled() {
        true => tag(Tone::Good, "✓ Checked"),
        false => {
            let confirm = move || change(&confirmer, &|review| guesses.confirm(review));
            Button::new("These are right", confirm).class("leading").view()
        }
    };
    let body = views![
        text(
            "soft small",
            "People are taken out of all that was typed. Posts and teams stay. Add anyone else who is mentioned."
        ),
        group("stack tight", "People, posts and teams", check.listed.iter().map(listed).collect()),
        adder(console, typed),
        doubts,
        block("row", views![standing]),
    ];
    card("name-check", "Check the names", body)
}

fn adder(console: &Console, typed: &Local<String>) -> View {
    let (console, name) = (console.clone(), typed.clone());
    let add = std::rc::Rc::new(move || {
        let person = name.get();
        if !person.trim().is_empty() {
            name.reset(String::new());
            change(&console, &|review| review.list(person.trim(), true));
        }
    });
    let field = Field::new(
        "Another person",
        "Another person's name",
        &typed.get(),
        typed.on_value(|typed, name| *typed = name),
    );
    block("row", views![field.on_enter(add.clone()).view(), Button::with_handler("Add person", add)])
}

fn change(console: &Console, change: &dyn Fn(&mut Review)) {
    console.change_latest(&|session, _| change(&mut session.meta_mut().review));
}
