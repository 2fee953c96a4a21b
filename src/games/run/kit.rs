//! The print kit. Its fixed wording is `assets/kit/run.md`.

use super::wording::{
    QUESTIONS, bonus_text, danger, dice_text, gear_name, grade_name, payout_name, runner_text,
};
use super::{Gear, Grade, Job, Obstacle, Run, Runner, Setup, Standing};
use crate::documents::document::{Block, heading, table, text};
use crate::documents::kit::{
    HasKit, Kit, PublicWriter, SecretWriter, card, cards, columns, line, nothing, run, ticks, title,
    together, write_in, x_card,
};

const RUNNER_SHEETS: usize = 6;

impl HasKit for Run {
    fn kit(job: &Job, setup: &Setup, wording: &str) -> Kit {
        let mut kit = Kit::new(job, wording, Vec::new()).run_by("GM");
        kit.for_players("The job and its rules", &|writer| rules(job, writer));
        kit.for_players("Runner sheets", &|writer| {
            let known =
                setup.roster.runners.iter().filter(|runner| runner.standing == Standing::Ready).map(Some);
            let runners =
                known.clone().chain(std::iter::repeat(None)).take(RUNNER_SHEETS.max(known.count() + 2));
            vec![cards(2, runners.map(|runner| sheet(writer, runner)).collect())]
        });
        if !job.obstacles.is_empty() {
            let obstacle = |writer: &PublicWriter, own: &Obstacle| {
                card(&kind(own.grade), &writer.fill(&own.title), vec![text(writer.fill(&own.say))])
            };
            kit.for_later("Obstacle cards", &|writer| {
                vec![cards(3, job.obstacles.iter().map(|own| obstacle(writer, own)).collect())]
            });
        }
        kit.for_im("Run sheet", &|writer| run_sheet(job, writer));
        kit.for_im("Where the run stands", &|writer| vec![writer.fixed("record")]);
        kit
    }
}

fn kind(grade: Grade) -> String {
    format!("{} die: {}", grade_name(grade), danger(grade))
}

fn rules(job: &Job, writer: &PublicWriter) -> Vec<Block> {
    let payouts = |grade: Grade| {
        [grade_name(grade).to_owned()]
            .into_iter()
            .chain([1, 4, 6].map(|face| payout_name(grade.payout(face))))
            .collect()
    };
    vec![
        text(writer.fill(&job.summary)),
        line("The client", writer.fill(&job.client)),
        line("The target", writer.fill(&job.target)),
        columns(writer.fixed("rules")),
        table("", &Gear::ALL.map(gear_name), vec![Gear::ALL.map(|gear| bonus_text(gear).to_owned()).into()]),
        table("", &["Payoff die", "1 to 3", "4 or 5", "6"], Grade::ALL.map(payouts).into()),
        x_card(),
    ]
}

/// For a runner from the roster, or blank.
fn sheet(writer: &PublicWriter, runner: Option<&Runner>) -> Block {
    let questions = QUESTIONS.map(write_in).into();
    card(
        "The Run",
        runner.map_or("Runner", |runner| &runner.name),
        vec![
            line("So far", runner.map(runner_text).unwrap_or_default()),
            writer.fixed("runner"),
            run(questions),
            writer.fixed("after"),
            text(ticks(&["Retires", "Keeps running", "Lies low"])),
        ],
    )
}

fn run_sheet(job: &Job, writer: &SecretWriter) -> Vec<Block> {
    let obstacle = |own: &Obstacle| {
        let heart =
            if Some(own) == job.heart() { ". The heart of the job: your die, and the last" } else { "" };
        together(vec![
            title(format!("{} ({}{heart})", writer.fill(&own.title), kind(own.grade))),
            writer.say(&own.say),
            line("At a cost", writer.fill(&own.cost)),
            line("On a miss", writer.fill(&own.miss)),
            writer.secret("They can find out", &own.secret),
        ])
    };
    let obstacles = |side_job| {
        run(job.obstacles.iter().filter(|own| own.side_job.as_ref() == side_job).map(obstacle).collect())
    };
    let side_jobs = job.side_jobs.iter().map(|offer| {
        let name = format!(
            "Side job: {} ({}, {})",
            writer.fill(&offer.title),
            grade_name(offer.grade),
            dice_text(offer.dice.into())
        );
        run(vec![heading(3, name), writer.say(&offer.say), obstacles(Some(&offer.id))])
    });
    let listed = |label: &str, items: Vec<String>| line(label, items.join("; "));
    vec![
        text(writer.fill(&job.summary)),
        line("The client", writer.fill(&job.client)),
        line("The target", writer.fill(&job.target)),
        writer.secret("What the client has not said", &job.truth),
        writer.fixed("opening"),
        run(job.briefing.iter().map(|words| writer.say(words)).collect()),
        writer.fixed("hiring"),
        listed(
            "Ready-made runners",
            job.runners
                .iter()
                .map(|own| format!("{}, {}", writer.fill(&own.name), writer.fill(&own.trade)))
                .collect(),
        ),
        writer.fixed("running"),
        listed(
            "Worth grabbing",
            job.prizes
                .iter()
                .map(|own| format!("{} ({})", writer.fill(&own.title), grade_name(own.grade)))
                .collect(),
        ),
        if job.obstacles.is_empty() { nothing() } else { heading(3, "Obstacles") },
        obstacles(None),
        run(side_jobs.collect()),
        heading(3, "The way out"),
        writer.say(&job.getaway),
        writer.fixed("payoff"),
        line("The strings", writer.fill(&job.strings)),
        listed("Upgrades for sale", job.upgrades.iter().map(|upgrade| writer.fill(upgrade)).collect()),
    ]
}
