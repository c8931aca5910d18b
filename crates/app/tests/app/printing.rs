use checkers_rules::Side;
use checkers_words::Language;
use serde_json::json;

use crate::openings::white_doctor;
use crate::table::{Table, sent};

fn printed(pdn: &str) -> String {
    let table = Table::empty();
    assert_eq!(table.paste(pdn)["added"], 1);
    table.open_study(json!({ "game": 1 }));
    table.app.printable_study(Side::Red)
}

/// A fault leaves a message's id, or an argument or a term in braces, where its words should be.
pub fn assert_worded(text: &str, language: Language) {
    let files = Language::english().files();
    let ids = files.values().flat_map(|file| file.lines()).filter_map(|it| it.split_once(" ="));
    let ids = ids.map(|(id, _)| id).filter(|id| id.starts_with(char::is_lowercase));
    let left: Vec<_> = ids.chain(["{$", "{-"]).filter(|it| text.contains(it)).collect();
    assert!(left.is_empty(), "{language:?}: {left:?}");
    if text.starts_with("<!doctype") {
        assert!(text.contains(&format!(r#"<html lang="{}">"#, language.code())));
    }
}

/// The page's words, with a bar for each diagram.
fn read(page: &str) -> String {
    let mut body = page.split_once("<header>").unwrap().1.to_owned();
    while let Some((start, end)) = body.find("<svg").zip(body.find("</svg>")) {
        body.replace_range(start..end + "</svg>".len(), "|");
    }
    let texts = body.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_page_has_every_move_note_and_variation_in_order() {
    let page = printed(
        r#"[Black "Ann"] [Event "Club"] [Date "1950.??.??"] [Round "2"] {Before.}
           11-15 24-20? {Edge.} ({Or} 23-19 8-11 (9-14 {Laird}) 22-17) 8-11 28-24 1-0"#,
    );
    let expected = "Ann v White Club · 1950 · Round 2 · Ayrshire Lassie · Red won Before. \
        1. 11-15 24-20? | After 1… 24-20? : Red to move Edge. \
        Or 1… 23-19 2. 8-11 ( 2. 9-14 Laird) 2… 22-17 \
        2. 8-11 28-24 | After 2… 28-24 : Red to move Red won.";
    assert_eq!(read(&page), expected);
}

#[test]
fn a_set_up_and_the_players_arrows_are_drawn() {
    let table = Table::empty();
    table.open_study(json!({ "position": "W:WK32:B1" }));
    let page = table.app.printable_study(Side::White);
    assert!(page.contains(r##"<use href="#red-man" x="15" y="5"/>"##));
    assert!(page.contains(r##"<use href="#white-king" x="65" y="75"/>"##));
    let page = printed("11-15 {[%cal G2218] Look.} 22-18 *");
    assert_eq!((page.matches("<polyline").count(), page.matches("%cal").count()), (1, 0));
}

#[test]
fn names_and_comments_stay_text_and_nothing_is_fetched() {
    let markup = "</title><img src=x onerror='go()'>";
    let page = printed(&format!(
        r#"[Black "{markup}"] [Event "{markup}"] [Round "{markup}"]
           {{{markup}}} 11-15 {{{markup}}} ({{{markup}}} 9-13 {{{markup}}}) *"#
    ));
    assert_eq!(page.matches("&lt;img").count(), 8);
    assert!(
        !["<img", "<script", "<link", "http:", "https:"].iter().any(|part| page.contains(part))
    );
}

#[test]
fn a_game_and_an_opening_are_printed_in_every_language() {
    let table = Table::empty();
    table.paste(r#"[Black "You"] [Round "2"] 11-15 24-20? (23-19) 8-11 1/2-1/2"#);
    table.paste(r#"[FEN "W:W18:B14"] 18x9 0-1"#);
    let mut pages = std::collections::HashSet::new();
    for language in Language::all() {
        table.change_settings(json!({ "language": language.code() }));
        for game in [1, 2] {
            table.open_study(json!({ "game": game }));
            let page = table.app.printable_study(Side::Red);
            assert_worded(&page, language);
            assert!(pages.insert(read(&page)), "{language:?} has words of its own");
        }
        let opening = sent(white_doctor());
        assert_worded(&table.app.printable_opening(&opening).unwrap(), language);
    }
}
