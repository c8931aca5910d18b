use std::sync::atomic::Ordering;

use checkers_app::backups::Scope;
use checkers_app::club::{Outcome, RoundRobinId, Seats};
use checkers_app::games::GameRef;
use checkers_app::roster::PlayerId;
use checkers_app::{CommandResult, ErrorKind};
use serde_json::{Value, json};

use super::{club, document};
use crate::backups::{backup_of, restore, restored};
use crate::table::{Table, seen, sent};

const ANN_V_BEN: Seats = Seats { red: 0, white: 1 };
const BEN_V_CY: Seats = Seats { red: 1, white: 2 };
const CY_V_ANN: Seats = Seats { red: 2, white: 0 };

fn begin(table: &Table, name: &str, players: &[PlayerId]) -> CommandResult<RoundRobinId> {
    let plan = json!({ "name": name, "players": players, "clock": null });
    table.player().club.begin_round_robin(sent(plan))
}

fn three() -> (Table, Vec<PlayerId>, RoundRobinId) {
    let (table, players) = club(&["Ann", "Ben", "Cy"]);
    let id = begin(&table, "<i>Spring</i>", &players).unwrap();
    (table, players, id)
}

fn view(table: &Table, id: RoundRobinId) -> Value {
    seen(table.player().club.round_robin(id).unwrap())
}

/// By seat.
fn points(table: &Table, id: RoundRobinId) -> Vec<u64> {
    let mut standings: Vec<Value> = sent(view(table, id)["standings"].take());
    standings.sort_by_key(|it| it["seat"].as_u64());
    standings.iter().map(|it| it["points"].as_u64().unwrap()).collect()
}

/// Whoever is to move after the `moves` resigns.
fn play(table: &Table, id: RoundRobinId, seats: Seats, moves: &str) {
    table.clock.seconds.fetch_add(60, Ordering::Relaxed);
    table.app.play_pairing(id, seats).unwrap();
    table.play(moves);
    table.resign();
}

fn enter(table: &Table, id: RoundRobinId, seats: Seats, outcome: Outcome) {
    table.clock.seconds.fetch_add(60, Ordering::Relaxed);
    table.player().club.enter_result(id, seats, outcome).unwrap();
}

#[test]
fn a_result_follows_its_game_unless_one_is_entered() {
    let (table, players, id) = three();
    play(&table, id, BEN_V_CY, "11-15");
    assert_eq!(table.app.players().open.id, players[1]);
    assert_eq!((points(&table, id), &table.view()["roundRobin"]), (vec![0, 2, 0], &json!(id)));
    assert_eq!(table.view()["setup"]["twoPlayers"], false);

    table.undo();
    table.play("9-13 22-18");
    table.resign();
    assert_eq!(points(&table, id), [0, 0, 2]);
    assert_eq!(table.app.play_pairing(id, BEN_V_CY).unwrap_err().kind, ErrorKind::Stale);

    assert_eq!(table.act(|play, _| play.rematch())["roundRobin"], Value::Null);
    table.play("11-15 22-18");
    table.resign();
    enter(&table, id, BEN_V_CY, Outcome::Drawn);
    assert_eq!(points(&table, id), [0, 1, 1]);
    enter(&table, id, BEN_V_CY, Outcome::Unknown);
    assert_eq!(points(&table.restart(), id), [0, 0, 2]);
}

#[test]
fn an_unfinished_game_is_taken_up_again_unless_it_was_deleted() {
    let (table, players, id) = three();
    table.app.play_pairing(id, CY_V_ANN).unwrap();
    assert_eq!(table.play("11-15")["guest"]["side"], "red");
    table.new_game(json!({}), Value::Null).unwrap();
    table.app.switch_player(players[1]).unwrap();
    assert_eq!(view(&table, id)["rounds"][1]["pairings"][0]["isBegun"], true);
    table.app.play_pairing(id, CY_V_ANN).unwrap();
    assert_eq!((table.plies(), table.app.players().open.id), (1, players[0]));

    table.app.delete_games(&[GameRef(-1)]).unwrap();
    table.app.play_pairing(id, CY_V_ANN).unwrap();
    // A game that ends before a move counts nowhere.
    table.resign();
    assert_eq!((table.plies(), points(&table, id)), (0, vec![0, 0, 0]));
}

