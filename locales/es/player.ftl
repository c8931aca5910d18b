## Who is playing

player-edit = Editar
player-choose-name = Elige un nombre
player-others = Otros jugadores
player-club = Tu club
player-add = Añadir jugador
player-removed = Jugadores archivados
player-remove-title = ¿Archivar este jugador?
player-remove-text = Se guardarán aparte las partidas, las puntuaciones y el progreso de { $name }. En «Jugadores archivados», en esta página, puedes recuperarlos o borrarlos para siempre.
player-remove = Archivar
player-keep = Conservar
player-switch-to = Cambiar a { $name }

## Removed players

player-removed-detail = Todo lo que hicieron se conserva, también en tus copias. Recuperar a alguien no afecta a los demás.
player-bring-back = Recuperar
player-erase-title = ¿Borrar para siempre?
player-erase = Borrar para siempre
player-erase-text = Las partidas, las puntuaciones y el progreso de { $name } desaparecerán, aquí y en todo dispositivo que fusione una copia posterior. Los demás conservan sus partidas contra { $name }.
player-bring-back-name = Recuperar a { $name }
player-erase-name = Borrar a { $name }
player-erased = Se borró a { $name } para siempre.
player-not-brought-back = No se pudo recuperar: { $cause }.
player-not-erased = No se pudo borrar: { $cause }.

## Today: a short round of practice

player-today = Hoy
player-today-length = Unos cinco minutos
player-daily = Reto del día
player-daily-detail = El mismo para todos
player-mistakes = Mis errores
player-openings = Aperturas
player-lesson = Una lección
player-step-done = Hecho
player-start-round = Empezar lo de hoy
player-carry-on = Seguir
player-round-over = Eso es todo por hoy.
player-round-praise = Bien hecho.
player-play = Jugar una partida
player-mistakes-detail =
    { $count ->
        [one] { $count } posición de tus partidas
       *[other] { $count } posiciones de tus partidas
    }
player-openings-detail =
    { $count ->
        [one] { $count } posición por repasar
       *[other] { $count } posiciones por repasar
    }
player-steps-done = Llevas { $done } de { $total }

## The calendar

player-days-played = Días jugados
player-no-days = Cualquier partida o reto cuenta
player-earlier-month = Mes anterior
player-later-month = Mes siguiente
player-day-played = jugaste
player-days-in-all =
    { $count ->
        [one] { $count } día en total
       *[other] { $count } días en total
    }
player-days-in-month =
    { $count ->
        [one] { $month }: { $count } día jugado
       *[other] { $month }: { $count } días jugados
    }

## The rating

player-rating = Puntuación
player-in-games = En partidas
player-in-puzzles = En retos
player-no-game-rating = Termina una partida contra la máquina sin usar «Pista» ni «Deshacer» y tendrás puntuación.
player-no-puzzle-rating = Intenta un reto y tendrás puntuación en retos.
player-game-number = Partida { $number }
player-puzzle-number = Reto { $number }
player-game-story =
    { $result ->
        [lost] { $when }: perdiste contra { $name }
        [drew] { $when }: tablas con { $name }
       *[won] { $when }: ganaste contra { $name }
    }
player-puzzle-story =
    { $isSolved ->
        [yes] { $when }: resuelto
       *[no] { $when }: fallado
    }
player-unknown-level = nivel { $level }
player-best-rating = Tu récord: { $rating }
player-graph = Evolución de la puntuación
player-level-rating = { $name }: { $rating }

## The record

player-record = Tu historial
player-no-record = Termina una partida, y aquí verás tus victorias, tablas y derrotas contra cada rival.
player-unnamed-friend = Rival sin nombre
player-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
player-results =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws } en tablas, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
player-results-with-help =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    } ({ $helped } con ayuda), { $draws } en tablas, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }

## What costs most

player-costs = Tus puntos débiles
player-no-costs = Revisa una partida, y el entrenador anotará aquí qué te conviene practicar.
player-blunders =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }

## The ladder of computer opponents

player-ladder = La escalera
player-none-beaten = Elige con quién jugar
player-beaten = Superaste { $count } de { $total }

## A failure

player-unread = No se pudo leer tu progreso: { $cause }.
