//! Each event as a line of the log, and as a few words for the undo button.

use super::{colour, future_name, grade_name, hurdle_title, outcome_name, pay_text, retirement, sum_text};
use crate::engine::{Audience, Line, Rule};
use crate::games::run::{Change, Event, Future, Job, Payout, Source, Stage};

pub fn describe(job: &Job, event: &Event) -> Option<Vec<Line>> {
    let (rule, text) = match event {
        Event::Reached(Stage::Running) => (3, "The run began.".to_owned()),
        Event::Reached(Stage::Odds) => (4, "The run is over.".to_owned()),
        Event::Reached(Stage::Futures) => (10, "The money is settled.".to_owned()),
        Event::Reached(_) | Event::Settled(_) => return None,
        Event::Hired { name, trade, .. } if trade.is_empty() => (1, format!("{name} was hired.")),
        Event::Hired { name, trade, .. } => (1, format!("{name} was hired: {trade}.")),
        Event::Answered { who, answers, .. } => {
            let typed =
                answers.iter().filter(|answer| !answer.is_empty()).map(|answer| format!(" “{answer}”"));
            (1, format!("{} answered the three questions.{}", who.name, typed.collect::<String>()))
        }
        Event::DieAdded { grade, source, .. } => {
            let (rule, cause) = match source {
                Source::Gm => (2, "The GM opened the job pool with"),
                Source::Hazard => (6, "Hazard pay added"),
                Source::SideJob(_) => (8, "The side job added"),
                _ => (2, "Their player added"),
            };
            (rule, format!("{cause} a {} die.", colour(*grade)))
        }
        Event::Faced { grade, hurdle, .. } => {
            (3, format!("The crew faced a {} die: {}.", colour(*grade), hurdle_title(job, hurdle, *grade)))
        }
        Event::Moved(made) => {
            (5, format!("{} made a move. {}. {}.", made.who.name, sum_text(made), outcome_name(made.outcome)))
        }
        Event::Overcame { grade, .. } => {
            (4, format!("A {} die was overcome, and moved to the payoff pool.", colour(*grade)))
        }
        Event::Withdrawn { grade, .. } => (4, format!("A {} die was withdrawn unpaid.", colour(*grade))),
        Event::Grabbed { who, grade, what } => {
            let what = if what.is_empty() { String::new() } else { format!(" ({what})") };
            (7, format!("{} grabbed a prize{what}, for a {} die of their own.", who.name, colour(*grade)))
        }
        Event::SideJobTaken { written, grade } => {
            let offer = written.as_ref().and_then(|id| job.side_job(id));
            let title = offer.map(|offer| format!(": {}", job.fill(&offer.title))).unwrap_or_default();
            (8, format!("The crew took a {} side job{title}.", colour(*grade)))
        }
        Event::SideJobFinished { grade, .. } => {
            (8, format!("The side job was finished, and added a {} die to the payoff pool.", colour(*grade)))
        }
        Event::SideJobAbandoned(_) => (8, "The side job was abandoned.".to_owned()),
        Event::Died(who) => (10, format!("{} died.", who.name)),
        Event::PayoffRolled { grade, face, payout, .. } => {
            let result = match *payout {
                Payout::Pays(pay) => format!("paid {}", pay_text(pay)),
                Payout::Climbs(higher) => format!("became a {} die", colour(higher)),
            };
            (9, format!("{} showed {face}, and {result}.", grade_name(*grade)))
        }
        Event::Given { pay, who, .. } => (10, format!("{} took {}.", who.name, pay_text(*pay))),
        Event::Chose { who, future: Future::Retire, best } => {
            (11, format!("{} retired to {}.", who.name, retirement(*best)))
        }
        Event::Chose { who, future: Future::KeepRunning, .. } => (12, format!("{} keeps running.", who.name)),
        Event::Chose { who, future: Future::LieLow, .. } => {
            (13, format!("{} lies low, and misses the next run.", who.name))
        }
        Event::Bought { who, upgrade } => (12, format!("{} bought an upgrade: {upgrade}.", who.name)),
        Event::HandedIn(who) => (12, format!("{}’s sheet went to the GM, for anyone to take up.", who.name)),
        Event::Overridden { change, about, reason } => {
            return Some(Line::ruling(ruling(change, about), Audience::Room, reason));
        }
    };
    Some(vec![Line::public(Rule('R', rule), text)])
}

fn ruling(change: &Change, name: &str) -> String {
    let pool = |is_won: bool| if is_won { "payoff" } else { "job" };
    let deed = match *change {
        Change::AddDie { grade, is_won } => {
            format!("added a {} die to the {} pool", colour(grade), pool(is_won))
        }
        Change::MoveDie { is_won, .. } => format!("moved a die to the {} pool", pool(is_won)),
        Change::RemoveDie(_) => "took a die out of play".to_owned(),
        Change::SetGrade(_, grade) => format!("made a die {}", colour(grade)),
        Change::SetOutcome(outcome) => format!("ruled on {name}’s move: {}", outcome_name(outcome)),
        Change::SetPay(_, pay) => format!("changed a result to {}", pay_text(pay)),
        Change::Give { .. } => format!("gave a result to {name}"),
        Change::Revive(_) => format!("ruled that {name} lives"),
        Change::SetFuture(_, future) => {
            format!("ruled that {name} {}", future_name(future).to_ascii_lowercase())
        }
        Change::Recall(_) => format!("brought {name} back for hire"),
        Change::Rename { name: ref new, .. } => format!("renamed {name} as {new}"),
        Change::AddUpgrade { ref upgrade, .. } => format!("gave {name} an upgrade: {upgrade}"),
        Change::RemoveUpgrade { .. } => format!("took an upgrade from {name}"),
    };
    format!("The GM {deed}.")
}

pub fn label(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Reached(Stage::Running) => "beginning the run",
        Event::Reached(Stage::Odds) => "ending the run",
        Event::Reached(Stage::Futures) => "settling the money",
        Event::Reached(_) | Event::Settled(_) => return None,
        Event::Hired { .. } => "the hire",
        Event::Answered { .. } => "the answers and their die",
        Event::DieAdded { source: Source::Hazard, .. } => "hazard pay",
        Event::DieAdded { .. } => "the die",
        Event::Faced { .. } => "facing it",
        Event::Moved(_) => "the move",
        Event::Overcame { .. } => "overcoming it",
        Event::Withdrawn { .. } => "withdrawing",
        Event::Grabbed { .. } => "the prize",
        Event::SideJobTaken { .. } => "the side job",
        Event::SideJobFinished { .. } => "finishing the side job",
        Event::SideJobAbandoned(_) => "abandoning the side job",
        Event::Died(_) => "the death",
        Event::PayoffRolled { .. } => "the roll",
        Event::Given { .. } => "handing it out",
        Event::Chose { .. } => "the choice",
        Event::Bought { .. } => "the upgrade",
        Event::HandedIn(_) => "handing in the sheet",
        Event::Overridden { .. } => "the override",
    })
}
