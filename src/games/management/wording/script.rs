//! What the IM says and does at each step.

use super::{
    costs_text, debrief, name_of, news, passages_text, risk_name, seat_name, stance_text, story_time_text,
    verdict,
};
use crate::engine::{GamePhase, Id, Now, Script, Status, count_of, list_of};
use crate::games::management::state::Stage;
use crate::games::management::{
    Action, Arm, Attempt, AttemptStep, Ballot, BriefStep, Deliberation, MOST_DECISIONS, Mark, Motion,
    Outcome, Page, Reproposal, Ruling, State, Step, Target, TimerStart, Tip,
};

pub fn script(state: &State, now: Now) -> Script {
    let scenario = &state.scenario;
    match state.step(now) {
        Step::Safety => Script::titled("Before you begin")
            .saying("Welcome. I am your Incident Master. For the next while you lead a firm through a malware incident. The incident is invented, nobody here is being graded, and you need no technical knowledge.")
            .saying("If anything gets too close to home, say “stop” or tap the X card. We pause at once. You need not give a reason, and nobody can overrule you, including me.")
            .hinting("Read the warm cards aloud, and tap the blue button to go on. Violet cards are for your eyes only. Undo takes back any step."),
        Step::Brief(step) => brief(state, step),
        Step::News(items) => news::script(state, items),
        Step::BoardCall => Script::titled("The board's emergency call")
            .saying("The chair has called an emergency meeting about the money, and the whole board is on the line. Each of you has one sentence: what must the board know right now?")
            .hinting("Go round the table once. Nothing is voted, and any timer waits."),
        Step::Between(_) if state.latest_inject().is_none() => Script::titled("The table is briefed")
            .saying("That is all that anyone knows so far. From here on I will bring you news as it arrives, and ask what you want to do.")
            .hinting("Land the first inject when the table is ready."),
        Step::Between(_) => Script::titled("Between injects")
            .saying("Before the next news arrives: is there anything that one of you needs from another?")
            .hinting("Land the next inject when the talk slows."),
        Step::Inject(beat) => scenario.inject(&beat.inject).map_or_else(Script::default, |inject| {
            let mut say = passages_text(scenario, &inject.say, &beat.passages);
            say[0] = format!("{}. {}", story_time_text(scenario, inject.at()), say[0]);
            let prompts = inject.prompts.iter().map(|prompt| scenario.fill(prompt)).collect();
            let kind = match (state.decision_of(inject), &inject.choice) {
                (Some(_), _) => ", with the Executive Decision that follows",
                (None, Some(_)) => ", with the choice that follows",
                (None, None) => " for the table to talk",
            };
            let plan = format!("Allow about {}{kind}.", count_of(inject.minutes.into(), "minute"));
            Script { say, ..Script::titled(scenario.fill(&inject.title)) }.asking(prompts).hinting(plan)
        }),
        Step::ClockDue(clock) => clock_due(state, clock),
        Step::Choice => {
            let inject = state.latest_inject();
            Script::titled(inject.map(|inject| scenario.fill(&inject.title)).unwrap_or_default())
                .saying(inject.and_then(|inject| inject.choice.as_ref()).map(|choice| scenario.fill(&choice.say)).unwrap_or_default())
                .hinting("An ordinary choice: no timer and no vote. Read the options, and tap the one that they settle on.")
        }
        Step::Summary(open) => summary(state, open),
        Step::Triangle(open) => triangle(state, open),
        Step::Vote(open) => vote(state, open),
        Step::TimeUp(open) => Script::titled(name_of(scenario, &open.decision))
            .saying("That is time, and nothing has carried. No resolution.")
            .hinting("The wait outcome applies, with no vote and no roll, and this counts as one of the three decisions."),
        Step::Attempt(open) => attempt(state, open),
        Step::Containment => Script::titled("Is it contained?")
            .saying("That was the last of the news. CISO, in one sentence: is this incident contained?")
            .hinting(format!(
                "The judgement is yours. On this board, {}the scenario's advice is that it is {}contained.",
                if state.story.late.is_empty() { "" } else { "with the late result still to land, " },
                if state.looks_contained() { "" } else { "not " },
            )),
        Step::Close(ending, page) => debrief::script(state, ending, page),
    }
}

