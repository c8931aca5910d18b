## A good move

verdicts-ballot = Una de las aperturas de tres jugadas que se sortean en los torneos.
verdicts-book = Una jugada de apertura conocida.
verdicts-compulsory = La captura es obligatoria.
verdicts-only-legal = La única jugada posible.
verdicts-wins = Esta jugada gana la partida.
verdicts-keeps-win = Así la victoria sigue en pie.
verdicts-keeps-draw = Así el final sigue siendo tablas.
verdicts-lost-anyway = Si el rival no falla, nada salva la partida.
verdicts-best = La mejor jugada.
verdicts-as-good = Aquí no hay una jugada mejor.
verdicts-reasonable = Una jugada razonable.
verdicts-only-good = Bien visto: aquí es la única jugada buena.

## A tactic

verdicts-found =
    { $who ->
        [you] Bien visto: puedes
        [named] Bien visto: { $name } puede
       *[other] Bien visto: las { $name } pueden
    } { $motif ->
        [capture] comer { $pieces } gratis
        [shot] entregar { $pieces } y comer { $taken } a cambio
        [fork] atacar dos fichas a la vez y ganar { $pieces }
        [breeches] meter una dama entre dos fichas y ganar { $pieces }
        [trap] atrapar { $rank ->
            [man] un peón
            [king] una dama
           *[piece] una ficha
        } sin escapatoria
        [squeeze] { $other ->
            [you] dejarte sin jugadas seguras y ganar una ficha
            [named] dejar a { $other_name } sin jugadas seguras y ganar una ficha
           *[other] dejar a las { $other_name } sin jugadas seguras y ganar una ficha
        }
        [blockade] { $other ->
            [you] dejarte sin ninguna jugada
            [named] dejar a { $other_name } sin ninguna jugada
           *[other] dejar a las { $other_name } sin ninguna jugada
        }
       *[threat] crear una amenaza que gana { $pieces } por fuerza
    }.
verdicts-allowed =
    { $who ->
        [you] { $other ->
            [named] Permitiste a { $other_name }
           *[other] Permitiste a las { $other_name }
        }
        [named] { $name } te permitió
       *[other] { $other ->
            [you] Las { $name } te permitieron
           *[other] Las { $name } permitieron a las { $other_name }
        }
    } { $motif ->
        [capture] comer { $pieces } gratis
        [shot] entregar { $pieces } y comer { $taken } a cambio
        [fork] atacar dos fichas a la vez y ganar { $pieces }
        [breeches] meter una dama entre dos fichas y ganar { $pieces }
        [trap] atrapar { $rank ->
            [man] un peón
            [king] una dama
           *[piece] una ficha
        } sin escapatoria
        [squeeze] { $who ->
            [you] dejarte sin jugadas seguras y ganar una ficha
            [named] dejar a { $name } sin jugadas seguras y ganar una ficha
           *[other] dejar a las { $name } sin jugadas seguras y ganar una ficha
        }
        [blockade] { $who ->
            [you] dejarte sin ninguna jugada
            [named] dejar a { $name } sin ninguna jugada
           *[other] dejar a las { $name } sin ninguna jugada
        }
       *[threat] crear una amenaza que gana { $pieces } por fuerza
    }.
verdicts-missed =
    { $who ->
        [you] Perdiste la ocasión de
        [named] { $name } perdió la ocasión de
       *[other] Las { $name } perdieron la ocasión de
    } { $motif ->
        [capture] comer { $pieces } gratis
        [shot] entregar { $pieces } y comer { $taken } a cambio
        [fork] atacar dos fichas a la vez y ganar { $pieces }
        [breeches] meter una dama entre dos fichas y ganar { $pieces }
        [trap] atrapar { $rank ->
            [man] un peón
            [king] una dama
           *[piece] una ficha
        } sin escapatoria
        [squeeze] { $other ->
            [you] dejarte sin jugadas seguras y ganar una ficha
            [named] dejar a { $other_name } sin jugadas seguras y ganar una ficha
           *[other] dejar a las { $other_name } sin jugadas seguras y ganar una ficha
        }
        [blockade] { $other ->
            [you] dejarte sin ninguna jugada
            [named] dejar a { $other_name } sin ninguna jugada
           *[other] dejar a las { $other_name } sin ninguna jugada
        }
       *[threat] crear una amenaza que gana { $pieces } por fuerza
    }.
