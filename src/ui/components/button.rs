//! The one button.

use leptos::prelude::*;
use runsheet::engine::t;

use super::{Command, Prose};
use crate::platform::sharing;
use crate::ui::shell::use_notices;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Plain,
    /// The natural next step.
    Primary,
    Undo,
}

/// A refused button stays in sight and in reach, and gives its reason when tapped.
#[component]
pub fn Button(
    #[prop(optional, into)] label: Signal<String>,
    /// A second, smaller line.
    #[prop(optional, into)]
    detail: Option<Signal<String>>,
    #[prop(optional, into)] class: Signal<String>,
    /// What a screen reader calls it, where the label alone would not do.
    #[prop(optional, into)]
    name: Option<Signal<String>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional)] role: Role,
    #[prop(into)] on_tap: Command,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let notices = use_notices();
    let command = StoredValue::new(on_tap);
    let detail = detail.map(|text| {
        view! {
            <Show when=move || !text.read().is_empty()>
                <span class="detail"><Prose text /></span>
            </Show>
        }
    });
    view! {
        <button
            class=move || format!("button {}", class.read())
            aria-label=name.map(|name| move || name.get())
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            aria-disabled=move || command.read_value().refusal().map(|_| "true")
            data-primary=role == Role::Primary
            data-undo=role == Role::Undo
            on:click=move |_| command.try_get_value().iter().for_each(|command| command.run(notices))
        >
            <span class="label"><Prose text=label /></span>
            {detail}
            {children.map(|children| children())}
        </button>
    }
}

#[component]
pub fn CopyButton(#[prop(into)] address: Signal<String>, #[prop(optional)] role: Role) -> impl IntoView {
    let notices = use_notices();
    let report =
        move |is_copied| notices.tell(if is_copied { t!("app-link-copied") } else { t!("app-copy-refused") });
    view! { <Button role label=t!("app-copy-link") on_tap=move || sharing::copy(&address.get(), report) /> }
}
