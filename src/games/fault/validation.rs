//! Whether a stored event fits its day: every id resolves and every number is in range.

use super::{Change, Day, Event, MOST_TURNS, News, Post, Station};
use crate::engine::{Validation, ValidationError, found, within};

pub(super) fn check(day: &Day, event: &Event) -> Validation {
    let is_turn = |turn: u8| within(turn.into(), 0, usize::from(MOST_TURNS) - 1);
    match event {
        Event::Queued { news: News::Crisis(id), .. }
        | Event::Announced(News::Crisis(id))
        | Event::Overridden { change: Change::Drop(News::Crisis(id)), .. } => {
            found(day.crisis(id).is_some(), "crisis", id)
        }
        &Event::TurnBegan { turn, .. } | &Event::FinalTurnAnnounced(turn) => is_turn(turn),
        &Event::Overridden { change: Change::SetTurns(turns), .. } => {
            within(turns.into(), 1, MOST_TURNS.into())
        }
        Event::OptedIn { faces, .. } | Event::Wagered { faces, .. } => {
            faces.iter().try_for_each(|&face| within(face.into(), 1, 6))
        }
        Event::PostsDealt(posts)
            if !Station::ALL
                .map(Post::At)
                .iter()
                .chain(&[Post::Captain])
                .all(|post| posts.contains(post)) =>
        {
            Err(ValidationError::Impossible("a post is held twice".to_owned()))
        }
        _ => Ok(()),
    }
}
