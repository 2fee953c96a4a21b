//! Which game a table window shows, between its consoles and storage.

use runsheet::display::{Message, Showing, Tableau};
use runsheet::engine::{HaltKind, Moment};
use runsheet::games::GAMES;
use runsheet::storage::follower::Follower;
use runsheet::storage::store::Store;

use crate::samples::{AT, saved};
use crate::shelf::MemoryShelf;

fn sent(game: &str, revision: u64, since: i64) -> Showing {
    let tableau = Tableau { title: game.to_owned(), ..Tableau::default() };
    Showing { game: game.to_owned(), revision, since: Moment(since), tableau }
}

fn title(follower: &Follower) -> &str {
    follower.tableau().map_or("", |tableau| &tableau.title)
}

#[test]
fn with_no_console_it_follows_the_game_last_played_and_writes_nothing() {
    let shelf = MemoryShelf::default();
    let store = Store(&shelf);
    let mut follower = Follower::new(None, store);
    let mut look = || {
        shelf.writes.take();
        follower.look(store, GAMES);
        assert_eq!(shelf.writes.take(), []);
        follower.tableau().cloned()
    };
    assert_eq!(look(), None);
    let (first, mut second) = (saved(&shelf, "a", 1), saved(&shelf, "b", 1));
    second.session.undo();
    store.save(&mut second, AT).unwrap();
    assert_eq!(look(), Some(first.session.tableau(None)));
    store.move_to_front("b");
    assert_eq!(look(), Some(second.session.tableau(None)));
    second.session.desk_mut().halt(HaltKind::XCard, AT);
    store.save(&mut second, AT).unwrap();
    assert!(look().unwrap().halt.is_some());
    store.delete("b");
    assert_eq!(look(), Some(first.session.tableau(None)));
    store.delete("a");
    assert_eq!(look(), None);
}

#[test]
fn a_save_replaces_what_a_console_sent_only_when_it_is_newer() {
    let shelf = MemoryShelf::default();
    let (store, mut kept) = (Store(&shelf), saved(&shelf, "a", 1));
    let mut follower = Follower::new(None, store);
    for showing in [sent("unsaved", 0, 0), sent("a", store.head("a").unwrap().revision, 0)] {
        follower.hear(Message::Change(showing.clone()));
        follower.look(store, GAMES);
        assert_eq!(title(&follower), showing.game);
    }
    store.save(&mut kept, AT).unwrap();
    follower.look(store, GAMES);
    assert_eq!(follower.tableau(), Some(&kept.session.tableau(None)));
}

#[test]
fn of_several_consoles_it_follows_the_latest_unless_it_is_pinned() {
    let shelf = MemoryShelf::default();
    let [mut free, mut pinned] = [None, Some("a")].map(|game| Follower::new(game, Store(&shelf)));
    let messages = [
        (Message::Answer(sent("b", 1, 9)), ["b", ""]),
        (Message::Answer(sent("a", 1, 5)), ["b", "a"]),
        (Message::Change(sent("c", 1, 2)), ["c", "a"]),
        (Message::Hello, ["c", "a"]),
    ];
    for (message, titles) in messages {
        free.hear(message.clone());
        pinned.hear(message);
        assert_eq!([title(&free), title(&pinned)], titles);
    }
}

#[test]
fn a_malformed_message_is_not_read() {
    let whole = Message::Change(sent("a", 1, 0)).to_text();
    let wrong = whole.replace(r#""tracks":[]"#, r#""tracks":[7]"#);
    for text in
        ["", "null", "[]", "{}", r#"{"Change":{}}"#, &whole[..whole.len() - 1], &wrong, &"[".repeat(9999)]
    {
        assert_eq!(Message::read(text), None, "{text}");
    }
}