verdicts-wrong-jump =
    { $who ->
        [you] Elegiste mal la captura y perdiste la ocasión de
        [named] { $name } eligió mal la captura y perdió la ocasión de
       *[other] Las { $name } eligieron mal la captura y perdieron la ocasión de
    } { $motif ->
        [capture] comer { $pieces } gratis
        [shot] entregar { $pieces } y comer { $taken } a cambio
        [fork] atacar dos fichas a la vez y ganar { $pieces }
        [breeches] meter una dama entre dos fichas y ganar { $pieces }
        [trap] atrapar { $rank ->
            [man] un peón
            [king] una dama
           *[piece] una ficha
        } sin escapatoria
        [squeeze] { $other ->
            [you] dejarte sin jugadas seguras y ganar una ficha
            [named] dejar a { $other_name } sin jugadas seguras y ganar una ficha
           *[other] dejar a las { $other_name } sin jugadas seguras y ganar una ficha
        }
        [blockade] { $other ->
            [you] dejarte sin ninguna jugada
            [named] dejar a { $other_name } sin ninguna jugada
           *[other] dejar a las { $other_name } sin ninguna jugada
        }
       *[threat] crear una amenaza que gana { $pieces } por fuerza
    }.
verdicts-warn-allowed =
    { $other ->
        [you] Ahora puedes
        [named] Ahora { $other_name } puede
       *[other] Ahora las { $other_name } pueden
    } { $motif ->
        [capture] comer { $pieces } gratis
        [shot] entregar { $pieces } y comer { $taken } a cambio
        [fork] atacar dos fichas a la vez y ganar { $pieces }
        [breeches] meter una dama entre dos fichas y ganar { $pieces }
        [trap] atrapar { $rank ->
            [man] un peón
            [king] una dama
           *[piece] una ficha
        } sin escapatoria
        [squeeze] { $who ->
            [you] dejarte sin jugadas seguras y ganar una ficha
            [named] dejar a { $name } sin jugadas seguras y ganar una ficha
           *[other] dejar a las { $name } sin jugadas seguras y ganar una ficha
        }
        [blockade] { $who ->
            [you] dejarte sin ninguna jugada
            [named] dejar a { $name } sin ninguna jugada
           *[other] dejar a las { $name } sin ninguna jugada
        }
       *[threat] crear una amenaza que gana { $pieces } por fuerza
    }.
verdicts-warn-missed =
    { $who ->
        [you] Tenías la ocasión de
        [named] { $name } tenía la ocasión de
       *[other] Las { $name } tenían la ocasión de
    } { $motif ->
        [capture] comer { $pieces } gratis
        [shot] entregar { $pieces } y comer { $taken } a cambio
        [fork] atacar dos fichas a la vez y ganar { $pieces }
        [breeches] meter una dama entre dos fichas y ganar { $pieces }
        [trap] atrapar { $rank ->
            [man] un peón
            [king] una dama
           *[piece] una ficha
        } sin escapatoria
        [squeeze] { $other ->
            [you] dejarte sin jugadas seguras y ganar una ficha
            [named] dejar a { $other_name } sin jugadas seguras y ganar una ficha
           *[other] dejar a las { $other_name } sin jugadas seguras y ganar una ficha
        }
        [blockade] { $other ->
            [you] dejarte sin ninguna jugada
            [named] dejar a { $other_name } sin ninguna jugada
           *[other] dejar a las { $other_name } sin ninguna jugada
        }
       *[threat] crear una amenaza que gana { $pieces } por fuerza
    }.

## A bad move, looking back at it in a review

verdicts-left-one =
    { $rank ->
        [king] { $who ->
            [you] { $other ->
                [named] Dejaste una dama donde { $other_name } podía comerla.
               *[other] Dejaste una dama donde las { $other_name } podían comerla.
            }
            [named] { $name } dejó una dama donde podías comerla.
           *[other] { $other ->
                [you] Las { $name } dejaron una dama donde podías comerla.
               *[other] Las { $name } dejaron una dama donde las { $other_name } podían comerla.
            }
        }
       *[man] { $who ->
            [you] { $other ->
                [named] Dejaste un peón donde { $other_name } podía comerlo.
               *[other] Dejaste un peón donde las { $other_name } podían comerlo.
            }
            [named] { $name } dejó un peón donde podías comerlo.
           *[other] { $other ->
                [you] Las { $name } dejaron un peón donde podías comerlo.
               *[other] Las { $name } dejaron un peón donde las { $other_name } podían comerlo.
            }
        }
    }
