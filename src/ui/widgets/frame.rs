//! What surrounds every page.

use std::rc::Rc;

use leptos::prelude::*;
use runsheet::engine::Rule;

use super::{Button, Erase, Tone, View, block, inline, link, live, nodes, scroller, tag, text};
use crate::platform::offline::{self, Offline};
use crate::ui::{app, route};

/// A page outside play, with `footer` kept in reach below it.
pub fn page_frame(title: &str, class: &str, body: Vec<View>, footer: Option<Vec<View>>) -> View {
    app::enter_step(
        title.to_owned(),
        &if title.is_empty() { "Runsheet".to_owned() } else { format!("{title} · Runsheet") },
    );
    let bar = views![
        home_link("Runsheet"),
        block("grow", Vec::new()),
        offline_tag(),
        link("button quiet", route::ABOUT, views!["About"])
    ];
    let below = views![notice_bar(None), footer.map(|footer| block("bar footer", footer))];
    let content = views![scroller("page", "Page", views![block(&format!("column {class}"), body)]), below];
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
    let notice = app::notice().map(|notice| {
        let rule = notice
            .rule
            .zip(explain)
            .map(|(rule, explain)| Button::new(&format!("Rule {rule}"), move || explain(rule)));
        block("notice", views![text("grow", &notice.text), rule, Button::new("OK", app::dismiss)])
    });
    live("notices", views![notice])
}

fn offline_tag() -> View {
    let (tone, words) = match offline::status() {
        Offline::Ready | Offline::UpdateWaiting => (Tone::Good, "✓ Ready offline"),
        Offline::Preparing => (Tone::Plain, "Saving for offline use…"),
        Offline::Unavailable => (Tone::Bad, "Needs a network"),
    };
    live("", views![tag(tone, words)])
}