fn brief(state: &State, step: BriefStep) -> Script {
    let (scenario, card) = (&state.scenario, &state.scenario.card);
    match step {
        BriefStep::Objective => Script::titled("The objective")
            .saying(format!("Here is your objective. {}", scenario.fill(&scenario.objective)))
            .saying(format!(
                "You make every decision, and the die and I settle only what comes of it. Up to three will be Executive Decisions, voted against a timer. The {} holds the Decision Card and counts them.",
                seat_name(state.card_holder)
            )),
        BriefStep::EscalationCard => Script::titled("The Escalation Card")
            .saying(format!("This has just reached you. {}", scenario.fill(&card.situation)))
            .hinting("Read the whole card aloud."),
        BriefStep::Summary => Script::titled("The CISO's summary")
            .saying("CISO, you have thirty seconds. Tell your colleagues, in plain words, what you know, what you do not know, and what you need from them.")
            .hinting("If the CISO dries up, let them look at the card."),
        BriefStep::FirstRisk => Script::titled("The risk that matters most")
            .saying("The board tracks three risks: Security, Financial and Reputational. Each starts Steady and can worsen to Strained, Serious and then Critical. I will give the reason whenever one moves.")
            .saying(format!("In this incident, {} matters most.", risk_name(card.first_risk)))
            .hinting("Show the table the risk board."),
    }
}

fn clock_due(state: &State, id: &Id) -> Script {
    let Some(clock) = state.clock_views().into_iter().find(|clock| clock.id == *id) else {
        return Script::default();
    };
    let cost = match clock.miss_costs.is_none() {
        true => "A miss moves no marker.".to_owned(),
        false => format!("A miss makes {}.", costs_text(clock.miss_costs)),
    };
    Script::titled(format!("{} has run out", clock.name))
        .saying(format!(
            "The {} clock ran out on {}. This was the duty. {} Did anyone see to that in time?",
            clock.name, clock.due, clock.duty
        ))
        .hinting(format!("The ruling is yours. {cost}"))
}

fn summary(state: &State, open: &Deliberation) -> Script {
    let script = Script::titled(name_of(&state.scenario, &open.decision));
    if !open.votes.is_empty() {
        return script
            .saying(format!("{} CISO, thirty seconds again before the next vote.", last_vote(open)));
    }
    let question =
        state.open_decision().map(|decision| state.scenario.fill(&decision.say)).unwrap_or_default();
    let first = match state.rules.timer_start {
        TimerStart::AfterSummary => "CISO, give us your thirty-second summary, and then I start the timer.",
        TimerStart::AfterTriangle => "CISO, give us your thirty-second summary.",
    };
    script.saying(format!("This is an Executive Decision. {question}")).saying(first)
}

fn triangle(state: &State, open: &Deliberation) -> Script {
    let script = Script::titled(name_of(&state.scenario, &open.decision));
    if state.resolved.is_empty() {
        script.saying("What will you protect? You have twelve points to share between Money, Time and Quality. Seven or more on one of them cancels a step of cost on its risk. Two or fewer makes its risk a step worse, whatever you roll.")
    } else {
        script.saying("What will you protect this time: Money, Time or Quality? Seven or more shields its risk, and two or fewer starves it. You may leave it at four each.")
    }
}

