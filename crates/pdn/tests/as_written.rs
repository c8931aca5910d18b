//! Games as books, forums and other programs write them.

mod common;

use checkers_pdn::{GameTree, limits};
use checkers_rules::Side;
use common::{all_give, all_refused, warnings};

const FOUR: &str = "11-15 22-17 8-11 25-22";
const PROBLEM: &str = "B:WK3,21,24:B10,12,K29";

#[test]
fn a_set_up_is_read_as_a_bare_fen_or_in_words() {
    all_give(
        &format!("{PROBLEM} 10-14 24-20"),
        &[
            "Problem 12, by A. Jordan\n\nB:W21,24,K3:B10,12,K29\nBlack to play and draw\n\nSolution: 10-14, 24-20.",
            "FEN: b:w21,24,k3:b10,12,k29. 1. 10-14 24-20",
            "B:W21,24,K3:B10,12,K29 1. 10-14 24-20",
            "B:W21,24,K3:B10,12,K29 10-14 24-20",
            "B: W 21, 24, K3 : B 10, 12, K29\n10-14 24-20",
            "The position is \"B:W21,24,K3:B10,12,K29\".\nSolution 10-14 24-20",
            "[Event \"Column\"]\nB:W21,24,K3:B10,12,K29\n1. 10-14 24-20 *",
            "[FEN B:W21,24,K3:B10,12,K29]\n1. 10-14 24-20 *",
            "White: 21, 24, K3\nRed: 10, 12, K29\nRed to move\n1. 10-14 24-20",
            "BLACK TO PLAY AND WIN\nBlack men on 10 and 12, king on 29.\nWhite men on 21, 24; king on 3.\n10-14 24-20",
            "Black—10, 12, King 29. White—21, 24, King 3. Black moves first. 10-14, 24-20.",
            "Black 10 12 29K\nWhite 21 24 3K\n\nSolution:\n10-14 24-20",
            "Black men: 10, 12\nBlack kings: 29\nWhite men: 21, 24\nWhite kings: 3\n1 10-14 24-20",
            "Black: 10, 12, 29 (K); White: 3 (K), 21, 24; Black to play.\n10-14 24-20",
            "Black: 2 men on 10, 12, 1 king on 29.\nWhite: K3, 21, 24. 10-14 24-20",
            "Black (3): 10, 12, K29\nWhite (3): 21, 24, K3\nSolution—10-14, 24-20",
            "B: 10, 12, K29  W: 21, 24, K3\n10-14 24-20",
        ],
    );
    all_give("11-15 | W:W21:B10", &["11-15\nRed: 10. White: 21. White to play."]);
    all_give(&format!("{PROBLEM} 10-14"), &["B:W21,24,K3:B10,12,K29\nSolution: 10-14"]);
    all_give(
        "W:W21,24:B10,12 24-20",
        &[
            "Black: 10, 12. White: 21, 24. White to play and win.\n24-20",
            "Black: 10, 12\nWhite: 21, 24\n1... 24-20",
        ],
    );
    all_give(
        &format!("{PROBLEM} | W:W21,24:B10,12"),
        &[
            "B:W21,24,K3:B10,12,K29\nW:W21,24:B10,12",
            "B:W21,24,K3:B10,12,K29\n\nProblem 2\nW:W21,24:B10,12",
            "No. 1\nBlack: 10, 12, K29. White: 21, 24, K3. Black to play.\n\nNo. 2\nWhite to play.\nBlack: 10, 12. White: 21, 24.",
        ],
    );
    all_give(
        &format!("{PROBLEM} 10-14 | W:W21,24:B10,12 24-20"),
        &[
            "Black to win\nB:W21,24,K3:B10,12,K29\n10-14\n\nWhite to play and win\nW:W21,24:B10,12\n24-20",
        ],
    );
}

#[test]
fn a_set_up_that_is_not_whole_is_refused() {
    all_refused(
        "set-up",
        &[
            "Black: 10, 12, K29. White: 21, 24, K3.",
            "Black: 10, 12, K29. Black to play.\n10-14 24-20",
            "Black to play and win\n10-14 24-20",
            "Solution: 10-14 24-20",
            "{B:W21,24,K3:B10,12,K29}\n10-14 24-20",
            "White to play\nB:W21,24,K3:B10,12,K29",
            "Black: king 29, 10. White: 21, 24. Black to play.",
            "Noirs 10, 12; Blancs 21, 24\n10-14 24-20",
            "Black: 10, 12, crowned 29, 30. White: 21, 24.\n10-14 24-20",
            "Black: 10, 12, crowned 29. White: 21, 24.\n10-14 24-20",
            "Black: 10, 12, 40. White: 21, 24.\n10-14 24-20",
            "B:W21,24,K3\n10-14 24-20",
            "[FEN \"B:W21:B10\"]\nB:W24:B10\n10-14",
        ],
    );
}

