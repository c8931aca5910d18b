## The heading, with no full stop

result-draw = Partie nulle
result-you-win = Tu as gagné
result-name-wins = { $name } a gagné
result-side-wins =
    { $side ->
        [red] Les Rouges ont gagné
       *[white] Les Blancs ont gagné
    }
result-and-why = { $result }. { $why }

## What follows from the game

result-match-level =
    { $isOver ->
        [yes] Match nul, { $score }.
       *[no] Égalité dans le match, { $score }.
    }
result-match-you =
    { $isOver ->
        [yes] Tu gagnes le match { $score }.
       *[no] Tu mènes le match { $score }.
    }
result-match-name =
    { $isOver ->
        [yes] { $name } gagne le match { $score }.
       *[no] { $name } mène le match { $score }.
    }
result-match-side =
    { $side ->
        [red] { $isOver ->
            [yes] Les Rouges gagnent le match { $score }.
           *[no] Les Rouges mènent le match { $score }.
        }
       *[white] { $isOver ->
            [yes] Les Blancs gagnent le match { $score }.
           *[no] Les Blancs mènent le match { $score }.
        }
    }
result-level = Égalité, { $score }.
result-leads = { $name } mène { $score }.
result-rating = Ta cote : { $rating } ({ $change }).
result-rating-settling = Ta cote est encore provisoire.

## The card’s buttons

result-rematch = Revanche
result-new-match = Autre match
result-review = Bilan
result-lesson = Leçon
result-round-robin = Tournoi
result-try-level = Niveau { $level }
result-card = Résultat
result-close = Fermer le résultat

## The one move that the coach picks out

result-your-best = Ton meilleur coup
result-winners-best = Le meilleur coup du vainqueur
result-move-to-learn = Le coup à revoir
result-show = Voir
result-end = Fin
result-no-best = Aucun coup ne se détache. Le Bilan les revoit tous.
result-no-lesson = Le Bilan revoit chaque coup.
result-seeking-your-best = Le coach cherche ton meilleur coup…
result-seeking-winners-best = Le coach cherche le meilleur coup du vainqueur…
result-seeking-lesson = Le coach cherche la leçon de cette partie…
