//! The d20, for a player's action and for the IM's own move.

use runsheet::engine::chance_to_reach;
use runsheet::games::comrades::wording::band_name;
use runsheet::games::comrades::{Action, Aim, Band, Cover, Die, Scripted, Side, Step, Verb};

use super::{PlayContext, turn};
use crate::ui::components::{Button, View, card, chips, faces, inline};
use crate::ui::console::{Entry, alternatives};

/// The roll that the screen is waiting for.
pub struct Pending {
    pub verb: Verb,
    pub is_cover: bool,
    /// None if the verb is not rolled.
    pub target: Option<u8>,
}

pub fn action(context: &PlayContext, die: Die) -> Option<Action> {
    match context.state.step() {
        Step::Script(_, Scripted { play: Some(_), .. }) => Some(Action::Play { aim: context.picks.aim, die }),
        Step::Act(_) => turn::picked_action(context, die),
        _ => None,
    }
}

pub fn pending(context: &PlayContext) -> Option<Pending> {
    let state = context.state;
    let (verb, is_cover) = match (action(context, Die::App)?, state.step()) {
        (Action::Act { deed, .. }, _) => (deed.verb, false),
        (Action::Cover { plan, .. }, _) => (plan.verb, true),
        (_, Step::Script(_, Scripted { play: Some((_, deed)), cover, .. })) => {
            (deed.verb, matches!(cover, Cover::Due(_)))
        }
        _ => return None,
    };
    let target =
        if is_cover { Some(state.numbers().cover) } else { state.target(verb, context.picks.aim).ok() };
    Some(Pending { verb, is_cover, target: target.filter(|_| state.is_rolled(verb)) })
}

pub fn scripted(context: &PlayContext, scripted: &Scripted) -> Entry {
    if scripted.play.is_some() { entry(context) } else { Entry::default() }
}

pub fn entry(context: &PlayContext) -> Entry {
    let primary = action(context, Die::App).and_then(|action| context.next(action));
    let Some(Pending { verb, is_cover, target: Some(target) }) = pending(context) else {
        return Entry { primary, ..Entry::default() };
    };
    let face = |face: u8| {
        let (class, result) = if face >= target { ("success", "Success") } else { ("", "Failure") };
        let button =
            context.button(&face.to_string(), action(context, Die::Face(face)).unwrap_or(Action::Continue));
        button.class(class).named(format!("{face}: {result}"))
    };
    let title =
        format!("Tap what the die shows · {target} or more · {}% to succeed", chance_to_reach(target.into()));
    let is_judged = verb.side() == Side::Cell && matches!(context.state.step(), Step::Act(_));
    let others = (!is_cover).then(|| {
        alternatives(views![
            action(context, Die::NoRoll).map(|action| context.offer(action)),
            inline("grow", ""),
            is_judged.then(|| bands(context, verb))
        ])
    });
    Entry { primary, ..Entry::below(views![others, card("", &title, views![faces(1..=20, face)])]) }
}

/// The IM sets the cell's target, and the live controls suggest one.
fn bands(context: &PlayContext, verb: Verb) -> View {
    let (usual, aim) = (context.state.usual_band(verb), context.picks.aim);
    let band = |band: Band| {
        let label = format!("{} {}", band_name(band), context.state.numbers().target(band));
        Button::new(&label, context.local.on_tap(move |picks| picks.aim = Aim::Band(band)))
            .pressed(aim == Aim::Band(band) || (aim == Aim::Usual && band == usual))
    };
    chips("", "Target", Band::ALL.into_iter().map(band).collect())
}
