//! The triangle, by drag and by buttons.

use leptos::prelude::*;
use runsheet::games::management::wording::{arm_name, risk_name, stance_text, triangle_text};
use runsheet::games::management::{Action, Arm, Stance, Triangle};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::{Picks, PlayContext};
use crate::ui::components::{Button, Erase, Tone, View, block, card, inline, nodes, stepper, tag};

/// The drawing's own units.
const WIDTH: f64 = 320.0;
const CENTRE: (f64, f64) = (160.0, 150.0);
const PER_POINT: f64 = 15.0;

/// The setting under the finger, or else the saved one.
pub fn shown(context: &PlayContext) -> Triangle {
    context.picks.drag.map_or(context.state.triangle(), |(_, triangle)| triangle)
}

pub fn summary(context: &PlayContext) -> View {
    let triangle = context.state.triangle();
    let effect = |arm: Arm| stance_text(triangle, arm).map(|words| tag(tone(triangle, arm), &words));
    let mut tags: Vec<View> = Arm::ALL.into_iter().filter_map(effect).collect();
    if tags.is_empty() {
        tags.push(tag(Tone::Plain, "No shield and no starve"));
    }
    block("stack tight", views![drawing(triangle), block("tags", tags)])
}

pub fn editor(context: &PlayContext) -> View {
    let triangle = shown(context);
    let row = |arm: Arm| {
        let effect =
            stance_text(triangle, arm).unwrap_or_else(|| format!("Pairs with {}", risk_name(arm.risk())));
        let control = stepper(arm_name(arm), &triangle.points(arm).to_string(), |label, by| {
            nudge(context, label, arm, by)
        });
        block(
            "row",
            views![
                block(
                    "grow stack tight",
                    views![
                        inline("label", arm_name(arm)),
                        block("tags", views![tag(tone(triangle, arm), &effect)])
                    ]
                ),
                control
            ],
        )
    };
    let rows = block("stack", [Arm::Time, Arm::Money, Arm::Quality].into_iter().map(row).collect());
    card("triangle-editor", "", views![draggable(context), rows])
}

fn nudge(context: &PlayContext, label: &str, arm: Arm, by: i32) -> Button {
    let triangle = context.state.triangle();
    let points = triangle.points(arm).saturating_add_signed(by as i8);
    let Some(next) = triangle.with(arm, points, context.picks.settled_arm(arm)) else {
        return Button::waiting(label, "Each arm holds from 1 to 8 points.");
    };
    let (act, local) = (context.actor(), context.local.clone());
    Button::new(label, move || {
        local.update(|picks| picks.touch(arm));
        act(&Action::SetTriangle(next));
    })
}

/// Only letting go is an action. A drag that the browser takes over is dropped, so what is shown is what is saved.
fn draggable(context: &PlayContext) -> View {
    let (saved, act, local) = (context.state.triangle(), context.actor(), context.local.clone());
    let on_pointer = move |event: PointerEvent| {
        let Some(surface) = event.current_target().map(JsCast::unchecked_into::<Element>) else { return };
        let reach = |arm: Arm| points_along(arm, &event, &surface);
        let dragged = match (event.type_().as_str(), local.get().drag) {
            ("pointerdown", _) => {
                let _ = surface.set_pointer_capture(event.pointer_id());
                Arm::ALL.into_iter().max_by(|&a, &b| reach(a).total_cmp(&reach(b)))
            }
            ("pointermove", Some((arm, _))) => Some(arm),
            ("pointerup", Some((arm, triangle))) if triangle != saved => {
                local.update(|picks| picks.touch(arm));
                act(&Action::SetTriangle(triangle));
                None
            }
            (_, Some(_)) => None,
            (_, None) => return,
        };
        local.update(|picks| {
            let setting = |arm: Arm| {
                saved.with(arm, (reach(arm).round() as u8).clamp(1, Triangle::MOST), picks.settled_arm(arm))
            };
            picks.drag = dragged.and_then(|arm| Some((arm, setting(arm)?)));
        });
    };
    view! {
        <div
            class="draggable"
            on:pointerdown=on_pointer.clone()
            on:pointermove=on_pointer.clone()
            on:pointerup=on_pointer.clone()
            on:pointercancel=on_pointer
        >
            {nodes(views![drawing(shown(context)), block("reach", Vec::new())])}
        </div>
    }
    .erased()
}

/// How many points out along the arm the pointer is.
fn points_along(arm: Arm, event: &PointerEvent, surface: &Element) -> f64 {
    let frame = surface.get_bounding_client_rect();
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

fn drawing(triangle: Triangle) -> View {
    // Whole numbers, so that the app needs no code for printing floats.
    let corner = |arm: Arm, points: u8| {
        let (reach, (x, y)) = (f64::from(points) * PER_POINT, direction(arm));
        format!("{} {}", (CENTRE.0 + x * reach) as i32, (CENTRE.1 + y * reach) as i32)
    };
    let outline =
        |points: &dyn Fn(Arm) -> u8| format!("M{}Z", Arm::ALL.map(|arm| corner(arm, points(arm))).join(" "));
    let spokes = Arm::ALL.map(|arm| format!("M{}L{}", corner(arm, 0), corner(arm, Triangle::MOST))).concat();
    let paths = [
        ("limit", outline(&|_| Triangle::MOST)),
        ("guide", outline(&|arm| Triangle::EVEN.points(arm)) + &spokes),
        ("setting", outline(&|arm| triangle.points(arm))),
        ("handles", Arm::ALL.map(|arm| format!("M{}h0", corner(arm, triangle.points(arm)))).concat()),
    ];
    let mut parts: Vec<View> = paths
        .into_iter()
        .map(|(class, data)| view! { <path class=class.to_owned() d=Some(data) /> }.erased())
        .collect();
    for (arm, x, y) in [(Arm::Time, "160", "17"), (Arm::Money, "48", "238"), (Arm::Quality, "272", "238")] {
        let words = format!("{} {}", arm_name(arm), triangle.points(arm));
        parts.push(view! { <text x=Some(x.to_owned()) y=Some(y.to_owned())>{words}</text> }.erased());
    }
    view! { <svg class="triangle" viewBox="0 0 320 244" role="img" aria-label=Some(triangle_text(triangle))>{nodes(parts)}</svg> }.erased()
}

fn tone(triangle: Triangle, arm: Arm) -> Tone {
    match triangle.stance(arm) {
        Stance::Shields => Tone::Good,
        Stance::Neutral => Tone::Plain,
        Stance::Starves => Tone::Bad,
    }
}

impl Picks {
    /// The arm that was set before `arm`, which changing `arm` should leave alone.
    fn settled_arm(&self, arm: Arm) -> Option<Arm> {
        self.arms.into_iter().flatten().find(|&other| other != arm)
    }

    fn touch(&mut self, arm: Arm) {
        self.arms = [Some(arm), self.settled_arm(arm)];
    }
}
