## The stages of the course, as headings

tasks-stage-basics = Lo básico
tasks-stage-beginner = Principiante
tasks-stage-advanced = Avanzado
tasks-stage-endings = Finales
tasks-stage-classics = Clásicos

## What to do

tasks-play-and-win =
    { $side ->
        [red] Juegan rojas y ganan.
       *[white] Juegan blancas y ganan.
    }
tasks-play-and-draw =
    { $side ->
        [red] Juegan rojas y hacen tablas.
       *[white] Juegan blancas y hacen tablas.
    }
tasks-own-mistake = En tu partida hiciste la jugada que ves. Busca una mejor.

## What a wrong move costs

tasks-win-gone = Se escapó la victoria.
tasks-game-lost = La partida está perdida.
tasks-win-gone-to-a-draw =
    { $side ->
        [red] Se escapó la victoria: las rojas ya pueden hacer tablas.
       *[white] Se escapó la victoria: las blancas ya pueden hacer tablas.
    }
tasks-game-lost-by-force =
    { $side ->
        [red] Partida perdida: las rojas ya pueden forzar la victoria.
       *[white] Partida perdida: las blancas ya pueden forzar la victoria.
    }
tasks-no-win-found = Después de eso, el motor no ve cómo ganar.
tasks-no-hold-found = Después de eso, el motor no ve cómo aguantar.
tasks-too-slow =
    { $side ->
        [red] Demasiado lento: las rojas ya pueden hacer tablas por la regla de las 40 jugadas.
       *[white] Demasiado lento: las blancas ya pueden hacer tablas por la regla de las 40 jugadas.
    }
tasks-allows-repetition =
    { $side ->
        [red] Así las rojas pueden repetir una posición por tercera vez: tablas.
       *[white] Así las blancas pueden repetir una posición por tercera vez: tablas.
    }
tasks-circling = Así no avanzas y te arriesgas a unas tablas por repetición.

## An exercise in winning a piece

tasks-attack-forces-capture =
    { $side ->
        [red] ¡Sí! Las rojas deben comer. Sigue.
       *[white] ¡Sí! Las blancas deben comer. Sigue.
    }
tasks-attack-goes-on =
    { $side ->
        [red] ¡Sí! Las rojas ya no pueden salvarlo todo. Sigue.
       *[white] ¡Sí! Las blancas ya no pueden salvarlo todo. Sigue.
    }
tasks-attack-missed =
    { $side ->
        [red] Tenías una ficha ganada, pero así las rojas se libran.
       *[white] Tenías una ficha ganada, pero así las blancas se libran.
    }
tasks-draws-the-game = Con esa jugada son tablas.

## A wrong move in an exercise on a good habit

tasks-outside-the-centre = Esa casilla está fuera del centro.
tasks-guard-moved = Así sacas un guardián de tu fila de atrás.
tasks-lets-a-king-through =
    { $side ->
        [red] Ahora las rojas llegan a coronar.
       *[white] Ahora las blancas llegan a coronar.
    }
tasks-on-the-edge = Así pones un peón en el borde, donde solo tiene un camino.
tasks-no-trade =
    { $side ->
        [red] Eso no fuerza un cambio: las rojas no tienen ninguna captura.
       *[white] Eso no fuerza un cambio: las blancas no tienen ninguna captura.
    }
tasks-unwanted-trade =
    { $side ->
        [red] Así cambias fichas, y eso conviene a las rojas.
       *[white] Así cambias fichas, y eso conviene a las blancas.
    }
tasks-allows-a-trade =
    { $side ->
        [red] Ahora las rojas pueden forzar un cambio.
       *[white] Ahora las blancas pueden forzar un cambio.
    }

## An exercise with a target to reach

tasks-moves-needed =
    { $count ->
        [one] Bien. Solo falta una jugada.
        [2] Bien. Faltan dos jugadas.
       *[other] Bien. Faltan { $count } jugadas.
    }
tasks-another-move = Jugaste { $played }.
tasks-another-square = Esa jugada acaba en otra casilla.
tasks-takes-too-few =
    { $count ->
        [one] Así comes una ficha, y puedes comer más.
        [2] Así comes dos fichas, y puedes comer más.
       *[other] Así comes { $count } fichas, y puedes comer más.
    }
