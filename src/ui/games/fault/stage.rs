//! The middle of the screen: the briefing, one area of the desk, or the epilogue.

use runsheet::engine::Script;
use runsheet::games::fault::wording::{area_name, duty_text, member_name, member_post, script, station_name};
use runsheet::games::fault::{Action, Area, Briefing, District, Duty, Stage, Station};

use super::{CLOCK, Picks, PlayContext, area, contact, council, crew, digger, hall, open};
use crate::ui::components::{Button, Role, View, chips, steps};
use crate::ui::console::{Entry, Scene, farewell};

const AREAS: [Area; 5] = [Area::Hall, Area::Council, Area::Crew, Area::Digger, Area::Contact];

pub fn scene(context: &PlayContext) -> Scene {
    let mut words = script(context.state, context.played);
    let go_on = |label| Some(context.primary(label, Action::Continue));
    let (lead, entry, natural) = match context.state.stage {
        Stage::Briefing(step) => {
            let label = ["Read on", "Read on", "Deal the crew's posts", "Begin turn 1"][step as usize];
            let entry =
                Entry::below(views![(step == Briefing::Story).then(|| hall::districts(context.state))]);
            (
                views![steps(&["Welcome", "The story", "A turn", "Send-off"], step as usize)],
                entry,
                go_on(label),
            )
        }
        Stage::Epilogue => {
            (Vec::new(), Entry::below(hall::outcome(context.state)), go_on("The epilogue is told"))
        }
        Stage::Done => (Vec::new(), farewell(context.console), None),
        Stage::Playing => {
            let duties = context.duties();
            let entry = [hall::entry, council::entry, crew::entry, digger::entry, contact::entry]
                [area() as usize](context);
            if area() != Area::Hall {
                words =
                    Script::titled(["", "The Council", "The crew", "The digger", "Contact"][area() as usize]);
            }
            (views![tabs(&duties)], entry, Some(next(context, &duties)))
        }
    };
    entry.scene(lead, words, Vec::new(), natural)
}

fn tabs(duties: &[Duty]) -> View {
    let tab = |own: Area| {
        let has_duty = duties.iter().any(|duty| duty.area() == Some(own));
        Button::new(area_name(own), open(own)).pressed(own == area()).class(if has_duty {
            "dotted"
        } else {
            ""
        })
    };
    chips("areas", "The desk", AREAS.map(tab).into())
}

/// A duty of this area that takes one tap, or else the way to the first that lies elsewhere.
fn next(context: &PlayContext, duties: &[Duty]) -> Button {
    let here = duties.iter().filter(|duty| duty.area() == Some(area()));
    let button = match here.filter_map(|&duty| Some((duty, duty.action()?))).next() {
        Some((Duty::MakeContact, action)) => context.button("Contact is made", action),
        Some((Duty::Announce | Duty::AnnounceFinalTurn, action)) => context.button("It is announced", action),
        Some((duty, action)) => context.button(&duty_text(context.state, duty), action),
        None => match duties.iter().find(|duty| duty.area() != Some(area())) {
            Some(&duty) => context.way_to(duty),
            None => Button::waiting(
                "Nothing else is due",
                "The clock runs on by itself, and chimes at each phase.",
            ),
        },
    };
    button.role(Role::Primary)
}

impl PlayContext<'_> {
    pub(super) fn duties(&self) -> Vec<Duty> {
        self.state.duties_at(self.played, self.console.session().meta())
    }

    pub(super) fn way_to(&self, duty: Duty) -> Button {
        let console = self.console.clone();
        Button::new(&duty_text(self.state, duty), move || {
            console.show(duty.area().is_none().then_some(CLOCK));
            duty.area().into_iter().for_each(|area| open(area)());
        })
    }

    /// A row of the five crew, of whom one is picked.
    pub(super) fn members(&self, name: &str) -> View {
        let chip = |member: District| {
            let label = member_name(self.state, member);
            self.pick(&label, self.picks.member == Some(member), move |picks| picks.member = Some(member))
                .detail(member_post(self.state, member))
        };
        chips("fill fives", name, District::ALL.map(chip).into())
    }

    /// A row of stations, for the first or the second pick.
    pub(super) fn stations(&self, name: &str, slot: usize, stations: &[Station]) -> View {
        let chip = |&station: &Station| {
            self.pick(station_name(station), self.picks.stations[slot] == Some(station), move |picks| {
                (picks.stations[slot], picks.colours[slot]) = (Some(station), None)
            })
        };
        chips("", name, stations.iter().map(chip).collect())
    }

    /// The jobs of an area, of which one is open.
    pub(super) fn jobs(&self, names: &[&str]) -> View {
        let chip = |(job, name): (usize, &&str)| {
            self.pick(name, self.picks.job == job, move |picks| *picks = Picks { job, ..Default::default() })
        };
        chips("compact", "Job", names.iter().enumerate().map(chip).collect())
    }
}
