## The screen

study-failed = No se pudo abrir Estudio
study-moves = Jugadas
study-engine = Motor
study-explorer = Explorar
study-place = { $game } de { $games }
study-previous-game = Partida anterior
study-next-game = Partida siguiente
study-nothing-to-save = Nada que guardar
study-is-saved = Guardado
study-is-unsaved = Sin guardar
study-time-left = Quedaban { $time }
study-no-moves = Mueve por los dos bandos. Retrocede y haz otra jugada para añadir una variante.
study-not-opened = No se pudo abrir: { $cause }.
study-not-opened-deleted = No se pudo abrir: la partida se borró.

## Spoken after something is done

study-undone = Deshecho.
study-redone = Rehecho.
study-saved = Guardado en Partidas.
study-outcome = { $outcome }.
study-arrow-drawn = Flecha de { $from } a { $to } dibujada.
study-arrow-erased = Flecha de { $from } a { $to } borrada.
study-mark-drawn = Marca dibujada en la casilla { $square }.
study-mark-erased = Marca borrada de la casilla { $square }.

## A row of buttons, each a sixth of a phone wide

study-review = Revisar
study-edit = Editar
study-draw = Dibujar
study-set-up = Colocar

## The menu under More

study-save = Guardar en Partidas
study-details = Datos de la partida
study-draw-marks = Dibujar flechas y marcas
study-share = Compartir
study-play-from-here = Jugar desde aquí
study-own-line = Añadir a mis aperturas
study-ballots = Aperturas sorteadas
study-new = Nuevo estudio
study-copy-position = Copiar la posición en FEN
study-flip = Girar el tablero

## Drawing on the board

study-draw-advice = Arrastra para dibujar una flecha o toca una casilla para marcarla. Repite para borrar.
study-draw-keys = O escribe 11-15 u 11 y pulsa Enter. El botón derecho del ratón dibuja en todo momento.
study-clear-marks = Limpiar

## The engine

study-engine-off = Apagado
study-engine-withheld = Apagado hasta acabar tu partida por mensaje
study-engine-thinking = Pensando…
study-proved-by-tables = Exacto, según las bases de finales
study-proved-running = Exacto · profundidad { $depth } · { $time }
study-estimate-running = Estimado (rojas) · profundidad { $depth } · { $time }
study-proved-finished = Exacto · profundidad final { $depth } · { $time }
study-estimate-finished = Estimado · profundidad final { $depth } · { $time }
study-line-proved = Exacto, a profundidad { $depth }
study-line-estimate = Ventaja de las rojas en peones, estimada a profundidad { $depth }
study-chances = Posibilidades de las rojas: { $percent }
study-line = La línea del motor
study-line-close = Cerrar la línea
study-line-play = Ir hasta aquí
study-line-add = Añadir variante
study-tables-building = Creando las bases. Puedes seguir mientras.
study-tables-pause = Pausar
study-tables-six = Las bases de seis fichas lo resolverían. Necesitan unos minutos y { $disk }.
study-tables-seven =
    Las bases de siete fichas lo resolverían. Necesitan { $minutes ->
        [one] cerca de { $minutes } minuto
       *[other] unos { $minutes } minutos
    }, { $disk } de disco y { $memory } de memoria.
study-tables-failed = La creación se detuvo: { $cause }.
study-tables-build-spoken = Crear las bases
study-tables-build = Crear

## The explorer: the moves that were played from this position

study-book-only-move = Única
study-book-sound = Sólida
study-book-doubtful = Dudosa
study-book-losing = Pierde
study-player-as =
    { $side ->
        [red] { $name } con rojas
       *[white] { $name } con blancas
    }
study-remove-filter = Quitar filtro: { $filter }
study-moves-from-here = Desde aquí
study-narrow = Filtrar
study-find-games = Ver partidas
study-none-of-these = Ninguna de estas partidas sigue desde aquí.
study-none-at-all = Ni el libro ni tus partidas siguen desde aquí.
study-games-label = Partidas:
study-explorer-key = Partidas y su resultado: ganan rojas, tablas, ganan blancas
study-results-spoken = Las rojas ganaron { $red }, { $draws } en tablas, las blancas ganaron { $white }
study-not-searched = No se pudo buscar en tus partidas: { $cause }.
study-narrow-title = Filtrar las partidas
study-narrow-collection = Colección
study-narrow-player = Jugador
study-narrow-anyone = Cualquiera
study-narrow-side = Bando del jugador
study-narrow-either = Ambos
study-narrow-red = Rojas
study-narrow-white = Blancas
study-narrow-clear = Limpiar
study-narrow-show = Ver jugadas

