use std::ops::ControlFlow;

use checkers_pdn::{GameResult, GameTree, NodeId, Reader};
use checkers_rules::{Position, Side};
use checkers_store::catalogue::{Catalogue, DateSpan, Explorer, Filter, GameOrder, GameRef};
use checkers_store::library::{ImportReport, Library, Recognised};
use checkers_store::{Computer, Database, PlayedGame, Store, StoreError};
use tempfile::{TempDir, tempdir};

const GAMES: &str = r#"
[Event "US National 1946"] [Black "Tinsley"] [White "O’Müller"] 11-15 23-18 8-11 27-23 1-0
[Event "Club"] [Date "1950.06.21"] [Black "Long"] [White "Tinsley"] 11-15 22-18 15x22 1/2-1/2
[Event "Bad"] 11-15 24-15 *
[Event "<b>100%</b>"] [Black "x'); DROP TABLE games;--"] 11-16 {a "quiet_move"} 23-18 0-1
"#;
const ALL: [i64; 3] = [1, 2, 3];

fn import(library: &mut Library, name: &str, text: &str) -> ImportReport {
    let reader = Reader::from_text(text).unwrap();
    library
        .import(name, reader, |_| Ok(Recognised::New), |_, _| ControlFlow::Continue(()))
        .unwrap()
        .unwrap()
}

fn stocked() -> (TempDir, Library) {
    let folder = tempdir().unwrap();
    let mut library = Library::open(folder.path()).unwrap();
    import(&mut library, "club", GAMES);
    (folder, library)
}

fn listed(catalogue: Catalogue, order: GameOrder, set: impl FnOnce(&mut Filter)) -> Vec<i64> {
    let mut filter = Filter::default();
    set(&mut filter);
    order.arrange(catalogue.search(&filter).unwrap()).iter().map(|game| game.0).collect()
}

fn found(library: &Library, set: impl FnOnce(&mut Filter)) -> Vec<i64> {
    listed(library.catalogue(), GameOrder::Listed, set)
}

fn tree(text: &str) -> GameTree {
    text.parse().unwrap()
}

fn reaching(library: &Library, moves: &str) -> Vec<i64> {
    found(library, |filter| filter.position = Some(*tree(moves).final_position()))
}

/// Each move from the start, with its games, Red wins, draws and White wins.
fn first_moves(library: &Library) -> Vec<String> {
    let moves = Explorer::new(Position::START)
        .with(library.catalogue())
        .unwrap()
        .continuations()
        .into_iter();
    moves
        .map(|c| format!("{} {} {} {} {}", c.mv, c.games, c.red_wins, c.draws, c.white_wins))
        .collect()
}

fn played(moves: &str) -> PlayedGame {
    let mut game =
        PlayedGame::new(Position::START, Some(Computer { side: Side::White, level: 3 }), 0);
    game.line = tree(moves).to_game();
    game.current_ply = game.line.moves().len();
    game
}

#[test]
fn an_import_counts_what_it_added_skipped_and_refused() {
    let (_folder, mut library) = stocked();
    let report = import(
        &mut library,
        "again",
        &format!("{GAMES} 1. 9-13 *\n\n1. 9-13 *\n\n1. 32-28 19-23 *"),
    );
    assert_eq!((report.added, report.duplicates, report.faulty), (1, 4, 2));
    assert_eq!((report.faults[0].game, report.faults[0].line), (3, Some(4)));
    assert_eq!(report.of_other_variants, 1);
    let collections = library.collections().unwrap();
    let sizes: Vec<_> = collections.iter().map(|c| (c.name.as_str(), c.games)).collect();
    assert_eq!(sizes, [("again", 1), ("club", 3)]);
    assert_eq!(found(&library, |filter| filter.collection = Some(report.collection)), [4]);
}

