//! What the table view shows, and when.

use runsheet::display::{DisplayModel, Tone, model_of};

use crate::table::*;

fn shown(table: &Table) -> DisplayModel {
    model_of(&table.session)
}

fn shows(table: &Table, words: &str) -> bool {
    format!("{:?}", shown(table)).contains(words)
}

#[test]
fn m5_each_part_of_the_brief_appears_at_its_own_step() {
    let mut table = Table::new();
    for words in ["The objective.", "Page the CEO.", "matters most", "The alarm."] {
        while !shows(&table, words) {
            table.act(table.state().natural_action(table.now()).unwrap());
        }
        match words {
            "The objective." => assert_step!(table, Step::Brief(BriefStep::Objective)),
            "Page the CEO." => assert_step!(table, Step::Brief(BriefStep::EscalationCard)),
            "matters most" => assert_step!(table, Step::Brief(BriefStep::FirstRisk)),
            _ => assert_step!(table, Step::Inject(_)),
        }
    }
}

#[test]
fn m21_an_inject_that_waits_behind_a_late_result_is_not_shown_yet() {
    let card = CARD.replace(r#"(id: "second","#, r#"(id: "second", say: "The second wave.","#);
    let mut table = Table::playing(&card.replace(r#"starts: ["disclose"]"#, r#"starts: ["second"]"#), |_| {});
    table.reach_decision(1).carry("gamble").roll(1).hear_news().act(Action::Land(id("second")));
    let seen =
        |table: &Table| (shows(table, "The second wave."), shows(table, "Friday"), shown(table).gauges.len());
    assert_eq!(seen(&table), (false, false, 3));
    assert_eq!(seen(table.hear_news()), (true, true, 4));
}

#[test]
fn m17_m21_a_decision_shows_its_triangle_vote_odds_and_throw() {
    let mut table = Table::at_decision(1);
    let [time, _, quality] = shown(table.with_triangle(3, 7, 2)).triangle.unwrap();
    assert_eq!([time.effect.text, quality.effect.text], ["shields Security", "starves Reputational"]);
    assert!(shows(table.act(vote("gamble", 2)), "It failed, with 2 of 4 for."));
    let odds = shown(table.carry("gamble").act(back(&[Ceo, Cfo], None))).rolls.remove(0);
    assert_eq!((odds.faces.len(), odds.title.as_str()), (0, "Roll 8 or more"));
    let throw = shown(table.throw(6)).rolls.remove(0);
    assert_eq!((throw.faces, throw.title.as_str(), throw.tone), (vec![6], "Partial", Tone::Wary));
}

#[test]
fn m8_a_critical_risk_is_an_alarm_until_it_is_announced_and_stays_marked() {
    let mut table = Table::at_decision(1);
    assert!(!shows(&table, "The screens go dark."));
    assert_eq!(shown(table.set(Security, Critical)).alarms[0].words, "The screens go dark.");
    let after = shown(table.hear_news());
    assert_eq!((after.alarms.len(), after.tracks[0].tone), (0, Tone::Critical));
}
