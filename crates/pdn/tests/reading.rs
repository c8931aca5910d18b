use checkers_pdn::{
    Annotation, Cause, Fault, GameResult, GameTree, InputError, NodeId, Reader, limits,
};

const CLEAN: &str = "[Event \"Café cup\"]\n[Result \"1-0\"]\n\n1. 11-15 22-18 2. 15x22 25x18 1-0\n";
/// A Red man on 10 can reach 26 by two routes, which take different men.
const FORK: &str = "[FEN \"B:W14,15,22,23:B10,1\"]";

fn read(text: &str) -> Vec<Result<GameTree, Fault>> {
    Reader::from_text(text).unwrap().collect()
}

fn only(bytes: impl AsRef<[u8]>) -> GameTree {
    let games: Vec<_> = Reader::from_bytes(bytes.as_ref()).unwrap().collect();
    let [Ok(game)] = &games[..] else {
        panic!("{:?} gave {games:?}", String::from_utf8_lossy(bytes.as_ref()))
    };
    game.clone()
}

/// The moves and notes of a game, as they are written.
fn body(text: &str) -> String {
    only(text).to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn fault(text: &str) -> Fault {
    text.parse::<GameTree>().unwrap_err()
}

#[test]
fn any_encoding_and_line_end_gives_the_same_game() {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{FEFF}{CLEAN}");
    let files: [Vec<u8>; 11] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        CLEAN.replace('x', "×").chars().map(|c| c as u8).collect(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\n\n").into(),
        format!("{CLEAN}\x1A").into(),
        format!("{}\x1A\0\0\0", CLEAN.trim_end()).into(),
    ];
    for file in files {
        assert_eq!(only(file), only(CLEAN));
    }
}

#[test]
fn names_are_read_in_the_encoding_that_they_were_saved_in() {
    use encoding_rs::{KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    let western = [
        "Søren",
        "José",
        "Müller",
        "François",
        "Peña",
        "Åke",
        "João",
        "Niccolò",
        "Hélène",
        "O’Neil",
        "Ó Súilleabháin",
        "Bjørn Ærø",
        "Groß",
        "“Ace”",
        "Ann – Bob",
        "Zoë",
        "René",
        "£5 match",
        "Ann",
        "1°",
        "André",
        "Città",
        "Jürgen",
        "Émile",
        "Raúl",
        "Loïc",
        "Mâcon",
        "Crème",
    ];
    let others = [(WINDOWS_1251, "Иванов"), (KOI8_R, "Иванов"), (WINDOWS_1250, "Dvořák Šťastný")];
    let mut misread = Vec::new();
    for (encoding, name) in western.map(|name| (WINDOWS_1252, name)).into_iter().chain(others) {
        let typeset = ["11-15 22-18 15×22 ½-½", "11–15 22–18 15x22", "11-15\u{A0}22-18\u{A0}15x22"];
        let typeset = typeset.into_iter().filter(|_| encoding == WINDOWS_1252);
        for moves in typeset.chain(["11-15 22-18 15x22"]) {
            let text = format!("[Black \"{name}\"]\n{moves}\n");
            if Reader::from_bytes(&*encoding.encode(&text).0).unwrap().ne(read(&text)) {
                misread.push(text);
            }
        }
    }
    assert_eq!(misread, [""; 0]);
    let joined = ["[Black \"René\"]\n".as_bytes(), b"[White \"Ren\xE9\"]\n*"].concat();
    assert_eq!(only(joined), only("[Black \"René\"] [White \"René\"] *"));
}

#[test]
fn a_word_processors_marks_give_the_same_game() {
    let curly = CLEAN.replace(" \"", " “").replace('"', "”");
    for text in [curly, CLEAN.replace('-', "–"), CLEAN.replace(' ', "\u{A0}").replace('x', "×")]
    {
        assert_eq!(only(text), only(CLEAN));
    }
}

#[test]
fn a_title_is_kept_as_a_comment() {
    for title in [
        "My games",
        "Games 1-10, won 2-0 (of 12)\n=====",
        "1994 World Championship",
        "2002",
        "*** Club night, 25-12-2026 ***",
        "1. The Cross opening",
        "% made by hand",
    ] {
        let words = title.trim_start_matches("% ").trim_end_matches("\n=====");
        let mut clean = only(CLEAN);
        clean.set_comment(NodeId::ROOT, words).unwrap();
        assert_eq!(only(format!("{title}\n{CLEAN}")), clean, "{title}");
        let bare = body(&format!("{title}\n11-15, 23-19."));
        assert_eq!(bare, format!("{{{words}}} 1. 11-15 23-19 *"));
    }
    assert!(read("Dear Ann,\nsee you at 10.\n").is_empty());
}

#[test]
fn moves_are_read_however_they_are_written() {
    for text in [
        "9-14, 22-18, 5-9, 18-15, 11-18.",
        "1.09-14 22x18 2.05-09 18-15 3.11X18",
        "1. 9-14 22-18 2. 5- 9 18 - 15 3. 11 x 18 *",
        "1 9-14 1... 22-18 2) 5-9 2. ... 18-15 3. 11:18",
        "1. b6-c5 c3-d4 2. a7b6 d4-e5 3. f6xd4",
        "[GameType \"21,B,8,8,A0,0\"] 1. g3-f4 f6-e5 2. h2-g3 e5-d4 3. c3xe5",
    ] {
        assert!(body(text).ends_with("1. 9-14 22-18 2. 5-9 18-15 3. 11x18 *"), "{text}");
    }
    assert_eq!(body("Moves: 9-14 22-18 % not 24-20\n5-9"), "1. 9-14 22-18 {not 24-20} 2. 5-9 *");
    assert_eq!(body("[FEN \"w:w21:b1.\"] 1. 21-17 2. 1-5"), "1... 21-17 2. 1-5 *");
}

#[test]
fn the_result_tag_outranks_the_terminator() {
    use GameResult::*;
    for (text, result) in [
        ("11-15 2-0", RedWins),
        ("11-15 0-2", WhiteWins),
        ("11-15 1-1", Draw),
        ("11-15 ½–½", Draw),
        ("11-15 0-0", BothForfeit),
        ("11-15", Unknown),
        ("11-15 1-0 *", RedWins),
        ("[Result \"*\"] 11-15 0-1", WhiteWins),
        ("[Result \"1/2-1/2\"] 11-15 1-0", Draw),
    ] {
        assert_eq!(only(text).result(), result, "{text}");
    }
}

#[test]
fn tags_keep_their_quotes_and_backslashes() {
    for (written, value) in [
        (r#""say \"hi\"""#, r#"say "hi""#),
        (r#""the "Vegas" one""#, r#"the "Vegas" one"#),
        (r#""C:\new\games""#, r"C:\new\games"),
        (r#""C:\games\""#, r"C:\games\"),
        (r#""a [b] {c} %d""#, "a [b] {c} %d"),
    ] {
        assert_eq!(only(format!("[Site {written}]\n11-15")).tag("site"), Some(value));
    }
    let repeated = only("[Date \"?\"]\n[Date \"1950\"]\n[Date \"1951\"]\n*");
    assert_eq!(repeated.tags().collect::<Vec<_>>(), [("Date", "1950")]);
    assert_eq!(repeated[NodeId::ROOT].comment(), "[Date \"1951\"]");
}

#[test]
fn games_are_told_apart_without_terminators() {
    for text in [
        "[Event \"a\"] 11-15 [Event \"b\"] 9-13",
        "[Event \"a\"]\n\n[Event \"b\"]",
        "1. 11-15 23-19 2. 8-11\n\n1. 9-13 22-18",
        "1. 11-15* 1. 9-13*",
        "[Event \"a\"] 11-15 1-0 Red wins\nSecond game\n[Event \"b\"] 9-13",
    ] {
        assert_eq!(read(text).iter().map(Result::is_ok).collect::<Vec<_>>(), [true; 2], "{text}");
    }
}

#[test]
fn variations_notes_and_set_ups_are_kept() {
    let text = "{Intro} 1. 11-15!? $14 {[%clk 0:05:00]} ({Or} 1. 9-14 22-18 (1... 22-17??)) \
                23-19 /FEN \"B:W32:BK1\"/ 2. 1-5 *";
    assert_eq!(body(text), text);
    let game = only(text);
    assert_eq!(game.to_game().moves().len(), 2);
    assert_eq!(game.final_position().to_string(), "W:W32:BK5");
    let first = &game[game.main_line().next().unwrap()];
    assert_eq!(first.annotations(), [Annotation::INTERESTING, Annotation::new(14)]);
    assert_eq!(body("11-15(?) 23-19* 8-11 $3"), "1. 11-15? 23-19! 2. 8-11!! *");
    assert_eq!(body("11-15 {a { b} {c}"), "1. 11-15 {a ( b c} *");
}

#[test]
fn prose_becomes_a_comment() {
    for (text, comment) in [
        ("11-15 (9-14 is 50 % as good (or so)) 23-19", "9-14 is 50 % as good (or so)"),
        ("11-15 (9-14, 10-14) 23-19", "9-14, 10-14"),
        ("11-15 (1847) 23-19", "1847"),
        ("11-15Redwaslate. 23-19", "Redwaslate."),
        ("11-15 the best of 7 tries 23-19", "the best of 7 tries"),
    ] {
        assert_eq!(body(text), format!("1. 11-15 {{{comment}}} 23-19 *"));
    }
}

#[test]
fn a_short_capture_is_settled_by_the_moves_after_it() {
    assert_eq!(body(&format!("{FORK} 10x26 14-9")), "1. 10x19x26 14-9 *");
    assert_eq!(body(&format!("{FORK} 10x26 15-11")), "1. 10x17x26 15-11 *");
    let message = fault(&format!("{FORK} 10x26")).to_string();
    assert!(message.contains("10x17x26") && message.contains("10x19x26"), "{message}");
    // Either way round the ring takes the same four men.
    assert_eq!(
        only("[FEN \"B:W14,15,22,23,32:BK10\"] 10x10").final_position().to_string(),
        "W:W32:BK10"
    );
    assert_eq!(body("[FEN \"B:W14,23:B9\"] 9x18x27"), "1. 9x27 *");
}

#[test]
fn one_bad_game_never_costs_the_others() {
    for (bad, cause) in [
        ("1. 11-15 15-19 2. 8-11 *", "15-19 is not legal: White has no piece on 15"),
        ("1. 11-15 (1. 11-20) *", "11-20 is not legal: the piece on 11 cannot go to 20"),
        ("1. 11-15 23-190 *", "\"23-190\" is not a move"),
        ("1. 11-15 23-39 *", "\"23-39\" is not a move"),
        ("1. e4 e5 *", "\"e4\" is not a move"),
        ("[FEN \"W:W1:B2\"] *", "stands on its crowning row"),
        ("1. 11-15 {oops 23-19 *", "this \"{\" is never closed"),
        ("1. 11-15 (oops 23-19 *", "this \"(\" is never closed"),
        ("[Site \"oops\n1. 11-15 *", "this \"[\" is never closed"),
    ] {
        let games =
            read(&format!("{CLEAN}[Event \"bad\"]\r\n{bad}\n[Event \"c\"] 9-13 {{fine}} *"));
        let [Ok(_), Err(fault), Ok(last)] = &games[..] else { panic!("{bad} gave {games:?}") };
        assert_eq!((fault.game(), fault.line(), last.tag("Event")), (2, 6, Some("c")), "{bad}");
        assert!(fault.to_string().contains(cause), "{fault}");
    }
}

#[test]
fn other_kinds_of_draughts_are_named() {
    for text in [
        "[GameType \"22\"] 1. 11-15",
        "[GameType \"20,W,10,10,N2,0\"]",
        "1. 32-28 18-23",
        "[FEN \"W:W31-50:B1-20\"]",
        "1. 21-17 12-15",
        "[White \"Ivan\"] [Black \"Olga\"] 1. c3-d4 f6-g5",
        "1. c3-d4 f6-e5 2. d4:f6 g7:e5",
        "[FEN \"W:W21-32:B1-12\"] 1. c3-d4 d6-e5",
        "[FEN \"W:WK29:B11\"] 1. a1:g7",
        "[FEN \"B:W21,22,23:B12\"] 1. 12-15 23-20 2. 15-19 22-19",
    ] {
        assert!(matches!(fault(text).cause(), Cause::OtherVariant(_)), "{text}");
    }
}

#[test]
fn a_bare_result_takes_the_kind_of_the_games_before_it() {
    let soundness = |text: &str| read(text).iter().map(Result::is_ok).collect::<Vec<_>>();
    let rest = "[Event \"Forfeit\"] 1-0 11-15 *";
    assert_eq!(soundness(&format!("32-28 * 33-29 * {rest}")), [false, false, false, true]);
    assert_eq!(soundness(&format!("32-28 * 9-13 * {rest}")), [false, true, true, true]);
}

#[test]
fn input_past_a_limit_is_refused_and_input_at_it_is_read() {
    let nested = |depth| format!("11-15 {}{} *", "(9-14 ".repeat(depth), ")".repeat(depth));
    let comment = |bytes| format!("11-15 {{{}}} *", "a".repeat(bytes));
    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]")).collect::<String>() + "*";
    let items = |count| format!("11-15 {}*", "$9 ".repeat(count - 1));
    let cases: [(&dyn Fn(usize) -> String, usize); 4] = [
        (&nested, limits::NESTING),
        (&comment, limits::TEXT_BYTES),
        (&tags, limits::TAGS),
        (&items, limits::GAME_ITEMS),
    ];
    for (text, limit) in cases {
        let games = read(&format!("{}\n{}\n{CLEAN}", text(limit), text(limit + 1)));
        let [Ok(_), Err(fault), Ok(_)] = &games[..] else { panic!("at the limit of {limit}") };
        assert!(matches!(fault.cause(), Cause::OverLimit { .. }), "{fault}");
    }
    assert!(matches!(fault(&"(".repeat(100_000)).cause(), Cause::OverLimit { .. }));
    let huge = tempfile::tempfile().unwrap();
    huge.set_len(limits::INPUT_BYTES as u64 + 1).unwrap();
    assert!(matches!(Reader::from_file(huge), Err(InputError::TooLarge)));
    assert!(matches!(Reader::from_bytes(std::io::repeat(b' ')), Err(InputError::TooLarge)));
    assert!(matches!(Reader::from_bytes(&b"PK\x03\x04\0\0\x08"[..]), Err(InputError::NotText)));
}