#[test]
fn an_import_is_unseen_until_whole_and_never_holds_up_a_move() {
    let (folder, mut library) = stocked();
    let mut store = Store::open(folder.path()).unwrap();
    let mut other = Library::open(folder.path()).unwrap();
    let reader = Reader::from_text("9-13 * 9-14 * 10-14 *").unwrap();
    let report = library.import(
        "cancelled",
        reader,
        |_| Ok(Recognised::New),
        |_, report| {
            if report.added < 2 {
                return ControlFlow::Continue(());
            }
            store.save_current_game(&mut played("12-16"), &mut []).unwrap();
            assert_eq!(found(&other, |_| {}), ALL);
            assert!(matches!(other.save(&tree("9-13"), None), Err(StoreError::Locked)));
            ControlFlow::Break(())
        },
    );
    assert!(report.unwrap().is_none());
    assert_eq!(found(&library, |_| {}), ALL);
    assert_eq!(library.collections().unwrap().len(), 1);
    assert_eq!(store.played_games().unwrap().len(), 1);
}

#[test]
fn each_filter_narrows_the_list() {
    let (_folder, library) = stocked();
    assert_eq!(found(&library, |f| f.player = "TINS".into()), [1, 2]);
    assert_eq!(found(&library, |f| f.player = "o'muller tinsley".into()), [1]);
    assert_eq!(found(&library, |f| f.event = "club".into()), [2]);
    assert_eq!(found(&library, |f| f.result = Some(GameResult::Draw)), [2]);
    assert_eq!(found(&library, |f| f.from = DateSpan::parse("1947")), [2]);
    assert_eq!(found(&library, |f| f.until = DateSpan::parse("1950-05")), [1]);
    assert_eq!(found(&library, |f| f.opening = Some("Cross".into())), [1]);
    assert_eq!(listed(library.catalogue(), GameOrder::Newest, |_| {}), [2, 1, 3]);
    assert_eq!(listed(library.catalogue(), GameOrder::Oldest, |_| {}), ALL);
    assert_eq!(reaching(&library, "11-15"), [1, 2]);
    assert_eq!(reaching(&library, "11-16 23-18"), [3]);
    assert!(library.catalogue().openings().unwrap().contains("Cross"));
}

#[test]
fn markup_quotes_and_sql_are_plain_text() {
    let (_folder, library) = stocked();
    for words in ["%", "_", "<b>", "'); DROP TABLE games;--", "\"quiet_move\""] {
        assert_eq!(found(&library, |filter| filter.words = words.into()), [3], "{words}");
    }
    assert_eq!(library.tree(GameRef(3)).unwrap().0, tree(GAMES.lines().last().unwrap()));
}

#[test]
fn the_explorer_counts_each_game_once_across_blocks() {
    let (_folder, mut library) = stocked();
    let many: String = (0..4200).map(|n| format!("[Round \"{n}\"] 9-13 0-1\n")).collect();
    import(&mut library, "many", &many);
    assert_eq!(first_moves(&library), ["9-13 4200 0 0 4200", "11-15 2 1 1 0", "11-16 1 0 0 1"]);
    assert_eq!(reaching(&library, "9-13").len(), 4200);

    let shuffle = tree("[FEN \"B:WK32:BK1\"] 1-6 32-27 6-1 27-32 1-5");
    library.save(&shuffle, None).unwrap();
    let moves = Explorer::new(*shuffle.start()).with(library.catalogue()).unwrap().continuations();
    assert_eq!((moves.len(), moves[0].mv.to_string().as_str()), (1, "1-6"));
}

#[test]
fn played_games_are_catalogued_as_they_change_across_blocks() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    let reaching = |store: &mut Store, moves: &str| {
        while !store.is_catalogued().unwrap() {
            store.catalogue_some().unwrap();
        }
        let position = Some(*tree(moves).final_position());
        listed(store.catalogue(), GameOrder::Listed, |filter| filter.position = position)
    };
    let mut game = played("11-16 24-20 16-19");
    store.save_current_game(&mut game, &mut vec![played("9-13"); 300]).unwrap();
    assert_eq!(reaching(&mut store, "9-13").len(), 300);
    assert_eq!(reaching(&mut store, "11-16 24-20 16-19"), [-301]);

    game.current_ply = 2;
    store.save_current_game(&mut game, &mut []).unwrap();
    assert!(reaching(&mut store, "11-16 24-20 16-19").is_empty());
    store.delete_played_games(&[301], 100).unwrap();
    assert!(reaching(&mut store, "11-16").is_empty());
    store.undelete_played_games(&[301]).unwrap();
    assert_eq!(reaching(&mut store, "11-16 24-20"), [-301]);
}