verdicts-left-several =
    { $rank ->
        [man] { $who ->
            [you] { $other ->
                [named] Dejaste { $number } peones donde { $other_name } podía comerlos.
               *[other] Dejaste { $number } peones donde las { $other_name } podían comerlos.
            }
            [named] { $name } dejó { $number } peones donde podías comerlos.
           *[other] { $other ->
                [you] Las { $name } dejaron { $number } peones donde podías comerlos.
               *[other] Las { $name } dejaron { $number } peones donde las { $other_name } podían comerlos.
            }
        }
        [king] { $who ->
            [you] { $other ->
                [named] Dejaste { $number } damas donde { $other_name } podía comerlas.
               *[other] Dejaste { $number } damas donde las { $other_name } podían comerlas.
            }
            [named] { $name } dejó { $number } damas donde podías comerlas.
           *[other] { $other ->
                [you] Las { $name } dejaron { $number } damas donde podías comerlas.
               *[other] Las { $name } dejaron { $number } damas donde las { $other_name } podían comerlas.
            }
        }
       *[piece] { $who ->
            [you] { $other ->
                [named] Dejaste { $number } fichas donde { $other_name } podía comerlas.
               *[other] Dejaste { $number } fichas donde las { $other_name } podían comerlas.
            }
            [named] { $name } dejó { $number } fichas donde podías comerlas.
           *[other] { $other ->
                [you] Las { $name } dejaron { $number } fichas donde podías comerlas.
               *[other] Las { $name } dejaron { $number } fichas donde las { $other_name } podían comerlas.
            }
        }
    }
verdicts-taken-back =
    { $who ->
        [you] { $other ->
            [named] Comiste { $pieces }, pero { $other_name } podía comer { $lost } a cambio.
           *[other] Comiste { $pieces }, pero las { $other_name } podían comer { $lost } a cambio.
        }
        [named] { $name } comió { $pieces }, pero tú podías comer { $lost } a cambio.
       *[other] { $other ->
            [you] Las { $name } comieron { $pieces }, pero tú podías comer { $lost } a cambio.
           *[other] Las { $name } comieron { $pieces }, pero las { $other_name } podían comer { $lost } a cambio.
        }
    }
verdicts-repetition =
    { $who ->
        [you] Permitiste las tablas: la misma posición por tercera vez.
        [named] { $name } permitió las tablas: la misma posición por tercera vez.
       *[other] Las { $name } permitieron las tablas: la misma posición por tercera vez.
    }
verdicts-forty-moves =
    { $who ->
        [you] Permitiste las tablas: 40 jugadas por bando sin comer ni mover un peón.
        [named] { $name } permitió las tablas: 40 jugadas por bando sin comer ni mover un peón.
       *[other] Las { $name } permitieron las tablas: 40 jugadas por bando sin comer ni mover un peón.
    }
verdicts-thrown-win =
    { $who ->
        [you] { $other ->
            [named] Dejaste escapar la victoria: { $other_name } ya podía
           *[other] Dejaste escapar la victoria: las { $other_name } ya podían
        }
        [named] { $name } dejó escapar la victoria: ya podías
       *[other] { $other ->
            [you] Las { $name } dejaron escapar la victoria: ya podías
           *[other] Las { $name } dejaron escapar la victoria: las { $other_name } ya podían
        }
    } { $prospect ->
        [win] ganar por fuerza
        [draw] hacer tablas
       *[unknown] evitar la derrota
    }.
verdicts-thrown-draw =
    { $who ->
        [you] { $other ->
            [named] Dejaste escapar las tablas: { $other_name } ya podía forzar la victoria.
           *[other] Dejaste escapar las tablas: las { $other_name } ya podían forzar la victoria.
        }
        [named] { $name } dejó escapar las tablas: ya podías forzar la victoria.
       *[other] { $other ->
            [you] Las { $name } dejaron escapar las tablas: ya podías forzar la victoria.
           *[other] Las { $name } dejaron escapar las tablas: las { $other_name } ya podían forzar la victoria.
        }
    }
verdicts-forced-loss =
    { $who ->
        [you] { $other ->
            [named] Permitiste a { $other_name } forzar la victoria contra cualquier defensa.
           *[other] Permitiste a las { $other_name } forzar la victoria contra cualquier defensa.
        }
        [named] { $name } te permitió forzar la victoria contra cualquier defensa.
       *[other] { $other ->
            [you] Las { $name } te permitieron forzar la victoria contra cualquier defensa.
           *[other] Las { $name } permitieron a las { $other_name } forzar la victoria contra cualquier defensa.
        }
    }
verdicts-missed-win =
    { $who ->
        [you] No viste una victoria forzada, y tras esta jugada el entrenador no halla otra.
        [named] { $name } no vio una victoria forzada, y tras esta jugada el entrenador no halla otra.
       *[other] Las { $name } no vieron una victoria forzada, y tras esta jugada el entrenador no halla otra.
    }
