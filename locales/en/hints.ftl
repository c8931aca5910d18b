### What a hint says to the player who is to move. It names no piece and no square.
### $who and $name are the opponent (see the head of coach.ftl), so $who is never "you".

## A capture is compulsory, or there is no choice

hints-only-capture = You must capture, and there is only one move.
hints-only-move = There is only one move.
hints-longest-jump = You must capture, and one jump takes more than any other.
hints-shorter-jump = You must capture, and the longest jump is not the best. Look at the reply.
hints-equal-jumps = You must capture. More than one jump takes as much, so look at the reply to each.

## Attack. $pieces is coach-pieces.

# $taken and $given are coach-number.
hints-shot = Look for a { $taken }-for-{ $given }: give something up to take more back.
hints-fork = Look for a fork: attack two pieces at once.
hints-breeches = Look for the breeches: get a king between two pieces.
hints-squeeze = Look for a squeeze: take away every safe move.
hints-trap = You can win a piece: trap a piece that has nowhere to go.
hints-threat = You can win a piece: make a threat that cannot be met.
# Follows any of the six above.
hints-takes-longer = It takes more than one move.
hints-blockade = You can end the game by force, if you give up { $pieces }.
hints-winning-sacrifice = You can give up { $pieces } and still win. Look for the way.

## Defence

hints-stop-capture =
    { $who ->
        [red] Red threatens to capture. Deal with that first.
        [white] White threatens to capture. Deal with that first.
       *[named] { $name } threatens to capture. Deal with that first.
    }
hints-stop-tactic =
    { $who ->
        [red] Red
        [white] White
       *[named] { $name }
    } threatens to { $motif ->
        [shot] give something up to take more back
        [fork] attack two pieces at once
        [breeches] get a king between two pieces
        [trap] trap a piece that has nowhere to go
        [squeeze] take away every safe move
       *[threat] make a threat that cannot be met
    }. Find a way to stop it.
hints-counter =
    { $who ->
        [red] Let Red capture: you can win it all back afterwards.
        [white] Let White capture: you can win it all back afterwards.
       *[named] Let { $name } capture: you can win it all back afterwards.
    }
# $pieces is coach-pieces.
hints-sacrifice = Your best chance is to give up { $pieces } now, on your own terms.
hints-let-it-go =
    { $who ->
        [red] Red threatens to capture. Let it go, and make the most of your move.
        [white] White threatens to capture. Let it go, and make the most of your move.
       *[named] { $name } threatens to capture. Let it go, and make the most of your move.
    }
hints-cut-losses = Every move loses something. Look for the one that costs least.
# $number is coach-number.
hints-avoid-loss =
    { $count ->
        [one] Take care: one of your moves loses a piece. Find a safe one.
       *[other] Take care: { $number } of your moves lose a piece. Find a safe one.
    }

## Quiet moves

hints-crown = This is a good moment to get a king.
hints-trade-when-ahead = You are ahead, so look for a trade: it makes your lead count for more.
hints-trade = Look for an even trade: give a piece, and take one back.
hints-threaten =
    { $who ->
        [red] Attack a piece, so that Red has a threat to answer.
        [white] Attack a piece, so that White has a threat to answer.
       *[named] Attack a piece, so that { $name } has a threat to answer.
    }
hints-run-for-king = One of your men can get through to be a king. Send it on.
hints-restrict =
    { $who ->
        [red] Look for a move that leaves Red fewer safe moves.
        [white] Look for a move that leaves White fewer safe moves.
       *[named] Look for a move that leaves { $name } fewer safe moves.
    }
hints-support = Back up a man in the middle, by moving another in behind it.
hints-centre = Bring a piece into the middle, where it can go either way.
hints-approach = Bring a king closer to the fight.
hints-keep-win = You can force a win from here. Look for the move that makes progress.
hints-keep-draw = This ending is a draw with best play. Look for a move that gives nothing away.
hints-develop = Bring a man forward, and leave your back row on guard.
hints-hold-on = You are behind, so keep your pieces safe and avoid trades.
hints-wait =
    { $who ->
        [red] There is nothing to force. Make a safe move, and let Red commit.
        [white] There is nothing to force. Make a safe move, and let White commit.
       *[named] There is nothing to force. Make a safe move, and let { $name } commit.
    }
