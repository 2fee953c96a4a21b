//! The two pools on the big screen, with the obstacle or the roll at hand.

use super::wording::{chance_text, grade_name, outcome_name, pay_name, payout_name, sum_text};
use super::{DieView, MemberView, Outcome, Pay, Payout, RoomView, Run, Step};
use crate::display::{DisplayModel, HasDisplay, Panel, Pool, Roll, Token, Tone};

impl HasDisplay for Run {
    fn display_model(view: RoomView) -> DisplayModel {
        let (job, payoff) = (pool("Job pool", &view.job_pool), pool("Payoff pool", &view.payoff_pool));
        let odds = view
            .odds
            .iter()
            .map(|(name, chance)| Tone::Plain.tag(&format!("{}: {name}", chance_text(*chance))));
        let results = view.results.iter().map(|(pay, holder)| {
            let holder = holder.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
            tone(*pay).tag(&format!("{}{holder}", pay_name(*pay)))
        });
        let (rolls, words) = (rolls(&view), view.words);
        let panels = match view.step {
            Step::Safety | Step::Briefing | Step::Future(..) | Step::Done => vec![Panel::Words(words)],
            Step::Odds => vec![Panel::Pools(vec![payoff]), Panel::Lines(odds.collect())],
            Step::Payoff(Some(_)) => vec![Panel::Pools(vec![payoff]), Panel::Lines(results.collect())],
            Step::Payoff(None) | Step::Sharing => vec![Panel::Lines(results.collect())],
            _ => vec![Panel::Pools(vec![job, payoff]), Panel::Reminder(words)],
        };
        let member = |member: &MemberView| {
            (if member.is_dead { Tone::Bad } else { Tone::Plain }).gauge(&member.name, &member.note)
        };
        DisplayModel {
            title: view.title,
            progress: view.progress,
            heading: view.heading,
            rolls,
            panels,
            gauges: view.crew.iter().map(member).collect(),
            ..DisplayModel::default()
        }
    }
}

impl DieView {
    pub fn token(&self) -> Token {
        Token {
            shade: self.grade as u8,
            grade: grade_name(self.grade).to_owned(),
            caption: self.title.clone(),
            is_at_hand: self.is_at_hand,
            arrival: self.arrival,
        }
    }
}

fn pool(name: &str, dice: &[DieView]) -> Pool {
    Pool { name: name.to_owned(), dice: dice.iter().map(DieView::token).collect() }
}

fn rolls(view: &RoomView) -> Vec<Roll> {
    let moved = view.last_move.iter().map(|made| Roll {
        faces: made.faces.map_or(vec![made.thrown], Vec::from),
        title: outcome_name(made.outcome).to_owned(),
        detail: format!("{} · {}", made.who.name, sum_text(made)),
        tone: match made.outcome {
            Outcome::Miss => Tone::Bad,
            Outcome::Softened | Outcome::Partial => Tone::Wary,
            Outcome::Success | Outcome::Critical => Tone::Good,
        },
    });
    let thrown =
        view.last_throw.filter(|_| matches!(view.step, Step::Payoff(_))).map(|(grade, face, payout)| Roll {
            faces: vec![face],
            title: payout_name(payout),
            detail: format!("{} die · {} still to roll", grade_name(grade), view.payoff_pool.len()),
            tone: if let Payout::Pays(pay) = payout { tone(pay) } else { Tone::Good },
        });
    moved.chain(thrown).collect()
}

fn tone(pay: Pay) -> Tone {
    [Tone::Plain, Tone::Plain, Tone::Good, Tone::Wary, Tone::Good][pay as usize]
}
