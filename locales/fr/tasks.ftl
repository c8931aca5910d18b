## The stages of the course, as headings

tasks-stage-basics = Les bases
tasks-stage-beginner = Débutant
tasks-stage-advanced = Avancé
tasks-stage-endings = Finales
tasks-stage-classics = Classiques

## What to do

tasks-play-and-win =
    { $side ->
        [red] Les Rouges jouent et gagnent.
       *[white] Les Blancs jouent et gagnent.
    }
tasks-play-and-draw =
    { $side ->
        [red] Les Rouges jouent et font nulle.
       *[white] Les Blancs jouent et font nulle.
    }
tasks-own-mistake = Dans ta partie, tu as joué le coup indiqué. Trouve mieux.

## What a wrong move costs

tasks-win-gone = Le gain s’est envolé.
tasks-game-lost = La partie est perdue.
tasks-win-gone-to-a-draw =
    { $side ->
        [red] Le gain s’est envolé : les Rouges peuvent tenir la nulle.
       *[white] Le gain s’est envolé : les Blancs peuvent tenir la nulle.
    }
tasks-game-lost-by-force =
    { $side ->
        [red] La partie est perdue : les Rouges peuvent forcer le gain.
       *[white] La partie est perdue : les Blancs peuvent forcer le gain.
    }
tasks-no-win-found = Le moteur ne trouve plus de gain après ce coup.
tasks-no-hold-found = Le moteur ne trouve plus de défense après ce coup.
tasks-too-slow =
    { $side ->
        [red] Trop lent : les Rouges peuvent tenir jusqu’à la nulle des 40 coups.
       *[white] Trop lent : les Blancs peuvent tenir jusqu’à la nulle des 40 coups.
    }
tasks-allows-repetition =
    { $side ->
        [red] Les Rouges peuvent alors répéter une position pour la troisième fois : c’est nulle.
       *[white] Les Blancs peuvent alors répéter une position pour la troisième fois : c’est nulle.
    }
tasks-circling = Tu tournes en rond, et tu risques la nulle par répétition.

## An exercise in winning a piece

tasks-attack-forces-capture =
    { $side ->
        [red] Oui ! Les Rouges doivent prendre. Continue.
       *[white] Oui ! Les Blancs doivent prendre. Continue.
    }
tasks-attack-goes-on =
    { $side ->
        [red] Oui ! Les Rouges ne peuvent plus tout sauver. Continue.
       *[white] Oui ! Les Blancs ne peuvent plus tout sauver. Continue.
    }
tasks-attack-missed =
    { $side ->
        [red] Tu manques un gain de pièce certain, et les Rouges s’en sortent.
       *[white] Tu manques un gain de pièce certain, et les Blancs s’en sortent.
    }
tasks-draws-the-game = Ce coup fait nulle.

## A wrong move in an exercise on a good habit

tasks-outside-the-centre = Cette case n’est pas au centre.
tasks-guard-moved = Ce coup sort un gardien de ta rangée de fond.
tasks-lets-a-king-through =
    { $side ->
        [red] Maintenant, les Rouges passent à dame.
       *[white] Maintenant, les Blancs passent à dame.
    }
tasks-on-the-edge = Ce coup met un pion au bord, où il n’a qu’un seul chemin.
tasks-no-trade =
    { $side ->
        [red] Ce coup ne force pas d’échange : les Rouges n’ont rien à prendre.
       *[white] Ce coup ne force pas d’échange : les Blancs n’ont rien à prendre.
    }
tasks-unwanted-trade =
    { $side ->
        [red] C’est un échange, et cela arrange les Rouges.
       *[white] C’est un échange, et cela arrange les Blancs.
    }
tasks-allows-a-trade =
    { $side ->
        [red] Maintenant, les Rouges peuvent forcer un échange.
       *[white] Maintenant, les Blancs peuvent forcer un échange.
    }

## An exercise with a target to reach

tasks-moves-needed =
    { $count ->
        [one] Bien. Plus qu’un coup.
        [2] Bien. Encore deux coups.
       *[other] Bien. Encore { $count } coups.
    }
tasks-another-move = Tu as joué { $played }.
tasks-another-square = Ce coup arrive sur une autre case.
tasks-takes-too-few =
    { $count ->
        [0] Ce coup ne prend rien, et tu peux prendre.
        [one] Ce coup prend une pièce, et tu peux faire mieux.
        [2] Ce coup prend deux pièces, et tu peux faire mieux.
       *[other] Ce coup prend { $count } pièces, et tu peux faire mieux.
    }
