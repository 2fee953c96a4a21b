//! Finds what no game can reach: tests that come too early, or that contradict each other or what they depend on.
//!
//! The check walks the injects once, in file order, and reports only what it can prove. A list of tests gives one
//! problem at most, and a list that is refused tells later ones nothing.

use super::outline::{Kind, Outline, Point, decision_number};
use crate::engine::{Findings, Place};
use crate::games::management::scenario::Passage;
use crate::games::management::{DecisionOption, Inject, MOST_DECISIONS, Scenario, StoryTime, When};

/// Keeps the work in step with the file's size. Knowing less can only let a file pass.
const MOST_CARRIED: usize = 32;

// The states of an option. Those of a risk are its levels, from the lowest bit up.
const NOT_TAKEN: u8 = 1;
const WORKED: u8 = 2;
const FAILED: u8 = 4;
const TAKEN: u8 = WORKED | FAILED;
// The states of a condition or a clock.
const HELD: u8 = 1;
const MET: u8 = 1;
const MISSED: u8 = 2;

/// A subject is in one of these states.
#[derive(Clone, Copy)]
struct Fact {
    subject: usize,
    states: u8,
    /// The subject that was tested, which differs if this fact only follows from that test.
    tested: usize,
}

struct Walk<'a> {
    outline: &'a Outline<'a>,
    findings: &'a mut Findings,
    point: Point,
    /// False where the tests may also be made sooner: at an earlier offer, or when the IM calls time (M28).
    is_exact: bool,
    /// The latest story time so far.
    time: StoryTime,
    /// For each option, what is so in every game that takes it.
    needs: Vec<Vec<Fact>>,
}

pub(super) fn check(scenario: &Scenario, findings: &mut Findings) {
    let (root, outline) = (Place::default(), &Outline::of(scenario));
    // A day or time that could not be read stands as 0, and then nothing is known about deadlines.
    let is_undated = |inject: &Inject| inject.day == 0 || inject.time == Default::default();
    let time = StoryTime(if scenario.injects.iter().any(is_undated) { u32::MAX } else { 0 });
    let needs = vec![Vec::new(); outline.subjects.len()];
    let mut walk = Walk { outline, findings, point: 0, is_exact: true, time, needs };
    for (index, (place, inject)) in root.each("injects", &scenario.injects).enumerate() {
        (walk.point, walk.is_exact) = (2 * index, true);
        let known = walk.tests(&place, "when", &inject.when, &[], "this inject can never land");
        walk.passages(&place, &inject.also, &known);
        (walk.point, walk.time) = (2 * index + 1, walk.time.max(inject.at()));
        if let Some(choice) = &inject.choice {
            walk.options(&place.at("choice"), &choice.options, &known);
        }
        let Some(number) = decision_number(scenario, index) else { continue };
        let (decision, injects) = (&scenario.decisions[number], &outline.menus[number].injects);
        let can_open = walk.can_open(&place, number, &known);
        // A decision's options stand their best chance at the last inject to offer it.
        if injects.last() == Some(&index) {
            walk.is_exact = injects.len() == 1;
            let known = if can_open && walk.is_exact { &known[..] } else { &[] };
            let place = root.at("decisions").at(number);
            walk.options(&place, &decision.options, known);
            walk.option(&place.at("wait"), &decision.wait, &[], known);
        }
    }
    let (place, ending) = (root.at("ending"), &scenario.ending);
    (walk.point, walk.is_exact) = (2 * scenario.injects.len(), false);
    walk.tests(
        &place,
        "contained_when",
        &ending.contained_when,
        &[],
        "the incident can never look contained",
    );
    walk.passages(&place, &ending.also, &[]);
}

