//! The ways into a game: its set-up, a rehearsal, and a stored game. Each loads that game's code alone.

use leptos::context::Provider;
use leptos::prelude::*;
use runsheet::engine::hash::content_hash;
use runsheet::engine::{Language, t};
use runsheet::registry::GameList;
use runsheet::storage::library::ScenarioFile;
use runsheet::storage::save::{Head, LoadError};
use runsheet::storage::store::REHEARSAL;

use super::common::{DeviceEvent, Redirect, WithScenario, use_device_events};
use super::editor::use_draft;
use super::recovery::UnreadableGame;
use crate::platform::parts::{Part, part};
use crate::platform::storage::store;
use crate::ui::components::{MessagePage, OnDemand, WithWords};
use crate::ui::console::{WayBack, rehearsed_scenario, tried_scenario, use_games, use_turned};
use crate::ui::games::{self, GameScreens, OpenedGame};
use crate::ui::route::Route;
use crate::ui::scenarios::use_scenarios;
use crate::ui::shell::RoomLanguage;

type Recovery = fn(String, LoadError) -> AnyView;

const RECOVERY: Part<Recovery> =
    part!(records: Recovery = |id, load_error| view! { <UnreadableGame id load_error /> }.into_any());

#[component]
pub fn SetUp(id: String) -> impl IntoView {
    with_game_of(id, |game, file| {
        let (title, room) = (file.card.name().to_owned(), file.card.language);
        let page = move || {
            (game.set_up)(file).unwrap_or_else(|cause| {
                view! { <MessagePage title text=t!("library-cannot-open", cause) /> }.into_any()
            })
        };
        view! { <GameLanguages game=game.id room>{page()}</GameLanguages> }.into_any()
    })
}

#[component]
pub fn Practise(id: String) -> impl IntoView {
    with_game_of(id, |game, file| view! { <Rehearsal game file /> }.into_any())
}

/// The page, once the scenario and its game are at hand.
fn with_game_of(id: String, page: fn(GameScreens, ScenarioFile) -> AnyView) -> AnyView {
    let entry = use_scenarios().game_of(&id).and_then(|game| games::find(&game));
    let with = move |game: Option<GameScreens>| {
        let rules = game.map_or(GameList(&[]), |game| game.rules);
        let children = move |file: ScenarioFile| match game {
            Some(game) => page(game, file),
            None => {
                let text = t!("library-cannot-open", cause = LoadError::Newer.to_string());
                view! { <MessagePage title=file.card.name().to_owned() text /> }.into_any()
            }
        };
        view! { <WithScenario id=id.clone() rules children /> }.into_any()
    };
    match entry {
        Some(entry) => {
            view! { <OnDemand part=entry.screens children=move |game| with(Some(game)) /> }.into_any()
        }
        None => with(None),
    }
}

/// The game takes the place of this address, so that a reload or Back does not start it afresh.
#[component]
fn Rehearsal(game: GameScreens, file: ScenarioFile) -> impl IntoView {
    let games = use_games();
    let is_of_this = |(id, head): &(String, Head)| {
        rehearsed_scenario(id) == Some(&file.id)
            && head.scenario.starts_with(&content_hash(&file.text))
            && games.find(id, game.rules).is_ok()
    };
    if let Some((id, _)) = games.unfinished_rehearsal().filter(is_of_this) {
        return view! { <Redirect to=Route::Play(id) /> }.into_any();
    }
    let title = file.card.name().to_owned();
    let text = match game.rules.has_rehearsal(game.id).then(|| (game.begin_temporary)(games, REHEARSAL, file))
    {
        Some(Ok(to)) => {
            use_device_events().note(DeviceEvent::RehearsalAnswered);
            return view! { <Redirect to /> }.into_any();
        }
        Some(Err(cause)) => t!("library-cannot-open", cause),
        None => t!("library-cannot-practise"),
    };
    view! { <MessagePage title text /> }.into_any()
}

#[component]
pub fn StoredGame(id: String) -> impl IntoView {
    match use_games().head(&id).and_then(|head| games::find(&head.game).ok_or(LoadError::Newer)) {
        Ok(entry) => {
            let children = move |screens| view! { <GameInPlay id=id.clone() screens /> }.into_any();
            view! { <OnDemand part=entry.screens children /> }.into_any()
        }
        Err(load_error) => unopened(id, load_error),
    }
}

#[component]
fn GameInPlay(id: String, screens: GameScreens) -> impl IntoView {
    match (screens.open)(use_games(), &id) {
        // It is opened again once the room's words have come, since its story may hold some.
        Ok(OpenedGame { room_language: language, .. }) if !language.is_loaded() => {
            view! { <WithWords language><GameInPlay id=id.clone() screens /></WithWords> }.into_any()
        }
        Ok(OpenedGame { room_language: room, console }) => {
            store().move_to_front(&id);
            if let Some(scenario) = tried_scenario(&id) {
                provide_context(WayBack(use_draft().way_back(scenario)));
            }
            view! { <GameLanguages game=screens.id room>{console()}</GameLanguages> }.into_any()
        }
        Err(load_error) => unopened(id, load_error),
    }
}

fn unopened(id: String, load_error: LoadError) -> AnyView {
    // Every address leads back to a turned game, which would leave no way on from here.
    use_turned().set(None);
    if load_error == LoadError::Missing {
        return view! { <MessagePage title=t!("history-no-game") text=t!("history-no-game-import") /> }
            .into_any();
    }
    let children = move |page: Recovery| page(id.clone(), load_error.clone());
    view! { <OnDemand part=RECOVERY children /> }.into_any()
}

/// A game's screens are in English where the console's language lacks the game.
#[component]
fn GameLanguages(game: &'static str, room: Language, children: Children) -> impl IntoView {
    view! {
        <Provider value=Language::current().for_section(game)>
            <Provider value=RoomLanguage(room.for_section(game))>{children()}</Provider>
        </Provider>
    }
}
