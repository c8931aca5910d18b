## Work in progress, and its failure

backups-doing =
    { $work ->
        [back-up] Haciendo la copia
        [read] Leyendo la copia
        [merge] Fusionando
        [replace] Reemplazando
       *[undo] Deshaciendo la restauración
    }
backups-failed =
    { $work ->
        [back-up] No se hizo la copia
        [read] No se pudo abrir
        [merge] No se fusionó nada
        [replace] No se reemplazó nada
       *[undo] No se deshizo la restauración
    }
backups-cause = El motivo: { $cause }.
backups-ok = Aceptar

## A backup has been made

backups-saved = Copia guardada
backups-saved-in = Está en { $file }.
backups-rescued = Abre ese archivo con Checkers Master para recuperar tu trabajo. No incluye lo que hagas desde ahora.
backups-to-send = Abre ese archivo con Checkers Master en otro dispositivo, y se añadirá a lo que haya allí.

## A notice

backups-found = La copia de otro dispositivo tiene algo que falta aquí.
backups-see-found = Ver qué añade

## Before a restore

backups-merge-title = ¿Fusionar esta copia?
backups-nothing-to-add = Nada que añadir
backups-all-here = Todo lo de esta copia ya está aquí.
backups-go-back = Para volver a como estaba entonces, reemplázalo todo.
backups-to-add = Qué se añadirá
backups-ask-who = ¿Alguien está aquí con otro nombre?
backups-replace-instead = O reemplazar todo
backups-merge = Fusionar
backups-replace-title = ¿Reemplazar todo?
backups-replace-text = Este dispositivo tendrá solo lo que hay en la copia.
backups-to-go = Qué se perderá
backups-replace-is-safe = Antes se guarda una copia de lo que hay aquí, y «Deshacer» lo recupera.
backups-replace = Reemplazar

## Which player here is a player in the backup

backups-who-is = ¿Quién aparece en la copia como { $name }?
backups-who-is-unnamed = ¿Quién aparece en la copia como «{ $name }»?
backups-plays-here = Ya juega en este dispositivo
backups-someone-else = Otra persona
backups-added-as-another = Se añade como otro jugador

## After a restore

backups-merged = Copia fusionada
backups-was-all-here = Todo lo de la copia ya estaba aquí.
backups-added = Se añadió
backups-replaced = Todo reemplazado
backups-replaced-text = Este dispositivo tiene ahora lo que había en la copia.
backups-undo-later = También puedes deshacerlo más tarde, en Ajustes.
backups-undo = Deshacer
backups-undone = Restauración deshecha
backups-undone-text = Todo está como antes, junto con lo que se haya jugado después.

## The list of what a restore adds or takes away

backups-is-new = Nuevo jugador
backups-is-removed = En Jugadores archivados
backups-is-missing = No está en la copia
backups-games-will-delete =
    { $count ->
        [one] { $count } partida borrada en la copia se borrará también aquí.
       *[other] { $count } partidas borradas en la copia se borrarán también aquí.
    }
backups-games-deleted =
    { $count ->
        [one] Se borró { $count } partida, como en la copia.
       *[other] Se borraron { $count } partidas, como en la copia.
    }
backups-games-will-return =
    { $count ->
        [one] Volverá { $count } partida borrada aquí.
       *[other] Volverán { $count } partidas borradas aquí.
    }
backups-player-will-delete = En la copia se borró a { $name } para siempre, y aquí se hará lo mismo.
backups-player-deleted = Se borró a { $name } para siempre, como en la copia.
backups-player-will-return = Se recuperará a { $name }, que se había borrado aquí.
backups-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
backups-games-played-on =
    { $count ->
        [one] { $count } partida con más jugadas
       *[other] { $count } partidas con más jugadas
    }
backups-reviews =
    { $count ->
        [one] { $count } revisión
       *[other] { $count } revisiones
    }
backups-attempts =
    { $count ->
        [one] { $count } intento en retos y lecciones
       *[other] { $count } intentos en retos y lecciones
    }
backups-imported-games =
    { $count ->
        [one] { $count } partida importada
       *[other] { $count } partidas importadas
    }
backups-annotated-games =
    { $count ->
        [one] { $count } partida con notas o datos
       *[other] { $count } partidas con notas o datos
    }
backups-player-small-changes = Ajustes u otros cambios pequeños
backups-in-games = En Partidas
backups-in-club = En tu club
backups-round-robins =
    { $count ->
        [one] Novedades de { $count } liga
       *[other] Novedades de { $count } ligas
    }
backups-small-changes = Solo cambios pequeños, como en una colección o un ajuste.
