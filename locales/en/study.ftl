### Study: a board for analysing, with the engine, variations and comments.
### A study is the work that is on this board. Games is the tab common-games.
### A $cause is a clause that says why, with no capital and no full stop.

## The screen

study-failed = Study could not be opened
# Three tabs in a row: the game's moves, the engine, and what was played from here in other games.
study-moves = Moves
study-engine = Engine
study-explorer = Explorer
# Its place in a list of games.
study-place = { $game } of { $games }
study-previous-game = Previous game
study-next-game = Next game
# Small, beside three buttons, as are the next three. Short.
study-nothing-to-save = Nothing to save
study-is-saved = Saved in Games
study-is-unsaved = Not saved to Games
# $time was on the player's clock, as "4:30".
study-time-left = { $time } left
study-no-moves = Move for both sides. Step back and play another move to add a variation.
study-not-opened = That could not be opened: { $cause }.
study-not-opened-deleted = That could not be opened: the game has been deleted.

## Spoken after something is done

study-undone = Undone.
study-redone = Redone.
study-saved = Saved to Games.
# Adds the full stop to how the game ended.
study-outcome = { $outcome }.
# $from and $to are the numbers of squares.
study-arrow-drawn = Arrow from { $from } to { $to } drawn.
study-arrow-erased = Arrow from { $from } to { $to } rubbed out.
study-mark-drawn = Mark on square { $square } drawn.
study-mark-erased = Mark on square { $square } rubbed out.

## A row of buttons, each a sixth of a phone wide. One short word is best.

# Verb: have the coach go through the game.
study-review = Review
# Verb: comment on this move, or delete it.
study-edit = Edit
# A button: draw arrows and marks on the board.
study-draw = Arrows
# Verb: place pieces to make a position.
study-set-up = Set up

## The menu under More

study-save = Save to Games
study-details = Game details
study-draw-marks = Draw arrows and marks
study-share = Share
study-play-from-here = Play from here
study-own-line = Add to my openings
# The set openings that are drawn by lot in tournaments.
study-ballots = Three-move ballots
study-new = New study
# A FEN is a position as text.
study-copy-position = Copy the position as FEN
study-flip = Flip the board

## Drawing on the board

study-draw-advice = Drag to draw an arrow, or tap a square to mark it. Do it again to rub it out.
study-draw-keys = Or type 11-15 or 11, then Enter. The right mouse button draws at any time.
# A button: rub out every arrow and mark.
study-clear-marks = Clear

## The engine. Its depth is how many moves it has looked ahead, and a line is a run of moves.

# The engine is switched off.
study-engine-off = Off
study-engine-withheld = Off until your game by message ends
study-engine-thinking = Thinking…
study-proved-by-tables = Proved by the endgame tables
# These four should fit one line of a phone. $time is as "0:07".
study-proved-running = Proved · depth { $depth } · { $time }
study-estimate-running = Estimate for Red · depth { $depth } · { $time }
study-proved-finished = Proved · ended at depth { $depth } · { $time }
study-estimate-finished = Estimate · ended at depth { $depth } · { $time }
study-line-proved = Proved at depth { $depth }
# Explains a score: +1.00 means that Red is as well off as with one more man.
study-line-estimate = Estimate at depth { $depth }, in men for Red
# $percent is as "55%".
study-chances = Red’s chances: { $percent }
study-line = The engine’s line
study-line-close = Close the line
# A button, a third of a phone wide, as is the next.
study-line-play = Play to here
study-line-add = Add as variation
# The endgame tables, which hold the exact result of positions with few pieces.
study-tables-building = Building the tables. You can carry on meanwhile.
# A button, verb.
study-tables-pause = Pause
# $disk and $memory are sizes, as "300 MB".
study-tables-six = The six-piece tables would settle this. They take some minutes and { $disk }.
study-tables-seven =
    { $minutes ->
        [one] The seven-piece tables would settle this. They take about { $minutes } minute, { $disk } of disk and { $memory } of memory.
       *[other] The seven-piece tables would settle this. They take about { $minutes } minutes, { $disk } of disk and { $memory } of memory.
    }
study-tables-failed = The build stopped: { $cause }.
study-tables-build-spoken = Build the tables
# A button, verb.
study-tables-build = Build

## The explorer: the moves that were played from this position. The book is the opening book.

# What the book says of a move, in a narrow column, as are the next three.
study-book-only-move = Only move
# Adjective: a good, safe move.
study-book-sound = Sound
study-book-doubtful = Doubtful
study-book-losing = Loses
study-player-as =
    { $side ->
        [red] { $name } as Red
       *[white] { $name } as White
    }
study-remove-filter = Remove filter: { $filter }
# Shares a row with the next two buttons. Keep all three short.
study-moves-from-here = Moves from here
# Verb: count only some of the games.
study-narrow = Narrow
study-find-games = Find games
study-none-of-these = None of these games goes on from here.
study-none-at-all = Neither the book nor any of your games goes on from here.
# Spoken before the number of games that have a move.
study-games-label = Games:
# Under the explorer’s rows, each of which has a count and a bar of three colours.
study-explorer-key = Games, and how they ended: Red won, drawn, White won
# Numbers of games, which can be selected on.
study-results-spoken = Red won { $red }, { $draws } drawn, White won { $white }
study-not-searched = Your games could not be searched: { $cause }.
study-narrow-title = Narrow the explorer
study-narrow-collection = Collection
study-narrow-player = Player
study-narrow-anyone = Anyone
# Its three choices share a row.
study-narrow-side = The player’s side
study-narrow-either = Either side
study-narrow-red = As Red
study-narrow-white = As White
# A button: count every game again.
study-narrow-clear = Clear
study-narrow-show = Show moves

