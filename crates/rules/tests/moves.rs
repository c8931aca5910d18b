use checkers_rules::{MoveError, Position};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn moves(fen: &str) -> Vec<String> {
    let mut moves: Vec<_> = position(fen).legal_moves().iter().map(|mv| mv.to_string()).collect();
    moves.sort();
    moves
}

fn after(fen: &str, text: &str) -> String {
    let position = position(fen);
    position.play(position.parse_move(text).unwrap()).unwrap().to_string()
}

fn refusal(fen: &str, text: &str) -> String {
    position(fen).parse_move(text).unwrap_err().to_string()
}

#[test]
fn crowning_ends_a_chain() {
    assert_eq!(moves("B:W26,27:B22"), ["22x31"]);
    assert_eq!(after("B:W26,27:B22", "22x31"), "W:W27:BK31");
}

#[test]
fn a_king_chains_backwards() {
    assert_eq!(moves("B:W14,23:BK27"), ["27x18x9"]);
}

#[test]
fn a_man_chains_onto_the_crowning_row() {
    assert_eq!(moves("W:W18:B7,15"), ["18x11x2"]);
    assert_eq!(after("W:W18:B7,15", "18x2"), "B:WK2:B");
}

#[test]
fn a_king_does_not_fly() {
    assert_eq!(moves("B:W15:BK4"), ["4-8"]);
}

#[test]
fn capturing_is_compulsory() {
    assert_eq!(moves("B:W14,32:B1,10"), ["10x17"]);
    assert_eq!(refusal("B:W14,32:B1,10", "1-5"), "Red must capture: 10x17");
}

#[test]
fn a_shorter_capture_may_be_chosen() {
    assert_eq!(moves("B:W14,15,23:B10"), ["10x17", "10x19x26"]);
}

#[test]
fn a_man_takes_a_king_but_never_backwards() {
    assert_eq!(moves("B:WK6,K14:B10"), ["10x17"]);
    assert_eq!(after("B:WK6,K14:B10", "10x17"), "W:WK6:B17");
}

#[test]
fn a_king_may_come_full_circle() {
    let fen = "B:W14,15,22,23:BK10";
    assert_eq!(moves(fen), ["10x17x26x19x10", "10x19x26x17x10"]);
    assert_eq!(after(fen, "10x17x26x19x10"), "W:W:BK10");
}

#[test]
fn a_king_goes_on_through_its_own_square() {
    assert!(moves("B:W6,14,15,22,23:BK10").contains(&"10x17x26x19x10x1".to_owned()));
}

#[test]
fn an_ambiguous_chain_is_never_guessed() {
    let position = position("B:W14,15,22,23:B10");
    let Err(MoveError::Ambiguous(routes)) = position.parse_move("10x26") else { panic!() };
    assert_eq!(format!("{routes:?}"), "[10x17x26, 10x19x26]");
    let chosen = position.parse_move("10x19x26").unwrap();
    assert!(chosen.captured_in_order().map(|square| square.number()).eq([15, 23]));
}

#[test]
fn moves_are_read_as_people_write_them() {
    for text in ["9-14", "09-14", " 9 - 14 ", "9x14", "9X14", "9–14", "9×14"] {
        assert_eq!(Position::START.parse_move(text).unwrap().to_string(), "9-14");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let start = "B:W21-32:B1-12";
    assert_eq!(refusal(start, "22-18"), "Red has no piece on 22");
    assert_eq!(refusal(start, "1-5"), "the piece on 1 cannot go to 5");
    assert_eq!(refusal(start, "9-14-14"), "the piece on 9 cannot go to 14");
    assert_eq!(refusal("B:W14,23:B9", "9x18"), "Red must capture: 9x18x27");
    for text in ["", "11", "11-33", "0-4", "+9-14", "a-b"] {
        assert!(refusal(start, text).contains("is not a move"), "{text}");
    }
}
