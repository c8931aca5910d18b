## The menu under More

playsheets-flip = Girar el tablero
playsheets-coach-off = Desactivar el entrenador
playsheets-coach-on = Activar el entrenador
playsheets-open-in-study = Ver en Estudio
playsheets-paste = Pegar un mensaje recibido
playsheets-mute = Silenciar
playsheets-sound-on = Activar el sonido
playsheets-offer-draw = Ofrecer tablas
playsheets-resign = Rendirse

## Resigning

playsheets-resign-game = ¿Te rindes?
playsheets-resign-for-name = ¿Se rinde { $name }?
playsheets-resign-for-side =
    { $side ->
        [red] ¿Se rinden las rojas?
       *[white] ¿Se rinden las blancas?
    }
playsheets-name-will-win = Ganará { $name }.
playsheets-side-will-win =
    { $side ->
        [red] Ganarán las rojas.
       *[white] Ganarán las blancas.
    }
playsheets-keep-playing = Seguir jugando

## A draw between two people

playsheets-name-offers-draw = { $name } ofrece tablas
playsheets-side-offers-draw =
    { $side ->
        [red] Las rojas ofrecen tablas
       *[white] Las blancas ofrecen tablas
    }
playsheets-ask-name = { $name }, ¿aceptas?
playsheets-ask-side =
    { $side ->
        [red] ¿Aceptan las rojas?
       *[white] ¿Aceptan las blancas?
    }
playsheets-accept-draw = Aceptar tablas
playsheets-decline-draw = Seguir

## The coach’s warning

playsheets-coach = Entrenador
playsheets-careful = Cuidado.
playsheets-play-on = Seguir
playsheets-take-back = Deshacer
playsheets-warning-spoken = Cuidado. { $warning } Puedes deshacer o seguir.

## The opponent’s sheet

playsheets-your-opponent = Tu rival
playsheets-counts = Esta partida cuenta para tu puntuación
playsheets-does-not-count = Esta partida no cuenta para tu puntuación
playsheets-counts-unless = Dejará de contar si deshaces, pides una pista, te avisa el entrenador, cambias de nivel o la abres en Estudio o en Revisión antes del final.
playsheets-unrated-help = Tuviste ayuda: una jugada deshecha, una pista, un aviso del entrenador, un cambio de nivel o un vistazo en Estudio o en Revisión.
playsheets-unrated-handicap = Empezó con hándicap. Solo cuentan el inicio normal y los sorteos.
playsheets-unrated-position = Empezó desde otra posición. Solo cuentan el inicio normal y los sorteos.
playsheets-unrated-eleven-man = Empezó con once peones por bando. Solo cuentan las partidas con los doce.
playsheets-unrated-no-move = Terminó antes de que movieras.
playsheets-unrated-two-players = Solo cuentan las partidas contra la máquina.
playsheets-your-rating = Tu puntuación es { $rating } en esta escalera, que es nuestra y no de una federación.
