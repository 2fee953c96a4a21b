//! The editor's outline, and the page that it has open.

use runsheet::engine::count_of;
use runsheet::scenario::form::{ADAPT, Crumb, Document, FieldError};

use super::controls::Controls;
use super::draft::{Draft, State};
use super::{PROBLEMS, TEXT, reword, text_view};
use crate::platform::page;
use crate::ui::components::{View, block, group, heading, inline, link, menu, scroller, text};

const OUTLINE: &str = "Parts of the scenario";

pub fn view(draft: &Draft, state: &State) -> View {
    let document = state.document();
    let (open, page) = match (&document, state.address.as_str()) {
        (None, _) | (_, TEXT) => (TEXT.to_owned(), text_view::view(draft, state, document.is_none())),
        (Some(document), PROBLEMS) => (PROBLEMS.to_owned(), scrolling(problems(draft, document))),
        (Some(document), address) => form(draft, document, address),
    };
    let way = |Crumb { address, title, problems }: Crumb| {
        let count = (problems > 0).then(|| inline("tag bad", &problems.to_string()));
        link(
            if address == open { "way open" } else { "way" },
            &draft.link_to(&address),
            views![title.as_str(), count],
        )
    };
    // The outline stays while the text is broken, so that the page does not jump under the hands that are typing.
    let mut sections =
        document.or_else(|| state.blank_document()).map(|document| document.sections()).unwrap_or_default();
    sections.push(Crumb { address: TEXT.to_owned(), title: "Text view".to_owned(), problems: 0 });
    let menu = outline_menu(draft, &sections, &open);
    block("panes", views![group("outline", OUTLINE, sections.into_iter().map(way).collect()), menu, page])
}

/// What a phone shows in place of the outline.
fn outline_menu(draft: &Draft, sections: &[Crumb], open: &str) -> View {
    let label = |section: &Crumb| match section.problems {
        0 => section.title.clone(),
        problems => format!("{} ({})", section.title, count_of(problems, "problem")),
    };
    let labels: Vec<String> = sections.iter().map(label).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let links: Vec<String> = sections.iter().map(|section| draft.link_to(&section.address)).collect();
    let picked = sections.iter().position(|section| section.address == open);
    let go = move |index: usize| links.get(index).into_iter().for_each(|link| page::go_to(link));
    block("outline-menu", views![menu(OUTLINE, &labels, picked, Box::new(go))])
}

/// The address of its section, and the page.
fn form(draft: &Draft, document: &Document, address: &str) -> (String, View) {
    let page = document.page(address);
    let Some((here, above)) = page.trail.split_last() else { return (String::new(), scrolling(Vec::new())) };
    let step = |crumb: &Crumb| link("crumb", &draft.link_to(&crumb.address), views![crumb.title.as_str()]);
    let (placeholders, is_adapt) = (document.placeholders(), here.address == ADAPT);
    let body = views![
        block(
            "",
            views![
                block("row wrap trail", above.iter().map(step).collect()),
                heading(&here.title),
                text("soft", page.help)
            ]
        ),
        Controls::problems(&page.problems),
        block("fields", Controls { draft, sought: draft.state().sought.clone() }.all(&page.controls)),
        above.last().map(|crumb| link(
            "button",
            &draft.link_to(&crumb.address),
            views![format!("Back to {}", crumb.title).as_str()]
        )),
        is_adapt.then(|| reword::view(draft, document)),
        (!is_adapt && !placeholders.is_empty())
            .then(|| text("soft small", &format!("In any text, {}.", placeholders.join("; ")))),
    ];
    (page.trail[0].address.clone(), scrolling(body))
}

fn problems(draft: &Draft, document: &Document) -> Vec<View> {
    let row = |FieldError { place, message }: &FieldError| {
        let (address, whereabouts) = match place.to_string() {
            address if address.is_empty() => (TEXT.to_owned(), "Text view".to_owned()),
            address => (address, document.whereabouts(place)),
        };
        link(
            "card entry",
            &draft.link_to(&address),
            views![inline("label", message), inline("detail", &whereabouts)],
        )
    };
    let rows: Vec<View> = document.field_errors().iter().map(row).collect();
    let help = if rows.is_empty() {
        "There are none. This scenario is ready to play."
    } else {
        "Tap one to go to its place."
    };
    views![block("", views![heading("Problems"), text("soft", help)]), block("stack tight", rows)]
}

fn scrolling(body: Vec<View>) -> View {
    scroller("page", "Page", views![block("column form", body)])
}
