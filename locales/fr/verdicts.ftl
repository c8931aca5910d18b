## A good move

verdicts-ballot = Une des ouvertures en trois coups tirées au sort en tournoi.
verdicts-book = Un coup d’ouverture connu.
verdicts-compulsory = La prise est obligatoire.
verdicts-only-legal = Le seul coup permis.
verdicts-wins = Ce coup gagne la partie.
verdicts-keeps-win = Ce coup conserve le gain.
verdicts-keeps-draw = Ce coup conserve la nulle.
verdicts-lost-anyway = Contre le meilleur jeu, aucun coup ne sauve la partie.
verdicts-best = Le meilleur coup.
verdicts-as-good = Aucun coup ne fait mieux ici.
verdicts-reasonable = Un coup raisonnable.
verdicts-only-good = Bien trouvé : c’est le seul bon coup ici.

## A tactic

verdicts-found =
    Bien vu : { $who ->
        [you] tu peux
        [named] { $name } peut
       *[other] les { $name } peuvent
    } { $motif ->
        [capture] prendre { $pieces } sans rien perdre
        [shot] donner { $pieces } pour en prendre { $taken }
        [fork] menacer deux pièces à la fois et gagner { $pieces }
        [breeches] glisser une dame entre deux pièces et gagner { $pieces }
        [trap] piéger { $rank ->
            [king] une dame
            [man] un pion
           *[piece] une pièce
        }, sans fuite possible
        [squeeze] { $other ->
            [you] te priver
            [named] priver { $other_name }
           *[other] priver les { $other_name }
        } de tout coup sûr
        [blockade] { $other ->
            [you] te bloquer complètement
            [named] bloquer complètement { $other_name }
           *[other] bloquer complètement les { $other_name }
        }
       *[threat] créer une menace imparable et gagner { $pieces }
    }.
verdicts-allowed =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } { $motif ->
        [capture] prendre { $pieces } sans rien perdre
        [shot] donner { $pieces } pour en prendre { $taken }
        [fork] menacer deux pièces à la fois et gagner { $pieces }
        [breeches] glisser une dame entre deux pièces et gagner { $pieces }
        [trap] piéger { $rank ->
            [king] une dame
            [man] un pion
           *[piece] une pièce
        }, sans fuite possible
        [squeeze] { $who ->
            [you] te
            [named] lui
           *[other] leur
        } retirer tout coup sûr
        [blockade] bloquer toutes { $who ->
            [you] tes
            [named] ses
           *[other] leurs
        } pièces
       *[threat] créer une menace imparable et gagner { $pieces }
    }.
verdicts-missed =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } manqué l’occasion de { $motif ->
        [capture] prendre { $pieces } sans rien perdre
        [shot] donner { $pieces } pour en prendre { $taken }
        [fork] menacer deux pièces à la fois et gagner { $pieces }
        [breeches] glisser une dame entre deux pièces et gagner { $pieces }
        [trap] piéger { $rank ->
            [king] une dame
            [man] un pion
           *[piece] une pièce
        }, sans fuite possible
        [squeeze] { $other ->
            [you] te priver
            [named] priver { $other_name }
           *[other] priver les { $other_name }
        } de tout coup sûr
        [blockade] { $other ->
            [you] te bloquer complètement
            [named] bloquer complètement { $other_name }
           *[other] bloquer complètement les { $other_name }
        }
       *[threat] créer une menace imparable et gagner { $pieces }
    }.
verdicts-wrong-jump =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } choisi la mauvaise prise, et manqué l’occasion de { $motif ->
        [capture] prendre { $pieces } sans rien perdre
        [shot] donner { $pieces } pour en prendre { $taken }
        [fork] menacer deux pièces à la fois et gagner { $pieces }
        [breeches] glisser une dame entre deux pièces et gagner { $pieces }
        [trap] piéger { $rank ->
            [king] une dame
            [man] un pion
           *[piece] une pièce
        }, sans fuite possible
        [squeeze] { $other ->
            [you] te priver
            [named] priver { $other_name }
           *[other] priver les { $other_name }
        } de tout coup sûr
        [blockade] { $other ->
            [you] te bloquer complètement
            [named] bloquer complètement { $other_name }
           *[other] bloquer complètement les { $other_name }
        }
       *[threat] créer une menace imparable et gagner { $pieces }
    }.
verdicts-warn-allowed =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant { $motif ->
        [capture] prendre { $pieces } sans rien perdre
        [shot] donner { $pieces } pour en prendre { $taken }
        [fork] menacer deux pièces à la fois et gagner { $pieces }
        [breeches] glisser une dame entre deux pièces et gagner { $pieces }
        [trap] piéger { $rank ->
            [king] une dame
            [man] un pion
           *[piece] une pièce
        }, sans fuite possible
        [squeeze] { $who ->
            [you] te priver
            [named] priver { $name }
           *[other] priver les { $name }
        } de tout coup sûr
        [blockade] { $who ->
            [you] te bloquer complètement
            [named] bloquer complètement { $name }
           *[other] bloquer complètement les { $name }
        }
       *[threat] créer une menace imparable et gagner { $pieces }
    }.
