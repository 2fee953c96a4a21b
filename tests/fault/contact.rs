//! Letters, EVA, contact and transfers (F24, F25, F28, F29).

use crate::table::*;

fn letter(to: &str) -> Action {
    Action::Post(to.to_owned())
}

fn eva(member: District) -> Action {
    Action::GoOutside { member, engineer_told: true }
}

fn answer(newcomer: Option<&str>) -> Action {
    Action::AnswerTransfer(NAVIGATOR, newcomer.map(str::to_owned))
}

/// The Navigator, Ana, has a power of 2 and has asked to leave.
fn requested() -> Table {
    let mut table = Table::with(1, |_, setup| setup.crew[NAVIGATOR] = "Ana".to_owned());
    table.does(Action::Confidence([true; 5]));
    table.minute(CHECK_IN).does(Action::MakeContact).does(Action::RequestTransfer(NAVIGATOR));
    table
}

#[test]
fn f24_a_letter_needs_an_addressee_and_is_delivered_in_check_in() {
    let mut table = Table::new();
    table.refuses(letter(" "), NeedsAddressee, 24).refuses(Action::Deliver, NoLetters, 24).does(letter("Bo"));
    table.minute(CHECK_IN - 1).refuses_outside(Action::Deliver, Phase::CheckIn, 24);
    assert!(table.minute(CHECK_IN).does(Action::Deliver).state().letters.is_empty());
    assert!(
        table.log(Audience::Facilitator).contains("delivered to Bo")
            && !table.log(Audience::Room).contains("Bo")
    );
}

#[test]
fn f24_letters_wait_for_limited_two_way_or_better() {
    let mut table = Table::new();
    table.minute(50 + CHECK_IN).does(letter("Bo")).refuses(Action::Deliver, SignalTooWeak, 24);
    table.minute(195).refuses(Action::Deliver, SignalTooWeak, 24);
    table.minute(200 + CHECK_IN).does(Action::Deliver);
}

#[test]
fn f24_a_successful_vote_opens_only_the_letters_that_are_waiting() {
    let (mut table, vote) = (Table::new(), |stances| Action::CrewVote(Motion::OpenLetters, stances));
    let opened =
        |table: &Table| table.state().letters.iter().map(|letter| letter.is_opened).collect::<Vec<_>>();
    table
        .minute(CHECK_IN)
        .does(letter("Bo"))
        .refuses_outside(vote([For; 5]), Phase::AllHands, 24)
        .does(Action::Deliver);
    table.minute(50).refuses(vote([For; 5]), NoLetters, 24).does(letter("Cy"));
    assert_eq!(opened(table.does(vote([For, For, Against, Against, Against]))), [false]);
    assert_eq!(opened(table.does(vote([For; 5])).does(letter("Di"))), [true, false]);
}

#[test]
fn f25_one_player_goes_outside_at_a_time_and_the_engineer_is_told() {
    let (mut table, untold) = (Table::new(), |member| Action::GoOutside { member, engineer_told: false });
    table.minute(REST - 1).refuses_outside(eva(CAPTAIN), Phase::Rest, 25).refuses(
        Action::ComeIn,
        NobodyIsOutside,
        25,
    );
    table.minute(REST).refuses(untold(CAPTAIN), TellTheEngineer, 25).does(eva(CAPTAIN));
    table.refuses(eva(SCIENTIST), SomeoneIsOutside, 25).does(Action::ComeIn).does(untold(ENGINEER));
    assert_eq!(table.state().outside, Some(ENGINEER));
}

#[test]
fn f25_an_eva_uses_up_that_players_r_and_r() {
    let wager = |other| Action::Wager { players: [other, ThinkingBell], stakes: [1, 1], throw: Some([1, 2]) };
    let mut table = Table::new();
    table.minute(REST).does(eva(NAVIGATOR)).does(Action::ComeIn);
    table.refuses(eva(NAVIGATOR), RestSpent, 25).refuses(wager(Navigation), RestSpent, 25);
    table.does(wager(Engineering)).does(Action::Bid(1, Red)).refuses(eva(SCIENTIST), RestSpent, 25);
    table.minute(50 + REST).does(eva(NAVIGATOR));
}

#[test]
fn f28_contact_depends_on_the_turns_signal_and_lapses_with_the_turn() {
    let mut table = Table::new();
    let signals = [0, 50, 100, 200].map(|minute| table.minute(minute).state().turn.signal);
    assert_eq!(signals, [Signal::LimitedTwoWay, Signal::OneWay, Signal::NoSignal, Signal::FullTwoWay]);
    table.minute(0).does(Action::MakeContact);
    assert_eq!([49, 50].map(|minute| table.minute(minute).state().turn.has_contact), [true, false]);
    table.does(Action::MakeContact).minute(100).refuses(Action::MakeContact, NoSignal, 28);
    table
        .does(Action::SetSignal(Signal::OneWay))
        .does(Action::MakeContact)
        .does(Action::SetSignal(Signal::NoSignal));
    assert!(!table.state().turn.has_contact);
}

#[test]
fn f29_a_transfer_is_requested_in_check_in_and_needs_contact() {
    let (mut table, request) = (Table::new(), Action::RequestTransfer(NAVIGATOR));
    table.does(Action::MakeContact).minute(CHECK_IN - 1).refuses_outside(request.clone(), Phase::CheckIn, 29);
    table.minute(50 + CHECK_IN).refuses(request.clone(), NoContact, 28);
    table.does(Action::MakeContact).does(request.clone()).refuses(request, TransferUnderWay, 29);
}

#[test]
fn f13_f29_the_answer_comes_in_a_later_turn_and_the_swap_is_done_by_eva() {
    let mut table = requested();
    let navigator = |table: &Table| {
        let member = table.state().crew[NAVIGATOR].clone();
        (member.name, member.post, member.power)
    };
    table.refuses(answer(Some("Bo")), NoAnswerDue, 29).minute(50).refuses(answer(Some("Bo")), NoContact, 28);
    table
        .does(Action::MakeContact)
        .does(answer(Some("Bo")))
        .minute(50 + REST)
        .does(eva(CAPTAIN))
        .does(Action::ComeIn);
    assert_eq!(navigator(table.does(eva(NAVIGATOR))), ("Ana".to_owned(), Some(Post::At(Navigation)), 2));
    assert_eq!(navigator(table.does(Action::ComeIn)), ("Bo".to_owned(), Some(Post::At(Navigation)), 1));
    assert_eq!(table.state().crew[NAVIGATOR].transfer, None);
}

#[test]
fn f29_nobody_swaps_unless_a_surface_player_agrees() {
    let mut table = requested();
    table
        .minute(50 + REST)
        .does(Action::MakeContact)
        .does(answer(None))
        .does(eva(NAVIGATOR))
        .does(Action::ComeIn);
    assert_eq!(table.state().crew[NAVIGATOR].name, "Ana");
    table.minute(50 + CHECK_IN).does(Action::RequestTransfer(NAVIGATOR));
}
