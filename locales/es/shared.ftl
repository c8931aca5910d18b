## How a game ended

shared-no-pieces =
    { $loser ->
        [red] Las rojas no tienen fichas.
        [white] Las blancas no tienen fichas.
       *[named] { $name } no tiene fichas.
    }
shared-no-moves =
    { $loser ->
        [red] Las rojas no pueden mover.
        [white] Las blancas no pueden mover.
       *[named] { $name } no puede mover.
    }
shared-resigned =
    { $loser ->
        [red] Las rojas se rindieron.
        [white] Las blancas se rindieron.
       *[named] { $name } se rindió.
    }
shared-out-of-time =
    { $loser ->
        [red] Las rojas agotaron su tiempo.
        [white] Las blancas agotaron su tiempo.
       *[named] { $name } agotó su tiempo.
    }
shared-repetition = La misma posición se dio tres veces.
shared-forty-moves = 40 jugadas por bando sin comer ni mover un peón.
shared-agreement = De común acuerdo.

## Warnings of a draw by the rules

shared-quiet-moves = { $count } de 40 para tablas: sin comer ni mover peón
shared-seen-twice = Posición repetida: a la tercera son tablas
shared-seen-twice-and-quiet = Posición repetida; { $count } de 40 para tablas

## Lists

shared-today = Hoy
shared-row-done = Hecho
shared-lesson = Lección: { $title }

## A player's name and picture

shared-name-and-picture = Nombre e imagen
shared-new-player = Nuevo jugador
shared-name = Nombre
shared-name-refused = No se puede guardar: { $cause }.
shared-remove-player = Archivar
shared-add-player = Añadir
shared-picture = Imagen
shared-fox = Zorro
shared-owl = Búho
shared-cat = Gato
shared-dog = Perro
shared-bear = Oso
shared-rabbit = Conejo
shared-panda = Panda
shared-lion = León
shared-frog = Rana
shared-penguin = Pingüino
shared-deer = Ciervo
shared-badger = Tejón

## The PIN

shared-pin = PIN
shared-pin-is-on = Se pide antes de archivar un jugador, reemplazar datos o borrar algo para siempre.
shared-pin-is-off = Evita que alguien, sin querer, archive un jugador, reemplace datos o borre algo para siempre.
shared-pin-turn-off = Desactivar
shared-pin-set = Poner un PIN
shared-pin-digits = Cuatro cifras
shared-pin-confirm = Guardar el PIN
shared-pin-no-lock = Evita descuidos, pero no es un candado. Cualquiera puede quitarlo: basta elegir «¿Lo olvidaste?» cuando se pide y escribir una palabra.
shared-pin-this-device = Es solo para este dispositivo y no va en las copias de seguridad.
shared-pin-enter = Escribe el PIN
shared-pin-continue = Continuar
shared-pin-forgotten = ¿Lo olvidaste?
shared-pin-clear = Quitar el PIN
shared-pin-type-word = Escribe la palabra «{ $word }»
shared-pin-nothing-lost = No se pierde nada más. El PIN solo evita descuidos, así que cualquiera puede quitarlo.
shared-pin-cleared = Se quitó el PIN. Puedes poner otro en Ajustes.

## Choosing a ballot: the first three moves of a game, set in advance

shared-ballots = Aperturas sorteadas
shared-ballot-search = Buscar por número, jugadas o nombre
shared-ballot-search-hint = N.º, jugadas o nombre
shared-ballot-number-words = sorteo apertura número numero no nº
shared-ballot-free-play = En juego libre: { $names }
shared-no-ballot = Ninguna apertura sorteada coincide.
shared-ballots-failed = No se pudieron mostrar las aperturas: { $cause }.
shared-not-in-book = No está en el libro
shared-ballot-record =
    Con { $side ->
        [red] rojas
       *[white] blancas
    }: { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws } en tablas, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }.

## Checking how a pasted text or a file of games was read

shared-check-reading = ¿Se leyó bien?
shared-guessed = No es PDN normal, así que hubo que adivinar una parte.
shared-not-guessed = Ya no hace falta adivinar nada.
shared-previous-game = Partida anterior
shared-next-game = Partida siguiente
shared-game-of = Partida { $number } de { $total }
shared-to-check = Por comprobar: { $number } de { $total }
shared-unreadable =
    { $count ->
        [one] { $count } partida no se puede leer
       *[other] { $count } partidas no se pueden leer
    }
shared-the-text = El texto
shared-no-game = No hay ninguna partida en el texto.
shared-mend-text = Corregir
shared-nothing-to-keep = Nada que guardar
shared-fault = Línea { $line }: { $cause }.
shared-please-check = Comprueba esto
shared-first-position = Inicio
shared-final-position = Posición final
shared-read-so-far = Hasta donde se leyó
shared-position = Rojas: { $red }. Blancas: { $white }.
shared-king-on = dama en { $square }
shared-not-named = Sin nombre
shared-result = Resultado
shared-not-given = No consta
shared-left-unread = Sin leer, y guardado como comentarios
shared-moves-read = Jugadas
