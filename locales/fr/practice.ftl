## A lesson

practice-show-me = Montre-moi
practice-skip-to-exercises = Aux exercices
practice-previous-step = Précédent
practice-next-step = Suivant
practice-your-turn = À toi
practice-choose-drill = S’entraîner
practice-next-exercise = Exercice suivant
practice-next-lesson = Leçon suivante
practice-finish = Terminer
practice-step-place = Regarde : { $number } sur { $total }
practice-exercise-place = { $number } sur { $total }
practice-drill = Entraînement { $number }
practice-lesson-unopened = Impossible d’ouvrir la leçon : { $cause }.

## Finding squares by their numbers

practice-find-square = Trouve la case { $square }
practice-wrong-square = C’est la case { $square }. Réessaie.
practice-squares-found = Trouvées : { $found } sur { $total }
practice-show-square = Voir la case

## A task

practice-solved = Réussi
practice-wrong = Pas ce coup-là
practice-moves-so-far = Coups joués
practice-hint-piece = Joue la pièce en { $square }.
practice-hint-move = Joue { $move }.
practice-your-side =
    { $side ->
        [red] Tu as les Rouges.
       *[white] Tu as les Blancs.
    }
practice-from-opening = Ouverture : { $name }.
practice-more-due = Encore { $count }
practice-run = Série : { $length } · Record : { $best }
practice-run-ends =
    { $isBest ->
        [yes] Ta série s’arrête à { $length } : c’est ton record.
       *[no] Ta série s’arrête à { $length }.
    }
practice-empty-run-ends = La série s’arrête là.
practice-searching = Le moteur cherche…
practice-unopened = Impossible d’ouvrir ceci

## A task’s buttons

practice-next = Suivant
practice-another-line = Autre ligne
practice-new-run = Autre série
practice-remove = Retirer
practice-new-position = Autre position
practice-skip = Passer
practice-restart = Refaire
practice-play-it-out = Jouer la suite
practice-open-in-study = Voir dans Étude
practice-take-back = Réessayer
practice-replay = Revoir
practice-show-move = Voir le coup

## Removing a position

practice-remove-title = Retirer cette position ?
practice-keep = La garder
practice-remove-mistake = Elle ne reviendra pas, sauf si tu y refais une gaffe dans une autre partie.
practice-remove-puzzle = Elle ne reviendra pas dans Défis manqués.
practice-remove-opening = Elle ne reviendra pas, sauf si tu retravailles une ligne qui y passe.

## When no puzzle or position is due

practice-no-missed = Aucun défi manqué
practice-no-missed-detail = Un défi manqué revient ici le lendemain, jusqu’à ce que tu le saches.
practice-no-mistakes = Pas encore d’erreur ici
practice-no-mistakes-detail = Après une partie, choisis « Bilan ». Tes gaffes reviendront ici en défis.
practice-no-openings = Aucune position d’ouverture
practice-no-openings-detail = Travaille une ouverture, et ses positions reviendront ici.
practice-none-today = C’est tout pour aujourd’hui
practice-later =
    { $count ->
        [one] { $count } position reviendra un autre jour.
       *[other] { $count } positions reviendront un autre jour.
    }
practice-all-learnt = Tout est acquis
practice-all-learnt-detail = Les prochaines positions seront gardées ici.
practice-tally-unopened = Impossible d’ouvrir ceci : { $cause }.

## A book’s problem

practice-next-problem = Problème suivant
practice-problem = Problème
practice-checking = Vérification de la solution…
practice-answer-in-study = Voir la solution dans Étude
practice-from-book = Extrait du recueil
practice-problem-unopened = Impossible d’ouvrir le problème : { $cause }.
practice-set-aside = Ce problème est mis de côté
practice-tables-would-help = Avec de plus grandes tables de finales, moins de problèmes sont mis de côté.
practice-six-cost = Leur calcul prend quelques minutes et environ 50 Mo.

## The endgame tables, which give perfect play

practice-past-tables = Les tables de finales ne vont pas jusque-là : tu affrontes le moteur à pleine force.
practice-needs-six = Le moteur joue à pleine force. Un jeu parfait demande des tables : quelques minutes et 50 Mo.
practice-needs-seven = Le moteur joue à pleine force. Un jeu parfait demande les tables à sept pièces, à calculer dans les Réglages.
practice-build-six = Calculer les tables à six pièces
practice-build-seven = Calculer les tables à sept pièces
practice-building = Calcul des tables. Tu peux jouer en attendant.
practice-seven-cost =
    { $minutes ->
        [one] Il leur faut { $disk } de disque, et { $memory } de mémoire pendant environ { $minutes } minute.
       *[other] Il leur faut { $disk } de disque, et { $memory } de mémoire pendant environ { $minutes } minutes.
    }
practice-build-stopped = Le calcul s’est arrêté : { $cause }.
