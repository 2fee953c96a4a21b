//! The Adapt page's way to change any other word throughout.

use runsheet::engine::count_of;
use runsheet::scenario::form::{Document, Edit};

use super::draft::Draft;
use crate::ui::components::{Button, Field, View, block, card, text};
use crate::ui::shell::{self, Local};

thread_local! {
    /// The old words, and the new.
    static WORDS: Local<[String; 2]> = Local::default();
}

pub fn view(draft: &Draft, document: &Document) -> View {
    let local = WORDS.with(Local::clone);
    let words = local.get();
    let field = |index: usize, name: &'static str| {
        Field::new(name, name, &words[index], local.on_value(move |words, typed| words[index] = typed)).view()
    };
    let fields = views![field(0, "Old words"), field(1, "New words")];
    let [old, new] = words.each_ref().map(|words| words.trim().to_owned());
    let places = count_of(document.mentions(&old), "place");
    let (label, draft) = (format!("Change in {places}"), draft.clone());
    let button = match (document.mentions(&old), new.is_empty()) {
        (0, _) => Button::waiting("Change", "Type words that the scenario has, with the same capitals."),
        (_, true) => Button::waiting(&label, "Type the new words first."),
        _ => Button::new(&label, move || {
            if draft.edit(&Edit::Reword(old.clone(), new.clone())) {
                local.reset(Default::default());
                shell::tell(format!("“{old}” is now “{new}” in {places}."));
            }
        }),
    };
    let help = text("soft small", "A person, a product or a place: whole words change, in every text.");
    card("", "Change any other word", views![help, block("row reword", views![fields, button])])
}
