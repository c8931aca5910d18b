## The controls

lessons-controls-title = Los controles
lessons-controls-text = Toca una de tus fichas, o haz clic en ella, y el tablero marca adónde puede ir. Luego toca una casilla marcada o arrastra la ficha hasta allí.
lessons-controls-step-1 = Juegas con las rojas, las más cercanas a ti.
lessons-controls-step-2 = Elige una ficha, y el tablero muestra adónde puede ir.
lessons-controls-step-3 = Toca una de esas casillas o arrastra la ficha hasta ella.
lessons-controls-step-4 = Luego les toca a las blancas.
lessons-controls-step-5 = ¿Te equivocaste de ficha? Elige otra y listo.
lessons-controls-step-6 = Estas son las damas inglesas: empiezan las rojas, el peón no come hacia atrás y, a diferencia de las españolas, la dama no vuela y puedes elegir cualquier captura.
lessons-controls-exercise-1-ask = Toca la ficha iluminada y luego la casilla marcada del borde del tablero.
lessons-controls-exercise-1-tip = En tu fila de delante, usa la ficha de la derecha.
lessons-controls-exercise-1-done = ¡Tu primera jugada!
lessons-controls-exercise-2-ask = Ahora arrastra: desliza una ficha hasta la casilla iluminada y suéltala.
lessons-controls-exercise-2-tip = Usa una ficha justo detrás de esa casilla.
lessons-controls-exercise-2-done = Puedes tocar o arrastrar. Hazlo como prefieras.
lessons-controls-exercise-3-ask = Solo una ficha puede ir a la casilla iluminada. Toca tus fichas para encontrarla y llévala allí.
lessons-controls-exercise-3-tip = Apunta al hueco del borde izquierdo.
lessons-controls-exercise-3-done = Esa es. Siempre puedes tocar una ficha para ver sus jugadas.

## The board and the goal

lessons-the-board-and-the-goal-title = El tablero y el objetivo
lessons-the-board-and-the-goal-text = Cada bando tiene doce fichas, llamadas peones, y juega solo en las casillas oscuras. Ganas si comes todas las fichas de tu rival, o si las dejas sin jugadas.
lessons-the-board-and-the-goal-step-1 = Doce peones por bando, en casillas oscuras. Siempre empiezan las rojas.
lessons-the-board-and-the-goal-step-2 = Se juega por turnos, una jugada cada vez.
lessons-the-board-and-the-goal-step-3 = Para comer una ficha, salta sobre ella a la casilla vacía de detrás.
lessons-the-board-and-the-goal-step-4 = La ficha que saltas sale del tablero.
lessons-the-board-and-the-goal-step-5 = Pierde quien, en su turno, no tiene fichas o no puede mover.
lessons-the-board-and-the-goal-step-6 = Hay tablas (un empate) si los dos lo acuerdan o si una posición se da tres veces.
lessons-the-board-and-the-goal-step-7 = También son tablas tras 40 jugadas por bando sin comer ni mover un peón.
lessons-the-board-and-the-goal-exercise-1-ask = A las blancas les queda un peón. Sáltalo y gana.
lessons-the-board-and-the-goal-exercise-1-done = Las blancas no tienen fichas, así que ganas.
lessons-the-board-and-the-goal-exercise-2-ask = El último peón blanco tiene un solo camino. Bloquéalo, para que no pueda avanzar ni comer.
lessons-the-board-and-the-goal-exercise-2-tip = Ponte en su camino, con un peón detrás.
lessons-the-board-and-the-goal-exercise-2-done = Les queda una ficha, pero no puede moverse: ganas.
lessons-the-board-and-the-goal-exercise-3-ask = Deja sin jugadas a los dos peones blancos.
lessons-the-board-and-the-goal-exercise-3-tip = Uno ya está atascado. Bloquea el otro.
lessons-the-board-and-the-goal-exercise-3-done = Los dos están bloqueados, y la partida es tuya.

## How a man moves

lessons-moving-title = Mover el peón
lessons-moving-text = El peón avanza un paso en diagonal, a una casilla vacía. Nunca puede retroceder, así que cada paso es para siempre.
lessons-moving-step-1 = Este peón puede avanzar a la izquierda o a la derecha.
lessons-moving-step-2 = Da un solo paso, siempre por las casillas oscuras.
lessons-moving-step-3 = Los peones blancos van al revés, hacia ti.
lessons-moving-step-4 = Tu peón puede seguir adelante, pero no volver.
lessons-moving-step-5 = Los de atrás pueden moverse cuando tienen una casilla vacía delante.
lessons-moving-exercise-1-ask = Lleva un peón al borde izquierdo o al derecho.
lessons-moving-exercise-1-tip = Dos de tus peones están a un paso del borde.
lessons-moving-exercise-1-done = Un paso adelante, en diagonal. Así de fácil.
lessons-moving-exercise-2-ask = Lleva un peón a la casilla iluminada, en el centro, en dos jugadas.
lessons-moving-exercise-2-tip = Usa el peón de delante y ve a la izquierda.
lessons-moving-exercise-2-done = Dos pasos por la misma diagonal.
lessons-moving-exercise-3-ask = Llega a la casilla iluminada en tres jugadas. Recuerda: no hay vuelta atrás.
lessons-moving-exercise-3-tip = Sigue la diagonal hacia atrás desde esa casilla.
lessons-moving-exercise-3-done = Buen plan. El peón no retrocede, así que conviene pensar antes.

## Capturing

lessons-capturing-title = Comer fichas
lessons-capturing-text = Si tu peón tiene una ficha rival delante, en diagonal, y la casilla de detrás está vacía, saltas sobre ella y la comes. Los peones solo comen hacia delante.
lessons-capturing-step-1 = El peón blanco toca al tuyo, y tiene detrás una casilla vacía.
lessons-capturing-step-2 = Lo saltas, y sale del tablero.
lessons-capturing-step-3 = Las blancas también comen. Peón por peón: eso es un cambio.
lessons-capturing-step-4 = Para saltar hace falta una casilla vacía donde caer.
lessons-capturing-step-5 = Las blancas se acercan.
lessons-capturing-step-6 = Estos peones se tocan, pero no pueden comerse: los dos tienen un amigo detrás.
lessons-capturing-exercise-1-ask = Un peón blanco se metió en tu campo. Cómelo.
lessons-capturing-exercise-1-done = Saltas por encima, caes en la casilla vacía y ¡fuera!
lessons-capturing-exercise-2-ask = Dos peones tuyos tocan al blanco de delante, pero solo uno tiene dónde caer. Haz la captura.
lessons-capturing-exercise-2-done = El otro salto estaba bloqueado: no se saltan dos fichas juntas.
lessons-capturing-exercise-3-ask = Un peón blanco avanzó demasiado. Atácalo con tu primera jugada y cómelo con la segunda.
lessons-capturing-exercise-3-tip = Ataca desde el borde, donde no puede comerte.
lessons-capturing-exercise-3-done = No tenía escapatoria.

## Chains of jumps

