//! Following a rehearsal's cues through a real session.

use std::fs;
use std::sync::Arc;

use runsheet::engine::{AnySession, Dice, MINUTE, Millis, Moment, SECOND, Session, Stream};
use runsheet::games::GAMES;
use runsheet::games::comrades::{self, CallOutcome, Comrades, Side};
use runsheet::games::management::{self, Level, Management, Risk, Seat, Target};
use runsheet::scenario::load;
use runsheet::simulation::rehearsal::{self, Cue, LAST_SECONDS, Next, Rehearsed};
use runsheet::storage::backup::{Backup, Unsaved};
use runsheet::storage::store::{KeyValueStore, REHEARSAL, Store, StoredSession};

const AT: Moment = Moment(1_800_000_000_000);
const SEEDS: u64 = 24;
/// Ten minutes, at six seconds a tap.
const MOST_TAPS: usize = 100;

struct Im<G: Rehearsed> {
    session: Session<G>,
    at: Moment,
    /// How long each tap takes.
    pace: Millis,
    taps: usize,
    words: usize,
    notes: Vec<String>,
}

impl<G: Rehearsed> Im<G> {
    fn new(text: &str, seed: u64) -> Self {
        let scenario = Arc::new(load(text).unwrap());
        let setup = G::usual_setup(&scenario);
        let session = Session::begin(scenario, setup, seed, AT);
        Im { session, at: AT, pace: 4 * SECOND, taps: 0, words: 0, notes: Vec::new() }
    }

    fn cue(&self) -> Cue<G::Action> {
        rehearsal::cue(&self.session, self.at)
    }

    /// False once the rehearsal is over.
    fn follow(&mut self) -> bool {
        let Cue { prompt, next } = self.cue();
        assert!(!prompt.said.is_empty(), "{next:?} has no words");
        let labels = prompt.taps.iter().flat_map(|tap| [tap.beside.as_str(), &tap.label]);
        self.words +=
            labels.chain([prompt.said.as_str(), &prompt.note]).flat_map(str::split_whitespace).count();
        self.notes.push(prompt.note);
        match next {
            Next::Act(action) => {
                assert!(!prompt.taps.is_empty(), "{action:?} has no taps");
                assert_eq!(self.session.act(&action, self.at), Ok(()), "{action:?}");
                self.taps += prompt.taps.len();
                self.at = self.at.plus(self.pace * prompt.taps.len() as Millis);
            }
            Next::Wait => {
                rehearsal::run_down(self.session.meta_mut(), self.at);
                assert!(!rehearsal::cue_card(&self.session, self.at).can_run_down);
                self.taps += 1;
                self.at = self.at.plus(LAST_SECONDS);
            }
            Next::Done => return false,
        }
        true
    }

    fn finish(&mut self, most_cues: usize) {
        assert!((0..most_cues).any(|_| !self.follow()), "it goes round in circles at {:?}", self.cue());
        assert!(self.session.status().finished);
    }

    fn has(&self, is_kind: impl Fn(&G::Event) -> bool) -> bool {
        self.session.entries().iter().flat_map(|entry| &entry.events).any(is_kind)
    }

    fn ticks(&self) -> [bool; 3] {
        let moments = rehearsal::cue_card(&self.session, self.at).moments;
        moments.into_iter().map(|(_, is_met)| is_met).collect::<Vec<_>>().try_into().unwrap()
    }
}

