### What the coach says of a move, in one sentence. See the head of coach.ftl for the parties.
### $who made the move, and $other is the opponent. Either may be "you".
### English repeats a name where it means "their own". Use a possessive if it is clear whose.

## A good move

verdicts-ballot = One of the three-move openings that tournaments draw by lot.
verdicts-book = A known opening move.
verdicts-compulsory = The capture is compulsory.
verdicts-only-legal = The only legal move.
verdicts-wins = This wins the game.
verdicts-keeps-win = This keeps the win in hand.
verdicts-keeps-draw = This keeps the ending drawn.
verdicts-lost-anyway = Against best play, no move saves the game.
verdicts-best = The best move.
verdicts-as-good = As good as any move here.
verdicts-reasonable = A reasonable move.
verdicts-only-good = Well found: this is the only good move here.

## A tactic. The six messages have the same list of deeds, chosen by $motif.
## $pieces is coach-pieces, $taken is coach-number-of-pieces, and $rank is the trapped piece's.

verdicts-found =
    Well seen: { $who ->
        [you] you
       *[other] { $name }
    } can { $motif ->
        [capture] take { $pieces } for nothing
        [shot] give up { $pieces } and take { $taken } in return
        [fork] attack two pieces at once and win { $pieces }
        [breeches] put a king between two pieces and win { $pieces }
        [trap] trap { $rank ->
            [man] a man
            [king] a king
           *[piece] a piece
        }, with nowhere safe for it to go
        [squeeze] leave { $other ->
            [you] you
           *[other] { $other_name }
        } with only moves that lose a piece
        [blockade] leave { $other ->
            [you] you
           *[other] { $other_name }
        } with no move at all
       *[threat] make a threat that wins { $pieces } by force
    }.
verdicts-allowed =
    { $who ->
        [you] You
       *[other] { $name }
    } let { $other ->
        [you] you
       *[other] { $other_name }
    } { $motif ->
        [capture] take { $pieces } for nothing
        [shot] give up { $pieces } and take { $taken } in return
        [fork] attack two pieces at once and win { $pieces }
        [breeches] put a king between two pieces and win { $pieces }
        [trap] trap { $rank ->
            [man] a man
            [king] a king
           *[piece] a piece
        }, with nowhere safe for it to go
        [squeeze] leave { $who ->
            [you] you
           *[other] { $name }
        } with only moves that lose a piece
        [blockade] leave { $who ->
            [you] you
           *[other] { $name }
        } with no move at all
       *[threat] make a threat that wins { $pieces } by force
    }.
verdicts-missed =
    { $who ->
        [you] You
       *[other] { $name }
    } missed a chance to { $motif ->
        [capture] take { $pieces } for nothing
        [shot] give up { $pieces } and take { $taken } in return
        [fork] attack two pieces at once and win { $pieces }
        [breeches] put a king between two pieces and win { $pieces }
        [trap] trap { $rank ->
            [man] a man
            [king] a king
           *[piece] a piece
        }, with nowhere safe for it to go
        [squeeze] leave { $other ->
            [you] you
           *[other] { $other_name }
        } with only moves that lose a piece
        [blockade] leave { $other ->
            [you] you
           *[other] { $other_name }
        } with no move at all
       *[threat] make a threat that wins { $pieces } by force
    }.
verdicts-wrong-jump =
    { $who ->
        [you] You
       *[other] { $name }
    } chose the wrong jump, and missed a chance to { $motif ->
        [capture] take { $pieces } for nothing
        [shot] give up { $pieces } and take { $taken } in return
        [fork] attack two pieces at once and win { $pieces }
        [breeches] put a king between two pieces and win { $pieces }
        [trap] trap { $rank ->
            [man] a man
            [king] a king
           *[piece] a piece
        }, with nowhere safe for it to go
        [squeeze] leave { $other ->
            [you] you
           *[other] { $other_name }
        } with only moves that lose a piece
        [blockade] leave { $other ->
            [you] you
           *[other] { $other_name }
        } with no move at all
       *[threat] make a threat that wins { $pieces } by force
    }.
