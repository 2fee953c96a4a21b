//! Credits, licences and privacy.

use crate::ui::components::{View, card, heading, page_frame, text};
use crate::ui::navigation::Page;

pub struct About;

const SECTIONS: [(&str, &[&str]); 4] = [
    (
        "Unofficial",
        &[
            "Runsheet is a facilitator's console for tabletop exercises and games. It is unofficial: no game's author made it or endorses it.",
            "Each game's own licence governs playing it for money. Check that licence before you run a paid session.",
        ],
    ),
    (
        "The games",
        &[
            "Malware & Management appears to descend from Malware & Monsters by Lena Yu, Klaus Agnoletti and Glen Sorensen. That game is licensed CC BY-NC-SA 4.0, and paid workshops need its authors' licence.",
            "Comrades is our name for an exercise about a fraudulent new hire. Its original run sheet gives no title and names no author.",
            "Fault: Arclight City is by Kristian Akhurst. Its decks, orders and signal levels are not published, so ours are part of each scenario.",
            "The Run is our name for a cyberpunk heist game. The forum posts that set out its rules give no title and name no author.",
            "Side Sheets are part of Double Down. Its public pages exist in revisions that disagree, so the numbers that we took from them are part of each cast.",
            "The rules are their authors'. The wording, the house rules and the scenarios are ours. Every firm and person in a scenario is invented, and nothing in one is legal advice.",
        ],
    ),
    (
        "Your data",
        &[
            "Games and your own scenarios are stored in this browser and go nowhere else. There is no account, no analytics and no request to any other site.",
            "A browser may erase a site's data: Safari can do so after seven days without a visit. Add Runsheet to your Home Screen to prevent that, and make a backup from History.",
        ],
    ),
    (
        "This software",
        &[concat!(
            "Runsheet ",
            env!("CARGO_PKG_VERSION"),
            " is free software, under the MIT licence or the Apache License 2.0, as you choose."
        )],
    ),
];

impl Page for About {
    fn view(&self) -> View {
        let section = |(title, paragraphs): &(&str, &[&str])| {
            card("", title, paragraphs.iter().map(|words| text("", words)).collect())
        };
        page_frame(
            "About",
            "narrow",
            views![heading("About Runsheet"), SECTIONS.iter().map(section).collect::<Vec<_>>()],
            None,
        )
    }
}
