## How a game stands, with no full stop

friends-your-move = Te toca
friends-their-move = Juega tu rival
friends-unsent = Sin enviar
friends-draw = Tablas
friends-you-win = Ganas
friends-name-wins = Gana { $name }
friends-headline = { $headline }.

## The sentence after that

friends-you-resigned = Te rendiste.
friends-you-offer-draw = Ofreces tablas.
friends-offer-goes-with-this = Tu oferta de tablas va con esta jugada.
friends-offer-goes-with-next = Tu oferta de tablas irá con tu jugada.
friends-can-change = Puedes cambiar tu jugada hasta que la envíes.
friends-have-offered = Ofreciste tablas.
friends-enter-answer = Si responde solo con una jugada, hazla en el tablero.
friends-first-move = Haz la primera jugada y envíala.
friends-moves-first = Empieza { $name }, cuando reciba tu invitación.
friends-draw-offered = { $name } ofrece tablas. Acepta o mueve para seguir.
friends-entered = Anotaste { $move } en nombre de { $name }.
friends-played = { $name } jugó { $move }.
friends-played-capture = { $name } jugó { $move }, y debes comer.

## The buttons under the board

friends-send-move = Enviar jugada
friends-send-offer = Enviar oferta
friends-send-invitation = Enviar la invitación
friends-send-ending = Enviar el resultado
friends-send-result = Enviar resultado
friends-rematch = Revancha
friends-review = Revisar
friends-back-to-game = A la partida
friends-send-again = Reenviar
friends-paste-answer = Pegar respuesta
friends-take-back = Deshacer
friends-accept-draw = Aceptar tablas

## The game’s screen

friends-title = Por mensaje
friends-earlier-position = Una posición anterior
friends-your-side =
    { $side ->
        [red] Con rojas
       *[white] Con blancas
    }
friends-unopened = No se pudo abrir la partida: { $cause }.
friends-deleted = se borró

## The game’s menu, and its questions

friends-paste = Pegar un mensaje
friends-flip = Girar el tablero
friends-offer-draw = Ofrecer tablas
friends-withdraw-offer = No ofrecer tablas
friends-resign = Rendirse
friends-they-resigned = Mi rival se rindió
friends-we-agreed = Acordamos tablas
friends-delete = Borrar esta partida
friends-resign-title = ¿Te rindes?
friends-resign-text = Ganará { $name }.
friends-resign-and-send = Rendirse y enviar
friends-keep-playing = Seguir jugando
friends-end-as-win = ¿Terminar como victoria?
friends-end-as-win-text = Es para cuando { $name } se rindió de palabra y no desde la app.
friends-end-as-draw = ¿Terminar en tablas?
friends-end-as-draw-text = Es para cuando { $name } aceptó de palabra y no desde la app.
friends-end = Terminar partida
friends-delete-title = ¿Borrar esta partida?
friends-delete-finished = Seguirá contando en tu historial.
friends-keep = Conservar
friends-delete-unfinished = No se avisa a { $name }, y su próximo mensaje la recupera.

## Sending a message

friends-send-title = Enviar a tu rival
friends-share = Compartir
friends-share-text = Compartir solo texto
friends-copy = Copiar
friends-copy-picture = Copiar imagen
friends-save-file = Guardar archivo
friends-qr-caption = Para la cámara del teléfono
friends-copied = Mensaje copiado. Pégalo en un chat o un correo.
friends-picture-copied = Imagen copiada.
friends-saved = Se guardó como { $file }.
friends-not-sent = No funcionó: { $cause }
friends-qr = El mensaje como código QR

## The list of games, and a message that arrives

friends-games = Partidas por mensaje
friends-offers-draw = Ofrece tablas
friends-paste-title = El mensaje de tu rival
friends-message = El mensaje
friends-paste-here = Pega aquí el mensaje
friends-open-game = Abrir la partida
friends-refused = No cambió nada
friends-ok = Aceptar
friends-asks-title = ¿Es correcto?
friends-asks = El mensaje dice que hiciste algo que no se envió desde este dispositivo:
friends-deny = No, déjalo
friends-vouch = Sí, fui yo
friends-you-played = Jugaste { $moves }.
friends-you-agreed = Aceptaste las tablas.
