//! Takes in a link, pasted text or a file, finds out what it is, and leads to the page for it.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use runsheet::engine::{Picture, t};
use runsheet::games::GAMES;
use runsheet::scenario::decode_with_pictures;
use runsheet::spreadsheet::{Book, Mapping, SheetError, is_workbook};
use runsheet::storage::backup::{Backup, Outcome};
use runsheet::storage::incoming::Incoming;
use runsheet::storage::recovery::{self, Recovered};
use runsheet::storage::save::{self, LoadError, Record};
use runsheet::storage::store::StoredSession;
use serde::{Deserialize, Serialize};
use web_sys::File;

use super::SHEET_READER;
use super::backup::with_unsaved;
use crate::platform::parts::{Part, part};
use crate::platform::pending::Slot;
use crate::platform::storage::{self, store};
use crate::platform::{clock, entropy, files, page, pictures};
use crate::ui::components::FilePicker;
use crate::ui::console::{Games, use_games};
use crate::ui::route::Route;
use crate::ui::scenarios::{Scenarios, use_scenarios};
use crate::ui::shell::{Notices, StorageChanges, on_window, pending, use_notices, use_storage_changes};

/// Pasted text has no file name.
type Take = fn(Imports, Option<String>, Vec<u8>);

const TAKE: Part<Take> = part!(records: Take = |imports, name, bytes| spawn_local(imports.take(name, bytes)));

/// What has come in has no address of its own, so it waits here for its page.
#[derive(Clone, Copy)]
pub struct Imports {
    /// The text of the scenario that was last pasted or picked. It is not kept until its preview says so.
    pub arrived: RwSignal<Option<String>>,
    /// The game's file that was last refused: why, and what is sound in it.
    pub refused: RwSignal<Option<(String, Arc<Recovered>)>>,
    pub restored: RwSignal<Option<Restored>>,
    /// The spreadsheet that is being imported.
    pub upload: RwSignal<Option<Upload>>,
    games: Games,
    scenarios: Scenarios,
    storage: StorageChanges,
    notices: Notices,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    /// The file's name without its extension. Pasted cells have none.
    pub name: String,
    pub book: Book,
    pub sheet: usize,
    pub mapping: Mapping,
}

impl Upload {
    fn of(file_name: Option<&str>, book: Book) -> Upload {
        let name =
            file_name.map_or("", |name| name.rsplit_once('.').map_or(name, |(stem, _)| stem)).to_owned();
        let sheet = book.likeliest_sheet();
        Upload { name, sheet, mapping: Mapping::propose(&book.sheets[sheet]), book }
    }
}

/// What a restore did.
#[derive(Clone, PartialEq)]
pub struct Restored {
    pub outcomes: Vec<Outcome>,
    /// What a damaged file lacked, in sentences.
    pub missing: Vec<String>,
}

pub fn provide() {
    provide_context(Imports {
        arrived: RwSignal::new(None),
        refused: RwSignal::new(None),
        restored: RwSignal::new(None),
        upload: pending(Slot::Tab("spreadsheet"), String::new, None),
        games: use_games(),
        scenarios: use_scenarios(),
        storage: use_storage_changes(),
        notices: use_notices(),
    });
}

pub fn use_imports() -> Imports {
    expect_context()
}

/// The calling page takes a file that is dropped on it.
pub fn accept_dropped_files() {
    let imports = use_imports();
    on_window("drop", move |event| {
        if let Some(file) =
            files::dragged(&event).filter(|files| files.length() == 1).and_then(|files| files.get(0))
        {
            imports.take_file(file);
        }
    });
}

#[component]
pub fn ImportButton(label: String) -> impl IntoView {
    let imports = use_imports();
    view! { <FilePicker label on_pick=move |file| imports.take_file(file) /> }
}

/// With the pictures that its file carries. It gets an id of its own, so it never overwrites another.
fn read_game(file: &[u8]) -> Result<(StoredSession, Vec<Picture>), LoadError> {
    let record = Record::from_file(file)?;
    let carried = record.pictures();
    Ok((StoredSession::of_record(entropy::game_id(), record, GAMES)?, carried))
}

impl Imports {
    pub fn take_text(self, text: String) {
        self.hand_over(None, text.into_bytes());
    }

    fn take_file(self, file: File) {
        spawn_local(async move {
            match files::read(&file, save::MOST_BYTES).await {
                Some(bytes) => self.hand_over(Some(file.name()), bytes),
                None => self.notices.tell(t!("library-file-unreadable", name = file.name())),
            }
        });
    }

