//! The tag on one of two versions of a thing.

use runsheet::engine::Moment;
use runsheet::storage::ancestry::{Ancestry, LastChange};

use super::{Tone, View, tag};
use crate::platform::clock;

/// What tells a game or a scenario from another version of itself.
pub fn version_tag(ancestry: &Ancestry, touched: Moment) -> View {
    let LastChange { at, device, is_restored } = &ancestry.last_change;
    let when = clock::day_and_time(if ancestry.is_empty() { touched } else { touched.max(*at) });
    let place = if device.is_empty() { String::new() } else { format!(" on {device}") };
    let origin = if *is_restored { "From a backup: changed" } else { "Changed" };
    tag(Tone::Bad, &format!("{origin}{place}, {when}"))
}
