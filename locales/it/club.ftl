## The club’s page

club-title = Il tuo circolo
club-tools = Schede di quiz e PIN
club-sheets = Schede di quiz
club-sheets-detail = Sei per pagina, con le soluzioni a parte.
club-make-sheets = Crea schede
club-unread = Impossibile leggere il circolo: { $cause }.

## The table of players

club-players = Giocatori
club-print = Stampa
club-export = Esporta CSV
club-player = Giocatore
club-lessons-done = Lezioni fatte
club-game-rating = Punteggio partite
club-puzzle-rating = Punteggio quiz
club-games = Partite
club-last-played = Ultima volta
club-costs-most = Punto debole
club-add-players = Per aggiungere i giocatori di un altro dispositivo, ripristina il suo backup in Opzioni.
club-lessons-of = { $done } su { $total }

## Saving a page or a table

club-saved = Salvato come { $file }.
club-saved-to-print = Salvato come { $file }. Aprilo in un browser per stamparlo.
club-not-saved = Impossibile salvare: { $cause }.

## Puzzle sheets

club-difficulty = Difficoltà, all’interno del tema
club-easy = Facile
club-medium = Media
club-hard = Difficile
club-pages = Pagine, con sei quiz ciascuna
club-theme = Tema
club-mixed = Misto
club-save-sheets = Salva come pagina da stampare

## The list of round robins

club-round-robins = Gironi
club-round-robin-detail = Tutti contro tutti, una volta, nell’app o su una damiera vera.
club-new-round-robin = Nuovo girone
club-entrants =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
club-round-robin = Girone
club-finished = Concluso
club-games-played = Partite giocate: { $played } su { $total }

## A new round robin

club-name = Nome
club-choose-all = Scegli tutti
club-choose-none = Togli tutti
club-clock = Orologio, per le partite nell’app
club-no-clock = No
club-too-few = Scegli almeno tre giocatori.
club-begin = Inizia
club-begin-with = Inizia con { $count } giocatori
club-plan = { $games } partite in { $rounds } turni.
club-plan-with-byes = { $games } partite in { $rounds } turni, con un riposo a testa.
club-minutes = { $count } min
club-not-begun = Impossibile iniziare: { $cause }.

## A round robin’s page

club-delete = Elimina questo girone
club-delete-title = Eliminare per sempre?
club-delete-text = Abbinamenti e classifica spariranno, qui e su ogni dispositivo che unirà un backup successivo. Le partite giocate nell’app restano ai loro giocatori.
club-delete-for-good = Elimina per sempre
club-keep = Tieni
club-deleted = È stato eliminato.
club-round-robin-unread = Impossibile leggerlo: { $cause }.

## Its rounds

club-round = Turno { $number } di { $total }
club-previous-round = Turno precedente
club-next-round = Turno successivo
club-begun = In corso
club-choose-pairing = Scegli un abbinamento per giocarlo qui o inserire il risultato.
club-pairing-open = { $red } contro { $white }
club-pairing-begun = { $red } In corso { $white }
club-bye = { $name } riposa.

## One pairing

club-pairing = Abbinamento
club-play-here = Gioca su questo dispositivo
club-carry-on = Continua la partita
club-enter-result = Risultato su una damiera vera
club-result = Risultato
club-draw = Patta
club-result-entered = È stato inserito a mano, e prevale sulla partita nell’app.
club-result-played = Viene dalla partita nell’app. Se ne scegli un altro, vale quello.
club-withdraw-result = Togli il risultato inserito
club-name-won = Ha vinto { $name }
club-absent = { $name } non gioca su questo dispositivo.
club-pairing-failed = Non ha funzionato: { $cause }.

## The standings

club-standings = Classifica
club-final-standings = Classifica finale
club-place = Posto
club-won = Vinte
club-drawn = Patte
club-lost = Perse
club-won-letter = V
club-drawn-letter = N
club-lost-letter = P
club-points = Punti
club-scoring = La vittoria vale 2 punti e la patta 1. A pari punti contano gli scontri diretti, poi le vittorie.
