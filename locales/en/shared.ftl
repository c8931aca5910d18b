### Parts that several screens share.
###
### $cause is a clause in lower case, such as "the disk is full".

## How a game ended. $loser is "red", "white", or "named" for the person called $name.

shared-no-pieces =
    { $loser ->
        [red] Red has no pieces left.
        [white] White has no pieces left.
       *[named] { $name } has no pieces left.
    }
shared-no-moves =
    { $loser ->
        [red] Red is blocked and cannot move.
        [white] White is blocked and cannot move.
       *[named] { $name } is blocked and cannot move.
    }
shared-resigned =
    { $loser ->
        [red] Red resigned.
        [white] White resigned.
       *[named] { $name } resigned.
    }
shared-out-of-time =
    { $loser ->
        [red] Red ran out of time.
        [white] White ran out of time.
       *[named] { $name } ran out of time.
    }
# These three follow the word "Draw".
shared-repetition = The same position stood three times.
shared-forty-moves = 40 moves each, with no capture and no man moved.
shared-agreement = Both sides agreed.

## Warnings of a draw by the rules. One line on a phone.
## The first screen may show them, and must not wait for a language's plural rules, so do not
## select on $count. It is 30 or more.

shared-quiet-moves = { $count } of 40 moves to a draw: no jump or man moved
shared-seen-twice = Same position twice: a third time is a draw
shared-seen-twice-and-quiet = Position seen twice; move { $count } of 40 to a draw

## Lists

# In place of a date.
shared-today = Today
# Spoken: the tick beside a lesson, a drill or a problem that has been finished.
shared-row-done = Done
# A button that opens the lesson.
shared-lesson = Lesson: { $title }

## A player's name and picture

shared-name-and-picture = Name and picture
shared-new-player = New player
shared-name = Name
shared-name-refused = That cannot be saved: { $cause }.
# These two are buttons.
shared-remove-player = Remove
shared-add-player = Add
# Spoken: the choice of a picture, and then each animal in it.
shared-picture = Picture
shared-fox = Fox
shared-owl = Owl
shared-cat = Cat
shared-dog = Dog
shared-bear = Bear
shared-rabbit = Rabbit
shared-panda = Panda
shared-lion = Lion
shared-frog = Frog
shared-penguin = Penguin
shared-deer = Deer
shared-badger = Badger

## The PIN

shared-pin = PIN
shared-pin-is-on = It is asked for before a player is removed, data is replaced or anything is deleted for good.
shared-pin-is-off = Asked for before removing a player, replacing data or deleting for good.
# A button.
shared-pin-turn-off = Turn off
# A button, and the title of the sheet that it opens.
shared-pin-set = Set a PIN
shared-pin-digits = Four digits
# A button.
shared-pin-confirm = Set the PIN
# Quotes shared-pin-forgotten.
shared-pin-no-lock = It stops accidents, and is no lock. Anyone can clear it by choosing “Forgotten it?” when it is asked for, and typing a word.
shared-pin-this-device = It is for this device only, and does not go into backups.
shared-pin-enter = Enter the PIN
# These two are buttons.
shared-pin-continue = Continue
shared-pin-forgotten = Forgotten it?
# A title, and a button.
shared-pin-clear = Clear the PIN
# $word is record-pin-word.
shared-pin-type-word = Type the word “{ $word }”
shared-pin-nothing-lost = Nothing else is lost. The PIN only stops accidents, so anyone can clear it.
shared-pin-cleared = The PIN is cleared. You can set a new one in Settings.

## Choosing a ballot: the first three moves of a game, set in advance

shared-ballots = Three-move ballots
# Spoken: the search field.
shared-ballot-search = Search by number, moves or name
# Shown in the empty field.
shared-ballot-search-hint = Number, moves or name
# Not shown. Words that a player might type before a ballot's number, as in "ballot 78", and that
# the search skips. Single words, with spaces between.
shared-ballot-number-words = ballot no number
# $names are the openings that it leads to in a game with no ballot.
shared-ballot-free-play = In free play: { $names }
shared-no-ballot = No playable ballot matches.
shared-ballots-failed = The ballots could not be listed: { $cause }.
# In place of the opening book's verdict on a ballot.
shared-not-in-book = Not in the book
# The player's games with a ballot. Each is a count to select on, and may be 0.
shared-ballot-record =
    { $side ->
        [red] As Red: { $wins } won, { $draws } drawn, { $losses } lost.
       *[white] As White: { $wins } won, { $draws } drawn, { $losses } lost.
    }

## Checking how a pasted text or a file of games was read

shared-check-reading = Check the reading
# PDN is the format of files of games.
shared-guessed = This is not plain PDN, so some of it was guessed.
shared-not-guessed = Nothing is guessed now.
# Spoken: two buttons.
shared-previous-game = Previous game
shared-next-game = Next game
shared-game-of = Game { $number } of { $total }
# The place of this game among those that need checking.
shared-to-check = To check: { $number } of { $total }
shared-unreadable =
    { $count ->
        [one] { $count } game cannot be read
       *[other] { $count } games cannot be read
    }
# Spoken: the field in which it is mended.
shared-the-text = The text
shared-no-game = There is no game in the text.
# Two buttons, each half a phone wide. The second is disabled.
shared-mend-text = Mend text
shared-nothing-to-keep = Nothing to keep
# A line of the text.
shared-fault = Line { $line }: { $cause }.
# Heads a list of warnings.
shared-please-check = Please check
# These three are captions under small boards.
shared-first-position = Start
shared-final-position = Final position
shared-read-so-far = As far as it was read
# Spoken: a small board. Each is a list of that side's squares.
shared-position = Red: { $red }. White: { $white }.
# In such a list, a square with a king on it.
shared-king-on = K{ $square }
# In place of a player's name.
shared-not-named = Not named
shared-result = Result
# In place of the result.
shared-not-given = Not given
# These two head lists.
shared-left-unread = Left unread, and kept as comments
shared-moves-read = Moves