#[test]
fn saving_replaces_the_edition_that_was_read_and_no_other() {
    let (_folder, mut library) = stocked();
    let (edited, edition) = (tree("9-14 {new} (10-15) 1-0"), library.tree(GameRef(2)).unwrap().1);
    assert_eq!(library.save(&edited, Some(edition)).unwrap().game, GameRef(2));
    assert_eq!(library.tree(GameRef(2)).unwrap().0, edited);
    assert_eq!((reaching(&library, "11-15"), reaching(&library, "9-14")), (vec![1], vec![2]));
    assert_eq!(library.save(&edited, Some(edition)).unwrap().game, GameRef(4));
}

#[test]
fn a_game_that_could_not_be_read_back_is_not_saved() {
    let (_folder, mut library) = stocked();
    let mut deep = tree("[FEN \"B:WK32:BK1\"]");
    let mut at = NodeId::ROOT;
    for text in ["1-6", "32-27", "6-1", "27-32"].iter().cycle().take(300) {
        let position = *deep[at].position();
        let mv = position.parse_move(text).unwrap();
        deep.add_move(at, *position.legal_moves().iter().find(|&&m| m != mv).unwrap()).unwrap();
        at = deep.add_move(at, mv).unwrap();
    }
    assert!(matches!(library.save(&deep, None), Err(StoreError::Unsavable(_))));
}

#[test]
fn a_deletion_can_be_undone_until_it_is_purged() {
    let (_folder, mut library) = stocked();
    library.delete(&[GameRef(1)], 200).unwrap();
    library.delete(&[GameRef(3)], 100).unwrap();
    assert_eq!(first_moves(&library), ["11-15 1 0 1 0"]);
    assert!(matches!(library.tree(GameRef(1)), Err(StoreError::NoSuchGame)));
    assert_eq!(found(&library, |filter| filter.deleted_after = Some(99)), [1, 3]);
    library.purge(100).unwrap();
    library.undelete(&[GameRef(1), GameRef(3)]).unwrap();
    assert_eq!(found(&library, |_| {}), [1, 2]);
    assert_eq!(first_moves(&library), ["11-15 2 1 1 0"]);

    library.delete(&[GameRef(1)], 300).unwrap();
    assert_eq!(import(&mut library, "club", GAMES).added, 2);
}

/// These numbers are on users' disks, so they never change.
#[test]
fn the_first_schema_still_opens() {
    let folder = tempdir().unwrap();
    let old = rusqlite::Connection::open(folder.path().join("library.sqlite")).unwrap();
    old.execute_batch(include_str!("../migrations/library/1-games-and-positions.sql")).unwrap();
    old.execute_batch(
        "INSERT INTO collections VALUES (1, 'old');
         INSERT INTO games VALUES (7, 1, NULL, 1, NULL, NULL, NULL, '', '', '');
         INSERT INTO game_texts VALUES (7, 0, '[Result \"1-0\"] 1. 11-15 *');
         INSERT INTO visits VALUES (0, 0xFFFFFF00000, 0, 7, 11 + 64 * 15, 1);
         PRAGMA user_version = 1;",
    )
    .unwrap();
    let mut library = Library::open(folder.path()).unwrap();
    assert!(found(&library, |filter| filter.words = "Old Faithful".into()).is_empty());
    while !library.is_catalogued().unwrap() {
        library.catalogue_some().unwrap();
    }
    assert_eq!(found(&library, |filter| filter.words = "faithful red won".into()), [7]);
    assert_eq!(library.collections().unwrap()[0].games, 1);
    assert_eq!(library.tree(GameRef(7)).unwrap().0, tree("11-15 1-0"));
    assert_eq!(first_moves(&library), ["11-15 1 1 0 0"]);
}
