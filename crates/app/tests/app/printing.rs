use checkers_rules::Side;
use serde_json::json;

use crate::table::Table;

fn printed(pdn: &str) -> String {
    let table = Table::empty();
    assert_eq!(table.paste(pdn)["added"], 1);
    table.open_study(json!({ "game": 1 }));
    table.app.printable_study(Side::Red)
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
