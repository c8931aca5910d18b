use checkers_app::ReviewOf;
use checkers_app::games::GameRef;
use checkers_app::play::{MomentView, Play};
use checkers_app::{CommandResult, Stop};
use checkers_rules::{Position, Side};
use checkers_store::{
    Computer, Counted, EndReason, Ending, GameId, GameKey, Id, PlayedGame, Rated, Terms,
};
use serde_json::{Value, json};

use crate::table::{LOOSE, RECORD, START, Table, position, run_sql, seen};

fn ladder(table: &Table) -> Value {
    seen(table.player().play.ladder())
}

/// Puts in the record a game that Red, the player, won after one move.
fn win(table: &Table, level: u8, fen: &str, assisted: bool) {
    // The first use makes the record.
    ladder(table);
    let (start, player): (Position, _) = (fen.parse().unwrap(), table.app.players().open.id);
    let mut game = PlayedGame::new(player, start, Some(Computer { side: Side::White, level }), 0);
    game.line.play(start.legal_moves()[0]).unwrap();
    let ending = Some(Ending { winner: Some(Side::Red), reason: EndReason::Resignation });
    let at = table.saved().len() as i64;
    let (id, terms) = (Id::new(at), Terms { opponent: 1000, first_rating: 1000, carried: 0 });
    let rated = (fen == START && !assisted).then(|| Rated { id, engine: String::new(), terms });
    let counted = Some(Counted { at, rated });
    let game = PlayedGame { current_ply: 1, ending, counted, assisted, ..game }.written();
    let key = GameKey { game: GameId(id), sitting: Some(id) };
    run_sql(&table.file(RECORD), "DELETE FROM facts WHERE kind = 'standings'")
        .execute(
            "INSERT INTO facts VALUES (NULL, '', 'game', ?, ?, ?)",
            (seen(key).to_string(), at, seen(game).to_string()),
        )
        .unwrap();
}

fn find_moment(play: &Play, revision: u32) -> CommandResult<Option<MomentView>> {
    play.moment(revision, Stop::default())
}

#[test]
fn the_ladder_tells_wins_with_help_from_the_rest() {
    let table = Table::empty();
    assert_eq!((&ladder(&table)["next"], &ladder(&table)["isNew"]), (&json!(2), &json!(true)));
    let (white_short, red_short) = ("B:W21-28,30-32:B1-12", "B:W21-32:B1-3,5-12");
    for (level, fen, assisted, beaten, next) in [
        (2, START, true, "with-help", json!(3)),
        (2, START, false, "alone", json!(3)),
        (2, START, true, "alone", json!(3)),
        (9, LOOSE, false, "with-help", json!(3)),
        (3, white_short, false, "with-help", json!(4)),
        (6, red_short, false, "alone", json!(7)),
        (10, START, false, "alone", Value::Null),
    ] {
        win(&table, level, fen, assisted);
        let (shown, rung) = (ladder(&table), usize::from(level) - 1);
        assert_eq!((&shown["rungs"][rung]["beaten"], &shown["next"]), (&json!(beaten), &next));
        assert_eq!(shown["isNew"], false);
    }
    assert_eq!(ladder(&table)["rungs"][1]["results"]["wins"], 3);
}

#[test]
fn a_rated_win_stays_on_the_ladder_when_its_game_is_deleted() {
    let mut table = Table::empty();
    win(&table, 4, START, false);
    table.play_any();
    table = table.restart();
    table.app.delete_games(&[GameRef(-1)]).unwrap();
    let rung = ladder(&table)["rungs"][3].take();
    assert_eq!((&rung["beaten"], &rung["results"]["wins"]), (&json!("alone"), &json!(0)));
}

#[test]
fn a_new_player_can_start_higher_until_a_game_has_counted() {
    let mut table = Table::empty();
    let view = table.act(|play, _| play.start_at_level(5));
    assert_eq!((&view["computer"]["level"], &view["rating"]["unrated"]), (&json!(5), &Value::Null));
    table = table.restart();
    assert_eq!(ladder(&table)["next"], 5);
    table.play_any();
    assert_eq!(
        table.resign()["rating"],
        json!({ "value": 1320, "change": -80, "unrated": null, "isSettled": false })
    );
    assert_eq!(table.attempt(|play, _| play.start_at_level(9)).unwrap_err()["kind"], "refused");
}

