//! An open game. Every change passes through `change`, which saves it before it is shown.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use runsheet::engine::{AnySession, Millis, Moment, Rule, SECOND};
use runsheet::games::GAMES;
use runsheet::registry::GameSession;
use runsheet::storage::save::Head;
use runsheet::storage::store::{SaveError, StoredSession, is_temporary};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::sessions;
use crate::platform::pending::Slot;
use crate::platform::storage::{self, store};
use crate::platform::{clock, entropy, page};
use crate::ui::shell::{self, Local};

/// A device keeps its clock right by steps smaller than this, which nobody needs telling of.
const CLOCK_SLACK: Millis = 2 * SECOND;

/// What stands in for the step until it is closed. The board and the X card stay in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Dice,
    Rules(Option<Rule>),
    Log,
    Note,
    Override,
    ShowTable,
    /// One of the game's own, by its title.
    Game(&'static str),
}

impl Panel {
    pub fn title(self) -> &'static str {
        match self {
            Panel::Dice => "Dice",
            Panel::Rules(_) => "Rules",
            Panel::Log => "Log",
            Panel::Note => "Notes",
            Panel::Override => "Override",
            Panel::ShowTable => "Show the table",
            Panel::Game(title) => title,
        }
    }
}

/// A panel's title, and the rule that it explains.
type StoredPanel = (String, Option<(char, u8)>);

#[derive(Clone)]
pub struct Console(Rc<Inner>);

struct Inner {
    stored: RefCell<StoredSession>,
    save_error: Cell<Option<SaveError>>,
    panel: Local<Option<Panel>>,
    /// What the device's clock last showed.
    seen: Cell<Moment>,
}

impl Console {
    pub(super) fn of(stored: StoredSession) -> Console {
        Console(Rc::new(Inner {
            seen: Cell::new(stored.last_played(clock::now())),
            stored: RefCell::new(stored),
            save_error: Cell::new(None),
            panel: Local::default(),
        }))
    }

    pub fn id(&self) -> String {
        self.0.stored.borrow().id.clone()
    }

    pub fn head(&self) -> Head {
        self.0.stored.borrow().head(clock::now())
    }

