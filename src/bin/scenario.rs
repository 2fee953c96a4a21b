//! The command line for scenario authors.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use runsheet::formats::scenario::MOST_BYTES;

const USAGE: &str = "\
Usage: scenario check FILE...

Checks Runsheet scenario files. Prints a summary of each sound file, and
file:line:column: message for each problem.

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
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

fn check(path: &Path) -> bool {
    let name = path.display();
    match read(path).map(|bytes| runsheet::check_scenario(&bytes)) {
        Ok(Ok(summary)) => {
            print(&format!("{name}: {summary}"));
            return true;
        }
        Ok(Err(problems)) => problems.iter().for_each(|problem| print(&format!("{name}:{problem}"))),
        Err(error) => print(&format!("{name}:1:1: the file cannot be opened: {error}")),
    }
    false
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
