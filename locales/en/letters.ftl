### Games by message, with a friend who is far away.

## The message, as the friend reads it in a chat or a mail. Every name is one person's.

# Leave this as it is. It puts one line under another.
letters-lines =
    { $above }
    { $below }
# What a player who has no name is called, here and on the screen. It stands in sentences as one
# person's name, so it must be singular and need no article: as if "Red Player".
letters-nameless =
    { $side ->
        [red] Red
       *[white] White
    }
letters-seat =
    { $side ->
        [red] { $name } (Red)
       *[white] { $name } (White)
    }
# The first line. $red and $white are each one of the two messages above.
letters-heading = Checkers: { $red } v { $white }
# $move is such as 11-15.
letters-played = Move { $number }: { $name } played { $move }.
letters-offers-draw = { $name } offers a draw. Accept it, or move.
letters-resigned = { $loser } resigned, so { $winner } wins.
letters-draw-agreed = A draw is agreed.
letters-wins = { $name } wins.
letters-drawn = The game is drawn.
letters-invites = { $name } invites you to move first.
letters-your-move = Your move.
letters-how-to-answer = Open this in Checkers Master, or just reply with your move's two square numbers.

## Why a message that the player brought in changed nothing

letters-too-long = That text is too long to be a message. Copy just the message with the link.
letters-newer = That message is from a newer Checkers Master. Update the app to read it.
letters-damaged = That message is cut short or damaged. Copy all of it, or ask for it again.
letters-illegal = That message has a move that the rules do not allow, so nothing was played.
letters-changes-moves = That message changes moves that were already played, so your game stays as it is.
letters-anothers = That game belongs to a player who has deleted it, or who has been removed.
letters-over = That game is already over.
letters-repeated = You already have that message.
letters-old = That is an old message. The game has gone on since.
letters-own = That is your own message. Send it to your friend, and bring their answer here.
letters-no-game = There is no game in that text. If your friend wrote only a move, open the game and make that move on the board.

## An error. It follows a colon, so it has no capital and no full stop.

# Why the coach and the engine will not help.
letters-still-in-play = this is a game by message that is still being played