verdicts-undefended =
    { $who ->
        [you] Llevaste un peón adonde podían darle caza.
        [named] { $name } llevó un peón adonde podían darle caza.
       *[other] Las { $name } llevaron un peón adonde podían darle caza.
    }
verdicts-out-of-moves =
    { $who ->
        [you] { $other ->
            [named] Tras esta jugada, { $other_name } podía dejarte sin jugadas seguras, y eso cuesta una ficha.
           *[other] Tras esta jugada, las { $other_name } podían dejarte sin jugadas seguras, y eso cuesta una ficha.
        }
        [named] Tras esta jugada, podías dejar a { $name } sin jugadas seguras, y eso cuesta una ficha.
       *[other] { $other ->
            [you] Tras esta jugada, podías dejar a las { $name } sin jugadas seguras, y eso cuesta una ficha.
           *[other] Tras esta jugada, las { $other_name } podían dejar a las { $name } sin jugadas seguras, y eso cuesta una ficha.
        }
    }
verdicts-lost-piece =
    { $who ->
        [you] { $other ->
            [named] Permitiste a { $other_name } preparar un ataque que gana una ficha.
           *[other] Permitiste a las { $other_name } preparar un ataque que gana una ficha.
        }
        [named] { $name } te permitió preparar un ataque que gana una ficha.
       *[other] { $other ->
            [you] Las { $name } te permitieron preparar un ataque que gana una ficha.
           *[other] Las { $name } permitieron a las { $other_name } preparar un ataque que gana una ficha.
        }
    }
verdicts-guard-moved =
    { $who ->
        [you] { $other ->
            [named] Sacaste antes de tiempo un guardián de tu fila de atrás, y eso ayuda a { $other_name } a coronar.
           *[other] Sacaste antes de tiempo un guardián de tu fila de atrás, y eso ayuda a las { $other_name } a coronar.
        }
        [named] { $name } sacó antes de tiempo un guardián de su fila de atrás, y eso te ayuda a coronar.
       *[other] { $other ->
            [you] Las { $name } sacaron antes de tiempo un guardián de su fila de atrás, y eso te ayuda a coronar.
           *[other] Las { $name } sacaron antes de tiempo un guardián de su fila de atrás, y eso ayuda a las { $other_name } a coronar.
        }
    }
verdicts-guard-drawn =
    { $who ->
        [you] { $other ->
            [named] Permitiste a { $other_name } sacar a un guardián de tu fila de atrás.
           *[other] Permitiste a las { $other_name } sacar a un guardián de tu fila de atrás.
        }
        [named] { $name } te permitió sacar a un guardián de su fila de atrás.
       *[other] { $other ->
            [you] Las { $name } te permitieron sacar a un guardián de su fila de atrás.
           *[other] Las { $name } permitieron a las { $other_name } sacar a un guardián de su fila de atrás.
        }
    }
verdicts-overreach =
    { $who ->
        [you] Permitiste un cambio que deja tus peones demasiado adelantados.
        [named] { $name } permitió un cambio que deja sus peones demasiado adelantados.
       *[other] Las { $name } permitieron un cambio que deja sus peones demasiado adelantados.
    }
verdicts-opposition =
    { $who ->
        [you] { $other ->
            [named] Diste a { $other_name } la oposición: cuando las fichas se encuentren, deberás ceder el paso.
           *[other] Diste a las { $other_name } la oposición: cuando las fichas se encuentren, deberás ceder el paso.
        }
        [named] { $name } te dio la oposición: cuando las fichas se encuentren, deberá ceder el paso.
       *[other] { $other ->
            [you] Las { $name } te dieron la oposición: cuando las fichas se encuentren, deberán ceder el paso.
           *[other] Las { $name } dieron a las { $other_name } la oposición: cuando las fichas se encuentren, deberán ceder el paso.
        }
    }
verdicts-missed-cramp =
    { $who ->
        [you] { $other ->
            [named] Perdiste la ocasión de dejar a { $other_name } con pocas jugadas seguras.
           *[other] Perdiste la ocasión de dejar a las { $other_name } con pocas jugadas seguras.
        }
        [named] { $name } perdió la ocasión de dejarte con pocas jugadas seguras.
       *[other] { $other ->
            [you] Las { $name } perdieron la ocasión de dejarte con pocas jugadas seguras.
           *[other] Las { $name } perdieron la ocasión de dejar a las { $other_name } con pocas jugadas seguras.
        }
    }
