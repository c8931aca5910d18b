## The first step

captions-arrow =
    { $who ->
        [you] La flèche montre ton coup.
        [named] { $name } joue le coup de la flèche.
       *[other] La flèche montre le coup des { $name }.
    }
captions-better-move =
    { $remedy ->
        [win] Il fallait jouer { $piece } ainsi pour gagner.
        [draw] Il fallait jouer { $piece } ainsi pour tenir la nulle.
        [safe] Jouer { $piece } ainsi était sans danger.
        [alive] Jouer { $piece } ainsi { $who ->
            [you] te laissait une chance
            [named] laissait une chance à { $name }
           *[other] laissait une chance aux { $name }
        }.
       *[better] Il valait mieux jouer { $piece } ainsi.
    }
captions-better-jump =
    { $remedy ->
        [win] Pour gagner, { $piece } devait prendre ainsi.
        [draw] Pour tenir la nulle, { $piece } devait prendre ainsi.
        [safe] Prendre ainsi avec { $piece } était sans danger.
        [alive] Prendre ainsi avec { $piece } { $who ->
            [you] te laissait une chance
            [named] laissait une chance à { $name }
           *[other] laissait une chance aux { $name }
        }.
       *[better] Il valait mieux prendre ainsi avec { $piece }.
    }

## A move by $who

captions-no-defence = Aucune défense n’arrive à temps.
captions-takes =
    { $who ->
        [you] Tu prends
        [named] { $name } prend
       *[other] Les { $name } prennent
    } { $prey }.
captions-takes-and-crowns =
    { $who ->
        [you] Tu prends
        [named] { $name } prend
       *[other] Les { $name } prennent
    } { $prey }, et le pion devient dame.
captions-crowns =
    { $who ->
        [you] Tu atteins
        [named] { $name } atteint
       *[other] Les { $name } atteignent
    } la dernière rangée : { $piece } devient dame.
captions-offers =
    { $who ->
        [you] Tu offres
        [named] { $name } offre
       *[other] Les { $name } offrent
    } { $piece }.
captions-threatens =
    { $who ->
        [you] Tu joues { $piece } et menaces de prendre.
        [named] { $name } joue { $piece } et menace de prendre.
       *[other] Les { $name } jouent { $piece } et menacent de prendre.
    }
captions-escapes =
    { $who ->
        [you] Tu mets
        [named] { $name } met
       *[other] Les { $name } mettent
    } { $piece } à l’abri.
captions-leaves-back-row =
    { $who ->
        [you] Tu sors
        [named] { $name } sort
       *[other] Les { $name } sortent
    } { $piece } de la rangée de fond.
captions-to-the-edge =
    { $who ->
        [you] Tu joues
        [named] { $name } joue
       *[other] Les { $name } jouent
    } { $piece } au bord.
captions-closes-in =
    { $who ->
        [you] Tu t’approches
        [named] { $name } s’approche
       *[other] Les { $name } s’approchent
    } avec { $piece }.
captions-moves =
    { $who ->
        [you] Tu joues
        [named] { $name } joue
       *[other] Les { $name } jouent
    } { $piece }.

## Moves of no interest, shown as one step

captions-play-goes-on =
    { $many ->
        [yes] Le jeu continue un bon moment.
       *[no] Le jeu continue quelques coups.
    }
captions-play-goes-on-evenly =
    { $many ->
        [yes] Le jeu continue un bon moment, et chaque camp perd { $pieces }.
       *[no] Le jeu continue quelques coups, et chaque camp perd { $pieces }.
    }
captions-play-goes-on-with-captures =
    { $many ->
        [yes] Le jeu continue un bon moment, avec des prises.
       *[no] Le jeu continue quelques coups, avec des prises.
    }

## A jump comes next

captions-can-jump =
    { $who ->
        [you] Tu peux
        [named] { $name } peut
       *[other] Les { $name } peuvent
    } alors prendre { $prey }.
captions-can-jump-it =
    { $who ->
        [you] Tu peux
        [named] { $name } peut
       *[other] Les { $name } peuvent
    } alors { $rank ->
        [king] la
       *[man] le
    } prendre.
captions-must-jump =
    { $who ->
        [you] Tu dois
        [named] { $name } doit
       *[other] Les { $name } doivent
    } alors prendre { $prey }.
captions-must-jump-it =
    { $who ->
        [you] Tu dois
        [named] { $name } doit
       *[other] Les { $name } doivent
    } alors { $rank ->
        [king] la
       *[man] le
    } prendre.
captions-must-jump-and-can-take =
    La prise est obligatoire, et { $who ->
        [you] tu peux
        [named] { $name } peut
       *[other] les { $name } peuvent
    } prendre { $prey }.
captions-must-jump-and-can-take-it =
    La prise est obligatoire, et { $who ->
        [you] tu peux
        [named] { $name } peut
       *[other] les { $name } peuvent
    } { $rank ->
        [king] la
       *[man] le
    } prendre.

## An attack on $who

