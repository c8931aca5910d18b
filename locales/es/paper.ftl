## A game or an opening, with diagrams

paper-round = Ronda { $round }
paper-outcome =
    { $winner ->
        [red] Ganaron las rojas
        [white] Ganaron las blancas
       *[none] Tablas
    }
paper-ending =
    { $winner ->
        [red] Ganaron las rojas.
        [white] Ganaron las blancas.
       *[none] Tablas.
    }
paper-to-move =
    { $side ->
        [red] Juegan rojas
       *[white] Juegan blancas
    }
paper-cannot-move =
    { $side ->
        [red] Las rojas no pueden mover
       *[white] Las blancas no pueden mover
    }
paper-after = Tras { $move }. { $state }
paper-from = Desde { $fen }:

## A club's table of players

paper-players = Jugadores
paper-course-length =
    { $count ->
        [one] El curso tiene { $count } lección.
       *[other] El curso tiene { $count } lecciones.
    }
paper-player = Jugador
paper-lessons-done = Lecciones
paper-game-rating = Puntuación en partidas
paper-puzzle-rating = Puntuación en retos
paper-games = Partidas
paper-last-played = Última vez
paper-costs-most = Punto débil
paper-csv-separator = ;

## A round robin: a tournament in which everyone plays everyone

paper-round-robin = Liga
paper-final-standings = Clasificación final
paper-standings =
    { $games ->
        [one] Clasificación tras { $played } de { $games } partida
       *[other] Clasificación tras { $played } de { $games } partidas
    }
paper-scoring = La victoria da 2 puntos, y las tablas, 1. A igualdad de puntos, deciden las partidas entre los empatados y luego las victorias.
paper-won = Ganadas
paper-drawn = Tablas
paper-lost = Perdidas
paper-points = Puntos
paper-place = Puesto
paper-result = Resultado
paper-bye = Descansa

## Sheets of puzzles

paper-mixed-puzzles = Retos variados
paper-easy = Fácil
paper-medium = Medio
paper-hard = Difícil
paper-set = Serie { $number }
paper-name = Nombre: { $blank }
paper-answers = Soluciones
paper-puzzle = Reto
paper-first-move = Primera jugada
paper-and-then = Y luego
paper-idea = Idea
paper-rating = Puntuación

## Names for new files, without the ending: only small letters with no accents, and hyphens

paper-file-players = jugadores
paper-file-round-robin = liga
paper-file-puzzles = retos

## Errors

paper-entrants = necesita de { $fewest } a { $most } jugadores
paper-name-too-long = su nombre puede tener hasta { $most } letras
paper-page-count = puede haber de 1 a { $most } páginas
paper-absent = los dos jugadores deben estar en este dispositivo
paper-no-such-pairing = ese emparejamiento no existe
paper-no-such-theme = ese tema no existe
