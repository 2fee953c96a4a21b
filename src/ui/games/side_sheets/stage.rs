//! Each step on screen, and the jobs that the GM picks among between rolls.

use runsheet::games::side_sheets::wording::{next_label, script, stat_text};
use runsheet::games::side_sheets::{Action, Situation, Step};
use serde::{Deserialize, Serialize};

use super::{PlayContext, growth, plan, roll, sheets, spending, stress};
use crate::ui::components::{Button, Role, View, chips, text};
use crate::ui::console::{Entry, Scene, farewell};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Situations,
    Roll,
    Stress,
    Rest,
    Experience,
    Sheets,
}

const JOBS: [(Job, &str); 6] = [
    (Job::Situations, "Situations"),
    (Job::Roll, "Roll"),
    (Job::Stress, "Stress"),
    (Job::Rest, "Rest"),
    (Job::Experience, "Experience"),
    (Job::Sheets, "Sheets"),
];

pub fn scene(context: &PlayContext) -> Scene {
    let (state, mut script) = (context.state, script(context.state));
    let mut lead = Vec::new();
    let entry = match &state.step {
        Step::Opening => Entry::default(),
        Step::Called(call) => roll::called(context, call),
        Step::Thrown(roll) => roll::thrown(context, roll),
        Step::Spending(roll, purse) => spending::menu(context, roll, *purse),
        Step::Harm(harm) => stress::bearers(context, harm),
        Step::Done => farewell(context.console),
        Step::Free | Step::Closing => {
            let job = job(context);
            lead.extend(context.picks.draft.is_none().then(|| jobs(context, job)));
            if let Some(draft) = &context.picks.draft {
                let is_new = state.campaign.sheet(&draft.id).is_none();
                script.title = if is_new { "A new sheet" } else { "Change a sheet" }.to_owned();
            }
            // The questions stand beside the step, and the words belong to one job.
            script.ask.clear();
            if job != if state.is_over() { Job::Experience } else { Job::Roll } {
                script.say.clear();
                script.hint.clear();
            }
            match job {
                Job::Situations => situations(context),
                Job::Roll => plan::entry(context),
                Job::Stress => stress::inflict(context),
                Job::Rest => stress::rest(context),
                Job::Experience => growth::entry(context),
                Job::Sheets => sheets::entry(context),
            }
        }
    };
    let natural = match next_label(state) {
        Some(label) => Some(context.primary(&label, Action::Continue)),
        None if state.step == Step::Free => Some(
            Button::new("Go to the roll", context.local.on_tap(|picks| picks.job = Some(Job::Roll)))
                .role(Role::Primary),
        ),
        None => None,
    };
    entry.scene(lead, script, Vec::new(), natural)
}

/// A GM who follows the cast's situations is offered the next, and one who improvises goes straight to a roll.
fn job(context: &PlayContext) -> Job {
    let state = context.state;
    let follows_cast = state.last.as_ref().is_none_or(|(_, was_framed)| *was_framed);
    context.picks.job.unwrap_or(if state.is_over() {
        Job::Experience
    } else if follows_cast && state.framed.is_none() && state.next_situation().is_some() {
        Job::Situations
    } else {
        Job::Roll
    })
}

fn jobs(context: &PlayContext, open: Job) -> View {
    let state = context.state;
    let first = if state.is_over() { Job::Rest as usize } else { state.cast.situations.is_empty().into() };
    let chip =
        |&(job, name): &(Job, &str)| context.pick(name, job == open, move |picks| picks.job = Some(job));
    let mut buttons: Vec<Button> = JOBS[first..].iter().map(chip).collect();
    buttons.extend((!state.is_over()).then(|| context.button("End the evening", Action::EndEvening)));
    chips("compact fill", "Job", buttons)
}

fn situations(context: &PlayContext) -> Entry {
    let (state, cast) = (context.state, &context.state.cast);
    let option = |situation: &Situation| {
        let sheet = situation.sheet.as_ref().and_then(|id| state.campaign.sheet(id));
        let (through, stat) =
            (sheet.map_or("Own sheet", |sheet| &sheet.name), stat_text(&state.campaign, cast, situation));
        let past = match () {
            () if state.is_played(situation) => "Played. ",
            () if state.is_left_out(situation) => "Left out. ",
            () => "",
        };
        let is_framed = state.framed.as_ref() == Some(&situation.id);
        context
            .button(&cast.fill(&situation.title), Action::Frame((!is_framed).then(|| situation.id.clone())))
            .detail(&format!("{past}{through}: {stat}, against {}", situation.difficulty))
            .class(if past.is_empty() { "option" } else { "option played" })
            .pressed(is_framed)
    };
    let below = views![
        text(
            "hint",
            "Tap a situation to read it out, in any order. For one of your own, go straight to Roll."
        ),
        chips("tiles", "Situations", cast.situations.iter().map(option).collect()),
    ];
    let next = state.next_situation().filter(|_| state.framed.is_none());
    let primary = next.map(|next| context.primary("Next situation", Action::Frame(Some(next.id.clone()))));
    Entry { primary, ..Entry::below(below) }
}
