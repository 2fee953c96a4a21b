//! The list of ordinary ways to go on, which random play relies on to reach everything.

use crate::table::*;

/// Each is checked to be accepted.
#[track_caller]
fn legal(table: &Table) -> Vec<Action> {
    let actions = Comrades::legal_actions(table.state(), table.now());
    actions.iter().for_each(|action| assert_eq!(table.session.check(action, table.at), Ok(()), "{action:?}"));
    actions
}

#[track_caller]
fn assert_offers(table: &Table, wanted: &[Action]) {
    let actions = legal(table);
    wanted.iter().for_each(|action| assert!(actions.contains(action), "{action:?} is not in {actions:?}"));
}

fn by_app(verb: Verb, object: Object) -> Action {
    deed(plan(verb), object, Die::App)
}

#[test]
fn a_turn_offers_each_verb_on_each_thing_while_it_can_be_paid_for() {
    let mut table = Table::company(1);
    let (rolled, lookup) = (by_app(VerifyId, hire(CY)), question(BEN, Some("q-id")));
    assert_offers(&table, &[rolled.clone(), by_app(Scope, control("keys")), lookup.clone(), call(Company)]);
    assert_offers(table.overrule(Change::SetRolls(Company, 0)), &[lookup, Action::Continue]);
    assert!(
        !legal(&table)
            .iter()
            .any(|action| matches!(action, Action::Act { deed, .. } if deed.verb == VerifyId))
    );

    let mut table = Table::cell(1);
    assert_offers(&table, &[by_app(Relay, Object::None)]);
    let cover = legal(&table).into_iter().find(|action| matches!(action, Action::Cover { .. })).unwrap();
    table.act(cover).overrule(Change::SetRolls(Cell, 0));
    assert!(matches!(legal(&table)[..], [Action::Act { die: Die::NoRoll, .. }]));
}

#[test]
fn the_cell_is_offered_each_hire_until_it_has_sealed_one() {
    let seals =
        |table: &Table| legal(table).iter().filter(|action| matches!(action, Action::Seal(_))).count();
    for (seal, offered) in [(Seal::Cell, 3), (Seal::Im(id(ADA)), 0)] {
        let mut table = Table::with(Mode::Comrades, |setup| setup.seal = seal);
        assert_eq!(seals(table.idle_until(|table| table.step() == Step::Picks)), offered);
        if offered > 0 {
            assert_eq!(seals(table.act(Action::Seal(id(BEN)))), 0);
        }
    }
}

#[test]
fn a_table_of_six_is_offered_rolls_to_name_or_none() {
    let mut table = Table::with(Mode::CompanyOnly, |setup| setup.seat(Company, 6));
    assert_offers(table.turn(1, 1, Company), &[Action::Nominate(Vec::new())]);
    assert!(legal(&table).iter().any(|action| matches!(action, Action::Nominate(plans) if plans.len() == 3)));
}

#[test]
fn a_call_offers_every_count_then_the_questions_and_grounds_only_at_an_open_gate() {
    let mut table = Table::company(2);
    table.act(call(Company));
    let counts = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 0, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1]];
    assert_eq!(legal(&table), counts.map(Action::Count));
    assert_offers(table.point_at(BEN), &[Action::Ask(None), Action::Ask(Some(id("q-id")))]);
    assert_eq!(
        legal(table.act(Action::Ask(None)).act(Action::Ask(None)).act(Action::Ask(None))),
        [Action::Continue]
    );
    assert_eq!(legal(table.go_on()), [Action::Continue]);

    let mut table = Table::with(Mode::CompanyOnly, |setup| setup.seat(Company, 1));
    table.turn(2, 1, Company).open_gate(BEN).bring_to_gate(Company, BEN);
    assert_offers(&table, &[Action::GiveGrounds(Grounds::HumanCost), Action::Decline]);
    table
        .approve()
        .go_on()
        .reach(3, 1)
        .overrule(Change::SetCall { side: Company, spent: false })
        .act(call(Company));
    assert_eq!(legal(&table), [[0, 0, 0], [1, 0, 0], [0, 0, 1]].map(Action::Count));
}
