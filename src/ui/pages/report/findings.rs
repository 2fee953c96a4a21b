//! What the facilitator adds to a report: ratings, strengths, gaps and the improvement plan.

use std::rc::Rc;

use runsheet::documents::report::{Objective, Report};
use runsheet::engine::{Improvement, Note, Rating, Review};

use crate::platform::entropy;
use crate::ui::components::{
    Button, Field, Role, View, block, card, chips, heading, inline, secret, text, text_area,
};
use crate::ui::console::Console;
use crate::ui::shell::Local;

type Change = Rc<dyn Fn(&mut Review, String)>;

/// A finding that was removed: its name, and the change that puts it back.
#[derive(Clone)]
pub struct Removed(String, Change);

pub fn undo_button(console: &Console, removed: &Local<Vec<Removed>>) -> Button {
    let Some(Removed(name, put_back)) = removed.get().pop() else {
        return Button::waiting("Undo", "Undo brings back a finding that you remove.").role(Role::Undo);
    };
    let (put_back, removed) = (Form { console, removed }.typing(put_back), removed.clone());
    let undo = move || {
        removed.update(|removed| drop(removed.pop()));
        put_back(String::new());
    };
    Button::new(&format!("Undo: removing {name}"), undo).role(Role::Undo)
}

pub fn view(console: &Console, removed: &Local<Vec<Removed>>, report: &Report) -> Vec<View> {
    let meta = console.session().meta().clone();
    let (form, review) = (Form { console, removed }, &meta.review);
    let line = |name: &str, value: &str, field: fn(&mut Review) -> &mut String| {
        labelled(
            name,
            Field::new(name, "", value, form.typing(Rc::new(move |review, typed| *field(review) = typed)))
                .view(),
        )
    };
    let about = views![
        line("Title, if not the scenario's", &review.title, |review| &mut review.title),
        line("Organisation", &review.organisation, |review| &mut review.organisation),
        line("Facilitator", &review.facilitator, |review| &mut review.facilitator),
        line("Observers", &review.observers, |review| &mut review.observers),
        line("Attendance, if not as seated", &review.attendance, |review| &mut review.attendance),
    ];
    let summary = text_area(
        "Your summary",
        &review.summary,
        form.typing(Rc::new(|review, typed| review.summary = typed)),
    );
    let ratings: Vec<View> =
        report.objectives.iter().enumerate().map(|(index, it)| form.rating(review, index, it)).collect();
    let actions: Vec<View> =
        review.actions.iter().enumerate().map(|(index, action)| form.action(index, action)).collect();
    // The table may be looking on.
    let (private, said): (Vec<Note>, Vec<Note>) =
        meta.notes.iter().cloned().partition(|note| note.topic.is_empty());
    let offers = views![
        form.offers(review, &said),
        form.offers(review, &private).map(|offers| secret("your notes", views![offers])),
    ];
    views![
        heading("Your findings"),
        card(
            "findings",
            "The exercise",
            views![block("halves", about), labelled("Your summary, in two or three sentences", summary)]
        ),
        card(
            "findings",
            "Objectives",
            views![
                text("soft small", "Rate any on the HSEEP scale, or leave it. The app never rates."),
                ratings
            ]
        ),
        form.list("Strengths", "strength", &review.strengths, |review| &mut review.strengths),
        form.list("Gaps", "gap", &review.gaps, |review| &mut review.gaps),
        card(
            "findings",
            "Improvement plan",
            views![
                actions,
                block(
                    "row",
                    views![form.button(
                        "+ Add action",
                        Rc::new(|review, _| review.add_action(entropy::action_number(), ""))
                    )]
                ),
                offers
            ]
        ),
    ]
}

struct Form<'a> {
    console: &'a Console,
    removed: &'a Local<Vec<Removed>>,
}

