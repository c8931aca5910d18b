## How a game ended

shared-no-pieces =
    { $loser ->
        [red] Les Rouges n’ont plus de pièce.
        [white] Les Blancs n’ont plus de pièce.
       *[named] { $name } n’a plus de pièce.
    }
shared-no-moves =
    { $loser ->
        [red] Les Rouges ne peuvent plus jouer.
        [white] Les Blancs ne peuvent plus jouer.
       *[named] { $name } ne peut plus jouer.
    }
shared-resigned =
    { $loser ->
        [red] Les Rouges ont abandonné.
        [white] Les Blancs ont abandonné.
       *[named] { $name } a abandonné.
    }
shared-out-of-time =
    { $loser ->
        [red] Les Rouges ont perdu au temps.
        [white] Les Blancs ont perdu au temps.
       *[named] { $name } a perdu au temps.
    }
shared-repetition = Trois fois la même position.
shared-forty-moves = 40 coups chacun, sans prise ni coup de pion.
shared-agreement = Par accord des deux camps.

## Warnings of a draw by the rules

shared-quiet-moves = { $count } coups sans prise ni pion joué : nulle à 40
shared-seen-twice = Position vue deux fois : nulle à la troisième
shared-seen-twice-and-quiet = Position vue deux fois ; { $count } coups, nulle à 40

## Lists

shared-today = Aujourd’hui
shared-row-done = Fait
shared-lesson = Leçon : { $title }

## A player's name and picture

shared-name-and-picture = Nom et image
shared-new-player = Nouveau joueur
shared-name = Nom
shared-name-refused = Enregistrement impossible : { $cause }.
shared-remove-player = Retirer
shared-add-player = Ajouter
shared-picture = Image
shared-fox = Renard
shared-owl = Hibou
shared-cat = Chat
shared-dog = Chien
shared-bear = Ours
shared-rabbit = Lapin
shared-panda = Panda
shared-lion = Lion
shared-frog = Grenouille
shared-penguin = Manchot
shared-deer = Cerf
shared-badger = Blaireau

## The PIN

shared-pin = Code PIN
shared-pin-is-on = Il est demandé avant de retirer un joueur, de remplacer des données ou de supprimer pour de bon.
shared-pin-is-off = Évite de retirer un joueur, de remplacer des données ou de supprimer pour de bon par accident.
shared-pin-turn-off = Désactiver
shared-pin-set = Choisir un code
shared-pin-digits = Quatre chiffres
shared-pin-confirm = Valider le code
shared-pin-no-lock = Il évite les accidents, mais ce n’est pas un verrou. Tout le monde peut l’effacer en choisissant « Code oublié ? » quand il est demandé, puis en tapant un mot.
shared-pin-this-device = Il ne vaut que pour cet appareil, et ne va pas dans les sauvegardes.
shared-pin-enter = Tape le code
shared-pin-continue = Continuer
shared-pin-forgotten = Code oublié ?
shared-pin-clear = Effacer le code
shared-pin-type-word = Tape le mot « { $word } »
shared-pin-nothing-lost = Rien d’autre n’est perdu. Le code n’évite que les accidents : tout le monde peut donc l’effacer.
shared-pin-cleared = Le code est effacé. Tu peux en choisir un autre dans les Réglages.

## Choosing a ballot: the first three moves of a game, set in advance

shared-ballots = Tirages à trois coups
shared-ballot-search = Chercher par numéro, coups ou nom
shared-ballot-search-hint = Numéro, coups ou nom
shared-ballot-number-words = tirage ballot no n n° numéro numero
shared-ballot-free-play = En jeu libre : { $names }
shared-no-ballot = Aucun tirage jouable trouvé.
shared-ballots-failed = Impossible d’afficher les tirages : { $cause }.
shared-not-in-book = Hors théorie
shared-ballot-record =
    Avec { $side ->
        [red] les Rouges
       *[white] les Blancs
    } : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }.

## Checking how a pasted text or a file of games was read

shared-check-reading = Vérifier la lecture
shared-guessed = Ce n’est pas du PDN standard : il a fallu deviner certains passages.
shared-not-guessed = Plus rien n’est deviné.
shared-previous-game = Partie précédente
shared-next-game = Partie suivante
shared-game-of = Partie { $number } sur { $total }
shared-to-check = À vérifier : { $number } sur { $total }
shared-unreadable =
    { $count ->
        [one] { $count } partie illisible
       *[other] { $count } parties illisibles
    }
shared-the-text = Le texte
shared-no-game = Il n’y a pas de partie dans le texte.
shared-mend-text = Corriger
shared-nothing-to-keep = Rien à garder
shared-fault = Ligne { $line } : { $cause }.
shared-please-check = À vérifier
shared-first-position = Départ
shared-final-position = Position finale
shared-read-so-far = Fin de la lecture
shared-position = Rouges : { $red }. Blancs : { $white }.
shared-king-on = dame { $square }
shared-not-named = Sans nom
shared-result = Résultat
shared-not-given = Non indiqué
shared-left-unread = Non lu, et gardé en commentaires
shared-moves-read = Coups
