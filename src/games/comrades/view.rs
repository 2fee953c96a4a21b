//! Views by audience. None has anywhere to put a secret, or to say which of a hire's two files is in play.

use super::wording::{hire_name, hire_number};
use super::{Mode, Page, Side, State, Step, Tier};
use crate::engine::Id;

/// What every player may see, at whichever table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    pub title: String,
    pub payoff: u8,
    pub exposure: u8,
    pub tier: Tier,
    /// The round's event.
    pub event: Option<String>,
    pub hires: Vec<HireCard>,
    /// With both chairs, this is for the Company's table alone until the reveal.
    pub company: Option<CompanyView>,
    /// From the reveal on.
    pub persona: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HireCard {
    pub id: Id,
    /// "002".
    pub number: String,
    pub name: String,
    pub job: String,
    pub card: String,
    pub is_gone: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompanyView {
    /// In the order of the hires.
    pub files: Vec<FileView>,
    pub live_controls: Vec<String>,
}

/// What has been revealed about one hire, in the order that it came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileView {
    pub facts: Vec<FactView>,
    pub has_process_clue: bool,
    pub has_money_clue: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FactView {
    pub text: String,
    pub is_clue: bool,
    pub is_money: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellView {
    /// Each scouted control's name, and whether it was live when the cell looked.
    pub controls: Vec<(String, bool)>,
}

impl RoomView {
    pub fn of(state: &State) -> RoomView {
        let (case, is_unsealed) = (&state.case, state.is_unsealed());
        let event = state.story_event().filter(|_| state.is_in_round());
        RoomView {
            title: case.fill(&case.title),
            payoff: state.payoff(),
            exposure: state.exposure,
            tier: state.tier,
            event: event.map(|event| case.fill(&event.say)),
            hires: state.hire_cards(),
            company: (state.setup.mode != Mode::Both || is_unsealed).then(|| CompanyView::of(state)),
            persona: state.persona().filter(|_| is_unsealed).map(|hire| hire_name(case, hire)),
        }
    }
}

impl CompanyView {
    pub fn of(state: &State) -> CompanyView {
        let case = &state.case;
        CompanyView {
            files: case.hires.iter().map(|hire| state.file_view(&hire.id)).collect(),
            live_controls: state
                .live
                .iter()
                .filter_map(|id| case.control(id))
                .map(|control| case.fill(&control.name))
                .collect(),
        }
    }
}

impl CellView {
    pub fn of(state: &State) -> CellView {
        let named = |(id, live): &(Id, bool)| Some((state.case.fill(&state.case.control(id)?.name), *live));
        CellView { controls: state.scouted.iter().filter_map(named).collect() }
    }
}

impl State {
    pub fn is_unsealed(&self) -> bool {
        matches!(self.step(), Step::Close(_, page) if page >= Page::Reveal)
    }

    /// Whether the players who can see the screen now may see what that side knows.
    pub fn may_show(&self, side: Side) -> bool {
        self.setup.mode != Mode::Both || self.at_table() == Some(side) || self.is_unsealed()
    }

    pub fn hire_cards(&self) -> Vec<HireCard> {
        let case = &self.case;
        let card = |hire: &super::Hire| HireCard {
            id: hire.id.clone(),
            number: hire_number(case, &hire.id),
            name: case.fill(&hire.name),
            job: case.fill(&hire.job),
            card: case.fill(&hire.card),
            is_gone: self.gone.contains(&hire.id),
        };
        case.hires.iter().map(card).collect()
    }

    pub fn file_view(&self, hire: &Id) -> FileView {
        let view = |fact: &super::Fact| FactView {
            text: self.case.reveal(&fact.text),
            is_clue: fact.clue,
            is_money: fact.is_money_clue(),
        };
        FileView {
            facts: self.revealed_facts(hire).map(view).collect(),
            has_process_clue: self.revealed_facts(hire).any(super::Fact::is_process_clue),
            has_money_clue: self.revealed_facts(hire).any(super::Fact::is_money_clue),
        }
    }
}
