### A game's row in Games: its title, and short labels that are joined by " · ".
### A search finds a game by these words. $side is "red" or "white".

## Titles

# Each is a player's name, a side's, or one of the three below. Put ONE word between them: a search
# reads it as "against".
rows-versus = { $red } v { $white }
# The player's name, where they have given none. It stands by itself.
rows-you = You
# The computer's name. $level is 1 to 10.
rows-level = Level { $level }
rows-computer = Computer, level { $level }
rows-untitled-game = Untitled game
# A position with no moves.
rows-position = Position
rows-unreadable = This game cannot be read

## Details

rows-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
rows-to-move =
    { $side ->
        [red] Red to move
       *[white] White to move
    }
rows-claim =
    { $side ->
        [red] You played Red
       *[white] You played White
    }
# The second game of a match of two, with the sides swapped.
rows-return-game = Return game
# Its score, such as 1½–½.
rows-match = Match { $first }–{ $second }

## Results. Short: a column.

rows-drawn = Drawn
rows-red-won = Red won
rows-white-won = White won
rows-you-won = You won
rows-you-lost = You lost

## Lists of games, and the collections that the app makes

rows-all-games = All games
rows-my-games = My games
rows-starred = Starred
rows-recently-deleted = Recently deleted
rows-saved-from-study = Saved from Study
rows-pasted-games = Pasted games
# A book of problems that gives no name, counted from 1.
rows-pasted-book = Pasted book { $number }
rows-untitled-collection = Untitled
