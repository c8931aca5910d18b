## How a game stands, with no full stop

friends-your-move = À toi de jouer
friends-their-move = À son tour
friends-unsent = Pas encore envoyé
friends-draw = Nulle
friends-you-win = Tu as gagné
friends-name-wins = { $name } a gagné
friends-headline = { $headline }.

## The sentence after that

friends-you-resigned = Tu as abandonné.
friends-you-offer-draw = Tu proposes la nulle.
friends-offer-goes-with-this = Avec ce coup, tu proposes la nulle.
friends-offer-goes-with-next = Tu proposeras la nulle avec ton prochain coup.
friends-can-change = Tu peux changer ton coup jusqu’à l’envoi.
friends-have-offered = Tu as proposé la nulle.
friends-enter-answer = Si on te répond juste par un coup, joue-le sur le damier.
friends-first-move = Joue le premier coup, puis envoie-le.
friends-moves-first = { $name } commence, après ton invitation.
friends-draw-offered = { $name } propose la nulle. Accepte, ou joue pour continuer.
friends-entered = Tu as saisi { $move } pour { $name }.
friends-played = { $name } a joué { $move }.
friends-played-capture = { $name } a joué { $move }, et tu dois prendre.

## The buttons under the board

friends-send-move = Envoyer le coup
friends-send-offer = Envoyer l’offre
friends-send-invitation = Envoyer l’invitation
friends-send-ending = Envoyer le résultat
friends-send-result = Envoyer
friends-rematch = Revanche
friends-review = Bilan
friends-back-to-game = Retour au jeu
friends-send-again = Renvoyer
friends-paste-answer = Coller la réponse
friends-take-back = Annuler
friends-accept-draw = Accepter la nulle

## The game’s screen

friends-title = Partie par message
friends-earlier-position = Une position précédente
friends-your-side =
    { $side ->
        [red] Tu as les Rouges
       *[white] Tu as les Blancs
    }
friends-unopened = Impossible d’ouvrir la partie : { $cause }.
friends-deleted = elle a été supprimée

## The game’s menu, and its questions

friends-paste = Coller un message
friends-flip = Tourner le damier
friends-offer-draw = Proposer la nulle
friends-withdraw-offer = Ne pas proposer la nulle
friends-resign = Abandonner
friends-they-resigned = Mon adversaire a abandonné
friends-we-agreed = Nous avons fait nulle par accord
friends-delete = Supprimer cette partie
friends-resign-title = Abandonner cette partie ?
friends-resign-text = { $name } gagnera.
friends-resign-and-send = Abandonner et envoyer
friends-keep-playing = Continuer
friends-end-as-win = Finir sur une victoire ?
friends-end-as-win-text = À utiliser si { $name } t’a annoncé son abandon sans passer par l’appli.
friends-end-as-draw = Finir sur une nulle ?
friends-end-as-draw-text = À utiliser si { $name } t’a donné son accord sans passer par l’appli.
friends-end = Finir la partie
friends-delete-title = Supprimer cette partie ?
friends-delete-finished = Elle compte toujours dans tes résultats.
friends-keep = La garder
friends-delete-unfinished = { $name } n’en saura rien, et son prochain message la fera revenir.

## Sending a message

friends-send-title = Envoyer à ton adversaire
friends-share = Partager
friends-share-text = Partager le texte seul
friends-copy = Copier
friends-copy-picture = Copier l’image
friends-save-file = Enregistrer en fichier
friends-qr-caption = À scanner avec un téléphone
friends-copied = Message copié. Colle-le dans une discussion ou un e-mail.
friends-picture-copied = L’image est copiée.
friends-saved = Enregistré sous { $file }.
friends-not-sent = Cela n’a pas marché : { $cause }
friends-qr = Le message en code QR

## The list of games, and a message that arrives

friends-games = Parties par message
friends-offers-draw = Propose la nulle
friends-paste-title = Le message reçu
friends-message = Le message
friends-paste-here = Colle le message ici
friends-open-game = Ouvrir la partie
friends-refused = Rien n’a changé
friends-ok = OK
friends-asks-title = Est-ce exact ?
friends-asks = D’après le message, tu as fait quelque chose qui n’a pas été envoyé de cet appareil :
friends-deny = Non, ignorer
friends-vouch = Oui, c’est moi
friends-you-played = Tu as joué { $moves }.
friends-you-agreed = Tu as accepté la nulle.
