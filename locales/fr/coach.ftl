## Words that go into sentences

coach-side =
    { $side ->
        [red] Rouges
       *[white] Blancs
    }
coach-number =
    { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $count }
    }
coach-number-of-pieces =
    { $count ->
        [0] zéro
        [1] une
       *[other] { $number }
    }
coach-pieces =
    { $count ->
        [0] zéro pièce
        [one] une pièce
       *[other] { $number } pièces
    }
coach-group =
    { $count ->
        [one] { $rank ->
            [king] une dame
           *[man] un pion
        }
       *[other] { $rank ->
            [king] { $number } dames
            [man] { $number } pions
           *[piece] { $number } pièces
        }
    }
coach-these =
    { $count ->
        [one] { $rank ->
            [king] cette dame
           *[man] ce pion
        }
       *[other] { $rank ->
            [king] ces { $number } dames
            [man] ces { $number } pions
           *[piece] ces { $number } pièces
        }
    }
coach-nothing = rien

## Why a puzzle's solution works, said to the solver

coach-free-capture =
    { $side ->
        [red] Tu prends { $taken }, et les Rouges n’ont rien à reprendre.
       *[white] Tu prends { $taken }, et les Blancs n’ont rien à reprendre.
    }
coach-capture-that-pays = C’est la prise qui rapporte : tu prends { $taken } pour { $given }.
coach-short-shot =
    { $side ->
        [red] Tu forces les Rouges à prendre { $given }, puis tu prends { $taken }.
       *[white] Tu forces les Blancs à prendre { $given }, puis tu prends { $taken }.
    }
coach-long-shot =
    { $side ->
        [red] Les Rouges doivent prendre à chaque coup : tu donnes { $given } et tu en prends { $taken }.
       *[white] Les Blancs doivent prendre à chaque coup : tu donnes { $given } et tu en prends { $taken }.
    }
coach-quiet-move-first = Ton premier coup prépare le terrain.
coach-sacrifice-first = D’abord, tu donnes { $given }.
coach-capture-first = On commence par la prise.
coach-exchange-first = On commence par un échange.
coach-point =
    { $point ->
        [fork] Tu attaques deux pièces à la fois.
        [breeches] Ta dame se glisse entre deux pièces et les attaque toutes les deux.
        [trap] Tu attaques { $prey } qui ne peut pas s’échapper.
        [squeeze] Tu ne laisses aucun coup sûr { $side ->
            [red] aux Rouges
           *[white] aux Blancs
        }.
        [blockade] Tu enfermes { $side ->
            [red] les Rouges
           *[white] les Blancs
        }.
        [attack] Tu attaques { $prey }, et chaque réponse coûte une pièce { $side ->
            [red] aux Rouges
           *[white] aux Blancs
        }.
       *[threat] Tu menaces de donner une pièce pour en prendre plus, et chaque réponse coûte une pièce { $side ->
            [red] aux Rouges
           *[white] aux Blancs
        }.
    }
coach-later-point =
    { $point ->
        [fork] Puis tu attaques deux pièces à la fois.
        [breeches] Puis ta dame se glisse entre deux pièces et les attaque toutes les deux.
        [trap] Puis tu attaques { $prey } qui ne peut pas s’échapper.
        [squeeze] Puis tu ne laisses aucun coup sûr { $side ->
            [red] aux Rouges
           *[white] aux Blancs
        }.
        [blockade] Puis tu enfermes { $side ->
            [red] les Rouges
           *[white] les Blancs
        }.
        [attack] Puis tu attaques { $prey }, et chaque réponse coûte une pièce { $side ->
            [red] aux Rouges
           *[white] aux Blancs
        }.
       *[threat] Puis tu menaces de donner une pièce pour en prendre plus, et chaque réponse coûte une pièce { $side ->
            [red] aux Rouges
           *[white] aux Blancs
        }.
    }
coach-in-and-out = Le pion qui devient dame doit s’arrêter, puis ressortir en prenant.
coach-nothing-left =
    { $side ->
        [red] Les Rouges n’ont plus rien : tu gagnes.
       *[white] Les Blancs n’ont plus rien : tu gagnes.
    }
coach-no-move-left =
    { $side ->
        [red] Les Rouges ne peuvent plus jouer : tu gagnes.
       *[white] Les Blancs ne peuvent plus jouer : tu gagnes.
    }
coach-come-out-ahead = Au total, tu gagnes { $pieces }.
coach-level-again = Les forces sont de nouveau égales : la partie est sauvée.

## What a wrong move in a puzzle costs

coach-lets-capture =
    { $side ->
        [red] { $count ->
            [0] Ce coup laisse les Rouges prendre { $lost } sans rien perdre.
           *[other] Ce coup laisse les Rouges prendre { $lost } pour { $price }.
        }
       *[white] { $count ->
            [0] Ce coup laisse les Blancs prendre { $lost } sans rien perdre.
           *[other] Ce coup laisse les Blancs prendre { $lost } pour { $price }.
        }
    }
coach-lets-blockade =
    { $side ->
        [red] Ce coup laisse les Rouges bloquer toutes tes pièces.
       *[white] Ce coup laisse les Blancs bloquer toutes tes pièces.
    }
coach-costs =
    Tu perds { $lost } { $count ->
        [0] sans rien prendre
       *[other] pour { $price }
    } : { $side ->
        [red] les Rouges
       *[white] les Blancs
    } { $motif ->
        [shot] peuvent forcer chaque prise
        [fork] peuvent attaquer deux pièces à la fois
        [breeches] peuvent glisser une dame entre deux pièces
        [trap] peuvent attaquer une pièce qui ne peut pas fuir
        [squeeze] peuvent te priver de tout coup sûr
       *[threat] ont une menace imparable
    }.

## Trying a move again in a review

coach-retry-best = Oui, c’est le meilleur coup.
coach-retry-still-wins = Oui, ce coup gagne aussi, même s’il donne une pièce.
coach-retry-good = Oui, c’est aussi un bon coup.
coach-retry-same = C’est le coup de la partie.
coach-retry-improved = C’est mieux, mais il y a un coup plus fort.

## The comment at the head of a game that keeps its review

coach-accuracy = Précision : Rouges { $red } %, Blancs { $white } %.
coach-accuracy-of-one =
    { $side ->
        [red] Précision : Rouges { $score } %.
       *[white] Précision : Blancs { $score } %.
    }

## Which side an opening favours

coach-opening-even = Jeu égal
coach-opening-slight-edge =
    { $side ->
        [red] Léger avantage aux Rouges
       *[white] Léger avantage aux Blancs
    }
coach-opening-stronger =
    { $side ->
        [red] Avantage aux Rouges
       *[white] Avantage aux Blancs
    }
coach-opening-take-care =
    { $side ->
        [red] Avantage aux Rouges, prudence pour les Blancs
       *[white] Avantage aux Blancs, prudence pour les Rouges
    }
coach-opening-far-stronger =
    { $side ->
        [red] Gros avantage aux Rouges, défense difficile
       *[white] Gros avantage aux Blancs, défense difficile
    }