#[test]
fn two_devices_agree_in_whichever_order_they_merge() {
    let (here, _, id) = three();
    let there = restored(&backup_of(&here));
    play(&here, id, ANN_V_BEN, "11-15");
    enter(&here, id, CY_V_ANN, Outcome::RedWon);
    there.clock.seconds.store(600, Ordering::Relaxed);
    play(&there, id, ANN_V_BEN, "9-13 22-18");
    enter(&there, id, CY_V_ANN, Outcome::Drawn);
    play(&there, id, BEN_V_CY, "11-15");

    let [ours, theirs] = [&here, &there].map(backup_of);
    assert_eq!(restore(&here, &theirs).unwrap()["roundRobins"], 1);
    restore(&there, &ours).unwrap();
    // The first of two games stands, and the later of two entries.
    assert_eq!(points(&here, id), [3, 2, 1]);
    assert_eq!(view(&here, id), view(&there, id));
    for order in [[&ours, &theirs, &ours], [&theirs, &ours, &theirs]] {
        let third = Table::empty();
        order.iter().for_each(|backup| _ = restore(&third, backup).unwrap());
        assert_eq!(view(&third, id), view(&here, id));
    }

    let page = document(&here, json!({ "kind": "round-robin", "id": id }));
    assert!(
        page.contains("Final standings") && page.contains("&lt;i&gt;") && !page.contains("<i>")
    );
    there.player().club.delete_round_robin(id).unwrap();
    restore(&here, &backup_of(&there)).unwrap();
    assert_eq!(view(&here, id), Value::Null);
}

#[test]
fn players_who_were_added_on_both_devices_are_the_same_entrants() {
    let (here, _, id) = three();
    let (there, players) = club(&["Cy", "Ben", "Ann"]);
    restore(&there, &backup_of(&here)).unwrap();
    assert_eq!(view(&there, id)["entrants"][2]["player"], json!(players[0]));
    play(&there, id, CY_V_ANN, "11-15");
    let sent_alone = there.app.back_up(Scope::Player(players[0]), drop).unwrap().unwrap();
    restore(&here, &sent_alone.bytes).unwrap();
    assert_eq!((points(&here, id), here.app.players().all.len()), (vec![0, 0, 2], 3));
}

#[test]
fn undoing_the_merge_that_brought_it_keeps_one_that_has_gone_on_since() {
    let (there, _, id) = three();
    let (here, _) = club(&["Di"]);
    restore(&here, &backup_of(&there)).unwrap();
    enter(&here, id, ANN_V_BEN, Outcome::WhiteWon);
    here.app.undo_restore(drop).unwrap();
    assert_eq!(
        (points(&here, id), &view(&here, id)["entrants"][1]["name"]),
        (vec![0, 2, 0], &json!("Ben"))
    );
}

#[test]
fn a_removed_entrant_keeps_their_results_and_cannot_be_seated() {
    let (table, players, id) = three();
    play(&table, id, BEN_V_CY, "11-15");
    table.app.remove_player(players[1]).unwrap();
    assert_eq!(table.app.play_pairing(id, ANN_V_BEN).unwrap_err().kind, ErrorKind::Input);
    table.app.erase_player(players[1]).unwrap();
    enter(&table, id, ANN_V_BEN, Outcome::RedWon);
    assert_eq!(
        (points(&table, id), &view(&table, id)["entrants"][1]["name"]),
        (vec![2, 2, 0], &json!("Ben"))
    );
}

#[test]
fn what_is_no_round_robin_or_no_pairing_is_refused() {
    let (table, players, id) = three();
    assert!(begin(&table, "", &[players[0], players[1], players[1]]).is_err());
    assert!(begin(&table, &"x".repeat(61), &players).is_err());
    for seats in [Seats { red: 1, white: 0 }, Seats { red: 0, white: 9 }] {
        assert!(table.player().club.enter_result(id, seats, Outcome::Drawn).is_err());
        assert!(table.app.play_pairing(id, seats).is_err());
    }
}
