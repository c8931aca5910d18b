//! A game to review, wherever it comes from.

use checkers_coach::{MoveReview, Voice, story, story_of_a_loss_on_time, story_ply};
use checkers_engine::Level;
use checkers_pdn::{GameResult, GameTree};
use checkers_rules::{Game, Side};
use checkers_store::{EndReason, GameId, PlayedGame};
use checkers_words::Phrase;

use crate::archive::exchanges::require_not_in_play;
use crate::archive::keeping::Opened;
use crate::archive::played_tree::{self, TIME_FORFEIT};
use crate::data::Storage;
use crate::error::CommandResult;
use crate::history::reviews::Whose;
use crate::names::{level_name, player_named, side_name};
use crate::views::known_tag;

pub struct Reviewable {
    pub game: Game,
    pub result: GameResult,
    pub is_lost_on_time: bool,
    pub red: Phrase,
    pub white: Phrase,
    /// The side that the player had, in a game of their own.
    pub player: Option<Side>,
    pub whose: Whose,
    /// The computer's, if it was the opponent.
    pub level: Option<Level>,
}

impl Reviewable {
    pub fn played(game: GameId, record: PlayedGame) -> Reviewable {
        let level = record.computer.and_then(|computer| Level::new(computer.level));
        let name = |side: Side| match level {
            Some(level) if record.player() != Some(side) => level_name(level),
            _ => player_named(&played_tree::player(&record, side)),
        };
        let (red, white, player) = (name(Side::Red), name(Side::White), record.player());
        let (result, whose) = (record.outcome().into(), Whose::Played(game));
        let is_lost_on_time = record.ending.is_some_and(|end| end.reason == EndReason::Time);
        Reviewable { game: record.line, result, is_lost_on_time, red, white, player, whose, level }
    }

    /// With the game in Games that it came from, if any.
    pub fn studied(tree: &GameTree, player: Option<Side>, from: Option<Opened>) -> Reviewable {
        let name = |tag, side| known_tag(tree, tag).map_or_else(|| side_name(side), player_named);
        let own = from.filter(|from| player.is_some() && from.origin.my_side == player);
        let computer = own.as_ref().and_then(|own| own.record.as_ref()?.computer);
        let seat = own.as_ref().and_then(|own| own.record.as_ref()?.player());
        let whose = match (own.map(|own| own.origin.game.game), seat) {
            (Some(game), Some(_)) => Whose::Played(game),
            (Some(game), None) => Whose::Claimed(game),
            (None, _) => Whose::Entered,
        };
        let level = computer.and_then(|computer| Level::new(computer.level));
        let (red, white) = (name("Black", Side::Red), name("White", Side::White));
        let is_lost_on_time = tree.tag("Termination") == Some(TIME_FORFEIT);
        Reviewable {
            game: tree.to_game(),
            result: tree.result(),
            is_lost_on_time,
            red,
            white,
            player,
            whose,
            level,
        }
    }

    /// Refuses a game by message that is still being played, and any copy of one.
    pub fn require_not_in_play(&self, storage: &Storage) -> CommandResult<()> {
        let id = if let Whose::Played(id) = self.whose { Some(id) } else { None };
        require_not_in_play(storage, id, self.game.positions())
    }

    /// A game in Games.
    pub fn kept(opened: Opened) -> Reviewable {
        let (tree, player) = (opened.tree.clone(), opened.origin.my_side);
        match opened.record {
            Some(record) if record.player().is_some() => {
                Reviewable::played(opened.origin.game.game, record)
            }
            _ => Reviewable::studied(&tree, player, Some(opened)),
        }
    }

    pub(super) fn story_ply(&self, notes: &[MoveReview]) -> Option<usize> {
        story_ply(notes, self.result).filter(|_| !self.is_lost_on_time)
    }

    pub(super) fn story(&self, notes: &[MoveReview]) -> Phrase {
        let is_loser = |side: &Side| self.result == GameResult::from_winner(Some(side.opponent()));
        match [Side::Red, Side::White].into_iter().find(is_loser).filter(|_| self.is_lost_on_time) {
            Some(loser) => story_of_a_loss_on_time(notes, loser, &self.voice()),
            None => story(&self.game, notes, self.result, &self.voice()),
        }
    }

    /// The name of whoever had a side, unless the app made it up.
    pub(super) fn given_name(&self, side: Side) -> Option<&str> {
        match if side == Side::Red { &self.red } else { &self.white } {
            Phrase::Verbatim(name) => Some(name),
            _ => None,
        }
    }

    pub(super) fn voice(&self) -> Voice {
        let Some(side) = self.player else { return Voice::default() };
        let person = self.given_name(side.opponent()).map(Phrase::from);
        match self.level.map(level_name).or(person) {
            Some(opponent) => Voice::to_player(side, opponent),
            None => Voice::to_side(side),
        }
    }
}
