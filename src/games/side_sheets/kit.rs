//! The print kit. Its fixed wording is `assets/kit/side-sheets.md`.

use super::form::NUMBERS;
use super::wording::{
    count_name, outcome_name, owners_text, rating_text, ratings_text, standing_text, stat_text,
};
use super::{
    BAND, CampaignState, Cast, Count, DIFFICULTIES, Outcome, Rating, Row, Setup, Sheet, SideSheets, Situation,
};
use crate::documents::document::{Block, heading, note, table, text};
use crate::documents::kit::{
    BOX, HasKit, Kit, PublicWriter, SecretWriter, card, cards, columns, line, run, title, together, write_in,
    x_card,
};

impl HasKit for SideSheets {
    fn kit(cast: &Cast, Setup { campaign }: &Setup, wording: &str) -> Kit {
        let numbers =
            NUMBERS.iter().zip(cast.numbers.each()).map(|(field, value)| (field.key, value.to_string()));
        let mut kit = Kit::new(cast, wording, numbers.collect()).run_by("GM");
        kit.for_players("Character sheets", &|_| {
            vec![cards(2, campaign.characters().map(character).collect())]
        });
        if campaign.side_sheets().next().is_some() {
            kit.for_players("Side sheets", &|writer| {
                let both_faces = |sheet: &Sheet| [side_sheet(campaign, sheet), back(writer, &sheet.name)];
                vec![writer.fixed("fold"), cards(2, campaign.side_sheets().flat_map(both_faces).collect())]
            });
        }
        kit.for_players("Blank sheets", &blanks);
        kit.for_players("How to roll", &|writer| {
            vec![columns(writer.fixed("rules")), earnings(cast), x_card()]
        });
        kit.for_im("The GM's page", &|writer| preparation(cast, campaign, writer));
        if !cast.situations.is_empty() {
            kit.for_im("Situations", &|writer| situations(cast, campaign, writer));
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

fn side_sheet(campaign: &CampaignState, sheet: &Sheet) -> Block {
    card(
        "Side sheet",
        &sheet.name,
        vec![text(&sheet.about), text(owners_text(campaign, sheet) + "."), ratings(sheet)],
    )
}

fn back(writer: &PublicWriter, name: &str) -> Block {
    card("Face down", name, vec![writer.fixed("back")])
}

fn blanks(writer: &PublicWriter) -> Vec<Block> {
    let character = card("Player character", "", vec![writer.fixed("blank-character")]);
    let side_sheet = card("Side sheet", "", vec![writer.fixed("blank-side-sheet")]);
    vec![cards(2, vec![character.clone(), character, side_sheet, back(writer, "")])]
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

fn preparation(cast: &Cast, campaign: &CampaignState, writer: &SecretWriter) -> Vec<Block> {
    let row = |sheet: &Sheet| {
        let about = format!("{} {}.", sheet.about, standing_text(campaign, sheet));
        vec![sheet.name.clone(), about, ratings_text(&sheet.stats), ratings_text(&sheet.tags)]
    };
    vec![
        text(writer.fill(&cast.summary)),
        writer.secret("What is really going on", &cast.truth),
        heading(3, "The opening"),
        run(cast.opening.iter().map(|words| writer.say(words)).collect()),
        writer.fixed("safety"),
        table("", &["Sheet", "At the start", "Stats", "Tags"], campaign.sheets.iter().map(row).collect()),
        writer.fixed("tension"),
        writer.fixed("closing"),
        writer.bullets(&cast.debrief),
    ]
}

fn situations(cast: &Cast, campaign: &CampaignState, writer: &SecretWriter) -> Vec<Block> {
    let situation = |situation: &Situation| {
        let sheet = situation.sheet.as_ref().and_then(|id| campaign.sheet(id));
        let through = sheet.map_or("the roller's own sheet", |sheet| &sheet.name);
        together(vec![
            title(format!("{BOX} {}", writer.fill(&situation.title))),
            writer.say(&situation.say),
            line(
                "Roll",
                format!(
                    "{} through {through}, against {}",
                    stat_text(campaign, cast, situation),
                    situation.difficulty
                ),
            ),
            line("Success", writer.fill(&situation.success)),
            line("Failure", writer.fill(&situation.failure)),
            writer.secret("Behind it", &situation.secret),
        ])
    };
    cast.situations.iter().map(situation).collect()
}
