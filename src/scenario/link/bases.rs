//! The texts that a link may be a difference from: each built-in scenario, as it is and as it has been.

use super::{Link, delta};
use crate::engine::hash::fingerprint;
use crate::scenario::tidy;

/// The first line of `scenarios/revisions.txt`.
const HEADING: &str = "# Each released revision of a built-in, as a link on today's text. See docs/links.md.";

pub struct Base {
    /// The id of the built-in that it is a revision of.
    pub id: String,
    pub text: String,
    hash: u64,
}

/// Today's built-ins first, in order of id, so that the app and the command choose alike.
#[derive(Default)]
pub struct Bases {
    all: Vec<Base>,
    current: usize,
}

impl Base {
    fn new(id: &str, text: String) -> Base {
        Base { id: id.to_owned(), hash: fingerprint(text.as_bytes()), text }
    }

    /// What a link that carries a whole scenario is a difference from.
    pub(super) fn nothing() -> Base {
        Base::new("whole", String::new())
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash
    }
}

impl Bases {
    /// From the built-ins' ids and texts, and the text of `scenarios/revisions.txt`.
    pub fn new(built_ins: &[(&str, &str)], revisions: &str) -> Bases {
        let mut bases = Bases { all: Vec::new(), current: built_ins.len() };
        for (id, text) in built_ins {
            let place = bases.all.partition_point(|base| base.id.as_str() < *id);
            bases.all.insert(place, Base::new(id, tidy(text)));
        }
        for link in revisions.lines().filter_map(|line| Link::find(line)?.ok()) {
            if let Ok(text) = link.scenario(&bases)
                && bases.find(fingerprint(text.as_bytes())).is_none()
            {
                bases.all.push(Base::new(&link.name, text));
            }
        }
        bases
    }

    /// For the command. The app fetches the same files, and so keeps them out of its code.
    pub fn of_this_build() -> Bases {
        let built_ins = include!(concat!(env!("OUT_DIR"), "/built_ins.rs"));
        Bases::new(built_ins, include_str!("../../../scenarios/revisions.txt"))
    }

    pub fn all(&self) -> &[Base] {
        &self.all
    }

    /// The id of the built-in that has this text today.
    pub fn built_in(&self, text: &str) -> Option<&str> {
        self.all[..self.current].iter().find(|base| base.text == text).map(|base| base.id.as_str())
    }

    /// The text of a `scenarios/revisions.txt` that keeps today's built-ins and all that `released` holds.
    pub fn revisions_with(&self, released: &Bases) -> String {
        let current = &self.all[..self.current];
        let mut lines = vec![HEADING.to_owned()];
        for revision in current.iter().chain(&released.all) {
            let link = Link::on_closest(current, &revision.text);
            let line =
                format!("{:016x} {}", revision.hash, Link { name: revision.id.clone(), ..link }.fragment());
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines.join("\n") + "\n"
    }

    /// The hashes in a `scenarios/revisions.txt` whose texts are not among these.
    pub fn lacks<'r>(&self, revisions: &'r str) -> Vec<&'r str> {
        let lines = revisions.lines().filter(|line| !line.starts_with('#'));
        let is_kept = |hash: &str| u64::from_str_radix(hash, 16).is_ok_and(|hash| self.find(hash).is_some());
        lines.filter_map(|line| line.split_whitespace().next()).filter(|hash| !is_kept(hash)).collect()
    }

    pub(super) fn find(&self, hash: u64) -> Option<&Base> {
        self.all.iter().find(|base| base.hash == hash)
    }
}

/// The base that leaves least to say about `text`, and what there is to say.
pub(super) fn closest<'a>(bases: &'a [Base], text: &str) -> Option<(&'a Base, Vec<u8>)> {
    let deltas = bases.iter().map(|base| (base, delta::between(base.text.as_bytes(), text.as_bytes())));
    deltas.min_by_key(|(_, delta)| delta.len())
}
