help-title = Comment jouer
help-aim = Pour gagner, prends toutes les pièces adverses, ou bloque-les.

## How to make a move

help-moving = Jouer un coup
help-moving-text = Fais glisser une pièce avec la souris ou le doigt. Ou touche-la, puis touche un des points dorés. Au clavier, tape le coup, par exemple 11-15.

## The rules

help-rules = Les règles
help-step = Avance.
help-step-text = Les Rouges commencent. Un pion avance d’une case en diagonale, sur les cases foncées.
help-capture = Prends.
help-capture-text = Saute par-dessus une pièce adverse, sur la case vide derrière elle. La prise est obligatoire.
help-chain = Continue la rafle.
help-chain-text = Si la même pièce peut encore prendre, elle continue dans le même coup.
help-crown = Va à dame.
help-crown-text = Un pion qui atteint la dernière rangée devient dame, et le coup s’arrête.
help-draws = La partie est nulle si la même position se présente trois fois, après 40 coups chacun sans prise ni coup de pion, ou par accord des deux camps.

## A table of what each piece can do

help-man = Le pion
help-king = La dame
help-steps = Se déplace
help-captures = Prend
help-goes = Parcourt
help-takes-king = Peut prendre une dame
help-forwards = En avant
help-any-diagonal = En avant, en arrière
help-one-square = Une case
help-yes = Oui

## How English draughts differs from the draughts that the reader probably knows

help-differences = Si tu joues sur 100 cases
help-differences-intro = Ici, on joue aux dames anglaises. Voici ce qui change par rapport aux dames internationales :
help-differences-list =
    Le damier a 64 cases, et chaque camp a 12 pions.
    Ce sont les Rouges qui commencent, pas les Blancs.
    Un pion ne prend jamais en arrière.
    La dame ne vole pas : elle se déplace d’une case, et ne prend qu’une pièce voisine.
    Pas de prise majoritaire : tu dois prendre, mais tu peux choisir une prise plus courte.

## Tips

help-tips = Conseils
help-tip-look = Avant de jouer, regarde ce que ton adversaire pourra prendre.
help-tip-centre = Tiens le centre. Un pion au bord est à l’abri, mais a deux fois moins de coups.
help-tip-back-row = Garde ta rangée de fond, pour que ton adversaire n’aille pas à dame.
help-tip-two-for-one = Donne une pièce quand la prise forcée t’en rapporte deux.
help-tip-trade = Échange quand tu as plus de pièces, pas quand tu en as moins.
help-tip-together = Attaque deux pièces à la fois, et fais jouer tes dames ensemble.
