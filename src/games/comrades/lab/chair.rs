//! What the rules let a simulated table do now. It only passes the question on to the state.

use crate::games::comrades::{Deed, Plan, Side, State, Verb};

#[derive(Clone, Copy)]
pub struct Chair<'a> {
    state: &'a State,
    side: Side,
    /// While a table of six names its rolled actions, those that it has named so far (C11).
    named: Option<&'a [Plan]>,
}

impl<'a> Chair<'a> {
    pub fn new(state: &'a State, side: Side, named: Option<&'a [Plan]>) -> Self {
        Chair { state, side, named }
    }

    pub fn is_naming(self) -> bool {
        self.named.is_some()
    }

    pub fn times_named(self, verb: Verb) -> usize {
        self.named.unwrap_or_default().iter().filter(|plan| plan.verb == verb).count()
    }

    pub fn rolls_left(self) -> u8 {
        self.state.rolls_left(self.side)
    }

    pub fn actions_left(self) -> u8 {
        (0..self.players()).map(|player| self.state.actions_left(self.side, player)).sum()
    }

    /// Who would use the verb, if anyone may.
    pub fn plan(self, verb: Verb) -> Option<Plan> {
        let state = self.state;
        if let Some(named) = self.named {
            let fits = |plan: &Plan| state.check_plans(self.side, &[named, &[*plan]].concat()).is_ok();
            return state.users_of(verb).into_iter().map(|player| Plan { player, verb }).find(fits);
        }
        // These are only short cuts, since most verbs are asked about after the table has run out.
        let is_rolled = state.is_rolled(verb);
        if (is_rolled && self.rolls_left() == 0) || (verb.is_lookup() && state.lookups_left() == 0) {
            return None;
        }
        let plan = state.best_plan(verb, *state.case.roles_of(verb).first()?);
        (state.check_plan(plan).is_ok() && (!is_rolled || state.check_roll(plan).is_ok())).then_some(plan)
    }

    pub fn allow(self, deed: Deed) -> Option<(Plan, Deed)> {
        let plan = self.plan(deed.verb)?;
        self.state.check_object(&deed).is_ok().then_some((plan, deed))
    }

    pub fn may_cover(self, plan: Plan) -> bool {
        self.state.has_cover() && self.state.check_cover(plan).is_ok()
    }

    pub fn may_call(self) -> bool {
        self.state.check_call(self.side).is_ok()
    }

    pub fn players(self) -> u8 {
        self.state.setup.players(self.side).len() as u8
    }
}
