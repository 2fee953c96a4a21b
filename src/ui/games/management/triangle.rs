//! The triangle, by drag and by buttons.

use leptos::prelude::*;
use runsheet::games::management::wording::{arm_name, risk_name, stance_text};
use runsheet::games::management::{Action, Arm, Stance, Triangle as Setting};

use super::triangle_chart::{self, DraggableTriangle, Triangle};
use super::{Picks, PlayContext};
use crate::ui::components::{Button, Erase, Tone, View, block, card, nodes, tag};

pub fn shown(context: &PlayContext) -> Memo<Setting> {
    triangle_chart::shown(context.state.triangle(), context.picks.drag.clone().into())
}

pub fn summary(context: &PlayContext) -> View {
    let triangle = context.state.triangle();
    let effect = |arm: Arm| stance_text(triangle, arm).map(|words| tag(tone(triangle, arm), &words));
    let mut tags: Vec<View> = Arm::ALL.into_iter().filter_map(effect).collect();
    if tags.is_empty() {
        tags.push(tag(Tone::Plain, "No shield and no starve"));
    }
    block("stack tight", views![view! { <Triangle setting=triangle /> }.erased(), block("tags", tags)])
}

pub fn editor(context: &PlayContext) -> View {
    let setting = shown(context);
    let row = |arm: Arm| {
        let name = arm_name(arm);
        let effect = move || {
            stance_text(setting.get(), arm).unwrap_or_else(|| format!("Pairs with {}", risk_name(arm.risk())))
        };
        let less = nodes(views![nudge(context, "−", arm, -1).named(format!("Less {name}"))]);
        let more = nodes(views![nudge(context, "+", arm, 1).named(format!("More {name}"))]);
        view! {
            <div class="row">
                <div class="grow stack tight">
                    <span class="label">{name}</span>
                    <div class="tags"><span class=move || tone(setting.get(), arm).class()>{effect}</span></div>
                </div>
                <div class="stepper">
                    {less}
                    <div class="value" role="status">{move || setting.get().points(arm)}</div>
                    {more}
                </div>
            </div>
        }
        .erased()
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

fn draggable(context: &PlayContext) -> View {
    let (saved, act, local) = (context.state.triangle(), context.actor(), context.local.clone());
    let picks = context.picks.clone();
    let drag = RwSignal::from(picks.drag.clone());
    let setting_for = Callback::new(move |(arm, points)| saved.with(arm, points, picks.settled_arm(arm)));
    let on_set = UnsyncCallback::new(move |(arm, setting)| {
        local.update(|picks| picks.touch(arm));
        act(&Action::SetTriangle(setting));
    });
    view! { <DraggableTriangle saved drag setting_for on_set /> }.erased()
}

fn tone(triangle: Setting, arm: Arm) -> Tone {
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
