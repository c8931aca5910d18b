use std::sync::atomic::Ordering;
use std::sync::mpsc::channel;
use std::time::Duration;

use checkers_app::games::GameRef;
use checkers_app::play::{GameView, Play};
use checkers_app::{CommandResult, Stop};
use checkers_store::EndReason;
use serde_json::{Value, json};

use crate::table::{LOOSE, START, Table, position, seen};

type Change = fn(&Play) -> CommandResult<GameView>;

fn plies(view: &Value) -> usize {
    view["frames"].as_array().unwrap().len() - 1
}

#[test]
fn the_first_launch_is_red_against_an_easy_level() {
    let view = Table::empty().view();
    assert_eq!(view["computer"], json!({ "side": "white", "level": 2 }));
    assert_eq!(view["legalMoves"].as_array().unwrap().len(), 7);
}

#[test]
fn a_move_sent_twice_is_refused_and_changes_nothing() {
    let table = Table::two_players(START);
    let revision = table.player().play.view().revision;
    let send = || table.attempt(|play, _| play.play_move(revision, "11-15"));
    let after = send().unwrap();
    assert_eq!(send().unwrap_err()["kind"], "stale");
    assert_eq!(table.try_move("11-15").unwrap_err()["message"], "White has no piece on 11");
    assert_eq!(table.view(), after);
}

#[test]
fn the_player_cannot_move_for_the_computer() {
    let table = Table::with(START, json!({ "playAs": "white" }));
    assert_eq!(table.view()["legalMoves"], json!([]));
    assert_eq!(table.try_move("11-15").unwrap_err()["kind"], "refused");
    assert_eq!(plies(&table.reply().unwrap()), 1);
    assert_eq!(table.reply().unwrap_err()["kind"], "refused");
}

#[test]
fn an_ambiguous_chain_is_refused_and_written_in_full() {
    let table = Table::two_players("B:W14,15,22,23:B10");
    let refusal = table.try_move("10x26").unwrap_err();
    assert_eq!(refusal["message"], "more than one route fits: 10x17x26 or 10x19x26");
    assert_eq!(table.play("10x19x26")["frames"][1]["lastMove"]["notation"], "10x19x26");
}

#[test]
fn the_computer_is_not_asked_to_move_after_the_player_wins() {
    let table = Table::with("B:W17:B14", json!({}));
    let view = table.play("14x21");
    assert_eq!(view["ending"], json!({ "winner": "red", "reason": "no-pieces" }));
    assert_eq!(view["computerToMove"], false);
    assert!(table.reply().is_err());
}

#[test]
fn undo_brings_back_both_men_uncrowned() {
    let table = Table::two_players("B:W26:B22");
    assert_eq!(table.play("22x31")["frames"][1]["lastMove"]["crowned"], "red-king");
    assert_eq!(
        table.undo()["frames"][0]["pieces"],
        json!([{ "square": 22, "piece": "red-man" }, { "square": 26, "piece": "white-man" }])
    );
}

#[test]
fn playing_on_after_undoing_the_end_keeps_the_finished_game() {
    let table = Table::two_players("W:WK27:B28");
    assert_eq!(table.play("27-32")["ending"]["reason"], "no-moves");
    assert_eq!(table.undo()["ending"], Value::Null);
    assert_eq!(table.act(|play, _| play.redo())["ending"]["reason"], "no-moves");
    table.undo();
    table.play("27-23");
    let saved = table.saved();
    let summary = saved.iter().map(|game| (game.ending.map(|e| e.reason), game.assisted));
    assert!(summary.eq([(Some(EndReason::NoMoves), false), (None, true)]), "{saved:?}");
}

#[test]
fn undo_and_redo_go_by_the_players_turns_across_restarts() {
    let mut table = Table::empty();
    for _ in 0..3 {
        table.play_any();
        table.reply().unwrap();
    }
    let frames = table.view()["frames"].clone();
    let (undo, redo): (Change, Change) = (Play::undo, Play::redo);
    for (change, expected) in [(undo, 4), (undo, 2), (undo, 0), (redo, 2), (redo, 4)] {
        table = table.restart();
        assert_eq!(plies(&table.act(|play, _| change(play))), expected);
    }
    let view = table.act(|play, _| play.redo());
    assert_eq!((&view["frames"], &view["canRedo"]), (&frames, &json!(false)));
}

#[test]
fn a_change_stops_the_search_and_its_answer_is_never_played() {
    let changes: [(Change, usize); 4] = [
        (Play::undo, 0),
        (|play| play.new_game(Default::default(), None), 0),
        (Play::resign, 1),
        (|play| play.change_level(3), 1),
    ];
    for (change, expected) in changes {
        let table = Table::empty();
        table.play("11-15");
        // The change comes while the job is surely running, and its own stop flag is then read.
        let (player, (sender, was_stopped)) = (table.player(), channel());
        *table.clock.next_wait.lock() = Some(Box::new(move |stop| {
            let before = stop.load(Ordering::Relaxed);
            change(&player.play).unwrap();
            sender.send([before, stop.load(Ordering::Relaxed)]).unwrap();
        }));
        assert_eq!(table.reply().unwrap_err()["kind"], "stale");
        assert_eq!(was_stopped.recv_timeout(Duration::ZERO), Ok([false, true]));
        assert_eq!(table.plies(), expected);
    }
}

