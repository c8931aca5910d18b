mod common;

use std::io::Write;
use std::process::Stdio;

use common::{command, run};

const MIXED: &str = "[Event \"a\"]\n11-15, 23-19. 1-0\n\n[Event \"b\"]\n11-15 24-15 *\n";
const FAULT: &str =
    "game 2, line 5: 24-15 is not legal: the piece on 24 cannot go to 15 (move 1)\n";

/// The status, standard output and standard error of a command given `input`.
fn piped(args: &[&str], input: &str) -> (Option<i32>, String, String) {
    let mut command = command(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn check_lists_the_faults_and_sums_up() {
    let (status, out, _) = piped(&["pdn", "check", "-"], MIXED);
    assert_eq!((status, out), (Some(1), format!("{FAULT}2 games: 1 sound, 1 faulty\n")));
    assert_eq!(piped(&["pdn", "check", "-"], "11-15").0, Some(0));
    let (_, out, _) = piped(&["pdn", "check", "-"], "32-28 19-23");
    assert!(out.ends_with("The file looks like another kind of draughts.\n"), "{out}");
}

#[test]
fn check_prints_a_json_object_for_each_game() {
    let (_, out, _) = piped(&["pdn", "check", "-", "--json"], "[FEN \"B:W14:B10\"] 10x17 *\n9-15");
    assert_eq!(
        out.lines().collect::<Vec<_>>(),
        [
            r#"{"game":1,"ok":true,"plies":1,"final_fen":"W:W:B17","red":null,"white":null,"result":null,"warnings":[]}"#,
            r#"{"game":2,"ok":false,"line":2,"error":"9-15 is not legal: the piece on 9 cannot go to 15 (move 1)","move":1}"#
        ]
    );
}

#[test]
fn check_gives_names_results_and_warnings() {
    let game = "[Red \"Ann\"] [P2 \"Bob\"] [FEN \"B:W14:B10\"] 10x17 White wins.";
    let warning = "The Result is 0-1, but White has no move at the end, and so has lost.";
    let (status, out, _) = piped(&["pdn", "check", "-", "--json"], game);
    let fields = format!(r#""red":"Ann","white":"Bob","result":"0-1","warnings":["{warning}"]}}"#);
    assert!(status == Some(0) && out.trim_end().ends_with(&fields), "{out}");
    let (_, out, _) = piped(&["pdn", "check", "-"], game);
    assert_eq!(out, format!("game 1, warning: {warning}\n1 game: 1 sound, 0 faulty\n"));
}

#[test]
fn tidy_prints_only_the_sound_games() {
    let tidy = "[Event \"a\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n1. 11-15 23-19 *\n\n";
    assert_eq!(piped(&["pdn", "tidy", "-"], MIXED), (Some(1), tidy.into(), FAULT.into()));
}

#[test]
fn a_file_that_is_missing_binary_or_without_games_is_unusable() {
    assert_eq!(run(&["pdn", "check", "no-such-file.pdn"]).status.code(), Some(2));
    for (input, cause) in
        [("GIF89a\0\0!", "not a text file"), ("", "no game"), ("Hello", "no game")]
    {
        let (status, _, error) = piped(&["pdn", "check", "-"], input);
        assert!(status == Some(2) && error.contains(cause), "{error}");
    }
}
