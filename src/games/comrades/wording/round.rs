//! What the IM says in a round. In the first, each step is named and explained (C4, C7).

use super::terms::NOT_ON_FILE;
use super::{
    MOVE_LAPSES, answer_text, band_name, control_name, deed_text, hire_name, role_name, round_name,
    side_name, stage_name, tier_name, turn_title, verb_name,
};
use crate::engine::{Id, Now, Script, count_of, list_of};
use crate::games::comrades::{
    Aim, Cover, Deed, Mode, Object, Report, Role, Roll, Scripted, Side, Slot, State, Tier, TierRise, Verb,
};

fn taught(state: &State, script: Script, lesson: &str) -> Script {
    if state.is_taught() { script.saying(lesson) } else { script }
}

pub(super) fn reveal(state: &State) -> Script {
    let ((stage, round), band) = (state.stage_and_round(), state.tier.band());
    let title = state.story_event().map_or(round_name(stage, round), |event| state.case.fill(&event.title));
    let lesson = "This first round is taught. Step one is the reveal: I give you the tier, which is how clearly the Company can see, and an event.";
    let tier = format!(
        "{}. The tier is {}, so the Company needs {} on its rolls.",
        round_name(stage, round),
        tier_name(state.tier),
        state.numbers().target(band)
    );
    let opened = if (stage, round) == (1, 0) { " Payment records are now open." } else { "" };
    let mut script = taught(state, Script::titled(title), lesson).saying(tier + opened);
    script.say.extend(state.story_event().map(|event| state.case.fill(&event.say)));
    script
}

pub(super) fn discuss(state: &State) -> Script {
    let script = taught(
        state,
        Script::titled("Talk it over"),
        "Step two is to discuss. Asking, looking at the cards and holding back are always free.",
    );
    let prompt = state
        .story_event()
        .filter(|_| state.setup.mode.seats(Side::Company))
        .map(|event| state.case.fill(&event.prompt));
    let script = script.hinting(
        state
            .story_event()
            .map(|event| format!("The event again: {}", state.case.fill(&event.say)))
            .unwrap_or_default(),
    );
    match (state.setup.mode, prompt) {
        (Mode::Both, Some(prompt)) => script.saying(format!(
            "Talk at your own tables. Company: {prompt} Cell: what will you risk this round?"
        )),
        (Mode::Comrades, _) => {
            script.saying("Talk it over. What does this give you, and what will you risk this round?")
        }
        (_, prompt) => script.saying(format!("Talk it over. {}", prompt.unwrap_or_default())),
    }
}

pub(super) fn nominate(state: &State, side: Side) -> Script {
    let most = count_of(state.rolls_left(side).into(), "rolled action");
    Script::titled(format!("{} names its rolls", side_name(side).1)).saying(format!(
        "There are six of you, so name up to {most} before any resolves. You may swap one later."
    ))
}

pub(super) fn turn(state: &State, side: Side) -> Script {
    let script = Script::titled(turn_title(side));
    let (rolls, is_first) = (state.rolls_left(side), state.rolls_left(side) == state.numbers().rolls);
    let lookups = if side == Side::Company {
        format!(" and {}", count_of(state.lookups_left().into(), "lookup"))
    } else {
        String::new()
    };
    let left = format!("You have {}{lookups}.", count_of(rolls.into(), "roll"));
    match side {
        Side::Company if state.is_taught() && is_first => script.saying(format!("Step three is to act, and step four is to resolve. Name a verb, and a hire or a control. {left}")),
        Side::Cell if state.is_taught() && is_first => script.saying(format!("Step three is to act, and step four is to resolve. Scoring raises Payoff, but it shows, and so does failing. {left}")),
        _ => script.saying(format!("What do you do? {left}")),
    }
}

