## The app itself

errors-stale = la partita è andata avanti
errors-panic = l’app ha avuto un errore interno. I dettagli sono in errors.log
errors-internal = l’app ha avuto un errore interno ({ $detail })
errors-bad-setting = questa opzione non si può usare ({ $detail })
errors-cancelled = l’operazione è stata annullata

## Any file

errors-disk-full = il disco è pieno
errors-no-permission = l’app non ha il permesso
errors-read-only = il file o il suo disco è di sola lettura
errors-not-found = il file o la cartella non si trova
errors-is-a-folder = è una cartella
errors-cannot-open = il file non si può aprire
errors-file-locked = un altro programma sta usando il file
errors-damaged-file = il file è danneggiato
errors-disk-failed = impossibile leggere o scrivere sul disco
errors-system = il sistema dice «{ $detail }»
errors-unwritable = impossibile scrivere { $path }: { $cause }

## The saved data

errors-no-data-folder = manca una cartella personale per i dati; imposta CHECKERS_DATA_DIR
errors-in-use = un altro Checkers Master è aperto sulla stessa cartella dei dati
errors-closed = i dati sono stati chiusi
errors-newer-version = le partite salvate vengono da una versione più recente di Checkers Master
errors-damaged-record = un elemento salvato è danneggiato
errors-data-locked = un altro programma ha bloccato i dati salvati

## Backups

errors-no-backup = il file non è un backup completo di Checkers Master
errors-backup-unread = il file non è un backup completo di Checkers Master ({ $cause })
errors-backup-left-folder = quel backup non è più nella cartella
errors-backup-not-kept = quel backup non è più conservato
errors-no-restore = non c’è nessun ripristino da annullare

## Endgame tables

errors-tables-running = le tabelle dei finali in { $path } sono già in costruzione
errors-tables-no-room = alle tabelle dei finali servono altri { $needed } MB in { $path }, e lo spazio libero è di soli { $free } MB
errors-tables-unusable = una tabella dei finali in { $path } è inutilizzabile: elimina la cartella e creale di nuovo
errors-table-unused = la tabella dei finali { $path } non viene usata, perché { $cause }
errors-table-unreadable = non si può leggere: { $cause }
errors-table-foreign = non è una tabella dei finali
errors-table-format = è nel formato { $format }, che questa versione non legge
errors-table-length = è troncata o ha la lunghezza sbagliata
errors-table-checksum = il suo codice di controllo non corrisponde
errors-table-contents = non contiene il finale indicato dal suo nome

## Players and the PIN

errors-long-name = un nome può avere al massimo { $count } lettere
errors-name-taken = un altro giocatore ha già questo nome
errors-only-player = non si può rimuovere l’unico giocatore
errors-wrong-pin = il PIN non è questo
errors-pin-digits = un PIN ha { $count } cifre
errors-wrong-word = la parola non è questa
errors-needs-pin = serve il PIN

## Play

errors-not-your-turn = non tocca a te
errors-not-computers-turn = non tocca al computer
errors-two-people = stanno giocando due persone
errors-already-rated = le tue partite ti hanno già dato un punteggio
errors-no-such-opponent = il tuo avversario non è un altro giocatore di questo dispositivo
errors-large-handicap = l’handicap è al massimo di 4 pedine
errors-over-no-pieces =
    { $side ->
        [red] la partita è già finita, perché il Rosso non ha pezzi
       *[white] la partita è già finita, perché il Bianco non ha pezzi
    }
errors-over-no-move =
    { $side ->
        [red] la partita è già finita, perché il Rosso non può muovere
       *[white] la partita è già finita, perché il Bianco non può muovere
    }
errors-no-such-level = il livello { $level } non esiste
errors-clock-time = l’orologio deve avere un po’ di tempo, al massimo { $count } minuti
errors-clock-increment = si possono aggiungere al massimo { $count } secondi a mossa
errors-clock-period = un periodo ha da 1 a { $count } mosse

## Games, which is the name of a screen

errors-no-such-game = quella partita non è più in Partite
errors-moves-missing = mancano le sue mosse
errors-importing = è in corso un’importazione: riprova quando è finita
errors-unsavable = la partita è troppo grande per essere salvata: { $cause }
errors-no-such-collection = quella raccolta non è più in Partite
errors-collection-unnamed = una raccolta deve avere un nome
errors-long-collection = un nome può avere al massimo { $count } caratteri
errors-collection-taken = c’è già una raccolta con questo nome
errors-dates-reversed = la data «Da» viene dopo «Fino a»

## Study and Review

errors-no-such-square = le caselle sono numerate da 1 a 32
errors-several-games = il testo contiene più partite: importalo in Partite
errors-edit-unsavable = impossibile salvare: { $cause }
errors-review-unsaved = la revisione non è ancora stata salvata
