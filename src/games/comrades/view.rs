//! Views by audience. They carry facts and the persona once those are revealed, so it is the code that
//! builds each, and not its type, that keeps a secret back.

use super::wording::{
    MOVE_LAPSES, WELCOME, answer_text, call_text, ending_name, hire_number, script, status, turn_title,
    unmasking,
};
use super::{
    Aim, Call, CallStep, Cover, Mode, Opening, Page, Roll, Scripted, Shift, Side, State, Step, Tier,
};
use crate::engine::{Audience, Id, Now};

/// What every player may see, at whichever table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    pub title: String,
    pub payoff: u8,
    pub exposure: u8,
    pub tier: Tier,
    pub hires: Vec<HireCard>,
    /// With both chairs, this is for the Company's table alone until the reveal.
    pub company: Option<CompanyView>,
    pub progress: String,
    /// The last cell of both tracks.
    pub track: u8,
    /// What the Company needs at this tier.
    pub target: u8,
    /// Each allowance that every player may know of, with what is left and what it started at.
    pub allowances: Vec<(&'static str, u8, u8)>,
    pub told: Told,
}

/// What the IM is telling everyone at this step. With both chairs, a visit to one table shows only whose
/// turn it is and how the markers move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Told {
    pub heading: String,
    pub words: Vec<String>,
    /// The round's event, once the talk has moved on from it.
    pub earlier: Vec<String>,
    pub shifts: Vec<Shift>,
    pub roll: Option<RollView>,
    pub shows_hires: bool,
    pub introduces_hires: bool,
    pub suspect: Option<Id>,
    /// From the reveal on.
    pub persona: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollView {
    pub is_cover: bool,
    pub target: u8,
    /// The face and whether it succeeded, once it is thrown.
    pub result: Option<(u8, bool)>,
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
    /// Each question that was put to the hire, with the reply.
    pub answers: Vec<String>,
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
        RoomView {
            title: case.fill(&case.title),
            payoff: state.payoff(),
            exposure: state.exposure,
            tier: state.tier,
            hires: state.hire_cards(),
            company: (state.setup.mode != Mode::Both || is_unsealed).then(|| CompanyView::of(state)),
            progress: status(state).progress,
            track: case.numbers.track,
            target: case.numbers.target(state.tier.band()),
            allowances: allowances(state),
            told: Told::of(state),
        }
    }
}

/// A lookup and a call are open to all (C23, C29). Rolls and cover are a table's own business.
fn allowances(state: &State) -> Vec<(&'static str, u8, u8)> {
    let (numbers, call) = (state.numbers(), |name, side| (name, state.has_call(side).into(), 1));
    let (lookups, rolls) = (("Lookups", state.lookups_left(), numbers.lookups), |side| {
        ("Rolls", state.rolls_left(side), numbers.rolls)
    });
    match state.setup.mode {
        _ if !state.is_in_round() => Vec::new(),
        Mode::CompanyOnly => vec![lookups, rolls(Side::Company), call("Call", Side::Company)],
        Mode::Comrades => {
            vec![lookups, rolls(Side::Cell), ("Cover", state.has_cover().into(), 1), call("Call", Side::Cell)]
        }
        Mode::Both => {
            vec![lookups, call("The Company's call", Side::Company), call("The cell's call", Side::Cell)]
        }
    }
}

