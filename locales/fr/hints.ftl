## A capture is compulsory, or there is no choice

hints-only-capture = Tu dois prendre, et il n’y a qu’une prise possible.
hints-only-move = Il n’y a qu’un coup possible.
hints-longest-jump = Tu dois prendre, et une prise rapporte plus que les autres.
hints-shorter-jump = Tu dois prendre, et la plus longue prise n’est pas la meilleure. Regarde la réponse.
hints-equal-jumps = Tu dois prendre. Plusieurs prises rapportent autant : regarde la réponse à chacune.

## Attack

hints-shot = Cherche un { $taken }-pour-{ $given } : donne pour reprendre davantage.
hints-fork = Cherche une fourchette : attaque deux pièces à la fois.
hints-breeches = Cherche la lunette : glisse une dame entre deux pièces.
hints-squeeze = Cherche l’étau : ne laisse plus aucun coup sûr.
hints-trap = Tu peux gagner une pièce : piège celle qui ne peut pas fuir.
hints-threat = Tu peux gagner une pièce : crée une menace imparable.
hints-takes-longer = Il faut plus d’un coup.
hints-blockade = Tu peux forcer la fin de la partie, si tu donnes { $pieces }.
hints-winning-sacrifice = Tu peux donner { $pieces } et gagner quand même. Cherche comment.

## Defence

hints-stop-capture =
    { $who ->
        [red] Les Rouges menacent
        [white] Les Blancs menacent
       *[named] { $name } menace
    } de prendre. Occupe-toi d’abord de cela.
hints-stop-tactic =
    { $who ->
        [red] Les Rouges menacent
        [white] Les Blancs menacent
       *[named] { $name } menace
    } { $motif ->
        [shot] de donner pour reprendre davantage
        [fork] d’attaquer deux pièces à la fois
        [breeches] de glisser une dame entre deux pièces
        [trap] de piéger une pièce qui ne peut pas fuir
        [squeeze] de te priver de tout coup sûr
       *[threat] de lancer une attaque imparable
    }. Trouve la parade.
hints-counter =
    Laisse { $who ->
        [red] les Rouges
        [white] les Blancs
       *[named] { $name }
    } prendre : tu peux tout regagner ensuite.
hints-sacrifice = Ta meilleure chance est de donner { $pieces } maintenant, à ta façon.
hints-let-it-go =
    { $who ->
        [red] Les Rouges menacent
        [white] Les Blancs menacent
       *[named] { $name } menace
    } de prendre. Laisse faire, et tire le meilleur de ton coup.
hints-cut-losses = Chaque coup perd quelque chose. Cherche celui qui coûte le moins.
hints-avoid-loss =
    { $count ->
        [one] Attention : un de tes coups perd une pièce. Trouve un coup sûr.
       *[other] Attention : { $number } de tes coups perdent une pièce. Trouve un coup sûr.
    }

## Quiet moves

hints-crown = C’est le bon moment pour aller à dame.
hints-trade-when-ahead = Tu as plus de pièces : cherche un échange, ton avance pèsera plus lourd.
hints-trade = Cherche un échange : donne une pièce et reprends-en une.
hints-threaten =
    Attaque une pièce, pour obliger { $who ->
        [red] les Rouges
        [white] les Blancs
       *[named] { $name }
    } à répondre.
hints-run-for-king = Un de tes pions peut passer à dame. Fais-le avancer.
hints-restrict =
    Cherche à laisser moins de coups sûrs { $who ->
        [red] aux Rouges
        [white] aux Blancs
       *[named] à { $name }
    }.
hints-support = Soutiens un pion du centre : places-en un autre derrière lui.
hints-centre = Amène une pièce au centre, d’où elle peut aller des deux côtés.
hints-approach = Rapproche une dame du combat.
hints-keep-win = Tu peux forcer le gain. Cherche le coup qui fait progresser.
hints-keep-draw = Bien jouée, cette finale est nulle. Cherche un coup qui ne cède rien.
hints-develop = Avance un pion, et laisse ta rangée de fond monter la garde.
hints-hold-on = Tu as moins de pièces : protège-les et évite les échanges.
hints-wait =
    Il n’y a rien à forcer. Joue un coup sûr, et laisse venir { $who ->
        [red] les Rouges
        [white] les Blancs
       *[named] { $name }
    }.
