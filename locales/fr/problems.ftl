## The list

problems-title = Recueils de problèmes
problems-none = Pas encore de recueil
problems-none-detail = Importe un fichier PDN de problèmes dans Parties, pour les résoudre ici sans voir les solutions.
problems-go-to-games = Aller aux Parties
problems-guess = Devine le coup
problems-guess-detail = Joue un camp d’une partie importée, et le coach te note. Dans Parties, coche une partie et choisis « Plus ».
problems-open-games = Ouvrir Parties
problems-unlisted = Impossible d’afficher les recueils : { $cause }.

## One book

problems-solved =
    { $solved ->
        [one] { $solved } problème résolu sur { $total }
       *[other] { $solved } problèmes résolus sur { $total }
    }
problems-set-aside = { $count } mis de côté
problems-whole-games =
    { $count ->
        [one] { $count } partie entière à deviner, dans Parties
       *[other] { $count } parties entières à deviner, dans Parties
    }
problems-within = Dans { $collection }
problems-begin = Commencer
problems-carry-on = Continuer
problems-progress = Résolus
problems-all = Tous les problèmes
problems-tile =
    { $state ->
        [solved] Problème { $number }, résolu
        [set-aside] Problème { $number }, mis de côté
       *[open] Problème { $number }
    }
problems-unnumbered-tile =
    { $state ->
        [solved] Problème sans numéro, résolu
        [set-aside] Problème sans numéro, mis de côté
       *[open] Problème sans numéro
    }
