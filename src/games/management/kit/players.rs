//! What lies on the table from the start.

use crate::documents::document::{Block, Markup, heading, text};
use crate::documents::kit::{
    PublicWriter, card, cards, group, line, run, side_by_side, title, track, write_in, x_card,
};
use crate::games::management::wording::{arm_name, level_name, risk_name, seat_name, strength_text};
use crate::games::management::{Arm, Level, Risk, Scenario, Seat, Triangle};

pub fn welcome(scenario: &Scenario, writer: &PublicWriter) -> Vec<Block> {
    vec![
        writer.fixed("safety"),
        heading(3, "Your objective"),
        text(writer.fill(&scenario.objective)),
        side_by_side(vec![vec![writer.fixed("players-decision")], vec![writer.fixed("players-roll")]]),
        x_card(),
    ]
}

pub fn roles(scenario: &Scenario, writer: &PublicWriter) -> Vec<Block> {
    let role = |seat: Seat| {
        let strengths = scenario.defaults.strengths.of(seat).into_iter().map(|(strength, grade)| {
            let (name, when) = strength_text(strength);
            line(&format!("+{grade} {name}"), when)
        });
        let body = vec![
            writer.fixed(seat_name(seat)),
            if seat.is_core() { run(strengths.collect()) } else { writer.fixed("no-strengths") },
            write_in("Played by"),
        ];
        card(&format!("Role · seat {}", seat as usize + 1), seat_name(seat), body)
    };
    vec![writer.fixed("roles"), group("kit-roomy", vec![cards(2, Seat::ALL.into_iter().map(role).collect())])]
}

pub fn table_cards(scenario: &Scenario, writer: &PublicWriter) -> Vec<Block> {
    let escalation =
        card("Escalation Card", &writer.fill(&scenario.card.severity), escalation(scenario, writer));
    let decisions =
        card("Decision Card", "Three Executive Decisions, at most", vec![writer.fixed("decision-card")]);
    vec![group("kit-roomy", vec![cards(1, vec![escalation, decisions])])]
}

/// All of the Escalation Card but its severity.
pub fn escalation(scenario: &Scenario, writer: &PublicWriter) -> Vec<Block> {
    let card = &scenario.card;
    vec![
        text(writer.fill(&card.situation)),
        side_by_side(vec![
            vec![title("We know"), writer.bullets(&card.known)],
            vec![title("We do not know"), writer.bullets(&card.unknown)],
        ]),
        line("Page rule", writer.fill(&card.page_rule)),
        line("Regulatory marker", writer.fill(&card.regulatory)),
        line("The risk that matters most", risk_name(card.first_risk)),
    ]
}

pub fn board(writer: &PublicWriter) -> Vec<Block> {
    let risk = |risk: Risk| {
        let detail = |level| if level == Level::Steady { "start" } else { "" };
        let levels = Level::ALL.map(|level| (level_name(level).to_owned(), detail(level).to_owned()));
        track(risk_name(risk), &format!("paired with {}", arm_name(Arm::of(risk))), levels.into())
    };
    vec![run(Risk::ALL.into_iter().map(risk).collect()), writer.fixed("triangle"), triangle()]
}

/// Three arms of eight spaces, from the middle to the corners.
fn triangle() -> Block {
    let at = |name, class, [across, down]: [&'static str; 2], (x, y): (i32, i32), words: &str| {
        let (x, y) = (x.to_string(), y.to_string());
        let attributes =
            [("class", class), (across, &*x), (down, &*y), ("r", if name == "circle" { "14" } else { "" })];
        Markup::element(name, &attributes, vec![Markup::text(words)])
    };
    let mut parts = vec![Markup::element("path", &[("d", "M330 8 590 458H70Z")], Vec::new())];
    let arms = [
        (Arm::Time, (0, -30), (440, 40)),
        (Arm::Money, (-26, 15), (60, 345)),
        (Arm::Quality, (26, 15), (600, 345)),
    ];
    for (arm, (across, down), (x, y)) in arms {
        for points in 1..=i32::from(Triangle::MOST) {
            let place = (330 + across * points, 308 + down * points);
            let class = match points {
                ..=2 => "kit-starves",
                4 => "kit-even",
                7.. => "kit-shields",
                _ => "",
            };
            parts.push(at("circle", class, ["cx", "cy"], place, ""));
            parts.push(at("text", class, ["x", "y"], (place.0, place.1 + 5), &points.to_string()));
        }
        parts.push(at("text", "kit-arm", ["x", "y"], (x, y), arm_name(arm)));
        parts.push(at("text", "", ["x", "y"], (x, y + 20), risk_name(arm.risk())));
    }
    let attributes = [("viewBox", "0 0 660 462"), ("role", "img"), ("aria-label", "The triangle")];
    Block::Figure(Markup::element("svg", &attributes, parts), Vec::new())
}
