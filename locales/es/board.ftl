## Spoken: the board and its squares

board-name = Tablero. Usa las flechas y Enter, o escribe una jugada como 11-15.
board-square = Casilla { $square }
board-piece =
    { $side ->
        [red] { $rank ->
            [king] dama roja
           *[man] peón rojo
        }
       *[white] { $rank ->
            [king] dama blanca
           *[man] peón blanco
        }
    }
board-empty = vacía
board-marked = casilla marcada
board-picked =
    { $rank ->
        [king] elegida
       *[man] elegido
    }
board-piece-must-capture = debe comer
board-move-here = mover aquí

## Spoken: the last move

board-start = Inicio de la partida.
board-route = { $from } a { $to }
board-moves =
    { $crowned ->
        [yes] { $side ->
            [red] Las rojas mueven de { $route } y coronan.
           *[white] Las blancas mueven de { $route } y coronan.
        }
       *[no] { $side ->
            [red] Las rojas mueven de { $route }.
           *[white] Las blancas mueven de { $route }.
        }
    }
board-jumps =
    { $crowned ->
        [yes] { $side ->
            [red] Las rojas saltan de { $route }, comen en { $taken }, y coronan.
           *[white] Las blancas saltan de { $route }, comen en { $taken }, y coronan.
        }
       *[no] { $side ->
            [red] Las rojas saltan de { $route } y comen en { $taken }.
           *[white] Las blancas saltan de { $route } y comen en { $taken }.
        }
    }

## Whose turn it is, and advice on the move being made

board-to-move =
    { $side ->
        [red] Juegan rojas
       *[white] Juegan blancas
    }
board-must-capture =
    { $side ->
        [red] Las rojas deben comer: es obligatorio.
       *[white] Las blancas deben comer: es obligatorio.
    }
board-player-must-capture = { $name } debe comer: es obligatorio.
board-blocked = Esa ficha no tiene adónde ir.
board-other-sides =
    { $side ->
        [red] Esa ficha es blanca. Elige una roja.
       *[white] Esa ficha es roja. Elige una blanca.
    }
board-other-players =
    { $side ->
        [red] Esa ficha es de { $name }. Elige una roja.
       *[white] Esa ficha es de { $name }. Elige una blanca.
    }
board-unreachable = Ninguna ficha puede ir ahí.
board-keep-jumping = Sigue comiendo con la misma ficha.
board-choose-route = Hay más de un camino. Elige el tuyo.

## The list of moves

board-move-list = Jugadas
board-no-moves-yet = Aquí aparecerán las jugadas.
board-earlier = Antes
board-later = Después
board-step-first = Inicio de la partida
board-step-previous = Jugada anterior
board-step-next = Jugada siguiente
board-step-last = Última jugada
board-label =
    { $label ->
        [book] de libro
        [forced] forzada
        [best] la mejor
        [good] buena
        [inaccuracy] imprecisión
        [mistake] error
       *[blunder] error grave
    }
