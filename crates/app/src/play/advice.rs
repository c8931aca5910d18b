//! Help during a game, all of which keeps it out of the player's rating: hints, the coach's
//! warnings, and advice that other screens give.

use checkers_coach::{Effort, Judge, MoveReview, Voice};
use checkers_engine::Level;
use checkers_rules::{Game, Position, Side};
use checkers_store::{GameKey, PlayedGame};
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use super::{GameView, Play};
use crate::archive::sittings::Sitting;
use crate::error::CommandResult;
use crate::history::reviews::Review;
use crate::jobs::Stop;
use crate::names::level_name;
use crate::views::{Arrow, Frame, MoveView};

#[derive(Debug, Serialize, Type)]
pub struct HintView {
    /// What to look for, without naming the piece.
    idea: Phrase,
    /// The threat that the idea speaks of, if it does.
    arrows: Vec<Arrow>,
    best: MoveView,
    /// The position after that move, and after each that is expected to follow.
    line: Vec<Frame>,
}

#[derive(Debug, Serialize, Type)]
pub struct WarningView {
    text: Phrase,
    /// The pieces that it speaks of.
    lit: Vec<u8>,
    arrows: Vec<Arrow>,
}

impl Play {
    pub fn hint(&self, revision: u32) -> CommandResult<HintView> {
        let (job, game, ()) =
            self.begin_job(revision, Stop::default(), |game| game.require_player_turn())?;
        let voice = self.voice_to(game.position().turn());
        let note = self.reviewed_here(&game);
        let hint = job.run(|engine, stop| {
            let judge = &mut Judge::new(engine, &game, Effort::USUAL, stop);
            note.inspect(|note| judge.heed(note));
            judge.hint(&voice)
        })??;
        let mut session = self.session.lock();
        session.require(revision)?;
        session.note_assistance();
        Ok(HintView {
            idea: hint.text,
            arrows: hint.threat.iter().map(Arrow::from).collect(),
            best: MoveView::new(game.position(), hint.mv),
            line: Frame::along(game.position(), &hint.line),
        })
    }

    /// What the opponent can now do, if the last move was a person's and was a blunder, or gave a
    /// piece or the win away. A warning stands until the game changes or [`Play::play_on`].
    pub fn check_last_move(&self, revision: u32) -> CommandResult<Option<WarningView>> {
        let (job, mut game, is_players) =
            self.begin_job(revision, Stop::default(), |game| Ok(game.is_last_move_players()))?;
        let warning = match game.undo().filter(|_| is_players) {
            Some(mv) => {
                let note = self.reviewed_here(&game);
                let review = job.run(|engine, stop| {
                    let judge = &mut Judge::new(engine, &game, Effort::USUAL, stop);
                    match &note {
                        Some(note) => judge.review_beside(note, mv),
                        None => judge.review(mv),
                    }
                })??;
                review.caution(game.position(), &self.voice_to(game.position().turn()))
            }
            None => None,
        };
        let mut session = self.session.lock();
        session.require(revision)?;
        session.is_warned = warning.is_some();
        let Some(warning) = warning else { return Ok(None) };
        session.note_assistance();
        let arrows = warning.arrows.iter().map(Arrow::from).collect();
        Ok(Some(WarningView { text: warning.text, lit: warning.lit, arrows }))
    }

    /// Lets the move that the coach warned of stand.
    pub fn play_on(&self, revision: u32) -> CommandResult<GameView> {
        self.change(Some(revision), |_| Ok(()))
    }

    /// The game on the board, for a screen that will show its best moves.
    pub(crate) fn record_for_advice(&self) -> (GameKey, PlayedGame) {
        let mut session = self.session.lock();
        session.note_assistance();
        (session.game.key(), session.game.record().clone())
    }

    /// For any played game, since an unfinished one can be resumed.
    pub(crate) fn note_advice_on_game(&self, game: GameKey) {
        let mut session = self.session.lock();
        if session.game.key() == game {
            return session.note_assistance();
        }
        let stored = self.storage.read_or_stand_in(|facts| Sitting::read(facts, game));
        if let Some(mut sitting) =
            stored.filter(|it| it.record.ending.is_none() && !it.record.is_by_message())
        {
            let mut change = self.storage.change();
            sitting.record.assisted = true;
            sitting.save(&mut change);
            self.storage.save(change);
        }
    }

    /// A game that has not begun shares its position with every blank board, so it is left alone.
    pub(crate) fn note_advice_on_position(&self, position: &Position) {
        let mut session = self.session.lock();
        if session.game.position() == position && session.game.record().has_player_move() {
            session.note_assistance();
        }
    }

    /// Review's note on the move that came next, where the player has gone back in a reviewed game.
    fn reviewed_here(&self, so_far: &Game) -> Option<MoveReview> {
        let game = self.session.lock().game.key().game;
        self.storage.read_or_stand_in(|facts| Review::note_after(facts, game, so_far))
    }

    pub(super) fn voice_to(&self, side: Side) -> Voice {
        let computer = self.session.lock().game.record().computer;
        match computer.filter(|it| it.side != side).and_then(|it| Level::new(it.level)) {
            Some(level) => Voice::to_player(side, level_name(level)),
            None => Voice::to_side(side),
        }
    }
}
