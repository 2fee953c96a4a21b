//! A document as it will be printed.

use leptos::prelude::*;
use runsheet::documents::document::Markup;

use super::{Erase, View};

/// The one place where markup enters the page. `Markup` cannot hold text that has not been escaped.
pub fn document_view(markup: &Markup) -> View {
    view! { <div class="printed" inner_html=markup.as_str().to_owned() /> }.erased()
}
