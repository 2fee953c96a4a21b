//! One game in play: its log of actions, the state that they add up to, and undo.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Audience, Dice, Game, HaltKind, Language, Millis, Moment, Now, Scenario, SessionMeta, Status, Stream,
    TimedLine, Timer, t, with_asides,
};

/// Undo replays at most this many actions, however long the log is.
const CHECKPOINT_EVERY: usize = 32;

/// The facts of one action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<E> {
    pub at: Moment,
    pub played: Millis,
    /// What the timer had left just before, which is where undo puts it back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timer_left: Option<Millis>,
    /// How many draws the game's dice had made just after.
    pub draws: u64,
    pub events: Vec<E>,
    /// When it came from a note-taker's device, where it was written `at`. Undo and redo go past such an entry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub received: Option<Moment>,
}

pub struct Session<G: Game> {
    scenario: Arc<G::Scenario>,
    setup: G::Setup,
    meta: SessionMeta,
    /// Entries from `position` on are undone, and wait for redo.
    entries: Vec<Entry<G::Event>>,
    position: usize,
    /// How many leading entries are as storage last saw them.
    stored: usize,
    state: G::State,
    /// The state before entries 0, 32, 64 and so on. Never empty.
    checkpoints: Vec<G::State>,
}

/// A session of whichever game, for the parts of the app that all games share.
pub trait AnySession: Send + Sync {
    fn game(&self) -> &'static str;
    fn title(&self) -> String;
    /// The room's.
    fn language(&self) -> Language;
    /// As of the last action.
    fn status(&self) -> Status;
    fn status_at(&self, at: Moment) -> Status;
    /// Puts a game whose clock would have ended it unattended on a break, from its last action. Says whether it did.
    fn pause_if_unattended(&mut self, at: Moment) -> bool;
    fn meta(&self) -> &SessionMeta;
    fn meta_mut(&mut self) -> &mut SessionMeta;
    /// The number of actions in the log.
    fn position(&self) -> usize;
    /// The same, with those that wait for redo.
    fn length(&self) -> usize;
    /// The session's clock, which stands still once the debrief is done.
    fn played(&self, at: Moment) -> Millis;
    fn played_at_last_action(&self) -> Millis;
    fn undo(&mut self);
    fn redo(&mut self, at: Moment);
    fn undo_label(&self) -> Option<String>;
    fn redo_label(&self) -> Option<String>;
    /// The lines of the action at `index`, whatever their audience.
    fn lines_of(&self, index: usize) -> Vec<TimedLine>;
    /// How many leading entries have not changed since `mark_stored`.
    fn stored(&self) -> usize;
    fn mark_stored(&mut self, entries: usize);

    /// The log from action `from` on, oldest first, with the notes and halts among the actions.
    fn log(&self, audience: Audience, from: usize) -> Vec<TimedLine> {
        let lines: Vec<TimedLine> = (from..self.position()).flat_map(|index| self.lines_of(index)).collect();
        let earliest = lines.first().filter(|_| from > 0).map(|first| first.at);
        let mut log = with_asides(lines, self.meta(), earliest);
        log.retain(|timed| audience.may_read(&timed.line));
        log
    }
}

impl<G: Game> Session<G> {
    pub fn begin(scenario: Arc<G::Scenario>, setup: G::Setup, seed: u64, at: Moment) -> Self {
        Self::restore(scenario, setup, SessionMeta::new(seed, at), Vec::new(), 0)
    }

    /// Adds up stored facts. No rule runs, so a corrected rule cannot break an old session.
    pub fn restore(
        scenario: Arc<G::Scenario>,
        setup: G::Setup,
        meta: SessionMeta,
        entries: Vec<Entry<G::Event>>,
        position: usize,
    ) -> Self {
        let state = G::start(scenario.clone(), &setup);
        let checkpoints = vec![state.clone()];
        let mut session = Self { scenario, setup, meta, entries, position: 0, stored: 0, state, checkpoints };
        session.replay_to(position);
        session
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    pub fn state_at(&self, at: Moment) -> Cow<'_, G::State> {
        let mut state = Cow::Borrowed(&self.state);
        G::run_on(&self.state, self.now(at)).iter().for_each(|event| G::apply(state.to_mut(), event));
        state
    }