## Editing a move

# A title, noun. $move is as "11-15".
study-move = Move { $move }
study-before-first-move = Before the first move
# Over the field for a comment that comes before it.
study-introduction = Before the variation
# Noun.
study-comment = Comment
# Make it the main line. Nothing to do with crowning.
study-promote = Promote variation
study-delete-from-here = Delete from here

## Setting up a position

study-position-unusable = That cannot be studied: { $cause }.
study-square-emptied = Square { $square }, empty.
# Spoken. $piece is as "red king".
study-square-filled = Square { $square }, { $piece }.
study-position = Set up a position
# Over a choice of the four kinds of piece.
study-position-advice = Tap squares to add or remove
# A button: take every piece off.
study-position-clear = Clear
study-position-start = Usual start
# A button: go back to the position that was on the board.
study-position-as-study = As in the study
# Noun: whose move it is.
study-position-turn = Turn
study-fen = FEN
study-fen-paste = Paste a FEN
study-fen-copy = Copy the FEN
# A button: analyse this position.
study-position-done = Study it

## A pasted game

study-pasted-none = No game was found in the pasted text.
study-pasted-several = The text holds several games, so import it in Games.
study-pasted-open = Open on the board

## Mending a score sheet: the written moves of a game, one of which cannot be played

study-mend = Mend the score sheet
# Adds the full stop to what is wrong. It usually begins with a move.
study-mend-cause = { $cause }.
study-mend-advice = Play the right move, retype it, or step back.
study-mend-check = This is the rest of the game. Check it, and play on.
study-mend-rest = The rest of the game
study-mend-retype = Retype from here
# A button, a quarter of a phone wide, as is the next.
study-mend-stop = Stop here
# Play through the rest of the written moves.
study-mend-play-on = Play on
study-mend-end = End the game here?
# $result is as "Red won", in bold.
study-mend-short = The moves stop short of the sheet’s result: { $result }
study-mend-keep-result = Keep the result
study-mend-no-result = No result

## A game's details

# An event is the tournament, match or other occasion of a game.
study-event = Title or event
study-date = Date
# How a date is typed. Keep this order.
study-date-format = Year-month-day
# Of a tournament.
study-round = Round
study-not-saved = Nothing was saved: { $cause }.
# Its four choices share a row.
study-result = Result
study-red-won = Red won
study-drawn = Drawn
study-white-won = White won
# No result.
study-no-result = None
# Its three choices share a row.
study-own-game = Is this your own game?
study-own-side =
    { $side ->
        [red] I played Red
       *[white] I played White
    }
study-not-own = No
study-own-game-advice = Review will collect your mistakes from it, to practise in Puzzles.
study-date-unchanged = The date was not changed: { $cause }.

## After a change to the main line: the moves of the game itself, and not its variations

study-correction = Is this what was played?
# Under it stands, for example, "White won · I played White".
study-correction-about = You have changed the main line. If that corrects the score sheet, the game keeps:
study-correction-analysis-about = Analysis has no result, and does not count as a game of yours.
study-correction-analysis = It is analysis
study-correction-correct = Correct the game

## Saving

study-save-first = Save your study first?
study-save-why = The board has work that is not in Games.
study-save-mending = Some of the sheet is still to mend. It is saved as unfinished, with no result yet, and opens here again.
study-save-changed = The main line is no longer the one that was played. If you have corrected it, choose its result and your side again.
study-save-played = Your notes are added to the game that you played. If you have changed its main line, this is saved as a copy.
study-replace-saved = Replace the saved game
study-replace-original = Replace the original
# What saving will do, with that switch on and off.
study-replace-on = Saving overwrites it in Games
study-replace-off = It stays, and this is saved as a copy
# A button, a third of a phone wide, as is the next.
study-discard = Discard
study-finish-later = Finish later

## Adding a line to the player's openings

study-own-line-about = The moves up to this position become a line to practise. Which side do you play in it?
study-own-line-side =
    { $side ->
        [red] I play Red
       *[white] I play White
    }
# The places are common-learn and openings-title.
study-own-line-added = The line is in Learn, under Openings.
study-own-line-failed = It could not be added: { $cause }.

## Sharing

study-picture-spoken =
    { $side ->
        [red] The position, Red to move
       *[white] The position, White to move
    }
study-share-picture = Share picture
study-share-fen = Share FEN
study-copy-picture = Copy picture
study-save-picture = Save picture
study-save-page = Save the game as a page to print
study-page-about = With every note and variation, and diagrams.
study-picture-copied = The picture is copied.
study-picture-saved = Saved as { $file }.
study-page-saved = Saved as { $file }. Open it in a browser to print it.
study-share-failed = That did not work: { $cause }
