## The screen

study-failed = Impossibile aprire Studio
study-moves = Mosse
study-engine = Motore
study-explorer = Esplora
study-place = { $game } di { $games }
study-previous-game = Partita precedente
study-next-game = Partita successiva
study-nothing-to-save = Nulla da salvare
study-is-saved = Salvato in Partite
study-is-unsaved = Non salvato
study-time-left = Restano { $time }
study-no-moves = Muovi sia il Rosso sia il Bianco. Torna indietro e gioca un’altra mossa per aggiungere una variante.
study-not-opened = Impossibile aprire: { $cause }.
study-not-opened-deleted = Impossibile aprire: la partita è stata eliminata.

## Spoken after something is done

study-undone = Annullato.
study-redone = Rifatto.
study-saved = Salvato in Partite.
study-outcome = { $outcome }.
study-arrow-drawn = Freccia da { $from } a { $to } disegnata.
study-arrow-erased = Freccia da { $from } a { $to } cancellata.
study-mark-drawn = Segno sulla casella { $square } disegnato.
study-mark-erased = Segno sulla casella { $square } cancellato.

## A row of buttons, each a sixth of a phone wide

study-review = Rivedi
study-edit = Annota
study-draw = Frecce
study-set-up = Disponi

## The menu under More

study-save = Salva in Partite
study-details = Dettagli della partita
study-draw-marks = Disegna frecce e segni
study-share = Condividi
study-play-from-here = Gioca da qui
study-own-line = Aggiungi alle mie aperture
study-ballots = Sorteggi di tre mosse
study-new = Nuovo studio
study-copy-position = Copia la posizione in FEN
study-flip = Gira la damiera

## Drawing on the board

study-draw-advice = Trascina per fare una freccia, o tocca una casella per segnarla. Ripeti per cancellare.
study-draw-keys = Oppure scrivi 11-15 o 11, poi Invio. Il tasto destro del mouse disegna sempre.
study-clear-marks = Cancella

## The engine

study-engine-off = Spento
study-engine-withheld = Spento finché giochi per messaggio
study-engine-thinking = Sto pensando…
study-proved-by-tables = Dimostrato dalle tabelle dei finali
study-proved-running = Dimostrato · profondità { $depth } · { $time }
study-estimate-running = Stima per il Rosso · profondità { $depth } · { $time }
study-proved-finished = Dimostrato · profondità finale { $depth } · { $time }
study-estimate-finished = Stima · profondità finale { $depth } · { $time }
study-line-proved = Dimostrato a profondità { $depth }
study-line-estimate = Stima a profondità { $depth }, in pedine per il Rosso
study-chances = Probabilità del Rosso: { $percent }
study-line = La linea del motore
study-line-close = Chiudi la linea
study-line-play = Gioca fin qui
study-line-add = Crea variante
study-tables-building = Creo le tabelle. Intanto puoi continuare.
study-tables-pause = Pausa
study-tables-six = Le tabelle a sei pezzi darebbero la risposta. Servono alcuni minuti e { $disk }.
study-tables-seven =
    Le tabelle a sette pezzi darebbero la risposta. Servono circa { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }, { $disk } su disco e { $memory } di memoria.
study-tables-failed = La creazione si è fermata: { $cause }.
study-tables-build-spoken = Crea le tabelle
study-tables-build = Crea

## The explorer: the moves that were played from this position

study-book-only-move = Unica
study-book-sound = Corretta
study-book-doubtful = Dubbia
study-book-losing = Perde
study-player-as =
    { $side ->
        [red] { $name } col Rosso
       *[white] { $name } col Bianco
    }
study-remove-filter = Togli il filtro: { $filter }
study-moves-from-here = Mosse da qui
study-narrow = Filtra
study-find-games = Trova partite
study-none-of-these = Nessuna di queste partite prosegue da qui.
study-none-at-all = Né il libro né le tue partite proseguono da qui.
study-games-label = Partite:
study-explorer-key = Partite e risultati: vince il Rosso, patta, vince il Bianco
study-results-spoken = Vittorie del Rosso: { $red }, patte: { $draws }, vittorie del Bianco: { $white }
study-not-searched = Impossibile cercare nelle tue partite: { $cause }.
study-narrow-title = Filtra le partite
study-narrow-collection = Raccolta
study-narrow-player = Giocatore
study-narrow-anyone = Chiunque
study-narrow-side = Il suo colore
study-narrow-either = Entrambi
study-narrow-red = Rosso
study-narrow-white = Bianco
study-narrow-clear = Azzera
study-narrow-show = Mostra mosse