# This and the next are warnings, said just after the move.
verdicts-warn-allowed =
    { $other ->
        [you] You
       *[other] { $other_name }
    } can now { $motif ->
        [capture] take { $pieces } for nothing
        [shot] give up { $pieces } and take { $taken } in return
        [fork] attack two pieces at once and win { $pieces }
        [breeches] put a king between two pieces and win { $pieces }
        [trap] trap { $rank ->
            [man] a man
            [king] a king
           *[piece] a piece
        }, with nowhere safe for it to go
        [squeeze] leave { $who ->
            [you] you
           *[other] { $name }
        } with only moves that lose a piece
        [blockade] leave { $who ->
            [you] you
           *[other] { $name }
        } with no move at all
       *[threat] make a threat that wins { $pieces } by force
    }.
verdicts-warn-missed =
    { $who ->
        [you] You
       *[other] { $name }
    } had a chance to { $motif ->
        [capture] take { $pieces } for nothing
        [shot] give up { $pieces } and take { $taken } in return
        [fork] attack two pieces at once and win { $pieces }
        [breeches] put a king between two pieces and win { $pieces }
        [trap] trap { $rank ->
            [man] a man
            [king] a king
           *[piece] a piece
        }, with nowhere safe for it to go
        [squeeze] leave { $other ->
            [you] you
           *[other] { $other_name }
        } with only moves that lose a piece
        [blockade] leave { $other ->
            [you] you
           *[other] { $other_name }
        } with no move at all
       *[threat] make a threat that wins { $pieces } by force
    }.

## A bad move, looking back at it in a review

# A piece is left where it can be taken.
verdicts-left-one =
    { $who ->
        [you] You
       *[other] { $name }
    } left { $rank ->
        [king] a king
       *[man] a man
    } where { $other ->
        [you] you
       *[other] { $other_name }
    } could jump it.
# Two or more. $number is coach-number.
verdicts-left-several =
    { $who ->
        [you] You
       *[other] { $name }
    } left { $number } { $rank ->
        [man] men
        [king] kings
       *[piece] pieces
    } where { $other ->
        [you] you
       *[other] { $other_name }
    } could jump them.
# $pieces is coach-pieces, and $lost is coach-number-of-pieces.
verdicts-taken-back =
    { $who ->
        [you] You took { $pieces }, but { $other_name } could take { $lost } back.
       *[other] { $other ->
            [you] { $name } took { $pieces }, but you could take { $lost } back.
           *[other] { $name } took { $pieces }, but { $other_name } could take { $lost } back.
        }
    }
verdicts-repetition =
    { $who ->
        [you] You let the game end in a draw, with the same position for the third time.
       *[other] { $name } let the game end in a draw, with the same position for the third time.
    }
verdicts-forty-moves =
    { $who ->
        [you] You let the game end in a draw, after 40 moves each with no jump and no man moved.
       *[other] { $name } let the game end in a draw, after 40 moves each with no jump and no man moved.
    }
verdicts-thrown-win =
    { $who ->
        [you] You
       *[other] { $name }
    } let the win slip: { $other ->
        [you] you
       *[other] { $other_name }
    } could now { $prospect ->
        [win] force a win
        [draw] hold the draw
       *[unknown] avoid defeat
    }.
verdicts-thrown-draw =
    { $who ->
        [you] You let the draw slip: { $other_name } could now force a win.
       *[other] { $other ->
            [you] { $name } let the draw slip: you could now force a win.
           *[other] { $name } let the draw slip: { $other_name } could now force a win.
        }
    }
verdicts-forced-loss =
    { $who ->
        [you] You let { $other_name } force a win, against any defence.
       *[other] { $other ->
            [you] { $name } let you force a win, against any defence.
           *[other] { $name } let { $other_name } force a win, against any defence.
        }
    }
verdicts-missed-win =
    { $who ->
        [you] You missed a forced win, and the coach finds none after this move.
       *[other] { $name } missed a forced win, and the coach finds none after this move.
    }
verdicts-undefended =
    { $who ->
        [you] You moved a man to where it could be hunted down.
       *[other] { $name } moved a man to where it could be hunted down.
    }
