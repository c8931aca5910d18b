## The sheet

newgame-title = Nouvelle partie
newgame-start-game = Commencer
newgame-change-level = Changer juste le niveau
newgame-refused = Impossible de jouer ainsi : { $cause }.
newgame-bad-clock = il faut à la pendule un nombre de minutes, et des nombres entiers de secondes et de coups

## The choices

newgame-opponent = Adversaire
newgame-computer = Ordinateur
newgame-two-players = À deux
newgame-by-message = Par message
newgame-experience = As-tu déjà joué ?
newgame-never = Jamais
newgame-a-little = Un peu
newgame-a-lot = Souvent
newgame-in-a-club = En club
newgame-your-side = Ton camp
newgame-random-side = Hasard

## The computer

newgame-level-rated = Niveau { $level }, cote { $rating }
newgame-no-games = Pas encore de partie
newgame-record =
    { $results ->
        [won] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        }
        [drew] { $draws ->
            [one] { $draws } nulle
           *[other] { $draws } nulles
        }
        [lost] { $losses ->
            [one] { $losses } défaite
           *[other] { $losses } défaites
        }
        [won-drew] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        } et { $draws ->
            [one] { $draws } nulle
           *[other] { $draws } nulles
        }
        [won-lost] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        } et { $losses ->
            [one] { $losses } défaite
           *[other] { $losses } défaites
        }
        [drew-lost] { $draws ->
            [one] { $draws } nulle
           *[other] { $draws } nulles
        } et { $losses ->
            [one] { $losses } défaite
           *[other] { $losses } défaites
        }
       *[won-drew-lost] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        }, { $draws ->
            [one] { $draws } nulle
           *[other] { $draws } nulles
        } et { $losses ->
            [one] { $losses } défaite
           *[other] { $losses } défaites
        }
    } pour toi
newgame-record-with-help =
    { $results ->
        [won] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        } ({ $helped } avec aide)
        [won-drew] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        } ({ $helped } avec aide) et { $draws ->
            [one] { $draws } nulle
           *[other] { $draws } nulles
        }
        [won-lost] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        } ({ $helped } avec aide) et { $losses ->
            [one] { $losses } défaite
           *[other] { $losses } défaites
        }
       *[won-drew-lost] { $wins ->
            [one] { $wins } victoire
           *[other] { $wins } victoires
        } ({ $helped } avec aide), { $draws ->
            [one] { $draws } nulle
           *[other] { $draws } nulles
        } et { $losses ->
            [one] { $losses } défaite
           *[other] { $losses } défaites
        }
    } pour toi

## Two players

newgame-guests = Qui joue contre toi
newgame-no-names = Juste Rouges et Blancs
newgame-no-names-detail = Sans noms ni score
newgame-add-player = Ajouter un joueur
newgame-add-player-detail = Pour garder le score entre vous

## A friend by message

newgame-friends-name = Le nom de ton adversaire
newgame-your-name = Ton nom
newgame-by-message-detail = Après chaque coup, tu envoies un court message, par messagerie ou par e-mail. On peut te répondre avec ou sans cette appli.

## The folded row, and its summary

newgame-options = Pendule et départ
newgame-summary-handicap = Handicap, non classée
newgame-summary-ballot = Match avec tirage
newgame-summary-position = Position, non classée

## The clock

newgame-clock = Pendule
newgame-no-clock = Sans
newgame-hourly-clock = 30/h
newgame-custom-clock = Autre
newgame-clock-minutes = Minutes
newgame-clock-increment = Secondes en plus par coup
newgame-clock-moves = Coups à jouer dans ce temps
newgame-all-moves = Tous
newgame-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
newgame-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
newgame-time-each = { $time } chacun
newgame-time-each-plus = { $time } chacun, plus { $added } par coup
newgame-time-for-moves =
    { $moves ->
        [one] { $time } pour { $moves } coup
       *[other] { $time } pour { $moves } coups
    }
newgame-time-for-moves-plus =
    { $moves ->
        [one] { $time } pour { $moves } coup, plus { $added } par coup
       *[other] { $time } pour { $moves } coups, plus { $added } par coup
    }

## The start

newgame-start = Départ
newgame-usual = Normal
newgame-handicap = Handicap
newgame-ballot = Tirage
newgame-position = Position
newgame-who-is-short = Qui a moins de pions
newgame-computer-is-short = L’ordinateur
newgame-you-are-short = Toi
newgame-men-short = Pions en moins
newgame-no-handicap = Aucun
newgame-one-man = 1 pion
newgame-deck = Type de tirage
newgame-three-move = Trois coups
newgame-two-move = Deux coups
newgame-eleven-man = Onze pions
newgame-three-move-detail = Les trois premiers coups sont tirés au sort.
newgame-two-move-detail = Le premier coup de chaque camp est tiré au sort.
newgame-eleven-man-detail = Chaque camp perd un pion et joue un coup, tirés au sort.
newgame-ballot-number = Tirage { $number }
newgame-match-detail = Un match compte deux parties, une avec chaque camp.
newgame-random-ballot = Au hasard
newgame-choose-ballot = Choisir
newgame-fen = Position en FEN
newgame-fen-example = Un FEN, comme B:W18,22,K30:B9,10,K15
