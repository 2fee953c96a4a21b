//! A scenario's link, as text, through the share sheet or as a QR code, and its file.

use std::rc::Rc;

use runsheet::engine::count_of;
use runsheet::scenario::link::{Link, SAFE_LENGTH};
use runsheet::storage::library::ScenarioFile;

use crate::platform::{page, sharing};
use crate::ui::components::{
    Button, Role, View, block, card, copy_button, heading, link, page_frame, qr_code, scroller, text,
};
use crate::ui::navigation::{self, Page};
use crate::ui::pages::history::Warning;
use crate::ui::route;
use crate::ui::scenarios::catalogue::{self, NOT_DOWNLOADED};
use crate::ui::scenarios::{self, export};

/// Past this, a QR code on a screen is hard to scan.
const EASY_SCAN_LENGTH: usize = 1000;

struct Share {
    scenario_file: ScenarioFile,
    /// The link, or why there is none.
    address: Result<String, String>,
    code: Option<Box<dyn Fn() -> View>>,
    erasure: Warning,
}

pub fn show(scenario_file: ScenarioFile) {
    let show = navigation::showing_later();
    catalogue::with_bases(Box::new(move |bases| {
        let address = match (scenario_file.card.problems, bases) {
            (0, Some(bases)) => Ok(Link::to(&scenario_file.text, &bases).address(&page::site())),
            (0, None) => Err(NOT_DOWNLOADED.to_owned()),
            (problems, _) => {
                Err(format!("This draft has {}, so it has no link yet.", count_of(problems, "problem")))
            }
        };
        let code =
            address.as_deref().ok().and_then(qr_code).map(|draw| -> Box<dyn Fn() -> View> { Box::new(draw) });
        show(Rc::new(Share { scenario_file, address, code, erasure: Warning::if_due() }));
    }));
}

impl Share {
    fn link_card(&self, address: &str, role: Role) -> View {
        let (title, shared) = (self.scenario_file.card.name().to_owned(), address.to_owned());
        let sheet = sharing::has_share_sheet()
            .then(|| Button::new("Share…", move || sharing::share(&title, &shared)));
        let note = format!(
            "{} characters. The link holds the scenario itself, and no server keeps a copy.",
            address.len()
        );
        let buttons = block("row wrap", views![copy_button(address.to_owned()).role(role), sheet]);
        card(
            "",
            "Link",
            views![scroller("address", "The link", views![address]), text("soft small", &note), buttons],
        )
    }

    fn code_card(&self, length: usize) -> View {
        let note = match &self.code {
            None => "This link is too long for a QR code.",
            Some(_) if length > EASY_SCAN_LENGTH => {
                "This code is dense. Hold the camera close, or send the link."
            }
            Some(_) => "Another IM can scan this with their camera.",
        };
        card("", "QR code", views![self.code.as_ref().map(|draw| draw()), text("soft small", note)])
    }
}

impl Page for Share {
    fn view(&self) -> View {
        let (scenario_file, title) =
            (self.scenario_file.clone(), format!("Share {}", self.scenario_file.card.name()));
        let warning = match &self.address {
            Ok(address) if address.len() <= SAFE_LENGTH => None,
            Ok(_) => Some("This link is too long for chat or mail, which may cut it. Send the file instead."),
            Err(cause) => Some(cause.as_str()),
        };
        let (link_role, file_role) =
            if warning.is_none() { (Role::Primary, Role::Plain) } else { (Role::Plain, Role::Primary) };
        let download = Button::new("Download the file", move || export(&scenario_file)).role(file_role);
        let file = card(
            "",
            "File",
            views![
                text("soft small", "The other IM picks it on their Library page."),
                block("row", views![download])
            ],
        );
        let address = self.address.as_deref().ok();
        let link_card = address.map(|address| self.link_card(address, link_role));
        let ways = if warning.is_none() { views![link_card, file] } else { views![file, link_card] };
        let secrets = text(
            "soft",
            "Whoever has the link or the file can read its secrets, so send it to an IM and not to players.",
        );
        let edit = link("button", &route::edit(&self.scenario_file.id, ""), views!["Edit"]);
        let body = views![
            block("row wrap intro", views![block("grow", views![heading(&title), secrets]), edit]),
            scenarios::save_warning(&self.scenario_file.id),
            self.erasure.view(),
            warning.map(|warning| text("banner", warning)),
            block(
                "halves share",
                views![block("stack", ways), address.map(|address| self.code_card(address.len()))]
            ),
        ];
        page_frame(&title, "", body, None)
    }
}