/// What to say before a player's action, with its target.
pub fn attempt_words(state: &State, deed: &Deed, aim: Aim) -> String {
    let (case, verb) = (&state.case, deed.verb);
    let doing = match (&deed.object, verb) {
        (Object::Control(id), _) => format!("You are putting “{}” in place.", control_name(case, id)),
        (Object::Question { hire, .. }, _) => format!("You put a question to {}.", hire_name(case, hire)),
        (Object::Hire(hire), _) => {
            let what = match verb {
                Verb::ProbeInterview => "going back over the interview with",
                Verb::VerifyId => "checking the identity of",
                Verb::PullLog => "pulling the logs for",
                Verb::TraceDevice => "tracing the laptop of",
                Verb::CheckPayee => "checking who gets paid for",
                _ => "looking at the access of",
            };
            format!("You are {what} {}.", hire_name(case, hire))
        }
        (Object::None, _) => case.play(verb).map_or("You scout the Company's controls.".to_owned(), |play| {
            format!("{}.", case.fill(&play.text).trim_end_matches('.'))
        }),
    };
    let cover = state.declared().map(|declared| cover_result(declared.cover)).unwrap_or_default();
    format!("{cover}{doing} {}", target_words(state, verb, aim, "you need"))
}

pub fn cover_words(state: &State, holder: Role, verb: Verb) -> String {
    format!(
        "{} tries to cover this {}, and needs {} or more. If that holds, the move cannot raise the tier.",
        role_name(holder),
        verb_name(verb),
        state.numbers().cover
    )
}

fn cover_result(roll: Roll) -> String {
    let result = if roll.success { "the cover holds" } else { "there is no cover" };
    roll.face.map_or(format!("I rule that {result}. "), |face| format!("With {face}, {result}. "))
}

fn target_words(state: &State, verb: Verb, aim: Aim, needs: &str) -> String {
    let target = state.target(verb, aim).unwrap_or_default();
    match aim {
        _ if verb.is_lookup() => "That takes a lookup, and no roll.".to_owned(),
        _ if !state.is_rolled(verb) => "That takes an action, and no roll.".to_owned(),
        Aim::Stuck(_) => format!("I am setting this target myself: {needs} {target} or more."),
        Aim::Band(band) => format!("That is {}: {needs} {target} or more.", band_name(band)),
        Aim::Usual if verb.side() == Side::Company => {
            format!(
                "The tier is {}, so that is {}: {needs} {target} or more.",
                tier_name(state.tier),
                band_name(state.tier.band())
            )
        }
        Aim::Usual => format!("That is {}: {needs} {target} or more.", band_name(state.usual_band(verb))),
    }
}

/// `aim` is the IM's own target, if they have picked one.
pub fn scripted(state: &State, side: Side, scripted: &Scripted, aim: Aim) -> Script {
    let case = &state.case;
    let lesson = match side {
        Side::Company => "The Company always resolves first, and I play it.",
        Side::Cell => "The cell resolves second, and I play it. You will not be told who is behind this.",
    };
    let mut script = taught(state, Script::titled(format!("{}'s move", side_name(side).1)), lesson);
    if !scripted.blocked_by.is_empty() {
        let controls: Vec<String> =
            scripted.blocked_by.iter().map(|id| format!("“{}”", control_name(case, id))).collect();
        let then = if scripted.play.is_some() { "It tries another way." } else { MOVE_LAPSES };
        script =
            script.saying(format!("The cell runs into {}, which you closed. {then}", list_of(&controls)));
    }
    let Some((id, deed)) = &scripted.play else { return script };
    let story = case
        .cell_move(id)
        .map(|own| &own.say)
        .or(case.company_move(id).map(|own| &own.say))
        .map(|say| case.fill(say))
        .unwrap_or_default();
    let target = target_words(state, deed.verb, aim, "I need");
    match (scripted.cover, side) {
        (Cover::Due(holder), _) => script.saying(format!(
            "{story} First I roll for cover, held by {}. I need {} or more.",
            role_name(holder),
            state.numbers().cover
        )),
        (Cover::Rolled(roll), _) => Script::titled(script.title)
            .saying(format!("{}Now the move itself. {target}", cover_result(roll))),
        (Cover::None, Side::Cell) => script.saying(format!("{story} {target}")),
        (Cover::None, Side::Company) => {
            script.saying(format!("{story} This is {}. {target}", deed_text(case, deed)))
        }
    }
}

