//! The balance lab's page: the settings, the progress of a study, and what it found.

mod charts;
mod runner;
mod settings;

use std::rc::Rc;

use runsheet::games::GAMES;
use runsheet::simulation::lab::{CAVEAT, Finding, Plan, Results, Style, Weight, thousands};
use runsheet::storage::library::ScenarioFile;

use super::editor;
use crate::platform::page;
use crate::ui::components::{
    Button, Role, Tone, View, block, card, heading, inline, link, live, page_frame, subheading, tag, text,
};
use crate::ui::navigation::{self, Page};
use crate::ui::pages::{message, with_scenario};
use crate::ui::route;
use crate::ui::scenarios::{self, Listing};
use crate::ui::shell::Local;
use runner::{Runner, Standing};

thread_local! {
    /// The settings outlast the page, so that an author can go to the editor and back, or pick a second version.
    static PLAN: Local<Option<Plan>> = Local::default();
}

struct Lab {
    /// The scenario, and perhaps a second version to set beside it.
    versions: Vec<ScenarioFile>,
    /// What it could be compared with.
    others: Vec<Listing>,
    plan: Local<Plan>,
    runner: Runner,
    /// On a narrow screen. A wide one always shows them.
    shows_settings: Local<bool>,
}

pub fn open(id: &str, against: Option<&str>) {
    let against = against.map(str::to_owned);
    with_scenario(id, move |first| match against {
        Some(id) => with_scenario(&id, move |second| show(vec![first, second])),
        None => show(vec![first]),
    });
}

fn show(versions: Vec<ScenarioFile>) {
    let (show, game) = (navigation::showing_later(), versions[0].card.game.clone());
    if let Some(draft) = versions.iter().find(|scenario_file| scenario_file.card.problems > 0) {
        return page::replace_with(&route::edit(&draft.id, editor::PROBLEMS));
    }
    let Some(usual) = GAMES.lab_plan(&game) else {
        return show(message::page(
            "No lab for this game",
            "The lab plays Malware & Management and Comrades.",
        ));
    };
    if versions.iter().any(|scenario_file| scenario_file.card.game != game) {
        return show(message::page(
            "Two different games",
            "The lab compares two scenarios of the same game.",
        ));
    }
    let plan = Local::new(PLAN.with(Local::get).filter(|plan| plan.game == usual.game).unwrap_or(usual));
    let mut others = scenarios::listings();
    others.retain(|other| other.card.game == game && other.card.problems == 0 && other.id != versions[0].id);
    let runner = Runner::new(versions.iter().map(|scenario_file| scenario_file.text.clone()).collect());
    runner.start(&plan.get());
    show(Rc::new(Lab { versions, others, plan, runner, shows_settings: Local::default() }));
}

impl Lab {
    /// A handler that changes the plan, and plays it afresh.
    fn replanning<V: 'static>(&self, change: impl Fn(&mut Plan, V) + 'static) -> Box<dyn Fn(V)> {
        let (plan, runner) = (self.plan.clone(), self.runner.clone());
        Box::new(move |value| {
            plan.update(|plan| change(plan, value));
            PLAN.with(|kept| kept.reset(Some(plan.get())));
            runner.start(&plan.get());
        })
    }

    fn findings(&self, results: &[Results]) -> View {
        let version = |(index, (scenario_file, results)): (usize, (&ScenarioFile, &Results))| {
            let line = |finding: &Finding| {
                let tone = [Tone::Bad, Tone::Plain, Tone::Good][finding.weight as usize];
                let words = views![tag(tone, finding.weight.name()), inline("grow", &finding.text)];
                match finding.place.as_str() {
                    place if place.is_empty() || finding.weight == Weight::Sound => {
                        block("row finding", words)
                    }
                    place => link("row finding", &route::edit(&scenario_file.id, place), words),
                }
            };
            let title = if self.versions.len() > 1 {
                format!("{}: {}", charts::VERSIONS[index], scenario_file.card.name())
            } else {
                "Findings".to_owned()
            };
            card("findings", &title, results.findings.iter().map(line).collect())
        };
        block("versions", self.versions.iter().zip(results).enumerate().map(version).collect())
    }

    fn method(&self, plan: &Plan) -> View {
        let style = |style: Style| {
            block("", views![inline("label", style.name()), text("small", plan.styles[style as usize])])
        };
        let margins = "Under each figure are its margin, which holds the true value 19 times in 20, and the number of games that it counts. The same seed always gives the same figures.";
        card(
            "",
            "How the tables play",
            views![block("thirds", Style::ALL.map(style).into()), text("soft small", margins)],
        )
    }
}

impl Page for Lab {
    fn view(&self) -> View {
        let (plan, first) = (self.plan.get(), &self.versions[0]);
        let title = format!("Balance lab: {}", first.card.name());
        let intro = views![
            block(
                "grow",
                views![heading(&title), text("soft", &format!("{CAVEAT} It gives the scenario away."))]
            ),
            link("button", &route::edit(&first.id, ""), views!["Edit"]),
        ];
        let (runner, again) =
            (self.runner.clone(), self.replanning(|plan, ()| plan.seed = plan.seed.wrapping_add(1)));
        let again = Button::new("Next seed", move || again(()));
        let (status, body, primary) = match self.runner.standing() {
            Standing::Playing { played, of } => {
                let progress = format!("{} of {} games", thousands(played), thousands(of));
                let bar = card(
                    "lab-progress",
                    "",
                    views![inline("label", &progress), charts::progress(played, of)],
                );
                (
                    "Playing…".to_owned(),
                    views![bar],
                    Button::new("Cancel", move || runner.cancel()).class("back"),
                )
            }
            Standing::Failed(cause) => {
                (format!("This scenario cannot be played: {cause}."), Vec::new(), again)
            }
            Standing::Ended(results) => {
                let games = results[0].games;
                let status = if games < plan.games { "Cancelled after" } else { "Played" };
                let body = views![
                    self.findings(&results),
                    subheading("large", "The figures"),
                    charts::view(&self.versions, &results)
                ];
                (format!("{status} {} games, from seed {}.", thousands(games), plan.seed), body, again)
            }
        };
        let body =
            views![block("row wrap intro", intro), settings::view(self, &plan), body, self.method(&plan)];
        page_frame(
            &title,
            "lab",
            body,
            Some(views![live("soft grow small", views![status.as_str()]), primary.role(Role::Primary)]),
        )
    }
}
