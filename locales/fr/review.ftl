## The screen

review-title = Bilan de partie
review-back-to-play = Retour à Jouer
review-back-to-study = Retour à Étude
review-back-to-games = Retour aux parties
review-not-started = Le bilan n’a pas pu commencer
review-cause = La cause : { $cause }.
review-analyse = Analyser ici

## The main button, a third of a phone wide

review-stop = Arrêter
review-finish = Finir le bilan
review-next-step = Suite
review-step-place = { $step } sur { $steps }
review-retry = Réessayer
review-first-turning-point = Premier tournant
review-next-turning-point = Tournant suivant
review-move-number = Coup { $number }

## The coach's card

review-coach = Coach
review-failed = Le bilan n’a pas pu être terminé
review-running = Bilan en cours…
review-stopped = Le bilan a été arrêté
review-moves-reviewed = Coups examinés
review-failed-because = Le bilan n’a pas pu être terminé : { $cause }.
review-ready = Le bilan est prêt.
review-spoken-note = { $move }, { $label }. { $text }
review-story = Le film de la partie
review-turning-points =
    { $count ->
        [0] Le coach n’a trouvé aucun tournant.
        [one] Le coach a trouvé { $count } tournant.
       *[other] Le coach a trouvé { $count } tournants.
    }
review-book-exit = { $text }.
review-deeper = Examen approfondi…
review-notes-kept = Les notes sont dans la partie, à voir dans Étude.
review-keep-notes = Garder les notes
review-book-line = Voir la théorie

## The heading over one move

review-book = Un coup théorique
review-forced = Le seul coup
review-best = Le meilleur coup
review-good = Un bon coup
review-inaccuracy = Une imprécision
review-mistake = Une erreur
review-blunder = Une gaffe
review-decisive = Le coup perdant
review-better-way = Il y avait mieux
review-your-try = Ton essai
review-challenge = Trouve un meilleur coup
review-challenge-again = Pas ce coup-là : réessaie
review-solved = Bien trouvé
review-judging = Voyons cela…
review-to-move =
    { $side ->
        [red] Trait aux Rouges.
       *[white] Trait aux Blancs.
    }

## Up to four buttons in a row, under the coach's words

review-show-why = Pourquoi ?
review-show-better = Le bon coup
review-skip = Passer
review-lesson = Leçon
review-lesson-spoken = Leçon : { $title }

## The graph

review-overview = Précision et chances de gain
review-accuracy-caption = précision
review-chances = Chances de gain
review-graph-start = Départ
review-graph-place = Coup { $number } sur { $last }
review-graph-spoken = Coup, sur la courbe des chances de gain

## Several games together

review-together = Bilan groupé
review-whose = Les erreurs de qui ?
review-whose-you = Toi
review-whose-both = Les deux camps
review-my-mistakes = Mes erreurs
review-games = Les parties
review-game-accuracy = Précision { $percent }
review-game-no-mistakes = Aucune erreur
review-game-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-progress = Avancement
review-progress-bar = Parties examinées
review-together-failed = Le bilan des parties a échoué
review-together-stopped =
    { $reviewed ->
        [one] Arrêt après { $reviewed } partie sur { $count }
       *[other] Arrêt après { $reviewed } parties sur { $count }
    }
review-together-stopped-deeper = Arrêt avant la fin de l’examen approfondi
review-together-loading = Ouverture des parties…
review-together-nothing = Il n’y a rien à examiner
review-together-done =
    { $count ->
        [one] { $count } partie examinée
       *[other] { $count } parties examinées
    }
review-together-running = Bilan de la partie { $game } sur { $games }…
review-together-deeper = Examen approfondi de la partie { $game } sur { $games }…
review-left-out-unfinished =
    { $count ->
        [one] { $count } partie écartée car encore en cours : un bilan serait une aide.
       *[other] { $count } parties écartées car encore en cours : un bilan serait une aide.
    }
review-left-out-others =
    { $count ->
        [one] { $count } partie écartée : copie, ou sans coup à examiner.
       *[other] { $count } parties écartées : copies, ou sans coup à examiner.
    }
review-carry-on = Continuer

## What one person's mistakes have in common

review-in-common = Ce que les erreurs ont en commun
review-commonest = Ce qui revient le plus
review-none-reviewed = Aucune de ces parties n’a encore de bilan
review-none-found = Le coach n’a trouvé aucune erreur
review-none-twice = Aucun type d’erreur ne revient deux fois
review-accuracy = Précision
review-mistakes = Erreurs
review-blunders = Dont gaffes
review-in-opening = En ouverture
review-in-middle = En milieu de partie
review-in-ending = En finale
review-practise = Travailler mes erreurs
review-once = Une fois
review-how-often =
    { $games ->
        [one] { $times } fois, dans { $games } partie sur { $count }
       *[other] { $times } fois, dans { $games } parties sur { $count }
    }
review-example = Coup { $number }, { $move }
