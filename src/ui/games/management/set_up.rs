//! Set-up: seats, timer, defaults and switches, beside the IM's preparation. It can be started as it stands.

use runsheet::engine::{count_of, minutes_and_seconds};
use runsheet::games::management::wording::{seat_name, seat_short, seats_text, strength_text};
use runsheet::games::management::{
    ExpiredWait, Holder, Management, PrintedCost, REPROPOSALS, Reproposal, Rules, SESSION_MINUTES,
    SHIELD_SIZE, Seat, Seating, Setup, Summaries, TIMER_SECONDS, TimerStart,
};

use super::preparation;
use crate::ui::components::{
    Button, Field, View, block, card, chips, inline, pick_one, setting, stepper, text,
};
use crate::ui::console::NewGame;
use crate::ui::navigation::Page;
use crate::ui::shell::Local;

pub struct SetUp {
    game: NewGame<Management>,
    shows_rules: Local<bool>,
}

impl SetUp {
    pub fn new(game: NewGame<Management>) -> SetUp {
        SetUp { game, shows_rules: Local::default() }
    }

    fn seats(&self, setup: &Setup) -> View {
        let seating = &setup.seating;
        let counts = ["2", "3", "4", "5", "6", "7", "8"];
        let reseat =
            self.game.setup.on_value(|setup, index: usize| setup.reseat(index + Seating::FEWEST_PLAYERS));
        let name = |seat: Seat| {
            let control = match seating.holder(seat) {
                Holder::Doubled(with) => {
                    text("soft doubled", &format!("Doubled by the {}", seat_name(*with)))
                }
                _ => {
                    let rename = self
                        .game
                        .setup
                        .on_value(move |setup, name| setup.seating.set(seat, Holder::Player(name)));
                    Field::new(
                        &format!("{}'s name", seat_name(seat)),
                        "Name (optional)",
                        seating.player_name(seat),
                        rename,
                    )
                    .view()
                }
            };
            block("stack tight", views![inline("label small", seat_name(seat)), control])
        };
        let npcs: Vec<Seat> = Seat::EXTRA.into_iter().filter(|&seat| !seating.is_seated(seat)).collect();
        let holder = |seat: Seat| {
            Button::new(seat_short(seat), self.game.setup.on_tap(move |setup| setup.card_holder = seat))
                .pressed(setup.card_holder == seat)
        };
        card(
            "",
            "Players",
            views![
                block(
                    "counts",
                    views![pick_one(
                        "Number of players",
                        &counts,
                        seating.players().checked_sub(Seating::FEWEST_PLAYERS),
                        reseat
                    )]
                ),
                block("halves", seating.seats().into_iter().map(name).collect()),
                (!npcs.is_empty()).then(|| text(
                    "soft small",
                    &format!("You voice the {}, with lines from the app.", seats_text(&npcs))
                )),
                setting(
                    "Decision Card",
                    "Who ticks off the decisions",
                    chips("", "Decision Card", seating.seats().into_iter().map(holder).collect())
                ),
            ],
        )
    }

    fn number(
        &self,
        (name, note): (&str, &str),
        shown: &str,
        value: u32,
        (range, step): ((u32, u32), i32),
        set: fn(&mut Rules, u32),
    ) -> View {
        let nudge = |label: &str, by: i32| match value
            .checked_add_signed(by * step)
            .filter(|next| (range.0..=range.1).contains(next))
        {
            Some(next) => {
                Button::new(label, self.game.setup.on_tap(move |setup| set(&mut setup.rules, next)))
            }
            None => Button::waiting(label, "It goes no further."),
        };
        setting(name, note, stepper(name, shown, nudge))
    }

    fn switch(
        &self,
        (name, note): (&str, &str),
        labels: [&str; 2],
        is_second: bool,
        set: fn(&mut Rules, bool),
    ) -> View {
        let pick = self.game.setup.on_value(move |setup, index: usize| set(&mut setup.rules, index == 1));
        setting(name, note, pick_one(name, &labels, Some(is_second.into()), pick))
    }

    fn times(&self, rules: &Rules) -> View {
        let (seconds, minutes) = (rules.timer_seconds, rules.session_minutes);
        card(
            "",
            "Time",
            views![
                self.number(
                    ("Decision timer", "For each Executive Decision"),
                    &minutes_and_seconds(seconds.into()),
                    seconds.into(),
                    (TIMER_SECONDS, 30),
                    |rules, value| rules.timer_seconds = value as u16
                ),
                self.number(
                    ("Session", "The app never ends it for you"),
                    &format!("{minutes} min"),
                    minutes.into(),
                    (SESSION_MINUTES, 5),
                    |rules, value| rules.session_minutes = value as u16
                ),
            ],
        )
    }

