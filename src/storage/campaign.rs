//! What games hand on to the next: a roster, or a cast's sheets.
//!
//! Each game writes a chapter of its own and touches no other, so undo and a second tab cannot spoil an earlier
//! one. The next game may carry on from any of them.

use std::cmp::Reverse;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::save::{FORMAT, read};
use super::store::{KeyValueStore, SaveError, Store, is_temporary};
use crate::engine::hash::content_hash;
use crate::engine::json::{Json, json, parse};
use crate::engine::{Moment, Sequel, SessionMeta};
use crate::registry::{GameList, GameSession};

pub(super) const KEYS: &str = "runsheet/campaign/";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chapter {
    format: u32,
    pub game: String,
    /// The same for every copy of the game that wrote it.
    id: String,
    pub campaign: String,
    pub number: u32,
    /// The title of that game's scenario.
    pub title: String,
    pub touched: Moment,
    /// How many actions that game had taken, and when it took the last. A copy of it may be further behind.
    after: (usize, Moment),
    #[serde(rename = "kept")]
    state: Json,
}

/// A chapter to carry on from, with what the GM should know of it.
#[derive(Clone, Debug)]
pub struct Choice {
    pub chapter: Chapter,
    pub is_game_deleted: bool,
    /// The chapter was changed after a later game had taken its copy.
    pub is_changed_late: bool,
}

#[derive(Clone, Copy)]
pub struct Campaigns<'a>(pub &'a dyn KeyValueStore);

impl Chapter {
    pub fn of(session: &dyn GameSession, touched: Moment) -> Option<Chapter> {
        let (state, id) = (session.campaign_json()?, chapter_id(session.meta()));
        let first = || Sequel { campaign: id.clone(), number: 1 };
        let Sequel { campaign, number } = session.meta().sequel.clone().unwrap_or_else(first);
        let (game, title) = (session.game().to_owned(), session.scenario_title());
        let after = (session.position(), time_of(session, session.position()));
        Some(Chapter { format: FORMAT, game, id, campaign, number, title, touched, after, state })
    }

    pub(super) fn parse(text: &str) -> Option<Chapter> {
        read::<Chapter>(text, "").ok().filter(|chapter| chapter.format <= FORMAT)
    }

    pub fn state<T: DeserializeOwned>(&self) -> Result<T, String> {
        parse(self.state.get())
    }

    /// The place of the game that carries on from it.
    pub fn sequel(&self) -> Sequel {
        Sequel { campaign: self.campaign.clone(), number: self.number.saturating_add(1) }
    }

    /// Whether it is the other chapter, or a later state of it.
    pub(super) fn covers(&self, other: &Chapter) -> bool {
        self.id == other.id && self.touched >= other.touched
    }

    /// Whether the game's log, with what waits for redo, holds the action that wrote it.
    fn is_from(&self, session: &dyn GameSession) -> bool {
        time_of(session, self.after.0) == self.after.1
    }

    /// Whether the game is a copy that was made before it, and has not been played since.
    fn is_ahead_of(&self, session: &dyn GameSession) -> bool {
        session.length() < self.after.0 && time_of(session, session.length()) <= self.after.1
    }
}

