//! A round: its order, what a table may spend, and targets.

use crate::table::*;

fn aimed(verb: Verb, object: Object, aim: Aim) -> Action {
    Action::Act { player: plan(verb).player, deed: Deed { verb, object }, aim, die: Die::Face(HIT) }
}

fn target_of(table: &mut Table, action: Action) -> u8 {
    let target = table.act(action).report().roll.unwrap().target;
    table.session.undo();
    target
}

fn six(mode: Mode, side: Side) -> Table {
    let mut table = Table::with(mode, |setup| setup.seat(side, 6));
    table.turn(1, 1, side);
    table
}

fn nominate(verbs: &[Verb]) -> Action {
    Action::Nominate(verbs.iter().copied().map(plan).collect())
}

#[test]
fn c7_a_round_is_reveal_discuss_the_company_and_then_the_cell() {
    let mut table = Table::new(Mode::Both);
    table.reach(1, 1);
    for step in [Step::Reveal, Step::Discuss, Step::Act(Company), Step::Act(Cell), Step::RoundEnd] {
        assert_eq!(table.step(), step);
        for (side, action) in [(Company, pull_log(ADA)), (Cell, cell_roll(Relay, HIT))] {
            if step != Step::Act(side) {
                table.refuses(action, Refusal::NotTheirTurn(side), 7);
            }
        }
        table.go_on();
    }
    assert_eq!((table.step(), table.place()), (Step::Reveal, (1, 2)));
}

#[test]
fn c7_each_round_has_its_event_which_moves_nothing() {
    let mut table = Table::new(Mode::Both);
    for (stage, round) in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)] {
        assert_eq!(table.reach(stage, round).room().told.words, [format!("Event {stage}.{round}")]);
        assert_eq!((table.tracks(), table.tier()), ((0, 0), Noisy));
    }
}

#[test]
fn c7_a_result_is_read_out_before_anything_else_is_done() {
    Table::company(1).act(pull_log(ADA)).refuses(pull_log(BEN), Refusal::ResultFirst, 7).refuses(
        call(Company),
        Refusal::ResultFirst,
        7,
    );
}

#[test]
fn c8_each_player_has_two_actions_a_round() {
    let mut table = Table::company(1);
    table.does(roll(VerifyId, hire(ADA), MISS)).does(question(BEN, None));
    table.refuses(unrolled(ProbeInterview, hire(CY)), Refusal::NoActionsLeft(Hr), 8);
    assert_eq!(table.state().actions_left(Company, 1), 2);
    assert_eq!(table.reach(1, 2).state().actions_left(Company, 0), 2);
}

#[test]
fn c8_ask_look_and_hold_are_free() {
    let mut table = Table::company(1);
    let before = table.state().clone();
    for free in [Free::Ask, Free::Look, Free::Hold] {
        assert_eq!(table.act(Action::Free(free)).last_events(), [Event::FreeAction { side: Company, free }]);
    }
    assert_eq!(*table.state(), before);
}

#[test]
fn c9_a_lookup_takes_an_action_and_a_lookup_and_no_roll() {
    for (action, player) in [(pull_log(ADA), 2), (question(ADA, Some("q-id")), 0)] {
        let mut table = Table::company(1);
        assert_eq!(table.act(action).report().roll, None);
        let state = table.state();
        assert_eq!(
            (state.actions_left(Company, player), state.lookups_left(), state.rolls_left(Company)),
            (1, 2, 3)
        );
    }
}

#[test]
fn c9_three_lookups_last_the_whole_stage() {
    let mut table = Table::company(1);
    table.does(pull_log(ADA)).does(pull_log(BEN)).turn(1, 2, Company).does(question(CY, None));
    table.refuses(pull_log(CY), Refusal::NoLookupsLeft, 9);
    table.refuses(question(ADA, None), Refusal::NoLookupsLeft, 9);
    assert_eq!(table.reach(2, 1).state().lookups_left(), 3);
}

#[test]
fn c10_each_table_has_three_rolls_a_round() {
    let mut table = Table::at_turn(Mode::Both, 1, 1, Company);
    for verb in [VerifyId, Scope, TraceDevice] {
        table.does(roll(verb, hire(ADA), MISS));
    }
    table.refuses(roll(Review, hire(ADA), HIT), Refusal::NoRollsLeft, 10).does(pull_log(ADA));
    assert_eq!(table.state().rolls_left(Cell), 3);
    assert_eq!(table.act(call(Company)).call().step, CallStep::Count);
    assert_eq!(table.reach(1, 2).state().rolls_left(Company), 3);
}

