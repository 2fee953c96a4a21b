//! The triangle as a drawing, and the surface that drags it.

use leptos::prelude::*;
use runsheet::games::management::wording::{arm_name, triangle_text};
use runsheet::games::management::{Arm, Triangle as Setting};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

/// The drawing's own units.
const WIDTH: f64 = 320.0;
const CENTRE: (f64, f64) = (160.0, 150.0);
const PER_POINT: f64 = 15.0;
const LABELS: [(Arm, u16, u16); 3] = [(Arm::Time, 160, 17), (Arm::Money, 48, 238), (Arm::Quality, 272, 238)];

/// The arm under the finger, and the setting that letting go would make.
pub type Drag = Option<(Arm, Setting)>;

#[component]
pub fn Triangle(#[prop(into)] setting: Signal<Setting>) -> impl IntoView {
    let points = move |arm: Arm| setting.get().points(arm);
    let spokes = Arm::ALL.map(|arm| format!("M{}L{}", corner(arm, 0), corner(arm, Setting::MOST))).concat();
    let handles = move || Arm::ALL.map(|arm| format!("M{}h0", corner(arm, points(arm)))).concat();
    let label = move |(arm, x, y): (Arm, u16, u16)| {
        view! { <text x=x y=y>{move || format!("{} {}", arm_name(arm), points(arm))}</text> }
    };
    view! {
        <svg class="triangle" viewBox="0 0 320 244" role="img" aria-label=move || triangle_text(setting.get())>
            <path class="limit" d=outline(|_| Setting::MOST) />
            <path class="guide" d=outline(|arm| Setting::EVEN.points(arm)) + &spokes />
            <path class="setting" d=move || outline(points) />
            <path class="handles" d=handles />
            {LABELS.map(label)}
        </svg>
    }
}

/// Only letting go is an action. A drag that the browser takes over is dropped, so what is shown is what is saved.
#[component]
pub fn DraggableTriangle(
    saved: Setting,
    drag: RwSignal<Drag>,
    /// The setting with this many points on this arm, if there is one.
    setting_for: Callback<(Arm, u8), Option<Setting>>,
    on_set: UnsyncCallback<(Arm, Setting)>,
) -> impl IntoView {
    let follow = move |arm: Arm, event: &PointerEvent| {
        let points = (points_along(arm, event).round() as u8).clamp(1, Setting::MOST);
        drag.set(setting_for.run((arm, points)).map(|setting| (arm, setting)));
    };
    let on_down = move |event: PointerEvent| {
        let _ = surface(&event).map(|surface| surface.set_pointer_capture(event.pointer_id()));
        let reach = |arm: &Arm| points_along(*arm, &event);
        if let Some(arm) = Arm::ALL.into_iter().max_by(|a, b| reach(a).total_cmp(&reach(b))) {
            follow(arm, &event);
        }
    };
    let on_move = move |event: PointerEvent| {
        if let Some((arm, _)) = drag.get_untracked() {
            follow(arm, &event);
        }
    };
    let on_up = move |_| {
        let dropped = drag.write().take();
        if let Some(dropped) = dropped.filter(|&(_, setting)| setting != saved) {
            on_set.run(dropped);
        }
    };
    view! {
        <div
            class="draggable"
            on:pointerdown=on_down
            on:pointermove=on_move
            on:pointerup=on_up
            on:pointercancel=move |_| drag.set(None)
        >
            <Triangle setting=shown(saved, drag) />
            <div class="reach" />
        </div>
    }
}

/// The setting under the finger, or else the saved one.
pub fn shown(saved: Setting, drag: RwSignal<Drag>) -> Memo<Setting> {
    Memo::new(move |_| drag.get().map_or(saved, |(_, setting)| setting))
}

fn surface(event: &PointerEvent) -> Option<Element> {
    event.current_target().map(JsCast::unchecked_into)
}

/// How many points out along the arm the pointer is.
fn points_along(arm: Arm, event: &PointerEvent) -> f64 {
    let Some(frame) = surface(event).map(|surface| surface.get_bounding_client_rect()) else { return 0.0 };
    let scale = WIDTH / frame.width().max(1.0);
    let x = (f64::from(event.client_x()) - frame.left()) * scale - CENTRE.0;
    let y = (f64::from(event.client_y()) - frame.top()) * scale - CENTRE.1;
    (x * direction(arm).0 + y * direction(arm).1) / PER_POINT
}

fn direction(arm: Arm) -> (f64, f64) {
    match arm {
        Arm::Time => (0.0, -1.0),
        Arm::Money => (-0.866, 0.5),
        Arm::Quality => (0.866, 0.5),
    }
}

fn corner(arm: Arm, points: u8) -> String {
    let (reach, (x, y)) = (f64::from(points) * PER_POINT, direction(arm));
    format!("{} {}", (CENTRE.0 + x * reach) as i32, (CENTRE.1 + y * reach) as i32)
}

fn outline(points: impl Fn(Arm) -> u8) -> String {
    format!("M{}Z", Arm::ALL.map(|arm| corner(arm, points(arm))).join(" "))
}
