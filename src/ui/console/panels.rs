//! The sheets that every game has: dice, rule help, the log and notes.

use std::rc::Rc;

use runsheet::documents::help::{self, RuleHelp, Standing};
use runsheet::documents::report::Zone;
use runsheet::engine::{Audience, FreeDice, FreeRoll, LineKind, Rule, TimedLine};
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;

use super::{Console, Panel, note_row};
use super::{sender, show_table};
use crate::platform::{clock, files};
use crate::ui::components::{
    Button, Field, Tone, View, block, card, chips, inline, link, live, reading, secret, setting, stepper,
    subheading, tag, text,
};
use crate::ui::route;
use crate::ui::shell::{self, Local};

/// The log shows this many actions at a time, so that a long one opens as fast as a short one.
const LOG_PAGE: usize = 100;
const MOST_MODIFIER: i8 = 20;

#[derive(Clone)]
pub struct Panels(Local<Inputs>);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Inputs {
    modifier: i8,
    note: String,
    #[serde(skip)]
    earlier_pages: usize,
    #[serde(skip)]
    help: Help,
}

#[derive(Clone, Default)]
enum Help {
    #[default]
    NotAsked,
    Coming,
    Here(Rc<str>),
    Unreachable,
}

impl Panels {
    pub fn new(console: &Console) -> Panels {
        Panels(console.pending("panels", ""))
    }

    pub fn view(&self, console: &Console, panel: Panel, audience: Audience, own: Vec<View>) -> Vec<View> {
        match panel {
            Panel::Dice => self.dice(console),
            Panel::Rules(rule) => self.rules(console, rule),
            Panel::Log => self.log(console, audience),
            Panel::Note => self.notes(console),
            Panel::ShowTable => show_table::help(console),
            Panel::Override | Panel::Game(_) => own,
        }
    }

    /// A note that was typed and not yet added is kept too.
    pub fn close(&self, console: &Console) {
        self.add_note(console);
        console.show(None);
    }

    fn dice(&self, console: &Console) -> Vec<View> {
        let (modifier, rolls) = (self.0.get().modifier, console.session().meta().free_rolls.clone());
        let roll = |dice: FreeDice| {
            Button::new(
                &format!("Roll {}", dice.name()),
                console.on_tap(move |session, _| session.meta_mut().roll_free(dice, modifier)),
            )
        };
        let nudge = |label: &str, by: i32| {
            Button::new(
                label,
                self.0.on_tap(move |inputs| {
                    inputs.modifier =
                        inputs.modifier.saturating_add(by as i8).clamp(-MOST_MODIFIER, MOST_MODIFIER)
                }),
            )
        };
        let latest = rolls.first().map(|roll| {
            block(
                "card throw",
                reading(&roll.total().to_string(), roll.number as usize, &roll_text(roll), ""),
            )
        });
        let earlier: Vec<View> = rolls.iter().skip(1).map(|roll| text("soft", &roll_text(roll))).collect();
        views![
            text("hint", "For anything that the game does not roll by itself. These rolls move nothing."),
            card(
                "",
                "",
                views![
                    setting("Modifier", "", stepper("modifier", &format!("{modifier:+}"), nudge)),
                    chips("fill tall", "Dice", FreeDice::ALL.into_iter().map(roll).collect()),
                    sender::dice_switch(),
                ]
            ),
            live("", views![latest]),
            (!earlier.is_empty()).then(|| card("", "Earlier rolls", earlier)),
        ]
    }

    fn rules(&self, console: &Console, only: Option<Rule>) -> Vec<View> {
        let help = match self.0.get().help {
            Help::Here(help) => help,
            Help::Unreachable => {
                let retry = Button::new("Try again", self.0.on_tap(|inputs| inputs.help = Help::NotAsked));
                return views![
                    text("", "The rule help has not been downloaded yet. Connect once, and try again."),
                    retry
                ];
            }
            Help::Coming => return Vec::new(),
            Help::NotAsked => {
                self.fetch_help(console.session().game());
                return Vec::new();
            }
        };
        let mut views = views![
            only.map(|_| block("row", views![console.panel_button("All the rules", Panel::Rules(None))]))
        ];
        let mut section = String::new();
        for rule in
            help::parse(&help).iter().filter(|rule| only.is_none_or(|only| only.to_string() == rule.number))
        {
            if std::mem::replace(&mut section, rule.section.clone()) != rule.section {
                views.push(subheading("", &section));
            }
            views.push(rule_card(rule));
        }
        views
    }

    fn fetch_help(&self, game: &'static str) {
        let inputs = self.0.clone();
        inputs.reset(Inputs { help: Help::Coming, ..inputs.get() });
        spawn_local(async move {
            let help = files::fetch_text(&format!("help/{game}.md")).await;
            inputs.update(|inputs| {
                inputs.help = help.map_or(Help::Unreachable, |text| Help::Here(text.into()))
            });
        });
    }

