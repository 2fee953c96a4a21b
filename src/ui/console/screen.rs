//! The play screen's frame, which each game fills with a scene.

use std::rc::Rc;

use leptos::prelude::*;
use runsheet::engine::{Audience, HaltKind, LineKind, Moment};
use runsheet::storage::campaign::Campaigns;

use super::controls::idle_offer;
use super::panels::Panels;
use super::rehearsal::cue_card;
use super::sender::Sender;
use super::timer::{self, Watch};
use super::turned;
use super::{Console, HandOver, Panel, device_hints, save_warning};
use crate::platform::storage::store;
use crate::platform::{clock, sound, wake_lock};
use crate::ui::components::{
    Button, Erase, Role, View, block, cover_secrets, heading, home_link, inline, link, live, nodes,
    notice_bar, say, scroller, table_view, text,
};
use crate::ui::navigation::Page;
use crate::ui::shell::{self, Local};

/// How far back the screen looks for a last result to keep in sight.
const LAST_RESULT_REACH: usize = 12;
const CARRIED_ON: &str = "A later game has carried on from this one, and a change here does not reach it. \
    To build on the change, pick this game under “Carry on from” at set-up.";

/// What a game shows at one step.
#[derive(Default)]
pub struct Scene {
    pub step: String,
    pub title: String,
    /// Beside the game's progress in the header: "18 min of 60".
    pub pace: String,
    /// Who can see the screen, where that is not the whole room.
    pub audience: Audience,
    /// The step stays covered until the IM has reached this table.
    pub hand_over: Option<HandOver>,
    /// The banner stays under the title while a sheet is open.
    pub banner: Option<View>,
    pub stage: Vec<View>,
    pub primary: Option<Button>,
    /// Always in view: the board or tracks.
    pub board: Vec<View>,
    pub side: Vec<View>,
    /// The game's own buttons in the header.
    pub tools: Vec<Button>,
    /// The body of the open sheet, if it is Override or one of the game's own.
    pub panel: Vec<View>,
    /// What carries on after the X card and leaves out the content at hand.
    pub skip: Option<Rc<dyn Fn()>>,
}

/// Draws a game's scene, and keeps its picks between drawings.
pub type Scenes = Box<dyn Fn() -> Option<Scene>>;

pub struct Screen {
    console: Console,
    scene: Scenes,
    /// For a trial, the editor's page that it was started from.
    way_back: Option<String>,
    panels: Panels,
    watch: Watch,
    sender: Sender,
    chimes: table_view::Chimes,
    /// Whether a later game of its campaign has begun.
    carried_on: bool,
    /// The table that the IM has said they are at.
    at_table: Local<Option<HandOver>>,
}

impl Screen {
    pub fn new(console: Console, scene: Scenes, way_back: Option<String>) -> Screen {
        let chapter = console.stored().chapter(clock::now());
        Screen {
            carried_on: chapter.is_some_and(|chapter| Campaigns(store().0).is_carried_on(&chapter)),
            scene,
            way_back,
            panels: Panels::new(&console),
            watch: Watch::default(),
            sender: Sender::new(),
            chimes: table_view::Chimes::default(),
            at_table: Local::default(),
            console,
        }
    }

    fn header(&self, scene: &mut Scene) -> Vec<View> {
        let (console, session) = (&self.console, self.console.session());
        let about = views![
            inline("title", &session.title()),
            block(
                "soft",
                views![
                    inline("progress", &session.status_at(clock::now()).progress),
                    timer::glance(console, self.watch.now()),
                    inline("pace", &scene.pace)
                ]
            )
        ];
        let shared = [
            ("Dice", Panel::Dice),
            ("Rules", Panel::Rules(None)),
            ("Log", Panel::Log),
            ("Show table", Panel::ShowTable),
        ];
        let tools = views![
            std::mem::take(&mut scene.tools),
            shared.map(|(label, panel)| console.panel_button(label, panel)).into_iter().collect::<Vec<_>>()
        ];
        views![home_link("Home"), block("about grow", about), block("tools", tools), self.x_card()]
    }

