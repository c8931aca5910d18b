## The screen

study-failed = Impossible d’ouvrir Étude
study-moves = Coups
study-engine = Moteur
study-explorer = Explorer
study-place = { $game } sur { $games }
study-previous-game = Partie précédente
study-next-game = Partie suivante
study-nothing-to-save = Rien à enregistrer
study-is-saved = Enregistrée
study-is-unsaved = Non enregistrée
study-time-left = Reste { $time }
study-no-moves = Joue pour les deux camps. Reviens en arrière et joue un autre coup pour ajouter une variante.
study-not-opened = Impossible d’ouvrir ceci : { $cause }.
study-not-opened-deleted = Impossible d’ouvrir ceci : la partie a été supprimée.

## Spoken after something is done

study-undone = Annulé.
study-redone = Rétabli.
study-saved = Étude enregistrée dans Parties.
study-outcome = { $outcome }.
study-arrow-drawn = Flèche de { $from } à { $to } tracée.
study-arrow-erased = Flèche de { $from } à { $to } effacée.
study-mark-drawn = Marque tracée sur la case { $square }.
study-mark-erased = Marque effacée sur la case { $square }.

## A row of buttons, each a sixth of a phone wide

study-review = Bilan
study-edit = Annoter
study-draw = Tracer
study-set-up = Placer

## The menu under More

study-save = Enregistrer dans Parties
study-details = Détails de la partie
study-draw-marks = Tracer flèches et marques
study-share = Partager
study-play-from-here = Jouer à partir d’ici
study-own-line = Ajouter à mes ouvertures
study-ballots = Tirages à trois coups
study-new = Nouvelle étude
study-copy-position = Copier la position en FEN
study-flip = Tourner le damier

## Drawing on the board

study-draw-advice = Glisse pour tracer une flèche, ou touche une case pour la marquer. Recommence pour effacer.
study-draw-keys = Ou tape 11-15 ou 11, puis Entrée. Tu peux toujours tracer avec le bouton droit de la souris.
study-clear-marks = Effacer

## The engine

study-engine-off = Arrêté
study-engine-withheld = Arrêté jusqu’à la fin de ta partie par message
study-engine-thinking = Réflexion…
study-proved-by-tables = Prouvé par les tables de finales
study-proved-running = Prouvé · profondeur { $depth } · { $time }
study-estimate-running = Pour les Rouges · profondeur { $depth } · { $time }
study-proved-finished = Prouvé · profondeur finale { $depth } · { $time }
study-estimate-finished = Estimé · profondeur finale { $depth } · { $time }
study-line-proved = Prouvé à la profondeur { $depth }
study-line-estimate = Estimé à la profondeur { $depth }, en pions pour les Rouges
study-chances = Chances des Rouges : { $percent }
study-line = La ligne du moteur
study-line-close = Fermer la ligne
study-line-play = Jouer jusqu’ici
study-line-add = Ajouter en variante
study-tables-building = Calcul des tables. Tu peux continuer en attendant.
study-tables-pause = Pause
study-tables-six = Les tables à six pièces trancheraient. Elles demandent quelques minutes et { $disk }.
study-tables-seven =
    { $minutes ->
        [one] Les tables à sept pièces trancheraient. Elles demandent environ { $minutes } minute, { $disk } de disque et { $memory } de mémoire.
       *[other] Les tables à sept pièces trancheraient. Elles demandent environ { $minutes } minutes, { $disk } de disque et { $memory } de mémoire.
    }
study-tables-failed = Le calcul s’est arrêté : { $cause }.
study-tables-build-spoken = Calculer les tables
study-tables-build = Calculer

## The explorer: the moves that were played from this position

study-book-only-move = Seul coup
study-book-sound = Correct
study-book-doubtful = Douteux
study-book-losing = Perd
study-player-as =
    { $side ->
        [red] { $name } avec les Rouges
       *[white] { $name } avec les Blancs
    }
study-remove-filter = Retirer le filtre : { $filter }
study-moves-from-here = Suites jouées
study-narrow = Filtrer
study-find-games = Parties
study-none-of-these = Aucune de ces parties ne continue d’ici.
study-none-at-all = Ni la théorie ni tes parties ne continuent d’ici.
study-games-label = Parties :
study-explorer-key = Parties et résultats : gains rouges, nulles, gains blancs
study-results-spoken =
    { $red ->
        [one] { $red } gain rouge
       *[other] { $red } gains rouges
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $white ->
        [one] { $white } gain blanc
       *[other] { $white } gains blancs
    }
study-not-searched = Impossible de chercher dans tes parties : { $cause }.
study-narrow-title = Filtrer les parties
study-narrow-collection = Collection
study-narrow-player = Joueur
study-narrow-anyone = Tous
study-narrow-side = Son camp
study-narrow-either = Les deux
study-narrow-red = Rouges
study-narrow-white = Blancs
study-narrow-clear = Effacer
study-narrow-show = Voir les coups

