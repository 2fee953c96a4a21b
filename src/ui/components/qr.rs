//! A link as a QR code.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Erase, Marks, View, marked_block};

/// The clear border that a scanner needs, in modules.
const BORDER: i32 = 4;

/// A way to draw the code, or nothing if the text does not fit in one.
pub fn qr_code(text: &str) -> Option<impl Fn() -> View + use<>> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + BORDER, y + BORDER);
        }
    }
    let bounds = format!("0 0 {0} {0}", code.size() + 2 * BORDER);
    Some(move || {
        let marks =
            Marks { role: Some("img"), label: Some("The link as a QR code".to_owned()), ..Marks::default() };
        marked_block(
            "qr",
            marks,
            views![view! { <svg viewBox=bounds.clone()><path d=path.clone() /></svg> }.erased()],
        )
    })
}
