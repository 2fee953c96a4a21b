//! The simulated table, and an IM who follows the card: every inject in order, no retry and no override.

use super::sight::Card;
use crate::engine::{Dice, Id, Now};
use crate::games::management::{
    Action, Arm, Attempt, AttemptStep, Ballot, Course, Deliberation, Level, Motion, Seat, State, Step,
    Triangle,
};
use crate::simulation::lab::Style;

/// For each style, the chance in percent that another seat votes for a proposal, and that it backs one.
const VOTES: [usize; 3] = [75, 86, 97];
const BACKS: [usize; 3] = [25, 50, 90];
/// What a sharp table counts on adding to the die.
const SHARP_BONUS: u8 = 4;

pub struct Players {
    style: Style,
    /// What the table means to do in the open decision.
    intent: Option<Intent>,
}

struct Intent {
    decision: Id,
    option: Id,
    triangle: Triangle,
    dithers: bool,
    buys: bool,
}

impl Players {
    pub fn new(style: Style) -> Players {
        Players { style, intent: None }
    }

    pub fn next(&mut self, state: &State, whim: &mut Dice) -> Option<(Action, Now)> {
        let now = Now::default();
        let action = match state.step(now) {
            Step::Close(..) => return None,
            Step::Choice => {
                let (course, _) = self.prefer(state, &state.courses_on_offer(), false, whim)?;
                Action::Choose { option: course.id.clone(), by: Some(self.proposer(state, course, whim)) }
            }
            Step::Triangle(open) => match self.intent(state, open, whim)?.triangle {
                wanted if wanted == open.triangle => Action::Continue,
                wanted => Action::SetTriangle(wanted),
            },
            Step::Vote(open) if open.proposals_left > 0 => match self.ballot(state, open, whim) {
                Some(ballot) => Action::Vote(ballot),
                None => return Some((Action::NoResolution, Now { timer_left: Some(0), ..now })),
            },
            Step::Attempt(attempt @ Attempt { step: AttemptStep::Backing(_), .. }) => {
                self.backing(state, attempt, whim)
            }
            _ => state.natural_action(now)?,
        };
        Some((action, now))
    }

    fn intent(&mut self, state: &State, open: &Deliberation, whim: &mut Dice) -> Option<&mut Intent> {
        if self.intent.as_ref().is_none_or(|intent| intent.decision != open.decision) {
            let (course, triangle) = self.prefer(state, &state.courses_on_offer(), true, whim)?;
            let is_careless = self.style == Style::Careless;
            let (dithers, buys) = (is_careless && whim.below(8) == 0, is_careless && whim.below(2) == 0);
            self.intent = Some(Intent {
                decision: open.decision.clone(),
                option: course.id.clone(),
                triangle,
                dithers,
                buys,
            });
        }
        self.intent.as_mut()
    }

    /// None if the table lets the timer run out.
    fn ballot(&mut self, state: &State, open: &Deliberation, whim: &mut Dice) -> Option<Ballot> {
        let intent = self.intent(state, open, whim).filter(|intent| !intent.dithers)?;
        let (wanted, buys) = (intent.option.clone(), std::mem::take(&mut intent.buys));
        let may_put = |motion: &Motion| state.check_motion(motion).is_ok();
        let offers = if buys { state.conditions_on_offer() } else { Vec::new() };
        let (motion, proposer) = match offers.iter().map(|offer| Motion::Buy(offer.id.clone())).find(may_put)
        {
            Some(purchase) => (purchase, state.card_holder),
            None => {
                let mut courses = state.courses_on_offer();
                let course = match courses.iter().find(|course| course.id == wanted) {
                    Some(&course) if may_put(&Motion::Option(wanted)) => course,
                    _ => {
                        courses.retain(|course| may_put(&Motion::Option(course.id.clone())));
                        self.prefer(state, &courses, false, whim)?.0
                    }
                };
                (Motion::Option(course.id.clone()), self.proposer(state, course, whim))
            }
        };
        let mut hands = state.seating.seats();
        hands.retain(|&seat| seat == proposer || whim.below(100) < VOTES[self.style as usize]);
        Some(Ballot { motion, proposer, hands })
    }

