//! A played game as PDN has it: with its players, clock and result, and the player's notes.

use std::time::Duration;

use checkers_pdn::{EditError, GameTree, NodeId};
use checkers_rules::Side;
use checkers_store::{EndReason, PlayedGame, TimeControl};
use chrono::{DateTime, Local};

use super::facts::Revision;
use crate::names::{PLAYER_TAG, computer_tag};

/// The `Event` tag of every played game.
pub const EVENT: &str = "Checkers Master";
/// The `Termination` tag of a game that was lost on time.
pub const TIME_FORFEIT: &str = "time forfeit";

/// Who has a side, as the game's tags say.
pub fn player(game: &PlayedGame, side: Side) -> String {
    match (game.computer, &game.guest) {
        (Some(computer), _) if computer.side == side => computer_tag(computer.level),
        (Some(_), _) => PLAYER_TAG.to_owned(),
        (None, guest) => {
            let name =
                guest.as_ref().map(|it| if it.side == side { &it.name } else { &it.host_name });
            name.filter(|it| !it.is_empty()).cloned().unwrap_or_else(|| side.to_string())
        }
    }
}

/// A finished game is given whole, and an unfinished one without its undone moves. Notes on those
/// are out of sight until they are redone, and become a variation if others are played instead.
pub fn tree(game: &PlayedGame, revisions: &[Revision]) -> GameTree {
    let mut tree = GameTree::from(&game.line);
    write_tags(game, &mut tree);
    for Revision { before, after, .. } in revisions {
        // Notes that cannot be read must not keep the game itself from being opened.
        if let (Ok(before), Ok(after)) = (before.parse(), after.parse::<GameTree>()) {
            tree = after.merged(&before, &tree);
        }
    }
    tree.set_result(game.outcome().into());
    match keep_to_the_line(game, &mut tree) {
        Err(_) if !revisions.is_empty() => self::tree(game, &[]),
        _ => tree,
    }
}

/// The record says what the clock showed, so no note does.
pub fn without_clocks(tree: &GameTree) -> GameTree {
    let (mut tree, mut unseen) = (tree.clone(), vec![NodeId::ROOT]);
    while let Some(id) = unseen.pop() {
        unseen.extend(tree[id].children());
        let clock = tree[id].comment().split_once("[%clk ");
        let around = clock.and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)));
        if let Some(words) = around.map(|(before, after)| format!("{}{after}", before.trim_end())) {
            // It is shorter than it was, so it cannot be refused.
            let _ = tree.set_comment(id, &words);
        }
    }
    tree
}

fn write_tags(game: &PlayedGame, tree: &mut GameTree) {
    let started = DateTime::from_timestamp(game.started_at, 0);
    let date = started.map(|time| time.with_timezone(&Local).format("%Y.%m.%d").to_string());
    let mut tags = vec![
        ("Event", EVENT.to_owned()),
        ("Date", date.unwrap_or_default()),
        ("Black", player(game, Side::Red)),
        ("White", player(game, Side::White)),
    ];
    tags.extend(game.timing.iter().flat_map(|timing| time_control(timing.control)));
    if game.ending.is_some_and(|ending| ending.reason == EndReason::Time) {
        tags.push(("Termination", TIME_FORFEIT.to_owned()));
    }
    // The result is to come after the other tags.
    tree.remove_tag("Result");
    for (name, value) in tags {
        // Only a name from a damaged record can be refused, and the game is whole without it.
        let _ = tree.set_tag(name, &value);
    }
    tree.set_result(game.outcome().into());
}

/// PDN has `600`, `300+3` and `30/3600`, but no form for a period with an increment.
fn time_control(control: TimeControl) -> Vec<(&'static str, String)> {
    let TimeControl { seconds, increment, moves } = control;
    let standard = match (moves, increment) {
        (Some(moves), _) => format!("{moves}/{seconds}"),
        (None, 0) => seconds.to_string(),
        (None, _) => format!("{seconds}+{increment}"),
    };
    let left_out =
        moves.filter(|_| increment > 0).map(|_| ("TimeIncrement", increment.to_string()));
    [("TimeControl", standard)].into_iter().chain(left_out).collect()
}

fn keep_to_the_line(game: &PlayedGame, tree: &mut GameTree) -> Result<(), EditError> {
    let moves = game.line.moves();
    let (shown, mut last) =
        (if game.ending.is_some() { moves.len() } else { game.current_ply }, NodeId::ROOT);
    for (ply, &mv) in moves[..shown].iter().enumerate() {
        last = tree.add_move(last, mv)?;
        let left = game.time_left(game.line.positions()[ply].turn(), ply + 1);
        if let Some(left) = left.filter(|_| ply >= game.set_plies()) {
            tree.set_comment(last, &format!("{} {}", tree[last].comment(), clock_command(left)))?;
        }
    }
    if !tree.main_line().any(|id| id == last) {
        tree.promote(last)?;
    }
    while let Some(&beyond) = tree[last].children().first() {
        tree.delete(beyond)?;
    }
    Ok(())
}

/// PDN's command for the time that a side has left after a move.
fn clock_command(left: Duration) -> String {
    let seconds = left.as_secs();
    format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

#[test]
fn a_clock_is_written_in_pdns_own_forms() {
    let written = |increment, moves| {
        let tags = time_control(TimeControl { seconds: 3600, increment, moves });
        tags.iter().map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!([written(0, None), written(5, None)], ["TimeControl 3600", "TimeControl 3600+5"]);
    assert_eq!(written(0, Some(30)), "TimeControl 30/3600");
    assert_eq!(written(2, Some(30)), "TimeControl 30/3600, TimeIncrement 2");
    assert_eq!(clock_command(Duration::from_millis(3_725_900)), "[%clk 1:02:05]");
}
