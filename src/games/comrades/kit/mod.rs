//! The print kit. Its fixed wording is `assets/kit/comrades.md`.

mod files;
mod players;
mod run_sheet;
mod stages;

use super::wording::{hire_name, hire_number};
use super::{Case, Comrades, Setup};
use crate::documents::kit::{HasKit, Kit, columns};
use crate::engine::count_of;

impl HasKit for Comrades {
    fn kit(case: &Case, setup: &Setup, wording: &str) -> Kit {
        let mut kit = Kit::new(case, wording, values(case, setup));
        kit.for_players("The case and the hires", &|writer| players::hires(case, writer));
        kit.for_players("The tracks", &|writer| players::tracks(case, writer));
        kit.for_players("Chair sheet: the Company", &|writer| players::company(case, writer));
        kit.for_players("Chair sheet: the cell", &|writer| players::cell(case, writer));
        kit.for_im("Run sheet: prepare and open", &|writer| run_sheet::preparation(case, writer));
        kit.for_im("Where the game stands", &|writer| run_sheet::record(case, writer));
        kit.for_im("The rules", &|writer| vec![columns(writer.fixed("rules"))]);
        kit.for_im("The stages", &|writer| stages::all(case, writer));
        for hire in &case.hires {
            let title = format!("Files on {} {}", hire_number(case, &hire.id), hire_name(case, &hire.id));
            kit.for_im(&title, &|writer| files::both(case, writer, hire));
        }
        kit.for_im("The ending and the debrief", &|writer| run_sheet::close(case, writer));
        kit
    }
}

fn values(case: &Case, setup: &Setup) -> Vec<(&'static str, String)> {
    let numbers = &case.numbers;
    let counts = [
        ("actions", numbers.actions, "action"),
        ("rolls", numbers.rolls, "roll"),
        ("lookups", numbers.lookups, "lookup"),
        ("picks", numbers.picks, "minute"),
        ("reveal", numbers.reveal, "minute"),
        ("replay", numbers.replay, "minute"),
        ("transfer", numbers.transfer, "minute"),
        ("commit", numbers.commit, "minute"),
    ];
    let bare = [
        ("easy", numbers.easy),
        ("standard", numbers.standard),
        ("hard", numbers.hard),
        ("cover", numbers.cover),
        ("track", numbers.track),
        ("below-top", numbers.track.saturating_sub(1)),
        ("score", numbers.score),
        ("close", numbers.close),
        ("call-payoff", numbers.call_payoff),
        ("call-exposure", numbers.call_exposure),
        ("unchecked-stage", numbers.unchecked_stage),
        ("extra-close", numbers.extra_close),
        ("wrongful", numbers.wrongful),
        ("cut-off", numbers.cut_off),
    ];
    let mut values = vec![
        ("minutes", count_of(case.minutes.into(), "minute")),
        (
            "rise",
            ["at the next reveal if the round held", "at once on each"][setup.tier_rise as usize].to_owned(),
        ),
        ("meeting", ["do not count", "count"][setup.meeting as usize].to_owned()),
    ];
    values.extend(counts.iter().map(|&(name, count, noun)| (name, count_of(count.into(), noun))));
    values.extend(bare.iter().map(|&(name, number)| (name, number.to_string())));
    values
}
