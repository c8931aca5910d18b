//! Any text is read without a panic, and each position and its moves survive being written.
#![no_main]

use checkers_rules::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Position::START.parse_move(text);
    let Ok(position) = text.parse::<Position>() else { return };
    assert_eq!(position.to_string().parse(), Ok(position));
    for &mv in position.legal_moves().iter() {
        assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
    }
});
