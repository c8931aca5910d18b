## The club’s page

club-title = Ton club
club-tools = Fiches de défis et code
club-sheets = Fiches de défis
club-sheets-detail = Six défis par page, avec les solutions à part.
club-make-sheets = Créer des fiches
club-unread = Impossible de lire le club : { $cause }.

## The table of players

club-players = Joueurs
club-print = Imprimer
club-export = Exporter en CSV
club-player = Joueur
club-lessons-done = Leçons faites
club-game-rating = Cote (parties)
club-puzzle-rating = Cote (défis)
club-games = Parties
club-last-played = Dernière activité
club-costs-most = Point faible
club-add-players = Pour ajouter les joueurs d’un autre appareil, restaure sa sauvegarde dans les Réglages.
club-lessons-of = { $done } sur { $total }

## Saving a page or a table

club-saved = Enregistré sous { $file }.
club-saved-to-print = Enregistré sous { $file }. Ouvre ce fichier dans un navigateur pour l’imprimer.
club-not-saved = Enregistrement impossible : { $cause }.

## Puzzle sheets

club-difficulty = Difficulté pour ce thème
club-easy = Facile
club-medium = Moyen
club-hard = Difficile
club-pages = Pages de six défis
club-theme = Thème
club-mixed = Mélange
club-save-sheets = Enregistrer pour imprimer

## The list of round robins

club-round-robins = Tournois
club-round-robin-detail = Tout le monde se rencontre une fois, dans l’appli ou sur un vrai damier.
club-new-round-robin = Nouveau tournoi
club-entrants =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
club-round-robin = Tournoi
club-finished = Terminé
club-games-played = Parties jouées : { $played } sur { $total }

## A new round robin

club-name = Nom
club-choose-all = Tout cocher
club-choose-none = Tout décocher
club-clock = Pendule, pour les parties dans l’appli
club-no-clock = Sans
club-too-few = Choisis au moins trois joueurs.
club-begin = Commencer
club-begin-with = Commencer avec { $count } joueurs
club-plan = { $games } parties en { $rounds } rondes.
club-plan-with-byes = { $games } parties en { $rounds } rondes, avec un repos chacun.
club-minutes = { $count } min
club-not-begun = Impossible de commencer : { $cause }.

## A round robin’s page

club-delete = Supprimer ce tournoi
club-delete-title = Supprimer pour de bon ?
club-delete-text = Ses rencontres et son classement disparaîtront, ici et sur tout appareil qui fusionnera une sauvegarde plus récente. Les joueurs gardent les parties jouées dans l’appli.
club-delete-for-good = Supprimer
club-keep = Garder
club-deleted = Ce tournoi a été supprimé.
club-round-robin-unread = Impossible de le lire : { $cause }.

## Its rounds

club-round = Ronde { $number } sur { $total }
club-previous-round = Ronde précédente
club-next-round = Ronde suivante
club-begun = En cours
club-choose-pairing = Choisis une rencontre pour la jouer ici, ou pour noter son résultat.
club-pairing-open = { $red } contre { $white }
club-pairing-begun = { $red } En cours { $white }
club-bye = { $name } est au repos.

## One pairing

club-pairing = Rencontre
club-play-here = Jouer sur cet appareil
club-carry-on = Continuer la partie
club-enter-result = Résultat sur un vrai damier
club-result = Résultat
club-draw = Nulle
club-result-entered = Ce résultat a été saisi, et remplace celui de leur partie dans l’appli.
club-result-played = Ce résultat vient de leur partie dans l’appli. En choisir un autre le remplace.
club-withdraw-result = Retirer le résultat saisi
club-name-won = { $name } a gagné
club-absent = { $name } ne joue pas sur cet appareil.
club-pairing-failed = Cela n’a pas marché : { $cause }.

## The standings

club-standings = Classement
club-final-standings = Classement final
club-place = Place
club-won = Gagnées
club-drawn = Nulles
club-lost = Perdues
club-won-letter = G
club-drawn-letter = N
club-lost-letter = P
club-points = Points
club-scoring = Une victoire vaut 2 points, une nulle 1. Les ex æquo sont départagés par leurs parties entre eux, puis par les victoires.
