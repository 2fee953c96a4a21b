//! The scenario card's fields, as the editor asks for them.

use super::{REPROPOSALS, SESSION_MINUTES, SHIELD_SIZE, TIMER_SECONDS};
use crate::engine::form::Kind::{Group, Keyword, List, Number, Paragraph, Reference, Time};
use crate::engine::form::{
    Field, Form, ID, Kind, LEARNING, NAMES, SUMMARY, Section, TITLE, Variant, field, line, page, paragraph,
    same,
};

pub const FORM: Form = &[
    Section {
        key: "about",
        title: "Overview",
        help: "",
        fields: &[
            TITLE,
            SUMMARY,
            field("minutes", "Length in minutes", &within(SESSION_MINUTES, 60)),
            paragraph("objective", "The objective").help("Read aloud in the briefing."),
            LEARNING,
            paragraph("truth", "What really happened").secret(),
            field("first_day", "Day 1 is a", &WEEKDAY),
            NAMES,
        ],
    },
    Section {
        key: "card",
        title: "Escalation Card",
        help: "What the executives are told as they sit down.",
        fields: &[field("card", "", &CARD)],
    },
    Section {
        key: "injects",
        title: "Injects",
        help: "They land in this order. One whose requirements fail is passed over.",
        fields: &[
            field("injects", "", &List("inject", &INJECT)),
            field("spares", "Spares", &List("spare", &SPARE)).help("For when you improvise.").optional(),
        ],
    },
    Section {
        key: "decisions",
        title: "Decisions",
        help: "Each Executive Decision opens at the inject that leads to it.",
        fields: &[field("decisions", "", &List("decision", &DECISION))],
    },
    Section {
        key: "clocks",
        title: "Clocks and conditions",
        help: "",
        fields: &[
            field("clocks", "Regulatory clocks", &List("clock", &CLOCK)).optional(),
            field("conditions", "Conditions", &List("condition", &CONDITION)).optional(),
        ],
    },
    Section {
        key: "npcs",
        title: "NPCs",
        help: "You voice these four seats when no player holds them.",
        fields: &[field("npcs", "", &List("NPC", &NPC))],
    },
    Section {
        key: "ending",
        title: "Ending and debrief",
        help: "",
        fields: &[
            field("critical", "When a risk turns Critical", &CRITICAL).help("Read aloud at that moment."),
            field("ending", "The epilogue", &ENDING),
            field("debrief", "Debrief questions", &List("question", &Paragraph)),
        ],
    },
    Section {
        key: "defaults",
        title: "Defaults",
        help: "Set-up starts from these, and the IM may change them there.",
        fields: &[field("defaults", "", &DEFAULTS).optional()],
    },
];

const CARD: Kind = Group(&[
    line("severity", "Severity"),
    paragraph("situation", "The situation"),
    field("known", "What is known", &List("fact", &Paragraph)),
    field("unknown", "What is not known", &List("unknown", &Paragraph)),
    paragraph("page_rule", "When to page the CEO"),
    field("first_risk", "The risk that matters most", &RISK),
    paragraph("regulatory", "Regulatory note").optional(),
]);

const INJECT: Kind = page(
    "inject",
    &["title", "day", "time", "when", "decision"],
    &[
        TITLE,
        field("day", "Day", &Number(1, 366, 1)),
        field("time", "Time", &Time),
        field("minutes", "Minutes planned", &Number(1, 120, 3)),
        paragraph("say", "What you say"),
        field("prompts", "Questions for the table", &List("question", &Paragraph)),
        paragraph("secret", "A note for the IM").secret().optional(),
        tests("when", "It lands only if"),
        ALSO,
        field("voices", "NPC lines", &List("line", &VOICE)).optional(),
        steps("costs", "Steps worse as it lands"),
        field("decision", "It leads to the decision", &Reference(&["decision"])).optional(),
        field("choice", "Or an ordinary choice", &CHOICE).optional(),
        ID,
    ],
);

