//! A Discussion Exercise's injects, from a spreadsheet and back to one. `docs/spreadsheets.md` has the columns.
//!
//! A file becomes a `Book` of texts. A `Mapping` says what each column is, and with it a sheet becomes `Row`s, which
//! are then written as a scenario or into one.

mod changes;
mod columns;
mod error;
mod export;
mod files;
mod import;
mod lists;
mod mapping;
mod row;
mod scenario_text;
mod translation;

pub use changes::{Change, changes};
pub use columns::Column;
pub use error::SheetError;
pub use export::{to_csv, to_xlsx};
pub use files::{Book, Sheet, is_workbook};
pub use import::{Import, Unit};
pub use mapping::Mapping;
pub use row::{Row, rows_of};
pub use translation::{Translations, read_translations, translation_sheet};

pub const MOST_BYTES: usize = 10_000_000;
pub const MOST_INJECTS: usize = 1000;
const MOST_UNPACKED_BYTES: u64 = 50_000_000;
/// That are not hidden.
const MOST_SHEETS: usize = 50;
/// That hold anything.
const MOST_ROWS: usize = 10_000;
const MOST_COLUMNS: usize = 100;
/// How many rows of title and preamble may stand above the header.
const HEADER_REACH: usize = 40;
