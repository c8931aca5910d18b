### A lesson, and any task on a board: an exercise, a drill, a puzzle, an opening or a book’s
### problem.

## A lesson. Two buttons share a phone’s width

practice-show-me = Show me
practice-skip-to-exercises = Skip to exercises
# The demonstration’s step.
practice-previous-step = Previous
practice-next-step = Next
# Ends the demonstration, and begins the exercises.
practice-your-turn = Your turn
practice-choose-drill = Choose a drill
practice-next-exercise = Next exercise
practice-next-lesson = Next lesson
practice-finish = Finish
# Short, beside the title: the demonstration’s step.
practice-step-place = Watch: { $number } of { $total }
# Likewise, the exercise.
practice-exercise-place = { $number } of { $total }
practice-drill = Drill { $number }
# $cause is a clause in lower case, with no full stop.
practice-lesson-unopened = The lesson could not be opened: { $cause }.

## Finding squares by their numbers

practice-find-square = Find square { $square }
# $square is the number of the square that was tapped.
practice-wrong-square = That is { $square }. Try again.
practice-squares-found = { $found } of { $total } found
practice-show-square = Show the square

## A task

# A heading, for any kind of task.
practice-solved = Solved
# A heading: not that move.
practice-wrong = Not that one
# Spoken: the name of a list.
practice-moves-so-far = Moves so far
# Spoken. $square is a square’s number.
practice-hint-piece = Move the piece on { $square }.
# Spoken. $move is such as “11-15”.
practice-hint-move = Play { $move }.
practice-your-side =
    { $side ->
        [red] You play Red.
       *[white] You play White.
    }
# $name is an opening’s English name, such as “Old Fourteenth”.
practice-from-opening = From the { $name }.
# Short, beside the title: how many positions wait after this one.
practice-more-due = { $count } more
# Short, beside the title: puzzles solved in a row, and the longest such run.
practice-run = Run { $length } · Best { $best }
practice-run-ends =
    { $isBest ->
        [yes] Your run ends at { $length }, your best so far.
       *[no] Your run ends at { $length }.
    }
practice-empty-run-ends = That ends the run.
practice-searching = The engine is looking…
practice-unopened = This could not be opened

## A task’s buttons. Short: up to three share a phone’s width

# The next puzzle or position.
practice-next = Next
# Of the same opening.
practice-another-line = Another line
practice-new-run = New run
# Takes this position out of those that come back.
practice-remove = Remove
practice-new-position = New position
practice-skip = Skip
practice-restart = Start again
# Goes on from here as a game.
practice-play-it-out = Play it out
practice-open-in-study = Open in Study
# The wrong move.
practice-take-back = Take it back
# Shows the moves again.
practice-replay = Replay
practice-show-move = Show the move

## Removing a position. “It” is the position

practice-remove-title = Remove this one?
practice-keep = Keep it
practice-remove-mistake = It will not come back, unless you blunder here again in another game.
practice-remove-puzzle = It will not come back under Missed puzzles.
practice-remove-opening = It will not come back, unless you practise a line through it again.

## When no puzzle or position is due

practice-no-missed = No missed puzzles
practice-no-missed-detail = A puzzle that you miss comes back here the next day, until you know it.
practice-no-mistakes = No mistakes here yet
practice-no-mistakes-detail = After a game, choose Review. Your blunders then come back here as puzzles.
practice-no-openings = No opening positions
practice-no-openings-detail = Practise an opening, and its positions come back here.
practice-none-today = Nothing more for today
# Positions, here and in the next two.
practice-later =
    { $count ->
        [one] One comes back on a later day.
       *[other] { $count } come back on a later day.
    }
practice-all-learnt = All learnt
practice-all-learnt-detail = Any new ones will be kept here.
# $cause is a clause in lower case, with no full stop.
practice-tally-unopened = This could not be opened: { $cause }.

## A book’s problem

practice-next-problem = Next problem
practice-problem = Problem
practice-checking = Checking the book’s answer…
practice-answer-in-study = Show the answer in Study
# Over the book’s own notes.
practice-from-book = From the book
# $cause is a clause in lower case, with no full stop.
practice-problem-unopened = The problem could not be opened: { $cause }.
# The problem’s answer could not be confirmed.
practice-set-aside = This one is set aside
practice-tables-would-help = With larger endgame tables, fewer problems are set aside.
# Follows the sentence above.
practice-six-cost = They take some minutes to work out, and about 50 MB.

## The endgame tables, which give perfect play

practice-past-tables = This is past the endgame tables, so you face the engine at full strength.
practice-needs-six = You face full strength. Perfect play needs tables that take some minutes and 50 MB.
practice-needs-seven = You face full strength. Perfect play needs the seven-piece tables, which Settings can build.
practice-build-six = Build the six-piece tables
practice-build-seven = Build the seven-piece tables
practice-building = Building the tables. You can play meanwhile.
# Of the tables. $disk and $memory are such as “500 MB”.
practice-seven-cost =
    { $minutes ->
        [one] They need { $disk } of disk, and { $memory } of memory for about { $minutes } minute.
       *[other] They need { $disk } of disk, and { $memory } of memory for about { $minutes } minutes.
    }
# $cause is a clause in lower case, with no full stop.
practice-build-stopped = The build stopped: { $cause }.