verdicts-out-of-moves =
    { $who ->
        [you] You let { $other_name } take away every safe move, which costs a piece.
       *[other] { $other ->
            [you] { $name } let you take away every safe move, which costs a piece.
           *[other] { $name } let { $other_name } take away every safe move, which costs a piece.
        }
    }
verdicts-lost-piece =
    { $who ->
        [you] You let { $other_name } build up an attack that wins a piece.
       *[other] { $other ->
            [you] { $name } let you build up an attack that wins a piece.
           *[other] { $name } let { $other_name } build up an attack that wins a piece.
        }
    }
# A guard is a man that has stayed on its own back row.
verdicts-guard-moved =
    { $who ->
        [you] You took a guard off your back row too soon, which helps { $other_name } to get a king.
       *[other] { $other ->
            [you] { $name } took a guard off { $name }’s back row too soon, which helps you to get a king.
           *[other] { $name } took a guard off { $name }’s back row too soon, which helps { $other_name } to get a king.
        }
    }
verdicts-guard-drawn =
    { $who ->
        [you] You let { $other_name } draw a guard off your back row.
       *[other] { $other ->
            [you] { $name } let you draw a guard off { $name }’s back row.
           *[other] { $name } let { $other_name } draw a guard off { $name }’s back row.
        }
    }
verdicts-overreach =
    { $who ->
        [you] You let a trade leave your men too far forward.
       *[other] { $name } let a trade leave { $name }’s men too far forward.
    }
verdicts-opposition =
    { $who ->
        [you] You left { $other_name } the opposition: when the pieces meet, you must give way.
       *[other] { $other ->
            [you] { $name } left you the opposition: when the pieces meet, { $name } must give way.
           *[other] { $name } left { $other_name } the opposition: when the pieces meet, { $name } must give way.
        }
    }
verdicts-missed-cramp =
    { $who ->
        [you] You missed a chance to leave { $other_name } short of safe moves.
       *[other] { $other ->
            [you] { $name } missed a chance to leave you short of safe moves.
           *[other] { $name } missed a chance to leave { $other_name } short of safe moves.
        }
    }
verdicts-missed-guard =
    { $who ->
        [you] You missed a trade that opens { $other_name }’s back row.
       *[other] { $other ->
            [you] { $name } missed a trade that opens your back row.
           *[other] { $name } missed a trade that opens { $other_name }’s back row.
        }
    }
verdicts-back-row =
    { $who ->
        [you] You opened your back row, and { $other_name } could get a king there.
       *[other] { $other ->
            [you] { $name } opened { $name }’s back row, and you could get a king there.
           *[other] { $name } opened { $name }’s back row, and { $other_name } could get a king there.
        }
    }
verdicts-bridge =
    { $who ->
        [you] You broke up the bridge, the two men that guard the back row, and { $other_name } could get a king.
       *[other] { $other ->
            [you] { $name } broke up the bridge, the two men that guard the back row, and you could get a king.
           *[other] { $name } broke up the bridge, the two men that guard the back row, and { $other_name } could get a king.
        }
    }
verdicts-breakthrough =
    { $who ->
        [you] You let { $other_name } get a man through to become a king.
       *[other] { $other ->
            [you] { $name } let you get a man through to become a king.
           *[other] { $name } let { $other_name } get a man through to become a king.
        }
    }
verdicts-intruder =
    { $who ->
        [you] You let { $other_name } settle a man deep in your side of the board.
       *[other] { $other ->
            [you] { $name } let you settle a man deep in { $name }’s side of the board.
           *[other] { $name } let { $other_name } settle a man deep in { $name }’s side of the board.
        }
    }
verdicts-jump-to-the-side =
    { $who ->
        [you] You jumped towards the side, when another jump led to the middle.
       *[other] { $name } jumped towards the side, when another jump led to the middle.
    }
verdicts-centre =
    { $who ->
        [you] You let { $other_name } take over the middle of the board.
       *[other] { $other ->
            [you] { $name } let you take over the middle of the board.
           *[other] { $name } let { $other_name } take over the middle of the board.
        }
    }
verdicts-edge =
    { $who ->
        [you] You put a man on the edge, where it could get stuck.
       *[other] { $name } put a man on the edge, where it could get stuck.
    }
