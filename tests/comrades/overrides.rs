//! The IM outranks the app. Each override takes effect, and is logged as one with its reason.

use crate::table::*;

const REASON: &str = "the table made its case";

#[track_caller]
fn assert_logged(table: &Table, change: Change) {
    assert!(table.last_events().contains(&Event::Overridden { change, reason: REASON.to_owned() }));
    let mut lines = table.session.lines_of(table.session.position() - 1);
    lines.retain(|timed| matches!(timed.line.kind, LineKind::Override | LineKind::Reason));
    assert_eq!(lines.iter().filter(|timed| timed.line.kind == LineKind::Override).count(), 1);
    assert!(lines.last().unwrap().line.text.contains(REASON), "{lines:?}");
}

#[track_caller]
fn logged(table: &mut Table, change: Change) -> &mut Table {
    assert_logged(table.act(Action::Override(change.clone(), format!(" {REASON} "))), change);
    table
}

#[test]
fn c18_c22_c24_a_marker_can_be_set_anywhere_on_its_track() {
    let mut table = Table::company(1);
    for (marker, value, off) in [(Payoff, 7, 10), (Exposure, 9, 10), (Marker::Tier, 2, 3)] {
        logged(&mut table, Change::Set(marker, value));
        table.refuses(Action::overriding(Change::Set(marker, off)), Refusal::OffTheTrack, 18);
    }
    assert_eq!((table.tracks(), table.tier()), ((7, 9), Clean));
}

#[test]
fn c8_c9_c10_what_a_table_has_left_can_be_set() {
    let mut table = Table::company(1);
    logged(&mut table, Change::SetLookups(5));
    logged(&mut table, Change::SetRolls(Company, 1));
    let state = logged(&mut table, Change::SetActions { side: Company, player: 2, left: 4 }).state();
    assert_eq!((state.lookups_left(), state.rolls_left(Company), state.actions_left(Company, 2)), (5, 1, 4));
}

#[test]
fn c17_c29_cover_and_a_call_can_be_spent_or_given_back() {
    let mut table = Table::cell(1);
    for spent in [true, false] {
        assert_eq!(logged(&mut table, Change::SetCover { spent }).state().has_cover(), !spent);
        assert_eq!(logged(&mut table, Change::SetCall { side: Cell, spent }).state().has_call(Cell), !spent);
    }
}

#[test]
fn c14_a_control_can_be_closed_or_opened_without_moving_a_track() {
    let mut table = Table::company(1);
    table.set(Payoff, 3);
    for live in [true, false] {
        logged(&mut table, Change::SetControl { control: id("keys"), live });
        assert_eq!((table.state().live.contains(&id("keys")), table.tracks()), (live, (3, 0)));
    }
}

#[test]
fn c15_a_hidden_fact_of_a_file_in_play_can_be_revealed() {
    let mut table = Table::company(1);
    assert_eq!(logged(&mut table, Change::RevealFact(id("ben-id"))).revealed(BEN), ["ben-id"]);
    for fact in ["ben-id", "ben-false-id"] {
        table.refuses(Action::overriding(Change::RevealFact(id(fact))), Refusal::NotHidden, 15);
    }
}

#[test]
fn c12_a_rolls_result_can_be_set() {
    for success in [true, false] {
        let mut table = Table::cell(1);
        table.act(deed(plan(Relay), Object::None, Die::Ruled { success, reason: REASON.to_owned() }));
        assert_logged(&table, Change::SetRoll { success });
        assert_eq!((table.tracks().0, table.state().rolls_left(Cell)), (success.into(), 2));
    }
}

#[test]
fn c31_a_votes_result_can_be_set() {
    for (suspect, step) in
        [(Some(id(CY)), CallStep::Meeting), (None, CallStep::Over(CallOutcome::NoAccusation))]
    {
        let mut table = Table::company(1);
        let made = logged(table.act(call(Company)), Change::SetSuspect(suspect.clone())).call();
        assert_eq!((&made.suspect, &made.step), (&suspect, &step));
    }
}