#[test]
fn a_handle_stops_its_own_search_and_not_the_next() {
    let table = Table::empty();
    table.play("11-15");
    let handle = Stop::default();
    let stop_meanwhile = || {
        let handle = handle.clone();
        *table.clock.next_wait.lock() =
            Some(Box::new(move |_| handle.store(true, Ordering::Relaxed)));
    };
    stop_meanwhile();
    let stopped = table
        .attempt(|play, revision| play.computer_move(revision, Duration::ZERO, handle.clone()));
    assert_eq!(stopped.unwrap_err()["kind"], "stale");
    stop_meanwhile();
    table.reply().unwrap();
    assert_eq!(table.plies(), 2);
}

#[test]
fn one_undo_too_many_is_only_stale_but_a_second_resignation_is_refused() {
    let table = Table::empty();
    assert_eq!(table.attempt(|play, _| play.undo()).unwrap_err()["kind"], "stale");
    table.resign();
    assert_eq!(table.attempt(|play, _| play.resign()).unwrap_err()["kind"], "stale");
}

#[test]
fn a_restart_resumes_with_the_computer_to_move() {
    let mut table = Table::empty();
    let before = table.play("11-15");
    table = table.restart();
    assert_eq!(table.view()["frames"], before["frames"]);
    assert_eq!(plies(&table.reply().unwrap()), 2);
}

#[test]
fn after_a_finished_game_the_app_opens_on_a_new_one_with_the_same_choices() {
    let mut table = Table::with(START, json!({ "playAs": "white", "level": 4 }));
    table.reply().unwrap();
    table.play_any();
    assert_eq!(table.resign()["ending"], json!({ "winner": "red", "reason": "resignation" }));
    table = table.restart();
    assert_eq!(plies(&table.view()), 0);
    assert_eq!(table.view()["computer"], json!({ "side": "red", "level": 4 }));
    assert_eq!(table.saved()[0].line.moves().len(), 2);
}

#[test]
fn a_new_game_keeps_the_abandoned_one_unless_it_is_untouched() {
    let table = Table::empty();
    table.play("11-15");
    for _ in 0..3 {
        table.new_game(json!({}), Value::Null).unwrap();
    }
    assert!(table.saved().iter().map(|game| game.line.moves().len()).eq([1, 0]));
}

#[test]
fn changing_level_keeps_the_position() {
    let table = Table::empty();
    let before = table.play("11-15");
    let after = table.act(|play, _| play.change_level(6));
    assert_eq!((&after["frames"], &after["computer"]["level"]), (&before["frames"], &json!(6)));
}

#[test]
fn bad_choices_are_refused_and_the_game_stays() {
    let table = Table::empty();
    let before = table.play("11-15");
    for (level, start, cause) in [
        (11, Value::Null, "there is no level 11"),
        (5, position("B:W21:B21"), "square 21 is used twice"),
        (5, position("B:W:B1"), "the game is already over, since White has no pieces"),
        (5, position("W:W:B1"), "the game is already over, since White has no pieces"),
        (5, position("B:W32:B28"), "the game is already over, since Red cannot move"),
    ] {
        assert_eq!(table.new_game(json!({ "level": level }), start).unwrap_err()["message"], cause);
    }
    assert_eq!(table.view(), before);
}

#[test]
fn the_computer_takes_a_draw_when_behind_and_not_when_ahead() {
    let ahead = Table::with("B:WK18,K19,K22,K23,29,30:BK1,4", json!({}));
    assert_eq!(ahead.act(Play::offer_draw), Value::Null);
    let behind = Table::with("B:WK32,29:BK10,K11,K14,K15,1,2", json!({}));
    assert_eq!(
        behind.act(Play::offer_draw)["ending"],
        json!({ "winner": null, "reason": "agreement" })
    );
}

#[test]
fn a_repetition_is_announced_before_it_draws() {
    let table = Table::two_players("B:WK32:BK1");
    assert_eq!(table.play("1-5 32-28 5-1")["repeated"], false);
    assert_eq!(table.play("28-32")["repeated"], true);
    assert_eq!(table.play("1-5 32-28 5-1 28-32")["ending"]["reason"], "repetition");
}