## Editing a move

study-move = Coup { $move }
study-before-first-move = Avant le premier coup
study-introduction = Avant la variante
study-comment = Commentaire
study-promote = En faire la ligne principale
study-delete-from-here = Supprimer à partir d’ici

## Setting up a position

study-position-unusable = Impossible d’étudier cette position : { $cause }.
study-square-emptied = Case { $square }, vide.
study-square-filled = Case { $square }, { $piece }.
study-position = Placer les pièces
study-position-advice = Touche pour ajouter ou retirer
study-position-clear = Vider
study-position-start = Départ normal
study-position-as-study = Comme l’étude
study-position-turn = À qui de jouer
study-fen = FEN
study-fen-paste = Coller un FEN
study-fen-copy = Copier le FEN
study-position-done = Étudier

## A pasted game

study-pasted-none = Aucune partie trouvée dans le texte collé.
study-pasted-several = Le texte contient plusieurs parties : importe-le dans Parties.
study-pasted-open = Ouvrir sur le damier

## Mending a score sheet: the written moves of a game, one of which cannot be played

study-mend = Corriger la feuille
study-mend-cause = { $cause }.
study-mend-advice = Joue le bon coup, retape-le, ou reviens en arrière.
study-mend-check = Voici le reste de la partie. Vérifie-le, et continue.
study-mend-rest = Le reste de la partie
study-mend-retype = Retaper à partir d’ici
study-mend-stop = Finir ici
study-mend-play-on = Continuer
study-mend-end = Finir la partie ici ?
study-mend-short = Les coups s’arrêtent avant le résultat de la feuille : { $result }
study-mend-keep-result = Garder le résultat
study-mend-no-result = Sans résultat

## A game's details

study-event = Titre ou tournoi
study-date = Date
study-date-format = Année-mois-jour
study-round = Ronde
study-not-saved = Rien n’a été enregistré : { $cause }.
study-result = Résultat
study-red-won = Gain rouge
study-drawn = Nulle
study-white-won = Gain blanc
study-no-result = Aucun
study-own-game = As-tu joué cette partie ?
study-own-side =
    { $side ->
        [red] J’avais les Rouges
       *[white] J’avais les Blancs
    }
study-not-own = Non
study-own-game-advice = Le Bilan y relèvera tes erreurs, à travailler dans Défis.
study-date-unchanged = La date n’a pas été changée : { $cause }.

## After a change to the main line: the moves of the game itself, and not its variations

study-correction = Est-ce bien ce qui a été joué ?
study-correction-about = Tu as changé la ligne principale. Si cela corrige la feuille, la partie garde :
study-correction-analysis-about = Une analyse n’a pas de résultat, et ne compte pas parmi tes parties.
study-correction-analysis = C’est une analyse
study-correction-correct = Corriger la partie

## Saving

study-save-first = Enregistrer d’abord ton étude ?
study-save-why = Ton travail n’est pas encore dans Parties.
study-save-mending = La feuille n’est pas toute corrigée. Elle est enregistrée comme inachevée, sans résultat, et se rouvrira ici.
study-save-changed = La ligne principale n’est plus celle qui a été jouée. Si tu l’as corrigée, choisis de nouveau son résultat et ton camp.
study-save-played = Tes notes s’ajoutent à la partie que tu as jouée. Si tu as changé sa ligne principale, c’est une copie qui est enregistrée.
study-replace-saved = Remplacer la partie enregistrée
study-replace-original = Remplacer l’original
study-replace-on = Elle sera modifiée dans Parties
study-replace-off = Elle ne change pas : tu enregistres une copie
study-discard = Jeter
study-finish-later = Finir plus tard

## Adding a line to the player's openings

study-own-line-about = Les coups jusqu’à cette position deviennent une ligne à travailler. Quel camp y joues-tu ?
study-own-line-side =
    { $side ->
        [red] J’ai les Rouges
       *[white] J’ai les Blancs
    }
study-own-line-added = La ligne est dans Apprendre, sous Ouvertures.
study-own-line-failed = Impossible de l’ajouter : { $cause }.

## Sharing

study-picture-spoken =
    { $side ->
        [red] La position, trait aux Rouges
       *[white] La position, trait aux Blancs
    }
study-share-picture = Partager l’image
study-share-fen = Partager le FEN
study-copy-picture = Copier l’image
study-save-picture = Enregistrer l’image
study-save-page = Exporter la partie à imprimer
study-page-about = Avec toutes les notes et variantes, et des diagrammes.
study-picture-copied = L’image est copiée.
study-picture-saved = Enregistré sous { $file }.
study-page-saved = Enregistré sous { $file }. Ouvre ce fichier dans un navigateur pour l’imprimer.
study-share-failed = Cela n’a pas marché : { $cause }
