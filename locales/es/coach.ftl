## Words that go into sentences

coach-side =
    { $side ->
        [red] rojas
       *[white] blancas
    }
coach-number =
    { $count ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $count }
    }
coach-number-of-pieces =
    { $count ->
        [0] ninguna
        [1] una
       *[other] { $number }
    }
coach-pieces =
    { $count ->
        [one] una ficha
       *[other] { $number } fichas
    }
coach-group =
    { $count ->
        [one] { $rank ->
            [king] una dama
           *[man] un peón
        }
       *[other] { $rank ->
            [man] { $number } peones
            [king] { $number } damas
           *[piece] { $number } fichas
        }
    }
coach-these =
    { $count ->
        [one] { $rank ->
            [king] esta dama
           *[man] este peón
        }
       *[other] { $rank ->
            [man] estos { $number } peones
            [king] estas { $number } damas
           *[piece] estas { $number } fichas
        }
    }
coach-nothing = nada

## Why a puzzle's solution works, said to the solver

coach-free-capture =
    { $side ->
        [red] Comes { $taken }, y las rojas no comen nada a cambio.
       *[white] Comes { $taken }, y las blancas no comen nada a cambio.
    }
coach-capture-that-pays = Esa es la captura buena: comes { $taken } a cambio de { $given }.
coach-short-shot =
    { $side ->
        [red] Obligas a las rojas a comer { $given } y luego comes { $taken }.
       *[white] Obligas a las blancas a comer { $given } y luego comes { $taken }.
    }
coach-long-shot =
    { $side ->
        [red] Las rojas deben comer en cada turno: entregas { $given } y comes { $taken }.
       *[white] Las blancas deben comer en cada turno: entregas { $given } y comes { $taken }.
    }
coach-quiet-move-first = Tu primera jugada prepara el camino.
coach-sacrifice-first = Primero entregas { $given }.
coach-capture-first = Primero va la captura.
coach-exchange-first = Primero hay un cambio.
coach-point =
    { $point ->
        [fork] Atacas dos fichas a la vez.
        [breeches] Tu dama se mete entre dos fichas y ataca las dos.
        [trap] Atacas { $prey } que no tiene escapatoria.
        [squeeze] { $side ->
            [red] Dejas a las rojas sin jugadas seguras.
           *[white] Dejas a las blancas sin jugadas seguras.
        }
        [blockade] { $side ->
            [red] Encierras a las rojas.
           *[white] Encierras a las blancas.
        }
        [attack] { $side ->
            [red] Atacas { $prey }, y las rojas pierden una ficha hagan lo que hagan.
           *[white] Atacas { $prey }, y las blancas pierden una ficha hagan lo que hagan.
        }
       *[threat] { $side ->
            [red] Amenazas con entregar una ficha y comer más, y las rojas pierden una hagan lo que hagan.
           *[white] Amenazas con entregar una ficha y comer más, y las blancas pierden una hagan lo que hagan.
        }
    }
coach-later-point =
    { $point ->
        [fork] Luego atacas dos fichas a la vez.
        [breeches] Luego tu dama se mete entre dos fichas y ataca las dos.
        [trap] Luego atacas { $prey } que no tiene escapatoria.
        [squeeze] { $side ->
            [red] Luego dejas a las rojas sin jugadas seguras.
           *[white] Luego dejas a las blancas sin jugadas seguras.
        }
        [blockade] { $side ->
            [red] Luego encierras a las rojas.
           *[white] Luego encierras a las blancas.
        }
        [attack] { $side ->
            [red] Luego atacas { $prey }, y las rojas pierden una ficha hagan lo que hagan.
           *[white] Luego atacas { $prey }, y las blancas pierden una ficha hagan lo que hagan.
        }
       *[threat] { $side ->
            [red] Luego amenazas con entregar una ficha y comer más, y las rojas pierden una hagan lo que hagan.
           *[white] Luego amenazas con entregar una ficha y comer más, y las blancas pierden una hagan lo que hagan.
        }
    }
coach-in-and-out = El peón que corona debe parar y luego salir comiendo.
coach-nothing-left =
    { $side ->
        [red] Las rojas se quedan sin fichas, así que ganas.
       *[white] Las blancas se quedan sin fichas, así que ganas.
    }
coach-no-move-left =
    { $side ->
        [red] Las rojas no pueden mover, así que ganas.
       *[white] Las blancas no pueden mover, así que ganas.
    }
coach-come-out-ahead = Sales ganando { $pieces }.
coach-level-again = Igualas en fichas y salvas la partida.

## What a wrong move in a puzzle costs

coach-lets-capture =
    { $count ->
        [0] { $side ->
            [red] Así las rojas pueden comer { $lost } gratis.
           *[white] Así las blancas pueden comer { $lost } gratis.
        }
       *[other] { $side ->
            [red] Así las rojas pueden comer { $lost } a cambio de { $price }.
           *[white] Así las blancas pueden comer { $lost } a cambio de { $price }.
        }
    }
coach-lets-blockade =
    { $side ->
        [red] Así las rojas pueden dejarte sin jugadas.
       *[white] Así las blancas pueden dejarte sin jugadas.
    }
coach-costs =
    Así pierdes { $lost } a cambio de { $count ->
        [0] nada
       *[other] { $price }
    }: las { $side ->
        [red] rojas
       *[white] blancas
    } { $motif ->
        [shot] pueden forzar cada captura
        [fork] pueden atacar dos fichas a la vez
        [breeches] pueden meter una dama entre dos fichas
        [trap] pueden atacar una ficha sin escapatoria
        [squeeze] pueden dejarte sin jugadas seguras
       *[threat] tienen una amenaza imparable
    }.

## Trying a move again in a review

coach-retry-best = Sí, esa es la mejor jugada.
coach-retry-still-wins = Sí, esa también gana, aunque regala una ficha.
coach-retry-good = Sí, esa jugada también es buena.
coach-retry-same = Esa es la jugada de la partida.
coach-retry-improved = Esa es mejor, pero hay otra más fuerte.

## The comment at the head of a game that keeps its review

coach-accuracy = Precisión: rojas { $red } %, blancas { $white } %.
coach-accuracy-of-one =
    { $side ->
        [red] Precisión: rojas { $score } %.
       *[white] Precisión: blancas { $score } %.
    }

## Which side an opening favours

coach-opening-even = Igualada
coach-opening-slight-edge =
    { $side ->
        [red] Ligera ventaja de las rojas
       *[white] Ligera ventaja de las blancas
    }
coach-opening-stronger =
    { $side ->
        [red] Ventaja de las rojas
       *[white] Ventaja de las blancas
    }
coach-opening-take-care =
    { $side ->
        [red] Ventaja de las rojas: hay que defender bien
       *[white] Ventaja de las blancas: hay que defender bien
    }
coach-opening-far-stronger =
    { $side ->
        [red] Gran ventaja de las rojas: cuesta aguantar
       *[white] Gran ventaja de las blancas: cuesta aguantar
    }
