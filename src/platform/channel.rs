//! Texts between this site's windows. It needs no storage, and reaches a window that has no focus.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use web_sys::BroadcastChannel;

use super::{page, property};

pub trait Listener {
    fn hear(&self, text: &str);
}

thread_local! {
    /// None in a browser that lacks the feature or refuses it.
    static CHANNEL: Option<BroadcastChannel> = open();
    static LISTENER: RefCell<Option<Weak<dyn Listener>>> = const { RefCell::new(None) };
}

pub fn send(text: &str) {
    CHANNEL.with(|channel| {
        if let Some(channel) = channel {
            let _ = channel.post_message(&text.into());
        }
    });
}

/// The listener hears the other windows until it is dropped, or another listener takes its place.
pub fn listen(listener: Rc<dyn Listener>) {
    LISTENER.set(Some(Rc::downgrade(&listener)));
    CHANNEL.with(|_| ());
}

/// Other sites, and other copies of this one, may share the origin.
fn open() -> Option<BroadcastChannel> {
    let channel = BroadcastChannel::new(&format!("runsheet/table {}", page::site())).ok()?;
    page::listen(&channel, "message", |event| {
        let listener = LISTENER.with_borrow(|listener| listener.as_ref()?.upgrade());
        if let Some((listener, text)) =
            listener.zip(property(&event, "data").and_then(|data| data.as_string()))
        {
            listener.hear(&text);
        }
    });
    Some(channel)
}
