//! Draws a form's controls. It knows no game.

use std::mem::discriminant;

use leptos::prelude::*;
use runsheet::engine::{PictureId, t};
use runsheet::scenario::form::{Control, Edit, Input};

use super::lists::{Adder, List, RecordLink};
use super::translation::Original;
use super::use_draft;
use crate::platform::pictures::Use;
use crate::ui::components::{
    Button, Command, DeferredField, Field, FieldKind, ForIndex, Menu, Paragraphs, PickOne, PicturePicker,
    Prose, TextArea,
};

/// More choices than this go into a menu.
const MOST_CHIPS: usize = 5;
const LONGEST_CHIP: usize = 15;

#[component]
pub fn Controls(controls: Signal<Vec<Control>>) -> impl IntoView {
    view! {
        <div class="fields"><ForIndex each=move || controls.get() let(_, control)><FormField control /></ForIndex></div>
    }
    .into_any()
}

#[component]
pub fn Problems(problems: Signal<Vec<String>>) -> impl IntoView {
    view! { <div class="problems" role="status"><Paragraphs texts=problems /></div> }
}

/// A control with its label and its problems.
#[component]
pub fn FormField(
    control: Memo<Control>,
    /// Its place says what it is, so it needs no label.
    #[prop(optional)]
    is_bare: bool,
) -> impl IntoView {
    let draft = use_draft();
    let has_label =
        Memo::new(move |_| !is_bare && control.with(|own| !own.label.is_empty() && !names_itself(own)));
    let has_parts = Memo::new(move |_| matches!(control.read().input, Input::Group(_) | Input::List { .. }));
    let class = move || {
        let control = control.read();
        let kind = match control.input {
            _ if is_bare => "bare",
            Input::Number { .. } | Input::Time(_) => "number",
            Input::Group(_) if has_label.get() => "nested",
            _ => "",
        };
        let state = if control.problems.is_empty() { "" } else { "wrong" };
        let is_sought = control.place == *draft.sought.read() && !control.label.is_empty();
        format!("field {kind} {state} {}", if is_sought { "sought" } else { "" })
    };
    let name =
        move || Some(control.read().label.clone()).filter(|label| has_parts.get() && !label.is_empty());
    let problems = Signal::derive(move || control.read().problems.clone());
    let is_text =
        move || matches!(control.read().input, Input::Line(_) | Input::Person(_) | Input::Paragraph(_));
    view! {
        <div class=class role=move || name().map(|_| "group") aria-label=name data-secret=move || control.read().is_secret>
            <Show when=move || has_label.get()><Label control /></Show>
            // The end of a long list is out of sight.
            <Show when=move || has_parts.get()><Problems problems /></Show>
            <FormInput control />
            <Show when=is_text><Original place=Signal::derive(move || control.read().place.clone()) /></Show>
            <Show when=move || !has_parts.get()><Problems problems /></Show>
        </div>
    }
    .into_any()
}

#[component]
fn Label(control: Memo<Control>) -> impl IntoView {
    let is_optional_text = move || {
        control.with(|own| {
            own.is_optional && matches!(own.input, Input::Line(_) | Input::Person(_) | Input::Paragraph(_))
        })
    };
    view! {
        <div>
            <div class="row wrap">
                <span class="label"><Prose text=move || control.read().label.clone() /></span>
                <Show when=move || control.read().is_secret><SecretTag /></Show>
                <Show when=is_optional_text><span class="soft small">{t!("editor-optional")}</span></Show>
            </div>
            <span class="detail"><Prose text=move || control.read().help.clone() /></span>
        </div>
    }
}

#[component]
pub fn SecretTag() -> impl IntoView {
    view! { <span class="tag private">{t!("editor-secret")}</span> }
}

