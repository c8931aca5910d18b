## Titles

rows-versus = { $red } contro { $white }
rows-you = Tu
rows-level = Livello { $level }
rows-computer = Computer, livello { $level }
rows-untitled-game = Partita senza titolo
rows-position = Posizione
rows-unreadable = Questa partita è illeggibile

## Details

rows-moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
rows-to-move =
    { $side ->
        [red] Muove il Rosso
       *[white] Muove il Bianco
    }
rows-claim =
    { $side ->
        [red] Avevi il Rosso
       *[white] Avevi il Bianco
    }
rows-return-game = Partita di ritorno
rows-match = Match { $first }–{ $second }

## Results

rows-drawn = Patta
rows-red-won = Vince il Rosso
rows-white-won = Vince il Bianco
rows-you-won = Hai vinto
rows-you-lost = Hai perso

## Lists of games, and the collections that the app makes

rows-all-games = Tutte le partite
rows-my-games = Le mie partite
rows-starred = Preferite
rows-recently-deleted = Eliminate di recente
rows-saved-from-study = Salvate da Studio
rows-pasted-games = Partite incollate
rows-pasted-book = Libro incollato { $number }
rows-untitled-collection = Senza titolo