captions-fork = Deux pièces attaquées à la fois, une seule peut être sauvée : une fourchette.
captions-breeches = La dame, entre ces deux pièces, attaque les deux : c’est la lunette.
captions-trapped =
    { $rank ->
        [king] { $who ->
            [you] Ta dame est attaquée et ne peut pas s’échapper.
            [named] { $name } a une dame attaquée, qui ne peut pas s’échapper.
           *[other] La dame des { $name } est attaquée et ne peut pas s’échapper.
        }
       *[man] { $who ->
            [you] Ton pion est attaqué et ne peut pas s’échapper.
            [named] { $name } a un pion attaqué, qui ne peut pas s’échapper.
           *[other] Le pion des { $name } est attaqué et ne peut pas s’échapper.
        }
    }
captions-squeezed =
    Rien n’est attaqué, mais { $who ->
        [you] tu dois
        [named] { $name } doit
       *[other] les { $name } doivent
    } jouer, et chaque coup perd une pièce.
captions-doomed =
    Rien n’est encore attaqué, mais { $who ->
        [you] tu vas
        [named] { $name } va
       *[other] les { $name } vont
    } forcément perdre une pièce.
captions-doomed-under-attack =
    Avec l’attaque sur { $prey }, { $who ->
        [you] tu vas
        [named] { $name } va
       *[other] les { $name } vont
    } forcément perdre une pièce.
captions-nothing-better =
    { $who ->
        [you] Tu n’as
        [named] { $name } n’a
       *[other] Les { $name } n’ont
    } plus rien de mieux que de donner une pièce.
captions-no-good-answer =
    { $who ->
        [you] Tu n’as
        [named] { $name } n’a
       *[other] Les { $name } n’ont
    } pas de bonne réponse à l’attaque sur { $prey }.

## The point of a line

captions-cut-off =
    { $who ->
        [you] Ton pion est isolé, sans secours.
        [named] { $name } a un pion isolé, sans secours.
       *[other] Le pion des { $name } est isolé, sans secours.
    }
captions-out-of-moves =
    { $who ->
        [you] Tu n’as
        [named] { $name } n’a
       *[other] Les { $name } n’ont
    } plus de coup sûr : seules les pièces éclairées peuvent jouer, et chaque fois { $other ->
        [you] tu en profites
        [named] { $other_name } en profite
       *[other] les { $other_name } en profitent
    }.
captions-stuck-on-the-edge =
    { $who ->
        [you] Ton pion au bord n’a aucun coup sûr.
        [named] { $name } n’a aucun coup sûr pour son pion au bord.
       *[other] Le pion des { $name } au bord n’a aucun coup sûr.
    }
captions-intruder =
    Le pion éclairé s’est installé { $who ->
        [you] chez toi
        [named] chez { $name }
       *[other] chez les { $name }
    } : il gêne, et il est près d’aller à dame.
captions-outside-the-middle = La pièce éclairée est arrivée hors du centre, où elle sert moins.
captions-centre =
    Pièces au centre : { $other ->
        [you] tu en as
        [named] { $other_name } en a
       *[other] les { $other_name } en ont
    } { $theirs }, et { $count ->
        [0] { $who ->
            [you] tu n’en as
            [named] { $name } n’en a
           *[other] les { $name } n’en ont
        } aucune
       *[other] { $who ->
            [you] tu en as
            [named] { $name } en a
           *[other] les { $name } en ont
        } { $own }
    }.
captions-back-row-open =
    { $who ->
        [you] La case éclairée est libre, et un pion qui atteint ta rangée de fond devient dame.
        [named] { $name } laisse libre la case éclairée, et un pion qui atteint sa rangée de fond devient dame.
       *[other] La case éclairée est libre, et un pion qui atteint la rangée de fond des { $name } devient dame.
    }
captions-way-to-a-king =
    La case éclairée est libre : { $who ->
        [you] tu iras
        [named] { $name } ira
       *[other] les { $name } iront
    } plus facilement à dame.
captions-overreach =
    En tout, { $who ->
        [you] tes pions ont fait
        [named] { $name } a des pions qui ont fait
       *[other] les pions des { $name } ont fait
    } { $count ->
        [13] beaucoup de pas
        [one] un pas
       *[other] { $number } pas
    } de plus que { $other ->
        [you] les tiens
        [named] ceux d’en face
       *[other] ceux des { $other_name }
    }.
captions-no-way-back =
    Un pion ne recule pas : { $who ->
        [you] tu as
        [named] { $name } a
       *[other] les { $name } ont
    } donc moins de coups en réserve.
captions-face-to-face =
    Ces deux pièces se font face, et { $who ->
        [you] tu ne peux
        [named] { $name } ne peut
       *[other] les { $name } ne peuvent
    } pas avancer : il faut céder le passage.
