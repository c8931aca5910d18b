### What lies around every screen: the rail, notices, failures and closing.
###
### The first screen loads this file, and must not wait for a language's plural rules.
### So a count here selects by number alone: [0], [1], and *[2] for every other number.
###
### $cause is a clause in lower case, such as "the disk is full".

## The rail of tabs

# Spoken: the name of the row of tabs.
app-places = Places
# Spoken: the tab with the player's name and picture.
app-your-page = { $name }: your page
# Spoken when another player of this device takes over.
app-now-playing = Now playing: { $name }.
# Shown while a file is dragged over the window.
app-drop-here = Drop games or a backup here

## The steps of Today's round

# These three are a screen's title.
app-daily-puzzle = Daily puzzle
app-my-mistakes = My mistakes
app-openings = Openings
# A button that goes on to the next step. Short.
app-next-step =
    { $step ->
        [daily] Next: puzzle
        [mistakes] Next: mistakes
        [openings] Next: openings
       *[lesson] Next: lesson
    }
# The same button after the last step. A verb.
app-finish = Finish

## Notices

# Spoken: the button that closes a notice.
app-dismiss = Dismiss
app-went-wrong = Something went wrong: { $cause }
app-unread = Your games and settings could not be read: { $cause }. You can play on, and they will come back once they can be read.
app-unsaved = Nothing is being saved: { $cause }. You can play on, and it will all be saved once it can be.
# A button, for when the usual place cannot be written to.
app-rescue = Save a backup elsewhere
app-read-again = Your games and settings are back.
app-saved-again = Everything is saved.

## In place of a screen, or of the whole app

# The name of the app is never translated.
app-could-not-start = Checkers Master could not start
app-screen-failed = This screen could not be shown
app-own-fault = The fault is the app’s, and your saved games are not affected.
# errors.log is the name of a file. About is the screen settings-about.
app-for-bug-report = For a bug report, this is also in errors.log, which About offers: { $cause }

## Closing the window while work cannot be saved

app-work-safe = Your work is safe
app-work-unsaved = Some work is not saved
app-now-saved = Everything has now been saved.
# "It" is the work.
app-rescued-as = It is in { $file }. Open that file with Checkers Master, here or on another device, to bring it back.
app-latest-unsaved = Your latest moves and changes could not be saved: { $cause }.
app-would-be-lost = If you close the app now, they will be lost.
app-still-unsaved = They still cannot be saved: { $cause }.
# These three are buttons.
app-stay = Stay
app-close = Close the app
app-close-anyway = Close anyway
