### Openings: the ways that a game can begin, to read and to practise.
### The book is the app's store of opening moves. A line is one run of moves in it. A ballot is a
### set opening of three moves, drawn by lot in tournaments. In free play nothing is set.
### A $cause is a clause that says why, with no capital and no full stop.

## The list

openings-title = Openings
openings-not-listed = The openings could not be listed: { $cause }.
# Its three choices share a row.
openings-which = Which openings
openings-mine = Mine
openings-ballots = Ballots
openings-free = Free play
# Headings over what a search found elsewhere.
openings-found-free = In free play
openings-found-ballots = Among the ballots
openings-found-mine = Among your own lines
openings-search-spoken = Search by number, moves or name
# In the empty search field. Short.
openings-search = Number, moves or name
openings-hardest-spoken = Hardest first
# A button that sorts the list. Short.
openings-hardest = Hardest
openings-no-match = No opening matches.
# The buttons are common-more and study-own-line.
openings-none-chosen = Star the openings that you want to work on. To add a line of your own, play it out in Study and choose More, then Add to my openings.
openings-invitation = Pick an opening, and play either side against the book.
openings-invitation-detail = Its positions then come back, a few a day, until you know them.
openings-due =
    { $count ->
        [one] { $count } position to go over
       *[other] { $count } positions to go over
    }
openings-none-due = Nothing is due today
# Both are numbers of positions, and can be selected on.
openings-not-due = { $waiting } for a later day, and { $learnt } learnt.
# A button: practise the positions that are due.
openings-go-over = Go over them

## An opening's row

openings-own-line =
    { $side ->
        [red] Your own line for Red
       *[white] Your own line for White
    }
openings-outside-book = Outside the book
# Numbers of games, which can be selected on.
openings-record = { $wins } won, { $draws } drawn, { $losses } lost
# How much of an opening the player knows. $percent is as "40%".
openings-learnt = { $percent } learnt
openings-difficulty = Difficulty { $difficulty } of 5
# Spoken: the star beside an opening.
openings-choose = Work on { $title }
openings-delete = Delete your line { $title }
openings-delete-title = Delete this line?
openings-delete-warning = Its positions will stop coming back. You can add it again from Study.
# The line.
openings-keep = Keep it

## One opening

openings-opening = Opening
openings-not-opened = This could not be opened
openings-cause = The cause: { $cause }.
openings-cause-outside-book = The cause: it is outside the book.
# Beside the title. Short.
openings-ballot = Ballot { $number }
openings-lines-and-traps = Lines and traps
# Makes a sentence of a label, such as openings-own-line.
openings-summary = { $summary }.
# What the book says of $move, which is as "11-15". To hold is not to lose.
openings-verdict =
    { $verdict ->
        [only-move] { $move } is the only move that holds.
       *[sound] { $move } is sound.
        [doubtful] { $move } is doubtful.
        [losing] { $move } loses.
    }
# $record is openings-record.
openings-your-games =
    { $side ->
        [red] Your games as Red: { $record }.
       *[white] Your games as White: { $record }.
    }
# A button, half a phone wide: practise this opening with that side.
openings-practise =
    { $side ->
        [red] Practise Red
       *[white] Practise White
    }
openings-lines = Lines
openings-traps = Traps
openings-traps-loading = Working through the traps…
openings-no-traps = The book knows of no trap that has caught a master on these lines.
openings-traps-failed = The traps could not be worked out: { $cause }.

## Three buttons in a row, which lead on from an opening

openings-study = Open in Study
openings-find-games = Find its games
openings-print = Page to print
openings-page-saved = Saved as { $file }. Open it in a browser to print it.
openings-page-not-saved = The page was not saved: { $cause }.
