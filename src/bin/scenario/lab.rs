//! `scenario lab`.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use runsheet::engine::Moment;
use runsheet::games::GAMES;
use runsheet::simulation::lab::{self, MOST_GAMES, Plan, Results};
use runsheet::storage::library::Volume;

use super::{USAGE, print, read_sound};

#[derive(Default)]
struct Request {
    file: Option<OsString>,
    against: Option<OsString>,
    is_json: bool,
    /// Every other flag, without its dashes, and its value.
    settings: Vec<(String, String)>,
}

enum Failure {
    Usage(String),
    File(String),
}

/// Only the figures go to standard output, so that a pipe never takes a problem for them.
pub fn run(arguments: &[OsString]) -> ExitCode {
    match Request::read(arguments).and_then(|request| request.answer()) {
        Ok(figures) => {
            print(&figures);
            ExitCode::SUCCESS
        }
        Err(Failure::File(problems)) => {
            eprintln!("{problems}");
            ExitCode::FAILURE
        }
        Err(Failure::Usage(cause)) => {
            eprintln!("scenario lab: {cause}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

impl Request {
    fn read(arguments: &[OsString]) -> Result<Request, Failure> {
        let (mut request, mut rest) = (Request::default(), arguments.iter());
        while let Some(argument) = rest.next() {
            let Some(flag) = argument.to_str().and_then(|word| word.strip_prefix("--")) else {
                if request.file.replace(argument.clone()).is_some() {
                    return Err(Failure::Usage("it takes one file; give a second with --against".to_owned()));
                }
                continue;
            };
            if flag == "json" {
                request.is_json = true;
                continue;
            }
            let (key, value) = match flag.split_once('=') {
                Some((key, value)) => (key, value.into()),
                None => (
                    flag,
                    rest.next().cloned().ok_or_else(|| Failure::Usage(format!("--{flag} needs a value")))?,
                ),
            };
            match key {
                "against" => request.against = Some(value),
                _ => request.settings.push((key.to_owned(), value.to_string_lossy().into_owned())),
            }
        }
        Ok(request)
    }

    fn answer(&self) -> Result<String, Failure> {
        let file = self.file.as_ref().ok_or_else(|| Failure::Usage("it needs a file".to_owned()))?;
        let (text, mut plan) = open(file)?;
        self.settings.iter().try_for_each(|(key, word)| set(&mut plan, key, word)).map_err(Failure::Usage)?;
        let against = self.against.as_ref().map(open).transpose()?;
        if against.as_ref().is_some_and(|(_, other)| other.game != plan.game) {
            return Err(Failure::File("The two files are for different games.".to_owned()));
        }
        let (results, second) =
            (play(&text, &plan)?, against.map(|(text, _)| play(&text, &plan)).transpose()?);
        Ok(if self.is_json { lab::to_json } else { lab::to_text }(&results, second.as_ref()))
    }
}

fn open(file: &OsString) -> Result<(String, Plan), Failure> {
    let path = Path::new(file);
    let (summary, text) = read_sound(path).map_err(Failure::File)?;
    let volume = Volume::new(String::new(), text, Moment::default(), GAMES);
    let lacking = || {
        format!(
            "{}:1:1: the lab plays Malware & Management and Comrades, and not {}",
            path.display(),
            summary.game
        )
    };
    Ok((volume.text, GAMES.lab_plan(&volume.card.game).ok_or_else(|| Failure::File(lacking()))?))
}

fn set(plan: &mut Plan, key: &str, word: &str) -> Result<(), String> {
    match key {
        "games" => {
            let games = word.parse().ok().filter(|games| (1..=MOST_GAMES).contains(games));
            plan.games = games
                .ok_or_else(|| format!("--games is a whole number from 1 to {MOST_GAMES}, not `{word}`"))?;
        }
        "seed" => plan.seed = word.parse().map_err(|_| format!("--seed is a whole number, not `{word}`"))?,
        _ => plan.set(key, word)?,
    }
    Ok(())
}

fn play(text: &str, plan: &Plan) -> Result<Results, Failure> {
    let mut study = GAMES.study(text, plan).map_err(Failure::File)?;
    study.play(plan.games);
    Ok(study.results())
}
