//! Stress between rolls, who takes a side sheet's, and rest.

use runsheet::games::side_sheets::{Action, Count, Harm, MOST_COUNTED, Sheet, Source};

use super::{PlayContext, labelled};
use crate::ui::components::{Button, card, chips, stepper, text};
use crate::ui::console::{Entry, alternatives};

pub fn inflict(context: &PlayContext) -> Entry {
    let campaign = &context.state.campaign;
    let Some((sheet, picker)) =
        context.pick_sheet("On", campaign.side_sheets().chain(campaign.characters()).collect())
    else {
        return Entry::default();
    };
    let amount = context.picks.more_stress + 1;
    let nudge = stepper("stress", &amount.to_string(), |label, by| {
        let more = context.picks.more_stress.saturating_add_signed(by as i8).min(MOST_COUNTED - 1);
        Button::new(label, context.local.on_tap(move |picks| picks.more_stress = more))
    });
    let inflict = |label: &str, source| {
        context.button(label, Action::Inflict { sheet: sheet.id.clone(), amount, source })
    };
    let price = context.state.cast.numbers.stress_price(amount);
    let ways = views![
        inflict(&format!("Inflict it for {price} tension"), Source::Tension),
        inflict("Inflict it from the story", Source::Story).detail("at no cost"),
    ];
    let twist = views![
        text("soft", "Tension is spent as banes, one for one. A twist is any trouble that you tell."),
        alternatives(views![context.button("Spend 1 tension on a twist", Action::SpendTension)]),
    ];
    Entry::below(views![
        card("", "Stress between rolls", views![picker, labelled("Amount", nudge), alternatives(ways)]),
        card("", "Tension", twist)
    ])
}

pub fn bearers(context: &PlayContext, harm: &Harm) -> Entry {
    let stand_in = |owner: &Sheet| {
        let stress = owner.count(Count::Stress);
        context
            .button(&format!("{} takes it", owner.name), Action::Bear(owner.id.clone()))
            .detail(&format!(
                "Stress goes from {stress} to {}",
                stress.saturating_add(harm.amount).min(MOST_COUNTED)
            ))
            .class("option")
    };
    let stand_ins = context.state.stand_ins(harm).into_iter().map(stand_in).collect();
    let primary = context.primary("Turn it face down", Action::Bear(harm.sheet.clone()));
    Entry {
        primary: Some(primary),
        ..Entry::below(views![chips("tiles", "Who takes it instead", stand_ins)])
    }
}

pub fn rest(context: &PlayContext) -> Entry {
    let campaign = &context.state.campaign;
    let option = |sheet: &Sheet| {
        let exhausted =
            sheet.tags.iter().filter(|tag| tag.is_exhausted).map(|tag| format!("Recovers {}.", tag.name));
        let gains: Vec<String> =
            sheet.is_out().then(|| "Turns face up.".to_owned()).into_iter().chain(exhausted).collect();
        let detail = if gains.is_empty() { "Nothing to recover.".to_owned() } else { gains.join(" ") };
        context.button(&sheet.name, Action::Rest(sheet.id.clone())).detail(&detail).class("option")
    };
    Entry::below(views![
        text("hint", "Tap whoever has time to rest in the story."),
        chips(
            "tiles",
            "Who rests",
            campaign.side_sheets().chain(campaign.characters()).map(option).collect()
        ),
    ])
}
