//! What the table view says where the script's words are for the IM to speak.

use crate::games::management::{Improvised, News, Step};

/// A heading in place of the script's, and any line in place of its words.
pub(crate) fn caption(step: Step) -> Option<(&'static str, Option<&'static str>)> {
    Some(match step {
        Step::Safety => (
            "Welcome",
            Some(
                "The incident is invented, and nobody is being graded. Say “stop” or tap the X card at any time. You need not give a reason.",
            ),
        ),
        Step::News([News::Improvised(Improvised::Own(_)), ..]) => ("Just in", None),
        Step::News([News::Moved(_), ..]) => ("The risk board", None),
        Step::BoardCall => {
            ("The board's emergency call", Some("One sentence each: what must the board know right now?"))
        }
        Step::Between(_) => {
            ("Waiting for news", Some("Is there anything that one of you needs from another?"))
        }
        _ => return None,
    })
}
