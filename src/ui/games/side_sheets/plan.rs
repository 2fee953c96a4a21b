//! Putting a roll together, with its odds in view.

use runsheet::games::side_sheets::wording::stars;
use runsheet::games::side_sheets::{Action, BAND, Count, DIFFICULTIES, Event, Plan, Rating, Sheet};

use super::{PlayContext, choice, labelled, roll};
use crate::ui::components::{Button, Role, View, block, card, chips, stepper, text};
use crate::ui::console::Entry;

pub fn entry(context: &PlayContext) -> Entry {
    let state = context.state;
    // An override or a rewritten sheet may have spoilt what was picked.
    let picked =
        context.picks.plan.clone().or_else(|| undone(context)).filter(|plan| state.call(plan).is_ok());
    let is_picked = picked.is_some();
    let plan = picked.unwrap_or_else(|| state.suggested_plan());
    let (Ok(call), Some(sheet)) = (state.call(&plan), state.campaign.sheet(&plan.sheet)) else {
        return Entry {
            primary: Some(context.primary("Call the roll", Action::Call(plan))),
            ..Entry::default()
        };
    };
    let form = Form { context, plan: &plan };
    let lacking = state
        .lacking_stat(&plan)
        .map(|stat| format!("{} has no {stat}. Tap the stat nearest to it.", sheet.name));
    let hint = lacking.as_ref().map(|words| text("hint", words));
    let rows =
        views![form.rollers(), form.sheets(), hint, form.stats(sheet), form.tags(sheet), form.numbers()];
    let primary = match lacking.filter(|_| !is_picked) {
        Some(reason) => Button::waiting("Call the roll", &reason).role(Role::Primary),
        None => context.primary(&format!("Call the roll at +{}", call.bonus()), Action::Call(plan)),
    };
    Entry {
        primary: Some(primary),
        ..Entry::below(views![card("", "", rows), roll::odds(context, &call, None)])
    }
}

/// The call that undo has just taken back, so that one mistake does not mean entering it all again.
fn undone(context: &PlayContext) -> Option<Plan> {
    match context.undone_events().first()? {
        Event::Called(call) => context.state.plan_of(call),
        _ => None,
    }
}

struct Form<'a> {
    context: &'a PlayContext<'a>,
    plan: &'a Plan,
}

impl Form<'_> {
    /// The button is refused if the roll that it leads to would be.
    fn step(&self, label: &str, plan: Plan) -> Button {
        let refusal = self.context.state.call(&plan).err().map(|refusal| self.context.notice(&refusal));
        Button::new(label, self.context.local.on_tap(move |picks| picks.plan = Some(plan.clone())))
            .refused(refusal)
    }

    fn chip(&self, label: &str, detail: &str, is_picked: bool, plan: Plan) -> Button {
        self.step(label, if is_picked { self.plan.clone() } else { plan }).detail(detail).pressed(is_picked)
    }

    fn rollers(&self) -> View {
        let state = self.context.state;
        let chip = |roller: &Sheet| {
            let drive = format!("{} drive", roller.count(Count::Drive));
            self.chip(
                &roller.name,
                &drive,
                roller.id == self.plan.roller,
                state.replan_for(self.plan, &roller.id),
            )
        };
        choice("Roller", state.campaign.characters().map(chip).collect())
    }

    fn sheets(&self) -> View {
        let (state, plan) = (self.context.state, self.plan);
        let chip = |sheet: &Sheet| {
            let label = if sheet.id == plan.roller { "Own sheet" } else { &sheet.name };
            let note = match (sheet.belongs_to(&plan.roller), sheet.is_out()) {
                (false, _) => "not an owner",
                (_, true) => "face down",
                _ => "",
            };
            self.chip(label, note, sheet.id == plan.sheet, state.replan_through(plan, &sheet.id))
        };
        choice(
            "Through",
            state
                .campaign
                .sheet(&plan.roller)
                .into_iter()
                .chain(state.campaign.side_sheets())
                .map(chip)
                .collect(),
        )
    }

    fn stats(&self, sheet: &Sheet) -> View {
        let chip = |(stat, rating): (u8, &Rating)| {
            self.chip(
                &rating.name,
                &stars(rating.stars),
                stat == self.plan.stat,
                Plan { stat, ..self.plan.clone() },
            )
        };
        choice("Stat", (0..u8::MAX).zip(&sheet.stats).map(chip).collect())
    }

    fn tags(&self, sheet: &Sheet) -> View {
        let plan = self.plan;
        let with = |tag| Plan { tag, is_poor_fit: false, ..plan.clone() };
        let chip = |(index, tag): (u8, &Rating)| {
            let detail = if tag.is_exhausted { "exhausted".to_owned() } else { stars(tag.stars) };
            self.chip(&tag.name, &detail, plan.tag == Some(index), with(Some(index)))
        };
        let mut buttons = vec![self.chip("None", "", plan.tag.is_none(), with(None))];
        buttons.extend((0..u8::MAX).zip(&sheet.tags).map(chip));
        buttons.extend(plan.tag.map(|_| {
            self.step("Poor fit", Plan { is_poor_fit: !plan.is_poor_fit, ..plan.clone() })
                .detail(&format!("−{}", stars(self.context.state.cast.numbers.poor_fit)))
                .pressed(plan.is_poor_fit)
        }));
        choice("Tag", buttons)
    }

    fn numbers(&self) -> View {
        let plan = self.plan;
        let drive = stepper("drive", &plan.drive.to_string(), |label, by| {
            match plan.drive.checked_add_signed(by as i8) {
                Some(drive) => self.step(label, Plan { drive, ..plan.clone() }),
                None => Button::waiting(label, "It goes no further."),
            }
        });
        let against = |label: &str, difficulty| self.step(label, Plan { difficulty, ..plan.clone() });
        let difficulty = stepper("difficulty", &plan.difficulty.to_string(), |label, by| {
            against(label, plan.difficulty.saturating_add_signed(by as i8))
        });
        let bands = (DIFFICULTIES.0..DIFFICULTIES.1).step_by(BAND.into());
        let bands =
            bands.map(|least| against(&least.to_string(), least).named(format!("Difficulty {least}")));
        let difficulty =
            block("row wrap", views![difficulty, chips("compact", "Bands of difficulty", bands.collect())]);
        block("terms", views![labelled("Drive", drive), labelled("Difficulty", difficulty)])
    }
}
