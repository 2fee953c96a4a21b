//! Set-up: the roster to carry on from, beside the GM's preparation. The crew is hired in play.

use runsheet::games::run::wording::standing_name;
use runsheet::games::run::{Job, Roster, Run, Runner, Setup, Standing};

use super::panels;
use crate::ui::components::{View, card, text};
use crate::ui::console::{CampaignPicker, HasCampaign, NewGame};
use crate::ui::navigation::Page;

pub struct SetUp {
    game: NewGame<Run>,
    rosters: CampaignPicker,
}

impl HasCampaign for Run {
    const CAMPAIGN: &'static str = "roster";
    const AFRESH: &'static str = "A new roster";

    fn campaign_text(roster: &Roster) -> String {
        let name = |runner: &Runner| match runner.standing {
            Standing::Ready => runner.name.clone(),
            standing => format!("{} ({})", runner.name, standing_name(standing)),
        };
        roster.runners.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    fn sequel_setup(_: &Job, roster: Roster) -> Setup {
        Setup { roster }
    }
}

impl SetUp {
    pub fn new(game: NewGame<Run>) -> SetUp {
        // Any job suits any crew.
        SetUp { rosters: CampaignPicker::new(&game, &|_| true), game }
    }
}

impl Page for SetUp {
    fn view(&self) -> View {
        let (job, runners) = (&self.game.scenario, self.game.setup.get().roster.runners);
        let roster = if runners.is_empty() {
            let words = "There is nothing to set up. Players pick a ready-made runner or name their own once the game begins, and the roster keeps them for the next job.";
            card("", "The roster", views![text("", words)])
        } else {
            panels::roster(&runners)
        };
        self.game.page(&job.fill(&job.summary), views![self.rosters.view(), roster], panels::preparation(job))
    }
}