## Editing a move

study-move = Jugada { $move }
study-before-first-move = Antes de la primera jugada
study-introduction = Antes de la variante
study-comment = Comentario
study-promote = Hacer principal
study-delete-from-here = Borrar desde aquí

## Setting up a position

study-position-unusable = No se puede estudiar: { $cause }.
study-square-emptied = Casilla { $square }, vacía.
study-square-filled = Casilla { $square }, { $piece }.
study-position = Colocar las fichas
study-position-advice = Toca para poner o quitar fichas
study-position-clear = Limpiar
study-position-start = Inicio normal
study-position-as-study = Como estaba
study-position-turn = Turno
study-fen = FEN
study-fen-paste = Pegar un FEN
study-fen-copy = Copiar el FEN
study-position-done = Estudiar

## A pasted game

study-pasted-none = No se encontró ninguna partida en el texto pegado.
study-pasted-several = El texto tiene varias partidas, así que impórtalo en Partidas.
study-pasted-open = Abrir en el tablero

## Mending a score sheet: the written moves of a game, one of which cannot be played

study-mend = Corregir la planilla
study-mend-cause = { $cause }.
study-mend-advice = Haz la jugada correcta, reescríbela o retrocede.
study-mend-check = Este es el resto de la partida. Compruébalo y sigue.
study-mend-rest = El resto de la partida
study-mend-retype = Reescribir desde aquí
study-mend-stop = Parar aquí
study-mend-play-on = Seguir
study-mend-end = ¿Terminar aquí la partida?
study-mend-short = Las jugadas no llegan al resultado de la planilla: { $result }
study-mend-keep-result = Dejar el resultado
study-mend-no-result = Sin resultado

## A game's details

study-event = Título o evento
study-date = Fecha
study-date-format = Año-mes-día
study-round = Ronda
study-not-saved = No se guardó nada: { $cause }.
study-result = Resultado
study-red-won = Ganan rojas
study-drawn = Tablas
study-white-won = Ganan blancas
study-no-result = Ninguno
study-own-game = ¿Es una partida tuya?
study-own-side =
    { $side ->
        [red] Llevé rojas
       *[white] Llevé blancas
    }
study-not-own = No
study-own-game-advice = La revisión reunirá tus errores, para practicarlos en Retos.
study-date-unchanged = La fecha no se cambió: { $cause }.

## After a change to the main line: the moves of the game itself, and not its variations

study-correction = ¿Es esto lo que se jugó?
study-correction-about = Cambiaste la línea principal. Si eso corrige la planilla, la partida conserva:
study-correction-analysis-about = Un análisis no tiene resultado, ni cuenta como partida tuya.
study-correction-analysis = Es un análisis
study-correction-correct = Corregir partida

## Saving

study-save-first = ¿Guardar antes tu estudio?
study-save-why = En el tablero hay trabajo que no está en Partidas.
study-save-mending = Falta corregir parte de la planilla. Se guarda como incompleta, aún sin resultado, y volverá a abrirse aquí.
study-save-changed = La línea principal ya no es la que se jugó. Si la corregiste, elige de nuevo el resultado y tu bando.
study-save-played = Tus notas se añaden a la partida que jugaste. Si cambiaste su línea principal, se guarda como copia.
study-replace-saved = Reemplazar la guardada
study-replace-original = Reemplazar la original
study-replace-on = Se cambia la que está en Partidas
study-replace-off = Se conserva, y esta se guarda como copia
study-discard = Descartar
study-finish-later = Seguir luego

## Adding a line to the player's openings

study-own-line-about = Las jugadas hasta esta posición serán una línea para practicar. ¿Con qué bando la juegas?
study-own-line-side =
    { $side ->
        [red] Con rojas
       *[white] Con blancas
    }
study-own-line-added = La línea está en Aprender, en Aperturas.
study-own-line-failed = No se pudo añadir: { $cause }.

## Sharing

study-picture-spoken =
    { $side ->
        [red] La posición, juegan rojas
       *[white] La posición, juegan blancas
    }
study-share-picture = Compartir imagen
study-share-fen = Compartir FEN
study-copy-picture = Copiar imagen
study-save-picture = Guardar imagen
study-save-page = Guardar la partida para imprimir
study-page-about = Con diagramas y todas las notas y variantes.
study-picture-copied = Imagen copiada.
study-picture-saved = Se guardó como { $file }.
study-page-saved = Se guardó como { $file }. Ábrelo en un navegador para imprimirlo.
study-share-failed = No funcionó: { $cause }
