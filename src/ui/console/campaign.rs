//! At set-up: whether to carry on from an earlier game, and from which.

use std::rc::Rc;

use runsheet::games::GAMES;
use runsheet::registry::CompleteGame;
use runsheet::storage::campaign::{Campaigns, Chapter, Choice};

use super::{NewGame, unsaved};
use crate::platform::clock;
use crate::platform::storage::store;
use crate::ui::components::{Button, Tone, View, block, card, chips, tag, text};
use crate::ui::console::new_game::Basis;
use crate::ui::shell::{self, Local};

/// A game that hands something on to the next.
pub trait HasCampaign: CompleteGame {
    /// What its campaign is called: "roster".
    const CAMPAIGN: &'static str;
    /// The choice that begins a new one.
    const AFRESH: &'static str;

    /// Who is in it, in a line.
    fn campaign_text(campaign: &Self::Campaign) -> String;

    fn sequel_setup(scenario: &Self::Scenario, campaign: Self::Campaign) -> Self::Setup;
}

pub struct CampaignPicker {
    noun: &'static str,
    afresh: &'static str,
    /// Each with its line, last played first.
    ends: Local<Vec<(Choice, String)>>,
    picked: Local<Option<usize>>,
    is_deleting: Local<bool>,
    take_up: TakeUp,
}

/// Fits the set-up to a campaign, or to none.
type TakeUp = Rc<dyn Fn(Option<&Chapter>)>;

impl CampaignPicker {
    /// The picker begins on the latest campaign that `suits`.
    pub fn new<G: HasCampaign>(game: &NewGame<G>, suits: &dyn Fn(&Chapter) -> bool) -> CampaignPicker {
        let (scenario, setup, basis) = (game.scenario.clone(), game.setup.clone(), game.basis.clone());
        let take_up = move |chapter: Option<&Chapter>| {
            basis.reset(chapter.map(basis_of));
            setup.reset(match chapter.and_then(|chapter| chapter.state().ok()) {
                Some(campaign) => G::sequel_setup(&scenario, campaign),
                None => G::usual_setup(&scenario),
            });
        };
        let ends = ends(G::ID, &|chapter| chapter.state().ok().as_ref().map(G::campaign_text));
        let earlier = game.basis.get();
        let mut picked = ends.iter().position(|(choice, _)| Some(basis_of(&choice.chapter)) == earlier);
        // A set-up from before its campaign moved on is read afresh.
        if picked.is_none() && (earlier.is_some() || !game.is_under_way()) {
            picked = ends.iter().position(|(choice, _)| suits(&choice.chapter));
            take_up(picked.map(|place| &ends[place].0.chapter));
        }
        CampaignPicker {
            noun: G::CAMPAIGN,
            afresh: G::AFRESH,
            ends: Local::new(ends),
            picked: Local::new(picked),
            is_deleting: Local::default(),
            take_up: Rc::new(take_up),
        }
    }

    /// Nothing, until there is a campaign to carry on.
    pub fn view(&self) -> Option<View> {
        let (ends, picked) = (self.ends.get(), self.picked.get());
        ends.first()?;
        let end = |(place, (choice, line)): (usize, &(Choice, String))| {
            let Choice { chapter, is_game_deleted, is_changed_late } = choice;
            let day = clock::day_and_time(chapter.touched);
            let label = format!("After “{}” (game {}), {day}", chapter.title, chapter.number);
            let tags = views![
                is_game_deleted.then(|| tag(Tone::Plain, "Its game was deleted")),
                is_changed_late.then(|| tag(Tone::Bad, "Changed after the next game began")),
            ];
            let option =
                Button::new(&label, self.picking(Some(place))).detail(line).holding(block("tags", tags));
            option.class("option").pressed(picked == Some(place))
        };
        let mut choices: Vec<Button> = ends.iter().enumerate().map(end).collect();
        choices.push(Button::new(self.afresh, self.picking(None)).class("option").pressed(picked.is_none()));
        let deletion =
            picked.and_then(|place| ends.get(place)).map(|(choice, _)| self.deletion(&choice.chapter));
        Some(card("", "Carry on from", views![chips("stack", "Carry on from", choices), deletion]))
    }

    fn picking(&self, place: Option<usize>) -> impl Fn() + use<> {
        let (ends, picked, take_up) = (self.ends.clone(), self.picked.clone(), self.take_up.clone());
        let is_deleting = self.is_deleting.clone();
        move || {
            take_up(
                place.and_then(|place| ends.get().into_iter().nth(place)).as_ref().map(|end| &end.0.chapter),
            );
            is_deleting.reset(false);
            picked.reset(place);
            shell::dismiss();
        }
    }

    fn deletion(&self, chapter: &Chapter) -> View {
        let ask = |label: &str, asks: bool| Button::new(label, self.is_deleting.on_tap(move |is| *is = asks));
        if !self.is_deleting.get() {
            return block("row", views![ask(&format!("Delete this {}", self.noun), true).class("quiet")]);
        }
        let (ends, afresh, campaign) = (self.ends.clone(), self.picking(None), chapter.campaign.clone());
        let delete = move || {
            Campaigns(store().0).delete(&campaign);
            ends.update(|ends| ends.retain(|(choice, _)| choice.chapter.campaign != campaign));
            afresh();
        };
        let note = text("soft small grow", "Its games stay in History.");
        block(
            "row wrap",
            views![note, Button::new("Delete for good", delete).class("danger"), ask("Keep it", false)],
        )
    }
}

fn basis_of(chapter: &Chapter) -> Basis {
    (chapter.sequel(), chapter.touched)
}

fn ends(game: &str, line: &dyn Fn(&Chapter) -> Option<String>) -> Vec<(Choice, String)> {
    let unsaved = unsaved().iter().filter_map(|console| console.stored().chapter(clock::now())).collect();
    let ends = Campaigns(store().0).choices(game, unsaved, GAMES).into_iter();
    ends.filter_map(|choice| line(&choice.chapter).map(|line| (choice, line))).collect()
}
