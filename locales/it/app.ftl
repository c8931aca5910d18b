## The rail of tabs

app-places = Sezioni
app-your-page = { $name }: la tua pagina
app-now-playing = Ora gioca { $name }.
app-drop-here = Rilascia qui partite o un backup

## The steps of Today's round

app-daily-puzzle = Quiz del giorno
app-my-mistakes = I miei errori
app-openings = Aperture
app-next-step =
    { $step ->
        [daily] Poi: quiz
        [mistakes] Poi: errori
        [openings] Poi: aperture
       *[lesson] Poi: lezione
    }
app-finish = Termina

## Notices

app-dismiss = Chiudi
app-went-wrong = Qualcosa è andato storto: { $cause }
app-unread = Impossibile leggere partite e opzioni: { $cause }. Puoi giocare lo stesso: torneranno appena si potranno leggere.
app-unsaved = Non viene salvato nulla: { $cause }. Puoi giocare lo stesso: tutto verrà salvato appena possibile.
app-rescue = Salva un backup altrove
app-read-again = Le tue partite e le opzioni sono tornate.
app-saved-again = È tutto salvato.

## In place of a screen, or of the whole app

app-could-not-start = Checkers Master non è riuscito ad avviarsi
app-screen-failed = Impossibile mostrare questa schermata
app-own-fault = È un errore dell’app, e le partite salvate sono al sicuro.
app-for-bug-report = Se vuoi segnalarlo, questo testo è anche in errors.log, che trovi in Informazioni: { $cause }

## Closing the window while work cannot be saved

app-work-safe = Il tuo lavoro è al sicuro
app-work-unsaved = Qualcosa non è salvato
app-now-saved = Ora è tutto salvato.
app-rescued-as = È in { $file }. Per riaverlo, apri quel file con Checkers Master, qui o su un altro dispositivo.
app-latest-unsaved = Impossibile salvare le ultime mosse e modifiche: { $cause }.
app-would-be-lost = Se chiudi l’app adesso, andranno perse.
app-still-unsaved = Non si possono ancora salvare: { $cause }.
app-stay = Resta
app-close = Chiudi l’app
app-close-anyway = Chiudi lo stesso
