//! What can happen to the game on the board: moves, undo and redo, resignations and draws.

use std::mem;
use std::time::Duration;

use checkers_engine::Level;
use checkers_rules::{Game, Move, MoveError, Position, Side};
use checkers_store::{Computer, EndReason, Ending, GameKey, PlayedGame};
use checkers_words::phrase;

use crate::archive::sittings::Sitting;
use crate::error::{CommandError, CommandResult};

pub struct LiveGame {
    pub sitting: Sitting,
    /// Games that have left the board, until the change that did it is saved.
    pub replaced: Vec<Sitting>,
}

impl LiveGame {
    pub fn new(sitting: Sitting) -> LiveGame {
        LiveGame { sitting, replaced: Vec::new() }
    }

    pub fn key(&self) -> GameKey {
        self.sitting.key
    }

    pub fn record(&self) -> &PlayedGame {
        &self.sitting.record
    }

    pub fn replace(&mut self, sitting: Sitting) {
        self.replaced.push(mem::replace(&mut self.sitting, sitting));
    }

    pub fn position(&self) -> &Position {
        &self.sitting.record.line.positions()[self.sitting.record.current_ply]
    }

    /// How the game ended, unless its last moves are undone.
    pub fn ending(&self) -> Option<Ending> {
        self.sitting.record.ending.filter(|_| self.redo_target().is_none())
    }

    pub fn is_player_turn(&self) -> bool {
        self.ending().is_none()
            && self.sitting.record.is_player_turn(self.sitting.record.current_ply)
    }

    /// Whether a person chose the move that led to the position on the board.
    pub fn is_last_move_players(&self) -> bool {
        let ply = self.sitting.record.current_ply;
        ply > self.sitting.record.set_plies() && self.sitting.record.is_player_turn(ply - 1)
    }

    /// The computer, when it is to move.
    pub fn computer_to_move(&self) -> Option<Computer> {
        self.sitting.record.computer.filter(|_| self.ending().is_none() && !self.is_player_turn())
    }

    /// The computer offers once: on the player's first turn at which neither side can force a win.
    pub fn computer_offers_draw(&self, is_drawn: impl Fn(&Position) -> bool) -> bool {
        let record = self.record();
        let mut turns = (1..=record.current_ply).filter(|&ply| record.is_player_turn(ply));
        record.computer.is_some()
            && self.is_player_turn()
            && turns.find(|&ply| is_drawn(&record.line.positions()[ply]))
                == Some(record.current_ply)
    }

    pub fn require_player_turn(&self) -> CommandResult<()> {
        if self.is_player_turn() {
            Ok(())
        } else if self.ending().is_some() {
            Err(MoveError::GameOver.into())
        } else {
            Err(CommandError::refused(phrase!("errors-not-your-turn")))
        }
    }

    /// The flag may fall, or the computer win, while the player is being asked to confirm.
    pub fn require_unfinished(&self) -> CommandResult<()> {
        self.ending().map_or(Ok(()), |_| Err(CommandError::stale()))
    }

