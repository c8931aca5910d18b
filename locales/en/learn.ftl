### The Learn tab: the course’s contents.

## What is next

# Under the title of the next lesson.
learn-up-next = Up next. { $done } of { $total } lessons done.
learn-begin = Begin
learn-continue = Continue
# Spoken: the name of a progress bar.
learn-lessons-done = Lessons done
learn-finished = You have finished the course
# “It” is what the player has learnt.
learn-finished-detail = Puzzles and the endings here keep it sharp.
learn-go-to-puzzles = Go to Puzzles

## A stage of the course

# Lessons.
learn-stage-done = { $done } of { $total } done
# Spoken.
learn-exercises-done =
    { $total ->
        [one] { $done } of { $total } exercise
       *[other] { $done } of { $total } exercises
    }
# Spoken: this lesson has been done.
learn-lesson-done = Done

## Other places

learn-how-to-play = How to play
learn-how-to-play-detail = The controls, rules and tips on one page
learn-for-club-players = For club players
learn-openings = Openings
learn-openings-detail = The three-move ballots and the classic openings, from either side
learn-problem-books = Problem books
learn-problem-books-detail = Solve an imported collection, or guess the moves of a master’s game

## Endings

learn-classics = Classic endings, against perfect play
learn-studies = Classic endings for club players
# Kinds of ending that give a new position each time.
learn-endless = Endless endings
learn-carry-on = Carry on where you left off
learn-study-detail =
    { $count ->
        [one] A lesson and { $count } drill
       *[other] A lesson and { $count } drills
    }
# Drills.
learn-drills-done = { $done } of { $total }

## A failure

# $cause is a clause in lower case, with no full stop.
learn-unopened = The course could not be opened: { $cause }.
