//! The crew, the roster and the GM's preparation.

use runsheet::games::run::wording::{QUESTIONS, colour, dice_text, grade_name, runner_text, standing_name};
use runsheet::games::run::{Action, Job, Obstacle, Runner, Stage, Standing};

use super::{PlayContext, hiring};
use crate::ui::components::{Tone, View, block, bullets, card, secret, setting, tag, text};

const HOW_IT_RUNS: [&str; 4] = [
    "You read the offer and put one die in the job pool. Each player picks a runner, answers three questions and adds a die.",
    "Each die is an obstacle. Moves are 2d6, and a die that is overcome goes to the payoff pool.",
    "The payoff pool is rolled and shared out. Each survivor retires, keeps running or lies low.",
    "Real dice are optional. Bring white, red and black ones if you have them.",
];

pub fn crew(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let member = |seat: usize| {
        let (member, runner) = (&state.crew[seat], state.runner(seat)?);
        let name = if member.player.is_empty() {
            runner.name.clone()
        } else {
            format!("{} ({})", runner.name, member.player)
        };
        let answers =
            QUESTIONS.iter().zip(member.answers.iter().flatten()).filter(|(_, answer)| !answer.is_empty());
        let answers: Vec<String> = answers.map(|(question, answer)| format!("{question} {answer}")).collect();
        let fate = if member.is_dead {
            tag(Tone::Bad, "dead")
        } else {
            context
                .closing_button("Dies", Action::Kill(seat))
                .named(format!("{} dies", runner.name))
                .class("danger")
                .view()
        };
        Some(card(
            "",
            "",
            views![
                setting(&name, &runner_text(runner), fate),
                (!answers.is_empty()).then(|| bullets(&answers))
            ],
        ))
    };
    let latecomer = (state.stage == Stage::Running).then(|| {
        views![
            text("hint", "A latecomer, or a dead runner’s player, joins with three answers and a die."),
            hiring::recruits(context)
        ]
    });
    views![
        state.crew.is_empty().then(|| text("soft", "Nobody has been hired yet.")),
        (0..state.crew.len()).filter_map(member).collect::<Vec<_>>(),
        latecomer
    ]
}

pub fn roster(runners: &[Runner]) -> View {
    let row = |runner: &Runner| {
        let name = if runner.player.is_empty() {
            runner.name.clone()
        } else {
            format!("{} ({})", runner.name, runner.player)
        };
        let tone = if runner.standing == Standing::Ready { Tone::Good } else { Tone::Plain };
        setting(&name, &runner_text(runner), tag(tone, standing_name(runner.standing)))
    };
    card("runners", "The roster", runners.iter().map(row).collect())
}

pub fn truth(job: &Job) -> Option<View> {
    (!job.truth.is_blank())
        .then(|| secret("what the client has not said", views![text("", &job.reveal(&job.truth))]))
}

pub fn preparation(job: &Job) -> View {
    let obstacle = |obstacle: &Obstacle| {
        let side_job = obstacle.side_job.as_ref().and_then(|id| job.side_job(id));
        let note = match side_job {
            Some(offer) => format!(", on the side job “{}”", job.fill(&offer.title)),
            None if Some(obstacle) == job.heart() => ", which guards the target".to_owned(),
            None => String::new(),
        };
        format!("{}: {}{note}", grade_name(obstacle.grade), job.fill(&obstacle.title))
    };
    let offers = job.side_jobs.iter().map(|offer| {
        format!(
            "Side job: {} ({}, {})",
            job.fill(&offer.title),
            colour(offer.grade),
            dice_text(offer.dice.into())
        )
    });
    let plan: Vec<String> = job.obstacles.iter().map(obstacle).chain(offers).collect();
    let facts = [("The client", &job.client), ("The target", &job.target)];
    let cards = views![
        card(
            "",
            "The job",
            facts.map(|(name, words)| text("", &format!("{name}: {}", job.fill(words)))).into()
        ),
        truth(job),
        (!plan.is_empty()).then(|| secret("the obstacles", views![bullets(&plan)])),
        card("", "How it runs", views![bullets(&HOW_IT_RUNS.map(str::to_owned))]),
    ];
    block("stack", cards)
}
