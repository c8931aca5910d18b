## Who is playing

player-edit = Modifier
player-choose-name = Choisir un nom
player-others = Autres joueurs
player-club = Ton club
player-add = Ajouter un joueur
player-removed = Joueurs retirés
player-remove-title = Retirer ce joueur ?
player-remove-text = Le profil « { $name } » sera mis de côté, avec ses parties, ses cotes et ses progrès. « Joueurs retirés », sur cette page, permet de le récupérer ou de le supprimer pour de bon.
player-remove = Retirer
player-keep = Garder
player-switch-to = Passer à { $name }

## Removed players

player-removed-detail = Tout ce qu’ils ont fait est gardé, et figure dans tes sauvegardes. En récupérer un ne change rien pour les autres.
player-bring-back = Récupérer
player-erase-title = Supprimer pour de bon ?
player-erase = Supprimer
player-erase-text = Le profil « { $name } » disparaîtra avec ses parties, ses cotes et ses progrès, ici et sur tout appareil qui fusionnera une sauvegarde plus récente. Ses adversaires gardent les parties jouées ensemble.
player-bring-back-name = Récupérer { $name }
player-erase-name = Supprimer { $name }
player-erased = Le profil « { $name } » est supprimé pour de bon.
player-not-brought-back = Impossible de récupérer ce profil : { $cause }.
player-not-erased = Impossible de supprimer ce profil : { $cause }.

## Today: a short round of practice

player-today = Séance du jour
player-today-length = Environ cinq minutes
player-daily = Défi du jour
player-daily-detail = Le même pour tout le monde
player-mistakes = Mes erreurs
player-openings = Ouvertures
player-lesson = Une leçon
player-step-done = Fait
player-start-round = Commencer la séance
player-carry-on = Continuer
player-round-over = La séance du jour est finie.
player-round-praise = Bien joué.
player-play = Jouer une partie
player-mistakes-detail =
    { $count ->
        [one] { $count } position de tes parties
       *[other] { $count } positions de tes parties
    }
player-openings-detail =
    { $count ->
        [one] { $count } position à réviser
       *[other] { $count } positions à réviser
    }
player-steps-done = { $done } sur { $total }

## The calendar

player-days-played = Jours de jeu
player-no-days = Une partie ou un défi suffit
player-earlier-month = Mois précédent
player-later-month = Mois suivant
player-day-played = joué
player-days-in-all =
    { $count ->
        [one] { $count } jour en tout
       *[other] { $count } jours en tout
    }
player-days-in-month =
    { $count ->
        [one] { $month } : { $count } jour de jeu
       *[other] { $month } : { $count } jours de jeu
    }

## The rating

player-rating = Cote
player-in-games = Parties
player-in-puzzles = Défis
player-no-game-rating = Finis une partie contre l’ordinateur, sans indice ni coup annulé, et tu auras une cote.
player-no-puzzle-rating = Essaie un défi, et tu auras une cote de défis.
player-game-number = Partie { $number }
player-puzzle-number = Défi { $number }
player-game-story =
    { $when } : { $result ->
        [lost] défaite
        [drew] nulle
       *[won] victoire
    } contre { $name }
player-puzzle-story =
    { $when } : { $isSolved ->
        [yes] réussi
       *[no] manqué
    }
player-unknown-level = le niveau { $level }
player-best-rating = Record : { $rating }
player-graph = Évolution de la cote
player-level-rating = { $name } : { $rating }

## The record

player-record = Tes résultats
player-no-record = Finis une partie : tes victoires, nulles et défaites contre chaque adversaire s’afficheront ici.
player-unnamed-friend = Adversaire sans nom
player-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
player-results =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
player-results-with-help =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } ({ $helped } avec aide), { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }

## What costs most

player-costs = Tes points faibles
player-no-costs = Fais le bilan d’une partie, et le coach notera ici ce qu’il faut travailler d’abord.
player-blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }

## The ladder of computer opponents

player-ladder = L’échelle
player-none-beaten = Choisis ton adversaire
player-beaten =
    { $count ->
        [one] { $count } battu sur { $total }
       *[other] { $count } battus sur { $total }
    }

## A failure

player-unread = Impossible de lire tes progrès : { $cause }.
