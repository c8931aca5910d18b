### The Settings screen, and About.
###
### $cause is a clause in lower case, such as "the disk is full".

## Language

settings-language = Language
# The first choice. The others are the names of the languages.
settings-language-of-system = Same as this device

## The board

# Spoken: the name of this part.
settings-board-section = The board
settings-board = Board
# Four looks of the board, each a quarter of a phone wide.
settings-board-tournament = Tournament
settings-board-walnut = Walnut
settings-board-red-and-black = Red and black
settings-board-high-contrast = High contrast
settings-numbers = Square numbers
settings-numbers-detail = The numbers that moves are written with
settings-one-tap = One-tap moves
settings-one-tap-detail = Tapping a piece that has only one move plays it
settings-speed = Animation speed
# Four speeds, each a quarter of a phone wide.
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-off = Off

## Look and sound

# Spoken: the name of this part.
settings-look-section = Look and sound
settings-theme = Light or dark
# Three themes. The first follows the device.
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-text-size = Text size
settings-sound = Sound
settings-sound-detail = Moves, captures, crowning and the result

## The computer, and its tables of endings, which the device works out for itself

# Spoken: the name of this part.
settings-computer-section = The computer
settings-coach = Coach mode
settings-coach-detail = Warns of a blunder, and offers to take it back
settings-six = Six-piece endings
settings-six-offer = Endings of up to five pieces are built in. Six take some minutes to work out on this device, and about 50 MB.
settings-six-built = The computer plays every ending of up to six pieces from its tables.
settings-seven = Seven-piece endings
# $disk and $memory are sizes, such as "1.5 GB".
settings-seven-offer =
    { $minutes ->
        [one] Every ending of four against three, with the six-piece ones. They need { $disk } of disk, and { $memory } of memory for about { $minutes } minute on a fast computer.
       *[other] Every ending of four against three, with the six-piece ones. They need { $disk } of disk, and { $memory } of memory for about { $minutes } minutes on a fast computer.
    }
settings-seven-built = The computer plays every ending of four against three from its tables.
# A button that has the tables worked out. Verbs.
settings-build =
    { $action ->
        [repair] Repair
        [resume] Resume
       *[build] Build
    }
# Spoken: the second such button. Begin with the word that it shows.
settings-build-seven =
    { $action ->
        [repair] Repair seven-piece endings
        [resume] Resume seven-piece endings
       *[build] Build seven-piece endings
    }
# A button. A verb.
settings-pause = Pause
# $progress is the message below. A screen reader skips it, so this must read well without it.
settings-building = Building{ $progress }. You can play meanwhile.
# $share is a per cent with its sign.
settings-building-share = : { $share } done
# Of the tables. settings-six-built or settings-seven-built follows it.
settings-built = Built.
settings-paused = Paused at { $share }. The finished endings are in use.
settings-build-stopped = The build stopped: { $cause }.
settings-table-damaged = A file is damaged: { $cause }.

## Backups
##
## A moment is $day ("today", "yesterday" or "other"), $date ("8 Jan 2027") and $time ("09:30").

# Spoken: the name of this part.
settings-backups-section = Backups
# A title. A noun.
settings-backup = Backup
settings-all-saved-in = Everything is saved in { $file }.
# $hasOthers: whether more than one player uses this device.
settings-backup-detail =
    { $hasOthers ->
        [yes] One file holds every player’s games, progress and settings. Restoring one adds to what is here.
       *[no] One file holds your games, progress and settings. Restoring one adds to what is here.
    }
# Two buttons. Verbs.
settings-back-up = Back up
settings-restore = Restore
settings-last-restore = Last restore
# Of the last restore.
settings-restored-at =
    { $day ->
        [today] Made today at { $time }.
        [yesterday] Made yesterday at { $time }.
       *[other] Made { $date } at { $time }.
    }
settings-undo-title = Undo the last restore?
settings-undo-text = What it added will go, and what it replaced will come back. Whatever has been played since then stays.
settings-send-player = Send a player
settings-send-own = Send your games
settings-send-detail =
    { $hasOthers ->
        [yes] One player’s games and progress alone, for another device.
       *[no] Your own games and progress alone, for another device.
    }
# A button.
settings-send = Send
# "They" is the one player to be chosen from a list.
settings-send-holds = The file holds their games, progress and settings, and the imported games that they starred or played in.
settings-automatic = Automatic backups
settings-automatic-detail = Kept on this device, at most one a day.
# Of the automatic backups.
settings-latest-at =
    { $day ->
        [today] The latest is from today at { $time }.
        [yesterday] The latest is from yesterday at { $time }.
       *[other] The latest is from { $date } at { $time }.
    }
settings-none-kept = There are none yet.
# A button.
settings-show-kept = Show all
settings-kept-detail = Choose one to see what it would change. They are thinned out as they grow older.
# The title of a backup in the list.
settings-kept-at =
    { $day ->
        [today] Today at { $time }
        [yesterday] Yesterday at { $time }
       *[other] { $date } at { $time }
    }
# Its name, once it is opened.
settings-kept-name =
    { $day ->
        [today] The backup from today at { $time }
        [yesterday] The backup from yesterday at { $time }
       *[other] The backup from { $date } at { $time }
    }
# Three reasons why a backup was kept.
settings-kept-automatic = Automatic
settings-kept-asked = A copy of one that you saved
settings-kept-before-restore = Before a restore
settings-folder = Backup folder
settings-folder-offer = Keep a backup in a folder of your own too. One that is synced keeps two computers in step.
settings-folder-in-use = A backup is also kept in { $folder }.
settings-folder-news = Other computers have left something new there.
# Three buttons. Verbs.
settings-folder-choose = Choose a folder
settings-folder-change = Change
settings-folder-turn-off = Turn off
settings-folder-failed = The folder was not changed: { $cause }.
# A button.
settings-merge-found =
    { $day ->
        [today] Merge the backup from today at { $time }
        [yesterday] Merge the backup from yesterday at { $time }
       *[other] Merge the backup from { $date } at { $time }
    }

## Players and the app

# Spoken: the name of this part.
settings-players-section = Players and the app
settings-players = Players
settings-players-detail = Each has their own games, progress and settings.
# A button to the player's own page.
settings-your-page = Your page
settings-about-detail = The version, the licences, and where your games are kept.
# A button, and the title of the screen that it opens.
settings-about = About

## About

# Spoken: the name of this part.
settings-app-section = The app
settings-version = Version { $version }
settings-what-it-is = English draughts, also called American checkers. It works offline, has no account and no adverts, and itself sends nothing anywhere.
settings-android-backup = If Android’s own backup is on, it copies your games and progress to your Google account, as long as they fit in 25 MB. It leaves out the endgame tables.
settings-ios-backup = If iCloud Backup is on, it copies your games and progress to your Apple account. It leaves out the endgame tables.
settings-free-software = It is free software, under the MIT or the Apache licence, as you choose.
settings-data-folder = Your games are kept in { $folder }.
settings-bug-report = For a bug report
settings-share-log = Share the error log
settings-save-log = Save the error log
settings-log-detail = The faults that the app has met
# Of the error log.
settings-log-saved = Saved as { $file }
# The texts themselves stay in English.
settings-licences = Licences
settings-mit = MIT licence
settings-apache = Apache licence 2.0
settings-third-party = Third-party notices
settings-third-party-detail = The libraries, typeface and icons that the app is built with
