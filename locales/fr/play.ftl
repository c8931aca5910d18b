## The buttons under the board, each a quarter of a phone wide

play-new-game = Nouvelle partie

## The strip of each player

play-time-of =
    { $side ->
        [red] Temps des Rouges
       *[white] Temps des Blancs
    }
play-moves-to-go =
    { $count ->
        [1] pour { $count } coup
       *[2] pour { $count } coups
    }
play-taken =
    { $side ->
        [red] Pièces prises par les Rouges : { $count }
       *[white] Pièces prises par les Blancs : { $count }
    }
play-ahead = d’avance
play-by-message = Parties par message
play-by-message-due = Parties par message où c’est à toi de jouer : { $count }
play-today = Séance
play-today-left =
    { $count ->
        [0] Séance du jour : { $count } chose à faire
        [1] Séance du jour : { $count } chose à faire
       *[2] Séance du jour : { $count } choses à faire
    }
play-round-robin = Tournoi

## The line under a name

play-level = Niveau { $level }
play-rated = Partie classée
play-unrated =
    Non classée : { $reason ->
        [two-players] à deux
        [handicap] handicap
        [position] position
        [eleven-man] onze pions
        [no-move] aucun coup joué
       *[help] avec aide
    }
play-unrated-briefly = Non classée
play-match-score = Match { $score }
play-first-of-two = Partie 1 sur 2
play-wins =
    { $count ->
        [0] { $count } victoire
        [1] { $count } victoire
       *[2] { $count } victoires
    }

## The status line, which has two lines of a phone at most

play-your-move = À toi de jouer
play-name-to-move = À { $name } de jouer
play-first-move =
    { $who ->
        [red] Aux Rouges : touche une pièce
        [white] Aux Blancs : touche une pièce
       *[you] À toi : touche une de tes pièces
    }
play-side-must-capture =
    { $side ->
        [red] Les Rouges doivent prendre
       *[white] Les Blancs doivent prendre
    }
play-name-must-capture = { $name } doit prendre
play-thinking = { $name } réfléchit…
play-computer-offers-draw = { $name } propose la nulle : aucun gain forcé.
play-offering-draw = Tu proposes la nulle…
play-draw-declined = { $name } refuse la nulle et continue.
play-computer-failed = { $name } n’a pas pu jouer.
play-finding-hint = Recherche d’un bon coup…
play-hint-piece = Essaie la pièce marquée, en { $square }.
play-hint-move = Joue { $move }.
play-showing-line = Une suite possible
play-coach-looking = Le coach regarde…
play-coach-warns = Le coach a un mot à te dire.
play-starting-position = La position de départ
play-earlier-position = Une position précédente

## The status line’s button

play-accept = Accepter
play-back-to-game = Retour au jeu
play-how-to-play = Les règles
play-return-game = Partie retour

## Spoken

play-undone = Coup annulé.
play-redone = Coup rétabli.
play-resumed = La partie reprend.
play-begun = Nouvelle partie.
play-level-changed = Niveau { $level }.
play-your-side =
    { $side ->
        [red] Tu as les Rouges.
       *[white] Tu as les Blancs.
    }
