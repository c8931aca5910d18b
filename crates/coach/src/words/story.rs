//! A whole game in a sentence or two.

use checkers_pdn::GameResult;
use checkers_rules::{Game, Side};
use checkers_words::{Phrase, phrase};

use super::voice::Voice;
use crate::judge::scale::{HOLDS, LOST};
use crate::review::summary::loser;
use crate::{MoveReview, decisive};

/// `reviews` are those of the game's moves, in order.
pub fn story(game: &Game, reviews: &[MoveReview], result: GameResult, voice: &Voice) -> Phrase {
    let (Some(first), Some(last)) = (reviews.first(), reviews.last()) else {
        return phrase!("story-no-moves");
    };
    let Some(loser) = loser(reviews, result) else {
        return undecided(game, reviews, result, voice);
    };
    let is_over = matches!(result, GameResult::RedWins | GameResult::WhiteWins);
    let fatal = decisive(reviews, result).and_then(|ply| {
        Some((reviews.iter().find(|review| review.ply == ply)?, game.positions().get(ply - 1)?))
    });
    if let Some((review, before)) = fatal {
        let number = move_number(game, review).to_string();
        let when = if is_over {
            phrase!("story-decided", number)
        } else {
            phrase!("story-turned", number)
        };
        return Phrase::sentences([when, review.explain(before, voice).headline]);
    }
    let (who, name) = voice.party(loser);
    match last.after_for(loser) {
        chances if chances > 1.0 - LOST => phrase!("story-resigned-winning", who, name),
        chances if chances >= HOLDS + 0.1 => phrase!("story-resigned-holding", who, name),
        chances if chances >= HOLDS => phrase!("story-resigned-in-difficulty", who, name),
        _ if first.before_for(loser) < HOLDS => phrase!("story-lost-from-the-start", who, name),
        _ => phrase!("story-lost-slowly", who, name),
    }
}

/// The [`story`] of a game that a side lost by running out of time.
pub fn story_of_a_loss_on_time(reviews: &[MoveReview], loser: Side, voice: &Voice) -> Phrase {
    let (who, name) = voice.party(loser);
    match reviews.last().map_or(0.5, |last| last.after_for(loser)) {
        chances if chances > 1.0 - LOST => phrase!("story-flag-winning", who, name),
        chances if chances >= HOLDS => phrase!("story-flag-holding", who, name),
        _ => phrase!("story-flag-lost", who, name),
    }
}

fn undecided(game: &Game, reviews: &[MoveReview], result: GameResult, voice: &Voice) -> Phrase {
    let drawn = result == GameResult::Draw;
    if let Some(slip) = last_thrown_win(reviews) {
        let (who, name) = voice.party(slip.side);
        phrase!("story-win-slipped", who, name, drawn, number = move_number(game, slip).to_string())
    } else if reviews.iter().any(|review| review.label.is_error()) {
        phrase!("story-chances", drawn)
    } else {
        phrase!("story-no-mistake", drawn)
    }
}

/// The ply of the move that the [`story`] names, if it names one.
pub fn story_ply(reviews: &[MoveReview], result: GameResult) -> Option<usize> {
    match loser(reviews, result) {
        Some(_) => decisive(reviews, result),
        None => last_thrown_win(reviews).map(|slip| slip.ply),
    }
}

fn last_thrown_win(reviews: &[MoveReview]) -> Option<&MoveReview> {
    reviews.iter().rfind(|it| it.label.is_error() && it.before_for(it.side) > 1.0 - LOST)
}

/// The number that a reviewed move has on a score sheet.
pub fn move_number(game: &Game, review: &MoveReview) -> usize {
    (review.ply + usize::from(game.start().turn() == Side::White)).div_ceil(2)
}
