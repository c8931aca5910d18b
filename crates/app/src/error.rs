//! How a command's failure reaches the page.

use checkers_pdn::{EditError, InputError};
use checkers_rules::{FenError, MoveError, SetupError};
use checkers_store::StoreError;
use checkers_store::catalogue::DateError;
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use crate::faults::Worded;

#[derive(Debug, Serialize, Type, thiserror::Error)]
#[error("{message}")]
pub struct CommandError {
    pub kind: ErrorKind,
    /// A clause in lower case, with no full stop.
    pub message: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorKind {
    /// Something changed after the request was made, so nothing was done. Only this is not shown.
    Stale,
    /// The rules or the state of the game forbid it.
    Refused,
    /// Something that the player typed or chose is unusable.
    Input,
    Storage,
    Internal,
}

pub type CommandResult<T> = Result<T, CommandError>;

impl CommandError {
    pub fn new(kind: ErrorKind, message: Phrase) -> CommandError {
        CommandError { kind, message }
    }

    pub fn stale() -> CommandError {
        CommandError::new(ErrorKind::Stale, phrase!("errors-stale"))
    }

    pub fn input(message: Phrase) -> CommandError {
        CommandError::new(ErrorKind::Input, message)
    }

    pub fn refused(message: Phrase) -> CommandError {
        CommandError::new(ErrorKind::Refused, message)
    }

    /// A fault of the app's own. The detail is for a programmer, and is not translated.
    pub fn internal(detail: impl ToString) -> CommandError {
        let detail = detail.to_string();
        CommandError::new(ErrorKind::Internal, phrase!("errors-internal", detail))
    }
}

impl From<MoveError> for CommandError {
    fn from(error: MoveError) -> CommandError {
        CommandError::refused(error.phrase())
    }
}

impl From<StoreError> for CommandError {
    fn from(error: StoreError) -> CommandError {
        let is_gone = matches!(error, StoreError::NoSuchGame | StoreError::Closed);
        let kind = if is_gone { ErrorKind::Stale } else { ErrorKind::Storage };
        CommandError::new(kind, error.phrase())
    }
}

impl From<checkers_coach::Error> for CommandError {
    fn from(error: checkers_coach::Error) -> CommandError {
        match error {
            checkers_coach::Error::Stopped => CommandError::stale(),
            checkers_coach::Error::Move(error) => error.into(),
        }
    }
}

macro_rules! from_bad_input {
    ($($error:ty),*) => {$(
        impl From<$error> for CommandError {
            fn from(error: $error) -> CommandError {
                CommandError::input(error.phrase())
            }
        }
    )*};
}

from_bad_input!(DateError, EditError, FenError, InputError, SetupError);
