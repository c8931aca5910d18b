## Players

record-player-number = Giocatore { $number }
record-namesake = { $name } { $number }
record-pin-word = dimenticato

## One word in the name of a backup's file, as in checkers-rescued-2027-01-02

record-file-player = giocatore
record-file-rescued = recuperato

## Notices of repairs

record-file-deleted = Il file dei tuoi dati era stato eliminato, ed è stato salvato di nuovo.
record-file-replaced = Il file dei tuoi dati è stato sostituito mentre era in uso, ed è stato salvato di nuovo. L’altro è in { $path }.
record-upgrade-damaged = Alcuni dati salvati erano danneggiati. Tutto ciò che si poteva leggere è stato recuperato, e i vecchi file sono in { $path }.
record-last-game-unopened = Impossibile aprire la tua ultima partita: { $cause }.

## A salvage

record-damaged = I tuoi dati salvati erano danneggiati.
record-missing = I tuoi dati salvati non c’erano più.
record-recovered = Dati recuperati: { $things }.
record-from-backup = Dal backup in data { $date }, com’erano allora: { $things }.
record-not-recovered = Dati non recuperati: { $things }.
record-newer-lost = Tutto ciò che è più recente è perso.
record-nothing-recovered = Non è stato possibile recuperare nulla.
record-damaged-kept = Il file danneggiato è conservato in { $path }.
record-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
record-reviews =
    { $count ->
        [one] { $count } revisione
       *[other] { $count } revisioni
    }
record-others =
    { $count ->
        [one] { $count } altro elemento
       *[other] altri { $count } elementi
    }

## Study

record-study-unread = Impossibile leggere uno studio che avevi lasciato aperto ({ $cause }). Resta com’è.
record-two-studies = Avevi lasciato due studi non salvati. Il primo ora è salvato in Partite.
record-engine-stopped = Il motore si è fermato: { $cause }
record-free-board = Damiera libera
record-new-position = Nuova posizione
record-not-read = Non letto: { $rest }
record-has-won =
    { $side ->
        [red] Ha vinto il Rosso
       *[white] Ha vinto il Bianco
    }
record-repetition = Patta per ripetizione
record-forty-moves = Patta per la regola delle 40 mosse

## The engine's verdict on a line

record-estimate = { $whole },{ $hundredths }
record-wins-in =
    { $side ->
        [red] Rosso vince in { $count }
       *[white] Bianco vince in { $count }
    }
record-wins =
    { $side ->
        [red] Rosso vince
       *[white] Bianco vince
    }
record-draw = Patta
