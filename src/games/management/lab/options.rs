//! Each option's exact odds and cost, asked of the rules themselves, and which options beat which.

use super::sight::harm;
use super::tally::{OptionTally, Tally, board_of};
use crate::engine::Id;
use crate::games::management::{Arm, DecisionOption, Effect, Outcome, State, Target, Triangle, When};

/// Three backers and a strength of 3.
const MOST_BONUS: u8 = 6;
/// Two backers, which is what the charts assume.
pub const USUAL_BONUS: u8 = 2;

/// A decision or a choice.
pub struct Menu<'a> {
    pub key: String,
    /// "Decision 2".
    pub name: String,
    pub title: String,
    pub options: Vec<Priced<'a>>,
}

pub struct Priced<'a> {
    pub id: Id,
    pub title: String,
    pub place: String,
    pub is_wait: bool,
    pub target: Option<Target>,
    /// Groundwork can remove its roll.
    pub may_be_sure: bool,
    /// With every backer, and the best strength that it plays to.
    pub best_bonus: u8,
    /// For each outcome, the steps on each risk.
    steps: [[i32; 3]; 3],
    /// The clocks that it meets and the shields that it grants.
    boons: Vec<Id>,
    burdens: Vec<Id>,
    /// A later option is offered, or needs no roll, because of it.
    pub lays_groundwork: bool,
    /// The story tests for it, or it starts a clock, so its effects are not all on the board.
    pub is_remembered: bool,
    /// The tests that put it on offer.
    pub when: Vec<When>,
    /// Only an Executive Decision has one, and only if a game offered the option.
    pub triangle: Option<Triangle>,
    pub tally: &'a OptionTally,
}

/// `fresh` is a game that has not begun.
pub fn menus<'a>(fresh: &State, tally: &'a Tally) -> Vec<Menu<'a>> {
    let (scenario, mut tallies, mut menus) = (&fresh.scenario, tally.options.iter(), Vec::new());
    let mut priced = |decision_option: &DecisionOption, place: String, is_decision: bool| {
        let option = price(fresh, decision_option, place, tallies.next()?);
        Some(Priced {
            triangle: best_triangle(fresh, decision_option, &option).filter(|_| is_decision),
            ..option
        })
    };
    for (number, inject) in scenario.injects.iter().enumerate() {
        let Some(choice) = &inject.choice else { continue };
        let options = choice.options.iter().enumerate();
        let options = options.filter_map(|(index, decision_option)| {
            priced(decision_option, format!("injects.{number}.choice.options.{index}"), false)
        });
        let (name, title) = (format!("Inject {}", number + 1), scenario.fill(&inject.title));
        menus.push(Menu { key: inject.id.to_string(), name, title, options: options.collect() });
    }
    let choices = std::mem::take(&mut menus);
    for (number, decision) in scenario.decisions.iter().enumerate() {
        let place = |index: usize| match index < decision.options.len() {
            true => format!("decisions.{number}.options.{index}"),
            false => format!("decisions.{number}.wait"),
        };
        let options = decision
            .decision_options()
            .enumerate()
            .filter_map(|(index, decision_option)| priced(decision_option, place(index), true));
        let (name, title) = (format!("Decision {}", number + 1), scenario.fill(&decision.title));
        menus.push(Menu { key: decision.id.to_string(), name, title, options: options.collect() });
    }
    menus.extend(choices);
    menus
}

