//! The rules, by topic. Each topic adds its checks to `Ruling` and its questions to `State`.

mod clock;
mod contact;
mod council;
mod crew;
mod dealing;
mod drive;
mod duties;
mod gamble;
mod legal;
mod overrides;
mod repairs;

pub use crew::support;
pub use dealing::difference;
pub use duties::{Area, Duty};
pub(super) use legal::legal_actions;

use super::{Action, Change, Event, Fault, Phase, Refusal, Stage, State};
use crate::engine::{Dice, Millis, Now, Transaction, require};

type Ruled = Result<(), Refusal>;

/// An action being decided, with its dice and its time.
struct Ruling<'a> {
    transaction: Transaction<'a, Fault>,
    dice: &'a mut Dice,
    played: Millis,
}

pub(super) fn decide(
    state: &State,
    action: &Action,
    dice: &mut Dice,
    now: Now,
) -> Result<Vec<Event>, Refusal> {
    let mut ruling = Ruling { transaction: Transaction::open(state, now)?, dice, played: now.played };
    // These two may take back a turn, or an end, that the clock has reached and no action has yet recorded.
    match *action {
        Action::Override(Change::GoTo { turn, .. }, _) => ruling.catch_up_to(turn),
        Action::Override(Change::SetTurns(turns), _) => ruling.catch_up_to(turns.saturating_sub(1)),
        _ => ruling.catch_up(),
    }
    match (action, ruling.stage) {
        (Action::Continue, _) => ruling.proceed(),
        (Action::Override(change, reason), _) => ruling.overrule(change, reason),
        (_, Stage::Briefing(_)) => Err(Refusal::BriefingFirst),
        (_, Stage::Epilogue | Stage::Done) => Err(Refusal::DayOver),
        (_, Stage::Playing) => ruling.play(action),
    }?;
    Ok(ruling.transaction.into_events())
}

impl Ruling<'_> {
    fn play(&mut self, action: &Action) -> Ruled {
        match action {
            Action::Continue | Action::Override(..) => Err(Refusal::ClockRuns),
            Action::Announce => self.announce(),
            Action::AnnounceFinalTurn => self.announce_final_turn(),
            Action::Queue(news) => self.queue(news),
            &Action::ShareClock { origin } => self.record(Event::ClockShared { origin }),

            Action::Draft(title) => self.draft_policy(title),
            &Action::Approve(policy, by) => self.approve(policy, by),
            Action::Amend(policy, words) => self.amend(*policy, words),
            &Action::Withdraw(policy) => self.withdraw(policy),
            &Action::Chair(chair) => self.seat_chair(chair),
            Action::FixOrder { order, absent } => self.fix_order(order, absent),
            &Action::Vote(policy, stances) => self.vote(policy, stances),
            &Action::Relay(policy) => self.relay(policy),

            Action::CrewVote(motion, stances) => self.crew_vote(motion, *stances),
            &Action::Confidence(confident) => self.confidence(confident),
            &Action::Elect(votes) => self.elect(votes),
            &Action::SendUp { acting } => self.send_up(acting),
            &Action::BreakTie(votes) => self.break_tie(votes),

            &Action::Crew(station, crewing) => self.crew_station(station, crewing),
            Action::Ready(stations) => self.signal_ready(stations),
            Action::StartUp => self.start_up(),
            Action::Draw(real) => self.draw(real.as_ref()),
            &Action::Swap(station, real) => self.swap(station, real),
            Action::Arrange(station, order) => self.arrange(*station, order),
            Action::PutBack => self.put_back(false),
            Action::Stall => self.put_back(true),
            &Action::RepairInstead(reds) => self.repair_instead(reds),

            &Action::OptIn { station, from_repair_deck, throw } => {
                self.opt_in(station, from_repair_deck, throw)
            }
            &Action::DiscardBlind(count) => self.discard_blind(count),
            &Action::Trade { from, to, give, take } => self.trade(from, to, give, take),
            &Action::KeepReds(station, keeps) => self.keep_reds(station, keeps),
            Action::FinishRepairs => self.finish_repairs(),
            &Action::ClearOffline(station) => self.clear_offline(station),

            &Action::Wager { players, stakes, throw } => self.wager(players, stakes, throw),
            &Action::Bid(count, colour) => self.bid(count, colour),
            Action::Call => self.call(),

            &Action::SetSignal(signal) => self.record(Event::SignalSet(signal)),
            Action::MakeContact => self.make_contact(),
            Action::Post(to) => self.post(to),
            Action::Deliver => self.deliver(),
            &Action::GoOutside { member, engineer_told } => self.go_outside(member, engineer_told),
            Action::ComeIn => self.come_in(),
            &Action::RequestTransfer(member) => self.request_transfer(member),
            Action::AnswerTransfer(member, newcomer) => self.answer_transfer(*member, newcomer.as_deref()),
            Action::Use(entry) => self.record(Event::Used(entry.clone())),
        }
    }

    fn emit(&mut self, event: Event) {
        self.transaction.emit(event);
    }

    fn record(&mut self, event: Event) -> Ruled {
        self.transaction.record(event)
    }

    /// `rule` is the one that keeps the action to this phase.
    fn during(&self, phase: Phase, rule: u8) -> Ruled {
        require(self.allows(phase, self.played), Refusal::WrongPhase(phase, rule))
    }
}

impl std::ops::Deref for Ruling<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        &self.transaction
    }
}
