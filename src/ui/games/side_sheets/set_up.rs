//! Set-up: the sheets, as the cast gives them or as the last evening left them.

use std::rc::Rc;

use runsheet::engine::Scenario;
use runsheet::games::side_sheets::wording::{ratings_text, standing_text};
use runsheet::games::side_sheets::{CampaignState, Cast, Refusal, Setup, Sheet, SideSheets};
use serde::{Deserialize, Serialize};

use super::sheet_editor::Editor;
use crate::platform::pending::Slot;
use crate::ui::components::{Button, View, block, live, secret, subheading, text};
use crate::ui::console::{CampaignPicker, HasCampaign, NewGame};
use crate::ui::navigation::Page;
use crate::ui::shell::{Local, Notice};

pub struct SetUp {
    game: NewGame<SideSheets>,
    campaigns: CampaignPicker,
    open: Local<Option<Open>>,
}

/// Each change that the rules accept goes straight into the set-up, so that starting the game loses nothing.
#[derive(Clone, Serialize, Deserialize)]
struct Open {
    draft: Sheet,
    /// What the set-up holds of it. Taking up another campaign replaces that, and so closes the editor.
    accepted: Sheet,
}

impl HasCampaign for SideSheets {
    const CAMPAIGN: &'static str = "set of sheets";
    const AFRESH: &'static str = "Fresh sheets from this cast";

    fn campaign_text(campaign: &CampaignState) -> String {
        let names: Vec<&str> = campaign.sheets.iter().map(|sheet| sheet.name.as_str()).collect();
        format!("For evening {}: {}", campaign.evenings.saturating_add(1), names.join(", "))
    }

    fn sequel_setup(_: &Cast, campaign: CampaignState) -> Setup {
        Setup { campaign }
    }
}

impl SetUp {
    pub fn new(game: NewGame<SideSheets>) -> SetUp {
        let title = game.scenario.title();
        SetUp {
            campaigns: CampaignPicker::new(&game, &|chapter| chapter.title == title),
            game,
            open: Local::pending(Slot::Page("open-sheet"), &title, None),
        }
    }

    fn writer(&self) -> Rc<dyn Fn(Sheet)> {
        let (setup, open) = (self.game.setup.clone(), self.open.clone());
        Rc::new(move |draft| {
            setup.update(|Setup { campaign }| {
                if let Ok(sheet) = campaign.accept(&draft) {
                    campaign.write(sheet);
                }
                open.reset(campaign.sheet(&draft.id).cloned().map(|accepted| Open { draft, accepted }));
            });
        })
    }

    fn sheet(&self, campaign: &CampaignState, sheet: &Sheet) -> View {
        if let Some(open) = self.open.get().filter(|open| open.accepted == *sheet) {
            return self.editor(campaign, &open.draft);
        }
        let open = Open { draft: sheet.clone(), accepted: sheet.clone() };
        let player = sheet.character().map(|it| it.player.trim()).filter(|player| !player.is_empty());
        let label = player.map_or(sheet.name.clone(), |player| format!("{} ({player})", sheet.name));
        Button::new(&label, self.open.on_tap(move |shown| *shown = Some(open.clone())))
            .detail(&sheet.about)
            .detail(&ratings_text(&[&sheet.stats[..], &sheet.tags].concat()))
            .detail(&standing_text(campaign, sheet))
            .class("option")
            .view()
    }

    fn editor(&self, campaign: &CampaignState, draft: &Sheet) -> View {
        let (id, flaw) = (draft.id.clone(), campaign.accept(draft).err().map(notice));
        let ways_out = views![
            Button::new("Done", self.open.on_tap(|open| *open = None)).refused(flaw.clone()),
            Button::new("Remove this sheet", self.game.setup.on_tap(move |setup| setup.campaign.remove(&id)))
                .refused(campaign.may_remove(&draft.id).err().map(notice)),
            live("", views![flaw.map(|flaw| text("banner", &flaw.text))]),
        ];
        Editor { campaign, sheet: draft, sets_counts: true, on_change: self.writer() }.view(ways_out)
    }

    /// The sheets of one kind, and the way to one more like `blank`.
    fn list(&self, campaign: &CampaignState, title: &str, add: &str, blank: Sheet) -> View {
        let sheets = campaign.sheets.iter().filter(|sheet| sheet.side().is_some() == blank.side().is_some());
        let sheets: Vec<View> = sheets.map(|sheet| self.sheet(campaign, sheet)).collect();
        let (refusal, write) = (campaign.accept(&blank).err().map(notice), self.writer());
        let add = Button::new(add, move || write(blank.clone())).refused(refusal);
        block(
            "stack sheet-list",
            views![subheading("", &format!("{title} · tap one to change it")), sheets, add],
        )
    }
}

impl Page for SetUp {
    fn view(&self) -> View {
        let (cast, Setup { campaign }) = (&self.game.scenario, self.game.setup.get());
        let characters = self.list(&campaign, "Player characters", "New character", campaign.new_character());
        let side_sheets = self.list(&campaign, "Side sheets", "New side sheet", campaign.new_side_sheet());
        let truth = (!cast.truth.is_blank())
            .then(|| secret("what is really going on", views![text("", &cast.reveal(&cast.truth))]));
        self.game.page(
            &cast.fill(&cast.summary),
            views![self.campaigns.view(), characters],
            block("stack", views![side_sheets, truth]),
        )
    }
}

/// Set-up has no rule help to open.
fn notice(refusal: Refusal) -> Notice {
    Notice { text: refusal.to_string(), rule: None }
}
