//! Any line is read without a panic, and the positions and moves in it survive being written.
#![no_main]

use checkers_hub::{Board, Message, read_move, write_move, write_position};
use checkers_rules::Position;

libfuzzer_sys::fuzz_target!(|line: &str| {
    let Ok(message) = line.parse::<Message>() else { return };
    let _ = message.to_string();
    let mut position = Position::START;
    for (_, value) in message.arguments() {
        let _ = Board::Pydraughts.read_position(value);
        if let Ok(read) = Board::Standard.read_position(value) {
            assert_eq!(Board::Standard.read_position(&write_position(&read)), Ok(read));
            position = read;
        }
        for text in value.split_whitespace() {
            let Ok(mv) = read_move(&position, text) else { break };
            let again = read_move(&position, &write_move(mv)).unwrap();
            assert_eq!(position.play(again), position.play(mv));
            position = position.play_unchecked(mv);
        }
    }
});
