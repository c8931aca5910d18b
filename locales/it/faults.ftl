## Moves

faults-not-a-move = «{ $text }» non è una mossa: usa le caselle 1-32, come in 11-15 o 9x18x27
faults-no-piece =
    { $side ->
        [red] il Rosso non ha pezzi in { $square }
       *[white] il Bianco non ha pezzi in { $square }
    }
faults-must-capture =
    { $side ->
        [red] il Rosso deve mangiare: { $moves }
       *[white] il Bianco deve mangiare: { $moves }
    }
faults-unreachable = il pezzo in { $from } non può andare in { $to }
faults-routes = c’è più di un percorso possibile: { $moves }
faults-either = { $first } o { $second }
faults-game-over = la partita è finita

## Positions

faults-fen-shape = un FEN indica chi muove e le caselle dei due colori, come in B:W21,22,K30:B1,2
faults-fen-turn = il turno deve essere B o W, non «{ $text }»
faults-fen-square = «{ $text }» non è una casella da 1 a 32, né un intervallo di caselle
faults-empty-board = la damiera è vuota
faults-too-many-pieces =
    { $side ->
        [red] il Rosso ha { $count } pezzi, e il massimo è 12
       *[white] il Bianco ha { $count } pezzi, e il massimo è 12
    }
faults-repeated-square = la casella { $square } è usata due volte
faults-uncrowned-man =
    { $side ->
        [red] la pedina del Rosso in { $square } è sull’ultima riga, quindi deve essere una dama
       *[white] la pedina del Bianco in { $square } è sull’ultima riga, quindi deve essere una dama
    }

## Typed dates

faults-date-unreadable = scrivi la data come 1946, 1946-06 o 1946-06-21
faults-date-impossible = { $text } non è una data del calendario
faults-date-ambiguous = { $text } può essere { $first } o { $second }: scrivila in uno di questi modi

## A whole file or text

faults-too-large = supera il limite di { $size } MB
faults-not-text = non è un file di testo, quindi non è PDN
faults-no-game = nel testo non ci sono partite
faults-format-raven = è un file di Raven Checkers (.rcf), non PDN: salva le partite come PDN in quel programma
faults-format-match-log = è il registro di un match di CheckerBoard, non PDN: salva le partite come PDN in quel programma
faults-format-sgf = è un file SGF, come quelli di gcheckers, non PDN: salva le partite come PDN in quel programma

## One game of a text

faults-at-move = { $cause } (mossa { $number })
faults-illegal = { $text } non è valida: { $cause }
faults-ambiguous = { $text } è ambigua: { $cause }
faults-bad-setup = la posizione iniziale non è valida: { $cause }
faults-unclosed = questa «{ $bracket }» non viene mai chiusa
faults-second-game = qui inizia un’altra partita
faults-doubtful-move = { $text } può essere stata giocata o solo citata: numera le mosse, o metti il commento tra { "{" }graffe{ "}" }
faults-doubtful-order = { $text } può essere la mossa successiva, o appartenere a un’altra colonna o partita: numera le mosse in ordine, e chiudi ogni partita con il risultato
faults-white-first = { $text } non è valida come prima mossa: è del Bianco, e inizia il Rosso

## Limits

faults-limit-text = oltre il limite di { $count } byte in un commento o tag
faults-limit-nesting = oltre il limite di { $count } varianti annidate
faults-limit-tags = oltre il limite di { $count } tag in una partita
faults-limit-items = oltre il limite di { $count } mosse e note in una partita

## Another kind of draughts

faults-other-variant = sembra un altro tipo di dama, non dama inglese: { $cause }
faults-sign-variant = il tag Variant è { $text }
faults-sign-type = il tag GameType è { $text }
faults-sign-known-type =
    il tag GameType è { $kind } ({ $kind ->
        [20] internazionale 10×10
        [22] italiana
        [23] pool americana
        [24] spagnola
        [25] russa
        [26] brasiliana
        [27] canadese
        [28] portoghese
        [29] ceca
        [30] turca
        [31] thailandese
        [40] frisone
       *[41] Spantsiretti
    })
faults-sign-neighbours = lo sembrano anche le partite precedenti
faults-sign-russian = inizia il Bianco, come nella dama russa
faults-sign-larger-board = ha caselle oltre la 32, come su una damiera 10×10
faults-sign-mirrored = le sue mosse tornano su una damiera a specchio, come nella dama italiana
faults-sign-white-first = { $text } non è valida come prima mossa, perché il Bianco muove per secondo
faults-sign-lettered = le sue caselle hanno lettere, e { $cause }

## A starting position that is given in words

faults-unclear-setup = la posizione iniziale non è chiara: { $cause }
faults-setup-differs = è diversa dal tag FEN
faults-setup-in-comment = c’è un FEN in un commento
faults-setup-disputed-turn = il testo e il FEN non concordano su chi muove
faults-setup-no-turn = non dice chi muove
faults-setup-no-position = manca la posizione del problema
faults-setup-no-pieces =
    { $side ->
        [red] mancano i pezzi del Rosso
       *[white] mancano i pezzi del Bianco
    }
faults-setup-unowned = «{ $text }» non dice di chi sono questi pezzi
faults-setup-not-understood = «{ $text }» non si capisce

## Edits in Study

faults-no-such-move = quella mossa non è nella partita
faults-tag-name = «{ $text }» non si può usare come tag
faults-too-long = un commento o un tag contiene al massimo { $size } MB
faults-not-a-variation = quella mossa non inizia una variante

## Warnings about a game that was read all the same

faults-not-played =
    { $count ->
        [one] { $text } è in un commento, e non viene giocata.
       *[other] Queste mosse sono nei commenti, e non vengono giocate: { $text }.
    }
faults-not-placed = Da questo non è stato ricavato nessun pezzo: { $text }.
faults-loose-move = { $text } non ha il trattino, ed è letta come una mossa.
faults-goes-on = { $text } è letta come seguito delle mosse sopra.
faults-no-ending = Non ha un risultato, e si considera finita dove inizia un’altra partita.
faults-may-be-columns = Le mosse sono lette per righe, ma sono valide anche per colonne.
faults-named-first = Il primo nome è { $name }, quindi si suppone che avesse il Rosso.
faults-turned-board = Chi muove per primo dal lato di a1 è considerato il Rosso.
faults-reversed-result = KCheckers e QCheckers danno prima i punti del Bianco, quindi il risultato { $result } viene invertito.
faults-two-results = Il risultato è indicato sia come { $first } sia come { $second }.
faults-other-ending = Il risultato indicato è { $result }, ma le mosse finiscono con { $ending }.
faults-lost-on-board =
    { $side ->
        [red] Il risultato indicato è { $result }, ma alla fine il Rosso non ha mosse, quindi ha perso.
       *[white] Il risultato indicato è { $result }, ma alla fine il Bianco non ha mosse, quindi ha perso.
    }
faults-miscounted = Le mosse tra i numeri { $from } e { $to } non tornano.
