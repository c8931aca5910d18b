### Guess the move: the player takes one side of an imported game. $side is "red" or "white".

## Choosing a side

guess-title = Guess the move
guess-choose-side = Choose a side, and guess each of its moves. A good guess scores up to 3 points.
# $made is how many have been tried, right or wrong. $possible is 3 or more.
guess-side-score =
    { $side ->
        [red] As Red: { $made } of { $total } moves guessed, for { $points } of { $possible } points.
       *[white] As White: { $made } of { $total } moves guessed, for { $points } of { $possible } points.
    }
# A button, half a phone wide.
guess-play-side =
    { $side ->
        [red] Play Red
       *[white] Play White
    }
# $cause is a clause in lower case, with no full stop.
guess-unopened = The game could not be opened: { $cause }.

## Guessing

# Which move this is.
guess-place = { $number } of { $total }
guess-ask =
    { $side ->
        [red] What did Red play here?
       *[white] What did White play here?
    }
# For one guess: 0 to 3.
guess-points =
    { $count ->
        [one] { $count } point.
       *[other] { $count } points.
    }
guess-no-choice =
    { $side ->
        [red] Red had no choice to make in this game.
       *[white] White had no choice to make in this game.
    }
guess-score = { $points } of { $possible } points so far.
guess-final-score = You scored { $points } of { $possible }.
guess-arrows = The bold arrow is the game’s move, and the faint one is yours.

## Buttons. Short: three share a phone’s width

guess-compare = Compare
guess-back-to-game = Back to the game
guess-restart = Start again
guess-open-in-study = Open in Study
guess-finish-later = Finish later

## Starting again

guess-restart-title = Start again?
guess-restart-text = Your score with this side will be cleared.
# The score.
guess-keep = Keep it