fn vote(state: &State, open: &Deliberation) -> Script {
    let script = Script::titled(name_of(&state.scenario, &open.decision));
    let differ = if state.rules.reproposal == Reproposal::MustDiffer {
        " It has to be a different option."
    } else {
        ""
    };
    script.saying(match (open.votes.last().map(|vote| &vote.ballot.motion), open.proposals_left) {
        (_, 0) => format!("{} You have no proposals left.", last_vote(open)).trim_start().to_owned(),
        (Some(Motion::Option(_)), left) => {
            format!(
                "{} You have {} left before time runs out.{differ}",
                last_vote(open),
                count_of(left.into(), "proposal")
            )
        }
        (Some(Motion::Buy(_)), _) => {
            format!("{} The decision itself is still open. Who proposes an option?", last_vote(open))
        }
        (None, _) => {
            let stances: Vec<String> =
                Arm::ALL.iter().filter_map(|&arm| stance_text(open.triangle, arm)).collect();
            let triangle =
                if stances.is_empty() { String::new() } else { format!("{}. ", list_of(&stances)) };
            let talk = if state.rules.open_debate {
                "The floor is open."
            } else {
                "One sentence each, with no debate."
            };
            format!(
                "{triangle}{talk} Then I need a proposal, and {} hands to carry it.",
                state.seating.majority()
            )
        }
    })
}

fn last_vote(open: &Deliberation) -> String {
    let Some(vote) = open.votes.last() else { return String::new() };
    let (hands, seats) = (vote.ballot.hands.len(), usize::from(vote.seats));
    match vote.carried {
        true => "That carries.".to_owned(),
        false if hands * 2 == seats => {
            format!("{hands} of {seats} is only half, so that fails, and I do not break ties.")
        }
        false => format!("With {hands} of {seats} in favour, that fails."),
    }
}

fn attempt(state: &State, open: &Attempt) -> Script {
    let scenario = &state.scenario;
    let decision_option = open.option.as_ref().and_then(|id| scenario.decision_option(id));
    let script = Script::titled(
        decision_option
            .map_or("A called roll".to_owned(), |decision_option| scenario.fill(&decision_option.title)),
    );
    let text = |pick: fn(&crate::games::management::DecisionOption) -> &crate::engine::Text,
                otherwise: &str| {
        decision_option
            .map(pick)
            .filter(|text| !text.is_blank())
            .map_or(otherwise.to_owned(), |text| scenario.fill(text))
    };
    match &open.step {
        AttemptStep::Backing(_) => script
            .saying("This one is in doubt, so there will be a roll. Who will back it with something concrete: people, money or your own name? Each of you who does adds one, up to three."),
        AttemptStep::Stakes(target) => {
            script.saying(format!("{} {}", text(|decision_option| &decision_option.stakes, "If you miss, there will be a complication."), odds(open, *target)))
        }
        AttemptStep::Settled(ruling) => {
            let success = text(|decision_option| &decision_option.success, "It goes as you intended.");
            let lead = match ruling {
                Ruling::NotInDoubt if decision_option.is_some_and(|decision_option| decision_option.target.is_some()) => "You did the groundwork, so there is no roll. ",
                Ruling::Automatic => "That is not in doubt, so there is no roll. ",
                _ => "",
            };
            match ruling.outcome() {
                Outcome::Success => script.saying(format!("{lead}{success}")),
                Outcome::Partial => script.saying(success).saying(text(|decision_option| &decision_option.partial, "But it does not go smoothly.")),
                Outcome::Failure => script
                    .saying(text(|decision_option| &decision_option.failure, "It goes wrong, and what you wanted will come late."))
                    .hinting(if decision_option.is_some() { "The result still comes, at the next inject." } else { "A called roll moves no marker by itself. Use Override if it should." }),
            }
        }
    }
}

fn odds(open: &Attempt, target: Target) -> String {
    let (number, bonus) = (target.number(), open.support.bonus());
    match target.needed(bonus) {
        1 => format!("The target is {number} and you add {bonus}, so any roll will do."),
        needed if bonus == 0 => format!("You need {needed} or more."),
        needed => format!("The target is {number} and you add {bonus}, so you need {needed} or more."),
    }
}

