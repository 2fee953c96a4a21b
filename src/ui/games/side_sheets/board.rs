//! What is always in view: the characters' counts, the tension, and each side sheet face up or down.

use runsheet::engine::Secret;
use runsheet::games::side_sheets::wording::{
    count_name, counts_text, owners_text, rating_text, ratings_text, script,
};
use runsheet::games::side_sheets::{CampaignState, Count, Rating, Sheet, Step};

use super::PlayContext;
use crate::ui::components::{
    Marks, Tone, View, block, bullets, card, group, inline, marked_block, secret, tag, text,
};

pub fn view(context: &PlayContext) -> Vec<View> {
    let campaign = &context.state.campaign;
    let row = |sheet: &Sheet| {
        let counts = Count::ALL.map(|count| inline("", &sheet.count(count).to_string()));
        let label = Some(format!("{}: {}", sheet.name, counts_text(sheet)));
        let marks = Marks { role: Some("img"), label, ..Marks::default() };
        marked_block("count-row", marks, views![inline("label", &sheet.name), Vec::from(counts)])
    };
    let tension = tag(
        if campaign.tension == 0 { Tone::Plain } else { Tone::Bad },
        &format!("Tension {}", campaign.tension),
    );
    let head = views![
        block("", views![tension]),
        Vec::from(Count::ALL.map(|count| inline("soft", count_name(count))))
    ];
    views![card(
        "troupe",
        "",
        views![block("count-row", head), campaign.characters().map(row).collect::<Vec<_>>()]
    )]
}

pub fn side(context: &PlayContext) -> Vec<View> {
    let (state, cast) = (context.state, &context.state.cast);
    let questions = (state.step == Step::Closing).then(|| script(state).ask).filter(|ask| !ask.is_empty());
    let covered = |label, words: &Secret| {
        (!words.is_blank()).then(|| secret(label, views![text("", &cast.reveal(words))]))
    };
    views![
        questions.map(|ask| card("ask", "Ask", views![bullets(&ask)])),
        state.situation().and_then(|situation| covered("this situation", &situation.secret)),
        state.campaign.side_sheets().map(|sheet| side_sheet(&state.campaign, sheet)).collect::<Vec<_>>(),
        covered("the truth", &cast.truth),
    ]
}

fn side_sheet(campaign: &CampaignState, sheet: &Sheet) -> View {
    let name = inline("title", &sheet.name);
    if sheet.is_out() {
        return group(
            "card side-sheet face-down",
            &sheet.name,
            views![name, text("", "Face down until it rests")],
        );
    }
    let rated = |it: &Rating| tag(if it.is_exhausted { Tone::Bad } else { Tone::Good }, &rating_text(it));
    let rows = views![
        block("", views![name, inline("detail", &owners_text(campaign, sheet))]),
        text("small", &ratings_text(&sheet.stats)),
        block("tags", sheet.tags.iter().map(rated).collect()),
    ];
    group("card side-sheet", &sheet.name, rows)
}
