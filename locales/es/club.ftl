## The club’s page

club-title = Tu club
club-tools = Hojas de retos y PIN
club-sheets = Hojas de retos
club-sheets-detail = Seis por página, con las soluciones en una página aparte.
club-make-sheets = Crear hojas
club-unread = No se pudo leer el club: { $cause }.

## The table of players

club-players = Jugadores
club-print = Imprimir
club-export = Exportar CSV
club-player = Jugador
club-lessons-done = Lecciones
club-game-rating = Puntuación en partidas
club-puzzle-rating = Puntuación en retos
club-games = Partidas
club-last-played = Última vez
club-costs-most = Punto débil
club-add-players = Para añadir los jugadores de otro dispositivo, restaura su copia en Ajustes.
club-lessons-of = { $done } de { $total }

## Saving a page or a table

club-saved = Se guardó como { $file }.
club-saved-to-print = Se guardó como { $file }. Ábrelo en un navegador para imprimirlo.
club-not-saved = No se pudo guardar: { $cause }.

## Puzzle sheets

club-difficulty = Dificultad, dentro del tema
club-easy = Fácil
club-medium = Media
club-hard = Difícil
club-pages = Páginas, de seis retos cada una
club-theme = Tema
club-mixed = Variados
club-save-sheets = Guardar para imprimir

## The list of round robins

club-round-robins = Ligas
club-round-robin-detail = Todos contra todos una vez, en la app o en un tablero real.
club-new-round-robin = Nueva liga
club-entrants =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
club-round-robin = Liga
club-finished = Terminada
club-games-played = Partidas jugadas: { $played } de { $total }

## A new round robin

club-name = Nombre
club-choose-all = Todos
club-choose-none = Ninguno
club-clock = Reloj, para jugar en la app
club-no-clock = No
club-too-few = Elige tres jugadores o más.
club-begin = Empezar
club-begin-with = Empezar con { $count } jugadores
club-plan = { $games } partidas en { $rounds } rondas.
club-plan-with-byes = { $games } partidas en { $rounds } rondas, con un descanso por jugador.
club-minutes = { $count } min
club-not-begun = No se puede empezar: { $cause }.

## A round robin’s page

club-delete = Borrar esta liga
club-delete-title = ¿Borrar para siempre?
club-delete-text = Sus emparejamientos y su clasificación desaparecerán, aquí y en todo dispositivo que fusione una copia posterior. Cada jugador conserva las partidas que jugó en la app.
club-delete-for-good = Borrar para siempre
club-keep = Conservar
club-deleted = Esta liga se borró.
club-round-robin-unread = No se pudo leer: { $cause }.

## Its rounds

club-round = Ronda { $number } de { $total }
club-previous-round = Ronda anterior
club-next-round = Ronda siguiente
club-begun = En juego
club-choose-pairing = Elige una partida para jugarla aquí o anotar su resultado.
club-pairing-open = { $red } contra { $white }
club-pairing-begun = { $red } En juego { $white }
club-bye = { $name } descansa.

## One pairing

club-pairing = Emparejamiento
club-play-here = Jugar en este dispositivo
club-carry-on = Seguir la partida
club-enter-result = Resultado en un tablero real
club-result = Resultado
club-draw = Tablas
club-result-entered = Se anotó a mano, y cuenta en lugar de su partida en la app.
club-result-played = Es el de su partida en la app. Si eliges otro, contará ese.
club-withdraw-result = Quitar el resultado anotado
club-name-won = Ganó { $name }
club-absent = { $name } no juega en este dispositivo.
club-pairing-failed = No funcionó: { $cause }.

## The standings

club-standings = Clasificación
club-final-standings = Clasificación final
club-place = Puesto
club-won = Ganadas
club-drawn = Tablas
club-lost = Perdidas
club-won-letter = G
club-drawn-letter = T
club-lost-letter = P
club-points = Puntos
club-scoring = La victoria da 2 puntos, y las tablas, 1. A igualdad de puntos, deciden las partidas entre los empatados y luego las victorias.
