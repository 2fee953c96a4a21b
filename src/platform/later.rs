//! Work that waits for its turn behind taps and painting. A timer would do, but browsers slow a chain of those.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

thread_local! {
    static CHANNEL: Option<MessageChannel> = open();
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
}

pub fn soon(work: Box<dyn FnOnce()>) {
    WAITING.with_borrow_mut(|waiting| waiting.push(work));
    CHANNEL.with(|channel| {
        channel.iter().for_each(|channel| drop(channel.port2().post_message(&JsValue::NULL)))
    });
}

fn open() -> Option<MessageChannel> {
    let channel = MessageChannel::new().ok()?;
    let work = Closure::<dyn Fn()>::new(|| WAITING.take().into_iter().for_each(|work| work()));
    channel.port1().set_onmessage(Some(work.into_js_value().unchecked_ref()));
    Some(channel)
}
