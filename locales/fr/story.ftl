story-no-moves = Aucun coup n’a été joué.

## A game that $who lost, or is losing

story-decided = La partie s’est décidée au coup { $number }.
story-turned = La partie a basculé au coup { $number }.
story-resigned-winning =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } abandonné dans une position gagnante.
story-resigned-holding =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } abandonné dans une position qui tenait encore, d’après le coach.
story-resigned-in-difficulty =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } abandonné dans une position difficile, mais le coach ne peut pas dire qu’elle était perdue.
story-lost-from-the-start =
    { $who ->
        [you] Tu étais
        [named] { $name } était
       *[other] Les { $name } étaient
    } en grande difficulté dès la position de départ.
story-lost-slowly =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } perdu du terrain peu à peu, et le coach ne peut pas dire quel a été le coup de trop.
story-flag-winning =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } perdu au temps dans une position gagnante.
story-flag-holding =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } perdu au temps dans une position qui tenait encore.
story-flag-lost =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } perdu au temps dans une position déjà perdue.

## A game that is drawn or still open

story-win-slipped =
    { $drawn ->
        [yes] La partie est nulle
       *[no] La partie reste ouverte
    }, mais { $who ->
        [you] tu avais
        [named] { $name } avait
       *[other] les { $name } avaient
    } une position gagnante jusqu’au coup { $number }.
story-chances =
    { $drawn ->
        [yes] La partie est nulle, mais il y a eu des occasions.
       *[no] La partie reste ouverte, mais il y a eu des occasions.
    }
story-no-mistake =
    { $drawn ->
        [yes] La partie est nulle
       *[no] La partie reste ouverte
    }, et le coach n’a trouvé de vraie erreur dans aucun camp.

## The winner's best move, on the card at the end of a game

story-jumps =
    { $count ->
        [one] La prise qui a gagné une pièce.
       *[other] Une rafle de { $count } pièces.
    }
story-crowning = Le coup qui a donné une dame.

## Links from a review to the opening book, with no full stop

story-book-ran-out = La théorie s’arrête au coup { $number }
story-left-book =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } quitté la théorie au coup { $number }

## Why a review cannot be had

story-game-not-over = la partie n’est pas finie
story-not-reviewed = ce coup n’a pas encore de bilan
story-too-many-games =
    { $count ->
        [one] un bilan peut réunir au plus { $count } partie
       *[other] un bilan peut réunir au plus { $count } parties
    }
