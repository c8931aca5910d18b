## The way in

puzzles-unrated = Trouve le coup gagnant
puzzles-none-solved = Les défis s’adaptent à ton niveau.
puzzles-solve = Relever des défis
puzzles-carry-on = Continuer
puzzles-rating = Cote de défis : { $rating }
puzzles-solved-at-once =
    { $count ->
        [one] { $count } réussi du premier coup
       *[other] { $count } réussis du premier coup
    }
puzzles-puzzle = Défi

## The daily puzzle

puzzles-daily = Défi du jour
puzzles-daily-detail =
    { $side ->
        [red] Trait aux Rouges. Le même défi pour tous.
       *[white] Trait aux Blancs. Le même défi pour tous.
    }
puzzles-daily-solved = Réussi. Un nouveau t’attend demain.
puzzles-daily-done = Réussi

## Other ways to solve

puzzles-streak = Série
puzzles-streak-detail = De plus en plus dur, jusqu’à l’erreur
puzzles-missed = Défis manqués
puzzles-missed-detail = Un défi manqué revient ici
puzzles-mistakes = Mes erreurs
puzzles-mistakes-detail = Après un bilan, tes gaffes reviennent ici
puzzles-themes = Thèmes
puzzles-streak-begun = Continue ta série de { $count }
puzzles-streak-best = Record : { $count }
puzzles-due = { $count } à faire maintenant
puzzles-waiting = { $count } pour plus tard
puzzles-learnt = { $count } acquis
puzzles-theme-solved =
    { $count ->
        [one] { $count } réussi
       *[other] { $count } réussis
    }

## What costs most

puzzles-costs = Tes points faibles
puzzles-lesson = Leçon : { $title }
puzzles-blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }

## A failure

puzzles-unopened = Impossible d’ouvrir les défis : { $cause }.
