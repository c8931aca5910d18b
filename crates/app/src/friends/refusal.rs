//! Why a message changed nothing.

/// Of the links in one text, the earliest refusal here is the one that the player hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Refusal {
    #[error("That text is too long to be a message. Copy just the message with the link.")]
    TooLong,
    #[error("That message is from a newer Checkers Master. Update the app to read it.")]
    Newer,
    #[error("That message is cut short or damaged. Copy all of it, or ask for it again.")]
    Damaged,
    #[error("That message has a move that the rules do not allow, so nothing was played.")]
    Illegal,
    #[error("That message changes moves that were already played, so your game stays as it is.")]
    ChangesMoves,
    #[error("That game belongs to a player who has deleted it, or who has been removed.")]
    Anothers,
    #[error("That game is already over.")]
    Over,
    #[error("You already have that message.")]
    Repeated,
    #[error("That is an old message. The game has gone on since.")]
    Old,
    #[error("That is your own message. Send it to your friend, and bring their answer here.")]
    Own,
    #[error(
        "There is no game in that text. If your friend wrote only a move, open the game and make \
         that move on the board."
    )]
    NoGame,
}
