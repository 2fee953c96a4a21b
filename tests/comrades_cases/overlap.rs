//! No label or count tells a persona's file from an innocent's, so a table has to weigh the answers.

use runsheet::games::comrades::{File, Record};

use crate::table::cases;

fn clues(file: &File) -> usize {
    file.facts.iter().filter(|fact| fact.clue).count()
}

fn clues_of(file: &File, record: Record) -> usize {
    file.facts.iter().filter(|fact| fact.clue && fact.record == record).count()
}

/// In every case, some innocent file and some persona file both show the pattern.
#[track_caller]
fn is_on_both_sides(shows: impl Fn(&File) -> bool) {
    for (_, case) in cases() {
        let title = case.fill(&case.title);
        assert!(case.hires.iter().any(|hire| shows(&hire.innocent)), "{title}: no innocent shows it");
        assert!(case.hires.iter().any(|hire| shows(&hire.persona)), "{title}: no persona shows it");
    }
}

#[test]
fn a_persona_holds_five_or_six_clues_and_the_same_hire_holds_fewer_when_innocent() {
    for (_, case) in cases() {
        for hire in &case.hires {
            let counts = (clues(&hire.innocent), clues(&hire.persona));
            assert!(matches!(counts, (4, 5 | 6) | (5, 6)), "{}: {counts:?}", case.fill(&hire.name));
        }
    }
}

#[test]
fn five_clues_settle_nothing() {
    is_on_both_sides(|file| clues(file) == 5);
}

#[test]
fn an_access_clue_settles_nothing_and_nor_does_clean_access() {
    is_on_both_sides(|file| clues_of(file, Record::Access) == 1);
    is_on_both_sides(|file| clues_of(file, Record::Access) == 0);
}

#[test]
fn two_device_clues_settle_nothing_and_nor_does_a_clean_device_fact() {
    is_on_both_sides(|file| clues_of(file, Record::Device) == 2);
    is_on_both_sides(|file| file.facts.iter().any(|fact| fact.record == Record::Device && !fact.clue));
}

#[test]
fn an_interview_clue_settles_nothing_and_nor_does_the_lack_of_one() {
    is_on_both_sides(|file| clues_of(file, Record::Interview) == 1);
    is_on_both_sides(|file| clues_of(file, Record::Interview) == 0);
}

#[test]
fn two_money_clues_settle_nothing() {
    is_on_both_sides(|file| clues_of(file, Record::Money) == 2);
}

#[test]
fn c33_any_money_fact_of_a_persona_counts_towards_the_gate() {
    for (_, case) in cases() {
        for hire in &case.hires {
            assert_eq!(clues_of(&hire.persona, Record::Money), 2, "{}", case.fill(&hire.name));
        }
    }
}
