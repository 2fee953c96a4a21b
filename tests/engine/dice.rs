//! Saves depend on these numbers. The raw draws are SplitMix64's published outputs, and the rest were
//! worked out from them by a separate implementation.

use runsheet::engine::{AnySession, Dice, FreeDice, SessionMeta, Stream, chance_to_reach};

use crate::tally::{Action, SEED, played, second};

const D20: [u8; 10] = [14, 12, 19, 5, 11, 3, 6, 9, 6, 15];

fn dice(seed: u64) -> Dice {
    Dice::new(seed, Stream::Game, 0)
}

#[test]
fn the_generator_is_splitmix64() {
    let mut zero = dice(0);
    assert_eq!([(); 3].map(|()| zero.draw()), [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]);
    let mut other = dice(1234567);
    assert_eq!(
        [(); 5].map(|()| other.draw()),
        [
            6457827717110365317,
            3203168211198807973,
            9817491932198370423,
            4593380528125082431,
            16408922859458223821
        ]
    );
}

#[test]
fn a_face_is_the_remainder_of_a_draw() {
    let (mut d20, mut d6) = (dice(SEED), dice(SEED));
    assert_eq!([(); 10].map(|()| d20.roll(20)), D20);
    assert_eq!([(); 10].map(|()| d6.roll(6)), [2, 2, 1, 1, 5, 1, 2, 3, 2, 3]);
}

#[test]
fn a_draw_that_would_favour_low_faces_is_thrown_away() {
    let seed = 3558559446808474027;
    assert_eq!(dice(seed).draw(), u64::MAX);
    let mut dice = dice(seed);
    assert_eq!((dice.roll(20), dice.draws()), (14, 2));
}

#[test]
fn the_shuffle_is_fisher_yates_from_the_back() {
    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    dice(SEED).shuffle(&mut cards);
    assert_eq!(cards, [0, 9, 5, 8, 6, 4, 7, 2, 1, 3]);
}

#[test]
fn the_seed_and_a_count_of_draws_are_enough_to_carry_on() {
    assert_eq!(Dice::new(SEED, Stream::Game, 7).roll(20), D20[7]);
}

#[test]
fn an_empty_range_gives_zero() {
    assert_eq!(dice(SEED).below(0), 0);
}

#[test]
fn each_face_of_a_d20_is_five_per_cent() {
    assert_eq!([-3, 1, 2, 11, 20, 21, 40].map(chance_to_reach), [100, 100, 95, 50, 5, 0, 0]);
}

#[test]
fn free_rolls_and_the_games_rolls_never_disturb_each_other() {
    let mut session = played(&[]);
    for _ in 0..5 {
        session.meta_mut().roll_free(FreeDice::D20, 0);
        session.act(&Action::Roll, second(1)).unwrap();
    }
    assert_eq!(session.state().faces, D20[..5]);
    let free: Vec<_> = session.meta().free_rolls.iter().rev().map(|roll| roll.total()).collect();
    assert_eq!(free, [8, 2, 11, 13, 20]);
}

#[test]
fn a_refused_action_uses_up_no_roll() {
    let mut session = played(&[]);
    assert!(session.act(&Action::Cheat, second(1)).is_err());
    session.check(&Action::Roll, second(1)).unwrap();
    session.act(&Action::Roll, second(1)).unwrap();
    assert_eq!(session.state().faces, D20[..1]);
}

#[test]
fn the_latest_six_free_rolls_are_kept_with_their_modifier() {
    let mut meta = SessionMeta::new(SEED, second(0));
    (0..9).for_each(|_| meta.roll_free(FreeDice::TwoD6, -3));
    assert_eq!(meta.free_rolls.iter().map(|roll| roll.number).collect::<Vec<_>>(), [9, 8, 7, 6, 5, 4]);
    for roll in &meta.free_rolls {
        let [first @ 1..=6, other @ 1..=6] = roll.faces[..] else { panic!("{roll:?} is not 2d6") };
        assert_eq!(roll.total(), i32::from(first + other) - 3);
    }
}
