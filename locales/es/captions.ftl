## The first step

captions-arrow =
    { $who ->
        [you] La flecha marca tu jugada.
        [named] La flecha marca la jugada de { $name }.
       *[other] La flecha marca la jugada de las { $name }.
    }
captions-better-move =
    { $remedy ->
        [win] Mover así { $piece } ganaba.
        [draw] Mover así { $piece } mantenía las tablas.
        [safe] Mover así { $piece } era seguro.
        [alive] { $who ->
            [you] Moviendo así { $piece }, seguías en la lucha.
            [named] Moviendo así { $piece }, { $name } seguía en la lucha.
           *[other] Moviendo así { $piece }, las { $name } seguían en la lucha.
        }
       *[better] Era mejor mover así { $piece }.
    }
captions-better-jump =
    { $remedy ->
        [win] Comer así con { $piece } ganaba.
        [draw] Comer así con { $piece } mantenía las tablas.
        [safe] Comer así con { $piece } era seguro.
        [alive] { $who ->
            [you] Comiendo así con { $piece }, seguías en la lucha.
            [named] Comiendo así con { $piece }, { $name } seguía en la lucha.
           *[other] Comiendo así con { $piece }, las { $name } seguían en la lucha.
        }
       *[better] Era mejor comer así con { $piece }.
    }

## A move by $who

captions-no-defence = Ninguna defensa llega a tiempo.
captions-takes =
    { $who ->
        [you] Comes { $prey }.
        [named] { $name } come { $prey }.
       *[other] Las { $name } comen { $prey }.
    }
captions-takes-and-crowns =
    { $who ->
        [you] Comes { $prey } y coronas.
        [named] { $name } come { $prey } y corona.
       *[other] Las { $name } comen { $prey } y coronan.
    }
captions-crowns =
    { $who ->
        [you] Llegas a la última fila, y { $piece } se hace dama.
        [named] { $name } llega a la última fila, y { $piece } se hace dama.
       *[other] Las { $name } llegan a la última fila, y { $piece } se hace dama.
    }
captions-offers =
    { $who ->
        [you] Ofreces { $piece }.
        [named] { $name } ofrece { $piece }.
       *[other] Las { $name } ofrecen { $piece }.
    }
captions-threatens =
    { $who ->
        [you] Mueves { $piece } y amenazas con comer.
        [named] { $name } mueve { $piece } y amenaza con comer.
       *[other] Las { $name } mueven { $piece } y amenazan con comer.
    }
captions-escapes =
    { $who ->
        [you] Pones a salvo { $piece }.
        [named] { $name } pone a salvo { $piece }.
       *[other] Las { $name } ponen a salvo { $piece }.
    }
captions-leaves-back-row =
    { $who ->
        [you] Sacas { $piece } de la fila de atrás.
        [named] { $name } saca { $piece } de la fila de atrás.
       *[other] Las { $name } sacan { $piece } de la fila de atrás.
    }
captions-to-the-edge =
    { $who ->
        [you] Llevas { $piece } al borde.
        [named] { $name } lleva { $piece } al borde.
       *[other] Las { $name } llevan { $piece } al borde.
    }
captions-closes-in =
    { $who ->
        [you] Te acercas con { $piece }.
        [named] { $name } se acerca con { $piece }.
       *[other] Las { $name } se acercan con { $piece }.
    }
captions-moves =
    { $who ->
        [you] Mueves { $piece }.
        [named] { $name } mueve { $piece }.
       *[other] Las { $name } mueven { $piece }.
    }

## Moves of no interest, shown as one step

captions-play-goes-on =
    { $many ->
        [yes] Siguen varias jugadas.
       *[no] Siguen unas pocas jugadas.
    }
captions-play-goes-on-evenly =
    { $many ->
        [yes] Siguen varias jugadas, y cada bando pierde { $pieces }.
       *[no] Siguen unas pocas jugadas, y cada bando pierde { $pieces }.
    }
captions-play-goes-on-with-captures =
    { $many ->
        [yes] Siguen varias jugadas, con algunas capturas.
       *[no] Siguen unas pocas jugadas, con algunas capturas.
    }

