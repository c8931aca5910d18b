## The list

openings-title = Ouvertures
openings-not-listed = Impossible d’afficher les ouvertures : { $cause }.
openings-which = Quelles ouvertures
openings-mine = Les miennes
openings-ballots = Tirages
openings-free = Jeu libre
openings-found-free = En jeu libre
openings-found-ballots = Parmi les tirages
openings-found-mine = Parmi tes lignes
openings-search-spoken = Chercher par numéro, coups ou nom
openings-search = Numéro, coups ou nom
openings-hardest-spoken = Difficiles d’abord
openings-hardest = Difficiles
openings-no-match = Aucune ouverture trouvée.
openings-none-chosen = Mets une étoile aux ouvertures que tu veux travailler. Pour ajouter ta propre ligne, joue-la dans Étude, puis choisis « Plus » et « Ajouter à mes ouvertures ».
openings-invitation = Choisis une ouverture et un camp, et joue contre la théorie.
openings-invitation-detail = Ses positions reviendront, quelques-unes par jour, jusqu’à ce que tu les saches.
openings-due =
    { $count ->
        [one] { $count } position à réviser
       *[other] { $count } positions à réviser
    }
openings-none-due = Rien à réviser aujourd’hui
openings-not-due = Positions pour plus tard : { $waiting }. Acquises : { $learnt }.
openings-go-over = Réviser

## An opening's row

openings-own-line =
    { $side ->
        [red] Ta ligne pour les Rouges
       *[white] Ta ligne pour les Blancs
    }
openings-outside-book = Hors théorie
openings-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
openings-learnt = Acquise à { $percent }
openings-difficulty = Difficulté { $difficulty } sur 5
openings-choose = Travailler { $title }
openings-delete = Supprimer ta ligne { $title }
openings-delete-title = Supprimer cette ligne ?
openings-delete-warning = Ses positions ne reviendront plus. Tu pourras la rajouter depuis Étude.
openings-keep = La garder

## One opening

openings-opening = Ouverture
openings-not-opened = Impossible de l’ouvrir
openings-cause = La cause : { $cause }.
openings-cause-outside-book = La cause : elle est hors théorie.
openings-ballot = Tirage { $number }
openings-lines-and-traps = Lignes et pièges
openings-summary = { $summary }.
openings-verdict =
    { $verdict ->
        [only-move] { $move } est le seul coup qui tient.
        [doubtful] { $move } est douteux.
        [losing] { $move } perd.
       *[sound] { $move } est correct.
    }
openings-your-games =
    { $side ->
        [red] Tes parties avec les Rouges : { $record }.
       *[white] Tes parties avec les Blancs : { $record }.
    }
openings-practise =
    { $side ->
        [red] Jouer les Rouges
       *[white] Jouer les Blancs
    }
openings-lines = Lignes
openings-traps = Pièges
openings-traps-loading = Recherche des pièges…
openings-no-traps = Sur ces lignes, la théorie ne connaît aucun piège où un maître soit tombé.
openings-traps-failed = Impossible de calculer les pièges : { $cause }.

## Three buttons in a row, which lead on from an opening

openings-study = Voir dans Étude
openings-find-games = Voir ses parties
openings-print = Page à imprimer
openings-page-saved = Enregistré sous { $file }. Ouvre ce fichier dans un navigateur pour l’imprimer.
openings-page-not-saved = La page n’a pas été enregistrée : { $cause }.