#[test]
fn c10_the_ims_rolls_are_outside_the_count() {
    let mut table = Table::at_turn(Mode::CompanyOnly, 2, 1, Cell);
    table.act(play(HIT)).act(play(HIT));
    assert_eq!(Side::ALL.map(|side| table.state().rolls_left(side)), [3, 3]);
}

#[test]
fn c8_c9_c10_a_case_may_change_the_allowances() {
    let mut table = Table::tuned(Mode::CompanyOnly, "numbers: (actions: 1, rolls: 1, lookups: 1)");
    table.turn(1, 1, Company).does(pull_log(ADA)).does(roll(Scope, hire(ADA), MISS));
    table
        .refuses(unrolled(TraceDevice, hire(ADA)), Refusal::NoActionsLeft(SecOps), 8)
        .refuses(question(ADA, None), Refusal::NoLookupsLeft, 9)
        .refuses(roll(VerifyId, hire(ADA), HIT), Refusal::NoRollsLeft, 10);
}

#[test]
fn c11_a_table_of_six_names_its_rolls_before_any_resolves_and_five_do_not() {
    for (side, action) in [(Company, roll(VerifyId, hire(ADA), HIT)), (Cell, cell_roll(Relay, HIT))] {
        six(Mode::Both, side).refuses(action.clone(), Refusal::NominateFirst, 11).refuses(
            Action::Continue,
            Refusal::NominateFirst,
            11,
        );
        Table::with(Mode::Both, |setup| setup.seat(side, 5)).turn(1, 1, side).act(action);
    }
}

#[test]
fn c11_it_names_three_at_most_that_it_could_roll() {
    six(Mode::CompanyOnly, Company)
        .refuses(nominate(&[VerifyId, Scope, Review, Isolate]), Refusal::TooManyPlans, 11)
        .refuses(nominate(&[PullLog]), Refusal::NeverRolled(PullLog), 11)
        .refuses(nominate(&[VerifyId, VerifyId, ProbeInterview]), Refusal::NoActionsLeft(Hr), 8)
        .act(nominate(&[VerifyId, Scope, Isolate]));
}

#[test]
fn c11_only_what_was_named_is_rolled_once_each_and_each_round_is_named_afresh() {
    let mut table = six(Mode::CompanyOnly, Company);
    table.act(nominate(&[VerifyId])).refuses(roll(Scope, hire(ADA), HIT), Refusal::NotNominated(Scope), 11);
    table.does(pull_log(ADA)).does(roll(VerifyId, hire(ADA), MISS));
    table.refuses(roll(VerifyId, hire(ADA), HIT), Refusal::NotNominated(VerifyId), 11);
    assert_eq!(table.turn(1, 2, Company).step(), Step::Nominate(Company));
}

#[test]
fn c11_one_may_be_swapped() {
    six(Mode::CompanyOnly, Company)
        .act(nominate(&[VerifyId, Scope]))
        .act(Action::Swap(0, plan(TraceDevice)))
        .refuses(Action::Swap(1, plan(Review)), Refusal::AlreadySwapped, 11)
        .refuses(roll(VerifyId, hire(ADA), HIT), Refusal::NotNominated(VerifyId), 11)
        .does(roll(TraceDevice, hire(ADA), HIT));
}

#[test]
fn c12_the_company_must_reach_the_target_that_the_tier_sets() {
    for (numbers, targets) in [("easy: 8", [16, 12, 8]), ("hard: 19, standard: 10, easy: 3", [19, 10, 3])] {
        for (tier, target) in Tier::ALL.into_iter().zip(targets) {
            let mut table = Table::tuned(Mode::CompanyOnly, &format!("numbers: ({numbers})"));
            table.turn(1, 1, Company).set_tier(tier);
            assert!(!table.act(roll(VerifyId, hire(ADA), target - 1)).report().succeeded());
            assert!(table.go_on().act(roll(VerifyId, hire(ADA), target)).report().succeeded());
        }
    }
    let easy = aimed(VerifyId, hire(ADA), Aim::Band(Band::Easy));
    Table::company(1).refuses(easy, Refusal::TargetFollowsTier, 12);
}

