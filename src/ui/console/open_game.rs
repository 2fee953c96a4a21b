//! An open game. Every change passes through `change`, which saves it before it is shown.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use leptos::prelude::*;
use runsheet::engine::{AnySession, Language, Millis, Moment, SECOND, Session, t};
use runsheet::registry::{CompleteGame, GameSession};
use runsheet::storage::save::{Head, LoadError};
use runsheet::storage::store::{AnyStoredSession, SaveError, StoredSession, is_temporary};

use super::Games;
use crate::platform::storage::{self, store};
use crate::platform::{clock, entropy, page, pictures};

/// A device keeps its clock right by steps smaller than this, which nobody needs telling of.
const CLOCK_SLACK: Millis = 2 * SECOND;

/// Its signals are counted references, since a game that storage has refused outlives its screen.
#[derive(Clone)]
pub struct OpenGame {
    /// A `TypedGame` shares the lock.
    stored: ArcRwSignal<Arc<RwLock<AnyStoredSession>>>,
    save_error: ArcRwSignal<Option<SaveError>>,
    /// What the device's clock last showed.
    seen: ArcStoredValue<Moment>,
    games: Games,
}

impl OpenGame {
    pub(super) fn new(stored: StoredSession, games: Games) -> OpenGame {
        OpenGame::sharing(Arc::new(RwLock::new(stored)), games)
    }

    fn sharing(stored: Arc<RwLock<AnyStoredSession>>, games: Games) -> OpenGame {
        let seen = ArcStoredValue::new(read_lock(&stored).last_played(clock::now()));
        OpenGame { stored: ArcRwSignal::new(stored), save_error: ArcRwSignal::new(None), seen, games }
    }

    pub fn with_stored<T>(&self, read: impl FnOnce(&AnyStoredSession) -> T) -> T {
        read(&read_lock(&self.stored.read()))
    }

    /// The same for several games at once.
    pub fn with_all<T>(games: &[OpenGame], read: impl FnOnce(&[&AnyStoredSession]) -> T) -> T {
        let locks: Vec<_> = games.iter().map(|game| game.stored.get()).collect();
        let guards: Vec<_> = locks.iter().map(|lock| read_lock(lock)).collect();
        read(&guards.iter().map(|guard| &**guard).collect::<Vec<_>>())
    }

    /// It tells no reader, since the save that follows does, and telling them twice takes as long as the rules do.
    fn write<T>(&self, change: impl FnOnce(&mut AnyStoredSession) -> T) -> T {
        change(&mut write_lock(&self.stored.read_untracked()))
    }

    pub fn with_session<T>(&self, read: impl FnOnce(&dyn GameSession) -> T) -> T {
        self.with_stored(|stored| read(stored.session.as_ref()))
    }

    pub fn id(&self) -> String {
        self.with_stored(|stored| stored.id.clone())
    }

    /// The room's.
    pub fn language(&self) -> Language {
        untrack(|| self.with_session(|session| session.language()))
    }

    pub fn head(&self) -> Head {
        self.with_stored(|stored| stored.head(clock::now()))
    }

    /// Why the last change is not in storage.
    pub fn save_error(&self) -> Option<SaveError> {
        self.save_error.get()
    }

    pub fn export(&self) {
        let mut record = self.with_stored(|stored| stored.record(clock::now()));
        record.attach(pictures::stored());
        let day = clock::calendar_day(record.head.meta.clock.started);
        let title = self.with_session(|session| session.title());
        self.games.download(&format!("{day} {title}"), &record.to_file());
    }

    pub fn change(&self, change: impl FnOnce(&mut dyn AnySession, Moment)) {
        if self.is_ready_for_change() {
            self.write(|stored| change(stored.session.as_mut(), clock::now()));
            self.save();
        }
    }

    /// It is not if another tab has moved the game on, since the IM has yet to see that.
    fn is_ready_for_change(&self) -> bool {
        if self.catch_up() {
            self.games.notices.tell(t!("console-moved-on-elsewhere"));
            return false;
        }
        self.games.notices.dismiss();
        self.check_clock();
        true
    }

    /// For a change that is right whatever another tab has done, as the X card is.
    pub fn change_latest(&self, change: impl FnOnce(&mut dyn AnySession, Moment)) {
        self.catch_up();
        self.games.notices.dismiss();
        self.check_clock();
        self.write(|stored| change(stored.session.as_mut(), clock::now()));
        self.save();
    }

    /// For what a paired device sends. `change` says whether it changed anything, and a notice on screen stays.
    pub(super) fn receive(&self, change: impl FnOnce(&mut dyn GameSession) -> bool) {
        self.catch_up();
        let has_changed = self.write(|stored| change(stored.session.as_mut()));
        if has_changed {
            self.save();
        }
    }

