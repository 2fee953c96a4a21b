//! `scenario lab`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use runsheet::games::GAMES;
use runsheet::simulation::lab::{self, Dial, MOST_GAMES, Plan, Results};

use crate::files::{print, read_sound};

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Request {
    file: PathBuf,
    /// How many games to play [default: 10000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MOST_GAMES)))]
    games: Option<u32>,
    /// The same seed gives the same figures [default: 1]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Prints JSON in place of text
    #[arg(long)]
    json: bool,
    /// A second version to compare
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    #[command(flatten)]
    dials: DialWords,
}

/// The word that was given for each dial. The flags come from the games' labs.
struct DialWords(Vec<(&'static str, String)>);

enum Failure {
    Usage(String),
    File(String),
}

/// Only the figures go to standard output, so that a pipe never takes a problem for them.
pub fn run(request: &Request) -> ExitCode {
    match request.answer() {
        Ok(figures) => {
            print(&figures);
            ExitCode::SUCCESS
        }
        Err(Failure::File(problems)) => {
            eprintln!("{problems}");
            ExitCode::FAILURE
        }
        Err(Failure::Usage(cause)) => {
            eprintln!("error: {cause}");
            ExitCode::from(2)
        }
    }
}

impl Request {
    fn answer(&self) -> Result<String, Failure> {
        let (text, usual) = open(&self.file)?;
        let mut plan =
            Plan { games: self.games.unwrap_or(usual.games), seed: self.seed.unwrap_or(usual.seed), ..usual };
        self.dials.0.iter().try_for_each(|(key, word)| plan.set(key, word)).map_err(Failure::Usage)?;
        let against = self.against.as_deref().map(open).transpose()?;
        if against.as_ref().is_some_and(|(_, other)| other.game != plan.game) {
            return Err(Failure::File("The two files are for different games.".to_owned()));
        }
        let results = play(&text, &plan)?;
        let second = against.map(|(text, _)| play(&text, &plan)).transpose()?;
        Ok(if self.json { lab::to_json } else { lab::to_text }(&results, second.as_ref()))
    }
}

fn open(path: &Path) -> Result<(String, Plan), Failure> {
    let (summary, text) = read_sound(path).map_err(Failure::File)?;
    let plan =
        GAMES.iter().find(|game| game.name() == summary.game).and_then(|game| GAMES.lab_plan(game.id()));
    let lacking = || {
        format!(
            "{}:1:1: the lab plays Malware & Management and Comrades, and not {}",
            path.display(),
            summary.game
        )
    };
    Ok((text, plan.ok_or_else(|| Failure::File(lacking()))?))
}

fn play(text: &str, plan: &Plan) -> Result<Results, Failure> {
    let mut study = GAMES.study(text, plan).map_err(Failure::File)?;
    study.play(plan.games);
    Ok(study.results())
}

fn all_dials() -> BTreeMap<&'static str, Dial> {
    let plans = GAMES.iter().filter_map(|game| GAMES.lab_plan(game.id()));
    plans.flat_map(|plan| plan.dials).map(|(dial, _)| (dial.key, dial)).collect()
}

impl Args for DialWords {
    fn augment_args(command: Command) -> Command {
        let flag = |dial: Dial| Arg::new(dial.key).long(dial.key).value_name("WORD").help(dial.label);
        command
            .next_help_heading("Dials (a wrong word lists the right ones)")
            .args(all_dials().into_values().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for DialWords {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |key| Some((key, matches.get_one::<String>(key)?.clone()));
        Ok(DialWords(all_dials().into_keys().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
