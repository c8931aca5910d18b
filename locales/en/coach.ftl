### What the coach's sentences are made with. Read this before verdicts, captions, hints and story.
###
### A sentence speaks of one party or two. Each is a pair of arguments:
###
###   $who, $name          the first party
###   $other, $other_name  its opponent
###
### $who and $other are one of:
###
###   you          the reader. The name is not used.
###   named        a person or a computer level, of unknown gender. The name is theirs: "Ada".
###   red, white   a side. The name is coach-side, below, so the sentence gives it its article.
###
### Only these pairs occur, either way round: you and named, you and a side, red and white.
### English needs only [you] and *[other]. Where a side is plural or takes an article, write
### [you], [named] and *[other], as in "*[other] Les { $name } prennent…". A selector may hold
### the whole sentence or only the words that differ, whichever reads better.
###
### $rank is "man" or "king", or "piece" where there are both or it is not known.
### The coach speaks plainly, to a child: what is "lit" is highlighted on the board, and "this"
### and "these" point at it. A caption must stay short, since it is shown whole on a phone.

## Words that go into sentences

# A side's name in the middle of a sentence, with no article.
coach-side =
    { $side ->
        [red] Red
       *[white] White
    }
# A number in words, as in counting. Nothing agrees with it.
coach-number =
    { $count ->
        [0] none
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
# A number of pieces, with the noun left out: "two pieces for one". $number is coach-number.
coach-number-of-pieces =
    { $count ->
        [0] none
        [1] one
       *[other] { $number }
    }
# This and the next two are direct objects, or follow "with" or "for". $number is coach-number.
coach-pieces =
    { $count ->
        [one] a piece
       *[other] { $number } pieces
    }
coach-group =
    { $count ->
        [one] { $rank ->
            [king] a king
           *[man] a man
        }
       *[other] { $rank ->
            [man] { $number } men
            [king] { $number } kings
           *[piece] { $number } pieces
        }
    }
# Pieces that are lit.
coach-these =
    { $count ->
        [one] { $rank ->
            [king] this king
           *[man] this man
        }
       *[other] { $rank ->
            [man] these { $number } men
            [king] these { $number } kings
           *[piece] these { $number } pieces
        }
    }
# In place of coach-group, where no piece is taken.
coach-nothing = nothing

## Why a puzzle's solution works, said to the solver.
## $side is the opponent: red or white. $taken and $given are coach-group or coach-pieces.

coach-free-capture =
    { $side ->
        [red] You take { $taken }, and Red has nothing to take back.
       *[white] You take { $taken }, and White has nothing to take back.
    }
coach-capture-that-pays = That is the capture that pays: you take { $taken } for { $given }.
coach-short-shot =
    { $side ->
        [red] You make Red take { $given }, and then you take { $taken }.
       *[white] You make White take { $given }, and then you take { $taken }.
    }
# Here $taken is coach-number-of-pieces.
coach-long-shot =
    { $side ->
        [red] Red has to capture at every turn: you give up { $given } and take { $taken }.
       *[white] White has to capture at every turn: you give up { $given } and take { $taken }.
    }
coach-quiet-move-first = Your first move prepares the way.
coach-sacrifice-first = First you give up { $given }.
coach-capture-first = The capture comes first.
coach-exchange-first = First comes an exchange.
# What the solver's first move does. $prey is "a man" or "a king".
coach-point =
    { $point ->
        [fork] You attack two pieces at once.
        [breeches] Your king steps between two pieces, and attacks both.
        [trap] You attack { $prey } that has nowhere safe to go.
        [squeeze] { $side ->
            [red] You leave Red with no safe move.
           *[white] You leave White with no safe move.
        }
        [blockade] { $side ->
            [red] You shut Red in.
           *[white] You shut White in.
        }
        [attack] { $side ->
            [red] You attack { $prey }, and every answer costs Red a piece.
           *[white] You attack { $prey }, and every answer costs White a piece.
        }
       *[threat] { $side ->
            [red] You threaten to give up a piece and take more, and every answer costs Red a piece.
           *[white] You threaten to give up a piece and take more, and every answer costs White a piece.
        }
    }
# The same, of a later move. It follows one of the four messages above coach-point.
coach-later-point =
    { $point ->
        [fork] Then you attack two pieces at once.
        [breeches] Then your king steps between two pieces, and attacks both.
        [trap] Then you attack { $prey } that has nowhere safe to go.
        [squeeze] { $side ->
            [red] Then you leave Red with no safe move.
           *[white] Then you leave White with no safe move.
        }
        [blockade] { $side ->
            [red] Then you shut Red in.
           *[white] Then you shut White in.
        }
        [attack] { $side ->
            [red] Then you attack { $prey }, and every answer costs Red a piece.
           *[white] Then you attack { $prey }, and every answer costs White a piece.
        }
       *[threat] { $side ->
            [red] Then you threaten to give up a piece and take more, and every answer costs Red a piece.
           *[white] Then you threaten to give up a piece and take more, and every answer costs White a piece.
        }
    }
coach-in-and-out = The man that is crowned has to stop, and then to jump back out.
coach-nothing-left =
    { $side ->
        [red] Red has nothing left, so you win.
       *[white] White has nothing left, so you win.
    }
coach-no-move-left =
    { $side ->
        [red] Red cannot move, so you win.
       *[white] White cannot move, so you win.
    }
# $pieces is coach-pieces.
coach-come-out-ahead = You come out { $pieces } ahead.
coach-level-again = The pieces are level again, and the game is saved.

## What a wrong move in a puzzle costs.
## $side is the opponent. The solver loses $lost and gets $price, which are coach-group or
## coach-pieces. $count is how many pieces $price is.

coach-lets-capture =
    { $side ->
        [red] { $count ->
            [0] That lets Red take { $lost } for nothing.
           *[other] That lets Red take { $lost } for { $price }.
        }
       *[white] { $count ->
            [0] That lets White take { $lost } for nothing.
           *[other] That lets White take { $lost } for { $price }.
        }
    }
coach-lets-blockade =
    { $side ->
        [red] That lets Red leave you with no move.
       *[white] That lets White leave you with no move.
    }
coach-costs =
    That costs you { $lost } for { $count ->
        [0] nothing
       *[other] { $price }
    }: { $side ->
        [red] Red
       *[white] White
    } { $motif ->
        [shot] can force every jump
        [fork] can attack two pieces at once
        [breeches] can put a king between two pieces
        [trap] can attack a piece that has nowhere to go
        [squeeze] can leave you with no safe move
       *[threat] has a threat that you cannot meet
    }.

## Trying a move again in a review

coach-retry-best = Yes, that is the best move.
coach-retry-still-wins = Yes, that wins too, though it gives a piece away.
coach-retry-good = Yes, that is a good move too.
coach-retry-same = That is the move from the game.
coach-retry-improved = That is an improvement, but there is a stronger move.

## The comment at the head of a game that keeps its review. Each figure is from 0 to 100.

coach-accuracy = Accuracy: Red { $red }%, White { $white }%.
coach-accuracy-of-one =
    { $side ->
        [red] Accuracy: Red { $score }%.
       *[white] Accuracy: White { $score }%.
    }

## Which side an opening favours. Labels, with no full stop.

coach-opening-even = Even
coach-opening-slight-edge =
    { $side ->
        [red] Red has a slight edge
       *[white] White has a slight edge
    }
coach-opening-stronger =
    { $side ->
        [red] Red is stronger
       *[white] White is stronger
    }
coach-opening-take-care =
    { $side ->
        [red] Red is stronger, and White must take care
       *[white] White is stronger, and Red must take care
    }
coach-opening-far-stronger =
    { $side ->
        [red] Red is far stronger, and it is hard to hold
       *[white] White is far stronger, and it is hard to hold
    }
