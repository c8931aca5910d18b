### Endings that the player must win, or hold to a draw, against the best play.
### $side is "red" or "white", and is always the opponent.

## The titles of the set endings

drills-two-kings-against-one = Two kings against one
drills-one-king-holds-two = One king holds two
# The single corner has one dark square, and the double corner two.
drills-three-kings-single-corner = Three against two: the single corner
drills-three-kings-double-corner = Three against two: one double corner
drills-three-kings-both-corners = Three against two: both double corners
# Payne is a person.
drills-paynes-single-corner-win = Payne's single-corner win
# The traditional name of an ending, as in lessons.ftl.
drills-first-position = First Position
# "At home": still on its own back row.
drills-first-position-man-at-home = First Position, with the man at home
drills-first-position-defence = First Position: the defence

## The titles of the random endings. The player's pieces come first.

drills-win-two-kings-against-one = Two kings against one
drills-win-king-and-man-against-king = King and man against a king
drills-win-three-kings-against-two = Three kings against two
drills-win-three-men-against-two = Three men against two
drills-win-two-kings-and-man-against-two = Two kings and a man against two kings
drills-win-two-kings-against-king-and-man = Two kings against king and man
drills-hold-king-against-king = King against king
drills-hold-two-men-against-two = Two men against two
drills-hold-king-and-man-against-two-kings = King and man against two kings
drills-hold-two-kings-against-three-pieces = Two kings against two kings and a man

## The goal, in a few words under a title

drills-goal-win = Win it
drills-goal-hold = Hold the draw

## What to do

drills-win = Win against the best defence.
drills-hold-for =
    { $count ->
        [one] Hold the draw for { $count } move.
       *[other] Hold the draw for { $count } moves.
    }

## After a move that is accepted. $sure is "yes" when the result is proved, and "no" when the engine
## has only failed to find anything wrong.

drills-winning =
    { $sure ->
        [yes] Still winning. Keep going.
       *[no] No fault found. Keep going.
    }
drills-repeating =
    { $sure ->
        [yes] Still winning, but you have been here before. A third time is a draw.
       *[no] No fault found, but you have been here before. A third time is a draw.
    }
drills-running-out =
    { $sure ->
        [yes] Still winning. Moves left before the 40-move rule draws: { $count }.
       *[no] No fault found. Moves left before the 40-move rule draws: { $count }.
    }
# The draw has been held for $made of the $count moves asked for, which are always several.
drills-holding =
    { $sure ->
        [yes] Still holding: { $made } of { $count } moves.
       *[no] No fault found: { $made } of { $count } moves.
    }

## At the end

drills-win-safe = The win is safe.
drills-ahead = You are ahead, and winning.
drills-held =
    { $side ->
        [red] Well held: Red has no way to force a win.
       *[white] Well held: White has no way to force a win.
    }
drills-held-so-far =
    { $side ->
        [red] Well held: Red has found no way through.
       *[white] Well held: White has found no way through.
    }
drills-no-pieces =
    { $side ->
        [red] You win: Red has no pieces left.
       *[white] You win: White has no pieces left.
    }
drills-no-moves =
    { $side ->
        [red] You win: Red cannot move.
       *[white] You win: White cannot move.
    }
drills-repetition = The same position stands for the third time: a draw.
# Only kings have moved, and nothing has been taken.
drills-forty-moves = Forty moves each with no capture or man moved: a draw.
drills-lost =
    { $side ->
        [red] That loses the game to Red.
       *[white] That loses the game to White.
    }
drills-win-slipped-away = The win slipped away on an earlier move. Start again to find it.
drills-draw-slipped-away = The draw slipped away on an earlier move. Start again to find it.