impl Campaigns<'_> {
    /// Every chapter of a game's campaigns. The campaign last played comes first, and in each the likeliest chapter:
    /// the last whose game is still here. `unsaved` are the chapters that only memory holds.
    pub fn choices(self, game: &str, unsaved: Vec<Chapter>, games: GameList) -> Vec<Choice> {
        let (store, metas) = (Store(self.0), self.metas(game));
        let mut in_storage: Vec<Chapter> = self.chapters().into_iter().map(|(_, chapter)| chapter).collect();
        in_storage.sort_by_key(|chapter| Reverse(chapter.touched));
        let mut choices: Vec<Choice> = Vec::new();
        for (place, chapter) in
            unsaved.iter().chain(&in_storage).enumerate().filter(|(_, own)| own.game == game)
        {
            if choices.iter().any(|choice| choice.chapter.id == chapter.id) {
                continue;
            }
            let copies: Vec<_> = metas.iter().filter(|(_, meta)| chapter_id(meta) == chapter.id).collect();
            let is_game_deleted = copies.is_empty() && place >= unsaved.len();
            // Copies of a game that went separate ways share one record, which holds only the latest.
            let others =
                copies.iter().filter(|_| copies.len() > 1).filter_map(|(id, _)| store.open(id, games).ok());
            let others = others.filter(|stored| !chapter.is_ahead_of(stored.session.as_ref()));
            for own in [chapter.clone()]
                .into_iter()
                .chain(others.filter_map(|stored| stored.chapter(chapter.touched)))
            {
                let is_earlier_sequel = |(_, meta): &(String, SessionMeta)| {
                    meta.sequel == Some(own.sequel()) && meta.clock.started < own.touched
                };
                let is_changed_late = metas.iter().any(is_earlier_sequel);
                let is_listed =
                    |it: &Choice| it.chapter.id == own.id && it.chapter.state.get() == own.state.get();
                if !choices.iter().any(is_listed) {
                    choices.push(Choice { chapter: own, is_game_deleted, is_changed_late });
                }
            }
        }
        let all: Vec<(String, Moment)> =
            choices.iter().map(|it| (it.chapter.campaign.clone(), it.chapter.touched)).collect();
        choices.sort_by_cached_key(|Choice { chapter, is_game_deleted, .. }| {
            let played =
                all.iter().filter(|(campaign, _)| *campaign == chapter.campaign).map(|(_, at)| *at).max();
            Reverse((played, chapter.campaign.clone(), !is_game_deleted, chapter.number, chapter.touched))
        });
        choices
    }

    /// Whether a later game has begun from this chapter, and so holds a copy that no change here can reach.
    pub fn is_carried_on(self, chapter: &Chapter) -> bool {
        self.metas(&chapter.game).iter().any(|(_, meta)| meta.sequel == Some(chapter.sequel()))
    }

    fn metas(self, game: &str) -> Vec<(String, SessionMeta)> {
        let store = Store(self.0);
        let meta =
            |id: String| Some((id.clone(), store.head(&id).ok().filter(|head| head.game == game)?.meta));
        store.list().into_iter().filter(|id| !is_temporary(id)).filter_map(meta).collect()
    }

    /// The campaign's games stay.
    pub fn delete(self, campaign: &str) {
        let chapters = self.chapters().into_iter().filter(|(_, chapter)| chapter.campaign == campaign);
        chapters.for_each(|(key, _)| self.0.remove(&key));
    }

    /// Undo may have taken the game back to where it has nothing to hand on.
    pub(super) fn keep(self, session: &dyn GameSession, touched: Moment) -> Result<(), SaveError> {
        let mut key = format!("{KEYS}{}", chapter_id(session.meta()));
        let in_storage = loop {
            match self.0.get(&key).map(|text| Chapter::parse(&text)) {
                // A record that cannot be read stays as it is, and the chapter goes beside it.
                Some(None) => key.push('+'),
                in_storage => break in_storage.flatten(),
            }
        };
        match (Chapter::of(session, touched), in_storage) {
            (_, Some(in_storage)) if in_storage.is_ahead_of(session) => {}
            (Some(chapter), _) => self.0.set(&key, json(&chapter).get())?,
            (None, Some(in_storage)) if in_storage.is_from(session) => self.0.remove(&key),
            (None, _) => {}
        }
        Ok(())
    }

    fn chapters(self) -> Vec<(String, Chapter)> {
        let chapter = |key: String| Some((key.clone(), Chapter::parse(&self.0.get(&key)?)?));
        self.0.keys().into_iter().filter(|key| key.starts_with(KEYS)).filter_map(chapter).collect()
    }
}

/// When the log's nth action was taken, counting from 1. It is zero if there is none.
fn time_of(session: &dyn GameSession, nth: usize) -> Moment {
    nth.checked_sub(1).and_then(|index| session.entry_time(index)).unwrap_or_default()
}

/// Not the game's own id, which an import changes.
fn chapter_id(meta: &SessionMeta) -> String {
    content_hash(&format!("{} {} {}", meta.seed, meta.clock.started.0, json(&meta.sequel)))
}
