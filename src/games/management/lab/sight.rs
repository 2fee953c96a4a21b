//! What a simulated table may know of an option before it votes: what is printed on its card, and the board.

use crate::games::management::{
    Board, DecisionOption, Effect, Outcome, Risk, State, Steps, Target, Triangle,
};

/// How much each level hurts. Each step hurts twice as much as the one before.
const HARM: [u32; 4] = [0, 1, 3, 7];

/// A card holds no complication, which the table hears only with the stakes, and nothing of what follows in the story.
pub struct Card {
    pub target: Option<Target>,
    pub costs: Steps,
    relief: Steps,
    /// What missing the clocks that it meets would cost, and the steps that its shields would cancel.
    spares: Steps,
    burdens: Steps,
    pub is_wait: bool,
}

pub fn harm(board: Board) -> u32 {
    Risk::ALL.iter().map(|&risk| HARM[board[risk] as usize]).sum()
}

impl Card {
    pub fn of(state: &State, decision_option: &DecisionOption) -> Card {
        let (scenario, mut spares, mut burdens) = (&state.scenario, Steps::default(), Steps::default());
        for clock in
            decision_option.meets.iter().filter(|id| state.can_meet(id)).filter_map(|id| scenario.clock(id))
        {
            clock
                .miss_costs
                .each()
                .for_each(|(risk, steps)| spares[risk] = spares[risk].saturating_add(steps));
        }
        for condition in decision_option.grants.iter().filter_map(|id| scenario.condition(id)) {
            match condition.effect {
                Effect::Shield(risk) => spares[risk] = spares[risk].saturating_add(1),
                Effect::Burden(risk) => burdens[risk] = 1,
                Effect::Story => {}
            }
        }
        Card {
            target: state.doubt(decision_option),
            costs: decision_option.costs,
            relief: decision_option.relief,
            spares,
            burdens,
            is_wait: scenario.is_wait(decision_option),
        }
    }

    /// The harm to expect, in hundredths. A failed roll is guessed to cost a step on the risk that the card ranks
    /// first, and so is doing nothing.
    pub fn risk(&self, state: &State, triangle: Option<Triangle>, bonus: u8) -> u32 {
        let printed = DecisionOption { costs: self.costs, relief: self.relief, ..DecisionOption::default() };
        let mut board = state.forecast(Some(&printed), Outcome::Success, triangle);
        self.burdens.each().for_each(|(risk, steps)| board[risk] = board[risk].moved(steps.into()));
        let first = state.scenario.card.first_risk;
        let mut worse = board;
        worse[first] = board[first].moved(1);
        let failure =
            if self.is_wait { 100 } else { self.target.map_or(0, |target| target.odds(bonus)[2].into()) };
        let spared: u32 = self
            .spares
            .each()
            .map(|(risk, steps)| HARM[board[risk].moved(steps.into()) as usize] - HARM[board[risk] as usize])
            .sum();
        // The constant keeps the sum above 0.
        (100 - failure) * harm(board) + failure * harm(worse) + 100 * (21 - spared)
    }
}