    fn hand_over(self, file_name: Option<String>, bytes: Vec<u8>) {
        self.notices.with_part(TAKE, move |take| take(self, file_name.clone(), bytes.clone()));
    }

    async fn take(self, file_name: Option<String>, bytes: Vec<u8>) {
        let refusal = |cause: String| match &file_name {
            Some(name) => t!("library-file-refused", name, cause),
            None => t!("library-paste-refused", cause),
        };
        match Incoming::of(&bytes, GAMES) {
            Incoming::Game => match read_game(&bytes) {
                Ok((stored, carried)) => {
                    self.games.adopt(stored).go();
                    self.keep_pictures(&carried).await;
                }
                Err(cause) => self.refuse_game(refusal(cause.to_string()), &bytes).await,
            },
            Incoming::Backup => match Backup::from_file(&bytes) {
                Ok(backup) => {
                    self.restore(&backup, Vec::new());
                    self.keep_pictures(&[]).await;
                }
                Err(cause) => self.refuse_backup(refusal(cause.to_string()), bytes).await,
            },
            Incoming::Link(Ok(link)) => page::go_to(&link.fragment()),
            Incoming::GameLink(Ok(fragment)) => page::go_to(&fragment),
            Incoming::Link(Err(cause)) | Incoming::GameLink(Err(cause)) => {
                self.notices.tell(cause.to_string())
            }
            Incoming::Invitation(Ok(invitation)) => page::go_to(&invitation.fragment()),
            Incoming::Invitation(Err(cause)) => self.notices.tell(cause.to_string()),
            Incoming::Scenario(text) => {
                self.arrived.set(Some(text));
                Route::ArrivedScenario.go();
                let carried = decode_with_pictures(&bytes).map(|(_, carried)| carried).unwrap_or_default();
                self.keep_pictures(&carried).await;
            }
            Incoming::Unknown(cause) => {
                let refusal = refusal(cause);
                self.notices.with_part(SHEET_READER, move |reader| {
                    let upload = (reader.book)(&bytes).map(|book| Upload::of(file_name.as_deref(), book));
                    self.take_sheet(upload, is_workbook(&bytes), &refusal);
                });
            }
        }
    }

    fn take_sheet(self, upload: Result<Upload, SheetError>, is_workbook: bool, refusal: &str) {
        // Any text is a sheet of one column, so elsewhere it takes a header to be one.
        let is_expected = Route::current() == Route::Import;
        match upload {
            Ok(upload) if is_expected || is_workbook || upload.mapping.header.is_some() => {
                self.notices.dismiss();
                self.upload.set(Some(upload));
                Route::Import.go();
            }
            Err(own) if is_expected || (is_workbook && own != SheetError::NotASheet) => {
                self.notices.tell(t!("spreadsheet-refused", cause = own.to_string()));
            }
            _ => self.notices.tell(refusal.to_owned()),
        }
    }

    /// Also waits for any that a restore has begun to write.
    async fn keep_pictures(self, carried: &[Picture]) {
        if pictures::keep(carried).await.is_err() {
            self.notices.tell(t!("library-pictures-not-kept"));
        }
    }

    /// Merges a backup into storage, and shows the result in History.
    fn restore(self, backup: &Backup, missing: Vec<String>) {
        storage::ask_to_persist();
        let outcomes = with_unsaved(self.games, self.scenarios, |unsaved| {
            backup.restore(store().0, unsaved, clock::now(), GAMES)
        });
        self.restored.set(Some(Restored { outcomes, missing }));
        self.notices.dismiss();
        self.storage.notify();
        Route::History.go();
    }

    /// Offers a way on if any of it is sound.
    async fn refuse_game(self, refusal: String, bytes: &[u8]) {
        let spares = self.scenarios.every_text().await;
        let recovered =
            Recovered::of_file(bytes, &spares.iter().map(String::as_str).collect::<Vec<_>>(), GAMES);
        if recovered.is_empty() {
            return self.notices.tell(refusal);
        }
        self.refused.set(Some((refusal.clone(), Arc::new(recovered))));
        self.notices.offer(refusal, t!("history-see-sound"), || Route::RefusedFile.go());
    }

    async fn refuse_backup(self, refusal: String, bytes: Vec<u8>) {
        let spares = self.scenarios.every_text().await;
        let whole_part = move || {
            recovery::of_backup(&bytes, &spares.iter().map(String::as_str).collect::<Vec<_>>(), GAMES)
        };
        if whole_part().0.is_empty() {
            return self.notices.tell(refusal);
        }
        self.notices.offer(refusal, t!("history-restore-whole"), move || {
            let (backup, missing) = whole_part();
            self.restore(&backup, missing);
        });
    }
}
