//! Whether a stored event fits its job: every id resolves and every number is in range.

use super::{Event, Hurdle, Job};
use crate::engine::{Validation, found, within};

pub(super) fn check(job: &Job, event: &Event) -> Validation {
    match event {
        Event::DieAdded { obstacle: Some(id), .. } | Event::Faced { hurdle: Hurdle::Written(id), .. } => {
            found(job.obstacle(id).is_some(), "obstacle", id)
        }
        Event::SideJobTaken { written: Some(id), .. } => found(job.side_job(id).is_some(), "side job", id),
        Event::Moved(made) => within(made.thrown.into(), 2, 12),
        Event::PayoffRolled { face, .. } => within((*face).into(), 1, 6),
        _ => Ok(()),
    }
}