verdicts-missed-guard =
    { $who ->
        [you] { $other ->
            [named] No viste un cambio que abre la fila de atrás de { $other_name }.
           *[other] No viste un cambio que abre la fila de atrás de las { $other_name }.
        }
        [named] { $name } no vio un cambio que abre tu fila de atrás.
       *[other] { $other ->
            [you] Las { $name } no vieron un cambio que abre tu fila de atrás.
           *[other] Las { $name } no vieron un cambio que abre la fila de atrás de las { $other_name }.
        }
    }
verdicts-back-row =
    { $who ->
        [you] { $other ->
            [named] Abriste tu fila de atrás, y { $other_name } podía coronar allí.
           *[other] Abriste tu fila de atrás, y las { $other_name } podían coronar allí.
        }
        [named] { $name } abrió su fila de atrás, y podías coronar allí.
       *[other] { $other ->
            [you] Las { $name } abrieron su fila de atrás, y podías coronar allí.
           *[other] Las { $name } abrieron su fila de atrás, y las { $other_name } podían coronar allí.
        }
    }
verdicts-bridge =
    { $who ->
        [you] { $other ->
            [named] Deshiciste el puente, los dos peones que guardan la fila de atrás, y { $other_name } podía coronar.
           *[other] Deshiciste el puente, los dos peones que guardan la fila de atrás, y las { $other_name } podían coronar.
        }
        [named] { $name } deshizo el puente, los dos peones que guardan la fila de atrás, y podías coronar.
       *[other] { $other ->
            [you] Las { $name } deshicieron el puente, los dos peones que guardan la fila de atrás, y podías coronar.
           *[other] Las { $name } deshicieron el puente, los dos peones que guardan la fila de atrás, y las { $other_name } podían coronar.
        }
    }
verdicts-breakthrough =
    { $who ->
        [you] { $other ->
            [named] Permitiste a { $other_name } pasar con un peón y coronar.
           *[other] Permitiste a las { $other_name } pasar con un peón y coronar.
        }
        [named] { $name } te permitió pasar con un peón y coronar.
       *[other] { $other ->
            [you] Las { $name } te permitieron pasar con un peón y coronar.
           *[other] Las { $name } permitieron a las { $other_name } pasar con un peón y coronar.
        }
    }
verdicts-intruder =
    { $who ->
        [you] { $other ->
            [named] Permitiste a { $other_name } instalar un peón muy dentro de tu campo.
           *[other] Permitiste a las { $other_name } instalar un peón muy dentro de tu campo.
        }
        [named] { $name } te permitió instalar un peón muy dentro de su campo.
       *[other] { $other ->
            [you] Las { $name } te permitieron instalar un peón muy dentro de su campo.
           *[other] Las { $name } permitieron a las { $other_name } instalar un peón muy dentro de su campo.
        }
    }
verdicts-jump-to-the-side =
    { $who ->
        [you] Comiste hacia el borde, cuando otra captura llevaba al centro.
        [named] { $name } comió hacia el borde, cuando otra captura llevaba al centro.
       *[other] Las { $name } comieron hacia el borde, cuando otra captura llevaba al centro.
    }
verdicts-centre =
    { $who ->
        [you] { $other ->
            [named] Permitiste a { $other_name } dominar el centro del tablero.
           *[other] Permitiste a las { $other_name } dominar el centro del tablero.
        }
        [named] { $name } te permitió dominar el centro del tablero.
       *[other] { $other ->
            [you] Las { $name } te permitieron dominar el centro del tablero.
           *[other] Las { $name } permitieron a las { $other_name } dominar el centro del tablero.
        }
    }
verdicts-edge =
    { $who ->
        [you] Pusiste un peón en el borde, donde podía atascarse.
        [named] { $name } puso un peón en el borde, donde podía atascarse.
       *[other] Las { $name } pusieron un peón en el borde, donde podía atascarse.
    }
verdicts-cramp =
    { $who ->
        [you] { $other ->
            [named] Permitiste a { $other_name } encerrar tus fichas y dejarlas con pocas jugadas seguras.
           *[other] Permitiste a las { $other_name } encerrar tus fichas y dejarlas con pocas jugadas seguras.
        }
        [named] { $name } te permitió encerrar sus fichas y dejarlas con pocas jugadas seguras.
       *[other] { $other ->
            [you] Las { $name } te permitieron encerrar sus fichas y dejarlas con pocas jugadas seguras.
           *[other] Las { $name } permitieron a las { $other_name } encerrar sus fichas y dejarlas con pocas jugadas seguras.
        }
    }
