## Work in progress, and its failure

backups-doing =
    { $work ->
        [back-up] Backup in corso
        [read] Lettura del backup
        [merge] Unione in corso
        [replace] Sostituzione in corso
       *[undo] Annullamento del ripristino
    }
backups-failed =
    { $work ->
        [back-up] Backup non riuscito
        [read] Impossibile aprirlo
        [merge] Non è stato unito nulla
        [replace] Non è stato sostituito nulla
       *[undo] Ripristino non annullato
    }
backups-cause = Il motivo: { $cause }.
backups-ok = OK

## A backup has been made

backups-saved = Backup salvato
backups-saved-in = È in { $file }.
backups-rescued = Apri quel file con Checkers Master per riavere il tuo lavoro. Non contiene ciò che farai d’ora in poi.
backups-to-send = Apri quel file con Checkers Master su un altro dispositivo: si aggiungerà a ciò che c’è già.

## A notice

backups-found = Il backup di un altro computer ha qualcosa che qui manca.
backups-see-found = Vedi cosa aggiunge

## Before a restore

backups-merge-title = Unire questo backup?
backups-nothing-to-add = Niente da aggiungere
backups-all-here = Tutto ciò che contiene il backup è già qui.
backups-go-back = Per tornare a com’era allora, sostituisci tutto.
backups-to-add = Cosa verrà aggiunto
backups-ask-who = Qualcuno è già qui con un altro nome?
backups-replace-instead = Oppure sostituisci tutto
backups-merge = Unisci
backups-replace-title = Sostituire tutto?
backups-replace-text = Su questo dispositivo resterà solo ciò che è nel backup.
backups-to-go = Cosa sparirà
backups-replace-is-safe = Ciò che c’è qui viene salvato in un backup, e lo ritrovi con «Torna a prima».
backups-replace = Sostituisci

## Which player here is a player in the backup

backups-who-is = Chi è { $name } nel backup?
backups-who-is-unnamed = Chi è il giocatore che il backup chiama «{ $name }»?
backups-plays-here = Gioca già su questo dispositivo
backups-someone-else = Un’altra persona
backups-added-as-another = Si aggiunge ai giocatori

## After a restore

backups-merged = Backup unito
backups-was-all-here = Tutto ciò che conteneva il backup era già qui.
backups-added = Cosa è stato aggiunto
backups-replaced = Tutto sostituito
backups-replaced-text = Ora questo dispositivo contiene ciò che era nel backup.
backups-undo-later = Puoi annullare anche più tardi, in Opzioni.
backups-undo = Torna a prima
backups-undone = Ripristino annullato
backups-undone-text = È tutto come prima, con in più ciò che è stato giocato nel frattempo.

## The list of what a restore adds or takes away

backups-is-new = Nuovo giocatore
backups-is-removed = Tra i rimossi
backups-is-missing = Non è nel backup
backups-games-will-delete =
    { $count ->
        [one] { $count } partita eliminata nel backup sarà eliminata anche qui.
       *[other] { $count } partite eliminate nel backup saranno eliminate anche qui.
    }
backups-games-deleted =
    { $count ->
        [one] { $count } partita eliminata
       *[other] { $count } partite eliminate
    }, come nel backup.
backups-games-will-return =
    { $count ->
        [one] { $count } partita eliminata qui tornerà.
       *[other] { $count } partite eliminate qui torneranno.
    }
backups-player-will-delete = Il profilo di { $name } è stato eliminato per sempre nel backup, e lo sarà anche qui.
backups-player-deleted = Profilo di { $name } eliminato per sempre, come nel backup.
backups-player-will-return = Il profilo di { $name }, eliminato qui, tornerà.
backups-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
backups-games-played-on =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    } con nuove mosse
backups-reviews =
    { $count ->
        [one] { $count } revisione
       *[other] { $count } revisioni
    }
backups-attempts =
    { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    } in quiz e lezioni
backups-imported-games =
    { $count ->
        [one] { $count } partita importata
       *[other] { $count } partite importate
    }
backups-annotated-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    } con note o dettagli
backups-player-small-changes = Opzioni o altre piccole modifiche
backups-in-games = In Partite
backups-in-club = Nel tuo circolo
backups-round-robins =
    { $count ->
        [one] Novità su { $count } girone
       *[other] Novità su { $count } gironi
    }
backups-small-changes = Solo piccole modifiche, per esempio a una raccolta o a un’opzione.