impl Walk<'_> {
    fn passages(&mut self, place: &Place, passages: &[Passage], known: &[Fact]) {
        for (place, passage) in place.each("also", passages) {
            self.tests(&place, "when", &passage.when, known, "this passage can never be read");
        }
    }

    fn options(&mut self, place: &Place, decision_options: &[DecisionOption], known: &[Fact]) {
        for (place, decision_option) in place.each("options", decision_options) {
            self.option(&place, decision_option, &decision_option.when, known);
        }
    }

    fn option(&mut self, place: &Place, decision_option: &DecisionOption, when: &[When], known: &[Fact]) {
        let known = self.tests(place, "when", when, known, "this option can never be offered");
        self.tests(place, "sure_when", &decision_option.sure_when, &known, "this option can never be sure");
        for (place, id) in place.each("meets", &decision_option.meets) {
            let clock = self.outline.find(id, Kind::Clock);
            if clock.is_some_and(|clock| self.outline.subjects[clock].since > self.point + 1) {
                self.findings
                    .wrong(place, format!("this option can never meet \"{id}\", which starts later"));
            }
        }
        if let Some(subject) = self.outline.find(&decision_option.id, Kind::Option) {
            self.needs[subject] = known;
        }
    }

    /// A card may hold more than three decisions for the IM to pick from (M11), so their number proves nothing.
    fn can_open(&mut self, place: &Place, menu: usize, known: &[Fact]) -> bool {
        let is_taken = known.iter().any(|fact| self.taken_from(fact) == Some(menu));
        let reason = if is_taken || self.outline.menus[menu].settled < self.point {
            "it has already been taken at an earlier inject"
        } else if self.decisions_in(known) >= MOST_DECISIONS.into() {
            "this inject comes only after three others, which is all that a game has (M11)"
        } else {
            return true;
        };
        self.findings.wrong(place.at("decision"), format!("this decision can never open here: {reason}"));
        false
    }

    /// What is so for the rest of any game in which these tests hold.
    fn tests(
        &mut self,
        place: &Place,
        field: &str,
        tests: &[When],
        known: &[Fact],
        never: &str,
    ) -> Vec<Fact> {
        let mut known = known.to_vec();
        for (index, test) in tests.iter().enumerate() {
            if let Err(reason) = self.suppose(test, &mut known) {
                self.findings.wrong(place.at(field).at(index), format!("{never}: {reason}"));
                return Vec::new();
            }
        }
        known.retain(|fact| self.is_lasting(fact));
        known.truncate(MOST_CARRIED);
        known
    }

    fn suppose(&self, test: &When, known: &mut Vec<Fact>) -> Result<(), String> {
        let Some((tested, states)) = self.read(test) else { return Ok(()) };
        let subject = &self.outline.subjects[tested];
        let is_early = subject.since > self.point;
        let reason = match subject.kind {
            Kind::Option if is_early && states != NOT_TAKEN => "is not offered before it",
            Kind::Option if subject.cannot_fail && states == FAILED => "has no roll to fail",
            Kind::Condition if is_early => "is not granted or offered before it",
            Kind::Clock if is_early => "has not started by then",
            Kind::Clock if states == MISSED && subject.time >= self.time => {
                "cannot have been missed yet: an earlier inject must come after its deadline"
            }
            _ => "",
        };
        if !reason.is_empty() {
            return Err(format!("{} {reason}", subject.named()));
        }
        let fact = |subject, states| Fact { subject, states, tested };
        self.add(fact(tested, states), known)?;
        if let Some(risk) = subject.burdens {
            self.add(fact(risk as usize, !1), known)?;
        }
        let option = match subject.sources[..] {
            [only] if self.outline.subjects[only].kind == Kind::Option => only,
            _ if subject.kind == Kind::Option && states != NOT_TAKEN => tested,
            _ => return Ok(()),
        };
        self.add(fact(option, TAKEN), known)?;
        self.needs[option].iter().try_for_each(|need| self.add(fact(need.subject, need.states), known))
    }

    /// None if it names nothing, which the check on structure reports.
    fn read(&self, test: &When) -> Option<(usize, u8)> {
        let (id, kind, states) = match test {
            When::AtLeast(risk, level) => return Some((*risk as usize, u8::MAX << *level as u8)),
            When::AtMost(risk, level) => return Some((*risk as usize, (2 << *level as u8) - 1)),
            When::Chose(id) => (id, Kind::Option, TAKEN),
            When::NotChose(id) => (id, Kind::Option, NOT_TAKEN),
            When::Worked(id) => (id, Kind::Option, WORKED),
            When::Failed(id) => (id, Kind::Option, FAILED),
            When::Holds(id) => (id, Kind::Condition, HELD),
            When::Met(id) => (id, Kind::Clock, MET),
            When::Missed(id) => (id, Kind::Clock, MISSED),
        };
        Some((self.outline.find(id, kind)?, states))
    }

    /// Keeps one fact for each subject.
    fn add(&self, fact: Fact, known: &mut Vec<Fact>) -> Result<(), String> {
        let name = |subject: usize| self.outline.subjects[subject].named();
        let clash = |other: &Fact, reason: String| {
            Err(match [&fact, other].into_iter().find(|side| side.tested != side.subject) {
                Some(side) => format!("{reason}, given what {} implies", name(side.tested)),
                None => reason,
            })
        };
        if let Some(same) = known.iter_mut().find(|other| other.subject == fact.subject) {
            same.states &= fact.states;
            return match same.states {
                0 => clash(same, format!("the tests on {} contradict each other", name(fact.subject))),
                _ => Ok(()),
            };
        }
        // Past this, only what the list itself says is kept.
        if fact.tested != fact.subject && known.len() >= 2 * MOST_CARRIED {
            return Ok(());
        }
        known.push(fact);
        let Some(number) = self.outline.subjects[fact.subject].menu else { return Ok(()) };
        let menu = &self.outline.menus[number];
        let mut siblings =
            known.iter().filter(|other| self.outline.subjects[other.subject].menu == Some(number));
        if fact.states == NOT_TAKEN {
            let is_settled = self.is_exact && menu.settled <= self.point;
            if is_settled && siblings.filter(|other| other.states == NOT_TAKEN).count() == menu.options.len()
            {
                return clash(
                    &fact,
                    format!("{} or one of its alternatives is always chosen", name(fact.subject)),
                );
            }
        } else if let Some(rival) =
            siblings.find(|other| other.subject != fact.subject && other.states != NOT_TAKEN)
        {
            return clash(
                rival,
                format!("{} and {} cannot both be chosen", name(rival.subject), name(fact.subject)),
            );
        } else if self.decisions_in(known) > MOST_DECISIONS.into() {
            return clash(&fact, "it needs four decisions, and a game has three (M11)".to_owned());
        }
        Ok(())
    }

    /// Markers, conditions and clocks can change again, and so can an option that is still to be offered.
    fn is_lasting(&self, fact: &Fact) -> bool {
        self.outline.subjects[fact.subject].menu.is_some_and(|menu| {
            let last_offer = self.outline.menus[menu].injects.last();
            fact.states != NOT_TAKEN
                || (self.is_exact && last_offer.is_some_and(|&last| last < self.point / 2))
        })
    }

    fn taken_from(&self, fact: &Fact) -> Option<usize> {
        self.outline.subjects[fact.subject].menu.filter(|_| fact.states != NOT_TAKEN)
    }

    fn decisions_in(&self, known: &[Fact]) -> usize {
        let menus = known.iter().filter_map(|fact| self.taken_from(fact));
        menus.filter(|&menu| self.outline.menus[menu].is_decision).count()
    }
}
