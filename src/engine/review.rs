//! What the facilitator adds to a game's record. The app fills in none of it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Review {
    /// In place of the scenario's title, unless it is empty.
    pub title: String,
    pub organisation: String,
    pub facilitator: String,
    /// In place of the list of those who were seated, unless it is empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub attendance: String,
    /// Those who were there and held no seat.
    pub observers: String,
    pub summary: String,
    /// In the order of the scenario's objectives.
    pub ratings: Vec<Option<Rating>>,
    pub strengths: Vec<String>,
    pub gaps: Vec<String>,
    pub actions: Vec<Improvement>,
}

/// The scale of the US Homeland Security Exercise and Evaluation Program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rating {
    WithoutChallenges,
    SomeChallenges,
    MajorChallenges,
    NotPerformed,
}

/// One action of the improvement plan.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Improvement {
    /// Unique in its game, so that a calendar knows the entry again.
    pub number: u32,
    pub action: String,
    pub owner: String,
    /// "2027-01-31", or empty.
    pub due: String,
    pub is_done: bool,
}

impl Review {
    pub fn is_empty(&self) -> bool {
        *self == Review::default()
    }

    pub fn add_action(&mut self, action: &str) {
        let number = self.actions.iter().map(|other| other.number).max().unwrap_or(0).saturating_add(1);
        self.actions.push(Improvement { number, action: action.to_owned(), ..Improvement::default() });
    }

    pub fn rating(&self, objective: usize) -> Option<Rating> {
        self.ratings.get(objective).copied().flatten()
    }

    pub fn rate(&mut self, objective: usize, rating: Option<Rating>) {
        self.ratings.resize(self.ratings.len().max(objective + 1), None);
        self.ratings[objective] = rating;
    }
}

impl Rating {
    pub const ALL: [Rating; 4] =
        [Rating::WithoutChallenges, Rating::SomeChallenges, Rating::MajorChallenges, Rating::NotPerformed];

    pub fn name(self) -> &'static str {
        [
            "Performed without challenges",
            "Performed with some challenges",
            "Performed with major challenges",
            "Not performed",
        ][self as usize]
    }
}
