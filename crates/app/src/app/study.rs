//! What Study takes from the other features, and what its engine means for a game in progress.

use checkers_pdn::GameTree;
use checkers_rules::Side;
use checkers_store::Kind;
use serde::Deserialize;
use specta::Type;

use super::App;
use super::player::Player;
use crate::archive::exchanges::require_not_in_play;
use crate::archive::{keeping, played_tree};
use crate::error::CommandResult;
use crate::games::GameRef;
use crate::jobs::Stop;
use crate::study::{AnalysisView, Session, StudyView};
use crate::{OpeningRef, ballot_draw, ballots, openings};

/// What to put on the board.
#[derive(Debug, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Blank,
    /// As FEN.
    Position(String),
    /// As FEN, from the player's own hand.
    SetUp(String),
    Ballot(u8),
    /// An opening's lines and traps, with a line of `moves` from the start, after `ply` of them.
    Opening {
        opening: OpeningRef,
        moves: String,
        ply: usize,
    },
    Game(GameRef),
    /// A game at the position that it was found by.
    Found {
        game: GameRef,
        fen: String,
    },
    /// A score sheet: a pasted game, which may have a bad move, or no text for a blank one.
    Sheet(String),
    /// The game on the Play screen.
    Live,
}

impl App {
    /// Study shows the best move, so opening an unfinished game of one's own counts as help.
    pub fn open_study(&self, subject: Subject) -> CommandResult<StudyView> {
        let player = self.player();
        let session = match subject {
            Subject::Blank => Session::new(GameTree::default(), None),
            Subject::Position(fen) => Session::new(GameTree::new(fen.parse()?), None),
            Subject::SetUp(fen) => Session::set_up(fen.parse()?),
            Subject::Ballot(number) => {
                let (tree, node) = ballots::with_book_lines(
                    ballot_draw::find(Some(number))?,
                    player.storage.language(),
                )?;
                Session::new(tree, None).at(node)
            }
            Subject::Opening { opening, moves, ply } => {
                let (tree, node) =
                    openings::to_study(&opening, &moves, ply, player.storage.language())?;
                Session::new(tree, None).at(node)
            }
            Subject::Game(game) => from_games(&player, game)?,
            Subject::Found { game, fen } => from_games(&player, game)?.at_position(&fen.parse()?),
            Subject::Sheet(text) => Session::score_sheet(&text)?,
            Subject::Live => from_play(&player),
        };
        Ok(player.study.open(session))
    }

    /// Adds the moves that lead to the position in Study to the player's openings.
    pub fn add_study_line(&self, side: Side) -> CommandResult<()> {
        let player = self.player();
        player.openings.add_own_line(player.study.line_so_far(), side)
    }

    /// Returns once the search is under way. However the position on Play came to be in Study, its
    /// best move is help.
    ///
    /// Says whether it has started, which it does not for a game by message that is being played.
    pub fn start_analysis(
        &self,
        stop: Stop,
        report: impl Fn(AnalysisView) + Send + 'static,
    ) -> bool {
        let player = self.player();
        let (storage, study) = (&player.storage, &player.study);
        // This is asked at every step, and most players have no game by message.
        let may_be_barred = storage.read_or_stand_in(|facts| facts.has_any(Kind::Exchange));
        if may_be_barred
            && require_not_in_play(storage, study.origin_id(), study.line_so_far().positions())
                .is_err()
        {
            return false;
        }
        let position = player.study.start_analysis(stop, report);
        player.play.note_advice_on_position(&position);
        true
    }
}

fn from_games(player: &Player, game: GameRef) -> CommandResult<Session> {
    player.open_for_advice(game).map(Session::of_game)
}

/// With its notes, unless it is not in Games yet.
fn from_play(player: &Player) -> Session {
    let (game, record) = player.play.record_for_advice();
    let bare = played_tree::tree(&record, &[]);
    let kept = keeping::open_if_there(&player.storage, game).ok().flatten();
    let session = match kept.filter(|kept| kept.tree.to_game() == bare.to_game()) {
        Some(kept) => Session::of_game(kept),
        None => Session::new(bare, record.player()),
    };
    session.at_end()
}
