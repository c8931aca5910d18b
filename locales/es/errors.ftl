## The app itself

errors-stale = la partida ya avanzó
errors-panic = la app tuvo un error interno. Los detalles están en errors.log
errors-internal = la app tuvo un error interno ({ $detail })
errors-bad-setting = ese ajuste no se puede usar ({ $detail })
errors-cancelled = se canceló

## Any file

errors-disk-full = el disco está lleno
errors-no-permission = la app no tiene permiso
errors-read-only = el archivo o su disco es de solo lectura
errors-not-found = no se encontró el archivo o la carpeta
errors-is-a-folder = es una carpeta
errors-cannot-open = el archivo no se puede abrir
errors-file-locked = otro programa está usando el archivo
errors-damaged-file = el archivo está dañado
errors-disk-failed = no se pudo leer o escribir en el disco
errors-system = el sistema dice «{ $detail }»
errors-unwritable = no se puede escribir en { $path }: { $cause }

## The saved data

errors-no-data-folder = no hay carpeta personal donde guardar los datos; define CHECKERS_DATA_DIR
errors-in-use = hay otro Checkers Master abierto con la misma carpeta de datos
errors-closed = los datos ya se cerraron
errors-newer-version = las partidas guardadas son de una versión más nueva de Checkers Master
errors-damaged-record = un registro guardado está dañado
errors-data-locked = otro programa bloqueó los datos guardados

## Backups

errors-no-backup = el archivo no es una copia completa de Checkers Master
errors-backup-unread = el archivo no es una copia completa de Checkers Master ({ $cause })
errors-backup-left-folder = esa copia ya no está en la carpeta
errors-backup-not-kept = esa copia ya no se conserva
errors-no-restore = no hay ninguna restauración que deshacer

## Endgame tables

errors-tables-running = ya se están creando las bases de finales en { $path }
errors-tables-no-room = las bases de finales necesitan { $needed } MB más en { $path }, y solo hay { $free } MB libres
errors-tables-unusable = una base de finales de { $path } no sirve: borra la carpeta y créalas de nuevo
errors-table-unused = la base de finales { $path } no se usa, porque { $cause }
errors-table-unreadable = no se puede leer: { $cause }
errors-table-foreign = no es una base de finales
errors-table-format = tiene el formato { $format }, que esta versión no lee
errors-table-length = está cortada o su tamaño es incorrecto
errors-table-checksum = su suma de verificación no coincide
errors-table-contents = no contiene el final que indica su nombre

## Players and the PIN

errors-long-name = un nombre puede tener hasta { $count } letras
errors-name-taken = otro jugador ya tiene ese nombre
errors-only-player = no se puede archivar al único jugador
errors-wrong-pin = ese no es el PIN
errors-pin-digits = un PIN tiene { $count } cifras
errors-wrong-word = esa no es la palabra
errors-needs-pin = hace falta el PIN

## Play

errors-not-your-turn = no es tu turno
errors-not-computers-turn = no es el turno de la máquina
errors-two-people = están jugando dos personas
errors-already-rated = tus partidas ya te dieron una puntuación
errors-no-such-opponent = tu rival no es otro jugador de este dispositivo
errors-large-handicap = el hándicap es de 4 peones como máximo
errors-over-no-pieces =
    { $side ->
        [red] la partida ya terminó, porque las rojas no tienen fichas
       *[white] la partida ya terminó, porque las blancas no tienen fichas
    }
errors-over-no-move =
    { $side ->
        [red] la partida ya terminó, porque las rojas no pueden mover
       *[white] la partida ya terminó, porque las blancas no pueden mover
    }
errors-no-such-level = no existe el nivel { $level }
errors-clock-time = el reloj debe tener algo de tiempo, y { $count } minutos como máximo
errors-clock-increment = se pueden añadir hasta { $count } segundos por jugada
errors-clock-period = un periodo tiene de 1 a { $count } jugadas

## Games, which is the name of a screen

errors-no-such-game = esa partida ya no está en Partidas
errors-moves-missing = faltan sus jugadas
errors-importing = hay una importación en curso; reinténtalo cuando termine
errors-unsavable = la partida es demasiado grande para guardarla: { $cause }
errors-no-such-collection = esa colección ya no está en Partidas
errors-collection-unnamed = la colección necesita un nombre
errors-long-collection = un nombre puede tener hasta { $count } caracteres
errors-collection-taken = ya hay una colección con ese nombre
errors-dates-reversed = «Desde» es posterior a «Hasta»

## Study and Review

errors-no-such-square = las casillas van del 1 al 32
errors-several-games = el texto tiene varias partidas, así que impórtalo en Partidas
errors-edit-unsavable = no se pudo guardar: { $cause }
errors-review-unsaved = la revisión aún no se ha guardado
