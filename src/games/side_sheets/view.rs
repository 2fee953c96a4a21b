//! What the whole room may see. Sheets lie on the table, so only the cast's secrets are held back.

use super::wording::{script, status};
use super::{Call, CampaignState, Outcome, Purchase, Roll, State, Step};

#[derive(Debug, PartialEq, Eq)]
pub struct RoomView {
    pub title: String,
    pub progress: String,
    pub heading: String,
    /// The story as it is being read out.
    pub words: Vec<String>,
    pub campaign: CampaignState,
    /// A roll that is still to be thrown.
    pub call: Option<Call>,
    /// One that has been.
    pub roll: Option<Roll>,
    /// What the next throw may bring: each outcome, its chance in a hundred, and its boons or banes.
    pub odds: Vec<(Outcome, u8, u16)>,
    /// The boons or banes of the result as it stands, while it may still be doubled down on.
    pub stake: Option<u16>,
    /// What can be bought, each after its price.
    pub menu: Vec<(u8, Purchase)>,
    /// Whether the sheets are what the table is looking at.
    pub shows_sheets: bool,
}

impl RoomView {
    pub(super) fn of(state: &State) -> RoomView {
        let script = script(state);
        let (call, roll) = match &state.step {
            Step::Called(call) => (Some(call), None),
            Step::Thrown(roll) | Step::Spending(roll, _) => (None, Some(roll)),
            _ => (None, None),
        };
        let odds = match &state.step {
            Step::Called(call) => state.prospects(call, None),
            Step::Thrown(roll) => state.prospects(&roll.call, Some(roll.outcome)),
            _ => Vec::new(),
        };
        let menu = match &state.step {
            Step::Spending(roll, purse) if purse.left > 0 => state.menu(roll),
            _ => Vec::new(),
        };
        RoomView {
            stake: roll.filter(|_| !odds.is_empty()).map(|roll| state.earned(&roll.call, roll.outcome)),
            menu: menu.into_iter().map(|item| (state.cast.numbers.price(&item), item)).collect(),
            title: state.cast.fill(&state.cast.title),
            progress: status(state).progress,
            heading: script.title,
            words: if odds.is_empty() { script.say } else { Vec::new() },
            campaign: state.campaign.clone(),
            call: call.cloned(),
            roll: roll.cloned(),
            odds,
            shows_sheets: matches!(state.step, Step::Free | Step::Harm(_) | Step::Closing | Step::Done),
        }
    }
}
