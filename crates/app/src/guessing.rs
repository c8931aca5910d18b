//! Guess the move: going through an imported game as one side, with the coach keeping the score.

use std::sync::Arc;

use checkers_coach::Guess;
use checkers_pdn::GameTree;
use checkers_rules::{Game, Side, openings};
use checkers_store::catalogue::{GameRef, LineHash};
use checkers_words::Phrase;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::archive::caption::Caption;
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::jobs::Thinker;
use crate::views::{Frame, MoveView};

pub struct Guessing {
    storage: Arc<Storage>,
    thinker: Thinker,
}

/// What is shown while a side is chosen.
#[derive(Debug, Serialize, Type)]
pub struct GuessSides {
    title: Phrase,
    /// Before either side's first guess, so that it gives no answer away.
    frame: Frame,
    red: GuessScore,
    white: GuessScore,
}

#[derive(Debug, Serialize, Type)]
pub struct GuessScore {
    made: usize,
    total: usize,
    points: u32,
    /// What the guesses so far could have scored.
    possible: u32,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GuessView {
    /// Where the next guess is made, or the end of the game.
    frame: Frame,
    /// None, once every move has been guessed.
    legal_moves: Vec<MoveView>,
    #[serde(flatten)]
    score: GuessScore,
    /// Kept back until the end.
    outcome: Option<Phrase>,
    last: Option<LastGuess>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LastGuess {
    points: u8,
    text: Phrase,
    is_same: bool,
    /// The game's own moves from there, as far as the view's frame.
    line: Vec<Frame>,
}

/// The points for each guess. They go by the game's moves, so that they outlive its import.
#[derive(Deserialize, Serialize)]
pub(crate) struct Guesses(pub Vec<u8>);

checkers_store::fact!(Guesses, Guesses, (LineHash, Side));

/// One side of a game, and the points for each guess at it so far.
struct Guessed {
    tree: GameTree,
    game: Game,
    /// Those at which the side had a choice of its own.
    plies: Vec<usize>,
    key: (LineHash, Side),
    scores: Vec<u8>,
}

impl Guessing {
    pub(crate) fn new(storage: Arc<Storage>, thinker: Thinker) -> Guessing {
        Guessing { storage, thinker }
    }

    pub fn sides(&self, game: GameRef) -> CommandResult<GuessSides> {
        let (red, white) = (self.read(game, Side::Red)?, self.read(game, Side::White)?);
        let first_choice = red.plies.iter().chain(&white.plies).min();
        Ok(GuessSides {
            title: Caption::new(&red.tree, None).title,
            frame: red.frame(first_choice.copied().unwrap_or(0)),
            red: red.score(),
            white: white.score(),
        })
    }

    /// As it was left.
    pub fn open(&self, game: GameRef, side: Side) -> CommandResult<GuessView> {
        Ok(self.read(game, side)?.view(None))
    }

    pub fn restart(&self, game: GameRef, side: Side) -> CommandResult<GuessView> {
        let sitting = Guessed { scores: Vec::new(), ..self.read(game, side)? };
        self.storage.put(&sitting.key, &Guesses(Vec::new()));
        Ok(sitting.view(None))
    }

    /// `made` is how many guesses came before this one, so that none counts twice.
    pub fn guess(
        &self,
        game: GameRef,
        side: Side,
        made: usize,
        notation: &str,
    ) -> CommandResult<GuessView> {
        let mut sitting = self.read(game, side)?;
        let ply = sitting.next_ply().filter(|_| sitting.scores.len() == made);
        let ply = ply.ok_or(CommandError::stale())?;
        let (mut before, played) = (sitting.game.clone(), sitting.game.moves()[ply]);
        before.truncate(ply);
        let guess = before.position().parse_move(notation)?;
        let score = |engine: &mut _, stop: &_| Guess::score(engine, &before, guess, played, stop);
        let Guess { points, text } = self.thinker.begin().run(score)??;
        sitting.scores.push(points);
        let mut change = self.storage.change();
        change.put(&sitting.key, &Guesses(sitting.scores.clone()));
        self.storage.note_day_played(&mut change, self.storage.player);
        self.storage.save(change);
        let line = Frame::along(before.position(), &sitting.game.moves()[ply..sitting.ply_shown()]);
        Ok(sitting.view(Some(LastGuess { points, text, is_same: guess == played, line })))
    }

    fn read(&self, game: GameRef, side: Side) -> CommandResult<Guessed> {
        let (tree, _) = self.storage.source(game)?.read()?;
        let game = tree.to_game();
        let drawn_by_lot = openings::ballot_of(&game).map_or(0, |ballot| ballot.game.moves().len());
        let is_a_choice = |&ply: &usize| {
            let position = game.positions()[ply];
            position.turn() == side && position.count_moves() > 1
        };
        let plies: Vec<usize> = (drawn_by_lot..game.moves().len()).filter(is_a_choice).collect();
        let key = (LineHash::of_game(&game), side);
        let scores = self.storage.read(|facts| facts.get::<Guesses>(&key))?;
        let scores = scores.into_iter().flat_map(|scores| scores.0).take(plies.len()).collect();
        Ok(Guessed { tree, game, plies, key, scores })
    }
}

impl Guessed {
    fn next_ply(&self) -> Option<usize> {
        self.plies.get(self.scores.len()).copied()
    }

    fn ply_shown(&self) -> usize {
        self.next_ply().unwrap_or(self.game.moves().len())
    }

    fn frame(&self, ply: usize) -> Frame {
        let positions = self.game.positions();
        let arrival = |before: usize| MoveView::new(&positions[before], self.game.moves()[before]);
        Frame::new(&positions[ply], ply.checked_sub(1).map(arrival))
    }

    fn score(&self) -> GuessScore {
        GuessScore {
            made: self.scores.len(),
            total: self.plies.len(),
            points: self.scores.iter().copied().map(u32::from).sum(),
            possible: u32::from(Guess::MOST_POINTS) * self.scores.len() as u32,
        }
    }

    fn view(&self, last: Option<LastGuess>) -> GuessView {
        let (ply, is_over) = (self.ply_shown(), self.next_ply().is_none());
        let position = &self.game.positions()[ply];
        GuessView {
            frame: self.frame(ply),
            legal_moves: if is_over { Vec::new() } else { MoveView::legal_in(position) },
            score: self.score(),
            outcome: Caption::outcome(self.tree.result().into(), None).filter(|_| is_over),
            last,
        }
    }
}
