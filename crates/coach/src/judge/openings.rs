//! What is known of an opening without a search. A ballot's moves are drawn by lot, so nobody is to
//! blame for them, and the book has looked deeper than the judge can.

use checkers_engine::book::{LOSING_POINTS, Verdict};
use checkers_engine::{Book, Line, Score};
use checkers_rules::openings::BALLOTS;
use checkers_rules::{Game, Move, Position};

const PLIES: usize = 3;

/// Whether `mv`, played next in `game`, is part of a playable ballot, in any order of its moves.
pub(crate) fn is_ballot_move(game: &Game, mv: Move) -> bool {
    let Some(left) = PLIES.checked_sub(game.moves().len() + 1) else { return false };
    *game.start() == Position::START && reaches_a_ballot(&game.position().play_unchecked(mv), left)
}

fn reaches_a_ballot(position: &Position, plies: usize) -> bool {
    if plies == 0 {
        return BALLOTS.iter().any(|ballot| ballot.game.position() == position);
    }
    let reaches = |&mv: &Move| reaches_a_ballot(&position.play_unchecked(mv), plies - 1);
    position.legal_moves().iter().any(reaches)
}

pub(crate) fn sound_moves(position: &Position) -> Vec<Move> {
    let known = Book::built_in().moves(position);
    known.iter().filter(|known| known.is_sound).map(|known| known.mv).collect()
}

/// An estimate is raised to what the book gives a sound move.
pub(crate) fn vouched_for(position: &Position, line: Line) -> Line {
    let known = Book::built_in().moves(position);
    match known.iter().find(|known| known.mv == line.moves[0] && known.is_sound) {
        Some(known) if !line.score.is_proved() => {
            Line { score: line.score.max(known.score), ..line }
        }
        _ => line,
    }
}

/// An estimate gives way to a loss that the book knows of, and to the book's line.
pub(crate) fn refuted(position: &Position, line: Line) -> Line {
    let (book, mv) = (Book::built_in(), line.moves[0]);
    let known = book.moves(position);
    let Some(best) = known.first().filter(|best| best.is_sound) else { return line };
    let loss = match known.iter().find(|known| known.mv == mv) {
        Some(known) => (known.verdict == Verdict::Losing).then_some(known.score),
        None => best.is_only_move.then_some(Score::Estimate(-LOSING_POINTS)),
    };
    let Some(score) = loss.filter(|&loss| !line.score.is_proved() && loss < line.score) else {
        return line;
    };
    let rest: Vec<_> = book.main_line(&position.play_unchecked(mv)).map(|it| it.mv).collect();
    Line { score, moves: if rest.is_empty() { line.moves } else { [vec![mv], rest].concat() } }
}
