## The stages of the course, as headings

tasks-stage-basics = Primi passi
tasks-stage-beginner = Principiante
tasks-stage-advanced = Avanzato
tasks-stage-endings = Finali
tasks-stage-classics = Classici

## What to do

tasks-play-and-win =
    { $side ->
        [red] Il Rosso muove e vince.
       *[white] Il Bianco muove e vince.
    }
tasks-play-and-draw =
    { $side ->
        [red] Il Rosso muove e patta.
       *[white] Il Bianco muove e patta.
    }
tasks-own-mistake = In partita hai giocato la mossa indicata. Trovane una migliore.

## What a wrong move costs

tasks-win-gone = La vittoria è sfumata.
tasks-game-lost = La partita è persa.
tasks-win-gone-to-a-draw =
    { $side ->
        [red] La vittoria è sfumata: ora il Rosso può tenere la patta.
       *[white] La vittoria è sfumata: ora il Bianco può tenere la patta.
    }
tasks-game-lost-by-force =
    { $side ->
        [red] La partita è persa: ora il Rosso può forzare la vittoria.
       *[white] La partita è persa: ora il Bianco può forzare la vittoria.
    }
tasks-no-win-found = Dopo questa mossa il motore non trova la vittoria.
tasks-no-hold-found = Dopo questa mossa il motore non trova la patta.
tasks-too-slow =
    { $side ->
        [red] Mossa lenta: ora il Rosso può resistere fino alla patta delle 40 mosse.
       *[white] Mossa lenta: ora il Bianco può resistere fino alla patta delle 40 mosse.
    }
tasks-allows-repetition =
    { $side ->
        [red] Così il Rosso ripete una posizione per la terza volta: è patta.
       *[white] Così il Bianco ripete una posizione per la terza volta: è patta.
    }
tasks-circling = Così giri in tondo, e rischi la patta per ripetizione.

## An exercise in winning a piece

tasks-attack-forces-capture =
    { $side ->
        [red] Sì! Il Rosso deve mangiare. Continua.
       *[white] Sì! Il Bianco deve mangiare. Continua.
    }
tasks-attack-goes-on =
    { $side ->
        [red] Sì! Ora il Rosso non può salvare tutto. Continua.
       *[white] Sì! Ora il Bianco non può salvare tutto. Continua.
    }
tasks-attack-missed =
    { $side ->
        [red] Potevi guadagnare un pezzo, ma così il Rosso se la cava.
       *[white] Potevi guadagnare un pezzo, ma così il Bianco se la cava.
    }
tasks-draws-the-game = Così è patta.

## A wrong move in an exercise on a good habit

tasks-outside-the-centre = Quella casella è fuori dal centro.
tasks-guard-moved = Così togli una guardia dalla base.
tasks-lets-a-king-through =
    { $side ->
        [red] Ora il Rosso arriva a dama.
       *[white] Ora il Bianco arriva a dama.
    }
tasks-on-the-edge = Così la pedina va sulla sponda, dove ha una sola strada.
tasks-no-trade =
    { $side ->
        [red] Così non forzi un cambio: il Rosso non ha nulla da mangiare.
       *[white] Così non forzi un cambio: il Bianco non ha nulla da mangiare.
    }
tasks-unwanted-trade =
    { $side ->
        [red] Così fai un cambio, e al Rosso conviene.
       *[white] Così fai un cambio, e al Bianco conviene.
    }
tasks-allows-a-trade =
    { $side ->
        [red] Ora il Rosso può forzare un cambio.
       *[white] Ora il Bianco può forzare un cambio.
    }

## An exercise with a target to reach

tasks-moves-needed =
    { $count ->
        [one] Bene. Basta ancora una mossa.
        [2] Bene. Servono altre due mosse.
       *[other] Bene. Servono altre { $count } mosse.
    }
tasks-another-move = Hai giocato { $played }.
tasks-another-square = Questa mossa finisce su un’altra casella.
tasks-takes-too-few =
    Così mangi { $count ->
        [one] un pezzo
        [2] due pezzi
       *[other] { $count } pezzi
    }, ma puoi prenderne di più.