verdicts-warn-missed =
    { $who ->
        [you] Tu pouvais
        [named] { $name } pouvait
       *[other] Les { $name } pouvaient
    } { $motif ->
        [capture] prendre { $pieces } sans rien perdre
        [shot] donner { $pieces } pour en prendre { $taken }
        [fork] menacer deux pièces à la fois et gagner { $pieces }
        [breeches] glisser une dame entre deux pièces et gagner { $pieces }
        [trap] piéger { $rank ->
            [king] une dame
            [man] un pion
           *[piece] une pièce
        }, sans fuite possible
        [squeeze] { $other ->
            [you] te priver
            [named] priver { $other_name }
           *[other] priver les { $other_name }
        } de tout coup sûr
        [blockade] { $other ->
            [you] te bloquer complètement
            [named] bloquer complètement { $other_name }
           *[other] bloquer complètement les { $other_name }
        }
       *[threat] créer une menace imparable et gagner { $pieces }
    }.

## A bad move, looking back at it in a review

verdicts-left-one =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } laissé { $rank ->
        [king] une dame
       *[man] un pion
    } en prise : { $other ->
        [you] tu pouvais
        [named] { $other_name } pouvait
       *[other] les { $other_name } pouvaient
    } { $rank ->
        [king] la
       *[man] le
    } prendre.
verdicts-left-several =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } laissé { $number } { $rank ->
        [king] dames
        [man] pions
       *[piece] pièces
    } en prise : { $other ->
        [you] tu pouvais
        [named] { $other_name } pouvait
       *[other] les { $other_name } pouvaient
    } les prendre.
verdicts-taken-back =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } pris { $pieces }, mais { $other ->
        [you] tu pouvais
        [named] { $other_name } pouvait
       *[other] les { $other_name } pouvaient
    } en reprendre { $lost }.
verdicts-repetition =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } laissé la partie finir par une nulle, avec trois fois la même position.
verdicts-forty-moves =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } laissé la partie finir par une nulle, après 40 coups chacun sans prise ni coup de pion.
verdicts-thrown-win =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } laissé filer le gain : { $other ->
        [you] tu pouvais
        [named] { $other_name } pouvait
       *[other] les { $other_name } pouvaient
    } alors { $prospect ->
        [win] forcer le gain
        [draw] tenir la nulle
       *[unknown] éviter la défaite
    }.
verdicts-thrown-draw =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } laissé filer la nulle : { $other ->
        [you] tu pouvais
        [named] { $other_name } pouvait
       *[other] les { $other_name } pouvaient
    } alors forcer le gain.
verdicts-forced-loss =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } forcer le gain, contre toute défense.
verdicts-missed-win =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } manqué un gain forcé, et le coach n’en trouve plus après ce coup.
verdicts-undefended =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } mis un pion là où il pouvait être pourchassé.
verdicts-out-of-moves =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } { $who ->
        [you] te
        [named] lui
       *[other] leur
    } retirer tout coup sûr, ce qui coûte une pièce.
verdicts-lost-piece =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } monter une attaque qui gagne une pièce.
verdicts-guard-moved =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } sorti trop tôt un gardien de { $who ->
        [you] ta
        [named] sa
       *[other] leur
    } rangée de fond, ce qui { $other ->
        [you] t’aide
        [named] aide { $other_name }
       *[other] aide les { $other_name }
    } à aller à dame.
verdicts-guard-drawn =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } attirer un gardien hors de { $who ->
        [you] ta
        [named] sa
       *[other] leur
    } rangée de fond.
verdicts-overreach =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } permis un échange qui laisse { $who ->
        [you] tes
        [named] ses
       *[other] leurs
    } pions trop avancés.
verdicts-opposition =
    { $who ->
        [you] Tu as laissé l’opposition { $other ->
            [named] à { $other_name }
           *[other] aux { $other_name }
        }
        [named] { $name } t’a laissé l’opposition
       *[other] { $other ->
            [you] Les { $name } t’ont laissé l’opposition
           *[other] Les { $name } ont laissé l’opposition aux { $other_name }
        }
    } : quand les pièces se font face, { $who ->
        [you] tu dois
        [named] { $name } doit
       *[other] les { $name } doivent
    } céder le passage.
verdicts-missed-cramp =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } manqué l’occasion de { $other ->
        [you] te laisser
        [named] laisser { $other_name }
       *[other] laisser les { $other_name }
    } à court de coups sûrs.
