//! What each fuzz target does with its bytes: all that the app would do with what a reader lets through.

#[macro_use]
#[path = "../common/each_game.rs"]
mod each_game;

use std::sync::Arc;
use std::sync::LazyLock;

use miniz_oxide::deflate::compress_to_vec;
use runsheet::check_scenario;
use runsheet::devices::{
    ClockSync, Confirmation, Description, Gate, Invitation, Joiner, Message, Receipt, Role, VERSION,
};
use runsheet::documents::report::Options;
use runsheet::engine::hash::fingerprint;
use runsheet::engine::{AnySession, Audience, Dice, Game, MINUTE, Moment, Picture, Session, Stream};
use runsheet::games::GAMES;
use runsheet::games::exercise::{self, Action, Exercise, InjectNo};
use runsheet::games::fault::{ClockLink, timetable};
use runsheet::registry::{DeviceSession, GameSession, confirmation};
use runsheet::scenario::link::{self, Bases, Link};
use runsheet::scenario::{load, tidy};
use runsheet::storage::backup::{Backup, Unsaved};
use runsheet::storage::incoming::Incoming;
use runsheet::storage::library::ScenarioFile;
use runsheet::storage::recovery::{self, Recovered};
use runsheet::storage::save::Record;
use runsheet::storage::store::{Store, StoredSession};
use serde_json::{Value, json};

const AT: Moment = Moment(1_800_000_000_000);
const SAVES: [&str; 6] = [
    include_str!("../frozen/format-1/saves/management-1.json"),
    include_str!("../frozen/format-1/saves/comrades-1.json"),
    include_str!("../frozen/format-1/saves/exercise-1.json"),
    include_str!("../frozen/format-1/saves/fault-1.json"),
    include_str!("../frozen/format-1/saves/run-1.json"),
    include_str!("../frozen/format-1/saves/side-sheets-1.json"),
];
/// Each save, with the path of every list and value in it.
static MODELS: LazyLock<[(Value, Vec<String>); 6]> = LazyLock::new(|| {
    SAVES.map(|save| {
        let (file, mut places) = (serde_json::from_str::<Value>(save).unwrap(), Vec::new());
        for root in ["/head/setup", "/head/desk", "/entries"] {
            find_places(file.pointer(root).unwrap(), root.to_owned(), &mut places);
        }
        (file, places)
    })
});
static FLOOD: LazyLock<Arc<exercise::Scenario>> =
    LazyLock::new(|| Arc::new(load(include_str!("../exercise/flood.ron")).unwrap()));
static BASES: LazyLock<Bases> = LazyLock::new(Bases::of_this_build);

/// The bytes as pasted text, and then inside sound envelopes.
pub fn link(bytes: &[u8]) {
    let sealed = |mark: &str, name: &str, mut body: Vec<u8>| {
        body.resize(body.len().next_multiple_of(8), 0);
        link::sealed(mark, name, &body)
    };
    let base = fingerprint(BASES.all()[0].text.as_bytes()).to_le_bytes();
    for text in [
        String::from_utf8_lossy(bytes).into_owned(),
        sealed("open", "a", [&base, bytes].concat()),
        sealed("open", "a", [&base, &compress_to_vec(bytes, 0)[..]].concat()),
        sealed("clock", "fault", bytes.to_vec()),
    ] {
        if let Some(Ok(link)) = Link::find(&text) {
            assert_eq!(Link::find(&link.fragment()), Some(Ok(link.clone())));
            let _ = link.scenario(&BASES);
        }
        if let Some(Ok(clock)) = ClockLink::find(&text) {
            timetable(clock.schedule(), false).read(AT);
        }
    }
}

