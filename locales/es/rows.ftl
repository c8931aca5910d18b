## Titles

rows-versus = { $red } contra { $white }
rows-you = Tú
rows-level = Nivel { $level }
rows-computer = Máquina, nivel { $level }
rows-untitled-game = Partida sin título
rows-position = Posición
rows-unreadable = Esta partida no se puede leer

## Details

rows-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
rows-to-move =
    { $side ->
        [red] Juegan rojas
       *[white] Juegan blancas
    }
rows-claim =
    { $side ->
        [red] Jugaste con rojas
       *[white] Jugaste con blancas
    }
rows-return-game = Partida de vuelta
rows-match = Duelo { $first }–{ $second }

## Results

rows-drawn = Tablas
rows-red-won = Ganan rojas
rows-white-won = Ganan blancas
rows-you-won = Ganaste
rows-you-lost = Perdiste

## Lists of games, and the collections that the app makes

rows-all-games = Todas
rows-my-games = Mis partidas
rows-starred = Favoritas
rows-recently-deleted = Papelera
rows-saved-from-study = Guardadas en Estudio
rows-pasted-games = Partidas pegadas
rows-pasted-book = Libro pegado { $number }
rows-untitled-collection = Sin título
