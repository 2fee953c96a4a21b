//! Giving experience, and spending it on tags.

use runsheet::games::side_sheets::wording::stars;
use runsheet::games::side_sheets::{Action, Count, Rating, Sheet};

use super::{PlayContext, choice, labelled};
use crate::ui::components::{Field, View, card, form};
use crate::ui::console::Entry;

pub fn entry(context: &PlayContext) -> Entry {
    let campaign = &context.state.campaign;
    let Some((payer, picker)) = context.pick_sheet("Who pays", campaign.characters().collect()) else {
        return Entry::default();
    };
    let mut awards = vec![context.button("Everyone", Action::Award(None))];
    awards.extend(
        campaign.characters().map(|sheet| context.button(&sheet.name, Action::Award(Some(sheet.id.clone())))),
    );
    let owned = campaign
        .side_sheets()
        .chain([payer])
        .filter(|sheet| sheet.belongs_to(&payer.id) && !sheet.tags.is_empty());
    let rows = views![
        picker,
        owned.map(|sheet| tags(context, payer, sheet)).collect::<Vec<_>>(),
        new_tag(context, payer)
    ];
    let title = format!("Raise a tag · {} has {} experience", payer.name, payer.count(Count::Experience));
    Entry::below(views![
        card("wide-terms", "", views![choice("Give 1 to", awards)]),
        card("wide-terms", &title, rows)
    ])
}

fn tags(context: &PlayContext, payer: &Sheet, sheet: &Sheet) -> View {
    let raise = |(index, tag): (u8, &Rating)| {
        let detail = match context.state.cast.numbers.next_star(tag.stars) {
            Some(price) => format!("to {} for {price}", stars(tag.stars + 1)),
            None => stars(tag.stars),
        };
        context
            .button(&tag.name, Action::Raise { payer: payer.id.clone(), sheet: sheet.id.clone(), tag: index })
            .detail(&detail)
    };
    choice(
        if sheet.id == payer.id { "Own tags" } else { &sheet.name },
        (0..u8::MAX).zip(&sheet.tags).map(raise).collect(),
    )
}

fn new_tag(context: &PlayContext, payer: &Sheet) -> View {
    let name = &context.picks.new_tag;
    let field = Field::new(
        "The new tag's name",
        "Its name (optional)",
        name,
        context.local.on_value(|picks, name| picks.new_tag = name),
    );
    let label = format!("Buy it for {}", context.state.cast.numbers.new_tag);
    let buy = context.finishing(&label, Action::BuyTag { sheet: payer.id.clone(), name: name.clone() });
    labelled("New tag", form("row", views![field.view(), buy]))
}
