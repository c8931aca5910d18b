## The message, as the friend reads it in a chat or a mail

letters-lines =
    { $above }
    { $below }
letters-nameless =
    { $side ->
        [red] Rosso
       *[white] Bianco
    }
letters-seat =
    { $side ->
        [red] { $name } (Rosso)
       *[white] { $name } (Bianco)
    }
letters-heading = Dama inglese: { $red } contro { $white }
letters-played = Mossa { $number }: { $name } ha giocato { $move }.
letters-offers-draw = { $name } propone la patta. Accetta, o muovi.
letters-resigned = { $loser } ha abbandonato: vince { $winner }.
letters-draw-agreed = Patta di comune accordo.
letters-wins = Vince { $name }.
letters-drawn = La partita è patta.
letters-invites = { $name } ti invita a fare la prima mossa.
letters-your-move = Tocca a te.
letters-how-to-answer = Apri questo messaggio in Checkers Master, o rispondi con i numeri delle due caselle della tua mossa.

## Why a message that the player brought in changed nothing

letters-too-long = Il testo è troppo lungo per essere un messaggio. Copia solo il messaggio con il link.
letters-newer = Il messaggio viene da un Checkers Master più recente. Aggiorna l’app per leggerlo.
letters-damaged = Il messaggio è tagliato o danneggiato. Copialo per intero, o fattelo rimandare.
letters-illegal = Il messaggio ha una mossa contro le regole, quindi non è stato giocato nulla.
letters-changes-moves = Il messaggio cambia mosse già giocate, quindi la tua partita resta com’è.
letters-anothers = Quella partita è di un giocatore che l’ha eliminata, o che è stato rimosso.
letters-over = Quella partita è già finita.
letters-repeated = Hai già questo messaggio.
letters-old = È un messaggio vecchio. La partita è andata avanti.
letters-own = Questo messaggio è tuo. Invialo a chi gioca con te, e porta qui la sua risposta.
letters-no-game = Nel testo non c’è nessuna partita. Se hai ricevuto solo una mossa, apri la partita e falla sulla damiera.

## An error

letters-still-in-play = è una partita per messaggio ancora in corso
