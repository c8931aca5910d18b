## A capture is compulsory, or there is no choice

hints-only-capture = Debes comer, y solo hay una jugada.
hints-only-move = Solo hay una jugada.
hints-longest-jump = Debes comer, y una captura se lleva más fichas que las otras.
hints-shorter-jump = Debes comer, y la captura más larga no es la mejor. Mira la respuesta.
hints-equal-jumps = Debes comer. Varias capturas son igual de largas: mira la respuesta a cada una.

## Attack

hints-shot = Busca un { $taken } por { $given }: entrega para capturar más.
hints-fork = Busca un ataque doble: ataca dos fichas a la vez.
hints-breeches = Busca la cuña: mete una dama entre dos fichas.
hints-squeeze = Busca un cerco: deja a tu rival sin jugadas seguras.
hints-trap = Puedes ganar una ficha: atrapa una que no tenga salida.
hints-threat = Puedes ganar una ficha: crea una amenaza imparable.
hints-takes-longer = Hace falta más de una jugada.
hints-blockade = Puedes forzar el fin de la partida si entregas { $pieces }.
hints-winning-sacrifice = Puedes entregar { $pieces } y aun así ganar. Busca cómo.

## Defence

hints-stop-capture =
    { $who ->
        [red] Las rojas amenazan con comer. Ocúpate de eso primero.
        [white] Las blancas amenazan con comer. Ocúpate de eso primero.
       *[named] { $name } amenaza con comer. Ocúpate de eso primero.
    }
hints-stop-tactic =
    { $who ->
        [red] Las rojas amenazan con
        [white] Las blancas amenazan con
       *[named] { $name } amenaza con
    } { $motif ->
        [shot] un sacrificio para ganar fichas
        [fork] atacar dos fichas a la vez
        [breeches] meter una dama entre dos fichas
        [trap] atrapar una ficha sin salida
        [squeeze] dejarte sin jugadas seguras
       *[threat] un ataque imparable
    }. Busca cómo evitarlo.
hints-counter =
    { $who ->
        [red] Deja que las rojas coman: luego puedes recuperarlo todo.
        [white] Deja que las blancas coman: luego puedes recuperarlo todo.
       *[named] Deja que { $name } coma: luego puedes recuperarlo todo.
    }
hints-sacrifice = Lo mejor es entregar { $pieces } ya, como más te convenga.
hints-let-it-go =
    { $who ->
        [red] Las rojas amenazan con comer. No lo impidas: aprovecha tu jugada.
        [white] Las blancas amenazan con comer. No lo impidas: aprovecha tu jugada.
       *[named] { $name } amenaza con comer. No lo impidas: aprovecha tu jugada.
    }
hints-cut-losses = Todas las jugadas pierden algo. Busca la que menos cueste.
hints-avoid-loss =
    { $count ->
        [one] Cuidado: una de tus jugadas pierde una ficha. Busca una segura.
       *[other] Cuidado: { $number } de tus jugadas pierden una ficha. Busca una segura.
    }

## Quiet moves

hints-crown = Es buen momento para coronar.
hints-trade-when-ahead = Vas ganando, así que busca un cambio: tu ventaja valdrá más.
hints-trade = Busca un cambio: entrega una ficha y come otra.
hints-threaten =
    { $who ->
        [red] Ataca una ficha, para que las rojas tengan que defenderse.
        [white] Ataca una ficha, para que las blancas tengan que defenderse.
       *[named] Ataca una ficha, para que { $name } tenga que defenderse.
    }
hints-run-for-king = Uno de tus peones puede llegar a dama. Hazlo avanzar.
hints-restrict =
    { $who ->
        [red] Busca cómo dejar a las rojas con menos jugadas seguras.
        [white] Busca cómo dejar a las blancas con menos jugadas seguras.
       *[named] Busca cómo dejar a { $name } con menos jugadas seguras.
    }
hints-support = Apoya un peón del centro: pon otro detrás.
hints-centre = Lleva una ficha al centro, donde puede ir a los dos lados.
hints-approach = Acerca una dama a la lucha.
hints-keep-win = Desde aquí puedes forzar la victoria. Busca la jugada que te acerque a ella.
hints-keep-draw = Con el mejor juego, este final es tablas. Busca una jugada que no regale nada.
hints-develop = Avanza un peón, pero no saques los de tu fila de atrás.
hints-hold-on = Vas perdiendo, así que cuida tus fichas y evita los cambios.
hints-wait =
    { $who ->
        [red] No hay nada que forzar. Haz una jugada segura y deja que las rojas se decidan.
        [white] No hay nada que forzar. Haz una jugada segura y deja que las blancas se decidan.
       *[named] No hay nada que forzar. Haz una jugada segura y deja que { $name } se decida.
    }
