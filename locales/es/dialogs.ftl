## Their titles

dialogs-import = Importar partidas
dialogs-export = Exportar partidas
dialogs-back-up = Guardar copia de seguridad
dialogs-restore = Restaurar
dialogs-backup-folder = Guardar las copias en
dialogs-save-picture = Guardar la imagen
dialogs-save-page = Guardar la página
dialogs-save-table = Guardar la tabla
dialogs-save-move = Guardar la jugada
dialogs-save-log = Guardar el registro de errores

## The kinds of file that they offer to show

dialogs-kind-games = Partidas de damas
dialogs-kind-games-and-backups = Partidas de damas y copias de seguridad
dialogs-kind-backups = Copias de seguridad de Checkers Master
dialogs-kind-moves = Jugadas de damas
dialogs-kind-pictures = Imágenes
dialogs-kind-pages = Páginas web
dialogs-kind-spreadsheets = Hojas de cálculo
dialogs-kind-logs = Registros
dialogs-kind-all = Todos los archivos

## Names for new files, without the ending: only small letters with no accents, and hyphens

dialogs-file-game = partida
dialogs-file-games = partidas
dialogs-file-opening = apertura
dialogs-file-position = posicion
dialogs-file-board = tablero
dialogs-file-move = jugada

## Errors

dialogs-nameless-file = Partidas
dialogs-unwritable = no se puede escribir { $name }: { $cause }
dialogs-read-back-wrong = al leerlo, no era igual a lo escrito
dialogs-may-be-damaged = { $cause }, y lo que hay ahora puede estar dañado
dialogs-no-dialog = no se pudo mostrar la ventana de archivos: { $cause }
dialogs-no-share-sheet = no se pudo mostrar el panel de compartir: { $cause }
dialogs-only-on-a-phone = solo existe en los teléfonos
dialogs-window-not-ready = la ventana no está lista
dialogs-no-such-command = esa orden no existe