verdicts-trade-when-behind =
    { $who ->
        [you] Permitiste un cambio estando en desventaja, y así la diferencia pesa más.
        [named] { $name } permitió un cambio estando en desventaja, y así la diferencia pesa más.
       *[other] Las { $name } permitieron un cambio estando en desventaja, y así la diferencia pesa más.
    }
verdicts-missed-trade =
    { $who ->
        [you] No viste un cambio de fichas, que hace valer más la ventaja.
        [named] { $name } no vio un cambio de fichas, que hace valer más la ventaja.
       *[other] Las { $name } no vieron un cambio de fichas, que hace valer más la ventaja.
    }
verdicts-missed-king =
    { $who ->
        [you] Perdiste la ocasión de coronar.
        [named] { $name } perdió la ocasión de coronar.
       *[other] Las { $name } perdieron la ocasión de coronar.
    }
verdicts-missed-piece =
    { $who ->
        [you] Perdiste la ocasión de preparar un ataque que gana una ficha.
        [named] { $name } perdió la ocasión de preparar un ataque que gana una ficha.
       *[other] Las { $name } perdieron la ocasión de preparar un ataque que gana una ficha.
    }
verdicts-gave-win =
    { $who ->
        [you] { $other ->
            [named] Diste a { $other_name } una posición ganadora, aunque tarda muchas jugadas en notarse.
           *[other] Diste a las { $other_name } una posición ganadora, aunque tarda muchas jugadas en notarse.
        }
        [named] { $name } te dio una posición ganadora, aunque tarda muchas jugadas en notarse.
       *[other] { $other ->
            [you] Las { $name } te dieron una posición ganadora, aunque tarda muchas jugadas en notarse.
           *[other] Las { $name } dieron a las { $other_name } una posición ganadora, aunque tarda muchas jugadas en notarse.
        }
    }
verdicts-gave-edge =
    { $who ->
        [you] { $other ->
            [named] Diste a { $other_name } la ventaja, aunque tarda muchas jugadas en notarse.
           *[other] Diste a las { $other_name } la ventaja, aunque tarda muchas jugadas en notarse.
        }
        [named] { $name } te dio la ventaja, aunque tarda muchas jugadas en notarse.
       *[other] { $other ->
            [you] Las { $name } te dieron la ventaja, aunque tarda muchas jugadas en notarse.
           *[other] Las { $name } dieron a las { $other_name } la ventaja, aunque tarda muchas jugadas en notarse.
        }
    }
verdicts-lost-edge =
    { $who ->
        [you] Dejaste escapar la ventaja, aunque tarda muchas jugadas en notarse.
        [named] { $name } dejó escapar la ventaja, aunque tarda muchas jugadas en notarse.
       *[other] Las { $name } dejaron escapar la ventaja, aunque tarda muchas jugadas en notarse.
    }
verdicts-had-stronger =
    { $who ->
        [you] Tenías una jugada más fuerte, aunque la diferencia tarda en notarse.
        [named] { $name } tenía una jugada más fuerte, aunque la diferencia tarda en notarse.
       *[other] Las { $name } tenían una jugada más fuerte, aunque la diferencia tarda en notarse.
    }
verdicts-remedy =
    { $remedy ->
        [win] { $better } ganaba.
        [draw] { $better } mantenía las tablas.
        [safe] { $better } era segura.
        [alive] { $who ->
            [you] Con { $better }, seguías en la lucha.
            [named] Con { $better }, { $name } seguía en la lucha.
           *[other] Con { $better }, las { $name } seguían en la lucha.
        }
       *[better] { $better } era mejor.
    }

## A warning, just after a bad move

verdicts-warn-jump =
    { $other ->
        [you] Ahora puedes comer { $prey }.
        [named] Ahora { $other_name } puede comer { $prey }.
       *[other] Ahora las { $other_name } pueden comer { $prey }.
    }
verdicts-warn-jump-but-wins =
    { $other ->
        [you] Esa jugada aún gana, pero ahora puedes comer { $prey }.
        [named] Esa jugada aún gana, pero ahora { $other_name } puede comer { $prey }.
       *[other] Esa jugada aún gana, pero ahora las { $other_name } pueden comer { $prey }.
    }
verdicts-warn-wrong-jump = Con otra captura se gana más.
verdicts-warn-repetition = Eso permite las tablas: la misma posición por tercera vez.
verdicts-warn-forty-moves = Eso permite las tablas: 40 jugadas por bando sin comer ni mover un peón.
verdicts-warn-thrown-win =
    { $other ->
        [you] Así se escapa la victoria: ahora puedes
        [named] Así se escapa la victoria: ahora { $other_name } puede
       *[other] Así se escapa la victoria: ahora las { $other_name } pueden
    } { $prospect ->
        [win] ganar por fuerza
        [draw] hacer tablas
       *[unknown] evitar la derrota
    }.
