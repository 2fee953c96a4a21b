//! Draws a form's controls. It knows no game.

use std::rc::Rc;

use runsheet::engine::{Place, count_of};
use runsheet::scenario::form::{Control, Edit, Input};

use super::draft::Draft;
use crate::ui::components::{
    Button, Field, Marks, Tone, View, block, inline, link, live, marked_block, menu, pick_one, tag, text,
    text_area,
};
use crate::ui::shell;

/// More choices than this go into a menu.
const MOST_CHIPS: usize = 5;

pub struct Controls<'a> {
    pub draft: &'a Draft,
    /// The place that the address asks for.
    pub sought: Place,
}

impl Controls<'_> {
    pub fn all(&self, controls: &[Control]) -> Vec<View> {
        controls.iter().map(|control| self.labelled(control)).collect()
    }

    pub fn problems(problems: &[String]) -> View {
        live("problems", problems.iter().map(|problem| text("", problem)).collect())
    }

    fn labelled(&self, control: &Control) -> View {
        let is_optional_text = control.is_optional
            && matches!(&control.input, Input::Line(_) | Input::Person(_) | Input::Paragraph(_));
        let name = views![
            inline("label", &control.label),
            control.is_secret.then(secret_tag),
            is_optional_text.then(|| inline("soft small", "optional")),
        ];
        let has_label = !control.label.is_empty() && !names_itself(control);
        let about =
            has_label.then(|| block("", views![block("row wrap", name), inline("detail", &control.help)]));
        let kind = match control.input {
            Input::Number { .. } | Input::Time(_) => "number",
            Input::Group(_) if has_label => "nested",
            _ => "",
        };
        self.field(kind, control, about)
    }

    fn field(&self, kind: &str, control: &Control, about: Option<View>) -> View {
        let state = if control.problems.is_empty() { "" } else { "wrong" };
        let sought = if control.place == self.sought && !control.label.is_empty() { "sought" } else { "" };
        let has_parts = matches!(control.input, Input::Group(_) | Input::List { .. });
        let is_named = has_parts && !control.label.is_empty();
        let marks = Marks {
            role: is_named.then_some("group"),
            label: is_named.then(|| control.label.clone()),
            is_secret: control.is_secret,
            ..Marks::default()
        };
        let (input, problems) = (self.input(control), Controls::problems(&control.problems));
        // The end of a long list is out of sight.
        let body = if has_parts { views![about, problems, input] } else { views![about, input, problems] };
        marked_block(&format!("field {kind} {state} {sought}"), marks, body)
    }

    fn input(&self, control: &Control) -> View {
        let (name, place, draft) = (&control.label, control.place.clone(), self.draft.clone());
        let enter: Rc<dyn Fn(String)> =
            Rc::new(move |typed| _ = draft.edit(&Edit::Enter(place.clone(), typed)));
        let entering = |typed: String| Edit::Enter(control.place.clone(), typed);
        match &control.input {
            Input::Line(value) => Field::new(name, "", value, move |typed| enter(typed)).view(),
            Input::Time(value) => Field::new(name, "07:40", value, move |typed| enter(typed)).view(),
            Input::Paragraph(value) => text_area(name, value, move |typed| enter(typed)),
            Input::Id(value) | Input::Person(value) => {
                Field::deferred(name, value, move |typed| enter(typed)).view()
            }
            Input::Flag(is_on) => {
                let other = if *is_on { String::new() } else { true.to_string() };
                block("row", views![self.button(name, entering(other)).pressed(*is_on)])
            }
            &Input::Number { value, least, most } => {
                let nudge = |label: &str, word: &str, by: i32| {
                    let next =
                        value.map_or(least, |value| value.saturating_add_signed(by).clamp(least, most));
                    let button = match value == Some(next) {
                        true => Button::waiting(label, "It goes no further."),
                        false => self.button(label, entering(next.to_string())),
                    };
                    button.named(format!("{word} {name}"))
                };
                let shown = value.map(|value| value.to_string()).unwrap_or_default();
                let field = Field::deferred(name, &shown, move |typed| enter(typed)).numeric();
                block("stepper", views![nudge("−", "Less", -1), field.view(), nudge("+", "More", 1)])
            }
            Input::Pick { choices, picked, values } => {
                let (words, labels): (Vec<String>, Vec<&str>) =
                    choices.iter().map(|(word, label)| (word.clone(), label.as_str())).unzip();
                let pick = move |index: usize| words.get(index).cloned().into_iter().for_each(&*enter);
                let is_short = labels.len() <= MOST_CHIPS && labels.iter().all(|label| label.len() < 16);
                let choice = match is_short && !labels.is_empty() && !is_item(control) {
                    true => pick_one(name, &labels, *picked, pick),
                    false => menu(name, &labels, *picked, Box::new(pick)),
                };
                block("pick", views![choice, values.iter().map(|value| self.bare(value)).collect::<Vec<_>>()])
            }
            Input::Group(controls) => block("fields", self.all(controls)),
            Input::List { noun, items } => self.list(control, noun, items),
            Input::Record(crumb, detail) => {
                let count =
                    (crumb.problems > 0).then(|| tag(Tone::Bad, &count_of(crumb.problems, "problem")));
                let secret = (control.is_secret && names_itself(control)).then(secret_tag);
                let words = views![inline("label", &crumb.title), inline("detail", detail), secret, count];
                let remove = control.is_optional.then(|| self.remover(control));
                block(
                    "row",
                    views![link("card entry grow", &self.draft.link_to(&crumb.address), words), remove],
                )
            }
            Input::Absent(noun) => self.adder(noun, &control.place, control.place.clone()),
        }
    }

    /// A control whose place says what it is.
    fn bare(&self, control: &Control) -> View {
        self.field("bare", control, None)
    }

    fn list(&self, list: &Control, noun: &str, items: &[Control]) -> View {
        let row = |(index, item): (usize, &Control)| {
            let lower = |label: &str, verb: &str, upper: Option<usize>| {
                let button = match upper.filter(|upper| upper + 1 < items.len()) {
                    Some(upper) => self.button(label, Edit::Lower(list.place.at(upper))),
                    None => Button::waiting(label, "It goes no further."),
                };
                (items.len() > 1).then(|| button.named(format!("Move {} {verb}", item.label)))
            };
            let is_record = matches!(item.input, Input::Record(..));
            let copy = is_record.then(|| {
                self.button("Copy", Edit::Copy(item.place.clone())).named(format!("Copy {}", item.label))
            });
            let tools = views![
                lower("↑", "up", index.checked_sub(1)),
                lower("↓", "down", Some(index)),
                copy,
                self.remover(item)
            ];
            let class = if matches!(item.input, Input::Group(_)) { "item card" } else { "item" };
            block(class, views![self.bare(item), block("row tools", tools)])
        };
        let rows: Vec<View> = items.iter().enumerate().map(row).collect();
        block("list", views![rows, self.adder(noun, &list.place, list.place.at(items.len()))])
    }

    /// The button goes on to what it has added.
    fn adder(&self, noun: &str, place: &Place, added: Place) -> View {
        let (draft, edit) = (self.draft.clone(), Edit::Add(place.clone()));
        let add = move || {
            if draft.edit(&edit) {
                draft.go_to(&added);
            }
        };
        block("row", views![Button::new(&format!("+ Add {noun}"), add)])
    }

    fn remover(&self, control: &Control) -> Button {
        let (draft, edit) = (self.draft.clone(), Edit::Remove(control.place.clone()));
        let remove = move || {
            if draft.edit(&edit) {
                shell::tell("Removed. Undo brings it back.");
            }
        };
        Button::new("✕", remove).named(format!("Remove {}", control.label))
    }

    fn button(&self, label: &str, edit: Edit) -> Button {
        let draft = self.draft.clone();
        Button::new(label, move || _ = draft.edit(&edit))
    }
}

/// Whether a label above it would only say the same again.
fn names_itself(control: &Control) -> bool {
    match &control.input {
        Input::Record(crumb, _) => crumb.title == control.label && control.help.is_empty(),
        input => matches!(input, Input::Flag(_)),
    }
}

fn secret_tag() -> View {
    inline("tag private", "secret")
}

fn is_item(control: &Control) -> bool {
    control.place.split_last().1.starts_with(|first: char| first.is_ascii_digit())
}
