//! What can be varied. Any change plays the games again.

use runsheet::simulation::lab::{Dial, Plan, thousands};

use super::Lab;
use crate::platform::page;
use crate::ui::components::{Button, Field, View, block, card, inline, menu};
use crate::ui::scenarios::Listing;
use crate::ui::{route, shell};

const SIZES: [u32; 4] = [1_000, 10_000, 100_000, 1_000_000];

pub fn view(lab: &Lab, plan: &Plan) -> View {
    let dial = |(index, (dial, set)): (usize, &(Dial, Option<usize>))| {
        let labels: Vec<&str> =
            ["Mixed"].into_iter().chain(dial.settings.iter().map(|(_, label)| *label)).collect();
        let turn = lab.replanning(move |plan, picked: usize| plan.dials[index].1 = picked.checked_sub(1));
        labelled(dial.label, menu(dial.label, &labels, Some(set.map_or(0, |set| set + 1)), turn))
    };
    let (sizes, size) = (SIZES.map(thousands), SIZES.iter().position(|&games| games == plan.games));
    let resize = lab.replanning(|plan, picked: usize| plan.games = SIZES[picked]);
    let reseed = lab.replanning(|plan, seed| plan.seed = seed);
    let on_seed = move |typed: String| {
        typed.trim().parse().map_or_else(|_| shell::tell("A seed is a whole number."), &reseed)
    };
    let controls = views![
        plan.dials.iter().enumerate().map(dial).collect::<Vec<_>>(),
        labelled("Games", menu("Games", &sizes.each_ref().map(String::as_str), size, resize)),
        labelled("Seed", Field::deferred("Seed", &plan.seed.to_string(), on_seed).numeric().view()),
        labelled("Compare with", comparison(lab)),
    ];
    let is_open = lab.shows_settings.get();
    let fold = Button::new("Settings", lab.shows_settings.on_tap(|is_open| *is_open = !*is_open));
    let settings = card(if is_open { "" } else { "folded" }, "", views![block("dials", controls)]);
    block("stack lab-settings", views![fold.pressed(is_open), settings])
}

fn comparison(lab: &Lab) -> View {
    let name = |other: &Listing| match other.origin() {
        Some(origin) => format!("{} ({origin})", other.card.name()),
        None => other.card.name().to_owned(),
    };
    let names: Vec<String> = lab.others.iter().map(name).collect();
    let labels: Vec<&str> = ["Nothing"].into_iter().chain(names.iter().map(String::as_str)).collect();
    let picked =
        lab.versions.get(1).and_then(|second| lab.others.iter().position(|other| other.id == second.id));
    let (own, ids): (_, Vec<String>) =
        (route::lab(&lab.versions[0].id), lab.others.iter().map(|other| other.id.clone()).collect());
    let compare = move |picked: usize| match picked.checked_sub(1).and_then(|index| ids.get(index)) {
        Some(other) => page::replace_with(&format!("{own}/{other}")),
        None => page::replace_with(&own),
    };
    menu("Compare with", &labels, Some(picked.map_or(0, |index| index + 1)), Box::new(compare))
}

fn labelled(label: &str, control: View) -> View {
    block("", views![inline("soft small", label), control])
}
