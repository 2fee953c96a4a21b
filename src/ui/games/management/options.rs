//! Option cards.

use leptos::prelude::request_animation_frame;
use runsheet::display::Standing;
use runsheet::games::management::wording::risk_name;
use runsheet::games::management::{ConditionView, DecisionOption, Effect, Motion, OptionView};

use super::PlayContext;
use super::board::toned;
use crate::platform::page;
use crate::ui::components::{Button, Tone, View, block, card, chips, inline, tag};

/// The open decision's options, to read and not yet to pick. `class` may ask for them in brief.
pub fn printed(context: &PlayContext, class: &str) -> View {
    let card = |card: Card| {
        block(
            &format!("card {}", class_of(&card.motion)),
            views![inline("label", &card.title), inline("detail", &card.text), card.tags],
        )
    };
    block(&format!("options {class}"), cards(context).into_iter().map(card).collect())
}

/// The decision that this inject leads to, so that the IM can steer the talk towards it.
pub fn coming(context: &PlayContext) -> Option<View> {
    let (state, (decision, options)) = (context.state, context.state.coming_decision()?);
    let option = |option: &&DecisionOption| {
        let OptionView { title, text, .. } = state.option_view(option);
        block("", views![inline("label", &title), inline("detail", &text)])
    };
    let title = format!("Up next · {}", state.scenario.fill(&decision.title));
    Some(card("up-next", &title, views![block("thirds", options.iter().map(option).collect())]))
}

pub fn pickable(context: &PlayContext) -> View {
    let button = |Card { motion, title, text, tags }| {
        let is_picked = context.picks.motion.as_ref() == Some(&motion);
        let refusal = context.state.deliberation().and_then(|_| context.state.check_motion(&motion).err());
        let class = class_of(&motion);
        let pick = context.local.on_tap(move |picks| {
            picks.motion = Some(motion.clone());
            // On a phone, the seats lie below the fold.
            request_animation_frame(page::show_follow_up);
        });
        let button = Button::new(&title, pick).class(class).detail(&text).holding(tags);
        button.pressed(is_picked).refused(refusal.map(|refusal| context.notice(&refusal)))
    };
    chips("options", "Options", cards(context).into_iter().map(button).collect())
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
fn cards(context: &PlayContext) -> Vec<Card> {
    let (state, mut cards) = (context.state, Vec::new());
    for decision_option in
        state.options_on_offer().into_iter().map(|decision_option| state.option_view(decision_option))
    {
        cards.push(Card {
            tags: tags(&decision_option),
            motion: Motion::Option(decision_option.id),
            title: decision_option.title,
            text: decision_option.text,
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

fn tags(decision_option: &OptionView) -> View {
    block("tags", decision_option.tags(Standing::Open).iter().map(|own| toned(own.tone, &own.text)).collect())
}