#[test]
fn c12_the_cells_target_is_the_ims_to_set_whatever_the_tier() {
    let mut table = Table::cell(1);
    table.set_tier(Partial);
    assert_eq!(target_of(&mut table, cell_roll(UseKey, HIT)), 8);
    assert_eq!(target_of(&mut table, cell_roll(Relay, HIT)), 12);
    assert_eq!(target_of(&mut table, aimed(UseKey, Object::None, Aim::Band(Band::Hard))), 16);
}

#[test]
fn c12_live_controls_change_a_player_cells_target_and_never_block_it() {
    let mut table = Table::cell(1);
    assert_eq!(target_of(table.make_live("payee"), cell_roll(UseKey, HIT)), 8);
    assert_eq!(target_of(table.make_live("keys"), cell_roll(UseKey, HIT)), 12);
    assert_eq!(target_of(table.make_live("laptop"), cell_roll(UseKey, HIT)), 16);
    assert_eq!(table.does(cell_roll(UseKey, 16)).tracks(), (1, 0));
}

#[test]
fn c12_an_im_who_is_stuck_sets_any_target_and_says_so() {
    let mut table = Table::company(1);
    table.refuses(aimed(VerifyId, hire(ADA), Aim::Stuck(21)), Refusal::NoSuchFace(21), 12);
    let thrown = table.act(aimed(VerifyId, hire(ADA), Aim::Stuck(5))).report().roll.unwrap();
    assert_eq!((thrown.target, thrown.stuck), (5, true));
}

#[test]
fn c12_a_plainly_plausible_move_succeeds_and_uses_no_roll() {
    let mut table = Table::cell(1);
    assert_eq!(table.does(unrolled(Relay, Object::None)).tracks(), (1, 0));
    assert_eq!((table.state().rolls_left(Cell), table.state().actions_left(Cell, 1)), (3, 1));
}

#[test]
fn c12_a_roll_is_a_bare_d20() {
    let mut faces = Vec::new();
    for seed in 0..150 {
        let mut table = Table::playing(CASE, Mode::CompanyOnly, seed, |_| {});
        let thrown =
            table.turn(1, 1, Company).act(deed(plan(Scope), hire(ADA), Die::App)).report().roll.unwrap();
        assert_eq!(thrown.success, thrown.face >= Some(16));
        faces.extend(thrown.face);
    }
    assert_eq!((faces.iter().min(), faces.iter().max()), (Some(&1), Some(&20)));
    for face in [0, 21] {
        Table::company(1).refuses(roll(Scope, hire(ADA), face), Refusal::NoSuchFace(face), 12);
    }
}

#[test]
fn c8_a_verb_goes_to_one_who_can_act_and_then_to_the_holder_of_its_role() {
    let mut table = Table::company(1);
    assert_eq!(table.state().users_of(Scope), [plan(Scope).player]);
    table = Table::with(Mode::CompanyOnly, |setup| setup.seat(Company, 2));
    table.turn(1, 1, Company);
    let (first, second) = (Hr, table.state().setup.players(Company)[1].role);
    assert_eq!(table.state().users_of(CheckPayee), [0, 1]);
    let best = |table: &Table, role| table.state().best_plan(CheckPayee, role).player;
    assert_eq!([first, second].map(|role| best(&table, role)), [0, 1]);
    table.overrule(Change::SetActions { side: Company, player: 0, left: 0 });
    assert_eq!(best(&table, first), 1);
}

#[test]
fn c11_a_player_may_be_named_for_as_many_rolls_as_they_have_actions() {
    let mut table = six(Mode::Both, Company);
    table.refuses(cell_roll(Relay, HIT), Refusal::NotTheirTurn(Cell), 7);
    table.act(nominate(&[Scope, Scope]));
}

#[test]
fn c12_a_roll_records_whose_die_it_was() {
    for (die, is_real) in [(Die::Face(9), true), (Die::App, false)] {
        let mut table = Table::company(1);
        assert_eq!(table.act(deed(plan(VerifyId), hire(ADA), die)).report().roll.unwrap().real_die, is_real);
    }
}
