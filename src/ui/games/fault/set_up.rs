//! Set-up: the day's length, the dealer and the names, beside the schedule by the wall clock.

use runsheet::engine::{MINUTE, Millis, count_of};
use runsheet::games::fault::wording::{district_name, signal_name, turn_name};
use runsheet::games::fault::{
    Dealer, District, FailedStart, Fault, LONG_DAY, MOST_TURNS, PLAYERS, Setup, ShutdownHand,
};

use crate::platform::clock;
use crate::ui::components::{
    Button, Field, View, block, card, counter, inline, pick_one, secret, setting, stepper, text,
};
use crate::ui::console::NewGame;
use crate::ui::navigation::Page;
use crate::ui::shell::Local;

const START_STEP: Millis = 5 * MINUTE;
const USUAL_BRIEFING: Millis = 20 * MINUTE;

pub struct SetUp {
    game: NewGame<Fault>,
    /// How far the planned start of turn 1 has been moved. It only shows the schedule, since the briefing is untimed.
    delay: Local<Millis>,
}

impl SetUp {
    pub fn new(game: NewGame<Fault>) -> SetUp {
        SetUp { game, delay: Local::default() }
    }

    fn settings(&self, setup: &Setup) -> View {
        let count = |name, value: u8, (least, most): (u8, u8), set: fn(&mut Setup, u8)| {
            let nudge = |label: &str, value: i64| {
                Button::new(label, self.game.setup.on_tap(move |setup| set(setup, value as u8)))
            };
            counter(name, &value.to_string(), (value.into(), least.into(), most.into()), &nudge)
        };
        let dealer = self
            .game
            .setup
            .on_value(|setup, index: usize| setup.dealer = [Dealer::App, Dealer::Control][index]);
        let shutdown = self.game.setup.on_value(|setup, index: usize| {
            setup.shutdown = [ShutdownHand::ByReversedPlace, ShutdownHand::ByStartUpPlace][index]
        });
        let failed_start = self.game.setup.on_value(|setup, index: usize| {
            setup.failed_start = [FailedStart::IsNoStall, FailedStart::IsStall][index]
        });
        let rows = views![
            count("Players", setup.players, PLAYERS, |setup, players| setup.players = players),
            count("Turns", setup.turns, (1, MOST_TURNS), |setup, turns| setup.turns = turns),
            setting(
                "Cards",
                "",
                pick_one("Cards", &["The app deals", "Real cards"], Some(setup.dealer as usize), dealer)
            ),
            setting(
                "Shutdown hands",
                "Which order sets the size of each hand (F18)",
                pick_one(
                    "Shutdown hands",
                    &["Reversed order", "As at start-up"],
                    Some(setup.shutdown as usize),
                    shutdown
                )
            ),
            setting(
                "A failed start-up",
                "After a stall the stations shut down, and may be damaged (F18)",
                pick_one(
                    "A failed start-up",
                    &["Is no stall", "Is a stall"],
                    Some(setup.failed_start as usize),
                    failed_start
                )
            ),
        ];
        card("", "The day", rows)
    }

    fn names(&self, setup: &Setup) -> View {
        let row = |district: District| {
            let name = district_name(&self.game.scenario, district);
            let councillor =
                self.game.setup.on_value(move |setup, typed| setup.councillors[district] = typed);
            let crew = self.game.setup.on_value(move |setup, typed| setup.crew[district] = typed);
            let fields = views![
                Field::new(
                    &format!("Councillor for {name}"),
                    "Councillor",
                    &setup.councillors[district],
                    councillor
                )
                .view(),
                Field::new(&format!("Crew member from {name}"), "Crew member", &setup.crew[district], crew)
                    .view(),
            ];
            block("stack tight", views![inline("label small", &name), block("row", fields)])
        };
        card("", "Names (optional)", District::ALL.map(row).into())
    }

    fn schedule(&self, setup: &Setup) -> View {
        let (schedule, now) = (self.game.scenario.schedule(setup.turns), clock::now());
        let start = now.plus(USUAL_BRIEFING + self.delay.get() - now.0.rem_euclid(START_STEP));
        let row = |time: Millis, name: &str, note: &str| {
            block(
                "row",
                views![
                    inline("label", &clock::time_of_day(start.plus(time))),
                    inline("grow", name),
                    inline("soft small", note)
                ],
            )
        };
        let turns = (0..setup.turns).map(|turn| {
            row(
                schedule.start_of(turn),
                &turn_name(schedule, turn, false),
                signal_name(self.game.scenario.signal(turn)),
            )
        });
        let nudge = |label: &str, by: i32| {
            Button::new(label, self.delay.on_tap(move |delay| *delay += i64::from(by) * START_STEP))
        };
        let minutes = (USUAL_BRIEFING + schedule.length()) / MINUTE;
        let warning = (minutes > LONG_DAY / MINUTE).then(|| {
            text(
                "banner",
                &format!(
                    "With a briefing, this day takes {} h {}. A game seldom passes eight hours.",
                    minutes / 60,
                    count_of(minutes as usize % 60, "minute")
                ),
            )
        });
        let rows = views![
            setting("If turn 1 begins at", "", stepper("start", &clock::time_of_day(start), nudge)),
            warning,
            turns.collect::<Vec<_>>(),
            row(schedule.length(), "Epilogue", ""),
        ];
        card("timetable", "The schedule", rows)
    }
}

impl Page for SetUp {
    fn view(&self) -> View {
        let (day, setup) = (&self.game.scenario, self.game.setup.get());
        let agendas = day.districts.iter().filter(|quarter| !quarter.agenda.is_blank());
        let agendas = agendas.map(|quarter| {
            text("", &format!("{}: {}", day.fill(&quarter.name), day.reveal(&quarter.agenda)))
        });
        let truth = secret(
            "what is really going on, and what each district wants",
            views![text("", &day.reveal(&day.truth)), agendas.collect::<Vec<_>>()],
        );
        let notes = block("stack", views![self.schedule(&setup), truth]);
        self.game.page(&day.fill(&day.summary), views![self.settings(&setup), self.names(&setup)], notes)
    }
}