#[test]
fn other_programs_fens_are_read() {
    for fen in
        ["B:W21,24,K3:B10,12,K29:H0:F12", "W:B:W21,24,K3:B10,12,K29", "B:Wa3,g3,Kf8:Bd6,h6,Ka1"]
    {
        all_give(PROBLEM, &[&format!("[FEN \"{fen}\"]"), fen]);
    }
}

#[test]
fn moves_in_prose_and_notes_are_not_played() {
    all_give(
        FOUR,
        &[
            "1. 11-15 22-17 Here 9-14 23-19 is the book line. 2. 8-11 25-22",
            "1. 11-15 22-17\nSome like\n9-14 23-19\nat this point.\n2. 8-11 25-22",
            "1. 11-15 22-17\n9-14 23-19 is also played.\n2. 8-11 25-22",
            "1. 11-15 22-17\nAfter 2. 9-14 23-19 it is level.\n2. 8-11 25-22",
            "1. 11-15 22-17\n2. 9-14 would be quieter.\n2. 8-11 25-22",
            "1. 11-15\nThe best, though 9-14 has its friends.\n1... 22-17 2. 8-11 25-22",
            "1. 11-15 and White answered 22-17 at once. 2. 8-11 25-22",
            "1. 11-15 22-17 Better than usual 2. 8-11 25-22",
            "1. 11-15 22-17 2. 8-11 25-22\nNow 9-14 24-20 keeps the balance.",
            "The 11-15 22-17 opening\n1. 11-15 22-17 2. 8-11 25-22",
            "Opening: 11-15 22-17\n1. 11-15 22-17 2. 8-11 25-22",
            "Opening: 11-15 22-17\n11-15 22-17 8-11 25-22",
            "11-15 22-17\nIf 9-14 23-19 then Red is well.\n8-11 25-22",
            "11-15 22-17\nTinsley liked 15-19 here.\n8-11 25-22",
            "11-15 22-17 good 8-11 25-22",
            "11-15 22-17(a) 8-11 25-22(b)\n\n(a) 23-19 8-11 is the Old Fourteenth.\n(b) 9-14 24-20 comes next, or\n9-13 24-20.",
            "11-15 22-17A 8-11 25-22B\nA. 9-14 24-20\nB) 9-14 24-20",
            "11-15, 22-17 (A), 8-11, 25-22.\n\nNotes\nNote A: 9-14 24-20 is sound.",
            "11-15 22-17[A]\nA—9-14 23-19 is sound.\n8-11 25-22",
            "11-15,22-17a,8-11b,25-22",
            "11-15 22-17a8-11 25-22",
            "11-15 22-17(1) 8-11 25-22\n\n(1) 9-14 24-20 is the other way.",
            "(1) 11-15 22-17\n(2) 8-11 25-22",
            "11-15 22-17 * 8-11 *25-22",
            "11-15 22-17 8-11\nPosition 3\n25-22",
            "11-15 22-17 8-11 25-22\n\nNotes:\nA. 9-14 24-20 is sound.",
            "11-15* 22-17!* 8-11?* 25-22",
            "11-15 22-17 8-11 25-22 *\nNext time 9-14 22-18.\n\n9-14 is my favourite.",
        ],
    );
    let game: GameTree = "11-15 22-17(A) 8-11 Drawn.\n\nA - Or 23-19.".parse().unwrap();
    assert_eq!(game[game.main_line().nth(1).unwrap()].comment(), "A - Or 23-19.");
}

#[test]
fn what_nothing_settles_is_refused() {
    all_refused(
        "9-14 may have been played or only mentioned",
        &[
            "11-15 22-17\nThen came 9-14 23-19 in the club.\n8-11 25-22",
            "I open 9-14 22-18 these days.",
        ],
    );
    all_refused(
        "another column or game",
        &["10-14 24-20    6-10 28-24\n11-15 22-17    1-6 17-13", "1 11-15 22-17    1 9-14 23-19"],
    );
    all_refused("8-12 is not legal", &["11-15 22-17 good 8-12 25-22"]);
    all_refused(
        "(move 2)",
        &[
            "11-15 22-17 8-12",
            "1. 11-15 22-17 2. 8-11 25-220",
            "11-15 22-17 8-11 (9-14 1... 1-9) 9-1",
        ],
    );
}