tasks-no-crown = Ce coup ne donne pas de dame.
tasks-not-finished =
    { $side ->
        [red] Les Rouges peuvent encore jouer : la partie continue.
       *[white] Les Blancs peuvent encore jouer : la partie continue.
    }
tasks-too-late-to-reach = Tu ne peux plus y arriver à temps.
tasks-too-late-to-capture = Tu ne peux plus prendre à temps.
tasks-too-late-to-crown = Tu ne peux plus aller à dame à temps.
tasks-too-late-to-finish =
    { $side ->
        [red] Maintenant, les Rouges peuvent tenir plus longtemps.
       *[white] Maintenant, les Blancs peuvent tenir plus longtemps.
    }

## A puzzle

tasks-puzzle-going = C’est le bon coup. Continue.
tasks-puzzle-wins-too = Ce coup gagne aussi, même si le défi en attendait un autre.
tasks-puzzle-saves-too = Ce coup sauve aussi la partie, même si le défi en attendait un autre.
tasks-puzzle-good-too = Le défi attendait un autre coup, mais le moteur juge le tien bon aussi.

## What a hint would do

tasks-hint-costs-rating = baisse ta cote
tasks-hint-ends-the-run = arrête la série
tasks-hint-counts-as-a-miss = vaut une erreur

## Once it is solved

tasks-new-rating = Cote : { $rating } ({ $change }).
tasks-will-come-back = Cette position reviendra.
tasks-comes-back =
    { $days ->
        [1] Cette position revient demain.
       *[other] Cette position revient dans { $days } jours.
    }
tasks-learnt = Cette position est acquise.
tasks-missed-comes-back = Ce que tu as manqué revient demain.

## A problem from an imported book

tasks-problem = Problème
tasks-problem-numbered = Problème { $number }
tasks-problem-over = Dans cette position, la partie est déjà finie.
tasks-problem-no-task = Le recueil ne donne pas de résultat, et le moteur ne trouve de gain pour aucun camp.
tasks-problem-unconfirmed-win = Le moteur ne peut pas confirmer le gain annoncé : il ne pourrait pas bien juger tes coups.
tasks-problem-unconfirmed-draw = Le moteur ne peut pas confirmer la nulle annoncée : il ne pourrait pas bien juger tes coups.
tasks-problem-won-not-drawn =
    { $side ->
        [red] Le recueil annonce une nulle, mais les Rouges gagnent.
       *[white] Le recueil annonce une nulle, mais les Blancs gagnent.
    }
tasks-problem-drawn-not-won =
    { $side ->
        [red] Le recueil annonce un gain des Rouges, mais c’est nulle.
       *[white] Le recueil annonce un gain des Blancs, mais c’est nulle.
    }
tasks-problem-won-by-the-other =
    { $side ->
        [red] Le recueil annonce un gain des Rouges, mais ce sont les Blancs qui gagnent.
       *[white] Le recueil annonce un gain des Blancs, mais ce sont les Rouges qui gagnent.
    }
tasks-problem-flaw = La solution du recueil se trompe avec { $played }.

## Guess the move

tasks-guess-same = C’est le coup qui a été joué.
tasks-guess-same-mistake = Ce coup a été joué, mais c’était une erreur.
tasks-guess-as-good =
    { $side ->
        [red] Les Rouges ont joué { $played }, mais ton coup { $guess } est au moins aussi bon.
       *[white] Les Blancs ont joué { $played }, mais ton coup { $guess } est au moins aussi bon.
    }
tasks-guess-good =
    { $side ->
        [red] Les Rouges ont joué { $played }, mais ton coup { $guess } est bon aussi.
       *[white] Les Blancs ont joué { $played }, mais ton coup { $guess } est bon aussi.
    }
tasks-guess-loose =
    { $side ->
        [red] Les Rouges ont joué { $played }, et ton coup { $guess } est un peu imprécis.
       *[white] Les Blancs ont joué { $played }, et ton coup { $guess } est un peu imprécis.
    }
tasks-guess-mistake =
    { $side ->
        [red] Les Rouges ont joué { $played }, et ton coup { $guess } est une erreur.
       *[white] Les Blancs ont joué { $played }, et ton coup { $guess } est une erreur.
    }

## Why something cannot be done

tasks-no-such-task = cette leçon ou cet entraînement n’existe pas
tasks-no-such-lesson = cette leçon n’existe pas
tasks-no-such-exercise = cet exercice n’existe pas
tasks-cannot-restart = on ne peut recommencer qu’un exercice, un entraînement, un problème ou une ligne
tasks-problem-gone = il n’est plus dans un recueil
