## The screen

games-enter = Anotar partida
games-export = Exportar
games-import = Importar
games-list = Lista de partidas
games-erase-title = ¿Borrar para siempre?
games-erase-warning =
    { $count ->
        [one] Se borrará { $count } partida, y no se podrá recuperar.
       *[other] Se borrarán { $count } partidas, y no se podrán recuperar.
    }
games-erase = Borrar para siempre
games-keep = Conservar
games-search-spoken = Buscar jugadores, eventos y comentarios
games-search = Buscar
games-filter = Filtro
games-collections = Colecciones
games-new-collection = Nueva colección
games-select-all = Elegir todas
games-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-selected-count =
    { $count ->
        [one] { $count } elegida
       *[other] { $count } elegidas
    }
games-kept-for =
    { $count ->
        [one] se guarda 30 días
       *[other] se guardan 30 días
    }
games-remove-filter = Quitar filtro: { $filter }
games-edit-collection = Editar colección

## A game's row

games-row-loading = Cargando
games-row-unfinished = Incompleta
games-row-copy = Copia
games-row-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } notas
    }
games-row-select = Elegir { $title }
games-row-starred = Favorita
games-resume = Seguir

## An empty list

games-not-listed = No se pudieron mostrar tus partidas
games-cause = El motivo: { $cause }.
games-loading = Abriendo tus partidas…
games-no-match = Ninguna partida coincide
games-no-match-advice = Prueba con menos palabras o quita un filtro.
games-clear-search = Limpiar búsqueda
games-empty-collection = Esta colección está vacía
games-empty-collection-advice = Elige partidas en cualquier lista y usa «Más» para moverlas aquí.
games-none = Aún no hay partidas
games-none-advice = Aquí se guardan todas tus partidas. También puedes importar un archivo PDN o pegar jugadas de un libro.
games-play = Jugar una partida
games-import-games = Importar partidas

## What can be done with the selected games

games-review = Revisar
games-review-together = Revisión conjunta
games-unstar = Quitar de Favoritas
games-star = Añadir a Favoritas
games-move = Mover a una colección
games-edit-details = Editar datos
games-guess = Adivina la jugada
games-restore = Recuperar
games-export-selected = Exportar elegidas
games-move-title =
    { $count ->
        [one] Mover { $count } partida a
       *[other] Mover { $count } partidas a
    }

## What has just been done

games-deleted =
    { $count ->
        [one] { $count } partida borrada.
       *[other] { $count } partidas borradas.
    }
games-deleted-collection = Colección borrada.
games-undeleted = Partidas recuperadas.
games-restored =
    { $count ->
        [one] { $count } partida recuperada.
       *[other] { $count } partidas recuperadas.
    }
games-erased =
    { $count ->
        [one] { $count } partida borrada para siempre.
       *[other] { $count } partidas borradas para siempre.
    }
games-starred =
    { $count ->
        [one] { $count } partida añadida a Favoritas.
       *[other] { $count } partidas añadidas a Favoritas.
    }
games-unstarred =
    { $count ->
        [one] { $count } partida quitada de Favoritas.
       *[other] { $count } partidas quitadas de Favoritas.
    }
games-moved =
    { $count ->
        [one] { $count } partida movida.
       *[other] { $count } partidas movidas.
    }
games-dismiss = Cerrar aviso
games-work =
    { $work ->
        [import] Importando
        [export] Exportando
       *[copy] Copiando
    }
games-work-progress =
    { $work ->
        [import] Importando
        [export] Exportando
       *[copy] Copiando
    }: { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } por ahora
games-exported =
    { $count ->
        [one] { $count } partida guardada en { $file }.
       *[other] { $count } partidas guardadas en { $file }.
    }
games-copied =
    { $count ->
        [one] { $count } partida copiada.
       *[other] { $count } partidas copiadas.
    }

## A collection

