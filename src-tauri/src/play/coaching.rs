//! The coach during a game: hints, and a warning after a blunder.

use checkers_coach::{ArrowKind, Label};
use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use crate::board_view::{Arrow, Frame, MoveView};
use crate::error::{CommandError, CommandResult};
use crate::play::Play;

#[derive(Debug, Serialize, TS)]
pub struct HintView {
    /// What to look for, without naming the piece.
    idea: String,
    best: MoveView,
    /// The position after that move, and after each that is expected to follow.
    line: Vec<Frame>,
}

#[derive(Debug, Serialize, TS)]
pub struct WarningView {
    text: String,
    arrows: Vec<Arrow>,
}

#[tauri::command]
pub fn hint(play: State<Play>, revision: u32) -> CommandResult<HintView> {
    let (job, game, ()) = play.begin_job(revision, |game| game.require_player_turn())?;
    let position = *game.position();
    let hint = job.run(move |engine, stop| checkers_coach::hint(engine, &game, stop))??;
    play.note_assistance(revision)?;
    Ok(HintView {
        idea: hint.text,
        best: MoveView::new(&position, hint.mv),
        line: Frame::along(&position, &hint.line),
    })
}

/// What the opponent can now do, if the last move was a blunder.
#[tauri::command]
pub fn check_last_move(play: State<Play>, revision: u32) -> CommandResult<Option<WarningView>> {
    let (job, mut game, ()) = play.begin_job(revision, |_| Ok(()))?;
    let mv = game.undo().ok_or(CommandError::refused("no move has been made"))?;
    let review =
        job.run(move |engine, stop| checkers_coach::review_move(engine, &game, mv, stop))??;
    let Some(text) = review.warning.filter(|_| review.label == Label::Blunder) else {
        return Ok(None);
    };
    play.note_assistance(revision)?;
    let threats = review.arrows.iter().filter(|arrow| arrow.kind == ArrowKind::Threat);
    Ok(Some(WarningView { text, arrows: threats.map(Arrow::from).collect() }))
}