verdicts-cramp =
    { $who ->
        [you] You let { $other_name } hem your pieces in, until safe moves run short.
       *[other] { $other ->
            [you] { $name } let you hem { $name }’s pieces in, until safe moves run short.
           *[other] { $name } let { $other_name } hem { $name }’s pieces in, until safe moves run short.
        }
    }
verdicts-trade-when-behind =
    { $who ->
        [you] You allowed a trade while behind, which makes the gap count for more.
       *[other] { $name } allowed a trade while behind, which makes the gap count for more.
    }
verdicts-missed-trade =
    { $who ->
        [you] You missed a trade of pieces, which makes a lead count for more.
       *[other] { $name } missed a trade of pieces, which makes a lead count for more.
    }
verdicts-missed-king =
    { $who ->
        [you] You missed a chance to get a king.
       *[other] { $name } missed a chance to get a king.
    }
verdicts-missed-piece =
    { $who ->
        [you] You missed a chance to build up an attack that wins a piece.
       *[other] { $name } missed a chance to build up an attack that wins a piece.
    }
verdicts-gave-win =
    { $who ->
        [you] You gave { $other_name } a winning position, though it takes many moves to show.
       *[other] { $other ->
            [you] { $name } gave you a winning position, though it takes many moves to show.
           *[other] { $name } gave { $other_name } a winning position, though it takes many moves to show.
        }
    }
verdicts-gave-edge =
    { $who ->
        [you] You gave { $other_name } the better game, though it takes many moves to show.
       *[other] { $other ->
            [you] { $name } gave you the better game, though it takes many moves to show.
           *[other] { $name } gave { $other_name } the better game, though it takes many moves to show.
        }
    }
verdicts-lost-edge =
    { $who ->
        [you] You let your advantage slip, though it takes many moves to show.
       *[other] { $name } let { $name }’s advantage slip, though it takes many moves to show.
    }
verdicts-had-stronger =
    { $who ->
        [you] You had a stronger move, though it takes many moves to show.
       *[other] { $name } had a stronger move, though it takes many moves to show.
    }
# Follows any of these. $better is the better move in notation: "11-15".
verdicts-remedy =
    { $remedy ->
        [win] { $better } would have won.
        [draw] { $better } would have held the draw.
        [safe] { $better } was safe.
        [alive] { $who ->
            [you] { $better } would have kept you in the game.
           *[other] { $better } would have kept { $name } in the game.
        }
       *[better] { $better } was better.
    }

## A warning, just after a bad move. "That" is the move.

# $prey is coach-group.
verdicts-warn-jump =
    { $other ->
        [you] You can now jump { $prey }.
       *[other] { $other_name } can now jump { $prey }.
    }
verdicts-warn-jump-but-wins =
    { $other ->
        [you] That still wins, but you can now jump { $prey }.
       *[other] That still wins, but { $other_name } can now jump { $prey }.
    }
verdicts-warn-wrong-jump = Another jump gains more.
verdicts-warn-repetition = That lets the game end in a draw, with the same position for the third time.
verdicts-warn-forty-moves = That lets the game end in a draw, after 40 moves each with no jump and no man moved.
verdicts-warn-thrown-win =
    That lets the win slip: { $other ->
        [you] you
       *[other] { $other_name }
    } can now { $prospect ->
        [win] force a win
        [draw] hold the draw
       *[unknown] avoid defeat
    }.
verdicts-warn-thrown-draw =
    { $other ->
        [you] That lets the draw slip: you can now force a win.
       *[other] That lets the draw slip: { $other_name } can now force a win.
    }
verdicts-warn-forced-loss =
    { $other ->
        [you] You can now force a win.
       *[other] { $other_name } can now force a win.
    }
verdicts-warn-missed-win =
    { $who ->
        [you] You had a forced win, and the coach finds none after that.
       *[other] { $name } had a forced win, and the coach finds none after that.
    }
verdicts-warn-undefended =
    { $who ->
        [you] { $other_name } can now hunt down the man that you moved.
       *[other] { $other ->
            [you] You can now hunt down the man that { $name } moved.
           *[other] { $other_name } can now hunt down the man that { $name } moved.
        }
    }
