### Making a backup, and restoring one: merging it with what is here, or replacing that with it.

## Work in progress, and its failure. $work is making a backup, reading one, merging it, replacing
## everything with it, or undoing a restore.

# A title over a progress bar.
backups-doing =
    { $work ->
        [back-up] Backing up
        [read] Reading the backup
        [merge] Merging
        [replace] Replacing
       *[undo] Undoing the restore
    }
# A title.
backups-failed =
    { $work ->
        [back-up] No backup was made
        [read] That could not be opened
        [merge] Nothing was merged
        [replace] Nothing was replaced
       *[undo] The restore was not undone
    }
# Under that title. $cause is a clause in lower case, such as "the disk is full".
backups-cause = The reason: { $cause }.
backups-ok = OK

## A backup has been made

backups-saved = Backup saved
# One of the two below follows it.
backups-saved-in = It is in { $file }.
backups-rescued = Open that file with Checkers Master to bring your work back. What you do from now on is not in it.
backups-to-send = Open that file with Checkers Master on another device, and it is added to what is there.

## A notice

backups-found = Another computer’s backup has something that is not here.
# Its button.
backups-see-found = See what it adds

## Before a restore

backups-merge-title = Merge this backup?
backups-nothing-to-add = Nothing to add
backups-all-here = Everything in this backup is here already.
backups-go-back = To go back to how things were then, replace everything.
# Heads a list.
backups-to-add = What will be added
# Three buttons.
backups-ask-who = Is someone here under another name?
backups-replace-instead = Replace everything instead
backups-merge = Merge
backups-replace-title = Replace everything?
backups-replace-text = This device will hold only what is in the backup.
# Heads a list of what will be lost.
backups-to-go = What will go
# Names the button backups-undo.
backups-replace-is-safe = What is here is backed up first, and Undo restore brings it back.
# A button.
backups-replace = Replace

## Which player here is a player in the backup

backups-who-is = Who is { $name } in the backup?
# For a player who never gave a name, and has a stand-in such as "You".
backups-who-is-unnamed = Who is the player that the backup calls “{ $name }”?
# Under a player's name.
backups-plays-here = Already plays on this device
backups-someone-else = Someone else
# Under "Someone else": what will happen.
backups-added-as-another = Added as another player

## After a restore

# A title: the backup has been merged.
backups-merged = Merged
backups-was-all-here = Everything in the backup was here already.
# Heads a list.
backups-added = Added
# A title: everything has been replaced.
backups-replaced = Replaced
backups-replaced-text = This device now holds what the backup held.
backups-undo-later = You can also undo this later, in Settings.
# A button, half a phone wide.
backups-undo = Undo restore
backups-undone = Restore undone
backups-undone-text = Everything is as it was before, along with whatever has been played since.

## The list of what a restore adds or takes away

# Three short marks beside a player's name.
backups-is-new = New player
# "Removed players" is a list on the player's page.
backups-is-removed = In Removed players
backups-is-missing = Not in the backup
backups-games-will-delete =
    { $count ->
        [one] { $count } game deleted in the backup will be deleted here too.
       *[other] { $count } games deleted in the backup will be deleted here too.
    }
backups-games-deleted =
    { $count ->
        [one] Deleted { $count } game, as in the backup.
       *[other] Deleted { $count } games, as in the backup.
    }
backups-games-will-return =
    { $count ->
        [one] { $count } game deleted here will come back.
       *[other] { $count } games deleted here will come back.
    }
# In these three, $name is a player's, of any gender.
backups-player-will-delete = { $name } was deleted for good in the backup, and will be deleted here too.
backups-player-deleted = Deleted { $name } for good, as in the backup.
backups-player-will-return = { $name }, deleted here, will come back.
# Those of the next six that apply stand in one line, with commas between. Any may come first, so
# begin each with its count.
backups-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
backups-games-played-on =
    { $count ->
        [one] { $count } game with later moves
       *[other] { $count } games with later moves
    }
# The coach's reviews of games.
backups-reviews =
    { $count ->
        [one] { $count } review
       *[other] { $count } reviews
    }
backups-attempts =
    { $count ->
        [one] { $count } attempt at puzzles and lessons
       *[other] { $count } attempts at puzzles and lessons
    }
backups-imported-games =
    { $count ->
        [one] { $count } imported game
       *[other] { $count } imported games
    }
backups-annotated-games =
    { $count ->
        [one] { $count } game with notes or details
       *[other] { $count } games with notes or details
    }
# Under a player's name, when there is nothing to count.
backups-player-small-changes = Settings or other small changes
# Games is the tab common-games.
backups-in-games = In Games
backups-in-club = In your club
# A round robin is a tournament in which all play all.
backups-round-robins =
    { $count ->
        [one] News of { $count } round robin
       *[other] News of { $count } round robins
    }
backups-small-changes = Only small changes, such as to a collection or a setting.
