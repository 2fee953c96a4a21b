//! The `scenario` command, run as an author runs it.

use std::fs;
use std::process::Command;

use runsheet::scenario::link::{Bases, Link};

use crate::samples::{built_ins, example};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");
const SUMMARY: &str = "The Locked Till (Malware & Management): 2 injects, 1 decision, 20 minutes";

/// The exit code, the output and the error output.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_scenario")).current_dir(FOLDER).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn write(name: &str, text: &str) {
    fs::write(format!("{FOLDER}/{name}"), text).unwrap();
}

#[test]
fn a_sound_file_exits_0_with_a_summary() {
    write("sound one.ron", &example());
    assert_eq!(run(&["check", "sound one.ron"]), (0, format!("sound one.ron: {SUMMARY}\n"), String::new()));
}

#[test]
fn any_problem_exits_1_and_every_file_is_still_checked() {
    write("good.ron", &example());
    write(
        "bad.ron",
        &example().replace("title: \"The Locked", "titel: \"The Locked").replace(": 20,", ": 2,"),
    );
    let (code, output, _) = run(&["check", "bad.ron", "good.ron"]);
    let expected = [
        "bad.ron:4:5: there is no field `titel` here; did you mean `title`?",
        "bad.ron:6:14: `minutes` must be from 5 to 480, not 2",
        &format!("good.ron: {SUMMARY}"),
    ];
    assert_eq!((code, output.lines().collect::<Vec<_>>()), (1, expected.to_vec()));
}

#[test]
fn a_file_that_cannot_be_opened_is_a_problem_like_any_other() {
    for name in ["absent.ron", "."] {
        let (code, output, _) = run(&["check", name]);
        assert_eq!(code, 1);
        assert!(output.starts_with(&format!("{name}:1:1: the file cannot be opened")), "{output}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused_and_not_cut_short() {
    write("huge.ron", &(example() + &" ".repeat(1_000_000)));
    let (code, output, _) = run(&["check", "huge.ron"]);
    assert_eq!((code, output.as_str()), (1, "huge.ron:1:1: the file is larger than the limit of 1 MB\n"));
}

#[test]
fn bad_usage_exits_2_and_asking_for_help_exits_0() {
    for arguments in [&[][..], &["check"], &["chekc", "good.ron"]] {
        let (code, output, errors) = run(arguments);
        assert!(code == 2 && output.is_empty() && errors.contains("--help"), "{arguments:?}");
    }
    let (code, output, _) = run(&["--help"]);
    assert!(code == 0 && output.starts_with("Usage:"));
    assert_eq!(run(&["--version"]).1.trim(), concat!("scenario ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn link_prints_the_address_that_the_app_would_share() {
    let (site, file) = ("https://example.org/runsheet/", built_ins().remove(0));
    let address = Link::to(&fs::read_to_string(&file).unwrap(), &Bases::of_this_build()).address(site);
    let (file, joined) = (file.to_str().unwrap(), format!("--base={site}"));
    for arguments in
        [&[file, "--base", site][..], &["--base", site, file], &[file, &joined], &[&joined, file]]
    {
        assert_eq!(run(&[&["link"], arguments].concat()), (0, format!("{address}\n"), String::new()));
    }
}

#[test]
fn link_warns_of_a_long_address_and_still_prints_it() {
    let text = include_str!("../frozen/format-1/comrades.ron");
    write("long.ron", &text.replace('\n', "\r\n"));
    let (code, output, errors) = run(&["link", "long.ron", "--base", "x"]);
    assert_eq!((code, output), (0, Link::to(text, &Bases::of_this_build()).address("x") + "\n"));
    assert!(errors.contains("send the file"), "{errors}");
}

#[test]
fn link_prints_nothing_for_an_unsound_file_or_bad_usage() {
    write("unsound.ron", "(format: 1, game: Chess)");
    for (file, start) in [("unsound.ron", "unsound.ron:1:19: "), ("absent.ron", "absent.ron:1:1: ")] {
        let (code, output, errors) = run(&["link", file, "--base", "x"]);
        assert!(code == 1 && output.is_empty() && errors.starts_with(start), "{errors}");
    }
    for arguments in
        [&["link"][..], &["link", "a.ron"], &["link", "a.ron", "--base"], &["link", "a", "b", "c"]]
    {
        let (code, output, errors) = run(arguments);
        assert!(code == 2 && output.is_empty() && errors.contains("--help"), "{arguments:?}");
    }
}