    fn x_card(&self) -> Button {
        let console = self.console.clone();
        let halt = move || console.change_latest(&|session, at| session.meta_mut().halt(HaltKind::XCard, at));
        Button::new("X card", halt).class("danger x-card")
    }

    fn body(&self, scene: Scene, at: Moment) -> Vec<View> {
        let console = &self.console;
        let (title, stage, primary) = match console.panel() {
            None => (scene.title, scene.stage, scene.primary),
            Some(panel) => {
                let body = self.panels.view(console, panel, scene.audience, scene.panel);
                let (closer, panels) = (console.clone(), self.panels.clone());
                let close = Button::new("Back to the game", move || panels.close(&closer));
                (panel.title().to_owned(), body, Some(close.role(Role::Primary).class("back")))
            }
        };
        let top = block("row top", views![heading(&title), timer::view(console, at, self.watch.now())]);
        let stage =
            scroller("stage", "This step", views![top, scene.banner, timer::alarm(console, at), stage]);
        let explainer = console.clone();
        views![
            save_warning(&self.console),
            self.trial_banner(),
            self.carried_on.then(|| text("banner calm", CARRIED_ON)),
            // Where the clock moves the game on, to put it back is an override.
            idle_offer(console).filter(|_| self.sender.timetable().is_none()),
            block(
                "body",
                views![
                    block("board", scene.board),
                    cue_card(console),
                    stage,
                    scroller("side", "Beside this step", scene.side)
                ]
            ),
            notice_bar(Some(Rc::new(move |rule| explainer.show(Some(Panel::Rules(Some(rule))))))),
            block(
                "last-row",
                views![
                    live("last", views![self.last_result(scene.audience).as_str()]),
                    device_hints::view(self.has_alarm())
                ]
            ),
            block("bar footer", self.footer(primary)),
        ]
    }

    fn has_alarm(&self) -> bool {
        self.console.session().meta().timer.is_some() || self.sender.timetable().is_some()
    }

    fn handing_over(&self, hand_over: HandOver) -> Vec<View> {
        let arrive = Button::new(&hand_over.label(), self.at_table.on_tap(move |at| *at = Some(hand_over)));
        let footer = views![block("row grow", self.undo_and_redo()), arrive.role(Role::Primary)];
        views![save_warning(&self.console), hand_over.view(), notice_bar(None), block("bar footer", footer)]
    }

    fn footer(&self, primary: Option<Button>) -> Vec<View> {
        let panels = [("Override", Panel::Override), ("Note", Panel::Note)];
        let panels = panels.map(|(label, panel)| self.console.panel_button(label, panel));
        views![block("row grow", views![self.undo_and_redo(), Vec::from(panels)]), primary]
    }

    fn undo_and_redo(&self) -> Vec<View> {
        let (console, session) = (&self.console, self.console.session());
        let undo = match session.undo_label() {
            Some(label) => {
                Button::new(&format!("Undo: {label}"), console.on_tap(|session, _| session.undo()))
            }
            None => Button::waiting("Undo", "There is nothing to undo yet."),
        };
        let redo = session.redo_label().map(|label| {
            Button::new("Redo", console.on_tap(|session, at| session.redo(at)))
                .named(format!("Redo: {label}"))
        });
        views![undo.role(Role::Undo), redo]
    }

    fn last_result(&self, audience: Audience) -> String {
        let session = self.console.session();
        let public = |index| {
            let lines = session
                .lines_of(index)
                .into_iter()
                .filter(|timed| audience.may_read(&timed.line) && timed.line.kind != LineKind::Detail);
            Some(lines.map(|timed| timed.line.text).collect::<Vec<_>>().join(" "))
                .filter(|words| !words.is_empty())
        };
        let last = (0..session.position()).rev().take(LAST_RESULT_REACH).find_map(public);
        last.map(|words| format!("Last: {words}")).unwrap_or_default()
    }

    fn trial_banner(&self) -> Option<View> {
        let back = link("button", self.way_back.as_ref()?, views!["Back to the editor"]);
        Some(block("banner calm", views![text("grow", "This is a trial. It stays out of your games."), back]))
    }

