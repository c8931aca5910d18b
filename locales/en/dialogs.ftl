### The system's own windows for opening, saving and sharing a file.

## Their titles

dialogs-import = Import games
dialogs-export = Export games
# A verb: to save a backup.
dialogs-back-up = Back up
# A verb: to bring a backup in.
dialogs-restore = Restore
# The player chooses a folder.
dialogs-backup-folder = Keep backups in
dialogs-save-picture = Save the picture
# A web page, to print.
dialogs-save-page = Save the page
# The table of a club's players.
dialogs-save-table = Save the table
# A message to a friend.
dialogs-save-move = Save the move
dialogs-save-log = Save the error log

## The kinds of file that they offer to show

dialogs-kind-games = Checkers games
dialogs-kind-games-and-backups = Checkers games and backups
dialogs-kind-backups = Checkers Master backups
dialogs-kind-moves = Checkers moves
dialogs-kind-pictures = Pictures
dialogs-kind-pages = Web pages
dialogs-kind-spreadsheets = Spreadsheets
dialogs-kind-logs = Logs
dialogs-kind-all = All files

## Names for new files, without the ending: only small letters with no accents, and hyphens

dialogs-file-game = game
dialogs-file-games = games
dialogs-file-opening = opening
dialogs-file-position = position
dialogs-file-board = board
dialogs-file-move = move

## Errors. Each follows a colon, so it has no capital and no full stop.

# A phone may not say what a chosen file is called. This is then shown as its name.
dialogs-nameless-file = Games
# $name is a file's. $cause is a clause, such as the next message or "the disk is full".
dialogs-unwritable = { $name } cannot be written: { $cause }
# "It" is the file.
dialogs-read-back-wrong = it did not read back as it was written
dialogs-may-be-damaged = { $cause }, and what is there now may be damaged
dialogs-no-dialog = the file dialog could not be shown: { $cause }
# A phone's panel for sending something to another app.
dialogs-no-share-sheet = the share sheet could not be shown: { $cause }
# "One" is a share sheet.
dialogs-only-on-a-phone = only a phone has one
dialogs-window-not-ready = the window is not ready
dialogs-no-such-command = there is no such command
