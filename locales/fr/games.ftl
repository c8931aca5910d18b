## The screen

games-enter = Saisir une partie
games-export = Exporter
games-import = Importer
games-list = Liste des parties
games-erase-title = Supprimer pour de bon ?
games-erase-warning =
    { $count ->
        [one] { $count } partie disparaîtra, sans retour possible.
       *[other] { $count } parties disparaîtront, sans retour possible.
    }
games-erase = Supprimer pour de bon
games-keep = Garder
games-search-spoken = Chercher des joueurs, des tournois et des commentaires
games-search = Chercher
games-filter = Filtrer
games-collections = Collections
games-new-collection = Nouvelle collection
games-select-all = Tout cocher
games-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-selected-count =
    { $count ->
        [one] { $count } cochée
       *[other] { $count } cochées
    }
games-kept-for =
    { $count ->
        [one] gardée 30 jours
       *[other] gardées 30 jours
    }
games-remove-filter = Retirer le filtre : { $filter }
games-edit-collection = Modifier la collection

## A game's row

games-row-loading = Chargement
games-row-unfinished = Inachevée
games-row-copy = Copie
games-row-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
games-row-select = Cocher { $title }
games-row-starred = En favori
games-resume = Continuer

## An empty list

games-not-listed = Impossible d’afficher tes parties
games-cause = La cause : { $cause }.
games-loading = Ouverture de tes parties…
games-no-match = Aucune partie trouvée
games-no-match-advice = Essaie moins de mots, ou retire un filtre.
games-clear-search = Effacer la recherche
games-empty-collection = Cette collection est vide
games-empty-collection-advice = Coche des parties dans une liste, puis choisis « Plus » pour les déplacer ici.
games-none = Pas encore de partie
games-none-advice = Toutes tes parties sont gardées ici. Tu peux aussi importer un fichier PDN, ou coller les coups d’un livre.
games-play = Jouer une partie
games-import-games = Importer des parties

## What can be done with the selected games

games-review = Bilan
games-review-together = Bilan groupé
games-unstar = Ôter des favoris
games-star = Favori
games-move = Déplacer vers une collection
games-edit-details = Modifier les détails
games-guess = Devine le coup
games-restore = Récupérer
games-export-selected = Exporter la sélection
games-move-title =
    { $count ->
        [one] Déplacer { $count } partie vers
       *[other] Déplacer { $count } parties vers
    }

## What has just been done

games-deleted =
    { $count ->
        [one] { $count } partie supprimée.
       *[other] { $count } parties supprimées.
    }
games-deleted-collection = Collection supprimée.
games-undeleted = Les parties sont revenues.
games-restored =
    { $count ->
        [one] { $count } partie récupérée.
       *[other] { $count } parties récupérées.
    }
games-erased =
    { $count ->
        [one] { $count } partie supprimée pour de bon.
       *[other] { $count } parties supprimées pour de bon.
    }
games-starred =
    { $count ->
        [one] { $count } partie ajoutée aux favoris.
       *[other] { $count } parties ajoutées aux favoris.
    }
games-unstarred =
    { $count ->
        [one] { $count } partie retirée des favoris.
       *[other] { $count } parties retirées des favoris.
    }
games-moved =
    { $count ->
        [one] { $count } partie déplacée.
       *[other] { $count } parties déplacées.
    }
games-dismiss = Fermer
games-work =
    { $work ->
        [import] Import
        [export] Export
       *[copy] Copie
    } en cours