## Editing a move

study-move = Mossa { $move }
study-before-first-move = Prima di iniziare
study-introduction = Prima della variante
study-comment = Commento
study-promote = Rendi principale
study-delete-from-here = Elimina da qui

## Setting up a position

study-position-unusable = Non si può studiare: { $cause }.
study-square-emptied = Casella { $square }, vuota.
study-square-filled = Casella { $square }, { $piece }.
study-position = Disponi i pezzi
study-position-advice = Tocca le caselle per mettere o togliere
study-position-clear = Svuota
study-position-start = Inizio normale
study-position-as-study = Come nello studio
study-position-turn = Chi muove
study-fen = FEN
study-fen-paste = Incolla un FEN
study-fen-copy = Copia il FEN
study-position-done = Studia

## A pasted game

study-pasted-none = Nel testo incollato non ci sono partite.
study-pasted-several = Il testo contiene più partite: importalo in Partite.
study-pasted-open = Apri sulla damiera

## Mending a score sheet: the written moves of a game, one of which cannot be played

study-mend = Correggi il formulario
study-mend-cause = { $cause }.
study-mend-advice = Gioca la mossa giusta, riscrivila o torna indietro.
study-mend-check = Questo è il resto della partita. Controllalo e continua.
study-mend-rest = Il resto della partita
study-mend-retype = Riscrivi da qui
study-mend-stop = Fermati
study-mend-play-on = Continua
study-mend-end = Chiudere qui la partita?
study-mend-short = Le mosse non arrivano al risultato del formulario: { $result }
study-mend-keep-result = Tieni il risultato
study-mend-no-result = Senza risultato

## A game's details

study-event = Titolo o evento
study-date = Data
study-date-format = Anno-mese-giorno
study-round = Turno
study-not-saved = Non è stato salvato nulla: { $cause }.
study-result = Risultato
study-red-won = Vince il Rosso
study-drawn = Patta
study-white-won = Vince il Bianco
study-no-result = Nessuno
study-own-game = È una tua partita?
study-own-side =
    { $side ->
        [red] Avevo il Rosso
       *[white] Avevo il Bianco
    }
study-not-own = No
study-own-game-advice = La revisione raccoglierà i tuoi errori, da ripassare in Quiz.
study-date-unchanged = La data non è stata cambiata: { $cause }.

## After a change to the main line: the moves of the game itself, and not its variations

study-correction = È andata così?
study-correction-about = Hai cambiato la linea principale. Se è una correzione del formulario, la partita conserva:
study-correction-analysis-about = Un’analisi non ha risultato, e non conta come tua partita.
study-correction-analysis = È un’analisi
study-correction-correct = Correggi la partita

## Saving

study-save-first = Salvare prima lo studio?
study-save-why = Sulla damiera c’è del lavoro che non è in Partite.
study-save-mending = Parte del formulario è ancora da correggere. La partita si salva come incompleta, senza risultato, e si riapre qui.
study-save-changed = La linea principale non è più quella giocata. Se l’hai corretta, scegli di nuovo il risultato e il tuo colore.
study-save-played = Le tue note si aggiungono alla partita che hai giocato. Se hai cambiato la linea principale, si salva una copia.
study-replace-saved = Sostituisci la partita salvata
study-replace-original = Sostituisci l’originale
study-replace-on = Cambia quella che è in Partite
study-replace-off = Resta com’è, e si salva una copia
study-discard = Non salvare
study-finish-later = Finisci dopo

## Adding a line to the player's openings

study-own-line-about = Le mosse fino a qui diventano una linea da allenare. Con quale colore la giochi?
study-own-line-side =
    { $side ->
        [red] Gioco col Rosso
       *[white] Gioco col Bianco
    }
study-own-line-added = La linea è in Impara, sotto Aperture.
study-own-line-failed = Impossibile aggiungerla: { $cause }.

## Sharing

study-picture-spoken =
    { $side ->
        [red] La posizione: muove il Rosso
       *[white] La posizione: muove il Bianco
    }
study-share-picture = Invia immagine
study-share-fen = Invia FEN
study-copy-picture = Copia immagine
study-save-picture = Salva immagine
study-save-page = Salva come pagina da stampare
study-page-about = Con tutte le note, le varianti e i diagrammi.
study-picture-copied = Immagine copiata.
study-picture-saved = Salvata come { $file }.
study-page-saved = Salvata come { $file }. Aprila in un browser per stamparla.
study-share-failed = Non ha funzionato: { $cause }