    /// A copy to read, in which what the clock has done since the last action is recorded too.
    pub fn caught_up(&self, at: Moment) -> Option<Self> {
        let now = self.now(at);
        let events = Some(G::run_on(&self.state, now)).filter(|events| !events.is_empty())?;
        let mut entries = self.entries[..self.position].to_vec();
        entries.push(Entry {
            at: self.meta.clock.log_time(at),
            played: now.played,
            timer_left: now.timer_left,
            draws: self.dice().draws(),
            events,
            received: None,
        });
        Some(Self::restore(
            self.scenario.clone(),
            self.setup.clone(),
            self.meta.clone(),
            entries,
            self.position + 1,
        ))
    }

    /// Without what the X card has left out.
    pub fn scenario(&self) -> &Arc<G::Scenario> {
        G::scenario(&self.state)
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn entries(&self) -> &[Entry<G::Event>] {
        &self.entries
    }

    pub fn now(&self, at: Moment) -> Now {
        self.meta.now(at)
    }

    /// The check that `act` makes, so a button and the rules cannot disagree.
    pub fn check(&self, action: &G::Action, at: Moment) -> Result<(), G::Refusal> {
        G::decide(&self.state, action, &mut self.dice(), self.now(at)).map(drop)
    }

    pub fn act(&mut self, action: &G::Action, at: Moment) -> Result<(), G::Refusal> {
        let now = self.now(at);
        let mut dice = self.dice();
        let events = G::decide(&self.state, action, &mut dice, now)?;
        for cue in events.iter().filter_map(G::timer_cue) {
            self.meta.cue(cue, at);
        }
        if let Some(given) = events.iter().find_map(|event| G::hands_out(&self.state, event)) {
            self.meta.handed_out = Some(given);
        }
        self.entries.truncate(self.position);
        self.stored = self.stored.min(self.position);
        let draws = dice.draws();
        let at = self.meta.clock.log_time(at);
        self.entries.push(Entry {
            at,
            played: now.played,
            timer_left: now.timer_left,
            draws,
            events,
            received: None,
        });
        self.replay_to(self.position + 1);
        Ok(())
    }

    /// Records a note-taker's action, even during a break, and leaves whatever waits for redo. It may not roll dice.
    pub fn receive(&mut self, action: &G::Action, written: Moment, at: Moment) -> Result<(), G::Refusal> {
        let now = Now { halt: None, ..self.now(at) };
        let events = G::decide(&self.state, action, &mut self.dice(), now)?;
        let (clock, draws) = (&self.meta.clock, self.dice().draws());
        let (at, received) = (clock.log_time(written), Some(clock.log_time(at)));
        self.entries.insert(
            self.position,
            Entry { at, played: now.played, timer_left: None, draws, events, received },
        );
        self.stored = self.stored.min(self.position);
        self.replay_to(self.position + 1);
        Ok(())
    }

    /// The facilitator's own last action, and its index.
    fn last_own(&self) -> Option<(usize, &Entry<G::Event>)> {
        self.entries.iter().enumerate().take(self.position).rfind(|(_, entry)| entry.received.is_none())
    }

    fn last(&self) -> Option<&Entry<G::Event>> {
        self.last_own().map(|(_, entry)| entry)
    }

    /// Moves an entry to another index, and leaves the state as it was before either.
    fn move_entry(&mut self, from: usize, to: usize) {
        if from != to {
            self.replay_to(from.min(to));
            let entry = self.entries.remove(from);
            self.entries.insert(to, entry);
            self.stored = self.stored.min(from.min(to));
        }
    }

    fn dice(&self) -> Dice {
        Dice::new(self.meta.seed, Stream::Game, self.last().map_or(0, |entry| entry.draws))
    }

    fn replay_to(&mut self, position: usize) {
        if position < self.position {
            self.checkpoints.truncate(position / CHECKPOINT_EVERY + 1);
            self.position = (self.checkpoints.len() - 1) * CHECKPOINT_EVERY;
            self.state = self.checkpoints[self.checkpoints.len() - 1].clone();
        }
        // What an event puts into the story, such as the words for what is left out, is for the room.
        let language = self.language();
        for entry in self.entries.iter().take(position).skip(self.position) {
            language.scope(|| entry.events.iter().for_each(|event| G::apply(&mut self.state, event)));
            self.position += 1;
            if self.position.is_multiple_of(CHECKPOINT_EVERY) {
                self.checkpoints.push(self.state.clone());
            }
        }
    }

    fn label(&self, entry: &Entry<G::Event>) -> String {
        let label = self.told(entry).find_map(|event| G::label(self.scenario(), &self.setup, event));
        label.unwrap_or_else(|| t!("engine-undo-reading"))
    }

    /// The entry's events, without those whose words the X card has left out.
    pub fn told<'a>(&'a self, entry: &'a Entry<G::Event>) -> impl Iterator<Item = &'a G::Event> {
        entry.events.iter().filter(|event| !G::is_left_out(&self.state, event))
    }

    fn is_halted(&self) -> bool {
        self.meta.clock.open_halt().is_some()
    }
}

impl<G: Game> AnySession for Session<G> {
    fn game(&self) -> &'static str {
        G::ID
    }