## A jump comes next

captions-can-jump =
    { $who ->
        [you] Ahora puedes comer { $prey }.
        [named] Ahora { $name } puede comer { $prey }.
       *[other] Ahora las { $name } pueden comer { $prey }.
    }
captions-can-jump-it =
    { $rank ->
        [king] { $who ->
            [you] Ahora puedes comerla.
            [named] Ahora { $name } puede comerla.
           *[other] Ahora las { $name } pueden comerla.
        }
       *[man] { $who ->
            [you] Ahora puedes comerlo.
            [named] Ahora { $name } puede comerlo.
           *[other] Ahora las { $name } pueden comerlo.
        }
    }
captions-must-jump =
    { $who ->
        [you] Ahora debes comer { $prey }.
        [named] Ahora { $name } debe comer { $prey }.
       *[other] Ahora las { $name } deben comer { $prey }.
    }
captions-must-jump-it =
    { $rank ->
        [king] { $who ->
            [you] Ahora debes comerla.
            [named] Ahora { $name } debe comerla.
           *[other] Ahora las { $name } deben comerla.
        }
       *[man] { $who ->
            [you] Ahora debes comerlo.
            [named] Ahora { $name } debe comerlo.
           *[other] Ahora las { $name } deben comerlo.
        }
    }
captions-must-jump-and-can-take =
    { $who ->
        [you] Ahora debes comer y puedes llevarte { $prey }.
        [named] Ahora { $name } debe comer y puede llevarse { $prey }.
       *[other] Ahora las { $name } deben comer y pueden llevarse { $prey }.
    }
captions-must-jump-and-can-take-it =
    { $rank ->
        [king] { $who ->
            [you] Ahora debes comer, y puedes llevártela.
            [named] Ahora { $name } debe comer, y puede llevársela.
           *[other] Ahora las { $name } deben comer, y pueden llevársela.
        }
       *[man] { $who ->
            [you] Ahora debes comer, y puedes llevártelo.
            [named] Ahora { $name } debe comer, y puede llevárselo.
           *[other] Ahora las { $name } deben comer, y pueden llevárselo.
        }
    }

## An attack on $who

captions-fork = Dos fichas atacadas a la vez, y solo una se salva: un ataque doble.
captions-breeches = La dama está entre estas dos fichas y ataca las dos: es la cuña.
captions-trapped =
    { $rank ->
        [king] { $who ->
            [you] Tu dama está atacada y no tiene escapatoria.
            [named] La dama de { $name } está atacada y no tiene escapatoria.
           *[other] La dama de las { $name } está atacada y no tiene escapatoria.
        }
       *[man] { $who ->
            [you] Tu peón está atacado y no tiene escapatoria.
            [named] El peón de { $name } está atacado y no tiene escapatoria.
           *[other] El peón de las { $name } está atacado y no tiene escapatoria.
        }
    }
captions-squeezed =
    { $who ->
        [you] No hay ataque, pero debes mover, y cualquier jugada pierde una ficha.
        [named] No hay ataque, pero { $name } debe mover, y cualquier jugada pierde una ficha.
       *[other] No hay ataque, pero las { $name } deben mover, y cualquier jugada pierde una ficha.
    }
captions-doomed =
    { $who ->
        [you] Aún no hay ataque, pero ya no puedes evitar perder una ficha.
        [named] Aún no hay ataque, pero { $name } ya no puede evitar perder una ficha.
       *[other] Aún no hay ataque, pero las { $name } ya no pueden evitar perder una ficha.
    }
captions-doomed-under-attack =
    { $who ->
        [you] Con { $prey } en peligro, vas a perder una ficha sin remedio.
        [named] Con { $prey } en peligro, { $name } va a perder una ficha sin remedio.
       *[other] Con { $prey } en peligro, las { $name } van a perder una ficha sin remedio.
    }
captions-nothing-better =
    { $who ->
        [you] Ya no tienes nada mejor que entregar una ficha.
        [named] { $name } ya no tiene nada mejor que entregar una ficha.
       *[other] Las { $name } ya no tienen nada mejor que entregar una ficha.
    }
