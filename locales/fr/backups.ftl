## Work in progress, and its failure

backups-doing =
    { $work ->
        [back-up] Sauvegarde en cours
        [read] Lecture de la sauvegarde
        [merge] Fusion en cours
        [replace] Remplacement en cours
       *[undo] Retour à l’état d’avant
    }
backups-failed =
    { $work ->
        [back-up] Aucune sauvegarde n’a été faite
        [read] Ouverture impossible
        [merge] Rien n’a été fusionné
        [replace] Rien n’a été remplacé
       *[undo] Impossible de défaire la restauration
    }
backups-cause = La raison : { $cause }.
backups-ok = OK

## A backup has been made

backups-saved = Sauvegarde enregistrée
backups-saved-in = Elle est dans { $file }.
backups-rescued = Ouvre ce fichier avec Checkers Master pour retrouver ton travail. Ce que tu feras ensuite n’y sera pas.
backups-to-send = Ouvre ce fichier avec Checkers Master sur un autre appareil : il s’ajoutera à ce qui s’y trouve.

## A notice

backups-found = La sauvegarde d’un autre ordinateur contient du nouveau.
backups-see-found = Voir les ajouts

## Before a restore

backups-merge-title = Fusionner cette sauvegarde ?
backups-nothing-to-add = Rien à ajouter
backups-all-here = Tout ce que contient cette sauvegarde est déjà ici.
backups-go-back = Pour revenir à l’état de ce jour-là, remplace tout.
backups-to-add = Ce qui sera ajouté
backups-ask-who = Quelqu’un est ici sous un autre nom ?
backups-replace-instead = Tout remplacer à la place
backups-merge = Fusionner
backups-replace-title = Tout remplacer ?
backups-replace-text = Cet appareil ne gardera que le contenu de la sauvegarde.
backups-to-go = Ce qui disparaîtra
backups-replace-is-safe = Ce qui est ici est d’abord sauvegardé, et « Défaire la restauration » le fait revenir.
backups-replace = Remplacer

## Which player here is a player in the backup

backups-who-is = Qui est { $name } dans la sauvegarde ?
backups-who-is-unnamed = Qui est la personne que la sauvegarde appelle « { $name } » ?
backups-plays-here = Joue déjà sur cet appareil
backups-someone-else = Quelqu’un d’autre
backups-added-as-another = S’ajoute aux autres joueurs

## After a restore

backups-merged = Fusion terminée
backups-was-all-here = Tout ce que contient la sauvegarde était déjà ici.
backups-added = Ajouts
backups-replaced = Tout est remplacé
backups-replaced-text = Cet appareil a maintenant le contenu de la sauvegarde.
backups-undo-later = Tu pourras aussi la défaire plus tard, dans les Réglages.
backups-undo = Défaire la restauration
backups-undone = Retour à l’état d’avant
backups-undone-text = Tout est comme avant, avec en plus ce qui a été joué depuis.

## The list of what a restore adds or takes away

backups-is-new = Nouveau joueur
backups-is-removed = Dans Joueurs retirés
backups-is-missing = Pas dans la sauvegarde
backups-games-will-delete =
    { $count ->
        [one] { $count } partie supprimée dans la sauvegarde le sera aussi ici.
       *[other] { $count } parties supprimées dans la sauvegarde le seront aussi ici.
    }
backups-games-deleted =
    { $count ->
        [one] { $count } partie supprimée, comme dans la sauvegarde.
       *[other] { $count } parties supprimées, comme dans la sauvegarde.
    }
backups-games-will-return =
    { $count ->
        [one] { $count } partie supprimée ici reviendra.
       *[other] { $count } parties supprimées ici reviendront.
    }
backups-player-will-delete = Le profil « { $name } », supprimé dans la sauvegarde, le sera aussi ici.
backups-player-deleted = Le profil « { $name } » est supprimé pour de bon, comme dans la sauvegarde.
backups-player-will-return = Le profil « { $name } », supprimé ici, reviendra.
backups-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
backups-games-played-on =
    { $count ->
        [one] { $count } partie avec de nouveaux coups
       *[other] { $count } parties avec de nouveaux coups
    }
backups-reviews =
    { $count ->
        [one] { $count } bilan
       *[other] { $count } bilans
    }
backups-attempts =
    { $count ->
        [one] { $count } essai dans les défis et les leçons
       *[other] { $count } essais dans les défis et les leçons
    }
backups-imported-games =
    { $count ->
        [one] { $count } partie importée
       *[other] { $count } parties importées
    }
backups-annotated-games =
    { $count ->
        [one] { $count } partie avec notes ou détails
       *[other] { $count } parties avec notes ou détails
    }
backups-player-small-changes = Réglages ou autres petits changements
backups-in-games = Dans Parties
backups-in-club = Dans ton club
backups-round-robins =
    { $count ->
        [one] Du nouveau dans { $count } tournoi
       *[other] Du nouveau dans { $count } tournois
    }
backups-small-changes = Seulement de petits changements, à une collection ou un réglage par exemple.