#[test]
fn c40_a_running_timer_can_be_set() {
    let change = Change::SetTimer { seconds: 45 };
    let mut table = Table::company(1);
    table.refuses(Action::overriding(change.clone()), Refusal::NoTimer, 4).finish_case().go_on();
    assert_eq!(logged(&mut table, change).pass(5 * SECOND).now().timer_left, Some(40 * SECOND));
}

#[test]
fn c7_c32_a_step_or_an_event_can_be_skipped() {
    let mut table = Table::at_turn(Mode::CompanyOnly, 1, 1, Cell);
    assert_eq!(logged(&mut table, Change::SkipStep).step(), Step::RoundEnd);
    assert_eq!(logged(&mut table, Change::SkipEvent).state().story_event(), None);
    assert_eq!(logged(table.act(call(Company)).point_at(ADA), Change::SkipStep).call().step, CallStep::Gate);
}

#[test]
fn c3_skipping_the_cells_picks_seals_by_lot() {
    let mut table = Table::with(Mode::Comrades, |setup| setup.seal = Seal::Cell);
    logged(table.idle_until(|table| table.step() == Step::Picks), Change::SkipStep);
    assert_eq!((table.step(), table.state().persona().is_some()), (Step::Reveal, true));
}

#[test]
fn c37_the_case_can_be_ended_early_even_during_a_call() {
    let mut table = Table::at_turn(Mode::Both, 2, 1, Company);
    logged(table.set(Payoff, 6).act(Action::Call { first: Company, both: true }), Change::End);
    assert_eq!(table.step(), Step::Close(EndReason::Override, Page::Ending));
    assert_eq!((table.tracks(), table.verdict().ending), ((5, 1), Ending::Costly));
    table.refuses(Action::overriding(Change::Set(Payoff, 0)), Refusal::CaseOver, 37);
}

#[test]
fn an_override_cannot_reach_past_the_last_player_or_skip_an_event_twice() {
    let mut table = Table::new(Mode::CompanyOnly);
    let refusal = |table: &Table, change| table.session.check(&Action::overriding(change), table.at).err();
    assert_eq!(refusal(&table, Change::SkipEvent), Some(Refusal::NotNow));
    assert_eq!(
        refusal(table.reach(1, 1).overrule(Change::SkipEvent), Change::SkipEvent),
        Some(Refusal::NotNow)
    );
    let set = |player| refusal(&table, Change::SetActions { side: Company, player, left: 1 });
    assert_eq!([3, 4].map(set), [None, Some(Refusal::TableSize)]);
}

#[test]
fn c18_an_override_steps_payoff_down_from_its_true_total() {
    let mut table = Table::cell(1);
    table.set(Payoff, 9).does(cell_roll(Relay, HIT)).does(cell_roll(Relay, HIT));
    assert_eq!((table.state().payoff_total(), table.tracks().0), (11, 8));
    table.refuses(Action::overriding(Change::Set(Payoff, 12)), Refusal::OffTheTrack, 18);
    assert_eq!(table.set(Payoff, 10).state().payoff_total(), 10);
    assert_step!(table.finish_round(), Step::Close(EndReason::PayoffReached, _));
}

#[test]
fn c1_with_both_chairs_the_reason_for_a_public_override_is_for_the_im_alone() {
    let mut table = Table::at_turn(Mode::Both, 1, 1, Cell);
    table.act(Action::Override(Change::Set(Payoff, 2), REASON.to_owned()));
    let reads = |audience, words: &str| table.log(audience).iter().any(|line| line.text.contains(words));
    let company = Company.audience(Mode::Both);
    assert!(reads(company, "Payoff set to 2") && !reads(company, REASON));
    assert!(reads(Audience::Facilitator, REASON));
}