const ALSO: Field = field("also", "Extra passages", &List("passage", &PASSAGE))
    .help("Read only if the story has gone a certain way.")
    .optional();
const PASSAGE: Kind = page(
    "passage",
    &["say", "when"],
    &[paragraph("say", "What you add"), field("when", "Only if", &TESTS), ID],
);
const VOICE: Kind = Group(&[
    NPC_SEAT,
    paragraph("fact", "What they know, if asked").secret().optional(),
    paragraph("pressure", "How they press the table").optional(),
]);
const CHOICE: Kind = page("choice", &["say"], &[paragraph("say", "How you put the choice"), OPTIONS]);
const SPARE: Kind = page("spare", &["title"], &[TITLE, paragraph("say", "What you say"), ID]);

const DECISION: Kind = page(
    "decision",
    &["title"],
    &[
        TITLE,
        paragraph("say", "How you put the decision"),
        paragraph("summary", "What a good CISO summary covers").secret(),
        OPTIONS,
        field("wait", "The wait", &OPTION).help("It also applies when the timer runs out."),
        field("offers", "Conditions on offer", &CONDITIONS).help("A majority may buy each once.").optional(),
        paragraph("debrief", "Its debrief question"),
        ID,
    ],
);

const OPTIONS: Field = field("options", "Options", &List("option", &OPTION));
const OPTION: Kind = page(
    "option",
    &["title", "text"],
    &[
        TITLE,
        paragraph("text", "What it means"),
        tests("when", "It is offered only if"),
        steps("costs", "Steps worse, whatever happens"),
        field("target", "Target of its roll", &Keyword(&[("5", "5"), ("10", "10"), ("15", "15")])).optional(),
        paragraph("stakes", "The stakes").help("Read before the roll.").with("target"),
        field("plays_to", "Strengths that it plays to", &STRENGTHS).with("target"),
        tests("sure_when", "No roll is needed if").with("target"),
        paragraph("success", "When it works"),
        paragraph("partial", "What a partial success adds").with("target"),
        paragraph("failure", "When it fails").with("target"),
        steps("complication", "The complication of a failure").with("target"),
        paragraph("late", "The late result").help("After a failure, read at the next inject.").with("target"),
        steps("relief", "Steps better, with its result"),
        field("grants", "Conditions that it grants", &CONDITIONS).optional(),
        field("meets", "Clocks that it meets", &List("clock", &A_CLOCK)).optional(),
        ID,
    ],
);

const CLOCK: Kind = page(
    "clock",
    &["name", "duty"],
    &[
        line("name", "Name"),
        paragraph("duty", "The duty"),
        field("limit", "Limit", &LIMIT),
        field("starts", "The first of these starts it", &List("start", &Reference(&["inject", "option"]))),
        steps("miss_costs", "Steps worse if it is missed"),
        ID,
    ],
);
const LIMIT: Kind = Kind::Variant(&[
    Variant("Hours", "Hours", &[("Hours", Number(1, u16::MAX as u32, 72))]),
    Variant("BusinessDays", "Business days", &[("Days", Number(1, u8::MAX as u32, 4)), ("Until", Time)]),
]);

const CONDITION: Kind = page(
    "condition",
    &["name", "text"],
    &[line("name", "Name"), paragraph("text", "What it means"), field("effect", "Effect", &EFFECT), ID],
);
const EFFECT: Kind = Kind::Variant(&[
    Variant("Story", "Story alone, for later injects to test", &[]),
    Variant("Burden", "Burden: a step worse, and never Steady", &[("Risk", RISK)]),
    Variant("Shield", "Shield: cancels a step", &[("Risk", RISK)]),
]);

const NPC: Kind = page(
    "NPC",
    &["seat", "name"],
    &[
        NPC_SEAT,
        line("name", "Name").optional().person(),
        paragraph("fact", "What they know, if asked").secret(),
        paragraph("advice", "Their advice").secret(),
        paragraph("pressure", "How they press the table"),
    ],
);
const NPC_SEAT: Field = field(
    "seat",
    "Seat",
    &Keyword(&[
        ("GeneralCounsel", "General Counsel"),
        ("Communications", "Communications"),
        ("Coo", "COO"),
        ("Cro", "CRO"),
    ]),
);

