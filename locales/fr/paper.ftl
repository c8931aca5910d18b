## A game or an opening, with diagrams

paper-round = Ronde { $round }
paper-outcome =
    { $winner ->
        [red] Victoire des Rouges
        [white] Victoire des Blancs
       *[none] Nulle
    }
paper-ending =
    { $winner ->
        [red] Les Rouges gagnent.
        [white] Les Blancs gagnent.
       *[none] Partie nulle.
    }
paper-to-move =
    { $side ->
        [red] Trait aux Rouges
       *[white] Trait aux Blancs
    }
paper-cannot-move =
    { $side ->
        [red] Les Rouges sont bloqués
       *[white] Les Blancs sont bloqués
    }
paper-after = Après { $move } : { $state }
paper-from = Depuis { $fen } :

## A club's table of players

paper-players = Joueurs
paper-course-length =
    { $count ->
        [one] Le cours compte { $count } leçon.
       *[other] Le cours compte { $count } leçons.
    }
paper-player = Joueur
paper-lessons-done = Leçons faites
paper-game-rating = Cote (parties)
paper-puzzle-rating = Cote (défis)
paper-games = Parties
paper-last-played = Dernière activité
paper-costs-most = Point faible
paper-csv-separator = ;

## A round robin: a tournament in which everyone plays everyone

paper-round-robin = Tournoi
paper-final-standings = Classement final
paper-standings =
    Classement après { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    } sur { $games }
paper-scoring = Une victoire vaut 2 points, une nulle 1. Les ex æquo sont départagés par leurs parties entre eux, puis par les victoires.
paper-won = Gagnées
paper-drawn = Nulles
paper-lost = Perdues
paper-points = Points
paper-place = Place
paper-result = Résultat
paper-bye = Repos

## Sheets of puzzles

paper-mixed-puzzles = Défis variés
paper-easy = Facile
paper-medium = Moyen
paper-hard = Difficile
paper-set = Lot { $number }
paper-name = Nom : { $blank }
paper-answers = Solutions
paper-puzzle = Défi
paper-first-move = Premier coup
paper-and-then = Et ensuite
paper-idea = Idée
paper-rating = Cote

## Names for new files, without the ending: only small letters with no accents, and hyphens

paper-file-players = joueurs
paper-file-round-robin = tournoi
paper-file-puzzles = defis

## Errors

paper-entrants = il faut de { $fewest } à { $most } joueurs
paper-name-too-long = son nom a au plus { $most } lettres
paper-page-count = il peut y avoir de 1 à { $most } pages
paper-absent = les deux joueurs doivent être sur cet appareil
paper-no-such-pairing = cette rencontre n’existe pas
paper-no-such-theme = ce thème n’existe pas
