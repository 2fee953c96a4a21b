//! A game's handle on the console while it draws: its state, its picks, and buttons for its actions.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use runsheet::engine::{AnySession, Millis, Moment, Now, Refusal, Session};

use super::{Console, Panel, Scene, Screens};
use crate::platform::clock;
use crate::ui::components::{Button, Role};
use crate::ui::shell::{self, Local, Notice};

pub type Actor<A> = Rc<dyn Fn(&A)>;

pub struct PlayContext<'a, G: Screens> {
    pub console: &'a Console,
    pub state: &'a G::State,
    pub now: Now,
    /// The session's clock, which stands still once the debrief is done.
    pub played: Millis,
    pub picks: G::Picks,
    pub local: &'a Local<G::Picks>,
    /// For the next override. It lasts as long as the picks.
    pub(super) reason: &'a Local<String>,
    session: &'a Session<G>,
    pub at: Moment,
}

impl<G: Screens> PlayContext<'_, G> {
    pub fn scenes(console: Console) -> Box<dyn Fn() -> Option<Scene>> {
        console.reopen_panel(G::PANELS);
        let input = RefCell::new((None, Local::<G::Picks>::default(), Local::<String>::default()));
        Box::new(move || {
            let (last_step, local, reason) = input.borrow().clone();
            let (session, at) = (console.session(), clock::now());
            let session: &Session<G> = (&*session as &dyn Any).downcast_ref()?;
            let (state, now) = (session.state_at(at), session.now(at));
            let mut context = PlayContext::<G> {
                console: &console,
                state: &state,
                now,
                played: session.played(at),
                picks: local.get(),
                local: &local,
                reason: &reason,
                session,
                at,
            };
            let step = G::step_key(&context);
            let fresh;
            if last_step.as_ref() != Some(&step) {
                fresh = (console.pending("picks", &step), console.pending("reason", &step));
                (context.local, context.reason) = (&fresh.0, &fresh.1);
                context.picks = context.local.get();
                input.replace((Some(step.clone()), fresh.0.clone(), fresh.1.clone()));
            }
            let mut scene = G::scene(&context);
            if console.panel() == Some(Panel::Override) {
                scene.panel = G::overrides(&context);
            }
            Some(Scene { step, ..scene })
        })
    }

    /// When the session would have begun had it never paused, which is what wall-clock marks count from.
    pub fn began(&self) -> Moment {
        self.session.meta().clock.origin()
    }

    /// The events of the action that undo has just taken back.
    pub fn undone_events(&self) -> &[G::Event] {
        self.session.entries().get(self.session.position()).map_or(&[], |entry| &entry.events)
    }

    /// Why the rules would refuse this now.
    pub fn refusal(&self, action: &G::Action) -> Option<Notice> {
        self.session.check(action, self.at).err().map(|refusal| notice(&refusal))
    }

    pub fn button(&self, label: &str, action: G::Action) -> Button {
        self.acting(label, action, false)
    }

    /// The same, but it also closes the open sheet, so that the result is seen.
    pub fn closing_button(&self, label: &str, action: G::Action) -> Button {
        self.acting(label, action, true)
    }

    pub fn primary(&self, label: &str, action: G::Action) -> Button {
        self.button(label, action).role(Role::Primary)
    }

    /// The action's button, or one that says what to tap first.
    pub fn once_picked(&self, label: &str, action: Option<G::Action>, lacking: &str) -> Button {
        action.map_or_else(|| Button::waiting(label, lacking), |action| self.button(label, action))
    }

    /// A chip that changes what has been picked.
    pub fn pick(&self, label: &str, is_picked: bool, change: impl Fn(&mut G::Picks) + 'static) -> Button {
        fn chip<P: Clone + 'static>(local: &Local<P>, label: &str, change: Box<dyn Fn(&mut P)>) -> Button {
            Button::new(label, local.on_tap(change))
        }
        chip(self.local, label, Box::new(change)).pressed(is_picked)
    }

    /// A handler that takes any action, for widgets that are not buttons.
    pub fn actor(&self) -> Actor<G::Action> {
        let console = self.console.clone();
        Rc::new(move |action| {
            console.change(&|session, at| {
                let session = (session as &mut dyn Any).downcast_mut::<Session<G>>();
                if let Some(Err(refusal)) = session.map(|session| session.act(action, at)) {
                    shell::post(notice(&refusal));
                }
            });
        })
    }

    pub fn handler(&self, action: G::Action) -> Rc<dyn Fn()> {
        let act = self.actor();
        Rc::new(move || act(&action))
    }

    fn acting(&self, label: &str, action: G::Action, closes: bool) -> Button {
        let (refusal, act, console) = (self.refusal(&action), self.actor(), self.console.clone());
        let on_tap = move || {
            if closes {
                console.show(None);
            }
            act(&action);
        };
        Button::new(label, on_tap).refused(refusal)
    }

    pub fn notice(&self, refusal: &G::Refusal) -> Notice {
        notice(refusal)
    }
}

impl Console {
    /// Opens the sheet, or closes it if it is open.
    pub fn panel_button(&self, label: &str, panel: Panel) -> Button {
        let (console, is_open) = (self.clone(), self.panel() == Some(panel));
        Button::new(label, move || console.show((!is_open).then_some(panel))).class(if is_open {
            "open"
        } else {
            ""
        })
    }
}

fn notice(refusal: &impl Refusal) -> Notice {
    Notice { text: refusal.to_string(), rule: Some(refusal.rule()) }
}
