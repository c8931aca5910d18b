## The titles of the set endings

drills-two-kings-against-one = Deux dames contre une
drills-one-king-holds-two = Une dame tient contre deux
drills-three-kings-single-corner = Trois contre deux : le coin simple
drills-three-kings-double-corner = Trois contre deux : un double coin
drills-three-kings-both-corners = Trois contre deux : les deux doubles coins
drills-paynes-single-corner-win = Le gain de Payne au coin simple
drills-first-position = La Première Position
drills-first-position-man-at-home = La Première Position, pion au fond
drills-first-position-defence = La Première Position : la défense

## The titles of the random endings

drills-win-two-kings-against-one = Deux dames contre une
drills-win-king-and-man-against-king = Dame et pion contre une dame
drills-win-three-kings-against-two = Trois dames contre deux
drills-win-three-men-against-two = Trois pions contre deux
drills-win-two-kings-and-man-against-two = Deux dames et un pion contre deux dames
drills-win-two-kings-against-king-and-man = Deux dames contre dame et pion
drills-hold-king-against-king = Dame contre dame
drills-hold-two-men-against-two = Deux pions contre deux
drills-hold-king-and-man-against-two-kings = Dame et pion contre deux dames
drills-hold-two-kings-against-three-pieces = Deux dames contre deux dames et un pion

## The goal, in a few words under a title

drills-goal-win = Gagne la finale
drills-goal-hold = Tiens la nulle

## What to do

drills-win = Gagne contre la meilleure défense.
drills-hold-for =
    { $count ->
        [one] Tiens la nulle pendant { $count } coup.
       *[other] Tiens la nulle pendant { $count } coups.
    }

## After a move that is accepted

drills-winning =
    { $sure ->
        [yes] Le gain est toujours là. Continue.
       *[no] Pas d’erreur trouvée. Continue.
    }
drills-repeating =
    { $sure ->
        [yes] Le gain est toujours là
       *[no] Pas d’erreur trouvée
    }, mais la position se répète. À la troisième fois, c’est nulle.
drills-running-out =
    { $sure ->
        [yes] Le gain est toujours là
       *[no] Pas d’erreur trouvée
    }. Coups restants avant la nulle des 40 coups : { $count }.
drills-holding =
    { $sure ->
        [yes] Tu tiens toujours : coup { $made } sur { $count }.
       *[no] Pas d’erreur trouvée : coup { $made } sur { $count }.
    }

## At the end

drills-win-safe = Le gain est assuré.
drills-ahead = Tu mènes, et tu vas gagner.
drills-held =
    { $side ->
        [red] Bien tenu : les Rouges ne peuvent pas forcer le gain.
       *[white] Bien tenu : les Blancs ne peuvent pas forcer le gain.
    }
drills-held-so-far =
    { $side ->
        [red] Bien tenu : les Rouges n’ont pas trouvé de passage.
       *[white] Bien tenu : les Blancs n’ont pas trouvé de passage.
    }
drills-no-pieces =
    { $side ->
        [red] Tu gagnes : les Rouges n’ont plus de pièce.
       *[white] Tu gagnes : les Blancs n’ont plus de pièce.
    }
drills-no-moves =
    { $side ->
        [red] Tu gagnes : les Rouges ne peuvent plus jouer.
       *[white] Tu gagnes : les Blancs ne peuvent plus jouer.
    }
drills-repetition = La même position pour la troisième fois : c’est nulle.
drills-forty-moves = Quarante coups chacun sans prise ni coup de pion : c’est nulle.
drills-lost =
    { $side ->
        [red] Ce coup donne la partie aux Rouges.
       *[white] Ce coup donne la partie aux Blancs.
    }
drills-win-slipped-away = Le gain a filé sur un coup précédent. Recommence pour le trouver.
drills-draw-slipped-away = La nulle a filé sur un coup précédent. Recommence pour la trouver.
