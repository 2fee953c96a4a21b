//! Typed text stays text in each of a report's formats, and its times keep to one zone.

use runsheet::documents::document::{Block, by_direction, markdown};
use runsheet::documents::report::{Options, Report, ReportData, Zone};
use runsheet::engine::{MINUTE, Moment, Rating, Review};
use runsheet::games::management::{Action, Management};

use crate::samples::{AT, example, game_of, play};

pub const AWKWARD: &str = "<img src=x onerror=alert(1)> | *a* [b](c) \"q\", \\; &amp;\r\n# 第二行";

pub fn report_with(change: impl FnOnce(&mut Review)) -> Report {
    let mut stored = game_of("a", &example());
    change(&mut stored.session.meta_mut().review);
    stored.session.report(Options { names: true, spoilers: true, notes: true })
}

fn with_action(action: &str, owner: &str, due: &str) -> Report {
    report_with(|review| {
        review.add_action(1, action);
        (review.actions[0].owner, review.actions[0].due) = (owner.to_owned(), due.to_owned());
    })
}

pub fn awkward() -> Report {
    report_with(|review| {
        review.add_action(1, AWKWARD);
        let (text, list) = (|| AWKWARD.to_owned(), || vec![AWKWARD.into()]);
        review.actions[0].owner = text();
        (review.title, review.organisation, review.facilitator, review.observers) =
            (text(), text(), text(), text());
        (review.summary, review.strengths, review.gaps) = (text(), list(), list());
        (review.purpose, review.plan, review.approver, review.marking) =
            (text(), text(), text(), Some(text()));
        (review.gaps[0].recommendation, review.actions[0].outcome, review.feedback.comments) =
            (text(), text(), text());
    })
}

#[test]
fn html_is_one_file_with_no_live_markup() {
    let html = awkward().to_html();
    let escaped =
        html.matches("&lt;img src=x onerror=alert(1)&gt; | *a* [b](c) &quot;q&quot;, \\; &amp;amp;").count();
    assert!(escaped > 15 && escaped == html.matches("onerror").count());
    for outside in ["<img", "<script", "<link", "href=", "url(", "@import"] {
        assert!(!html.contains(outside), "{outside}");
    }
}

#[test]
fn markdown_has_no_live_markup_and_no_broken_row() {
    let escaped = r#"\<img src=x onerror=alert(1)\> \| \*a\* \[b\](c) "q", \\; \&amp; \# 第二行"#;
    let row = format!("\n| 1\\. {escaped} Since then: {escaped} | {escaped} |  | Open |\n");
    assert!(awkward().to_markdown().contains(&row));
    for (typed, written) in [
        ("- item", r"\- item"),
        ("12) item", r"12\) item"),
        ("    code", "code"),
        ("===", r"\==="),
        ("see https://example.org or www.example.org", r"see https\://example.org or www\.example.org"),
        ("A well-kept plan (2.5 days): yes.", "A well-kept plan (2.5 days): yes."),
    ] {
        assert_eq!(markdown(&Block::Text("", typed.to_owned())), format!("{written}\n"));
    }
}

#[test]
fn json_gives_back_what_was_typed() {
    let json: serde_json::Value = serde_json::from_str(&awkward().to_json()).unwrap();
    assert_eq!((&json["runsheet"], &json["format"]), (&"report".into(), &1.into()));
    assert_eq!((&json["actions"][0]["action"], &json["gaps"][0]), (&AWKWARD.into(), &AWKWARD.into()));
}