#[test]
fn the_count_shows_from_move_thirty_and_draws_at_forty() {
    // The kings round loops of 4 and 10 moves, so no position stands thrice in time.
    let table = Table::two_players("B:WK32:BK2");
    let red = [2].into_iter().chain([6, 9, 5, 1].repeat(10)).collect::<Vec<_>>();
    let white = [32, 28, 24, 19, 23, 18, 22, 26, 31, 27].repeat(5);
    for ply in 1..=80 {
        let (tour, i) = (if ply % 2 == 1 { &red } else { &white }, (ply - 1) / 2);
        let view = table.play(&format!("{}-{}", tour[i], tour[i + 1]));
        assert_eq!(view["quietMoves"], json!((ply >= 60).then_some(ply / 2)));
    }
    assert_eq!(table.view()["ending"]["reason"], "forty-moves");
}

#[test]
fn settings_survive_a_restart() {
    let mut table = Table::empty();
    let settings = json!({
        "board": "red-and-black", "theme": "dark", "squareNumbers": true,
        "textSize": "larger", "sound": false, "animation": "fast", "coachMode": true,
        "oneTapMoves": true, "boardFlipped": true, "hasReadHelp": true, "language": "fr",
    });
    table.change_settings(settings.clone());
    table = table.restart();
    assert_eq!(table.settings(), settings);
}

#[test]
fn a_ballot_cannot_be_undone_and_is_played_back_with_colours_swapped() {
    let table = Table::empty();
    let start = json!({ "kind": "ballot", "number": 6 });
    let view = table.new_game(json!({}), start).unwrap();
    assert_eq!((plies(&view), &view["opening"]), (3, &json!("Inferno")));
    assert_eq!(table.reply().unwrap()["canUndo"], false);
    table.play_any();
    table.resign();
    let returned = table.act(|play, _| play.rematch());
    assert_eq!(
        (&returned["frames"], &returned["computer"]["side"]),
        (&view["frames"], &json!("red"))
    );
    let ballots = seen(table.player().ballots.list());
    let inferno = ballots.as_array().unwrap().iter().find(|ballot| ballot["number"] == 6).unwrap();
    assert_eq!(inferno["asRed"], json!({ "wins": 0, "draws": 0, "losses": 1, "assistedWins": 0 }));
}

#[test]
fn a_handicap_takes_men_from_the_givers_back_row() {
    let table = Table::empty();
    for (setup, men, giver, fen) in [
        (json!({ "playAs": "red" }), 1, "opponent", "B:W21-28,30-32:B1-12"),
        (json!({ "playAs": "white" }), 4, "opponent", "B:W21-32:B5-12"),
        (json!({ "twoPlayers": true, "playAs": "white" }), 2, "player", "B:W21-32:B2,3,5-12"),
    ] {
        let start = json!({ "kind": "handicap", "men": men, "giver": giver });
        table.new_game(setup, start).unwrap();
        table.act(|play, _| play.rematch());
        assert_eq!(table.saved()[0].line.position(), &fen.parse().unwrap());
    }
}

#[test]
fn the_next_game_follows_a_resumed_one() {
    let table = Table::with(START, json!({ "level": 1, "playAs": "white" }));
    table.reply().unwrap();
    table.play_any();
    table.new_game(json!({ "twoPlayers": true, "level": 7 }), Value::Null).unwrap();
    table.app.resume_game(GameRef(-1)).unwrap();
    table.resign();
    assert_eq!(table.restart().view()["computer"], json!({ "side": "red", "level": 1 }));
}

#[test]
fn a_man_given_away_is_warned_of_also_when_behind() {
    let behind = "B:W21,23,25,29,30,31,32:B1,3,14";
    for (fen, moves) in [(START, "12-16 24-20 16-19"), (behind, "14-17")] {
        let table = Table::two_players(fen);
        table.play(moves);
        let warning = table.act(Play::check_last_move);
        assert_eq!(warning["arrows"][0]["tone"], "threat", "{moves}: {warning}");
    }
}

#[test]
fn a_warning_stands_through_a_restart_until_it_is_answered() {
    let drawn_at_last = "32-28 1-5 28-32 5-1 32-28 1-5 28-32 5-1";
    for (fen, moves) in [(LOOSE, "14-17"), ("W:WK32:BK1,K2", drawn_at_last)] {
        let mut table = Table::two_players(fen);
        let frames = table.play(moves)["frames"].take();
        let warning = table.act(Play::check_last_move);
        assert!(warning.is_object(), "{moves}");
        table = table.restart();
        assert_eq!((&table.view()["frames"], &table.view()["isWarned"]), (&frames, &json!(true)));
        assert_eq!(table.act(Play::check_last_move), warning);
        table.act(Play::play_on);
        assert_eq!(table.restart().view()["isWarned"], false);
    }
}

#[test]
fn the_coach_warns_of_no_move_by_the_computer() {
    let table = Table::with("B:W21,32:B13", json!({ "playAs": "white" }));
    assert_eq!(table.reply().unwrap()["legalMoves"][0]["notation"], "21x14");
    assert_eq!(table.act(Play::check_last_move), Value::Null);
}
