//! How results reach the board: shields, starves, the sum, and what Critical sets off
//! (M7 to M9, M18, M19, M21, M30).

use super::Turn;
use crate::engine::Id;
use crate::games::management::state::BoardCall;
use crate::games::management::{
    Arm, Board, Cause, DecisionOption, Effect, Event, Level, Move, Movement, Outcome, Part, PrintedCost,
    Risk, Source, Stance, State, Steps, Triangle,
};

/// What bears on the board at one moment.
#[derive(Clone, Copy, Default)]
struct Charge {
    costs: Steps,
    complication: Steps,
    relief: Steps,
    triangle: Option<Triangle>,
}

impl Charge {
    fn of(decision_option: &DecisionOption, outcome: Outcome, triangle: Option<Triangle>) -> Charge {
        let charge = Charge { costs: decision_option.costs, triangle, ..Charge::default() };
        match outcome {
            Outcome::Failure => Charge { complication: decision_option.complication, ..charge },
            Outcome::Success | Outcome::Partial => Charge { relief: decision_option.relief, ..charge },
        }
    }
}

impl Turn<'_> {
    /// Resolves the open choice or decision.
    pub(super) fn take_option(&mut self, option: &Id, outcome: Outcome, triangle: Option<Triangle>) {
        let scenario = self.scenario.clone();
        let Some(decision_option) = scenario.decision_option(option) else { return };
        self.emit(Event::OptionTaken { option: option.clone(), outcome });
        self.move_board(
            Source::Option(option.clone()),
            self.tally(Charge::of(decision_option, outcome, triangle)),
        );
        match self.deliberation().map(|open| open.decision.clone()) {
            Some(decision) => {
                self.emit(Event::DecisionResolved { decision, option: option.clone() });
                self.age_conditions();
            }
            None => self.emit(Event::BeatClosed),
        }
        self.start_clocks(option, self.story.time);
        if outcome != Outcome::Failure {
            self.deliver(decision_option);
        }
    }

    pub(super) fn land_late_results(&mut self) {
        let scenario = self.scenario.clone();
        for decision_option in
            self.story.late.clone().iter().filter_map(|option| scenario.decision_option(option))
        {
            self.emit(Event::LateResult(decision_option.id.clone()));
            let moves = self.tally(Charge { relief: decision_option.relief, ..Charge::default() });
            self.move_board(Source::LateResult(decision_option.id.clone()), moves);
            self.deliver(decision_option);
        }
    }

    /// A cost from outside any option.
    pub(super) fn charge(&mut self, source: Source, costs: Steps) {
        self.move_board(source, self.tally(Charge { costs, ..Charge::default() }));
    }

    /// Moves one marker past every shield, as a burden or an override does.
    pub(super) fn force(&mut self, source: Source, risk: Risk, to: Level) {
        let parts =
            if source == Source::Override { Vec::new() } else { vec![Part { cause: Cause::Cost, steps: 1 }] };
        self.move_board(source, vec![Move { risk, parts, from: self.board[risk], to }]);
    }

    fn deliver(&mut self, decision_option: &DecisionOption) {
        decision_option.grants.iter().for_each(|condition| self.gain_condition(condition));
        decision_option.meets.iter().for_each(|clock| self.meet_clock(clock));
    }

    /// Every route to the board passes here, so no Critical goes unannounced.
    fn move_board(&mut self, source: Source, moves: Vec<Move>) {
        if moves.is_empty() {
            return;
        }
        self.emit(Event::BoardMoved(Movement { source, moves: moves.clone() }));
        for part in moves.iter().flat_map(|step| &step.parts) {
            if let Cause::Cancelled(condition) = &part.cause {
                self.spend_shield(condition, part.steps.unsigned_abs());
            }
        }
        for step in moves.iter().filter(|step| step.to == Level::Critical && step.from != Level::Critical) {
            self.emit(Event::TurnedCritical(step.risk));
            if step.risk == Risk::Financial && self.board_call == BoardCall::NotYet {
                self.emit(Event::BoardCallOpened);
            }
        }
    }
}

impl State {
    /// Where the markers would stand if the option had this outcome now. With no option, the triangle's
    /// effect alone.
    pub fn forecast(
        &self,
        decision_option: Option<&DecisionOption>,
        outcome: Outcome,
        triangle: Option<Triangle>,
    ) -> Board {
        let bare = Charge { triangle, ..Charge::default() };
        let charge =
            decision_option.map_or(bare, |decision_option| Charge::of(decision_option, outcome, triangle));
        let mut board = self.board;
        for risk in Risk::ALL {
            board[risk] = self.tally_risk(risk, charge).to;
        }
        board
    }

    /// The steps that the option would add to each risk with this outcome, its late result included, if no track
    /// had an end.
    pub fn net_steps(&self, decision_option: &DecisionOption, outcome: Outcome) -> [i32; 3] {
        let late = Charge { relief: decision_option.relief, ..Charge::default() };
        let charges =
            [Some(Charge::of(decision_option, outcome, None)), (outcome == Outcome::Failure).then_some(late)];
        Risk::ALL.map(|risk| {
            let parts = charges.iter().flatten().flat_map(|&charge| self.tally_risk(risk, charge).parts);
            parts.map(|part| i32::from(part.steps)).sum()
        })
    }

    fn tally(&self, charge: Charge) -> Vec<Move> {
        Risk::ALL
            .into_iter()
            .map(|risk| self.tally_risk(risk, charge))
            .filter(|step| !step.parts.is_empty())
            .collect()
    }

    fn tally_risk(&self, risk: Risk, charge: Charge) -> Move {
        let stance = charge.triangle.map(|triangle| triangle.stance(Arm::of(risk)));
        let (cost, complication) = (charge.costs[risk] as i8, charge.complication[risk] as i8);
        let is_printed =
            cost > 0 || (complication > 0 && self.rules.printed_cost == PrintedCost::WithComplication);
        let steps = [
            (Cause::Cost, cost),
            (Cause::Complication, complication),
            (Cause::Shield, -i8::from(stance == Some(Stance::Shields) && is_printed)),
            (Cause::Starve, i8::from(stance == Some(Stance::Starves))),
            (Cause::Relief, -(charge.relief[risk] as i8)),
        ];
        let mut parts = Vec::new();
        for (cause, steps) in steps {
            if steps != 0 {
                parts.push(Part { cause, steps });
            }
        }
        let sum = |parts: &[Part]| parts.iter().map(|part| i32::from(part.steps)).sum::<i32>();
        for held in self.conditions_with(Effect::Shield(risk)) {
            let cancelled = sum(&parts).clamp(0, held.steps.into()) as i8;
            if cancelled != 0 {
                parts.push(Part { cause: Cause::Cancelled(held.condition.clone()), steps: -cancelled });
            }
        }

        let from = self.board[risk];
        let mut to = from.moved(sum(&parts));
        if let Some(burden) = self.conditions_with(Effect::Burden(risk)).next()
            && to == Level::Steady
            && from != Level::Steady
        {
            to = Level::Strained;
            parts.push(Part { cause: Cause::Floor(burden.condition.clone()), steps: 0 });
        }
        Move { risk, parts, from, to }
    }
}
