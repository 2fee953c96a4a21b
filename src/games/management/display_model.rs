//! The table view of Malware & Management. The console shows the same tones and tags.

use super::view::{AttemptView, EscalationView};
use super::wording::{arm_name, clock_text, level_name, outcome_name, risk_name, seat_name, throw_text};
use super::{
    Arm, AttemptStep, ClockView, ConditionView, Level, Management, Mark, OptionView, Risk, RoomView, Ruling,
    Stance, Triangle,
};
use crate::display::{
    self, Alarm, Card, DisplayModel, Gauge, HasDisplay, Panel, Roll, Standing, Tag, Tone, Track,
};

/// A clock with this much story time left is flagged.
const SOON_MINUTES: i64 = 6 * 60;

impl HasDisplay for Management {
    fn display_model(view: RoomView) -> DisplayModel {
        let (tracks, gauges) =
            (Risk::ALL.into_iter().map(|risk| track(&view, risk)).collect(), gauges(&view));
        let told = view.told;
        let (mut cards, mut results) = told.escalation.map(escalation).unwrap_or_default();
        let standing = if told.attempt.is_some() { Standing::Picked } else { Standing::Open };
        cards.extend(told.options.into_iter().map(|decision_option| option(decision_option, standing)));
        for (title, text) in told.offers {
            cards.push(Card { title, text, tags: vec![Tone::Plain.tag("Separate vote")], ..Card::default() });
        }
        for (title, reasons) in told.moves {
            cards.push(Card { title, lines: lines(&reasons), ..Card::default() });
        }
        results.extend(lines(&told.points));
        if let Some((words, carried)) = &told.vote {
            results.push(if *carried { Tone::Good } else { Tone::Bad }.tag(words));
        }
        DisplayModel {
            title: view.title,
            progress: match told.story_time {
                Some(time) => format!("{} · {time}", view.progress),
                None => view.progress,
            },
            heading: told.heading,
            alarms: told.alarms.into_iter().map(|(title, words)| Alarm { title, words }).collect(),
            rolls: told.attempt.iter().filter_map(roll).collect(),
            panels: vec![
                Panel::Reminder(told.earlier),
                Panel::Words(told.words),
                Panel::Cards(cards),
                Panel::Lines(results),
            ],
            tracks,
            triangle: told
                .is_deciding
                .then(|| [Arm::Time, Arm::Money, Arm::Quality].map(|own| arm(view.triangle, own))),
            gauges,
            ..DisplayModel::default()
        }
    }
}

impl ClockView {
    pub fn tone(&self) -> Tone {
        match self.mark {
            Some(Mark::Met) => Tone::Good,
            None if self.minutes_left > SOON_MINUTES => Tone::Plain,
            _ => Tone::Bad,
        }
    }
}

impl ConditionView {
    pub fn tone(&self) -> Tone {
        if self.hurts { Tone::Bad } else { Tone::Good }
    }
}

impl OptionView {
    pub fn tags(&self, standing: Standing) -> Vec<Tag> {
        let mut tags = vec![match self.target {
            Some(target) => Tone::Plain.tag(&format!("Roll {}+", target.number())),
            None if self.prepared => Tone::Good.tag("No roll: prepared"),
            None => Tone::Plain.tag("No roll"),
        }];
        if self.is_wait && standing == Standing::Open {
            tags.push(Tone::Plain.tag("If time runs out"));
        }
        for (steps, tone, sign) in [(self.costs, Tone::Bad, '+'), (self.relief, Tone::Good, '−')] {
            for (risk, steps) in steps.each() {
                tags.push(tone.tag(&format!("{} {sign}{steps}", risk_name(risk))));
            }
        }
        for (names, tone, lead) in
            [(&self.grants, Tone::Plain, "Brings:"), (&self.meets, Tone::Good, "Meets")]
        {
            for name in names {
                tags.push(tone.tag(&format!("{lead} {name}")));
            }
        }
        tags
    }
}

fn lines(texts: &[String]) -> Vec<Tag> {
    texts.iter().map(|text| Tone::Plain.tag(text)).collect()
}

fn track(view: &RoomView, risk: Risk) -> Track {
    let level = view.board[risk];
    let is_first = view.told.knows_first_risk && risk == view.first_risk;
    Track {
        name: risk_name(risk).to_owned(),
        note: if is_first { "matters most" } else { "" }.to_owned(),
        value: level_name(level).to_owned(),
        filled: level as u8 + 1,
        cells: Level::ALL.len() as u8,
        tone: [Tone::Good, Tone::Wary, Tone::Bad, Tone::Critical][level as usize],
    }
}

fn gauges(view: &RoomView) -> Vec<Gauge> {
    let clock = |clock: &ClockView| clock.tone().gauge(&clock.name, &clock_text(clock));
    let mut gauges: Vec<Gauge> = view.told.clocks.iter().map(clock).collect();
    for condition in &view.conditions {
        gauges.push(condition.tone().gauge(&condition.name, "in play"));
    }
    gauges
}

fn arm(triangle: Triangle, arm: Arm) -> display::Arm {
    let effect = |tone: Tone, verb: &str| tone.tag(&format!("{verb} {}", risk_name(arm.risk())));
    display::Arm {
        name: arm_name(arm).to_owned(),
        points: triangle.points(arm),
        most: Triangle::MOST,
        effect: match triangle.stance(arm) {
            Stance::Shields => effect(Tone::Good, "shields"),
            Stance::Starves => effect(Tone::Bad, "starves"),
            Stance::Neutral => Tone::Plain.tag(""),
        },
    }
}

fn escalation(card: EscalationView) -> (Vec<Card>, Vec<Tag>) {
    let list = |title: &str, items: &[String]| Card {
        title: title.to_owned(),
        lines: lines(items),
        ..Card::default()
    };
    let mut rules = lines(&card.rules);
    rules.insert(0, Tone::Bad.tag(&card.severity));
    (vec![list("We know", &card.known), list("We do not know", &card.unknown)], rules)
}

fn option(decision_option: OptionView, standing: Standing) -> Card {
    let tags = decision_option.tags(standing);
    Card { title: decision_option.title, text: decision_option.text, tags, standing, ..Card::default() }
}

fn roll(attempt: &AttemptView) -> Option<Roll> {
    let (faces, title, detail, outcome) = match &attempt.step {
        AttemptStep::Backing(target) => (
            Vec::new(),
            format!("Target {}", target.number()),
            "Each backer adds 1, up to 3.".to_owned(),
            None,
        ),
        AttemptStep::Stakes(target) => {
            let [success, partial, failure] = target.odds(attempt.bonus);
            let odds = format!("Success {success}% · partial {partial}% · failure {failure}%");
            (Vec::new(), format!("Roll {} or more", target.needed(attempt.bonus)), odds, None)
        }
        AttemptStep::Settled(Ruling::Thrown(throw)) => {
            let sum = format!("The {} threw {}", seat_name(throw.thrower), throw_text(throw));
            (vec![throw.face], outcome_name(throw.outcome).to_owned(), sum, Some(throw.outcome))
        }
        AttemptStep::Settled(_) => return None,
    };
    let tone = outcome.map_or(Tone::Plain, |outcome| [Tone::Good, Tone::Wary, Tone::Bad][outcome as usize]);
    Some(Roll { faces, title, detail, tone })
}
