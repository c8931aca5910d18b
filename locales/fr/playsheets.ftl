## The menu under More

playsheets-flip = Tourner le damier
playsheets-coach-off = Désactiver le mode coach
playsheets-coach-on = Activer le mode coach
playsheets-open-in-study = Voir dans Étude
playsheets-paste = Coller un message reçu
playsheets-mute = Couper le son
playsheets-sound-on = Activer le son
playsheets-offer-draw = Proposer la nulle
playsheets-resign = Abandonner

## Resigning

playsheets-resign-game = Abandonner cette partie ?
playsheets-resign-for-name = { $name } abandonne ?
playsheets-resign-for-side =
    { $side ->
        [red] Les Rouges abandonnent ?
       *[white] Les Blancs abandonnent ?
    }
playsheets-name-will-win = { $name } gagnera.
playsheets-side-will-win =
    { $side ->
        [red] Les Rouges gagneront.
       *[white] Les Blancs gagneront.
    }
playsheets-keep-playing = Continuer

## A draw between two people

playsheets-name-offers-draw = { $name } propose la nulle
playsheets-side-offers-draw =
    { $side ->
        [red] Les Rouges proposent la nulle
       *[white] Les Blancs proposent la nulle
    }
playsheets-ask-name = { $name }, acceptes-tu ?
playsheets-ask-side =
    { $side ->
        [red] Les Rouges acceptent-ils ?
       *[white] Les Blancs acceptent-ils ?
    }
playsheets-accept-draw = Accepter la nulle
playsheets-decline-draw = Continuer

## The coach’s warning

playsheets-coach = Coach
playsheets-careful = Attention.
playsheets-play-on = Continuer
playsheets-take-back = Annuler le coup
playsheets-warning-spoken = Attention. { $warning } Annule ton coup, ou continue.

## The opponent’s sheet

playsheets-your-opponent = Ton adversaire
playsheets-counts = Cette partie compte pour ta cote
playsheets-does-not-count = Cette partie ne compte pas pour ta cote
playsheets-counts-unless = Elle ne comptera plus après un coup annulé, un indice, une alerte du coach, un changement de niveau, ou un passage par Étude ou Bilan avant la fin.
playsheets-unrated-help = Tu as eu de l’aide : un coup annulé, un indice, une alerte du coach, un changement de niveau, ou un passage par Étude ou Bilan.
playsheets-unrated-handicap = Elle a commencé avec un handicap. Seuls le départ normal et les tirages comptent.
playsheets-unrated-position = Elle a commencé d’une position choisie. Seuls le départ normal et les tirages comptent.
playsheets-unrated-eleven-man = Elle a commencé à onze pions chacun. Seules les parties à douze comptent.
playsheets-unrated-no-move = Elle a fini avant ton premier coup.
playsheets-unrated-two-players = Seules les parties contre l’ordinateur comptent.
playsheets-your-rating = Ta cote est de { $rating } sur cette échelle, qui est la nôtre et non celle d’une fédération.
