//! The shared components and widgets. Text always goes in as a text node, never as markup.

/// A list of views, from any mix of views, buttons, texts, options and lists of them.
macro_rules! views {
    ($($part:expr),* $(,)?) => {{
        let mut views = Vec::new();
        $($crate::ui::components::Part::add_to($part, &mut views);)*
        views
    }};
}

mod button;
mod cards;
mod dice;
mod document_view;
mod elements;
mod frame;
mod inputs;
mod qr;
mod row_menu;
pub mod table_view;
mod timer;
mod tracker;
mod version;

pub use button::{Button, Role, copy_button};
pub use cards::{Tone, card, cover_secrets, cover_undrawn_secret, pips, say, secret, steps, tag};
pub use dice::{reading, thrown, token};
pub use document_view::document_view;
pub use elements::{
    Erase, Marks, Part, View, alert, block, bullets, heading, inline, link, live, marked_block, nodes,
    scroller, subheading, text,
};
pub use frame::{frame, home_link, not_saved, notice_bar, page_frame};
pub use inputs::{
    Field, chips, code_area, counter, faces, file_picker, finish_typing, form, group, menu, pick_one,
    setting, stepper, text_area,
};
pub use qr::qr_code;
pub use row_menu::{RowChoices, RowMenu, close_row_menu};
pub use timer::{Timer, mood, whole_seconds};
pub use tracker::Tracker;
pub use version::version_tag;
