//! Games as old books and newspapers print them, and what the reader says of its guesses.

mod common;

use checkers_pdn::{GameResult, GameTree, Reader};
use common::{all_give, all_refused, warnings};

const EIGHT: &str = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20";
const PROBLEM: &str = "W:W20,21,28:B5,9,12,K22,K30 28-24 9-14";

fn game(text: &str) -> GameTree {
    text.parse().unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

fn players(text: &str) -> [String; 2] {
    ["Black", "White"].map(|tag| game(text).tag(tag).unwrap_or("nobody").to_owned())
}

fn moves_and_notes(text: &str) -> String {
    game(text).to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn kings_are_read_however_they_are_marked() {
    for red in [
        "5, 9, 12, Ks. 22, 30.",
        "5, 9, 12; Ks 22 and 30.",
        "5, 9, 12. K's 22, 30.",
        "5, 9, 12, Kgs. 22 & 30",
        "5 9 12 kings 22 30",
        "5, 9, 12, K. 22, K. 30.",
        "5, 9, 12, 22K, 30K.",
        "5, 9, 12,\nKings on 22, 30.",
        "Kings 22, 30; men 5, 9, 12.",
        "3 men on 5, 9, 12 and 2 kings on 22, 30.",
        "5, 9, 12, 22 (king), 30 (king).",
    ] {
        let text = format!("Black: {red} White: 20, 21, 28. White to play.\n28-24 9-14");
        all_give(PROBLEM, &[&text, &text.replace(" White", "\nWhite")]);
        assert_eq!(warnings(&text), "", "{text}");
    }
    for red in [
        "5, 9, 12, 22, 30 (kings).",
        "5, 9, 22 and 30 kings.",
        "5, 9, Dames 22, 30.",
        "5, K. 22, 30.",
    ] {
        all_refused("set-up", &[&format!("Black: {red} White: 20, 21, 28. White to play.\n28-24")]);
    }
    let forgotten = "Black: 5, 9. White: 21, 28. White to play, with one more on 30.\n28-24";
    assert!(warnings(forgotten).contains("30"), "{}", warnings(forgotten));
}

#[test]
fn a_set_up_may_name_its_players() {
    for (red, white) in [
        ("Black (A. Finch), men on", "White (B. Wren), men on"),
        ("BLACK—A. Finch. Men on", "WHITE—B. Wren. Men on"),
        ("Black, A. Finch:", "White, B. Wren:"),
        ("Black (A. Finch)\n", "White (B. Wren)\n"),
        ("Black: A. Finch\nMen", "White: B. Wren\nMen"),
    ] {
        let text = format!(
            "Problem 12\n\n{red} 5, 9, 12; kings on 22, 30.\n{white} 20, 21, 28.\n\nWhite to move and draw.\n\n28-24 9-14"
        );
        all_give(PROBLEM, &[&text]);
        assert_eq!(players(&text), ["A. Finch", "B. Wren"], "{text}");
    }
    all_give("W:W21:B5,9", &["Black (A. King): 5, 9. White (B. Mann): 21. White to play."]);
}

#[test]
fn moves_without_dashes_are_read_with_a_warning() {
    for text in [
        "11-15 23-19 8-11 22-17\nand the game went on 4.8, 17.13, 15.18, 24.20.",
        "11.15 23.19 8.11 22.17 4.8 17.13 15.18 24.20",
        "11 to 15, 23 to 19, 8 to 11, 22 to 17, 4 to 8, 17 to 13, 15 to 18, 24 to 20.",
        "11-15 23-19 8-11 22-17, then followed 4 to 8, 17 to 13, 15 to 18, 24 to 20",
        "11-15 23-19 8-11 22 17 4-8 17-13 15-18 24-20",
        "1. 11-15 23-19 2. 8-11 22 17 3. 4-8 17-13 4. 15-18 24-20",
        "1. 11.15 23.19 2. 8.11 22.17 3. 4.8 17.13 4. 15.18 24.20",
        "1 11 15 23 19\n2 8 11 22 17\n3 4 8 17 13\n4 15 18 24 20",
        "11 15    4  8\n23 19   17 13\n 8 11   15 18\n22 17   24 20",
        "Black: Ann\nWhite: Bob\n11 15 23 19 8 11 22 17 4 8 17 13 15 18 24 20",
    ] {
        all_give(EIGHT, &[text]);
        assert!(warnings(text).contains("has no dash"), "{text}: {}", warnings(text));
    }
    all_give(
        "11-15 21-17 12-16 23-19 16x23 27x18x11",
        &["11/15 21/17 12--16 23--19 16.23 27.18.11"],
    );
    all_give("11-15 22-18 15x22", &["1.11-15 22-18 2.15x22", "11.15 22.18 15.22"]);
}

#[test]
fn a_slip_is_blamed_and_not_the_move_after_it() {
    for slip in ["22 71", "2217", "22,17", "22_17", "22-l7", "2Z-17", "22"] {
        let texts = [
            format!("11-15 23-19 8-11 {slip} 4-8"),
            format!("1. 11-15 23-19 2. 8-11 {slip} 3. 4-8"),
        ];
        all_refused(&format!("\"{slip}\" is not a move"), &[&texts[0], &texts[1]]);
    }
    let page_number = "11-15 23-19 8-11 22-17\n\n57\n\n4-8 17-13 15-18 24-20";
    all_give(EIGHT, &[page_number]);
    assert!(warnings(page_number).contains("57"));
    assert!(warnings("11-15 23-19 8-11 2217").contains("2217"));
}

#[test]
fn a_variation_under_the_game_replaces_the_marked_move() {
    for (mark, note) in [
        ("(1)", "Var. 1.\n10-15 24-19"),
        ("(1)", "\nVariation 1\n\n10-15\n24-19"),
        (" (Var. 1)", "VAR. 1: 10-15, 24-19."),
        (" (1)", "(1) 10-15 24-19"),
        ("(1)", "V1: 10-15 24-19"),
        ("(1)", "No. 1\n10-15 24-19"),
        ("¹", "¹ 10-15 24-19"),
        ("[1]", "1. 10-15 24-19"),
        ("(I)", "Var. I.—10-15, 24-19."),
        ("(A)", "Variation A\n10-15 24-19"),
        ("a", "(a) 10-15 24-19"),
    ] {
        for ending in ["", " Drawn."] {
            let text = format!("9-14 22-18 5-9 25-22 11-16{mark} 24-19{ending}\n{note}");
            let meant = "1. 9-14 22-18 2. 5-9 25-22 3. 11-16 (3. 10-15 24-19) 24-19 *";
            assert_eq!(moves_and_notes(&text), meant, "{text}");
        }
    }
    assert_eq!(
        moves_and_notes("9-14(1) 22-18\nVar. 1.\n11-15 23-19(2) 8-11\nVar. 2.\n24-20 Drawn."),
        "1. 9-14 (1. 11-15 23-19 (1... 24-20 {Drawn.}) 2. 8-11) 22-18 *"
    );
    for text in [
        "9-14 22-18\nVar. 1.\n8-11 28-24",
        "9-14 22-18(1)\nVar. 1.\n8-11 28-24",
        "9-14 22-18\nVariation:\n8-11 28-24",
    ] {
        all_give("9-14 22-18", &[text]);
        assert!(warnings(text).contains("8-11 28-24"), "{text}");
    }
}

#[test]
fn a_list_of_openings_is_a_game_for_each() {
    all_give(
        "10-15 21-17 | 12-16 24-20",
        &[
            "Kelso: 10-15 21-17\nDundee: 12-16 24-20",
            "Kelso 10-15, 21-17.\nDundee 12-16, 24-20.",
            "Kelso—10-15 21-17; Dundee—12-16 24-20",
            "KELSO.\n10-15 21-17\n\nDUNDEE.\n12-16 24-20",
            "1. Kelso: 10-15 21-17\n2. The Dundee opening: 12-16 24-20",
            "10-15 21-17 (Kelso)\n12-16 24-20 (Dundee)",
            "Kelso\t10-15\t21-17\nDundee\t12-16\t24-20",
            "10-15 21-17 Kelso\n12-16 24-20 Dundee",
            "Some openings\n\nKelso ...... 10-15 21-17\nDundee ..... 12-16 24-20",
        ],
    );
    all_give("10-15 | 12-16 | 9-13", &["Kelso: 10-15\nDundee: 12-16\nEdinburgh: 9-13"]);
    all_give(
        "11-15 23-19 | 11-15 23-19 8-11",
        &["Short: 11-15 23-19\nLaird and Lady: 11-15 23-19 8-11"],
    );
    all_give("9-13 21-17 5-9 | 9-13 21-17 6-9", &["9-13 21-17 5-9\n9-13 21-17 6-9"]);
    assert_eq!(
        moves_and_notes("Kelso: 10-15 21-17\nDundee: 12-16 24-20"),
        "{Kelso:} 1. 10-15 21-17 *"
    );
}

#[test]
fn tables_are_read_with_bars_single_spaces_and_a_result() {
    all_give(
        EIGHT,
        &[
            "| 11-15 |   4-8 |\n| 23-19 | 17-13 |\n|  8-11 | 15-18 |\n| 22-17 | 24-20 |",
            "11-15|8-11|4-8|15-18\n23-19|22-17|17-13|24-20",
            "+-------+-------+\n│ 11-15 │ 4-8 │\n│ 23-19 │ 17-13 │\n│ 8-11 │ 15-18 │\n│ 22-17 │ 24-20 │\n+-------+-------+",
            "| No | Black | White |\n|---|---|---|\n| 1 | 11-15 | 23-19 |\n| 2 | 8-11 | 22-17 |\n| 3 | 4-8 | 17-13 |\n| 4 | 15-18 | 24-20 |",
            "11-15 4-8\n23-19 17-13\n8-11 15-18\n22-17 24-20",
            "11-15 22-17 15-18\n23-19 4-8 24-20\n8-11 17-13",
            "11-15 23-19 4-8 17-13\n8-11 22-17 15-18 24-20",
        ],
    );
    for (written, result) in
        [("Drawn.", "1/2-1/2"), ("B. wins.", "1-0"), ("White wins", "0-1"), ("1-0", "1-0")]
    {
        all_give(
            &format!("11-15 23-19 8-11 22-17 4-8 17-13 15-18 {result}"),
            &[
                &format!("11-15   22-17   15-18\n23-19    4-8   {written}\n 8-11   17-13"),
                &format!("11-15 22-17 15-18\n23-19 4-8 {written}\n8-11 17-13"),
                &format!(
                    "| 11-15 | 22-17 | 15-18 |\n| 23-19 | 4-8 | {written} |\n| 8-11 | 17-13 | |"
                ),
            ],
        );
        all_give(
            &format!("11-15 23-19 8-11 22-17 4-8 17-13 {result}"),
            &[&format!("11-15   22-17   {written}\n23-19    4-8\n 8-11   17-13")],
        );
    }
    let broken = "11-15   22-17   15-18\n23-19    4-8   Black\n 8-11   17-13   wins.";
    all_give("11-15 23-19 8-11 22-17 4-8 17-13 15-18 1-0", &[broken]);
    all_refused("15-10 is not legal", &["11-15 4-8\n23-19 17-13\n8-11 15-10\n22-17 24-20"]);
}

#[test]
fn words_between_games_go_to_the_nearer_one() {
    let text = "11-15 1-0\nWell played.\n\nFrom the Herald\nGame 2\n9-13 0-1\n\nThe end";
    let games = Reader::from_text(text).unwrap().map(|game| game.unwrap().to_string());
    let bodies: Vec<_> =
        games.map(|it| it.split_once("\n\n").unwrap().1.replace('\n', " ")).collect();
    assert_eq!(
        bodies,
        ["1. 11-15 {Well played.} * ", "{From the Herald Game 2} 1. 9-13 {The end} * "]
    );
    all_give(
        "11-15 | game 2, line 2: 9-15 is not legal: the piece on 9 cannot go to 15 (move 1)",
        &["11-15 *\n9-15"],
    );
}

#[test]
fn colours_beside_names_are_read() {
    for heading in [
        "Bob (W) vs Ann (B)",
        "Ann (B) v. Bob (W)",
        "Bob [W] - Ann [R]",
        "Bob (Wh.) versus Ann (Blk.)",
        "Bob (white pieces) v Ann",
        "Bob, White, v. Ann, Black",
        "Game 4: Bob (W) v Ann (B), Leeds 1950",
        "Bob, W, v Ann, B",
        "Played between Ann (Black) and Bob (White)",
        "W: Bob\nB: Ann",
        "Bob (W)\nAnn (B)",
        "Ann (Scotland) v Bob (England)",
        "Ann (1850) v Bob (1900)",
    ] {
        assert_eq!(players(&format!("{heading}\n{EIGHT}")), ["Ann", "Bob"], "{heading}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    all_refused(
        "SGF",
        &[
            "(;FF[4]CA[UTF-8]GM[40]PB[Ann]PW[Bob];B[11-15];W[23-19])",
            "(\n;GM[40]\n;B[11-15]\n;W[23-19])",
        ],
    );
    all_refused(
        "Red moves first",
        &["[GameType \"21\"]\n1. 22-18 11-15 *", "[Variant \"English\"]\n1... 24-20 2. 11-15"],
    );
}

#[test]
fn kcheckers_results_are_reversed_once() {
    let saved = |event: &str, rest: &str| {
        format!(
            "[Event \"{event}\"]\n[White \"Bob\"]\n[Black \"Ann\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n{rest}\n1-0\n"
        )
    };
    for event in ["KCheckers Game", "QCheckers Game"] {
        let text = saved(event, "1. 11-15 23-19");
        assert_eq!(game(&text).result(), GameResult::WhiteWins);
        assert!(warnings(&text).contains("reversed"));
        assert_eq!(game(&game(&text).to_string()), game(&text));
    }
    assert_eq!(game(&saved("Cake v KCheckers", "1. 11-15")).result(), GameResult::RedWins);
    let played_out = saved("KCheckers Game", "[FEN \"B:W14:B10\"] 1. 10x17");
    assert_eq!(game(&played_out).result(), GameResult::RedWins);
}

#[test]
fn only_more_than_pdn_is_a_guess() {
    let is_guessed = |text: &str| {
        let mut reader = Reader::from_text(text).unwrap();
        reader.next().unwrap().ok();
        reader.doubts().is_guessed
    };
    for text in [
        "11-15, 23-19, 8-11.",
        "11-15 23-19\n8-11 22-17",
        "1. 11-15 {If 9-14} (1. 10-15) 23-19 1-0",
        "1. 11-15 23-15",
        "Club games, 25-12-2026\n% by hand\n[Event \"a\"]\n[Event \"b\"]\n1. 11-15 (Not 9-14) 1-0\nThe end",
        "[Result \"1-0\"] 11-15 0-1",
    ] {
        assert!(!is_guessed(text), "{text}");
    }
    for text in [
        "11-15 23-19 Drawn.",
        "Black: Ann\n1. 11-15",
        "B:W21:B10\n10-14",
        "11-15 8-11\n23-19 22-17",
        "[Event \"a\"] 11-15 good 23-19",
        "[Event \"a\"] 11-15 23-19 1-0\nI like 9-14.",
        "11-15 23 19",
        "Black: 10, 12. Black to play.",
    ] {
        assert!(is_guessed(text), "{text}");
    }
}
