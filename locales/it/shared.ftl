## How a game ended

shared-no-pieces =
    { $loser ->
        [red] Il Rosso non ha più pezzi.
        [white] Il Bianco non ha più pezzi.
       *[named] { $name } non ha più pezzi.
    }
shared-no-moves =
    { $loser ->
        [red] Il Rosso ha tutti i pezzi bloccati.
        [white] Il Bianco ha tutti i pezzi bloccati.
       *[named] { $name } ha tutti i pezzi bloccati.
    }
shared-resigned =
    { $loser ->
        [red] Il Rosso ha abbandonato.
        [white] Il Bianco ha abbandonato.
       *[named] { $name } ha abbandonato.
    }
shared-out-of-time =
    { $loser ->
        [red] Il Rosso ha finito il tempo.
        [white] Il Bianco ha finito il tempo.
       *[named] { $name } ha finito il tempo.
    }
shared-repetition = La stessa posizione per tre volte.
shared-forty-moves = 40 mosse a testa senza prese né mosse di pedina.
shared-agreement = Di comune accordo.

## Warnings of a draw by the rules

shared-quiet-moves = Mosse di dama senza prese: { $count }, a 40 è patta
shared-seen-twice = Stessa posizione due volte: alla terza è patta
shared-seen-twice-and-quiet = Posizione ripetuta; mossa { $count }, a 40 è patta

## Lists

shared-today = Oggi
shared-row-done = Fatto
shared-lesson = Lezione: { $title }

## A player's name and picture

shared-name-and-picture = Nome e immagine
shared-new-player = Nuovo giocatore
shared-name = Nome
shared-name-refused = Impossibile salvare: { $cause }.
shared-remove-player = Rimuovi
shared-add-player = Aggiungi
shared-picture = Immagine
shared-fox = Volpe
shared-owl = Gufo
shared-cat = Gatto
shared-dog = Cane
shared-bear = Orso
shared-rabbit = Coniglio
shared-panda = Panda
shared-lion = Leone
shared-frog = Rana
shared-penguin = Pinguino
shared-deer = Cervo
shared-badger = Tasso

## The PIN

shared-pin = PIN
shared-pin-is-on = Viene chiesto prima di rimuovere un giocatore, sostituire i dati o eliminare qualcosa per sempre.
shared-pin-is-off = Impedisce di rimuovere un giocatore, sostituire i dati o eliminare qualcosa per sbaglio.
shared-pin-turn-off = Disattiva
shared-pin-set = Imposta un PIN
shared-pin-digits = Quattro cifre
shared-pin-confirm = Imposta il PIN
shared-pin-no-lock = Protegge dagli sbagli, ma non è un lucchetto. Chiunque può toglierlo scegliendo «Dimenticato?» quando viene chiesto, e scrivendo una parola.
shared-pin-this-device = Vale solo su questo dispositivo, e non va nei backup.
shared-pin-enter = Inserisci il PIN
shared-pin-continue = Continua
shared-pin-forgotten = Dimenticato?
shared-pin-clear = Togli il PIN
shared-pin-type-word = Scrivi la parola «{ $word }»
shared-pin-nothing-lost = Non si perde nient’altro. Il PIN evita solo gli sbagli, quindi chiunque può toglierlo.
shared-pin-cleared = Il PIN è stato tolto. Puoi impostarne uno nuovo in Opzioni.

## Choosing a ballot: the first three moves of a game, set in advance

shared-ballots = Sorteggi di tre mosse
shared-ballot-search = Cerca per numero, mosse o nome
shared-ballot-search-hint = Numero, mosse o nome
shared-ballot-number-words = sorteggio apertura n nr numero
shared-ballot-free-play = Nel gioco libero: { $names }
shared-no-ballot = Nessun sorteggio giocabile corrisponde.
shared-ballots-failed = Impossibile elencare i sorteggi: { $cause }.
shared-not-in-book = Non è nel libro
shared-ballot-record =
    Col { $side ->
        [red] Rosso
       *[white] Bianco
    }: { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    }, { $draws ->
        [one] { $draws } patta
       *[other] { $draws } patte
    }, { $losses ->
        [one] { $losses } persa
       *[other] { $losses } perse
    }.

## Checking how a pasted text or a file of games was read

shared-check-reading = Controlla la lettura
shared-guessed = Non è un normale PDN, quindi in parte è stato interpretato.
shared-not-guessed = Ora non ci sono più dubbi.
shared-previous-game = Partita precedente
shared-next-game = Partita successiva
shared-game-of = Partita { $number } di { $total }
shared-to-check = Da controllare: { $number } di { $total }
shared-unreadable =
    { $count ->
        [one] { $count } partita illeggibile
       *[other] { $count } partite illeggibili
    }
shared-the-text = Il testo
shared-no-game = Nel testo non ci sono partite.
shared-mend-text = Correggi
shared-nothing-to-keep = Nulla da tenere
shared-fault = Riga { $line }: { $cause }.
shared-please-check = Da controllare
shared-first-position = Inizio
shared-final-position = Posizione finale
shared-read-so-far = Fin dove è stata letta
shared-position = Rosso: { $red }. Bianco: { $white }.
shared-king-on = dama in { $square }
shared-not-named = Senza nome
shared-result = Risultato
shared-not-given = Non indicato
shared-left-unread = Non letto, e tenuto come commento
shared-moves-read = Mosse
