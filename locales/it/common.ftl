## The sides, as a label or a name by itself

common-red = Rosso
common-white = Bianco

## Buttons

common-back = Indietro
common-cancel = Annulla
common-close = Chiudi
common-done = Fatto
common-save = Salva
common-delete = Elimina
common-undo = Annulla
common-redo = Rifai
common-more = Altro
common-hint = Indizio
common-try-again = Riprova

## The app's places

common-play = Gioca
common-learn = Impara
common-puzzles = Quiz
common-games = Partite
common-study = Studio
common-settings = Opzioni

## For files and the menu

common-list = { $others } e { $last }
common-day = { $day } { $month }
common-month =
    { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    } { $year }

## Sizes of files

common-kilobytes = { $size } kB
common-megabytes = { $size } MB
common-gigabytes = { $size } GB