impl Told {
    /// Some scripts hold secrets, so each step opts in to its script's words.
    fn of(state: &State) -> Told {
        let (case, step) = (&state.case, state.step());
        let event = state.story_event().filter(|_| state.is_in_round());
        let event: Vec<String> = event.map(|event| case.fill(&event.say)).into_iter().collect();
        // A fact that the lot has drawn is not out until the IM, who may still swap it, goes on (C15).
        let mut undrawn = state.clone();
        undrawn.report.iter_mut().for_each(|report| report.slots.clear());
        let mut script = script(&undrawn, Now::default());
        script.say.append(&mut script.closing);
        let mut told = Told {
            heading: script.title,
            shifts: state.shifts_for(Audience::Room),
            shows_hires: true,
            introduces_hires: matches!(step, Step::Opening(_) | Step::Picks | Step::Discuss | Step::Act(_)),
            persona: state.persona().filter(|_| state.is_unsealed()).cloned(),
            ..Told::default()
        };
        if let Some(side) = state.at_table().filter(|_| step != Step::Picks) {
            let heading = turn_title(side);
            return Told { heading, earlier: event, introduces_hires: true, ..told };
        }
        match step {
            Step::Opening(Opening::Welcome) => {
                told.words = vec![WELCOME.to_owned()];
                told.shows_hires = false;
            }
            Step::Opening(Opening::Case) => told.earlier = vec![case.fill(&case.brief)],
            Step::Opening(_) | Step::Close(_, Page::Transfer | Page::Commit) => {
                (told.words, told.shows_hires) = (script.say, false);
            }
            Step::Picks | Step::RoundEnd => {}
            Step::Reveal | Step::Discuss => told.words = event,
            Step::Nominate(_) | Step::Act(_) => {
                told.earlier = event;
                told.roll = state.declared().and_then(|declared| RollView::of(declared.cover, true));
            }
            Step::Script(_, scripted) => told.script(state, scripted),
            Step::Report(report) => {
                (told.words, told.roll) =
                    (script.say, report.roll.and_then(|roll| RollView::of(roll, false)));
            }
            Step::Call(call) => told.call(state, call, script.say),
            Step::Transition => told.words = script.say,
            Step::Close(_, Page::Ending | Page::Done) => {
                told.heading = state.verdict().map_or("", |verdict| ending_name(verdict.ending).0).to_owned();
                (told.words, told.shows_hires) = (script.say, false);
            }
            Step::Close(_, Page::Reveal) => {
                told.words.extend(told.persona.as_ref().map(|hire| unmasking(case, hire)));
            }
            Step::Close(_, Page::Replay) => {
                told.words = script.say;
                told.earlier = state.calls.iter().map(|call| call_text(state, call)).collect();
            }
        }
        told
    }

    fn script(&mut self, state: &State, scripted: &Scripted) {
        let case = &state.case;
        let Some((id, deed)) = &scripted.play else {
            return self.words.push(MOVE_LAPSES.to_owned());
        };
        let story = case.cell_move(id).map(|own| &own.say).or(case.company_move(id).map(|own| &own.say));
        self.words.extend(story.map(|story| case.fill(story)));
        let waiting = |is_cover, target| RollView { is_cover, target, result: None };
        self.roll = match scripted.cover {
            Cover::Due(_) => Some(waiting(true, case.numbers.cover)),
            Cover::Rolled(roll) => RollView::of(roll, true),
            Cover::None => {
                let target = state.target(deed.verb, Aim::Usual).ok().filter(|_| state.is_rolled(deed.verb));
                target.map(|target| waiting(false, target))
            }
        };
    }

    fn call(&mut self, state: &State, call: &Call, script: Vec<String>) {
        self.suspect = call.suspect.clone();
        self.words = match call.step {
            CallStep::Count | CallStep::Recount { .. } | CallStep::Gate => script,
            CallStep::Meeting => call.answers.iter().map(|answer| answer_text(&state.case, answer)).collect(),
            // The human cost, and what a wrongful cut did, are for the IM's voice alone.
            CallStep::Approve | CallStep::Over(_) => vec![call_text(state, call)],
        };
    }
}

impl RollView {
    /// None if an override set the result, and no die was thrown.
    fn of(roll: Roll, is_cover: bool) -> Option<RollView> {
        Some(RollView { is_cover, target: roll.target, result: Some((roll.face?, roll.success)) })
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

    /// The moves of the markers that the step on screen has to announce to these players.
    pub fn shifts_for(&self, viewer: Audience) -> Vec<Shift> {
        let is_told = |shift: &&Shift| [Audience::Room, viewer].contains(&shift.audience(self.setup.mode));
        self.shifts.iter().filter(is_told).copied().collect()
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
        let answers = self.answers.iter().filter(|answer| answer.hire == *hire && answer.question.is_some());
        FileView {
            facts: self.revealed_facts(hire).map(view).collect(),
            answers: answers.map(|answer| answer_text(&self.case, answer)).collect(),
            has_process_clue: self.revealed_facts(hire).any(super::Fact::is_process_clue),
            has_money_clue: self.revealed_facts(hire).any(super::Fact::is_money_clue),
        }
    }
}
