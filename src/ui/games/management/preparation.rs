//! The IM's one page of preparation, and the Escalation Card.

use runsheet::engine::Text;
use runsheet::games::management::Scenario;
use runsheet::games::management::wording::{risk_name, story_time_text};

use crate::ui::components::{View, block, bullets, card, inline, secret, text};

const HOW_IT_RUNS: [&str; 4] = [
    "You brief the table, and then read injects: short pieces of news, each with questions to ask.",
    "Up to three injects call an Executive Decision. The table says what it will protect, and votes against a timer. A d20 settles anything in doubt.",
    "Results move three risks. There is no score: you end with a verdict and a debrief.",
    "The app gives you the words and does the sums. A d20 of your own is optional.",
];

pub fn view(scenario: &Scenario) -> View {
    let beat = |inject: &runsheet::games::management::Inject| {
        let decision = inject.decision.as_ref().and_then(|id| scenario.decision(id));
        let decision = decision
            .map(|decision| format!(" Decision: {}", scenario.fill(&decision.title)))
            .unwrap_or_default();
        let branch = if inject.when.is_empty() { "" } else { ", on some paths" };
        format!(
            "{}: {} ({} min{branch}).{decision}",
            story_time_text(scenario, inject.at()),
            scenario.fill(&inject.title),
            inject.minutes
        )
    };
    let plan: Vec<String> = scenario.injects.iter().map(beat).collect();
    let first = format!("{} matters most.", risk_name(scenario.card.first_risk));
    block(
        "stack",
        views![
            card(
                "",
                "The players' objective",
                views![text("", &format!("{} {first}", scenario.fill(&scenario.objective)))]
            ),
            secret(
                "what is really going on, and the running order",
                views![text("", &scenario.names.reveal(&scenario.truth)), bullets(&plan)]
            ),
            card("", "How it runs", views![bullets(&HOW_IT_RUNS.map(str::to_owned))]),
            card("", "What they should learn", views![filled(scenario, &scenario.learning)]),
        ],
    )
}

pub fn escalation_card(scenario: &Scenario) -> View {
    let card = &scenario.card;
    let line = |name: &str, words: &Text| {
        (!words.is_blank()).then(|| block("", views![inline("label", name), scenario.fill(words).as_str()]))
    };
    let list = |name: &str, items: &[Text]| block("", views![inline("label", name), filled(scenario, items)]);
    block(
        "card escalation",
        views![
            text("severity", &scenario.fill(&card.severity)),
            block("halves", views![list("We know", &card.known), list("We do not know", &card.unknown)]),
            line("Page rule: ", &card.page_rule),
            line("Regulatory marker: ", &card.regulatory),
        ],
    )
}

fn filled(scenario: &Scenario, items: &[Text]) -> View {
    bullets(&items.iter().map(|item| scenario.fill(item)).collect::<Vec<_>>())
}
