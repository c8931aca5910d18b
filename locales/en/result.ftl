### The end of a game on Play. $side is "red" or "white", and $name is a person or a computer
### opponent. The first screen may show these, so select on numbers alone, as in play.ftl.

## The heading, with no full stop

result-draw = Draw
result-you-win = You win
result-name-wins = { $name } wins
result-side-wins =
    { $side ->
        [red] Red wins
       *[white] White wins
    }
# $result is a heading from above, and $why a whole sentence: “White resigned.”
result-and-why = { $result }. { $why }

## What follows from the game. $score is such as “3–1”

# A match is two games, one from each side. $isOver is "yes" after the second.
result-match-level =
    { $isOver ->
        [yes] The match is drawn, { $score }.
       *[no] The match is level, { $score }.
    }
result-match-you =
    { $isOver ->
        [yes] You win the match { $score }.
       *[no] You lead the match { $score }.
    }
result-match-name =
    { $isOver ->
        [yes] { $name } wins the match { $score }.
       *[no] { $name } leads the match { $score }.
    }
result-match-side =
    { $isOver ->
        [yes]
            { $side ->
                [red] Red wins the match { $score }.
               *[white] White wins the match { $score }.
            }
       *[no]
            { $side ->
                [red] Red leads the match { $score }.
               *[white] White leads the match { $score }.
            }
    }
# Two people have won as many games against each other.
result-level = Level at { $score }.
result-leads = { $name } leads { $score }.
# $change is such as “+12”.
result-rating = Your rating is { $rating } ({ $change }).
result-rating-settling = Your rating is still settling.

## The card’s buttons. Short: three share a phone’s width

result-rematch = Rematch
result-new-match = New match
# A verb: opens the coach’s review of the game.
result-review = Review
result-lesson = Lesson
# Back to the all-play-all tournament.
result-round-robin = Round robin
result-try-level = Try level { $level }
# Spoken: the name of the card.
result-card = Result
# Spoken.
result-close = Close the result

## The one move that the coach picks out

result-your-best = Your best move
result-winners-best = The winner’s best move
result-move-to-learn = The move to learn from
# One short word, a verb: plays that move out on the board.
result-show = Show
# One short word: goes back to the game’s last position.
result-end = End
# “Review” is the button above.
result-no-best = No one move stood out. Review goes through them all.
result-no-lesson = Review goes through every move.
result-seeking-your-best = The coach is looking for your best move…
result-seeking-winners-best = The coach is looking for the winner’s best move…
result-seeking-lesson = The coach is looking for this game’s lesson…
