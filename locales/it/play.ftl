## The buttons under the board, each a quarter of a phone wide

play-new-game = Nuova

## The strip of each player

play-time-of =
    { $side ->
        [red] Tempo del Rosso
       *[white] Tempo del Bianco
    }
play-moves-to-go =
    { $count ->
        [1] per { $count } mossa
       *[2] per { $count } mosse
    }
play-taken =
    { $side ->
        [red] Pezzi presi dal Rosso: { $count }
       *[white] Pezzi presi dal Bianco: { $count }
    }
play-ahead = di vantaggio
play-by-message = Partite per messaggio
play-by-message-due = Partite per messaggio: tocca a te in { $count }
play-today = Oggi
play-today-left =
    { $count ->
        [1] Oggi: { $count } cosa da fare
       *[2] Oggi: { $count } cose da fare
    }
play-round-robin = Girone

## The line under a name

play-level = Livello { $level }
play-rated = Con punteggio
play-unrated =
    { $reason ->
        [two-players] Amichevole: in due
        [handicap] Amichevole: handicap
        [position] Amichevole: da posizione
        [eleven-man] Amichevole: 11 pedine
        [no-move] Amichevole: zero mosse
       *[help] Amichevole: con aiuto
    }
play-unrated-briefly = Amichevole
play-match-score = Match { $score }
play-first-of-two = Partita 1 di 2
play-wins =
    { $count ->
        [1] { $count } vittoria
       *[2] { $count } vittorie
    }

## The status line, which has two lines of a phone at most

play-your-move = Tocca a te
play-name-to-move = Muove { $name }
play-first-move =
    { $who ->
        [red] Muove il Rosso: tocca un pezzo
        [white] Muove il Bianco: tocca un pezzo
       *[you] Muovi tu: trascina o tocca un pezzo
    }
play-side-must-capture =
    { $side ->
        [red] Il Rosso deve mangiare
       *[white] Il Bianco deve mangiare
    }
play-name-must-capture = { $name } deve mangiare
play-thinking = { $name } sta pensando…
play-computer-offers-draw = { $name } propone la patta: nessuno può forzare la vittoria.
play-offering-draw = Proposta di patta…
play-draw-declined = { $name } rifiuta la patta e continua.
play-computer-failed = { $name } non ha potuto muovere.
play-finding-hint = Cerco una buona mossa…
play-hint-piece = Prova il pezzo segnato, in { $square }.
play-hint-move = Gioca { $move }.
play-showing-line = Come può andare
play-coach-looking = Il coach sta guardando…
play-coach-warns = Il coach ha qualcosa da dirti.
play-starting-position = La posizione iniziale
play-earlier-position = Posizione precedente

## The status line’s button

play-accept = Accetta
play-back-to-game = Alla partita
play-how-to-play = Regole
play-return-game = Partita 2 di 2

## Spoken

play-undone = Mossa ritirata.
play-redone = Mossa rifatta.
play-resumed = Partita ripresa.
play-begun = Nuova partita.
play-level-changed = Livello { $level }.
play-your-side =
    { $side ->
        [red] Giochi col Rosso.
       *[white] Giochi col Bianco.
    }
