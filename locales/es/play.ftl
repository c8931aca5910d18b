## The buttons under the board, each a quarter of a phone wide

play-new-game = Nueva

## The strip of each player

play-time-of =
    { $side ->
        [red] Tiempo de las rojas
       *[white] Tiempo de las blancas
    }
play-moves-to-go =
    { $count ->
        [1] para { $count } jugada
       *[2] para { $count } jugadas
    }
play-taken =
    { $side ->
        [red] Las rojas han comido { $count }
       *[white] Las blancas han comido { $count }
    }
play-ahead = de ventaja
play-by-message = Partidas por mensaje
play-by-message-due = Partidas por mensaje: te toca en { $count }
play-today = Hoy
play-today-left =
    { $count ->
        [1] Hoy: { $count } cosa por hacer
       *[2] Hoy: { $count } cosas por hacer
    }
play-round-robin = Liga

## The line under a name

play-level = Nivel { $level }
play-rated = Puntuable
play-unrated =
    { $reason ->
        [two-players] No puntúa: dos jugadores
        [handicap] No puntúa: hándicap
        [position] No puntúa: otra posición
        [eleven-man] No puntúa: once peones
        [no-move] No puntúa: sin jugadas
       *[help] No puntúa: con ayuda
    }
play-unrated-briefly = No puntúa
play-match-score = Duelo { $score }
play-first-of-two = Partida 1 de 2
play-wins =
    { $count ->
        [1] { $count } victoria
       *[2] { $count } victorias
    }

## The status line, which has two lines of a phone at most

play-your-move = Te toca
play-name-to-move = Juega { $name }
play-first-move =
    { $who ->
        [red] Juegan rojas: arrastra o toca una ficha
        [white] Juegan blancas: arrastra o toca una ficha
       *[you] Tu turno: arrastra o toca una ficha
    }
play-side-must-capture =
    { $side ->
        [red] Las rojas deben comer
       *[white] Las blancas deben comer
    }
play-name-must-capture = { $name } debe comer
play-thinking = { $name } está pensando…
play-computer-offers-draw = { $name } ofrece tablas: nadie puede forzar la victoria.
play-offering-draw = Ofreciendo tablas…
play-draw-declined = { $name } rechaza las tablas y sigue jugando.
play-computer-failed = { $name } no pudo mover.
play-finding-hint = Buscando una buena jugada…
play-hint-piece = Prueba la ficha marcada, en la { $square }.
play-hint-move = Juega { $move }.
play-showing-line = Cómo podría seguir
play-coach-looking = El entrenador piensa…
play-coach-warns = El entrenador quiere decirte algo.
play-starting-position = La posición inicial
play-earlier-position = Una posición anterior

## The status line’s button

play-accept = Aceptar
play-back-to-game = A la partida
play-how-to-play = Cómo jugar
play-return-game = Jugar la vuelta

## Spoken

play-undone = Jugada deshecha.
play-redone = Jugada rehecha.
play-resumed = Partida reanudada.
play-begun = Nueva partida.
play-level-changed = Nivel { $level }.
play-your-side =
    { $side ->
        [red] Juegas con rojas.
       *[white] Juegas con blancas.
    }
