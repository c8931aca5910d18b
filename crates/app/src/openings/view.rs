//! One opening's lines and traps, as the page steps through them.

use checkers_coach::openings::{Line, lines};
use checkers_coach::side_key;
use checkers_engine::{Book, BookMove};
use checkers_pdn::{Annotation, GameTree, NodeId};
use checkers_rules::{Game, Side};
use checkers_words::{Language, Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::list::OpeningRow;
use crate::error::CommandResult;
use crate::history::repertoire::Opening;
use crate::views::{BookVerdict, Frame};

/// The plies shown after a trap, when they come from the book.
const REFUTING_PLIES: usize = 8;

#[derive(Debug, Serialize, Type)]
pub struct OpeningView {
    pub(super) row: OpeningRow,
    /// Where its given moves end.
    pub(super) fen: String,
    /// None, when the opening is outside the book.
    pub(super) lines: Vec<OpeningLine>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct OpeningLine {
    title: Phrase,
    detail: Phrase,
    /// From the start of the game.
    frames: Vec<Frame>,
    /// The book's, on the move that led to each frame.
    verdicts: Vec<Option<BookVerdict>>,
    /// The frame to show first: the one that sets this line apart.
    key_ply: usize,
    #[serde(skip)]
    game: Game,
}

impl OpeningLine {
    fn own(game: &Game) -> OpeningLine {
        let detail = phrase!("rehearsal-own-line-detail");
        OpeningLine::new(game, phrase!("rehearsal-own-line"), detail, game.moves().len())
    }

    fn of_the_book(opening: &Game, line: &Line) -> OpeningLine {
        let (mut game, given) = (opening.clone(), opening.moves().len());
        for known in &line.moves {
            game.play(known.mv).expect("the book's moves are legal, and never repeat a position");
        }
        let narrow = only_moves(opening.position().turn(), &line.moves);
        let Some(branch) = line.branch else {
            let detail = Phrase::sentences([phrase!("rehearsal-main-line-detail"), narrow]);
            return OpeningLine::new(&game, phrase!("rehearsal-main-line"), detail, given);
        };
        let played = numbered(&game, given + branch);
        let title = match line.parents_branch.map(|ply| numbered(&game, given + ply)) {
            Some(earlier) => phrase!("rehearsal-variation-within", played, earlier),
            None => phrase!("rehearsal-variation", played),
        };
        let detail = Phrase::sentences([popularity(&line.moves[branch]), narrow]);
        OpeningLine::new(&game, title, detail, given + branch + 1)
    }

    /// `game` leads up to the `fall`. The `reason` and `refutation` are the coach's, if it has any.
    pub(super) fn of_a_trap(
        mut game: Game,
        fall: &BookMove,
        refutation: &[String],
        reason: Option<Phrase>,
    ) -> CommandResult<OpeningLine> {
        let (ply, victim) = (game.moves().len(), game.position().turn());
        game.play(fall.mv)?;
        for text in refutation {
            game.play_past_draws(game.position().parse_move(text)?)?;
        }
        if refutation.is_empty() {
            let line = Book::built_in().main_line(game.position()).take(REFUTING_PLIES);
            line.into_iter().try_for_each(|known| game.play(known.mv))?;
        }
        let title =
            phrase!("rehearsal-trap", played = numbered(&game, ply), side = side_key(victim));
        let detail = Phrase::sentences([popularity(fall), reason.unwrap_or_default()]);
        Ok(OpeningLine::new(&game, title, detail, ply + 1))
    }

    /// Adds it to a tree, with the book's marks on the moves after the `given` plies.
    pub(super) fn add_to(
        &self,
        tree: &mut GameTree,
        given: usize,
        language: Language,
    ) -> CommandResult<()> {
        let mut node = NodeId::ROOT;
        for (ply, &mv) in (1..).zip(self.game.moves()) {
            node = tree.add_move(node, mv)?;
            match self.verdicts[ply].filter(|_| ply > given) {
                Some(BookVerdict::OnlyMove) => tree.set_annotations(node, &[Annotation::GOOD])?,
                Some(BookVerdict::Losing) => tree.set_annotations(node, &[Annotation::MISTAKE])?,
                _ => {}
            }
            if ply == self.key_ply {
                tree.set_comment(node, &language.say(&self.detail))?;
            }
        }
        Ok(())
    }

    fn new(game: &Game, title: Phrase, detail: Phrase, key_ply: usize) -> OpeningLine {
        let verdict = |(before, &mv)| {
            let moves = Book::built_in().moves(before);
            // Where every move loses, the one played is not to blame.
            let holds = moves.iter().any(|known| known.is_sound);
            moves.iter().find(|known| holds && known.mv == mv).map(BookVerdict::from)
        };
        let verdicts = game.positions().iter().zip(game.moves()).map(verdict);
        let verdicts = std::iter::once(None).chain(verdicts).collect();
        OpeningLine {
            title,
            detail,
            frames: Frame::all_of(game),
            verdicts,
            key_ply,
            game: game.clone(),
        }
    }
}

pub(super) fn lines_of(Opening { game, own_side }: &Opening) -> Vec<OpeningLine> {
    match own_side {
        Some(_) => vec![OpeningLine::own(game)],
        None => {
            lines(game.position()).iter().map(|it| OpeningLine::of_the_book(game, it)).collect()
        }
    }
}

/// A move as a score sheet has it: "4. 8-11" for Red, and "4… 24-20" for White.
fn numbered(game: &Game, ply: usize) -> String {
    let mark = if ply.is_multiple_of(2) { "." } else { "…" };
    format!("{}{mark} {}", ply / 2 + 1, game.moves()[ply])
}

fn popularity(known: &BookMove) -> Phrase {
    match known.games {
        0 => phrase!("rehearsal-engines-idea"),
        count => phrase!("rehearsal-master-games", count),
    }
}

/// A sentence for each side that has only one way to hold somewhere in a line.
fn only_moves(first: Side, moves: &[BookMove]) -> Phrase {
    let sentence = |(skipped, side): (usize, Side)| {
        let own = moves.iter().skip(skipped).step_by(2);
        let count = own.filter(|known| known.is_only_move).count();
        (count > 0).then(|| phrase!("rehearsal-only-moves", side = side_key(side), count))
    };
    Phrase::sentences([first, first.opponent()].into_iter().enumerate().filter_map(sentence))
}
