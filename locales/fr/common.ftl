## The sides, as a label or a name by itself

common-red = Rouges
common-white = Blancs

## Buttons

common-back = Retour
common-cancel = Annuler
common-close = Fermer
common-done = Terminé
common-save = Enregistrer
common-delete = Supprimer
common-undo = Annuler
common-redo = Rétablir
common-more = Plus
common-hint = Indice
common-try-again = Réessayer

## The app's places

common-play = Jouer
common-learn = Apprendre
common-puzzles = Défis
common-games = Parties
common-study = Étude
common-settings = Réglages

## For files and the menu

common-list = { $others } et { $last }
common-day = { $day } { $month }
common-month =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }

## Sizes of files

common-kilobytes = { $size } ko
common-megabytes = { $size } Mo
common-gigabytes = { $size } Go
