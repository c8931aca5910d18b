use std::collections::HashMap;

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
///
/// Playing a move, taking it back and asking for the outcome cost the same in a game of any length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// The count of quiet plies at each position.
    quiet_plies: Vec<usize>,
    /// How often each position was left by a quiet move. One left in any other way cannot recur.
    earlier_visits: HashMap<Position, usize>,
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
        Game {
            positions: vec![start],
            moves: Vec::new(),
            quiet_plies: vec![0],
            earlier_visits: HashMap::new(),
        }
    }

    /// The starting position.
    ///
    /// ```
    /// use checkers_rules::{Game, Position};
    ///
    /// let mut game = Game::default();
    /// game.play(game.position().parse_move("11-15")?)?;
    /// assert_eq!(*game.start(), Position::START);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> &Position {
        &self.positions[0]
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
        let before = *self.position();
        let after = before.play(mv)?;
        if before.is_irreversible(mv) {
            self.quiet_plies.push(0);
        } else {
            self.quiet_plies.push(self.quiet_plies() + 1);
            *self.earlier_visits.entry(before).or_default() += 1;
        }
        self.positions.push(after);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        if self.quiet_plies.pop() != Some(0) {
            let position = *self.position();
            match self.earlier_visits[&position] {
                1 => self.earlier_visits.remove(&position),
                visits => self.earlier_visits.insert(position, visits - 1),
            };
        }
        Some(mv)
    }

    /// Takes back all but the first `plies` moves. A shorter game stays as it is.
    ///
    /// ```
    /// let mut game = checkers_rules::Game::default();
    /// for text in ["11-15", "22-18", "15x22"] {
    ///     game.play(game.position().parse_move(text)?)?;
    /// }
    /// game.truncate(1);
    /// assert_eq!(checkers_rules::write_moves(game.moves()), "11-15");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn truncate(&mut self, plies: usize) {
        while self.moves.len() > plies {
            self.undo();
        }
    }

    /// The plies since the last capture or man's move.
    pub fn quiet_plies(&self) -> usize {
        self.quiet_plies[self.moves.len()]
    }

    /// How many times the position has stood with this side to move, now included.
    pub fn occurrences(&self) -> usize {
        self.earlier_occurrences(self.position()) + 1
    }

    /// How many times the position now, or one that can still be reached, has stood before now.
    #[doc(hidden)]
    pub fn earlier_occurrences(&self, position: &Position) -> usize {
        self.earlier_visits.get(position).copied().unwrap_or(0)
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
