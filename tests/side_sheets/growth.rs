use runsheet::games::side_sheets::{Action, Change, Count, Rating, Refusal};

use crate::table::{GARAGE, Table, id};

const UMBRELLAS: u8 = 2;

fn raise(payer: &str, sheet: &str, tag: u8) -> Action {
    Action::Raise { payer: id(payer), sheet: id(sheet), tag }
}

fn buy(sheet: &str, name: &str) -> Action {
    Action::BuyTag { sheet: id(sheet), name: name.to_owned() }
}

#[test]
fn s10_the_steps_to_five_stars_cost_an_owner_3_5_7_and_9() {
    let mut table = Table::new();
    table.rules(Change::Count(id("lotte"), Count::Experience, 40));
    for (stars, left) in [(2, 37), (3, 32), (4, 25), (5, 16)] {
        table.does(raise("lotte", "section", UMBRELLAS));
        assert_eq!((table.sheet("section").tags[2].stars, table.counts("lotte")[2]), (stars, left));
    }
    table.refuses(raise("lotte", "section", UMBRELLAS), Refusal::FiveStars);
    assert_eq!(table.counts("ines")[2], 5);
}

#[test]
fn s10_only_an_owner_pays_and_only_with_what_they_have() {
    Table::new()
        .refuses(raise("ines", "jackdaw", 1), Refusal::PayerIsNoOwner)
        .refuses(raise("ines", "bram", 1), Refusal::PayerIsNoOwner)
        .refuses(raise("ines", "section", GARAGE), Refusal::TooLittleExperience { price: 7, has: 5 })
        .does(raise("ines", "ines", 0))
        .refuses(buy("ines", "Lucky"), Refusal::TooLittleExperience { price: 1, has: 0 });
    Table::with_numbers("fourth_star: 5").does(raise("ines", "section", GARAGE));
}

#[test]
fn s10_a_character_buys_a_new_tag_for_1_and_a_side_sheet_gets_one_only_from_the_gm() {
    let mut table = Table::new();
    table
        .does(buy("bram", " Steady hands "))
        .does(buy("bram", ""))
        .refuses(buy("section", "Boats"), Refusal::OnlyTheGmAddsTags);
    assert_eq!(table.sheet("bram").tags[2..], [Rating::new("Steady hands", 1), Rating::new("Tag 4", 1)]);
    assert_eq!(table.counts("bram")[2], 1);
}

#[test]
fn s10_experience_is_given_to_one_or_to_all_and_spent_until_the_sheets_are_put_away() {
    let mut table = Table::new();
    table.does(Action::Award(None)).refuses(Action::Award(Some(id("section"))), Refusal::NotACharacter);
    table.does(Action::EndEvening).does(Action::Award(Some(id("teo"))));
    assert_eq!(["ines", "bram", "lotte", "teo"].map(|it| table.counts(it)[2]), [6, 4, 4, 3]);
    table
        .does(raise("teo", "jackdaw", 1))
        .does(Action::Continue)
        .refuses(Action::Award(None), Refusal::EveningOver);
}
