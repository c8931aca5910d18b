## Players

record-player-number = Jugador { $number }
record-namesake = { $name } { $number }
record-pin-word = olvidado

## One word in the name of a backup's file, as in checkers-rescued-2027-01-02

record-file-player = jugador
record-file-rescued = rescate

## Notices of repairs

record-file-deleted = El archivo de tus datos se borró, así que se guardó de nuevo.
record-file-replaced = El archivo de tus datos se reemplazó mientras se usaba, así que se guardó de nuevo. El otro está en { $path }.
record-upgrade-damaged = Parte de tus datos estaba dañada. Se recuperó todo lo que se pudo leer, y los archivos antiguos están en { $path }.
record-last-game-unopened = No se pudo abrir tu última partida: { $cause }.

## A salvage

record-damaged = Tus datos guardados estaban dañados.
record-missing = Faltaban tus datos guardados.
record-recovered = Se pudo recuperar: { $things }.
record-from-backup = De la copia del { $date }, como estaba entonces: { $things }.
record-not-recovered = Sin recuperar: { $things }.
record-newer-lost = Lo posterior se perdió.
record-nothing-recovered = No se pudo recuperar nada.
record-damaged-kept = El archivo dañado se conserva en { $path }.
record-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
record-reviews =
    { $count ->
        [one] { $count } revisión
       *[other] { $count } revisiones
    }
record-others =
    { $count ->
        [one] { $count } registro de otro tipo
       *[other] { $count } registros de otro tipo
    }

## Study

record-study-unread = No se pudo leer un estudio que dejaste abierto ({ $cause }). Se conserva tal cual.
record-two-studies = Dejaste dos estudios sin guardar. El más antiguo ya está guardado en Partidas.
record-engine-stopped = El motor se detuvo: { $cause }
record-free-board = Tablero libre
record-new-position = Nueva posición
record-not-read = Sin leer: { $rest }
record-has-won =
    { $side ->
        [red] Ganaron las rojas
       *[white] Ganaron las blancas
    }
record-repetition = Tablas por repetición
record-forty-moves = Tablas por la regla de las 40 jugadas

## The engine's verdict on a line

record-estimate = { $whole },{ $hundredths }
record-wins-in =
    { $side ->
        [red] Ganan rojas en { $count }
       *[white] Ganan blancas en { $count }
    }
record-wins =
    { $side ->
        [red] Ganan rojas
       *[white] Ganan blancas
    }
record-draw = Tablas
