//! What surrounds every page.

use std::rc::Rc;

use leptos::prelude::*;
use runsheet::engine::Rule;
use runsheet::storage::store::SaveError;

use super::{Button, Erase, Tone, View, alert, block, inline, link, live, nodes, scroller, tag, text};
use crate::platform::offline::{self, Offline};
use crate::ui::{route, shell};

/// A page outside play, with `footer` kept in reach below it.
pub fn page_frame(title: &str, class: &str, body: Vec<View>, footer: Option<Vec<View>>) -> View {
    shell::enter_step(
        title.to_owned(),
        &if title.is_empty() { "Runsheet".to_owned() } else { format!("{title} · Runsheet") },
    );
    let bar = views![
        home_link("Runsheet"),
        block("grow", Vec::new()),
        offline_tag(),
        link("button quiet", route::HISTORY, views!["History"]),
        link("button quiet", route::LIBRARY, views!["Library"]),
        link("button quiet", route::ABOUT, views!["About"])
    ];
    frame(bar, scroller("page", "Page", views![block(&format!("column {class}"), body)]), footer)
}

/// The same, for a page with a header and a layout of its own.
pub fn frame(bar: Vec<View>, body: View, footer: Option<Vec<View>>) -> View {
    let content = views![body, notice_bar(None), footer.map(|footer| block("bar footer", footer))];
    view! { <div class="screen"><header class="bar">{nodes(bar)}</header><main>{nodes(content)}</main></div> }
        .erased()
}

pub fn home_link(words: &str) -> View {
    link(
        "home",
        route::HOME,
        views![inline("logo", ""), inline(if words == "Home" { "unseen" } else { "brand" }, words)],
    )
}

/// The current notice. In play, its rule is one tap further.
pub fn notice_bar(explain: Option<Rc<dyn Fn(Rule)>>) -> View {
    let notice = shell::notice().map(|notice| {
        let rule = notice
            .rule
            .zip(explain)
            .map(|(rule, explain)| Button::new(&format!("Rule {rule}"), move || explain(rule)));
        let offer = shell::offered().map(|(label, take_up)| Button::with_handler(label, take_up));
        block("notice", views![text("grow", &notice.text), rule, offer, Button::new("OK", shell::dismiss)])
    });
    live("notices", views![notice])
}

/// The banner over a game or a draft that only memory holds.
pub fn not_saved(what: &str, cause: SaveError, advice: &str, buttons: Vec<View>) -> View {
    let cause = match cause {
        SaveError::Full => "The browser's storage is full. Deleting an old game or scenario makes room.",
        SaveError::Removed => "It was deleted in another tab, or the browser's storage was cleared.",
        SaveError::Blocked | SaveError::Overtaken => "The browser is blocking storage.",
    };
    let words =
        views![alert(&format!("This {what} is not being saved.")), inline("", &format!(" {cause} {advice}"))];
    block("banner", views![block("grow", words), buttons])
}

fn offline_tag() -> View {
    let (tone, words) = match offline::status() {
        Offline::Ready => (Tone::Good, "✓ Ready offline"),
        Offline::Preparing => (Tone::Plain, "Saving for offline use…"),
        Offline::Unavailable => (Tone::Bad, "Needs a network"),
    };
    live("", views![tag(tone, words)])
}
