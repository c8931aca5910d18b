## Words that go into sentences

coach-side =
    { $side ->
        [red] Rosso
       *[white] Bianco
    }
coach-number =
    { $count ->
        [0] zero
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
        [11] undici
        [12] dodici
       *[other] { $count }
    }
# “Zero” reads after “contro” and “ne ha”, where “nessuno” would need a “non”.
coach-number-of-pieces =
    { $count ->
        [0] zero
        [1] uno
       *[other] { $number }
    }
coach-pieces =
    { $count ->
        [one] un pezzo
       *[other] { $number } pezzi
    }
coach-group =
    { $count ->
        [one] { $rank ->
            [king] una dama
           *[man] una pedina
        }
       *[other] { $rank ->
            [man] { $number } pedine
            [king] { $number } dame
           *[piece] { $number } pezzi
        }
    }
coach-these =
    { $count ->
        [one] { $rank ->
            [king] questa dama
           *[man] questa pedina
        }
       *[other] { $rank ->
            [man] queste { $number } pedine
            [king] queste { $number } dame
           *[piece] questi { $number } pezzi
        }
    }
coach-nothing = niente

## Why a puzzle's solution works, said to the solver

coach-free-capture =
    { $side ->
        [red] Mangi { $taken }, e il Rosso non può riprendere nulla.
       *[white] Mangi { $taken }, e il Bianco non può riprendere nulla.
    }
coach-capture-that-pays = È la presa giusta: { $taken } in cambio di { $given }.
coach-short-shot =
    { $side ->
        [red] Costringi il Rosso a mangiare { $given }, poi tu mangi { $taken }.
       *[white] Costringi il Bianco a mangiare { $given }, poi tu mangi { $taken }.
    }
coach-long-shot =
    { $side ->
        [red] Il Rosso deve mangiare a ogni mossa: dai { $given } e ne prendi { $taken }.
       *[white] Il Bianco deve mangiare a ogni mossa: dai { $given } e ne prendi { $taken }.
    }
coach-quiet-move-first = La prima mossa prepara la strada.
coach-sacrifice-first = Prima sacrifichi { $given }.
coach-capture-first = Prima devi mangiare.
coach-exchange-first = Prima fai un cambio.
coach-point =
    { $point ->
        [fork] Attacchi due pezzi insieme.
        [breeches] La tua dama entra fra due pezzi e li attacca entrambi.
        [trap] Attacchi { $prey } che non ha scampo.
        [squeeze] { $side ->
            [red] Lasci il Rosso senza mosse sicure.
           *[white] Lasci il Bianco senza mosse sicure.
        }
        [blockade] { $side ->
            [red] Chiudi il Rosso.
           *[white] Chiudi il Bianco.
        }
        [attack] { $side ->
            [red] Attacchi { $prey }, e ogni risposta costa un pezzo al Rosso.
           *[white] Attacchi { $prey }, e ogni risposta costa un pezzo al Bianco.
        }
       *[threat] { $side ->
            [red] Minacci di dare un pezzo per prenderne di più, e ogni risposta costa un pezzo al Rosso.
           *[white] Minacci di dare un pezzo per prenderne di più, e ogni risposta costa un pezzo al Bianco.
        }
    }
coach-later-point =
    { $point ->
        [fork] Poi attacchi due pezzi insieme.
        [breeches] Poi la tua dama entra fra due pezzi e li attacca entrambi.
        [trap] Poi attacchi { $prey } che non ha scampo.
        [squeeze] { $side ->
            [red] Poi lasci il Rosso senza mosse sicure.
           *[white] Poi lasci il Bianco senza mosse sicure.
        }
        [blockade] { $side ->
            [red] Poi chiudi il Rosso.
           *[white] Poi chiudi il Bianco.
        }
        [attack] { $side ->
            [red] Poi attacchi { $prey }, e ogni risposta costa un pezzo al Rosso.
           *[white] Poi attacchi { $prey }, e ogni risposta costa un pezzo al Bianco.
        }
       *[threat] { $side ->
            [red] Poi minacci di dare un pezzo per prenderne di più, e ogni risposta costa un pezzo al Rosso.
           *[white] Poi minacci di dare un pezzo per prenderne di più, e ogni risposta costa un pezzo al Bianco.
        }
    }
coach-in-and-out = La pedina che va a dama deve fermarsi, e poi uscire mangiando.
coach-nothing-left =
    { $side ->
        [red] Il Rosso non ha più pezzi: hai vinto.
       *[white] Il Bianco non ha più pezzi: hai vinto.
    }
coach-no-move-left =
    { $side ->
        [red] Il Rosso non può muovere: hai vinto.
       *[white] Il Bianco non può muovere: hai vinto.
    }
coach-come-out-ahead = Alla fine hai { $pieces } in più.
coach-level-again = I pezzi sono di nuovo pari, e la partita è salva.

## What a wrong move in a puzzle costs

coach-lets-capture =
    { $count ->
        [0] { $side ->
            [red] Così il Rosso mangia { $lost } gratis.
           *[white] Così il Bianco mangia { $lost } gratis.
        }
       *[other] { $side ->
            [red] Così il Rosso prende { $lost } in cambio di { $price }.
           *[white] Così il Bianco prende { $lost } in cambio di { $price }.
        }
    }
coach-lets-blockade =
    { $side ->
        [red] Così il Rosso può lasciarti senza mosse.
       *[white] Così il Bianco può lasciarti senza mosse.
    }
coach-costs =
    Così perdi { $lost } { $count ->
        [0] senza nulla in cambio
       *[other] in cambio di { $price }
    }: { $side ->
        [red] il Rosso
       *[white] il Bianco
    } { $motif ->
        [shot] può forzare ogni presa
        [fork] può attaccare due pezzi insieme
        [breeches] può mettere una dama fra due pezzi
        [trap] può attaccare un pezzo che non ha scampo
        [squeeze] può lasciarti senza mosse sicure
       *[threat] ha una minaccia che non puoi parare
    }.

## Trying a move again in a review

coach-retry-best = Sì, è la mossa migliore.
coach-retry-still-wins = Sì, vince anche questa, però regala un pezzo.
coach-retry-good = Sì, anche questa è una buona mossa.
coach-retry-same = È la mossa giocata in partita.
coach-retry-improved = Va già meglio, ma c’è una mossa più forte.

## The comment at the head of a game that keeps its review

coach-accuracy = Precisione: Rosso { $red }%, Bianco { $white }%.
coach-accuracy-of-one =
    { $side ->
        [red] Precisione: Rosso { $score }%.
       *[white] Precisione: Bianco { $score }%.
    }

## Which side an opening favours

coach-opening-even = Equilibrata
coach-opening-slight-edge =
    { $side ->
        [red] Leggero vantaggio del Rosso
       *[white] Leggero vantaggio del Bianco
    }
coach-opening-stronger =
    { $side ->
        [red] Il Rosso sta meglio
       *[white] Il Bianco sta meglio
    }
coach-opening-take-care =
    { $side ->
        [red] Il Rosso sta meglio, e il Bianco deve stare attento
       *[white] Il Bianco sta meglio, e il Rosso deve stare attento
    }
coach-opening-far-stronger =
    { $side ->
        [red] Il Rosso sta molto meglio, ed è dura resistere
       *[white] Il Bianco sta molto meglio, ed è dura resistere
    }
