## How a game stands, with no full stop

friends-your-move = Tocca a te
friends-their-move = In attesa
friends-unsent = Da inviare
friends-draw = Patta
friends-you-win = Hai vinto
friends-name-wins = Vince { $name }
friends-headline = { $headline }.

## The sentence after that

friends-you-resigned = Hai abbandonato.
friends-you-offer-draw = Proponi la patta.
friends-offer-goes-with-this = La tua proposta di patta parte con questa mossa.
friends-offer-goes-with-next = La tua proposta di patta partirà con la tua mossa.
friends-can-change = Puoi cambiare mossa finché non la invii.
friends-have-offered = Hai proposto la patta.
friends-enter-answer = Se la risposta è solo una mossa, falla sulla damiera.
friends-first-move = Fai la prima mossa, poi inviala.
friends-moves-first = Inizia { $name }, dopo il tuo invito.
friends-draw-offered = { $name } propone la patta. Accetta, o muovi per continuare.
friends-entered = Hai inserito { $move } per { $name }.
friends-played = { $name } ha giocato { $move }.
friends-played-capture = { $name } ha giocato { $move }, e devi mangiare.

## The buttons under the board

friends-send-move = Invia la mossa
friends-send-offer = Invia proposta
friends-send-invitation = Invia l’invito
friends-send-ending = Invia il risultato
friends-send-result = Invia esito
friends-rematch = Rivincita
friends-review = Rivedi
friends-back-to-game = Alla partita
friends-send-again = Invia ancora
friends-paste-answer = Incolla risposta
friends-take-back = Ritira mossa
friends-accept-draw = Accetta la patta

## The game’s screen

friends-title = Per messaggio
friends-earlier-position = Posizione precedente
friends-your-side =
    { $side ->
        [red] Hai il Rosso
       *[white] Hai il Bianco
    }
friends-unopened = Impossibile aprire la partita: { $cause }.
friends-deleted = è stata eliminata

## The game’s menu, and its questions

friends-paste = Incolla un messaggio
friends-flip = Gira la damiera
friends-offer-draw = Proponi la patta
friends-withdraw-offer = Non proporre la patta
friends-resign = Abbandona
friends-they-resigned = L’avversario ha abbandonato
friends-we-agreed = Abbiamo concordato la patta
friends-delete = Elimina la partita
friends-resign-title = Abbandonare la partita?
friends-resign-text = Vincerà { $name }.
friends-resign-and-send = Abbandona e invia
friends-keep-playing = Continua
friends-end-as-win = Chiudere con una vittoria?
friends-end-as-win-text = Serve quando { $name } ha abbandonato a parole, e non dall’app.
friends-end-as-draw = Chiudere con una patta?
friends-end-as-draw-text = Serve quando { $name } ha accettato a parole, e non dall’app.
friends-end = Chiudi la partita
friends-delete-title = Eliminare la partita?
friends-delete-finished = Conta comunque nei tuoi risultati.
friends-keep = Tienila
friends-delete-unfinished = { $name } non lo saprà, e il suo prossimo messaggio la farà tornare.

## Sending a message

friends-send-title = Invia il messaggio
friends-share = Condividi
friends-share-text = Condividi solo il testo
friends-copy = Copia
friends-copy-picture = Copia immagine
friends-save-file = Salva come file
friends-qr-caption = Da inquadrare col telefono
friends-copied = Messaggio copiato. Incollalo in una chat o in un’email.
friends-picture-copied = Immagine copiata.
friends-saved = Salvato come { $file }.
friends-not-sent = Non ha funzionato: { $cause }
friends-qr = Il messaggio come codice QR

## The list of games, and a message that arrives

friends-games = Partite per messaggio
friends-offers-draw = Propone la patta
friends-paste-title = Il messaggio ricevuto
friends-message = Il messaggio
friends-paste-here = Incolla qui il messaggio
friends-open-game = Apri la partita
friends-refused = Non è cambiato nulla
friends-ok = OK
friends-asks-title = È giusto?
friends-asks = Il messaggio dice che hai fatto qualcosa che non è partito da questo dispositivo:
friends-deny = No, lascia stare
friends-vouch = Sì, è vero
friends-you-played = Hai giocato { $moves }.
friends-you-agreed = Hai accettato la patta.
