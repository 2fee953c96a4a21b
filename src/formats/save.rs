//! A session as facts: the shape that storage and exported files share.

use std::fmt;
use std::rc::Rc;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::ancestry::Ancestry;
use super::hash::content_hash;
use super::tree::Node;
use super::{scenario, text_file};
use crate::engine::{AnySession, Desk, Entry, Game, Moment, Scenario, Session};

pub const FORMAT: u32 = 1;
pub const MOST_BYTES: usize = 20_000_000;
const FILE_MARK: &str = "game";

/// A piece of JSON whose type only its game knows.
pub type Json = Box<RawValue>;

/// All of a save but its scenario and its log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Head {
    pub format: u32,
    pub game: String,
    pub title: String,
    /// With `finished`, what a list of games shows without opening the log.
    pub progress: String,
    pub finished: bool,
    pub touched: Moment,
    /// The hash that the scenario's text is stored under.
    pub scenario: String,
    pub setup: Json,
    #[serde(deserialize_with = "through_tree")]
    pub desk: Desk,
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
}

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Missing,
    Newer,
    NotAGame,
    Broken(String),
}

/// A session that can be written down.
pub trait Recorded: AnySession {
    fn setup_json(&self) -> Json;
    fn entry_json(&self, index: usize) -> Json;
    fn entry_time(&self, index: usize) -> Option<Moment>;
    fn campaign_json(&self) -> Option<Json>;
    fn scenario_title(&self) -> String;
}

/// The fields that every format version keeps, read first so that a newer save is named as one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Label {
    pub runsheet: String,
    pub format: u32,
}

impl<G: Game> Recorded for Session<G> {
    fn setup_json(&self) -> Json {
        json(self.setup())
    }

    fn entry_json(&self, index: usize) -> Json {
        json(&self.entries().get(index))
    }

    fn entry_time(&self, index: usize) -> Option<Moment> {
        self.entries().get(index).map(|entry| entry.at)
    }

    fn campaign_json(&self) -> Option<Json> {
        G::campaign(self.state()).as_ref().map(json)
    }

    fn scenario_title(&self) -> String {
        self.scenario().title()
    }
}

impl Head {
    pub fn of(session: &dyn Recorded, scenario_hash: &str, revision: u64, at: Moment) -> Head {
        let status = session.status_at(at);
        Head {
            format: FORMAT,
            game: session.game().to_owned(),
            title: session.title(),
            progress: status.progress,
            finished: status.finished,
            touched: at,
            scenario: scenario_hash.to_owned(),
            setup: session.setup_json(),
            desk: session.desk().clone(),
            position: session.position(),
            length: session.length(),
            ancestry: Ancestry::default(),
            revision,
        }
    }

    pub fn parse(text: &str) -> Result<Head, Damage> {
        match read::<Label>(text, "its summary")?.format {
            ..=FORMAT => read(text, "its summary"),
            _ => Err(Damage::Newer),
        }
    }
}

impl Record {
    pub fn new(head: Head, scenario: String, entries: Vec<Json>) -> Record {
        Record { runsheet: FILE_MARK.to_owned(), format: FORMAT, head, scenario, entries }
    }

    pub fn of(session: &dyn Recorded, scenario: &str, at: Moment) -> Record {
        let entries = (0..session.length()).map(|index| session.entry_json(index)).collect();
        Record::new(Head::of(session, &content_hash(scenario), 0, at), scenario.to_owned(), entries)
    }

    pub fn to_file(&self) -> String {
        json(self).to_string()
    }

    pub fn from_file(bytes: &[u8]) -> Result<Record, Damage> {
        let text = text_file::decode(bytes, MOST_BYTES).map_err(Damage::Broken)?;
        if !text.trim_start().starts_with('{') {
            return Err(Damage::NotAGame);
        }
        match read::<Label>(&text, "the file")? {
            label if label.runsheet != FILE_MARK => Err(Damage::NotAGame),
            label if label.format > FORMAT => Err(Damage::Newer),
            _ => read(&text, "the file"),
        }
    }
}

/// Checks structure alone: neither the rules nor the author's checks run again.
pub fn restore<G: Game>(record: &Record) -> Result<Session<G>, Damage> {
    let Record { head, entries, .. } = record;
    let broken = |part: &str, cause: String| Damage::Broken(format!("{part} is damaged: {cause}"));
    if head.length != entries.len() || head.position > head.length {
        return Err(broken(
            "its log",
            format!("{} of {} actions are there", entries.len(), head.length.max(head.position)),
        ));
    }
    let scenario: G::Scenario =
        scenario::load(&record.scenario).map_err(|cause| broken("its scenario", cause))?;
    let setup: G::Setup = typed(head.setup.get()).map_err(|cause| broken("its set-up", cause))?;
    G::check_setup(&scenario, &setup).map_err(|cause| broken("its set-up", cause))?;
    let mut log = Vec::with_capacity(entries.len());
    for (index, entry) in entries.iter().enumerate() {
        let sound = typed(entry.get()).and_then(|entry: Entry<G::Event>| {
            entry.events.iter().try_for_each(|event| G::check_event(&scenario, event))?;
            Ok(entry)
        });
        log.push(sound.map_err(|cause| broken(&format!("action {}", index + 1), cause))?);
    }
    Ok(Session::restore(Rc::new(scenario), setup, head.desk.clone(), log, head.position))
}

pub(crate) fn json<T: Serialize>(value: &T) -> Json {
    // Only a map with keys that are not strings can fail, and no stored type has one.
    serde_json::value::to_raw_value(value).unwrap_or_default()
}

pub(super) fn read<'a, T: Deserialize<'a>>(text: &'a str, part: &str) -> Result<T, Damage> {
    serde_json::from_str(text).map_err(|error| Damage::Broken(format!("{part} is damaged: {}", cause(error))))
}

pub(crate) fn typed<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str::<Node>(json).map_err(cause)?.read_whole()
}

fn through_tree<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    Node::deserialize(deserializer)?.read_whole().map_err(D::Error::custom)
}

fn cause(error: serde_json::Error) -> String {
    if error.is_eof() { "it stops short".to_owned() } else { error.to_string() }
}

impl fmt::Display for Damage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Damage::Missing => "it is not stored in this browser",
            Damage::Newer => "it was saved by a newer Runsheet, so update this one first",
            Damage::NotAGame => "it is not a game exported from Runsheet",
            Damage::Broken(cause) => cause,
        })
    }
}