captions-no-good-answer =
    { $who ->
        [you] Con { $prey } en peligro, no tienes buena respuesta.
        [named] Con { $prey } en peligro, { $name } no tiene buena respuesta.
       *[other] Con { $prey } en peligro, las { $name } no tienen buena respuesta.
    }

## The point of a line

captions-cut-off =
    { $who ->
        [you] Tu peón queda aislado y sin ayuda.
        [named] El peón de { $name } queda aislado y sin ayuda.
       *[other] El peón de las { $name } queda aislado y sin ayuda.
    }
captions-out-of-moves =
    { $who ->
        [you] { $other ->
            [named] Ya no tienes jugadas seguras: solo se mueven las fichas iluminadas, y todas regalan algo a { $other_name }.
           *[other] Ya no tienes jugadas seguras: solo se mueven las fichas iluminadas, y todas regalan algo a las { $other_name }.
        }
        [named] { $name } ya no tiene jugadas seguras: solo se mueven las fichas iluminadas, y todas te regalan algo.
       *[other] { $other ->
            [you] Las { $name } ya no tienen jugadas seguras: solo se mueven las fichas iluminadas, y todas te regalan algo.
           *[other] Las { $name } ya no tienen jugadas seguras: solo se mueven las fichas iluminadas, y todas regalan algo a las { $other_name }.
        }
    }
captions-stuck-on-the-edge =
    { $who ->
        [you] En el borde, tu peón no tiene jugada segura.
        [named] En el borde, el peón de { $name } no tiene jugada segura.
       *[other] En el borde, el peón de las { $name } no tiene jugada segura.
    }
captions-intruder =
    { $who ->
        [you] El peón iluminado está muy dentro de tu campo: estorba y está cerca de coronar.
        [named] El peón iluminado está muy dentro del campo de { $name }: estorba y está cerca de coronar.
       *[other] El peón iluminado está muy dentro del campo de las { $name }: estorba y está cerca de coronar.
    }
captions-outside-the-middle = La ficha iluminada quedó fuera del centro, y así es menos útil.
captions-centre =
    { $count ->
        [0] { $who ->
            [you] { $other ->
                [named] En el centro { $other_name } tiene { $theirs }, y tú ninguna.
               *[other] En el centro las { $other_name } tienen { $theirs }, y tú ninguna.
            }
            [named] En el centro tienes { $theirs }, y { $name } ninguna.
           *[other] { $other ->
                [you] En el centro tienes { $theirs }, y las { $name } ninguna.
               *[other] En el centro las { $other_name } tienen { $theirs }, y las { $name } ninguna.
            }
        }
       *[other] { $who ->
            [you] { $other ->
                [named] En el centro { $other_name } tiene { $theirs }, y tú { $own }.
               *[other] En el centro las { $other_name } tienen { $theirs }, y tú { $own }.
            }
            [named] En el centro tienes { $theirs }, y { $name } { $own }.
           *[other] { $other ->
                [you] En el centro tienes { $theirs }, y las { $name } { $own }.
               *[other] En el centro las { $other_name } tienen { $theirs }, y las { $name } { $own }.
            }
        }
    }
captions-back-row-open =
    { $who ->
        [you] La casilla iluminada queda libre, y un peón que llegue a tu fila de atrás se hace dama.
        [named] La casilla iluminada queda libre, y un peón que llegue a la fila de atrás de { $name } se hace dama.
       *[other] La casilla iluminada queda libre, y un peón que llegue a la fila de atrás de las { $name } se hace dama.
    }
captions-way-to-a-king =
    { $who ->
        [you] La casilla iluminada queda libre, y así puedes coronar más fácilmente.
        [named] La casilla iluminada queda libre, y así { $name } puede coronar más fácilmente.
       *[other] La casilla iluminada queda libre, y así las { $name } pueden coronar más fácilmente.
    }
captions-overreach =
    { $who ->
        [you] En total, tus peones van
        [named] En total, los peones de { $name } van
       *[other] En total, los peones de las { $name } van
    } { $count ->
        [13] muchos pasos
        [one] un paso
       *[other] { $number } pasos
    } { $other ->
        [you] más adelante que los tuyos.
        [named] más adelante que los de { $other_name }.
       *[other] más adelante que los de las { $other_name }.
    }
