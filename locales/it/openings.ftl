## The list

openings-title = Aperture
openings-not-listed = Impossibile elencare le aperture: { $cause }.
openings-which = Quali aperture
openings-mine = Le mie
openings-ballots = Sorteggi
openings-free = Libere
openings-found-free = Nel gioco libero
openings-found-ballots = Tra i sorteggi
openings-found-mine = Tra le tue linee
openings-search-spoken = Cerca per numero, mosse o nome
openings-search = Numero, mosse o nome
openings-hardest-spoken = Prima le più difficili
openings-hardest = Difficili
openings-no-match = Nessuna apertura trovata.
openings-none-chosen = Metti la stella alle aperture da allenare. Per aggiungere una tua linea, giocala in Studio e scegli «Altro», poi «Aggiungi alle mie aperture».
openings-invitation = Scegli un’apertura e giocala contro il libro, col colore che vuoi.
openings-invitation-detail = Le sue posizioni torneranno, poche al giorno, finché non le sai.
openings-due =
    { $count ->
        [one] { $count } posizione
       *[other] { $count } posizioni
    } da ripassare
openings-none-due = Oggi niente da ripassare
openings-not-due =
    { $waiting } per i prossimi giorni, e { $learnt ->
        [one] { $learnt } imparata
       *[other] { $learnt } imparate
    }.
openings-go-over = Ripassa

## An opening's row

openings-own-line =
    { $side ->
        [red] Una tua linea per il Rosso
       *[white] Una tua linea per il Bianco
    }
openings-outside-book = Fuori dal libro
openings-record =
    { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    }, { $draws ->
        [one] { $draws } patta
       *[other] { $draws } patte
    }, { $losses ->
        [one] { $losses } persa
       *[other] { $losses } perse
    }
openings-learnt = Imparata: { $percent }
openings-difficulty = Difficoltà { $difficulty } su 5
openings-choose = Allena { $title }
openings-delete = Elimina la tua linea { $title }
openings-delete-title = Eliminare questa linea?
openings-delete-warning = Le sue posizioni non torneranno più. Puoi aggiungerla di nuovo da Studio.
openings-keep = Tienila

## One opening

openings-opening = Apertura
openings-not-opened = Impossibile aprirla
openings-cause = La causa: { $cause }.
openings-cause-outside-book = La causa: è fuori dal libro.
openings-ballot = Sorteggio { $number }
openings-lines-and-traps = Linee e trappole
openings-summary = { $summary }.
openings-verdict =
    { $verdict ->
        [only-move] { $move } è l’unica mossa che regge.
        [doubtful] { $move } è dubbia.
        [losing] { $move } perde.
       *[sound] { $move } è corretta.
    }
openings-your-games =
    { $side ->
        [red] Le tue partite col Rosso: { $record }.
       *[white] Le tue partite col Bianco: { $record }.
    }
openings-practise =
    { $side ->
        [red] Prova col Rosso
       *[white] Prova col Bianco
    }
openings-lines = Linee
openings-traps = Trappole
openings-traps-loading = Cerco le trappole…
openings-no-traps = In queste linee il libro non conosce trappole in cui sia caduto un maestro.
openings-traps-failed = Impossibile trovare le trappole: { $cause }.

## Three buttons in a row, which lead on from an opening

openings-study = Apri in Studio
openings-find-games = Trova partite
openings-print = Pagina da stampare
openings-page-saved = Salvata come { $file }. Aprila in un browser per stamparla.
openings-page-not-saved = La pagina non è stata salvata: { $cause }.
