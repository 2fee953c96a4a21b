//! Two games that differ only in what has not been revealed look the same.

use crate::table::*;

#[track_caller]
fn assert_alike([one, other]: &[Table; 2]) {
    assert_eq!(one.room(), other.room());
    assert_eq!(CompanyView::of(one.state()), CompanyView::of(other.state()));
    assert_eq!(one.session.undo_label(), other.session.undo_label());
    for audience in [Audience::Room, Company.audience(one.state().setup.mode)] {
        assert_eq!(one.log(audience), other.log(audience));
    }
}

/// Cy is innocent in both games, so Cy's is the only file that may be read.
fn reads_no_secret(action: &Action) -> bool {
    match action {
        Action::Act { deed, .. } => deed.object.hire().is_none_or(|own| *own == id(CY)),
        Action::Ask(question) => question.is_none(),
        _ => true,
    }
}

#[test]
fn c3_who_is_sealed_shows_in_no_view_or_log_before_the_reveal() {
    for (seed, mode) in (0..9).zip(Mode::ALL.into_iter().cycle()) {
        let mut tables =
            [ADA, BEN].map(|own| Table::playing(CASE, mode, seed, |setup| setup.seal = Seal::Im(id(own))));
        while tables[0].state().verdict().is_none() {
            let action = match tables[0].step() {
                Step::Script(Company, _) => Action::overriding(Change::SkipStep),
                _ => tables[0].any_action(reads_no_secret),
            };
            for table in &mut tables {
                table.act(action.clone());
            }
            assert_alike(&tables);
        }
        let [one, other] = &mut tables;
        assert_ne!(one.go_on().room(), other.go_on().room());
    }
}

#[test]
fn c23_c25_with_both_chairs_the_company_cannot_tell_which_verb_scored_or_failed() {
    for rise in [TierRise::AtReveal, TierRise::AtOnce] {
        for face in [HIT, MISS] {
            let mut tables = [ForgeDoc, CashOut].map(|verb| {
                let mut table = Table::with(Mode::Both, |setup| setup.tier_rise = rise);
                table.turn(1, 1, Cell).act(cell_roll(verb, face));
                table
            });
            while tables[0].state().verdict().is_none() {
                assert_alike(&tables);
                for table in &mut tables {
                    table.go_on();
                }
            }
            assert_alike(&tables);
            assert_ne!(tables[0].log(Cell.audience(Mode::Both)), tables[1].log(Cell.audience(Mode::Both)));
        }
    }
}

#[test]
fn c1_with_both_chairs_neither_tables_log_holds_the_others_lines() {
    let mut table = Table::at_turn(Mode::Both, 1, 1, Company);
    let companys = [pull_log(BEN), question(ADA, Some("q-id")), roll(Isolate, control("laptop"), HIT)];
    let cells = [cell_roll(Scout, HIT), cover(Relay, Money, MISS), cell_roll(Relay, HIT)];
    for (side, actions) in [(Company, companys), (Cell, cells)] {
        for action in actions {
            let (own, others) = (side.audience(Mode::Both), side.other().audience(Mode::Both));
            let before = [own, others].map(|audience| table.log(audience).len());
            table.act(action);
            assert_eq!(table.state().at_table(), Some(side));
            assert!(table.state().may_show(side) && !table.state().may_show(side.other()));
            let start = table.session.position() - 1;
            table.idle_until(|table| table.step() == Step::Act(side));

            // The other table hears of the markers, and of nothing else.
            let events = table.session.entries()[start..].iter().flat_map(|entry| &entry.events);
            let shifts = events.filter(|event| matches!(event, Event::Shifted { .. })).count();
            assert_eq!(table.log(others).len() - before[1], shifts);
            assert!(table.log(own).len() - before[0] > shifts);
        }
        table.go_on();
    }
    assert_eq!(table.room().company, None);
}

#[test]
fn c23_c25_hops_and_the_cells_tier_causes_are_logged_for_the_im_alone() {
    for mode in Mode::ALL {
        let mut table = Table::at_turn(mode, 1, 1, Cell);
        table.does(if mode.seats(Cell) { cell_roll(Relay, HIT) } else { play(HIT) });
        for rule in [23, 25] {
            let holds = |audience| table.log(audience).iter().any(|line| line.rule == Some(Rule('C', rule)));
            let audiences =
                [Audience::Facilitator, Audience::Room, Company.audience(mode), Cell.audience(mode)];
            assert_eq!(audiences.map(holds), [true, false, false, false]);
        }
    }
}
