//! A job's fields, as the editor asks for them.

use super::rules::SIDE_JOB_DICE;
use crate::engine::form::Kind::{Group, Keyword, Line, List, Number, Paragraph, Reference};
use crate::engine::form::{
    Form, ID, Kind, NAMES, SUMMARY, Section, TITLE, field, line, page, paragraph, same,
};

pub const FORM: Form = &[
    Section {
        key: "about",
        title: "Overview",
        help: "",
        fields: &[
            TITLE,
            SUMMARY,
            field("minutes", "Length in minutes", &Number(1, u16::MAX as u32, 120)),
            line("client", "The client"),
            line("target", "The target"),
            field("briefing", "The briefing", &List("paragraph", &Paragraph)),
            paragraph("truth", "What the client has not said").secret().optional(),
            paragraph("getaway", "The getaway").help("Read once the job pool is empty."),
            paragraph("strings", "The strings").help("Read when a die pays zeroes with strings.").optional(),
            NAMES,
        ],
    },
    Section {
        key: "obstacles",
        title: "Obstacles",
        help: "A new die takes the first unused obstacle of its colour. With none left, you improvise.",
        fields: &[
            field("obstacles", "", &List("obstacle", &OBSTACLE)).optional(),
            field("heart", "The heart of the job", &Reference(&["obstacle"]))
                .help("It is suggested as your own die, and comes last.")
                .optional(),
        ],
    },
    Section {
        key: "opportunities",
        title: "Side jobs and prizes",
        help: "",
        fields: &[
            field("side_jobs", "Side jobs", &List("side job", &SIDE_JOB)).optional(),
            field("prizes", "Things worth grabbing", &List("prize", &PRIZE)).optional(),
        ],
    },
    Section {
        key: "runners",
        title: "Runners and upgrades",
        help: "These save typing at the table.",
        fields: &[
            field("runners", "Ready-made runners", &List("runner", &RUNNER)).optional(),
            field("upgrades", "Upgrades for sale", &List("upgrade", &Line)).optional(),
        ],
    },
];

const GRADE: Kind =
    Keyword(&[("White", "White: easy"), ("Red", "Red: difficult"), ("Black", "Black: deadly")]);

const OBSTACLE: Kind = page(
    "obstacle",
    &["title", "grade", "say"],
    &[
        TITLE,
        field("grade", "Its die", &GRADE),
        paragraph("say", "What you say"),
        paragraph("cost", "What a partial success costs").optional(),
        paragraph("miss", "What a miss brings").optional(),
        paragraph("secret", "What clever runners can find out").secret().optional(),
        field("side_job", "Only on a side job", &Reference(&["side job"])).optional(),
        ID,
    ],
);

const SIDE_JOB: Kind = page(
    "side job",
    &["title", "grade", "say"],
    &[
        TITLE,
        field("grade", "Its colour", &Keyword(&[same("Red"), same("Black")])),
        field("dice", "Dice that it adds", &Number(SIDE_JOB_DICE.0 as u32, SIDE_JOB_DICE.1 as u32, 1)),
        paragraph("say", "The offer"),
        ID,
    ],
);

const PRIZE: Kind = Group(&[line("title", "What it is"), field("grade", "Its die", &GRADE)]);
const RUNNER: Kind = Group(&[line("name", "Name"), line("trade", "Kind of runner")]);
