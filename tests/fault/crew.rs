//! The crew's posts and votes (F9 to F13).

use std::collections::BTreeSet;

use crate::table::*;

fn elect(votes: [District; 5]) -> Action {
    Action::Elect(votes.map(Some))
}

fn send_up(acting: District) -> Action {
    Action::SendUp { acting: Some(acting) }
}

/// Three to three. The Captain and the Navigator back `one`.
fn tied(one: District, other: District) -> Table {
    let mut table = Table::new();
    table.does(Action::Confidence([false; 5])).does(elect([one, one, other, other, other]));
    table
}

#[test]
fn f9_one_district_has_the_captain_and_the_stations_are_dealt_at_random() {
    let mut deals = BTreeSet::new();
    for seed in 0..200 {
        let state =
            Table::in_briefing(seed, |day, _| day.captain_from = "mills".into()).finish_briefing().state();
        assert_eq!((state.captain(), state.crew_powers()), (District::ALL[2], [1, 1, 2, 1, 1]));
        let holders = Station::ALL.map(|station| state.holder(Post::At(station)).index());
        assert_eq!(BTreeSet::from(holders), BTreeSet::from([0, 1, 3, 4]));
        deals.insert(holders);
    }
    assert_eq!(deals.len(), 24);
}

#[test]
fn f10_an_ordinary_vote_is_weighted_by_power_and_does_not_change_it() {
    let (mut table, vote) = (Table::new(), |stances| Action::CrewVote(Motion::Own(String::new()), stances));
    table.does(vote([For, For, Against, Against, Abstain]));
    assert!(table.log(wording::CREW).ends_with("carried, 3 to 2.\n"));
    table.does(vote([For, For, Against, Against, Against]));
    assert!(table.log(wording::CREW).ends_with("failed, 3 to 3.\n"));
    assert_eq!(table.state().crew_powers(), [2, 1, 1, 1, 1]);
    table.minute(TO_STATIONS).refuses_outside(vote([For; 5]), Phase::AllHands, 10);
}

#[test]
fn f11_f13_the_authors_example() {
    let mut table = Table::new();
    table
        .does(Action::Confidence(District::ALL.map(|voter| [CAPTAIN, ENGINEER, SIGNALLER].contains(&voter))));
    assert!(table.log(wording::CREW).contains("carried, 4 to 2"));
    let state = table.state();
    assert_eq!((state.captain(), &state.contest), (CAPTAIN, &None));
    let powers = [CAPTAIN, ENGINEER, SIGNALLER, NAVIGATOR, SCIENTIST].map(|member| state.crew[member].power);
    assert_eq!(powers, [3, 2, 2, 1, 1]);
}

#[test]
fn f11_confidence_is_voted_in_all_hands_and_only_a_loss_brings_an_election() {
    let mut table = Table::new();
    table.does(Action::Confidence([true; 5])).refuses(elect([ENGINEER; 5]), NoElection, 11);
    table.minute(TO_STATIONS).refuses_outside(Action::Confidence([true; 5]), Phase::AllHands, 11);
}

#[test]
fn f11_a_tie_is_a_loss_and_the_election_goes_by_power() {
    let mut table = Table::new();
    table.does(Action::Confidence([true, true, false, false, false]));
    assert_eq!(table.state().crew_powers(), [2, 1, 1, 1, 1]);
    table.refuses(Action::Confidence([true; 5]), ContestOpen, 11).refuses(
        Action::Elect([None; 5]),
        NoVotes,
        11,
    );
    table.does(Action::Elect([Some(SCIENTIST), Some(NAVIGATOR), None, None, None]));
    assert_eq!(table.state().captain(), SCIENTIST);
}

#[test]
fn f12_f13_a_deposed_captain_takes_the_successors_station_and_keeps_their_power() {
    let mut table = Table::new();
    table.does(Action::Confidence([true, false, false, false, false]));
    let state = table.does(elect([CAPTAIN, ENGINEER, ENGINEER, ENGINEER, NAVIGATOR])).state();
    assert_eq!((state.captain(), state.holder(Post::At(Engineering))), (ENGINEER, CAPTAIN));
    assert_eq!(state.crew_powers(), [2, 2, 2, 2, 1]);
}

#[test]
fn f12_a_captain_in_the_tie_stays_on_until_the_council_answers_turns_later() {
    let (mut table, answer) = (tied(CAPTAIN, ENGINEER), Action::BreakTie([Some(ENGINEER); 5]));
    table.refuses(answer.clone(), NoTie, 12).refuses(send_up(SCIENTIST), CaptainStaysOn, 12);
    table.does(Action::SendUp { acting: None }).refuses(elect([ENGINEER; 5]), WaitsOnCouncil, 12);
    assert_eq!(table.minute(210).state().captain(), CAPTAIN);
    let state = table.refuses(answer.clone(), NoContact, 28).does(Action::MakeContact).does(answer).state();
    assert_eq!((state.captain(), state.crew_powers()), (ENGINEER, [2, 1, 1, 1, 1]));
}

#[test]
fn f12_a_third_player_acts_in_a_tie_between_two_others() {
    for acting in [SCIENTIST, CAPTAIN] {
        let mut table = tied(NAVIGATOR, ENGINEER);
        table.refuses(Action::SendUp { acting: None }, NeedsThirdPlayer, 12).refuses(
            send_up(ENGINEER),
            NeedsThirdPlayer,
            12,
        );
        assert_eq!(table.does(send_up(acting)).state().captain(), acting);
        let state = table.does(Action::MakeContact).does(Action::BreakTie([Some(NAVIGATOR); 5])).state();
        let holders =
            [Post::Captain, Post::At(Navigation), Post::At(ThinkingBell)].map(|post| state.holder(post));
        assert_eq!((state.captain(), holders), (NAVIGATOR, [NAVIGATOR, CAPTAIN, SCIENTIST]));
    }
}

#[test]
fn f12_the_councils_deciding_vote_ignores_its_voting_power() {
    let mut table = tied(CAPTAIN, ENGINEER);
    table.does(send_up(CAPTAIN)).does(Action::MakeContact).overrides(Change::SetCouncilPower(CAPTAIN, 9));
    table.refuses(Action::BreakTie([Some(SCIENTIST); 5]), NoTie, 12);
    table.refuses(Action::BreakTie([Some(CAPTAIN), Some(ENGINEER), None, None, None]), NoMajority, 12);
    let state =
        table.does(Action::BreakTie([Some(CAPTAIN), Some(ENGINEER), Some(ENGINEER), None, None])).state();
    assert_eq!((state.captain(), state.council), (ENGINEER, [9, 1, 1, 1, 1]));
}

#[test]
fn f12_f13_a_tie_that_is_not_sent_up_is_voted_again_for_one_gain_each() {
    let mut table = tied(CAPTAIN, ENGINEER);
    assert_eq!(table.state().crew_powers(), [2, 1, 1, 1, 1]);
    let state = table.does(elect([CAPTAIN, ENGINEER, ENGINEER, ENGINEER, ENGINEER])).state();
    assert_eq!((state.captain(), state.crew_powers()), (ENGINEER, [2, 2, 2, 2, 2]));
}

#[test]
fn f13_a_lost_vote_of_confidence_earns_nothing_even_if_the_captain_is_elected_again() {
    let mut table = Table::new();
    table.does(Action::Confidence([true, true, false, false, false]));
    let state = table.does(elect([CAPTAIN, NAVIGATOR, CAPTAIN, ENGINEER, SCIENTIST])).state();
    assert_eq!((state.captain(), state.crew_powers()), (CAPTAIN, [3, 1, 2, 1, 1]));
}