/// The words on the button that takes this action now.
pub fn action_text(state: &State, action: &Action, now: Now) -> String {
    let text = match action {
        Action::Continue => continue_text(state, now),
        Action::Land(_) if state.latest_inject().is_none() => "First inject",
        Action::Land(_) => "Next inject",
        Action::Choose { option, .. } => return format!("They choose: {}", name_of(&state.scenario, option)),
        Action::Vote(ballot @ Ballot { hands, .. }) => {
            let result = if state.carries(ballot) { "Carries" } else { "Fails" };
            return format!(
                "{result}, {} to {}",
                hands.len(),
                state.seating.seats().len().saturating_sub(hands.len())
            );
        }
        Action::NoResolution if now.timer_left == Some(0) => "No resolution",
        Action::NoResolution => "End it: no resolution",
        Action::Back { .. } => "State the stakes",
        Action::Roll { .. } => "Roll for them",
        Action::MarkClock(_, Mark::Met) => "It was met",
        Action::MarkClock(_, Mark::Missed) => "It was missed",
        Action::Declare { contained: true } => "Declare it contained",
        Action::Declare { contained: false } => "End: not contained",
        Action::CallTime => "Call time",
        Action::Retry => "Allow a retry",
        Action::RuleAutomatic => "Rule it automatic",
        Action::ReopenTriangle => "Change the triangle",
        Action::ShortenDebrief => "Short of time: go to the lesson",
        _ => "Go on",
    };
    text.to_owned()
}

fn continue_text(state: &State, now: Now) -> &'static str {
    match state.step(now) {
        Step::Safety => "Begin the brief",
        Step::Brief(BriefStep::Objective) => "Escalation Card",
        Step::Brief(BriefStep::EscalationCard) => "CISO's summary",
        Step::Brief(BriefStep::Summary) => "Summary given",
        Step::Brief(BriefStep::FirstRisk) => "Brief done",
        Step::BoardCall => "Everyone has spoken",
        Step::Inject(_) => match state.latest_inject() {
            Some(inject) if !inject.costs.is_none() => "Move the board",
            Some(inject) if state.decision_of(inject).is_some() => "Call the decision",
            Some(inject) if inject.choice.is_some() => "Put the choice",
            _ => "Go on",
        },
        Step::Summary(open) if !open.timer_started && state.rules.timer_start == TimerStart::AfterSummary => {
            "Start the timer"
        }
        Step::Summary(_) => "Summary given",
        Step::Triangle(_) => "Open the vote",
        Step::Attempt(Attempt { option: Some(_), .. }) => "Apply the result",
        Step::Close(_, Page::Verdict) => "Begin the debrief",
        Step::Close(_, Page::Lesson) => "Finish the session",
        _ => "Go on",
    }
}

/// The tip's name, what to do, and what to say.
pub fn tip_text(tip: Tip) -> [&'static str; 3] {
    match tip {
        Tip::SilentTable => [
            "The table is silent",
            "Go round the seats, once each.",
            "Let us go round. From your seat, what is the one thing that you need to know before you can act?",
        ],
        Tip::CirclingTalk => [
            "The talk goes in circles",
            "Ask for the decision, or land the next inject.",
            "I have heard the arguments on both sides. What do you decide?",
        ],
        Tip::RunningLong => [
            "You are running long",
            "Skip an inject that holds no decision, or call time. Keep some minutes for the debrief.",
            "The incident will not wait for us, so I am moving the story on.",
        ],
    }
}

pub(crate) fn status(state: &State) -> Status {
    let used = state.decisions_used;
    let (phase, progress) = match &state.stage {
        Stage::Safety => (GamePhase::Prepare, "Safety".to_owned()),
        Stage::Brief(_) => (GamePhase::Brief, "Brief".to_owned()),
        Stage::Decision(_) => (
            GamePhase::Injects,
            format!("Decision {} of {MOST_DECISIONS}", used.saturating_add(1).min(MOST_DECISIONS)),
        ),
        Stage::Between if state.next_inject().is_none() => (GamePhase::Containment, "Containment".to_owned()),
        Stage::Closed { page: Page::Done, .. } => (
            GamePhase::Debrief,
            verdict(state).map(|(containment, _)| containment).unwrap_or_default().to_owned(),
        ),
        Stage::Closed { .. } => (GamePhase::Debrief, "Debrief".to_owned()),
        _ => (GamePhase::Injects, format!("{used} of {MOST_DECISIONS} decided")),
    };
    Status { phase, progress, finished: matches!(state.stage, Stage::Closed { page: Page::Done, .. }) }
}
