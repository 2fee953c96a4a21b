//! What the GM says at each step.

use super::{
    colour, cut_text, danger, dice_text, hurdle_title, pay_text, pool_text, retirement, side_job_title,
};
use crate::engine::{GamePhase, Script, Status, Text};
use crate::games::run::{Action, Future, Move, Outcome, Pay, Payout, Stage, State, Step};

/// R1.
pub const QUESTIONS: [&str; 3] =
    ["Why does the job need your kind of runner?", "Why you in particular?", "What keeps you in this life?"];

pub fn script(state: &State) -> Script {
    let job = &state.job;
    match state.step() {
        Step::Safety => Script::titled("Before we start")
            .saying("Tonight you are runners, hired to rob a corporation. Some of you may get rich, and some may not come back.")
            .saying("If anything in the story is too much, tap the X card or say so. We will pause and leave that part out, and nobody will ask you why."),
        Step::Briefing => Script { say: job.briefing.iter().map(|words| job.fill(words)).collect(), ..Script::titled("The offer") },
        Step::FirstDie => Script::titled("Open the job pool")
            .saying("Every obstacle on this job is a die. White is easy, red is difficult and black is deadly. Get past one, and that die becomes your pay. The first is mine to choose."),
        Step::Hire if state.crew.is_empty() => Script::titled("Hire the crew")
            .saying("The client needs a crew. Who is first, and who are you playing tonight?"),
        Step::Hire => Script::titled("Hire the crew").saying("Who is next, and who are you playing tonight?"),
        Step::Questions(seat) => Script::titled(format!("Three questions for {}", state.name(seat)))
            .saying(QUESTIONS.join(" "))
            .saying("Now choose your die. How bad is the thing that you were hired to handle?"),
        Step::Pool => match &state.last_move {
            Some(made) => result(state, made, None, "On the job"),
            None if state.survivors().is_empty() => Script::titled("Nobody is left").saying("The line goes quiet. Nobody is left to finish the job."),
            None => Script::titled("On the job").saying(match state.job_pool().len() {
                1 => "One obstacle stands between you and the way out. What do you do?".to_owned(),
                count => format!("{count} obstacles stand between you and the way out. What do you do?"),
            }),
        },
        Step::Obstacle(die) => obstacle(state, die),
        Step::Errand(number) => Script::titled(side_job_title(state, number))
            .saying("Nothing else stands between you and the side job. Tell me how you finish it."),
        Step::Getaway => getaway(state),
        Step::Odds => Script::titled("The payoff")
            .saying(format!("Time to count the money. You have {}: {}.", dice_text(state.odds().0.len()), pool_text(&state.odds().0)))
            .saying("We roll white, then red, then black. A white or red six climbs to the next colour, and is rolled again."),
        Step::Payoff(next) => payoff(state, next),
        Step::Sharing if state.survivors().is_empty() => Script::titled("The cut").saying("Nobody is left to take a cut."),
        Step::Sharing => Script::titled("The cut").saying("Share it out as you please. A result cannot be split, and the dead get nothing."),
        Step::Future(seat, future) => next_for(state, seat, future),
        Step::Done => Script::titled("That is the run")
            .saying("That is the run. Thank you all.")
            .hinting("The roster is kept. Open any job, and choose this run to carry on from."),
    }
}

fn obstacle(state: &State, number: usize) -> Script {
    let die = &state.dice[number];
    let title = hurdle_title(&state.job, &die.hurdle, die.grade);
    match (&state.last_move, state.obstacle(number)) {
        (Some(made), _) => result(state, made, Some(number), &title),
        (None, Some(obstacle)) => Script::titled(title).saying(state.job.fill(&obstacle.say)),
        (None, None) => {
            let ideas = [
                "a bored guard, a cheap lock, a clerk who knows every face",
                "a trained squad, a hunting drone, a system that bites back",
                "a killer with a name, a war machine, a trap for the mind",
            ];
            Script::titled(title)
                .saying(format!("Here is a {} die, and it is {}.", colour(die.grade), danger(die.grade)))
                .hinting(format!("Make it up from the runners’ answers: {}.", ideas[die.grade as usize]))
        }
    }
}

fn result(state: &State, made: &Move, die: Option<usize>, title: &str) -> Script {
    let (name, obstacle) = (&made.who.name, die.and_then(|die| state.obstacle(die)));
    let written = |text: Option<&Text>| text.filter(|text| !text.is_blank()).map(|text| state.job.fill(text));
    let (cost, miss) = (written(obstacle.map(|own| &own.cost)), written(obstacle.map(|own| &own.miss)));
    let (words, more, hint) = match made.outcome {
        Outcome::Miss => ("it goes wrong.", miss, "Say what happens, and ask what they do now."),
        Outcome::Softened => {
            ("your skill saves it, but the price is high.", cost, "Make the cost worse than usual.")
        }
        Outcome::Partial => {
            ("you do it, but it costs you.", cost, "Name the cost: time, noise, gear or blood.")
        }
        Outcome::Success => ("you do it. Tell us how.", None, ""),
        Outcome::Critical => {
            ("it could not have gone better. Tell us how, and what else you gain.", None, "")
        }
    };
    let hint = if more.is_none() || made.outcome == Outcome::Softened { hint } else { "" };
    Script::titled(title)
        .saying(format!("{name}, {words} {}", more.unwrap_or_default()).trim_end())
        .hinting(hint)
}

