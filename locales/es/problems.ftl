## The list

problems-title = Libros de problemas
problems-none = Aún no hay libros
problems-none-detail = Importa un archivo PDN de problemas en Partidas y resuélvelos aquí sin ver las soluciones.
problems-go-to-games = Ir a Partidas
problems-guess = Adivina la jugada
problems-guess-detail = Elige un bando de una partida importada, y el entrenador te puntúa. En Partidas, marca una y elige «Más».
problems-open-games = Abrir Partidas
problems-unlisted = No se pudieron mostrar los libros: { $cause }.

## One book

problems-solved =
    { $total ->
        [one] { $solved } de { $total } problema resuelto
       *[other] { $solved } de { $total } problemas resueltos
    }
problems-set-aside =
    { $count ->
        [one] { $count } apartado
       *[other] { $count } apartados
    }
problems-whole-games =
    { $count ->
        [one] { $count } partida entera para adivinar, en Partidas
       *[other] { $count } partidas enteras para adivinar, en Partidas
    }
problems-within = En { $collection }
problems-begin = Empezar
problems-carry-on = Seguir
problems-progress = Resueltos
problems-all = Todos los problemas
problems-tile =
    { $state ->
        [solved] Problema { $number }, resuelto
        [set-aside] Problema { $number }, apartado
       *[open] Problema { $number }
    }
problems-unnumbered-tile =
    { $state ->
        [solved] Problema sin número, resuelto
        [set-aside] Problema sin número, apartado
       *[open] Problema sin número
    }
