//! Files in and out: the site's own assets, downloads, and picked or dropped files.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use runsheet::formats::file_name;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Event, File, FileList, HtmlAnchorElement, Response, Url};

use super::property;

/// The path is relative, so it works under any sub-path.
pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    let text = response.ok().then(|| response.text())?.ok()?;
    JsFuture::from(text).await.ok()?.as_string()
}

/// All of the texts, or none.
pub fn fetch_all(paths: Vec<String>, then: Box<dyn FnOnce(Option<Vec<String>>)>) {
    spawn_local(async move {
        let mut texts = Vec::new();
        for path in &paths {
            texts.extend(fetch_text(path).await);
        }
        then((texts.len() == paths.len()).then_some(texts));
    });
}

/// Reads one byte past `most_bytes`, which is enough for a reader to refuse a huge file.
pub async fn read(file: &File, most_bytes: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, most_bytes as i32 + 1).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// The files of a drag, if it carries any. They can be read only once it has dropped them.
pub fn dragged(event: &Event) -> Option<FileList> {
    let transfer = property(event, "dataTransfer")?;
    let types: Array = property(&transfer, "types")?.unchecked_into();
    types.includes(&"Files".into(), 0).then(|| property(&transfer, "files"))?.map(JsCast::unchecked_into)
}

pub fn download(title: &str, extension: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    // A browser adds `.txt` to plain text under an extension that it does not know.
    options.set_type(match extension.rsplit('.').next() {
        Some("json") => "application/json",
        _ => "application/octet-stream",
    });
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(&file_name::of(title, extension));
    link.click();
    // Safari reads the blob only after its download prompt has been answered.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(120));
    Ok(())
}
