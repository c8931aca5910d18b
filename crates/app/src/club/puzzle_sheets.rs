//! Puzzles to hand out, six to a page, with the answers on a page of their own.

use checkers_coach::Task;
use checkers_coach::puzzles::{Puzzle, Theme, listings};
use checkers_rules::write_moves;
use checkers_words::{Language, phrase};
use rand::seq::IndexedRandom;

use super::paper::{self, Difficulty, Document, PuzzleOrder, cell, heading, table};
use crate::error::{CommandError, CommandResult};
use crate::printing::Diagram;

const ON_A_PAGE: usize = 6;
/// The answers to this many still fit one page.
const MOST_PAGES: usize = 4;

pub fn pages(order: &PuzzleOrder, language: Language) -> CommandResult<Document> {
    if !(1..=MOST_PAGES).contains(&order.pages) {
        return Err(CommandError::input(phrase!("paper-page-count", most = MOST_PAGES)));
    }
    let theme = order.theme.as_deref().map(str::parse::<Theme>).transpose();
    let theme = theme.map_err(|_| CommandError::input(phrase!("paper-no-such-theme")))?;
    let puzzles = choose(theme, order.difficulty, order.pages * ON_A_PAGE);
    let numbered: Vec<(usize, &Puzzle)> = (1..).zip(&puzzles).collect();

    // Each printing has other puzzles, so a number ties the sheets to their answers.
    let set: u16 = rand::random_range(1000..10_000);
    let title = language.say(&theme.map_or(phrase!("paper-mixed-puzzles"), Theme::title));
    let difficulty = match order.difficulty {
        Difficulty::Easy => phrase!("paper-easy"),
        Difficulty::Medium => phrase!("paper-medium"),
        Difficulty::Hard => phrase!("paper-hard"),
    };
    let of_set = phrase!("paper-set", number = set.to_string());
    let facts = [difficulty.clone(), of_set.clone(), phrase!("paper-name", blank = "_".repeat(24))];
    let sheet = |puzzles: &[(usize, &Puzzle)]| {
        let heading = heading(&title, &facts, language);
        let figures: String = puzzles.iter().map(|it| figure(it, language)).collect();
        format!(r#"<section class="sheet">{heading}<div class="puzzles">{figures}</div></section>"#)
    };
    let sheets: String = numbered.chunks(ON_A_PAGE).map(sheet).collect();
    let columns = [
        phrase!("paper-puzzle"),
        phrase!("paper-first-move"),
        phrase!("paper-and-then"),
        phrase!("paper-idea"),
        phrase!("paper-rating"),
    ];
    let facts = [title.as_str().into(), difficulty, of_set];
    let answers = heading(&language.say(&phrase!("paper-answers")), &facts, language)
        + &table("answers", columns, numbered.iter().map(|it| answer(it, language)), language);
    let name = format!("{}-{set}", language.say(&phrase!("paper-file-puzzles")));
    Ok(paper::page(name, &title, &(sheets + &answers), language))
}

/// The easiest first.
fn choose(theme: Option<Theme>, difficulty: Difficulty, count: usize) -> Vec<Puzzle> {
    let fitting: Vec<_> =
        listings().iter().filter(|it| theme.is_none_or(|theme| it.has(theme))).collect();
    let [from, to] = [0, 1].map(|end| (difficulty as usize + end) * fitting.len() / 3);
    let chosen = fitting[from..to].sample(&mut rand::rng(), count);
    let mut puzzles: Vec<_> = chosen.map(|listing| listing.puzzle()).collect();
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    puzzles
}

fn figure(&(number, puzzle): &(usize, &Puzzle), language: Language) -> String {
    let (position, marks) = (&puzzle.position, &Default::default());
    let svg = Diagram { position, last_move: None, marks, bottom: position.turn() }.svg();
    format!(
        "<figure>{svg}<figcaption><b>{number}.</b> {}</figcaption></figure>",
        language.say(&puzzle.instruction())
    )
}

fn answer(&(number, puzzle): &(usize, &Puzzle), language: Language) -> String {
    let (first, rest) = puzzle.solution.split_at(1);
    let idea = puzzle.themes.first().map_or(String::new(), |theme| language.say(&theme.title()));
    let moves = [first, rest].map(|moves| cell(write_moves(moves).replace(' ', ", "))).concat();
    [cell(number), moves, cell(idea), cell(puzzle.rating)].concat()
}

#[test]
fn every_theme_fills_the_most_pages_at_each_difficulty() {
    for theme in Theme::ALL {
        let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .map(|difficulty| choose(Some(theme), difficulty, MOST_PAGES * ON_A_PAGE));
        let all = [easy, medium, hard].concat();
        assert_eq!(all.len(), 3 * MOST_PAGES * ON_A_PAGE, "{theme:?}");
        assert!(all.is_sorted_by_key(|puzzle| puzzle.rating), "{theme:?}");
        assert!(all.iter().all(|puzzle| puzzle.themes.contains(&theme)));
    }
}
