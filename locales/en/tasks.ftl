### What is said while the player solves something on the board: an exercise, a puzzle or a problem.
### $side is "red" or "white". It is the opponent, unless a comment says otherwise.
### $played and $guess are moves, such as 11-15.

## The stages of the course, as headings

tasks-stage-basics = Basics
tasks-stage-beginner = Beginner
tasks-stage-advanced = Advanced
# Endgames.
tasks-stage-endings = Endings
# The classic endings.
tasks-stage-classics = Classics

## What to do. Here $side is the player's.

tasks-play-and-win =
    { $side ->
        [red] Red to play and win.
       *[white] White to play and win.
    }
tasks-play-and-draw =
    { $side ->
        [red] Red to play and draw.
       *[white] White to play and draw.
    }
tasks-own-mistake = In your game you played the move shown. Find a better one.

## What a wrong move costs. "That" is the move.

# This and the next follow a sentence on the piece that is lost.
tasks-win-gone = The win is gone.
tasks-game-lost = The game is lost.
tasks-win-gone-to-a-draw =
    { $side ->
        [red] The win is gone: Red can now hold the draw.
       *[white] The win is gone: White can now hold the draw.
    }
tasks-game-lost-by-force =
    { $side ->
        [red] The game is lost: Red can now force a win.
       *[white] The game is lost: White can now force a win.
    }
tasks-no-win-found = The engine finds no win after that.
# To hold is to keep the draw.
tasks-no-hold-found = The engine finds no way to hold after that.
tasks-too-slow =
    { $side ->
        [red] Too slow: Red can now hold out until the 40-move rule draws.
       *[white] Too slow: White can now hold out until the 40-move rule draws.
    }
tasks-allows-repetition =
    { $side ->
        [red] That lets Red repeat a position for the third time: a draw.
       *[white] That lets White repeat a position for the third time: a draw.
    }
tasks-circling = That goes round in circles, and risks a draw by repetition.

## An exercise in winning a piece

tasks-attack-forces-capture =
    { $side ->
        [red] Yes! Red has to capture. Go on.
       *[white] Yes! White has to capture. Go on.
    }
tasks-attack-goes-on =
    { $side ->
        [red] Yes! Red cannot save everything now. Go on.
       *[white] Yes! White cannot save everything now. Go on.
    }
tasks-attack-missed =
    { $side ->
        [red] That misses a sure way to win a piece, and lets Red off.
       *[white] That misses a sure way to win a piece, and lets White off.
    }
tasks-draws-the-game = That draws the game.

## A wrong move in an exercise on a good habit

tasks-outside-the-centre = That square is outside the centre.
# A guard is a man that has stayed on the back row.
tasks-guard-moved = That takes a guard off your back row.
tasks-lets-a-king-through =
    { $side ->
        [red] Now Red gets through to a king.
       *[white] Now White gets through to a king.
    }
tasks-on-the-edge = That puts a man on the edge, where it has only one way forward.
tasks-no-trade =
    { $side ->
        [red] That forces no trade: Red has nothing to capture.
       *[white] That forces no trade: White has nothing to capture.
    }
tasks-unwanted-trade =
    { $side ->
        [red] That trades pieces, which suits Red.
       *[white] That trades pieces, which suits White.
    }
tasks-allows-a-trade =
    { $side ->
        [red] Now Red can force a trade.
       *[white] Now White can force a trade.
    }

## An exercise with a target to reach. Only the first follows a right move. Spell out one and two,
## since a figure could be taken for a square's number.

tasks-moves-needed =
    { $count ->
        [one] Good. One more move will do it.
        [2] Good. You need two more moves.
       *[other] Good. You need { $count } more moves.
    }
# The player was asked to play another.
tasks-another-move = That was { $played }.
tasks-another-square = That move ends on another square.
tasks-takes-too-few =
    { $count ->
        [one] That takes a piece, and you can take more.
        [2] That takes two pieces, and you can take more.
       *[other] That takes { $count } pieces, and you can take more.
    }
