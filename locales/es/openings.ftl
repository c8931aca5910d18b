## The list

openings-title = Aperturas
openings-not-listed = No se pudieron mostrar las aperturas: { $cause }.
openings-which = Qué aperturas
openings-mine = Mías
openings-ballots = Sorteadas
openings-free = Libres
openings-found-free = En juego libre
openings-found-ballots = Entre las sorteadas
openings-found-mine = Entre tus líneas
openings-search-spoken = Buscar por número, jugadas o nombre
openings-search = N.º, jugadas o nombre
openings-hardest-spoken = Difíciles primero
openings-hardest = Difíciles
openings-no-match = Ninguna apertura coincide.
openings-none-chosen = Marca con la estrella las aperturas que quieras practicar. Para añadir una línea tuya, juégala en Estudio y elige «Más» y «Añadir a mis aperturas».
openings-invitation = Elige una apertura y juégala contra el libro, con cualquier bando.
openings-invitation-detail = Sus posiciones volverán, unas pocas al día, hasta que las sepas.
openings-due =
    { $count ->
        [one] { $count } posición por repasar
       *[other] { $count } posiciones por repasar
    }
openings-none-due = Hoy no toca repasar
openings-not-due =
    { $waiting } para otro día, y { $learnt ->
        [one] { $learnt } aprendida
       *[other] { $learnt } aprendidas
    }.
openings-go-over = Repasar

## An opening's row

openings-own-line =
    { $side ->
        [red] Tu línea para las rojas
       *[white] Tu línea para las blancas
    }
openings-outside-book = Fuera del libro
openings-record =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws } en tablas, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
openings-learnt = { $percent } aprendido
openings-difficulty = Dificultad { $difficulty } de 5
openings-choose = Practicar { $title }
openings-delete = Borrar tu línea { $title }
openings-delete-title = ¿Borrar esta línea?
openings-delete-warning = Sus posiciones ya no volverán. Puedes añadirla otra vez desde Estudio.
openings-keep = Conservar

## One opening

openings-opening = Apertura
openings-not-opened = No se pudo abrir
openings-cause = El motivo: { $cause }.
openings-cause-outside-book = El motivo: está fuera del libro.
openings-ballot = Apertura { $number }
openings-lines-and-traps = Líneas y trampas
openings-summary = { $summary }.
openings-verdict =
    { $verdict ->
        [only-move] { $move } es la única jugada que aguanta.
        [doubtful] { $move } es dudosa.
        [losing] { $move } pierde.
       *[sound] { $move } es sólida.
    }
openings-your-games =
    { $side ->
        [red] Tus partidas con rojas: { $record }.
       *[white] Tus partidas con blancas: { $record }.
    }
openings-practise =
    { $side ->
        [red] Practicar rojas
       *[white] Practicar blancas
    }
openings-lines = Líneas
openings-traps = Trampas
openings-traps-loading = Buscando las trampas…
openings-no-traps = Según el libro, ningún maestro cayó en una trampa en estas líneas.
openings-traps-failed = No se pudieron calcular las trampas: { $cause }.

## Three buttons in a row, which lead on from an opening

openings-study = Ver en Estudio
openings-find-games = Buscar partidas
openings-print = Para imprimir
openings-page-saved = Se guardó como { $file }. Ábrelo en un navegador para imprimirlo.
openings-page-not-saved = La página no se guardó: { $cause }.
