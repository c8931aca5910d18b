### Words that many screens share.

## The sides, as a label or a name by itself

common-red = Red
common-white = White

## Buttons

common-back = Back
common-cancel = Cancel
common-close = Close
common-done = Done
common-save = Save
common-delete = Delete
common-undo = Undo
common-redo = Redo
common-more = More
common-hint = Hint
common-try-again = Try again

## The app's places. Each has a tab, a fifth of a phone wide.

common-play = Play
common-learn = Learn
common-puzzles = Puzzles
common-games = Games
common-study = Study
common-settings = Settings

## For files and the menu. The page has Intl for these.

common-list = { $others } and { $last }
# $month is the message below.
common-day = { $day } { $month }
common-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Sizes of files

common-kilobytes = { $size } kB
common-megabytes = { $size } MB
common-gigabytes = { $size } GB
