### The New game sheet.

## The sheet

newgame-title = New game
newgame-start-game = Start game
# Goes on with the present game, against the level just chosen.
newgame-change-level = Change level only
# $cause is a clause in lower case, with no full stop.
newgame-refused = That cannot be played: { $cause }.
# Such a cause.
newgame-bad-clock = the clock needs a number of minutes, and whole numbers of seconds and moves

## The choices. Short: those of a row share a phone’s width

newgame-opponent = Opponent
newgame-computer = Computer
newgame-two-players = Two players
newgame-by-message = A friend by message
# The next four answer it.
newgame-experience = Have you played before?
newgame-never = Never
newgame-a-little = A little
newgame-a-lot = A lot
newgame-in-a-club = In a club
newgame-your-side = Your side
newgame-random-side = Random

## The computer

newgame-level-rated = Level { $level }, rated { $rating }
# Against this opponent.
newgame-no-games = No games yet
# Numbers of games against one opponent. $results names those that are not 0.
newgame-record =
    { $results ->
        [won] You won { $wins }
        [drew] You drew { $draws }
        [lost] You lost { $losses }
        [won-drew] You won { $wins } and drew { $draws }
        [won-lost] You won { $wins } and lost { $losses }
        [drew-lost] You drew { $draws } and lost { $losses }
       *[won-drew-lost] You won { $wins }, drew { $draws } and lost { $losses }
    }
# $helped of the wins came with a hint, an undo or the like.
newgame-record-with-help =
    { $results ->
        [won] You won { $wins } ({ $helped } with help)
        [won-drew] You won { $wins } ({ $helped } with help) and drew { $draws }
        [won-lost] You won { $wins } ({ $helped } with help) and lost { $losses }
       *[won-drew-lost] You won { $wins } ({ $helped } with help), drew { $draws } and lost { $losses }
    }

## Two players

# Spoken: the name of the list.
newgame-guests = Who is playing you
newgame-no-names = Just Red and White
newgame-no-names-detail = No names, and no score kept
newgame-add-player = Add a player
newgame-add-player-detail = To keep your score against each other

## A friend by message

newgame-friends-name = Your friend's name
newgame-your-name = Your name
newgame-by-message-detail = After each move you send a short message, by any chat or mail. Your friend can answer with or without this app.

## The folded row, and its summary

newgame-options = Clock and start
newgame-summary-handicap = Handicap, not rated
newgame-summary-ballot = Ballot match
newgame-summary-position = Position, not rated

## The clock

newgame-clock = Clock
# Very short: this and the next two are among five choices in a row.
newgame-no-clock = None
# 30 moves an hour.
newgame-hourly-clock = 30/hour
newgame-custom-clock = Custom
# This and the next two label three narrow fields.
newgame-clock-minutes = Minutes
newgame-clock-increment = Seconds added a move
newgame-clock-moves = Moves in that time
# Stands in that field while it is empty: all the game’s moves.
newgame-all-moves = All
newgame-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
newgame-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
# For each player, with no full stop. $time and $added are the minutes or seconds above.
newgame-time-each = { $time } each
newgame-time-each-plus = { $time } each, plus { $added } a move
newgame-time-for-moves =
    { $moves ->
        [one] { $time } for every { $moves } move
       *[other] { $time } for every { $moves } moves
    }
newgame-time-for-moves-plus =
    { $moves ->
        [one] { $time } for every { $moves } move, plus { $added } a move
       *[other] { $time } for every { $moves } moves, plus { $added } a move
    }

## The start

# A noun: how the game starts. The next four are its choices, in one row.
newgame-start = Start
newgame-usual = Usual
newgame-handicap = Handicap
# An opening that is drawn by lot.
newgame-ballot = Ballot
newgame-position = Position
# That is, with fewer men.
newgame-who-is-short = Who starts short
newgame-computer-is-short = The computer
newgame-you-are-short = You
newgame-men-short = By how many men
# Very short: a row reads “None, 1 man, 2, 3, 4”.
newgame-no-handicap = None
newgame-one-man = 1 man
# Spoken: the set of ballots to draw from. The next three are its choices, in one row.
newgame-deck = Deck
newgame-three-move = Three-move
newgame-two-move = Two-move
newgame-eleven-man = Eleven-man
newgame-three-move-detail = The first three moves are drawn by lot.
newgame-two-move-detail = The first move of each side is drawn by lot.
newgame-eleven-man-detail = Each side loses a man and makes a move, drawn by lot.
newgame-ballot-number = Ballot { $number }
newgame-match-detail = A match is two games, one from each side.
# A button: has the ballot drawn by lot after all.
newgame-random-ballot = Random
newgame-choose-ballot = Choose
newgame-fen = Position as FEN
newgame-fen-example = FEN, such as B:W18,22,K30:B9,10,K15
