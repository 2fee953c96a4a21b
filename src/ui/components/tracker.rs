//! A marker on a row of named steps.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

#[component]
pub fn Tracker(
    #[prop(into)] name: String,
    steps: Vec<String>,
    #[prop(into)] at: Signal<usize>,
    /// The step that the marker is heading for.
    #[prop(into)]
    next: Signal<usize>,
) -> impl IntoView {
    let row = NodeRef::<Div>::new();
    Effect::new(move || row.get().iter().for_each(|row| start_travel(row, at.get())));
    let step = |(index, label): (usize, &String)| {
        let state = move || match index {
            _ if index == at.get() => "at",
            _ if index == next.get() => "next",
            _ => "",
        };
        view! { <span class=move || format!("cell-{index} {}", state())>{label.clone()}</span> }
    };
    let cells = steps.iter().enumerate().map(step).collect_view();
    let label = move || {
        let heading_for = steps.get(next.get()).filter(|_| next.get() != at.get());
        let heading_for = heading_for.map(|step| format!(", heading for {step}")).unwrap_or_default();
        format!("{name}: {}{heading_for}", steps.get(at.get()).map_or("", String::as_str))
    };
    view! { <div class="track" role="img" aria-label=label node_ref=row>{cells}</div> }
}

/// The style sheet slides the marker in from `--from` steps away. The row holds its last step, since it outlasts
/// the component when the page is redrawn.
fn start_travel(row: &HtmlElement, at: usize) {
    let last = row.get_attribute("data-at").and_then(|last| last.parse().ok()).unwrap_or(at);
    let _ = row.set_attribute("data-at", &at.to_string());
    if last != at {
        let _ = HtmlElement::style(row).set_property("--from", &(last as isize - at as isize).to_string());
    }
}
