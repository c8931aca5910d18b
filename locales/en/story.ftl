### A whole game in a sentence or two. See the head of coach.ftl for $who and $name.
### $number is a move's number on the score sheet.

story-no-moves = No move has been played.

## A game that $who lost, or is losing

# A verdict on that move follows this and the next.
story-decided = The game was decided on move { $number }.
# The game is not over.
story-turned = The game turned on move { $number }.
story-resigned-winning =
    { $who ->
        [you] You resigned in a winning position.
       *[other] { $name } resigned in a winning position.
    }
story-resigned-holding =
    { $who ->
        [you] You resigned in a position that still holds, as far as the coach can see.
       *[other] { $name } resigned in a position that still holds, as far as the coach can see.
    }
story-resigned-in-difficulty =
    { $who ->
        [you] You resigned in a difficult position, but the coach cannot tell that it was lost.
       *[other] { $name } resigned in a difficult position, but the coach cannot tell that it was lost.
    }
story-lost-from-the-start =
    { $who ->
        [you] You were in deep trouble from the first position.
       *[other] { $name } was in deep trouble from the first position.
    }
story-lost-slowly =
    { $who ->
        [you] You lost ground little by little, and the coach cannot tell which move was one too many.
       *[other] { $name } lost ground little by little, and the coach cannot tell which move was one too many.
    }
story-flag-winning =
    { $who ->
        [you] You ran out of time in a winning position.
       *[other] { $name } ran out of time in a winning position.
    }
story-flag-holding =
    { $who ->
        [you] You ran out of time in a position that still holds.
       *[other] { $name } ran out of time in a position that still holds.
    }
story-flag-lost =
    { $who ->
        [you] You ran out of time in a position that was already lost.
       *[other] { $name } ran out of time in a position that was already lost.
    }

## A game that is drawn or still open

story-win-slipped =
    { $drawn ->
        [yes] { $who ->
            [you] The game was drawn, but you had a winning position until move { $number }.
           *[other] The game was drawn, but { $name } had a winning position until move { $number }.
        }
       *[no] { $who ->
            [you] The game is still open, but you had a winning position until move { $number }.
           *[other] The game is still open, but { $name } had a winning position until move { $number }.
        }
    }
story-chances =
    { $drawn ->
        [yes] The game was drawn, though there were chances along the way.
       *[no] The game is still open, though there were chances along the way.
    }
story-no-mistake =
    { $drawn ->
        [yes] The game was drawn, and the coach found no real mistake by either side.
       *[no] The game is still open, and the coach found no real mistake by either side.
    }

## The winner's best move, on the card at the end of a game

story-jumps =
    { $count ->
        [one] The jump that won a piece.
       *[other] A chain of jumps that took { $count } pieces.
    }
story-crowning = The move that made a king.

## Links from a review to the opening book, with no full stop

story-book-ran-out = The opening book ran out on move { $number }
story-left-book =
    { $who ->
        [you] You left the opening book on move { $number }
       *[other] { $name } left the opening book on move { $number }
    }

## Why a review cannot be had

story-game-not-over = the game is not over
story-not-reviewed = that move has not been reviewed
story-too-many-games =
    { $count ->
        [one] at most { $count } game can be reviewed together
       *[other] at most { $count } games can be reviewed together
    }
