### The Puzzles tab.

## The way in

puzzles-unrated = Find the winning move
puzzles-none-solved = Puzzles get harder or easier to suit you.
puzzles-solve = Solve puzzles
puzzles-carry-on = Carry on
puzzles-rating = Puzzle rating { $rating }
# $count is a number of puzzles, and may be 1.
puzzles-solved-at-once = { $count } solved at the first try
# The title over one.
puzzles-puzzle = Puzzle

## The daily puzzle

puzzles-daily = Daily puzzle
puzzles-daily-detail =
    { $side ->
        [red] Red to play. It is the same for everyone.
       *[white] White to play. It is the same for everyone.
    }
puzzles-daily-solved = Solved. There is a new one tomorrow.
# Spoken: it has been solved.
puzzles-daily-done = Done

## Other ways to solve

# A run of puzzles, which ends at the first miss.
puzzles-streak = Streak
puzzles-streak-detail = Easy to hard, until you miss
puzzles-missed = Missed puzzles
puzzles-missed-detail = A puzzle that you miss comes back here
puzzles-mistakes = My mistakes
puzzles-mistakes-detail = Review a game, and your blunders come back here
puzzles-themes = Themes
puzzles-streak-begun = Carry on your run of { $count }
# Short: the longest run.
puzzles-streak-best = Best { $count }
# This and the next two make a list. $count is a number of puzzles, and may be 1.
puzzles-due = { $count } to solve now
puzzles-waiting = { $count } for later
puzzles-learnt = { $count } learnt
# Short: puzzles of one theme. $count may be 1.
puzzles-theme-solved = { $count } solved

## What costs most

# Kinds of mistake.
puzzles-costs = What costs you most
puzzles-lesson = Lesson: { $title }
# Short.
puzzles-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }

## A failure

# $cause is a clause in lower case, with no full stop.
puzzles-unopened = The puzzles could not be opened: { $cause }.