lessons-chains-title = Saltos en cadena
lessons-chains-text = Si tu ficha puede volver a comer tras una captura, debe seguir. Toda la cadena es una sola jugada, y puede cambiar de dirección por el camino.
lessons-chains-step-1 = Tras el primer salto, este peón cae delante de otro peón blanco.
lessons-chains-step-2 = Así que salta otra vez y come dos en una jugada.
lessons-chains-step-3 = Toca una a una las casillas donde cae, o solo la última si hay un único camino.
lessons-chains-exercise-1-ask = Come dos peones en una jugada.
lessons-chains-exercise-1-done = Dos saltos, una jugada.
lessons-chains-exercise-2-ask = Tu peón puede saltar a la izquierda o a la derecha. Elige el camino que come dos.
lessons-chains-exercise-2-tip = Mira dónde cae cada primer salto.
lessons-chains-exercise-2-done = ¡En zigzag! Busca siempre otro salto.
lessons-chains-exercise-3-ask = Dos de tus peones pueden comer. Busca la cadena que come tres.
lessons-chains-exercise-3-tip = Prueba con el otro peón.
lessons-chains-exercise-3-done = Tres peones en una sola jugada.

## You must capture

lessons-compulsory-capture-title = Comer es obligatorio
lessons-compulsory-capture-text = Si puedes comer, debes hacerlo, y tu rival también. Cuando hay varias capturas puedes elegir cualquiera, aunque sea más corta.
lessons-compulsory-capture-step-1 = Si no hay capturas, mueve cualquier peón que tenga sitio.
lessons-compulsory-capture-step-2 = Das un paso adelante.
lessons-compulsory-capture-step-3 = Ahora puedes comer, así que no se permite otra jugada.
lessons-compulsory-capture-step-4 = Las blancas también deben comer, pero eligen cómo.
lessons-compulsory-capture-step-5 = Si una ficha no se deja mover, busca una captura: el tablero te la marca.
lessons-compulsory-capture-exercise-1-ask = Prueba la jugada que quieras. Solo se permite una: ¿ves por qué?
lessons-compulsory-capture-exercise-1-done = Había una captura, y tenías que hacerla.
lessons-compulsory-capture-exercise-2-ask = Debes comer, pero eliges cómo. Busca la captura que deja a salvo todos tus peones.
lessons-compulsory-capture-exercise-2-tip = Prueba la otra captura.
lessons-compulsory-capture-exercise-2-done = Comiste un peón, y las blancas no pueden comerte ninguno.
lessons-compulsory-capture-exercise-3-ask = La regla también obliga a las blancas. Ofréceles un peón y luego come tú.
lessons-compulsory-capture-exercise-3-tip = Ponte delante del peón blanco más cercano.
lessons-compulsory-capture-exercise-3-done = No tenían elección. Obligar a comer es la clave de casi toda la táctica.

## Crowning a king

lessons-crowning-title = Coronar una dama
lessons-crowning-text = El peón que llega a la última fila corona y se hace dama. Al coronar siempre termina la jugada, aunque la nueva dama pudiera seguir comiendo.
lessons-crowning-step-1 = Al llegar a la última fila, con un paso o un salto, coronas.
lessons-crowning-step-2 = Tu peón ya es dama, y su jugada termina, aunque haya otro salto a la vista.
lessons-crowning-step-3 = Los peones blancos coronan en tu fila de atrás.
lessons-crowning-step-4 = En tu siguiente turno, la nueva dama ya puede comer.
lessons-crowning-exercise-1-ask = Corona un peón.
lessons-crowning-exercise-1-tip = ¿Qué peón está a un paso de la última fila?
lessons-crowning-exercise-1-done = ¡Tu primera dama!
lessons-crowning-exercise-2-ask = Tienes dos capturas. Elige la que corona un peón.
lessons-crowning-exercise-2-tip = Mira al fondo del tablero.
lessons-crowning-exercise-2-done = Una captura y una dama en una jugada.
lessons-crowning-exercise-3-ask = Corona en dos jugadas, sin que te atrape el guardián blanco.
lessons-crowning-exercise-3-tip = Pasa por el borde.
lessons-crowning-exercise-3-done = Esquivaste al guardián.

## How a king moves

lessons-kings-title = Mover la dama
lessons-kings-text = La dama se mueve y come hacia delante y hacia atrás, pero de casilla en casilla: no vuela. Es fuerte, pero hasta un peón puede comerla.
lessons-kings-step-1 = Tu dama puede volver hacia ti.
lessons-kings-step-2 = Con espacio tiene cuatro jugadas; un peón, dos.
lessons-kings-step-3 = La dama blanca tiene la misma libertad.
lessons-kings-step-4 = La dama puede atacar a un peón por detrás, y él no puede responder.
lessons-kings-step-5 = Las blancas no lo ven.
lessons-kings-step-6 = La dama come hacia atrás.
lessons-kings-exercise-1-ask = Mueve tu dama un paso atrás, hacia tu lado.
lessons-kings-exercise-1-tip = Tu dama es la ficha con corona.
lessons-kings-exercise-1-done = Solo una dama puede hacer eso.
lessons-kings-exercise-2-ask = La corona no es un escudo. Come la dama blanca con un peón.
lessons-kings-exercise-2-done = Una dama se come como cualquier otra ficha.
lessons-kings-exercise-3-ask = Come dos peones en una jugada: salta hacia atrás y luego hacia delante.
lessons-kings-exercise-3-tip = Empieza saltando hacia tu lado.
lessons-kings-exercise-3-done = La cadena de una dama puede girar a cualquier lado.
lessons-kings-exercise-4-ask = Come los cuatro peones blancos en una jugada.
lessons-kings-exercise-4-tip = Solo la dama puede volver atrás.
lessons-kings-exercise-4-done = ¡Una vuelta entera, hasta donde empezó!

## Reading moves

lessons-reading-moves-title = Leer las jugadas
lessons-reading-moves-text = Cada casilla oscura tiene un número, y así una jugada se anota como 11-15. No hace falta para jugar, pero se usa en las listas de jugadas y en los libros.
lessons-reading-moves-step-1 = Se cuenta desde la fila de atrás de las rojas: del 1 al 4, de tu derecha a tu izquierda.
lessons-reading-moves-step-2 = Cada fila lleva los cuatro siguientes, hasta la de atrás de las blancas: del 29 al 32.
lessons-reading-moves-step-3 = Se anota la casilla de salida y luego la de llegada. Esta jugada es 11-15.
lessons-reading-moves-step-4 = Las blancas usan los mismos números. Esta será 22-18.
lessons-reading-moves-step-5 = Una captura lleva una x en vez del guion, así que tu salto es 15x22.
lessons-reading-moves-step-6 = En una cadena se anota cada casilla donde cae la ficha, como en 9x18x27.
lessons-reading-moves-hunt-1-ask = Cada fila va de derecha a izquierda.
lessons-reading-moves-hunt-1-done = Los números bajos están en tu lado, y los altos en el de las blancas.
lessons-reading-moves-hunt-2-ask = Ahora sin números. Las filas acaban a la izquierda en 4, 8, 12…
lessons-reading-moves-hunt-2-done = Cuenta de cuatro en cuatro y hallarás cualquier casilla. En Ajustes puedes dejar los números a la vista.
lessons-reading-moves-exercise-1-ask = Juega 9-14.
lessons-reading-moves-exercise-1-tip = Sal de la 9 y llega a la 14.
lessons-reading-moves-exercise-1-done = De la 9 a la 14: ya leíste tu primera jugada.
lessons-reading-moves-exercise-2-ask = La partida empezó 11-15, 23-19. Ahora juega 8-11.
lessons-reading-moves-exercise-2-tip = Dos peones llegan a la 11. Usa el de la 8.
lessons-reading-moves-exercise-2-done = El primer número dice qué peón se mueve.
lessons-reading-moves-exercise-3-ask = Juega 10x19x26.
lessons-reading-moves-exercise-3-tip = Cae en la 19 y luego en la 26.
lessons-reading-moves-exercise-3-done = Cada x es un salto. Ya puedes leer cualquier partida.

