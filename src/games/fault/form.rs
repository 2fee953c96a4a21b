//! A day's fields, as the editor asks for them.

use super::check::MOST_OF_A_COLOUR;
use crate::engine::form::Kind::{Flag, Group, Keyword, List, Number, Paragraph, Reference};
use crate::engine::form::{
    Field, Form, ID, Kind, LEARNING, NAMES, SUMMARY, Section, TITLE, field, line, page, paragraph, same,
};

pub const FORM: Form = &[
    Section {
        key: "about",
        title: "Overview",
        help: "",
        fields: &[
            TITLE,
            SUMMARY,
            field("minutes", "Length in minutes", &Number(1, u16::MAX as u32, 480))
                .help("With the briefing and the epilogue."),
            field("briefing", "The briefing", &List("paragraph", &Paragraph)).help("Read to the whole hall."),
            paragraph("send_off", "The crew's send-off"),
            paragraph("truth", "What is really going on").secret(),
            LEARNING.optional(),
            NAMES,
        ],
    },
    Section {
        key: "districts",
        title: "Districts",
        help: "Each has one Councillor and one of the crew.",
        fields: &[
            field("districts", "", &List("district", &DISTRICT)),
            field("captain_from", "The first Captain is from", &A_DISTRICT),
        ],
    },
    Section {
        key: "turns",
        title: "Schedule and crises",
        help: "A turn takes 50 minutes, and the lunch turn 100.",
        fields: &[
            field("turns", "", &List("turn", &TURN)),
            field("spares", "Spare crises", &List("crisis", &CRISIS))
                .help("For Control to queue on the day.")
                .optional(),
        ],
    },
    Section {
        key: "decks",
        title: "Decks",
        help: "",
        fields: &[
            field("decks", "", &DECKS),
            field("repair_deck", "Green cards in the repair deck", &COUNT),
            field("supply", "The supply", &COUNTS)
                .help("Once it has no red or amber to add, a green is removed."),
        ],
    },
    Section {
        key: "depths",
        title: "Depths and epilogue",
        help: "Each move takes the digger to the next depth.",
        fields: &[
            field("depths", "", &List("depth", &DEPTH)),
            field("epilogue", "Epilogue prompts", &List("prompt", &Paragraph)),
        ],
    },
];

const DISTRICT: Kind = page(
    "district",
    &["name", "text"],
    &[
        line("name", "Name"),
        paragraph("text", "What everyone knows"),
        paragraph("agenda", "What it wants").secret().optional(),
        ID,
    ],
);
const A_DISTRICT: Kind = Reference(&["district"]);

const TURN: Kind = page(
    "turn",
    &["title", "lunch", "signal"],
    &[
        TITLE,
        field("lunch", "It is the lunch turn", &Flag).optional(),
        field("signal", "Signal", &SIGNAL),
        field("order", "Start-up order", &List("station", &STATION)).help("All four, first to last."),
        field("crises", "Crises", &List("crisis", &CRISIS)).optional(),
        paragraph("note", "A note for Control").secret().optional(),
        ID,
    ],
);
const SIGNAL: Kind = Keyword(&[
    ("NoSignal", "No signal"),
    ("OneWay", "One Way"),
    ("LimitedTwoWay", "Limited Two Way"),
    ("FullTwoWay", "Full Two Way"),
]);
const STATION: Kind = Keyword(&[
    same("Navigation"),
    same("Communication"),
    same("Engineering"),
    ("ThinkingBell", "Thinking Bell"),
]);

const CRISIS: Kind = page(
    "crisis",
    &["title", "say"],
    &[
        TITLE,
        paragraph("say", "What you announce"),
        field("effects", "Effects", &List("effect", &EFFECT)).optional(),
        field("policies", "Policies that it may prompt", &List("policy", &Kind::Line))
            .help("They save Control typing.")
            .optional(),
        paragraph("secret", "What lies behind it").secret().optional(),
        ID,
    ],
);
const EFFECT: Kind = Group(&[
    field("district", "On one district only", &A_DISTRICT).optional(),
    paragraph("text", "The effect"),
]);

const DEPTH: Kind = page(
    "depth",
    &["title", "say"],
    &[
        TITLE,
        paragraph("say", "What you tell the crew"),
        paragraph("find", "What an EVA finds").secret().optional(),
        ID,
    ],
);

const DECKS: Kind = Group(&[
    field("navigation", "Navigation", &COUNTS),
    field("communication", "Communication", &COUNTS),
    field("engineering", "Engineering", &COUNTS),
    field("thinking_bell", "Thinking Bell", &COUNTS),
]);
const COUNTS: Kind = Group(&[colour("green", "Green"), colour("amber", "Amber"), colour("red", "Red")]);
const COUNT: Kind = Number(0, MOST_OF_A_COLOUR, 0);

const fn colour(key: &'static str, label: &'static str) -> Field {
    field(key, label, &COUNT).optional()
}
