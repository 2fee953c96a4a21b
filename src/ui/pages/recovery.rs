//! A game that cannot be opened: why not, and what can be had from it.

use std::sync::Arc;

use leptos::prelude::*;
use runsheet::engine::{Note, t};
use runsheet::games::GAMES;
use runsheet::storage::recovery::Recovered;
use runsheet::storage::save::LoadError;

use super::common::use_imports;
use crate::platform::entropy;
use crate::platform::storage::store;
use crate::ui::components::{Button, Card, Heading, PageFrame, Prose, Role};
use crate::ui::console::use_games;
use crate::ui::route::Route;
use crate::ui::scenarios::use_scenarios;
use crate::ui::shell::use_notices;

/// The file that was last refused. After a reload there is none, and `fallback` shows.
#[component]
pub fn RefusedFile(#[prop(into)] fallback: ViewFnOnce) -> impl IntoView {
    match use_imports().refused.get_untracked() {
        Some((cause, recovered)) => {
            view! { <Unreadable cause recovered=Signal::stored(Some(recovered)) /> }.into_any()
        }
        None => fallback.run(),
    }
}

#[component]
pub fn UnreadableGame(id: String, load_error: LoadError) -> impl IntoView {
    let games = use_games();
    let scenarios = use_scenarios();
    let own_id = id.clone();
    let recovered = LocalResource::new(move || {
        let id = own_id.clone();
        async move {
            let spares = scenarios.every_text().await;
            Arc::new(Recovered::of_stored(
                store(),
                &id,
                &spares.iter().map(String::as_str).collect::<Vec<_>>(),
                GAMES,
            ))
        }
    });
    let cause = t!("history-recovery-cause", cause = load_error.to_string());
    view! {
        <Unreadable cause recovered=Signal::derive(move || recovered.get())>
            <Button label=t!("app-download") detail=t!("history-as-it-is") on_tap=move || games.export(&id, GAMES) />
        </Unreadable>
    }
}

#[component]
fn Unreadable(
    cause: String,
    /// None while it is looked for.
    recovered: Signal<Option<Arc<Recovered>>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let sound = move || {
        recovered.get().map(|recovered| {
            view! { <Card title=t!("history-what-is-sound")><div class="stack"><Sound recovered /></div></Card> }
        })
    };
    view! {
        <PageFrame title=t!("history-recovery-title") class="narrow">
            <Heading text=t!("history-cannot-open") />
            <p><Prose text=cause /></p>
            {sound}
            <div class="row wrap">
                {children.map(|children| children())}
                <a class="button" href=Route::Home.href()>{t!("app-back-to-home")}</a>
            </div>
        </PageFrame>
    }
}

#[component]
fn Sound(recovered: Arc<Recovered>) -> impl IntoView {
    let games = use_games();
    let Some(found) = recovered.game.as_ref().map(|game| game.head.position) else {
        return view! { <Remains recovered /> }.into_any();
    };
    let extent = match recovered.claimed {
        Some(count) if count == found => t!("history-sound-all", count),
        Some(count) => t!("history-sound-part", found, count),
        None => t!("history-sound-start", count = found),
    };
    let recover =
        move || recovered.keep(entropy::game_id(), GAMES).into_iter().for_each(|kept| games.adopt(kept).go());
    view! {
        <p>{format!("{extent} {}", t!("history-play-on"))}</p>
        <div class="row"><Button role=Role::Primary label=t!("history-recover-copy") on_tap=recover /></div>
    }
    .into_any()
}

#[component]
fn Remains(recovered: Arc<Recovered>) -> impl IntoView {
    let notices = use_notices();
    if recovered.is_empty() {
        return view! { <p>{t!("history-nothing-sound")}</p> }.into_any();
    }
    let scenario = recovered.scenario.clone().map(|text| {
        let save = move || notices.download(&t!("history-scenario-file"), "ron", &text);
        view! { <Button label=t!("history-save-scenario") on_tap=save /> }
    });
    let notes = recovered.notes.iter().map(Note::with_topic).collect::<Vec<_>>().join("\n\n");
    let notes = (!notes.is_empty()).then(|| {
        let save = move || notices.download(&t!("history-notes-file"), "txt", &notes);
        view! { <Button label=t!("history-save-notes") on_tap=save /> }
    });
    view! { <p>{t!("history-too-little")}</p><div class="row wrap">{scenario}{notes}</div> }.into_any()
}
