//! A case's fields, as the editor asks for them.

use crate::engine::form::Kind::{Flag, Group, Keyword, List, Neighbour, Number, Paragraph, Reference};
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
            field("minutes", "Length in minutes", &Number(5, 480, 90)),
            paragraph("brief", "The brief").help("Read to everyone."),
            line("mission", "What the cell wants").help("A phrase, such as “a year of wages”."),
            paragraph("cell_brief", "The cell's brief").help("Read to a cell of players.").secret(),
            LEARNING,
            NAMES,
        ],
    },
    Section {
        key: "hires",
        title: "Hires and files",
        help: "Any of the three may be sealed as the persona, so each has two files.",
        fields: &[field("hires", "", &List("hire", &HIRE))],
    },
    Section {
        key: "controls",
        title: "Controls and questions",
        help: "",
        fields: &[
            field("controls", "Controls", &List("control", &CONTROL)),
            field("questions", "Questions for a hire", &List("question", &QUESTION))
                .help("Each is answered yes or no."),
        ],
    },
    Section {
        key: "stages",
        title: "Stages and moves",
        help: "These are read whoever the persona is, so they name no hire as guilty.",
        fields: &[
            field("stages", "", &List("stage", &STAGE)),
            field("plays", "Plays", &List("play", &PLAY))
                .help("What each scoring verb means, for a cell of players."),
        ],
    },
    Section {
        key: "ending",
        title: "Endings and debrief",
        help: "",
        fields: &[
            field("endings", "", &ENDINGS),
            field("debrief", "Questions for the replay", &List("question", &Paragraph)),
        ],
    },
    Section {
        key: "numbers",
        title: "Numbers",
        help: "The rules' own numbers stand wherever you change nothing.",
        fields: &[
            field("goals", "", &GOALS).optional(),
            field("numbers", "Allowances, targets, steps and minutes", &NUMBERS).optional(),
            field("verbs", "Verbs given to other roles", &List("verb", &ASSIGNMENT)).optional(),
        ],
    },
];

const HIRE: Kind = page(
    "hire",
    &["name", "job"],
    &[
        line("name", "Name").person(),
        line("job", "Job"),
        paragraph("card", "What everyone knows"),
        field("innocent", "The file if innocent", &FILE).secret(),
        field("persona", "The file if sealed as the persona", &FILE).secret(),
        paragraph("human_cost", "Who is hurt if this is the persona").secret(),
        paragraph("wronged", "After a wrongful cut").secret(),
        ID,
    ],
);
const FILE: Kind = page(
    "file",
    &["", "truth"],
    &[
        field("facts", "Facts", &List("fact", &FACT)).help("All six files need as many of each record."),
        field("answers", "Answers", &List("answer", &ANSWER)).optional(),
        paragraph("truth", "The truth").help("Read at the reveal.").secret(),
    ],
);
const FACT: Kind = page(
    "fact",
    &["text", "record", "clue"],
    &[
        paragraph("text", "What the check finds").secret(),
        field("record", "Record", &Keyword(RECORDS)),
        field("clue", "It is a clue", &Flag).optional(),
        field("control", "The control that would have stopped it", &A_CONTROL).with("clue"),
        paragraph("harmless", "Its harmless explanation").help("In an innocent file.").secret().with("clue"),
        ID,
    ],
);
const ANSWER: Kind = Group(&[
    field("question", "Question", &A_QUESTION),
    paragraph("say", "The answer").secret(),
    field("fact", "The fact that it gives away", &Neighbour("fact")).optional(),
]);

const CONTROL: Kind = page(
    "control",
    &["name", "text"],
    &[
        line("name", "Name"),
        paragraph("text", "What it is"),
        field("closed_by", "Verbs that close it", &List("verb", &Keyword(VERBS.split_at(4).0))),
        field("stops", "The cell's verbs that it makes harder", &List("verb", &Keyword(CELL_VERBS)))
            .optional(),
        ID,
    ],
);
const QUESTION: Kind = page(
    "question",
    &["ask", "record"],
    &[paragraph("ask", "The question"), field("record", "Record", &Keyword(RECORDS)), ID],
);

const STAGE: Kind = page(
    "stage",
    &[""],
    &[
        field("events", "Events", &List("event", &EVENT)).help("One for each round."),
        field("cell", "The cell's moves", &List("move", &CELL_MOVE))
            .help("You make these three in Company-only."),
        field("covered", "The move that has cover", &Number(1, 2, 1)),
        field("holder", "Who holds cover", &Keyword(ROLES.split_at(4).1)),
        field("company", "The Company's moves", &List("move", &COMPANY_MOVE))
            .help("You make these two in Comrades mode."),
        ID,
    ],
);
const EVENT: Kind =
    page("event", &["title", "prompt"], &[TITLE, SAY, paragraph("prompt", "A question for the table"), ID]);
const CELL_MOVE: Kind = page(
    "move",
    &["verb", "say"],
    &[
        SCORING_VERB,
        BAND,
        field("control", "The control that blocks it", &A_CONTROL),
        SAY,
        SUCCESS,
        paragraph("failure", "When it fails"),
        HOP,
        ID,
    ],
);
const COMPANY_MOVE: Kind = page(
    "move",
    &["verb", "say"],
    &[
        field("verb", "Verb", &Keyword(VERBS.split_at(10).0)),
        SAY,
        field("control", "The control that it closes", &A_CONTROL).optional(),
        field("pick", "Or the hire that it checks", &PICK).optional(),
        field("question", "The question that it asks", &A_QUESTION).optional(),
        ID,
    ],
);
const PICK: Kind = Keyword(&[("Unchecked", "Fewest facts revealed"), ("Leader", "Most clues revealed")]);
const PLAY: Kind =
    page("play", &["verb", "text"], &[SCORING_VERB, BAND, paragraph("text", "What it means"), SUCCESS, HOP]);

