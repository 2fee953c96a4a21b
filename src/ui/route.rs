//! Fragment routes, which need no server and work under any sub-path.

pub const HOME: &str = "#/";
pub const ABOUT: &str = "#/about";
pub const HISTORY: &str = "#/history";
pub const LIBRARY: &str = "#/library";
pub const TABLE: &str = "#/table";
pub const REFUSED: &str = "#/history/recover";
pub const ARRIVED: &str = "#/library/add";

pub fn new_game(scenario: &str) -> String {
    format!("#/new/{scenario}")
}

pub fn play(game: &str) -> String {
    format!("#/play/{game}")
}

/// `address` is a page of the editor, a place in the scenario, or nothing.
pub fn edit(scenario: &str, address: &str) -> String {
    format!("#/edit/{scenario}/{address}").trim_end_matches('/').to_owned()
}

pub fn practise(scenario: &str) -> String {
    format!("#/practise/{scenario}")
}

pub fn lab(scenario: &str) -> String {
    format!("#/lab/{scenario}")
}

pub fn print(scenario: &str) -> String {
    format!("#/print/{scenario}")
}

pub fn report(game: &str) -> String {
    format!("#/report/{game}")
}

pub fn share(scenario: &str) -> String {
    format!("#/share/{scenario}")
}
