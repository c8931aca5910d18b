## Choosing a side

guess-title = Indovina la mossa
guess-choose-side = Scegli un colore e indovina ogni sua mossa. Una buona risposta vale fino a 3 punti.
guess-side-score =
    { $side ->
        [red] Col Rosso: mosse tentate { $made } su { $total }, punti { $points } su { $possible }.
       *[white] Col Bianco: mosse tentate { $made } su { $total }, punti { $points } su { $possible }.
    }
guess-play-side =
    { $side ->
        [red] Gioca col Rosso
       *[white] Gioca col Bianco
    }
guess-unopened = Impossibile aprire la partita: { $cause }.

## Guessing

guess-place = { $number } di { $total }
guess-ask =
    { $side ->
        [red] Che cosa ha giocato qui il Rosso?
       *[white] Che cosa ha giocato qui il Bianco?
    }
guess-points =
    { $count ->
        [one] { $count } punto.
       *[other] { $count } punti.
    }
guess-no-choice =
    { $side ->
        [red] In questa partita il Rosso non ha mai avuto scelta.
       *[white] In questa partita il Bianco non ha mai avuto scelta.
    }
guess-score = Punti finora: { $points } su { $possible }.
guess-final-score = Punti totali: { $points } su { $possible }.
guess-arrows = La freccia marcata è la mossa della partita, quella tenue è la tua.

## Buttons

guess-compare = Confronta
guess-back-to-game = Alla partita
guess-restart = Ricomincia
guess-open-in-study = Apri in Studio
guess-finish-later = Finisci dopo

## Starting again

guess-restart-title = Ricominciare?
guess-restart-text = I tuoi punti con questo colore saranno azzerati.
guess-keep = Tienili
