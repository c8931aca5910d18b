## The rail of tabs

app-places = Secciones
app-your-page = { $name }: tu página
app-now-playing = Ahora juega { $name }.
app-drop-here = Suelta aquí partidas o una copia de seguridad

## The steps of Today's round

app-daily-puzzle = Reto del día
app-my-mistakes = Mis errores
app-openings = Aperturas
app-next-step =
    { $step ->
        [daily] Ir al reto
        [mistakes] Ir a errores
        [openings] Ir a aperturas
       *[lesson] Ir a la lección
    }
app-finish = Terminar

## Notices

app-dismiss = Cerrar aviso
app-went-wrong = Algo salió mal: { $cause }
app-unread = No se pudieron leer tus partidas y ajustes: { $cause }. Puedes seguir jugando, y volverán cuando se puedan leer.
app-unsaved = No se está guardando nada: { $cause }. Puedes seguir jugando, y todo se guardará cuando se pueda.
app-rescue = Guardar copia en otro lugar
app-read-again = Ya tienes otra vez tus partidas y ajustes.
app-saved-again = Todo está guardado.

## In place of a screen, or of the whole app

app-could-not-start = Checkers Master no pudo iniciarse
app-screen-failed = No se pudo mostrar esta pantalla
app-own-fault = El error es de la app y no afecta a tus partidas guardadas.
app-for-bug-report = Si quieres informar del error, también está en errors.log (en «Acerca de»): { $cause }

## Closing the window while work cannot be saved

app-work-safe = Tu trabajo está a salvo
app-work-unsaved = Hay trabajo sin guardar
app-now-saved = Ya se guardó todo.
app-rescued-as = Está en { $file }. Para recuperarlo, abre ese archivo con Checkers Master, aquí o en otro dispositivo.
app-latest-unsaved = No se pudieron guardar tus últimas jugadas y cambios: { $cause }.
app-would-be-lost = Si cierras la app ahora, se perderán.
app-still-unsaved = Aún no se pueden guardar: { $cause }.
app-stay = Quedarme
app-close = Cerrar la app
app-close-anyway = Cerrar igual
