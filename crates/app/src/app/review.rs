//! Between Review and the screen that asks for it.

use serde::Deserialize;
use specta::Type;

use super::App;
use crate::error::CommandResult;
use crate::games::GameRef;
use crate::jobs::Stop;
use crate::review::{Report, ReviewView, Reviewable};

/// The game that is reviewed: that of a screen, or one in Games.
#[derive(Clone, Copy, Debug, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ReviewOf {
    Play,
    Study,
    Game(GameRef),
}

impl App {
    /// Returns the game at once, and reports each note as it comes.
    pub fn start_review(
        &self,
        of: ReviewOf,
        stop: Stop,
        report: impl Fn(Report) + Send + Sync + 'static,
    ) -> CommandResult<ReviewView> {
        let player = self.player();
        let game = match of {
            ReviewOf::Play => {
                let (key, record) = player.play.record_for_advice();
                Reviewable::played(key.game, record)
            }
            ReviewOf::Study => {
                let origin = player.study.origin();
                player.study.with_game(|tree, side| Reviewable::studied(tree, side, origin))
            }
            ReviewOf::Game(game) => Reviewable::kept(player.open_for_advice(game)?),
        };
        if !matches!(of, ReviewOf::Play) {
            game.require_not_in_play(&player.storage)?;
        }
        Ok(player.review.start(game, stop, report))
    }
}