captions-no-way-back =
    { $who ->
        [you] Los peones no retroceden, así que tienes menos jugadas de reserva.
        [named] Los peones no retroceden, así que { $name } tiene menos jugadas de reserva.
       *[other] Los peones no retroceden, así que las { $name } tienen menos jugadas de reserva.
    }
captions-face-to-face =
    { $who ->
        [you] Estas dos fichas están cara a cara, y la tuya no puede avanzar: debe ceder el paso.
        [named] Estas dos fichas están cara a cara, y la de { $name } no puede avanzar: debe ceder el paso.
       *[other] Estas dos fichas están cara a cara, y la de las { $name } no puede avanzar: debe ceder el paso.
    }
captions-cramped =
    { $count ->
        [0] { $who ->
            [you] No tienes jugadas seguras
            [named] { $name } no tiene jugadas seguras
           *[other] Las { $name } no tienen jugadas seguras
        }
        [10] { $who ->
            [you] Tienes todas estas jugadas seguras
            [named] { $name } tiene todas estas jugadas seguras
           *[other] Las { $name } tienen todas estas jugadas seguras
        }
        [one] { $who ->
            [you] Solo tienes esta jugada segura
            [named] { $name } solo tiene esta jugada segura
           *[other] Las { $name } solo tienen esta jugada segura
        }
       *[other] { $who ->
            [you] Solo tienes estas { $number } jugadas seguras
            [named] { $name } solo tiene estas { $number } jugadas seguras
           *[other] Las { $name } solo tienen estas { $number } jugadas seguras
        }
    }, y { $other_count ->
        [0] { $other ->
            [you] tú no tienes ninguna
            [named] { $other_name } no tiene ninguna
           *[other] las { $other_name } no tienen ninguna
        }
        [1] { $other ->
            [you] tú tienes una
            [named] { $other_name } tiene una
           *[other] las { $other_name } tienen una
        }
        [10] { $other ->
            [you] tú tienes muchas
            [named] { $other_name } tiene muchas
           *[other] las { $other_name } tienen muchas
        }
       *[other] { $other ->
            [you] tú tienes { $other_number }
            [named] { $other_name } tiene { $other_number }
           *[other] las { $other_name } tienen { $other_number }
        }
    }.
captions-free =
    { $count ->
        [0] { $who ->
            [you] No tienes jugadas seguras
            [named] { $name } no tiene jugadas seguras
           *[other] Las { $name } no tienen jugadas seguras
        }
        [10] { $who ->
            [you] Tienes todas estas jugadas seguras
            [named] { $name } tiene todas estas jugadas seguras
           *[other] Las { $name } tienen todas estas jugadas seguras
        }
        [one] { $who ->
            [you] Tienes esta jugada segura
            [named] { $name } tiene esta jugada segura
           *[other] Las { $name } tienen esta jugada segura
        }
       *[other] { $who ->
            [you] Tienes estas { $number } jugadas seguras
            [named] { $name } tiene estas { $number } jugadas seguras
           *[other] Las { $name } tienen estas { $number } jugadas seguras
        }
    }, y { $other_count ->
        [0] { $other ->
            [you] tú no tienes ninguna
            [named] { $other_name } no tiene ninguna
           *[other] las { $other_name } no tienen ninguna
        }
        [1] { $other ->
            [you] tú tienes una
            [named] { $other_name } tiene una
           *[other] las { $other_name } tienen una
        }
        [10] { $other ->
            [you] tú tienes muchas
            [named] { $other_name } tiene muchas
           *[other] las { $other_name } tienen muchas
        }
       *[other] { $other ->
            [you] tú tienes { $other_number }
            [named] { $other_name } tiene { $other_number }
           *[other] las { $other_name } tienen { $other_number }
        }
    }.
captions-back-row-kept =
    { $who ->
        [you] Conservas { $guards } en la fila de atrás.
        [named] { $name } conserva { $guards } en la fila de atrás.
       *[other] Las { $name } conservan { $guards } en la fila de atrás.
    }