tasks-no-crown = Questa mossa non porta a dama.
tasks-not-finished =
    { $side ->
        [red] Il Rosso può ancora muovere, quindi la partita continua.
       *[white] Il Bianco può ancora muovere, quindi la partita continua.
    }
tasks-too-late-to-reach = Ora non ci arrivi più in tempo.
tasks-too-late-to-capture = Ora non fai più in tempo a mangiare.
tasks-too-late-to-crown = Ora non fai più in tempo ad andare a dama.
tasks-too-late-to-finish =
    { $side ->
        [red] Ora il Rosso può resistere più a lungo.
       *[white] Ora il Bianco può resistere più a lungo.
    }

## A puzzle

tasks-puzzle-going = La mossa è questa. Continua.
tasks-puzzle-wins-too = Vince anche questa, ma la soluzione era un’altra.
tasks-puzzle-saves-too = Anche questa salva la partita, ma la soluzione era un’altra.
tasks-puzzle-good-too = La soluzione era un’altra, ma per il motore è buona anche la tua.

## What a hint would do

tasks-hint-costs-rating = costa punti
tasks-hint-ends-the-run = chiude la serie
tasks-hint-counts-as-a-miss = vale come errore

## Once it is solved

tasks-new-rating = Punteggio { $rating } ({ $change }).
tasks-will-come-back = La posizione tornerà.
tasks-comes-back =
    { $days ->
        [1] Torna domani.
       *[other] Torna tra { $days } giorni.
    }
tasks-learnt = Questa l’hai imparata.
tasks-missed-comes-back = Ciò che hai sbagliato torna domani.

## A problem from an imported book

tasks-problem = Problema
tasks-problem-numbered = Problema { $number }
tasks-problem-over = In questa posizione la partita è già finita.
tasks-problem-no-task = Il libro non dà un risultato, e il motore non trova vittorie per nessuno.
tasks-problem-unconfirmed-win = Il motore non conferma la vittoria indicata dal libro, quindi non può giudicare bene le tue mosse.
tasks-problem-unconfirmed-draw = Il motore non conferma la patta indicata dal libro, quindi non può giudicare bene le tue mosse.
tasks-problem-won-not-drawn =
    { $side ->
        [red] Per il libro è patta, ma vince il Rosso.
       *[white] Per il libro è patta, ma vince il Bianco.
    }
tasks-problem-drawn-not-won =
    { $side ->
        [red] Per il libro vince il Rosso, ma è patta.
       *[white] Per il libro vince il Bianco, ma è patta.
    }
tasks-problem-won-by-the-other =
    { $side ->
        [red] Per il libro vince il Rosso, ma in realtà vince il Bianco.
       *[white] Per il libro vince il Bianco, ma in realtà vince il Rosso.
    }
tasks-problem-flaw = La soluzione del libro sbaglia con { $played }.

## Guess the move

tasks-guess-same = È proprio la mossa giocata.
tasks-guess-same-mistake = È la mossa giocata, ma era un errore.
tasks-guess-as-good =
    { $side ->
        [red] Il Rosso ha giocato { $played }, ma la tua { $guess } vale almeno altrettanto.
       *[white] Il Bianco ha giocato { $played }, ma la tua { $guess } vale almeno altrettanto.
    }
tasks-guess-good =
    { $side ->
        [red] Il Rosso ha giocato { $played }, ma è buona anche la tua { $guess }.
       *[white] Il Bianco ha giocato { $played }, ma è buona anche la tua { $guess }.
    }
tasks-guess-loose =
    { $side ->
        [red] Il Rosso ha giocato { $played }, e la tua { $guess } è un po’ imprecisa.
       *[white] Il Bianco ha giocato { $played }, e la tua { $guess } è un po’ imprecisa.
    }
tasks-guess-mistake =
    { $side ->
        [red] Il Rosso ha giocato { $played }, e la tua { $guess } è un errore.
       *[white] Il Bianco ha giocato { $played }, e la tua { $guess } è un errore.
    }

## Why something cannot be done

tasks-no-such-task = questa lezione o prova non esiste
tasks-no-such-lesson = questa lezione non esiste
tasks-no-such-exercise = questo esercizio non esiste
tasks-cannot-restart = si può ricominciare solo un esercizio, una prova, un problema o una linea
tasks-problem-gone = non è più in un libro di problemi
