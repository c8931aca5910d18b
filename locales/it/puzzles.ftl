## The way in

puzzles-unrated = Trova la mossa vincente
puzzles-none-solved = I quiz si adattano al tuo livello.
puzzles-solve = Risolvi i quiz
puzzles-carry-on = Continua
puzzles-rating = Punteggio quiz { $rating }
puzzles-solved-at-once =
    { $count ->
        [one] { $count } risolto
       *[other] { $count } risolti
    } al primo colpo
puzzles-puzzle = Quiz

## The daily puzzle

puzzles-daily = Quiz del giorno
puzzles-daily-detail =
    { $side ->
        [red] Muove il Rosso. È uguale per tutti.
       *[white] Muove il Bianco. È uguale per tutti.
    }
puzzles-daily-solved = Risolto. Domani ce n’è uno nuovo.
puzzles-daily-done = Fatto

## Other ways to solve

puzzles-streak = Serie
puzzles-streak-detail = Sempre più difficili, finché non sbagli
puzzles-missed = Quiz sbagliati
puzzles-missed-detail = Un quiz che sbagli torna qui
puzzles-mistakes = I miei errori
puzzles-mistakes-detail = Rivedi una partita, e gli errori gravi tornano qui
puzzles-themes = Temi
puzzles-streak-begun = Continua la tua serie di { $count }
puzzles-streak-best = Record { $count }
puzzles-due = { $count } da risolvere ora
puzzles-waiting = { $count } in attesa
puzzles-learnt =
    { $count ->
        [one] { $count } imparato
       *[other] { $count } imparati
    }
puzzles-theme-solved =
    { $count ->
        [one] { $count } risolto
       *[other] { $count } risolti
    }

## What costs most

puzzles-costs = I tuoi punti deboli
puzzles-lesson = Lezione: { $title }
puzzles-blunders =
    { $count ->
        [one] { $count } errore grave
       *[other] { $count } errori gravi
    }

## A failure

puzzles-unopened = Impossibile aprire i quiz: { $cause }.
