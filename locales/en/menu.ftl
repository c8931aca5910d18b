### A desktop's menu bar. Use the words and the capitals that other programs use in your language.
### An & stands before the letter that picks the item with Alt. Within one group below, no two
### items may have the same letter, and it should have no accent.

## The bar

menu-file = &File
menu-edit = &Edit
menu-view = &View
menu-help = &Help

## File

menu-new-game = &New Game…
menu-import = &Import Games…
menu-settings = &Settings
menu-quit = &Quit

## Edit

menu-undo = &Undo
menu-redo = &Redo

## View. The first five are the app's tabs, named as in common.ftl.

menu-play = &Play
menu-learn = &Learn
menu-puzzles = Pu&zzles
menu-games = &Games
menu-study = &Study
menu-flip = Flip the &Board
menu-full-screen = &Full Screen

## Help

menu-how-to-play = &How to Play
menu-about = &About Checkers Master

## Only on a Mac, which has no &. Use Apple's own words.

menu-mac-services = Services
menu-mac-hide = Hide Checkers Master
menu-mac-hide-others = Hide Others
menu-mac-quit = Quit Checkers Master
menu-mac-close-window = Close Window
menu-mac-cut = Cut
menu-mac-copy = Copy
menu-mac-paste = Paste
menu-mac-select-all = Select All
menu-mac-window = Window
menu-mac-minimize = Minimize
menu-mac-zoom = Zoom
