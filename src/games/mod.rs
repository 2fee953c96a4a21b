//! The games, and the one list of them.

pub mod comrades;
pub mod fault;
pub mod management;
pub mod run;
pub mod side_sheets;

use std::any::Any;

use crate::engine::form::Form;
use crate::engine::{AnySession, Game, Scenario, Session};
use crate::formats::save::{Damage, Record, Recorded, restore};
use crate::formats::scenario::{Problem, Source, Summary, decode, load};
use crate::kit::{Kit, Printable};
use crate::report::{Options, Report, compile};

/// Runs `$body` once for each game, with `$game` as its type.
#[doc(hidden)]
#[macro_export]
macro_rules! for_each_game {
    ($game:ident => $body:expr) => {
        $crate::for_each_game!($game => $body; management::Management, comrades::Comrades, fault::Fault, run::Run, side_sheets::SideSheets)
    };
    ($game:ident => $body:expr; $($module:ident::$name:ident),+) => {{
        $({
            type $game = $crate::games::$module::$name;
            $body;
        })+
    }};
}

/// Checks the bytes of a scenario file, for whichever game it names.
///
/// # Errors
///
/// Every problem in the file, in order of position.
pub fn check_scenario(bytes: &[u8]) -> Result<Summary, Vec<Problem>> {
    let text = decode(bytes)?;
    let source = Source::read(&text)?;
    let mut known = Vec::new();
    for_each_game!(G => {
        if source.is_for(G::KEYWORD) {
            let scenario: <G as Game>::Scenario = source.check()?;
            return Ok(Summary { game: G::NAME, title: scenario.title(), contents: scenario.contents() });
        }
        known.extend([G::KEYWORD]);
    });
    Err(source.unknown_game(&known))
}

/// The id of the game that a scenario file's `game` names.
pub fn id_of(keyword: &str) -> Option<&'static str> {
    for_each_game!(G => if keyword.eq_ignore_ascii_case(G::KEYWORD) {
        return Some(G::ID);
    });
    None
}

pub fn form_of(game: &str) -> Option<Form> {
    for_each_game!(G => if game == G::ID {
        return Some(G::FORM);
    });
    None
}

pub fn report(session: &dyn AnySession, options: Options) -> Option<Report> {
    for_each_game!(G => if let Some(session) = (session as &dyn Any).downcast_ref::<Session<G>>() {
        return Some(compile(session, options));
    });
    None
}

/// The print kit of a scenario's text, with its game's fixed wording, for this set-up or else the usual one.
pub fn kit_of(game: &str, text: &str, setup: Option<&dyn Any>, wording: &str) -> Result<Kit, String> {
    for_each_game!(G => if game == G::ID {
        let scenario = load(text)?;
        let setup = setup.and_then(|setup| setup.downcast_ref().cloned());
        return Ok(G::kit(&scenario, &setup.unwrap_or_else(|| G::usual_setup(&scenario)), wording));
    });
    Err(format!("there is no game “{game}”"))
}

/// Turns a save of whichever game back into a session.
pub fn open(record: &Record) -> Result<Box<dyn Recorded>, Damage> {
    for_each_game!(G => if record.head.game == G::ID {
        return Ok(Box::new(restore::<G>(record)?));
    });
    Err(Damage::Newer)
}