pub(super) fn report(state: &State, report: &Report) -> Script {
    let (case, verb) = (&state.case, report.deed.verb);
    let scripted = report.script.as_ref().and_then(|id| case.cell_move(id));
    let mut script = Script::titled(if scripted.is_some() {
        "The cell's move".to_owned()
    } else {
        deed_text(case, &report.deed)
    });
    if !report.succeeded() {
        let usual = if verb.side() == Side::Cell {
            "It does not come off, and Payoff stays where it is."
        } else {
            "That comes to nothing. Nothing is revealed, and neither track moves."
        };
        return script.saying(scripted.map_or(usual.to_owned(), |scripted| case.fill(&scripted.failure)));
    }
    if let Object::Control(id) = &report.deed.object {
        script.say.extend(case.control(id).map(|control| {
            format!(
                "“{}” is live for the rest of the case. {}",
                case.fill(&control.name),
                case.fill(&control.text)
            )
        }));
    }
    if verb.scores() {
        script.say.extend(
            scripted
                .map(|scripted| &scripted.success)
                .or(case.play(verb).map(|play| &play.success))
                .map(|words| case.fill(words)),
        );
        script.closing.push("What control would have prevented that?".to_owned());
    }
    script.say.extend(report.answer.iter().map(|answer| answer_text(case, answer)));
    let clue = report.answer.as_ref().and_then(|answer| state.clue_in(answer));
    script.say.extend(clue.map(|clue| format!("That goes on file. {}", found_text(state, &clue))));
    script.say.extend(report.nothing_on_file.then(|| NOT_ON_FILE.to_owned()));
    script.say.extend(report.slots.iter().map(|slot| slot_text(state, verb, slot)));
    let will_rise =
        verb.is_lookup() && state.tier != Tier::Clean && state.setup.tier_rise == TierRise::AtReveal;
    if will_rise {
        script.hinting("Because of this lookup, the tier will rise at the next reveal.")
    } else {
        script
    }
}

fn slot_text(state: &State, verb: Verb, slot: &Slot) -> String {
    let found = slot.item.as_ref().map(|item| found_text(state, item));
    match (found, slot.extra) {
        (Some(found), true) => format!("At the clean tier, a lookup turns up one thing more. {found}"),
        (Some(found), false) => found,
        (None, false) if verb == Verb::ProbeInterview => {
            "There is no inconsistency that you have not already heard.".to_owned()
        }
        (None, _) => "There is nothing further there.".to_owned(),
    }
}

fn found_text(state: &State, item: &Id) -> String {
    let case = &state.case;
    if let Some(control) = case.control(item) {
        let verbs: Vec<String> = control.stops.iter().map(|&verb| verb_name(verb).to_owned()).collect();
        let standing = if state.live.contains(item) { "It is live" } else { "It is not live yet" };
        return format!(
            "The Company has a control called “{}”, against {}. {standing}.",
            case.fill(&control.name),
            list_of(&verbs)
        );
    }
    let Some(fact) = case.fact(item) else { return String::new() };
    let kind = match (fact.is_money_clue(), fact.clue) {
        (true, _) => "That counts as a money clue.",
        (_, true) => "That counts as a process clue.",
        _ => "That is not a clue.",
    };
    format!("{} {kind}", case.reveal(&fact.text))
}

pub(super) fn end(state: &State, now: Now) -> Script {
    let may_call = Side::ALL.into_iter().any(|side| state.check_call(side).is_ok());
    let mut script = Script::titled("The end of the round").saying(if may_call {
        "That is the round. Before I check the tracks: does anyone stop the line?"
    } else {
        "That is the round. Let me check the tracks."
    });
    if state.is_shortened(now) {
        script = script.saying(format!(
            "We have passed minute {}, so this stage ends here, without its second round.",
            state.numbers().cut_off
        ));
    }
    if state.is_taught() && may_call {
        script = script.hinting(
            "A call in this stage can only be a meeting, at full cost, because a cut needs a money clue.",
        );
    }
    script
}

pub(super) fn transition(state: &State) -> Script {
    let stage = state.stage_and_round().0;
    Script::titled(format!("{} is over", stage_name(stage))).saying(format!(
        "That ends the {} stage. Next comes {}, with fresh lookups, cover and calls.",
        stage_name(stage),
        stage_name(stage.saturating_add(1))
    ))
}
