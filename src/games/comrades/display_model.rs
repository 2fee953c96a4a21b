//! The table view of Comrades.

use super::wording::{shift_text, tier_name};
use super::{Comrades, FactView, FileView, HireCard, RoomView, Tier};
use crate::display::{Card, DisplayModel, Gauge, HasDisplay, Panel, Roll, Standing, Tone, Track};

impl HasDisplay for Comrades {
    fn display_model(view: RoomView) -> DisplayModel {
        let mut files = Vec::new();
        for (index, hire) in view.hires.iter().enumerate().filter(|_| view.told.shows_hires) {
            files.push(card(&view, hire, view.company.as_ref().and_then(|company| company.files.get(index))));
        }
        let marker = |name: &str, value: u8, tone| Track {
            name: name.to_owned(),
            value: value.to_string(),
            filled: value,
            cells: view.track,
            tone,
            ..Track::default()
        };
        let tier = Track {
            note: format!("the Company needs {}", view.target),
            value: tier_name(view.tier).to_owned(),
            cells: Tier::ALL.len() as u8,
            ..marker("Tier", view.tier as u8 + 1, Tone::Plain)
        };
        let tracks = vec![
            marker("Payoff", view.payoff, Tone::Bad),
            marker("Exposure", view.exposure, Tone::Wary),
            tier,
        ];
        let (gauges, told) = (gauges(&view), view.told);
        let shifts = told.shifts.iter().map(|&shift| Tone::Wary.tag(&shift_text(shift).0)).collect();
        DisplayModel {
            title: view.title,
            progress: view.progress,
            heading: told.heading,
            rolls: told.roll.iter().map(roll).collect(),
            panels: vec![
                Panel::Reminder(told.earlier),
                Panel::Words(told.words),
                Panel::Lines(shifts),
                Panel::Cards(files),
            ],
            tracks,
            gauges,
            ..DisplayModel::default()
        }
    }
}

fn card(view: &RoomView, hire: &HireCard, file: Option<&FileView>) -> Card {
    let line = |fact: &FactView| match (fact.is_money, fact.is_clue) {
        (true, _) => Tone::Bad.tag(&format!("Money clue: {}", fact.text)),
        (_, true) => Tone::Bad.tag(&format!("Process clue: {}", fact.text)),
        _ => Tone::Plain.tag(&fact.text),
    };
    let (is_persona, is_suspect) =
        (view.told.persona.as_ref() == Some(&hire.id), view.told.suspect.as_ref() == Some(&hire.id));
    let mut tags = Vec::new();
    for (holds, tone, words) in [
        (is_persona, Tone::Critical, "The persona"),
        (is_suspect && !hire.is_gone, Tone::Wary, "Suspect"),
        (hire.is_gone, Tone::Plain, "Cut"),
        (file.is_some_and(|file| file.has_process_clue), Tone::Bad, "✓ Process"),
        (file.is_some_and(|file| file.has_money_clue), Tone::Bad, "✓ Money"),
    ] {
        if holds {
            tags.push(tone.tag(words));
        }
    }
    let lines: Vec<_> = file.map(|file| file.facts.iter().rev().map(line).collect()).unwrap_or_default();
    Card {
        title: hire.name.clone(),
        subtitle: format!("{} · {}", hire.number, hire.job),
        text: if view.told.introduces_hires && lines.is_empty() { hire.card.clone() } else { String::new() },
        lines,
        is_feed: true,
        tags,
        standing: match (is_persona || is_suspect, hire.is_gone) {
            (true, _) => Standing::Picked,
            (_, true) => Standing::Out,
            _ => Standing::Open,
        },
    }
}

fn gauges(view: &RoomView) -> Vec<Gauge> {
    let mut gauges = Vec::new();
    for &(name, left, most) in &view.allowances {
        let dots = "●".repeat(left.into()) + &"○".repeat(most.saturating_sub(left).into());
        gauges.push(Tone::Plain.gauge(name, &dots));
    }
    for control in view.company.iter().flat_map(|company| &company.live_controls) {
        gauges.push(Tone::Good.gauge(control, "live"));
    }
    gauges
}

fn roll(roll: &super::view::RollView) -> Roll {
    let (name, target) = (if roll.is_cover { "Cover" } else { "The roll" }, roll.target);
    let (title, detail, tone) = match roll.result {
        None => (format!("{name} needs {target} or more"), String::new(), Tone::Plain),
        Some((face, success)) => {
            let title = [["Failure", "Success"], ["No cover", "The cover holds"]][usize::from(roll.is_cover)];
            let tone = if success { Tone::Good } else { Tone::Bad };
            (title[usize::from(success)].to_owned(), format!("{face} against {target}"), tone)
        }
    };
    Roll { faces: roll.result.iter().map(|&(face, _)| face).collect(), title, detail, tone }
}
