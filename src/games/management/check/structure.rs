//! What play relies on: every id leads somewhere, and every number is in its range.

use std::collections::BTreeSet;

use crate::engine::{Findings, Id, Place};
use crate::games::management::scenario::Passage;
use crate::games::management::wording::risk_name;
use crate::games::management::{
    DecisionOption, REPROPOSALS, SESSION_MINUTES, SHIELD_SIZE, Scenario, Steps, TIMER_SECONDS, When,
};

struct Structure<'a> {
    findings: &'a mut Findings,
    options: Known<'a>,
    clocks: Known<'a>,
    conditions: Known<'a>,
}

/// The ids of one kind. A file can hold thousands of options, so no reference searches them all.
struct Known<'a> {
    kind: &'static str,
    ids: Vec<&'a Id>,
    sorted: BTreeSet<&'a str>,
}

impl<'a> Known<'a> {
    fn new(kind: &'static str, ids: Vec<&'a Id>) -> Self {
        let mut sorted = BTreeSet::new();
        sorted.extend(ids.iter().map(|id| id.as_str()));
        Known { kind, ids, sorted }
    }

    fn require(&self, place: Place, id: &Id, findings: &mut Findings) {
        if !self.sorted.contains(id.as_str()) {
            findings.dangles(place, id, self.kind, &self.ids);
        }
    }
}

pub(super) fn check(scenario: &Scenario, findings: &mut Findings) {
    let mut structure = Structure {
        findings,
        options: Known::new(
            "option",
            scenario.decision_options().map(|decision_option| &decision_option.id).collect(),
        ),
        clocks: Known::new("clock", scenario.clocks.iter().map(|clock| &clock.id).collect()),
        conditions: Known::new(
            "condition",
            scenario.conditions.iter().map(|condition| &condition.id).collect(),
        ),
    };
    structure.check(scenario);
}

impl Structure<'_> {
    fn check(&mut self, scenario: &Scenario) {
        let root = Place::default();
        let (place, defaults) = (root.at("defaults"), &scenario.defaults);
        self.findings.in_range(&root, "minutes", scenario.minutes.into(), SESSION_MINUTES);
        self.findings.in_range(&place, "timer_seconds", defaults.timer_seconds.into(), TIMER_SECONDS);
        self.findings.in_range(&place, "reproposals", defaults.reproposals.into(), REPROPOSALS);
        self.findings.in_range(&place, "shield_steps", defaults.shield_steps.into(), SHIELD_SIZE);
        self.findings.in_range(&place, "shield_decisions", defaults.shield_decisions.into(), SHIELD_SIZE);

        let starters = scenario.injects.iter().map(|inject| &inject.id).chain(self.options.ids.clone());
        let starters = Known::new("inject or option", starters.collect());
        for (place, clock) in root.each("clocks", &scenario.clocks) {
            self.steps(&place.at("miss_costs"), clock.miss_costs);
            for (place, id) in place.each("starts", &clock.starts) {
                starters.require(place, id, self.findings);
            }
        }
        let decisions =
            Known::new("decision", scenario.decisions.iter().map(|decision| &decision.id).collect());
        for (place, inject) in root.each("injects", &scenario.injects) {
            self.findings.in_range(&place, "day", inject.day.into(), (1, 366));
            self.findings.in_range(&place, "minutes", inject.minutes.into(), (1, 120));
            self.steps(&place.at("costs"), inject.costs);
            self.tests(&place, "when", &inject.when);
            self.passages(&place, &inject.also);
            if let Some(choice) = &inject.choice {
                place
                    .at("choice")
                    .each("options", &choice.options)
                    .for_each(|(place, decision_option)| self.decision_option(&place, decision_option));
            }
            if let Some(id) = &inject.decision {
                decisions.require(place.at("decision"), id, self.findings);
            }
        }
        for (place, decision) in root.each("decisions", &scenario.decisions) {
            place
                .each("options", &decision.options)
                .for_each(|(place, decision_option)| self.decision_option(&place, decision_option));
            self.decision_option(&place.at("wait"), &decision.wait);
            for (place, id) in place.each("offers", &decision.offers) {
                self.conditions.require(place, id, self.findings);
            }
        }
        self.tests(&root.at("ending"), "contained_when", &scenario.ending.contained_when);
        self.passages(&root.at("ending"), &scenario.ending.also);
    }

    fn decision_option(&mut self, place: &Place, decision_option: &DecisionOption) {
        for (field, steps) in [
            ("costs", decision_option.costs),
            ("relief", decision_option.relief),
            ("complication", decision_option.complication),
        ] {
            self.steps(&place.at(field), steps);
        }
        self.tests(place, "when", &decision_option.when);
        self.tests(place, "sure_when", &decision_option.sure_when);
        for (place, id) in place.each("grants", &decision_option.grants) {
            self.conditions.require(place, id, self.findings);
        }
        for (place, id) in place.each("meets", &decision_option.meets) {
            self.clocks.require(place, id, self.findings);
        }
    }

    fn passages(&mut self, place: &Place, passages: &[Passage]) {
        place.each("also", passages).for_each(|(place, passage)| self.tests(&place, "when", &passage.when));
    }

    fn tests(&mut self, place: &Place, field: &str, tests: &[When]) {
        for (place, test) in place.each(field, tests) {
            match test {
                When::Chose(id) | When::NotChose(id) | When::Worked(id) | When::Failed(id) => {
                    self.options.require(place, id, self.findings);
                }
                When::Holds(id) => self.conditions.require(place, id, self.findings),
                When::Met(id) | When::Missed(id) => self.clocks.require(place, id, self.findings),
                When::AtLeast(..) | When::AtMost(..) => {}
            }
        }
    }

    fn steps(&mut self, place: &Place, steps: Steps) {
        for (risk, count) in steps.each() {
            self.findings.in_range(place, &risk_name(risk).to_ascii_lowercase(), count.into(), (0, 3));
        }
    }
}