verdicts-warn-thrown-draw =
    { $other ->
        [you] Así se escapan las tablas: ahora puedes forzar la victoria.
        [named] Así se escapan las tablas: ahora { $other_name } puede forzar la victoria.
       *[other] Así se escapan las tablas: ahora las { $other_name } pueden forzar la victoria.
    }
verdicts-warn-forced-loss =
    { $other ->
        [you] Ahora puedes forzar la victoria.
        [named] Ahora { $other_name } puede forzar la victoria.
       *[other] Ahora las { $other_name } pueden forzar la victoria.
    }
verdicts-warn-missed-win =
    { $who ->
        [you] Tenías una victoria forzada, y ahora el entrenador no halla ninguna.
        [named] { $name } tenía una victoria forzada, y ahora el entrenador no halla ninguna.
       *[other] Las { $name } tenían una victoria forzada, y ahora el entrenador no halla ninguna.
    }
verdicts-warn-undefended =
    { $who ->
        [you] { $other ->
            [named] Ahora { $other_name } puede dar caza al peón que moviste.
           *[other] Ahora las { $other_name } pueden dar caza al peón que moviste.
        }
        [named] Ahora puedes dar caza al peón que movió { $name }.
       *[other] { $other ->
            [you] Ahora puedes dar caza al peón que movieron las { $name }.
           *[other] Ahora las { $other_name } pueden dar caza al peón que movieron las { $name }.
        }
    }
verdicts-warn-out-of-moves =
    { $who ->
        [you] { $other ->
            [named] Ahora { $other_name } puede dejarte sin jugadas seguras.
           *[other] Ahora las { $other_name } pueden dejarte sin jugadas seguras.
        }
        [named] Ahora puedes dejar a { $name } sin jugadas seguras.
       *[other] { $other ->
            [you] Ahora puedes dejar a las { $name } sin jugadas seguras.
           *[other] Ahora las { $other_name } pueden dejar a las { $name } sin jugadas seguras.
        }
    }
verdicts-warn-lost-piece =
    { $other ->
        [you] Ahora puedes preparar un ataque que gana una ficha.
        [named] Ahora { $other_name } puede preparar un ataque que gana una ficha.
       *[other] Ahora las { $other_name } pueden preparar un ataque que gana una ficha.
    }
verdicts-warn-guard-moved =
    { $who ->
        [you] Eso debilita antes de tiempo tu fila de atrás.
        [named] Eso debilita antes de tiempo la fila de atrás de { $name }.
       *[other] Eso debilita antes de tiempo la fila de atrás de las { $name }.
    }
verdicts-warn-guard-drawn =
    { $who ->
        [you] { $other ->
            [named] Ahora { $other_name } puede sacar a un guardián de tu fila de atrás.
           *[other] Ahora las { $other_name } pueden sacar a un guardián de tu fila de atrás.
        }
        [named] Ahora puedes sacar a un guardián de la fila de atrás de { $name }.
       *[other] { $other ->
            [you] Ahora puedes sacar a un guardián de la fila de atrás de las { $name }.
           *[other] Ahora las { $other_name } pueden sacar a un guardián de la fila de atrás de las { $name }.
        }
    }
verdicts-warn-overreach =
    { $who ->
        [you] Ahora un cambio puede dejar tus peones demasiado adelantados.
        [named] Ahora un cambio puede dejar los peones de { $name } demasiado adelantados.
       *[other] Ahora un cambio puede dejar los peones de las { $name } demasiado adelantados.
    }
verdicts-warn-opposition =
    { $who ->
        [you] { $other ->
            [named] Eso da a { $other_name } la oposición: cuando las fichas se encuentren, deberás ceder el paso.
           *[other] Eso da a las { $other_name } la oposición: cuando las fichas se encuentren, deberás ceder el paso.
        }
        [named] Eso te da la oposición: cuando las fichas se encuentren, { $name } deberá ceder el paso.
       *[other] { $other ->
            [you] Eso te da la oposición: cuando las fichas se encuentren, las { $name } deberán ceder el paso.
           *[other] Eso da a las { $other_name } la oposición: cuando las fichas se encuentren, las { $name } deberán ceder el paso.
        }
    }