fn getaway(state: &State) -> Script {
    let words = match () {
        () if state.survivors().is_empty() => {
            "Nobody comes out. By morning it is as if the crew had never been hired.".to_owned()
        }
        () if state.payoff_pool().is_empty() => "You get out with your lives, and nothing else.".to_owned(),
        () if !state.has_the_target() => {
            "You get out, without what you came for. What you did pick up will have to do.".to_owned()
        }
        () => state.job.fill(&state.job.getaway),
    };
    Script::titled("The way out")
        .saying(words)
        .hinting("The job pool is empty. Tie up any loose ends in the story.")
}

fn payoff(state: &State, next: Option<usize>) -> Script {
    let last = state.throws.last().map(|&(_, _, face, payout)| match payout {
        Payout::Climbs(grade) => format!("A six! That die climbs to {}.", colour(grade)),
        Payout::Pays(Pay::CleanZeroes) => {
            "A six! More zeroes than you can count, and nobody is coming for them.".to_owned()
        }
        Payout::Pays(Pay::ZeroesWithStrings) => {
            format!("A {face}: zeroes, with strings attached. {}", state.job.fill(&state.job.strings))
                .trim_end()
                .to_owned()
        }
        Payout::Pays(pay) => format!("A {face}: {}.", pay_text(pay)),
    });
    let coming = next.map_or("That is all of it.".to_owned(), |die| {
        let whose = state
            .owner(die)
            .map(|seat| format!(", and it is {}’s alone", state.name(seat)))
            .unwrap_or_default();
        let lead = if state.payoff_pool().len() == 1 { "The last die is" } else { "The next die is" };
        format!("{lead} {}{whose}.", colour(state.dice[die].grade))
    });
    Script::titled("The payoff").saying(last.into_iter().chain([coming]).collect::<Vec<_>>().join(" "))
}

fn next_for(state: &State, seat: usize, future: Option<Future>) -> Script {
    let (name, cut) = (state.name(seat), state.cut(seat));
    match future {
        None => Script::titled(format!("What now for {name}?"))
            .saying(format!("{name}, your cut is {}. Do you retire, keep running or lie low?", cut_text(&cut))),
        Some(Future::Retire) => Script::titled(format!("{name} gets out"))
            .saying(format!("{name}, your cut buys {}. Tell us how it ends, and then give up your sheet.", retirement(cut.first().copied())))
            .asking(["How was the thing that kept you in settled?", "What could drag you back?", "Who would we find at your table in five years?"].map(str::to_owned).into()),
        Some(Future::KeepRunning) if cut.is_empty() => Script::titled(format!("{name} keeps running"))
            .saying(format!("{name}, you have nothing to spend this time. There is always another job.")),
        Some(Future::KeepRunning) => Script::titled(format!("{name} keeps running"))
            .saying(format!("{name}, you have {} to spend. What do you buy to stay ahead?", cut_text(&cut))),
        Some(Future::LieLow) => Script::titled(format!("{name} lies low"))
            .saying(format!("{name}, where do you hide, and what does the money go on? Sign your sheet and hand it to me. You miss the next run, and after that anyone may take you up.")),
    }
}

/// The words on the button for a step's natural action.
pub fn action_text(state: &State, action: &Action) -> String {
    let words = match (action, state.step()) {
        (&Action::OpenPool(grade), _) => return format!("Open with a {} die", colour(grade)),
        (&Action::RollPayoff(_), Step::Payoff(Some(die))) => {
            return format!("Roll the {} die", colour(state.dice[die].grade));
        }
        (Action::Face { .. }, _) => "Face the next obstacle",
        (Action::Overcome(_), _) => "It is overcome",
        (Action::CallOff, _) => "Call off the run",
        (Action::FinishSideJob(_), _) => "The side job is done",
        (Action::AbandonSideJob(_), _) => "Abandon the side job",
        (_, Step::Hire) => "Begin the run",
        (_, Step::Getaway) => "End the run",
        (_, Step::Odds) => "Bring out the dice",
        (_, Step::Payoff(_)) => "Share it out",
        (_, Step::Sharing) => "The cut is agreed",
        (_, Step::Future(..)) => "Go on",
        _ => "Read on",
    };
    words.to_owned()
}

pub fn status(state: &State) -> Status {
    let (phase, progress) = match state.stage {
        Stage::Safety | Stage::Briefing => (GamePhase::Briefing, "The offer".to_owned()),
        Stage::Hiring => (GamePhase::Briefing, "Hiring".to_owned()),
        Stage::Running => (GamePhase::Run, format!("{} to go", dice_text(state.job_pool().len()))),
        Stage::Odds | Stage::Payoff => (GamePhase::Payoff, "The payoff".to_owned()),
        Stage::Sharing => (GamePhase::Payoff, "The cut".to_owned()),
        Stage::Futures if state.step() != Step::Done => (GamePhase::Debrief, "After the run".to_owned()),
        Stage::Futures => (GamePhase::Debrief, "The run is over".to_owned()),
    };
    Status { phase, progress, finished: state.step() == Step::Done }
}
