//! Checks that what the coach says makes whole sentences, in every voice and every language.

use anyhow::{Result, anyhow, ensure};
use checkers_coach::{Judge, MoveReview, Voice, story, story_of_a_loss_on_time};
use checkers_pdn::GameResult;
use checkers_rules::{Game, Position, Side};
use checkers_words::{Language, Phrase};

const SIDES: [Side; 2] = [Side::Red, Side::White];

fn voices_to(side: Side) -> [Voice; 2] {
    [Voice::to_side(side), Voice::to_player(side, "Ada".into())]
}

fn every_voice() -> impl Iterator<Item = Voice> {
    SIDES.into_iter().flat_map(voices_to).chain([Voice::default()])
}

pub fn check_review(before: &Position, review: &MoveReview) -> Result<()> {
    every_voice().try_for_each(|voice| {
        let shown = review.explain(before, &voice);
        let captions = shown.steps.iter().chain(&shown.better_steps).map(|step| &step.caption);
        let warning = shown.warning.iter().map(|warning| &warning.text);
        [&shown.headline, &shown.text]
            .into_iter()
            .chain(warning)
            .chain(captions)
            .try_for_each(check)
    })
}

/// A hint is only ever for the side that is to move.
pub fn check_hints(judge: &mut Judge, turn: Side) -> Result<()> {
    voices_to(turn).iter().try_for_each(|voice| check(&judge.hint(voice)?.text))
}

/// As if the game had ended in each way, after each of the reviewed moves.
pub fn check_stories(game: &Game, reviews: &[MoveReview]) -> Result<()> {
    let decided = SIDES.map(|side| GameResult::from_winner(Some(side)));
    for voice in every_voice() {
        for so_far in (0..=reviews.len()).map(|count| &reviews[..count]) {
            for result in decided.into_iter().chain([GameResult::Draw, GameResult::Unknown]) {
                check(&story(game, so_far, result, &voice))?;
            }
            for loser in SIDES {
                check(&story_of_a_loss_on_time(so_far, loser, &voice))?;
            }
        }
    }
    Ok(())
}

fn check(phrase: &Phrase) -> Result<()> {
    if let Phrase::Sentences { sentences } = phrase {
        return sentences.iter().try_for_each(check);
    }
    for language in Language::all() {
        let words = language.say_or_fail(phrase).map_err(|faults| anyhow!(faults.join("; ")))?;
        ensure!(is_a_sentence(&words), "not a sentence in {language:?}: {words:?}, of {phrase:?}");
    }
    Ok(())
}

/// It may begin with a move's notation.
fn is_a_sentence(words: &str) -> bool {
    let opens =
        |first: char| first.is_uppercase() || first.is_ascii_digit() || "¿¡«“".contains(first);
    words.starts_with(opens)
        && words.ends_with(['.', '!', '?', '…', '»', '”'])
        && !words.contains(['{', '}', '\n'])
        && !["  ", " .", " ,"].iter().any(|gap| words.contains(gap))
}

#[test]
fn a_broken_sentence_is_told_from_a_whole_one() {
    for whole in ["¡Bien!", "È patta.", "11-15 was safe."] {
        assert!(is_a_sentence(whole), "{whole}");
    }
    for broken in ["", "you win.", "You win", "You  win.", "You take .", "{$name} wins.", "A\nB."] {
        assert!(!is_a_sentence(broken), "{broken}");
    }
    assert!(check(&Phrase::named("verdicts-allowed".into())).is_err(), "it has no arguments");
}
