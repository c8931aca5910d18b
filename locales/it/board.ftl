## Spoken: the board and its squares

board-name = Damiera. Usa le frecce e Invio, o scrivi una mossa come 11-15.
board-square = Casella { $square }
board-piece =
    { $side ->
        [red] { $rank ->
            [king] dama rossa
           *[man] pedina rossa
        }
       *[white] { $rank ->
            [king] dama bianca
           *[man] pedina bianca
        }
    }
board-empty = vuota
board-marked = segnata
board-picked =
    { $rank ->
       *[other] scelta
    }
board-piece-must-capture = deve mangiare
board-move-here = muovi qui

## Spoken: the last move

board-start = L’inizio della partita.
board-route = { $from } a { $to }
board-moves =
    { $crowned ->
        [yes] { $side ->
            [red] Il Rosso muove da { $route } e va a dama.
           *[white] Il Bianco muove da { $route } e va a dama.
        }
       *[no] { $side ->
            [red] Il Rosso muove da { $route }.
           *[white] Il Bianco muove da { $route }.
        }
    }
board-jumps =
    { $crowned ->
        [yes] { $side ->
            [red] Il Rosso salta da { $route }, mangia in { $taken } e va a dama.
           *[white] Il Bianco salta da { $route }, mangia in { $taken } e va a dama.
        }
       *[no] { $side ->
            [red] Il Rosso salta da { $route } e mangia in { $taken }.
           *[white] Il Bianco salta da { $route } e mangia in { $taken }.
        }
    }

## Whose turn it is, and advice on the move being made

board-to-move =
    { $side ->
        [red] Muove il Rosso
       *[white] Muove il Bianco
    }
board-must-capture =
    { $side ->
        [red] Il Rosso deve mangiare: è obbligatorio.
       *[white] Il Bianco deve mangiare: è obbligatorio.
    }
board-player-must-capture = { $name } deve mangiare: è obbligatorio.
board-blocked = Quel pezzo non può muoversi.
board-other-sides =
    Quel pezzo è del { $side ->
        [red] Bianco. Scegline uno rosso
       *[white] Rosso. Scegline uno bianco
    }.
board-other-players =
    Quel pezzo è di { $name }. Scegline uno { $side ->
        [red] rosso
       *[white] bianco
    }.
board-unreachable = Nessun pezzo può fare quella mossa.
board-keep-jumping = Mangia ancora con lo stesso pezzo.
board-choose-route = Ci sono più strade. Scegli la tua.

## The list of moves

board-move-list = Mosse
board-no-moves-yet = Qui compariranno le mosse.
board-earlier = Prima
board-later = Dopo
board-step-first = Inizio della partita
board-step-previous = Mossa precedente
board-step-next = Mossa successiva
board-step-last = Ultima mossa
board-label =
    { $label ->
        [book] da libro
        [forced] forzata
        [best] migliore
        [good] buona
        [inaccuracy] imprecisione
        [mistake] errore
       *[blunder] errore grave
    }