    fn switches(&self, rules: &Rules) -> View {
        card(
            "",
            "House switches",
            views![
                text(
                    "soft small",
                    "The game can be read two ways on these points. The first is our reading."
                ),
                self.switch(
                    ("CISO summary", "M12"),
                    ["Once a decision", "Before each vote"],
                    rules.summaries == Summaries::BeforeEachVote,
                    |rules, on| {
                        rules.summaries =
                            if on { Summaries::BeforeEachVote } else { Summaries::OncePerDecision };
                    }
                ),
                self.switch(
                    ("A second proposal", "M15"),
                    ["May be the same", "Must differ"],
                    rules.reproposal == Reproposal::MustDiffer,
                    |rules, on| {
                        rules.reproposal = if on { Reproposal::MustDiffer } else { Reproposal::MayRepeat };
                    }
                ),
                self.switch(
                    ("When time runs out", "M16"),
                    ["Wait as printed", "Triangle applies"],
                    rules.expired_wait == ExpiredWait::WithTriangle,
                    |rules, on| {
                        rules.expired_wait =
                            if on { ExpiredWait::WithTriangle } else { ExpiredWait::AsPrinted };
                    }
                ),
                self.switch(
                    ("The triangle shields", "M18"),
                    ["Stated costs", "Complications too"],
                    rules.printed_cost == PrintedCost::WithComplication,
                    |rules, on| {
                        rules.printed_cost =
                            if on { PrintedCost::WithComplication } else { PrintedCost::StatedOnly };
                    }
                ),
            ],
        )
    }

    fn defaults(&self, rules: &Rules) -> View {
        let Rules { reproposals, shield_steps: steps, shield_decisions: decisions, .. } = *rules;
        let strengths = |seat: Seat| {
            let chip = |(strength, grade)| {
                Button::new(
                    &format!("{} +{grade}", strength_text(strength).0),
                    self.game.setup.on_tap(move |setup| setup.rules.strengths.put_first(strength)),
                )
            };
            setting(
                seat_name(seat),
                "",
                chips(
                    "",
                    &format!("{}'s strengths", seat_name(seat)),
                    rules.strengths.of(seat).into_iter().map(chip).collect(),
                ),
            )
        };
        card(
            "",
            "The author's defaults",
            views![
                self.switch(
                    ("The timer starts", "M13"),
                    ["After the summary", "After the triangle"],
                    rules.timer_start == TimerStart::AfterTriangle,
                    |rules, on| {
                        rules.timer_start =
                            if on { TimerStart::AfterTriangle } else { TimerStart::AfterSummary };
                    }
                ),
                self.switch(
                    ("Before a vote", "M13"),
                    ["One sentence each", "Open debate"],
                    rules.open_debate,
                    |rules, on| rules.open_debate = on
                ),
                self.number(
                    ("Re-proposals", "M15: after a failed vote"),
                    &reproposals.to_string(),
                    reproposals.into(),
                    (REPROPOSALS, 1),
                    |rules, value| rules.reproposals = value as u8
                ),
                self.number(
                    ("Shield size", "M26: the reputation shield"),
                    &count_of(steps.into(), "step"),
                    steps.into(),
                    (SHIELD_SIZE, 1),
                    |rules, value| rules.shield_steps = value as u8
                ),
                self.number(
                    ("Shield length", "M26"),
                    &count_of(decisions.into(), "decision"),
                    decisions.into(),
                    (SHIELD_SIZE, 1),
                    |rules, value| rules.shield_decisions = value as u8
                ),
                text(
                    "soft small",
                    "Strengths (M23). Tap one to make it that seat's best. All but the CIO's Impact are house values."
                ),
                Seat::CORE.into_iter().map(strengths).collect::<Vec<_>>(),
            ],
        )
    }
}

impl Page for SetUp {
    fn view(&self) -> View {
        let (scenario, setup, shows_rules) =
            (&self.game.scenario, self.game.setup.get(), self.shows_rules.get());
        let toggle = Button::new("Switches and defaults", self.shows_rules.on_tap(|shown| *shown = !*shown))
            .pressed(shows_rules);
        let rules = shows_rules
            .then(|| block("stack", views![self.switches(&setup.rules), self.defaults(&setup.rules)]));
        let choices = views![self.seats(&setup), self.times(&setup.rules), toggle, rules];
        self.game.page(&scenario.fill(&scenario.summary), choices, preparation::view(scenario))
    }
}
