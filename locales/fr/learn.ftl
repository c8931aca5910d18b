## What is next

learn-up-next =
    Prochaine leçon. { $done ->
        [one] { $done } faite
       *[other] { $done } faites
    } sur { $total }.
learn-begin = Commencer
learn-continue = Continuer
learn-lessons-done = Leçons faites
learn-finished = Tu as fini le cours
learn-finished-detail = Garde la main avec les défis et les finales de cette page.
learn-go-to-puzzles = Aller aux Défis

## A stage of the course

learn-stage-done = { $done } sur { $total }
learn-exercises-done = Exercices faits : { $done } sur { $total }
learn-lesson-done = Faite

## Other places

learn-how-to-play = Comment jouer
learn-how-to-play-detail = Commandes, règles et conseils
learn-for-club-players = Pour les joueurs de club
learn-openings = Ouvertures
learn-openings-detail = Les tirages à trois coups et les ouvertures classiques, avec chaque camp
learn-problem-books = Recueils de problèmes
learn-problem-books-detail = Résous une collection importée, ou devine les coups d’une partie de maître

## Endings

learn-classics = Finales classiques, contre un jeu parfait
learn-studies = Finales classiques pour joueurs de club
learn-endless = Finales à volonté
learn-carry-on = Continue là où tu en étais
learn-study-detail =
    { $count ->
        [one] Une leçon et { $count } entraînement
       *[other] Une leçon et { $count } entraînements
    }
learn-drills-done = { $done } sur { $total }

## A failure

learn-unopened = Impossible d’ouvrir le cours : { $cause }.