verdicts-warn-out-of-moves =
    { $who ->
        [you] { $other_name } can now run you out of safe moves.
       *[other] { $other ->
            [you] You can now run { $name } out of safe moves.
           *[other] { $other_name } can now run { $name } out of safe moves.
        }
    }
verdicts-warn-lost-piece =
    { $other ->
        [you] You can now build up an attack that wins a piece.
       *[other] { $other_name } can now build up an attack that wins a piece.
    }
verdicts-warn-guard-moved =
    { $who ->
        [you] That weakens your back row too soon.
       *[other] That weakens { $name }’s back row too soon.
    }
verdicts-warn-guard-drawn =
    { $who ->
        [you] { $other_name } can now draw a guard off your back row.
       *[other] { $other ->
            [you] You can now draw a guard off { $name }’s back row.
           *[other] { $other_name } can now draw a guard off { $name }’s back row.
        }
    }
verdicts-warn-overreach =
    { $who ->
        [you] A trade can now leave your men too far forward.
       *[other] A trade can now leave { $name }’s men too far forward.
    }
verdicts-warn-opposition =
    { $who ->
        [you] That leaves { $other_name } the opposition: when the pieces meet, you must give way.
       *[other] { $other ->
            [you] That leaves you the opposition: when the pieces meet, { $name } must give way.
           *[other] That leaves { $other_name } the opposition: when the pieces meet, { $name } must give way.
        }
    }
verdicts-warn-missed-cramp =
    { $who ->
        [you] You had a way to leave { $other_name } short of safe moves.
       *[other] { $other ->
            [you] { $name } had a way to leave you short of safe moves.
           *[other] { $name } had a way to leave { $other_name } short of safe moves.
        }
    }
verdicts-warn-missed-guard =
    { $who ->
        [you] You had a trade that opens { $other_name }’s back row.
       *[other] { $other ->
            [you] { $name } had a trade that opens your back row.
           *[other] { $name } had a trade that opens { $other_name }’s back row.
        }
    }
verdicts-warn-breakthrough =
    { $other ->
        [you] You can now get a man through to become a king.
       *[other] { $other_name } can now get a man through to become a king.
    }
verdicts-warn-intruder =
    { $who ->
        [you] { $other_name } can now settle a man deep in your side of the board.
       *[other] { $other ->
            [you] You can now settle a man deep in { $name }’s side of the board.
           *[other] { $other_name } can now settle a man deep in { $name }’s side of the board.
        }
    }
verdicts-warn-jump-to-the-side =
    { $who ->
        [you] That jump takes your piece away from the middle.
       *[other] That jump takes { $name }’s piece away from the middle.
    }
verdicts-warn-centre =
    { $other ->
        [you] You can now take over the middle of the board.
       *[other] { $other_name } can now take over the middle of the board.
    }
verdicts-warn-edge =
    { $who ->
        [you] The man that you moved can now get stuck on the edge.
       *[other] The man that { $name } moved can now get stuck on the edge.
    }
verdicts-warn-cramp =
    { $who ->
        [you] { $other_name } can now hem your pieces in, until safe moves run short.
       *[other] { $other ->
            [you] You can now hem { $name }’s pieces in, until safe moves run short.
           *[other] { $other_name } can now hem { $name }’s pieces in, until safe moves run short.
        }
    }
verdicts-warn-trade-when-behind =
    { $other ->
        [you] You are ahead, and can now trade pieces.
       *[other] { $other_name } is ahead, and can now trade pieces.
    }
verdicts-warn-missed-king =
    { $who ->
        [you] You had a way through to a king.
       *[other] { $name } had a way through to a king.
    }
verdicts-warn-missed-piece =
    { $who ->
        [you] You had a way to win a piece.
       *[other] { $name } had a way to win a piece.
    }
verdicts-warn-missed-trade =
    { $who ->
        [you] You had a trade, which makes a lead count for more.
       *[other] { $name } had a trade, which makes a lead count for more.
    }
verdicts-warn-weaker =
    { $other ->
        [you] That gives you better chances than another move would.
       *[other] That gives { $other_name } better chances than another move would.
    }
