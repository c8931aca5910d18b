## The app itself

errors-stale = la partie a avancé entre-temps
errors-panic = l’appli a rencontré une erreur interne. Les détails sont dans errors.log
errors-internal = l’appli a rencontré une erreur interne ({ $detail })
errors-bad-setting = ce réglage est inutilisable ({ $detail })
errors-cancelled = l’opération a été annulée

## Any file

errors-disk-full = le disque est plein
errors-no-permission = l’appli n’a pas l’autorisation
errors-read-only = le fichier ou son disque est en lecture seule
errors-not-found = le fichier ou le dossier est introuvable
errors-is-a-folder = c’est un dossier
errors-cannot-open = le fichier ne peut pas être ouvert
errors-file-locked = un autre programme utilise le fichier
errors-damaged-file = le fichier est abîmé
errors-disk-failed = la lecture ou l’écriture du disque a échoué
errors-system = le système indique « { $detail } »
errors-unwritable = impossible d’écrire { $path } : { $cause }

## The saved data

errors-no-data-folder = il n’y a pas de dossier personnel pour les données ; définis CHECKERS_DATA_DIR
errors-in-use = un autre Checkers Master est ouvert sur le même dossier de données
errors-closed = les données ont été fermées
errors-newer-version = les parties enregistrées viennent d’une version plus récente de Checkers Master
errors-damaged-record = un élément enregistré est abîmé
errors-data-locked = un autre programme a verrouillé les données

## Backups

errors-no-backup = ce fichier n’est pas une sauvegarde Checkers Master complète
errors-backup-unread = ce fichier n’est pas une sauvegarde Checkers Master complète ({ $cause })
errors-backup-left-folder = cette sauvegarde n’est plus dans le dossier
errors-backup-not-kept = cette sauvegarde n’est plus conservée
errors-no-restore = il n’y a pas de restauration à défaire

## Endgame tables

errors-tables-running = les tables de finales dans { $path } sont déjà en cours de calcul
errors-tables-no-room = les tables de finales demandent { $needed } Mo de plus dans { $path }, et il ne reste que { $free } Mo
errors-tables-unusable = une table de finales dans { $path } est inutilisable : supprime le dossier et relance le calcul
errors-table-unused = la table de finales { $path } n’est pas utilisée, car { $cause }
errors-table-unreadable = elle est illisible : { $cause }
errors-table-foreign = ce n’est pas une table de finales
errors-table-format = elle est au format { $format }, que cette version ne lit pas
errors-table-length = elle est tronquée ou n’a pas la bonne taille
errors-table-checksum = sa somme de contrôle ne correspond pas
errors-table-contents = elle ne contient pas la finale que son nom annonce

## Players and the PIN

errors-long-name = un nom a au plus { $count } lettres
errors-name-taken = quelqu’un d’autre a déjà ce nom
errors-only-player = on ne peut pas retirer le seul joueur
errors-wrong-pin = ce n’est pas le bon code
errors-pin-digits = il faut { $count } chiffres
errors-wrong-word = ce n’est pas le bon mot
errors-needs-pin = il faut le code pour cela

## Play

errors-not-your-turn = ce n’est pas ton tour
errors-not-computers-turn = ce n’est pas le tour de l’ordinateur
errors-two-people = deux personnes jouent ensemble
errors-already-rated = tes parties t’ont déjà donné une cote
errors-no-such-opponent = ton adversaire n’est pas un autre joueur de cet appareil
errors-large-handicap = un handicap est de 4 pions au plus
errors-over-no-pieces =
    { $side ->
        [red] la partie est déjà finie, car les Rouges n’ont pas de pièce
       *[white] la partie est déjà finie, car les Blancs n’ont pas de pièce
    }
errors-over-no-move =
    { $side ->
        [red] la partie est déjà finie, car les Rouges ne peuvent pas jouer
       *[white] la partie est déjà finie, car les Blancs ne peuvent pas jouer
    }
errors-no-such-level = il n’y a pas de niveau { $level }
errors-clock-time = il faut du temps à la pendule, et { $count } minutes au plus
errors-clock-increment = on peut ajouter au plus { $count } secondes par coup
errors-clock-period = une période compte de 1 à { $count } coups

## Games, which is the name of a screen

errors-no-such-game = cette partie n’est plus dans Parties
errors-moves-missing = ses coups ont disparu
errors-importing = un import est en cours ; réessaie quand il sera fini
errors-unsavable = la partie est trop grosse pour être enregistrée : { $cause }
errors-no-such-collection = cette collection n’est plus dans Parties
errors-collection-unnamed = il faut un nom à la collection
errors-long-collection = un nom a au plus { $count } caractères
errors-collection-taken = une collection porte déjà ce nom
errors-dates-reversed = la date « Depuis » est après la date « Jusqu’à »

## Study and Review

errors-no-such-square = les cases vont de 1 à 32
errors-several-games = le texte contient plusieurs parties ; importe-le dans Parties
errors-edit-unsavable = enregistrement impossible : { $cause }
errors-review-unsaved = le bilan n’est pas encore enregistré
