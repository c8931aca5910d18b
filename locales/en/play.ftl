### Play’s first screen. It must open fast, and plural words such as [one] and [other] are slow to
### load: in this file select on numbers alone, such as [0] and [1], with *[2] standing for all the
### rest. $side is "red" or "white", and $name is a person or a computer opponent.

## The buttons under the board, each a quarter of a phone wide

play-new-game = New game

## The strip of each player

# Spoken: the name of a clock.
play-time-of =
    { $side ->
        [red] Red’s time
       *[white] White’s time
    }
# Very short: under a clock’s time, how many moves must be made in it.
play-moves-to-go =
    { $count ->
        [1] for { $count } move
       *[2] for { $count } moves
    }
# Spoken. $count is a number of pieces.
play-taken =
    { $side ->
        [red] Red has taken { $count }
       *[white] White has taken { $count }
    }
# Spoken after a lead in pieces, such as “+2”.
play-ahead = ahead
# Spoken: the name of a button.
play-by-message = Games by message
# Spoken. $count is a number of games.
play-by-message-due = Games by message: your move in { $count }
# One short word: a button to the day’s round of practice.
play-today = Today
# Spoken: the name of that button.
play-today-left =
    { $count ->
        [1] Today: { $count } thing to do
       *[2] Today: { $count } things to do
    }
# Spoken: a button to the all-play-all tournament that this game is part of.
play-round-robin = Round robin

## The line under a name. Short: these are joined by “ · ”, and cut off where the line ends

play-level = Level { $level }
play-rated = Rated game
# Why the game does not count for the rating. The result card shows it too.
play-unrated =
    { $reason ->
        [two-players] Not rated: two players
        [handicap] Not rated: handicap
        [position] Not rated: set position
        [eleven-man] Not rated: eleven-man
        [no-move] Not rated: no move made
       *[help] Not rated: help used
    }
# Beside a clock, where the reason has no room.
play-unrated-briefly = Not rated
# A match is two games, one from each side. $score is such as “1½–½”.
play-match-score = Match { $score }
play-first-of-two = Game 1 of 2
# Against the other player, in all their games. It may be 0.
play-wins =
    { $count ->
        [1] { $count } win
       *[2] { $count } wins
    }

## The status line, which has two lines of a phone at most

play-your-move = Your move
play-name-to-move = { $name } to move
# At the start of a game, beside the button “How to play”.
play-first-move =
    { $who ->
        [red] Red to move: drag or tap a piece
        [white] White to move: drag or tap a piece
       *[you] Your move: drag or tap a piece
    }
play-side-must-capture =
    { $side ->
        [red] Red must capture
       *[white] White must capture
    }
play-name-must-capture = { $name } must capture
play-thinking = { $name } is thinking…
play-computer-offers-draw = { $name } offers a draw: neither side can force a win.
play-offering-draw = Offering a draw…
play-draw-declined = { $name } declines the draw and plays on.
play-computer-failed = { $name } could not move.
play-finding-hint = Looking for a good move…
# $square is a square’s number.
play-hint-piece = Try the marked piece, on { $square }.
# $move is such as “11-15”.
play-hint-move = Play { $move }.
# While the moves that could follow are played out.
play-showing-line = How it might go
play-coach-looking = The coach is looking…
play-coach-warns = The coach has something to say.
play-starting-position = The starting position
play-earlier-position = An earlier position

## The status line’s button. Short

# Accepts a draw.
play-accept = Accept
play-back-to-game = Back to game
play-how-to-play = How to play
# Starts a match’s second game, with the sides changed.
play-return-game = Return game

## Spoken

play-undone = Move taken back.
play-redone = Move played again.
play-resumed = Game resumed.
play-begun = New game.
play-level-changed = Level { $level }.
play-your-side =
    { $side ->
        [red] You play red.
       *[white] You play white.
    }
