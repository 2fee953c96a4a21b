//! The things that a backup holds, and how to tell that one of them says all that another does.

use crate::engine::Moment;
use crate::formats::campaign::{self, Chapter};
use crate::formats::hash::content_hash;
use crate::formats::library::{self, ID_PREFIX, Library};
use crate::formats::save::{json, read};
use crate::formats::store::{GAMES, INDEX, Kept, PREFIX, SCENARIOS, Shelf, Store, head_key};
use crate::formats::tree::{Node, Shape};

const LONGEST_ID: usize = 64;
/// In the key of a second version of a record, it follows the first one's key.
const BESIDE: char = '~';
/// The parts of a desk that are no record of anything: they are replaced as play goes on.
const PASSING: [&str; 3] = ["timer", "free_rolls", "free_draws"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    Scenario,
    /// A chapter of a campaign.
    Campaign,
    /// Any other record, whose id is the rest of its key.
    Other,
}

pub struct Item {
    pub id: String,
    pub name: String,
    /// What makes it the same as another. For a game, its raw records.
    text: String,
    /// Only a game that opens can be a later state of another.
    pub game: Option<Kept>,
    chapter: Option<Chapter>,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Game, Kind::Scenario, Kind::Campaign, Kind::Other];

    pub fn name(self) -> &'static str {
        ["game", "scenario", "campaign record", "other record"][self as usize]
    }

    pub(super) fn ids(self, shelf: &dyn Shelf) -> Vec<String> {
        let is_other = |key: &&String| {
            *key != INDEX
                && ![GAMES, SCENARIOS, library::KEYS, campaign::KEYS]
                    .iter()
                    .any(|start| key.starts_with(start))
        };
        match self {
            Kind::Game => Store(shelf).list(),
            Kind::Scenario => Library(shelf).ids(),
            Kind::Campaign => shelf
                .keys()
                .iter()
                .filter_map(|key| key.strip_prefix(campaign::KEYS))
                .map(str::to_owned)
                .collect(),
            Kind::Other => shelf
                .keys()
                .iter()
                .filter(is_other)
                .filter_map(|key| key.strip_prefix(PREFIX))
                .map(str::to_owned)
                .collect(),
        }
    }

    /// The record without which the item does not exist.
    pub(super) fn key(self, id: &str) -> String {
        match self {
            Kind::Game => head_key(id),
            Kind::Scenario => format!("{}{id}", library::KEYS),
            Kind::Campaign => format!("{}{id}", campaign::KEYS),
            Kind::Other => format!("{PREFIX}{id}"),
        }
    }

    /// The id of a game or a scenario becomes part of keys and addresses, and a line of the index.
    pub(super) fn is_sound(self, id: &str) -> bool {
        let is_plain = (1..=LONGEST_ID).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        match self {
            Kind::Game => is_plain,
            Kind::Scenario => is_plain && id.starts_with(ID_PREFIX),
            Kind::Campaign | Kind::Other => true,
        }
    }

    pub(super) fn next_id(self, id: &str) -> String {
        let hash = &content_hash(id)[4..];
        match self {
            Kind::Game => hash.to_owned(),
            Kind::Scenario => format!("{ID_PREFIX}{hash}"),
            Kind::Campaign | Kind::Other => format!("{}{BESIDE}{hash}", first_key(id)),
        }
    }
}

impl Item {
    pub fn read(shelf: &dyn Shelf, kind: Kind, id: String) -> Item {
        let (store, record) = (Store(shelf), shelf.get(&kind.key(&id)).unwrap_or_default());
        let unreadable = || format!("A {} that cannot be opened", kind.name());
        let game = (kind == Kind::Game).then(|| store.open(&id).ok()).flatten();
        let chapter = (kind == Kind::Campaign).then(|| Chapter::parse(&record)).flatten();
        let (name, text) = match kind {
            Kind::Game => (
                game.as_ref().map_or_else(unreadable, |kept| kept.session.title()),
                store.keys_of(&id).iter().filter_map(|key| shelf.get(key)).collect(),
            ),
            Kind::Scenario => match Library(shelf).open(&id) {
                Ok(volume) => (volume.card.name().to_owned(), volume.text),
                Err(_) => (unreadable(), record),
            },
            Kind::Campaign => {
                (chapter.as_ref().map_or_else(unreadable, |chapter| chapter.title.clone()), record)
            }
            Kind::Other => (id.clone(), format!("{}\n{record}", first_key(&id))),
        };
        Item { id, name, text, game, chapter }
    }

    /// Whether nothing would be lost if only this one were kept.
    pub fn covers(&self, other: &Item) -> bool {
        match (&other.game, &other.chapter) {
            (Some(other), _) => self.game.as_ref().is_some_and(|game| game_covers(game, other)),
            (_, Some(other)) => self.chapter.as_ref().is_some_and(|chapter| chapter.covers(other)),
            _ => self.text == other.text,
        }
    }

    /// Whether it is plainly the other game, played or reviewed further, and can be written over it safely.
    pub fn follows(&self, other: &Item) -> bool {
        let (Some(later), Some(earlier)) = (&self.game, &other.game) else { return false };
        if !game_covers(later, earlier) {
            return false;
        }
        let age = |kept: &Kept| (kept.last_played(Moment::default()), kept.revision);
        let (new, old) = (&later.session, &earlier.session);
        let is_same = new.position() == old.position() && game_covers(earlier, later);
        // A longer log that fails half-way through its write would cost the steps that wait for redo.
        let risks_redo = old.position() < old.length() && old.length() < new.length();
        age(later) > age(earlier) && !is_same && !risks_redo
    }
}

fn first_key(id: &str) -> &str {
    id.split(BESIDE).next().unwrap_or(id)
}

fn game_covers(game: &Kept, other: &Kept) -> bool {
    let (more, less) = (&game.session, &other.session);
    let covers_desk = || {
        let (more, less) = (json(more.desk()), json(less.desk()));
        let (Ok(more), Ok(mut less)) = (read::<Node>(more.get(), ""), read::<Node>(less.get(), "")) else {
            return false;
        };
        less.children.retain(|field| !PASSING.contains(&field.name()));
        fills_in(&more, &less)
    };
    more.desk().seed == less.desk().seed
        && game.scenario == other.scenario
        && more.setup_json().get() == less.setup_json().get()
        && more.length() >= less.length()
        && (0..less.length()).all(|index| more.entry_json(index).get() == less.entry_json(index).get())
        && covers_desk()
}

/// Whether the only differences are blanks filled in, boxes ticked and lists made longer.
fn fills_in(more: &Node, less: &Node) -> bool {
    match less.shape {
        Shape::Null | Shape::Flag(false) => true,
        Shape::TextOrWord if less.text.is_empty() => true,
        Shape::Object => {
            less.children.iter().all(|less| more.field(less.name()).is_some_and(|more| fills_in(more, less)))
        }
        Shape::List => {
            more.children.len() >= less.children.len()
                && more.children.iter().zip(&less.children).all(|(more, less)| fills_in(more, less))
        }
        _ => more.shape == less.shape && more.text == less.text,
    }
}