const SAY: Field = paragraph("say", "What you say");
const SUCCESS: Field = paragraph("success", "When it works");
const SCORING_VERB: Field = field("verb", "Verb", &Keyword(CELL_VERBS.split_at(6).0));
const BAND: Field = field("band", "Difficulty", &Keyword(&[same("Easy"), same("Standard"), same("Hard")]));
const HOP: Field = field(
    "hop",
    "Its line in the hop log",
    &Group(&[line("what", "What moved"), line("from", "From"), line("to", "To")]),
)
.secret();

const ENDINGS: Kind = Group(&[
    paragraph("contained", "Contained"),
    paragraph("breached", "Breached"),
    paragraph("costly", "Costly"),
]);

const GOALS: Kind = Group(&[
    field("company_only", "Tracks in Company-only", &GOAL).optional(),
    field("comrades", "Tracks in Comrades mode", &GOAL).optional(),
    field("both", "Tracks with both chairs", &GOAL).optional(),
]);
const GOAL: Kind = Group(&[
    number("payoff", "Payoff at the start", &Number(0, 11, 0)),
    number("exposure", "Exposure at the start", &Number(0, 11, 0)),
    number("contained_payoff", "Most Payoff for Contained", &any(4)),
    number("contained_exposure", "Most Exposure for Contained", &any(4)),
    number("breached_payoff", "Least Payoff for Breached", &any(5)),
]);
const NUMBERS: Kind = Group(&[
    number("actions", "Actions a player", &Number(1, 6, 2)),
    number("rolls", "Rolls a round", &Number(1, 6, 3)),
    number("lookups", "Lookups a stage", &Number(1, 6, 3)),
    number("easy", "Easy target", &Number(1, 20, 8)),
    number("standard", "Standard target", &Number(1, 20, 12)),
    number("hard", "Hard target", &Number(1, 20, 16)),
    number("cover", "Cover's target", &Number(1, 20, 12)),
    number("track", "Top of the tracks", &Number(3, 12, 9)),
    number("score", "Steps for a score", &STEP),
    number("close", "Steps for a close", &STEP),
    number("call_payoff", "Payoff for a call", &STEP),
    number("call_exposure", "Exposure for a call", &STEP),
    number("unchecked_stage", "Steps for an unchecked stage", &STEP),
    number("extra_close", "Steps for an extra close", &STEP),
    number("wrongful", "Steps for a wrongful cut", &Number(0, 4, 2)),
    number("setup", "Minutes of set-up", &any(10)),
    number("stage", "Minutes a stage", &any(15)),
    number("transitions", "Minutes of transitions", &any(5)),
    number("picks", "Minutes for picks", &Number(1, 60, 5)),
    number("cut_off", "Minutes to the cut-off", &any(40)),
    number("reveal", "Minutes of reveal", &Number(1, 60, 4)),
    number("replay", "Minutes of replay", &Number(1, 60, 6)),
    number("transfer", "Minutes of transfer", &Number(1, 60, 6)),
    number("commit", "Minutes to commit", &Number(1, 60, 4)),
]);
const STEP: Kind = Number(0, 4, 1);
const ASSIGNMENT: Kind =
    Group(&[field("verb", "Verb", &Keyword(VERBS)), field("roles", "Roles", &List("role", &Keyword(ROLES)))]);

const A_CONTROL: Kind = Reference(&["control"]);
const A_QUESTION: Kind = Reference(&["question"]);

const RECORDS: &[(&str, &str)] =
    &[("Id", "ID"), same("Device"), same("Access"), same("Money"), same("Interview")];
/// The four that close a control, the Company's others, the cell's six that score, and Scout.
const VERBS: &[(&str, &str)] = &[
    same("Isolate"),
    ("HoldPayment", "Hold-payment"),
    same("Scope"),
    same("Review"),
    ("ProbeInterview", "Probe-interview"),
    same("Question"),
    ("VerifyId", "Verify-ID"),
    ("PullLog", "Pull-log"),
    ("TraceDevice", "Trace-device"),
    ("CheckPayee", "Check-payee"),
    ("ForgeDoc", "Forge-doc"),
    ("UseKey", "Use-key"),
    same("Relay"),
    ("RouteWage", "Route-wage"),
    ("SwapPayee", "Swap-payee"),
    ("CashOut", "Cash-out"),
    same("Scout"),
];
const CELL_VERBS: &[(&str, &str)] = VERBS.split_at(10).1;
/// The Company's four, then the cell's.
const ROLES: &[(&str, &str)] = &[
    ("Hr", "HR"),
    same("Engineering"),
    same("SecOps"),
    ("FinanceLegal", "Finance and Legal"),
    same("Persona"),
    ("GroundCrew", "Ground Crew"),
    same("Tooling"),
    same("Money"),
];

const fn number(key: &'static str, label: &'static str, kind: &'static Kind) -> Field {
    field(key, label, kind).optional()
}

const fn any(usual: u32) -> Kind {
    Number(0, u8::MAX as u32, usual)
}
