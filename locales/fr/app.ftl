## The rail of tabs

app-places = Rubriques
app-your-page = { $name } : ta page
app-now-playing = C’est { $name } qui joue maintenant.
app-drop-here = Dépose ici des parties ou une sauvegarde

## The steps of Today's round

app-daily-puzzle = Défi du jour
app-my-mistakes = Mes erreurs
app-openings = Ouvertures
app-next-step =
    { $step ->
        [daily] Suite : défi
        [mistakes] Suite : erreurs
        [openings] Suite : ouvertures
       *[lesson] Suite : leçon
    }
app-finish = Terminer

## Notices

app-dismiss = Fermer
app-went-wrong = Il y a eu un problème : { $cause }
app-unread = Impossible de lire tes parties et tes réglages : { $cause }. Tu peux continuer à jouer : ils reviendront dès qu’ils seront lisibles.
app-unsaved = Rien n’est enregistré : { $cause }. Tu peux continuer à jouer : tout sera enregistré dès que possible.
app-rescue = Sauvegarder ailleurs
app-read-again = Tes parties et tes réglages sont revenus.
app-saved-again = Tout est enregistré.

## In place of a screen, or of the whole app

app-could-not-start = Checkers Master n’a pas pu démarrer
app-screen-failed = Impossible d’afficher cet écran
app-own-fault = L’erreur vient de l’appli, et tes parties enregistrées ne sont pas touchées.
app-for-bug-report = Pour signaler le bug, tu retrouveras ce message dans errors.log, depuis « À propos » : { $cause }

## Closing the window while work cannot be saved

app-work-safe = Ton travail est à l’abri
app-work-unsaved = Tout n’est pas enregistré
app-now-saved = Tout est maintenant enregistré.
app-rescued-as = Il est dans { $file }. Pour le retrouver, ouvre ce fichier avec Checkers Master, ici ou sur un autre appareil.
app-latest-unsaved = Tes derniers coups et changements n’ont pas pu être enregistrés : { $cause }.
app-would-be-lost = Si tu fermes l’appli maintenant, ils seront perdus.
app-still-unsaved = Toujours impossible de les enregistrer : { $cause }.
app-stay = Rester
app-close = Fermer l’appli
app-close-anyway = Fermer quand même