## Hold the centre

lessons-hold-the-centre-title = Domina el centro
lessons-hold-the-centre-text = Los peones del centro tienen más jugadas que los del borde. Lleva tus peones a las ocho casillas centrales y apóyalos.
lessons-hold-the-centre-step-1 = Las ocho casillas iluminadas son el centro, y estas jugadas llevan a él.
lessons-hold-the-centre-step-2 = Desde el centro, tu peón tiene dos caminos.
lessons-hold-the-centre-step-3 = El peón blanco del borde solo tiene uno.
lessons-hold-the-centre-step-4 = Trae un amigo detrás, para que no puedan comer tu peón por ningún lado.
lessons-hold-the-centre-step-5 = Las blancas siguen por un lateral.
lessons-hold-the-centre-step-6 = Tienes cuatro peones en el centro, y las blancas dos.
lessons-hold-the-centre-exercise-1-ask = Abre la partida con una jugada al centro.
lessons-hold-the-centre-exercise-1-tip = Ve a una de las dos casillas centrales de delante.
lessons-hold-the-centre-exercise-1-done = Buen comienzo: ese peón tiene dos caminos.
lessons-hold-the-centre-exercise-2-ask = Lleva un peón a una casilla central donde no puedan comerlo.
lessons-hold-the-centre-exercise-2-tip = Busca una casilla central con un amigo detrás.
lessons-hold-the-centre-exercise-2-done = En el centro, y con un amigo a la espalda.
lessons-hold-the-centre-exercise-3-ask = Dos peones pueden ir a la casilla iluminada. Entra en el centro con el correcto.
lessons-hold-the-centre-exercise-3-tip = ¿Qué peón hace falta como apoyo?
lessons-hold-the-centre-exercise-3-done = El otro peón se quedó atrás para protegerlo.
lessons-hold-the-centre-exercise-4-ask = Ocupa la casilla iluminada. Con uno de los peones caes en una trampa.
lessons-hold-the-centre-exercise-4-tip = Usa el peón de la izquierda, para no abrir huecos.
lessons-hold-the-centre-exercise-4-done = Eso es. El otro dejaba hueco para un salto doble.
lessons-hold-the-centre-exercise-5-ask = Queda poco sitio. Busca la única jugada segura: está en el centro.
lessons-hold-the-centre-exercise-5-tip = ¿Qué peón no protege a otro?
lessons-hold-the-centre-exercise-5-done = En los lados no tenías jugada, pero en el centro sí.

## Keep the back row

lessons-keep-the-back-row-title = Cuida la fila de atrás
lessons-keep-the-back-row-text = Tu rival solo puede coronar en tu fila de atrás, así que ahí tus peones son guardianes. Mueve antes los demás, y sal de esa fila solo por un buen motivo.
lessons-keep-the-back-row-step-1 = El peón blanco está a dos pasos de coronar.
lessons-keep-the-back-row-step-2 = Pero tus dos guardianes cubren sus dos caminos.
lessons-keep-the-back-row-step-3 = Si un guardián se apartara, el peón entraría.
lessons-keep-the-back-row-step-4 = Así que déjalos en casa y mueve otro peón.
lessons-keep-the-back-row-step-5 = Si las blancas lo intentan, un guardián las espera.
lessons-keep-the-back-row-step-6 = Ganar un peón es buen motivo para salir de la fila de atrás.
lessons-keep-the-back-row-exercise-1-ask = Haz una jugada segura que deje en casa a los cuatro guardianes.
lessons-keep-the-back-row-exercise-1-tip = Prueba un peón de la segunda o tercera fila.
lessons-keep-the-back-row-exercise-1-done = Tu fila de atrás sigue entera.
lessons-keep-the-back-row-exercise-2-ask = Hay un peón blanco en la puerta. Haz una jugada segura que no lo deje pasar.
lessons-keep-the-back-row-exercise-2-tip = Tus guardianes están bien donde están.
lessons-keep-the-back-row-exercise-2-done = Los guardianes se quedan, y ese peón no puede pasar solo.
lessons-keep-the-back-row-exercise-3-ask = Solo una jugada conserva tu fila de atrás y todos tus peones. Búscala.
lessons-keep-the-back-row-exercise-3-tip = Busca una casilla con un amigo detrás.
lessons-keep-the-back-row-exercise-3-done = Segura, central y con los guardianes en casa.
lessons-keep-the-back-row-exercise-4-ask = Tarde o temprano debe salir un guardián. Elige uno que no deje coronar a las blancas.
lessons-keep-the-back-row-exercise-4-tip = Mira si alguna cadena acaba en tu fila de atrás.
lessons-keep-the-back-row-exercise-4-done = Antes de mover un guardián, mira qué estaba impidiendo.
lessons-keep-the-back-row-exercise-5-ask = Aquí hay un buen motivo para salir de la fila de atrás. Gana un peón.
lessons-keep-the-back-row-exercise-5-tip = Ataca el peón que avanzó demasiado.
lessons-keep-the-back-row-exercise-5-done = Un peón entero vale más que un guardián.

## Look at the reply

lessons-look-at-the-reply-title = Mira la respuesta
lessons-look-at-the-reply-text = Antes de cada jugada, piensa qué puede hacer tu rival. Busca primero las capturas, y sobre todo las cadenas por los huecos entre tus peones.
lessons-look-at-the-reply-step-1 = Antes de mover, piensa qué quieren las blancas.
lessons-look-at-the-reply-step-2 = Las blancas amenazan un salto doble, y además coronar.
lessons-look-at-the-reply-step-3 = Huir hacia delante no sirve: otro peón comería el tuyo.
lessons-look-at-the-reply-step-4 = Pero para saltar hace falta una casilla vacía.
lessons-look-at-the-reply-step-5 = Ocupa esa casilla, y se acabó la amenaza.
lessons-look-at-the-reply-exercise-1-ask = Las blancas amenazan un salto doble. Evítalo.
lessons-look-at-the-reply-exercise-1-tip = Ocupa la casilla donde caerían.
lessons-look-at-the-reply-exercise-1-done = Sin casilla donde caer, no hay salto.
lessons-look-at-the-reply-exercise-2-ask = Cuatro de tus cinco jugadas pierden algo. Mira cada respuesta y busca la segura.
lessons-look-at-the-reply-exercise-2-tip = Imagina el tablero tras tu jugada.
lessons-look-at-the-reply-exercise-2-done = Miraste antes de mover. Hazlo en cada turno.
lessons-look-at-the-reply-exercise-3-ask = Uno de tus peones está atacado. Sálvalo sin perder otro.
lessons-look-at-the-reply-exercise-3-tip = Proteger puede ser mejor que huir.
lessons-look-at-the-reply-exercise-3-done = Protegido. Si huías, perdías un peón por un sacrificio.
lessons-look-at-the-reply-exercise-4-ask = Las blancas planean darte un peón en la casilla iluminada y comer dos. Arruina su plan.
lessons-look-at-the-reply-exercise-4-tip = Mueve uno de tus dos peones de delante.
lessons-look-at-the-reply-exercise-4-done = Viste la trampa una jugada antes.
lessons-look-at-the-reply-exercise-5-ask = Van a atrapar tu peón iluminado. Busca la única jugada que mantiene la igualdad.
lessons-look-at-the-reply-exercise-5-tip = Cámbialo mientras puedas.
lessons-look-at-the-reply-exercise-5-done = Viste el peligro a tiempo y lo cambiaste por otro peón.