    /// A clock that is set back would add to every timer. One that is set forward cannot be told from a sleep.
    pub fn check_clock(&self) {
        let now = clock::now();
        // Another tab may have put it right already.
        if self.seen.get_value().since(now) > CLOCK_SLACK {
            self.catch_up();
        }
        let seen = self.seen.get_value();
        self.seen.set_value(now);
        if seen.since(now) > CLOCK_SLACK && !self.with_session(|session| session.status().finished) {
            self.write(|stored| stored.session.meta_mut().follow_clock_back(seen, now));
            self.save();
            self.games.notices.tell(t!("console-clock-went-back"));
        }
        let was_unattended = self.write(|stored| stored.session.pause_if_unattended(now));
        if was_unattended {
            self.save();
            self.games.notices.tell(t!("console-left-running"));
        }
    }

    /// A game that was deleted elsewhere is held past its screen only once it is played on. After a clearing it is at once.
    pub fn notice_removal(&self) {
        if self.save_error().is_none() && self.with_stored(|stored| store().has_lost(stored)) {
            self.save_error.set(Some(SaveError::Removed));
            if storage::is_cleared() {
                self.games.hold_if_unsaved(self);
            }
        }
    }

    pub(super) fn store_afresh(&self) {
        self.write(AnyStoredSession::store_afresh);
        self.save();
    }

    pub(super) fn save(&self) {
        let write = || self.write(|stored| store().save(stored, clock::now()));
        let mut saved = write();
        if saved == Err(SaveError::Overtaken) {
            if is_temporary(&self.id()) {
                // Under a new id it would become a real game, so the later of the two takes the other's place.
                store().delete(&self.id());
            } else {
                self.fork();
            }
            self.write(AnyStoredSession::store_afresh);
            saved = write();
        }
        self.stored.notify();
        self.save_error.maybe_update(|error| std::mem::replace(error, saved.err()) != saved.err());
        self.games.hold_if_unsaved(self);
    }

    /// Both tabs hold moves that the other lacks, so this one goes on as a game of its own.
    fn fork(&self) {
        let (old_id, id) = (self.id(), entropy::game_id());
        if let Some(route) = page::fragment().strip_suffix(&old_id) {
            page::replace_with(&format!("{route}{id}"));
        }
        self.write(|stored| {
            stored.id = id;
            stored.session.meta_mut().review.title = t!("console-second-tab", title = stored.session.title());
        });
    }

    /// Takes up what another tab has saved, unless that would drop moves that only this tab holds.
    pub fn catch_up(&self) -> bool {
        let is_behind =
            self.save_error().is_none() && self.with_stored(|stored| store().is_overtaken(stored));
        // It fails for a trial whose id has been used again, by a scenario that has since changed its game.
        if !is_behind || self.write(|stored| store().reopen(stored)).is_err() {
            return false;
        }
        self.seen.set_value(self.with_stored(|stored| stored.last_played(clock::now())));
        self.stored.notify();
        true
    }
}

/// An open game with the type of its session, for that game's own screens.
pub struct TypedGame<G: CompleteGame> {
    pub game: OpenGame,
    stored: Arc<RwLock<StoredSession<Session<G>>>>,
}

impl<G: CompleteGame> TypedGame<G> {
    pub(super) fn new(stored: StoredSession<Session<G>>, games: Games) -> TypedGame<G> {
        let stored = Arc::new(RwLock::new(stored));
        TypedGame { game: OpenGame::sharing(stored.clone(), games), stored }
    }

    /// For a game that only memory holds. Whatever else has it open goes on with the same session.
    pub(super) fn of(game: OpenGame) -> Result<TypedGame<G>, LoadError> {
        let stored = Arc::new(RwLock::new(game.with_stored(AnyStoredSession::copy_as)?));
        *game.stored.write_untracked() = stored.clone();
        Ok(TypedGame { game, stored })
    }

    pub(super) fn with_session<T>(&self, read: impl FnOnce(&Session<G>) -> T) -> T {
        self.game.stored.track();
        read(&read_lock(&self.stored).session)
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Session<G>, Moment)) {
        if self.game.is_ready_for_change() {
            change(&mut write_lock(&self.stored).session, clock::now());
            self.game.save();
        }
    }
}

impl PartialEq for OpenGame {
    fn eq(&self, other: &OpenGame) -> bool {
        self.stored == other.stored
    }
}

fn read_lock<T: ?Sized>(lock: &RwLock<T>) -> RwLockReadGuard<'_, T> {
    lock.read().unwrap_or_else(PoisonError::into_inner)
}

fn write_lock<T: ?Sized>(lock: &RwLock<T>) -> RwLockWriteGuard<'_, T> {
    lock.write().unwrap_or_else(PoisonError::into_inner)
}
