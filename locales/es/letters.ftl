## The message, as the friend reads it in a chat or a mail

letters-lines =
    { $above }
    { $below }
letters-nameless =
    { $side ->
        [red] Rojo
       *[white] Blanco
    }
letters-seat =
    { $side ->
        [red] { $name } (rojas)
       *[white] { $name } (blancas)
    }
letters-heading = Damas inglesas: { $red } contra { $white }
letters-played = Jugada { $number }: { $name } jugó { $move }.
letters-offers-draw = { $name } ofrece tablas. Acepta o mueve.
letters-resigned = { $loser } se rindió, así que gana { $winner }.
letters-draw-agreed = Se acordaron tablas.
letters-wins = Gana { $name }.
letters-drawn = La partida acaba en tablas.
letters-invites = { $name } te invita a empezar.
letters-your-move = Te toca.
letters-how-to-answer = Abre esto en Checkers Master o responde con tu jugada: los números de las casillas de salida y de llegada.

## Why a message that the player brought in changed nothing

letters-too-long = Ese texto es demasiado largo para ser un mensaje. Copia solo el mensaje con el enlace.
letters-newer = Ese mensaje es de un Checkers Master más nuevo. Actualiza la app para leerlo.
letters-damaged = Ese mensaje está cortado o dañado. Cópialo entero o pídelo otra vez.
letters-illegal = Ese mensaje tiene una jugada que las reglas no permiten, así que no se jugó nada.
letters-changes-moves = Ese mensaje cambia jugadas ya hechas, así que tu partida se queda como está.
letters-anothers = Esa partida es de un jugador que la borró o que está archivado.
letters-over = Esa partida ya terminó.
letters-repeated = Ya tienes ese mensaje.
letters-old = Ese mensaje es antiguo. La partida ya avanzó.
letters-own = Ese mensaje es tuyo. Envíalo a tu rival y trae aquí su respuesta.
letters-no-game = En ese texto no hay ninguna partida. Si tu rival escribió solo una jugada, abre la partida y hazla en el tablero.

## An error

letters-still-in-play = es una partida por mensaje que sigue en juego
