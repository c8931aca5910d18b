## The message, as the friend reads it in a chat or a mail

letters-lines =
    { $above }
    { $below }
letters-nameless =
    { $side ->
        [red] Rouge
       *[white] Blanc
    }
letters-seat =
    { $side ->
        [red] { $name } (Rouges)
       *[white] { $name } (Blancs)
    }
letters-heading = Dames anglaises : { $red } contre { $white }
letters-played = Coup { $number } : { $name } a joué { $move }.
letters-offers-draw = { $name } propose la nulle. Accepte, ou joue.
letters-resigned = { $loser } a abandonné : { $winner } gagne.
letters-draw-agreed = Nulle par accord.
letters-wins = { $name } gagne.
letters-drawn = La partie est nulle.
letters-invites = { $name } t’invite à jouer le premier coup.
letters-your-move = À toi de jouer.
letters-how-to-answer = Ouvre ceci dans Checkers Master, ou réponds simplement avec les deux numéros de case de ton coup.

## Why a message that the player brought in changed nothing

letters-too-long = Ce texte est trop long pour un message. Copie seulement le message avec le lien.
letters-newer = Ce message vient d’un Checkers Master plus récent. Mets l’appli à jour pour le lire.
letters-damaged = Ce message est coupé ou abîmé. Copie-le en entier, ou redemande-le.
letters-illegal = Ce message contient un coup interdit par les règles : rien n’a été joué.
letters-changes-moves = Ce message change des coups déjà joués : ta partie reste comme elle est.
letters-anothers = Cette partie est à quelqu’un qui l’a supprimée, ou dont le profil a été retiré.
letters-over = Cette partie est déjà finie.
letters-repeated = Tu as déjà ce message.
letters-old = C’est un ancien message. La partie a avancé depuis.
letters-own = C’est ton propre message. Envoie-le à ton adversaire, et rapporte sa réponse ici.
letters-no-game = Il n’y a pas de partie dans ce texte. Si ton adversaire n’a écrit qu’un coup, ouvre la partie et joue ce coup sur le damier.

## An error

letters-still-in-play = c’est une partie par message encore en cours