tasks-no-crown = That move does not crown a man.
tasks-not-finished =
    { $side ->
        [red] Red can still move, so the game goes on.
       *[white] White can still move, so the game goes on.
    }
# "In time", here and below: within the moves that the exercise allows. There is no clock.
tasks-too-late-to-reach = Now you cannot get there in time.
tasks-too-late-to-capture = Now you cannot make the capture in time.
tasks-too-late-to-crown = Now you cannot crown a man in time.
tasks-too-late-to-finish =
    { $side ->
        [red] Now Red can hold out for longer.
       *[white] Now White can hold out for longer.
    }

## A puzzle

tasks-puzzle-going = That is the move. Keep going.
tasks-puzzle-wins-too = That wins too, though the puzzle had another way in mind.
tasks-puzzle-saves-too = That saves the game too, though the puzzle had another way in mind.
tasks-puzzle-good-too = The puzzle had another way in mind, but the engine finds yours good too.

## What a hint would do. Very short: each stands with the word on the Hint button.

tasks-hint-costs-rating = costs rating
# The run is a streak of puzzles solved without a miss.
tasks-hint-ends-the-run = ends the run
tasks-hint-counts-as-a-miss = counts as a miss

## Once it is solved. "It" is the puzzle or position, which will be set again.

# $change has its sign: +12 or −8.
tasks-new-rating = Rating { $rating } ({ $change }).
tasks-will-come-back = It will come back.
tasks-comes-back =
    { $days ->
        [1] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }
tasks-learnt = You have learnt this one.
tasks-missed-comes-back = What you missed comes back tomorrow.

## A problem from an imported book. "The book" is that printed book.

tasks-problem = Problem
tasks-problem-numbered = Problem { $number }
tasks-problem-over = The game is already over in this position.
tasks-problem-no-task = The book gives no result, and the engine finds no win for either side.
tasks-problem-unconfirmed-win = The engine cannot confirm the printed win, so it could not judge your moves fairly.
tasks-problem-unconfirmed-draw = The engine cannot confirm the printed draw, so it could not judge your moves fairly.
# $side really wins.
tasks-problem-won-not-drawn =
    { $side ->
        [red] The book gives this as a draw, but it is a win for Red.
       *[white] The book gives this as a draw, but it is a win for White.
    }
# Here and in the next, $side is the book's winner.
tasks-problem-drawn-not-won =
    { $side ->
        [red] The book gives this as a win for Red, but it is a draw.
       *[white] The book gives this as a win for White, but it is a draw.
    }
tasks-problem-won-by-the-other =
    { $side ->
        [red] The book gives this as a win for Red, but it is a win for White.
       *[white] The book gives this as a win for White, but it is a win for Red.
    }
tasks-problem-flaw = The printed solution goes wrong with { $played }.

## Guess the move. $side is the one whose moves the player is guessing.

tasks-guess-same = That is the move that was played.
tasks-guess-same-mistake = That was played, but it was a mistake.
tasks-guess-as-good =
    { $side ->
        [red] Red played { $played }, but your { $guess } is at least as good.
       *[white] White played { $played }, but your { $guess } is at least as good.
    }
tasks-guess-good =
    { $side ->
        [red] Red played { $played }, but your { $guess } is good too.
       *[white] White played { $played }, but your { $guess } is good too.
    }
# "Loose": inaccurate.
tasks-guess-loose =
    { $side ->
        [red] Red played { $played }, and your { $guess } is a little loose.
       *[white] White played { $played }, and your { $guess } is a little loose.
    }
tasks-guess-mistake =
    { $side ->
        [red] Red played { $played }, and your { $guess } is a mistake.
       *[white] White played { $played }, and your { $guess } is a mistake.
    }

## Why something cannot be done. Each ends another sentence: no capital, and no full stop.

tasks-no-such-task = there is no such lesson or drill
tasks-no-such-lesson = there is no such lesson
tasks-no-such-exercise = there is no such exercise
tasks-cannot-restart = only an exercise, a drill, a problem or a line can be started again
tasks-problem-gone = it is no longer in a problem book
