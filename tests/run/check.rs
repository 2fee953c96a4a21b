//! What the check refuses in a job, and what the built-in jobs hold.

use runsheet::check_scenario;
use runsheet::scenario::load;

use crate::table::*;

/// The job with one change has one problem, which says this.
#[track_caller]
fn refused(old: &str, new: &str, words: &str) {
    assert!(JOB.contains(old));
    let problems = check_scenario(JOB.replacen(old, new, 1).as_bytes()).unwrap_err();
    assert!(matches!(&problems[..], [problem] if problem.message.contains(words)), "{problems:?}");
}

#[test]
fn a_sound_job_is_summed_up() {
    assert_eq!(
        check_scenario(JOB.as_bytes()).unwrap().to_string(),
        "The Glass Orchard (The Run): 6 obstacles, 1 side job, 45 minutes"
    );
}

#[test]
fn a_job_has_a_client_and_a_target_and_its_ids_resolve() {
    refused("client: \"A sacked gardener\",", "", "client");
    refused("target: \"A cutting of the last quince\",", "", "target");
    refused("heart: \"hothouse\"", "heart: \"moon\"", "moon");
    refused("side_job: \"seeds\"", "side_job: \"moon\"", "moon");
    refused("id: \"lift\"", "id: \"gate\"", "gate");
    refused("A vent is loose.", "{nobody} knows.", "nobody");
}

#[test]
fn r3_r7_each_obstacle_and_prize_has_a_colour() {
    refused("id: \"lift\", grade: White,", "id: \"lift\",", "grade");
    refused("grade: White", "grade: Green", "Green");
    refused("trowel\", grade: Red", "trowel\"", "grade");
}

#[test]
fn r8_a_side_job_is_one_to_three_dice_of_red_or_black_and_does_not_hold_the_heart() {
    refused("grade: Red, dice: 2", "grade: White, dice: 2", "Red or Black (R8)");
    refused("dice: 2", "dice: 0", "3");
    refused("dice: 2", "dice: 4", "3");
    refused("grade: Red, side_job", "grade: Black, side_job", "its own colour (R8)");
    refused("heart: \"hothouse\"", "heart: \"archivist\"", "optional (R8)");
}

#[test]
fn each_written_built_in_has_obstacles_of_every_grade_and_a_side_job() {
    for text in [
        include_str!("../../scenarios/run/seed-money.ron"),
        include_str!("../../scenarios/run/night-train.ron"),
    ] {
        let job: Job = load(text).unwrap();
        let has = |grade| job.obstacles.iter().any(|own| own.grade == grade && own.side_job.is_none());
        assert!(Grade::ALL.into_iter().all(has) && job.heart().is_some() && !job.side_jobs.is_empty());
    }
}
