//! A game's handle on the console: its viewer's view, its picks, and commands for its actions.

use leptos::prelude::*;
use runsheet::engine::{Audience, Language, Moment, Session};

use super::devices::{WaitingAnswer, confirm};
use super::{Console, Screens, TypedGame};
use crate::ui::components::{Command, IsExercise};
use crate::ui::shell::{Notice, Notices, use_notices};

pub struct Play<G: Screens> {
    pub console: Console,
    /// All that whoever can see the screen may know.
    pub view: Memo<G::View>,
    pub picks: RwSignal<G::Picks>,
    /// What has been typed in the `ReasonField`.
    pub reason: RwSignal<String>,
    /// It is made only when something reads it.
    facilitator_view: Memo<G::View>,
    game: StoredValue<TypedGame<G>>,
    notices: Notices,
}

/// What the shared parts of the console need to know of the game's step.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub key: Memo<String>,
    pub viewer: Memo<Audience>,
    /// For the next override. It lasts as long as the picks.
    pub reason: RwSignal<String>,
    pub has_dice: bool,
    /// Enters a table's answer in the game, and says whether that was allowed.
    pub confirm: Callback<WaitingAnswer, bool>,
}

pub fn use_play<G: Screens>() -> Play<G> {
    expect_context()
}

/// The console for a game of this kind.
pub fn play_game<G: Screens>(typed: TypedGame<G>) -> AnyView {
    let console = Console::provide(typed.game.clone(), G::FOLLOWS_CLOCK);
    let game = StoredValue::new(typed);
    let viewer = Memo::new(move |_| read(console, game, |session, _| G::viewer(session.state())));
    // A view has many messages, and the scope spares each of them a search of the context.
    let language = Language::current();
    // A view that read the `viewer` memo would have Leptos visit all of its readers twice at each tap.
    let view_for = move |viewer: fn(&G::State) -> Audience| {
        Memo::new(move |_| {
            read(console, game, |session, at| {
                language.scope(|| G::view(session, at, viewer(session.state())))
            })
        })
    };
    let (view, facilitator_view) = (view_for(G::viewer), view_for(|_| Audience::Facilitator));
    let key = Memo::new(move |_| G::step_key(&view.read(), console.position()));
    let picks = console.pending("picks", move || key.get());
    let reason = console.pending("reason", move || key.get());
    provide_context(IsExercise(G::IS_EXERCISE.into()));
    let play = Play::<G> { console, view, picks, reason, facilitator_view, game, notices: use_notices() };
    let confirm = Callback::new(move |answer| confirm(play, &answer));
    provide_context(Step { key, viewer, reason, has_dice: G::HAS_DICE, confirm });
    provide_context(play);
    G::console()
}

/// As `Console::read`, with the session's type.
fn read<G: Screens, T>(
    console: Console,
    game: StoredValue<TypedGame<G>>,
    read: impl FnOnce(&Session<G>, Moment) -> T,
) -> T {
    let at = console.rules_now();
    game.read_value().with_session(|session| read(session, at))
}

impl<G: Screens> Play<G> {
    /// A part of the view. What reads it runs again only when that part changes.
    pub fn slice<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&G::View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.with(&part))
    }

    /// A part of the facilitator's view, to show in a `SecretCard` alone.
    pub fn secret<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&G::View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.facilitator_view.with(&part))
    }

    /// A part of the picks.
    pub fn picked<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&G::Picks) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.picks.with(&part))
    }

    /// A command that changes the picks.
    pub fn pick(self, change: impl Fn(&mut G::Picks) + Send + Sync + 'static) -> Command {
        Command::new(move || self.picks.update(&change))
    }

    pub(super) fn read<T>(self, part: impl FnOnce(&Session<G>) -> T) -> T {
        read(self.console, self.game, |session, _| part(session))
    }

    pub(super) fn tell(self, text: String) {
        self.notices.tell(text);
    }

    /// Runs the command as a tap would, and says whether it was allowed.
    pub fn run(self, command: &Command) -> bool {
        let is_allowed = command.refusal().is_none();
        command.run(self.notices);
        is_allowed
    }

    /// Why the rules would refuse this now.
    pub fn refusal(self, action: &G::Action) -> Option<Notice> {
        read(self.console, self.game, |session, at| session.check(action, at))
            .err()
            .map(|refusal| Notice::of(&refusal))
    }

    /// Takes the action, or shows why not.
    pub fn act(self, action: &G::Action) {
        self.game.read_value().change(|session, at| {
            if let Err(refusal) = session.act(action, at) {
                self.notices.post(Notice::of(&refusal));
            }
        });
    }

    /// A command that takes the action, and carries the rules' refusal of it.
    pub fn command(self, action: G::Action) -> Command {
        let checked = action.clone();
        Command::new(move || self.act(&action)).refused_if(move || self.refusal(&checked))
    }

    /// The same, for an action that depends on signals.
    pub fn command_with(self, action: impl Fn() -> G::Action + Send + Sync + 'static) -> Command {
        Command::dynamic(move || self.command(action()))
    }

    /// The same, but until there is an action it says what to tap first.
    pub fn once_picked(
        self,
        action: impl Fn() -> Option<G::Action> + Send + Sync + 'static,
        lacking: String,
    ) -> Command {
        Command::dynamic(move || {
            action().map_or_else(|| Command::waiting(lacking.clone()), |own| self.command(own))
        })
    }
}

impl<G: Screens> Clone for Play<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Screens> Copy for Play<G> {}
