## What is next

learn-up-next = Próxima lección. Llevas { $done } de { $total }.
learn-begin = Empezar
learn-continue = Continuar
learn-lessons-done = Lecciones hechas
learn-finished = Terminaste el curso
learn-finished-detail = Los retos y estos finales te mantienen en forma.
learn-go-to-puzzles = Ir a Retos

## A stage of the course

learn-stage-done = Llevas { $done } de { $total }
learn-exercises-done =
    { $total ->
        [one] { $done } de { $total } ejercicio
       *[other] { $done } de { $total } ejercicios
    }
learn-lesson-done = Hecha

## Other places

learn-how-to-play = Cómo jugar
learn-how-to-play-detail = Controles, reglas y consejos en una página
learn-for-club-players = Para jugadores de club
learn-openings = Aperturas
learn-openings-detail = Las clásicas y las de sorteo a tres jugadas, con cualquier bando
learn-problem-books = Libros de problemas
learn-problem-books-detail = Resuelve una colección importada, o adivina las jugadas de un maestro

## Endings

learn-classics = Finales clásicos, contra juego perfecto
learn-studies = Finales clásicos de nivel de club
learn-endless = Finales sin fin
learn-carry-on = Sigue donde lo dejaste
learn-study-detail =
    { $count ->
        [one] Una lección y { $count } práctica
       *[other] Una lección y { $count } prácticas
    }
learn-drills-done = { $done } de { $total }

## A failure

learn-unopened = No se pudo abrir el curso: { $cause }.
