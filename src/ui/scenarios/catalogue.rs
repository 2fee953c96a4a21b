//! The built-in scenarios, as `build.rs` lists them. Their texts are files of the site.

use runsheet::scenario::link::Bases;

use crate::platform::files;

pub const NOT_DOWNLOADED: &str = "Runsheet has not finished downloading. Connect once, and reload.";

pub struct BuiltIn {
    pub id: &'static str,
    pub game: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub minutes: u16,
}

pub const ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

pub fn find(id: &str) -> Option<&'static BuiltIn> {
    ALL.iter().find(|built_in| built_in.id == id)
}

/// What links are made from and opened on, or nothing while a file is out of reach.
pub fn with_bases(then: Box<dyn FnOnce(Option<Bases>)>) {
    let paths = ["scenarios/revisions.txt".to_owned()].into_iter().chain(ALL.iter().map(BuiltIn::path));
    let bases = |texts: Vec<String>| {
        let (revisions, texts) = texts.split_first()?;
        let built_ins: Vec<_> =
            ALL.iter().zip(texts).map(|(built_in, text)| (built_in.id, text.as_str())).collect();
        Some(Bases::new(&built_ins, revisions))
    };
    files::fetch_all(paths.collect(), Box::new(move |texts| then(texts.and_then(bases))));
}

impl BuiltIn {
    pub fn path(&self) -> String {
        format!("scenarios/{}/{}.ron", self.game, self.id)
    }
}
