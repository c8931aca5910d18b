### What is wrong with a move, a position, a date or a text of games.
###
### Each message above "Warnings" is a clause in lower case with no full stop, since it is shown after
### a colon ("Something went wrong: …") or inside another. $cause is always such a clause.
### $text quotes what was typed or read, usually a move such as 11-15. Squares are numbers, 1 to 32.
### $side is "red" or "white". FEN, PDN, Result, Variant and GameType are names in the file format,
### and stay as they are.

## Moves

faults-not-a-move = "{ $text }" is not a move: write squares 1-32 as in 11-15 or 9x18x27
faults-no-piece =
    { $side ->
        [red] Red has no piece on { $square }
       *[white] White has no piece on { $square }
    }
# $moves is one move, or several joined by faults-either.
faults-must-capture =
    { $side ->
        [red] Red must capture: { $moves }
       *[white] White must capture: { $moves }
    }
faults-unreachable = the piece on { $from } cannot go to { $to }
# A chain of jumps could go several ways.
faults-routes = more than one route fits: { $moves }
# Two moves.
faults-either = { $first } or { $second }
faults-game-over = the game is over

## Positions

faults-fen-shape = a FEN is the turn and both sides' squares, as in B:W21,22,K30:B1,2
# B and W are letters of the format.
faults-fen-turn = the turn must be B or W, not "{ $text }"
faults-fen-square = "{ $text }" is not a square from 1 to 32, or a range of them
faults-empty-board = the board is empty
# $count is over 12.
faults-too-many-pieces =
    { $side ->
        [red] Red has { $count } pieces, and the most is 12
       *[white] White has { $count } pieces, and the most is 12
    }
faults-repeated-square = square { $square } is used twice
faults-uncrowned-man =
    { $side ->
        [red] the Red man on { $square } stands on its crowning row, so it must be a king
       *[white] the White man on { $square } stands on its crowning row, so it must be a king
    }

## Typed dates

faults-date-unreadable = write a date as 1946, 1946-06 or 1946-06-21
faults-date-impossible = { $text } is not a date in the calendar
# $first and $second are dates, with the month in letters.
faults-date-ambiguous = { $text } could be { $first } or { $second }, so write it one of those ways

## A whole file or text

faults-too-large = it is larger than the limit of { $size } MB
faults-not-text = it is not a text file, so it is not PDN
faults-no-game = there is no game in the text
faults-format-raven = this is a Raven Checkers file (.rcf), not PDN: save the games as PDN in that program
faults-format-match-log = this is a CheckerBoard match log, not PDN: save the games as PDN in that program
faults-format-sgf = this is an SGF file, as gcheckers saves, not PDN: save the games as PDN in that program

## One game of a text

# $number is the move's number in the game.
faults-at-move = { $cause } (move { $number })
faults-illegal = { $text } is not legal: { $cause }
faults-ambiguous = { $text } is ambiguous: { $cause }
faults-bad-setup = the set-up is not valid: { $cause }
faults-unclosed = this "{ $bracket }" is never closed
faults-second-game = another game starts here
faults-doubtful-move = { $text } may have been played or only mentioned: number the moves, or put the remark in { "{" }braces{ "}" }
faults-doubtful-order = { $text } may be the next move, or belong to another column or game: number the moves in order, and end each game with its result
faults-white-first = { $text } is not legal as a first move: it is White's, and Red moves first

## Limits. $count is always in the hundreds or more.

faults-limit-text = over the limit of { $count } bytes in a comment or tag
faults-limit-nesting = over the limit of { $count } nested variations
faults-limit-tags = over the limit of { $count } tags in a game
faults-limit-items = over the limit of { $count } moves and notes in a game

## Another kind of draughts. Each "sign" is the $cause of the first message, and "it" is the game.

faults-other-variant = this looks like another kind of draughts, not English draughts: { $cause }
faults-sign-variant = its Variant is { $text }
faults-sign-type = its GameType is { $text }
# In brackets is the kind of draughts.
faults-sign-known-type =
    its GameType is { $kind } ({ $kind ->
        [20] international 10×10
        [22] Italian
        [23] American pool
        [24] Spanish
        [25] Russian
        [26] Brazilian
        [27] Canadian
        [28] Portuguese
        [29] Czech
        [30] Turkish
        [31] Thai
        [40] Frisian
       *[41] Spantsiretti
    })
# They too look like another kind.
faults-sign-neighbours = so do the games before it
faults-sign-russian = White moves first, as in Russian draughts
faults-sign-larger-board = it has squares above 32, as on a 10×10 board
faults-sign-mirrored = its moves fit a mirrored board, as in Italian draughts
faults-sign-white-first = { $text } is not legal as a first move, since White moves second
# Its squares are written as a1 to h8.
faults-sign-lettered = its squares are lettered, and { $cause }

## A starting position that is given in words. Each is the $cause of the first, and "it" is the set-up.

faults-unclear-setup = the set-up is not clear: { $cause }
faults-setup-differs = it differs from the FEN tag
faults-setup-in-comment = a FEN stands in a comment
faults-setup-disputed-turn = the words and the FEN differ on whose move it is
faults-setup-no-turn = it does not say whose move it is
faults-setup-no-position = the problem's position is not given
faults-setup-no-pieces =
    { $side ->
        [red] Red's pieces are not given
       *[white] White's pieces are not given
    }
faults-setup-unowned = "{ $text }" does not say whose pieces these are
faults-setup-not-understood = "{ $text }" is not understood

## Edits in Study

faults-no-such-move = that move is not in the game
faults-tag-name = "{ $text }" cannot be set as a tag
faults-too-long = a comment or tag holds at most { $size } MB
faults-not-a-variation = that move does not start a variation

## Warnings about a game that was read all the same. These are whole sentences. A result is written as 1-0.

faults-not-played =
    { $count ->
        [one] { $text } stands in a remark, and is not played.
       *[other] These stand in remarks, and are not played: { $text }.
    }
faults-not-placed = No piece of the set-up was made of this: { $text }.
faults-loose-move = { $text } has no dash, and is read as a move.
faults-goes-on = { $text } is taken to go on from the moves above it.
# "It" is the game.
faults-no-ending = It has no result, and is taken to end where another game opens.
faults-may-be-columns = The moves are read along the lines, but are legal down columns too.
# $name is a player's, of either gender.
faults-named-first = { $name } is named first, and so is taken to have played Red.
# a1 is a corner square.
faults-turned-board = The side that moves first from a1's end is taken to be Red.
faults-reversed-result = KCheckers and QCheckers give White's score first, so the Result { $result } is reversed.
faults-two-results = The Result is given both as { $first } and as { $second }.
# $ending is a result too.
faults-other-ending = The Result is { $result }, but the moves end with { $ending }.
faults-lost-on-board =
    { $side ->
        [red] The Result is { $result }, but Red has no move at the end, and so has lost.
       *[white] The Result is { $result }, but White has no move at the end, and so has lost.
    }
faults-miscounted = The moves between numbers { $from } and { $to } do not add up.
