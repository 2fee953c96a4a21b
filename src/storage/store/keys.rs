//! Where each record lies.

/// Other sites may share the origin, so every key starts with this.
pub const PREFIX: &str = "runsheet/";
/// What is true of this browser alone, and so stays out of backups.
pub const DEVICE: &str = "runsheet/device/";
/// The id of a trial from the editor begins so.
pub const TRIAL: &str = "trial-";
/// And that of a rehearsal.
pub const REHEARSAL: &str = "rehearsal-";
pub(crate) const INDEX: &str = "runsheet/index";
pub(crate) const GAMES: &str = "runsheet/game/";
pub(crate) const SCENARIOS: &str = "runsheet/scenario/";

/// A trial or a rehearsal, which stays out of lists, campaigns and backups.
pub fn is_temporary(id: &str) -> bool {
    id.starts_with(TRIAL) || id.starts_with(REHEARSAL)
}

pub(crate) fn head_key(id: &str) -> String {
    format!("{GAMES}{id}/head")
}

pub(crate) fn chunk_key(id: &str, number: usize) -> String {
    format!("{GAMES}{id}/log/{number}")
}

pub(crate) fn scenario_key(hash: &str) -> String {
    format!("{SCENARIOS}{hash}")
}

/// Half-entered input for a game. It stays on the device, and goes when the game does.
pub fn pending_key(id: &str, name: &str) -> String {
    format!("{DEVICE}pending/{id}/{name}")
}
