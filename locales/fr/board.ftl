## Spoken: the board and its squares

board-name = Damier. Utilise les flèches et Entrée, ou tape un coup comme 11-15.
board-square = Case { $square }
board-piece =
    { $side ->
        [red] { $rank ->
            [king] dame rouge
           *[man] pion rouge
        }
       *[white] { $rank ->
            [king] dame blanche
           *[man] pion blanc
        }
    }
board-empty = vide
board-marked = case marquée
board-picked =
    { $rank ->
        [king] choisie
       *[man] choisi
    }
board-piece-must-capture = doit prendre
board-move-here = jouer ici

## Spoken: the last move

board-start = Le début de la partie.
board-route = { $from } à { $to }
board-moves =
    { $side ->
        [red] { $crowned ->
            [yes] Les Rouges jouent de { $route }, et vont à dame.
           *[no] Les Rouges jouent de { $route }.
        }
       *[white] { $crowned ->
            [yes] Les Blancs jouent de { $route }, et vont à dame.
           *[no] Les Blancs jouent de { $route }.
        }
    }
board-jumps =
    { $side ->
        [red] { $crowned ->
            [yes] Les Rouges sautent de { $route }, prennent { $taken } et vont à dame.
           *[no] Les Rouges sautent de { $route } et prennent { $taken }.
        }
       *[white] { $crowned ->
            [yes] Les Blancs sautent de { $route }, prennent { $taken } et vont à dame.
           *[no] Les Blancs sautent de { $route } et prennent { $taken }.
        }
    }

## Whose turn it is, and advice on the move being made

board-to-move =
    { $side ->
        [red] Trait aux Rouges
       *[white] Trait aux Blancs
    }
board-must-capture =
    { $side ->
        [red] Prise obligatoire pour les Rouges.
       *[white] Prise obligatoire pour les Blancs.
    }
board-player-must-capture = { $name } doit prendre : c’est obligatoire.
board-blocked = Cette pièce ne peut aller nulle part.
board-other-sides =
    { $side ->
        [red] Cette pièce est blanche. Joue une rouge.
       *[white] Cette pièce est rouge. Joue une blanche.
    }
board-other-players =
    { $side ->
        [red] Cette pièce est à { $name }. Joue une rouge.
       *[white] Cette pièce est à { $name }. Joue une blanche.
    }
board-unreachable = Aucune pièce ne peut jouer ce coup.
board-keep-jumping = Continue la rafle avec la même pièce.
board-choose-route = Plusieurs chemins y mènent. Choisis.

## The list of moves

board-move-list = Coups
board-no-moves-yet = Les coups s’afficheront ici.
board-earlier = Avant
board-later = Après
board-step-first = Début de la partie
board-step-previous = Coup précédent
board-step-next = Coup suivant
board-step-last = Dernier coup
board-label =
    { $label ->
        [book] théorique
        [forced] forcé
        [best] meilleur coup
        [good] bon coup
        [inaccuracy] imprécision
        [mistake] erreur
       *[blunder] gaffe
    }
