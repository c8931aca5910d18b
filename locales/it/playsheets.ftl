## The menu under More

playsheets-flip = Gira la damiera
playsheets-coach-off = Disattiva il coach
playsheets-coach-on = Attiva il coach
playsheets-open-in-study = Apri in Studio
playsheets-paste = Incolla un messaggio ricevuto
playsheets-mute = Togli l’audio
playsheets-sound-on = Attiva l’audio
playsheets-offer-draw = Proponi la patta
playsheets-resign = Abbandona

## Resigning

playsheets-resign-game = Abbandonare la partita?
playsheets-resign-for-name = { $name } abbandona?
playsheets-resign-for-side =
    { $side ->
        [red] Il Rosso abbandona?
       *[white] Il Bianco abbandona?
    }
playsheets-name-will-win = Vincerà { $name }.
playsheets-side-will-win =
    { $side ->
        [red] Vincerà il Rosso.
       *[white] Vincerà il Bianco.
    }
playsheets-keep-playing = Continua

## A draw between two people

playsheets-name-offers-draw = { $name } propone la patta
playsheets-side-offers-draw =
    { $side ->
        [red] Il Rosso propone la patta
       *[white] Il Bianco propone la patta
    }
playsheets-ask-name = { $name }, accetti?
playsheets-ask-side =
    { $side ->
        [red] Rosso, accetti?
       *[white] Bianco, accetti?
    }
playsheets-accept-draw = Accetta la patta
playsheets-decline-draw = Continua

## The coach’s warning

playsheets-coach = Coach
playsheets-careful = Attenzione.
playsheets-play-on = Continua
playsheets-take-back = Ritira mossa
playsheets-warning-spoken = Attenzione. { $warning } Ritira la mossa, o continua.

## The opponent’s sheet

playsheets-your-opponent = Il tuo avversario
playsheets-counts = Questa partita vale per il tuo punteggio
playsheets-does-not-count = Questa partita non vale per il tuo punteggio
playsheets-counts-unless = Non varrà più dopo una mossa annullata, un indizio, un avviso del coach, un cambio di livello, o un’occhiata in Studio o alla revisione prima della fine.
playsheets-unrated-help = Hai avuto un aiuto: una mossa annullata, un indizio, un avviso del coach, un cambio di livello, o un’occhiata in Studio o alla revisione.
playsheets-unrated-handicap = È iniziata con un handicap. Valgono solo l’inizio normale e i sorteggi.
playsheets-unrated-position = È iniziata da una posizione scelta. Valgono solo l’inizio normale e i sorteggi.
playsheets-unrated-eleven-man = È iniziata con undici pedine a testa. Valgono solo le partite con tutte e dodici.
playsheets-unrated-no-move = È finita prima della tua prima mossa.
playsheets-unrated-two-players = Valgono solo le partite contro il computer.
playsheets-your-rating = Il tuo punteggio è { $rating } su questa scala, che è nostra e non di una federazione.
