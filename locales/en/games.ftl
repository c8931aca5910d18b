### Games: the list of every game that was played, entered or imported.
### A $cause is a clause that says why, with no capital and no full stop.

## The screen

# A button: copy a game in from a paper score sheet.
games-enter = Enter a game
# A button, verb. Short.
games-export = Export
# A button, verb. Short.
games-import = Import
games-list = List of games
games-erase-title = Delete for good?
games-erase-warning =
    { $count ->
        [one] { $count } game will be gone, and cannot be brought back.
       *[other] { $count } games will be gone, and cannot be brought back.
    }
games-erase = Delete for good
# A button: do not delete them.
games-keep = Keep
games-search-spoken = Search players, events and comments
# In the empty search field. Short.
games-search = Search games
# A button, and the title of its sheet. Short.
games-filter = Filter
# A collection is a folder of games.
games-collections = Collections
games-new-collection = New collection
games-select-all = Select all
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# Of games.
games-selected-count =
    { $count ->
        [one] { $count } selected
       *[other] { $count } selected
    }
# Follows the number of deleted games: "3 games · kept for 30 days". $count is that number.
games-kept-for =
    { $count ->
        [one] kept for 30 days
       *[other] kept for 30 days
    }
games-remove-filter = Remove filter: { $filter }
games-edit-collection = Edit collection

## A game's row

games-row-loading = Loading
# A small badge on a game whose moves are still being entered.
games-row-unfinished = Unfinished
# A small badge, noun: this game is a copy of another.
games-row-copy = Copy
# A small badge: comments and variations.
games-row-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
games-row-select = Select { $title }
# Spoken, of one game.
games-row-starred = Starred
# A button: play an unfinished game on. Short.
games-resume = Resume

## An empty list

games-not-listed = Your games could not be listed
games-cause = The cause: { $cause }.
games-loading = Opening your games…
games-no-match = No game matches
games-no-match-advice = Try fewer words, or take off a filter.
games-clear-search = Clear the search
games-empty-collection = This collection is empty
# "More" is the button common-more.
games-empty-collection-advice = Select games in any list, then choose More to move them here.
games-none = No games yet
games-none-advice = Every game that you play is kept here. You can also import a PDN file, or paste moves from a book.
games-play = Play a game
games-import-games = Import games

## What can be done with the selected games

# Verb: have the coach go through the game.
games-review = Review
# Several games in one review.
games-review-together = Review together
games-unstar = Remove star
# Verb: mark as a favourite.
games-star = Star
games-move = Move to a collection
games-edit-details = Edit details
games-guess = Guess the move
# From Recently deleted. Short.
games-restore = Bring back
games-export-selected = Export selected
# A title, over a list of collections.
games-move-title =
    { $count ->
        [one] Move { $count } game to
       *[other] Move { $count } games to
    }

## What has just been done

games-deleted =
    { $count ->
        [one] Deleted { $count } game.
       *[other] Deleted { $count } games.
    }
games-deleted-collection = Deleted the collection.
games-undeleted = The games are back.
games-restored =
    { $count ->
        [one] Brought back { $count } game.
       *[other] Brought back { $count } games.
    }
games-erased =
    { $count ->
        [one] Deleted { $count } game for good.
       *[other] Deleted { $count } games for good.
    }
games-starred =
    { $count ->
        [one] Starred { $count } game.
       *[other] Starred { $count } games.
    }
games-unstarred =
    { $count ->
        [one] Removed the star from { $count } game.
       *[other] Removed the star from { $count } games.
    }
# To a collection.
games-moved =
    { $count ->
        [one] Moved { $count } game.
       *[other] Moved { $count } games.
    }
# Spoken: the cross that closes a message.
games-dismiss = Dismiss
# $work is "import", "export" or "copy" (to the clipboard), here and in the next.
games-work =
    { $work ->
        [import] Importing
        [export] Exporting
       *[copy] Copying
    }
games-work-progress =
    { $work ->
        [import] Importing
        [export] Exporting
       *[copy] Copying
    }: { $count ->
        [one] { $count } game
       *[other] { $count } games
    } so far
games-exported =
    { $count ->
        [one] Saved { $count } game to { $file }.
       *[other] Saved { $count } games to { $file }.
    }
# To the clipboard.
games-copied =
    { $count ->
        [one] Copied { $count } game.
       *[other] Copied { $count } games.
    }

