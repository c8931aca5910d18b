## A lesson

practice-show-me = Muéstrame
practice-skip-to-exercises = Ir a ejercicios
practice-previous-step = Anterior
practice-next-step = Siguiente
practice-your-turn = Te toca
practice-choose-drill = Elegir práctica
practice-next-exercise = Siguiente
practice-next-lesson = Otra lección
practice-finish = Terminar
practice-step-place = Paso { $number } de { $total }
practice-exercise-place = { $number } de { $total }
practice-drill = Práctica { $number }
practice-lesson-unopened = No se pudo abrir la lección: { $cause }.

## Finding squares by their numbers

practice-find-square = Busca la casilla { $square }
practice-wrong-square = Esa es la { $square }. Prueba otra.
practice-squares-found = Llevas { $found } de { $total }
practice-show-square = Ver la casilla

## A task

practice-solved = Resuelto
practice-wrong = Esa no
practice-moves-so-far = Jugadas hechas
practice-hint-piece = Mueve la ficha de la casilla { $square }.
practice-hint-move = Juega { $move }.
practice-your-side =
    { $side ->
        [red] Juegas con rojas.
       *[white] Juegas con blancas.
    }
practice-from-opening = De la apertura { $name }.
practice-more-due = { $count } más
practice-run = Racha { $length } · Récord { $best }
practice-run-ends =
    { $isBest ->
        [yes] Tu racha acaba en { $length }: es tu récord.
       *[no] Tu racha acaba en { $length }.
    }
practice-empty-run-ends = Aquí acaba la racha.
practice-searching = El motor está buscando…
practice-unopened = No se pudo abrir

## A task’s buttons

practice-next = Siguiente
practice-another-line = Otra línea
practice-new-run = Otra racha
practice-remove = Quitar
practice-new-position = Otra posición
practice-skip = Omitir
practice-restart = Reiniciar
practice-play-it-out = Seguir jugando
practice-open-in-study = Ver en Estudio
practice-take-back = Deshacer
practice-replay = Mostrar
practice-show-move = Ver la jugada

## Removing a position

practice-remove-title = ¿Quitar esta posición?
practice-keep = Conservar
practice-remove-mistake = No volverá, salvo que cometas aquí un error grave en otra partida.
practice-remove-puzzle = No volverá a salir en Retos fallados.
practice-remove-opening = No volverá, salvo que practiques otra vez una línea que pase por ella.

## When no puzzle or position is due

practice-no-missed = No hay retos fallados
practice-no-missed-detail = Los retos que falles volverán aquí al día siguiente, hasta que los sepas.
practice-no-mistakes = Aún no hay errores
practice-no-mistakes-detail = Tras una partida, elige «Revisar». Tus errores graves volverán aquí como retos.
practice-no-openings = No hay posiciones de apertura
practice-no-openings-detail = Practica una apertura, y sus posiciones volverán aquí.
practice-none-today = Nada más por hoy
practice-later =
    { $count ->
        [one] Una posición volverá otro día.
       *[other] { $count } posiciones volverán otro día.
    }
practice-all-learnt = Todo aprendido
practice-all-learnt-detail = Las nuevas posiciones se guardarán aquí.
practice-tally-unopened = No se pudo abrir: { $cause }.

## A book’s problem

practice-next-problem = Siguiente
practice-problem = Problema
practice-checking = Comprobando la solución del libro…
practice-answer-in-study = Ver la solución en Estudio
practice-from-book = Del libro
practice-problem-unopened = No se pudo abrir el problema: { $cause }.
practice-set-aside = Problema apartado
practice-tables-would-help = Con bases de finales más grandes se apartan menos problemas.
practice-six-cost = Crearlas lleva unos minutos, y ocupan unos 50 MB.

## The endgame tables, which give perfect play

practice-past-tables = Esto no está en las bases de finales: juegas contra el motor al máximo.
practice-needs-six = El motor juega al máximo. Para no fallar necesita bases de finales (unos minutos y 50 MB).
practice-needs-seven = El motor juega al máximo. Para no fallar necesita las bases de siete fichas: créalas en Ajustes.
practice-build-six = Crear bases de seis fichas
practice-build-seven = Crear bases de siete fichas
practice-building = Creando las bases. Puedes jugar mientras.
practice-seven-cost =
    { $minutes ->
        [one] Necesitan { $disk } de disco, y { $memory } de memoria durante cerca de { $minutes } minuto.
       *[other] Necesitan { $disk } de disco, y { $memory } de memoria durante unos { $minutes } minutos.
    }
practice-build-stopped = La creación se detuvo: { $cause }.