captions-cramped =
    { $count ->
        [0] { $who ->
            [you] Tu n’as
            [named] { $name } n’a
           *[other] Les { $name } n’ont
        } aucun coup sûr
        [10] { $who ->
            [you] Tu as
            [named] { $name } a
           *[other] Les { $name } ont
        } tous ces coups sûrs
        [one] { $who ->
            [you] Tu n’as
            [named] { $name } n’a
           *[other] Les { $name } n’ont
        } que ce coup sûr
       *[other] { $who ->
            [you] Tu n’as
            [named] { $name } n’a
           *[other] Les { $name } n’ont
        } que ces { $number } coups sûrs
    }, et { $other_count ->
        [0] { $other ->
            [you] tu n’en as
            [named] { $other_name } n’en a
           *[other] les { $other_name } n’en ont
        } aucun
        [1] { $other ->
            [you] tu en as
            [named] { $other_name } en a
           *[other] les { $other_name } en ont
        } un
        [10] { $other ->
            [you] tu en as
            [named] { $other_name } en a
           *[other] les { $other_name } en ont
        } beaucoup
       *[other] { $other ->
            [you] tu en as
            [named] { $other_name } en a
           *[other] les { $other_name } en ont
        } { $other_number }
    }.
captions-free =
    { $count ->
        [0] { $who ->
            [you] Tu n’as
            [named] { $name } n’a
           *[other] Les { $name } n’ont
        } aucun coup sûr
        [10] { $who ->
            [you] Tu as
            [named] { $name } a
           *[other] Les { $name } ont
        } tous ces coups sûrs
        [one] { $who ->
            [you] Tu as
            [named] { $name } a
           *[other] Les { $name } ont
        } ce coup sûr
       *[other] { $who ->
            [you] Tu as
            [named] { $name } a
           *[other] Les { $name } ont
        } ces { $number } coups sûrs
    }, et { $other_count ->
        [0] { $other ->
            [you] tu n’en as
            [named] { $other_name } n’en a
           *[other] les { $other_name } n’en ont
        } aucun
        [1] { $other ->
            [you] tu en as
            [named] { $other_name } en a
           *[other] les { $other_name } en ont
        } un
        [10] { $other ->
            [you] tu en as
            [named] { $other_name } en a
           *[other] les { $other_name } en ont
        } beaucoup
       *[other] { $other ->
            [you] tu en as
            [named] { $other_name } en a
           *[other] les { $other_name } en ont
        } { $other_number }
    }.
captions-back-row-kept =
    { $who ->
        [you] Tu gardes { $guards } sur ta
        [named] { $name } garde { $guards } sur sa
       *[other] Les { $name } gardent { $guards } sur leur
    } rangée de fond.
captions-has-opposition =
    { $who ->
        [you] Tu as
        [named] { $name } a
       *[other] Les { $name } ont
    } alors l’opposition : { $other ->
        [you] tu dois
        [named] { $other_name } doit
       *[other] les { $other_name } doivent
    } céder le passage.

## The end of a line

captions-no-piece-left =
    { $who ->
        [you] Tu n’as
        [named] { $name } n’a
       *[other] Les { $name } n’ont
    } plus de pièce : la partie est finie.
captions-no-move-left =
    { $who ->
        [you] Tu ne peux
        [named] { $name } ne peut
       *[other] Les { $name } ne peuvent
    } plus jouer : la partie est finie.
captions-lost-in-all =
    En tout, { $who ->
        [you] tu as
        [named] { $name } a
       *[other] les { $name } ont
    } perdu { $pieces } { $count ->
        [0] sans rien prendre
       *[other] pour { $price }
    }.
captions-won-in-all =
    En tout, { $who ->
        [you] tu as
        [named] { $name } a
       *[other] les { $name } ont
    } pris { $pieces } { $count ->
        [0] sans rien perdre
       *[other] pour { $price }
    }.
captions-pieces-left =
    { $who ->
        [you] Il t’en reste { $own } contre { $theirs }.
        [named] Il en reste { $own } à { $name }, contre { $theirs }.
       *[other] Il en reste { $own } aux { $name }, contre { $theirs }.
    }
captions-repetition = Partie nulle : c’est la même position pour la troisième fois.
captions-forty-moves = Partie nulle : 40 coups chacun sans prise ni coup de pion.
captions-nothing-lost = Ainsi, rien n’est perdu.
captions-outlook =
    { $outlook ->
        [win] { $who ->
            [you] Tu peux
            [named] { $name } peut
           *[other] Les { $name } peuvent
        } forcer le gain.
        [draw] Avec les meilleurs coups, c’est nulle.
        [level] Le jeu est égal.
        [better] { $who ->
            [you] Tu as
            [named] { $name } a
           *[other] Les { $name } ont
        } l’avantage.
       *[winning] { $who ->
            [you] Tu devrais
            [named] { $name } devrait
           *[other] Les { $name } devraient
        } gagner.
    }
captions-outlook-even-so =
    Malgré tout, { $outlook ->
        [win] { $who ->
            [you] tu peux
            [named] { $name } peut
           *[other] les { $name } peuvent
        } forcer le gain
        [draw] avec les meilleurs coups, c’est nulle
        [level] le jeu est égal
        [better] { $who ->
            [you] tu as
            [named] { $name } a
           *[other] les { $name } ont
        } l’avantage
       *[winning] { $who ->
            [you] tu devrais
            [named] { $name } devrait
           *[other] les { $name } devraient
        } gagner
    }.
