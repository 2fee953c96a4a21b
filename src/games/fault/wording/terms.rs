//! The game's nouns.

use crate::engine::list_of;
use crate::games::fault::{
    Area, Cards, Colour, Crisis, Day, District, Drive, Number, Phase, Pile, Post, Schedule, Signal,
    Specialisation, State, Station, Supplied, Track,
};

pub fn track_name(track: Track) -> &'static str {
    ["Surface", "Digger"][track as usize]
}

pub fn phase_name(phase: Phase) -> &'static str {
    [
        "Organisation",
        "Specialisation",
        "Debate",
        "Voting",
        "Communications",
        "All Hands",
        "To Stations",
        "Manoeuvring",
        "Repair and Maintenance",
        "R&R",
        "Check In",
    ][phase as usize]
}

/// "Turn 4, lunch".
pub fn turn_name(schedule: Schedule, turn: u8, is_final_turn_announced: bool) -> String {
    let kind = match turn {
        _ if is_final_turn_announced && turn == schedule.turns.saturating_sub(1) => ", the final turn",
        _ if schedule.lunch == Some(turn) => ", lunch",
        _ => "",
    };
    format!("Turn {}{kind}", u32::from(turn) + 1)
}

pub fn area_name(area: Area) -> &'static str {
    ["Hall", "Council", "Crew", "Digger", "Contact"][area as usize]
}

pub fn station_name(station: Station) -> &'static str {
    ["Navigation", "Communication", "Engineering", "Thinking Bell"][station as usize]
}

pub fn post_name(post: Post) -> &'static str {
    match post {
        Post::Captain => "Captain",
        Post::At(station) => {
            ["Navigation Officer", "Communications Officer", "Engineer", "Science Officer"][station as usize]
        }
    }
}

pub fn specialisation_name(specialisation: Specialisation) -> &'static str {
    ["Councillors", "Communications", "Science", "Guard"][specialisation as usize]
}

pub fn signal_name(signal: Signal) -> &'static str {
    ["No signal", "One Way", "Limited Two Way", "Full Two Way"][signal as usize]
}

pub fn colour_name(colour: Colour) -> &'static str {
    ["green", "amber", "red"][colour as usize]
}

pub fn drive_name(drive: Drive) -> &'static str {
    ["moved", "stalled", "failed to start", "stayed for repairs"][drive as usize]
}

pub fn pile_name(pile: Pile) -> String {
    match pile {
        Pile::Deck(station) => format!("the {} deck", station_name(station)),
        Pile::Hand(station) => format!("the {} hand", station_name(station)),
        Pile::Repair => "the repair deck".to_owned(),
        Pile::Supply => "the supply".to_owned(),
    }
}

/// "2 green and 1 red", which says nothing of their order.
pub fn cards_text(cards: &Cards) -> String {
    let held = Colour::ALL.into_iter().filter(|&colour| cards.count(colour) > 0);
    let counts: Vec<String> =
        held.map(|colour| format!("{} {}", cards.count(colour), colour_name(colour))).collect();
    if counts.is_empty() { "no card".to_owned() } else { list_of(&counts) }
}

/// "gains 1 red and loses 1 green".
pub fn supplied_text(Supplied { gained, greens_lost }: &Supplied) -> String {
    match (cards_text(gained), greens_lost) {
        (cards, 0) => format!("gains {cards}"),
        (_, lost) if gained.is_empty() => format!("loses {lost} green"),
        (cards, lost) => format!("gains {cards} and loses {lost} green"),
    }
}

pub fn district_name(day: &Day, district: District) -> String {
    day.districts.get(district.index()).map(|quarter| day.fill(&quarter.name)).unwrap_or_default()
}

pub fn districts_text(day: &Day, districts: &[District]) -> String {
    list_of(&districts.iter().map(|&district| district_name(day, district)).collect::<Vec<_>>())
}

/// A crew member's own name, or else their district's.
pub fn member_name(state: &State, member: District) -> String {
    Some(state.crew[member].name.trim())
        .filter(|name| !name.is_empty())
        .map_or_else(|| district_name(&state.day, member), str::to_owned)
}

pub fn member_post(state: &State, member: District) -> &'static str {
    match state.crew[member].post {
        Some(Post::At(_)) if state.captain() == member => "Acting Captain",
        post => post.map_or("", post_name),
    }
}

/// "Policy 3".
pub fn policy_name(number: Number) -> String {
    format!("Policy {}", u32::from(number) + 1)
}

/// One that was drafted with no title goes by its number.
pub fn policy_title(state: &State, number: Number) -> String {
    let title = state.policy(number).map(|policy| policy.title.clone()).filter(|title| !title.is_empty());
    title.unwrap_or_else(|| policy_name(number))
}

pub fn effects_text(day: &Day, crisis: &Crisis) -> Vec<String> {
    let named = |id| {
        day.districts
            .iter()
            .find(|quarter| Some(&quarter.id) == id)
            .map(|quarter| format!("{}: ", day.fill(&quarter.name)))
    };
    crisis
        .effects
        .iter()
        .map(|effect| named(effect.district.as_ref()).unwrap_or_default() + &day.fill(&effect.text))
        .collect()
}
