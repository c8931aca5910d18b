## The heading, with no full stop

result-draw = Tablas
result-you-win = Ganaste
result-name-wins = Gana { $name }
result-side-wins =
    { $side ->
        [red] Ganan las rojas
       *[white] Ganan las blancas
    }
result-and-why = { $result }. { $why }

## What follows from the game

result-match-level =
    { $isOver ->
        [yes] El duelo acaba en empate, { $score }.
       *[no] El duelo va empatado, { $score }.
    }
result-match-you =
    { $isOver ->
        [yes] Ganas el duelo { $score }.
       *[no] Vas ganando el duelo { $score }.
    }
result-match-name =
    { $isOver ->
        [yes] { $name } gana el duelo { $score }.
       *[no] { $name } va ganando el duelo { $score }.
    }
result-match-side =
    { $isOver ->
        [yes] { $side ->
            [red] Las rojas ganan el duelo { $score }.
           *[white] Las blancas ganan el duelo { $score }.
        }
       *[no] { $side ->
            [red] Las rojas van ganando el duelo { $score }.
           *[white] Las blancas van ganando el duelo { $score }.
        }
    }
result-level = Empate: { $score }.
result-leads = { $name } va ganando { $score }.
result-rating = Tu puntuación: { $rating } ({ $change }).
result-rating-settling = Tu puntuación aún es provisional.

## The card’s buttons

result-rematch = Revancha
result-new-match = Otro duelo
result-review = Revisar
result-lesson = Lección
result-round-robin = Liga
result-try-level = Al nivel { $level }
result-card = Resultado
result-close = Cerrar el resultado

## The one move that the coach picks out

result-your-best = Tu mejor jugada
result-winners-best = Lo mejor de quien ganó
result-move-to-learn = Una jugada para aprender
result-show = Ver
result-end = Final
result-no-best = Ninguna jugada destacó. En «Revisar» las ves todas.
result-no-lesson = En «Revisar» ves cada jugada.
result-seeking-your-best = El entrenador busca tu mejor jugada…
result-seeking-winners-best = El entrenador busca la mejor jugada de quien ganó…
result-seeking-lesson = El entrenador busca qué enseña esta partida…
