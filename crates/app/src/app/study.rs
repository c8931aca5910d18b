//! What Study takes from the other features, and what its engine means for a game in progress.

use checkers_pdn::{GameTree, NodeId};
use serde::Deserialize;
use specta::Type;

use super::App;
use crate::ballots;
use crate::error::CommandResult;
use crate::games::GameRef;
use crate::study::{AnalysisView, Session, StudyView};

/// What to put on the board.
#[derive(Debug, Deserialize, Type)]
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

impl App {
    /// Study shows the best move, so opening an unfinished game of one's own counts as help.
    pub fn open_study(&self, subject: Subject) -> CommandResult<StudyView> {
        let player = self.player();
        let session = match subject {
            Subject::Blank => Session::new(GameTree::default()),
            Subject::Position(fen) => Session::new(GameTree::new(fen.parse()?)),
            Subject::Ballot(number) => {
                let (tree, node) = ballots::with_book_lines(ballots::find(Some(number))?)?;
                Session::new(tree).at(node)
            }
            Subject::Game(game) => match game.played_id() {
                Some(id) => {
                    let record = player.games.played(game)?;
                    player.play.note_advice_on_game(id);
                    Session::new(record.tree()).played_as(record.player())
                }
                None => {
                    let (tree, edition) = player.games.library_game(game)?;
                    Session::new(tree).saved_as(edition)
                }
            },
            Subject::Live => {
                let record = player.play.record_for_advice();
                let tree = record.tree();
                let end = tree.main_line().last().unwrap_or(NodeId::ROOT);
                Session::new(tree).at(end).played_as(record.player())
            }
        };
        Ok(player.study.open(session))
    }

    /// Returns once the search is under way, so that a stop sent next cannot overtake it. However
    /// the position on Play came to be in Study, its best move is help.
    pub fn start_analysis(&self, report: impl Fn(AnalysisView) + Send + 'static) {
        let player = self.player();
        let position = player.study.start_analysis(report);
        player.play.note_advice_on_position(&position);
    }
}
