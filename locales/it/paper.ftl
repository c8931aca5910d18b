## A game or an opening, with diagrams

paper-round = Turno { $round }
paper-outcome =
    { $winner ->
        [red] Vince il Rosso
        [white] Vince il Bianco
       *[none] Patta
    }
paper-ending =
    { $winner ->
        [red] Vince il Rosso.
        [white] Vince il Bianco.
       *[none] Patta.
    }
paper-to-move =
    { $side ->
        [red] Muove il Rosso
       *[white] Muove il Bianco
    }
paper-cannot-move =
    { $side ->
        [red] Il Rosso non può muovere
       *[white] Il Bianco non può muovere
    }
paper-after = Dopo { $move } – { $state }
paper-from = Da { $fen }:

## A club's table of players

paper-players = Giocatori
paper-course-length =
    Il corso ha { $count ->
        [one] { $count } lezione
       *[other] { $count } lezioni
    }.
paper-player = Giocatore
paper-lessons-done = Lezioni fatte
paper-game-rating = Punteggio partite
paper-puzzle-rating = Punteggio quiz
paper-games = Partite
paper-last-played = Ultima volta
paper-costs-most = Punto debole
paper-csv-separator = ;

## A round robin: a tournament in which everyone plays everyone

paper-round-robin = Girone
paper-final-standings = Classifica finale
paper-standings =
    Classifica dopo { $played ->
        [one] { $played } partita
       *[other] { $played } partite
    } su { $games }
paper-scoring = La vittoria vale 2 punti e la patta 1. A pari punti contano gli scontri diretti, poi le vittorie.
paper-won = Vinte
paper-drawn = Patte
paper-lost = Perse
paper-points = Punti
paper-place = Posto
paper-result = Risultato
paper-bye = Riposo

## Sheets of puzzles

paper-mixed-puzzles = Quiz misti
paper-easy = Facile
paper-medium = Medio
paper-hard = Difficile
paper-set = Gruppo { $number }
paper-name = Nome: { $blank }
paper-answers = Soluzioni
paper-puzzle = Quiz
paper-first-move = Prima mossa
paper-and-then = E poi
paper-idea = Idea
paper-rating = Punteggio

## Names for new files, without the ending: only small letters with no accents, and hyphens

paper-file-players = giocatori
paper-file-round-robin = girone
paper-file-puzzles = quiz

## Errors

paper-entrants = servono da { $fewest } a { $most } giocatori
paper-name-too-long = il nome può avere al massimo { $most } lettere
paper-page-count = le pagine possono essere da 1 a { $most }
paper-absent = i due giocatori devono essere su questo dispositivo
paper-no-such-pairing = questo abbinamento non esiste
paper-no-such-theme = questo tema non esiste
