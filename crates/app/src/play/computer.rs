//! The computer's part in a game: its moves, and its answer to a draw.

use std::time::{Duration, Instant};

use checkers_rules::MoveError;
use checkers_words::phrase;

use super::{GameView, Play, clock, setup};
use crate::error::{CommandError, CommandResult};
use crate::jobs::Stop;

impl Play {
    /// Searches, and plays the move found no sooner than `pause` from now. The pause is taken
    /// here so that the game never holds a reply that the player has not been shown. It is not
    /// charged to the computer's clock.
    pub fn computer_move(
        &self,
        revision: u32,
        pause: Duration,
        stop: Stop,
    ) -> CommandResult<GameView> {
        let earliest = Instant::now() + pause;
        let time = &self.storage.surroundings.clock;
        let began = time.stopwatch();
        let (job, game, (level, share)) =
            self.begin_job(revision, stop, |game| match game.computer_to_move() {
                Some(computer) => Ok((setup::level(computer.level)?, clock::computers_share(game))),
                None => Err(CommandError::refused(phrase!("errors-not-computers-turn"))),
            })?;
        let (reply, used) = job.run(|engine, stop| {
            let limits = level.usual_limits().and(share);
            let thought = engine.think(&game, level, limits, &mut rand::rng(), stop, |_| {});
            let used = time.stopwatch().saturating_sub(began);
            time.wait_until(earliest, stop);
            (thought.best_move(), used)
        })?;
        let reply = reply.ok_or(MoveError::GameOver)?;
        self.change(Some(revision), |session| {
            clock::charge(&mut session.game.sitting.record, used);
            session.game.play(reply)
        })
    }

    /// The drawn game, or nothing if the computer declines. Two people agree before they call this.
    pub fn offer_draw(&self, revision: u32) -> CommandResult<Option<GameView>> {
        let (job, game, computer) = self.begin_job(revision, Stop::default(), |game| {
            game.require_unfinished()?;
            game.require_player_turn()?;
            Ok(game.record().computer)
        })?;
        let is_accepted = job.run(|engine, stop| {
            computer.is_none_or(|computer| engine.accepts_draw(&game, computer.side, stop))
        })?;
        let agree = || self.change(Some(revision), |session| session.game.agree_draw());
        is_accepted.then(agree).transpose()
    }
}
