//! What lies on the tables. It is the same whoever is sealed, since nothing here reads a hire's files.

use crate::documents::document::{Block, heading, table, text};
use crate::documents::kit::{BOX, PublicWriter, card, cards, group, side_by_side, ticks, track, x_card};
use crate::games::comrades::case::STAGES;
use crate::games::comrades::wording::{
    band_name, hire_number, mode_name, role_name, stage_name, tier_name, verb_name,
};
use crate::games::comrades::{Case, Hire, Mode, Side, Tier, Verb};

pub fn hires(case: &Case, writer: &PublicWriter) -> Vec<Block> {
    let hire_card = |hire: &Hire| {
        let body = vec![text(writer.fill(&hire.card)), writer.fixed("hire-notes")];
        let kind = format!("Hire {} · {}", hire_number(case, &hire.id), writer.fill(&hire.job));
        card(&kind, &writer.fill(&hire.name), body)
    };
    vec![
        text(writer.fill(&case.brief)),
        writer.fixed("hires"),
        group("kit-roomy", vec![cards(1, case.hires.iter().map(hire_card).collect())]),
    ]
}

pub fn tracks(case: &Case, writer: &PublicWriter) -> Vec<Block> {
    let spaces = || (0..=case.numbers.track).map(|number| (number.to_string(), String::new())).collect();
    let tiers = Tier::ALL.map(|tier| {
        (tier_name(tier).to_owned(), format!("the Company needs {}", case.numbers.target(tier.band())))
    });
    let stage = |stage| {
        let calls = ticks(&["Company", "Cell"]);
        vec![stage_name(stage).to_owned(), ticks(&["1", "2"]), boxes(case.numbers.lookups), calls]
    };
    vec![
        track("Payoff", &format!("how close the cell is to {}", writer.fill(&case.mission)), spaces()),
        track("Exposure", "the harm that the Company does itself, or lets by", spaces()),
        track("Tier", "how clearly the Company can see", tiers.into()),
        writer.fixed("scribe"),
        table(
            "kit-form",
            &["Stage", "Rounds", "Lookups", "Stopped the line"],
            (0..STAGES).map(stage).collect(),
        ),
        writer.fixed("endings"),
        goals(case),
        x_card(),
    ]
}

pub fn company(case: &Case, writer: &PublicWriter) -> Vec<Block> {
    let controls = case.controls.iter().map(|control| {
        vec![
            format!("{BOX}\u{a0}{}", writer.fill(&control.name)),
            writer.fill(&control.text),
            verbs_text(&control.closed_by),
        ]
    });
    vec![
        writer.fixed("company"),
        roles(case, Side::Company),
        writer.fixed("company-verbs"),
        heading(3, "Controls that you can close"),
        table("kit-list", &["Tick when live", "What it does", "Closed by"], controls.collect()),
        side_by_side(vec![vec![writer.fixed("round")], vec![writer.fixed("company-call")]]),
    ]
}

pub fn cell(case: &Case, writer: &PublicWriter) -> Vec<Block> {
    let plays = case.plays.iter().map(|play| {
        let target = format!("{}\u{a0}{}", band_name(play.band), case.numbers.target(play.band));
        vec![verb_name(play.verb).to_owned(), writer.fill(&play.text), target]
    });
    vec![
        writer.fixed("cell"),
        roles(case, Side::Cell),
        heading(3, "Verbs that score"),
        table("kit-list", &["Verb", "In this case", "Usual target"], plays.collect()),
        writer.fixed("cell-verbs"),
        side_by_side(vec![vec![writer.fixed("round")], vec![writer.fixed("cell-call")]]),
        writer.fixed("cell-notes"),
    ]
}

pub fn roles(case: &Case, side: Side) -> Block {
    let verbs = side.roles().map(|role| verbs_text(&case.verbs_of(role).collect::<Vec<_>>()));
    table("kit-roles", &side.roles().map(role_name), vec![verbs.into()])
}

pub fn goals(case: &Case) -> Block {
    let row = |mode| {
        let goal = case.goal(mode);
        vec![
            mode_name(mode).to_owned(),
            format!("Payoff {}, Exposure {}", goal.payoff, goal.exposure),
            format!("Payoff at most {}, Exposure at most {}", goal.contained_payoff, goal.contained_exposure),
            format!("Payoff at least {}", goal.breached_payoff),
        ]
    };
    let columns = ["Mode", "Start at", "Contained: operator cut, with", "Breached: uncut, with"];
    table("kit-list", &columns, Mode::ALL.map(row).into())
}

pub fn verbs_text(verbs: &[Verb]) -> String {
    verbs.iter().map(|&verb| verb_name(verb)).collect::<Vec<_>>().join(", ")
}

pub fn boxes(count: u8) -> String {
    ticks(&vec![""; count.into()])
}
