//! Playing one side of an opening against the book.

use std::sync::atomic::AtomicBool;

use checkers_engine::book::{self, SOUND_POINTS};
use checkers_engine::{Book, BookMove, Engine};
use checkers_rules::{Game, Move, Position, Side};
use checkers_words::{Phrase, phrase};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::tactics::variation::Variation;
use crate::{Effort, Error, Judge, Label, MoveReview, Task, Verdict, Voice, review_move};

#[derive(Clone, Debug)]
pub struct Rehearsal {
    /// The moves up to the player's first.
    lead_up: Game,
    course: Course,
}

/// What comes after the lead-up.
#[derive(Clone, Debug)]
enum Course {
    /// Any sound moves, to the end of the book. Run 0 meets the commonest replies, and each later
    /// run its own mixture.
    Book { run: u32 },
    /// One move: any of the player's `own`, or with none of those any sound move.
    Recall { own: Vec<Move> },
    /// These moves of the player's own, starting and ending with theirs.
    Script(Vec<Move>),
}

impl Rehearsal {
    /// None, when the book has nothing for `side` to play after `opening`.
    pub fn of_the_book(opening: &Game, side: Side, run: u32) -> Option<Rehearsal> {
        let mut lead_up = opening.clone();
        if lead_up.position().turn() != side {
            lead_up.play(book_reply(lead_up.position(), run)?).ok()?;
        }
        let is_known = !Book::built_in().moves(lead_up.position()).is_empty();
        is_known.then_some(Rehearsal { lead_up, course: Course::Book { run } })
    }

    /// The last position of `game` alone. `own` are the moves that the player's own lines have there.
    pub fn of_one_position(game: &Game, own: Vec<Move>) -> Rehearsal {
        Rehearsal { lead_up: game.clone(), course: Course::Recall { own } }
    }

    /// None, when `side` has no move in it.
    pub fn of_own_line(line: &Game, side: Side) -> Option<Rehearsal> {
        let is_players = |&ply: &usize| line.positions()[ply].turn() == side;
        let mut plies = (0..line.moves().len()).filter(is_players);
        let first = plies.next()?;
        let script = line.moves()[first..=plies.next_back().unwrap_or(first)].to_vec();
        let mut lead_up = line.clone();
        lead_up.truncate(first);
        Some(Rehearsal { lead_up, course: Course::Script(script) })
    }

    pub fn lead_up(&self) -> &Game {
        &self.lead_up
    }

    /// Carries on after an accepted move, which `praise` is about.
    fn go_on(&self, game: &Game, mv: Move, praise: Phrase) -> Verdict {
        let after = game.position().play_unchecked(mv);
        let (reply, ending) = match &self.course {
            Course::Book { run } => {
                (book_reply(&after, *run), end_of_the_book(game.position(), mv))
            }
            Course::Recall { .. } => (None, Phrase::default()),
            Course::Script(script) => {
                (script.get(game.moves().len() + 1).copied(), phrase!("rehearsal-own-line-ends"))
            }
        };
        match reply {
            Some(reply) => {
                let next = Book::built_in().moves(&after.play_unchecked(reply));
                let is_narrow = next.first().is_some_and(|best| best.is_only_move);
                let warning = is_narrow.then(|| phrase!("rehearsal-take-care"));
                Verdict::Going {
                    text: Phrase::sentences([praise, warning.unwrap_or_default()]),
                    reply,
                }
            }
            None => {
                let text = Phrase::sentences([praise, ending]);
                Verdict::Solved { text, line: after.exchange() }
            }
        }
    }

    /// The only moves that are accepted, where the player's own lines say so.
    fn own_moves(&self, game: &Game) -> &[Move] {
        let ply = game.moves().len();
        match &self.course {
            Course::Book { .. } => &[],
            Course::Recall { own } => own,
            Course::Script(script) => script.get(ply..=ply).unwrap_or_default(),
        }
    }
}

impl Task for Rehearsal {
    fn start(&self) -> Position {
        *self.lead_up.position()
    }

    fn instruction(&self) -> Phrase {
        match &self.course {
            Course::Book { .. } => phrase!("rehearsal-play-the-book"),
            Course::Recall { own } if own.is_empty() => {
                phrase!("rehearsal-recall-a-sound-move")
            }
            Course::Recall { .. } => phrase!("rehearsal-recall-your-move"),
            Course::Script(_) => phrase!("rehearsal-play-your-line"),
        }
    }

