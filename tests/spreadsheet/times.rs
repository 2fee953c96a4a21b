//! Columns of times.

use crate::import;

/// Each row's planned minute, story time and notes.
fn read(heading: &str, cells: &[&str]) -> Vec<String> {
    let read =
        import(cells.iter().fold(format!("{heading};Message"), |text, cell| format!("{text}\n{cell};Words")))
            .unwrap();
    let parts = |row: &runsheet::spreadsheet::Row| {
        let times = row
            .minute
            .map(|minute| minute.to_string())
            .into_iter()
            .chain(row.story_time.map(|at| at.text(read.first_day)));
        times.chain(row.notes.clone()).collect::<Vec<_>>().join(" / ")
    };
    read.rows.iter().map(parts).collect()
}

#[test]
fn times_from_the_start_are_planned_minutes() {
    let twenty = [
        "T+20",
        "t + 20",
        "T20",
        "+20",
        "20",
        "+0:20",
        "T+00:20:00",
        "20 min",
        "20 minutes",
        "T+20m",
        "D+0 H+0 M+20",
        "0:20",
        "STARTEX+20",
    ];
    assert_eq!(read("Time", &twenty), ["20"; 13]);
    assert_eq!(read("Time", &["T+1h30", "1 h 30 min", "1,5 hours", "H+1 M+30", "+1:30"]), ["90"; 5]);
    assert_eq!(read("Time", &["00:05", "00:50", "01:10"]), ["5", "50", "70"]);
}

#[test]
fn a_bare_number_is_minutes_unless_its_column_says_hours_and_the_reading_is_stated() {
    assert_eq!(
        [read("Time", &["T+2"]), read("Time (hours)", &["T+2"]), read("Time (hrs)", &["T+2 min"])],
        [["2"], ["120"], ["2"]]
    );
    let remarks = |text| import(text).unwrap().remarks;
    assert_eq!(remarks("Time,Message\nT+2,Go"), ["Times such as T+2 were read as minutes."]);
    assert_eq!(remarks("Time,Message\n2 min,Go"), [""; 0]);
}

#[test]
fn the_plain_numbers_of_a_column_are_all_lengths_or_all_times_of_day() {
    assert_eq!(read("Time (hours)", &["1", "1.25", "1.5"]), ["60", "75", "90"]);
    assert_eq!(read("Time", &["0", "1000"]), ["Day 1 00:00", "Day 1 16:40"]);
    assert_eq!(read("Time", &["100", "130"]), ["100", "130"]);
    assert_eq!(read("Time", &["930", "1000"]), ["0 / Day 1 09:30", "30 / Day 1 10:00"]);
    assert_eq!(read("Time", &["9.30", "10.00"]), ["0 / Day 1 09:30", "30 / Day 1 10:00"]);
}

#[test]
fn times_of_day_are_a_plan_from_the_first_and_the_storys_too() {
    let times = read(
        "Time",
        &["09:05", "9.15 am", "9:25:00 A.M.", "0935", "09.45", "10 am", "10:10-10:20", "12:05 pm", "1 pm"],
    );
    assert_eq!(
        times.iter().map(|own| own.split(' ').next().unwrap()).collect::<Vec<_>>(),
        ["0", "10", "20", "30", "40", "55", "65", "180", "235"]
    );
    assert_eq!(read("Time", &["23:50", "00:10"]), ["0 / Day 1 23:50", "20 / Day 2 00:10"]);
}

#[test]
fn times_over_several_days_are_the_storys_alone() {
    assert_eq!(
        read("Time", &["Day 1 09:00", "11:00", "Day 2 14:00", "Day 3, 2 pm"]),
        ["Day 1 09:00", "Day 1 11:00", "Day 2 14:00", "Day 3 14:00"]
    );
    assert_eq!(read("Time", &["D+0 H+1 M+0", "D+2 H+3 M+45"]), ["Day 1 01:00", "Day 3 03:45"]);
    assert_eq!(read("Time", &["Day 0 22:00", "Day 1 14:00"]), ["Day 1 22:00", "Day 2 14:00"]);
    assert_eq!(read("Time", &["Fri 16:00", "Monday 09:00"]), ["Friday 16:00", "Monday 09:00"]);
    assert_eq!(
        read("Time", &["2027-03-09 16:00", "2027-03-11T09:00:00"]),
        ["Tuesday 16:00", "Thursday 09:00"]
    );
    assert_eq!(read("Day;Time", &["1;09:00", "3;08:00"]), ["Day 1 09:00", "Day 3 08:00"]);
    assert_eq!(
        read("Time;Scenario time", &["T+0;Day 1 09:00", "T+15;Day 4 09:00"]),
        ["0 / Day 1 09:00", "15 / Day 4 09:00"]
    );
}

#[test]
fn a_time_that_is_unclear_is_kept_as_a_note_and_is_never_guessed() {
    for cell in ["after lunch", "01/02/2027 09:00", "T-5", "9:75", "13 pm", "99999999999"] {
        assert_eq!(read("Time", &[cell]), [format!("Time: {cell}")]);
    }
    assert!(import("Time,Message\nsoon,Go").unwrap().remarks[0].ends_with("kept as a note: 2."));
}
