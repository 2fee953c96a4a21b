//! The game's nouns.

use crate::engine::{Id, LEFT_OUT, Rule, count_of};
use crate::games::comrades::case::Route;
use crate::games::comrades::{
    Answer, Band, Case, Cause, Deed, Ending, Free, Goal, HopSource, Marker, Mode, Object, Pace, Record,
    Reply, Role, Roll, Shift, Side, Tier, TierCause, Verb,
};

pub fn mode_name(mode: Mode) -> &'static str {
    ["Company-only", "Comrades", "Both"][mode as usize]
}

/// As it stands inside a sentence, and as it begins one.
pub fn side_name(side: Side) -> (&'static str, &'static str) {
    [("the Company", "The Company"), ("the cell", "The cell")][side as usize]
}

pub fn role_name(role: Role) -> &'static str {
    ["HR", "Engineering", "SecOps", "Finance and Legal", "Persona", "Ground Crew", "Tooling", "Money"]
        [role as usize]
}

pub fn verb_name(verb: Verb) -> &'static str {
    verb_words(verb).0
}

/// What it does, in three words or so.
pub fn verb_gist(verb: Verb) -> &'static str {
    verb_words(verb).1
}

fn verb_words(verb: Verb) -> (&'static str, &'static str) {
    match verb {
        Verb::ProbeInterview => ("Probe-interview", "finds a slip"),
        Verb::Question => ("Question", "lookup: an answer"),
        Verb::VerifyId => ("Verify-ID", "an ID fact"),
        Verb::Scope => ("Scope", "closes, or access"),
        Verb::Review => ("Review", "closes, or access"),
        Verb::Isolate => ("Isolate", "closes a control"),
        Verb::PullLog => ("Pull-log", "lookup: a log line"),
        Verb::TraceDevice => ("Trace-device", "a device fact"),
        Verb::HoldPayment => ("Hold-payment", "closes a control"),
        Verb::CheckPayee => ("Check-payee", "a money fact"),
        Verb::ForgeDoc => ("Forge-doc", "scores"),
        Verb::UseKey => ("Use-key", "scores"),
        Verb::Relay => ("Relay", "scores"),
        Verb::Scout => ("Scout", "finds a control"),
        Verb::RouteWage => ("Route-wage", "scores"),
        Verb::SwapPayee => ("Swap-payee", "scores"),
        Verb::CashOut => ("Cash-out", "scores"),
    }
}

pub fn free_name(free: Free) -> &'static str {
    ["Ask", "Look", "Hold"][free as usize]
}

pub fn tier_name(tier: Tier) -> &'static str {
    ["noisy", "partial", "clean"][tier as usize]
}

pub fn band_name(band: Band) -> &'static str {
    ["Easy", "Standard", "Hard"][band as usize]
}

pub fn marker_name(marker: Marker) -> &'static str {
    ["Payoff", "Exposure", "The tier"][marker as usize]
}

pub fn topic_name(record: Record) -> &'static str {
    ["ID", "device", "access", "payee", "interview"][record as usize]
}

pub fn stage_name(stage: u8) -> &'static str {
    ["Interview", "Onboarding", "First Month"].get(usize::from(stage)).unwrap_or(&"")
}

pub fn round_name(stage: u8, round: u8) -> String {
    format!("{}, round {}", stage_name(stage), u32::from(round) + 1)
}

/// The Company's name for it, and the cell's.
pub fn ending_name(ending: Ending) -> (&'static str, &'static str) {
    [("Contained", "Burned"), ("Breached", "Harvest"), ("Costly", "Partial")][ending as usize]
}

pub fn pace_text(pace: Pace) -> String {
    let standing = if pace.behind == 0 {
        "on time".to_owned()
    } else {
        format!("{} behind", count_of(pace.behind as usize, "minute"))
    };
    format!("minute {} · {standing}", pace.minute)
}

pub fn goal_text(goal: Goal) -> String {
    let why =
        if goal.payoff > 0 { ", because the cell has already got its hire through the door," } else { "" };
    format!(
        "Payoff starts at {}{why} and Exposure at {}. Contained is the operator cut, with Payoff at most {} and Exposure at most {}. Breached is the operator uncut, with a score by the cell and Payoff at least {}. Anything else is Costly.",
        goal.payoff, goal.exposure, goal.contained_payoff, goal.contained_exposure, goal.breached_payoff
    )
}

/// "002".
pub fn hire_number(case: &Case, id: &Id) -> String {
    format!("{:03}", case.hires.iter().position(|hire| hire.id == *id).map_or(0, |index| index + 1))
}

pub fn hire_name(case: &Case, id: &Id) -> String {
    case.hire(id).map(|hire| case.fill(&hire.name)).unwrap_or_default()
}

pub fn control_name(case: &Case, id: &Id) -> String {
    case.control(id).map(|control| case.fill(&control.name)).unwrap_or_default()
}

