//! Making and changing sheets during play.

use std::rc::Rc;

use runsheet::games::side_sheets::wording::standing_text;
use runsheet::games::side_sheets::{Action, Sheet};

use super::PlayContext;
use super::sheet_editor::Editor;
use crate::ui::components::{Button, Role, chips, text};
use crate::ui::console::{Entry, alternatives};

pub fn entry(context: &PlayContext) -> Entry {
    context.picks.draft.as_ref().map_or_else(|| list(context), |draft| editing(context, draft))
}

fn open(context: &PlayContext, label: &str, draft: Option<Sheet>) -> Button {
    Button::new(label, context.local.on_tap(move |picks| picks.draft.clone_from(&draft)))
}

fn list(context: &PlayContext) -> Entry {
    let campaign = &context.state.campaign;
    let option = |sheet: &Sheet| {
        open(context, &sheet.name, Some(sheet.clone()))
            .detail(&standing_text(campaign, sheet))
            .class("option")
    };
    let add = |label, sheet: Sheet| {
        let refusal = context.refusal(&Action::Write(sheet.clone()));
        open(context, label, Some(sheet)).refused(refusal)
    };
    Entry::below(views![
        text("hint", "Tap a sheet to change its name, owners, stats or tags. Override corrects a count."),
        chips("tiles", "Sheets", campaign.characters().chain(campaign.side_sheets()).map(option).collect()),
        alternatives(views![
            add("New character", campaign.new_character()),
            add("New side sheet", campaign.new_side_sheet())
        ]),
    ])
}

fn editing(context: &PlayContext, draft: &Sheet) -> Entry {
    let campaign = &context.state.campaign;
    let is_new = campaign.sheet(&draft.id).is_none();
    let on_change = Rc::new(context.local.on_value(|picks, sheet| picks.draft = Some(sheet)));
    let others = views![
        open(context, "Cancel", None),
        (!is_new).then(|| context.finishing("Remove this sheet", Action::Remove(draft.id.clone())))
    ];
    let editor = Editor { campaign, sheet: draft, sets_counts: is_new, on_change };
    let primary = context.finishing("Save the sheet", Action::Write(draft.clone())).role(Role::Primary);
    Entry { primary: Some(primary), ..Entry::below(views![editor.view(others)]) }
}
