//! The editor: forms and a text view of one draft, for any game.

mod bars;
mod controls;
mod draft;
mod forms;
mod lists;
mod reword;
mod text_view;
mod translation;
mod typing;

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use runsheet::engine::t;
use runsheet::games::GAMES;
use runsheet::storage::store::SaveError;

use self::bars::{Footer, Header};
pub use self::draft::{provide_draft, use_draft};
use self::forms::Panes;
use super::common::{ErasureWarning, NoSuchScenario};
use crate::platform::{page, storage};
use crate::ui::components::{Frame, ShowSome};
use crate::ui::route::Route;
use crate::ui::scenarios::{self, ScenarioError, UnsavedBanner, use_scenarios};
use crate::ui::shell::{use_step, use_storage_changes};

/// A tab hears nothing when its own storage is cleared, so it looks.
const STORAGE_CHECK: Duration = Duration::from_secs(1);

/// Keeps the draft in step with the address.
#[component]
pub fn Editor(route: Signal<Route>) -> impl IntoView {
    let draft = use_draft();
    let scenarios = use_scenarios();
    let is_open = RwSignal::new(false);
    let failure = RwSignal::new(None::<ScenarioError>);
    let show = move |address: &str| {
        if !is_open.get() || draft.address.get() != address {
            // After the frame in which a new page takes the focus.
            request_animation_frame(|| request_animation_frame(page::seek));
        }
        draft.turn_to(address);
        draft.catch_up();
        is_open.maybe_update(|is_open| !std::mem::replace(is_open, true));
        failure.maybe_update(|failure| failure.take().is_some());
    };
    let follow = move |asked: Route| {
        let Route::Edit { scenario: id, address } = asked.clone() else { return };
        // Back from a fresh copy leads to pages of the built-in, which are the copy's by now.
        if is_open.get() && draft.copy_of(&id).is_some() {
            return draft.route_to(&address).replace();
        }
        if draft.id() == id && (scenarios::is_built_in(&id) || scenarios.open(&id).is_ok()) {
            return show(&address);
        }
        spawn_local(async move {
            match scenarios.load(&id, GAMES).await {
                _ if is_open.is_disposed() || route.get_untracked() != asked => {}
                Ok(file) => {
                    draft.open(file);
                    show(&address);
                }
                Err(cause) => failure.set(Some(cause)),
            }
        });
    };
    Effect::watch(move || route.get(), move |route, _, _| follow(route.clone()), true);
    move || match failure.get() {
        Some(cause) => view! { <NoSuchScenario cause /> }.into_any(),
        None => is_open.get().then(|| view! { <OpenDraft /> }).into_any(),
    }
}

#[component]
fn OpenDraft() -> impl IntoView {
    let draft = use_draft();
    let save_error = follow_storage();
    translation::provide_translation();
    draft.enter_typing_before_leaving();
    use_step(move || format!("edit {}", draft.address.get()), || t!("editor-title"));
    view! {
        <Frame bar=move || view! { <Header save_error /> } footer=Some(Footer.into()) on:click:capture=move |_| draft.enter_typing()>
            <div class="editor">
                <ShowSome when=move || save_error.get() let:cause>
                    <UnsavedBanner
                        rules=GAMES
                        headline=t!("editor-not-saved")
                        advice=t!("editor-not-saved-advice")
                        cause=cause.into()
                        file=Signal::derive(move || draft.content.read().file.clone())
                    />
                </ShowSome>
                <ErasureWarning />
                <Panes />
            </div>
        </Frame>
    }
}

/// Takes up what other tabs save, and gives the reason that the draft is not in storage.
fn follow_storage() -> Memo<Option<SaveError>> {
    let draft = use_draft();
    let scenarios = use_scenarios();
    let storage = use_storage_changes();
    storage.on_change(move || _ = draft.catch_up());
    let look = Trigger::new();
    let check = move || {
        if scenarios.is_gone(&draft.id()) && storage::is_cleared() {
            scenarios.keep(&draft.content.read().file, GAMES);
        }
        look.notify();
    };
    if let Ok(check) = set_interval_with_handle(check, STORAGE_CHECK) {
        on_cleanup(move || check.clear());
    }
    let id = Memo::new(move |_| draft.id());
    storage.memo(move || {
        look.track();
        let id = id.get();
        scenarios.save_error(&id).or(scenarios.is_gone(&id).then_some(SaveError::Removed))
    })
}
