//! Files that are past a limit, locked, damaged or no spreadsheet.

use std::io::{Cursor, Read, Write};

use runsheet::engine::{Dice, Stream};
use runsheet::spreadsheet::SheetError::*;
use runsheet::spreadsheet::{MOST_BYTES, MOST_INJECTS};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{file, import};

/// The workbook with one of its parts changed.
fn changed(name: &str, part: &str, change: impl Fn(String) -> String) -> Vec<u8> {
    let (mut old, mut new) =
        (ZipArchive::new(Cursor::new(file(name))).unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
    for name in old.file_names().map(|name| name.unwrap().into_owned()).collect::<Vec<_>>() {
        let mut bytes = Vec::new();
        old.by_name(&name).unwrap().read_to_end(&mut bytes).unwrap();
        new.start_file(&name, SimpleFileOptions::default()).unwrap();
        new.write_all(&if name == part {
            change(String::from_utf8(bytes).unwrap()).into_bytes()
        } else {
            bytes
        })
        .unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn a_thousand_injects_import_and_one_more_is_refused() {
    let sheet = |count| format!("Time,Message,Expected\n{}", "T+1,Words,Act\n".repeat(count));
    assert_eq!(import(sheet(MOST_INJECTS)).unwrap().rows.len(), MOST_INJECTS);
    assert_eq!(import(sheet(MOST_INJECTS + 1)), Err(TooManyInjects));
    assert_eq!(import(sheet(20_000)), Err(TooManyCells));
    assert_eq!(import(vec![b'a'; MOST_BYTES + 1]), Err(TooLarge));
    assert!(
        matches!(import(format!("Message\n{}", "a".repeat(1_100_000))), Err(Unsound(cause)) if cause.contains("1 MB"))
    );
}

#[test]
fn a_locked_damaged_or_foreign_file_is_refused_with_its_cause() {
    assert_eq!(import(file("locked.xlsx")), Err(Locked));
    assert_eq!(
        import(changed("library.ods", "META-INF/manifest.xml", |text| text + "<manifest:encryption-data/>")),
        Err(Locked)
    );
    for name in ["library.xlsx", "library.xls", "library.ods"] {
        assert_eq!(import(&file(name)[..file(name).len() / 2]), Err(Damaged), "{name}");
    }
    assert_eq!(import(b"Time,Message\nT+0,Caf\xE9"), Err(NotUtf8(2)));
    assert_eq!(
        import(changed("library.ods", "META-INF/manifest.xml", |text| text.replace("spreadsheet", "text"))),
        Err(NotASheet)
    );
    assert_eq!(import(" \n,,\n"), Err(Empty));
    assert_eq!(import("Time,Message\n"), Err(NoInjects));
    assert_eq!(import("Time,Message\nT+0,Go\nT+5,\"Cut sho"), Err(OpenQuote(3)));
}

#[test]
fn a_workbook_of_fifty_sheets_imports_and_one_more_is_refused() {
    let book = |sheets| {
        let mut book = rust_xlsxwriter::Workbook::new();
        for _ in 0..sheets {
            book.add_worksheet().write_column(0, 0, ["Message", "The lift stops."]).unwrap();
        }
        book.save_to_buffer().unwrap()
    };
    assert_eq!(import(book(50)).unwrap().rows.len(), 1);
    assert_eq!(import(book(51)), Err(TooManySheets));
}

#[test]
fn a_small_workbook_that_unpacks_or_repeats_into_something_huge_is_refused() {
    const SHEET: &str = "xl/worksheets/sheet2.xml";
    assert_eq!(
        import(changed("library.xlsx", SHEET, |text| text + &" ".repeat(51_000_000))),
        Err(UnpacksTooLarge)
    );
    let far = |text: String| {
        text.replace("</sheetData>", "<row r=\"1048576\"><c r=\"XFD1048576\"><v>1</v></c></row></sheetData>")
    };
    assert_eq!(import(changed("library.xlsx", SHEET, far)), Err(TooManyCells));
    let repeated = |text: String| {
        text.replace("<table:table-row ", "<table:table-row table:number-rows-repeated=\"900000\" ")
    };
    assert!(matches!(
        import(changed("library.ods", "content.xml", repeated)),
        Err(TooManyCells | UnpacksTooLarge | Damaged)
    ));
}

#[test]
fn changed_bytes_give_injects_or_a_refusal_and_never_a_panic() {
    let mut dice = Dice::new(7, Stream::Free, 0);
    let mut refused = 0;
    for (name, times) in [("library.xlsx", 100), ("library.xls", 4000), ("library.ods", 100)] {
        let sound = file(name);
        for _ in 0..times {
            let mut bytes = sound.clone();
            for _ in 0..=dice.below(5) {
                bytes[dice.below(sound.len())] = [0, 255, dice.below(256) as u8][dice.below(3)];
            }
            refused += usize::from(import(bytes).is_err());
        }
    }
    assert!((500..4000).contains(&refused), "{refused}");
}