#[test]
fn games_without_tags_are_told_apart() {
    all_give(
        &format!("{FOUR} | 9-14 23-19"),
        &[
            "GAME 1\n11-15 22-17 8-11 25-22\nGAME 2\n9-14 23-19",
            "Game 1: 11-15 22-17 8-11 25-22\nGame 2: 9-14 23-19",
            "Ann v Bob\n11-15 22-17 8-11 25-22\n\nBob vs. Ann\n9-14 23-19",
            "Black: Ann\nWhite: Bob\n11-15 22-17 8-11 25-22\nBlack: Bob\nWhite: Ann\n9-14 23-19",
            "1. 11-15 22-17 2. 8-11 25-22 1. 9-14 23-19",
            "1 11-15 22-17\n2 8-11 25-22\n1 9-14 23-19",
            "1) 11-15 22-17 2) 8-11 25-22\nThe return game\n1) 9-14 23-19",
            "11-15, 22-17, 8-11, 25-22.\n\n9-14, 23-19.",
        ],
    );
    all_give(
        &format!("{FOUR} | {FOUR}"),
        &[&format!("{FOUR}\n{FOUR}"), &format!("{FOUR}\n\n{FOUR}")],
    );
    all_give("11-15 22-17 | 9-14 23-19", &["1. 11-15 22-17\n1. 9-14 23-19"]);
    all_give(
        "11-15 22-17 1-0 | 9-14 23-19 1/2-1/2",
        &[
            "11-15 22-17 Red wins. 9-14 23-19 Drawn.",
            "11-15 22-17 BW\n9-14 23-19 draw",
            "Game 1. 11-15 22-17 1-0 Game 2. 9-14 23-19 1/2-1/2",
        ],
    );
}

#[test]
fn columns_are_read_in_the_order_of_play() {
    all_give(
        "10-14 24-20 11-15 22-17 6-10 28-24 1-6 17-13 8-11 1-0",
        &[
            "1. 10-14 24-20\t4. 1-6 17-13\n2. 11-15 22-17\t5. 8-11 1-0\n3. 6-10 28-24",
            "1 10-14 24-20 | 3 6-10 28-24 | 5 8-11\n2 11-15 22-17 | 4 1-6 17-13\nRed wins",
            "10-14 24-20    1-6 17-13\n11-15 22-17    8-11\n6-10 28-24\n1-0",
            "10-14  22-17   1-6\n24-20   6-10  17-13\n11-15  28-24   8-11\nBlack wins.",
        ],
    );
}

#[test]
fn results_are_read_in_words() {
    for (result, endings) in [
        (
            "1-0",
            &[
                " Black wins",
                ". RED WINS!",
                " and Red won.",
                "\nB.W.",
                " White resigns.",
                " (Red wins)",
                " Red wins\n1-0",
                "\n\nResult: 1-0",
            ][..],
        ),
        (
            "0-1",
            &[
                " WW",
                ", White wins.",
                " W. wins",
                ". Red resigned.",
                " {White won}",
                " White wins on time",
            ],
        ),
        (
            "1/2-1/2",
            &[
                ". Drawn.",
                " draw",
                "\nDraw agreed.",
                " - drawn game",
                " etc., drawn.",
                "\n\nA draw.",
            ],
        ),
    ] {
        for ending in endings {
            all_give(&format!("{FOUR} {result}"), &[&format!("{FOUR}{ending}")]);
        }
    }
    all_give(
        &format!("{FOUR} 0-1"),
        &[
            &format!("[Result \"White wins\"] {FOUR} *"),
            &format!("[Result \"WW\"]\n[GameType \"21\"]\n{FOUR} *"),
            &format!("Ann Lee v Bob Ray\n{FOUR}. Bob Ray won."),
            &format!("Result: White won\n{FOUR}"),
        ],
    );
    all_give(
        FOUR,
        &[
            "11-15 22-17 8-11 25-22 Red wins a man.",
            "1. 11-15 22-17 A draw. 2. 8-11 25-22",
            "11-15 22-17 8-11 25-22. If 1-5, White wins.",
        ],
    );
}

