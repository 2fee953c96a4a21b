//! The sheets that add dice: a personal prize, and side jobs.

use runsheet::engine::Id;
use runsheet::games::run::wording::{colour, dice_text, side_job_title};
use runsheet::games::run::{Action, Grade, Offer, Progress, SIDE_JOB_DICE};

use super::{PlayContext, grades, shaded};
use crate::ui::components::{Button, View, block, card, chips, say, setting, text};

pub fn prize(context: &PlayContext) -> Vec<View> {
    let (job, seat) = (&context.state.job, context.picks.seat.or(context.state.likely_mover()));
    let grab = |label: &str, grade, what: String| {
        context.closing_button(label, Action::Prize { seat: seat.unwrap_or(0), grade, what })
    };
    let written = job.prizes.iter().map(|prize| {
        let what = job.fill(&prize.title);
        grab(&what, prize.grade, what.clone())
            .detail(&format!("a {} die", colour(prize.grade)))
            .class("option")
    });
    let written: Vec<Button> = written.collect();
    let own = grades("The prize’s die", &|label, grade| grab(label, grade, context.picks.words[0].clone()));
    views![
        text(
            "hint",
            "For something of real value. Its die goes straight to the payoff pool, and pays that runner alone."
        ),
        card("", "Who grabs it", views![context.survivors("Who grabs it", seat)]),
        (!written.is_empty()).then(|| card(
            "",
            "On this job",
            views![chips("options", "On this job", written)]
        )),
        card("", "Something else", views![context.words(0, "What it is (optional)"), own]),
    ]
}

pub fn side_jobs(context: &PlayContext) -> Vec<View> {
    let state = context.state;
    let open = |number: usize| {
        let ways = views![
            context.closing_button("It is done", Action::FinishSideJob(number)),
            context.closing_button("Abandon it", Action::AbandonSideJob(number))
        ];
        let left = format!("{} to go", dice_text(state.dice_left_of(number).len()));
        card("", "Under way", views![setting(&side_job_title(state, number), &left, block("row", ways))])
    };
    let offer = |offer: &Offer| {
        let pitch = say(&state.job.fill(&offer.title), &[state.job.fill(&offer.say)]);
        let terms = format!("It is written for {}", dice_text(offer.dice.into()));
        block(
            "stack tight",
            views![
                pitch,
                setting("They take it, with", &terms, sizes(context, Some(&offer.id), offer.grade))
            ],
        )
    };
    let numbers =
        (0..state.side_jobs.len()).filter(|&number| state.side_jobs[number].progress == Progress::Open);
    let own = [Grade::Red, Grade::Black].map(|grade| sizes(context, None, grade));
    views![
        text("hint", "Its dice join the job pool. Finishing it adds one more to the payoff pool."),
        numbers.map(open).collect::<Vec<_>>(),
        state.offers().into_iter().map(offer).collect::<Vec<_>>(),
        card("", "One of your own", views![block("row wrap", own.into())]),
    ]
}

fn sizes(context: &PlayContext, written: Option<&Id>, grade: Grade) -> View {
    let size = |dice: u8| {
        let take = Action::TakeSideJob { written: written.cloned(), grade, dice };
        shaded(context.closing_button(&format!("{dice} {}", colour(grade)), take), grade)
    };
    chips(
        "",
        if written.is_some() { "Its dice" } else { "Your own side job’s dice" },
        (SIDE_JOB_DICE.0..=SIDE_JOB_DICE.1).map(size).collect(),
    )
}
