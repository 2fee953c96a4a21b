//! The console's handle on whichever game is open, which its components get by context.

use leptos::prelude::*;
use runsheet::engine::{AnySession, MINUTE, Millis, Moment, Note, SECOND, SessionMeta, Timer};
use runsheet::registry::GameSession;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{OpenGame, Panel};
use crate::platform::clock;
use crate::platform::pending::Slot;
use crate::ui::components::Command;
use crate::ui::shell::{each_second, on_tick, pending, use_now, use_storage_changes};

#[derive(Clone, Copy)]
pub struct Console {
    game: StoredValue<OpenGame>,
    panel: RwSignal<Option<Panel>>,
    /// Fires when the clock has moved far enough for the rules to answer differently.
    rules_time_passed: Trigger,
}

pub fn use_console() -> Console {
    expect_context()
}

impl Console {
    /// Gives the console by context, and keeps the game in step with the clock and with other tabs.
    pub(super) fn provide(game: OpenGame, follows_clock: bool) -> Console {
        game.check_clock();
        let id = game.id();
        let panel = pending(Slot::Page("panel"), move || id.clone(), None);
        let game = StoredValue::new(game);
        let rules_time_passed = follow_rules_time(game, if follows_clock { SECOND } else { MINUTE });
        on_tick(move || game.get_value().check_clock());
        follow_storage(game);
        let console = Console { game, panel, rules_time_passed };
        provide_context(console);
        console
    }

    pub(super) fn game(self) -> OpenGame {
        self.game.get_value()
    }

    /// Reads the session and the time. What calls it runs again when the rules might answer differently.
    pub(super) fn read<T>(self, read: impl FnOnce(&dyn GameSession, Moment) -> T) -> T {
        let at = self.rules_now();
        self.game().with_session(|session| read(session, at))
    }

    /// The time. What calls it runs again when the rules might answer differently for that alone.
    pub(super) fn rules_now(self) -> Moment {
        self.rules_time_passed.track();
        clock::now()
    }

    pub(super) fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&dyn GameSession, Moment) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.read(&read))
    }

    pub(super) fn change(self, change: impl FnOnce(&mut dyn AnySession, Moment)) {
        self.game().change(change);
    }

    pub fn id(self) -> String {
        self.game().id()
    }

    /// The number of actions so far.
    pub fn position(self) -> usize {
        self.read(|session, _| session.position())
    }

    /// The session's clock, good to the minute, or to the second in a game that follows the clock.
    pub fn played(self) -> Millis {
        self.read(|session, at| session.played(at))
    }

    pub fn played_at_last_action(self) -> Millis {
        self.read(|session, _| session.played_at_last_action())
    }

    /// When the session would have begun had it never paused, which is what wall-clock marks count from.
    pub fn began(self) -> Moment {
        self.read(|session, _| session.meta().clock.origin())
    }

    pub fn timer(self) -> Option<Timer> {
        self.read(|session, _| session.meta().timer)
    }

    pub fn notes(self) -> Vec<Note> {
        self.read(|session, _| session.meta().notes.clone())
    }

    /// Changes what lies outside undo, such as the session's clock.
    pub fn change_meta(self, change: impl FnOnce(&mut SessionMeta, Moment)) {
        self.game().change(|session, at| change(session.meta_mut(), at));
    }

    /// The same, for a change that is right whatever another tab has done, as adding a note is.
    pub fn change_latest_meta(self, change: impl FnOnce(&mut SessionMeta, Moment)) {
        self.game().change_latest(|session, at| change(session.meta_mut(), at));
    }

    pub fn panel(self) -> Option<Panel> {
        self.panel.get()
    }

    pub fn show(self, panel: Option<Panel>) {
        self.panel.maybe_update(|shown| std::mem::replace(shown, panel.clone()) != panel);
    }

    /// Input for this game that outlasts a reload, for as long as `question` stays the same.
    pub fn pending<T>(self, name: &'static str, question: impl Fn() -> String + 'static) -> RwSignal<T>
    where
        T: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        // Every trial has the same id.
        let (id, seed) = untrack(|| (self.id(), self.read(|session, _| session.meta().seed)));
        pending(Slot::Game(id, name), move || format!("{seed} {}", question()), T::default())
    }
}

impl Command {
    /// Also closes the open panel, so that the result is seen.
    pub fn closing(self, console: Console) -> Command {
        self.before(move || console.show(None))
    }
}

/// The rules heed only how many units have been played, and whether the timer is out. That is passed on by a trigger,
/// since through a memo every tick would have Leptos visit all that reads the session.
fn follow_rules_time(game: StoredValue<OpenGame>, unit: Millis) -> Trigger {
    let now = use_now();
    let rules_time = Memo::new(move |_| {
        let at = now.get();
        let meta = |meta: &SessionMeta| (meta.clock.played(at) / unit, meta.timer_left(at) == Some(0));
        game.read_value().with_session(|session| meta(session.meta()))
    });
    let passed = Trigger::new();
    Effect::watch(move || rules_time.get(), move |_, _, _| passed.notify(), false);
    passed
}

/// Takes up what other tabs save, and notices when storage has lost the game.
pub fn follow_storage(game: StoredValue<OpenGame>) {
    use_storage_changes().on_change(move || {
        game.get_value().catch_up();
    });
    // A tab hears nothing when its own storage is cleared, so it looks.
    each_second(move || game.get_value().notice_removal());
}