verdicts-missed-guard =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } manqué un échange qui ouvre { $other ->
        [you] ta rangée de fond
        [named] la rangée de fond adverse
       *[other] la rangée de fond des { $other_name }
    }.
verdicts-back-row =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } ouvert { $who ->
        [you] ta
        [named] sa
       *[other] leur
    } rangée de fond, et { $other ->
        [you] tu pouvais
        [named] { $other_name } pouvait
       *[other] les { $other_name } pouvaient
    } y aller à dame.
verdicts-bridge =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } défait le pont, les deux pions qui gardent la rangée de fond, et { $other ->
        [you] tu pouvais
        [named] { $other_name } pouvait
       *[other] les { $other_name } pouvaient
    } aller à dame.
verdicts-breakthrough =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } faire passer un pion à dame.
verdicts-intruder =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } installer un pion au cœur de { $who ->
        [you] ton
        [named] son
       *[other] leur
    } camp.
verdicts-jump-to-the-side =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } pris vers le bord, alors qu’une autre prise menait au centre.
verdicts-centre =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } occuper le centre du damier.
verdicts-edge =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } mis un pion au bord, où il pouvait rester coincé.
verdicts-cramp =
    { $who ->
        [you] Tu as laissé { $other ->
            [named] { $other_name }
           *[other] les { $other_name }
        }
        [named] { $name } t’a laissé
       *[other] { $other ->
            [you] Les { $name } t’ont laissé
           *[other] Les { $name } ont laissé les { $other_name }
        }
    } enfermer { $who ->
        [you] tes
        [named] ses
       *[other] leurs
    } pièces, jusqu’à ce que les coups sûrs manquent.
verdicts-trade-when-behind =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } permis un échange en ayant moins de pièces : l’écart pèse alors plus lourd.
verdicts-missed-trade =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } manqué un échange, qui aurait renforcé { $who ->
        [you] ton
        [named] son
       *[other] leur
    } avance.
verdicts-missed-king =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } manqué l’occasion d’aller à dame.
verdicts-missed-piece =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } manqué l’occasion de monter une attaque qui gagne une pièce.
verdicts-gave-win =
    { $who ->
        [you] Tu as donné { $other ->
            [named] à { $other_name }
           *[other] aux { $other_name }
        }
        [named] { $name } t’a donné
       *[other] { $other ->
            [you] Les { $name } t’ont donné
           *[other] Les { $name } ont donné aux { $other_name }
        }
    } une position gagnante, même si cela ne se voit que bien plus tard.
verdicts-gave-edge =
    { $who ->
        [you] Tu as donné l’avantage { $other ->
            [named] à { $other_name }
           *[other] aux { $other_name }
        }
        [named] { $name } t’a donné l’avantage
       *[other] { $other ->
            [you] Les { $name } t’ont donné l’avantage
           *[other] Les { $name } ont donné l’avantage aux { $other_name }
        }
    }, même si cela ne se voit que bien plus tard.
verdicts-lost-edge =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } laissé filer { $who ->
        [you] ton
        [named] son
       *[other] leur
    } avantage, même si cela ne se voit que bien plus tard.
verdicts-had-stronger =
    { $who ->
        [you] Tu avais
        [named] { $name } avait
       *[other] Les { $name } avaient
    } un coup plus fort, même si cela ne se voit que bien plus tard.
verdicts-remedy =
    { $remedy ->
        [win] { $better } gagnait.
        [draw] { $better } tenait la nulle.
        [safe] { $better } était sans danger.
        [alive] { $better } { $who ->
            [you] te laissait une chance
            [named] laissait une chance à { $name }
           *[other] laissait une chance aux { $name }
        }.
       *[better] { $better } était meilleur.
    }

## A warning, just after a bad move

verdicts-warn-jump =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant prendre { $prey }.
verdicts-warn-jump-but-wins =
    Ce coup reste gagnant, mais { $other ->
        [you] tu peux
        [named] { $other_name } peut
       *[other] les { $other_name } peuvent
    } prendre { $prey }.
verdicts-warn-wrong-jump = Une autre prise rapporte plus.
verdicts-warn-repetition = Ce coup permet la nulle, avec trois fois la même position.
verdicts-warn-forty-moves = Ce coup permet la nulle, après 40 coups chacun sans prise ni coup de pion.
verdicts-warn-thrown-win =
    Ce coup laisse filer le gain : { $other ->
        [you] tu peux
        [named] { $other_name } peut
       *[other] les { $other_name } peuvent
    } maintenant { $prospect ->
        [win] forcer le gain
        [draw] tenir la nulle
       *[unknown] éviter la défaite
    }.
verdicts-warn-thrown-draw =
    Ce coup laisse filer la nulle : { $other ->
        [you] tu peux
        [named] { $other_name } peut
       *[other] les { $other_name } peuvent
    } maintenant forcer le gain.
