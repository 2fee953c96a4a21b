//! What is offered is accepted, what is refused changes nothing, and no table is ever stuck.

use std::collections::BTreeSet;

use runsheet::engine::{AnySession, GamePhase, HaltKind, MINUTE, Refusal, Rule, Scenario};

use crate::table::{TURNS, one_in, tables};
use crate::{Conforms, for_every_game};

for_every_game!(
    random_play_reaches_every_kind_of_action_and_the_finish,
    all_that_is_said_has_its_names_filled_in,
    a_refusal_changes_nothing_and_names_a_rule,
    every_listed_action_is_accepted,
    legal_actions_alone_finish_the_game_from_anywhere,
    the_x_card_refuses_everything_until_play_carries_on,
);

fn is_own_rule<G: Conforms>(Rule(letter, number): Rule) -> bool {
    letter == G::RULES.0 && (1..=G::RULES.1).contains(&number)
}

/// Without this, the rest of the suite could pass by never leaving the first screen.
fn random_play_reaches_every_kind_of_action_and_the_finish<G: Conforms>() {
    let (mut tried, mut accepted, mut finished) = (BTreeSet::new(), BTreeSet::new(), 0);
    let tables = tables::<G>(12);
    let count = tables.len();
    for mut table in tables {
        for _ in 0..TURNS {
            tried.insert(G::kind_of(&table.arbitrary_action()));
            accepted.extend(table.take_turn().as_ref().map(G::kind_of));
        }
        finished += usize::from(table.session.status().finished);
    }
    let never: Vec<_> = tried.symmetric_difference(&accepted).collect();
    assert!(never.is_empty(), "never accepted, or never among the arbitrary actions: {never:?}");
    assert!(finished * 4 > count, "only {finished} of {count} games finished");
}

fn all_that_is_said_has_its_names_filled_in<G: Conforms>() {
    for mut table in tables::<G>(2) {
        let placeholders: Vec<_> =
            table.scenario.names().0.iter().map(|name| format!("{{{}}}", name.id)).collect();
        for _ in 0..TURNS {
            table.take_turn();
            let said = format!("{} {:?}", table.words().join("\n"), G::room_view(table.session.state()));
            assert!(!placeholders.iter().any(|unfilled| said.contains(unfilled)), "{}: {said}", table.name);
        }
        for event in table.session.entries().iter().flat_map(|entry| &entry.events) {
            assert_ne!(
                G::label(&table.scenario, table.session.setup(), event),
                Some(String::new()),
                "{event:?}"
            );
            for line in G::describe(&table.scenario, table.session.setup(), event) {
                assert!(!line.text.trim().is_empty(), "{event:?}");
                assert!(line.rule.is_none_or(is_own_rule::<G>), "{line:?}");
            }
        }
    }
}

fn a_refusal_changes_nothing_and_names_a_rule<G: Conforms>() {
    for mut table in tables::<G>(2) {
        for _ in 0..TURNS {
            // With an action waiting for redo, a refusal has something more to lose.
            if one_in(&mut table.dice, 20) {
                table.session.undo();
            }
            let action = table.next_action();
            let session = &mut table.session;
            let (state, meta) = (session.state().clone(), session.meta().clone());
            let log = (session.position(), session.length());
            let checked = session.check(&action, table.at);
            assert_eq!(session.act(&action, table.at), checked, "{}: {action:?}", table.name);
            let Err(refusal) = checked else { continue };
            assert!(is_own_rule::<G>(refusal.rule()), "{refusal:?}");
            assert!(!refusal.to_string().trim().is_empty(), "{refusal:?}");
            assert!(*session.state() == state && *session.meta() == meta, "{}: {action:?}", table.name);
            assert_eq!((session.position(), session.length()), log);
        }
    }
}

fn every_listed_action_is_accepted<G: Conforms>() {
    for mut table in tables::<G>(12) {
        for turn in 0..TURNS {
            table.take_turn();
            table.let_time_pass();
            for action in table.legal_actions() {
                let checked = table.session.check(&action, table.at);
                assert_eq!(checked, Ok(()), "{}, turn {turn}: {action:?}", table.name);
            }
        }
    }
}

fn legal_actions_alone_finish_the_game_from_anywhere<G: Conforms>() {
    const MOST_ACTIONS: usize = 2000;
    for mut table in tables::<G>(40) {
        let turns = if one_in(&mut table.dice, 6) { 0 } else { table.dice.below(TURNS) };
        table.play(turns);
        if one_in(&mut table.dice, 4) {
            table.session.undo();
        }
        while !table.session.status().finished {
            let place = format!("{}, action {}", table.name, table.session.position());
            assert!(table.session.position() < MOST_ACTIONS, "{place}: the game goes round in circles");
            table.let_time_pass();
            let action = table.legal_action().unwrap_or_else(|| panic!("{place}: nothing is legal"));
            assert_eq!(table.session.act(&action, table.at), Ok(()), "{place}: {action:?}");
        }
        assert_eq!(table.session.status().phase, GamePhase::Debrief);
    }
}

fn the_x_card_refuses_everything_until_play_carries_on<G: Conforms>() {
    for mut table in tables::<G>(1) {
        for _ in 0..TURNS / 5 {
            table.play(5);
            let legal = table.legal_actions();
            let arbitrary: Vec<_> = (0..20).map(|_| table.arbitrary_action()).collect();
            table.session.meta_mut().halt(HaltKind::XCard, table.at);
            assert!(table.legal_actions().is_empty(), "{}", table.name);
            for action in legal.iter().chain(&arbitrary) {
                let refusal = table.session.act(action, table.at).expect_err("play is halted");
                assert!(is_own_rule::<G>(refusal.rule()) && !refusal.to_string().is_empty());
            }
            table.at = table.at.plus(30 * MINUTE);
            table.session.meta_mut().carry_on(table.at);
            assert_eq!(format!("{:?}", table.legal_actions()), format!("{legal:?}"), "{}", table.name);
        }
    }
}
