//! What the facilitator adds to a report: ratings, strengths, gaps and the improvement plan.

use std::rc::Rc;

use runsheet::engine::{Improvement, Note, Rating, Review};
use runsheet::report::{Objective, Report};

use crate::ui::app::Local;
use crate::ui::play::Console;
use crate::ui::widgets::{Button, Field, View, block, card, chips, heading, inline, secret, text, text_area};

type Change = Rc<dyn Fn(&mut Review, String)>;

/// `doomed` is the name and words of the finding whose ✕ was last tapped.
pub fn view(console: &Console, doomed: &Local<String>, report: &Report) -> Vec<View> {
    let desk = console.session().desk().clone();
    let (form, review) = (Form { console, doomed }, &desk.review);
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
    // A draft may be opened with the table looking on.
    let cover = |offers| if report.is_draft { secret("your notes", views![offers]) } else { offers };
    let offers = form.offers(review, &desk.notes).map(cover);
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
                block("row", views![form.button("+ Add action", Rc::new(|review, _| review.add_action("")))]),
                offers
            ]
        ),
    ]
}

struct Form<'a> {
    console: &'a Console,
    doomed: &'a Local<String>,
}

impl Form<'_> {
    fn typing(&self, change: Change) -> impl Fn(String) + use<> {
        let (console, doomed) = (self.console.clone(), self.doomed.clone());
        move |typed| {
            doomed.reset(String::new());
            console.change_latest(&|session, _| change(&mut session.desk_mut().review, typed.clone()))
        }
    }

    fn button(&self, label: &str, change: Change) -> Button {
        let change = self.typing(change);
        Button::new(label, move || change(String::new()))
    }

    /// Findings lie outside undo, so one that has words in it takes a second tap.
    fn remover(&self, name: &str, words: &str, change: Change) -> Button {
        let (doomed, key) = (self.doomed, format!("{name} {words}"));
        match words.trim() {
            "" => self.button("✕", change).named(format!("Remove {name}")),
            _ if doomed.get() == key => self.button("Delete for good", change).class("danger"),
            _ => Button::new("✕", doomed.on_tap(move |doomed| doomed.clone_from(&key)))
                .named(format!("Remove {name}")),
        }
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
        labelled(&objective.text, chips("pairs", &objective.text, Rating::ALL.map(chip).into()))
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
            let remove = self.remover(&name, line, Rc::new(move |review, _| remove(list(review), index)));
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
            self.remover(&name, &action.action, Rc::new(move |review, _| remove(&mut review.actions, index))),
        ];
        block("stack tight action", views![labelled(&name, what), block("row wrap", details)])
    }

    /// What was noted during play and the debrief, to save typing it again.
    fn offers(&self, review: &Review, notes: &[Note]) -> Option<View> {
        let offer = |note: &Note| {
            let words = note.text.clone();
            self.button(&note.with_topic(), Rc::new(move |review, _| review.add_action(&words)))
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

/// Another tab may have shortened the list.
fn remove<T>(items: &mut Vec<T>, index: usize) {
    if index < items.len() {
        items.remove(index);
    }
}