verdicts-warn-forced-loss =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant forcer le gain.
verdicts-warn-missed-win =
    { $who ->
        [you] Tu avais
        [named] { $name } avait
       *[other] Les { $name } avaient
    } un gain forcé, et le coach n’en trouve plus après ce coup.
verdicts-warn-undefended =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant pourchasser le pion { $who ->
        [you] que tu as joué
        [named] joué par { $name }
       *[other] joué par les { $name }
    }.
verdicts-warn-out-of-moves =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant { $who ->
        [you] te priver
        [named] priver { $name }
       *[other] priver les { $name }
    } de tout coup sûr.
verdicts-warn-lost-piece =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant monter une attaque qui gagne une pièce.
verdicts-warn-guard-moved =
    { $who ->
        [you] Ce coup affaiblit trop tôt ta rangée de fond.
        [named] { $name } affaiblit trop tôt sa rangée de fond.
       *[other] Ce coup affaiblit trop tôt la rangée de fond des { $name }.
    }
verdicts-warn-guard-drawn =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant attirer un gardien hors de { $who ->
        [you] ta rangée de fond
        [named] la rangée de fond adverse
       *[other] la rangée de fond des { $name }
    }.
verdicts-warn-overreach =
    Un échange peut maintenant laisser { $who ->
        [you] tes pions
        [named] { $name } avec des pions
       *[other] les pions des { $name }
    } trop avancés.
verdicts-warn-opposition =
    Ce coup { $other ->
        [you] te laisse l’opposition
        [named] laisse l’opposition à { $other_name }
       *[other] laisse l’opposition aux { $other_name }
    } : quand les pièces se font face, { $who ->
        [you] tu dois
        [named] { $name } doit
       *[other] les { $name } doivent
    } céder le passage.
verdicts-warn-missed-cramp =
    { $who ->
        [you] Tu pouvais
        [named] { $name } pouvait
       *[other] Les { $name } pouvaient
    } { $other ->
        [you] te laisser
        [named] laisser { $other_name }
       *[other] laisser les { $other_name }
    } à court de coups sûrs.
verdicts-warn-missed-guard =
    { $who ->
        [you] Tu pouvais
        [named] { $name } pouvait
       *[other] Les { $name } pouvaient
    } échanger pour ouvrir { $other ->
        [you] ta rangée de fond
        [named] la rangée de fond adverse
       *[other] la rangée de fond des { $other_name }
    }.
verdicts-warn-breakthrough =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant faire passer un pion à dame.
verdicts-warn-intruder =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant installer un pion au cœur { $who ->
        [you] de ton camp
        [named] du camp adverse
       *[other] du camp des { $name }
    }.
verdicts-warn-jump-to-the-side =
    { $who ->
        [you] Cette prise éloigne ta pièce du centre.
        [named] Avec cette prise, { $name } éloigne sa pièce du centre.
       *[other] Cette prise éloigne du centre la pièce des { $name }.
    }
verdicts-warn-centre =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant occuper le centre du damier.
verdicts-warn-edge =
    Le pion { $who ->
        [you] que tu as joué
        [named] joué par { $name }
       *[other] joué par les { $name }
    } risque de rester coincé au bord.
verdicts-warn-cramp =
    { $other ->
        [you] Tu peux
        [named] { $other_name } peut
       *[other] Les { $other_name } peuvent
    } maintenant { $who ->
        [you] enfermer tes pièces
        [named] serrer { $name } de près
       *[other] enfermer les pièces des { $name }
    }, jusqu’à ce que les coups sûrs manquent.
verdicts-warn-trade-when-behind =
    { $other ->
        [you] Tu as plus de pièces, et tu peux
        [named] { $other_name } a plus de pièces, et peut
       *[other] Les { $other_name } ont plus de pièces, et peuvent
    } maintenant échanger.
verdicts-warn-missed-king =
    { $who ->
        [you] Tu pouvais
        [named] { $name } pouvait
       *[other] Les { $name } pouvaient
    } passer à dame.
verdicts-warn-missed-piece =
    { $who ->
        [you] Tu pouvais
        [named] { $name } pouvait
       *[other] Les { $name } pouvaient
    } gagner une pièce.
verdicts-warn-missed-trade =
    { $who ->
        [you] Tu pouvais échanger, et renforcer ainsi ton avance.
        [named] { $name } pouvait échanger, et renforcer ainsi son avance.
       *[other] Les { $name } pouvaient échanger, et renforcer ainsi leur avance.
    }
verdicts-warn-weaker =
    Ce coup { $other ->
        [you] te laisse
        [named] laisse à { $other_name }
       *[other] laisse aux { $other_name }
    } plus de chances qu’un autre.
