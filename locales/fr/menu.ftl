## The bar

menu-file = &Fichier
menu-edit = Éditio&n
menu-view = &Affichage
menu-help = Aid&e

## File

menu-new-game = &Nouvelle partie…
menu-import = &Importer des parties…
menu-settings = &Réglages
menu-quit = &Quitter

## Edit

menu-undo = &Annuler
menu-redo = &Rétablir

## View

menu-play = &Jouer
menu-learn = &Apprendre
menu-puzzles = &Défis
menu-games = &Parties
menu-study = Ét&ude
menu-flip = &Tourner le damier
menu-full-screen = P&lein écran

## Help

menu-how-to-play = &Comment jouer
menu-about = À &propos de Checkers Master

## Only on a Mac, which has no &. Use Apple's own words

menu-mac-services = Services
menu-mac-hide = Masquer Checkers Master
menu-mac-hide-others = Masquer les autres
menu-mac-quit = Quitter Checkers Master
menu-mac-close-window = Fermer la fenêtre
menu-mac-cut = Couper
menu-mac-copy = Copier
menu-mac-paste = Coller
menu-mac-select-all = Tout sélectionner
menu-mac-window = Fenêtre
menu-mac-minimize = Placer dans le Dock
menu-mac-zoom = Réduire/agrandir
