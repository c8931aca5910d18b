## Moves

faults-not-a-move = « { $text } » n’est pas un coup : écris des cases de 1 à 32, comme 11-15 ou 9x18x27
faults-no-piece =
    { $side ->
        [red] les Rouges n’ont pas de pièce en { $square }
       *[white] les Blancs n’ont pas de pièce en { $square }
    }
faults-must-capture =
    { $side ->
        [red] les Rouges doivent prendre : { $moves }
       *[white] les Blancs doivent prendre : { $moves }
    }
faults-unreachable = la pièce en { $from } ne peut pas aller en { $to }
faults-routes = plusieurs chemins conviennent : { $moves }
faults-either = { $first } ou { $second }
faults-game-over = la partie est finie

## Positions

faults-fen-shape = un FEN donne le trait et les cases des deux camps, comme B:W21,22,K30:B1,2
faults-fen-turn = le trait doit être B ou W, pas « { $text } »
faults-fen-square = « { $text } » n’est ni une case de 1 à 32, ni une suite de cases
faults-empty-board = le damier est vide
faults-too-many-pieces =
    { $side ->
        [red] les Rouges ont { $count } pièces, et le maximum est 12
       *[white] les Blancs ont { $count } pièces, et le maximum est 12
    }
faults-repeated-square = la case { $square } est utilisée deux fois
faults-uncrowned-man =
    le pion { $side ->
        [red] rouge
       *[white] blanc
    } en { $square } est sur sa dernière rangée, et doit donc être une dame

## Typed dates

faults-date-unreadable = écris une date comme 1946, 1946-06 ou 1946-06-21
faults-date-impossible = { $text } n’existe pas dans le calendrier
faults-date-ambiguous = { $text } peut être le { $first } ou le { $second } ; écris la date d’une de ces façons

## A whole file or text

faults-too-large = la taille dépasse la limite de { $size } Mo
faults-not-text = ce n’est pas un fichier texte, donc pas du PDN
faults-no-game = il n’y a pas de partie dans le texte
faults-format-raven = c’est un fichier Raven Checkers (.rcf), pas du PDN : enregistre les parties en PDN dans ce programme
faults-format-match-log = c’est un journal de match CheckerBoard, pas du PDN : enregistre les parties en PDN dans ce programme
faults-format-sgf = c’est un fichier SGF, comme ceux de gcheckers, pas du PDN : enregistre les parties en PDN dans ce programme

## One game of a text

faults-at-move = { $cause } (coup { $number })
faults-illegal = { $text } n’est pas permis : { $cause }
faults-ambiguous = { $text } est ambigu : { $cause }
faults-bad-setup = la position de départ n’est pas valable : { $cause }
faults-unclosed = ce « { $bracket } » n’est jamais refermé
faults-second-game = une autre partie commence ici
faults-doubtful-move = { $text } a pu être joué ou seulement cité : numérote les coups, ou mets la remarque entre { "{" }accolades{ "}" }
faults-doubtful-order = { $text } peut être le coup suivant, ou venir d’une autre colonne ou partie : numérote les coups dans l’ordre, et termine chaque partie par son résultat
faults-white-first = { $text } n’est pas permis au premier coup : c’est un coup des Blancs, et les Rouges commencent

## Limits

faults-limit-text = la limite de { $count } octets par commentaire ou balise est dépassée
faults-limit-nesting = la limite de { $count } variantes imbriquées est dépassée
faults-limit-tags = la limite de { $count } balises par partie est dépassée
faults-limit-items = la limite de { $count } coups et notes par partie est dépassée

## Another kind of draughts

faults-other-variant = cela ressemble à un autre jeu de dames que les dames anglaises : { $cause }
faults-sign-variant = sa balise Variant est { $text }
faults-sign-type = sa balise GameType est { $text }
faults-sign-known-type =
    sa balise GameType est { $kind } (dames { $kind ->
        [20] internationales 10×10
        [22] italiennes
        [23] américaines « pool »
        [24] espagnoles
        [25] russes
        [26] brésiliennes
        [27] canadiennes
        [28] portugaises
        [29] tchèques
        [30] turques
        [31] thaïlandaises
        [40] frisonnes
       *[41] Spantsiretti
    })
faults-sign-neighbours = c’est aussi le cas des parties précédentes
faults-sign-russian = les Blancs commencent, comme aux dames russes
faults-sign-larger-board = il y a des cases au-delà de 32, comme sur un damier 10×10
faults-sign-mirrored = ses coups vont sur un damier en miroir, comme aux dames italiennes
faults-sign-white-first = { $text } n’est pas permis au premier coup, car les Blancs jouent en second
faults-sign-lettered = ses cases ont des lettres, et { $cause }

## A starting position that is given in words

faults-unclear-setup = la position de départ n’est pas claire : { $cause }
faults-setup-differs = elle diffère de la balise FEN
faults-setup-in-comment = un FEN figure dans un commentaire
faults-setup-disputed-turn = le texte et le FEN ne donnent pas le trait au même camp
faults-setup-no-turn = elle ne dit pas qui a le trait
faults-setup-no-position = la position du problème n’est pas donnée
faults-setup-no-pieces =
    { $side ->
        [red] les pièces des Rouges ne sont pas données
       *[white] les pièces des Blancs ne sont pas données
    }
faults-setup-unowned = « { $text } » ne dit pas à qui sont ces pièces
faults-setup-not-understood = « { $text } » n’est pas compris

## Edits in Study

faults-no-such-move = ce coup n’est pas dans la partie
faults-tag-name = « { $text } » ne peut pas servir de balise
faults-too-long = un commentaire ou une balise contient au plus { $size } Mo
faults-not-a-variation = ce coup ne commence pas une variante

## Warnings about a game that was read all the same

faults-not-played =
    { $count ->
        [one] { $text } figure dans une remarque, et n’est pas joué.
       *[other] Ces coups figurent dans des remarques, et ne sont pas joués : { $text }.
    }
faults-not-placed = Aucune pièce de la position n’a été tirée de ceci : { $text }.
faults-loose-move = { $text } n’a pas de tiret, et est lu comme un coup.
faults-goes-on = { $text } est lu comme la suite des coups au-dessus.
faults-no-ending = Sans résultat, la partie est censée finir là où une autre commence.
faults-may-be-columns = Les coups sont lus ligne par ligne, mais sont aussi permis colonne par colonne.
faults-named-first = Le nom « { $name } » vient en premier : les Rouges lui sont donc attribués.
faults-turned-board = Le camp qui commence du côté de a1 est compté comme les Rouges.
faults-reversed-result = KCheckers et QCheckers donnent d’abord le score des Blancs : le résultat { $result } est donc inversé.
faults-two-results = Le résultat noté est à la fois { $first } et { $second }.
faults-other-ending = Le résultat noté est { $result }, mais les coups finissent par { $ending }.
faults-lost-on-board =
    { $side ->
        [red] Le résultat noté est { $result }, mais les Rouges n’ont plus de coup à la fin, et ont donc perdu.
       *[white] Le résultat noté est { $result }, mais les Blancs n’ont plus de coup à la fin, et ont donc perdu.
    }
faults-miscounted = Le compte des coups entre les numéros { $from } et { $to } n’est pas bon.
