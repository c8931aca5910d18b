## The titles of the set endings

drills-two-kings-against-one = Due dame contro una
drills-one-king-holds-two = Una dama ne ferma due
drills-three-kings-single-corner = Tre contro due: il cantone
drills-three-kings-double-corner = Tre contro due: un biscacco
drills-three-kings-both-corners = Tre contro due: i due biscacchi
drills-paynes-single-corner-win = La vittoria di Payne nel cantone
drills-first-position = Prima posizione
drills-first-position-man-at-home = Prima posizione, con la pedina sulla base
drills-first-position-defence = Prima posizione: la difesa

## The titles of the random endings

drills-win-two-kings-against-one = Due dame contro una
drills-win-king-and-man-against-king = Dama e pedina contro dama
drills-win-three-kings-against-two = Tre dame contro due
drills-win-three-men-against-two = Tre pedine contro due
drills-win-two-kings-and-man-against-two = Due dame e pedina contro due dame
drills-win-two-kings-against-king-and-man = Due dame contro dama e pedina
drills-hold-king-against-king = Dama contro dama
drills-hold-two-men-against-two = Due pedine contro due
drills-hold-king-and-man-against-two-kings = Dama e pedina contro due dame
drills-hold-two-kings-against-three-pieces = Due dame contro due dame e pedina

## The goal, in a few words under a title

drills-goal-win = Vinci
drills-goal-hold = Tieni la patta

## What to do

drills-win = Vinci contro la difesa migliore.
drills-hold-for =
    Tieni la patta per { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }.

## After a move that is accepted

drills-winning =
    { $sure ->
        [yes] Stai ancora vincendo
       *[no] Nessun errore trovato
    }. Continua.
drills-repeating =
    { $sure ->
        [yes] Stai ancora vincendo
       *[no] Nessun errore trovato
    }, ma la posizione si è già vista. Alla terza volta è patta.
drills-running-out =
    { $sure ->
        [yes] Stai ancora vincendo
       *[no] Nessun errore trovato
    }. Mosse che mancano alla patta per la regola delle 40: { $count }.
drills-holding =
    { $sure ->
        [yes] Reggi ancora
       *[no] Nessun errore trovato
    }: mossa { $made } di { $count }.

## At the end

drills-win-safe = La vittoria è al sicuro.
drills-ahead = Sei in vantaggio, e stai vincendo.
drills-held =
    { $side ->
        [red] Ottima difesa: il Rosso non può forzare la vittoria.
       *[white] Ottima difesa: il Bianco non può forzare la vittoria.
    }
drills-held-so-far =
    { $side ->
        [red] Ottima difesa: il Rosso non ha trovato varchi.
       *[white] Ottima difesa: il Bianco non ha trovato varchi.
    }
drills-no-pieces =
    { $side ->
        [red] Hai vinto: il Rosso non ha più pezzi.
       *[white] Hai vinto: il Bianco non ha più pezzi.
    }
drills-no-moves =
    { $side ->
        [red] Hai vinto: il Rosso non può muovere.
       *[white] Hai vinto: il Bianco non può muovere.
    }
drills-repetition = La stessa posizione per la terza volta: è patta.
drills-forty-moves = Quaranta mosse a testa senza prese né mosse di pedina: è patta.
drills-lost =
    { $side ->
        [red] Così vince il Rosso.
       *[white] Così vince il Bianco.
    }
drills-win-slipped-away = La vittoria è sfumata in una mossa precedente. Ricomincia per trovarla.
drills-draw-slipped-away = La patta è sfumata in una mossa precedente. Ricomincia per trovarla.
