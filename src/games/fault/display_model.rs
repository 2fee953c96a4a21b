//! The hall's big clock, with the turn's announcements or the Council's votes.

use super::view::Item;
use super::wording::{phase_name, track_name, turn_name};
use super::{Announcement, Fault, RoomView, Schedule, Span, Stage, Track};
use crate::display::{Card, DisplayModel, HasDisplay, Lane, Panel, Slot, Tag, Timetable, Tone};

impl HasDisplay for Fault {
    fn display_model(view: RoomView) -> DisplayModel {
        let (heading, panel) = match (view.stage, view.agenda, view.announcements) {
            (Stage::Briefing(_), ..) => ("Briefing".to_owned(), Panel::Words(view.words)),
            (Stage::Epilogue | Stage::Done, ..) => (
                "Epilogue".to_owned(),
                Panel::Words(vec!["The last turn is over. Please gather round.".to_owned()]),
            ),
            (_, Some((turn, agenda)), _) => (
                format!("The Council of turn {}", u32::from(turn) + 1),
                Panel::Lines(agenda.into_iter().map(item).collect()),
            ),
            (_, _, Some((turn, news))) => (format!("Announced in turn {}", u32::from(turn) + 1), cards(news)),
            _ => ("The day has begun".to_owned(), Panel::Words(Vec::new())),
        };
        let powers =
            view.council.iter().map(|(name, power)| Tone::Plain.gauge(name, &format!("power {power}")));
        DisplayModel {
            title: view.title,
            progress: view.progress,
            heading,
            panels: vec![panel],
            gauges: powers.collect(),
            timetable: (view.stage == Stage::Playing)
                .then(|| timetable(view.schedule, view.is_final_turn_announced)),
            ..DisplayModel::default()
        }
    }
}

/// The phases that are still to end.
pub fn timetable(schedule: Schedule, is_final_turn_announced: bool) -> Timetable {
    let slot = |span: Span| Slot {
        name: phase_name(span.phase).to_owned(),
        round: turn_name(schedule, span.turn, is_final_turn_announced),
        number: span.turn,
        place: span.phase.place() as u8,
        ends: schedule.run.played_at(span.end),
    };
    let lane = |track: Track| Lane {
        name: track_name(track).to_owned(),
        places: track.phases().len() as u8,
        slots: schedule.ahead(track, schedule.run.time).map(slot).collect(),
    };
    Timetable { lanes: Track::ALL.map(lane).into(), after: "Epilogue".to_owned(), ..Timetable::default() }
}

fn item(Item { title, fate }: Item) -> Tag {
    let Some((passed, tally)) = fate else { return Tone::Plain.tag(&title) };
    let count = tally.map(|tally| format!(" {} to {}", tally.ayes, tally.noes)).unwrap_or_default();
    let (tone, result) = if passed { (Tone::Good, "✓ Passed") } else { (Tone::Bad, "✕ Failed") };
    tone.tag(&format!("{result}{count}: {title}"))
}

/// The effects are what teams come back to read, and a screen has room for the words of only one crisis.
fn cards(news: Vec<Announcement>) -> Panel {
    let has_room = news.iter().filter(|news| !news.is_decree).count() == 1;
    let card = |Announcement { is_decree, title, words, effects }| Card {
        title,
        subtitle: if is_decree { "Decree" } else { "Crisis" }.to_owned(),
        text: if has_room || Vec::is_empty(&effects) { words } else { String::new() },
        lines: effects.iter().map(|effect| Tone::Plain.tag(effect)).collect(),
        ..Card::default()
    };
    Panel::Cards(news.into_iter().map(card).collect())
}
