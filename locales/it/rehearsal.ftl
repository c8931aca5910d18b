## What to do

rehearsal-play-the-book = Gioca l’apertura. Va bene ogni mossa corretta.
rehearsal-play-your-line = Gioca le mosse della tua linea.
rehearsal-recall-a-sound-move = L’hai già vista. Trova una mossa corretta.
rehearsal-recall-your-move = L’hai già vista. Gioca la mossa della tua linea.

## After a move that is accepted

rehearsal-your-move = È la mossa della tua linea.
rehearsal-forced = Mossa forzata.
rehearsal-only-move = Ben trovata: è l’unica mossa che regge.
rehearsal-best-try = È il tentativo migliore.
rehearsal-commonest = Corretta, ed è la più giocata dai maestri.
rehearsal-first-choice = Corretta, ed è la prima scelta del libro.
rehearsal-sound = Anche questa è corretta.
rehearsal-playable = Si può giocare, ma il libro ne preferisce un’altra.

## One of these may follow it

rehearsal-take-care = Attenzione: ora regge una sola mossa.
rehearsal-own-line-ends = La tua linea finisce qui.
rehearsal-book-ends = La linea del libro finisce qui.
rehearsal-book-ends-worse = La linea del libro finisce qui, e la patta è ancora da conquistare.
rehearsal-book-ends-level = La linea del libro finisce qui, in equilibrio.
rehearsal-book-ends-better = La linea del libro finisce qui, e stai meglio tu.

## After a move that is refused

rehearsal-not-your-move = Si può giocare, ma la tua linea ha un’altra mossa.
rehearsal-loses = Questa mossa perde.
rehearsal-loses-slowly = Sembra giocabile, ma alla lunga perde. Ecco come comincia.

## The titles of an opening's lines and traps

rehearsal-own-line = La tua linea
rehearsal-main-line = Linea principale
rehearsal-variation = Variante con { $played }
rehearsal-variation-within = Variante con { $played }, dopo { $earlier }
rehearsal-trap =
    { $side ->
        [red] Con { $played } il Rosso perde
       *[white] Con { $played } il Bianco perde
    }

## Under those titles

rehearsal-own-line-detail = Come l’hai aggiunta da Studio.
rehearsal-main-line-detail = Per il libro, le mosse migliori di entrambi.
rehearsal-engines-idea = Un’idea del motore.
rehearsal-master-games =
    { $count ->
        [one] Giocata in una partita tra maestri.
       *[other] Giocata in { $count } partite tra maestri.
    }
rehearsal-only-moves =
    { $count ->
        [one] { $side ->
            [red] In un punto il Rosso ha una sola mossa che regge.
           *[white] In un punto il Bianco ha una sola mossa che regge.
        }
       *[other] { $side ->
            [red] In { $count } punti il Rosso ha una sola mossa che regge.
           *[white] In { $count } punti il Bianco ha una sola mossa che regge.
        }
    }

## An opening in Study or in print

rehearsal-ballot = Sorteggio { $number }
rehearsal-ballot-with-title = Sorteggio { $number }: { $title }
rehearsal-verdict = Il giudizio del libro: { $standing }.
rehearsal-legend = Una mossa con ! è l’unica che regge, e una con ? perde.

## Why something cannot be done

rehearsal-no-such-ballot = non è uno dei sorteggi giocabili
rehearsal-no-book-move =
    { $side ->
        [red] qui il libro non ha mosse per il Rosso
       *[white] qui il libro non ha mosse per il Bianco
    }
rehearsal-not-from-the-start = può essere un’apertura solo una linea che parte dalla normale posizione iniziale
rehearsal-too-long =
    un’apertura ha al massimo { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    } per colore
rehearsal-nothing-to-learn =
    { $side ->
        [red] in questa linea il Rosso non ha mosse da imparare
       *[white] in questa linea il Bianco non ha mosse da imparare
    }
