## The heading, with no full stop

result-draw = Patta
result-you-win = Hai vinto
result-name-wins = Vince { $name }
result-side-wins =
    { $side ->
        [red] Vince il Rosso
       *[white] Vince il Bianco
    }
result-and-why = { $result }. { $why }

## What follows from the game

result-match-level =
    { $isOver ->
        [yes] Il match finisce pari, { $score }.
       *[no] Il match è in parità, { $score }.
    }
result-match-you =
    { $isOver ->
        [yes] Vinci il match { $score }.
       *[no] Conduci il match { $score }.
    }
result-match-name =
    { $isOver ->
        [yes] { $name } vince il match { $score }.
       *[no] { $name } conduce il match { $score }.
    }
result-match-side =
    { $isOver ->
        [yes] { $side ->
            [red] Il Rosso vince il match { $score }.
           *[white] Il Bianco vince il match { $score }.
        }
       *[no] { $side ->
            [red] Il Rosso conduce il match { $score }.
           *[white] Il Bianco conduce il match { $score }.
        }
    }
result-level = Parità: { $score }.
result-leads = { $name } conduce { $score }.
result-rating = Il tuo punteggio è { $rating } ({ $change }).
result-rating-settling = Il tuo punteggio è ancora provvisorio.

## The card’s buttons

result-rematch = Rivincita
result-new-match = Nuovo match
result-review = Rivedi
result-lesson = Lezione
result-round-robin = Girone
result-try-level = Prova livello { $level }
result-card = Risultato
result-close = Chiudi il risultato

## The one move that the coach picks out

result-your-best = La tua mossa migliore
result-winners-best = La mossa migliore di chi ha vinto
result-move-to-learn = La mossa da cui imparare
result-show = Mostra
result-end = Fine
result-no-best = Nessuna mossa spicca. «Rivedi» le esamina tutte.
result-no-lesson = «Rivedi» esamina ogni mossa.
result-seeking-your-best = Il coach cerca la tua mossa migliore…
result-seeking-winners-best = Il coach cerca la mossa migliore di chi ha vinto…
result-seeking-lesson = Il coach cerca la lezione di questa partita…
