### Problem books: imported collections of positions to solve.

## The list

problems-title = Problem books
problems-none = No problem book yet
problems-none-detail = Import a PDN file of problems in Games, and solve it here with the answers hidden.
problems-go-to-games = Go to Games
problems-guess = Guess the move
problems-guess-detail = Play one side of any imported game, scored by the coach. In Games, tick a game and choose More.
problems-open-games = Open Games
# $cause is a clause in lower case, with no full stop.
problems-unlisted = The books could not be listed: { $cause }.

## One book

problems-solved =
    { $total ->
        [one] { $solved } of { $total } problem solved
       *[other] { $solved } of { $total } problems solved
    }
# Problems whose answer could not be confirmed. $count may be 1.
problems-set-aside = { $count } set aside
problems-whole-games =
    { $count ->
        [one] { $count } whole game to guess, in Games
       *[other] { $count } whole games to guess, in Games
    }
# The name of the collection that the book is part of.
problems-within = In { $collection }
problems-begin = Begin
problems-carry-on = Carry on
# Spoken: the name of a progress bar.
problems-progress = Solved
problems-all = All the problems
# Spoken.
problems-tile =
    { $state ->
        [solved] Problem { $number }, solved
        [set-aside] Problem { $number }, set aside
       *[open] Problem { $number }
    }
# Spoken.
problems-unnumbered-tile =
    { $state ->
        [solved] Unnumbered problem, solved
        [set-aside] Unnumbered problem, set aside
       *[open] Unnumbered problem
    }
