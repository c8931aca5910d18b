## Their titles

dialogs-import = Importer des parties
dialogs-export = Exporter des parties
dialogs-back-up = Sauvegarder
dialogs-restore = Restaurer
dialogs-backup-folder = Dossier des sauvegardes
dialogs-save-picture = Enregistrer l’image
dialogs-save-page = Enregistrer la page
dialogs-save-table = Enregistrer le tableau
dialogs-save-move = Enregistrer le coup
dialogs-save-log = Enregistrer le journal d’erreurs

## The kinds of file that they offer to show

dialogs-kind-games = Parties de dames
dialogs-kind-games-and-backups = Parties de dames et sauvegardes
dialogs-kind-backups = Sauvegardes Checkers Master
dialogs-kind-moves = Coups de dames
dialogs-kind-pictures = Images
dialogs-kind-pages = Pages web
dialogs-kind-spreadsheets = Feuilles de calcul
dialogs-kind-logs = Journaux
dialogs-kind-all = Tous les fichiers

## Names for new files, without the ending: only small letters with no accents, and hyphens

dialogs-file-game = partie
dialogs-file-games = parties
dialogs-file-opening = ouverture
dialogs-file-position = position
dialogs-file-board = damier
dialogs-file-move = coup

## Errors

dialogs-nameless-file = Parties
dialogs-unwritable = impossible d’écrire { $name } : { $cause }
dialogs-read-back-wrong = le fichier relu diffère de ce qui a été écrit
dialogs-may-be-damaged = { $cause }, et ce qui s’y trouve est peut-être abîmé
dialogs-no-dialog = impossible d’afficher le choix de fichier : { $cause }
dialogs-no-share-sheet = impossible d’afficher le menu de partage : { $cause }
dialogs-only-on-a-phone = seul un téléphone en a un
dialogs-window-not-ready = la fenêtre n’est pas prête
dialogs-no-such-command = cette commande n’existe pas