    /// The option that the table likes best, with ties by lot. A triangle is chosen only if it `is_free`.
    fn prefer<'a>(
        &self,
        state: &State,
        courses: &[&'a Course],
        is_free: bool,
        whim: &mut Dice,
    ) -> Option<(&'a Course, Triangle)> {
        if self.style == Style::Careless {
            let triangle = if is_free { any_triangle(whim) } else { Triangle::EVEN };
            return Some((courses.get(whim.below(courses.len()))?, triangle));
        }
        let (mut best, mut ties) = (None, 0);
        for &course in courses {
            let card = Card::of(state, course);
            let (score, triangle) = match self.style {
                Style::Sharp => sharpest(state, &card, is_free),
                _ => (caution(state, &card), Triangle::EVEN),
            };
            ties = match best {
                Some((least, _, _)) if score > least => continue,
                Some((least, _, _)) if score == least => ties + 1,
                _ => 1,
            };
            if whim.below(ties) == 0 {
                best = Some((score, course, triangle));
            }
        }
        best.map(|(_, course, triangle)| (course, triangle))
    }

    /// Players know their own strengths, and a sharp one speaks up for an option that calls on theirs.
    fn proposer(&self, state: &State, course: &Course, whim: &mut Dice) -> Seat {
        let fitting = course.plays_to.first().filter(|_| self.style == Style::Sharp);
        fitting.map_or_else(|| Seat::ALL[whim.below(state.seating.players())], |strength| strength.seat())
    }

    /// The IM allows the strength that the card suggests, if the proposer has it.
    fn backing(&self, state: &State, attempt: &Attempt, whim: &mut Dice) -> Action {
        let mut backers = state.possible_backers();
        backers.retain(|_| whim.below(100) < BACKS[self.style as usize]);
        let course = attempt.option.as_ref().and_then(|id| state.scenario.course(id));
        let specialty = course.and_then(|course| {
            course.plays_to.iter().find(|strength| Some(strength.seat()) == attempt.actor)
        });
        Action::Back { backers, specialty: specialty.copied() }
    }
}

fn any_triangle(whim: &mut Dice) -> Triangle {
    loop {
        let (money, time) = (whim.roll(Triangle::MOST), whim.roll(Triangle::MOST));
        if let Some(triangle) = Triangle::new(money, time, 12_u8.saturating_sub(money + time)) {
            return triangle;
        }
    }
}

/// Lower is better. Doing nothing comes last, and a cost that would turn a risk Critical just before it.
fn caution(state: &State, card: &Card) -> u32 {
    let steps: u32 = card.costs.each().map(|(_, steps)| u32::from(steps)).sum();
    let is_ruinous =
        card.costs.each().any(|(risk, steps)| state.board[risk].moved(steps.into()) == Level::Critical);
    let target = card.target.map_or(0, |target| u32::from(target.number()));
    1000 * u32::from(card.is_wait) + 500 * u32::from(is_ruinous) + 10 * target + steps
}

/// Every shield starves another arm, so a triangle can only move a printed step from one risk to another.
fn sharpest(state: &State, card: &Card, is_free: bool) -> (u32, Triangle) {
    let standing = state.deliberation().map(|open| open.triangle);
    let mut best = (card.risk(state, standing, SHARP_BONUS), Triangle::EVEN);
    for (shielded, _) in card.costs.each().filter(|_| is_free) {
        for starved in Arm::ALL.into_iter().filter(|arm| arm.risk() != shielded) {
            let triangle = Triangle::trading(Arm::of(shielded), starved);
            let risk = card.risk(state, Some(triangle), SHARP_BONUS);
            if risk < best.0 {
                best = (risk, triangle);
            }
        }
    }
    best
}
