//! Why a spreadsheet is refused.

use std::fmt;

use super::{MOST_BYTES, MOST_COLUMNS, MOST_INJECTS, MOST_ROWS, MOST_SHEETS, MOST_UNPACKED_BYTES};
use crate::engine::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetError {
    TooLarge,
    UnpacksTooLarge,
    TooManySheets,
    TooManyCells,
    TooManyInjects,
    Locked,
    Damaged,
    NotASheet,
    /// Each is on this line.
    NotUtf8(usize),
    OpenQuote(u64),
    Empty,
    NoHeader,
    NoInjects,
    /// The checker's first message about the scenario that it would make.
    Unsound(String),
}

impl fmt::Display for SheetError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            SheetError::TooLarge => t!("spreadsheet-too-large", size = MOST_BYTES / 1_000_000),
            SheetError::UnpacksTooLarge => {
                t!("spreadsheet-unpacks", size = MOST_UNPACKED_BYTES / 1_000_000)
            }
            SheetError::TooManySheets => t!("spreadsheet-too-many-sheets", count = MOST_SHEETS),
            SheetError::TooManyCells => {
                t!("spreadsheet-too-many-cells", rows = MOST_ROWS, columns = MOST_COLUMNS)
            }
            SheetError::TooManyInjects => t!("spreadsheet-too-many-injects", count = MOST_INJECTS),
            SheetError::Locked => t!("spreadsheet-locked"),
            SheetError::Damaged => t!("spreadsheet-damaged"),
            SheetError::NotASheet => t!("spreadsheet-not-a-sheet"),
            SheetError::OpenQuote(line) => t!("spreadsheet-open-quote", line),
            SheetError::NotUtf8(line) => t!("spreadsheet-not-utf8", line),
            SheetError::Empty => t!("spreadsheet-empty"),
            SheetError::NoHeader => t!("spreadsheet-no-header"),
            SheetError::NoInjects => t!("spreadsheet-no-injects"),
            SheetError::Unsound(cause) => t!("spreadsheet-unsound", cause),
        })
    }
}
