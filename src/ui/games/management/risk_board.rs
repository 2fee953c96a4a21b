//! The three risks, each on its track.

use leptos::prelude::*;
use runsheet::games::management::wording::{level_name, risk_name};
use runsheet::games::management::{Board, Level, Risk};

use crate::ui::components::Tracker;

#[component]
pub fn RiskBoard(
    #[prop(into)] board: Signal<Board>,
    /// Where the markers are heading.
    #[prop(into)]
    forecast: Signal<Board>,
    first_risk: Risk,
) -> impl IntoView {
    let row = move |risk: Risk| {
        view! {
            <div class="risk">
                <div class="row">
                    <span class="label">{risk_name(risk)}</span>
                    {(risk == first_risk).then(|| view! { <span class="tag">"matters most"</span> })}
                </div>
                <Tracker
                    name=risk_name(risk)
                    steps=Level::ALL.map(|level| level_name(level).to_owned()).to_vec()
                    at=Signal::derive(move || board.get()[risk] as usize)
                    next=Signal::derive(move || forecast.get()[risk] as usize)
                />
            </div>
        }
    };
    view! { <div class="markers">{Risk::ALL.map(row)}</div> }
}
