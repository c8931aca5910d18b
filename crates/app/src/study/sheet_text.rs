//! The part of a score sheet that is still text.

use checkers_pdn::{GameTree, NodeId, read_on};
use checkers_rules::Move;

/// All that follows a node, as PDN.
pub fn written_after(tree: &GameTree, parent: NodeId) -> String {
    let (mut text, mut children) = (String::new(), tree[parent].children());
    while let [main, variations @ ..] = children {
        text += &written(tree, *main);
        for &first in variations {
            let line = written(tree, first) + &written_after(tree, first);
            text += &format!("({}{}) ", braced(tree[first].introduction()), line.trim_end());
        }
        children = tree[*main].children();
    }
    text
}

/// The `rest` of a sheet, once `mv` is known to be its first move. That takes the place of the one
/// written there, unless the sheet reads better as having left it out.
pub fn beginning_with(mv: Move, tree: &GameTree, at: NodeId, rest: &str) -> String {
    let unread = |text: &str| read_on(tree, at, text).2.map_or(0, |(left, _)| left.len());
    let (replaced, inserted) = (format!("{mv} {}", after_first_move(rest)), format!("{mv} {rest}"));
    let left = unread(&replaced);
    // A whole line of the sheet, a move by each side, is as easily skipped as one move.
    let replies = tree[at].position().play_unchecked(mv).legal_moves();
    let lacks_two = || replies.iter().any(|reply| unread(&format!("{mv} {reply} {rest}")) < left);
    if unread(&inserted) <= left || lacks_two() { inserted } else { replaced }
}

fn written(tree: &GameTree, id: NodeId) -> String {
    let node = &tree[id];
    let mv =
        node.mv().map_or_else(|| format!("/FEN \"{}\"/", node.position()), |it| it.to_string());
    let marks: String = node.annotations().iter().map(|it| format!("${} ", it.number())).collect();
    format!("{mv} {marks}{}", braced(node.comment()))
}

fn braced(comment: &str) -> String {
    if comment.is_empty() { String::new() } else { format!("{{{comment}}} ") }
}

/// A slip need not look like a move: `22 17`, `22 - 71` and `2217` are each one.
fn after_first_move(text: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let numbers_in = |text: &str| text.split(|c| !is_digit(c)).filter(|it| !it.is_empty()).count();
    let after_word = |text| {
        str::trim_start(text)
            .trim_start_matches(|c: char| !c.is_whitespace() && !",;({!?".contains(c))
    };
    let after_number = text.trim_start().trim_start_matches(is_digit).strip_prefix(['.', '…']);
    let start = after_number.map_or(text, |it| it.trim_start_matches(['.', '…', ' ']));
    let mut rest = after_word(start);
    loop {
        let further = after_word(rest);
        let (so_far, word) =
            (&start[..start.len() - rest.len()], &rest[..rest.len() - further.len()]);
        let is_a_part = |c: char| is_digit(c) || c.is_whitespace() || "-–x".contains(c);
        if word.is_empty()
            || !word.chars().all(is_a_part)
            || numbers_in(so_far) + numbers_in(word) > 2
        {
            return rest;
        }
        rest = further;
    }
}
