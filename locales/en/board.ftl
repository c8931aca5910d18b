### The board, and the list of moves beside it.
###
### The first screen loads this file, and must not wait for a language's plural rules.
### So a count here selects by number alone: [0], [1], and *[2] for every other number.
###
### $side is "red" or "white". $rank is "man" or "king".

## Spoken: the board and its squares

board-name = Board. Use the arrow keys and Enter, or type a move such as 11-15.
# A square's name is this and those below that apply, with commas between:
# "Square 11, red man, picked, must capture".
board-square = Square { $square }
board-piece =
    { $side ->
        [red] { $rank ->
            [king] red king
           *[man] red man
        }
       *[white] { $rank ->
            [king] white king
           *[man] white man
        }
    }
# Of the square.
board-empty = empty
# Of the square: the player has drawn a ring on it.
board-marked = marked
# Of the piece: the player has chosen it to move.
board-picked =
    { $rank ->
        [king] picked
       *[man] picked
    }
# Of the piece.
board-piece-must-capture = must capture
# The picked piece can go to this square.
board-move-here = move here

## Spoken: the last move

board-start = The start of the game.
# Squares by their numbers. In a longer jump $from is the route so far: "8 to 15 to 22".
board-route = { $from } to { $to }
# $route is the message above. With $crowned, the man that moved becomes a king.
board-moves =
    { $side ->
        [red] { $crowned ->
            [yes] Red moves { $route }, and is crowned.
           *[no] Red moves { $route }.
        }
       *[white] { $crowned ->
            [yes] White moves { $route }, and is crowned.
           *[no] White moves { $route }.
        }
    }
# $taken lists the squares of the captured pieces, one or more: "11 and 18".
board-jumps =
    { $side ->
        [red] { $crowned ->
            [yes] Red jumps { $route }, taking { $taken }, and is crowned.
           *[no] Red jumps { $route }, taking { $taken }.
        }
       *[white] { $crowned ->
            [yes] White jumps { $route }, taking { $taken }, and is crowned.
           *[no] White jumps { $route }, taking { $taken }.
        }
    }

## Whose turn it is, and advice on the move being made. One line on a phone.

# A label.
board-to-move =
    { $side ->
        [red] Red to move
       *[white] White to move
    }
board-must-capture =
    { $side ->
        [red] Red must capture: jumps are compulsory.
       *[white] White must capture: jumps are compulsory.
    }
# $name is a person's.
board-player-must-capture = { $name } must capture: jumps are compulsory.
board-blocked = That piece has nowhere to go.
# $side is to move, and has touched a piece of the other side.
board-other-sides =
    { $side ->
        [red] That piece is White’s. Pick a red one.
       *[white] That piece is Red’s. Pick a white one.
    }
# The same, where $name is the person who has the other side.
board-other-players =
    { $side ->
        [red] That piece is { $name }’s. Pick a red one.
       *[white] That piece is { $name }’s. Pick a white one.
    }
board-unreachable = No piece can make that move.
board-keep-jumping = Keep jumping with the same piece.
board-choose-route = More than one way there. Pick your route.

## The list of moves

# Spoken: its name.
board-move-list = Moves
board-no-moves-yet = The moves will appear here.
# Buttons to the earlier and the later moves of a very long game. Short.
board-earlier = Earlier
board-later = Later
# Spoken: the four buttons that step through a game.
board-step-first = Start of the game
board-step-previous = Previous move
board-step-next = Next move
board-step-last = Last move
# Spoken after a move: the coach's mark on it. "book" is a move known from the opening book, and
# "forced" the only legal one.
board-label =
    { $label ->
        [book] book
        [forced] forced
        [best] best
        [good] good
        [inaccuracy] inaccuracy
        [mistake] mistake
       *[blunder] blunder
    }
