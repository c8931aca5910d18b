use checkers_pdn::{Annotation, EditError, GameResult, GameTree, NodeId, Reader};
use checkers_rules::{Game, Position};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// Pieces of PDN's own syntax, which are the texts most likely to trouble it.
const AWKWARD_TEXT: &str = r#"(\[Event "|"\]|[{}()%*"\\“”\n\r\t ]|11-15|1-0|<b>|Red wins|Draw|B:W22:B9|<setup>|é|\x1A|a){0,8}"#;
const ALMOST_PDN: &str = r#"(\[Event "|"\]|\[FEN "B:W14,15,22,23:B10,1"\]|/FEN "W:W9:BK1"/|[{}()%*!?$"\\\n .x-]| 11-15| 9-14| 22-18| 10x26| 1\. | 1-0|word| if | Drawn|Black: |White: |B:W22:B9|\(A\)| v ){0,24}"#;

fn tree(text: &str) -> GameTree {
    text.parse().unwrap()
}

fn node_after(tree: &mut GameTree, moves: &str) -> NodeId {
    moves.split(' ').fold(NodeId::ROOT, |at, text| {
        tree.add_move(at, tree[at].position().parse_move(text).unwrap()).unwrap()
    })
}

#[test]
fn promoting_makes_the_whole_line_the_main_one() {
    let mut game = tree("11-15 ({Or} 9-14 {this} 22-18 (22-17)) 23-19");
    let id = node_after(&mut game, "9-14 22-17");
    game.promote(id).unwrap();
    assert_eq!(game, tree("9-14 {Or this} (11-15 23-19) 22-17 (22-18)"));
    assert_eq!(game.game_to(id), Some(game.to_game()));
}

#[test]
fn only_a_variation_takes_a_comment_before_its_first_move() {
    let mut game = tree("11-15 ({Or} 9-14 {this})");
    let (main, other) = (node_after(&mut game, "11-15"), node_after(&mut game, "9-14"));
    game.set_introduction(other, " Safer is ").unwrap();
    assert_eq!(tree(&game.to_string()), tree("11-15 ({Safer is} 9-14 {this})"));
    assert_eq!(game.set_introduction(main, "First"), Err(EditError::NotAVariation));
}

#[test]
fn deleting_takes_the_moves_after_and_leaves_other_ids_alone() {
    let mut game = tree("11-15 (9-14) 23-19");
    let (reply, kept) = (node_after(&mut game, "11-15 23-19"), node_after(&mut game, "9-14"));
    game.delete(game[reply].parent().unwrap()).unwrap();
    assert_eq!(game.main_line().collect::<Vec<_>>(), [kept]);
    assert_eq!(game.set_comment(reply, "gone"), Err(EditError::NoSuchNode));
    game.delete(NodeId::ROOT).unwrap();
    assert_eq!(game, GameTree::default());
}

#[test]
fn illegal_moves_and_tag_names_are_refused() {
    let mut game = GameTree::default();
    let mv = Position::START.parse_move("11-15").unwrap();
    let after = game.add_move(NodeId::ROOT, mv).unwrap();
    assert!(matches!(game.add_move(after, mv), Err(EditError::IllegalMove(_))));
    for name in ["", "fen", "Two words", "1st", "Été"] {
        assert_eq!(game.set_tag(name, "x"), Err(EditError::TagName(name.into())));
    }
}

#[test]
fn a_finished_game_brings_its_result() {
    let mut game = Game::new("B:W14:B10".parse().unwrap());
    game.play(game.position().parse_move("10x17").unwrap()).unwrap();
    let tree = GameTree::from(&game);
    assert_eq!((tree.result(), tree.to_game()), (GameResult::RedWins, game));
}

#[test]
fn a_very_long_game_is_written_compared_and_dropped_without_recursion() {
    let game = tree(&format!("[FEN \"B:WK32:BK1\"] {}", "1-6 32-27 6-1 27-32 ".repeat(25_000)));
    assert!(tree(&game.to_string()) == game.clone());
}

/// Found by fuzzing: written back with its brace, this looked like a comment left open.
#[test]
fn a_comment_may_hold_a_tag_line_and_a_brace() {
    survives_a_round_trip(&tree("{a\n[Event\x04\"\n{b} 11-15")).unwrap();
}

#[test]
fn a_result_in_words_under_a_name_in_capitals_is_read_back_the_same() {
    survives_a_round_trip(&tree("[RESULT \"White wins\"] 11-15")).unwrap();
}

#[derive(Clone, Debug)]
enum Edit {
    Play(Vec<Index>),
    Promote,
    Delete,
    Comment(String),
    Annotate(Vec<u8>),
    Tag(String, String),
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        3 => prop::collection::vec(any::<Index>(), 1..30).prop_map(Edit::Play),
        1 => Just(Edit::Promote),
        1 => Just(Edit::Delete),
        2 => AWKWARD_TEXT.prop_map(Edit::Comment),
        1 => prop::collection::vec(0..12u8, 0..3).prop_map(Edit::Annotate),
        2 => ("Result|Variant|Red|P1|[a-dA-D][0-9]?", AWKWARD_TEXT).prop_map(|(name, value)| Edit::Tag(name, value)),
    ]
}

fn edited(edits: Vec<(Index, Edit)>) -> GameTree {
    let mut game = GameTree::default();
    let mut ids = vec![NodeId::ROOT];
    for (place, edit) in edits {
        ids.retain(|&id| game.node(id).is_some());
        let mut at = *place.get(&ids);
        match edit {
            Edit::Play(choices) => {
                for choice in choices {
                    let moves = game[at].position().legal_moves();
                    if !moves.is_empty() {
                        at = game.add_move(at, *choice.get(&moves)).unwrap();
                        ids.push(at);
                    }
                }
            }
            Edit::Promote => game.promote(at).unwrap(),
            Edit::Delete => game.delete(at).unwrap(),
            Edit::Comment(text) => game.set_comment(at, &text).unwrap(),
            Edit::Annotate(marks) => {
                let marks: Vec<_> = marks.into_iter().map(Annotation::new).collect();
                game.set_annotations(at, &marks).unwrap();
            }
            Edit::Tag(name, value) => game.set_tag(&name, &value).unwrap(),
        }
    }
    game
}

fn survives_a_round_trip(game: &GameTree) -> Result<(), TestCaseError> {
    let twice = format!("{game}\n{game}");
    let read: Vec<_> = Reader::from_text(&twice).unwrap().collect();
    prop_assert!(read == [Ok(game.clone()), Ok(game.clone())], "{twice}");
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edited_game_is_read_back_the_same(
        edits in prop::collection::vec((any::<Index>(), edit()), 0..16)
    ) {
        survives_a_round_trip(&edited(edits))?;
    }

    #[test]
    fn whatever_is_read_is_read_back_the_same(text in ALMOST_PDN) {
        for game in Reader::from_text(&text).unwrap().flatten() {
            survives_a_round_trip(&game)?;
        }
    }
}
