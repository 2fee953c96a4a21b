//! The ordinary ways to go on. Where an action takes free words or one of many votes, a few stand for all.

use crate::engine::{Moment, Now, accepted};
use crate::games::fault::{
    self, Action, Cards, Colour, Crewing, Dealer, District, Fault, Motion, News, Signal, Stance, State,
    Station,
};

pub fn legal_actions(state: &State, now: Now) -> Vec<Action> {
    // Caught up once here, and not again for each candidate.
    let state = &state.at(now.played);
    accepted::<Fault>(state, candidates(state), now)
}

fn candidates(state: &State) -> Vec<Action> {
    use Action::*;
    let (first, second) = (District::ALL[0], District::ALL[1]);
    let stances =
        [[Stance::For; 5], [Stance::For, Stance::Against, Stance::Against, Stance::Abstain, Stance::For]];
    let mut actions =
        vec![Continue, Announce, ShareClock { origin: Moment::default() }, Draft(String::new())];
    actions.extend(state.is_last_turn().then_some(AnnounceFinalTurn));
    actions.extend(state.spares_left().map(|id| Queue(News::Crisis(id.clone()))));
    actions.extend(state.unapproved_policies().into_iter().map(|policy| Approve(policy, first)));
    actions.extend(state.approved_policies().into_iter().map(|policy| Amend(policy, String::new())));
    actions.extend(state.unapproved_policies().into_iter().map(Withdraw));
    actions.extend(District::ALL.map(Chair));
    actions.push(FixOrder { order: state.approved_policies(), absent: Vec::new() });
    actions.extend(
        state.next_on_agenda().into_iter().flat_map(|policy| stances.map(|stances| Vote(policy, stances))),
    );
    actions.extend(state.unrelayed_decrees().into_iter().map(Relay));

    actions.extend(
        [Motion::Own(String::new()), Motion::OpenLetters]
            .into_iter()
            .flat_map(|motion| stances.map(|stances| CrewVote(motion.clone(), stances))),
    );
    actions.extend([Confidence([true; 5]), Confidence([false; 5])]);
    actions.extend(District::ALL.map(|candidate| Elect([Some(candidate); 5])));
    actions.push(Elect([None, None, None, Some(first), Some(second)]));
    actions.extend(District::ALL.map(|acting| SendUp { acting: Some(acting) }));
    actions.extend(District::ALL.map(|candidate| BreakTie([Some(candidate); 5])));

    actions.extend(
        Station::ALL
            .into_iter()
            .flat_map(|station| [Crewing::Officer, Crewing::Captain].map(|crewing| Crew(station, crewing))),
    );
    actions.extend([
        Ready(Station::ALL.to_vec()),
        StartUp,
        PutBack,
        Stall,
        RepairInstead(state.removable_reds()),
    ]);
    let real = |cards: Cards| (state.setup.dealer == Dealer::Control).then_some(cards);
    actions
        .extend(state.draw_due().map(|draw| Draw(real(state.piles.get(draw.from).top(draw.count.into())))));
    let colours = [None].into_iter().chain(Colour::ALL.map(Some));
    actions.extend(
        Station::ALL.into_iter().flat_map(|station| colours.clone().map(move |colour| Swap(station, colour))),
    );
    actions.extend(
        Station::ALL
            .map(|station| Arrange(station, Cards(state.hand(station).0.iter().rev().copied().collect()))),
    );

    let opting =
        |from_repair_deck| Station::ALL.map(|station| OptIn { station, from_repair_deck, throw: None });
    actions.extend([false, true].into_iter().flat_map(opting));
    actions.extend((0..=5).map(DiscardBlind));
    let pairs = Station::ALL.into_iter().flat_map(|one| Station::ALL.map(|other| [one, other]));
    for [from, to] in pairs.clone().filter(|_| state.repairs().is_some()) {
        actions.extend(
            Colour::ALL
                .into_iter()
                .flat_map(|give| colours.clone().map(move |take| Trade { from, to, give, take })),
        );
    }
    actions.extend(Station::ALL.map(|station| KeepReds(station, true)));
    actions.push(FinishRepairs);
    actions.extend(Station::ALL.map(ClearOffline));

    actions.extend(pairs.map(|players| Wager { players, stakes: [1, 1], throw: None }));
    actions.extend((1..=5).flat_map(|count| Colour::ALL.map(|colour| Bid(count, colour))));
    actions.push(Call);

    actions.extend(Signal::ALL.map(SetSignal));
    actions.extend([MakeContact, Post("The Council".to_owned()), Deliver, ComeIn]);
    actions.extend(District::ALL.map(|member| GoOutside { member, engineer_told: true }));
    actions.extend(District::ALL.map(RequestTransfer));
    actions.extend(
        District::ALL
            .into_iter()
            .flat_map(|member| [None, Some(String::new())].map(|name| AnswerTransfer(member, name))),
    );
    actions.push(Use(fault::Use { member: first, station: Station::Navigation, words: String::new() }));
    actions
}
