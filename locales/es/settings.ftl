## Language

settings-language = Idioma
settings-language-of-system = El del dispositivo

## The board

settings-board-section = El tablero
settings-board = Tablero
settings-board-tournament = Torneo
settings-board-walnut = Nogal
settings-board-red-and-black = Rojo y negro
settings-board-high-contrast = Alto contraste
settings-numbers = Casillas numeradas
settings-numbers-detail = Los números con que se anotan las jugadas
settings-one-tap = Mover con un toque
settings-one-tap-detail = Si una ficha tiene una sola jugada, basta tocarla
settings-speed = Animación
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-off = No

## Look and sound

settings-look-section = Aspecto y sonido
settings-theme = Claro u oscuro
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-text-size = Tamaño del texto
settings-sound = Sonido
settings-sound-detail = Jugadas, capturas, coronación y resultado

## The computer, and its tables of endings, which the device works out for itself

settings-computer-section = La máquina
settings-coach = Entrenador
settings-coach-detail = Avisa de un error grave y ofrece deshacerlo
settings-six = Finales de seis fichas
settings-six-offer = Los finales de hasta cinco fichas vienen incluidos. Los de seis tardan unos minutos en calcularse aquí, y ocupan unos 50 MB.
settings-six-built = La máquina juega con sus bases todos los finales de hasta seis fichas.
settings-seven = Finales de siete fichas
settings-seven-offer =
    Todos los finales de cuatro contra tres, y los de seis fichas. Necesitan { $disk } de disco, y { $memory } de memoria durante { $minutes ->
        [one] cerca de { $minutes } minuto
       *[other] unos { $minutes } minutos
    } en un equipo rápido.
settings-seven-built = La máquina juega con sus bases todos los finales de cuatro contra tres.
settings-build =
    { $action ->
        [repair] Reparar
        [resume] Reanudar
       *[build] Crear
    }
settings-build-seven =
    { $action ->
        [repair] Reparar finales de siete fichas
        [resume] Reanudar finales de siete fichas
       *[build] Crear finales de siete fichas
    }
settings-pause = Pausar
settings-building = Creando{ $progress }. Puedes jugar mientras.
settings-building-share = : { $share }
settings-built = Bases creadas.
settings-paused = En pausa al { $share }. Los finales terminados ya se usan.
settings-build-stopped = La creación se detuvo: { $cause }.
settings-table-damaged = Hay un archivo dañado: { $cause }.

## Backups

settings-backups-section = Copias de seguridad
settings-backup = Copia de seguridad
settings-all-saved-in = Todo está guardado en { $file }.
settings-backup-detail =
    { $hasOthers ->
        [yes] Un archivo guarda las partidas, el progreso y los ajustes de todos. Al restaurarlo, se añade a lo que hay aquí.
       *[no] Un archivo guarda tus partidas, tu progreso y tus ajustes. Al restaurarlo, se añade a lo que hay aquí.
    }
settings-back-up = Crear copia
settings-restore = Restaurar
settings-last-restore = Última restauración
settings-restored-at =
    { $day ->
        [today] Se hizo hoy, { $time }.
        [yesterday] Se hizo ayer, { $time }.
       *[other] Se hizo el { $date }, { $time }.
    }
settings-undo-title = ¿Deshacer la última restauración?
settings-undo-text = Se quitará lo que añadió, y volverá lo que reemplazó. Lo jugado desde entonces se conserva.
settings-send-player = Enviar un jugador
settings-send-own = Enviar tus partidas
settings-send-detail =
    { $hasOthers ->
        [yes] Solo las partidas y el progreso de un jugador, para otro dispositivo.
       *[no] Solo tus partidas y tu progreso, para otro dispositivo.
    }
settings-send = Enviar
settings-send-holds = El archivo lleva sus partidas, progreso y ajustes, y las partidas importadas que jugó o marcó como favoritas.
settings-automatic = Copias automáticas
settings-automatic-detail = Se guardan en este dispositivo, una al día como máximo.
settings-latest-at =
    { $day ->
        [today] La última es de hoy, { $time }.
        [yesterday] La última es de ayer, { $time }.
       *[other] La última es del { $date }, { $time }.
    }
settings-none-kept = Aún no hay ninguna.
settings-show-kept = Ver todas
settings-kept-detail = Elige una para ver qué cambiaría. Con el tiempo se van borrando algunas de las antiguas.
settings-kept-at =
    { $day ->
        [today] Hoy, { $time }
        [yesterday] Ayer, { $time }
       *[other] { $date }, { $time }
    }
settings-kept-name =
    { $day ->
        [today] La copia de hoy, { $time }
        [yesterday] La copia de ayer, { $time }
       *[other] La copia del { $date }, { $time }
    }
settings-kept-automatic = Automática
settings-kept-asked = Duplicado de una que guardaste
settings-kept-before-restore = Antes de restaurar
settings-folder = Carpeta de copias
settings-folder-offer = Guarda también una copia en una carpeta tuya. Si se sincroniza, sirve para dos dispositivos.
settings-folder-in-use = También se guarda una copia en { $folder }.
settings-folder-news = Otros dispositivos dejaron algo nuevo allí.
settings-folder-choose = Elegir carpeta
settings-folder-change = Cambiar
settings-folder-turn-off = Desactivar
settings-folder-failed = La carpeta no se cambió: { $cause }.
settings-merge-found =
    { $day ->
        [today] Fusionar la copia de hoy, { $time }
        [yesterday] Fusionar la copia de ayer, { $time }
       *[other] Fusionar la copia del { $date }, { $time }
    }

## Players and the app

settings-players-section = Los jugadores y la app
settings-players = Jugadores
settings-players-detail = Cada cual tiene sus partidas, su progreso y sus ajustes.
settings-your-page = Tu página
settings-about-detail = La versión, las licencias y dónde se guardan tus partidas.
settings-about = Acerca de

## About

settings-app-section = La app
settings-version = Versión { $version }
settings-what-it-is = Un juego de damas inglesas, también llamadas americanas. Funciona sin conexión, sin cuenta y sin anuncios, y no envía nada por sí solo.
settings-android-backup = Si la copia de seguridad de Android está activada, copia tus partidas y tu progreso a tu cuenta de Google, mientras quepan en 25 MB. No incluye las bases de finales.
settings-ios-backup = Si la copia en iCloud está activada, copia tus partidas y tu progreso a tu cuenta de Apple. No incluye las bases de finales.
settings-free-software = Es software libre, con licencia MIT o Apache, a tu elección.
settings-data-folder = Tus partidas se guardan en { $folder }.
settings-bug-report = Para informar de un error
settings-share-log = Compartir el registro de errores
settings-save-log = Guardar el registro de errores
settings-log-detail = Los errores que ha tenido la app
settings-log-saved = Se guardó como { $file }
settings-licences = Licencias
settings-mit = Licencia MIT
settings-apache = Licencia Apache 2.0
settings-third-party = Avisos de terceros
settings-third-party-detail = Las bibliotecas, la tipografía y los iconos que usa la app
