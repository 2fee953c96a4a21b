//! The menu of what a roll's boons or banes can buy.

use runsheet::games::side_sheets::wording::{purchase_name, purse_text};
use runsheet::games::side_sheets::{Action, Count, Purchase, Purse, Roll};

use super::{PlayContext, roll};
use crate::ui::components::{Button, chips, inline, text};
use crate::ui::console::Entry;

pub fn menu(context: &PlayContext, roll: &Roll, purse: Purse) -> Entry {
    let (state, call, is_success) = (context.state, &roll.call, roll.outcome.is_success);
    let has = |count| {
        let has = state.campaign.sheet(&call.roller.id).map_or(0, |roller| roller.count(count));
        format!("{} has {has}", call.roller.name)
    };
    let tension = format!("It stands at {}", state.campaign.tension);
    let item = |purchase: Purchase| {
        let standing = match &purchase {
            Purchase::RecoverTag(sheet, _) => {
                format!("A tag of {}", state.campaign.sheet(sheet).map_or("", |sheet| &sheet.name))
            }
            Purchase::GainDrive => has(Count::Drive),
            Purchase::RecoverStress => has(Count::Stress),
            Purchase::InflictStress => format!("{} so far, on {}", purse.stress, call.sheet.name),
            Purchase::AddTension => tension.clone(),
        };
        let price = purse_text(is_success, state.cast.numbers.price(&purchase).into());
        priced(
            context.button(&purchase_name(&state.campaign, &purchase), Action::Buy(purchase)),
            &standing,
            &price,
        )
    };
    let mut items: Vec<Button> = state.menu(roll).into_iter().map(item).collect();
    items.extend(
        (!is_success).then(|| {
            priced(context.button("Spend a tension", Action::SpendTension), &tension, "gives 1 bane")
        }),
    );
    let hint = if is_success { "The roller spends the boons." } else { "You spend the banes." };
    let below = views![
        text("hint", &format!("{hint} Whatever is left goes into the story, and is not kept.")),
        chips("tiles", "What can be bought", items),
    ];
    Entry { above: views![roll::result(roll)], ..Entry::below(below) }
}

fn priced(button: Button, standing: &str, price: &str) -> Button {
    button.detail(standing).holding(inline("price", price)).class("option")
}