## Use the edge with care

lessons-use-the-edge-with-care-title = Cuidado con el borde
lessons-use-the-edge-with-care-text = En el borde nadie puede comer tu ficha, pero tiene la mitad de jugadas. Ve allí para refugiarte o con un motivo, no por costumbre.
lessons-use-the-edge-with-care-step-1 = Este peón puede ir al centro o al borde.
lessons-use-the-edge-with-care-step-2 = En el borde nadie puede comerlo, porque no hay dónde caer.
lessons-use-the-edge-with-care-step-3 = Las blancas van al centro y tienen dos caminos.
lessons-use-the-edge-with-care-step-4 = Tu peón solo tiene uno, y las blancas lo vigilan.
lessons-use-the-edge-with-care-step-5 = Un peón ahí no hace daño, pero lleva los demás al centro.
lessons-use-the-edge-with-care-exercise-1-ask = No hay peligro. Haz una jugada segura que no vaya al borde.
lessons-use-the-edge-with-care-exercise-1-tip = Prueba a traer un peón de atrás.
lessons-use-the-edge-with-care-exercise-1-done = Bien. Deja el borde para cuando lo necesites.
lessons-use-the-edge-with-care-exercise-2-ask = Ahora sí necesitas el borde. Pon a salvo tu peón atacado.
lessons-use-the-edge-with-care-exercise-2-tip = ¿Qué peón tuyo pueden comer las blancas?
lessons-use-the-edge-with-care-exercise-2-done = Ahí nadie puede comerlo.
lessons-use-the-edge-with-care-exercise-3-ask = Un peón en el borde es un apoyo seguro. Ofrece otro delante de él y come dos.
lessons-use-the-edge-with-care-exercise-3-tip = Mira tus peones de la izquierda.
lessons-use-the-edge-with-care-exercise-3-done = No podían comer el peón del borde, y él se comió dos.
lessons-use-the-edge-with-care-exercise-4-ask = El peón blanco del borde no puede avanzar a salvo. Quita a las blancas sus otras jugadas seguras y gana un peón.
lessons-use-the-edge-with-care-exercise-4-tip = Un paso al borde vigila la última casilla libre.
lessons-use-the-edge-with-care-exercise-4-done = Se quedaron sin jugadas seguras. Un peón atascado no ayuda.
lessons-use-the-edge-with-care-exercise-5-ask = Los peones blancos se amontonan en los bordes. Busca la jugada tranquila que gana uno.
lessons-use-the-edge-with-care-exercise-5-tip = Usa tu peón de delante y mira la respuesta.
lessons-use-the-edge-with-care-exercise-5-done = Toda jugada blanca perdía un peón. Es el precio del borde.

## Trade when ahead

lessons-trade-when-ahead-title = Con ventaja, cambia
lessons-trade-when-ahead-text = Un peón de más importa poco con doce contra once, pero dos contra uno suele ganar. Así que cambia fichas si tienes más, y evita los cambios si tienes menos.
lessons-trade-when-ahead-step-1 = Tienes seis peones contra cinco.
lessons-trade-when-ahead-step-2 = Busca un peón que ofrecer, con un amigo listo para comer después.
lessons-trade-when-ahead-step-3 = Las blancas deben comer.
lessons-trade-when-ahead-step-4 = Y ahora comes tú.
lessons-trade-when-ahead-step-5 = Cinco contra cuatro: el mismo peón de más, y menos rivales para frenarlo.
lessons-trade-when-ahead-exercise-1-ask = Tienes un peón de más. Fuerza un cambio.
lessons-trade-when-ahead-exercise-1-tip = Ofrece un peón que puedas vengar.
lessons-trade-when-ahead-exercise-1-done = Tres contra dos, y el final está ganado.
lessons-trade-when-ahead-exercise-2-ask = Tienes diez peones contra nueve. Cambia el peón blanco de delante.
lessons-trade-when-ahead-exercise-2-tip = Ponte delante de ese peón, para que deba comer.
lessons-trade-when-ahead-exercise-2-done = Nueve contra ocho. Cada cambio acerca la victoria.
lessons-trade-when-ahead-exercise-3-ask = Varias jugadas ofrecen un peón, pero solo una es un cambio justo. Búscala.
lessons-trade-when-ahead-exercise-3-tip = Comprueba que solo te coman uno.
lessons-trade-when-ahead-exercise-3-done = Uno por uno, y sigues con una ficha de más.
lessons-trade-when-ahead-exercise-4-ask = Ahora tienes un peón menos. Haz una jugada segura que no deje forzar un cambio.
lessons-trade-when-ahead-exercise-4-tip = ¿A qué peón tuyo podrían obligar a comer?
lessons-trade-when-ahead-exercise-4-done = Cuantos más peones queden, más fácil es que las blancas se equivoquen.
lessons-trade-when-ahead-exercise-5-ask = Tienes una ficha de más. Fuerza un cambio de dos por dos.
lessons-trade-when-ahead-exercise-5-tip = Deja que las blancas salten dos veces y mira tu peón del borde derecho.
lessons-trade-when-ahead-exercise-5-done = Cuatro contra tres, y además una dama.

## The fork

lessons-the-fork-title = El ataque doble
lessons-the-fork-text = Un ataque doble amenaza dos fichas a la vez, y solo una puede salvarse. Si lo hace una dama que se mete justo entre las dos, se llama la cuña.
lessons-the-fork-step-1 = Dos peones blancos, uno junto al otro, sin amigos cerca.
lessons-the-fork-step-2 = Tu dama ataca los dos a la vez.
lessons-the-fork-step-3 = Las blancas solo pueden salvar uno.
lessons-the-fork-step-4 = Tú comes el otro.
lessons-the-fork-exercise-1-ask = Ataca dos peones a la vez con tu dama y gana uno.
lessons-the-fork-exercise-1-tip = Busca la casilla que toca a los dos.
lessons-the-fork-exercise-1-done = Dos amenazas, y una sola jugada para pararlas.
lessons-the-fork-exercise-2-ask = Haz la cuña: métete entre las damas blancas y gana una.
lessons-the-fork-exercise-2-tip = Busca el hueco en su diagonal.
lessons-the-fork-exercise-2-done = Eso es la cuña. Ninguna dama podía comerte, porque la otra estorbaba.
lessons-the-fork-exercise-3-ask = Busca la cuña en un tablero más lleno.
lessons-the-fork-exercise-3-tip = ¿Qué dos damas tienen una casilla en medio?
lessons-the-fork-exercise-3-done = Una dama escapó, pero no las dos.
lessons-the-fork-exercise-4-ask = Aún no hay ataque doble. Persigue un peón para crearlo.
lessons-the-fork-exercise-4-tip = Primero ataca un peón por detrás.
lessons-the-fork-exercise-4-done = La primera amenaza preparó la segunda.
lessons-the-fork-exercise-5-ask = Tu peón iluminado está atacado. Sálvalo con otra amenaza y prepara un ataque doble.
lessons-the-fork-exercise-5-tip = Al mover un peón, su casilla queda vacía.
lessons-the-fork-exercise-5-done = Pasaste de la defensa al ataque y ganaste un peón.