#[test]
fn a_game_says_why_it_does_not_count() {
    let table = Table::empty();
    let handicap = json!({ "kind": "handicap", "men": 2, "giver": "player" });
    for (setup, start, reason) in [
        (json!({ "twoPlayers": true }), Value::Null, json!("two-players")),
        (json!({}), handicap, json!("handicap")),
        (json!({}), position(LOOSE), json!("position")),
        (json!({}), json!({ "kind": "ballot", "number": 6 }), Value::Null),
        (json!({}), Value::Null, Value::Null),
    ] {
        assert_eq!(table.new_game(setup, start).unwrap()["rating"]["unrated"], reason);
    }
    assert_eq!(table.resign()["rating"]["unrated"], "no-move");
    table.act(|play, _| play.rematch());
    table.play_any();
    assert_eq!(table.resign()["rating"]["unrated"], Value::Null);
    assert_eq!(table.undo()["rating"]["unrated"], "help");
}

#[test]
fn a_win_shows_its_best_move_and_a_tactic_outranks_the_jump_that_ends_it() {
    let table = Table::with("B:W14,23:B9", json!({}));
    table.play("9x18x27");
    let moment = table.act(find_moment);
    assert_eq!(moment["text"], "A chain of jumps that took 2 pieces.");
    assert_eq!((&moment["ply"], &moment["arrows"][0]["path"]), (&json!(0), &json!([9, 18, 27])));

    let table = Table::two_players("B:WK4,15,16,22,23,25,27,29,30:B3,5,6,7,9,13,14,21");
    table.play("7-11 16x7 3x10x19x26 30x23 21x30");
    assert_eq!(table.attempt(find_moment).unwrap_err()["kind"], "refused");
    table.resign();
    let moment = table.act(find_moment);
    assert_eq!(moment["arrows"][0]["path"], json!([7, 11]), "{moment}");
    assert_eq!(moment["line"][2]["lastMove"]["notation"], "3x10x19x26");
}

#[test]
fn a_loss_shows_its_lesson_with_the_threat() {
    let table = Table::with(LOOSE, json!({}));
    table.play("14-17");
    table.reply().unwrap();
    table.resign();
    let moment = table.act(find_moment);
    assert_eq!(moment["text"], "You left a man where Learner could jump it.");
    assert_eq!((&moment["ply"], &moment["lit"]), (&json!(1), &json!([17])));
    assert_eq!(moment["line"][0]["lastMove"]["notation"], "21x14");
    assert!(moment["lesson"]["name"].is_string());

    table.new_game(json!({}), Value::Null).unwrap();
    table.play("11-15");
    table.resign();
    let moment = table.act(find_moment);
    assert!(moment["text"].as_str().unwrap().starts_with("You resigned in a position that still"));
    assert_eq!(moment["line"], json!([]));
}

#[test]
fn the_result_card_and_hint_take_the_deeper_answer_of_a_review() {
    let table = Table::with(LOOSE, json!({}));
    table.play("14-17");
    table.resign();
    let reviewed = table.review(ReviewOf::Play).0[0]["better"][0]["lastMove"]["notation"].clone();
    let other = if reviewed == "3-7" { "1-6" } else { "3-7" };
    run_sql(
        &table.file(RECORD),
        &format!(
            "UPDATE facts SET value = json_set(value, '$.notes[0].finding.claim', 'undefended',
         '$.notes[0].best', '{other}') WHERE kind = 'review' AND value NOT NULL"
        ),
    );
    assert_eq!(table.act(find_moment)["text"], "You moved a man to where it could be hunted down.");
    while table.plies() > 0 {
        table.undo();
    }
    assert_eq!(table.act(Play::hint)["best"]["notation"], other);
    table.play(other);
    assert_eq!(table.act(Play::check_last_move), Value::Null);
}

#[test]
fn taking_back_in_an_even_trade_is_no_best_move() {
    let table = Table::two_players(START);
    table.play("11-15 22-18 15x22 25x18");
    table.resign();
    assert_eq!(table.act(find_moment), Value::Null);
}
