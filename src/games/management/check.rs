//! The checks on a scenario card: its structure, which saves rely on, and its writing.

use std::collections::BTreeMap;

use super::scenario::{Passage, Scenario};
use super::setup::{REPROPOSALS, SESSION_MINUTES, SHIELD_SIZE, TIMER_SECONDS};
use super::story_time::Limit;
use super::wording::risk_name;
use super::{Course, Decision, Inject, Risk, Seat, Steps, When};
use crate::engine::{self, Findings, Id, Names, Place, count_of};

impl engine::Scenario for Scenario {
    fn title(&self) -> String {
        self.fill(&self.title)
    }

    fn names(&self) -> &Names {
        &self.names
    }

    fn contents(&self) -> String {
        let (injects, decisions) =
            (count_of(self.injects.len(), "inject"), count_of(self.decisions.len(), "decision"));
        format!("{injects}, {decisions}, {}", count_of(self.minutes.into(), "minute"))
    }

    fn check_structure(&self, findings: &mut Findings) {
        Structure::of(self, findings).check(self);
    }

    fn check_writing(&self, findings: &mut Findings) {
        let root = Place::default();
        findings.required(&root, &["first_day"]);
        findings.texts(
            &root,
            &[("title", &self.title), ("summary", &self.summary), ("objective", &self.objective)],
        );
        findings.secret(&root, "truth", &self.truth);
        findings.text_list(&root, "learning", &self.learning);
        findings.text_list(&root, "debrief", &self.debrief);
        findings.blank_if(self.injects.is_empty(), &root, "injects");
        findings.blank_if(self.decisions.is_empty(), &root, "decisions");
        check_card(self, findings);
        check_npcs(self, findings);
        let options = Options::of(self);
        for (index, (place, inject)) in root.each("injects", &self.injects).enumerate() {
            check_inject(self, &options, index, inject, &place, findings);
        }
        for (place, decision) in root.each("decisions", &self.decisions) {
            check_decision(self, decision, &place, findings);
        }
    }
}

/// Options come from many lists, so there can be too many to search one by one.
struct Options<'a> {
    courses: Vec<&'a Course>,
    ids: Vec<&'a Id>,
    positions: BTreeMap<&'a str, usize>,
    /// The first inject that offers each.
    first_offers: BTreeMap<&'a str, usize>,
}

impl<'a> Options<'a> {
    fn of(scenario: &'a Scenario) -> Self {
        let courses: Vec<&Course> = scenario.courses().collect();
        let (mut positions, mut first_offers) = (BTreeMap::new(), BTreeMap::new());
        for (position, course) in courses.iter().enumerate().rev() {
            positions.insert(course.id.as_str(), position);
        }
        for (index, inject) in scenario.injects.iter().enumerate().rev() {
            let ordinary = inject.choice.iter().flat_map(|choice| &choice.options);
            let decision = inject.decision.iter().flat_map(|id| scenario.decision(id));
            for course in ordinary.chain(decision.flat_map(Decision::courses)) {
                first_offers.insert(course.id.as_str(), index);
            }
        }
        Self { ids: courses.iter().map(|course| &course.id).collect(), courses, positions, first_offers }
    }

    fn get(&self, id: &Id) -> Option<&'a Course> {
        self.positions.get(id.as_str()).map(|&position| self.courses[position])
    }
}

struct Structure<'a> {
    findings: &'a mut Findings,
    options: Options<'a>,
    clocks: Vec<&'a Id>,
    conditions: Vec<&'a Id>,
}

impl<'a> Structure<'a> {
    fn of(scenario: &'a Scenario, findings: &'a mut Findings) -> Self {
        Self {
            findings,
            options: Options::of(scenario),
            clocks: scenario.clocks.iter().map(|clock| &clock.id).collect(),
            conditions: scenario.conditions.iter().map(|condition| &condition.id).collect(),
        }
    }