#[test]
fn names_are_read_in_words_and_from_other_tags() {
    for heading in [
        "Red: Ann Lee\nWhite: Bob",
        "WHITE: Bob, BLACK: Ann Lee",
        "Club night\nBlack - Ann Lee\nWhite - Bob\nDate: 1 May 2020\n",
        "Bob (White) v. Ann Lee (Red)",
        "Game 3: Ann Lee vs Bob, 1950",
        "[Red \"Ann Lee\"] [White \"Bob\"]",
        "[P2 \"Bob\"] [P1 \"Ann Lee\"] [Black \"?\"]",
    ] {
        let game: GameTree = format!("{heading}\n{FOUR}").parse().unwrap();
        assert_eq!(
            [game.tag("Black"), game.tag("White")],
            [Some("Ann Lee"), Some("Bob")],
            "{heading}"
        );
        assert_eq!(game.to_game().moves().len(), 4, "{heading}");
    }
}

#[test]
fn lettered_squares_and_single_hops_are_read() {
    let hops = "1. c3-d4 h6-g5 2. a3-b4 d6-c5 3. b4xd6 c7xe5 4. e5xc3 b2xd4 5. e7-d6";
    let meant = "11-15 21-17 12-16 23-19 16x23 27x18x11 8x15 26-23";
    all_give(
        meant,
        &[
            &format!("[Variant \"American/English\"]\n{hops}"),
            &format!("Black: Ann\nWhite: Bob\n{hops}"),
            hops,
            "11-15 21-17 12-16 23-19 16x23 27x18 18x11 8x15 26-23",
        ],
    );
    all_refused("a1-a3 is not legal", &["[Variant \"English\"] 1. c3-d4 f6-g5 2. a1-a3"]);
    all_refused("27x18 is not legal", &["11-15 21-17 12-16 23-19 16x23 27x18 8-12"]);
}

#[test]
fn a_variant_tag_is_believed_and_other_formats_are_named() {
    all_refused(
        "Variant is Pool",
        &["[Variant \"Pool\"] 11-15", "[GameType \"21\"] [variant \"Pool checkers\"] 11-15"],
    );
    all_refused("Variant is American Pool", &["[Variant \"American Pool\"] 11-15"]);
    all_give("11-15", &["[Variant \"English draughts\"] 11-15", "[Variant \"Standard\"] 11-15"]);
    all_refused("Raven", &["<setup>\nwhite_first\nblack_men 9 11\n<moves>\n22-17;"]);
    all_refused(
        "log",
        &["Cake played 9-14\nanalysis: value=2, depth 17, pv 9-14 23-19\nKing played 23-19"],
    );
}

#[test]
fn doubts_that_leave_the_game_sound_are_warnings() {
    for (text, warning) in [
        ("[FEN \"B:W14:B10\"] 10x17 1/2-1/2", "The Result is 1/2-1/2, but White has no move"),
        ("[Result \"1-0\"] 11-15 0-1", "The Result is 1-0, but the moves end with 0-1"),
        ("11-15 Red wins 0-1", "both as 1-0 and as 0-1"),
        ("1. 11-15 22-17 3. 8-11", "between numbers 1 and 3"),
        ("11-15 22-17\nIf 9-14 then all is well.", "9-14 stands in a remark"),
        ("Ann v Bob\n11-15", "Ann is named first"),
    ] {
        assert!(warnings(text).contains(warning), "{text}: {}", warnings(text));
    }
    assert_eq!(warnings("[FEN \"B:W14:B10\"] 1. 10x17 1-0"), "");
}

#[test]
fn a_stored_game_comes_back_whatever_its_tags_say() {
    let mut game = GameTree::new(PROBLEM.parse().unwrap());
    for (name, value) in [("Variant", "Pool"), ("Red", "Ann"), ("Result", "Draw")] {
        game.set_tag(name, value).unwrap();
    }
    assert_eq!(game.to_string().parse(), Ok(game.clone()));
    for number in 2..limits::TAGS {
        game.set_tag(&format!("T{number}"), "").unwrap();
    }
    assert_eq!(game.to_string().parse(), Ok(game.clone()));
    assert_eq!(
        (game.player(Side::Red), game.result().to_string()),
        (Some("Ann"), "1/2-1/2".into())
    );
}
