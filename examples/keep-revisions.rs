//! Rewrites `scenarios/revisions.txt` after a built-in has changed, so that links on its old text still open.
//!
//! `cargo run --example keep-revisions [COMMIT]` keeps every revision that COMMIT knew. Name the last release
//! to leave out what has come and gone since. The default is the commit that last changed the file.

use std::error::Error;
use std::process::Command;
use std::{env, fs};

use runsheet::scenario::link::Bases;

const REVISIONS: &str = "scenarios/revisions.txt";

fn main() -> Result<(), Box<dyn Error>> {
    env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let commit = match env::args().nth(1) {
        Some(commit) => commit,
        None => git(&["log", "-1", "--format=%H", "--", REVISIONS])?.trim().to_owned(),
    };
    let paths = git(&["ls-tree", "-r", "--name-only", &commit, "scenarios"])?;
    let (mut built_ins, mut revisions) = (Vec::new(), String::new());
    for path in paths.lines() {
        let text = git(&["show", &format!("{commit}:{path}")])?;
        match path.strip_suffix(".ron").and_then(|path| path.rsplit('/').next()) {
            Some(id) => built_ins.push((id, text)),
            None if path == REVISIONS => revisions = text,
            None => {}
        }
    }
    let built_ins: Vec<(&str, &str)> = built_ins.iter().map(|(id, text)| (*id, text.as_str())).collect();
    let released = Bases::new(&built_ins, &revisions);
    let lost = released.lacks(&revisions).join(", ");
    if !lost.is_empty() {
        let cause = format!("at {commit}, {REVISIONS} is behind the built-ins and cannot rebuild {lost}");
        return Err(format!("{cause}; name an earlier commit, such as the last release").into());
    }
    let kept = Bases::of_this_build().revisions_with(&released);
    fs::write(REVISIONS, &kept)?;
    println!("{REVISIONS} keeps {} revisions.", kept.lines().count() - 1);
    Ok(())
}

fn git(arguments: &[&str]) -> Result<String, Box<dyn Error>> {
    let output = Command::new("git").args(arguments).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