games-work-progress =
    { $work ->
        [import] Import
        [export] Export
       *[copy] Copie
    } : déjà { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-exported =
    { $count ->
        [one] { $count } partie enregistrée dans { $file }.
       *[other] { $count } parties enregistrées dans { $file }.
    }
games-copied =
    { $count ->
        [one] { $count } partie copiée.
       *[other] { $count } parties copiées.
    }

## A collection

games-collection-name = Nom
games-not-saved = Enregistrement impossible : { $cause }.
games-collection-deleting = Si tu la supprimes, ses parties vont dans la Corbeille. Celles que tu as jouées ici restent dans Mes parties.
games-collection-rename = Renommer
games-collection-create = Créer

## A game's details

games-details = Détails de la partie
games-event = Tournoi
games-date = Date
games-date-example = 21 juin 1946
games-round = Ronde
games-result = Résultat
games-my-side = Mon camp
games-neither-side = Aucun
games-details-saved = Les détails de la partie sont enregistrés.
games-red-won = Gain rouge
games-drawn = Nulle
games-white-won = Gain blanc
games-no-result = Sans résultat

## The filter

games-player = Joueur
games-any-player = Tous
games-any-event = Tous
games-from = Depuis
games-until = Jusqu’à
games-year-or-date = Année ou date
games-any-result = Tous
games-opening = Ouverture
games-any-opening = Toutes
games-position = Passant par une position
games-position-advice = Colle un FEN, ou cherche depuis Étude
games-order = Ordre
games-order-listed = Par ajout
games-order-newest = Récentes
games-order-oldest = Anciennes
games-not-searched = Recherche impossible : { $cause }.
games-clear-filter = Effacer
games-show = Voir les parties

## The parts of a filter that is in use, each on a small chip

games-chip-newest = Récentes d’abord
games-chip-oldest = Anciennes d’abord
games-chip-player = Joueur : { $name }
games-chip-side =
    { $side ->
        [red] Avec les Rouges
       *[white] Avec les Blancs
    }
games-chip-event = Tournoi : { $event }
games-chip-from = Depuis { $date }
games-chip-until = Jusqu’à { $date }

## Export

games-export-title = Exporter des parties
games-export-which = Quelles parties
games-export-selection = Sélection
games-export-found = Cette liste
games-export-everything = Toutes
games-export-about = { $games } en PDN, avec variantes et commentaires. D’autres programmes de dames peuvent ouvrir ce format.
games-export-share = Partager
games-export-copy = Copier
games-export-file = Enregistrer

## Import

games-import-file = Choisir un fichier PDN
games-import-drop = ou dépose-le dans cette fenêtre
games-import-paste = Ou colle des parties
games-import-example = Du PDN, ou juste les coups : 11-15, 23-19, 8-11
games-import-pasted = Importer le texte collé
games-mend = Corriger sur le damier
games-import-count =
    { $count ->
        [one] Importer { $count } partie
       *[other] Importer { $count } parties
    }

## How an import went

games-import-cancelled = Annulé : rien n’a été importé.
games-import-unsure = Rien n’est importé avant ta vérification.
games-import-failed = Rien n’a été importé : { $cause }.
games-import-empty = Aucune partie n’y a été trouvée.
games-import-other-variant = Cela ressemble à un autre jeu de dames : rien n’a été importé.
games-import-added =
    { $count ->
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
games-import-nothing-new = Aucune nouvelle partie.
games-import-merged = Nouvelles notes ajoutées à { $count } de tes parties.
games-import-duplicates =
    { $count ->
        [one] { $count } doublon ignoré.
       *[other] { $count } doublons ignorés.
    }
games-import-faulty =
    { $count ->
        [one] { $count } partie illisible.
       *[other] { $count } parties illisibles.
    }
games-import-warned =
    { $count ->
        [one] { $count } avertissement à vérifier.
       *[other] { $count } avertissements à vérifier.
    }

## The report of an import

games-report = Rapport d’import
games-report-warnings = Avertissements
games-report-faults = Parties illisibles
games-report-game = Partie { $game }
games-report-line = Partie { $game }, ligne { $line }
games-report-warning = { $place } : importée, avec un avertissement
games-report-first =
    { $count ->
        [one] La liste s’arrête au premier cas.
       *[other] La liste s’arrête aux { $count } premiers cas.
    }