    fn language(&self) -> Language {
        G::language(&self.scenario)
    }

    fn title(&self) -> String {
        let own = self.meta.review.title.trim();
        if own.is_empty() { self.scenario.title() } else { own.to_owned() }
    }

    fn status(&self) -> Status {
        G::status(&self.state)
    }

    fn status_at(&self, at: Moment) -> Status {
        G::status(&self.state_at(at))
    }

    fn pause_if_unattended(&mut self, at: Moment) -> bool {
        let is_unattended = !self.is_halted() && G::is_unattended(&self.state, self.now(at));
        if is_unattended {
            let clock = &self.meta.clock;
            let resumed = clock.halts.last().and_then(|halt| halt.until).unwrap_or(clock.started);
            self.meta
                .halt(HaltKind::Break, clock.moment_of(self.played_at_last_action()).max(resumed).min(at));
        }
        is_unattended
    }

    fn meta(&self) -> &SessionMeta {
        &self.meta
    }

    fn meta_mut(&mut self) -> &mut SessionMeta {
        &mut self.meta
    }

    fn position(&self) -> usize {
        self.position
    }

    fn length(&self) -> usize {
        self.entries.len()
    }

    fn played(&self, at: Moment) -> Millis {
        if self.status().finished { self.played_at_last_action() } else { self.meta.clock.played(at) }
    }

    fn played_at_last_action(&self) -> Millis {
        self.last().map_or(0, |last| last.played)
    }

    fn undo(&mut self) {
        let Some((index, last)) = self.last_own().filter(|_| !self.is_halted()) else { return };
        self.meta.timer = last.timer_left.map(|left| Timer::Paused { left });
        let position = self.position - 1;
        self.move_entry(index, position);
        self.replay_to(position);
    }

    fn redo(&mut self, at: Moment) {
        let Some(next) = self.entries.get(self.position).filter(|_| !self.is_halted()) else { return };
        let before = next.timer_left.map(|left| Timer::Paused { left });
        let after =
            next.events.iter().filter_map(G::timer_cue).fold(before, |timer, cue| cue.applied_to(timer, at));
        self.meta.timer = after.map(|timer| Timer::Paused { left: timer.left(at) });
        // What a note-taker sent after it may be about it, and so follows it again.
        let (position, taken) = (self.position, Some(next.at));
        let later = self.entries[..position].iter().rev().take_while(|entry| entry.received > taken).count();
        self.move_entry(position, position - later);
        self.replay_to(position + 1);
    }

    fn undo_label(&self) -> Option<String> {
        self.last().map(|entry| self.label(entry))
    }

    fn redo_label(&self) -> Option<String> {
        self.entries.get(self.position).map(|entry| self.label(entry))
    }

    fn lines_of(&self, index: usize) -> Vec<TimedLine> {
        let Some(entry) = self.entries.get(index) else { return Vec::new() };
        let lines = self.told(entry).flat_map(|event| G::describe(self.scenario(), &self.setup, event));
        lines.map(|line| line.timed(entry, &self.meta.clock)).collect()
    }

    fn stored(&self) -> usize {
        self.stored
    }

    fn mark_stored(&mut self, entries: usize) {
        self.stored = entries;
    }
}
