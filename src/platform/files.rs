//! Files in and out: the site's own assets, downloads and picked files.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Response, Url};

/// The path is relative, so it works under any sub-path.
pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    let text = response.ok().then(|| response.text())?.ok()?;
    JsFuture::from(text).await.ok()?.as_string()
}

/// Reads one byte past `most_bytes`, which is enough for a reader to refuse a huge file.
pub async fn read(file: &File, most_bytes: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, most_bytes as i32 + 1).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// Keeps only letters and digits of the title, so that no title can shape the file's path or type.
pub fn download_json(title: &str, text: &str) -> Result<(), JsValue> {
    let words: Vec<&str> =
        title.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").to_ascii_lowercase().chars().take(80).collect();
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(&format!("{name}.runsheet.json"));
    link.click();
    // Safari reads the blob only after its download prompt has been answered.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(120));
    Ok(())
}
