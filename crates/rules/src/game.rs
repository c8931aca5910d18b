use crate::{Move, MoveError, Position, Side};

/// How the rules ended a game. Resignations and agreed draws are the players' business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The side to move has no piece.
    NoPieces {
        /// The other side.
        winner: Side,
    },
    /// The side to move has pieces, but none can move.
    NoMoves {
        /// The other side.
        winner: Side,
    },
    /// Drawn: a position stands for the third time with the same side to move.
    Repetition,
    /// Drawn: each side has made 40 moves with no capture and no man moved.
    FortyMoves,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Outcome::NoPieces { winner } | Outcome::NoMoves { winner } => Some(winner),
            Outcome::Repetition | Outcome::FortyMoves => None,
        }
    }
}

/// A starting position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START)
    }
}

impl Game {
    /// The number of [quiet plies](Self::quiet_plies) that draws a game.
    pub const QUIET_PLY_LIMIT: usize = 80;

    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        Game { positions: vec![start], moves: Vec::new() }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The starting position, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays a move, unless it is illegal or the game has an [outcome](Self::outcome).
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.play_past_draws(mv)
    }

    /// Plays a legal move even when a draw rule has been met. Over a board those draws are
    /// claims, so a recorded game may go on.
    pub fn play_past_draws(&mut self, mv: Move) -> Result<(), MoveError> {
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// The plies since the last capture or man's move.
    pub fn quiet_plies(&self) -> usize {
        let played = self.moves.iter().zip(&self.positions);
        played.rev().take_while(|&(&mv, before)| !before.is_irreversible(mv)).count()
    }

    /// How many times the position has stood with this side to move, now included.
    pub fn occurrences(&self) -> usize {
        let since_irreversible = &self.positions[self.moves.len() - self.quiet_plies()..];
        since_irreversible.iter().filter(|&earlier| earlier == self.position()).count()
    }

    /// How the game has ended, if it has. A win outranks both draws.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let winner = position.turn().opponent();
        if position.pieces(position.turn()).is_empty() {
            Some(Outcome::NoPieces { winner })
        } else if position.count_moves() == 0 {
            Some(Outcome::NoMoves { winner })
        } else if self.occurrences() >= 3 {
            Some(Outcome::Repetition)
        } else if self.quiet_plies() >= Game::QUIET_PLY_LIMIT {
            Some(Outcome::FortyMoves)
        } else {
            None
        }
    }
}