captions-has-opposition =
    { $who ->
        [you] { $other ->
            [named] Ahora tienes la oposición, y { $other_name } debe ceder el paso.
           *[other] Ahora tienes la oposición, y las { $other_name } deben ceder el paso.
        }
        [named] Ahora { $name } tiene la oposición, y tú debes ceder el paso.
       *[other] { $other ->
            [you] Ahora las { $name } tienen la oposición, y tú debes ceder el paso.
           *[other] Ahora las { $name } tienen la oposición, y las { $other_name } deben ceder el paso.
        }
    }

## The end of a line

captions-no-piece-left =
    { $who ->
        [you] Te quedas sin fichas, y la partida termina.
        [named] { $name } se queda sin fichas, y la partida termina.
       *[other] Las { $name } se quedan sin fichas, y la partida termina.
    }
captions-no-move-left =
    { $who ->
        [you] Te quedas sin jugadas, y la partida termina.
        [named] { $name } se queda sin jugadas, y la partida termina.
       *[other] Las { $name } se quedan sin jugadas, y la partida termina.
    }
captions-lost-in-all =
    { $count ->
        [0] { $who ->
            [you] En total pierdes { $pieces } a cambio de nada.
            [named] En total { $name } pierde { $pieces } a cambio de nada.
           *[other] En total las { $name } pierden { $pieces } a cambio de nada.
        }
       *[other] { $who ->
            [you] En total pierdes { $pieces } a cambio de { $price }.
            [named] En total { $name } pierde { $pieces } a cambio de { $price }.
           *[other] En total las { $name } pierden { $pieces } a cambio de { $price }.
        }
    }
captions-won-in-all =
    { $count ->
        [0] { $who ->
            [you] En total ganas { $pieces } gratis.
            [named] En total { $name } gana { $pieces } gratis.
           *[other] En total las { $name } ganan { $pieces } gratis.
        }
       *[other] { $who ->
            [you] En total ganas { $pieces } a cambio de { $price }.
            [named] En total { $name } gana { $pieces } a cambio de { $price }.
           *[other] En total las { $name } ganan { $pieces } a cambio de { $price }.
        }
    }
captions-pieces-left =
    { $who ->
        [you] Así te quedas con { $own } contra { $theirs }.
        [named] Así { $name } se queda con { $own } contra { $theirs }.
       *[other] Así las { $name } se quedan con { $own } contra { $theirs }.
    }
captions-repetition = Son tablas: la misma posición por tercera vez.
captions-forty-moves = Son tablas: 40 jugadas por bando sin comer ni mover un peón.
captions-nothing-lost = Así no se pierde nada.
captions-outlook =
    { $outlook ->
        [win] { $who ->
            [you] Puedes forzar la victoria.
            [named] { $name } puede forzar la victoria.
           *[other] Las { $name } pueden forzar la victoria.
        }
        [draw] Con el mejor juego, son tablas.
        [level] La partida está igualada.
        [better] { $who ->
            [you] Tienes ventaja.
            [named] { $name } tiene ventaja.
           *[other] Las { $name } tienen ventaja.
        }
       *[winning] { $who ->
            [you] Deberías ganar.
            [named] { $name } debería ganar.
           *[other] Las { $name } deberían ganar.
        }
    }
captions-outlook-even-so =
    { $outlook ->
        [win] { $who ->
            [you] Aun así, puedes forzar la victoria.
            [named] Aun así, { $name } puede forzar la victoria.
           *[other] Aun así, las { $name } pueden forzar la victoria.
        }
        [draw] Aun así, con el mejor juego son tablas.
        [level] Aun así, la partida está igualada.
        [better] { $who ->
            [you] Aun así, tienes ventaja.
            [named] Aun así, { $name } tiene ventaja.
           *[other] Aun así, las { $name } tienen ventaja.
        }
       *[winning] { $who ->
            [you] Aun así, deberías ganar.
            [named] Aun así, { $name } debería ganar.
           *[other] Aun así, las { $name } deberían ganar.
        }
    }
