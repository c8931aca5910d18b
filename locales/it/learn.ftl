## What is next

learn-up-next = Da fare ora. Lezioni fatte: { $done } su { $total }.
learn-begin = Inizia
learn-continue = Continua
learn-lessons-done = Lezioni fatte
learn-finished = Hai finito il corso
learn-finished-detail = I quiz e questi finali ti tengono in forma.
learn-go-to-puzzles = Vai ai Quiz

## A stage of the course

learn-stage-done = Fatte: { $done } su { $total }
learn-exercises-done = Esercizi: { $done } su { $total }
learn-lesson-done = Fatta

## Other places

learn-how-to-play = Come si gioca
learn-how-to-play-detail = Comandi, regole e consigli in una pagina
learn-for-club-players = Per chi gioca al circolo
learn-openings = Aperture
learn-openings-detail = I sorteggi di tre mosse e le aperture classiche, con i due colori
learn-problem-books = Libri di problemi
learn-problem-books-detail = Risolvi una raccolta importata, o indovina le mosse di un maestro

## Endings

learn-classics = Finali classici, contro il gioco perfetto
learn-studies = Finali classici da circolo
learn-endless = Finali senza fine
learn-carry-on = Riprendi da dove eri
learn-study-detail =
    Una lezione e { $count ->
        [one] { $count } prova
       *[other] { $count } prove
    }
learn-drills-done = { $done } su { $total }

## A failure

learn-unopened = Impossibile aprire il corso: { $cause }.
