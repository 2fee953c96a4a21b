//! The built-in scenarios, as `build.rs` lists them.

pub struct Listing {
    pub id: &'static str,
    pub game: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub minutes: u16,
}

pub const ALL: &[Listing] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

pub fn find(id: &str) -> Option<&'static Listing> {
    ALL.iter().find(|listing| listing.id == id)
}

impl Listing {
    pub fn path(&self) -> String {
        format!("scenarios/{}/{}.ron", self.game, self.id)
    }
}