#[test]
fn csv_has_no_formula_and_no_broken_row() {
    for (typed, cell) in [
        ("=1+1", r#""'=1+1""#),
        ("  @SUM(A1)", r#""'@SUM(A1)""#),
        ("-2;+3", r#""'-2;'+3""#),
        ("Say \"no\",\r\nthen stop", r#""Say ""no"",  then stop""#),
    ] {
        let header = "\u{FEFF}\"Action\",\"Owner\",\"Due\",\"Status\",\"Exercise\",\"Held on\"";
        let row = format!("{cell},{cell},\"2027-03-01\",\"Open\",\"The Locked Till\",\"2027-01-15\"");
        assert_eq!(
            with_action(typed, typed, "2027-03-01").actions_csv(false),
            format!("{header}\r\n{row}\r\n")
        );
    }
}

#[test]
fn a_calendar_entry_is_escaped_and_folded_between_characters() {
    let action = format!("a;b,c\\d\r\nEND:VEVENT {}", "字".repeat(60));
    let calendar = with_action(&action, "Ana", "2028-02-29").actions_calendar(AT);
    assert!(calendar.split("\r\n").all(|line| line.len() <= 75 && !line.contains(['\r', '\n'])));
    let unfolded = calendar.replace("\r\n ", "");
    let lines: Vec<&str> = unfolded.lines().collect();
    let mut event = lines[4..lines.len() - 2].to_vec();
    event.sort_unstable();
    let summary = format!("SUMMARY:a\\;b\\,c\\\\d\\nEND:VEVENT {}", "字".repeat(60));
    let expected = [
        "DTSTAMP:20270115T080000Z",
        "DTSTART;VALUE=DATE:20280229",
        "SEQUENCE:0",
        &summary,
        "TRANSP:TRANSPARENT",
        "UID:runsheet-1800000000000-1",
    ];
    assert_eq!((lines[3], &event[1..]), ("BEGIN:VEVENT", &expected[..]));
    assert_eq!(lines.iter().filter(|line| **line == "END:VEVENT").count(), 1);
}

#[test]
fn an_action_needs_a_real_date_to_be_in_a_calendar() {
    for due in ["", "soon", "2027-02-29", "2027-13-01", "2027-01-01\r\nX"] {
        assert!(with_action("Call", "", due).dated_actions().is_empty(), "{due}");
    }
}

#[test]
fn the_app_never_rates() {
    assert!(!report_with(|_| {}).to_markdown().contains("erformed"));
    let rated = report_with(|review| review.rate(0, Some(Rating::MajorChallenges)));
    assert!(rated.to_markdown().contains("| Performed with major challenges |"));
}

#[test]
fn times_keep_to_the_rooms_zone_across_midnight() {
    let mut stored = game_of("a", &example());
    // The game begins at 08:00 UTC, which is 23:30 on the day before.
    stored.session.meta_mut().zone = -510;
    play::<Management>(&mut stored, |session| session.act(&Action::Continue, AT.plus(45 * MINUTE)).unwrap());
    let report = stored.session.report(Options { names: true, spoilers: true, notes: true });
    let page = report.to_markdown();
    assert!(page.contains("14 January 2027, 23:30 to 15 January 2027, 00:15 (UTC-08:30)"), "{page}");
    assert!(page.contains("| Time | 15 January 2027, UTC-08:30 |\n| --- | --- |\n| 00:15 |"));
    assert!(report.to_json().contains("\"ended\":\"2027-01-15T00:15:00-08:30\""));
}

#[test]
fn dates_follow_the_calendar_and_survive_any_moment() {
    let day = |seconds: i64| Zone(0).day(Moment(seconds.saturating_mul(1000))).iso();
    assert_eq!(
        [0, 951_782_400, 4_107_542_400, -5, i64::MAX].map(day),
        ["1970-01-01", "2000-02-29", "2100-03-01", "1970-01-01", "9999-12-31"]
    );
}

#[test]
fn an_owner_that_is_a_team_or_initials_takes_no_word_out_of_the_prose() {
    let mut stored = game_of("a", &example());
    let review = &mut stored.session.meta_mut().review;
    for owner in ["IT", "Security team", "Priya from Legal", "AS", "SAM"] {
        review.add_action(1, "Something");
        owner.clone_into(&mut review.actions.last_mut().unwrap().owner);
    }
    review.summary = "It took IT too long to hear from security, as priya told AS and Sam.".to_owned();
    let report = stored.session.report(Options { names: false, spoilers: true, notes: true });
    let expected = "It took IT too long to hear from security, as [name] told [name] and [name].";
    assert!(report.to_html().contains(expected));
}

#[test]
fn attendance_that_is_typed_stands_in_for_the_seats_and_is_left_out_with_the_names() {
    let mut stored = game_of("a", &example());
    let review = &mut stored.session.meta_mut().review;
    (review.attendance, review.summary) =
        ("Ingrid Vos (CEO), by phone at 10".to_owned(), "Ingrid led by phone at 10.".to_owned());
    let [named, unnamed] = [true, false]
        .map(|names| stored.session.report(Options { names, spoilers: true, notes: true }).to_html());
    assert!(named.contains("Ingrid Vos (CEO)") && !named.contains(" players: "));
    assert!(!unnamed.contains("Ingrid") && unnamed.contains(" players: "));
    assert!(unnamed.contains("[name] led by phone at 10."));
}

#[test]
fn a_name_that_is_completed_or_cleared_adds_no_attendee() {
    let mut report_data = ReportData::default();
    for name in ["", "John", "", "John Smith", "John Smith", "Priya Nair"] {
        report_data.seat("CFO", name);
    }
    let names: Vec<&str> = report_data.attendance.iter().map(|attendee| attendee.name.as_str()).collect();
    assert_eq!(names, ["John Smith", "Priya Nair"]);
}

#[test]
fn a_later_calendar_export_outranks_an_earlier_one() {
    let report = with_action("Call", "", "2027-03-01");
    assert!(report.actions_calendar(AT.plus(MINUTE)).contains("\r\nSEQUENCE:60\r\n"));
}

#[test]
fn csv_has_semicolons_where_numbers_have_a_decimal_comma() {
    assert!(
        with_action("Call, then write", "Ana", "")
            .actions_csv(true)
            .contains("\r\n\"Call, then write\";\"Ana\";")
    );
}

#[test]
fn markdown_makes_no_link_of_an_email_address() {
    assert_eq!(
        markdown(&Block::Text("", "Tell soc@example.org now".to_owned())),
        "Tell `soc@example.org` now\n"
    );
}

#[test]
fn a_failure_and_an_objective_that_never_came_up_are_two_ratings() {
    for (rating, words) in
        [(Rating::Unable, "| Unable to be performed |"), (Rating::NotExercised, "| Not exercised |")]
    {
        assert!(
            Rating::OFFERED.contains(&rating)
                && report_with(|review| review.rate(0, Some(rating))).to_markdown().contains(words)
        );
    }
}

#[test]
fn right_to_left_text_with_a_latin_word_is_set_apart_whole() {
    let typed = "שרת ה-VPN לא עודכן";
    let report = report_with(|review| (review.summary, review.title) = (typed.to_owned(), typed.to_owned()));
    assert!(report.to_html().contains(&format!("<p dir=\"rtl\">{typed}</p>")));
    assert_eq!(by_direction(&format!("Note: {typed}")), [("Note", false), (": ", false), (typed, true)]);
}

#[test]
fn after_the_clock_is_set_back_a_report_still_ends_after_it_began() {
    let mut stored = game_of("a", &example());
    stored.session.meta_mut().follow_clock_back(AT.plus(10 * MINUTE), AT.plus(-50 * MINUTE));
    play::<Management>(&mut stored, |session| session.act(&Action::Continue, AT.plus(-45 * MINUTE)).unwrap());
    let page = stored.session.report(Options::EVERYTHING).to_markdown();
    assert!(page.contains("15 January 2027, 08:00 to 08:15 (UTC)"), "{page}");
    assert_eq!(stored.session.lines_of(1)[0].at, AT.plus(15 * MINUTE));
}
