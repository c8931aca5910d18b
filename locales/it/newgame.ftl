## The sheet

newgame-title = Nuova partita
newgame-start-game = Inizia
newgame-change-level = Cambia solo livello
newgame-refused = Così non si può giocare: { $cause }.
newgame-bad-clock = all’orologio servono i minuti, e numeri interi di secondi e di mosse

## The choices

newgame-opponent = Avversario
newgame-computer = Computer
newgame-two-players = Due giocatori
newgame-by-message = Per messaggio
newgame-experience = Hai già giocato?
newgame-never = Mai
newgame-a-little = Un po’
newgame-a-lot = Molto
newgame-in-a-club = Al circolo
newgame-your-side = Il tuo colore
newgame-random-side = A caso

## The computer

newgame-level-rated = Livello { $level }, punteggio { $rating }
newgame-no-games = Ancora nessuna partita
newgame-record =
    { $results ->
        [won] Vinte: { $wins }
        [drew] Patte: { $draws }
        [lost] Perse: { $losses }
        [won-drew] Vinte: { $wins }, patte: { $draws }
        [won-lost] Vinte: { $wins }, perse: { $losses }
        [drew-lost] Patte: { $draws }, perse: { $losses }
       *[won-drew-lost] Vinte: { $wins }, patte: { $draws }, perse: { $losses }
    }
newgame-record-with-help =
    { $results ->
        [won] Vinte: { $wins } ({ $helped } con aiuto)
        [won-drew] Vinte: { $wins } ({ $helped } con aiuto), patte: { $draws }
        [won-lost] Vinte: { $wins } ({ $helped } con aiuto), perse: { $losses }
       *[won-drew-lost] Vinte: { $wins } ({ $helped } con aiuto), patte: { $draws }, perse: { $losses }
    }

## Two players

newgame-guests = Chi gioca contro di te
newgame-no-names = Solo Rosso e Bianco
newgame-no-names-detail = Senza nomi, e senza tenere il conto
newgame-add-player = Aggiungi giocatore
newgame-add-player-detail = Per tenere il conto delle vostre sfide

## A friend by message

newgame-friends-name = Con chi giochi
newgame-your-name = Il tuo nome
newgame-by-message-detail = Dopo ogni mossa invii un breve messaggio, per chat o email. Per risponderti non serve questa app.

## The folded row, and its summary

newgame-options = Orologio e inizio
newgame-summary-handicap = Handicap, amichevole
newgame-summary-ballot = Match a sorteggio
newgame-summary-position = Posizione, amichevole

## The clock

newgame-clock = Orologio
newgame-no-clock = No
newgame-hourly-clock = 30/ora
newgame-custom-clock = Altro
newgame-clock-minutes = Minuti
newgame-clock-increment = Secondi in più a mossa
newgame-clock-moves = Mosse in quel tempo
newgame-all-moves = Tutte
newgame-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
newgame-seconds =
    { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
newgame-time-each = { $time } a testa
newgame-time-each-plus = { $time } a testa, più { $added } a mossa
newgame-time-for-moves =
    { $moves ->
        [one] { $time } per { $moves } mossa
       *[other] { $time } ogni { $moves } mosse
    }
newgame-time-for-moves-plus =
    { $moves ->
        [one] { $time } per { $moves } mossa
       *[other] { $time } ogni { $moves } mosse
    }, più { $added } a mossa

## The start

newgame-start = Inizio
newgame-usual = Normale
newgame-handicap = Handicap
newgame-ballot = Sorteggio
newgame-position = Posizione
newgame-who-is-short = Chi ha meno pedine
newgame-computer-is-short = Il computer
newgame-you-are-short = Tu
newgame-men-short = Quante in meno
newgame-no-handicap = No
newgame-one-man = 1 pedina
newgame-deck = Tipo di sorteggio
newgame-three-move = Tre mosse
newgame-two-move = Due mosse
newgame-eleven-man = 11 pedine
newgame-three-move-detail = Si sorteggiano le prime tre mosse.
newgame-two-move-detail = Si sorteggia la prima mossa di ogni colore.
newgame-eleven-man-detail = Ogni colore perde una pedina e fa una mossa, a sorte.
newgame-ballot-number = Sorteggio { $number }
newgame-match-detail = Un match è di due partite, una per colore.
newgame-random-ballot = A caso
newgame-choose-ballot = Scegli
newgame-fen = Posizione in FEN
newgame-fen-example = FEN, come B:W18,22,K30:B9,10,K15