tasks-no-crown = Esa jugada no corona ningún peón.
tasks-not-finished =
    { $side ->
        [red] Las rojas aún pueden mover, y la partida sigue.
       *[white] Las blancas aún pueden mover, y la partida sigue.
    }
tasks-too-late-to-reach = Así ya no llegas a tiempo.
tasks-too-late-to-capture = Así ya no puedes comer a tiempo.
tasks-too-late-to-crown = Así ya no puedes coronar a tiempo.
tasks-too-late-to-finish =
    { $side ->
        [red] Ahora las rojas pueden aguantar más.
       *[white] Ahora las blancas pueden aguantar más.
    }

## A puzzle

tasks-puzzle-going = Esa es la jugada. Sigue.
tasks-puzzle-wins-too = Esa también gana, aunque el reto buscaba otro camino.
tasks-puzzle-saves-too = Esa también salva la partida, aunque el reto buscaba otro camino.
tasks-puzzle-good-too = El reto buscaba otro camino, pero el motor da por bueno el tuyo.

## What a hint would do

tasks-hint-costs-rating = resta puntos
tasks-hint-ends-the-run = corta la racha
tasks-hint-counts-as-a-miss = cuenta como fallo

## Once it is solved

tasks-new-rating = Puntuación: { $rating } ({ $change }).
tasks-will-come-back = Volverá a salir.
tasks-comes-back =
    { $days ->
        [1] Volverá mañana.
       *[other] Volverá en { $days } días.
    }
tasks-learnt = Esto ya lo aprendiste.
tasks-missed-comes-back = Lo que fallaste volverá mañana.

## A problem from an imported book

tasks-problem = Problema
tasks-problem-numbered = Problema { $number }
tasks-problem-over = En esta posición la partida ya terminó.
tasks-problem-no-task = El libro no da resultado, y el motor no ve victoria para ningún bando.
tasks-problem-unconfirmed-win = El motor no puede confirmar la victoria del libro, así que no juzgaría bien tus jugadas.
tasks-problem-unconfirmed-draw = El motor no puede confirmar las tablas del libro, así que no juzgaría bien tus jugadas.
tasks-problem-won-not-drawn =
    { $side ->
        [red] Según el libro son tablas, pero ganan las rojas.
       *[white] Según el libro son tablas, pero ganan las blancas.
    }
tasks-problem-drawn-not-won =
    { $side ->
        [red] Según el libro ganan las rojas, pero son tablas.
       *[white] Según el libro ganan las blancas, pero son tablas.
    }
tasks-problem-won-by-the-other =
    { $side ->
        [red] Según el libro ganan las rojas, pero ganan las blancas.
       *[white] Según el libro ganan las blancas, pero ganan las rojas.
    }
tasks-problem-flaw = La solución del libro falla con { $played }.

## Guess the move

tasks-guess-same = Esa es la jugada que se hizo.
tasks-guess-same-mistake = Se jugó esa, pero fue un error.
tasks-guess-as-good =
    { $side ->
        [red] Las rojas jugaron { $played }, pero tu { $guess } es igual de buena o mejor.
       *[white] Las blancas jugaron { $played }, pero tu { $guess } es igual de buena o mejor.
    }
tasks-guess-good =
    { $side ->
        [red] Las rojas jugaron { $played }, pero tu { $guess } también es buena.
       *[white] Las blancas jugaron { $played }, pero tu { $guess } también es buena.
    }
tasks-guess-loose =
    { $side ->
        [red] Las rojas jugaron { $played }, y tu { $guess } es algo imprecisa.
       *[white] Las blancas jugaron { $played }, y tu { $guess } es algo imprecisa.
    }
tasks-guess-mistake =
    { $side ->
        [red] Las rojas jugaron { $played }, y tu { $guess } es un error.
       *[white] Las blancas jugaron { $played }, y tu { $guess } es un error.
    }

## Why something cannot be done

tasks-no-such-task = esa lección o práctica no existe
tasks-no-such-lesson = esa lección no existe
tasks-no-such-exercise = ese ejercicio no existe
tasks-cannot-restart = solo se puede reiniciar un ejercicio, una práctica, un problema o una línea
tasks-problem-gone = ya no está en un libro de problemas
