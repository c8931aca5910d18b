## The screen

review-title = Revisione
review-back-to-play = Torna a Gioca
review-back-to-study = Torna a Studio
review-back-to-games = Torna alle partite
review-not-started = La revisione non è partita
review-cause = La causa: { $cause }.
review-analyse = Analizza qui

## The main button, a third of a phone wide

review-stop = Ferma
review-finish = Finisci revisione
review-next-step = Avanti
review-step-place = { $step } di { $steps }
review-retry = Riprova
review-first-turning-point = Prima svolta
review-next-turning-point = Prossima svolta
review-move-number = Mossa { $number }

## The coach's card

review-coach = Coach
review-failed = Impossibile finire la revisione
review-running = Rivedo la partita…
review-stopped = La revisione è stata fermata
review-moves-reviewed = Mosse riviste
review-failed-because = Impossibile finire la revisione: { $cause }.
review-ready = La revisione è pronta.
review-spoken-note = { $move }, { $label }. { $text }
review-story = Com’è andata
review-turning-points =
    Il coach ha trovato { $count ->
        [one] una svolta
       *[other] { $count } svolte
    }.
review-book-exit = { $text }.
review-deeper = Guardo più a fondo…
review-notes-kept = Le note sono nella partita: le vedi in Studio.
review-keep-notes = Salva le note
review-book-line = Linea del libro

## The heading over one move

review-book = Una mossa d’apertura nota
review-forced = L’unica mossa
review-best = La mossa migliore
review-good = Una buona mossa
review-inaccuracy = Un’imprecisione
review-mistake = Un errore
review-blunder = Un errore grave
review-decisive = La mossa perdente
review-better-way = La via migliore
review-your-try = Il tuo tentativo
review-challenge = Trova di meglio
review-challenge-again = Non è questa: riprova
review-solved = Ben trovata
review-judging = Controllo…
review-to-move =
    { $side ->
        [red] Muove il Rosso.
       *[white] Muove il Bianco.
    }

## Up to four buttons in a row, under the coach's words

review-show-why = Perché?
review-show-better = Soluzione
review-skip = Salta
review-lesson = Lezione
review-lesson-spoken = Lezione: { $title }

## The graph

review-overview = Precisione e probabilità di vittoria
review-accuracy-caption = precisione
review-chances = Chi sta meglio
review-graph-start = Inizio
review-graph-place = Mossa { $number } di { $last }
review-graph-spoken = Mossa, sul grafico delle probabilità di vittoria

## Several games together

review-together = Revisione multipla
review-whose = Di chi sono gli errori
review-whose-you = Tu
review-whose-both = Entrambi
review-my-mistakes = I miei errori
review-games = Le partite
review-game-accuracy = Precisione { $percent }
review-game-no-mistakes = Nessun errore
review-game-mistakes =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
review-progress = Avanzamento
review-progress-bar = Riviste
review-together-failed = Impossibile rivedere le partite
review-together-stopped =
    Fermata dopo { $reviewed ->
        [one] { $reviewed } partita
       *[other] { $reviewed } partite
    } su { $count }
review-together-stopped-deeper = Fermata prima di finire l’esame più a fondo
review-together-loading = Apro le partite…
review-together-nothing = Non c’è nulla da rivedere
review-together-done =
    { $count ->
        [one] { $count } partita rivista
       *[other] { $count } partite riviste
    }
review-together-running = Rivedo la partita { $game } di { $games }…
review-together-deeper = Guardo più a fondo la partita { $game } di { $games }…
review-left-out-unfinished =
    { $count ->
        [one] { $count } partita esclusa
       *[other] { $count } partite escluse
    } perché ancora in corso: la revisione sarebbe un aiuto.
review-left-out-others =
    { $count ->
        [one] { $count } partita esclusa perché è una copia o non ha mosse da rivedere.
       *[other] { $count } partite escluse perché sono copie o non hanno mosse da rivedere.
    }
review-carry-on = Continua

## What one person's mistakes have in common

review-in-common = Cosa hanno in comune gli errori
review-commonest = L’errore più frequente
review-none-reviewed = Nessuna di queste partite è stata ancora rivista
review-none-found = Il coach non ha trovato errori
review-none-twice = Nessun tipo di errore si ripete
review-accuracy = Precisione
review-mistakes = Errori
review-blunders = Di cui gravi
review-in-opening = In apertura
review-in-middle = Nel centro partita
review-in-ending = Nel finale
review-practise = Ripassa i miei errori
review-once = Una volta
review-how-often =
    { $times } volte, in { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    } su { $count }
review-example = Mossa { $number }, { $move }
