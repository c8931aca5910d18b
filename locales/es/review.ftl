## The screen

review-title = Revisión
review-back-to-play = Volver a Jugar
review-back-to-study = Volver a Estudio
review-back-to-games = Volver a las partidas
review-not-started = La revisión no pudo empezar
review-cause = El motivo: { $cause }.
review-analyse = Analizar

## The main button, a third of a phone wide

review-stop = Parar
review-finish = Terminar revisión
review-next-step = Siguiente
review-step-place = { $step } de { $steps }
review-retry = Reintentar
review-first-turning-point = Momento clave
review-next-turning-point = Otro momento
review-move-number = Jugada { $number }

## The coach's card

review-coach = Entrenador
review-failed = No se pudo terminar la revisión
review-running = Revisando la partida…
review-stopped = La revisión se detuvo
review-moves-reviewed = Jugadas revisadas
review-failed-because = No se pudo terminar la revisión: { $cause }.
review-ready = La revisión está lista.
review-spoken-note = { $move }, { $label }. { $text }
review-story = Cómo fue la partida
review-turning-points =
    { $count ->
        [one] El entrenador encontró { $count } momento clave.
       *[other] El entrenador encontró { $count } momentos clave.
    }
review-book-exit = { $text }.
review-deeper = Mirando más a fondo…
review-notes-kept = Las notas están en la partida: míralas en Estudio.
review-keep-notes = Guardar notas
review-book-line = Línea del libro

## The heading over one move

review-book = Una jugada de libro
review-forced = La única jugada
review-best = La mejor jugada
review-good = Una buena jugada
review-inaccuracy = Una imprecisión
review-mistake = Un error
review-blunder = Un error grave
review-decisive = La jugada que pierde
review-better-way = Mejor así
review-your-try = Tu intento
review-challenge = Busca una jugada mejor
review-challenge-again = Esa no: prueba otra
review-solved = Bien visto
review-judging = Analizando…
review-to-move =
    { $side ->
        [red] Juegan rojas.
       *[white] Juegan blancas.
    }

## Up to four buttons in a row, under the coach's words

review-show-why = Por qué
review-show-better = Solución
review-skip = Omitir
review-lesson = Lección
review-lesson-spoken = Lección: { $title }

## The graph

review-overview = Precisión y posibilidades de ganar
review-accuracy-caption = precisión
review-chances = Ventaja
review-graph-start = Inicio
review-graph-place = Jugada { $number } de { $last }
review-graph-spoken = Jugada, en el gráfico de posibilidades de ganar

## Several games together

review-together = Revisión conjunta
review-whose = Jugador o bando
review-whose-you = Tú
review-whose-both = Ambos bandos
review-my-mistakes = Mis errores
review-games = Las partidas
review-game-accuracy = { $percent } de precisión
review-game-no-mistakes = Sin errores
review-game-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-progress = Progreso
review-progress-bar = Revisadas
review-together-failed = No se pudieron revisar las partidas
review-together-stopped =
    { $count ->
        [one] Se detuvo tras { $reviewed } de { $count } partida
       *[other] Se detuvo tras { $reviewed } de { $count } partidas
    }
review-together-stopped-deeper = Se detuvo antes de mirar más a fondo
review-together-loading = Abriendo las partidas…
review-together-nothing = No hay nada que revisar
review-together-done =
    { $count ->
        [one] { $count } partida revisada
       *[other] { $count } partidas revisadas
    }
review-together-running = Revisando la partida { $game } de { $games }…
review-together-deeper = Mirando a fondo la partida { $game } de { $games }…
review-left-out-unfinished =
    { $count ->
        [one] Se omite { $count } partida aún en juego: revisarla sería una ayuda.
       *[other] Se omiten { $count } partidas aún en juego: revisarlas sería una ayuda.
    }
review-left-out-others =
    { $count ->
        [one] Se omite { $count } partida por ser una copia o no tener jugadas.
       *[other] Se omiten { $count } partidas por ser copias o no tener jugadas.
    }
review-carry-on = Seguir

## What one person's mistakes have in common

review-in-common = Qué tienen en común los errores
review-commonest = Lo que más se repite
review-none-reviewed = Aún no se ha revisado ninguna de estas partidas
review-none-found = El entrenador no encontró errores
review-none-twice = Ningún tipo de error se repitió
review-accuracy = Precisión
review-mistakes = Errores
review-blunders = De ellos, graves
review-in-opening = En la apertura
review-in-middle = En el medio juego
review-in-ending = En el final
review-practise = Practicar mis errores
review-once = Una vez
review-how-often =
    { $count ->
        [one] { $times } veces, en { $games } de { $count } partida
       *[other] { $times } veces, en { $games } de { $count } partidas
    }
review-example = Jugada { $number }, { $move }
