## Moves

faults-not-a-move = «{ $text }» no es una jugada: escribe casillas del 1 al 32, como en 11-15 o 9x18x27
faults-no-piece =
    { $side ->
        [red] las rojas no tienen ficha en la casilla { $square }
       *[white] las blancas no tienen ficha en la casilla { $square }
    }
faults-must-capture =
    { $side ->
        [red] las rojas deben comer: { $moves }
       *[white] las blancas deben comer: { $moves }
    }
faults-unreachable = la ficha de la { $from } no puede ir a la { $to }
faults-routes = hay más de un camino posible: { $moves }
faults-either = { $first } o { $second }
faults-game-over = la partida terminó

## Positions

faults-fen-shape = un FEN indica el turno y las casillas de cada bando, como en B:W21,22,K30:B1,2
faults-fen-turn = el turno debe ser B o W, no «{ $text }»
faults-fen-square = «{ $text }» no es una casilla del 1 al 32, ni un intervalo de casillas
faults-empty-board = el tablero está vacío
faults-too-many-pieces =
    { $side ->
        [red] las rojas tienen { $count } fichas, y el máximo es 12
       *[white] las blancas tienen { $count } fichas, y el máximo es 12
    }
faults-repeated-square = la casilla { $square } se usa dos veces
faults-uncrowned-man =
    { $side ->
        [red] el peón rojo de la casilla { $square } está en su fila de coronación, así que debe ser dama
       *[white] el peón blanco de la casilla { $square } está en su fila de coronación, así que debe ser dama
    }

## Typed dates

faults-date-unreadable = escribe la fecha como 1946, 1946-06 o 1946-06-21
faults-date-impossible = { $text } no es una fecha del calendario
faults-date-ambiguous = { $text } puede ser { $first } o { $second }: escríbela de una de esas formas

## A whole file or text

faults-too-large = supera el límite de { $size } MB
faults-not-text = no es un archivo de texto, así que no es PDN
faults-no-game = no hay ninguna partida en el texto
faults-format-raven = es un archivo de Raven Checkers (.rcf), no PDN: guarda las partidas como PDN en ese programa
faults-format-match-log = es un registro de duelo de CheckerBoard, no PDN: guarda las partidas como PDN en ese programa
faults-format-sgf = es un archivo SGF, como los de gcheckers, no PDN: guarda las partidas como PDN en ese programa

## One game of a text

faults-at-move = { $cause } (jugada { $number })
faults-illegal = { $text } no es legal: { $cause }
faults-ambiguous = { $text } es ambigua: { $cause }
faults-bad-setup = la posición inicial no es válida: { $cause }
faults-unclosed = este «{ $bracket }» nunca se cierra
faults-second-game = aquí empieza otra partida
faults-doubtful-move = { $text } pudo jugarse o solo mencionarse: numera las jugadas o pon el comentario entre { "{" }llaves{ "}" }
faults-doubtful-order = { $text } puede ser la jugada siguiente, o de otra columna o partida: numera las jugadas en orden y termina cada partida con su resultado
faults-white-first = { $text } no es legal como primera jugada: es de las blancas, y salen las rojas

## Limits

faults-limit-text = se supera el límite de { $count } bytes por comentario o etiqueta
faults-limit-nesting = se supera el límite de { $count } variantes anidadas
faults-limit-tags = se supera el límite de { $count } etiquetas por partida
faults-limit-items = se supera el límite de { $count } jugadas y notas por partida

## Another kind of draughts

faults-other-variant = parece otro tipo de damas, no damas inglesas: { $cause }
faults-sign-variant = su etiqueta Variant es { $text }
faults-sign-type = su etiqueta GameType es { $text }
faults-sign-known-type =
    su etiqueta GameType es { $kind } ({ $kind ->
        [20] internacionales de 10×10
        [22] italianas
        [23] pool americano
        [24] españolas
        [25] rusas
        [26] brasileñas
        [27] canadienses
        [28] portuguesas
        [29] checas
        [30] turcas
        [31] tailandesas
        [40] frisonas
       *[41] Spantsiretti
    })
faults-sign-neighbours = las partidas anteriores también lo parecen
faults-sign-russian = salen las blancas, como en las damas rusas
faults-sign-larger-board = tiene casillas mayores que 32, como en un tablero de 10×10
faults-sign-mirrored = sus jugadas encajan en un tablero reflejado, como en las damas italianas
faults-sign-white-first = { $text } no es legal como primera jugada, porque las blancas mueven después
faults-sign-lettered = sus casillas llevan letras, y { $cause }

## A starting position that is given in words

faults-unclear-setup = la posición inicial no está clara: { $cause }
faults-setup-differs = no coincide con la etiqueta FEN
faults-setup-in-comment = hay un FEN en un comentario
faults-setup-disputed-turn = el texto y el FEN no coinciden en quién mueve
faults-setup-no-turn = no dice quién mueve
faults-setup-no-position = falta la posición del problema
faults-setup-no-pieces =
    { $side ->
        [red] faltan las fichas rojas
       *[white] faltan las fichas blancas
    }
faults-setup-unowned = «{ $text }» no dice de quién son las fichas
faults-setup-not-understood = no se entiende «{ $text }»

## Edits in Study

faults-no-such-move = esa jugada no está en la partida
faults-tag-name = «{ $text }» no se puede usar como etiqueta
faults-too-long = un comentario o etiqueta admite hasta { $size } MB
faults-not-a-variation = esa jugada no inicia una variante

## Warnings about a game that was read all the same

faults-not-played =
    { $count ->
        [one] { $text } está en un comentario y no se juega.
       *[other] Estas jugadas están en comentarios y no cuentan: { $text }.
    }
faults-not-placed = De esto no salió ninguna ficha de la posición: { $text }.
faults-loose-move = { $text } no lleva guion y se lee como jugada.
faults-goes-on = Se entiende que { $text } continúa las jugadas de arriba.
faults-no-ending = No tiene resultado, y se entiende que acaba donde empieza otra partida.
faults-may-be-columns = Las jugadas se leen por líneas, pero también son legales por columnas.
faults-named-first = { $name } aparece en primer lugar, así que se entiende que jugó con rojas.
faults-turned-board = Se entiende que el bando que sale desde el lado de a1 son las rojas.
faults-reversed-result = KCheckers y QCheckers ponen primero los puntos de las blancas, así que el resultado { $result } se invierte.
faults-two-results = El resultado aparece como { $first } y como { $second }.
faults-other-ending = El resultado anotado es { $result }, pero las jugadas acaban con { $ending }.
faults-lost-on-board =
    { $side ->
        [red] El resultado anotado es { $result }, pero al final las rojas no pueden mover, así que perdieron.
       *[white] El resultado anotado es { $result }, pero al final las blancas no pueden mover, así que perdieron.
    }
faults-miscounted = Las jugadas entre los números { $from } y { $to } no cuadran.
