## Who is playing

player-edit = Modifica
player-choose-name = Scegli un nome
player-others = Altri giocatori
player-club = Il tuo circolo
player-add = Aggiungi giocatore
player-removed = Giocatori rimossi
player-remove-title = Rimuovere questo giocatore?
player-remove-text = Partite, punteggi e progressi di { $name } saranno messi da parte. Da «Giocatori rimossi», in questa pagina, puoi recuperarli o eliminarli per sempre.
player-remove = Rimuovi
player-keep = Tieni
player-switch-to = Passa a { $name }

## Removed players

player-removed-detail = Tutto ciò che hanno fatto è conservato, anche nei backup. Recuperarne uno non cambia gli altri.
player-bring-back = Recupera
player-erase-title = Eliminare per sempre?
player-erase = Elimina per sempre
player-erase-text = Partite, punteggi e progressi di { $name } spariranno, qui e su ogni dispositivo che unirà un backup successivo. Le sue partite contro altri giocatori restano a loro.
player-bring-back-name = Recupera { $name }
player-erase-name = Elimina { $name }
player-erased = Profilo di { $name } eliminato per sempre.
player-not-brought-back = Impossibile recuperare il profilo: { $cause }.
player-not-erased = Impossibile eliminare il profilo: { $cause }.

## Today: a short round of practice

player-today = Oggi
player-today-length = Circa cinque minuti
player-daily = Quiz del giorno
player-daily-detail = Uguale per tutti
player-mistakes = I miei errori
player-openings = Aperture
player-lesson = Una lezione
player-step-done = Fatto
player-start-round = Inizia l’allenamento
player-carry-on = Continua
player-round-over = Per oggi è tutto.
player-round-praise = Ben fatto.
player-play = Gioca una partita
player-mistakes-detail =
    { $count ->
        [one] { $count } posizione
       *[other] { $count } posizioni
    } dalle tue partite
player-openings-detail =
    { $count ->
        [one] { $count } posizione
       *[other] { $count } posizioni
    } da ripassare
player-steps-done = Fatto: { $done } su { $total }

## The calendar

player-days-played = Giorni di gioco
player-no-days = Vale ogni partita o quiz
player-earlier-month = Mese precedente
player-later-month = Mese successivo
player-day-played = hai giocato
player-days-in-all =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    } in tutto
player-days-in-month =
    { $month }: { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    } di gioco

## The rating

player-rating = Punteggio
player-in-games = Partite
player-in-puzzles = Quiz
player-no-game-rating = Finisci una partita contro il computer, senza indizi né mosse annullate, e avrai un punteggio.
player-no-puzzle-rating = Prova un quiz, e avrai un punteggio nei quiz.
player-game-number = Partita { $number }
player-puzzle-number = Quiz { $number }
player-game-story =
    { $result ->
        [lost] { $when }: sconfitta contro { $name }
        [drew] { $when }: patta con { $name }
       *[won] { $when }: vittoria contro { $name }
    }
player-puzzle-story =
    { $isSolved ->
        [yes] { $when }: risolto
       *[no] { $when }: sbagliato
    }
player-unknown-level = il livello { $level }
player-best-rating = Record: { $rating }
player-graph = Il punteggio nel tempo
player-level-rating = { $name }: { $rating }

## The record

player-record = I tuoi risultati
player-no-record = Finisci una partita, e qui vedrai vittorie, patte e sconfitte con ogni avversario.
player-unnamed-friend = Un amico
player-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
player-results =
    { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    }, { $draws ->
        [one] { $draws } patta
       *[other] { $draws } patte
    }, { $losses ->
        [one] { $losses } persa
       *[other] { $losses } perse
    }
player-results-with-help =
    { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    } ({ $helped } con aiuto), { $draws ->
        [one] { $draws } patta
       *[other] { $draws } patte
    }, { $losses ->
        [one] { $losses } persa
       *[other] { $losses } perse
    }

## What costs most

player-costs = I tuoi punti deboli
player-no-costs = Rivedi una partita, e il coach segnerà qui su cosa ti conviene lavorare.
player-blunders =
    { $count ->
        [one] { $count } errore grave
       *[other] { $count } errori gravi
    }

## The ladder of computer opponents

player-ladder = La scala
player-none-beaten = Scegli chi sfidare
player-beaten = Battuti: { $count } su { $total }

## A failure

player-unread = Impossibile leggere i tuoi progressi: { $cause }.
