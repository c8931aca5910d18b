/// Why the coach has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the coach was stopped")]
    Stopped,
    #[error(transparent)]
    Move(#[from] checkers_rules::MoveError),
}
