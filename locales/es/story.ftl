story-no-moves = No se ha hecho ninguna jugada.

## A game that $who lost, or is losing

story-decided = La partida se decidió en la jugada { $number }.
story-turned = La partida dio un giro en la jugada { $number }.
story-resigned-winning =
    { $who ->
        [you] Te rendiste en una posición ganadora.
        [named] { $name } se rindió en una posición ganadora.
       *[other] Las { $name } se rindieron en una posición ganadora.
    }
story-resigned-holding =
    { $who ->
        [you] Te rendiste en una posición que, según el entrenador, aún aguanta.
        [named] { $name } se rindió en una posición que, según el entrenador, aún aguanta.
       *[other] Las { $name } se rindieron en una posición que, según el entrenador, aún aguanta.
    }
story-resigned-in-difficulty =
    { $who ->
        [you] Te rendiste en una posición difícil, pero el entrenador no sabe si estaba perdida.
        [named] { $name } se rindió en una posición difícil, pero el entrenador no sabe si estaba perdida.
       *[other] Las { $name } se rindieron en una posición difícil, pero el entrenador no sabe si estaba perdida.
    }
story-lost-from-the-start =
    { $who ->
        [you] Estabas en graves apuros desde la primera posición.
        [named] { $name } estaba en graves apuros desde la primera posición.
       *[other] Las { $name } estaban en graves apuros desde la primera posición.
    }
story-lost-slowly =
    { $who ->
        [you] Perdiste terreno poco a poco, y el entrenador no sabe qué jugada fue la decisiva.
        [named] { $name } perdió terreno poco a poco, y el entrenador no sabe qué jugada fue la decisiva.
       *[other] Las { $name } perdieron terreno poco a poco, y el entrenador no sabe qué jugada fue la decisiva.
    }
story-flag-winning =
    { $who ->
        [you] Te quedaste sin tiempo en una posición ganadora.
        [named] { $name } se quedó sin tiempo en una posición ganadora.
       *[other] Las { $name } se quedaron sin tiempo en una posición ganadora.
    }
story-flag-holding =
    { $who ->
        [you] Te quedaste sin tiempo en una posición que aún aguanta.
        [named] { $name } se quedó sin tiempo en una posición que aún aguanta.
       *[other] Las { $name } se quedaron sin tiempo en una posición que aún aguanta.
    }
story-flag-lost =
    { $who ->
        [you] Te quedaste sin tiempo en una posición ya perdida.
        [named] { $name } se quedó sin tiempo en una posición ya perdida.
       *[other] Las { $name } se quedaron sin tiempo en una posición ya perdida.
    }

## A game that is drawn or still open

story-win-slipped =
    { $drawn ->
        [yes] { $who ->
            [you] Fueron tablas, pero tuviste una posición ganadora hasta la jugada { $number }.
            [named] Fueron tablas, pero { $name } tuvo una posición ganadora hasta la jugada { $number }.
           *[other] Fueron tablas, pero las { $name } tuvieron una posición ganadora hasta la jugada { $number }.
        }
       *[no] { $who ->
            [you] La partida sigue abierta, pero tuviste una posición ganadora hasta la jugada { $number }.
            [named] La partida sigue abierta, pero { $name } tuvo una posición ganadora hasta la jugada { $number }.
           *[other] La partida sigue abierta, pero las { $name } tuvieron una posición ganadora hasta la jugada { $number }.
        }
    }
story-chances =
    { $drawn ->
        [yes] Fueron tablas, aunque hubo ocasiones por el camino.
       *[no] La partida sigue abierta, aunque hubo ocasiones por el camino.
    }
story-no-mistake =
    { $drawn ->
        [yes] Fueron tablas, y el entrenador no vio errores serios de ningún bando.
       *[no] La partida sigue abierta, y el entrenador no vio errores serios de ningún bando.
    }

## The winner's best move, on the card at the end of a game

story-jumps =
    { $count ->
        [one] La captura que ganó una ficha.
       *[other] Una captura de { $count } fichas en cadena.
    }
story-crowning = La jugada que coronó un peón.

## Links from a review to the opening book, with no full stop

story-book-ran-out = El libro de aperturas se acabó en la jugada { $number }
story-left-book =
    { $who ->
        [you] Saliste del libro de aperturas en la jugada { $number }
        [named] { $name } salió del libro de aperturas en la jugada { $number }
       *[other] Las { $name } salieron del libro de aperturas en la jugada { $number }
    }

## Why a review cannot be had

story-game-not-over = la partida no ha terminado
story-not-reviewed = esa jugada no se ha revisado
story-too-many-games =
    { $count ->
        [one] solo se puede revisar { $count } partida a la vez
       *[other] se pueden revisar hasta { $count } partidas juntas
    }