    /// Nothing, without a clock.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let thinking = self.sitting.record.timing.as_ref()?.thinking;
        let used = Duration::from_millis(thinking.into());
        let left = self.sitting.record.time_left(side, self.sitting.record.current_ply)?;
        Some(if side == self.position().turn() { left.saturating_sub(used) } else { left })
    }

    pub fn is_out_of_time(&self) -> bool {
        self.ending().is_none() && self.time_left(self.position().turn()) == Some(Duration::ZERO)
    }

    /// A game whose end was undone, and that was not played on, goes back to how it ended.
    pub fn lose_on_time(&mut self) -> CommandResult<()> {
        if self.sitting.record.ending.is_some() {
            self.go_to(self.sitting.record.line.moves().len());
            return Ok(());
        }
        self.end(Some(self.position().turn().opponent()), EndReason::Time)
    }

    /// A move that comes too late is not made, and loses.
    pub fn play(&mut self, mv: Move) -> CommandResult<()> {
        if self.is_out_of_time() {
            return self.lose_on_time();
        }
        let (mut line, ply) = (self.sitting.record.on_board(), self.sitting.record.current_ply);
        line.play(mv)?;
        let ending = line.outcome().map(Ending::from);
        self.continue_with(line, ending);
        if let Some(timing) = &mut self.sitting.record.timing {
            timing.spent.resize(ply, 0);
            timing.spent.push(mem::take(&mut timing.thinking));
        }
        Ok(())
    }

    pub fn resign(&mut self) -> CommandResult<()> {
        if self.is_out_of_time() {
            return self.lose_on_time();
        }
        let winner =
            self.sitting.record.computer.map_or(self.position().turn().opponent(), |c| c.side);
        self.end(Some(winner), EndReason::Resignation)
    }

    pub fn agree_draw(&mut self) -> CommandResult<()> {
        if self.is_out_of_time() {
            return self.lose_on_time();
        }
        self.end(None, EndReason::Agreement)
    }

    /// The player's previous turn.
    pub fn undo_target(&self) -> Option<usize> {
        (self.sitting.record.set_plies()..self.sitting.record.current_ply)
            .rev()
            .find(|&ply| self.sitting.record.is_player_turn(ply))
    }

    /// The player's next turn among the undone moves, or else their end.
    pub fn redo_target(&self) -> Option<usize> {
        let end = self.sitting.record.line.moves().len();
        (self.sitting.record.current_ply + 1..=end)
            .find(|&ply| ply == end || self.sitting.record.is_player_turn(ply))
    }

    /// A held key asks faster than it is answered, so one step too many is only stale.
    pub fn undo(&mut self) -> CommandResult<()> {
        self.go_to(self.undo_target().ok_or(CommandError::stale())?);
        self.note_assistance();
        Ok(())
    }

    /// Undoes a move that the coach warned of. If it ended the game, that never happened.
    pub fn take_back(&mut self) -> CommandResult<()> {
        let was_over = self.ending().is_some();
        self.undo()?;
        let record = &mut self.sitting.record;
        if was_over {
            (record.line, record.ending, record.counted) = (record.on_board(), None, None);
            record.assisted = true;
        }
        Ok(())
    }

    pub fn redo(&mut self) -> CommandResult<()> {
        self.go_to(self.redo_target().ok_or(CommandError::stale())?);
        Ok(())
    }

    pub fn change_level(&mut self, level: Level) -> CommandResult<()> {
        self.require_unfinished()?;
        let computer = self
            .sitting
            .record
            .computer
            .ok_or(CommandError::refused(phrase!("errors-two-people")))?;
        self.leave_finished_record();
        self.sitting.record.computer = Some(Computer { level: level.number(), ..computer });
        self.sitting.record.assisted |= self.sitting.record.has_player_move();
        Ok(())
    }

    /// Looking back through a finished game does not change how it was won.
    pub fn note_assistance(&mut self) {
        self.sitting.record.assisted |= self.sitting.record.ending.is_none();
    }

    /// The clocks go with it, to how they stood there.
    fn go_to(&mut self, ply: usize) {
        self.sitting.record.current_ply = ply;
        if let Some(timing) = &mut self.sitting.record.timing {
            timing.thinking = 0;
        }
    }

    fn end(&mut self, winner: Option<Side>, reason: EndReason) -> CommandResult<()> {
        self.require_unfinished()?;
        self.continue_with(self.sitting.record.on_board(), Some(Ending { winner, reason }));
        Ok(())
    }

    fn continue_with(&mut self, line: Game, ending: Option<Ending>) {
        self.leave_finished_record();
        self.sitting.record.current_ply = line.moves().len();
        self.sitting.record.line = line;
        self.sitting.record.ending = ending;
    }

    /// Playing on from a finished game that was undone makes a second game, and keeps the first.
    fn leave_finished_record(&mut self) {
        if self.sitting.record.ending.is_some() {
            let (line, record) = (self.sitting.record.on_board(), self.record().clone());
            self.sitting.record.current_ply = record.line.moves().len();
            let again = PlayedGame { line, ending: None, counted: None, assisted: true, ..record };
            self.replace(self.sitting.another_way(again));
        }
    }
}
