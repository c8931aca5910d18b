### What is said at each step of a line that the board plays out. Up to four of these follow each
### other, so keep them short. See the head of coach.ftl for the parties. Either may be "you".

## The first step

# A verdict follows.
captions-arrow =
    { $who ->
        [you] The arrow is your move.
       *[other] The arrow is { $name }’s move.
    }
# The better move, which an arrow shows. $piece is "this man" or "this king".
captions-better-move =
    { $remedy ->
        [win] Moving { $piece } as shown would have won.
        [draw] Moving { $piece } as shown would have held the draw.
        [safe] Moving { $piece } as shown was safe.
        [alive] { $who ->
            [you] Moving { $piece } as shown would have kept you in the game.
           *[other] Moving { $piece } as shown would have kept { $name } in the game.
        }
       *[better] Moving { $piece } as shown was better.
    }
captions-better-jump =
    { $remedy ->
        [win] Jumping with { $piece } as shown would have won.
        [draw] Jumping with { $piece } as shown would have held the draw.
        [safe] Jumping with { $piece } as shown was safe.
        [alive] { $who ->
            [you] Jumping with { $piece } as shown would have kept you in the game.
           *[other] Jumping with { $piece } as shown would have kept { $name } in the game.
        }
       *[better] Jumping with { $piece } as shown was better.
    }

## A move by $who. $piece is "this man", "this king", "a man" or "a king". $prey is coach-group.

captions-no-defence = No defence comes in time.
captions-takes =
    { $who ->
        [you] You take { $prey }.
       *[other] { $name } takes { $prey }.
    }
captions-takes-and-crowns =
    { $who ->
        [you] You take { $prey }, and the man becomes a king.
       *[other] { $name } takes { $prey }, and the man becomes a king.
    }
# Here $piece is always a man.
captions-crowns =
    { $who ->
        [you] You reach the far row, and { $piece } becomes a king.
       *[other] { $name } reaches the far row, and { $piece } becomes a king.
    }
# As a sacrifice.
captions-offers =
    { $who ->
        [you] You offer { $piece }.
       *[other] { $name } offers { $piece }.
    }
captions-threatens =
    { $who ->
        [you] You move { $piece }, and threaten to jump.
       *[other] { $name } moves { $piece }, and threatens to jump.
    }
captions-escapes =
    { $who ->
        [you] You move { $piece } out of danger.
       *[other] { $name } moves { $piece } out of danger.
    }
captions-leaves-back-row =
    { $who ->
        [you] You move { $piece } off the back row.
       *[other] { $name } moves { $piece } off the back row.
    }
captions-to-the-edge =
    { $who ->
        [you] You move { $piece } to the edge.
       *[other] { $name } moves { $piece } to the edge.
    }
captions-closes-in =
    { $who ->
        [you] You close in with { $piece }.
       *[other] { $name } closes in with { $piece }.
    }
captions-moves =
    { $who ->
        [you] You move { $piece }.
       *[other] { $name } moves { $piece }.
    }

## Moves of no interest, shown as one step. $many is "yes" for seven or more.

captions-play-goes-on =
    { $many ->
        [yes] Play goes on for several moves.
       *[no] Play goes on for a few moves.
    }
# $pieces is coach-pieces.
captions-play-goes-on-evenly =
    { $many ->
        [yes] Play goes on for several moves, and each side loses { $pieces }.
       *[no] Play goes on for a few moves, and each side loses { $pieces }.
    }
captions-play-goes-on-with-captures =
    { $many ->
        [yes] Play goes on for several moves, with some captures.
       *[no] Play goes on for a few moves, with some captures.
    }

## A jump comes next. $prey is coach-these. "It" is the piece of the sentence before, of $rank.

captions-can-jump =
    { $who ->
        [you] Now you can jump { $prey }.
       *[other] Now { $name } can jump { $prey }.
    }
captions-can-jump-it =
    { $rank ->
        [king] { $who ->
            [you] Now you can jump it.
           *[other] Now { $name } can jump it.
        }
       *[man] { $who ->
            [you] Now you can jump it.
           *[other] Now { $name } can jump it.
        }
    }
captions-must-jump =
    { $who ->
        [you] Now you must jump { $prey }.
       *[other] Now { $name } must jump { $prey }.
    }
captions-must-jump-it =
    { $rank ->
        [king] { $who ->
            [you] Now you must jump it.
           *[other] Now { $name } must jump it.
        }
       *[man] { $who ->
            [you] Now you must jump it.
           *[other] Now { $name } must jump it.
        }
    }
