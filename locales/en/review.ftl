### Review: the coach goes through a game, or through several.
### A $cause is a clause that says why, with no capital and no full stop.
### A $move is as "11-15", and a $number is that of a move on the score sheet.

## The screen

review-title = Game review
# Play and Study are the tabs common-play and common-study.
review-back-to-play = Back to Play
review-back-to-study = Back to Study
review-back-to-games = Back to the games
review-not-started = The review could not start
review-cause = The cause: { $cause }.
# A narrow button: open this position in Study. Two short words at most.
review-analyse = Analyse here

## The main button, a third of a phone wide

# Verb: stop the review.
review-stop = Stop
review-finish = Finish the review
review-next-step = Next step
review-step-place = { $step } of { $steps }
# Look for a better move than the one that was played.
review-retry = Try again
# A turning point is a move that changed the course of the game.
review-first-turning-point = First turning point
review-next-turning-point = Next turning point
# Noun.
review-move-number = Move { $number }

## The coach's card

review-coach = Coach
review-failed = The review could not be finished
review-running = Reviewing the game…
review-stopped = The review was stopped
review-moves-reviewed = Moves reviewed
review-failed-because = The review could not be finished: { $cause }.
review-ready = The review is ready.
# Spoken. $label is one word, such as "blunder", and $text is the coach's sentences.
review-spoken-note = { $move }, { $label }. { $text }
review-story = How the game went
review-turning-points =
    { $count ->
        [one] The coach found { $count } turning point.
       *[other] The coach found { $count } turning points.
    }
# Adds the full stop to a sentence on where the game left the opening book.
review-book-exit = { $text }.
review-deeper = Looking deeper…
review-notes-kept = The notes are in the game, to be seen in Study.
# A button: write the coach's notes into the game.
review-keep-notes = Keep the notes
# A button: see how the opening book goes on.
review-book-line = The book’s line

## The heading over one move. A verdict is followed by the move.

review-book = A known opening move
review-forced = The only move
review-best = The best move
review-good = A good move
review-inaccuracy = A small slip
review-mistake = A mistake
review-blunder = A blunder
review-decisive = The losing move
review-better-way = The better way
# The move that the player has just tried in place of the game's.
review-your-try = Your try
review-challenge = Find a better move
review-challenge-again = Not that one: try again
review-solved = Well found
review-judging = Looking at it…
review-to-move =
    { $side ->
        [red] Red to move.
       *[white] White to move.
    }

## Up to four buttons in a row, under the coach's words. Keep them short.

review-show-why = Show why
# Show the better move.
review-show-better = Show better
review-skip = Skip
review-lesson = Lesson
review-lesson-spoken = Lesson: { $title }

## The graph

review-overview = Accuracy and winning chances
# Small, under or after a per cent. One word.
review-accuracy-caption = accuracy
# Shares half a phone's width with one of the next two. Very short.
review-chances = Winning chances
# Noun: the position before the first move.
review-graph-start = Start
review-graph-place = Move { $number } of { $last }
# Names the slider that picks a move.
review-graph-spoken = Move, on the graph of winning chances

## Several games together

review-together = Review together
# Over a choice of people.
review-whose = Whose mistakes
review-whose-you = You
review-whose-both = Both sides
# The title of the screen where they are practised.
review-my-mistakes = My mistakes
review-games = The games
# $percent is as "85%".
review-game-accuracy = { $percent } accuracy
review-game-no-mistakes = No mistakes
review-game-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-progress = Progress
# Spoken: the share of the games that is done.
review-progress-bar = Reviewed
review-together-failed = The games could not be reviewed
review-together-stopped =
    { $count ->
        [one] Stopped after { $reviewed } of { $count } game
       *[other] Stopped after { $reviewed } of { $count } games
    }
review-together-stopped-deeper = Stopped before the deeper look was done
review-together-loading = Opening the games…
review-together-nothing = There is nothing to review
review-together-done =
    { $count ->
        [one] { $count } game reviewed
       *[other] { $count } games reviewed
    }
review-together-running = Reviewing game { $game } of { $games }…
review-together-deeper = Looking deeper at game { $game } of { $games }…
# A review of a game in progress would be unfair help.
review-left-out-unfinished =
    { $count ->
        [one] Left out as still being played, where a review would be help: { $count } game.
       *[other] Left out as still being played, where a review would be help: { $count } games.
    }
review-left-out-others =
    { $count ->
        [one] Left out as a copy, or with no moves to review: { $count } game.
       *[other] Left out as a copy, or with no moves to review: { $count } games.
    }
review-carry-on = Carry on

## What one person's mistakes have in common

review-in-common = What the mistakes have in common
# Over the name of a kind of mistake.
review-commonest = What comes up most
review-none-reviewed = None of these games has been reviewed yet
review-none-found = The coach found no mistake
review-none-twice = No kind of mistake came up twice
review-accuracy = Accuracy
review-mistakes = Mistakes
# How many of the mistakes were blunders.
review-blunders = Of them, blunders
review-in-opening = In the opening
review-in-middle = In the middle game
review-in-ending = In the ending
review-practise = Practise my mistakes
# How often a kind of mistake was made.
review-once = Once
# $times is 2 or more.
review-how-often =
    { $count ->
        [one] { $times } times, in { $games } of { $count } game
       *[other] { $times } times, in { $games } of { $count } games
    }
review-example = Move { $number }, { $move }
