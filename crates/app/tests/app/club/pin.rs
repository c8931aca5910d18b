use std::sync::atomic::Ordering;

use checkers_app::games::GameRef;
use checkers_app::{CommandResult, ErrorKind};
use serde_json::json;

use super::club;
use crate::backups::{backup_of, preview, restored};
use crate::table::sent;

#[test]
fn the_pin_allows_one_guarded_thing_each_time_that_it_is_entered() {
    let (table, players) = club(&["Ann", "Ben", "Cy"]);
    let before = backup_of(&table);
    let plan = sent(json!({ "name": "", "players": players, "clock": null }));
    let round_robin = table.player().club.begin_round_robin(plan).unwrap();
    table.paste("11-15 *");
    table.app.delete_games(&[GameRef(1)]).unwrap();
    table.app.pin().change(Some("0042")).unwrap();
    let table = table.restart();
    let app = &table.app;
    preview(&table, &before).unwrap();

    let guarded: [&dyn Fn() -> CommandResult<()>; 7] = [
        &|| table.player().club.delete_round_robin(round_robin),
        &|| table.player().games.erase(&[GameRef(1)]),
        &|| app.remove_player(players[1]),
        &|| app.erase_player(players[1]),
        &|| app.replace_with_backup(drop).map(drop),
        &|| app.undo_restore(drop),
        &|| app.pin().change(None),
    ];
    for (index, act) in guarded.into_iter().enumerate() {
        let kept = backup_of(&table);
        assert_eq!(act().unwrap_err().message, "that needs the PIN", "{index}");
        assert_eq!(app.pin().enter("42").unwrap_err().kind, ErrorKind::Input);
        assert!(act().is_err(), "{index}");
        app.pin().enter("0042").unwrap();
        table.clock.milliseconds.fetch_add(61_000, Ordering::Relaxed);
        assert!(act().is_err() && backup_of(&table) == kept, "{index}");
        app.pin().enter("0042").unwrap();
        act().unwrap();
    }
    assert!(!app.pin().is_set().unwrap());
}

#[test]
fn a_pin_is_four_digits_stays_on_its_device_and_can_be_cleared_without_it() {
    let (table, players) = club(&["Ann", "Ben"]);
    let pin = table.app.pin();
    for bad in ["", "123", "12345", "12a4", "١٢"] {
        assert_eq!(pin.change(Some(bad)).unwrap_err().kind, ErrorKind::Input, "{bad}");
    }
    pin.change(Some("1234")).unwrap();
    assert!(!restored(&backup_of(&table)).app.pin().is_set().unwrap());
    assert!(pin.clear_forgotten("1234").is_err() && pin.is_set().unwrap());
    pin.clear_forgotten(" Forgotten ").unwrap();
    table.app.remove_player(players[1]).unwrap();
}
