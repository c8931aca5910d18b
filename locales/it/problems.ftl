## The list

problems-title = Libri di problemi
problems-none = Ancora nessun libro di problemi
problems-none-detail = Importa in Partite un file PDN di problemi, e risolvili qui con le soluzioni nascoste.
problems-go-to-games = Vai a Partite
problems-guess = Indovina la mossa
problems-guess-detail = Indovina le mosse di una partita importata, e il coach ti dà i punti. In Partite, spuntane una e scegli «Altro».
problems-open-games = Apri Partite
problems-unlisted = Impossibile elencare i libri: { $cause }.

## One book

problems-solved = Problemi risolti: { $solved } su { $total }
problems-set-aside = { $count } da parte
problems-whole-games =
    { $count ->
        [one] { $count } partita intera
       *[other] { $count } partite intere
    } da indovinare, in Partite
problems-within = In { $collection }
problems-begin = Inizia
problems-carry-on = Continua
problems-progress = Risolti
problems-all = Tutti i problemi
problems-tile =
    { $state ->
        [solved] Problema { $number }, risolto
        [set-aside] Problema { $number }, messo da parte
       *[open] Problema { $number }
    }
problems-unnumbered-tile =
    { $state ->
        [solved] Problema senza numero, risolto
        [set-aside] Problema senza numero, messo da parte
       *[open] Problema senza numero
    }