# There is a choice of jumps.
captions-must-jump-and-can-take =
    { $who ->
        [you] Now you must jump, and can take { $prey }.
       *[other] Now { $name } must jump, and can take { $prey }.
    }
captions-must-jump-and-can-take-it =
    { $rank ->
        [king] { $who ->
            [you] Now you must jump, and can take it.
           *[other] Now { $name } must jump, and can take it.
        }
       *[man] { $who ->
            [you] Now you must jump, and can take it.
           *[other] Now { $name } must jump, and can take it.
        }
    }

## An attack on $who. $prey is coach-these: nothing may agree with it.

captions-fork = These two are attacked at once, and only one can be saved: a fork.
captions-breeches = The king stands between these two and attacks both: the breeches.
captions-trapped =
    { $rank ->
        [king] { $who ->
            [you] Your king is attacked, and has nowhere safe to go.
           *[other] { $name }’s king is attacked, and has nowhere safe to go.
        }
       *[man] { $who ->
            [you] Your man is attacked, and has nowhere safe to go.
           *[other] { $name }’s man is attacked, and has nowhere safe to go.
        }
    }
captions-squeezed =
    { $who ->
        [you] Nothing is attacked, but you must move, and every move loses a piece.
       *[other] Nothing is attacked, but { $name } must move, and every move loses a piece.
    }
captions-doomed =
    { $who ->
        [you] Nothing is attacked yet, but you can no longer avoid losing a piece.
       *[other] Nothing is attacked yet, but { $name } can no longer avoid losing a piece.
    }
captions-doomed-under-attack =
    { $who ->
        [you] With { $prey } under attack, you cannot avoid losing a piece.
       *[other] With { $prey } under attack, { $name } cannot avoid losing a piece.
    }
captions-nothing-better =
    { $who ->
        [you] By now you have nothing better than to give up a piece.
       *[other] By now { $name } has nothing better than to give up a piece.
    }
captions-no-good-answer =
    { $who ->
        [you] With { $prey } under attack, you have no good answer.
       *[other] With { $prey } under attack, { $name } has no good answer.
    }

## The point of a line

captions-cut-off =
    { $who ->
        [you] Your man is cut off from help.
       *[other] { $name }’s man is cut off from help.
    }
captions-out-of-moves =
    { $who ->
        [you] You have run out of safe moves: only the lit pieces can go, and each gives something to { $other_name }.
       *[other] { $other ->
            [you] { $name } has run out of safe moves: only the lit pieces can go, and each gives something to you.
           *[other] { $name } has run out of safe moves: only the lit pieces can go, and each gives something to { $other_name }.
        }
    }
captions-stuck-on-the-edge =
    { $who ->
        [you] Your man on the edge has no safe move.
       *[other] { $name }’s man on the edge has no safe move.
    }
captions-intruder =
    { $who ->
        [you] The lit man is deep in your side, where it is in the way and near to being crowned.
       *[other] The lit man is deep in { $name }’s side, where it is in the way and near to being crowned.
    }
captions-outside-the-middle = The lit piece has landed outside the middle, with less to do.
# $own and $theirs are coach-number-of-pieces, and $count is how many $own is.
captions-centre =
    { $count ->
        [0] { $who ->
            [you] In the middle { $other_name } has { $theirs }, and you have none.
           *[other] { $other ->
                [you] In the middle you have { $theirs }, and { $name } has none.
               *[other] In the middle { $other_name } has { $theirs }, and { $name } has none.
            }
        }
       *[other] { $who ->
            [you] In the middle { $other_name } has { $theirs }, and you have { $own }.
           *[other] { $other ->
                [you] In the middle you have { $theirs }, and { $name } has { $own }.
               *[other] In the middle { $other_name } has { $theirs }, and { $name } has { $own }.
            }
        }
    }
captions-back-row-open =
    { $who ->
        [you] The lit square is now open, and a man that reaches your back row becomes a king.
       *[other] The lit square is now open, and a man that reaches { $name }’s back row becomes a king.
    }
captions-way-to-a-king =
    { $who ->
        [you] The lit square is now open, which makes it easier for you to get a king.
       *[other] The lit square is now open, which makes it easier for { $name } to get a king.
    }
# "Between them" is "added up". $count stops at 13, and $number is coach-number.
captions-overreach =
    Between them { $who ->
        [you] your
       *[other] { $name }’s
    } men are { $count ->
        [13] many steps
        [one] one step
       *[other] { $number } steps
    } further on than { $other ->
        [you] yours
       *[other] { $other_name }’s
    }.
