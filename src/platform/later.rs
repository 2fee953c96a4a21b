//! Work that waits for its turn behind taps and painting. A timer would do, but browsers slow a chain of those.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type MessageChannel;
    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> MessagePort;

    type MessagePort;
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &MessagePort, handler: &JsValue);
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &MessagePort, message: u32);
}

thread_local! {
    static CHANNEL: MessageChannel = open();
    static WAITING: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
}

pub fn soon(work: Box<dyn FnOnce()>) {
    WAITING.with_borrow_mut(|waiting| waiting.push(work));
    CHANNEL.with(|channel| channel.port2().post_message(0));
}

fn open() -> MessageChannel {
    let channel = MessageChannel::new();
    let work = Closure::<dyn Fn()>::new(|| WAITING.take().into_iter().for_each(|work| work()));
    channel.port1().set_onmessage(&work.into_js_value());
    channel
}
