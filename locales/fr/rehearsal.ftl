## What to do

rehearsal-play-the-book = Joue l’ouverture. Tout coup correct convient.
rehearsal-play-your-line = Joue les coups de ta ligne.
rehearsal-recall-a-sound-move = Tu as déjà vu cette position. Trouve un coup correct.
rehearsal-recall-your-move = Tu as déjà vu cette position. Joue le coup de ta ligne.

## After a move that is accepted

rehearsal-your-move = C’est bien ton coup.
rehearsal-forced = C’était forcé.
rehearsal-only-move = Bien trouvé : c’est le seul coup qui tient.
rehearsal-best-try = C’est la meilleure chance.
rehearsal-commonest = Correct, et c’est le coup préféré des maîtres.
rehearsal-first-choice = Correct, et c’est le premier choix de la théorie.
rehearsal-sound = C’est correct aussi.
rehearsal-playable = C’est jouable, mais la théorie préfère un autre coup.

## One of these may follow it

rehearsal-take-care = Attention : un seul coup tient maintenant.
rehearsal-own-line-ends = C’est la fin de ta ligne.
rehearsal-book-ends = La théorie s’arrête ici.
rehearsal-book-ends-worse = La théorie s’arrête ici, et il reste du travail pour faire nulle.
rehearsal-book-ends-level = La théorie s’arrête ici, avec un jeu égal.
rehearsal-book-ends-better = La théorie s’arrête ici, avec l’avantage pour toi.

## After a move that is refused

rehearsal-not-your-move = Ce coup est jouable, mais ta ligne en a un autre.
rehearsal-loses = Ce coup perd.
rehearsal-loses-slowly = Il a l’air jouable, mais il perd à la longue. Voici comment cela commence.

## The titles of an opening's lines and traps

rehearsal-own-line = Ta ligne
rehearsal-main-line = Ligne principale
rehearsal-variation = Variante { $played }
rehearsal-variation-within = Variante { $played }, après { $earlier }
rehearsal-trap =
    { $side ->
        [red] { $played } fait perdre les Rouges
       *[white] { $played } fait perdre les Blancs
    }

## Under those titles

rehearsal-own-line-detail = Telle que tu l’as ajoutée depuis Étude.
rehearsal-main-line-detail = Le meilleur jeu des deux camps, selon la théorie.
rehearsal-engines-idea = Une idée du moteur.
rehearsal-master-games =
    { $count ->
        [one] Joué dans une partie de maîtres.
       *[other] Joué dans { $count } parties de maîtres.
    }
rehearsal-only-moves =
    { $count ->
        [one] À un moment
        [2] À deux reprises
       *[other] À { $count } reprises
    }, { $side ->
        [red] les Rouges
       *[white] les Blancs
    } n’ont qu’un coup qui tient.

## An opening in Study or in print

rehearsal-ballot = Tirage { $number }
rehearsal-ballot-with-title = Tirage { $number } : { $title }
rehearsal-verdict = L’avis de la théorie : { $standing }.
rehearsal-legend = Un coup marqué « ! » est le seul qui tient, et un coup marqué « ? » perd.

## Why something cannot be done

rehearsal-no-such-ballot = ce tirage ne fait pas partie des tirages jouables
rehearsal-no-book-move =
    { $side ->
        [red] la théorie n’a pas de coup pour les Rouges ici
       *[white] la théorie n’a pas de coup pour les Blancs ici
    }
rehearsal-not-from-the-start = une ouverture doit partir de la position de départ normale
rehearsal-too-long =
    { $count ->
        [one] une ouverture compte au plus { $count } coup par camp
       *[other] une ouverture compte au plus { $count } coups par camp
    }
rehearsal-nothing-to-learn =
    { $side ->
        [red] les Rouges n’ont aucun coup à apprendre dans cette ligne
       *[white] les Blancs n’ont aucun coup à apprendre dans cette ligne
    }