/// Every built-in and the template, by name.
fn scenarios<G: Rehearsed>() -> Vec<(String, String)> {
    let folder = fs::read_dir(format!("scenarios/{}", G::ID)).unwrap().map(|file| file.unwrap().path());
    let paths = folder.chain([format!("assets/templates/{}.ron", G::ID).into()]);
    paths.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

fn template<G: Rehearsed>() -> String {
    scenarios::<G>().pop().unwrap().1
}

/// With `--nocapture` it prints what each scenario asks of the facilitator.
fn rehearse_all<G: Rehearsed>(check: fn(&Im<G>)) {
    for (name, text) in scenarios::<G>() {
        let (mut taps, mut words) = (Vec::new(), Vec::new());
        for seed in 0..SEEDS {
            let mut im = Im::<G>::new(&text, seed);
            im.finish(MOST_TAPS);
            assert_eq!(im.ticks(), [true; 3], "{name}, seed {seed}");
            check(&im);
            taps.push(im.taps);
            words.push(im.words);
        }
        taps.sort();
        words.sort();
        let spread = |counts: &[usize]| {
            format!("{} ({} to {})", counts[counts.len() / 2], counts[0], counts[counts.len() - 1])
        };
        println!("{name}: {} taps, {} words", spread(&taps), spread(&words));
        assert!(taps.iter().all(|&count| count <= MOST_TAPS), "{name}: {taps:?}");
    }
}

fn assert_managements_moments(im: &Im<Management>) {
    use management::Event;
    assert!(
        im.has(|event| matches!(event, Event::Voted(vote) if vote.ballot.hands.len() == 2 && !vote.carried))
    );
    let mut entries = im.session.entries().iter();
    assert!(entries.any(|entry| entry.timer_left == Some(0) && entry.events.contains(&Event::Expired)));
    assert!(im.has(|event| matches!(event, Event::TurnedCritical(_))));
}

#[test]
fn management_brings_up_a_tie_an_expiry_and_a_critical_risk() {
    rehearse_all(assert_managements_moments);
}

#[test]
fn comrades_brings_up_a_tie_an_unmet_gate_and_a_cut() {
    use comrades::Event;
    rehearse_all::<Comrades>(|im| {
        assert!(im.has(|event| matches!(event, Event::Tied { .. })));
        assert!(im.has(|event| *event == Event::CallSettled(CallOutcome::GateUnmet)));
        assert!(im.has(|event| matches!(event, Event::GroundsGiven(comrades::Grounds::Control(_)))));
        assert_eq!(im.session.state().gone.len(), 1);
    });
}

#[test]
fn a_slow_reader_still_meets_every_moment() {
    for (_, text) in scenarios::<Management>() {
        let mut im = Im::<Management> { pace: 2 * MINUTE, ..Im::new(&text, 1) };
        im.finish(MOST_TAPS);
        assert_managements_moments(&im);
    }
    for (_, text) in scenarios::<Comrades>() {
        let mut im = Im::<Comrades> { pace: 2 * MINUTE, ..Im::new(&text, 1) };
        im.finish(MOST_TAPS);
        assert_eq!(im.ticks(), [true; 3]);
    }
}

#[test]
fn a_scenario_with_no_costs_and_no_second_proposal_has_every_moment_too() {
    for (_, text) in scenarios::<Management>() {
        let mut scenario: management::Scenario = load(&text).unwrap();
        (scenario.defaults.reproposals, scenario.defaults.timer_seconds) = (0, 10);
        scenario.spares.clear();
        for decision in &mut scenario.decisions {
            decision
                .options
                .iter_mut()
                .chain([&mut decision.wait])
                .for_each(|course| course.costs = Default::default());
        }
        let mut im = Im::<Management>::new(&text, 0);
        let setup = management::Setup::usual(&scenario);
        im.session = Session::begin(Arc::new(scenario), setup, 0, AT);
        im.finish(MOST_TAPS);
        assert_managements_moments(&im);
    }
}

#[test]
fn a_case_with_the_tightest_numbers_has_every_moment_too() {
    for (_, text) in scenarios::<Comrades>() {
        let mut case: comrades::Case = load(&text).unwrap();
        let numbers = &mut case.numbers;
        (numbers.actions, numbers.rolls, numbers.lookups, numbers.hard, numbers.call_payoff) =
            (1, 1, 1, 20, 0);
        case.goals.company_only.payoff = case.numbers.track - 1;
        let mut im = Im::<Comrades>::new(&text, 0);
        im.session = Session::begin(Arc::new(case), im.session.setup().clone(), 0, AT);
        im.finish(2 * MOST_TAPS);
        assert_eq!(im.ticks()[..2], [true; 2]);
    }
}

/// Until a fact is out, whoever is sealed makes no difference to what the players do.
#[test]
fn the_company_does_not_know_the_persona() {
    for (_, text) in scenarios::<Comrades>() {
        let case: Arc<comrades::Case> = Arc::new(load(&text).unwrap());
        let opening = |hire: &comrades::Hire| {
            let mut im = Im::<Comrades>::new(&text, 3);
            let setup =
                comrades::Setup { seal: comrades::Seal::Im(hire.id.clone()), ..im.session.setup().clone() };
            im.session = Session::begin(case.clone(), setup, 3, AT);
            while !matches!(im.cue().next, Next::Act(comrades::Action::Act { .. })) {
                im.follow();
            }
            im.cue()
        };
        assert!(case.hires.iter().all(|hire| opening(hire) == opening(&case.hires[0])));
    }
}

fn undo_brings_the_cue_back<G: Rehearsed<Action: PartialEq>>() {
    let mut im = Im::<G> { pace: 0, ..Im::new(&scenarios::<G>()[0].1, 5) };
    loop {
        let (before, position) = (im.cue(), im.session.position());
        if !im.follow() {
            break;
        } else if im.session.position() > position {
            im.session.undo();
            assert_eq!(im.cue(), before);
            im.session.redo(im.at);
        }
    }
}

#[test]
fn undo_brings_back_the_same_cue() {
    undo_brings_the_cue_back::<Management>();
    undo_brings_the_cue_back::<Comrades>();
}

/// Mixes cues with other legal actions, `others`, undo and long waits, and then follows the cues to the end.
fn stray<G: Rehearsed>(others: &[G::Action]) {
    for (_, text) in scenarios::<G>() {
        for seed in 0..10 * SEEDS {
            let (mut im, mut dice) = (Im::<G>::new(&text, seed), Dice::new(seed, Stream::Free, 0));
            for _ in 0..dice.below(120) {
                let legal = G::legal_actions(im.session.state(), im.session.now(im.at));
                match dice.below(12) {
                    0 => im.session.undo(),
                    1 => im.at = im.at.plus(2 * MINUTE),
                    2 | 3 => drop(im.session.act(&others[dice.below(others.len())], im.at)),
                    4..8 if !legal.is_empty() => drop(im.session.act(&legal[dice.below(legal.len())], im.at)),
                    _ => drop(im.follow()),
                }
            }
            im.finish(2 * MOST_TAPS);
        }
    }
}

#[test]
fn management_carries_on_from_whatever_is_entered() {
    use management::{Action, Change};
    let changes = [
        Change::SkipStep,
        Change::SetProposalsLeft(0),
        Change::SetDecisionsUsed(2),
        Change::SetDecisionsUsed(3),
        Change::TakeExpiryBack,
        Change::SetTimer { seconds: 0 },
        Change::SetRisk(Risk::Financial, Level::Critical),
        Change::SetRisk(Risk::Security, Level::Steady),
    ];
    let actions = [
        Action::Join,
        Action::Leave(Seat::GeneralCounsel),
        Action::Retry,
        Action::ReopenTriangle,
        Action::CallRoll { seat: Seat::Cfo, target: Target::MIDDLE },
        Action::Improvise { inject: management::Improvised::Own(String::new()), cost: Some(Risk::Financial) },
    ];
    stray::<Management>(&[&changes.map(Action::overriding)[..], &actions].concat());
}

#[test]
fn comrades_carries_on_from_whatever_is_entered() {
    use comrades::{Action, Change};
    let table = |size| {
        let mut setup = comrades::Setup::usual(comrades::Mode::CompanyOnly);
        setup.seat(Side::Company, size);
        Action::Seat(Side::Company, setup.players(Side::Company).to_vec())
    };
    let changes = [
        Change::SkipStep,
        Change::SetLookups(0),
        Change::SetRolls(Side::Company, 0),
        Change::SetSuspect(None),
        Change::SetCall { side: Side::Company, spent: true },
        Change::SetCall { side: Side::Company, spent: false },
    ];
    stray::<Comrades>(
        &[&changes.map(Action::overriding)[..], &[table(1), table(6), Action::Decline]].concat(),
    );
}

#[test]
fn a_vote_that_is_entered_otherwise_leaves_the_tie_for_the_next_decision() {
    use management::Action;
    let mut im =
        Im::<Management>::new(&fs::read_to_string("scenarios/management/old-server.ron").unwrap(), 0);
    loop {
        if let Next::Act(Action::Vote(ballot)) = im.cue().next {
            let all = management::Ballot { hands: Seat::CORE.to_vec(), ..ballot };
            break im.session.act(&Action::Vote(all), im.at).unwrap();
        }
        im.follow();
    }
    im.finish(MOST_TAPS);
    assert_managements_moments(&im);
}

#[test]
fn no_note_is_given_twice_in_comrades() {
    let mut im = Im::<Comrades>::new(&template::<Comrades>(), 0);
    im.finish(MOST_TAPS);
    im.notes.retain(|note| !note.is_empty());
    for (index, note) in im.notes.iter().enumerate() {
        assert!(!im.notes[..index].contains(note), "{note}");
    }
}

#[test]
fn a_rehearsal_stays_out_of_a_backup() {
    let (storage, text) = (Backup::default(), template::<Management>());
    let mut stored =
        StoredSession::new(format!("{REHEARSAL}own"), Im::<Management>::new(&text, 0).session, text);
    Store(&storage).save(&mut stored, AT).unwrap();
    assert!(Store(&storage).open(&stored.id, GAMES).is_ok());
    let backup = Backup::of(&storage, Unsaved::default(), AT);
    assert_eq!(backup.keys(), ["runsheet/index"]);
}
