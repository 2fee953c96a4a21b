//! The print kit. Its fixed wording is `assets/kit/side-sheets.md`.

use super::form::NUMBERS;
use super::wording::{
    count_name, outcome_name, owners_text, rating_text, ratings_text, standing_text, stat_text,
};
use super::{
    BAND, Cast, Count, DIFFICULTIES, Outcome, Rating, Row, Setup, Sheet, SideSheets, Situation, Troupe,
};
use crate::documents::document::{Block, heading, note, table, text};
use crate::documents::kit::{
    BOX, ImPen, Kit, Pen, Printable, card, cards, columns, line, run, title, together, write_in, x_card,
};

impl Printable for SideSheets {
    fn kit(cast: &Cast, Setup { troupe }: &Setup, wording: &str) -> Kit {
        let numbers =
            NUMBERS.iter().zip(cast.numbers.each()).map(|(field, value)| (field.key, value.to_string()));
        let mut kit = Kit::new(cast, wording, numbers.collect()).run_by("GM");
        kit.for_players("Character sheets", &|_| {
            vec![cards(2, troupe.characters().map(character).collect())]
        });
        if troupe.side_sheets().next().is_some() {
            kit.for_players("Side sheets", &|pen| {
                let both_faces = |sheet: &Sheet| [side_sheet(troupe, sheet), back(pen, &sheet.name)];
                vec![pen.fixed("fold"), cards(2, troupe.side_sheets().flat_map(both_faces).collect())]
            });
        }
        kit.for_players("Blank sheets", &blanks);
        kit.for_players("How to roll", &|pen| vec![columns(pen.fixed("rules")), earnings(cast), x_card()]);
        kit.for_im("The GM's page", &|pen| preparation(cast, troupe, pen));
        if !cast.situations.is_empty() {
            kit.for_im("Situations", &|pen| situations(cast, troupe, pen));
        }
        kit
    }
}

fn ratings(sheet: &Sheet) -> Block {
    let tag =
        |tag: &Rating| text(format!("{} {}", if tag.is_exhausted { "☑" } else { BOX }, rating_text(tag)));
    run(vec![
        line("Stats", ratings_text(&sheet.stats)),
        note("Tags. Tick one while it is exhausted."),
        run(sheet.tags.iter().map(tag).collect()),
        write_in(BOX),
    ])
}

fn character(sheet: &Sheet) -> Block {
    let count =
        |count: Count| write_in(&format!("Starts with {} {}. Now", sheet.count(count), count_name(count)));
    card(
        "Player character",
        &sheet.name,
        vec![text(&sheet.about), ratings(sheet), run(Count::ALL.map(count).into())],
    )
}

fn side_sheet(troupe: &Troupe, sheet: &Sheet) -> Block {
    card(
        "Side sheet",
        &sheet.name,
        vec![text(&sheet.about), text(owners_text(troupe, sheet) + "."), ratings(sheet)],
    )
}

fn back(pen: &Pen, name: &str) -> Block {
    card("Face down", name, vec![pen.fixed("back")])
}

fn blanks(pen: &Pen) -> Vec<Block> {
    let character = card("Player character", "", vec![pen.fixed("blank-character")]);
    let side_sheet = card("Side sheet", "", vec![pen.fixed("blank-side-sheet")]);
    vec![cards(2, vec![character.clone(), character, side_sheet, back(pen, "")])]
}

/// The boons and banes of every row at every difficulty, so that nobody multiplies at the table.
fn earnings(cast: &Cast) -> Block {
    let bands = || (DIFFICULTIES.0..=DIFFICULTIES.1).step_by(BAND.into());
    let row = |outcome: Outcome| {
        let name =
            format!("{}: {}", outcome_name(outcome), if outcome.is_success { "boons" } else { "banes" });
        [name]
            .into_iter()
            .chain(bands().map(|least| cast.numbers.earned(outcome, least, 0).to_string()))
            .collect()
    };
    let successes = Row::ALL.into_iter().rev().map(|row| Outcome { is_success: true, row });
    let failures = Row::ALL.map(|row| Outcome { is_success: false, row });
    let headings = bands().map(|least| format!("{least} to {}", least + BAND - 1));
    Block::Table(
        "",
        ["Difficulty".to_owned()].into_iter().chain(headings).collect(),
        successes.chain(failures).map(row).collect(),
    )
}

fn preparation(cast: &Cast, troupe: &Troupe, pen: &ImPen) -> Vec<Block> {
    let row = |sheet: &Sheet| {
        let about = format!("{} {}.", sheet.about, standing_text(troupe, sheet));
        vec![sheet.name.clone(), about, ratings_text(&sheet.stats), ratings_text(&sheet.tags)]
    };
    vec![
        text(pen.fill(&cast.summary)),
        pen.secret("What is really going on", &cast.truth),
        heading(3, "The opening"),
        run(cast.opening.iter().map(|words| pen.say(words)).collect()),
        pen.fixed("safety"),
        table("", &["Sheet", "At the start", "Stats", "Tags"], troupe.sheets.iter().map(row).collect()),
        pen.fixed("tension"),
        pen.fixed("closing"),
        pen.bullets(&cast.debrief),
    ]
}

fn situations(cast: &Cast, troupe: &Troupe, pen: &ImPen) -> Vec<Block> {
    let situation = |situation: &Situation| {
        let sheet = situation.sheet.as_ref().and_then(|id| troupe.sheet(id));
        let through = sheet.map_or("the roller's own sheet", |sheet| &sheet.name);
        together(vec![
            title(format!("{BOX} {}", pen.fill(&situation.title))),
            pen.say(&situation.say),
            line(
                "Roll",
                format!(
                    "{} through {through}, against {}",
                    stat_text(troupe, cast, situation),
                    situation.difficulty
                ),
            ),
            line("Success", pen.fill(&situation.success)),
            line("Failure", pen.fill(&situation.failure)),
            pen.secret("Behind it", &situation.secret),
        ])
    };
    cast.situations.iter().map(situation).collect()
}
