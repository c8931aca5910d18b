## The titles of the set endings

drills-two-kings-against-one = Dos damas contra una
drills-one-king-holds-two = Una dama frena a dos
drills-three-kings-single-corner = Tres contra dos: la esquina simple
drills-three-kings-double-corner = Tres contra dos: una esquina doble
drills-three-kings-both-corners = Tres contra dos: las dos esquinas dobles
drills-paynes-single-corner-win = La victoria de Payne en la esquina simple
drills-first-position = Primera Posición
drills-first-position-man-at-home = Primera Posición, con el peón en casa
drills-first-position-defence = Primera Posición: la defensa

## The titles of the random endings

drills-win-two-kings-against-one = Dos damas contra una
drills-win-king-and-man-against-king = Dama y peón contra dama
drills-win-three-kings-against-two = Tres damas contra dos
drills-win-three-men-against-two = Tres peones contra dos
drills-win-two-kings-and-man-against-two = Dos damas y peón contra dos damas
drills-win-two-kings-against-king-and-man = Dos damas contra dama y peón
drills-hold-king-against-king = Dama contra dama
drills-hold-two-men-against-two = Dos peones contra dos
drills-hold-king-and-man-against-two-kings = Dama y peón contra dos damas
drills-hold-two-kings-against-three-pieces = Dos damas contra dos damas y peón

## The goal, in a few words under a title

drills-goal-win = Juega y gana
drills-goal-hold = Juega y haz tablas

## What to do

drills-win = Gana contra la mejor defensa.
drills-hold-for =
    { $count ->
        [one] Mantén las tablas durante { $count } jugada.
       *[other] Mantén las tablas durante { $count } jugadas.
    }

## After a move that is accepted

drills-winning =
    { $sure ->
        [yes] Sigues ganando. Continúa.
       *[no] No se ve ningún error. Continúa.
    }
drills-repeating =
    { $sure ->
        [yes] Sigues ganando, pero ya pasaste por aquí. A la tercera son tablas.
       *[no] No se ve ningún error, pero ya pasaste por aquí. A la tercera son tablas.
    }
drills-running-out =
    { $sure ->
        [yes] Sigues ganando. Jugadas que quedan antes de que sean tablas: { $count }.
       *[no] No se ve ningún error. Jugadas que quedan antes de que sean tablas: { $count }.
    }
drills-holding =
    { $sure ->
        [yes] Sigues aguantando: { $made } de { $count } jugadas.
       *[no] No se ve ningún error: { $made } de { $count } jugadas.
    }

## At the end

drills-win-safe = La victoria está asegurada.
drills-ahead = Tienes ventaja ganadora.
drills-held =
    { $side ->
        [red] Buena defensa: las rojas no pueden forzar la victoria.
       *[white] Buena defensa: las blancas no pueden forzar la victoria.
    }
drills-held-so-far =
    { $side ->
        [red] Buena defensa: las rojas no hallaron cómo pasar.
       *[white] Buena defensa: las blancas no hallaron cómo pasar.
    }
drills-no-pieces =
    { $side ->
        [red] Ganas: las rojas no tienen fichas.
       *[white] Ganas: las blancas no tienen fichas.
    }
drills-no-moves =
    { $side ->
        [red] Ganas: las rojas no pueden mover.
       *[white] Ganas: las blancas no pueden mover.
    }
drills-repetition = La misma posición por tercera vez: tablas.
drills-forty-moves = 40 jugadas por bando sin comer ni mover un peón: tablas.
drills-lost =
    { $side ->
        [red] Así ganan la partida las rojas.
       *[white] Así ganan la partida las blancas.
    }
drills-win-slipped-away = La victoria se escapó en una jugada anterior. Reinicia para buscarla.
drills-draw-slipped-away = Las tablas se escaparon en una jugada anterior. Reinicia para buscarlas.
