use checkers_pdn::{GameTree, NodeId, Unfinished, read_on, read_up_to_fault};

fn tree(text: &str) -> GameTree {
    text.parse().unwrap()
}

fn end(tree: &GameTree) -> NodeId {
    tree.main_line().last().unwrap_or(NodeId::ROOT)
}

#[test]
fn a_sheet_is_read_up_to_its_first_bad_move() {
    for (sound, bad, cause) in [
        ("1. 11-15 23-19 {Solid} 2.", "8-13 22-17 3. 4-8 1-0", "8-13 is not legal"),
        ("1. 11-15 23-19 2.", "8-13 22-170 1-0", "8-13 is not legal"),
        ("1. 11-15", "23-190 2. 8-11", "not a move"),
        ("1. 11-15", "(1. 9-14 22-15) 23-19", "22-15 is not legal"),
    ] {
        let text = format!("[Black \"Ann\"]\r\n{sound} {bad}");
        let Unfinished { tree: read, rest, fault } = read_up_to_fault(&text).unwrap();
        assert_eq!(read, tree(&format!("[Black \"Ann\"] {sound}")));
        assert_eq!((rest.as_str(), fault.line()), (bad, 2));
        assert!(fault.to_string().contains(cause), "{fault}");
    }
}

#[test]
fn a_sound_game_a_bad_set_up_and_another_kind_have_nothing_to_mend() {
    for text in ["11-15 23-19", "[FEN \"W:W1:B2\"] 11-15", "1. 32-28 18-23", "Dear Ann"] {
        assert_eq!(read_up_to_fault(text), None, "{text}");
    }
}

#[test]
fn mended_text_is_played_on_as_far_as_it_goes() {
    let game = tree("1. 11-15 23-19");
    let (game, last, left) = read_on(&game, end(&game), "8-11 22-17 3. 4-9 17-13 1-0");
    assert_eq!((&game, last), (&tree("11-15 23-19 8-11 22-17"), end(&game)));
    assert_eq!(left.unwrap().0, "4-9 17-13 1-0");

    let (game, _, left) = read_on(&game, last, "3. 4-8 17-13 1-0\n[Event \"Next\"] 9-13");
    assert_eq!(game, tree("11-15 23-19 8-11 22-17 4-8 17-13 1-0"));
    assert_eq!(left.unwrap().0, "[Event \"Next\"] 9-13");
}
