//! What a restore added, what was already here, and what did not fit.

use runsheet::engine::{count_of, list_of};
use runsheet::storage::backup::{Kind, Outcome, RestoreStatus};
use runsheet::storage::store::SaveError;

use crate::ui::components::{Button, View, alert, block, bullets};
use crate::ui::shell::Local;

/// Each with its words, and whether its items are named as well as counted.
const STATUSES: [(RestoreStatus, &str, bool); 8] = [
    (
        RestoreStatus::NotRestored(SaveError::Removed),
        "Not restored, because another tab was deleting it",
        true,
    ),
    (RestoreStatus::NotRestored(SaveError::Full), "Not restored, for lack of room", true),
    (
        RestoreStatus::NotRestored(SaveError::Blocked),
        "Not restored, because this browser is blocking storage",
        false,
    ),
    (RestoreStatus::NotRestored(SaveError::Overtaken), "Not restored, because another tab was playing", true),
    (RestoreStatus::Added, "Added", false),
    (RestoreStatus::Advanced, "Brought up to date", true),
    (RestoreStatus::KeptBoth, "Changed both here and in the backup, so both versions are kept", true),
    (RestoreStatus::AlreadyThere, "Already here", false),
];

#[derive(Clone)]
pub struct Restored {
    pub outcomes: Vec<Outcome>,
    /// What a damaged file lacked, in sentences.
    pub missing: Vec<String>,
}

pub fn view(local: &Local<Option<Restored>>) -> Option<View> {
    let Restored { outcomes, missing } = local.get()?;
    let mut lines: Vec<String> = STATUSES.iter().filter_map(|status| line(&outcomes, status)).collect();
    let missed =
        outcomes.iter().filter(|outcome| matches!(outcome.status, RestoreStatus::NotRestored(_))).count();
    let headline = match missed {
        _ if outcomes.is_empty() => "That backup is empty.",
        0 if missing.is_empty() => "The backup is restored.",
        _ if missed < outcomes.len() => "Only part of the backup is restored.",
        _ => "The backup is not restored.",
    };
    if missed > 0 {
        lines.push("Nothing that was here is lost. Keep the file, and restore it again when storage can take the rest.".to_owned());
    }
    let done = Button::new("OK", local.on_tap(|restored| *restored = None));
    let is_whole = missed == 0 && missing.is_empty();
    lines.extend(missing);
    let class = if !is_whole { "banner restored" } else { "banner calm restored" };
    Some(block(class, views![block("grow", views![alert(headline), bullets(&lines)]), done]))
}

fn line(outcomes: &[Outcome], &(status, words, is_named): &(RestoreStatus, &str, bool)) -> Option<String> {
    let those = || outcomes.iter().filter(|outcome| outcome.status == status);
    those().next()?;
    let count = |kind: &Kind| {
        let count = those().filter(|outcome| outcome.kind == *kind).count();
        (count > 0).then(|| count_of(count, kind.name()))
    };
    let counts: Vec<String> = Kind::ALL.iter().filter_map(count).collect();
    let names: Vec<String> = those().map(|outcome| format!("“{}”", outcome.name)).collect();
    let names = if is_named { format!(" ({})", names.join(", ")) } else { String::new() };
    Some(format!("{words}: {}{names}.", list_of(&counts)))
}