    fn log(&self, console: &Console, audience: Audience) -> Vec<View> {
        let session = console.session();
        let later = session.as_of(clock::now());
        let session = later.as_deref().unwrap_or(&*session);
        let from = session.position().saturating_sub(LOG_PAGE * (self.0.get().earlier_pages + 1));
        let lines = |audience| {
            session.log(audience, from).iter().rev().map(|line| log_line(console, line)).collect::<Vec<_>>()
        };
        let (public, all) = (lines(audience), lines(Audience::Facilitator));
        let exporter = console.clone();
        let intro = views![
            text("hint grow", "Newest first. Tap a number for its rule."),
            link("button", &route::report(&console.id()), views!["Report"]),
            Button::new("Export this game", move || exporter.export())
        ];
        views![
            block("row wrap", intro),
            (all.len() > public.len())
                .then(|| secret("the log with your notes and secrets", views![block("log", all)])),
            if public.is_empty() {
                text("card soft", "Nothing has happened yet.")
            } else {
                block("card log", public)
            },
            (from > 0).then(|| Button::new(
                "Show earlier lines",
                self.0.on_tap(|inputs| inputs.earlier_pages += 1)
            )),
        ]
    }

    fn notes(&self, console: &Console) -> Vec<View> {
        let add = || {
            let (panels, console) = (self.clone(), console.clone());
            move || panels.add_note(&console)
        };
        let add_on_enter = add();
        let field = Field::new(
            "Note",
            "Something to remember for the debrief",
            &self.0.get().note,
            self.0.on_value(|inputs, note| inputs.note = note),
        );
        let notes = console.session().meta().notes.clone();
        let earlier = notes
            .iter()
            .rev()
            .map(|note| {
                note_row(
                    console,
                    note,
                    &format!("{} · {}", Zone(console.session().meta().zone).time(note.at), note.with_topic()),
                )
            })
            .collect();
        views![
            text(
                "hint",
                "Notes never reach the table view, and undo leaves them be. The report holds them only if you ask."
            ),
            block(
                "row",
                views![field.on_done(move |_| add_on_enter()).view(), Button::new("Add note", add())]
            ),
            (!notes.is_empty()).then(|| secret("your notes", earlier)),
        ]
    }

    fn add_note(&self, console: &Console) {
        let note = self.0.get().note;
        if !note.trim().is_empty() {
            self.0.update(|inputs| inputs.note.clear());
            console.change_latest(&|session, at| session.meta_mut().add_note(&note, at));
            shell::redraw();
        }
    }
}

/// "Roll 3 · 2d6: 4 + 2 + 1 modifier = 7".
fn roll_text(roll: &FreeRoll) -> String {
    let mut sum = roll.faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" + ");
    if roll.modifier != 0 {
        sum += &format!(
            " {} {} modifier",
            if roll.modifier < 0 { '−' } else { '+' },
            roll.modifier.unsigned_abs()
        );
    }
    let total = if roll.modifier != 0 || roll.faces.len() > 1 {
        format!(" = {}", roll.total())
    } else {
        String::new()
    };
    format!("Roll {} · {}: {sum}{total}", roll.number, roll.dice.name())
}

fn rule_card(rule: &RuleHelp) -> View {
    let paragraph = |(standing, words): &(Standing, String)| {
        let mark = match standing {
            Standing::Ruled => tag(Tone::Plain, "Ruled"),
            Standing::Default => tag(Tone::Good, "Default"),
            Standing::House => tag(Tone::Bad, "House rule"),
            Standing::Wider => tag(Tone::Plain, "From the wider game"),
            Standing::Switch => tag(Tone::Bad, "House switch"),
        };
        block("", views![mark, " ", words.as_str()])
    };
    let title = inline("label", &format!("{} · {}", rule.number, rule.title));
    block("card rule", views![title, rule.paragraphs.iter().map(paragraph).collect::<Vec<_>>()])
}

fn log_line(console: &Console, TimedLine { at, line }: &TimedLine) -> View {
    let mark = match (line.kind, line.rule) {
        (LineKind::Override, _) => Some(tag(Tone::Bad, "Override")),
        (LineKind::Note, _) => Some(tag(Tone::Plain, "Note")),
        (_, rule) => rule.map(|rule| {
            console.panel_button(&rule.to_string(), Panel::Rules(Some(rule))).class("quiet").view()
        }),
    };
    block(
        "row",
        views![
            inline("soft", &Zone(console.session().meta().zone).time(*at)),
            text("grow", &line.text),
            mark
        ],
    )
}
