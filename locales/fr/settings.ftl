## Language

settings-language = Langue
settings-language-of-system = Celle de l’appareil

## The board

settings-board-section = Le damier
settings-board = Damier
settings-board-tournament = Tournoi
settings-board-walnut = Noyer
settings-board-red-and-black = Rouge et noir
settings-board-high-contrast = Contrasté
settings-numbers = Numéros des cases
settings-numbers-detail = Ceux qui servent à noter les coups
settings-one-tap = Jouer d’un geste
settings-one-tap-detail = Si la pièce touchée n’a qu’un coup, il est joué aussitôt
settings-speed = Vitesse d’animation
settings-speed-slow = Lente
settings-speed-normal = Normale
settings-speed-fast = Rapide
settings-speed-off = Sans

## Look and sound

settings-look-section = Affichage et son
settings-theme = Clair ou sombre
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-text-size = Taille du texte
settings-sound = Son
settings-sound-detail = Coups, prises, promotions et résultat

## The computer, and its tables of endings, which the device works out for itself

settings-computer-section = L’ordinateur
settings-coach = Mode coach
settings-coach-detail = Signale une gaffe, et propose d’annuler le coup
settings-six = Finales à six pièces
settings-six-offer = Les finales jusqu’à cinq pièces sont incluses. Celles à six demandent quelques minutes de calcul sur cet appareil, et environ 50 Mo.
settings-six-built = L’ordinateur joue toutes les finales jusqu’à six pièces d’après ses tables.
settings-seven = Finales à sept pièces
settings-seven-offer =
    { $minutes ->
        [one] Toutes les finales à quatre contre trois, avec celles à six pièces. Il leur faut { $disk } de disque, et { $memory } de mémoire pendant environ { $minutes } minute sur un ordinateur rapide.
       *[other] Toutes les finales à quatre contre trois, avec celles à six pièces. Il leur faut { $disk } de disque, et { $memory } de mémoire pendant environ { $minutes } minutes sur un ordinateur rapide.
    }
settings-seven-built = L’ordinateur joue toutes les finales à quatre contre trois d’après ses tables.
settings-build =
    { $action ->
        [repair] Réparer
        [resume] Continuer
       *[build] Calculer
    }
settings-build-seven =
    { $action ->
        [repair] Réparer
        [resume] Continuer
       *[build] Calculer
    } les finales à sept pièces
settings-pause = Pause
settings-building = Calcul en cours{ $progress }. Tu peux jouer en attendant.
settings-building-share =  : { $share }
settings-built = Calcul terminé.
settings-paused = En pause à { $share }. Les finales déjà calculées sont utilisées.
settings-build-stopped = Le calcul s’est arrêté : { $cause }.
settings-table-damaged = Un fichier est abîmé : { $cause }.

## Backups

settings-backups-section = Sauvegardes
settings-backup = Sauvegarde
settings-all-saved-in = Tout est enregistré dans { $file }.
settings-backup-detail =
    { $hasOthers ->
        [yes] Un seul fichier contient les parties, les progrès et les réglages de chaque joueur.
       *[no] Un seul fichier contient tes parties, tes progrès et tes réglages.
    } Une restauration s’ajoute à ce qui est déjà ici.
settings-back-up = Sauvegarder
settings-restore = Restaurer
settings-last-restore = Dernière restauration
settings-restored-at =
    Faite { $day ->
        [today] aujourd’hui
        [yesterday] hier
       *[other] le { $date }
    } à { $time }.
settings-undo-title = Défaire la restauration ?
settings-undo-text = Ce qu’elle a ajouté disparaîtra, et ce qu’elle a remplacé reviendra. Tu gardes tout ce qui a été joué depuis.
settings-send-player = Envoyer un profil
settings-send-own = Envoyer tes parties
settings-send-detail =
    { $hasOthers ->
        [yes] Les parties et les progrès d’un seul joueur, pour un autre appareil.
       *[no] Seulement tes parties et tes progrès, pour un autre appareil.
    }
settings-send = Envoyer
settings-send-holds = Le fichier contient ses parties, ses progrès et ses réglages, ainsi que les parties importées qu’on lui attribue ou qui sont dans ses favoris.
settings-automatic = Sauvegardes automatiques
settings-automatic-detail = Gardées sur cet appareil, au plus une par jour.
settings-latest-at =
    Dernière sauvegarde : { $day ->
        [today] aujourd’hui
        [yesterday] hier
       *[other] le { $date }
    } à { $time }.
settings-none-kept = Il n’y en a pas encore.
settings-show-kept = Tout voir
settings-kept-detail = Choisis-en une pour voir ce qu’elle changerait. Plus elles sont anciennes, moins on en garde.
settings-kept-at =
    { $day ->
        [today] Aujourd’hui
        [yesterday] Hier
       *[other] { $date }
    } à { $time }
settings-kept-name =
    La sauvegarde { $day ->
        [today] d’aujourd’hui
        [yesterday] d’hier
       *[other] du { $date }
    } à { $time }
settings-kept-automatic = Automatique
settings-kept-asked = Copie d’une de tes sauvegardes
settings-kept-before-restore = Avant une restauration
settings-folder = Dossier de sauvegarde
settings-folder-offer = Garde aussi une sauvegarde dans un dossier à toi. S’il est synchronisé, deux ordinateurs restent à jour.
settings-folder-in-use = Une sauvegarde est aussi gardée dans { $folder }.
settings-folder-news = D’autres ordinateurs y ont laissé du nouveau.
settings-folder-choose = Choisir un dossier
settings-folder-change = Changer
settings-folder-turn-off = Désactiver
settings-folder-failed = Le dossier n’a pas été changé : { $cause }.
settings-merge-found =
    Fusionner la sauvegarde { $day ->
        [today] d’aujourd’hui
        [yesterday] d’hier
       *[other] du { $date }
    } à { $time }

## Players and the app

settings-players-section = Les joueurs et l’appli
settings-players = Joueurs
settings-players-detail = Chacun a ses parties, ses progrès et ses réglages.
settings-your-page = Ta page
settings-about-detail = La version, les licences, et l’endroit où sont tes parties.
settings-about = À propos

## About

settings-app-section = L’appli
settings-version = Version { $version }
settings-what-it-is = Les dames anglaises, aussi appelées checkers. L’appli marche hors ligne, sans compte ni publicité, et n’envoie rien d’elle-même.
settings-android-backup = Si la sauvegarde d’Android est activée, elle copie tes parties et tes progrès sur ton compte Google, dans la limite de 25 Mo. Elle laisse de côté les tables de finales.
settings-ios-backup = Si la sauvegarde iCloud est activée, elle copie tes parties et tes progrès sur ton compte Apple. Elle laisse de côté les tables de finales.
settings-free-software = C’est un logiciel libre, sous licence MIT ou Apache, au choix.
settings-data-folder = Tes parties sont gardées dans { $folder }.
settings-bug-report = Pour signaler un bug
settings-share-log = Partager le journal d’erreurs
settings-save-log = Enregistrer le journal d’erreurs
settings-log-detail = Les erreurs rencontrées par l’appli
settings-log-saved = Enregistré sous { $file }
settings-licences = Licences
settings-mit = Licence MIT
settings-apache = Licence Apache 2.0
settings-third-party = Mentions de tiers
settings-third-party-detail = Les bibliothèques, la police et les icônes utilisées par l’appli
