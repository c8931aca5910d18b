### The club: the players of this device, their tournaments and printed puzzles. A round robin is a
### tournament in which everyone plays everyone once.

## The club’s page

club-title = Your club
# Spoken: the name of a card.
club-tools = Puzzle sheets and the PIN
# Pages of puzzles, to print.
club-sheets = Puzzle sheets
club-sheets-detail = Six to a page, with the answers on a page of their own.
club-make-sheets = Make sheets
# $cause is a clause in lower case, with no full stop.
club-unread = The club could not be read: { $cause }.

## The table of players

club-players = Players
# A verb.
club-print = Print
club-export = Export CSV
# This and the next six head columns. Short.
club-player = Player
club-lessons-done = Lessons done
club-game-rating = Game rating
club-puzzle-rating = Puzzle rating
club-games = Games
# Over a date.
club-last-played = Last played
# Over the kind of mistake that the player makes most.
club-costs-most = Costs most
club-add-players = To add the players of another device, restore its backup in Settings.
# Lessons.
club-lessons-of = { $done } of { $total }

## Saving a page or a table

club-saved = Saved as { $file }.
club-saved-to-print = Saved as { $file }. Open it in a browser to print it.
club-not-saved = That could not be saved: { $cause }.

## Puzzle sheets

club-difficulty = Difficulty, within the theme
club-easy = Easy
club-medium = Medium
club-hard = Hard
# How many pages, of six puzzles each.
club-pages = Pages of six
club-theme = Theme
# Puzzles of every theme.
club-mixed = Mixed
club-save-sheets = Save as a page to print

## The list of round robins

club-round-robins = Round robins
club-round-robin-detail = Everyone plays everyone once, in the app or on a real board.
club-new-round-robin = New round robin
club-entrants =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# The name of one that has been given none.
club-round-robin = Round robin
# Of a round robin.
club-finished = Finished
# $total is 3 or more.
club-games-played = { $played } of { $total } games played

## A new round robin

# The round robin’s.
club-name = Name
club-choose-all = Choose all
club-choose-none = Choose none
club-clock = Clock, for games in the app
club-no-clock = None
club-too-few = Choose three players or more.
club-begin = Begin
# Here and in the next two, every number is 3 or more.
club-begin-with = Begin with { $count } players
club-plan = { $games } games in { $rounds } rounds.
# Each player sits out one round.
club-plan-with-byes = { $games } games in { $rounds } rounds, with one bye each.
# Short: a choice of clock.
club-minutes = { $count } min
# $cause is a clause in lower case, with no full stop.
club-not-begun = That cannot begin: { $cause }.

## A round robin’s page

club-delete = Delete this round robin
club-delete-title = Delete for good?
club-delete-text = Its pairings and standings will be gone, here and on any device that merges a later backup. The games that were played in the app stay with their players.
club-delete-for-good = Delete for good
club-keep = Keep
# “It”, here and in the next, is the round robin.
club-deleted = It has been deleted.
# $cause is a clause in lower case, with no full stop.
club-round-robin-unread = It could not be read: { $cause }.

## Its rounds. $red, $white and $name are people’s names

club-round = Round { $number } of { $total }
club-previous-round = Previous round
club-next-round = Next round
# Short: of a game, in place of its score.
club-begun = Begun
club-choose-pairing = Choose a pairing to play it here, or to enter its result.
# Spoken: a game that is still to play.
club-pairing-open = { $red } v { $white }
# Spoken: a game that has been begun.
club-pairing-begun = { $red } Begun { $white }
# They sit out this round.
club-bye = { $name } has a bye.

## One pairing

club-pairing = Pairing
club-play-here = Play on this device
club-carry-on = Carry on with the game
club-enter-result = Result from a real board
club-result = Result
club-draw = Draw
# “This”, here and in the next, is the result.
club-result-entered = This was entered, and overrules their game in the app.
club-result-played = This is from their game in the app. Choosing another overrules it.
club-withdraw-result = Take the entered result back
club-name-won = { $name } won
club-absent = { $name } is not a player on this device.
# $cause is a clause in lower case, with no full stop.
club-pairing-failed = That did not work: { $cause }.

## The standings

club-standings = Standings
club-final-standings = Final standings
# Spoken: first, second and so on.
club-place = Place
# This and the next two head columns of numbers of games. Short.
club-won = Won
club-drawn = Drawn
club-lost = Lost
# The same three on a phone.
club-won-letter = W
club-drawn-letter = D
club-lost-letter = L
club-points = Points
club-scoring = A win is 2 points and a draw 1. Players who are level are split by their games with each other, then by wins.
