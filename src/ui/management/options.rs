//! Option cards.

use runsheet::games::management::wording::risk_name;
use runsheet::games::management::{ConditionView, CourseView, Motion};

use super::Table;
use crate::ui::widgets::{Button, Tone, View, block, chips, inline, tag};

/// The open decision's options, to read and not yet to pick.
pub fn printed(table: &Table) -> View {
    let card = |course| {
        let course = table.state.course_view(course);
        block(
            "card option",
            views![inline("label", &course.title), inline("detail", &course.text), tags(&course)],
        )
    };
    block("options", table.state.courses_on_offer().into_iter().map(card).collect())
}

/// The same as buttons, with any condition that the decision offers.
pub fn pickable(table: &Table) -> View {
    let state = table.state;
    let button = |title: &str, motion: Motion| {
        let is_picked = table.picks.motion.as_ref() == Some(&motion);
        let refusal = state
            .deliberation()
            .and_then(|_| state.check_motion(&motion).err())
            .map(|refusal| table.notice(&refusal));
        let pick = table.local.on_tap(move |picks| picks.motion = Some(motion.clone()));
        Button::new(title, pick).class("option").pressed(is_picked).refused(refusal)
    };
    let mut buttons = Vec::new();
    for course in state.courses_on_offer().into_iter().map(|course| state.course_view(course)) {
        buttons.push(
            button(&course.title, Motion::Option(course.id.clone()))
                .detail(&course.text)
                .holding(tags(&course)),
        );
    }
    for condition in state.conditions_on_offer() {
        let ConditionView { id, name, effect, hurts } = state.condition_view(condition);
        let marks = views![
            tag(Tone::Plain, "Separate vote"),
            tag(if hurts { Tone::Bad } else { Tone::Good }, effect.trim_end_matches('.'))
        ];
        buttons.push(
            button(&name, Motion::Buy(id))
                .detail(&state.scenario.fill(&condition.text))
                .holding(block("tags", marks)),
        );
    }
    chips("options", "Options", buttons)
}

fn tags(course: &CourseView) -> View {
    let roll = match course.target {
        Some(target) => tag(Tone::Plain, &format!("Roll {}+", target.number())),
        None if course.prepared => tag(Tone::Good, "No roll: prepared"),
        None => tag(Tone::Plain, "No roll"),
    };
    let mut tags = views![roll, course.is_wait.then(|| tag(Tone::Plain, "If time runs out"))];
    tags.extend(
        course.costs.each().map(|(risk, steps)| tag(Tone::Bad, &format!("{} +{steps}", risk_name(risk)))),
    );
    tags.extend(
        course.relief.each().map(|(risk, steps)| tag(Tone::Good, &format!("{} −{steps}", risk_name(risk)))),
    );
    tags.extend(course.grants.iter().map(|name| tag(Tone::Plain, &format!("Brings: {name}"))));
    tags.extend(course.meets.iter().map(|name| tag(Tone::Good, &format!("Meets {name}"))));
    block("tags", tags)
}
