## What to do

rehearsal-play-the-book = Juega la apertura. Sirve cualquier jugada sólida.
rehearsal-play-your-line = Haz las jugadas de tu línea.
rehearsal-recall-a-sound-move = Ya pasaste por aquí. Busca una jugada sólida.
rehearsal-recall-your-move = Ya pasaste por aquí. Haz la jugada de tu línea.

## After a move that is accepted

rehearsal-your-move = Esa es tu jugada.
rehearsal-forced = Era forzada.
rehearsal-only-move = Bien visto: es la única jugada que aguanta.
rehearsal-best-try = Es el mejor intento.
rehearsal-commonest = Sólida, y la que más juegan los maestros.
rehearsal-first-choice = Sólida, y la preferida del libro.
rehearsal-sound = Esa también es sólida.
rehearsal-playable = Se puede jugar, aunque el libro prefiere otra.

## One of these may follow it

rehearsal-take-care = Cuidado: ahora solo aguanta una jugada.
rehearsal-own-line-ends = Aquí acaba tu línea.
rehearsal-book-ends = Aquí acaba la línea del libro.
rehearsal-book-ends-worse = Aquí acaba la línea del libro, y aún hay que luchar por las tablas.
rehearsal-book-ends-level = Aquí acaba la línea del libro, con la partida igualada.
rehearsal-book-ends-better = Aquí acaba la línea del libro, con ventaja para ti.

## After a move that is refused

rehearsal-not-your-move = Se puede jugar, pero tu línea tiene otra jugada.
rehearsal-loses = Esa pierde.
rehearsal-loses-slowly = Parece buena, pero a la larga pierde. Empieza así.

## The titles of an opening's lines and traps

rehearsal-own-line = Tu línea
rehearsal-main-line = Línea principal
rehearsal-variation = Alternativa: { $played }
rehearsal-variation-within = Alternativa: { $played }, tras { $earlier }
rehearsal-trap =
    { $side ->
        [red] Con { $played } pierden las rojas
       *[white] Con { $played } pierden las blancas
    }

## Under those titles

rehearsal-own-line-detail = Tal como la añadiste desde Estudio.
rehearsal-main-line-detail = Lo mejor del libro para los dos bandos.
rehearsal-engines-idea = Una idea del motor.
rehearsal-master-games =
    { $count ->
        [one] Se jugó en una partida de maestros.
       *[other] Se jugó en { $count } partidas de maestros.
    }
rehearsal-only-moves =
    { $count ->
        [one] { $side ->
            [red] Las rojas deben hallar la única jugada buena una vez.
           *[white] Las blancas deben hallar la única jugada buena una vez.
        }
        [2] { $side ->
            [red] Las rojas deben hallar la única jugada buena dos veces.
           *[white] Las blancas deben hallar la única jugada buena dos veces.
        }
       *[other] { $side ->
            [red] Las rojas deben hallar la única jugada buena { $count } veces.
           *[white] Las blancas deben hallar la única jugada buena { $count } veces.
        }
    }

## An opening in Study or in print

rehearsal-ballot = Apertura { $number }
rehearsal-ballot-with-title = Apertura { $number }: { $title }
rehearsal-verdict = Veredicto del libro: «{ $standing }».
rehearsal-legend = Una jugada con ! es la única que aguanta, y una con ? pierde.

## Why something cannot be done

rehearsal-no-such-ballot = no es una de las aperturas que se sortean
rehearsal-no-book-move =
    { $side ->
        [red] aquí el libro no tiene jugada para las rojas
       *[white] aquí el libro no tiene jugada para las blancas
    }
rehearsal-not-from-the-start = una apertura debe partir de la posición inicial normal
rehearsal-too-long =
    { $count ->
        [one] una apertura tiene como máximo { $count } jugada por bando
       *[other] una apertura tiene como máximo { $count } jugadas por bando
    }
rehearsal-nothing-to-learn =
    { $side ->
        [red] las rojas no tienen jugadas que aprender en esta línea
       *[white] las blancas no tienen jugadas que aprender en esta línea
    }
