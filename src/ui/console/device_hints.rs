//! What the IM has to do for an alarm to be heard and for the screen to stay on.

use crate::platform::sound;
use crate::platform::wake_lock::{self, Lock};
use crate::ui::components::{Tone, View, live, tag};

pub fn view(has_alarm: bool) -> View {
    let screen = match wake_lock::status() {
        Lock::Fine => None,
        Lock::NeedsTap => Some("Tap anywhere to keep the screen on"),
        Lock::Unavailable => Some("The screen may sleep: turn off auto-lock"),
    };
    let sound = (has_alarm && !sound::can_be_heard()).then_some("Sound is off: tap anywhere to turn it on");
    live("device-hints", [sound, screen].into_iter().flatten().map(|words| tag(Tone::Bad, words)).collect())
}
