//! The screens of Side Sheets.

mod board;
mod growth;
mod overrides;
mod plan;
mod roll;
mod set_up;
mod sheet_editor;
mod sheets;
mod spending;
mod stage;
mod stress;

use std::rc::Rc;

use runsheet::engine::{Id, MINUTE};
use runsheet::games::side_sheets::{Action, Change, Plan, Sheet, SideSheets, Step};

use crate::ui::components::{Button, View, block, chips, inline};
use crate::ui::console::{self, NewGame, Scene, Screens};
use crate::ui::navigation::Page;
use serde::{Deserialize, Serialize};
use stage::Job;

type PlayContext<'a> = console::PlayContext<'a, SideSheets>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Picks {
    job: Option<Job>,
    plan: Option<Plan>,
    /// The sheet that takes stress, pays experience, or is being overridden.
    sheet: Option<Id>,
    /// Beyond the first.
    more_stress: u8,
    new_tag: String,
    draft: Option<Sheet>,
}

impl Screens for SideSheets {
    const PITCH: &'static str = "For Double Down. Roll through a shared agency, ship or pet, with the odds in view and every sheet kept for next time.";
    const TABLE_SIZE: &'static str = "1 to 8 players";
    const MARK: &'static str = "M8 3h12v15H8ZM8 6H4v15h12v-3M11 8h6M11 12h6";

    type Picks = Picks;
    type Change = Change;

    fn set_up(game: NewGame<SideSheets>) -> Rc<dyn Page> {
        Rc::new(set_up::SetUp::new(game))
    }

    /// Upkeep and spending are no steps, so that the open job and the focus stay put from tap to tap.
    fn step_key(context: &PlayContext) -> String {
        let state = context.state;
        let part = match &state.step {
            Step::Opening => 0,
            Step::Free => 1,
            Step::Called(_) => 2,
            Step::Spending(..) => 3,
            Step::Harm(_) => 4,
            Step::Closing => 5,
            Step::Done => 6,
            Step::Thrown(roll) => 6 + roll.throws.len(),
        };
        format!("{part} {} {}", state.rolls, state.framed.as_ref().map_or("", Id::as_str))
    }

    fn scene(context: &PlayContext) -> Scene {
        let leave_out = |change| context.handler(Action::Override(change, String::new()));
        Scene {
            pace: format!("{} min", context.played / MINUTE),
            board: board::view(context),
            side: board::side(context),
            skip: context.state.leaving_out().map(leave_out),
            ..stage::scene(context)
        }
    }

    fn overrides(context: &PlayContext) -> Vec<View> {
        overrides::sheet(context)
    }

    fn overriding(change: Change, reason: String) -> Action {
        Action::Override(change, reason)
    }
}

/// A row of chips after its name.
fn choice(name: &str, buttons: Vec<Button>) -> View {
    labelled(name, chips("compact", name, buttons))
}

fn labelled(name: &str, control: View) -> View {
    block("term", views![inline("label", name), control])
}

impl<'a> PlayContext<'a> {
    /// A button for an action that uses up what was typed.
    fn finishing(&self, label: &str, action: Action) -> Button {
        let refusal = self.refusal(&action);
        let (act, local) = (self.handler(action), self.local.clone());
        let finish = move || {
            local.update(|picks| {
                *picks = Picks { job: picks.job, sheet: picks.sheet.take(), ..Picks::default() }
            });
            act();
        };
        Button::new(label, finish).refused(refusal)
    }

    /// The picked one among these sheets, or the first, with the row of chips that picks.
    fn pick_sheet(&self, name: &str, sheets: Vec<&'a Sheet>) -> Option<(&'a Sheet, View)> {
        let is_picked = |sheet: &&&Sheet| self.picks.sheet.as_ref() == Some(&sheet.id);
        let picked = *sheets.iter().find(is_picked).or(sheets.first())?;
        let chip = |sheet: &&Sheet| {
            let id = sheet.id.clone();
            self.pick(&sheet.name, sheet.id == picked.id, move |picks| picks.sheet = Some(id.clone()))
        };
        Some((picked, choice(name, sheets.iter().map(chip).collect())))
    }
}
