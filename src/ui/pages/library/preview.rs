//! What a scenario is, without spoilers, before it is added or run.

use runsheet::engine::count_of;
use runsheet::games::GAMES;
use runsheet::scenario::link::{Bases, Link};
use runsheet::storage::library::ScenarioFile;
use runsheet::{Problem, Summary, check_scenario};

use crate::platform::{clock, page, sharing};
use crate::ui::components::{
    Button, Role, Tone, View, block, bullets, card, copy_button, heading, link, page_frame, subheading, tag,
    text,
};
use crate::ui::navigation::Page;
use crate::ui::pages::update_offer;
use crate::ui::scenarios::{self, catalogue};
use crate::ui::{games, route};

const MOST_PROBLEMS_SHOWN: usize = 30;

pub struct Preview {
    scenario_file: ScenarioFile,
    checked: Result<Summary, Vec<Problem>>,
    /// The built-in that it is, to the letter.
    built_in: Option<String>,
    link: Option<Link>,
}

impl Preview {
    pub fn new(text: &str, bases: &Bases, link: Option<&Link>) -> Preview {
        Preview {
            scenario_file: ScenarioFile::received(String::new(), text.to_owned(), clock::now(), GAMES),
            checked: check_scenario(text.as_bytes()),
            built_in: bases.built_in(text).map(str::to_owned),
            link: link.cloned(),
        }
    }

    /// A button that adds the scenario unless the library has it, and then goes somewhere with its id.
    fn adding(&self, label: &str, address: fn(&str) -> String) -> Button {
        let (scenario_file, built_in) = (self.scenario_file.clone(), self.built_in.clone());
        Button::new(label, move || {
            let held = scenarios::holding(&scenario_file.text)
                .filter(|held| held.text == scenario_file.text)
                .map(|held| held.id);
            let id = built_in.clone().or(held).unwrap_or_else(|| {
                let id = scenarios::new_id();
                scenarios::add(&ScenarioFile { id: id.clone(), ..scenario_file.clone() });
                id
            });
            page::go_to(&address(&id));
        })
    }

    fn sound(&self, summary: &Summary) -> View {
        let ScenarioFile { card: about, text: scenario, .. } = &self.scenario_file;
        let base = self
            .link
            .as_ref()
            .and_then(Link::base_id)
            .and_then(catalogue::find)
            .filter(|_| self.built_in.is_none());
        let tags = views![
            (!about.firm.is_empty()).then(|| tag(Tone::Good, &about.firm)),
            tag(Tone::Plain, summary.game),
            games::find(&about.game).map(|screens| tag(Tone::Plain, screens.table_size)),
            tag(Tone::Plain, &summary.contents),
            base.map(|base| tag(Tone::Plain, &format!("Adapted from {}", base.title))),
        ];
        let held = scenarios::holding(scenario);
        let (is_new, standing) = match &held {
            _ if self.built_in.is_some() => {
                (false, "This one is built in, so you have it already.".to_owned())
            }
            Some(held) if held.text == *scenario => (false, "It is already in your library.".to_owned()),
            Some(held) => (
                true,
                format!(
                    "You have had this before, and changed it. Your “{}” stays as it is.",
                    held.card.name()
                ),
            ),
            None if scenarios::listings().iter().any(|own| own.origin().is_some() && own.card.looks_like(about)) => {
                (true, "Your library has another version of this. Adding it keeps both, each marked with its date.".to_owned())
            }
            None => (
                true,
                "Adding or running it keeps it in your library, in this browser, for use offline.".to_owned(),
            ),
        };
        let body = views![
            card(
                "preview",
                "A scenario for you",
                views![heading(about.name()), text("", &about.summary), block("tags", tags)]
            ),
            text("soft", &standing),
            self.safari_hint(),
        ];
        let add = self.adding(if is_new { "Add to my library" } else { "Go to my library" }, |_| {
            route::LIBRARY.to_owned()
        });
        let run = self.adding("Run it", route::new_game).role(Role::Primary);
        page_frame(about.name(), "narrow", body, Some(views![add, text("grow", ""), run]))
    }

    fn unsound(&self, problems: &[Problem]) -> View {
        let line = |problem: &Problem| {
            format!("Line {}, column {}: {}", problem.line, problem.column, problem.message)
        };
        let lines: Vec<String> = problems.iter().take(MOST_PROBLEMS_SHOWN).map(line).collect();
        let count = count_of(problems.len(), "problem");
        let body = views![
            heading("This scenario cannot be played yet"),
            text(
                "",
                "Nothing has been added to your library. You can keep it as a draft, and mend it in the editor."
            ),
            update_offer(),
            card("", "", views![subheading("", &count), bullets(&lines)]),
        ];
        let mend = self.adding("Keep it as a draft", |id| route::edit(id, "text")).role(Role::Primary);
        let back = link("button", route::LIBRARY, views!["Leave it"]);
        page_frame("A scenario with problems", "narrow", body, Some(views![back, text("grow", ""), mend]))
    }

    fn safari_hint(&self) -> Option<View> {
        let address = self.link.as_ref().filter(|_| sharing::is_safari_tab())?.address(&page::site());
        let words = "Runsheet on your Home Screen has a library of its own. If you use that, copy this link and paste it into its Library page.";
        Some(block("banner calm", views![text("grow", words), copy_button(address)]))
    }
}

impl Page for Preview {
    fn view(&self) -> View {
        match &self.checked {
            Ok(summary) => self.sound(summary),
            Err(problems) => self.unsound(problems),
        }
    }
}
