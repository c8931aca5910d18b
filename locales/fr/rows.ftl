## Titles

rows-versus = { $red } contre { $white }
rows-you = Toi
rows-level = Niveau { $level }
rows-computer = Ordinateur, niveau { $level }
rows-untitled-game = Partie sans titre
rows-position = Position
rows-unreadable = Cette partie est illisible

## Details

rows-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
rows-to-move =
    { $side ->
        [red] Trait aux Rouges
       *[white] Trait aux Blancs
    }
rows-claim =
    { $side ->
        [red] Tu avais les Rouges
       *[white] Tu avais les Blancs
    }
rows-return-game = Partie retour
rows-match = Match { $first }–{ $second }

## Results

rows-drawn = Nulle
rows-red-won = Gain rouge
rows-white-won = Gain blanc
rows-you-won = Victoire
rows-you-lost = Défaite

## Lists of games, and the collections that the app makes

rows-all-games = Toutes les parties
rows-my-games = Mes parties
rows-starred = Favoris
rows-recently-deleted = Corbeille
rows-saved-from-study = Mes études
rows-pasted-games = Parties collées
rows-pasted-book = Recueil collé { $number }
rows-untitled-collection = Sans titre
