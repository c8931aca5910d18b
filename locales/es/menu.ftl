## The bar

menu-file = &Archivo
menu-edit = &Edición
menu-view = &Ver
menu-help = Ay&uda

## File

menu-new-game = &Nueva partida…
menu-import = &Importar partidas…
menu-settings = &Ajustes
menu-quit = &Salir

## Edit

menu-undo = &Deshacer
menu-redo = &Rehacer

## View

menu-play = &Jugar
menu-learn = &Aprender
menu-puzzles = &Retos
menu-games = &Partidas
menu-study = &Estudio
menu-flip = &Girar el tablero
menu-full-screen = Pantalla &completa

## Help

menu-how-to-play = &Cómo jugar
menu-about = &Acerca de Checkers Master

## Only on a Mac, which has no &. Use Apple's own words

menu-mac-services = Servicios
menu-mac-hide = Ocultar Checkers Master
menu-mac-hide-others = Ocultar otros
menu-mac-quit = Salir de Checkers Master
menu-mac-close-window = Cerrar ventana
menu-mac-cut = Cortar
menu-mac-copy = Copiar
menu-mac-paste = Pegar
menu-mac-select-all = Seleccionar todo
menu-mac-window = Ventana
menu-mac-minimize = Minimizar
menu-mac-zoom = Zoom
