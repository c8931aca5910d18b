//! What the player is told when a file or a dialog fails.

use std::io;

use checkers_app::{CommandError, ErrorKind, Worded};
use checkers_words::{Phrase, phrase};

/// A fault that we found ourselves, to travel among the system's.
pub fn fault(words: Phrase) -> io::Error {
    io::Error::other(CommandError::new(ErrorKind::Storage, words))
}

pub fn cause(error: &io::Error) -> Phrase {
    let ours = error.get_ref().and_then(|inner| inner.downcast_ref::<CommandError>());
    ours.map_or_else(|| error.phrase(), |ours| ours.message.clone())
}

pub fn unwritable(name: &str) -> impl FnOnce(io::Error) -> CommandError {
    move |error| {
        let words = phrase!("dialogs-unwritable", name, cause = cause(&error));
        CommandError::new(ErrorKind::Storage, words)
    }
}

pub fn no_dialog(error: tauri::Error) -> CommandError {
    CommandError::new(ErrorKind::Internal, phrase!("dialogs-no-dialog", cause = error.to_string()))
}

pub fn no_sheet(error: io::Error) -> CommandError {
    CommandError::new(ErrorKind::Internal, phrase!("dialogs-no-share-sheet", cause = cause(&error)))
}
