//! The benchmark's baseline: one button, on the app's crates and with its build settings.

#[cfg(target_arch = "wasm32")]
fn main() {
    use gloo_storage::{LocalStorage, Storage};
    use leptos::prelude::*;
    use serde::{Deserialize, Serialize};

    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Rolls {
        sides: u32,
        faces: Vec<u32>,
    }

    let fresh = || ron::from_str::<Rolls>("(sides: 20, faces: [])").unwrap_or_default();
    let rolls = RwSignal::new(LocalStorage::get("baseline").unwrap_or_else(|_| fresh()));
    let roll = move |_| {
        rolls.update(|rolls| rolls.faces.push(getrandom::u32().unwrap_or(0) % rolls.sides.max(1) + 1));
        let _ = LocalStorage::set("baseline", rolls.get());
    };
    mount_to_body(
        move || view! { <button id="baseline" on:click=roll>{move || rolls.get().faces.len()}</button> },
    );
    let _ = window().navigator().service_worker().register("sw.js");
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
