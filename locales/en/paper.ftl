### Pages to print, a spreadsheet, and the club's errors.

## A game or an opening, with diagrams

# Of a tournament. $round is as a rule a number.
paper-round = Round { $round }
# Among the facts under the title.
paper-outcome =
    { $winner ->
        [red] Red won
        [white] White won
       *[none] Drawn
    }
# After the last move.
paper-ending =
    { $winner ->
        [red] Red won.
        [white] White won.
       *[none] Drawn.
    }
# Under a diagram.
paper-to-move =
    { $side ->
        [red] Red to move
       *[white] White to move
    }
paper-cannot-move =
    { $side ->
        [red] Red cannot move
       *[white] White cannot move
    }
# $move is such as "3. 11-15", and $state is one of the two messages above.
paper-after = After { $move }: { $state }
# Begins a variation from another position. $fen is that position's code.
paper-from = From { $fen }:

## A club's table of players. Columns are narrow, and their titles have no comma or semicolon.

paper-players = Players
paper-course-length =
    { $count ->
        [one] The course has { $count } lesson.
       *[other] The course has { $count } lessons.
    }
paper-player = Player
paper-lessons-done = Lessons done
paper-game-rating = Game rating
paper-puzzle-rating = Puzzle rating
# How many they have played.
paper-games = Games
# A date.
paper-last-played = Last played
# The kind of mistake that has cost them most.
paper-costs-most = Costs most
# What a spreadsheet in your language expects between cells: ; where the decimal sign is a comma.
paper-csv-separator = ,

## A round robin: a tournament in which everyone plays everyone. Columns are narrow.

# The title of one that has no name.
paper-round-robin = Round robin
paper-final-standings = Final standings
paper-standings =
    { $games ->
        [one] Standings after { $played } of { $games } game
       *[other] Standings after { $played } of { $games } games
    }
paper-scoring = A win is 2 points and a draw 1. Players who are level are split by their games with each other, then by wins.
# These three count a player's games.
paper-won = Won
paper-drawn = Drawn
paper-lost = Lost
paper-points = Points
# First, second and so on.
paper-place = Place
paper-result = Result
# In place of a result, for the player who sits a round out. About eight letters fit.
paper-bye = Bye

## Sheets of puzzles

paper-mixed-puzzles = Mixed puzzles
paper-easy = Easy
paper-medium = Medium
paper-hard = Hard
# The number that ties a batch of sheets to its answers.
paper-set = Set { $number }
# $blank is a line for the child's name.
paper-name = Name: { $blank }
paper-answers = Answers
# The columns of the answers.
paper-puzzle = Puzzle
paper-first-move = First move
paper-and-then = And then
paper-idea = Idea
paper-rating = Rating

## Names for new files, without the ending: only small letters with no accents, and hyphens

paper-file-players = players
paper-file-round-robin = round-robin
paper-file-puzzles = puzzles

## Errors. Each follows a colon, so it has no capital and no full stop.

# In these two, "it" is a new round robin. Every number here is more than one.
paper-entrants = it needs from { $fewest } to { $most } players
paper-name-too-long = its name can have { $most } letters
paper-page-count = there can be from 1 to { $most } pages
paper-absent = both players must be on this device
paper-no-such-pairing = there is no such pairing
paper-no-such-theme = there is no such theme