games-collection-name = Nombre
games-not-saved = No se puede guardar: { $cause }.
games-collection-deleting = Al borrarla, sus partidas van a la Papelera. Las que jugaste aquí siguen en Mis partidas.
games-collection-rename = Renombrar
games-collection-create = Crear

## A game's details

games-details = Datos de la partida
games-event = Evento
games-date = Fecha
games-date-example = 21 jun 1946
games-round = Ronda
games-result = Resultado
games-my-side = Mi bando
games-neither-side = Ninguno
games-details-saved = Datos de la partida guardados.
games-red-won = Ganan rojas
games-drawn = Tablas
games-white-won = Ganan blancas
games-no-result = Sin resultado

## The filter

games-player = Jugador
games-any-player = Cualquiera
games-any-event = Cualquiera
games-from = Desde
games-until = Hasta
games-year-or-date = Año o fecha
games-any-result = Todos
games-opening = Apertura
games-any-opening = Cualquier apertura
games-position = Con una posición
games-position-advice = Pega un FEN o busca desde Estudio
games-order = Orden
games-order-listed = De llegada
games-order-newest = Recientes
games-order-oldest = Antiguas
games-not-searched = No se puede buscar eso: { $cause }.
games-clear-filter = Limpiar
games-show = Ver partidas

## The parts of a filter that is in use, each on a small chip

games-chip-newest = Recientes primero
games-chip-oldest = Antiguas primero
games-chip-player = Jugador: { $name }
games-chip-side =
    { $side ->
        [red] Con rojas
       *[white] Con blancas
    }
games-chip-event = Evento: { $event }
games-chip-from = Desde { $date }
games-chip-until = Hasta { $date }

## Export

games-export-title = Exportar partidas
games-export-which = Qué partidas
games-export-selection = Elegidas
games-export-found = Esta lista
games-export-everything = Todas
games-export-about = { $games } en PDN, con todas las variantes y comentarios. Otros programas de damas pueden abrir este formato.
games-export-share = Compartir
games-export-copy = Copiar
games-export-file = Guardar

## Import

games-import-file = Elegir un archivo PDN
games-import-drop = o suelta uno en esta ventana
games-import-paste = O pega partidas
games-import-example = PDN, o solo las jugadas: 11-15, 23-19, 8-11
games-import-pasted = Importar lo pegado
games-mend = Corregir en el tablero
games-import-count = Importar ({ $count })

## How an import went

games-import-cancelled = Se canceló, y no se importó nada.
games-import-unsure = No se importa nada hasta que lo compruebes.
games-import-failed = No se importó nada: { $cause }.
games-import-empty = No se encontró ninguna partida.
games-import-other-variant = Parece otro tipo de damas, así que no se importó nada.
games-import-added =
    { $count ->
        [one] { $count } partida importada.
       *[other] { $count } partidas importadas.
    }
games-import-nothing-new = No hay partidas nuevas.
games-import-merged =
    { $count ->
        [one] Se añadieron notas a { $count } partida tuya.
       *[other] Se añadieron notas a { $count } partidas tuyas.
    }
games-import-duplicates =
    { $count ->
        [one] Se omitió { $count } repetida.
       *[other] Se omitieron { $count } repetidas.
    }
games-import-faulty =
    { $count ->
        [one] No se pudo leer { $count } partida.
       *[other] No se pudieron leer { $count } partidas.
    }
games-import-warned =
    { $count ->
        [one] Comprueba { $count } aviso.
       *[other] Comprueba { $count } avisos.
    }

## The report of an import

games-report = Informe de importación
games-report-warnings = Avisos
games-report-faults = Partidas que no se pudieron leer
games-report-game = Partida { $game }
games-report-line = Partida { $game }, línea { $line }
games-report-warning = { $place }: importada, con un aviso
games-report-first =
    { $count ->
        [one] La lista solo muestra el primer caso.
       *[other] La lista solo muestra los primeros { $count } casos.
    }
