//! `import` and `export`, between a Discussion Exercise and a spreadsheet.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use runsheet::engine::{Game, Language};
use runsheet::games::exercise::{Exercise, Scenario};
use runsheet::scenario::load;
use runsheet::spreadsheet::{
    Book, Column, Import, Mapping, SheetError, Unit, changes, rows_of, to_csv, to_xlsx,
};

use crate::files::{print, read, read_sound};

#[derive(Args)]
pub struct Request {
    /// An .xlsx, .xls or .ods workbook, or CSV or tab-separated text
    file: PathBuf,
    /// The sheet to read, if not the one that is most like a list of injects
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// What a time such as T+2 means [default: what its column's name says, or else minutes]
    #[arg(long)]
    times: Option<Times>,
    /// An exercise whose injects the sheet updates, by id
    #[arg(long, value_name = "FILE")]
    update: Option<PathBuf>,
    /// The language of the room in a new exercise, such as de or da
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = language, conflicts_with = "update")]
    language: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Times {
    Minutes,
    Hours,
}

fn language(tag: &str) -> Result<Language, String> {
    let offered: Vec<&str> = Language::offered().map(Language::folder).collect();
    Language::find(tag).ok_or_else(|| format!("use one of {}", offered.join(", ")))
}

/// Only the scenario goes to standard output, and how the sheet was read goes to standard error.
pub fn import(request: &Request) -> Result<(), String> {
    let name = request.file.display();
    let refusal = |cause: SheetError| format!("{name}: {cause}");
    let book = Book::read(
        &read(&request.file).map_err(|error| format!("{name}: the file cannot be opened: {error}"))?,
    )
    .map_err(refusal)?;
    let names: Vec<&str> = book.sheets.iter().map(|sheet| sheet.name.as_str()).collect();
    let place = match &request.sheet {
        Some(wanted) => names
            .iter()
            .position(|own| own == wanted)
            .ok_or_else(|| format!("{name}: it has no sheet “{wanted}”; it has {}", names.join(", ")))?,
        None => book.likeliest_sheet(),
    };
    let (sheet, mut mapping) = (&book.sheets[place], Mapping::propose(&book.sheets[place]));
    mapping.unit = match request.times {
        Some(Times::Minutes) => Unit::Minutes,
        Some(Times::Hours) => Unit::Hours,
        None => mapping.unit,
    };
    let import = Import::read(&book, place, &mapping).map_err(refusal)?;
    // With no preview to correct it in, a guess at unnamed columns could read the IM's notes to the room.
    mapping.header.ok_or_else(|| refusal(SheetError::NoHeader))?;
    let mut remarks = Vec::from_iter((names.len() > 1).then(|| {
        format!("Of the sheets {}, “{}” was read. --sheet picks another.", names.join(", "), sheet.name)
    }));
    let mapped = (0..).zip(&mapping.columns).filter(|(_, column)| **column != Column::Note);
    remarks.push(format!(
        "Columns: {}.",
        mapped
            .map(|(place, column)| format!("{} → {}", mapping.heading(sheet, place), column.label()))
            .collect::<Vec<_>>()
            .join("; ")
    ));
    remarks.extend(import.remarks.iter().cloned());
    remarks.extend(
        import.has_bare_times.then(|| "--times minutes or --times hours changes that reading.".to_owned()),
    );
    let text = match &request.update {
        Some(path) => {
            let (scenario, text) = exercise(path)?;
            remarks.extend(changes(&rows_of(&scenario), &import.rows).iter().map(ToString::to_string));
            import.update(&text)
        }
        None if import.title.is_empty() => import
            .to_scenario(&request.file.file_stem().unwrap_or_default().to_string_lossy(), request.language),
        None => import.to_scenario(&import.title, request.language),
    };
    let text = text.map_err(refusal)?;
    eprintln!("{}", remarks.join("\n"));
    print(text.trim_end());
    Ok(())
}

pub fn export(file: &Path, to: &Path) -> Result<(), String> {
    let (scenario, _) = exercise(file)?;
    let bytes = match to.extension().map(|own| own.to_string_lossy().to_lowercase()).as_deref() {
        Some("xlsx") => to_xlsx(&scenario)?,
        Some("csv") => to_csv(&scenario, false),
        _ => return Err(format!("{}: its name must end in .xlsx or .csv", to.display())),
    };
    // The file of that name may be the sheet that the exercise came from.
    let written = fs::File::create_new(to).and_then(|mut new| std::io::Write::write_all(&mut new, &bytes));
    written.map_err(|error| format!("{}: the file cannot be written: {error}", to.display()))
}

fn exercise(path: &Path) -> Result<(Scenario, String), String> {
    let (summary, text) = read_sound(path)?;
    if summary.game != Exercise::NAME {
        return Err(format!(
            "{}: it is for {}, and only a {} has a spreadsheet",
            path.display(),
            summary.game,
            Exercise::NAME
        ));
    }
    Ok((load(&text)?, text))
}
