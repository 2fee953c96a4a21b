//! What the check refuses in a day.

use runsheet::check_scenario;

use crate::table::*;

/// The day with one change has one problem, which says this.
#[track_caller]
fn refused(old: &str, new: &str, words: &str) {
    assert!(DAY.contains(old));
    let problems = check_scenario(DAY.replacen(old, new, 1).as_bytes()).unwrap_err();
    assert!(matches!(&problems[..], [problem] if problem.message.contains(words)), "{problems:?}");
}

#[test]
fn a_sound_day_is_summed_up() {
    assert_eq!(
        check_scenario(DAY.as_bytes()).unwrap().to_string(),
        "A Crack under Tallowgate (Fault: Arclight City): 4 turns, 2 crises, 280 minutes"
    );
}

#[test]
fn f3_the_length_covers_the_turns_with_lunch() {
    refused("minutes: 280", "minutes: 249", "250");
    assert!(check_scenario(DAY.replace("minutes: 280", "minutes: 250").as_bytes()).is_ok());
}

#[test]
fn f4_there_is_one_lunch_and_it_has_no_crisis() {
    refused("title: \"Dust\",", "title: \"Dust\", lunch: true,", "one lunch turn at most (F4)");
    refused(
        "lunch: true,",
        "lunch: true, crises: [(id: \"rats\", title: \"Rats\", say: \"Rats.\")],",
        "no crisis (F4)",
    );
}

#[test]
fn f9_there_are_five_districts_and_the_captain_is_from_one() {
    refused("(id: \"warrens\", name: \"Warrens\", text: \"It lies lowest.\"),", "", "exactly 5");
    refused("captain_from: \"garden\"", "captain_from: \"moon\"", "moon");
}

#[test]
fn f8_an_effect_falls_on_a_known_district_and_a_crisis_has_an_id_of_its_own() {
    refused("district: \"docks\"", "district: \"moon\"", "moon");
    refused("id: \"fire\"", "id: \"flood\"", "flood");
}

#[test]
fn f15_an_order_names_each_station_once_and_a_deck_covers_the_last_place() {
    let order = "[Navigation, Communication, Engineering, ThinkingBell]";
    refused(order, "[Navigation, Communication, Engineering]", "(F15)");
    refused(order, "[Navigation, Communication, Engineering, Navigation]", "(F15)");
    refused("(green: 5, amber: 2, red: 3)", "(green: 3)", "four cards or more");
}

#[test]
fn f19_f28_the_supply_is_finite_and_each_turn_has_a_signal() {
    refused("red: 8", "red: 61", "60");
    refused("supply: (amber: 4, red: 8),", "", "supply");
    refused("signal: OneWay,", "", "signal");
}