    pub fn stored(&self) -> Ref<'_, StoredSession> {
        self.0.stored.borrow()
    }

    pub fn session(&self) -> Ref<'_, dyn GameSession> {
        Ref::map(self.0.stored.borrow(), |stored| -> &dyn GameSession { stored.session.as_ref() })
    }

    /// Why the last change is not in storage.
    pub fn save_error(&self) -> Option<SaveError> {
        self.0.save_error.get()
    }

    pub fn panel(&self) -> Option<Panel> {
        self.0.panel.get()
    }

    pub fn show(&self, panel: Option<Panel>) {
        self.0.panel.update(|shown| *shown = panel);
        let rule = if let Some(Panel::Rules(Some(Rule(game, number)))) = panel {
            Some((game, number))
        } else {
            None
        };
        self.stored_panel().reset(panel.map(|panel| (panel.title().to_owned(), rule)));
    }

    /// Opens the panel that was open before a reload. `own` lists the game's.
    pub(super) fn reopen_panel(&self, own: &[Panel]) {
        let Some((title, rule)) = self.stored_panel().get() else { return };
        let rules = Panel::Rules(rule.map(|(game, number)| Rule(game, number)));
        let shared = [Panel::Dice, rules, Panel::Log, Panel::Note, Panel::Override, Panel::ShowTable];
        self.0.panel.reset(shared.iter().chain(own).copied().find(|panel| panel.title() == title));
    }

    fn stored_panel(&self) -> Local<Option<StoredPanel>> {
        Local::pending(Slot::Page("panel"), &self.id(), None)
    }

    /// Input for this game that outlasts a reload, for as long as `question` stays the same.
    pub fn pending<T>(&self, name: &'static str, question: &str) -> Local<T>
    where
        T: Clone + Default + Serialize + DeserializeOwned + 'static,
    {
        // Every trial has the same id.
        let question = format!("{} {question}", self.session().meta().seed);
        Local::pending(Slot::Game(self.id(), name), &question, T::default())
    }

    pub fn export(&self) {
        sessions::download(&self.0.stored.borrow());
    }

    pub fn change(&self, change: &dyn Fn(&mut dyn AnySession, Moment)) {
        if self.catch_up() {
            return shell::tell(
                "This game has moved on in another tab, and now shows as it stands. Check the step, and tap again.",
            );
        }
        self.change_latest(change);
    }

    /// For a change that is right whatever another tab has done, as the X card is.
    pub fn change_latest(&self, change: &dyn Fn(&mut dyn AnySession, Moment)) {
        self.catch_up();
        shell::dismiss();
        self.check_clock();
        change(self.0.stored.borrow_mut().session.as_mut(), clock::now());
        self.save();
    }

    /// A clock that is set back would add to every timer. One that is set forward cannot be told from a sleep.
    pub fn check_clock(&self) {
        let now = clock::now();
        // Another tab may have put it right already.
        if self.0.seen.get().since(now) > CLOCK_SLACK {
            self.catch_up();
        }
        let seen = self.0.seen.replace(now);
        if seen.since(now) > CLOCK_SLACK && !self.session().status().finished {
            self.0.stored.borrow_mut().session.meta_mut().follow_clock_back(seen, now);
            self.save();
            shell::tell(
                "This device's clock has gone back. The game's clocks carry on from where they were.",
            );
        }
        if self.0.stored.borrow_mut().session.pause_if_unattended(now) {
            self.save();
            shell::tell("The game was left running, so it has been on a break since its last action.");
        }
    }

    /// A tap handler that makes this change.
    pub fn on_tap<F: Fn(&mut dyn AnySession, Moment) + 'static>(&self, change: F) -> impl Fn() + use<F> {
        let console = self.clone();
        move || console.change(&change)
    }

    /// A game that was deleted elsewhere is held past its screen only once it is played on. After a clearing it is at once.
    pub fn notice_removal(&self) {
        if self.save_error().is_none() && store().has_lost(&self.stored()) {
            self.0.save_error.set(Some(SaveError::Removed));
            if storage::is_cleared() {
                sessions::track(self);
            }
            shell::redraw();
        }
    }

    pub(super) fn store_afresh(&self) {
        self.0.stored.borrow_mut().store_afresh();
        self.save();
        shell::redraw();
    }

    pub(super) fn save(&self) {
        let mut saved = store().save(&mut self.0.stored.borrow_mut(), clock::now());
        if saved == Err(SaveError::Overtaken) {
            if is_temporary(&self.id()) {
                // Under a new id it would become a real game, so the later of the two takes the other's place.
                store().delete(&self.id());
            } else {
                self.fork();
            }
            self.0.stored.borrow_mut().store_afresh();
            saved = store().save(&mut self.0.stored.borrow_mut(), clock::now());
        }
        if self.0.save_error.replace(saved.err()) != saved.err() {
            shell::redraw();
        }
        sessions::track(self);
    }

    /// Both tabs hold moves that the other lacks, so this one goes on as a game of its own.
    fn fork(&self) {
        let mut stored = self.0.stored.borrow_mut();
        let old_id = std::mem::replace(&mut stored.id, entropy::game_id());
        stored.session.meta_mut().review.title = format!("{} (second tab)", stored.session.title());
        if let Some(route) = page::fragment().strip_suffix(&old_id) {
            page::replace_with(&format!("{route}{}", stored.id));
        }
    }

    /// Takes up what another tab has saved, unless that would drop moves that only this tab holds.
    pub fn catch_up(&self) -> bool {
        let is_behind = self.save_error().is_none() && store().is_overtaken(&self.0.stored.borrow());
        let Some(latest) = is_behind.then(|| store().open(&self.id(), GAMES).ok()).flatten() else {
            return false;
        };
        self.0.seen.set(latest.last_played(clock::now()));
        self.0.stored.replace(latest);
        shell::redraw();
        true
    }

    pub(super) fn is(&self, other: &Console) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
