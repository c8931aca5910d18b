use checkers_rules::Position;

fn read(fen: &str) -> String {
    fen.parse::<Position>().map_or_else(|error| error.to_string(), |position| position.to_string())
}

#[test]
fn every_written_form_gives_the_same_position() {
    for fen in [
        "B:W21,22,K30:B1,2,3,K9",
        "B:BK9,1-3:WK30,21-22",
        "?:W21,22,K30:B01,02,03,K09.",
        " b : w 21, 22, k30 : b 1–3,\u{a0}k9\n",
        "[FEN \"B:W21,22,K30:B1,2,3,K9.\"]",
        "\u{feff}[fen “B:W21,22,K30,:B1,2,3,K9”]",
    ] {
        assert_eq!(read(fen), "B:W21,22,K30:B1,2,3,K9", "{fen}");
    }
    assert_eq!("B:W21-32:B1-12".parse(), Ok(Position::START));
    assert_eq!(read("W:WK1-3:B9"), "W:WK1,K2,K3:B9");
}

#[test]
fn one_side_may_be_empty() {
    assert_eq!(read("W:W:BK1"), "W:W:BK1");
}

#[test]
fn a_refusal_names_its_cause() {
    for (fen, cause) in [
        ("B:W:B", "the board is empty"),
        ("B:W21:B1-13", "Red has 13 pieces"),
        ("B:W21:B21", "square 21 is used twice"),
        ("B:W21,21:B1", "square 21 is used twice"),
        ("B:WK1-32,K1-32:B", "square 1 is used twice"),
        ("B:W33:B1", "\"33\" is not a square"),
        ("B:W0:B1", "\"0\" is not a square"),
        ("B:W22-21:B1", "\"22-21\" is not a square"),
        ("B:W21:B29", "the Red man on 29 stands on its crowning row"),
        ("B:W4:B9", "the White man on 4 stands on its crowning row"),
        ("R:W21:B1", "the turn must be B or W"),
        ("B:W21:W22", "a FEN is"),
        ("B:W21", "a FEN is"),
        ("B:W21:B1:B2", "a FEN is"),
        ("", "a FEN is"),
    ] {
        assert!(read(fen).contains(cause), "{fen}: {}", read(fen));
    }
}