pub fn scenario(bytes: &[u8]) {
    let Incoming::Scenario(text) = Incoming::of(bytes, GAMES) else { return };
    let card = ScenarioFile::new(String::new(), text.clone(), AT, GAMES).card;
    if check_scenario(bytes).is_err() {
        return;
    }
    assert!(check_scenario(tidy(&text).as_bytes()).is_ok(), "tidying spoilt a sound scenario");
    GAMES.get(&card.game).unwrap().print_kit(&text, None).expect("a sound scenario has a kit").html(None);
    if let Some(plan) = GAMES.lab_plan(&card.game) {
        let mut study = GAMES.study(&text, &plan).expect("a sound scenario opens in the lab");
        study.play(2);
        study.results();
    }
    with_each_game!(G => if card.game == G::ID {
        let scenario = load(&text).expect("a sound scenario loads");
        let setup = G::usual_setup(&scenario);
        exercise(&mut Session::<G>::begin(Arc::new(scenario), setup, fingerprint(bytes), AT), &text);
    });
}

/// An exported game or a backup, whole or in part.
pub fn save(bytes: &[u8]) {
    let stored = StoredSession::import("a".to_owned(), bytes, GAMES).ok();
    if let Some(mut stored) =
        stored.or_else(|| Recovered::of_file(bytes, &[], GAMES).keep("a".to_owned(), GAMES))
    {
        let storage = Backup::default();
        Store(&storage).save(&mut stored, AT).unwrap();
        Store(&storage).open("a", GAMES).expect("what was imported opens again");
        let scenario = stored.record(AT).scenario;
        exercise(stored.session.as_mut(), &scenario);
    }
    let backup = Backup::from_file(bytes).unwrap_or_else(|_| recovery::of_backup(bytes, &[], GAMES).0);
    backup.restore(&Backup::default(), Unsaved::default(), AT, GAMES);
}

/// The bytes are edits to a real save, which reach further than edits to its letters would.
pub fn forged(bytes: &[u8]) {
    let Some((&game, edits)) = bytes.split_first() else { return };
    let (model, places) = &MODELS[usize::from(game) % MODELS.len()];
    let mut file = model.clone();
    for &[high, low, kind, with] in edits.as_chunks().0.iter().take(16) {
        let place = &places[usize::from(u16::from_be_bytes([high, low])) % places.len()];
        file.pointer_mut(place).into_iter().for_each(|value| edit(value, kind, with));
    }
    let length = file["entries"].as_array().map_or(0, Vec::len);
    (file["head"]["length"], file["head"]["position"]) = (json!(length), json!(length));
    if let Ok(mut stored) = StoredSession::import("a".to_owned(), file.to_string().as_bytes(), GAMES) {
        let scenario = stored.record(AT).scenario;
        exercise(stored.session.as_mut(), &scenario);
    }
}

fn find_places(value: &Value, path: String, places: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            return fields
                .iter()
                .for_each(|(key, field)| find_places(field, format!("{path}/{key}"), places));
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, item)| find_places(item, format!("{path}/{index}"), places)),
        _ => {}
    }
    places.push(path);
}

fn edit(value: &mut Value, kind: u8, with: u8) {
    const EXTREMES: [i64; 10] =
        [i64::MIN, -129, -128, -1, 127, 255, 65_535, 1 << 31, u32::MAX as i64, i64::MAX];
    match value {
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (usize::from(with) % items.len(), usize::from(kind / 4) % items.len());
            match kind % 4 {
                0 => drop(items.remove(one)),
                1 => items.truncate(one),
                2 => items.swap(one, other),
                _ => items.insert(other, items[one].clone()),
            }
        }
        Value::Number(_) if kind % 2 == 1 => *value = json!(EXTREMES[usize::from(with) % EXTREMES.len()]),
        Value::Number(_) | Value::Null => *value = json!(with),
        Value::Bool(truth) => *truth = !*truth,
        _ => *value = [json!(""), json!(null), json!("é{firm}\n")][usize::from(with) % 3].clone(),
    }
}

