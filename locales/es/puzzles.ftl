## The way in

puzzles-unrated = Busca la jugada ganadora
puzzles-none-solved = Los retos se adaptan a tu nivel.
puzzles-solve = Resolver retos
puzzles-carry-on = Seguir
puzzles-rating = Tu puntuación: { $rating }
puzzles-solved-at-once =
    { $count ->
        [one] { $count } resuelto al primer intento
       *[other] { $count } resueltos al primer intento
    }
puzzles-puzzle = Reto

## The daily puzzle

puzzles-daily = Reto del día
puzzles-daily-detail =
    { $side ->
        [red] Juegan rojas. Es el mismo para todos.
       *[white] Juegan blancas. Es el mismo para todos.
    }
puzzles-daily-solved = Resuelto. Mañana habrá otro.
puzzles-daily-done = Hecho

## Other ways to solve

puzzles-streak = Racha
puzzles-streak-detail = De fácil a difícil, hasta que falles
puzzles-missed = Retos fallados
puzzles-missed-detail = Aquí vuelven los retos que fallas
puzzles-mistakes = Mis errores
puzzles-mistakes-detail = Revisa una partida y aquí saldrán tus errores graves
puzzles-themes = Temas
puzzles-streak-begun = Sigue tu racha de { $count }
puzzles-streak-best = Récord { $count }
puzzles-due = { $count } por resolver
puzzles-waiting = { $count } para más tarde
puzzles-learnt =
    { $count ->
        [one] { $count } aprendido
       *[other] { $count } aprendidos
    }
puzzles-theme-solved =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }

## What costs most

puzzles-costs = Tus puntos débiles
puzzles-lesson = Lección: { $title }
puzzles-blunders =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }

## A failure

puzzles-unopened = No se pudieron abrir los retos: { $cause }.