#[component]
fn FormInput(control: Memo<Control>) -> impl IntoView {
    let draft = use_draft();
    let kind = Memo::new(move |_| discriminant(&control.read().input));
    let name = Signal::derive(move || control.read().label.clone());
    let value = Signal::derive(move || {
        control.with(|control| draft.typed_in(&control.place).unwrap_or_else(|| typed_text(&control.input)))
    });
    let on_input = Callback::new(move |typed: String| {
        let place = control.read().place.clone();
        draft.type_in(place, typed);
    });
    let enter = Callback::new(move |typed: String| {
        let place = control.read().place.clone();
        draft.edit(&Edit::Enter(place, typed));
    });
    move || {
        kind.get();
        match control.with_untracked(|control| control.input.clone()) {
            Input::Line(_) => view! { <Field name value on_input /> }.into_any(),
            Input::Time(_) => view! { <Field name hint="07:40" value on_input /> }.into_any(),
            Input::Picture(_) => {
                let on_pick = move |id: PictureId| enter.run(id.to_string());
                let label = t!("handout-pick-picture");
                view! { <div class="row"><PicturePicker label purpose=Use::Handout on_pick /></div> }
                    .into_any()
            }
            Input::Paragraph(_) => view! { <TextArea name value on_input /> }.into_any(),
            Input::Id(_) | Input::Person(_) => {
                view! { <DeferredField name value on_done=enter /> }.into_any()
            }
            Input::Flag(_) => {
                let is_on = move || control.read().input == Input::Flag(true);
                let flip = move || enter.run(if is_on() { String::new() } else { true.to_string() });
                view! { <div class="row"><Button label=name pressed=is_on on_tap=flip /></div> }.into_any()
            }
            Input::Number { .. } => view! { <Number control name value enter /> }.into_any(),
            Input::Pick { .. } => view! { <Pick control name enter /> }.into_any(),
            Input::Group(_) => view! { <Controls controls=parts(control) /> }.into_any(),
            Input::List { .. } => view! { <List control /> }.into_any(),
            Input::Record(..) => view! { <RecordLink control /> }.into_any(),
            Input::Absent(_) => view! { <Adder control /> }.into_any(),
        }
    }
}

#[component]
fn Number(
    control: Memo<Control>,
    name: Signal<String>,
    value: Signal<String>,
    enter: Callback<String>,
) -> impl IntoView {
    let nudge = move |by: i32| {
        let next = move || {
            let Input::Number { value, least, most } = control.read().input else { return None };
            Some(value.map_or(least, |value| value.saturating_add_signed(by).clamp(least, most)))
                .filter(|&next| value != Some(next))
        };
        Command::new(move || next().into_iter().for_each(|next| enter.run(next.to_string())))
            .refused_if(move || next().is_none().then(|| t!("app-no-further")))
    };
    view! {
        <div class="stepper">
            <Button label="−" name=move || t!("app-less", name = name.get()) on_tap=nudge(-1) />
            <DeferredField name value kind=FieldKind::Number on_done=enter />
            <Button label="+" name=move || t!("app-more", name = name.get()) on_tap=nudge(1) />
        </div>
    }
}

#[component]
fn Pick(control: Memo<Control>, name: Signal<String>, enter: Callback<String>) -> impl IntoView {
    let choices = Memo::new(move |_| match &control.read().input {
        Input::Pick { choices, picked, .. } => (choices.clone(), *picked),
        _ => (Vec::new(), None),
    });
    let labels = Memo::new(move |_| choices.get().0.into_iter().map(|(_, label)| label).collect::<Vec<_>>());
    let picked = move || choices.read().1;
    let on_pick = move |index: usize| {
        choices.get().0.into_iter().nth(index).into_iter().for_each(|(word, _)| enter.run(word))
    };
    let fits_chips = move || {
        let is_item = control.read().place.split_last().1.starts_with(|first: char| first.is_ascii_digit());
        let labels = labels.read();
        !is_item
            && (1..=MOST_CHIPS).contains(&labels.len())
            && labels.iter().all(|label| label.len() <= LONGEST_CHIP)
    };
    let values = parts(control);
    view! {
        <div class="pick">
            <Show when=fits_chips fallback=move || view! { <Menu name labels picked on_pick /> }>
                <PickOne name labels picked on_pick />
            </Show>
            <ForIndex each=move || values.get() let(_, control)><FormField control is_bare=true /></ForIndex>
        </div>
    }
}

/// The controls inside this one.
pub fn parts(control: Memo<Control>) -> Signal<Vec<Control>> {
    Signal::derive(move || match &control.read().input {
        Input::Group(parts) | Input::List { items: parts, .. } | Input::Pick { values: parts, .. } => {
            parts.clone()
        }
        _ => Vec::new(),
    })
}

fn typed_text(input: &Input) -> String {
    match input {
        Input::Line(text)
        | Input::Paragraph(text)
        | Input::Time(text)
        | Input::Id(text)
        | Input::Person(text) => text.clone(),
        Input::Number { value: Some(value), .. } => value.to_string(),
        _ => String::new(),
    }
}

/// Whether a label above it would only say the same again.
pub fn names_itself(control: &Control) -> bool {
    match &control.input {
        Input::Record(crumb, _) => crumb.title == control.label && control.help.is_empty(),
        input => matches!(input, Input::Flag(_)),
    }
}
