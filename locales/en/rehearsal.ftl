### Learning an opening. "The book" is the app's opening book, and a line is a sequence of moves.
### A move is "sound", or "holds", if it does not lose. $side is "red" or "white".

## What to do

rehearsal-play-the-book = Play the opening. Any sound move will do.
rehearsal-play-your-line = Play the moves of your own line.
rehearsal-recall-a-sound-move = You have been here before. Find a sound move.
rehearsal-recall-your-move = You have been here before. Play the move of your own line.

## After a move that is accepted

# It is the move of the player's own line. It does not mean "your turn".
rehearsal-your-move = That is your move.
rehearsal-forced = That was forced.
rehearsal-only-move = Well found: that is the only move that holds.
# In a position that is already lost.
rehearsal-best-try = That is the best try.
rehearsal-commonest = Sound, and the move that masters play most.
rehearsal-first-choice = Sound, and the book’s first choice.
rehearsal-sound = That is sound too.
rehearsal-playable = That is playable, though the book likes another move better.

## One of these may follow it

rehearsal-take-care = Take care: only one move holds now.
rehearsal-own-line-ends = That is the end of your line.
rehearsal-book-ends = The book’s line ends here.
rehearsal-book-ends-worse = The book’s line ends here, with work still to do for the draw.
rehearsal-book-ends-level = The book’s line ends here, with the game level.
rehearsal-book-ends-better = The book’s line ends here, with the better game for you.

## After a move that is refused

rehearsal-not-your-move = That move is playable, but your own line has another.
# The coach's reason follows.
rehearsal-loses = That loses.
rehearsal-loses-slowly = It looks playable, but in the long run it loses. This is how it begins.

## The titles of an opening's lines and traps. $played is a numbered move, such as "4. 8-11".

rehearsal-own-line = Your line
rehearsal-main-line = Main line
rehearsal-variation = { $played } instead
# A variation of the variation that begins with the move $earlier.
rehearsal-variation-within = { $played } instead, after { $earlier }
# $side plays the move, and loses.
rehearsal-trap =
    { $side ->
        [red] { $played } loses for Red
       *[white] { $played } loses for White
    }

## Under those titles

# Study is the tab.
rehearsal-own-line-detail = As you added it from Study.
rehearsal-main-line-detail = The book’s best play for both sides.
# No master has played the move.
rehearsal-engines-idea = The engine’s own idea.
rehearsal-master-games =
    { $count ->
        [one] Played in one master game.
       *[other] Played in { $count } master games.
    }
# How often in the line $side has just one move that does not lose.
rehearsal-only-moves =
    { $side ->
        [red]
            { $count ->
                [one] Once, Red has only one move that holds.
                [2] Red must find the only move twice.
               *[other] Red must find the only move { $count } times.
            }
       *[white]
            { $count ->
                [one] Once, White has only one move that holds.
                [2] White must find the only move twice.
               *[other] White must find the only move { $count } times.
            }
    }

## An opening in Study or in print. A ballot is a three-move opening that is drawn by lot.

rehearsal-ballot = Ballot { $number }
# $title is its name or its moves.
rehearsal-ballot-with-title = Ballot { $number }: { $title }
# $standing is a label such as "Even" or "Red has a slight edge".
rehearsal-verdict = The book’s verdict: { $standing }.
rehearsal-legend = A move marked ! is the only one that holds, and one marked ? loses.

## Why something cannot be done. Each ends another sentence, and has no full stop.

rehearsal-no-such-ballot = that is not one of the playable ballots
rehearsal-no-book-move =
    { $side ->
        [red] the book has no move for Red here
       *[white] the book has no move for White here
    }
rehearsal-not-from-the-start = only a line from the usual starting position can be an opening
rehearsal-too-long =
    { $count ->
        [one] an opening has at most { $count } move by each side
       *[other] an opening has at most { $count } moves by each side
    }
rehearsal-nothing-to-learn =
    { $side ->
        [red] Red has no move to learn in this line
       *[white] White has no move to learn in this line
    }
