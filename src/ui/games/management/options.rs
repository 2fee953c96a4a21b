//! Option cards.

use leptos::prelude::request_animation_frame;
use runsheet::display::Standing;
use runsheet::games::management::wording::risk_name;
use runsheet::games::management::{ConditionView, CourseView, Effect, Motion};

use super::Table;
use super::board::toned;
use crate::platform::page;
use crate::ui::components::{Button, Tone, View, block, chips, inline, tag};

/// The open decision's options, to read and not yet to pick. `class` may ask for them in brief.
pub fn printed(table: &Table, class: &str) -> View {
    let card = |card: Card| {
        block(
            &format!("card {}", class_of(&card.motion)),
            views![inline("label", &card.title), inline("detail", &card.text), card.tags],
        )
    };
    block(&format!("options {class}"), cards(table).into_iter().map(card).collect())
}

pub fn pickable(table: &Table) -> View {
    let button = |Card { motion, title, text, tags }| {
        let is_picked = table.picks.motion.as_ref() == Some(&motion);
        let refusal = table.state.deliberation().and_then(|_| table.state.check_motion(&motion).err());
        let class = class_of(&motion);
        let pick = table.local.on_tap(move |picks| {
            picks.motion = Some(motion.clone());
            // On a phone, the seats lie below the fold.
            request_animation_frame(page::show_follow_up);
        });
        let button = Button::new(&title, pick).class(class).detail(&text).holding(tags);
        button.pressed(is_picked).refused(refusal.map(|refusal| table.notice(&refusal)))
    };
    chips("options", "Options", cards(table).into_iter().map(button).collect())
}

fn class_of(motion: &Motion) -> &'static str {
    if matches!(motion, Motion::Buy(_)) { "option extra" } else { "option" }
}

struct Card {
    motion: Motion,
    title: String,
    text: String,
    tags: View,
}

/// The options, and then any condition that the decision offers.
fn cards(table: &Table) -> Vec<Card> {
    let (state, mut cards) = (table.state, Vec::new());
    for course in state.courses_on_offer().into_iter().map(|course| state.course_view(course)) {
        cards.push(Card {
            tags: tags(&course),
            motion: Motion::Option(course.id),
            title: course.title,
            text: course.text,
        });
    }
    for condition in state.conditions_on_offer() {
        let ConditionView { id, name, .. } = state.condition_view(condition);
        let effect = match condition.effect {
            Effect::Burden(risk) => Some(tag(Tone::Bad, &format!("{} +1, lasting", risk_name(risk)))),
            Effect::Shield(risk) => Some(tag(Tone::Good, &format!("Shields {}", risk_name(risk)))),
            Effect::Story => None,
        };
        let tags = block("tags", views![tag(Tone::Plain, "Separate vote"), effect]);
        cards.push(Card {
            motion: Motion::Buy(id),
            title: name,
            text: state.scenario.fill(&condition.text),
            tags,
        });
    }
    cards
}

fn tags(course: &CourseView) -> View {
    block("tags", course.tags(Standing::Open).iter().map(|own| toned(own.tone, &own.text)).collect())
}