/// Reads it at its end and further back, and plays on from there.
fn exercise(session: &mut dyn GameSession, scenario: &str) {
    let look = |session: &dyn GameSession| {
        let _ = (session.status_at(AT), session.undo_label(), session.played(AT), session.cue_card(AT));
        session.display_model(None).timetable.inspect(|timetable| drop(timetable.read(AT)));
    };
    let report = session.report(Options { names: false, spoilers: true, notes: true });
    let _ = (report.to_html(), report.actions_csv(false), report.actions_calendar(AT));
    (session as &dyn GameSession).log(Audience::Facilitator, 0);
    session.meta_mut().carry_on(AT);
    for _ in 0..session.position() / 8 {
        look(session);
        (0..5).for_each(|_| session.undo());
    }
    let record = Record::of(session, scenario, AT);
    with_each_game!(G => if session.game() == G::ID {
        let session = &mut record.open_as::<G>().expect("a game that opened once opens again");
        let mut player_dice = Dice::new(session.meta().seed, Stream::Free, 0);
        for at in (0..12).map(|minute| AT.plus(minute * MINUTE)) {
            let actions = G::legal_actions(&session.state_at(at), session.now(at));
            let _ = actions.get(player_dice.below(actions.len())).map(|action| session.act(action, at));
            look(session);
        }
    });
}

/// Every sheet of the file, as the app proposes to read it.
pub fn spreadsheet(bytes: &[u8]) {
    use runsheet::spreadsheet::{Book, Import, Mapping};
    let Ok(book) = Book::read(bytes) else { return };
    for (place, sheet) in book.sheets.iter().enumerate() {
        if let Ok(text) = Import::read(&book, place, &Mapping::propose(sheet))
            .and_then(|own| own.to_scenario("Fuzzed", Default::default()))
        {
            assert!(runsheet::check_scenario(text.as_bytes()).is_ok());
        }
    }
}

/// Each line is a message to a console in the middle of an exercise, and to a device. The whole is also a pairing code.
pub fn message(bytes: &[u8]) {
    let mut session = Session::<Exercise>::begin(FLOOD.clone(), Exercise::usual_setup(&FLOOD), 1, AT);
    for action in [
        Action::Continue,
        Action::Continue,
        Action::Deliver(InjectNo(0)),
        Action::Deliver(InjectNo(4)),
        Action::PutDecision,
    ] {
        session.act(&action, AT).unwrap();
    }
    let (team, _) = session.teams().remove(0);
    let (mut clock, mut joiner) = (ClockSync::default(), Joiner::default());
    for line in String::from_utf8_lossy(bytes).lines() {
        let (frame, before) = (format!(".{line}"), (session.state().clone(), session.meta().clone()));
        if let Ok(Message::Observation(observation)) = Gate::default().admit(&Role::NoteTaker, &frame)
            && session.observe(&observation, AT) == Receipt::Refused
        {
            assert_eq!((session.state(), session.meta()), (&before.0, &before.1));
        }
        if let Ok(Message::Answer(answer)) = Gate::default().admit(&Role::Table(team.clone()), &frame)
            && let Some(Confirmation::Action(action)) = confirmation(&session, &team, &answer)
        {
            session.act(&action, AT).expect("an answer that fits its question can be confirmed");
        }
        match joiner.push(&frame).as_deref().map(Message::read) {
            Some(Ok(Message::Pong { ping, at, .. })) => clock.record(ping, at, AT),
            Some(Ok(Message::Picture(data_url))) => drop(Picture::read(&data_url)),
            Some(Ok(Message::View(view))) => {
                let (now, _) = (AT.plus(clock.offset()), view.pictures());
                let model = view.model.unwrap_or_default();
                let _ = (
                    model.handout(),
                    model.timer.map(|own| own.left(now)),
                    model.timetable.as_ref().map(|own| own.read(now)),
                );
            }
            _ => {}
        }
    }
    session.undo();
    session.report(Options { names: false, spoilers: true, notes: true }).to_html();

    let mut body = [&[VERSION], bytes].concat();
    body.resize(body.len().next_multiple_of(8), 0);
    if let Ok(invitation) = Invitation::find(&link::sealed("join", "a", &body)) {
        assert_eq!(
            Description::of_sdp(&invitation.offer.to_sdp()).map(|own| own.to_sdp().len()),
            Some(invitation.offer.to_sdp().len())
        );
        let _ = invitation.read_reply(&link::sealed("reply", "a", &body));
    }
}
