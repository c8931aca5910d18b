## The screen

games-enter = Trascrivi partita
games-export = Esporta
games-import = Importa
games-list = Elenco delle partite
games-erase-title = Eliminare per sempre?
games-erase-warning =
    { $count ->
        [one] { $count } partita sparirà, e non si potrà recuperare.
       *[other] { $count } partite spariranno, e non si potranno recuperare.
    }
games-erase = Elimina per sempre
games-keep = Tieni
games-search-spoken = Cerca tra giocatori, eventi e commenti
games-search = Cerca partite
games-filter = Filtro
games-collections = Raccolte
games-new-collection = Nuova raccolta
games-select-all = Seleziona tutte
games-count =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
games-selected-count =
    { $count ->
        [one] { $count } selezionata
       *[other] { $count } selezionate
    }
games-kept-for =
    { $count ->
        [one] resta 30 giorni
       *[other] restano 30 giorni
    }
games-remove-filter = Togli il filtro: { $filter }
games-edit-collection = Modifica raccolta

## A game's row

games-row-loading = Caricamento
games-row-unfinished = Incompleta
games-row-copy = Copia
games-row-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } note
    }
games-row-select = Seleziona { $title }
games-row-starred = Preferita
games-resume = Riprendi

## An empty list

games-not-listed = Impossibile elencare le partite
games-cause = La causa: { $cause }.
games-loading = Apro le tue partite…
games-no-match = Nessuna partita trovata
games-no-match-advice = Prova con meno parole, o togli un filtro.
games-clear-search = Cancella la ricerca
games-empty-collection = Questa raccolta è vuota
games-empty-collection-advice = Seleziona delle partite in un elenco, poi premi «Altro» per spostarle qui.
games-none = Ancora nessuna partita
games-none-advice = Qui resta ogni partita che giochi. Puoi anche importare un file PDN, o incollare le mosse di un libro.
games-play = Gioca una partita
games-import-games = Importa partite

## What can be done with the selected games

games-review = Rivedi
games-review-together = Rivedi insieme
games-unstar = Togli la stella
games-star = Metti la stella
games-move = Sposta in una raccolta
games-edit-details = Modifica dettagli
games-guess = Indovina la mossa
games-restore = Recupera
games-export-selected = Esporta selezionate
games-move-title =
    Sposta { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    } in

## What has just been done

games-deleted =
    { $count ->
        [one] { $count } partita eliminata.
       *[other] { $count } partite eliminate.
    }
games-deleted-collection = Raccolta eliminata.
games-undeleted = Le partite sono tornate.
games-restored =
    { $count ->
        [one] { $count } partita recuperata.
       *[other] { $count } partite recuperate.
    }
games-erased =
    { $count ->
        [one] { $count } partita eliminata
       *[other] { $count } partite eliminate
    } per sempre.
games-starred =
    Stella messa a { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }.
games-unstarred =
    Stella tolta a { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }.
games-moved =
    { $count ->
        [one] { $count } partita spostata.
       *[other] { $count } partite spostate.
    }
games-dismiss = Chiudi
games-work =
    { $work ->
        [import] Importazione
        [export] Esportazione
       *[copy] Copia
    }
games-work-progress =
    { $work ->
        [import] Importazione
        [export] Esportazione
       *[copy] Copia
    }: finora { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
games-exported =
    { $count ->
        [one] { $count } partita salvata
       *[other] { $count } partite salvate
    } in { $file }.
games-copied =
    { $count ->
        [one] { $count } partita copiata.
       *[other] { $count } partite copiate.
    }

## A collection

games-collection-name = Nome
games-not-saved = Impossibile salvare: { $cause }.
games-collection-deleting = Se la elimini, le sue partite vanno in «Eliminate di recente». Quelle che hai giocato qui restano in «Le mie partite».
games-collection-rename = Rinomina
games-collection-create = Crea

## A game's details

games-details = Dettagli della partita
games-event = Evento
games-date = Data
games-date-example = 21 giu 1946
games-round = Turno
games-result = Risultato
games-my-side = Il mio colore
games-neither-side = Nessuno
games-details-saved = Dettagli della partita salvati.
games-red-won = Vince il Rosso
games-drawn = Patta
games-white-won = Vince il Bianco
games-no-result = Senza risultato

## The filter

games-player = Giocatore
games-any-player = Chiunque
games-any-event = Tutti
games-from = Da
games-until = Fino a
games-year-or-date = Anno o data
games-any-result = Tutti
games-opening = Apertura
games-any-opening = Tutte le aperture
games-position = Con una posizione
games-position-advice = Incolla un FEN, o cerca da Studio
games-order = Ordine
games-order-listed = Inserimento
games-order-newest = Più recenti
games-order-oldest = Più vecchie
games-not-searched = Impossibile cercare: { $cause }.
games-clear-filter = Azzera
games-show = Mostra partite

## The parts of a filter that is in use, each on a small chip

games-chip-newest = Prima le recenti
games-chip-oldest = Prima le vecchie
games-chip-player = Giocatore: { $name }
games-chip-side =
    { $side ->
        [red] Col Rosso
       *[white] Col Bianco
    }
games-chip-event = Evento: { $event }
games-chip-from = Da: { $date }
games-chip-until = Fino a: { $date }

## Export

games-export-title = Esporta partite
games-export-which = Quali partite
games-export-selection = Selezionate
games-export-found = L’elenco
games-export-everything = Tutte
games-export-about = { $games } in PDN, con tutte le varianti e i commenti. Il file si apre anche con altri programmi di dama.
games-export-share = Condividi
games-export-copy = Copia
games-export-file = Salva file

## Import

games-import-file = Scegli un file PDN
games-import-drop = o trascinalo su questa finestra
games-import-paste = Oppure incolla le partite
games-import-example = PDN, o solo le mosse: 11-15, 23-19, 8-11
games-import-pasted = Importa il testo incollato
games-mend = Correggi sulla damiera
games-import-count =
    Importa { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }

## How an import went

games-import-cancelled = Annullato: non è stato importato nulla.
games-import-unsure = Non si importa nulla finché non hai controllato.
games-import-failed = Non è stato importato nulla: { $cause }.
games-import-empty = Non contiene partite.
games-import-other-variant = Sembra un altro tipo di dama, quindi non è stato importato nulla.
games-import-added =
    { $count ->
        [one] { $count } partita importata.
       *[other] { $count } partite importate.
    }
games-import-nothing-new = Nessuna partita nuova.
games-import-merged =
    Nuove note aggiunte a { $count ->
        [one] { $count } tua partita
       *[other] { $count } tue partite
    }.
games-import-duplicates =
    { $count ->
        [one] { $count } doppione saltato.
       *[other] { $count } doppioni saltati.
    }
games-import-faulty =
    Impossibile leggere { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }.
games-import-warned =
    Controlla { $count ->
        [one] { $count } avviso
       *[other] { $count } avvisi
    }.

## The report of an import

games-report = Resoconto dell’importazione
games-report-warnings = Avvisi
games-report-faults = Partite illeggibili
games-report-game = Partita { $game }
games-report-line = Partita { $game }, riga { $line }
games-report-warning = { $place }: importata, con un avviso
games-report-first =
    { $count ->
        [one] L’elenco mostra solo la prima voce.
       *[other] L’elenco mostra solo le prime { $count } voci.
    }
