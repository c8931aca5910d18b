mod common;

use std::fs;

use serde_json::Value;

#[test]
#[ignore = "needs CHECKERS_TEST_DATA"]
fn losing_moves_are_called_errors_and_sound_ones_are_not() {
    let rows = |text: String| -> Vec<Value> {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let cases = rows(fs::read_to_string(common::outside_data("review-cases.jsonl")).unwrap());
    let game =
        |case: &Value| format!("[FEN {}]\n{} *\n", case["fen"], case["move"].as_str().unwrap());
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, cases.iter().map(game).collect::<String>()).unwrap();
    let reviews = rows(common::stdout(&["review", "--json", file.path().to_str().unwrap()]));
    assert_eq!(reviews.len(), cases.len());

    let percent_called_errors = |verdict: &str| {
        let of_kind = cases.iter().zip(&reviews).filter(|(case, _)| case["verdict"] == verdict);
        let is_error = |label: &Value| label == "mistake" || label == "blunder";
        let errors = of_kind.clone().filter(|(_, review)| is_error(&review["label"])).count();
        100.0 * errors as f64 / of_kind.count() as f64
    };
    let (losing, sound) = (percent_called_errors("blunder"), percent_called_errors("sound"));
    println!("called errors: {losing}% of losing moves, {sound}% of sound ones");
    assert!(losing >= 98.0 && sound <= 1.0);
}
