//! A whole game in a sentence or two.

use checkers_pdn::GameResult;
use checkers_rules::{Game, Side};

use super::voice::{Voice, sentence};
use crate::judge::scale::{HOLDS, LOST};
use crate::review::summary::loser;
use crate::{MoveReview, decisive};

/// `reviews` are those of the game's moves, in order.
pub fn story(game: &Game, reviews: &[MoveReview], result: GameResult, voice: &Voice) -> String {
    let (Some(first), Some(last)) = (reviews.first(), reviews.last()) else {
        return "No move has been played.".into();
    };
    let Some(loser) = loser(reviews, result) else {
        return undecided(game, reviews, result, voice);
    };
    let (name, is_over) =
        (voice.name(loser), matches!(result, GameResult::RedWins | GameResult::WhiteWins));
    let fatal = decisive(reviews, result).and_then(|ply| {
        Some((reviews.iter().find(|review| review.ply == ply)?, game.positions().get(ply - 1)?))
    });
    if let Some((review, before)) = fatal {
        let turned = if is_over { "was decided" } else { "turned" };
        let headline = review.explain(before, voice).headline;
        return format!("The game {turned} on move {}. {headline}", move_number(game, review));
    }
    sentence(match last.after_for(loser) {
        chances if chances > 1.0 - LOST => format!("{name} resigned in a winning position"),
        chances if chances >= HOLDS + 0.1 => {
            format!("{name} resigned in a position that still holds, as far as the coach can see")
        }
        chances if chances >= HOLDS => format!(
            "{name} resigned in a difficult position, but the coach cannot tell that it was lost"
        ),
        _ if first.before_for(loser) < HOLDS => {
            format!("{} in deep trouble from the first position", voice.does(loser, "were"))
        }
        _ => format!(
            "{name} lost ground little by little, and the coach cannot tell which move was one too many"
        ),
    })
}

/// The [`story`] of a game that a side lost by running out of time.
pub fn story_of_a_loss_on_time(reviews: &[MoveReview], loser: Side, voice: &Voice) -> String {
    let standing = match reviews.last().map_or(0.5, |last| last.after_for(loser)) {
        chances if chances > 1.0 - LOST => "a winning position",
        chances if chances >= HOLDS => "a position that still holds",
        _ => "a position that was already lost",
    };
    sentence(format!("{} ran out of time in {standing}", voice.name(loser)))
}

fn undecided(game: &Game, reviews: &[MoveReview], result: GameResult, voice: &Voice) -> String {
    let state = match result {
        GameResult::Draw => "The game was drawn",
        _ => "The game is still open",
    };
    if let Some(slip) = last_thrown_win(reviews) {
        let (name, number) = (voice.name(slip.side), move_number(game, slip));
        format!("{state}, but {name} had a winning position until move {number}.")
    } else if reviews.iter().any(|review| review.label.is_error()) {
        format!("{state}, though there were chances along the way.")
    } else {
        format!("{state}, and the coach found no real mistake by either side.")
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
