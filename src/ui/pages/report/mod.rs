//! The after-action report's page: the document, its exports, and the facilitator's findings.

mod findings;
mod names;

use std::rc::Rc;

use runsheet::documents::report::{Options, Report};
use runsheet::storage::save::LoadError;
use runsheet::storage::store::is_temporary;

use crate::platform::pending::Slot;
use crate::platform::{clock, device, page};
use crate::ui::components::{
    Button, Marks, Role, View, block, card, chips, document_view, link, marked_block, page_frame, text,
};
use crate::ui::console::{self, Console};
use crate::ui::navigation::Page;
use crate::ui::pages::message;
use crate::ui::route;
use crate::ui::shell::{self, Local};

const TRIAL: &str =
    "This is the report of a trial or a rehearsal. The next one takes its place, so it takes no findings.";

struct ReportPage {
    console: Console,
    options: Local<Options>,
    is_writing: Local<bool>,
    removed: Local<Vec<findings::Removed>>,
    another_person: Local<String>,
}

/// With no id, it is the report of the game last played.
pub fn page(id: Option<&str>) -> Rc<dyn Page> {
    let Some(id) = id.map(str::to_owned).or_else(console::latest) else {
        return message::page(
            "No report yet",
            "A report is ready as soon as a game has begun. Pick a scenario on Home.",
        );
    };
    match console::find(&id) {
        Ok(console) => {
            // A day that was left running must not be reported as ended.
            console.check_clock();
            let options = Options::usual(&console.session().status_at(clock::now()));
            Rc::new(ReportPage {
                console,
                options: Local::pending(Slot::Page("report-options"), &id, options),
                is_writing: Local::pending(Slot::Page("report-writing"), &id, false),
                removed: Local::default(),
                another_person: Local::pending(Slot::Page("report-person"), &id, String::new()),
            })
        }
        Err(LoadError::Missing) => message::page("No such game", "This game is not stored in this browser."),
        Err(load_error) => {
            message::page("This game cannot be opened", &format!("It is kept untouched, but {load_error}."))
        }
    }
}

impl ReportPage {
    fn report(&self, options: Options) -> Report {
        let session = self.console.session();
        let mut report = session.as_of(clock::now()).as_deref().unwrap_or(&*session).report(options);
        report.is_trial = is_temporary(&self.console.id());
        report
    }

    fn exports(&self, report: &Rc<Report>) -> View {
        let Options { names, spoilers, notes } = self.options.get();
        let options = vec![
            Button::new("Leave out names", self.options.on_tap(|options| options.names = !options.names))
                .pressed(!names),
            Button::new(
                "Leave out spoilers",
                self.options.on_tap(|options| options.spoilers = !options.spoilers),
            )
            .pressed(!spoilers),
            Button::new(
                "Include my private notes",
                self.options.on_tap(|options| options.notes = !options.notes),
            )
            .pressed(notes),
        ];
        let export =
            |label: &str, (part, extension): (&'static str, &'static str), write: fn(&Report) -> String| {
                let (report, unchecked) = (report.clone(), unchecked(report));
                let save =
                    move || shell::download(&format!("{} {part}", report.stem()), extension, &write(&report));
                Button::new(label, save).refused(unchecked)
            };
        let lacking = |is_lacking: bool, reason: &str| {
            is_lacking.then(|| shell::Notice { text: reason.to_owned(), rule: None })
        };
        let files = vec![
            export("HTML", ("report", "html"), Report::to_html),
            export("Markdown", ("report", "md"), Report::to_markdown),
            export("JSON", ("report", "json"), Report::to_json),
            export("Actions as CSV", ("actions", "csv"), |report| {
                report.actions_csv(device::has_decimal_comma())
            })
            .refused(lacking(report.actions.is_empty(), "Add an action to your findings first.")),
            export("Actions for a calendar", ("actions", "ics"), |report| {
                report.actions_calendar(clock::now())
            })
            .refused(lacking(report.dated_actions().is_empty(), "Give an open action a date first.")),
        ];
        let caution = (notes && !spoilers).then(|| {
            text(
                "soft small",
                "Your reasons for overrides often tell the story, so they stay out with the spoilers.",
            )
        });
        let back = link("button quiet", &route::play(&self.console.id()), views!["Back to the game"]);
        let top = block("row wrap", views![chips("grow compact", "Options", options), back]);
        card("", "Export", views![top, caution, chips("compact", "Files", files)])
    }
}

fn unchecked(report: &Report) -> Option<shell::Notice> {
    let text = "Check the names first, and tap “These are right”.".to_owned();
    (!report.name_check.is_settled()).then_some(shell::Notice { text, rule: None })
}

impl Page for ReportPage {
    fn check_storage(&self) {
        self.console.notice_removal();
    }

    fn view(&self) -> View {
        let (options, is_writing) = (self.options.get(), self.is_writing.get());
        let report =
            Rc::new(self.report(if is_writing { Options { names: true, ..options } } else { options }));
        let turn =
            |label: &str| Button::new(label, self.is_writing.on_tap(|is_writing| *is_writing = !*is_writing));
        let warning = console::save_warning(&self.console);
        if is_writing {
            let footer = views![
                findings::undo_button(&self.console, &self.removed),
                text(
                    "soft small grow",
                    if warning.is_none() { "Saved as you type. All of it is optional." } else { "" }
                ),
                turn("See the report").role(Role::Primary)
            ];
            return page_frame(
                "Your findings",
                "narrow",
                views![warning, findings::view(&self.console, &self.removed, &report)],
                Some(footer),
            );
        }
        let marks = Marks { is_secret: options.spoilers && report.is_draft, ..Marks::default() };
        let body = views![
            warning,
            report.is_trial.then(|| text("banner calm", TRIAL)),
            self.exports(&report),
            (!options.names).then(|| names::view(&self.console, &report.name_check, &self.another_person)),
            marked_block("sheets", marks, views![document_view(&report.markup())])
        ];
        let print = Button::new("Print or PDF", page::print)
            .role(Role::Primary)
            .class("back")
            .refused(unchecked(&report));
        let findings = (!report.is_trial).then(|| turn("Add your findings"));
        let footer = views![findings, text("grow", ""), print];
        page_frame(&format!("Report: {}", report.title), "document", body, Some(footer))
    }

    fn storage_changed(&self) {
        self.console.catch_up();
    }
}