verdicts-warn-missed-cramp =
    { $who ->
        [you] { $other ->
            [named] Podías dejar a { $other_name } con pocas jugadas seguras.
           *[other] Podías dejar a las { $other_name } con pocas jugadas seguras.
        }
        [named] { $name } podía dejarte con pocas jugadas seguras.
       *[other] { $other ->
            [you] Las { $name } podían dejarte con pocas jugadas seguras.
           *[other] Las { $name } podían dejar a las { $other_name } con pocas jugadas seguras.
        }
    }
verdicts-warn-missed-guard =
    { $who ->
        [you] { $other ->
            [named] Tenías un cambio que abre la fila de atrás de { $other_name }.
           *[other] Tenías un cambio que abre la fila de atrás de las { $other_name }.
        }
        [named] { $name } tenía un cambio que abre tu fila de atrás.
       *[other] { $other ->
            [you] Las { $name } tenían un cambio que abre tu fila de atrás.
           *[other] Las { $name } tenían un cambio que abre la fila de atrás de las { $other_name }.
        }
    }
verdicts-warn-breakthrough =
    { $other ->
        [you] Ahora puedes pasar con un peón y coronar.
        [named] Ahora { $other_name } puede pasar con un peón y coronar.
       *[other] Ahora las { $other_name } pueden pasar con un peón y coronar.
    }
verdicts-warn-intruder =
    { $who ->
        [you] { $other ->
            [named] Ahora { $other_name } puede instalar un peón muy dentro de tu campo.
           *[other] Ahora las { $other_name } pueden instalar un peón muy dentro de tu campo.
        }
        [named] Ahora puedes instalar un peón muy dentro del campo de { $name }.
       *[other] { $other ->
            [you] Ahora puedes instalar un peón muy dentro del campo de las { $name }.
           *[other] Ahora las { $other_name } pueden instalar un peón muy dentro del campo de las { $name }.
        }
    }
verdicts-warn-jump-to-the-side =
    { $who ->
        [you] Esa captura aleja del centro tu ficha.
        [named] Esa captura aleja del centro la ficha de { $name }.
       *[other] Esa captura aleja del centro la ficha de las { $name }.
    }
verdicts-warn-centre =
    { $other ->
        [you] Ahora puedes dominar el centro del tablero.
        [named] Ahora { $other_name } puede dominar el centro del tablero.
       *[other] Ahora las { $other_name } pueden dominar el centro del tablero.
    }
verdicts-warn-edge =
    { $who ->
        [you] El peón que moviste puede atascarse en el borde.
        [named] El peón que movió { $name } puede atascarse en el borde.
       *[other] El peón que movieron las { $name } puede atascarse en el borde.
    }
verdicts-warn-cramp =
    { $who ->
        [you] { $other ->
            [named] Ahora { $other_name } puede encerrar tus fichas y dejarlas con pocas jugadas seguras.
           *[other] Ahora las { $other_name } pueden encerrar tus fichas y dejarlas con pocas jugadas seguras.
        }
        [named] Ahora puedes encerrar las fichas de { $name } y dejarlas con pocas jugadas seguras.
       *[other] { $other ->
            [you] Ahora puedes encerrar las fichas de las { $name } y dejarlas con pocas jugadas seguras.
           *[other] Ahora las { $other_name } pueden encerrar las fichas de las { $name } y dejarlas con pocas jugadas seguras.
        }
    }
verdicts-warn-trade-when-behind =
    { $other ->
        [you] Tienes ventaja, y ahora puedes cambiar fichas.
        [named] { $other_name } tiene ventaja, y ahora puede cambiar fichas.
       *[other] Las { $other_name } tienen ventaja, y ahora pueden cambiar fichas.
    }
verdicts-warn-missed-king =
    { $who ->
        [you] Tenías un camino para coronar.
        [named] { $name } tenía un camino para coronar.
       *[other] Las { $name } tenían un camino para coronar.
    }
verdicts-warn-missed-piece =
    { $who ->
        [you] Podías ganar una ficha.
        [named] { $name } podía ganar una ficha.
       *[other] Las { $name } podían ganar una ficha.
    }
verdicts-warn-missed-trade =
    { $who ->
        [you] Tenías un cambio, que hace valer más la ventaja.
        [named] { $name } tenía un cambio, que hace valer más la ventaja.
       *[other] Las { $name } tenían un cambio, que hace valer más la ventaja.
    }
verdicts-warn-weaker =
    { $other ->
        [you] Eso te lo pone más fácil que otra jugada.
        [named] Eso se lo pone más fácil a { $other_name } que otra jugada.
       *[other] Eso se lo pone más fácil a las { $other_name } que otra jugada.
    }