captions-no-way-back =
    { $who ->
        [you] Men cannot go back, so you have fewer moves to spare.
       *[other] Men cannot go back, so { $name } has fewer moves to spare.
    }
captions-face-to-face =
    { $who ->
        [you] These two stand face to face, and your piece cannot come forward: you must give way.
       *[other] These two stand face to face, and { $name }’s piece cannot come forward: { $name } must give way.
    }
# The safe moves of $who are drawn. Each count stops at 10, and each number is coach-number.
captions-cramped =
    { $who ->
        [you] You have
       *[other] { $name } has
    } { $count ->
        [0] no safe move
        [10] all these safe moves
        [one] only this one safe move
       *[other] only these { $number } safe moves
    }, and { $other ->
        [you] you have
       *[other] { $other_name } has
    } { $other_count ->
        [0] none
        [1] one
        [10] plenty
       *[other] { $other_number }
    }.
# The same without "only", after the better move.
captions-free =
    { $who ->
        [you] You have
       *[other] { $name } has
    } { $count ->
        [0] no safe move
        [10] all these safe moves
        [one] this one safe move
       *[other] these { $number } safe moves
    }, and { $other ->
        [you] you have
       *[other] { $other_name } has
    } { $other_count ->
        [0] none
        [1] one
        [10] plenty
       *[other] { $other_number }
    }.
# $guards is coach-these.
captions-back-row-kept =
    { $who ->
        [you] Your back row keeps { $guards }.
       *[other] { $name }’s back row keeps { $guards }.
    }
captions-has-opposition =
    { $who ->
        [you] Now you have the opposition, so { $other_name } must give way.
       *[other] { $other ->
            [you] Now { $name } has the opposition, so you must give way.
           *[other] Now { $name } has the opposition, so { $other_name } must give way.
        }
    }

## The end of a line

captions-no-piece-left =
    { $who ->
        [you] You have no piece left, which ends the game.
       *[other] { $name } has no piece left, which ends the game.
    }
captions-no-move-left =
    { $who ->
        [you] You have no move left, which ends the game.
       *[other] { $name } has no move left, which ends the game.
    }
# Here and in the next, $pieces is coach-pieces, and $price is coach-number-of-pieces for $count.
captions-lost-in-all =
    { $count ->
        [0] { $who ->
            [you] In all you have lost { $pieces } for nothing.
           *[other] In all { $name } has lost { $pieces } for nothing.
        }
       *[other] { $who ->
            [you] In all you have lost { $pieces } for { $price }.
           *[other] In all { $name } has lost { $pieces } for { $price }.
        }
    }
captions-won-in-all =
    { $count ->
        [0] { $who ->
            [you] In all you have won { $pieces } for nothing.
           *[other] In all { $name } has won { $pieces } for nothing.
        }
       *[other] { $who ->
            [you] In all you have won { $pieces } for { $price }.
           *[other] In all { $name } has won { $pieces } for { $price }.
        }
    }
# $own and $theirs are coach-number-of-pieces.
captions-pieces-left =
    { $who ->
        [you] That leaves you with { $own } against { $theirs }.
       *[other] That leaves { $name } with { $own } against { $theirs }.
    }
captions-repetition = The game is drawn, with the same position for the third time.
captions-forty-moves = The game is drawn, after 40 moves each with no jump and no man moved.
captions-nothing-lost = This way nothing is lost.
# $who is whoever stands better.
captions-outlook =
    { $outlook ->
        [win] { $who ->
            [you] You can force a win.
           *[other] { $name } can force a win.
        }
        [draw] With best play it is a draw.
        [level] The game is level.
        [better] { $who ->
            [you] You have the better game.
           *[other] { $name } has the better game.
        }
       *[winning] { $who ->
            [you] You should win.
           *[other] { $name } should win.
        }
    }
# The same, where even the better move does not save the game.
captions-outlook-even-so =
    { $outlook ->
        [win] { $who ->
            [you] Even so, you can force a win.
           *[other] Even so, { $name } can force a win.
        }
        [draw] Even so, with best play it is a draw.
        [level] Even so, the game is level.
        [better] { $who ->
            [you] Even so, you have the better game.
           *[other] Even so, { $name } has the better game.
        }
       *[winning] { $who ->
            [you] Even so, you should win.
           *[other] Even so, { $name } should win.
        }
    }
