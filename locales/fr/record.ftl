## Players

record-player-number = Joueur { $number }
record-namesake = { $name } { $number }
record-pin-word = oublié

## One word in the name of a backup's file, as in checkers-rescued-2027-01-02

record-file-player = joueur
record-file-rescued = secours

## Notices of repairs

record-file-deleted = Le fichier de tes données a été supprimé : il a donc été enregistré de nouveau.
record-file-replaced = Le fichier de tes données a été remplacé en cours d’utilisation : il a donc été enregistré de nouveau. L’autre est dans { $path }.
record-upgrade-damaged = Certaines de tes données étaient abîmées. Tout ce qui était lisible a été récupéré, et les anciens fichiers sont gardés dans { $path }.
record-last-game-unopened = Impossible d’ouvrir ta dernière partie : { $cause }.

## A salvage

record-damaged = Tes données étaient abîmées.
record-missing = Tes données avaient disparu.
record-recovered = On a pu récupérer : { $things }.
record-from-backup = De la sauvegarde du { $date }, dans leur état d’alors : { $things }.
record-not-recovered = On n’a pas pu récupérer : { $things }.
record-newer-lost = Tout ce qui est plus récent est perdu.
record-nothing-recovered = Rien n’a pu être récupéré.
record-damaged-kept = Le fichier abîmé est gardé dans { $path }.
record-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
record-reviews =
    { $count ->
        [one] { $count } bilan
       *[other] { $count } bilans
    }
record-others =
    { $count ->
        [one] { $count } autre élément
       *[other] { $count } autres éléments
    }

## Study

record-study-unread = Impossible de lire une étude restée ouverte ({ $cause }). Elle est gardée telle quelle.
record-two-studies = Tu avais deux études non enregistrées. La plus ancienne est maintenant dans Parties.
record-engine-stopped = Le moteur s’est arrêté : { $cause }
record-free-board = Damier libre
record-new-position = Nouvelle position
record-not-read = Non lu : { $rest }
record-has-won =
    { $side ->
        [red] Les Rouges ont gagné
       *[white] Les Blancs ont gagné
    }
record-repetition = Nulle par répétition
record-forty-moves = Nulle par la règle des 40 coups

## The engine's verdict on a line

record-estimate = { $whole },{ $hundredths }
record-wins-in =
    Gain { $side ->
        [red] rouge
       *[white] blanc
    } en { $count }
record-wins =
    { $side ->
        [red] Gain rouge
       *[white] Gain blanc
    }
record-draw = Nulle
