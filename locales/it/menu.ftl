## The bar

menu-file = &File
menu-edit = &Modifica
menu-view = &Visualizza
menu-help = &Aiuto

## File

menu-new-game = &Nuova partita…
menu-import = &Importa partite…
menu-settings = &Opzioni
menu-quit = &Esci

## Edit

menu-undo = &Annulla
menu-redo = &Rifai

## View

menu-play = &Gioca
menu-learn = &Impara
menu-puzzles = &Quiz
menu-games = &Partite
menu-study = &Studio
menu-flip = Gira la &damiera
menu-full-screen = S&chermo intero

## Help

menu-how-to-play = &Come si gioca
menu-about = &Informazioni su Checkers Master

## Only on a Mac, which has no &. Use Apple's own words

menu-mac-services = Servizi
menu-mac-hide = Nascondi Checkers Master
menu-mac-hide-others = Nascondi altre
menu-mac-quit = Esci da Checkers Master
menu-mac-close-window = Chiudi finestra
menu-mac-cut = Taglia
menu-mac-copy = Copia
menu-mac-paste = Incolla
menu-mac-select-all = Seleziona tutto
menu-mac-window = Finestra
menu-mac-minimize = Contrai
menu-mac-zoom = Ridimensiona
