## Choosing a side

guess-title = Adivina la jugada
guess-choose-side = Elige un bando y adivina cada una de sus jugadas. Un acierto da hasta 3 puntos.
guess-side-score =
    { $side ->
        [red] Con rojas: llevas { $made } de { $total } jugadas, y { $points } de { $possible } puntos.
       *[white] Con blancas: llevas { $made } de { $total } jugadas, y { $points } de { $possible } puntos.
    }
guess-play-side =
    { $side ->
        [red] Con rojas
       *[white] Con blancas
    }
guess-unopened = No se pudo abrir la partida: { $cause }.

## Guessing

guess-place = { $number } de { $total }
guess-ask =
    { $side ->
        [red] ¿Qué jugaron aquí las rojas?
       *[white] ¿Qué jugaron aquí las blancas?
    }
guess-points =
    { $count ->
        [one] { $count } punto.
       *[other] { $count } puntos.
    }
guess-no-choice =
    { $side ->
        [red] Las rojas no tuvieron nada que elegir en esta partida.
       *[white] Las blancas no tuvieron nada que elegir en esta partida.
    }
guess-score = Llevas { $points } de { $possible } puntos.
guess-final-score = Lograste { $points } de { $possible }.
guess-arrows = La flecha más visible es la jugada de la partida, y la tenue, la tuya.

## Buttons

guess-compare = Comparar
guess-back-to-game = A la partida
guess-restart = Reiniciar
guess-open-in-study = Ver en Estudio
guess-finish-later = Seguir luego

## Starting again

guess-restart-title = ¿Empezar de nuevo?
guess-restart-text = Se borrarán tus puntos con este bando.
guess-keep = Conservar
