//! Backups as the page shows them.

use checkers_store::PlayerId;
use checkers_store::backup::{Kept, Reason};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::roster::Profile;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct BackupsView {
    /// The file that the player backed up to, for as long as it has everything.
    pub saved_as: Option<String>,
    /// When the restore that can be undone was made. Times are in seconds since 1970.
    pub restored_at: Option<i64>,
    /// Those in the data folder, the newest first.
    pub kept: Vec<KeptBackup>,
    pub shared_folder: Option<String>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct KeptBackup {
    pub number: u32,
    pub made_at: i64,
    pub reason: Reason,
    pub bytes: u64,
}

/// Another device's, in the shared folder.
#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FoundBackup {
    pub name: String,
    pub made_at: i64,
}

#[derive(Debug, Serialize, Type)]
pub struct Preview {
    /// The file's. It is empty for a backup that the app has kept.
    pub name: String,
    /// What merging it would add.
    pub adds: Additions,
    /// What is here and not in it, and so would go if it replaced everything.
    pub replaces: Additions,
    pub questions: Vec<Question>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Additions {
    /// Whether there is nothing at all, not even a setting or a star.
    pub is_empty: bool,
    /// Each who gains anything.
    pub players: Vec<PlayerAdditions>,
    pub library_games: u32,
    /// Games that gain notes or details.
    pub annotated_games: u32,
    /// Those that are new, have gained results or have been deleted.
    pub round_robins: u32,
    /// Games that are here, and have been deleted there.
    pub deleted_games: u32,
    /// Players who are here, and have been deleted for good there.
    pub erased_players: Vec<Profile>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PlayerAdditions {
    pub profile: Profile,
    pub is_new: bool,
    /// Whether they are among the removed players afterwards.
    pub is_removed: bool,
    pub games: u32,
    /// Games that are here, and have gone on there.
    pub games_played_on: u32,
    /// Tries at puzzles, positions and exercises.
    pub attempts: u32,
    pub reviews: u32,
}

/// A player in the backup who is not known to be here.
#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub player: Profile,
    /// The players here whom they could be.
    pub candidates: Vec<Profile>,
    /// As answered, or else as suggested. Nothing for someone else.
    pub same_as: Option<PlayerId>,
    /// Otherwise they have another name than anyone here, and need not be asked about.
    pub is_in_doubt: bool,
}

#[derive(Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub player: PlayerId,
    pub same_as: Option<PlayerId>,
}

impl From<&Kept> for KeptBackup {
    fn from(&Kept { number, made_at, reason, bytes, .. }: &Kept) -> KeptBackup {
        KeptBackup { number, made_at, reason, bytes }
    }
}