## The sacrifice

lessons-the-sacrifice-title = El sacrificio
lessons-the-sacrifice-text = Como comer es obligatorio, puedes llevar una ficha rival adonde quieras. Entrega un peón y come dos o tres: eso se llama una combinación.
lessons-the-sacrifice-step-1 = Esta jugada parece un error grave.
lessons-the-sacrifice-step-2 = Las blancas no tienen más remedio que comer.
lessons-the-sacrifice-step-3 = Pero así el peón blanco queda en línea con otro.
lessons-the-sacrifice-step-4 = Entregaste uno y comiste dos.
lessons-the-sacrifice-exercise-1-ask = Entrega un peón para comer dos.
lessons-the-sacrifice-exercise-1-tip = ¿Qué peón blanco bloquea tu salto?
lessons-the-sacrifice-exercise-1-done = Apartaste al que estorbaba y comiste dos por uno.
lessons-the-sacrifice-exercise-2-ask = Busca el dos por uno.
lessons-the-sacrifice-exercise-2-tip = Prueba cada jugada que obligue a comer.
lessons-the-sacrifice-exercise-2-done = Dos por uno.
lessons-the-sacrifice-exercise-3-ask = En este tablero lleno hay una combinación. Búscala y elige bien cómo comer.
lessons-the-sacrifice-exercise-3-tip = Mira el lado derecho del tablero.
lessons-the-sacrifice-exercise-3-done = Combinaciones así deciden muchas partidas.
lessons-the-sacrifice-exercise-4-ask = Entrega un peón para comer tres.
lessons-the-sacrifice-exercise-4-tip = Puedes ofrecer un peón dejándolo donde está.
lessons-the-sacrifice-exercise-4-done = ¡Tres por uno, y una dama!
lessons-the-sacrifice-exercise-5-ask = Entrega dos peones, uno tras otro, para comer tres.
lessons-the-sacrifice-exercise-5-tip = Primero saca un peón del borde izquierdo.
lessons-the-sacrifice-exercise-5-done = Tres por dos. Cada jugada blanca fue forzada.

## Kings at work

lessons-kings-at-work-title = Damas en acción
lessons-kings-at-work-text = Una dama en la última fila no hace nada, así que sácala. Los peones no retroceden: con dos damas, una les cierra el paso y la otra ataca por detrás.
lessons-kings-at-work-step-1 = Tu dama iluminada frena dos peones: ninguno puede avanzar a salvo.
lessons-kings-at-work-step-2 = Déjala ahí, y lleva la otra dama detrás de ellos.
lessons-kings-at-work-step-3 = Las blancas solo pueden esperar.
lessons-kings-at-work-step-4 = Ahora un peón está atacado, y no puede volver.
lessons-kings-at-work-step-5 = La ayuda llega tarde.
lessons-kings-at-work-step-6 = Una dama frenó y la otra atacó.
lessons-kings-at-work-exercise-1-ask = Una de tus damas está delante del peón blanco. Atácalo con la otra.
lessons-kings-at-work-exercise-1-tip = Llega por detrás.
lessons-kings-at-work-exercise-1-done = Una dama frena y la otra ataca.
lessons-kings-at-work-exercise-2-ask = Pon tu dama a trabajar: ataca un peón que no pueda huir.
lessons-kings-at-work-exercise-2-tip = Tus peones vigilan las casillas que tiene delante.
lessons-kings-at-work-exercise-2-done = Tus peones lo frenaron, y la dama hizo el resto.
lessons-kings-at-work-exercise-3-ask = Todos los peones blancos han avanzado. Pon tu dama detrás de ellos y gana uno.
lessons-kings-at-work-exercise-3-tip = Ataca el peón más cercano a tu dama.
lessons-kings-at-work-exercise-3-done = Los peones no miran atrás. Una dama a su espalda es un peligro.
lessons-kings-at-work-exercise-4-ask = Una de tus damas estorba a otra. Llévala a la casilla correcta y gana un peón.
lessons-kings-at-work-exercise-4-tip = Deja libre la casilla donde caer y vigila la salida.
lessons-kings-at-work-exercise-4-done = Abrió el paso y cerró la salida en una jugada.
lessons-kings-at-work-exercise-5-ask = El peón blanco iluminado no puede escapar. Busca el camino de tu dama y gánalo.
lessons-kings-at-work-exercise-5-tip = Rodéalo por detrás.
lessons-kings-at-work-exercise-5-done = El peón no retrocede, así que tu dama pudo dar la vuelta.

## Two kings against one

lessons-two-kings-against-one-title = Dos damas contra una
lessons-two-kings-against-one-text = Una dama sola se esconde en una esquina doble, donde va y viene entre dos casillas. Entra tú en la esquina para echarla y luego atrápala en el borde.
lessons-two-kings-against-one-step-1 = La dama blanca va y viene por las dos casillas iluminadas: la esquina doble.
lessons-two-kings-against-one-step-2 = Acerca una dama a la esquina.
lessons-two-kings-against-one-step-3 = Las blancas la atacan y amenazan tus dos damas.
lessons-two-kings-against-one-step-4 = Tu segunda dama la apoya.
lessons-two-kings-against-one-step-5 = Solo les queda una jugada.
lessons-two-kings-against-one-step-6 = Ahora entra tú en la esquina.
lessons-two-kings-against-one-step-7 = La dama blanca debe salir.
lessons-two-kings-against-one-step-8 = Ocupa la otra casilla de la esquina y atácala.
lessons-two-kings-against-one-step-9 = Huye por el borde.
lessons-two-kings-against-one-step-10 = Tu dama libre va a cortarle el paso.
lessons-two-kings-against-one-step-11 = Intenta salir a campo abierto.
lessons-two-kings-against-one-step-12 = Te pones en su camino.
lessons-two-kings-against-one-step-13 = Y vuelve al borde.
lessons-two-kings-against-one-step-14 = Atrapada: vaya adonde vaya, la comes.
lessons-two-kings-against-one-exercise-1-ask = La dama blanca está en el borde. Atrápala y gana en dos jugadas.
lessons-two-kings-against-one-exercise-1-tip = Vigila la salida que tu otra dama no cubre.
lessons-two-kings-against-one-exercise-1-done = Atrapada y comida. Así acaban estos finales.
lessons-two-kings-against-one-exercise-2-ask = La dama blanca salió de su esquina. Termina la partida.
lessons-two-kings-against-one-exercise-2-tip = Mantén tus damas fuera de su alcance.
lessons-two-kings-against-one-exercise-2-done = Muy bien. Fuera de la esquina doble, una dama sola dura poco.
lessons-two-kings-against-one-exercise-3-ask = Echa a la dama blanca de la esquina doble y gana.
lessons-two-kings-against-one-exercise-3-tip = Primero acerca tu segunda dama.
lessons-two-kings-against-one-exercise-3-done = Ese es todo el método: acercarse, entrar y atrapar.
lessons-two-kings-against-one-exercise-4-ask = Ahora desde campo abierto. Sigue a la dama blanca adonde se esconda y gana.
lessons-two-kings-against-one-exercise-4-tip = No te pongas a su lado sin apoyo.
lessons-two-kings-against-one-exercise-4-done = Ya puedes ganar este final siempre que aparezca.

