//! Games between two named players.

use checkers_app::games::GameRef;
use checkers_app::roster::{Picture, PlayerId};
use serde_json::{Value, json};

use crate::table::{Table, seen};

/// Ann is open, and has just begun a game as White against Ben.
pub fn ann_and_ben() -> (Table, PlayerId, PlayerId) {
    let table = Table::empty();
    let ann = table.app.players().open.id;
    table.app.edit_player(ann, "Ann \"Ace\"", Picture::Fox).unwrap();
    let ben = table.app.add_player("Ben", Picture::Owl).unwrap();
    let setup = json!({ "twoPlayers": true, "guest": ben, "playAs": "white" });
    table.new_game(setup, Value::Null).unwrap();
    (table, ann, ben)
}

pub fn score(table: &Table, opponent: PlayerId) -> [u32; 3] {
    let score = table.player().play.score_against(opponent);
    [score.wins, score.draws, score.losses]
}

#[test]
fn both_players_see_one_score_whoever_is_open() {
    let (mut table, ann, ben) = ann_and_ben();
    table.play("11-15");
    assert_eq!(table.resign()["guest"]["score"]["losses"], 1);
    table.undo();
    table.act(|play, _| play.redo());
    assert_eq!(table.act(|play, _| play.rematch())["guest"]["side"], "white");
    // A game with no move in it is not kept, and not counted.
    table.resign();
    assert_eq!(score(&table, ben), [0, 0, 1]);

    table.app.switch_player(ben).unwrap();
    table.new_game(json!({ "twoPlayers": true, "guest": ann }), Value::Null).unwrap();
    table.play("11-15");
    table.act(|play, revision| play.offer_draw(revision));
    table = table.restart();
    assert_eq!((score(&table, ann), &table.view()["guest"]["player"]), ([1, 1, 0], &json!(ann)));
    table.app.switch_player(ann).unwrap();
    assert_eq!(score(&table, ben), [0, 1, 1]);
}

#[test]
fn the_game_keeps_both_names_through_deletion_and_the_guests_removal() {
    let (mut table, _, ben) = ann_and_ben();
    table.play("11-15");
    table.resign();
    let game = table.saved().remove(0);
    table.app.delete_games(&[GameRef(-1)]).unwrap();
    table.player().games.restore(&[GameRef(-1)]).unwrap();
    table.app.remove_player(ben).unwrap();
    table = table.restart();
    assert_eq!(table.saved()[0], game);
    let rows = seen(table.player().games.rows(&[GameRef(-1)]).unwrap());
    assert_eq!(rows[0]["title"], "Ben v Ann \"Ace\"");
}

#[test]
fn a_guest_must_be_another_player_on_the_device() {
    let (table, ann, _) = ann_and_ben();
    for guest in [ann, PlayerId(Default::default())] {
        let refusal = table.new_game(json!({ "twoPlayers": true, "guest": guest }), Value::Null);
        assert_eq!(refusal.unwrap_err()["kind"], "input");
    }
}

#[test]
fn a_rematch_does_not_seat_a_guest_who_has_been_removed() {
    let (table, _, ben) = ann_and_ben();
    table.play("11-15");
    table.resign();
    table.app.remove_player(ben).unwrap();
    let rematch = table.act(|play, _| play.rematch());
    assert_eq!([&rematch["guest"], &rematch["computer"]], [&Value::Null; 2]);
}

#[test]
fn the_stronger_of_two_goes_by_a_clear_gap_in_rating_and_then_by_their_score() {
    let (table, ann, ben) = ann_and_ben();
    let stronger = |opponent| seen(table.player().play.stronger_of_two(opponent));
    assert_eq!(stronger(ben), "player");
    table.play("11-15");
    table.resign();
    assert_eq!(stronger(ben), "opponent");

    for (player, level) in [(ann, 6), (ben, 1)] {
        table.app.switch_player(player).unwrap();
        table.act(|play, _| play.start_at_level(level));
        table.new_game(json!({ "level": level }), Value::Null).unwrap();
        table.play("11-15");
        table.resign();
    }
    assert_eq!((score(&table, ann), stronger(ann)), ([1, 0, 0], json!("opponent")));
}
