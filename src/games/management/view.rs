//! Views by audience. `RoomView` is all that players may see, and has nowhere to put a secret.

use super::state::Stage;
use super::wording::{effect_text, passages_text, story_time_text};
use super::{Board, Condition, Course, Ending, Mark, Risk, Seat, Seating, State, Steps, Target, Triangle};
use crate::engine::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    pub title: String,
    pub board: Board,
    pub first_risk: Risk,
    pub triangle: Triangle,
    pub seating: Seating,
    /// "Tuesday 07:40", once an inject has landed.
    pub story_time: Option<String>,
    pub clocks: Vec<ClockView>,
    pub conditions: Vec<ConditionView>,
    /// The open inject as it was read, a paragraph at a time.
    pub inject: Vec<String>,
    pub options: Vec<CourseView>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClockView {
    pub id: Id,
    pub name: String,
    pub duty: String,
    pub due: String,
    /// In story time, and negative once it has run out.
    pub minutes_left: i64,
    pub mark: Option<Mark>,
    pub miss_costs: Steps,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConditionView {
    pub id: Id,
    pub name: String,
    pub effect: String,
    pub hurts: bool,
}

/// What is printed on an option's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseView {
    pub id: Id,
    pub title: String,
    pub text: String,
    pub target: Option<Target>,
    /// Earlier groundwork has removed its roll.
    pub prepared: bool,
    pub costs: Steps,
    pub relief: Steps,
    /// The names of the conditions that it grants and the clocks that it meets.
    pub grants: Vec<String>,
    pub meets: Vec<String>,
    pub is_wait: bool,
}

/// Time against the hour, in minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub minutes: i64,
    pub planned: i64,
    pub behind: i64,
    pub running_long: bool,
}

/// For the IM alone: what one of the four functions knows and presses for at this point (M4).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub seat: Seat,
    pub name: String,
    /// A player holds the seat, so the IM passes on its facts and does not speak for it.
    pub is_played: bool,
    /// It has something to add to the latest inject.
    pub is_topical: bool,
    pub facts: Vec<String>,
    pub advice: Option<String>,
    pub pressure: Option<String>,
}

impl RoomView {
    pub fn of(state: &State) -> RoomView {
        let scenario = &state.scenario;
        let beat = state.open_inject().zip(state.story.beat.as_ref());
        RoomView {
            title: scenario.fill(&scenario.title),
            board: state.board,
            first_risk: scenario.card.first_risk,
            triangle: state.triangle(),
            seating: state.seating.clone(),
            story_time: state.story.beat.as_ref().map(|_| story_time_text(scenario, state.story.time)),
            clocks: state.clock_views(),
            conditions: scenario
                .conditions
                .iter()
                .filter(|card| state.held(&card.id).is_some())
                .map(|card| state.condition_view(card))
                .collect(),
            inject: beat
                .map(|(inject, beat)| passages_text(scenario, &inject.say, &beat.passages))
                .unwrap_or_default(),
            options: state.courses_on_offer().into_iter().map(|course| state.course_view(course)).collect(),
            ending: state.ending(),
        }
    }
}

impl State {
    pub fn clock_views(&self) -> Vec<ClockView> {
        let scenario = &self.scenario;
        let view = |clock: &super::Clock| {
            let running = self.running_clock(&clock.id)?;
            Some(ClockView {
                id: clock.id.clone(),
                name: scenario.fill(&clock.name),
                duty: scenario.fill(&clock.duty),
                due: story_time_text(scenario, running.due),
                minutes_left: self.story.time.minutes_until(running.due),
                mark: running.mark,
                miss_costs: clock.miss_costs,
            })
        };
        scenario.clocks.iter().filter_map(view).collect()
    }

    pub fn condition_view(&self, condition: &Condition) -> ConditionView {
        ConditionView {
            id: condition.id.clone(),
            name: self.scenario.fill(&condition.name),
            effect: effect_text(self, condition),
            hurts: matches!(condition.effect, super::Effect::Burden(_)),
        }
    }

    pub fn course_view(&self, course: &Course) -> CourseView {
        let scenario = &self.scenario;
        let target = self.doubt(course);
        let is_open = |id: &&Id| {
            self.running_clock(id)
                .is_none_or(|running| running.mark.is_none() && running.due >= self.story.time)
        };
        CourseView {
            id: course.id.clone(),
            title: scenario.fill(&course.title),
            text: scenario.fill(&course.text),
            target,
            prepared: target != course.target,
            costs: course.costs,
            relief: course.relief,
            grants: course
                .grants
                .iter()
                .filter_map(|id| Some(scenario.fill(&scenario.condition(id)?.name)))
                .collect(),
            meets: course
                .meets
                .iter()
                .filter(is_open)
                .filter_map(|id| Some(scenario.fill(&scenario.clock(id)?.name)))
                .collect(),
            is_wait: self.open_decision().is_some_and(|decision| decision.wait.id == course.id),
        }
    }

    pub fn voices(&self) -> Vec<Voice> {
        let scenario = &self.scenario;
        let latest = self.latest_inject().filter(|_| !matches!(self.stage, Stage::Closed { .. }));
        let voice = |npc: &super::scenario::Npc| {
            let line = latest.and_then(|inject| inject.voices.iter().find(|line| line.seat == npc.seat));
            let is_played = self.seating.is_seated(npc.seat);
            let facts =
                line.map(|line| &line.fact).into_iter().chain([&npc.fact]).filter(|fact| !fact.is_blank());
            let pressure =
                line.map(|line| &line.pressure).filter(|text| !text.is_blank()).unwrap_or(&npc.pressure);
            Voice {
                seat: npc.seat,
                name: scenario.fill(&npc.name),
                is_played,
                is_topical: line.is_some(),
                facts: facts.map(|fact| scenario.names.reveal(fact)).collect(),
                advice: (!is_played).then(|| scenario.names.reveal(&npc.advice)),
                pressure: (!is_played).then(|| scenario.fill(pressure)),
            }
        };
        scenario.npcs.iter().map(voice).collect()
    }
}
