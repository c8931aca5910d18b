//! Any bytes are read and mended without a panic, and each sound game survives being written.
#![no_main]

use checkers_pdn::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = str::from_utf8(bytes)
        && let Some(unfinished) = checkers_pdn::read_up_to_fault(text)
    {
        checkers_pdn::read_on(&unfinished.tree, checkers_pdn::NodeId::ROOT, &unfinished.rest);
    }
    for game in Reader::from_bytes(bytes).into_iter().flatten().flatten() {
        let written = game.to_string();
        let again: Vec<_> = Reader::from_text(&written).unwrap().collect();
        assert!(again == [Ok(game)], "{written}");
    }
});