/// A fact's words, or a control's name.
pub fn item_text(case: &Case, id: &Id) -> String {
    case.fact(id).map_or_else(|| control_name(case, id), |fact| case.reveal(&fact.text))
}

/// "Pull-log on Ada Moss".
pub fn deed_text(case: &Case, deed: &Deed) -> String {
    let verb = verb_name(deed.verb);
    match &deed.object {
        Object::None => verb.to_owned(),
        Object::Hire(hire) => format!("{verb} on {}", hire_name(case, hire)),
        Object::Question { hire, .. } => format!("{verb} {}", hire_name(case, hire)),
        Object::Control(control) => format!("{verb}: {}", control_name(case, control)),
    }
}

/// "14 against 12: success".
pub fn roll_text(roll: Roll) -> String {
    let result = if roll.success { "success" } else { "failure" };
    let own = if roll.stuck { ", a target that the IM set" } else { "" };
    roll.face.map_or_else(
        || format!("{result}, by override"),
        |face| format!("{face} against {}{own}: {result}", roll.target),
    )
}

pub fn answer_text(case: &Case, answer: &Answer) -> String {
    let asked = answer.question.as_ref().and_then(|id| case.question(id));
    let line = |as_persona| case.hire(&answer.hire)?.file(as_persona).line(answer.question.as_ref()?);
    let reply = match answer.reply {
        Reply::Line { as_persona } => format!(
            "{} says: “{}”",
            hire_name(case, &answer.hire),
            line(as_persona).map(|line| case.reveal(&line.say)).unwrap_or_default()
        ),
        Reply::NoLine => "The file does not say.".to_owned(),
        Reply::NotOnFile => NOT_ON_FILE.to_owned(),
    };
    asked.map_or(reply.clone(), |question| format!("“{}” {reply}", case.fill(&question.ask)))
}

pub(super) const NOT_ON_FILE: &str = "Nothing is on file. Payment records open at Onboarding.";

/// Secret until the debrief.
pub fn hop_text(case: &Case, source: &HopSource) -> String {
    let route = match source {
        HopSource::Move(id) => case.cell_move(id).map(|scripted| &scripted.hop),
        HopSource::Play(verb) => case.play(*verb).map(|play| &play.hop),
    };
    let told = |route: &Route| {
        let [from, to] = [&route.from, &route.to].map(|place| mid_sentence(case.reveal(place)));
        format!("{} went from {from} to {to}.", case.reveal(&route.what))
    };
    route.filter(|route| !route.what.is_blank()).map_or_else(|| format!("The cell scored. {LEFT_OUT}"), told)
}

/// A place may be written with a capital article, and a name has to keep its capital.
fn mid_sentence(mut place: String) -> String {
    if ["The ", "A ", "An ", "One ", "Another "].iter().any(|article| place.starts_with(article)) {
        place[..1].make_ascii_lowercase();
    }
    place
}

/// Secret until the debrief, but for a lookup.
pub fn tier_cause_text(cause: TierCause) -> String {
    match cause {
        TierCause::Lookup => "a lookup".to_owned(),
        TierCause::Scored(verb) => format!("{} scoring without cover", verb_name(verb)),
        TierCause::Failed(verb) => format!("a failed {}", verb_name(verb)),
    }
}

/// The change with its cause, as a sentence, and the rule behind it.
pub fn shift_text(shift: Shift) -> (String, Rule) {
    let is_above_track = shift.marker == Marker::Payoff && shift.from == shift.to && shift.to > 0;
    let (cause, rule) = match shift.cause {
        Cause::Scored if shift.from == shift.to => {
            ("the cell scored, but the track shows no more until the round ends", 18)
        }
        Cause::Scored => ("the cell scored", 13),
        Cause::Closed if is_above_track => {
            ("closing lowers its running total, but that is still more than the track shows in a round", 18)
        }
        Cause::Call if is_above_track => {
            ("the call lowers its running total, but that is still more than the track shows in a round", 18)
        }
        Cause::Closed => ("the Company closed a control", 14),
        Cause::ExtraClose => ("closing more than once in a stage disrupts honest work", 24),
        Cause::Call => ("the line was stopped", 29),
        Cause::Wrongful => ("an innocent hire was cut", 36),
        Cause::UncheckedStage => ("the cell scored in this stage, and the Company closed no control", 24),
        Cause::RoundEnd => ("the round is over, so its full total counts", 18),
        Cause::Frozen => ("it freezes at its full total", 35),
        Cause::Lookup => ("the Company made a lookup", 22),
        Cause::Sealed => ("the cause stays sealed until the debrief", 23),
        Cause::Override => ("the IM set it", 18),
    };
    let value = if shift.marker == Marker::Tier {
        tier_name(Tier::numbered(shift.to)).to_owned()
    } else {
        shift.to.to_string()
    };
    let way = ["falls to", "stays at", "rises to"][(shift.to.cmp(&shift.from) as i8 + 1) as usize];
    (format!("{} {way} {value}: {cause}.", marker_name(shift.marker)), Rule('C', rule))
}