fn price<'a>(
    fresh: &State,
    decision_option: &DecisionOption,
    place: String,
    tally: &'a OptionTally,
) -> Priced<'a> {
    let scenario = &fresh.scenario;
    let effect = |id: &Id| scenario.condition(id).map_or(Effect::Story, |condition| condition.effect);
    let shields = decision_option.grants.iter().filter(|id| matches!(effect(id), Effect::Shield(_)));
    let strength =
        decision_option.plays_to.iter().filter_map(|&own| fresh.rules.strengths.grade(own.seat(), own)).max();
    let burdens: Vec<Id> =
        decision_option.grants.iter().filter(|id| matches!(effect(id), Effect::Burden(_))).cloned().collect();
    let needs_it = |test: &When| match test {
        When::Chose(id) | When::Worked(id) => *id == decision_option.id,
        When::Holds(id) => decision_option.grants.contains(id),
        _ => false,
    };
    let names_it = |test: &When| {
        needs_it(test) || matches!(test, When::NotChose(id) | When::Failed(id) if *id == decision_option.id)
    };
    Priced {
        lays_groundwork: scenario
            .decision_options()
            .any(|later| later.when.iter().chain(&later.sure_when).any(needs_it)),
        is_remembered: scenario.clocks.iter().any(|clock| clock.starts.contains(&decision_option.id))
            || scenario
                .injects
                .iter()
                .flat_map(|inject| &inject.when)
                .chain(&scenario.ending.contained_when)
                .any(names_it),
        when: decision_option.when.clone(),
        id: decision_option.id.clone(),
        title: scenario.fill(&decision_option.title),
        is_wait: scenario.is_wait(decision_option),
        place,
        target: decision_option.target,
        may_be_sure: !decision_option.sure_when.is_empty(),
        best_bonus: 3 + strength.unwrap_or(0),
        steps: Outcome::ALL.map(|outcome| fresh.net_steps(decision_option, outcome)),
        boons: decision_option.meets.iter().chain(shields).cloned().collect(),
        burdens,
        triangle: None,
        tally,
    }
}

/// The one that does least harm, over the boards on which tables met the option. Of equals, 4, 4, 4 wins.
fn best_triangle(fresh: &State, decision_option: &DecisionOption, option: &Priced) -> Option<Triangle> {
    let (mut state, odds) = (fresh.clone(), option.odds(USUAL_BONUS));
    let trades = Arm::ALL
        .into_iter()
        .flat_map(|shielded| Arm::ALL.map(|starved| Triangle::trading(shielded, starved)));
    let expected_harm = |triangle: &Triangle| {
        let mut sum = 0_u64;
        for (number, &games) in option.tally.boards.iter().enumerate().filter(|(_, games)| **games > 0) {
            state.board = board_of(number);
            for (outcome, chance) in Outcome::ALL.into_iter().zip(odds) {
                let after = harm(state.forecast(Some(decision_option), outcome, Some(*triangle)));
                sum += u64::from(games) * u64::from(chance) * u64::from(after);
            }
        }
        sum
    };
    trades.min_by_key(expected_harm).filter(|_| option.is_offered())
}

impl Priced<'_> {
    pub fn is_offered(&self) -> bool {
        self.tally.taken.iter().any(|taken| taken.of > 0)
    }

    /// Success, partial and failure, in percent.
    pub fn odds(&self, bonus: u8) -> [u8; 3] {
        self.target.map_or([100, 0, 0], |target| target.odds(bonus))
    }

    /// The steps to expect on each risk, in hundredths.
    pub fn expected(&self, odds: [u8; 3]) -> [i32; 3] {
        [0, 1, 2].map(|risk| {
            self.steps.iter().zip(odds).map(|(steps, chance)| steps[risk] * i32::from(chance)).sum()
        })
    }

    /// Whether it costs no more on any risk and less on one, at any backing and with or without groundwork,
    /// and gives up no clock or shield.
    pub fn beats(&self, rival: &Priced) -> bool {
        let mut is_better = self.boons.len() > rival.boons.len() || self.burdens.len() < rival.burdens.len();
        for bonus in 0..=MOST_BONUS {
            for ours in self.prospects(bonus) {
                for theirs in rival.prospects(bonus) {
                    if (0..3).any(|risk| ours[risk] > theirs[risk]) {
                        return false;
                    }
                    is_better |= ours != theirs;
                }
            }
        }
        is_better
            && rival.boons.iter().all(|boon| self.boons.contains(boon))
            && self.burdens.iter().all(|burden| rival.burdens.contains(burden))
    }

    /// Whether the two have the same odds and effects, and differ only in their words.
    pub fn is_same_as(&self, rival: &Priced) -> bool {
        let has_all = |ours: &[Id], theirs: &[Id]| {
            ours.len() == theirs.len() && ours.iter().all(|id| theirs.contains(id))
        };
        (0..=MOST_BONUS).all(|bonus| self.prospects(bonus) == rival.prospects(bonus))
            && has_all(&self.boons, &rival.boons)
            && has_all(&self.burdens, &rival.burdens)
    }

    fn prospects(&self, bonus: u8) -> [[i32; 3]; 2] {
        let rolled = self.odds(bonus);
        [rolled, if self.may_be_sure { [100, 0, 0] } else { rolled }].map(|odds| self.expected(odds))
    }
}