const CRITICAL: Kind = Group(&[
    paragraph("security", "Security"),
    paragraph("financial", "Financial"),
    paragraph("reputational", "Reputational"),
]);
const ENDING: Kind = Group(&[
    tests("contained_when", "Suggest that it is contained if"),
    paragraph("contained", "If it is contained"),
    paragraph("not_contained", "If it is not"),
    ALSO,
]);
const DEFAULTS: Kind = Group(&[
    field("timer_seconds", "Seconds on the timer", &within(TIMER_SECONDS, 180)).optional(),
    field("reproposals", "Re-proposals", &within(REPROPOSALS, 1)).optional(),
    field("shield_steps", "Steps that a shield cancels", &within(SHIELD_SIZE, 1)).optional(),
    field("shield_decisions", "Decisions that a shield lasts", &within(SHIELD_SIZE, 1)).optional(),
    field("strengths", "Strengths that rank first", &STRENGTHS).help("Best first.").optional(),
]);

const TESTS: Kind = List(
    "requirement",
    &Kind::Variant(&[
        Variant("Chose", "They chose", AN_OPTION),
        Variant("NotChose", "They did not choose", AN_OPTION),
        Variant("Worked", "This worked", AN_OPTION),
        Variant("Failed", "This failed", AN_OPTION),
        Variant("AtLeast", "A risk is this bad or worse", A_LEVEL),
        Variant("AtMost", "A risk is this good or better", A_LEVEL),
        Variant("Holds", "They hold", &[("Condition", Reference(&["condition"]))]),
        Variant("Met", "They met", &[("Clock", A_CLOCK)]),
        Variant("Missed", "They missed", &[("Clock", A_CLOCK)]),
    ]),
);
const AN_OPTION: &[(&str, Kind)] = &[("Option", Reference(&["option"]))];
const A_LEVEL: &[(&str, Kind)] = &[("Risk", RISK), ("Level", LEVEL)];
const A_CLOCK: Kind = Reference(&["clock"]);
const CONDITIONS: Kind = List("condition", &Reference(&["condition"]));

const STEP: Kind = Number(0, 3, 0);
const STEPS: Kind = Group(&[
    field("security", "Security", &STEP).optional(),
    field("financial", "Financial", &STEP).optional(),
    field("reputational", "Reputational", &STEP).optional(),
]);

const RISK: Kind = Keyword(&[same("Security"), same("Financial"), same("Reputational")]);
const LEVEL: Kind = Keyword(&[same("Steady"), same("Strained"), same("Serious"), same("Critical")]);
const WEEKDAY: Kind = Keyword(&[
    same("Monday"),
    same("Tuesday"),
    same("Wednesday"),
    same("Thursday"),
    same("Friday"),
    same("Saturday"),
    same("Sunday"),
]);
const STRENGTHS: Kind = List(
    "strength",
    &Keyword(&[
        ("Authority", "CEO: Authority"),
        ("Stakeholders", "CEO: Stakeholders"),
        ("Priorities", "CEO: Priorities"),
        ("Funding", "CFO: Funding"),
        ("Insurance", "CFO: Insurance"),
        ("Contracts", "CFO: Contracts"),
        ("Recovery", "CIO: Recovery"),
        ("Impact", "CIO: Impact"),
        ("Suppliers", "CIO: Suppliers"),
        ("Threat", "CISO: Threat"),
        ("Evidence", "CISO: Evidence"),
        ("Disclosure", "CISO: Disclosure"),
    ]),
);

const fn tests(key: &'static str, label: &'static str) -> Field {
    field(key, label, &TESTS).optional()
}

const fn steps(key: &'static str, label: &'static str) -> Field {
    field(key, label, &STEPS).optional()
}

const fn within((least, most): (u32, u32), usual: u32) -> Kind {
    Number(least, most, usual)
}