## Three kings against two

lessons-three-kings-against-two-title = Tres damas contra dos
lessons-three-kings-against-two-text = No persigas a las dos damas por el tablero. Mantén juntas las tuyas y fuerza un cambio, porque ya sabes ganar con dos contra una.
lessons-three-kings-against-two-step-1 = Hay una dama blanca cerca de cada esquina doble.
lessons-three-kings-against-two-step-2 = Reúne tus damas en el centro, entre las dos.
lessons-three-kings-against-two-step-3 = Una dama entra en su esquina.
lessons-three-kings-against-two-step-4 = Síguela hasta la puerta.
lessons-three-kings-against-two-step-5 = La otra también se esconde.
lessons-three-kings-against-two-step-6 = Síguela también.
lessons-three-kings-against-two-step-7 = Las blancas atacan una dama.
lessons-three-kings-against-two-step-8 = Cruza, y tus tres damas quedan en una diagonal.
lessons-three-kings-against-two-step-9 = Las blancas van y vienen.
lessons-three-kings-against-two-step-10 = Acércate otra vez.
lessons-three-kings-against-two-step-11 = Atacan de nuevo y amenazan con comer las tres.
lessons-three-kings-against-two-step-12 = Cierra el hueco y deja que coman solo una.
lessons-three-kings-against-two-step-13 = No tenían elección.
lessons-three-kings-against-two-step-14 = Dos damas contra una, y ya sabes el resto.
lessons-three-kings-against-two-exercise-1-ask = Come una dama blanca sin que se escape la victoria. Puedes forzar un cambio ya.
lessons-three-kings-against-two-exercise-1-tip = Ofrece una dama que tenga una amiga detrás.
lessons-three-kings-against-two-exercise-1-done = Lo difícil está hecho. El resto ya sabes ganarlo.
lessons-three-kings-against-two-exercise-2-ask = Las damas blancas están muy separadas. Cambia una.
lessons-three-kings-against-two-exercise-2-tip = Obliga a comer a la dama blanca de tu fila de atrás.
lessons-three-kings-against-two-exercise-2-done = Solo necesitas un cambio.
lessons-three-kings-against-two-exercise-3-ask = Una dama en cada esquina doble, como en la demostración. Fuerza el cambio.
lessons-three-kings-against-two-exercise-3-tip = Mantén tus damas en una diagonal.
lessons-three-kings-against-two-exercise-3-done = Ni dos esquinas dobles salvan a las blancas.
lessons-three-kings-against-two-exercise-4-ask = Las dos damas blancas comparten esquina. Entra y come una, pero cuidado con el dos por uno.
lessons-three-kings-against-two-exercise-4-tip = Mira cada salto antes de mover.
lessons-three-kings-against-two-exercise-4-done = Abriste la esquina, y el final está ganado.

## The opposition

lessons-the-opposition-title = La oposición
lessons-the-opposition-text = Cuando dos fichas están cara a cara con una casilla en medio, quien debe mover cede el paso. El otro bando tiene la oposición, que decide muchos finales.
lessons-the-opposition-step-1 = Dama contra dama, y aun así puedes ganar.
lessons-the-opposition-step-2 = Ponte frente a la dama blanca, con una casilla en medio.
lessons-the-opposition-step-3 = No puede avanzar, así que cede el paso.
lessons-the-opposition-step-4 = Ponte enfrente otra vez.
lessons-the-opposition-step-5 = Y vuelve a ceder.
lessons-the-opposition-step-6 = Ahora su única jugada pierde.
lessons-the-opposition-step-7 = A las blancas les encantaría no mover, pero no se puede.
lessons-the-opposition-step-8 = Sin la oposición, corre a una esquina doble: allí la dama va y viene a salvo.
lessons-the-opposition-exercise-1-ask = Toma la oposición y atrapa a la dama blanca en el borde.
lessons-the-opposition-exercise-1-tip = Vigila sus dos jugadas.
lessons-the-opposition-exercise-1-done = Las blancas debían mover, y con eso bastó.
lessons-the-opposition-exercise-2-ask = Peón contra peón. Ponte cara a cara con el blanco y gana.
lessons-the-opposition-exercise-2-tip = Ve hacia el mismo lado del tablero.
lessons-the-opposition-exercise-2-done = La oposición también sirve con peones.
lessons-the-opposition-exercise-3-ask = Mantén la oposición, y atrapa a la dama blanca antes de que llegue a una esquina doble.
lessons-the-opposition-exercise-3-tip = Ve hacia ella.
lessons-the-opposition-exercise-3-done = Paso a paso, se quedó sin sitio.
lessons-the-opposition-exercise-4-ask = Ahora la oposición es de las blancas. Ve a una esquina doble iluminada y mantén las tablas cinco jugadas.
lessons-the-opposition-exercise-4-tip = Corre a una esquina doble, lejos de la dama blanca.
lessons-the-opposition-exercise-4-done = Aguantaste. Una dama no atrapa a otra en una esquina doble.
lessons-the-opposition-exercise-5-ask = Las blancas tienen la oposición, pero un cambio puede dártela. Prepáralo y gana.
lessons-the-opposition-exercise-5-tip = Prepárate para ofrecer tu peón, con tu dama lista para comer.
lessons-the-opposition-exercise-5-done = Bien jugado. Si no tienes la oposición, busca un cambio.

## First Position

