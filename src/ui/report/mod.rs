//! The after-action report's page: the document, its exports, and the facilitator's findings.

mod findings;

use std::rc::Rc;

use runsheet::formats::save::Damage;
use runsheet::games;
use runsheet::report::{Options, Report, Zone};

use super::app::{self, Local, Page};
use super::play::{self, Console};
use super::route;
use super::widgets::{
    Button, Marks, Role, View, block, card, chips, link, marked_block, page_frame, paper, text,
};
use crate::platform::{clock, page};

struct ReportPage {
    console: Console,
    options: Local<Options>,
    is_writing: Local<bool>,
    doomed: Local<String>,
}

/// With no id, it is the report of the game last played.
pub fn page(id: Option<&str>) -> Rc<dyn Page> {
    let Some(id) = id.map(str::to_owned).or_else(play::latest) else {
        return route::message(
            "No report yet",
            "A report is ready as soon as a game has begun. Pick a scenario on Home.",
        );
    };
    match play::find(&id) {
        Ok(console) => {
            // A draft may be opened with the table looking on.
            let options =
                Options { names: true, spoilers: console.session().status_at(clock::now()).is_over() };
            Rc::new(ReportPage {
                console,
                options: Local::new(options),
                is_writing: Local::default(),
                doomed: Local::default(),
            })
        }
        Err(Damage::Missing) => route::message("No such game", "This game is not stored in this browser."),
        Err(damage) => {
            route::message("This game cannot be opened", &format!("It is kept untouched, but {damage}."))
        }
    }
}

impl ReportPage {
    fn report(&self, options: Options) -> Option<Report> {
        let session = self.console.session();
        let later = session.caught_up(clock::now());
        games::report(
            later.as_deref().unwrap_or(&*session),
            options,
            Zone(clock::zone(session.desk().clock.started)),
        )
    }

    fn exports(&self, report: &Rc<Report>) -> View {
        let Options { names, spoilers } = self.options.get();
        let options = vec![
            Button::new("Leave out names", self.options.on_tap(|options| options.names = !options.names))
                .pressed(!names),
            Button::new(
                "Leave out spoilers",
                self.options.on_tap(|options| options.spoilers = !options.spoilers),
            )
            .pressed(!spoilers),
        ];
        let export =
            |label: &str, (part, extension): (&'static str, &'static str), write: fn(&Report) -> String| {
                let report = report.clone();
                Button::new(label, move || {
                    app::download(&format!("{} {part}", report.stem()), extension, &write(&report))
                })
            };
        let lacking = |is_lacking: bool, reason: &str| {
            is_lacking.then(|| app::Notice { text: reason.to_owned(), rule: None })
        };
        let files = vec![
            export("HTML", ("report", "html"), Report::to_html),
            export("Markdown", ("report", "md"), Report::to_markdown),
            export("JSON", ("report", "json"), Report::to_json),
            export("Actions as CSV", ("actions", "csv"), Report::actions_csv)
                .refused(lacking(report.actions.is_empty(), "Add an action to your findings first.")),
            export("Actions for a calendar", ("actions", "ics"), |report| {
                report.actions_calendar(clock::now())
            })
            .refused(lacking(report.dated_actions().is_empty(), "Give an open action a date first.")),
        ];
        let caution = (!names).then(|| {
            text(
                "soft small",
                "The names that the app knows are taken out of what you typed too. Read it for any others.",
            )
        });
        let back = link("button quiet", &route::play(&self.console.id()), views!["Back to the game"]);
        let top = block("row wrap", views![chips("grow compact", "Options", options), back]);
        card("", "Export", views![top, caution, chips("compact", "Files", files)])
    }
}

impl Page for ReportPage {
    fn view(&self) -> View {
        let (options, is_writing) = (self.options.get(), self.is_writing.get());
        let Some(report) = self
            .report(if is_writing { Options { names: true, spoilers: true } } else { options })
            .map(Rc::new)
        else {
            return page_frame("Report", "", Vec::new(), None);
        };
        if !is_writing {
            self.doomed.reset(String::new());
        }
        let turn =
            |label: &str| Button::new(label, self.is_writing.on_tap(|is_writing| *is_writing = !*is_writing));
        let warning = play::save_warning(&self.console);
        if is_writing {
            let footer = views![
                text("soft small grow", "Saved as you type. All of it is optional."),
                turn("See the report").role(Role::Primary)
            ];
            return page_frame(
                "Your findings",
                "narrow",
                views![warning, findings::view(&self.console, &self.doomed, &report)],
                Some(footer),
            );
        }
        let marks = Marks { is_secret: options.spoilers && report.is_draft, ..Marks::default() };
        let body = views![
            warning,
            self.exports(&report),
            marked_block("sheets", marks, views![paper(&report.markup())])
        ];
        let print = Button::new("Print or PDF", page::print).role(Role::Primary).class("back");
        let footer = views![turn("Add your findings"), text("grow", ""), print];
        page_frame(&format!("Report: {}", report.title), "document", body, Some(footer))
    }

    fn storage_changed(&self) {
        self.console.catch_up();
    }
}