impl Form<'_> {
    fn typing(&self, change: Change) -> impl Fn(String) + use<> {
        let console = self.console.clone();
        move |typed| {
            console.change_latest(&|session, _| change(&mut session.meta_mut().review, typed.clone()))
        }
    }

    fn button(&self, label: &str, change: Change) -> Button {
        let change = self.typing(change);
        Button::new(label, move || change(String::new()))
    }

    fn remover<T: Clone + PartialEq + 'static>(
        &self,
        name: &str,
        index: usize,
        item: &T,
        list: fn(&mut Review) -> &mut Vec<T>,
    ) -> Button {
        let (doomed, item, removed) = (item.clone(), item.clone(), self.removed.clone());
        // Another tab may have changed the list.
        let remove = self.typing(Rc::new(move |review, _| {
            if list(review).get(index) == Some(&doomed) {
                list(review).remove(index);
            }
        }));
        let put_back: Change = Rc::new(move |review, _| {
            let place = index.min(list(review).len());
            list(review).insert(place, item.clone());
        });
        let undo = Removed(name.to_lowercase(), put_back);
        let on_tap = move || {
            removed.update(|removed| removed.push(undo.clone()));
            remove(String::new());
        };
        Button::new("✕", on_tap).named(format!("Remove {name}"))
    }

    fn rating(&self, review: &Review, index: usize, objective: &Objective) -> View {
        let chip = |rating: Rating| {
            let is_given = review.rating(index) == Some(rating);
            self.button(
                rating.name(),
                Rc::new(move |review, _| review.rate(index, (!is_given).then_some(rating))),
            )
            .pressed(is_given)
        };
        let given = review.rating(index).filter(|given| !Rating::OFFERED.contains(given));
        labelled(
            &objective.text,
            chips("pairs", &objective.text, Rating::OFFERED.into_iter().chain(given).map(chip).collect()),
        )
    }

    fn list(
        &self,
        title: &str,
        noun: &str,
        lines: &[String],
        list: fn(&mut Review) -> &mut Vec<String>,
    ) -> View {
        let row = |(index, line): (usize, &String)| {
            let name = format!("{noun} {}", index + 1);
            let write = self.typing(Rc::new(move |review, typed| {
                list(review).get_mut(index).into_iter().for_each(|line| line.clone_from(&typed))
            }));
            let remove = self.remover(&name, index, line, list);
            block("row", views![block("grow", views![text_area(&name, line, write)]), remove])
        };
        let add =
            self.button(&format!("+ Add {noun}"), Rc::new(move |review, _| list(review).push(String::new())));
        card(
            "findings",
            title,
            views![lines.iter().enumerate().map(row).collect::<Vec<_>>(), block("row", views![add])],
        )
    }

    fn action(&self, index: usize, action: &Improvement) -> View {
        let change = |change: fn(&mut Improvement, String)| -> Change {
            Rc::new(move |review, typed| {
                review.actions.get_mut(index).into_iter().for_each(|action| change(action, typed.clone()))
            })
        };
        let name = format!("Action {}", index + 1);
        let what =
            text_area(&name, &action.action, self.typing(change(|action, typed| action.action = typed)));
        let owner = Field::new(
            &format!("{name}, owner"),
            "",
            &action.owner,
            self.typing(change(|action, typed| action.owner = typed)),
        );
        let due = Field::new(
            &format!("{name}, due"),
            "",
            &action.due,
            self.typing(change(|action, typed| action.due = typed)),
        );
        let details = views![
            labelled("Owner", owner.view()),
            labelled("Due", due.dated().view()),
            self.button("Done", change(|action, _| action.is_done = !action.is_done)).pressed(action.is_done),
            self.remover(&name, index, action, |review| &mut review.actions),
        ];
        block("stack tight action", views![labelled(&name, what), block("row wrap", details)])
    }

    /// What was noted during play and the debrief, to save typing it again.
    fn offers(&self, review: &Review, notes: &[Note]) -> Option<View> {
        let offer = |note: &Note| {
            let words = note.text.clone();
            self.button(
                &note.with_topic(),
                Rc::new(move |review, _| review.add_action(entropy::action_number(), &words)),
            )
            .class("wordy")
        };
        let unused =
            notes.iter().filter(|note| review.actions.iter().all(|action| action.action != note.text));
        let offers: Vec<Button> = unused.map(offer).collect();
        (!offers.is_empty()).then(|| labelled("Tap a note to make it an action", chips("", "Notes", offers)))
    }
}

fn labelled(label: &str, control: View) -> View {
    block("stack tight labelled", views![inline("label small", label), control])
}
