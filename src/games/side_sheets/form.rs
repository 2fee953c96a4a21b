//! A cast's fields, as the editor asks for them.

use super::{DIFFICULTIES, MOST_COUNTED, MOST_STARS, Numbers};
use crate::engine::form::Kind::{Group, List, Number, Paragraph, Reference};
use crate::engine::form::{
    Field, Form, ID, Kind, NAMES, SUMMARY, Section, TITLE, field, line, page, paragraph,
};

pub const FORM: Form = &[
    Section {
        key: "about",
        title: "Overview",
        help: "",
        fields: &[
            TITLE,
            SUMMARY,
            field("minutes", "Length of an evening in minutes", &Number(1, u16::MAX as u32, 120)),
            field("opening", "The opening", &List("paragraph", &Paragraph))
                .help("Read aloud on the first evening."),
            paragraph("truth", "What is really going on").secret().optional(),
            field("debrief", "Questions for the end of an evening", &List("question", &Paragraph)).optional(),
            NAMES,
        ],
    },
    Section {
        key: "characters",
        title: "Player characters",
        help: "As the first evening finds them. They can also be changed at set-up and in play.",
        fields: &[field("characters", "", &List("character", &CHARACTER))],
    },
    Section {
        key: "side_sheets",
        title: "Side sheets",
        help: "A pet, a sidekick or an organisation that its owners roll through.",
        fields: &[field("side_sheets", "", &List("side sheet", &SIDE_SHEET)).optional()],
    },
    Section {
        key: "situations",
        title: "Situations",
        help: "Ready moments that call for a roll. The GM can change what each suggests.",
        fields: &[field("situations", "", &List("situation", &SITUATION)).optional()],
    },
    Section {
        key: "numbers",
        title: "Numbers",
        help: "Those of the wider rules. Change them to follow another revision of the game.",
        fields: &[field("numbers", "", &Group(&NUMBERS)).optional()],
    },
];

const NAME: Field = line("name", "Name");
const ABOUT: Field = paragraph("about", "In a sentence").optional();
const STATS: Field =
    field("stats", "Stats", &List("stat", &Group(&[NAME, field("stars", "Stars", &STAT_STARS)])));
const TAGS: Field =
    field("tags", "Tags", &List("tag", &Group(&[NAME, field("stars", "Stars", &TAG_STARS)]))).optional();
const STAT_STARS: Kind = Number(0, MOST_STARS as u32, 1);
const TAG_STARS: Kind = Number(1, MOST_STARS as u32, 1);
const COUNT: Kind = Number(0, MOST_COUNTED as u32, 0);

const CHARACTER: Kind = page(
    "character",
    &["name", "about"],
    &[
        NAME.person(),
        ABOUT,
        STATS,
        TAGS,
        field("drive", "Drive", &COUNT).optional(),
        field("stress", "Stress", &COUNT).optional(),
        field("experience", "Experience", &COUNT).optional(),
        ID,
    ],
);

const SIDE_SHEET: Kind = page(
    "side sheet",
    &["name", "about"],
    &[NAME, ABOUT, field("owners", "Owners", &List("owner", &Reference(&["character"]))), STATS, TAGS, ID],
);

const SITUATION: Kind = page(
    "situation",
    &["title", "say"],
    &[
        TITLE,
        paragraph("say", "What you say"),
        field("sheet", "The sheet to roll through", &Reference(&["side sheet", "character"]))
            .help("With none, the roller's own.")
            .optional(),
        line("stat", "The stat").help("Its name, as that sheet has it."),
        field("difficulty", "Difficulty", &Number(DIFFICULTIES.0 as u32, DIFFICULTIES.1 as u32, 11)),
        paragraph("success", "What you say on a success").optional(),
        paragraph("failure", "What you say on a failure").optional(),
        paragraph("secret", "What lies behind it").secret().optional(),
        ID,
    ],
);

/// A field of `Numbers`, with its least value.
macro_rules! number {
    ($key:ident, $least:literal, $label:literal) => {
        field(stringify!($key), $label, &Number($least, 20, Numbers::USUAL.$key as u32)).optional()
    };
}

/// In the order of `Numbers::each`. The check takes its ranges from here.
pub(super) const NUMBERS: [Field; 19] = [
    number!(own_drive, 0, "Most drive on a character's own sheet"),
    number!(poor_fit, 0, "Stars lost by a tag that does not fit"),
    number!(band_boons, 0, "Base boons for each band of difficulty"),
    number!(band_banes, 0, "Base banes for each band of difficulty"),
    number!(drive_boons, 0, "Boons for each drive spent"),
    number!(critical_success, 0, "Critical success, times the base"),
    number!(overwhelming_success, 0, "Overwhelming success, times the base"),
    number!(legendary_success, 0, "Legendary success, times the base"),
    number!(plain_failure, 0, "Plain failure, times the base"),
    number!(critical_failure, 0, "Critical failure, times the base"),
    number!(overwhelming_failure, 0, "Overwhelming failure, times the base"),
    number!(legendary_failure, 0, "Legendary failure, times the base"),
    number!(stress_cost, 1, "Banes to inflict a stress"),
    number!(tension_cost, 1, "Banes to add a tension"),
    number!(new_tag, 0, "Experience for a new tag"),
    number!(second_star, 0, "Experience for a second star"),
    number!(third_star, 0, "Experience for a third star"),
    number!(fourth_star, 0, "Experience for a fourth star"),
    number!(fifth_star, 0, "Experience for a fifth star"),
];