    fn check(&mut self, scenario: &Scenario) {
        let root = Place::default();
        let (place, defaults) = (root.at("defaults"), &scenario.defaults);
        self.findings.in_range(&root, "minutes", scenario.minutes.into(), SESSION_MINUTES);
        self.findings.in_range(&place, "timer_seconds", defaults.timer_seconds.into(), TIMER_SECONDS);
        self.findings.in_range(&place, "reproposals", defaults.reproposals.into(), REPROPOSALS);
        self.findings.in_range(&place, "shield_steps", defaults.shield_steps.into(), SHIELD_SIZE);
        self.findings.in_range(&place, "shield_decisions", defaults.shield_decisions.into(), SHIELD_SIZE);

        let starters: Vec<&Id> =
            scenario.injects.iter().map(|inject| &inject.id).chain(self.options.ids.clone()).collect();
        for (place, clock) in root.each("clocks", &scenario.clocks) {
            self.steps(&place.at("miss_costs"), clock.miss_costs);
            for (place, id) in place.each("starts", &clock.starts) {
                if self.options.get(id).is_none() && !starters[..scenario.injects.len()].contains(&id) {
                    self.findings.dangles(place, id, "inject or option", &starters);
                }
            }
        }
        let decisions: Vec<&Id> = scenario.decisions.iter().map(|decision| &decision.id).collect();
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
                    .for_each(|(place, course)| self.course(&place, course));
            }
            if let Some(id) = &inject.decision {
                self.findings.refers(place.at("decision"), id, "decision", &decisions);
            }
        }
        for (place, decision) in root.each("decisions", &scenario.decisions) {
            place.each("options", &decision.options).for_each(|(place, course)| self.course(&place, course));
            self.course(&place.at("wait"), &decision.wait);
            for (place, id) in place.each("offers", &decision.offers) {
                self.findings.refers(place, id, "condition", &self.conditions);
            }
        }
        self.tests(&root.at("ending"), "contained_when", &scenario.ending.contained_when);
        self.passages(&root.at("ending"), &scenario.ending.also);
    }

    fn course(&mut self, place: &Place, course: &Course) {
        for (field, steps) in
            [("costs", course.costs), ("relief", course.relief), ("complication", course.complication)]
        {
            self.steps(&place.at(field), steps);
        }
        self.tests(place, "when", &course.when);
        self.tests(place, "sure_when", &course.sure_when);
        for (place, id) in place.each("grants", &course.grants) {
            self.findings.refers(place, id, "condition", &self.conditions);
        }
        for (place, id) in place.each("meets", &course.meets) {
            self.findings.refers(place, id, "clock", &self.clocks);
        }
    }

    fn passages(&mut self, place: &Place, passages: &[Passage]) {
        place.each("also", passages).for_each(|(place, passage)| self.tests(&place, "when", &passage.when));
    }

    fn tests(&mut self, place: &Place, field: &str, tests: &[When]) {
        for (place, test) in place.each(field, tests) {
            match test {
                When::Chose(id) | When::NotChose(id) | When::Worked(id) | When::Failed(id) => {
                    if self.options.get(id).is_none() {
                        self.findings.dangles(place, id, "option", &self.options.ids);
                    }
                }
                When::Holds(id) => self.findings.refers(place, id, "condition", &self.conditions),
                When::Met(id) | When::Missed(id) => self.findings.refers(place, id, "clock", &self.clocks),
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

fn check_card(scenario: &Scenario, findings: &mut Findings) {
    let root = Place::default();
    let (place, card) = (root.at("card"), &scenario.card);
    findings.required(&place, &["first_risk"]);
    findings.texts(
        &place,
        &[("severity", &card.severity), ("situation", &card.situation), ("page_rule", &card.page_rule)],
    );
    findings.text_list(&place, "known", &card.known);
    findings.text_list(&place, "unknown", &card.unknown);
    for risk in Risk::ALL {
        findings.texts(
            &root.at("critical"),
            &[(&risk_name(risk).to_ascii_lowercase(), &scenario.critical[risk])],
        );
    }
    let (place, ending) = (root.at("ending"), &scenario.ending);
    findings.texts(&place, &[("contained", &ending.contained), ("not_contained", &ending.not_contained)]);
    check_passages(&ending.also, &place, findings);
    findings.names(&scenario.names);
    for (place, clock) in root.each("clocks", &scenario.clocks) {
        findings.required(&place, &["id", "limit"]);
        findings.texts(&place, &[("name", &clock.name), ("duty", &clock.duty)]);
        findings.blank_if(clock.starts.is_empty(), &place, "starts");
        if matches!(clock.limit, Limit::Hours(0) | Limit::BusinessDays(0, _)) {
            findings.wrong(place.at("limit"), "a clock needs a limit above 0");
        }
    }
    for (place, condition) in root.each("conditions", &scenario.conditions) {
        findings.required(&place, &["id", "effect"]);
        findings.texts(&place, &[("name", &condition.name), ("text", &condition.text)]);
    }
    for (place, spare) in root.each("spares", &scenario.spares) {
        findings.required(&place, &["id"]);
        findings.texts(&place, &[("title", &spare.title), ("say", &spare.say)]);
    }
}

const NOT_AN_NPC: &str = "only GeneralCounsel, Communications, Coo and Cro can be NPCs (M4)";

fn check_npcs(scenario: &Scenario, findings: &mut Findings) {
    let root = Place::default();
    for (place, npc) in root.each("npcs", &scenario.npcs) {
        findings.secret(&place, "fact", &npc.fact);
        findings.secret(&place, "advice", &npc.advice);
        findings.texts(&place, &[("pressure", &npc.pressure)]);
        if npc.seat.is_core() {
            findings.wrong(place.at("seat"), NOT_AN_NPC);
        }
    }
    let is_voiced = |seat: &Seat| scenario.npcs.iter().any(|npc| npc.seat == *seat);
    let has_stray = scenario.npcs.iter().any(|npc| npc.seat.is_core());
    if scenario.npcs.len() != Seat::EXTRA.len() || !(has_stray || Seat::EXTRA.iter().all(is_voiced)) {
        findings.wrong(
            root.at("npcs"),
            "`npcs` needs one each of GeneralCounsel, Communications, Coo and Cro (M4)",
        );
    }
}

fn check_inject(
    scenario: &Scenario,
    options: &Options,
    index: usize,
    inject: &Inject,
    place: &Place,
    findings: &mut Findings,
) {
    findings.required(place, &["id", "time"]);
    findings.texts(place, &[("title", &inject.title), ("say", &inject.say)]);
    findings.text_list(place, "prompts", &inject.prompts);
    check_passages(&inject.also, place, findings);
    for (place, _) in place.each("voices", &inject.voices).filter(|(_, line)| line.seat.is_core()) {
        findings.wrong(place.at("seat"), NOT_AN_NPC);
    }
    let earlier = &scenario.injects[..index];
    // Injects with tests may be alternatives to each other, so only a certain one fixes the order.
    let is_certain = |other: &Inject| other.when.is_empty() || inject.when.is_empty();
    if inject.day > 0 && earlier.last().is_some_and(|last| is_certain(last) && last.at() > inject.at()) {
        findings.wrong(place.at("time"), "this is earlier in the story than the inject before it");
    }
    for (place, test) in place.each("when", &inject.when) {
        if let When::Chose(id) | When::Worked(id) | When::Failed(id) = test
            && let Some(course) = options.get(id)
        {
            // A decision that no inject offers, and a roll that lacks its target, are reported where they stand.
            if options.first_offers.get(id.as_str()).is_some_and(|&first| first >= index) {
                findings
                    .wrong(place, format!("this inject can never land: \"{id}\" is not offered before it"));
            } else if matches!(test, When::Failed(_)) && course.target.is_none() && course.failure.is_blank()
            {
                findings.wrong(place, format!("this inject can never land: \"{id}\" has no roll to fail"));
            }
        }
    }
    if let Some(choice) = &inject.choice {
        if inject.decision.is_some() {
            findings.wrong(place.at("choice"), "an inject has a `choice` or a `decision`, and not both");
        }
        findings.texts(&place.at("choice"), &[("say", &choice.say)]);
        check_courses(&choice.options, &place.at("choice"), findings);
    }
}

fn check_decision(scenario: &Scenario, decision: &Decision, place: &Place, findings: &mut Findings) {
    findings.required(place, &["id"]);
    findings
        .texts(place, &[("title", &decision.title), ("say", &decision.say), ("debrief", &decision.debrief)]);
    findings.secret(place, "summary", &decision.summary);
    check_courses(&decision.options, place, findings);
    check_course(&decision.wait, &place.at("wait"), findings);
    if decision.wait.target.is_some() || !decision.wait.when.is_empty() {
        findings.wrong(
            place.at("wait"),
            "a wait has no `target` or `when`: it must apply whenever time runs out (M16)",
        );
    }
    // A misspelt reference is reported where it stands, and need not be reported here as well.
    let refers_here = |id: &Id| *id == decision.id || scenario.decision(id).is_none();
    if !scenario.injects.iter().flat_map(|inject| &inject.decision).any(refers_here) {
        findings.wrong(
            place.at("id"),
            format!("no inject has `decision: \"{}\"`, so it is never offered", decision.id),
        );
    }
}

fn check_courses(courses: &[Course], place: &Place, findings: &mut Findings) {
    findings.blank_if(courses.is_empty(), place, "options");
    if !courses.is_empty() && courses.iter().all(|course| !course.when.is_empty()) {
        findings.wrong(
            place.at("options"),
            "at least one option needs no `when`, so that the table always has one",
        );
    }
    place.each("options", courses).for_each(|(place, course)| check_course(course, &place, findings));
}

fn check_course(course: &Course, place: &Place, findings: &mut Findings) {
    findings.required(place, &["id"]);
    findings.texts(place, &[("title", &course.title), ("text", &course.text), ("success", &course.success)]);
    if course.target.is_some() {
        let Course { stakes, partial, failure, late, .. } = course;
        findings
            .texts(place, &[("stakes", stakes), ("partial", partial), ("failure", failure), ("late", late)]);
        findings.blank_if(course.complication.is_none(), place, "complication");
    } else if !course.sure_when.is_empty() {
        findings.wrong(place.at("target"), "`sure_when` removes a roll, so this option needs a `target`");
    } else if !course.failure.is_blank() {
        findings.wrong(place.at("target"), "`failure` follows a roll, so this option needs a `target`");
    }
}

fn check_passages(passages: &[Passage], place: &Place, findings: &mut Findings) {
    for (place, passage) in place.each("also", passages) {
        findings.required(&place, &["id", "when"]);
        findings.texts(&place, &[("say", &passage.say)]);
    }
}
