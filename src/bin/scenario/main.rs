//! The command line for scenario authors.

mod lab;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use runsheet::Summary;
use runsheet::scenario::link::{Bases, Link, SAFE_LENGTH};
use runsheet::scenario::{MOST_BYTES, decode};

const USAGE: &str = "\
Usage: scenario check FILE...
       scenario link FILE --base URL
       scenario lab FILE [--games N] [--seed S] [--json] [--against FILE] [--DIAL WORD]...

check  Prints a summary of each sound scenario file, and
       file:line:column: message for each problem.
link   Prints a sound file's share link. URL is the address of your Runsheet.
lab    Plays N games (10000) of a Management scenario or a Comrades case with
       simulated tables, and prints findings and figures. The same seed (1)
       gives the same figures. --against compares a second version. The first
       line of output lists the dials, such as --style sharp or --players 6.

Exit status: 0 if every file is sound, 1 if any has a problem, 2 for bad usage.";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let asks_for =
        |flags: [&str; 2]| arguments.iter().any(|argument| flags.iter().any(|flag| argument == flag));
    match arguments.split_first() {
        _ if asks_for(["--help", "-h"]) => print(USAGE),
        _ if asks_for(["--version", "-V"]) => print(concat!("scenario ", env!("CARGO_PKG_VERSION"))),
        Some((command, files)) if command == "check" && !files.is_empty() => {
            let unsound = files.iter().filter(|file| !check(Path::new(file))).count();
            return ExitCode::from(u8::from(unsound > 0));
        }
        Some((command, rest)) if command == "link" => {
            return file_and_site(rest).map_or_else(bad_usage, |(file, site)| link(file, site));
        }
        Some((command, rest)) if command == "lab" => return lab::run(rest),
        _ => return bad_usage(),
    }
    ExitCode::SUCCESS
}

fn bad_usage() -> ExitCode {
    eprintln!("{USAGE}");
    ExitCode::from(2)
}

fn check(path: &Path) -> bool {
    let sound = read_sound(path).inspect_err(|problems| print(problems));
    sound.map(|(summary, _)| print(&format!("{}: {summary}", path.display()))).is_ok()
}

/// Only the link goes to standard output, so that a pipe never takes a problem for one.
fn link(path: &Path, site: &str) -> ExitCode {
    let Ok((_, text)) = read_sound(path).inspect_err(|problems| eprintln!("{problems}")) else {
        return ExitCode::FAILURE;
    };
    let address = Link::to(&text, &Bases::of_this_build()).address(site);
    if address.len() > SAFE_LENGTH {
        let length = address.len();
        eprintln!(
            "This link has {length} characters. Chat and mail may cut it at {SAFE_LENGTH}, so send the file."
        );
    }
    print(&address);
    ExitCode::SUCCESS
}

fn file_and_site(arguments: &[OsString]) -> Option<(&Path, &str)> {
    fn joined(flag: &OsString) -> Option<&str> {
        flag.to_str()?.strip_prefix("--base=")
    }
    let (file, site) = match arguments {
        [file, flag, site] | [flag, site, file] if flag == "--base" => (file, site.to_str()?),
        [file, flag] | [flag, file] if joined(flag).is_some() => (file, joined(flag)?),
        _ => return None,
    };
    Some((Path::new(file), site))
}

/// A file's summary and text, or a line for each of its problems.
fn read_sound(path: &Path) -> Result<(Summary, String), String> {
    let name = path.display();
    let bytes = read(path).map_err(|error| format!("{name}:1:1: the file cannot be opened: {error}"))?;
    let sound = runsheet::check_scenario(&bytes).and_then(|summary| Ok((summary, decode(&bytes)?)));
    sound.map_err(|problems| {
        problems.iter().map(|problem| format!("{name}:{problem}")).collect::<Vec<_>>().join("\n")
    })
}

/// Reads one byte past the limit, which is enough for the check to refuse a huge file.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Unlike `println!`, this does not panic when a pipe's reader has gone.
fn print(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
