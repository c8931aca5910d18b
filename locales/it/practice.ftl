## A lesson

practice-show-me = Fammi vedere
practice-skip-to-exercises = Vai agli esercizi
practice-previous-step = Indietro
practice-next-step = Avanti
practice-your-turn = Tocca a te
practice-choose-drill = Scegli una prova
practice-next-exercise = Prossimo esercizio
practice-next-lesson = Prossima lezione
practice-finish = Termina
practice-step-place = Guarda: { $number } di { $total }
practice-exercise-place = { $number } di { $total }
practice-drill = Prova { $number }
practice-lesson-unopened = Impossibile aprire la lezione: { $cause }.

## Finding squares by their numbers

practice-find-square = Trova la casella { $square }
practice-wrong-square = Quella è la casella { $square }. Riprova.
practice-squares-found = Trovate: { $found } su { $total }
practice-show-square = Mostra la casella

## A task

practice-solved = Risolto
practice-wrong = Non è questa
practice-moves-so-far = Mosse finora
practice-hint-piece = Muovi il pezzo in { $square }.
practice-hint-move = Gioca { $move }.
practice-your-side =
    { $side ->
        [red] Giochi col Rosso.
       *[white] Giochi col Bianco.
    }
practice-from-opening = Dall’apertura { $name }.
practice-more-due = Ancora { $count }
practice-run = Serie { $length } · Record { $best }
practice-run-ends =
    { $isBest ->
        [yes] La serie finisce a { $length }: è il tuo record.
       *[no] La serie finisce a { $length }.
    }
practice-empty-run-ends = La serie finisce qui.
practice-searching = Il motore sta cercando…
practice-unopened = Impossibile aprire

## A task’s buttons

practice-next = Avanti
practice-another-line = Altra linea
practice-new-run = Nuova serie
practice-remove = Rimuovi
practice-new-position = Nuova posizione
practice-skip = Salta
practice-restart = Ricomincia
practice-play-it-out = Gioca da qui
practice-open-in-study = Apri in Studio
practice-take-back = Riprova
practice-replay = Riguarda
practice-show-move = Mostra mossa

## Removing a position

practice-remove-title = Rimuovere la posizione?
practice-keep = Tienila
practice-remove-mistake = Non tornerà, a meno che tu non sbagli di nuovo qui in un’altra partita.
practice-remove-puzzle = Non tornerà in «Quiz sbagliati».
practice-remove-opening = Non tornerà, a meno che tu non alleni di nuovo una linea che passa di qui.

## When no puzzle or position is due

practice-no-missed = Nessun quiz sbagliato
practice-no-missed-detail = Un quiz che sbagli torna qui il giorno dopo, finché non lo sai.
practice-no-mistakes = Ancora nessun errore
practice-no-mistakes-detail = Dopo una partita scegli «Rivedi». I tuoi errori gravi torneranno qui come quiz.
practice-no-openings = Nessuna posizione d’apertura
practice-no-openings-detail = Allena un’apertura, e le sue posizioni torneranno qui.
practice-none-today = Per oggi non c’è altro
practice-later =
    { $count ->
        [one] Una posizione torna nei prossimi giorni.
       *[other] { $count } posizioni tornano nei prossimi giorni.
    }
practice-all-learnt = Hai imparato tutto
practice-all-learnt-detail = Le nuove posizioni arriveranno qui.
practice-tally-unopened = Impossibile aprire: { $cause }.

## A book’s problem

practice-next-problem = Prossimo problema
practice-problem = Problema
practice-checking = Controllo la soluzione del libro…
practice-answer-in-study = Mostra la soluzione in Studio
practice-from-book = Dal libro
practice-problem-unopened = Impossibile aprire il problema: { $cause }.
practice-set-aside = Problema messo da parte
practice-tables-would-help = Con tabelle dei finali più grandi, meno problemi vengono messi da parte.
practice-six-cost = Per calcolarle servono alcuni minuti e circa 50 MB.

## The endgame tables, which give perfect play

practice-past-tables = Qui le tabelle dei finali non arrivano: affronti il motore a piena forza.
practice-needs-six = Affronti il motore a piena forza. Il gioco perfetto richiede tabelle: alcuni minuti e 50 MB.
practice-needs-seven = Affronti il motore a piena forza. Il gioco perfetto richiede le tabelle a sette pezzi: creale in Opzioni.
practice-build-six = Crea le tabelle a sei pezzi
practice-build-seven = Crea le tabelle a sette pezzi
practice-building = Creo le tabelle. Intanto puoi giocare.
practice-seven-cost =
    Servono { $disk } su disco, e { $memory } di memoria per circa { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }.
practice-build-stopped = La creazione si è fermata: { $cause }.