## A collection

games-collection-name = Name
games-not-saved = That cannot be saved: { $cause }.
# The two lists are rows-recently-deleted and rows-my-games.
games-collection-deleting = Deleting it sends its games to Recently deleted. Those that you played here stay in My games.
games-collection-rename = Rename
games-collection-create = Create

## A game's details

games-details = Game details
# The tournament, match or other occasion of a game.
games-event = Event
games-date = Date
# An example of what can be typed. Write the month as common-month has it.
games-date-example = 21 Jun 1946
# Of a tournament.
games-round = Round
games-result = Result
# Over the choices Red, White and Neither.
games-my-side = I played
games-neither-side = Neither
games-details-saved = Saved the game’s details.
games-red-won = Red won
# A game's result.
games-drawn = Drawn
games-white-won = White won
games-no-result = No result

## The filter

games-player = Player
games-any-player = Anyone
# Any event.
games-any-event = Any
# Over a field for the earliest date.
games-from = From
games-until = Until
# In an empty field, half a phone wide.
games-year-or-date = Year or date
# Any result.
games-any-result = Any
# A game's first moves.
games-opening = Opening
games-any-opening = Any opening
# Games in which a given position arises.
games-position = Reaching a position
# In an empty field. A FEN is a position as text.
games-position-advice = Paste a FEN, or search from Study
# How the list is sorted. Its three choices share a row.
games-order = Order
games-order-listed = As added
games-order-newest = Newest
games-order-oldest = Oldest
games-not-searched = That cannot be searched for: { $cause }.
# A button: empty the filter's fields.
games-clear-filter = Clear
games-show = Show games

## The parts of a filter that is in use, each on a small chip

games-chip-newest = Newest first
games-chip-oldest = Oldest first
games-chip-player = Player: { $name }
# The side that this player had.
games-chip-side =
    { $side ->
        [red] As Red
       *[white] As White
    }
games-chip-event = Event: { $event }
# $date is a year or a date, as it was typed.
games-chip-from = From { $date }
games-chip-until = Until { $date }

## Export

games-export-title = Export games
# Its three choices share a row.
games-export-which = Which games
games-export-selection = Selected
games-export-found = This list
games-export-everything = Everything
# $games is games-count, in bold. PDN is a file format.
games-export-about = { $games } as PDN, with all variations and comments. Other checkers programs can open it.
games-export-share = Share
# A button, verb.
games-export-copy = Copy
games-export-file = Save file

## Import

games-import-file = Choose a PDN file
# Under the button above.
games-import-drop = or drop one anywhere on this window
games-import-paste = Or paste games
games-import-example = PDN, or just the moves: 11-15, 23-19, 8-11
games-import-pasted = Import pasted games
# A button: correct a wrong move of a pasted game.
games-mend = Mend on the board
# A button.
games-import-count =
    { $count ->
        [one] Import { $count } game
       *[other] Import { $count } games
    }

## How an import went. Several of these may follow each other.

games-import-cancelled = Cancelled, so nothing was imported.
games-import-unsure = Nothing is imported until you have checked it.
games-import-failed = Nothing was imported: { $cause }.
# In a file, or in pasted text.
games-import-empty = No games were found in it.
games-import-other-variant = This looks like another kind of draughts, so nothing was imported.
games-import-added =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
games-import-nothing-new = No new games.
games-import-merged =
    { $count ->
        [one] Added new notes to { $count } game of yours.
       *[other] Added new notes to { $count } games of yours.
    }
games-import-duplicates =
    { $count ->
        [one] Skipped { $count } duplicate.
       *[other] Skipped { $count } duplicates.
    }
games-import-faulty =
    { $count ->
        [one] { $count } game could not be read.
       *[other] { $count } games could not be read.
    }
games-import-warned =
    { $count ->
        [one] Please check { $count } warning.
       *[other] Please check { $count } warnings.
    }

## The report of an import

games-report = Import report
games-report-warnings = Warnings
games-report-faults = Games that could not be read
# $game is its place in the file.
games-report-game = Game { $game }
# $line is a line of the file's text.
games-report-line = Game { $game }, line { $line }
# $place is one of the two above.
games-report-warning = { $place }: imported, with a warning
# Of the warnings, or of the games that could not be read. There are always many.
games-report-first =
    { $count ->
        [one] Only the first is listed.
       *[other] Only the first { $count } are listed.
    }
