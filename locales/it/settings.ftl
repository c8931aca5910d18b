## Language

settings-language = Lingua
settings-language-of-system = Come il dispositivo

## The board

settings-board-section = La damiera
settings-board = Damiera
settings-board-tournament = Torneo
settings-board-walnut = Noce
settings-board-red-and-black = Rosso e nero
settings-board-high-contrast = Alto contrasto
settings-numbers = Numeri delle caselle
settings-numbers-detail = I numeri con cui si scrivono le mosse
settings-one-tap = Mosse con un tocco
settings-one-tap-detail = Se un pezzo ha una sola mossa, basta toccarlo
settings-speed = Velocità delle animazioni
settings-speed-slow = Lenta
settings-speed-normal = Normale
settings-speed-fast = Veloce
settings-speed-off = Nessuna

## Look and sound

settings-look-section = Aspetto e audio
settings-theme = Chiaro o scuro
settings-theme-system = Sistema
settings-theme-light = Chiaro
settings-theme-dark = Scuro
settings-text-size = Grandezza del testo
settings-sound = Audio
settings-sound-detail = Mosse, prese, promozioni e risultato

## The computer, and its tables of endings, which the device works out for itself

settings-computer-section = Il computer
settings-coach = Avvisi del coach
settings-coach-detail = Segnala un errore grave, e ti lascia ritirare la mossa
settings-six = Finali a sei pezzi
settings-six-offer = I finali fino a cinque pezzi sono già inclusi. Per calcolare qui quelli a sei servono alcuni minuti e circa 50 MB.
settings-six-built = Il computer gioca con le sue tabelle ogni finale fino a sei pezzi.
settings-seven = Finali a sette pezzi
settings-seven-offer =
    Tutti i finali di quattro contro tre, più quelli a sei pezzi. Servono { $disk } su disco, e { $memory } di memoria per circa { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    } su un computer veloce.
settings-seven-built = Il computer gioca con le sue tabelle ogni finale di quattro contro tre.
settings-build =
    { $action ->
        [repair] Ripara
        [resume] Riprendi
       *[build] Crea
    }
settings-build-seven =
    { $action ->
        [repair] Ripara
        [resume] Riprendi
       *[build] Crea
    } i finali a sette pezzi
settings-pause = Pausa
settings-building = Creazione in corso{ $progress }. Intanto puoi giocare.
settings-building-share = : { $share }
settings-built = Tabelle pronte.
settings-paused = In pausa: { $share }. I finali già pronti sono in uso.
settings-build-stopped = La creazione si è fermata: { $cause }.
settings-table-damaged = Un file è danneggiato: { $cause }.

## Backups

settings-backups-section = Backup
settings-backup = Backup
settings-all-saved-in = È tutto salvato in { $file }.
settings-backup-detail =
    { $hasOthers ->
        [yes] Un solo file contiene partite, progressi e opzioni di tutti i giocatori.
       *[no] Un solo file contiene le tue partite, i progressi e le opzioni.
    } Se lo ripristini, si aggiunge a ciò che c’è.
settings-back-up = Crea backup
settings-restore = Ripristina
settings-last-restore = Ultimo ripristino
settings-restored-at =
    { $day ->
        [today] Fatto oggi, ore { $time }.
        [yesterday] Fatto ieri, ore { $time }.
       *[other] Fatto in data { $date }, ore { $time }.
    }
settings-undo-title = Tornare a prima del ripristino?
settings-undo-text = Ciò che ha aggiunto sparirà, e ciò che ha sostituito tornerà. Quello che è stato giocato nel frattempo resta.
settings-send-player = Invia un giocatore
settings-send-own = Invia le tue partite
settings-send-detail =
    { $hasOthers ->
        [yes] Partite e progressi di un solo giocatore, per un altro dispositivo.
       *[no] Solo le tue partite e i tuoi progressi, per un altro dispositivo.
    }
settings-send = Invia
settings-send-holds = Il file contiene le sue partite, i progressi, le opzioni e le partite importate che ha giocato o segnato con la stella.
settings-automatic = Backup automatici
settings-automatic-detail = Restano su questo dispositivo, al massimo uno al giorno.
settings-latest-at =
    L’ultimo è { $day ->
        [today] di oggi, ore { $time }
        [yesterday] di ieri, ore { $time }
       *[other] in data { $date }, ore { $time }
    }.
settings-none-kept = Non ce ne sono ancora.
settings-show-kept = Mostra tutti
settings-kept-detail = Scegline uno per vedere cosa cambierebbe. Dei più vecchi ne restano solo alcuni.
settings-kept-at =
    { $day ->
        [today] Oggi
        [yesterday] Ieri
       *[other] { $date }
    }, ore { $time }
settings-kept-name =
    Il backup { $day ->
        [today] di oggi, ore { $time }
        [yesterday] di ieri, ore { $time }
       *[other] in data { $date }, ore { $time }
    }
settings-kept-automatic = Automatico
settings-kept-asked = Copia di uno salvato da te
settings-kept-before-restore = Prima di un ripristino
settings-folder = Cartella dei backup
settings-folder-offer = Tieni un backup anche in una tua cartella. Se è sincronizzata, due computer restano allineati.
settings-folder-in-use = Un backup è conservato anche in { $folder }.
settings-folder-news = Altri computer ci hanno lasciato delle novità.
settings-folder-choose = Scegli cartella
settings-folder-change = Cambia
settings-folder-turn-off = Disattiva
settings-folder-failed = La cartella non è stata cambiata: { $cause }.
settings-merge-found =
    Unisci il backup { $day ->
        [today] di oggi, ore { $time }
        [yesterday] di ieri, ore { $time }
       *[other] in data { $date }, ore { $time }
    }

## Players and the app

settings-players-section = I giocatori e l’app
settings-players = Giocatori
settings-players-detail = Ognuno ha le sue partite, i suoi progressi e le sue opzioni.
settings-your-page = La tua pagina
settings-about-detail = La versione, le licenze e dove sono le tue partite.
settings-about = Informazioni

## About

settings-app-section = L’app
settings-version = Versione { $version }
settings-what-it-is = Dama inglese, detta anche checkers. L’app funziona offline, non ha account né pubblicità, e da sola non invia nulla a nessuno.
settings-android-backup = Se il backup di Android è attivo, copia partite e progressi nel tuo account Google, purché stiano in 25 MB. Le tabelle dei finali sono escluse.
settings-ios-backup = Se Backup iCloud è attivo, copia partite e progressi nel tuo account Apple. Le tabelle dei finali sono escluse.
settings-free-software = È software libero, con licenza MIT o Apache, a tua scelta.
settings-data-folder = Le tue partite sono in { $folder }.
settings-bug-report = Per segnalare un errore
settings-share-log = Condividi il registro degli errori
settings-save-log = Salva il registro degli errori
settings-log-detail = Gli errori che l’app ha incontrato
settings-log-saved = Salvato come { $file }
settings-licences = Licenze
settings-mit = Licenza MIT
settings-apache = Licenza Apache 2.0
settings-third-party = Licenze di terze parti
settings-third-party-detail = Le librerie, il carattere e le icone con cui è fatta l’app
