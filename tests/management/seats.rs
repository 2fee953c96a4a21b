//! Who sits at the table, and whom the IM voices (M3, M4).

use crate::table::*;

#[test]
fn m3_players_five_to_eight_take_their_seats_in_order() {
    let order = [Ceo, Cfo, Cio, Ciso, GeneralCounsel, Communications, Coo, Cro];
    let mut growing = Table::of(4);
    for players in 5..=8 {
        assert_eq!(Table::of(players).state().seating.seats(), order[..players]);
        assert_eq!(growing.act(Action::Join).state().seating.seats(), order[..players]);
    }
    growing.refuses(Action::Join, Refusal::TableFull, 3);
}

#[test]
fn m3_the_core_seats_are_always_seated() {
    for seat in [Ceo, Cfo, Cio, Ciso] {
        Table::of(8).refuses(Action::Leave(seat), Refusal::CoreSeatStays(seat), 3);
    }
}

#[test]
fn m3_the_later_seats_propose_vote_and_back_but_have_no_strengths() {
    let mut table = Table::of(8);
    let hands = vec![Ceo, GeneralCounsel, Communications, Coo, Cro];
    table.open_vote().act(Action::Vote(Ballot { proposer: Coo, hands, ..ballot("gamble", 0) }));
    let strength = Strength::Impact;
    table.refuses(back(&[], Some(strength)), Refusal::NotTheirStrength { seat: Coo, strength }, 23);
    assert_eq!(table.act(back(&[GeneralCounsel, Cro], None)).attempt().support.bonus(), 2);
    assert!(Seat::EXTRA.iter().all(|&seat| table.state().rules.strengths.of(seat).is_empty()));
}

#[test]
fn m3_a_doubled_core_seat_keeps_its_own_vote() {
    for players in [2, 3] {
        let mut table = Table::of(players);
        assert_eq!(table.state().seating.players(), players);
        assert_eq!(table.state().seating.seats(), [Ceo, Cfo, Cio, Ciso]);
        assert!(!table.open_vote().act(vote("free", 2)).deliberation().has_carried());
        assert!(table.act(vote("free", 3)).deliberation().has_carried());
    }
}

#[test]
fn m3_only_core_seats_double_and_only_with_a_player() {
    let mut table = Table::of(5);
    table.act(Action::Double { seat: Cfo, with: Ceo });
    for (seat, with) in [(GeneralCounsel, Ceo), (Cio, GeneralCounsel), (Cio, Cio), (Cio, Cfo), (Cfo, Ceo)] {
        table.refuses(Action::Double { seat, with }, Refusal::CannotDouble { seat, with }, 3);
    }
    table.act(Action::Rename(Cio, "Ada".into())).act(Action::Double { seat: Ceo, with: Cio });
    let seating = &table.state().seating;
    assert_eq!([Ceo, Cfo].map(|seat| seating.player_name(seat)), ["Ada", "Ada"]);
    assert_eq!((seating.players(), seating.seats().len()), (3, 5));
}

#[test]
fn m3_a_newcomer_takes_a_doubled_seat_before_a_fifth() {
    let mut table = Table::of(3);
    assert_eq!(table.act(Action::Join).state().seating, Seating::for_players(4));
}

#[test]
fn m3_m14_the_majority_follows_players_who_join_or_leave_between_votes() {
    let mut table = Table::of(5);
    table.open_vote().act(Action::Join).act(vote("free", 3));
    assert!(!table.deliberation().has_carried());
    table.act(Action::Leave(Communications)).act(vote("free", 3));
    let votes: Vec<_> = table.deliberation().votes.iter().map(|vote| (vote.seats, vote.carried)).collect();
    assert_eq!(votes, [(6, false), (5, true)]);
}

#[test]
fn m4_an_npc_cannot_vote_propose_back_or_roll() {
    for npc in [GeneralCounsel, Communications, Coo, Cro] {
        let mut table = Table::at_choice();
        table.refuses(choose("probe", Some(npc)), Refusal::Npc(npc), 4).open_vote();
        for action in [
            Action::Vote(Ballot { hands: vec![Ceo, Cfo, npc], ..ballot("gamble", 0) }),
            Action::Vote(Ballot { proposer: npc, ..ballot("gamble", 4) }),
            Action::CallRoll { seat: npc, target: target(10) },
            Action::HandCard(npc),
        ] {
            table.refuses(action, Refusal::Npc(npc), 4);
        }
        table.carry("gamble").refuses(back(&[npc], None), Refusal::Npc(npc), 4).act(back(&[], None));
        table.refuses(Action::Roll { face: None, thrower: Some(npc) }, Refusal::Npc(npc), 4);
    }
}

#[test]
fn m4_the_im_voices_each_seat_that_no_player_holds() {
    let voiced = |table: &Table| -> Vec<Seat> {
        let voices = table.state().voices().into_iter();
        voices
            .filter(|voice| voice.advice.is_some() && voice.pressure.is_some())
            .map(|voice| voice.seat)
            .collect()
    };
    let mut table = Table::of(6);
    assert_eq!(voiced(&table), [Coo, Cro]);
    assert_eq!(voiced(table.act(Action::Leave(GeneralCounsel))), [GeneralCounsel, Coo, Cro]);
}

#[test]
fn m4_an_npc_supplies_facts_advice_and_pressure_to_fit_the_inject() {
    let coo = |table: &Table| table.state().voices().into_iter().find(|voice| voice.seat == Coo).unwrap();
    let mut table = Table::new();
    let voice = coo(table.reach("alarm"));
    assert_eq!(voice.facts, ["Alarm fact.", "Plant fact."]);
    assert_eq!(voice.advice.as_deref(), Some("Plant advice."));
    assert_eq!(voice.pressure.as_deref(), Some("Alarm pressure."));
    assert_eq!(coo(table.reach("triage")).pressure.as_deref(), Some("Plant pressure."));
}
