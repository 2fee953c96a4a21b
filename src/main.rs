//! Mounts the app. Outside a browser there is nothing to mount.

#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
fn main() {
    ui::mount();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!(
        "Runsheet runs in a browser: start it with scripts/serve. To check a scenario, run `scenario --help`."
    );
}
