### What the app says of its saved data, its players and the game in Study.
### $cause is a clause in lower case with no full stop, from errors.ftl or faults.ftl.
### $path is a file or a folder. $side is "red" or "white".

## Players

# The name of one who has given none. It must hold the number as digits.
record-player-number = Player { $number }
# Tells apart two players of the same name.
record-namesake = { $name } { $number }
# One plain word, which is typed out to clear a forgotten PIN. Case and accents do not matter.
record-pin-word = forgotten

## One word in the name of a backup's file, as in checkers-rescued-2027-01-02

record-file-player = player
record-file-rescued = rescued

## Notices of repairs

record-file-deleted = Your data's file was deleted, so it has been saved again.
record-file-replaced = Your data's file was replaced while in use, so it has been saved again. The other one is in { $path }.
record-upgrade-damaged = Some of your saved data was damaged. All that could be read has been recovered, and the old files are kept in { $path }.
record-last-game-unopened = Your last game could not be opened: { $cause }.

## A salvage. Several of these follow each other, in this order. $things is a list of the last three.

record-damaged = Your saved data was damaged.
record-missing = Your saved data was missing.
record-recovered = Recovered from it: { $things }.
record-from-backup = From the backup of { $date }, as they were then: { $things }.
record-not-recovered = Not recovered: { $things }.
record-newer-lost = Anything newer is lost.
record-nothing-recovered = Nothing could be recovered.
record-damaged-kept = The damaged file is kept in { $path }.
record-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
record-reviews =
    { $count ->
        [one] { $count } review
       *[other] { $count } reviews
    }
# Stored items of any other kind.
record-others =
    { $count ->
        [one] { $count } other record
       *[other] { $count } other records
    }

## Study

record-study-unread = A study that you left open could not be read ({ $cause }). It is kept as it is.
record-two-studies = You had left two studies unsaved. The earlier one is now saved in Games.
record-engine-stopped = The engine has stopped: { $cause }
# The title when no game is open.
record-free-board = Free board
# In the list of moves, where the pieces were set up afresh.
record-new-position = New position
# Written into the game's comment. $rest is the part of a score sheet that could not be read.
record-not-read = Not read: { $rest }
record-has-won =
    { $side ->
        [red] Red has won
       *[white] White has won
    }
record-repetition = Drawn by repetition
record-forty-moves = Drawn by the 40-move rule

## The engine's verdict on a line. Very short: a narrow column.

# A decimal number such as +0.25. Change only the decimal mark.
record-estimate = { $whole }.{ $hundredths }
# $count is moves.
record-wins-in =
    { $side ->
        [red] Red wins in { $count }
       *[white] White wins in { $count }
    }
record-wins =
    { $side ->
        [red] Red wins
       *[white] White wins
    }
# A noun: the result.
record-draw = Draw
