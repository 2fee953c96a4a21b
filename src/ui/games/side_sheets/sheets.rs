//! Making and changing sheets during play.

use std::rc::Rc;

use runsheet::games::side_sheets::wording::standing_text;
use runsheet::games::side_sheets::{Action, Sheet};

use super::Table;
use super::sheet_editor::Editor;
use crate::ui::components::{Button, Role, chips, text};
use crate::ui::console::{Entry, alternatives};

pub fn entry(table: &Table) -> Entry {
    table.picks.draft.as_ref().map_or_else(|| list(table), |draft| editing(table, draft))
}

fn open(table: &Table, label: &str, draft: Option<Sheet>) -> Button {
    Button::new(label, table.local.on_tap(move |picks| picks.draft.clone_from(&draft)))
}

fn list(table: &Table) -> Entry {
    let troupe = &table.state.troupe;
    let option = |sheet: &Sheet| {
        open(table, &sheet.name, Some(sheet.clone())).detail(&standing_text(troupe, sheet)).class("option")
    };
    let add = |label, sheet: Sheet| {
        let refusal = table.refusal(&Action::Write(sheet.clone()));
        open(table, label, Some(sheet)).refused(refusal)
    };
    Entry::below(views![
        text("hint", "Tap a sheet to change its name, owners, stats or tags. Override corrects a count."),
        chips("tiles", "Sheets", troupe.characters().chain(troupe.side_sheets()).map(option).collect()),
        alternatives(views![
            add("New character", troupe.new_character()),
            add("New side sheet", troupe.new_side_sheet())
        ]),
    ])
}

fn editing(table: &Table, draft: &Sheet) -> Entry {
    let troupe = &table.state.troupe;
    let is_new = troupe.sheet(&draft.id).is_none();
    let on_change = Rc::new(table.local.on_value(|picks, sheet| picks.draft = Some(sheet)));
    let others = views![
        open(table, "Cancel", None),
        (!is_new).then(|| table.finishing("Remove this sheet", Action::Remove(draft.id.clone())))
    ];
    let editor = Editor { troupe, sheet: draft, sets_counts: is_new, on_change };
    let primary = table.finishing("Save the sheet", Action::Write(draft.clone())).role(Role::Primary);
    Entry { primary: Some(primary), ..Entry::below(views![editor.view(others)]) }
}
