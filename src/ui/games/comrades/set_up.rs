//! Set-up: the mode, the tables, the sealing and the switches. It can be started as it stands.

use runsheet::games::comrades::wording::{mode_name, role_name, side_name};
use runsheet::games::comrades::{Comrades, Hire, MeetingAnswers, Mode, Seal, Setup, Side, TierRise};

use super::preparation;
use crate::platform::{clock, entropy};
use crate::ui::components::{Button, Field, View, block, card, chips, pick_one, secret, setting, text};
use crate::ui::console::NewGame;
use crate::ui::navigation::Page;

pub struct SetUp {
    game: NewGame<Comrades>,
}

impl SetUp {
    pub fn new(game: NewGame<Comrades>) -> SetUp {
        SetUp { game }
    }

    fn modes(&self, setup: &Setup) -> View {
        let gists = ["Players hunt the fraud", "Players are the fraud", "Two tables"];
        let mode = |mode: Mode| {
            Button::new(mode_name(mode), self.game.setup.on_tap(move |setup| setup.set_mode(mode)))
                .detail(gists[mode as usize])
                .pressed(setup.mode == mode)
        };
        card("", "Mode", views![chips("fill", "Mode", Mode::ALL.into_iter().map(mode).collect())])
    }

    fn context(&self, setup: &Setup, side: Side) -> View {
        let (players, owner) = (setup.players(side), side_name(side).1);
        let reseat = self.game.setup.on_value(move |setup, index: usize| setup.seat(side, index + 1));
        let row = |index: usize| {
            let (player, roles) = (&players[index], side.roles());
            let next = roles[(player.role as usize + 1) % roles.len()];
            let change = move |setup: &mut Setup, change: &dyn Fn(&mut runsheet::games::comrades::Player)| {
                setup.tables[side as usize].get_mut(index).into_iter().for_each(change)
            };
            let role = Button::new(
                role_name(player.role),
                self.game.setup.on_tap(move |setup| change(setup, &|player| player.role = next)),
            )
            .class("role");
            let rename = self
                .game
                .setup
                .on_value(move |setup, name: String| change(setup, &|player| player.name = name.clone()));
            block(
                "row",
                views![
                    role,
                    Field::new(
                        &format!("{owner}, player {}", index + 1),
                        "Name (optional)",
                        &player.name,
                        rename
                    )
                    .view()
                ],
            )
        };
        card(
            "",
            &format!("{owner} · players"),
            views![
                block(
                    "counts",
                    views![pick_one(
                        &format!("{owner}'s players"),
                        &["1", "2", "3", "4", "5", "6"],
                        players.len().checked_sub(1),
                        reseat
                    )]
                ),
                (0..players.len()).map(row).collect::<Vec<_>>(),
                text(
                    "soft small",
                    "Tap a role to change it. Anyone may use the verbs of a role that nobody holds."
                ),
            ],
        )
    }

    fn sealing(&self, setup: &Setup) -> View {
        // The IM's pick starts on a random hire, so that players who know the app learn nothing from it.
        let any_hire = self
            .game
            .scenario
            .hires
            .get(entropy::seed() as usize % self.game.scenario.hires.len().max(1))
            .map(|hire| hire.id.clone());
        let way = |label: &str, seal: Seal| {
            let is_picked = std::mem::discriminant(&setup.seal) == std::mem::discriminant(&seal);
            Button::new(label, self.game.setup.on_tap(move |setup| setup.seal = seal.clone()))
                .pressed(is_picked)
        };
        let mut ways =
            vec![way("By lot", Seal::Lot), way("I choose", Seal::Im(any_hire.unwrap_or_default()))];
        ways.extend(setup.mode.seats(Side::Cell).then(|| way("The cell chooses", Seal::Cell)));
        let pick = |hire: &Hire| {
            let seal = Seal::Im(hire.id.clone());
            let is_picked = setup.seal == seal;
            Button::new(
                &self.game.scenario.fill(&hire.name),
                self.game.setup.on_tap(move |setup| setup.seal = seal.clone()),
            )
            .pressed(is_picked)
        };
        let detail = match setup.seal {
            Seal::Lot => Some(
                Button::new("I will not look", self.game.setup.on_tap(|setup| setup.blind = !setup.blind))
                    .pressed(setup.blind)
                    .view(),
            ),
            Seal::Im(_) => Some(secret(
                "your pick of the persona",
                views![chips("fill", "The persona", self.game.scenario.hires.iter().map(pick).collect())],
            )),
            Seal::Cell => None,
        };
        card("", "Sealing the persona", views![chips("fill", "Sealing", ways), detail])
    }

    fn switches(&self, setup: &Setup) -> View {
        let switch =
            |name: &str, note: &str, labels: [&str; 2], picked: usize, set: fn(&mut Setup, usize)| {
                setting(name, note, pick_one(name, &labels, Some(picked), self.game.setup.on_value(set)))
            };
        card(
            "",
            "Scribe and house switches",
            views![
                switch(
                    "A Scribe",
                    "Keeps tracks, counts fingers",
                    ["None", "Seated"],
                    setup.scribe.into(),
                    |setup, index| setup.scribe = index == 1
                ),
                switch(
                    "The tier rises",
                    "After a lookup, or a move by the cell that shows (C22)",
                    ["At the next reveal", "At once"],
                    setup.tier_rise as usize,
                    |setup, index| {
                        setup.tier_rise = [TierRise::AtReveal, TierRise::AtOnce][index];
                    }
                ),
                switch(
                    "A meeting's answers",
                    "Whether they can open the gate for a cut (C32)",
                    ["Only inform", "Count as clues"],
                    setup.meeting as usize,
                    |setup, index| {
                        setup.meeting = [MeetingAnswers::Inform, MeetingAnswers::CountAsClues][index];
                    }
                ),
            ],
        )
    }
}

impl Page for SetUp {
    fn view(&self) -> View {
        let (case, setup) = (&self.game.scenario, self.game.setup.get());
        let tables: Vec<View> = setup.mode.tables().map(|side| self.context(&setup, side)).collect();
        let choices = views![self.modes(&setup), tables, self.switches(&setup)];
        let notes = block(
            "stack",
            views![
                self.sealing(&setup),
                preparation::clock(case, clock::now()),
                preparation::view(case, setup.mode)
            ],
        );
        self.game.page(&case.fill(&case.summary), choices, notes)
    }
}
