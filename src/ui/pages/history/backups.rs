//! How full the storage is, and the way to back it up and restore it.

use runsheet::games::GAMES;
use runsheet::storage::backup::{Backup, Outcome, Unsaved};
use runsheet::storage::store::StoredSession;

use super::Games;
use super::device::DeviceEvent;
use crate::platform::clock;
use crate::platform::files::{self, Sent};
use crate::platform::storage::{self, Usage, store};
use crate::ui::components::{
    Button, Marks, View, block, card, file_picker, inline, live, marked_block, text,
};
use crate::ui::pages::library;
use crate::ui::{console, scenarios, shell};

const METER_CELLS: usize = 20;
const NEARLY_FULL_PERCENT: usize = 80;

pub fn view(games: &Games) -> View {
    let last = match DeviceEvent::BackedUp.last() {
        Some(at) => format!("Last backup: {}", clock::day_and_time(at)),
        None => "No backup has been made in this browser.".to_owned(),
    };
    let fullness = if storage::is_available() {
        fullness(games.usage)
    } else {
        views![text("banner", "This browser is blocking storage. Back up before you close this tab.")]
    };
    let buttons = views![
        Button::new("Back up everything", back_up).class("leading"),
        file_picker("Restore a backup", library::take_file)
    ];
    let about = "One file holds every game and scenario, with names, notes and secrets. Restoring it loses nothing that is here.";
    card(
        "backups",
        "Storage and backups",
        views![
            fullness,
            live("label", views![last.as_str()]),
            text("soft small", about),
            block("row wrap", buttons)
        ],
    )
}

pub fn back_up() {
    let now = clock::now();
    let mut backup = Backup::default();
    with_unsaved(&mut |unsaved| backup = Backup::of(store().0, unsaved, now));
    if backup.is_empty() {
        return shell::tell("There is nothing to back up yet: no game, and no scenario of your own.");
    }
    let title = format!("{} backup", clock::calendar_day(now));
    files::save(&title, "runsheet.json", &backup.to_file(now), |sent| {
        let words = match sent {
            Sent::Downloading => "The browser is downloading the backup. Keep a copy away from this device.",
            Sent::Shared => "The backup has gone where you sent it. Keep a copy away from this device.",
            Sent::Cancelled | Sent::Refused | Sent::Unsure => return shell::tell_if_unsent(sent),
        };
        DeviceEvent::BackedUp.note();
        shell::tell(words);
    });
}

pub fn restore(backup: &Backup) -> Vec<Outcome> {
    storage::ask_to_persist();
    let mut outcomes = Vec::new();
    with_unsaved(&mut |unsaved| outcomes = backup.restore(store().0, unsaved, clock::now(), GAMES));
    outcomes
}

fn with_unsaved(act: &mut dyn FnMut(Unsaved)) {
    let consoles = console::unsaved();
    let borrowed: Vec<_> = consoles.iter().map(console::Console::stored).collect();
    let games: Vec<&StoredSession> = borrowed.iter().map(|stored| &**stored).collect();
    act(Unsaved { games: &games, scenarios: &scenarios::unsaved() });
}

fn fullness(Usage { ours, others }: Usage) -> Vec<View> {
    let percent = |units: usize| units.div_ceil(storage::usual_room() / 100).min(100);
    let used = percent(ours + others);
    let is_nearly_full = used >= NEARLY_FULL_PERCENT;
    let cell = |index| inline(if index * 100 < used * METER_CELLS { "used" } else { "" }, "");
    let marks =
        Marks { role: Some("img"), label: Some(format!("Storage: {used}% full")), ..Marks::default() };
    let mut words = format!("{used}% used, of the room that this browser usually gives.");
    if others > 0 {
        words += &format!(" Other sites at this address take {}%.", percent(others));
    }
    views![
        marked_block(
            if is_nearly_full { "meter low" } else { "meter" },
            marks,
            (0..METER_CELLS).map(cell).collect()
        ),
        text("soft small", &words),
        is_nearly_full
            .then(|| text("banner", "Storage is nearly full. Back up, and then delete some old games.")),
    ]
}
