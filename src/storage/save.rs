//! A session as facts: the shape that storage and exported files share.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::ancestry::Ancestry;
use super::pictures::Pictures;
use crate::engine::hash::content_hash;
use crate::engine::json::{Json, json, parse};
use crate::engine::{Game, Language, Moment, Picture, Session, SessionMeta, t};
use crate::registry::{GameList, GameSession, SavedSession, SessionError};
use crate::scenario::text_file;

pub const FORMAT: u32 = 1;
pub const MOST_BYTES: usize = 20_000_000;
const FILE_MARK: &str = "game";

/// All of a save but its scenario and its log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Head {
    pub format: u32,
    pub game: String,
    pub title: String,
    /// With `finished`, what a list of games shows without opening the log.
    pub progress: String,
    pub finished: bool,
    /// That of `progress`.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    pub touched: Moment,
    /// The hash that the scenario's text is stored under.
    pub scenario: String,
    pub setup: Json,
    #[serde(rename = "desk")]
    pub meta: SessionMeta,
    pub position: usize,
    pub length: usize,
    #[serde(default, skip_serializing_if = "Ancestry::is_empty")]
    pub ancestry: Ancestry,
    /// Rises with every write, so that a tab can tell when another has written. It ends the stored text.
    pub revision: u64,
}

/// A whole save. As JSON it is the exported file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    runsheet: String,
    format: u32,
    pub head: Head,
    pub scenario: String,
    pub entries: Vec<Json>,
    /// Data URLs by their hashes. Only an exported file has any.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pictures: BTreeMap<String, String>,
}

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    Missing,
    Newer,
    NotAGame,
    Broken(String),
}

/// The fields that every format version keeps, read first so that a newer save is named as one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Label {
    pub runsheet: String,
    pub format: u32,
}

impl Head {
    pub fn of(session: &dyn GameSession, scenario_hash: &str, revision: u64, at: Moment) -> Head {
        let status = session.status_at(at);
        Head {
            format: FORMAT,
            game: session.game().to_owned(),
            title: session.title(),
            progress: status.progress,
            finished: status.finished,
            language: Language::current(),
            touched: at,
            scenario: scenario_hash.to_owned(),
            setup: session.setup_json(),
            meta: session.meta().clone(),
            position: session.position(),
            length: session.length(),
            ancestry: Ancestry::default(),
            revision,
        }
    }

    pub fn parse(text: &str) -> Result<Head, LoadError> {
        match read::<Label>(text, "its summary")?.format {
            ..=FORMAT => read(text, "its summary"),
            _ => Err(LoadError::Newer),
        }
    }
}

impl Record {
    pub fn new(head: Head, scenario: String, entries: Vec<Json>) -> Record {
        Record {
            runsheet: FILE_MARK.to_owned(),
            format: FORMAT,
            head,
            scenario,
            entries,
            pictures: BTreeMap::new(),
        }
    }

    /// Takes in the pictures that its scenario and its review use.
    pub fn attach(&mut self, stored: Pictures) {
        let used = stored.used_by(&format!("{} {}", self.scenario, json(&self.head.meta.review)));
        self.pictures = used.iter().map(|own| (own.id().to_string(), own.data_url().to_owned())).collect();
    }

    pub fn pictures(&self) -> Vec<Picture> {
        self.pictures.iter().filter_map(|(id, data_url)| Picture::read_as(id, data_url)).collect()
    }

    pub fn of(session: &dyn GameSession, scenario: &str, at: Moment) -> Record {
        let entries = (0..session.length()).map(|index| session.entry_json(index)).collect();
        Record::new(Head::of(session, &content_hash(scenario), 0, at), scenario.to_owned(), entries)
    }

    pub fn open(&self, games: GameList) -> Result<Box<dyn GameSession>, LoadError> {
        let game = games.get(&self.head.game).ok_or(LoadError::Newer)?;
        Ok(game.open(self.saved_session(game.id())?)?)
    }

    pub fn open_as<G: Game>(&self) -> Result<Session<G>, LoadError> {
        Ok(self.saved_session(G::ID)?.restore()?)
    }

    /// For a reader that knows this game alone.
    pub(super) fn saved_session(&self, game: &str) -> Result<SavedSession<'_>, LoadError> {
        let Record { head, scenario, entries, .. } = self;
        if head.game != game {
            return Err(LoadError::Newer);
        }
        if head.length != entries.len() || head.position > head.length {
            let claimed = head.length.max(head.position);
            return Err(LoadError::Broken(format!(
                "its log is damaged: {} of {claimed} actions are there",
                entries.len()
            )));
        }
        Ok(SavedSession { scenario, setup: &head.setup, meta: &head.meta, entries, position: head.position })
    }

    pub fn to_file(&self) -> String {
        json(self).to_string()
    }

    pub fn from_file(bytes: &[u8]) -> Result<Record, LoadError> {
        let text = text_file::decode(bytes, MOST_BYTES).map_err(LoadError::Broken)?;
        if !text.trim_start().starts_with('{') {
            return Err(LoadError::NotAGame);
        }
        match read::<Label>(&text, "the file")? {
            label if label.runsheet != FILE_MARK => Err(LoadError::NotAGame),
            label if label.format > FORMAT => Err(LoadError::Newer),
            _ => read(&text, "the file"),
        }
    }
}

/// `part` names what the text is, for the error.
pub(super) fn read<'a, T: Deserialize<'a>>(text: &'a str, part: &str) -> Result<T, LoadError> {
    parse(text).map_err(|cause| LoadError::Broken(format!("{part} is damaged: {cause}")))
}

impl From<SessionError> for LoadError {
    fn from(error: SessionError) -> LoadError {
        LoadError::Broken(error.to_string())
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            LoadError::Missing => t!("storage-missing"),
            LoadError::Newer => t!("storage-newer"),
            LoadError::NotAGame => t!("storage-not-a-game"),
            LoadError::Broken(cause) => cause.clone(),
        })
    }
}
