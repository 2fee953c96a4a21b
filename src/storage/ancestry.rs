//! Which edits a record has been through, so that two copies of it can tell newer from older without a clock.
//!
//! A record is a set of named parts. Each part carries the stamp of the edit that wrote it, and the record knows
//! every stamp that it has seen (a version vector). A value whose stamp the other copy has seen and no longer holds
//! was replaced or removed there.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::engine::Moment;
use crate::engine::hash::content_hash;
use crate::engine::json::json;

/// Each part's value, by its name. A part that is blank is left out.
pub type Parts = BTreeMap<String, String>;

/// A writer, and the number of its edit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Stamp(String, u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ancestry {
    /// Each writer's latest edit, in order of writer.
    seen: Vec<Stamp>,
    /// A part has several if several writers gave it the same value.
    stamps: BTreeSet<(String, Stamp)>,
    pub last_change: LastChange,
    #[serde(skip)]
    writer: Writer,
}

/// What tells two versions apart for a reader. It settles nothing, since devices' clocks differ.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastChange {
    pub at: Moment,
    /// "iPad", or empty.
    pub device: String,
    /// This version came from a backup, beside another version, and has not been changed since.
    pub is_restored: bool,
}

/// The name under which one copy in memory edits. A clone takes a new one, so no two edits share a stamp.
#[derive(Debug, Default, Eq)]
struct Writer(Option<String>);

/// A record's parts, with a stamp on every one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub parts: Parts,
    pub ancestry: Ancestry,
}

impl Ancestry {
    pub fn is_empty(&self) -> bool {
        self.seen.is_empty()
    }

    /// Stamps the parts that differ, and says whether any did.
    pub fn record(&mut self, before: &Parts, after: &Parts, at: Moment) -> bool {
        if before == after {
            return false;
        }
        self.stamp_unstamped(before);
        let fresh = || short_hash(&format!("{} {} {}", at.0, json(&self), json(after)));
        let writer = self.writer.0.clone().unwrap_or_else(fresh);
        let stamp = Stamp(writer.clone(), self.latest_of(&writer).saturating_add(1));
        let is_changed = |part: &String| before.get(part) != after.get(part);
        self.stamps.retain(|(part, _)| !is_changed(part));
        self.stamps
            .extend(after.keys().filter(|part| is_changed(part)).map(|part| (part.clone(), stamp.clone())));
        self.see(&stamp);
        (self.writer, self.last_change) = (Writer(Some(writer)), LastChange { at, ..LastChange::default() });
        true
    }

    /// Whether both come from one record.
    pub fn is_related_to(&self, other: &Ancestry) -> bool {
        self.seen.iter().any(|Stamp(writer, _)| other.latest_of(writer) > 0)
    }

    /// A part that was stored without a stamp gets one from its value, which is the same on every device.
    fn stamp_unstamped(&mut self, parts: &Parts) {
        for (part, value) in parts {
            if self.stamps_of(part).next().is_none() {
                let stamp = stamp_from_value(part, value);
                self.see(&stamp);
                self.stamps.insert((part.clone(), stamp));
            }
        }
    }

    fn stamps_of(&self, part: &str) -> impl Iterator<Item = &Stamp> {
        let from = self.stamps.range((part.to_owned(), Stamp(String::new(), 0))..);
        from.take_while(move |(own, _)| own == part).map(|(_, stamp)| stamp)
    }

    fn latest_of(&self, writer: &str) -> u32 {
        self.seen.iter().find(|seen| seen.0 == writer).map_or(0, |seen| seen.1)
    }

    fn has_seen(&self, stamp: &Stamp) -> bool {
        self.latest_of(&stamp.0) >= stamp.1
    }

    fn see(&mut self, stamp: &Stamp) {
        if !self.has_seen(stamp) {
            self.seen.retain(|seen| seen.0 != stamp.0);
            self.seen.insert(self.seen.partition_point(|seen| seen < stamp), stamp.clone());
        }
    }
}

impl Version {
    pub fn new(parts: Parts, mut ancestry: Ancestry) -> Version {
        ancestry.stamp_unstamped(&parts);
        Version { parts, ancestry }
    }

    /// Whether the part's value was stored with no record of what came before it.
    pub fn lacks_ancestry(&self, part: &str) -> bool {
        let from_value = self.parts.get(part).map(|value| stamp_from_value(part, value));
        self.ancestry.stamps_of(part).eq(from_value.as_ref())
    }

    /// Notes that this version's value of the part came after the other's.
    pub fn supersede(&mut self, other: &Version, part: &str) {
        other.ancestry.stamps_of(part).for_each(|stamp| self.ancestry.see(stamp));
    }

    /// Whether it has been through every edit that the other has.
    pub fn descends_from(&self, other: &Version) -> bool {
        other.ancestry.seen.iter().all(|stamp| self.ancestry.has_seen(stamp))
    }

    /// The edits of both, or nothing if they have given one part different values.
    ///
    /// Parts named `<item>/<field>` make up an item. One that is edited on one side outlives its removal on the other.
    pub fn merge(&self, other: &Version) -> Option<Version> {
        let mut merged = Version { parts: Parts::new(), ancestry: Ancestry::default() };
        for (side, opposite) in [(self, other), (other, self)] {
            let stands = |stamped: &&(String, Stamp)| {
                opposite.ancestry.stamps.contains(stamped) || !opposite.ancestry.has_seen(&stamped.1)
            };
            let edited: BTreeSet<&str> =
                side.ancestry.stamps.iter().filter(stands).filter_map(item_of).collect();
            let held: BTreeSet<&str> = opposite.ancestry.stamps.iter().filter_map(item_of).collect();
            for stamped in &side.ancestry.stamps {
                let is_revived =
                    item_of(stamped).is_some_and(|item| edited.contains(item) && !held.contains(item));
                let Some(value) = side.parts.get(&stamped.0).filter(|_| stands(&stamped) || is_revived)
                else {
                    continue;
                };
                if merged.parts.insert(stamped.0.clone(), value.clone()).is_some_and(|other| other != *value)
                {
                    return None;
                }
                merged.ancestry.stamps.insert(stamped.clone());
            }
            side.ancestry.seen.iter().for_each(|stamp| merged.ancestry.see(stamp));
        }
        let is_theirs = merged.parts != self.parts
            && (merged.parts == other.parts || other.ancestry.last_change.at > self.ancestry.last_change.at);
        merged.ancestry.last_change = if is_theirs { other } else { self }.ancestry.last_change.clone();
        Some(merged)
    }
}

fn item_of((part, _): &(String, Stamp)) -> Option<&str> {
    Some(part.split_once('/')?.0)
}

fn stamp_from_value(part: &str, value: &str) -> Stamp {
    Stamp(short_hash(&format!("{part}\n{value}")), 1)
}

pub(super) fn short_hash(text: &str) -> String {
    content_hash(text).split_off(4)
}

impl Clone for Writer {
    fn clone(&self) -> Writer {
        Writer(None)
    }
}

impl PartialEq for Writer {
    fn eq(&self, _: &Writer) -> bool {
        true
    }
}
