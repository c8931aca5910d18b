## The sides, as a label or a name by itself

common-red = Rojas
common-white = Blancas

## Buttons

common-back = Volver
common-cancel = Cancelar
common-close = Cerrar
common-done = Listo
common-save = Guardar
common-delete = Borrar
common-undo = Deshacer
common-redo = Rehacer
common-more = Más
common-hint = Pista
common-try-again = Reintentar

## The app's places

common-play = Jugar
common-learn = Aprender
common-puzzles = Retos
common-games = Partidas
common-study = Estudio
common-settings = Ajustes

## For files and the menu

common-list = { $others } y { $last }
common-day = { $day } { $month }
common-month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

## Sizes of files

common-kilobytes = { $size } kB
common-megabytes = { $size } MB
common-gigabytes = { $size } GB
