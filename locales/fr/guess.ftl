## Choosing a side

guess-title = Devine le coup
guess-choose-side = Choisis un camp, et devine chacun de ses coups. Une bonne réponse vaut jusqu’à 3 points.
guess-side-score =
    Avec { $side ->
        [red] les Rouges
       *[white] les Blancs
    } : { $made ->
        [one] { $made } coup
       *[other] { $made } coups
    } sur { $total }, et { $points ->
        [one] { $points } point
       *[other] { $points } points
    } sur { $possible }.
guess-play-side =
    { $side ->
        [red] Jouer les Rouges
       *[white] Jouer les Blancs
    }
guess-unopened = Impossible d’ouvrir la partie : { $cause }.

## Guessing

guess-place = { $number } sur { $total }
guess-ask =
    { $side ->
        [red] Qu’ont joué les Rouges ici ?
       *[white] Qu’ont joué les Blancs ici ?
    }
guess-points =
    { $count ->
        [one] { $count } point.
       *[other] { $count } points.
    }
guess-no-choice =
    { $side ->
        [red] Les Rouges n’ont eu aucun choix à faire dans cette partie.
       *[white] Les Blancs n’ont eu aucun choix à faire dans cette partie.
    }
guess-score = Tes points : { $points } sur { $possible }.
guess-final-score = Ton score : { $points } sur { $possible }.
guess-arrows = La flèche vive montre le coup de la partie, et la flèche pâle, le tien.

## Buttons

guess-compare = Comparer
guess-back-to-game = Retour au jeu
guess-restart = Refaire
guess-open-in-study = Voir dans Étude
guess-finish-later = Finir plus tard

## Starting again

guess-restart-title = Recommencer ?
guess-restart-text = Ton score avec ce camp sera effacé.
guess-keep = Le garder
