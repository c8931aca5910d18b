## A capture is compulsory, or there is no choice

hints-only-capture = Devi mangiare, e c’è una sola mossa.
hints-only-move = C’è una sola mossa.
hints-longest-jump = Devi mangiare, e una presa è più lunga delle altre.
hints-shorter-jump = Devi mangiare, e la presa più lunga non è la migliore. Prevedi la risposta.
hints-equal-jumps = Devi mangiare. Ci sono prese di pari lunghezza: prevedi la risposta a ciascuna.

## Attack

hints-shot = Cerca un { $taken } per { $given }: dai qualcosa per prendere di più.
hints-fork = Cerca una forchetta: attacca due pezzi insieme.
hints-breeches = Cerca gli occhiali: metti una dama fra due pezzi.
hints-squeeze = Cerca una morsa: togli ogni mossa sicura.
hints-trap = Puoi guadagnare un pezzo: intrappolane uno che non ha scampo.
hints-threat = Puoi guadagnare un pezzo: crea una minaccia imparabile.
hints-takes-longer = Serve più di una mossa.
hints-blockade = Puoi forzare la fine della partita, se sacrifichi { $pieces }.
hints-winning-sacrifice = Puoi sacrificare { $pieces } e vincere lo stesso. Cerca come.

## Defence

hints-stop-capture =
    { $who ->
        [red] Il Rosso minaccia di mangiare. Pensa prima a questo.
        [white] Il Bianco minaccia di mangiare. Pensa prima a questo.
       *[named] { $name } minaccia di mangiare. Pensa prima a questo.
    }
hints-stop-tactic =
    { $who ->
        [red] Il Rosso
        [white] Il Bianco
       *[named] { $name }
    } minaccia { $motif ->
        [shot] di dare qualcosa per prendere di più
        [fork] di attaccare due pezzi insieme
        [breeches] di mettere una dama fra due pezzi
        [trap] di intrappolare un pezzo
        [squeeze] di toglierti ogni mossa sicura
       *[threat] un attacco imparabile
    }. Trova come impedirlo.
hints-counter =
    { $who ->
        [red] Lascia che il Rosso mangi: poi puoi riprenderti tutto.
        [white] Lascia che il Bianco mangi: poi puoi riprenderti tutto.
       *[named] Lascia che { $name } mangi: poi puoi riprenderti tutto.
    }
hints-sacrifice = Ti conviene cedere { $pieces } subito, alle tue condizioni.
hints-let-it-go =
    { $who ->
        [red] Il Rosso minaccia di mangiare. Lascia fare, e sfrutta al meglio la tua mossa.
        [white] Il Bianco minaccia di mangiare. Lascia fare, e sfrutta al meglio la tua mossa.
       *[named] { $name } minaccia di mangiare. Lascia fare, e sfrutta al meglio la tua mossa.
    }
hints-cut-losses = Ogni mossa perde qualcosa. Cerca quella che costa meno.
hints-avoid-loss =
    { $count ->
        [one] Attenzione: una delle tue mosse perde un pezzo. Trovane una sicura.
       *[other] Attenzione: { $number } delle tue mosse perdono un pezzo. Trovane una sicura.
    }

## Quiet moves

hints-crown = È un buon momento per andare a dama.
hints-trade-when-ahead = Hai più pezzi, quindi cerca un cambio: il vantaggio peserà di più.
hints-trade = Cerca un cambio alla pari: dai un pezzo e riprendine uno.
hints-threaten =
    { $who ->
        [red] Attacca un pezzo, così il Rosso dovrà difendersi.
        [white] Attacca un pezzo, così il Bianco dovrà difendersi.
       *[named] Attacca un pezzo, così { $name } dovrà difendersi.
    }
hints-run-for-king = Una tua pedina può arrivare a dama. Falla avanzare.
hints-restrict =
    { $who ->
        [red] Cerca una mossa che lasci al Rosso meno mosse sicure.
        [white] Cerca una mossa che lasci al Bianco meno mosse sicure.
       *[named] Cerca una mossa che lasci a { $name } meno mosse sicure.
    }
hints-support = Sostieni una pedina al centro, portandone un’altra dietro.
hints-centre = Porta un pezzo al centro, dove può andare di qua o di là.
hints-approach = Avvicina una dama alla lotta.
hints-keep-win = Da qui puoi forzare la vittoria. Cerca la mossa che fa progressi.
hints-keep-draw = Con il gioco migliore questo finale è patto. Cerca una mossa che non regali nulla.
hints-develop = Fai avanzare una pedina, ma tieni ferme le guardie sulla base.
hints-hold-on = Sei in svantaggio: tieni i pezzi al sicuro ed evita i cambi.
hints-wait =
    { $who ->
        [red] Non c’è nulla da forzare. Fai una mossa sicura, e lascia che il Rosso si scopra.
        [white] Non c’è nulla da forzare. Fai una mossa sicura, e lascia che il Bianco si scopra.
       *[named] Non c’è nulla da forzare. Fai una mossa sicura, e lascia che { $name } si scopra.
    }