lessons-first-position-title = Primera Posición
lessons-first-position-text = Dos damas contra una dama en su esquina doble y un peón en el borde. Con la oposición ganas: echa a la dama y obliga al peón a avanzar hacia el peligro.
lessons-first-position-step-1 = Esta es la Primera Posición, y tienes la oposición.
lessons-first-position-step-2 = Ve a la puerta de la esquina doble.
lessons-first-position-step-3 = Las blancas atacan y amenazan un salto doble.
lessons-first-position-step-4 = Apoya tu dama.
lessons-first-position-step-5 = Las blancas van y vienen.
lessons-first-position-step-6 = Entra en la esquina.
lessons-first-position-step-7 = O sale la dama, o avanza el peón.
lessons-first-position-step-8 = La jugada clave: aléjate, para dar la vuelta hasta la casilla iluminada.
lessons-first-position-step-9 = La dama blanca vuelve a entrar.
lessons-first-position-step-10 = Tu segunda dama ocupa su puesto.
lessons-first-position-step-11 = Y sale otra vez.
lessons-first-position-step-12 = Atácala y quítale su casilla de la esquina.
lessons-first-position-step-13 = Se escurre al otro lado.
lessons-first-position-step-14 = Vaya adonde vaya la dama blanca, puedes comerla o atraparla.
lessons-first-position-step-15 = Así que el peón debe avanzar, y pronto estorbará a su propia dama.
lessons-first-position-exercise-1-ask = La dama blanca volvió a la esquina. Solo una jugada gana una ficha: búscala.
lessons-first-position-exercise-1-tip = Ciérrale la puerta.
lessons-first-position-exercise-1-done = Con la puerta cerrada, se quedaron sin jugadas seguras.
lessons-first-position-exercise-2-ask = Busca la jugada clave de la Primera Posición. Ninguna otra gana.
lessons-first-position-exercise-2-tip = Aléjate, para luego dar la vuelta.
lessons-first-position-exercise-2-done = Ese tranquilo paso atrás es el que debes recordar.
lessons-first-position-exercise-3-ask = El peón tuvo que avanzar. Atácalo y gana la partida.
lessons-first-position-exercise-3-tip = Acércate al peón por detrás.
lessons-first-position-exercise-3-done = Fuera del borde, el peón es una presa fácil.
lessons-first-position-exercise-4-ask = Ahora juégala desde el principio, hasta comer una ficha. Sin prisa.
lessons-first-position-exercise-4-tip = Primero ve a la puerta de la esquina.
lessons-first-position-exercise-4-done = Esa es la Primera Posición, el final más famoso del juego.

## Second Position

lessons-second-position-title = Segunda Posición
lessons-second-position-text = Los dos peones blancos están frenados en los bordes. Corona los tuyos uno a uno, relevando a cada guardián con una dama, y luego haz dos cambios.
lessons-second-position-step-1 = Si los peones iluminados se mueven, los comes. Y tienes la oposición.
lessons-second-position-step-2 = Tu dama vigila a uno, así que este peón puede ir a coronar.
lessons-second-position-step-3 = Pasa junto a la dama blanca, y ya tienes otra dama.
lessons-second-position-step-4 = Tráela para frenar al peón iluminado. Esto se llama el relevo.
lessons-second-position-step-5 = Eso libera a tu último peón.
lessons-second-position-step-6 = Corona por el mismo camino.
lessons-second-position-step-7 = Haz otro relevo, para frenar de frente al peón iluminado.
lessons-second-position-step-8 = Tu dama libre sigue a la blanca a la esquina doble, y la atacan.
lessons-second-position-step-9 = Déjala ahí y cambia.
lessons-second-position-step-10 = El cambio te costó la oposición y dejó escapar un peón.
lessons-second-position-step-11 = Mientras ese peón corona, acércate al otro. Ahora solo gana una jugada.
lessons-second-position-step-12 = Eso preparó el segundo cambio.
lessons-second-position-step-13 = Dama contra dama, y la oposición vuelve a ser tuya. La blanca quedará atrapada.
lessons-second-position-exercise-1-ask = Ya coronaste todos tus peones. Haz los dos cambios y gana.
lessons-second-position-exercise-1-tip = Frena los dos peones blancos hasta el primer cambio.
lessons-second-position-exercise-1-done = El primer cambio cedió la oposición, y el segundo la recuperó.
lessons-second-position-exercise-2-ask = Ahora gánala desde el principio. Sin prisa.
lessons-second-position-exercise-2-tip = Envía al peón que no vigila nada.
lessons-second-position-exercise-2-done = Esa es la Segunda Posición: larga, pero cada paso tiene su razón.
lessons-second-position-exercise-3-ask = Ahora defiende. Si mueves tú, son tablas: mantenlas diez jugadas.
lessons-second-position-exercise-3-tip = Deja tus peones donde están.
lessons-second-position-exercise-3-done = Aguantaste. Sin la oposición, las blancas no pueden ganar.

## Third Position

lessons-third-position-title = Tercera Posición
lessons-third-position-text = Dos damas frenan a tu peón de más. Libéralo con una dama detrás y luego da la vuelta al tablero con una dama para forzar un cambio.
lessons-third-position-step-1 = Tienes una ficha de más, pero si el peón iluminado sale ahora, son tablas. Solo gana una jugada.
lessons-third-position-step-2 = Una dama da la vuelta por detrás del peón.
lessons-third-position-step-3 = Cuando las blancas se alejan, tu otra dama sale del borde.
lessons-third-position-step-4 = La primera dama ocupa su puesto en tu fila de atrás.
lessons-third-position-step-5 = La segunda rodea a la pareja blanca.
lessons-third-position-step-6 = La dama que vigilaba se movió, y el peón sale por fin.
lessons-third-position-step-7 = Llega al borde, donde intentarán frenarlo otra vez.
lessons-third-position-step-8 = Una dama viene al centro.
lessons-third-position-step-9 = La otra se le une. La dama iluminada ya no se moverá.
lessons-third-position-step-10 = Su compañera da la gran vuelta, por el borde hasta tu fila de atrás.
lessons-third-position-step-11 = Desde allí apoya un cambio.
lessons-third-position-step-12 = Dama y peón contra dama: ya sabes el resto.
lessons-third-position-exercise-1-ask = Termina la gran vuelta y fuerza el cambio.
lessons-third-position-exercise-1-tip = Deja donde está la dama del centro.
lessons-third-position-exercise-1-done = Esa es la parte de la Tercera Posición que casi todos olvidan.
lessons-third-position-exercise-2-ask = Ahora gánala desde el principio. Es el final clásico más difícil.
lessons-third-position-exercise-2-tip = Primero ve por detrás de tu peón.
lessons-third-position-exercise-2-done = Poca gente sabe hacerlo. Muy bien.
lessons-third-position-exercise-3-ask = Ahora defiende. Las blancas colocaron mal una dama: mantén las tablas diez jugadas.
lessons-third-position-exercise-3-tip = Encierra a la dama que está detrás del peón.
lessons-third-position-exercise-3-done = Aguantaste. Basta un descuido del bando fuerte.

## Fourth Position

lessons-fourth-position-title = Cuarta Posición
lessons-fourth-position-text = Tu peón de más está frenado en el borde, y las damas blancas guardan la esquina doble. Pon dos damas junto a esa esquina y entrega una para encerrarlas.
lessons-fourth-position-step-1 = Los peones iluminados se frenan entre sí. Si mueves tú, ganas; si mueven las blancas, son tablas.
lessons-fourth-position-step-2 = Retrocede y deja que muevan.
lessons-fourth-position-step-3 = Esta dama da la vuelta hacia la esquina doble.
lessons-fourth-position-step-4 = Se coloca junto a tu dama del borde.
lessons-fourth-position-step-5 = Tu tercera dama vuelve frente al peón blanco.
lessons-fourth-position-step-6 = Ahora entrégala.
lessons-fourth-position-step-7 = Las blancas deben comer, y su peón acaba estorbando a sus damas.
lessons-fourth-position-step-8 = Tres fichas por bando, y las blancas pierden una hagan lo que hagan.
lessons-fourth-position-exercise-1-ask = Tus damas están en su sitio. Ábrete paso.
lessons-fourth-position-exercise-1-tip = Haz salir al peón blanco.
lessons-fourth-position-exercise-1-done = Entregaste una dama y ganaste dos fichas.
lessons-fourth-position-exercise-2-ask = Ahora gánala desde el principio.
lessons-fourth-position-exercise-2-tip = Un simple cambio solo da tablas.
lessons-fourth-position-exercise-2-done = Esa es la Cuarta Posición, ganada.
lessons-fourth-position-exercise-3-ask = Ahora defiende. Si mueves tú, son tablas: mantenlas diez jugadas.
lessons-fourth-position-exercise-3-tip = Deja tu peón en casa y una dama en la esquina doble.
lessons-fourth-position-exercise-3-done = Aguantaste con una ficha menos.

