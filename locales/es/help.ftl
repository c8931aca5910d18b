help-title = Cómo jugar
help-aim = Ganas si comes todas las fichas de tu rival o las dejas sin jugadas.

## How to make a move

help-moving = Cómo mover
help-moving-text = Arrastra una ficha con el ratón o el dedo. O tócala y luego toca un punto dorado. Con teclado, escribe la jugada, como 11-15.

## The rules

help-rules = Las reglas
help-step = Avanzar.
help-step-text = Empiezan las rojas. El peón avanza una casilla en diagonal, siempre por las oscuras.
help-capture = Comer.
help-capture-text = Salta sobre una ficha rival hasta la casilla vacía de detrás. Si puedes comer, debes hacerlo.
help-chain = Seguir comiendo.
help-chain-text = Si la misma ficha puede saltar otra vez, sigue en la misma jugada.
help-crown = Coronar.
help-crown-text = El peón que llega a la última fila se hace dama, y la jugada termina.
help-draws = Son tablas cuando una posición se da tres veces, tras 40 jugadas por bando sin comer ni mover un peón, o si los dos bandos lo acuerdan.

## A table of what each piece can do

help-man = Peón
help-king = Dama
help-steps = Mueve
help-captures = Come
help-goes = Recorre
help-takes-king = Puede comer damas
help-forwards = Hacia delante
help-any-diagonal = Cualquier diagonal
help-one-square = Una casilla
help-yes = Sí

## How English draughts differs from the draughts that the reader probably knows

help-differences = Si conoces otras damas
help-differences-intro = Estas son las damas inglesas. Si juegas a las españolas o a las internacionales, fíjate en esto:
help-differences-list =
    Se juega en las casillas oscuras de un tablero de 8×8, con la esquina doble a tu derecha.
    Empiezan las rojas, no las blancas.
    El peón nunca come hacia atrás.
    La dama no vuela: se mueve una sola casilla y solo come las fichas que tiene al lado.
    Puedes elegir cualquier captura, aunque otra coma más fichas o una dama.
    No se sopla: si puedes comer, tienes que hacerlo.

## Tips

help-tips = Consejos
help-tip-look = Antes de mover, mira qué podrá comer tu rival.
help-tip-centre = Domina el centro. Un peón en el borde está a salvo, pero tiene la mitad de jugadas.
help-tip-back-row = Cuida tu fila de atrás, para que tu rival no corone.
help-tip-two-for-one = Entrega una ficha si la captura obligada te hace ganar dos.
help-tip-trade = Cambia fichas cuando tengas más, y no cuando tengas menos.
help-tip-together = Ataca dos fichas a la vez y usa tus damas en equipo.
