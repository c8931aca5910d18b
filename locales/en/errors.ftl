### Why something could not be done.
###
### Each message is a clause in lower case with no full stop, since it is shown after a colon:
### "Something went wrong: …", "Your game could not be saved: …". $cause is another such clause.
### $path is a file or a folder. $detail is the system's or a programmer's own text, as it came.
### A $count here is a fixed limit, and is never 1.

## The app itself

errors-stale = the game has moved on
errors-panic = the app met a fault of its own. The details are in errors.log
errors-internal = the app met a fault of its own ({ $detail })
errors-bad-setting = that setting cannot be used ({ $detail })
errors-cancelled = it was cancelled

## Any file

errors-disk-full = the disk is full
errors-no-permission = the app does not have permission
errors-read-only = the file or its disk is read-only
errors-not-found = the file or folder was not found
# Where a file was expected.
errors-is-a-folder = it is a folder
errors-cannot-open = the file cannot be opened
errors-file-locked = another program is using the file
errors-damaged-file = the file is damaged
errors-disk-failed = the disk could not be read or written
errors-system = the system says “{ $detail }”
errors-unwritable = { $path } cannot be written: { $cause }

## The saved data

errors-no-data-folder = there is no home folder to keep data in; set CHECKERS_DATA_DIR
errors-in-use = another Checkers Master is open on the same data folder
errors-closed = the data has been closed
errors-newer-version = the saved games are from a newer version of Checkers Master
# A record is one stored item, such as a game.
errors-damaged-record = a saved record is damaged
errors-data-locked = another program has locked the saved data

## Backups

errors-no-backup = the file is not a whole Checkers Master backup
errors-backup-unread = the file is not a whole Checkers Master backup ({ $cause })
errors-backup-left-folder = that backup is no longer in the folder
errors-backup-not-kept = that backup is no longer kept
errors-no-restore = there is no restore to undo

## Endgame tables

errors-tables-running = the endgame tables in { $path } are already being built
errors-tables-no-room = the endgame tables need { $needed } MB more in { $path }, and only { $free } MB are free
errors-tables-unusable = an endgame table in { $path } is unusable: delete the folder and build again
# $cause is one of the six below, where "it" is the table.
errors-table-unused = the endgame table { $path } is not used, because { $cause }
errors-table-unreadable = it cannot be read: { $cause }
errors-table-foreign = it is not an endgame table
errors-table-format = it is in format { $format }, which this version does not read
errors-table-length = it is cut short or has the wrong length
errors-table-checksum = its checksum does not match
errors-table-contents = it does not hold the ending that it is named for

## Players and the PIN

errors-long-name = a name can have { $count } letters
errors-name-taken = another player has that name
errors-only-player = the only player cannot be removed
errors-wrong-pin = that is not the PIN
errors-pin-digits = a PIN is { $count } digits
# The word that clears a forgotten PIN.
errors-wrong-word = that is not the word
errors-needs-pin = that needs the PIN

## Play

errors-not-your-turn = it is not your turn
errors-not-computers-turn = it is not the computer's turn
# So there is no level to change.
errors-two-people = two people are playing
errors-already-rated = your games have already given you a rating
errors-no-such-opponent = your opponent is not another player on this device
errors-large-handicap = a handicap is at most 4 men
# $side is "red" or "white".
errors-over-no-pieces =
    { $side ->
        [red] the game is already over, since Red has no pieces
       *[white] the game is already over, since White has no pieces
    }
errors-over-no-move =
    { $side ->
        [red] the game is already over, since Red cannot move
       *[white] the game is already over, since White cannot move
    }
errors-no-such-level = there is no level { $level }
errors-clock-time = a clock must have some time, and at most { $count } minutes
errors-clock-increment = at most { $count } seconds can be added for a move
# A period of the clock: so many moves in so much time.
errors-clock-period = a period has from 1 to { $count } moves

## Games, which is the name of a screen

errors-no-such-game = that game is no longer in Games
# Those of a damaged game.
errors-moves-missing = its moves are missing
errors-importing = an import is running, so try again when it has finished
errors-unsavable = the game is too large to save: { $cause }
errors-no-such-collection = that collection is no longer in Games
errors-collection-unnamed = a collection needs a name
errors-long-collection = a name can have at most { $count } characters
errors-collection-taken = there is already a collection with that name
# From and Until are the labels of the two date fields among the filters, in games.ftl.
errors-dates-reversed = From is later than Until

## Study and Review

errors-no-such-square = squares are numbered 1 to 32
errors-several-games = the text holds several games, so import it in Games
errors-edit-unsavable = that could not be saved: { $cause }
errors-review-unsaved = the review has not been saved yet
