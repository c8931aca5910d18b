//! The kinds of file that a dialog offers to show, and the names of new ones.

use checkers_app::{backups, friends};
use checkers_words::{Phrase, phrase};
use tauri::{Runtime, Window};

use crate::platform::language::spoken;

#[derive(Clone, Copy)]
pub enum FileKind {
    Games,
    /// Someone who was sent a backup may well try to import it.
    GamesAndBackups,
    Backups,
    Moves,
    Pictures,
    Pages,
    Spreadsheets,
    Logs,
}

impl FileKind {
    /// A name for a new one, in the player's language.
    pub fn file_name<R: Runtime>(self, window: &Window<R>, stem: Phrase) -> String {
        format!("{}.{}", spoken(window).say(&stem), self.endings()[0])
    }

    #[cfg_attr(
        mobile,
        expect(dead_code, reason = "a phone would hide every file of an unknown type")
    )]
    pub fn name(self) -> Phrase {
        match self {
            FileKind::Games => phrase!("dialogs-kind-games"),
            FileKind::GamesAndBackups => phrase!("dialogs-kind-games-and-backups"),
            FileKind::Backups => phrase!("dialogs-kind-backups"),
            FileKind::Moves => phrase!("dialogs-kind-moves"),
            FileKind::Pictures => phrase!("dialogs-kind-pictures"),
            FileKind::Pages => phrase!("dialogs-kind-pages"),
            FileKind::Spreadsheets => phrase!("dialogs-kind-spreadsheets"),
            FileKind::Logs => phrase!("dialogs-kind-logs"),
        }
    }

    /// The usual one first.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            FileKind::Games => &["pdn", "PDN", "txt"],
            FileKind::GamesAndBackups => &["pdn", "PDN", "txt", backups::ENDING],
            FileKind::Backups => &[backups::ENDING],
            FileKind::Moves => &[friends::ENDING],
            FileKind::Pictures => &["png"],
            FileKind::Pages => &["html"],
            FileKind::Spreadsheets => &["csv"],
            FileKind::Logs => &["log"],
        }
    }
}
