## The sheet

newgame-title = Nueva partida
newgame-start-game = Empezar
newgame-change-level = Solo cambiar nivel
newgame-refused = No se puede jugar así: { $cause }.
newgame-bad-clock = el reloj necesita un número de minutos, y números enteros de segundos y jugadas

## The choices

newgame-opponent = Rival
newgame-computer = Máquina
newgame-two-players = 2 jugadores
newgame-by-message = Por mensaje
newgame-experience = ¿Has jugado antes?
newgame-never = Nunca
newgame-a-little = Un poco
newgame-a-lot = Mucho
newgame-in-a-club = En un club
newgame-your-side = Tu bando
newgame-random-side = Al azar

## The computer

newgame-level-rated = Nivel { $level }, puntuación { $rating }
newgame-no-games = Aún sin partidas
newgame-record =
    { $results ->
        [won] Ganaste { $wins }
        [drew] Empataste { $draws }
        [lost] Perdiste { $losses }
        [won-drew] Ganaste { $wins } y empataste { $draws }
        [won-lost] Ganaste { $wins } y perdiste { $losses }
        [drew-lost] Empataste { $draws } y perdiste { $losses }
       *[won-drew-lost] Ganaste { $wins }, empataste { $draws } y perdiste { $losses }
    }
newgame-record-with-help =
    { $results ->
        [won] Ganaste { $wins } ({ $helped } con ayuda)
        [won-drew] Ganaste { $wins } ({ $helped } con ayuda) y empataste { $draws }
        [won-lost] Ganaste { $wins } ({ $helped } con ayuda) y perdiste { $losses }
       *[won-drew-lost] Ganaste { $wins } ({ $helped } con ayuda), empataste { $draws } y perdiste { $losses }
    }

## Two players

newgame-guests = Quién juega contigo
newgame-no-names = Solo rojas y blancas
newgame-no-names-detail = Sin nombres ni marcador
newgame-add-player = Añadir jugador
newgame-add-player-detail = Para llevar el marcador entre los dos

## A friend by message

newgame-friends-name = Nombre de tu rival
newgame-your-name = Tu nombre
newgame-by-message-detail = Tras cada jugada envías un mensaje corto, por chat o correo. Tu rival puede responder con o sin esta app.

## The folded row, and its summary

newgame-options = Reloj e inicio
newgame-summary-handicap = Hándicap, no puntúa
newgame-summary-ballot = Duelo con sorteo
newgame-summary-position = Posición, no puntúa

## The clock

newgame-clock = Reloj
newgame-no-clock = No
newgame-hourly-clock = 30/hora
newgame-custom-clock = Otro
newgame-clock-minutes = Minutos
newgame-clock-increment = Segundos extra por jugada
newgame-clock-moves = Jugadas en ese tiempo
newgame-all-moves = Todas
newgame-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
newgame-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
newgame-time-each = { $time } por bando
newgame-time-each-plus = { $time } por bando, más { $added } por jugada
newgame-time-for-moves =
    { $moves ->
        [one] { $time } para { $moves } jugada
       *[other] { $time } cada { $moves } jugadas
    }
newgame-time-for-moves-plus =
    { $moves ->
        [one] { $time } para { $moves } jugada, más { $added } por jugada
       *[other] { $time } cada { $moves } jugadas, más { $added } por jugada
    }

## The start

newgame-start = Inicio
newgame-usual = Normal
newgame-handicap = Hándicap
newgame-ballot = Sorteo
newgame-position = Posición
newgame-who-is-short = Quién tiene menos peones
newgame-computer-is-short = La máquina
newgame-you-are-short = Tú
newgame-men-short = Cuántos peones menos
newgame-no-handicap = 0
newgame-one-man = 1 peón
newgame-deck = Tipo de sorteo
newgame-three-move = Tres jugadas
newgame-two-move = Dos jugadas
newgame-eleven-man = Once peones
newgame-three-move-detail = Se sortean las tres primeras jugadas.
newgame-two-move-detail = Se sortea la primera jugada de cada bando.
newgame-eleven-man-detail = Cada bando pierde un peón y hace una jugada, por sorteo.
newgame-ballot-number = Apertura { $number }
newgame-match-detail = Un duelo son dos partidas, una con cada bando.
newgame-random-ballot = Al azar
newgame-choose-ballot = Elegir
newgame-fen = Posición en FEN
newgame-fen-example = FEN, como B:W18,22,K30:B9,10,K15
