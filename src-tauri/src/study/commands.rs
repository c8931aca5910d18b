//! The Study screen's commands. Each one that changes the study returns the whole new view.

use checkers_engine::Book;
use checkers_pdn::{GameTree, NodeId};
use checkers_rules::{Piece, Position, Square};
use serde::{Deserialize, Serialize};
use tauri::State;
use tauri::ipc::Channel;
use ts_rs::TS;

use crate::ballots;
use crate::board_view::{Frame, PlacedPiece, Side};
use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};
use crate::games::{GameRef, Games};
use crate::jobs;
use crate::page::Page;
use crate::play::Play;
use crate::study::Study;
use crate::study::analysis::{self, AnalysisView};
use crate::study::session::{Edit, Session};
use crate::study::view::{Details, StudyView};

/// What to put on the board.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Blank,
    /// As FEN.
    Position(String),
    Ballot(u8),
    Game(GameRef),
    /// The game on the Play screen.
    Live,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExplorerRow {
    notation: String,
    in_book: bool,
    games: u32,
    red_wins: u32,
    draws: u32,
    white_wins: u32,
}

#[tauri::command]
pub fn current_study(study: State<Study>) -> StudyView {
    StudyView::from(&*study.session())
}

#[tauri::command]
pub fn open_study(
    study: State<Study>,
    games: State<Games>,
    play: State<Play>,
    subject: Subject,
) -> CommandResult<StudyView> {
    let opened = match subject {
        Subject::Blank => Session::new(GameTree::default()),
        Subject::Position(fen) => Session::new(GameTree::new(fen.parse()?)),
        Subject::Ballot(number) => {
            let (tree, node) = ballots::with_book_lines(ballots::find(Some(number))?)?;
            Session { node, ..Session::new(tree) }
        }
        Subject::Game(game) => games.with(|library| {
            let player = library.played(game.into()).and_then(|played| played.player());
            Ok(Session { origin: Some(game), player, ..Session::new(library.tree(game.into())?) })
        })?,
        Subject::Live => {
            let record = play.record();
            let tree = games.with(|library| library.tree_of(&record))?;
            let node = tree.main_line().last().unwrap_or(NodeId::ROOT);
            Session { node, player: record.player(), ..Session::new(tree) }
        }
    };
    let mut session = study.session();
    *session = opened;
    session.keep_draft(&study.storage);
    Ok(StudyView::from(&*session))
}

/// An edit names the node that it was made `at`, and is refused if the board has left it. Steps
/// are not, so that a held arrow key loses none.
#[tauri::command]
pub fn edit_study(study: State<Study>, at: u32, edit: Edit) -> CommandResult<StudyView> {
    let mut session = study.session();
    if session.node != at.into() && !matches!(edit, Edit::Step(_) | Edit::Go(_)) {
        return Err(CommandError::stale());
    }
    if session.apply(edit)? {
        session.keep_draft(&study.storage);
    }
    Ok(StudyView::from(&*session))
}

#[tauri::command]
pub fn save_study(
    study: State<Study>,
    games: State<Games>,
    details: Details,
) -> CommandResult<StudyView> {
    let mut session = study.session();
    for (name, value) in
        [("Event", details.event), ("Black", details.red), ("White", details.white)]
    {
        match value.trim() {
            "" => session.tree.remove_tag(name),
            value => session.tree.set_tag(name, value)?,
        }
    }
    let saved =
        games.with(|library| library.save(&session.tree, session.origin.map(Into::into)))?;
    (session.origin, session.unsaved) = (Some(saved.into()), false);
    session.keep_draft(&study.storage);
    Ok(StudyView::from(&*session))
}

#[tauri::command]
pub fn explore(games: State<Games>, fen: String) -> CommandResult<Vec<ExplorerRow>> {
    let position: Position = fen.parse()?;
    let book = Book::built_in().moves(&position);
    let rows =
        games.with(|library| library.explore(&position))?.into_iter().map(|next| ExplorerRow {
            notation: next.mv.to_string(),
            in_book: book.iter().any(|known| known.mv == next.mv && known.is_sound),
            games: next.games,
            red_wins: next.red_wins,
            draws: next.draws,
            white_wins: next.white_wins,
        });
    Ok(rows.collect())
}

/// Returns once the search is under way, so that a `stop_analysis` sent next cannot overtake it.
#[tauri::command]
pub fn start_analysis(
    study: State<Study>,
    endgames: State<Endgames>,
    page: State<Page>,
    reports: Channel<AnalysisView>,
) {
    let game = study.session().game();
    let from_tables = endgames.value(game.position()).is_some();
    let job = study.thinker.begin();
    jobs::spawn(&page, move || {
        // It usually ends by being stopped.
        let _ = job.run(|engine, stop| {
            analysis::run(engine, &game, from_tables, stop, |view| drop(reports.send(view)));
        });
    });
}

#[tauri::command]
pub fn stop_analysis(study: State<Study>) {
    study.thinker.stop();
}

#[tauri::command]
pub fn read_fen(fen: String) -> CommandResult<Frame> {
    Ok(Frame::new(&fen.parse()?, None))
}

/// The FEN of a set-up, or what is impossible about it.
#[tauri::command]
pub fn write_fen(pieces: Vec<PlacedPiece>, turn: Side) -> CommandResult<String> {
    let placed = |each: &PlacedPiece| Some((Square::new(each.square)?, Piece::from(each.piece)));
    let pieces: Option<Vec<_>> = pieces.iter().map(placed).collect();
    let pieces = pieces.ok_or(CommandError::input("squares are numbered 1 to 32"))?;
    Ok(Position::from_pieces(turn.into(), pieces).map_err(CommandError::input)?.to_string())
}