## Fifth Position

lessons-fifth-position-title = Quinta Posición
lessons-fifth-position-text = Cinco peones por bando, y se te acaban las jugadas seguras. Entrega un peón ahora para ganar un tiempo, y recupéralo por fuerza.
lessons-fifth-position-step-1 = Toda jugada tranquila pierde. La única salida es entregar un peón.
lessons-fifth-position-step-2 = Tienes un peón menos, pero la línea blanca tiene un hueco.
lessons-fifth-position-step-3 = Las blancas corren a coronar. Tú atacas el peón iluminado.
lessons-fifth-position-step-4 = No tenía salvación: vuelve la igualdad.
lessons-fifth-position-step-5 = Los dos bandos coronan, y las blancas atacan. Abandona el peón y vuelve rápido.
lessons-fifth-position-step-6 = Otra vez con un peón menos, atacas por detrás.
lessons-fifth-position-step-7 = Las blancas parecen a salvo. Entrega otro peón para alejar su dama.
lessons-fifth-position-step-8 = Recuperaste los dos peones, y son tablas.
lessons-fifth-position-exercise-1-ask = Busca la salida y mantén las tablas diez jugadas.
lessons-fifth-position-exercise-1-tip = Si esperas, pierdes. Entrega un peón.
lessons-fifth-position-exercise-1-done = Esa es la Quinta Posición, salvada.
lessons-fifth-position-exercise-2-ask = Ahora ataca. Las blancas esperaron en vez de entregar un peón: aprovéchalo.
lessons-fifth-position-exercise-2-tip = Quítales sus últimas jugadas seguras.
lessons-fifth-position-exercise-2-done = Eso es lo que evita el sacrificio.

## Payne's Draw

lessons-paynes-draw-title = Las tablas de Payne
lessons-paynes-draw-text = Dos damas aguantan contra dos damas y un peón, si el peón sigue en el borde. Una dama lo vigila, y la otra se queda cerca y espera.
lessons-paynes-draw-step-1 = Tu dama no deja pasar al peón iluminado.
lessons-paynes-draw-step-2 = Tu otra dama hace las jugadas de espera.
lessons-paynes-draw-step-3 = Las blancas atacan a la que vigila y amenazan las dos damas.
lessons-paynes-draw-step-4 = La apoyas, y ahora esperan las blancas.
lessons-paynes-draw-step-5 = Apártate. La dama blanca estorba a su propio peón.
lessons-paynes-draw-step-6 = En cuanto esa dama se mueva, vuelve.
lessons-paynes-draw-step-7 = Cuidado: la jugada de espera de antes ahora pierde.
lessons-paynes-draw-step-8 = Espera en la fila de atrás, y las blancas no logran nada.
lessons-paynes-draw-exercise-1-ask = Mantén las tablas doce jugadas.
lessons-paynes-draw-exercise-1-tip = No muevas la dama que vigila.
lessons-paynes-draw-exercise-1-done = Aguantaste. Recuérdalo cuando tengas un peón menos.
lessons-paynes-draw-exercise-2-ask = Ahora ataca. Las blancas esperaron en la casilla equivocada: gana.
lessons-paynes-draw-exercise-2-tip = Ataca a la que vigila y prepárate para entregar una dama.
lessons-paynes-draw-exercise-2-done = Bastó un descuido al esperar.

## The bridge

lessons-the-bridge-title = El puente
lessons-the-bridge-text = Dos peones en tu fila de atrás impiden coronar a un peón solo. Para pasar, tu rival planta un peón delante de ellos, y ese peón es tu objetivo.
lessons-the-bridge-step-1 = Los peones iluminados son tu puente. El blanco de delante no puede pasar solo.
lessons-the-bridge-step-2 = Mueve la dama para no deshacer el puente: va hacia ese peón.
lessons-the-bridge-step-3 = Con el peón iluminado detrás, otro peón pasa bajo el puente.
lessons-the-bridge-step-4 = Ataca el peón en el que se apoya.
lessons-the-bridge-step-5 = Las blancas coronan justo a tiempo. Debes comer, y luego te comen.
lessons-the-bridge-step-6 = Son tablas. Los finales de puente son carreras, y una jugada suele decidirlos.
lessons-the-bridge-exercise-1-ask = El puente es tuyo, y la ayuda blanca está lejos. Gana el peón iluminado.
lessons-the-bridge-exercise-1-tip = No hay tiempo para esperar.
lessons-the-bridge-exercise-1-done = El puente frenó a ese peón hasta que llegó tu dama.
lessons-the-bridge-exercise-2-ask = Ahora el puente es de las blancas, y viene su dama. Pasa y mantén las tablas seis jugadas.
lessons-the-bridge-exercise-2-tip = Entra mientras te cubre tu peón de delante.
lessons-the-bridge-exercise-2-done = Justo a tiempo.

## Petterson's Drawbridge

lessons-pettersons-drawbridge-title = El puente de Petterson
lessons-pettersons-drawbridge-text = Cruzaste el puente, y dos damas persiguen al peón que dejaste delante de él. Tu dama lo protege por detrás, y debe elegir bien sus casillas.
lessons-pettersons-drawbridge-step-1 = Las blancas quieren el peón iluminado. Solo una jugada aguanta.
lessons-pettersons-drawbridge-step-2 = Abren el puente para traer una tercera ficha. Vuelve.
lessons-pettersons-drawbridge-step-3 = Ahora atacan, y tu dama se pone detrás del peón.
lessons-pettersons-drawbridge-step-4 = Las blancas entregan un peón para alejar tu dama.
lessons-pettersons-drawbridge-step-5 = Tres fichas por bando. Son dos damas contra la tuya, así que avanza un peón.
lessons-pettersons-drawbridge-step-6 = Llega al borde, donde no pueden comerlo, y son tablas.
lessons-pettersons-drawbridge-exercise-1-ask = Protege tu peón de delante y mantén las tablas diez jugadas.
lessons-pettersons-drawbridge-exercise-1-tip = Quédate en el lado por el que te atacan.
lessons-pettersons-drawbridge-exercise-1-done = Aguantaste. Este final salva muchas partidas.
lessons-pettersons-drawbridge-exercise-2-ask = Ahora ataca. La dama blanca se alejó de su peón: gana.
lessons-pettersons-drawbridge-exercise-2-tip = Métete entre los dos.
lessons-pettersons-drawbridge-exercise-2-done = Lejos de su puesto, la dama no pudo salvar al peón.
