## Their titles

dialogs-import = Importa partite
dialogs-export = Esporta partite
dialogs-back-up = Salva un backup
dialogs-restore = Ripristina
dialogs-backup-folder = Tieni i backup in
dialogs-save-picture = Salva l’immagine
dialogs-save-page = Salva la pagina
dialogs-save-table = Salva la tabella
dialogs-save-move = Salva la mossa
dialogs-save-log = Salva il registro degli errori

## The kinds of file that they offer to show

dialogs-kind-games = Partite di dama
dialogs-kind-games-and-backups = Partite di dama e backup
dialogs-kind-backups = Backup di Checkers Master
dialogs-kind-moves = Mosse di dama
dialogs-kind-pictures = Immagini
dialogs-kind-pages = Pagine web
dialogs-kind-spreadsheets = Fogli di calcolo
dialogs-kind-logs = Registri
dialogs-kind-all = Tutti i file

## Names for new files, without the ending: only small letters with no accents, and hyphens

dialogs-file-game = partita
dialogs-file-games = partite
dialogs-file-opening = apertura
dialogs-file-position = posizione
dialogs-file-board = damiera
dialogs-file-move = mossa

## Errors

dialogs-nameless-file = Partite
dialogs-unwritable = impossibile scrivere { $name }: { $cause }
dialogs-read-back-wrong = una volta riletto, non era com’era stato scritto
dialogs-may-be-damaged = { $cause }, e ciò che c’è ora potrebbe essere danneggiato
dialogs-no-dialog = impossibile mostrare la finestra dei file: { $cause }
dialogs-no-share-sheet = impossibile mostrare il pannello di condivisione: { $cause }
dialogs-only-on-a-phone = c’è solo sui telefoni
dialogs-window-not-ready = la finestra non è pronta
dialogs-no-such-command = questo comando non esiste