    /// The pause screen covers everything, asks no reason and records no name.
    fn halted(&self, kind: HaltKind, skip: Option<Rc<dyn Fn()>>) -> Vec<View> {
        let (title, words) = match kind {
            HaltKind::XCard => (
                "Paused",
                "We are pausing here. Nobody needs to say why. We can leave this part out, take a moment, or go on when everyone is ready.",
            ),
            HaltKind::Break => {
                ("On a break", "Let us take a break. The clocks are stopped until we are all back.")
            }
        };
        let carry_on = Rc::new(self.console.on_tap(|session, at| session.meta_mut().carry_on(at)));
        let skip = skip.filter(|_| kind == HaltKind::XCard).map(|skip| {
            let (carry_on, console) = (carry_on.clone(), self.console.clone());
            Button::new("Leave this part out", move || {
                carry_on();
                console.show(None);
                skip();
            })
        });
        let note = if skip.is_some() {
            "Every timer is stopped. Undo can bring back a part that you leave out."
        } else {
            "Every timer is stopped."
        };
        let buttons =
            block("row", views![skip, Button::with_handler("Carry on", carry_on).role(Role::Primary)]);
        let body = views![heading(title), say("Say", &[words.to_owned()]), text("soft", note), buttons];
        views![save_warning(&self.console), block("halt", body), notice_bar(None)]
    }
}

impl Page for Screen {
    fn view(&self) -> View {
        self.watch.note_shown(&self.console, clock::now());
        let display_model = self.sender.send(&self.console);
        if turned::is_turned() {
            self.at_table.reset(None);
            return turned::turned(&display_model, self.x_card());
        }
        let (at, mut scene) = (clock::now(), (self.scene)().unwrap_or_default());
        let (status, position, title, halt) = {
            let session = self.console.session();
            (session.status_at(at), session.position(), session.title(), session.meta().now(at).halt)
        };
        wake_lock::keep_awake(!status.finished);
        let tab_title = if halt.is_some() { "Paused" } else { &title };
        // Anyone may have come to look during a pause.
        self.at_table.reset(self.at_table.get().filter(|&at| halt.is_none() && scene.hand_over == Some(at)));
        let hand_over = scene.hand_over.filter(|_| self.at_table.get().is_none());
        let viewer = (scene.audience, hand_over.is_some());
        let step = format!("{} {:?} {halt:?} {viewer:?}", scene.step, self.console.panel());
        // Only a drawn scene names its step, so one that was drawn with a secret showing is drawn again.
        if shell::enter_step(step, &format!("{tab_title} · Runsheet")) && cover_secrets() {
            scene = (self.scene)().unwrap_or_default();
        }
        let bare_header = || views![home_link("Home"), block("grow", Vec::new()), self.x_card()];
        let (header, body) = match (halt, hand_over) {
            (Some(kind), _) => (bare_header(), self.halted(kind, scene.skip)),
            (None, Some(hand_over)) => (bare_header(), self.handing_over(hand_over)),
            (None, None) => (self.header(&mut scene), self.body(scene, at)),
        };
        view! {
            <div class="screen play">
                <header class="bar">{nodes(header)}</header>
                <main data-phase=Some(status.phase.key().to_owned()) data-step=Some(position.to_string())>{nodes(body)}</main>
            </div>
        }
        .erased()
    }

    fn shown(&self) {
        self.console.check_clock();
    }

    fn tick(&self) {
        self.console.check_clock();
        let shows_seconds = turned::is_turned()
            || self.console.panel() == Some(Panel::Override)
            || self.sender.timetable().is_some();
        self.watch.tick(&self.console, clock::now(), shows_seconds);
        self.chimes.tick(self.sender.timetable().as_ref());
    }

    fn storage_changed(&self) {
        self.console.catch_up();
    }

    fn check_storage(&self) {
        self.console.notice_removal();
    }

    fn tapped(&self) {
        if self.has_alarm() {
            sound::prime();
            self.tick();
        }
    }

    fn escape(&self) {
        self.panels.close(&self.console);
    }
}
