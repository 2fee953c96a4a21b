//! `.xlsx`, `.xls` and `.ods`, through calamine.

use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, ExcelDateTime, Ods, Range, Reader, SheetVisible, Xls, Xlsx};
use zip::ZipArchive;

use super::{Book, Merge, Sheet, ods, xls};
use crate::spreadsheet::{MOST_SHEETS, MOST_UNPACKED_BYTES, SheetError};

const ZIP: &[u8] = b"PK\x03\x04";
/// An `.xls`, or an `.xlsx` that is locked.
const COMPOUND: &[u8] = b"\xD0\xCF\x11\xE0";
const DAY: u64 = 24 * 60;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND)
}

pub fn read(bytes: &[u8]) -> Result<Book, SheetError> {
    let sheets = if bytes.starts_with(ZIP) { zipped(bytes)? } else { compound(bytes)? };
    Ok(Book { sheets })
}

fn damaged<E>(_: E) -> SheetError {
    SheetError::Damaged
}

fn zipped(bytes: &[u8]) -> Result<Vec<Sheet>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The sizes that an archive states may be false, so what comes out is counted.
    let mut room = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        room = room
            .checked_sub(io::copy(&mut part, &mut io::sink()).map_err(damaged)?)
            .ok_or(SheetError::UnpacksTooLarge)?;
    }
    let mut part = |name| archive.by_name(name).ok().and_then(|part| io::read_to_string(part).ok());
    match part("META-INF/manifest.xml") {
        Some(manifest) if manifest.contains("encryption-data") => Err(SheetError::Locked),
        Some(manifest) if manifest.contains("opendocument.spreadsheet") => {
            let merges = ods::merges(&part("content.xml").ok_or(SheetError::Damaged)?)?;
            let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
            let names = visible(book.sheets_metadata())?;
            let sheet = |(place, name): (usize, String)| {
                let range = book.worksheet_range(&name).map_err(damaged)?;
                Ok(from_range(name, &range, merges.get(place).cloned().unwrap_or_default()))
            };
            names.into_iter().map(sheet).collect()
        }
        _ if part("xl/workbook.xml").is_some() => xlsx(bytes),
        _ => Err(SheetError::NotASheet),
    }
}

/// Cell by cell, since one stray cell far down a sheet would make a range of gigabytes.
fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, SheetError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut bytes_read) = (Vec::new(), 0);
    for (_, name) in visible(book.sheets_metadata())? {
        let merges = book.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut sheet = Sheet { name, ..Sheet::default() };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if !sheet.put(row, column, &text(&cell.get_value().clone().into())) {
                break;
            }
        }
        // One long text may be shared by any number of cells.
        bytes_read += sheet.bytes as u64;
        if bytes_read > MOST_UNPACKED_BYTES {
            return Err(SheetError::UnpacksTooLarge);
        }
        sheet.merge(merges.iter().map(merge));
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn compound(bytes: &[u8]) -> Result<Vec<Sheet>, SheetError> {
    let mut book = Xls::new(Cursor::new(xls::checked(bytes)?)).map_err(damaged)?;
    let names = visible(book.sheets_metadata())?;
    let sheet = |(_, name): (usize, String)| {
        let merges = book.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        let range = book.worksheet_range(&name).map_err(damaged)?;
        Ok(from_range(name, &range, merges.iter().map(merge).collect()))
    };
    names.into_iter().map(sheet).collect()
}

/// Each worksheet that its author has not hidden, with its place among them all.
fn visible(sheets: &[calamine::Sheet]) -> Result<Vec<(usize, String)>, SheetError> {
    let is_shown = |sheet: &calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    };
    let shown = sheets.iter().enumerate().filter(|(_, sheet)| is_shown(sheet));
    let names: Vec<_> = shown.map(|(place, sheet)| (place, sheet.name.clone())).collect();
    if names.len() > MOST_SHEETS { Err(SheetError::TooManySheets) } else { Ok(names) }
}

fn merge(region: &Dimensions) -> Merge {
    (region.start.0, region.end.0, region.start.1)
}

fn from_range(name: String, range: &Range<Data>, merges: Vec<Merge>) -> Sheet {
    let (mut sheet, (top, left)) = (Sheet { name, ..Sheet::default() }, range.start().unwrap_or_default());
    let _ = range
        .used_cells()
        .all(|(row, column, cell)| sheet.put(top + row as u32, left + column as u32, &text(cell)));
    sheet.merge(merges);
    sheet
}

/// A time cell is written as a person would type it, so that one reader serves both.
fn text(cell: &Data) -> String {
    match cell {
        Data::DateTime(time) => time_text(time),
        Data::DateTimeIso(time) => time.replacen('T', " ", 1),
        Data::DurationIso(length) => {
            let mut numbers = length
                .split(|next: char| !next.is_ascii_digit())
                .filter_map(|number| number.parse::<u32>().ok());
            let hours_and_minutes = numbers
                .next()
                .zip(numbers.next())
                .filter(|_| length.starts_with("PT") && length.contains('H'));
            hours_and_minutes.map_or_else(
                || length.clone(),
                |(hours, minutes)| clock_text(u64::from(hours) * 60 + u64::from(minutes)),
            )
        }
        other => other.to_string(),
    }
}

fn time_text(time: &ExcelDateTime) -> String {
    /// A smaller number is a time that has run past midnight, and no date in 1900.
    const FIRST_DATE: f64 = 366.0;
    const LAST_DATE: f64 = 100_000.0;
    match time.as_f64() {
        days if (0.0..FIRST_DATE).contains(&days) => clock_text((days * DAY as f64).round() as u64),
        days if (FIRST_DATE..LAST_DATE).contains(&days) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            let time = Some((days.fract() * DAY as f64).round() as u64 % DAY)
                .filter(|&minutes| minutes > 0)
                .map(clock_text);
            format!("{year}-{month:02}-{day:02} {}", time.unwrap_or_default())
        }
        number => number.to_string(),
    }
}

fn clock_text(minutes: u64) -> String {
    format!("{}{:02}:{:02}", if minutes < DAY { "" } else { "+" }, minutes / 60, minutes % 60)
}