    fn judge(
        &self,
        engine: &mut Engine,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Verdict, Error> {
        let position = game.position();
        let own = self.own_moves(game);
        if own.contains(&mv) {
            return Ok(self.go_on(game, mv, phrase!("rehearsal-your-move")));
        }
        let moves = Book::built_in().moves(position);
        let known = moves.iter().find(|known| known.mv == mv);
        // The judge takes the book's word for a sound move, so it need not be asked.
        if !known.is_some_and(|known| known.is_sound) {
            let review = review_move(engine, game, mv, stop)?;
            if review.label > Label::Good {
                let loses = known.is_some_and(|known| known.verdict == book::Verdict::Losing);
                return refute(position, mv, &review, loses && review.label.is_error());
            }
        }
        // In a position that is already lost no move is sound, and the best tries will do.
        let is_the_books = |known: &&BookMove| {
            known.is_sound || moves[0].score.points() - known.score.points() <= SOUND_POINTS
        };
        let praise = match known.filter(is_the_books) {
            Some(known) => praise(known, &moves, position),
            None => phrase!("rehearsal-playable"),
        };
        Ok(match own {
            [_, ..] => {
                Verdict::Wrong { text: phrase!("rehearsal-not-your-move"), refutation: Vec::new() }
            }
            [] => self.go_on(game, mv, praise),
        })
    }

    fn answer(&self, engine: &mut Engine, game: &Game, stop: &AtomicBool) -> Result<Move, Error> {
        let known = || Book::built_in().main_line(game.position()).next().filter(|it| it.is_sound);
        match self.own_moves(game).first().copied().or_else(|| Some(known()?.mv)) {
            Some(mv) => Ok(mv),
            // A position that is due may have left the book since it was learnt.
            None => Ok(Judge::new(engine, game, Effort::USUAL, stop).best()?.moves[0]),
        }
    }
}

/// A sound move after which the book still has an answer for the player.
fn book_reply(position: &Position, run: u32) -> Option<Move> {
    let book = Book::built_in();
    let mut moves = book.moves(position);
    let best = moves.first()?.mv;
    let length = |known: &BookMove| book.main_line(&position.play_unchecked(known.mv)).count();
    moves.retain(|known| (known.is_sound || known.mv == best) && length(known) > 0);
    // A reply that the book soon runs out of would end the practice early.
    let longest = moves.iter().map(length).max()?;
    moves.retain(|known| 2 * length(known) >= longest);
    if run == 0 {
        return moves.iter().rev().max_by_key(|known| known.games).map(|known| known.mv);
    }
    let (red, white, _) = position.bits();
    let seed = (u64::from(red) << 32 | u64::from(white)).wrapping_add(run.into());
    // The square root gives the rarer attacks their turn.
    let weight = |known: &BookMove| (f64::from(known.games) + 1.0).sqrt();
    let chosen = moves.choose_weighted(&mut Xoshiro256PlusPlus::seed_from_u64(seed), weight);
    chosen.ok().map(|known| known.mv)
}

fn praise(played: &BookMove, moves: &[BookMove], position: &Position) -> Phrase {
    let is_commonest = played.games > 0 && moves.iter().all(|other| other.games <= played.games);
    match played {
        _ if position.count_moves() == 1 => phrase!("rehearsal-forced"),
        BookMove { is_only_move: true, .. } => phrase!("rehearsal-only-move"),
        BookMove { is_sound: false, .. } => phrase!("rehearsal-best-try"),
        _ if is_commonest => phrase!("rehearsal-commonest"),
        _ if played.mv == moves[0].mv => phrase!("rehearsal-first-choice"),
        _ => phrase!("rehearsal-sound"),
    }
}

fn end_of_the_book(position: &Position, mv: Move) -> Phrase {
    let moves = Book::built_in().moves(position);
    let Some(known) = moves.iter().find(|known| known.mv == mv) else {
        return phrase!("rehearsal-book-ends");
    };
    match known.score.points() {
        ..-25 => phrase!("rehearsal-book-ends-worse"),
        -25..=25 => phrase!("rehearsal-book-ends-level"),
        _ => phrase!("rehearsal-book-ends-better"),
    }
}

/// The coach's reason and line.
fn refute(at: &Position, mv: Move, review: &MoveReview, loses: bool) -> Result<Verdict, Error> {
    let refutation = Variation::read(&at.play(mv)?, &review.refutation).moves;
    let warning = review.explain(at, &Voice::to_side(at.turn())).warning;
    let text = match warning.filter(|_| review.idea.is_some() || !loses) {
        Some(warning) if loses => Phrase::sentences([phrase!("rehearsal-loses"), warning.text]),
        Some(warning) => warning.text,
        None => phrase!("rehearsal-loses-slowly"),
    };
    Ok(Verdict::Wrong { text, refutation })
}
