//! Any bytes are read without a panic, and each sound game survives being written.
#![no_main]

use checkers_pdn::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in Reader::from_bytes(bytes).into_iter().flatten().flatten() {
        let written = game.to_string();
        let again: Vec<_> = Reader::from_text(&written).unwrap().collect();
        assert!(again == [Ok(game)], "{written}");
    }
});
