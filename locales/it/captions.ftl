## The first step

captions-arrow =
    { $who ->
        [you] La freccia è la tua mossa.
        [named] La freccia è la mossa di { $name }.
       *[other] La freccia è la mossa del { $name }.
    }
captions-better-move =
    { $remedy ->
        [win] Muovendo così { $piece } si vinceva.
        [draw] Muovendo così { $piece } si pattava.
        [safe] Muovendo così { $piece } non si rischiava.
        [alive] { $who ->
            [you] Muovendo così { $piece } restavi in partita.
            [named] Muovendo così { $piece }, { $name } restava in partita.
           *[other] Muovendo così { $piece }, il { $name } restava in partita.
        }
       *[better] Era meglio muovere così { $piece }.
    }
captions-better-jump =
    { $remedy ->
        [win] Mangiando così con { $piece } si vinceva.
        [draw] Mangiando così con { $piece } si pattava.
        [safe] Mangiando così con { $piece } non si rischiava.
        [alive] { $who ->
            [you] Mangiando così con { $piece } restavi in partita.
            [named] Mangiando così con { $piece }, { $name } restava in partita.
           *[other] Mangiando così con { $piece }, il { $name } restava in partita.
        }
       *[better] Era meglio mangiare così con { $piece }.
    }

## A move by $who

captions-no-defence = Nessuna difesa arriva in tempo.
captions-takes =
    { $who ->
        [you] Mangi
        [named] { $name } mangia
       *[other] Il { $name } mangia
    } { $prey }.
captions-takes-and-crowns =
    { $who ->
        [you] Mangi { $prey } e vai a dama.
        [named] { $name } mangia { $prey } e va a dama.
       *[other] Il { $name } mangia { $prey } e va a dama.
    }
captions-crowns =
    { $who ->
        [you] Arrivi
        [named] { $name } arriva
       *[other] Il { $name } arriva
    } in fondo, e { $piece } diventa dama.
captions-offers =
    { $who ->
        [you] Offri
        [named] { $name } offre
       *[other] Il { $name } offre
    } { $piece }.
captions-threatens =
    { $who ->
        [you] Muovi { $piece } e minacci di mangiare.
        [named] { $name } muove { $piece } e minaccia di mangiare.
       *[other] Il { $name } muove { $piece } e minaccia di mangiare.
    }
captions-escapes =
    { $who ->
        [you] Metti
        [named] { $name } mette
       *[other] Il { $name } mette
    } in salvo { $piece }.
captions-leaves-back-row =
    { $who ->
        [you] Togli
        [named] { $name } toglie
       *[other] Il { $name } toglie
    } { $piece } dalla base.
captions-to-the-edge =
    { $who ->
        [you] Porti
        [named] { $name } porta
       *[other] Il { $name } porta
    } { $piece } sulla sponda.
captions-closes-in =
    { $who ->
        [you] Ti avvicini
        [named] { $name } si avvicina
       *[other] Il { $name } si avvicina
    } con { $piece }.
captions-moves =
    { $who ->
        [you] Muovi
        [named] { $name } muove
       *[other] Il { $name } muove
    } { $piece }.

## Moves of no interest, shown as one step

captions-play-goes-on =
    { $many ->
        [yes] Si va avanti per parecchie mosse.
       *[no] Si va avanti per qualche mossa.
    }
captions-play-goes-on-evenly =
    { $many ->
        [yes] Si va avanti per parecchie mosse, e ognuno perde { $pieces }.
       *[no] Si va avanti per qualche mossa, e ognuno perde { $pieces }.
    }
captions-play-goes-on-with-captures =
    { $many ->
        [yes] Si va avanti per parecchie mosse, con alcune prese.
       *[no] Si va avanti per qualche mossa, con alcune prese.
    }

## A jump comes next

captions-can-jump =
    Ora { $who ->
        [you] puoi
        [named] { $name } può
       *[other] il { $name } può
    } mangiare { $prey }.
captions-can-jump-it =
    { $rank ->
       *[other] Ora { $who ->
            [you] puoi
            [named] { $name } può
           *[other] il { $name } può
        } mangiarla.
    }
captions-must-jump =
    Ora { $who ->
        [you] devi
        [named] { $name } deve
       *[other] il { $name } deve
    } mangiare { $prey }.
captions-must-jump-it =
    { $rank ->
       *[other] Ora { $who ->
            [you] devi
            [named] { $name } deve
           *[other] il { $name } deve
        } mangiarla.
    }
captions-must-jump-and-can-take =
    { $who ->
        [you] Ora devi mangiare, e puoi prendere { $prey }.
        [named] Ora { $name } deve mangiare, e può prendere { $prey }.
       *[other] Ora il { $name } deve mangiare, e può prendere { $prey }.
    }
captions-must-jump-and-can-take-it =
    { $rank ->
       *[other] { $who ->
            [you] Ora devi mangiare, e puoi prenderla.
            [named] Ora { $name } deve mangiare, e può prenderla.
           *[other] Ora il { $name } deve mangiare, e può prenderla.
        }
    }

## An attack on $who

captions-fork = Due pezzi sotto attacco, e se ne salva uno solo: è una forchetta.
captions-breeches = La dama sta fra questi due pezzi e li attacca: sono gli occhiali.
captions-trapped =
    { $rank ->
        [king] { $who ->
            [you] La tua dama
            [named] La dama di { $name }
           *[other] La dama del { $name }
        }
       *[man] { $who ->
            [you] La tua pedina
            [named] La pedina di { $name }
           *[other] La pedina del { $name }
        }
    } è attaccata e non ha scampo.
captions-squeezed =
    Niente è sotto attacco, ma { $who ->
        [you] devi
        [named] { $name } deve
       *[other] il { $name } deve
    } muovere, e ogni mossa perde un pezzo.
captions-doomed =
    Niente è ancora sotto attacco, ma ormai { $who ->
        [you] perderai
        [named] { $name } perderà
       *[other] il { $name } perderà
    } un pezzo.
captions-doomed-under-attack =
    Con { $prey } sotto attacco, { $who ->
        [you] perdi
        [named] { $name } perde
       *[other] il { $name } perde
    } per forza un pezzo.
captions-nothing-better =
    Ormai { $who ->
        [you] non hai
        [named] { $name } non ha
       *[other] il { $name } non ha
    } di meglio che cedere un pezzo.
captions-no-good-answer =
    Con { $prey } sotto attacco, { $who ->
        [you] non hai
        [named] { $name } non ha
       *[other] il { $name } non ha
    } buone risposte.

## The point of a line

captions-cut-off =
    { $who ->
        [you] La tua pedina
        [named] La pedina di { $name }
       *[other] La pedina del { $name }
    } è rimasta isolata.
captions-out-of-moves =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } finito le mosse sicure: possono muovere solo i pezzi illuminati, e ognuno { $other ->
        [you] ti regala qualcosa
        [named] regala qualcosa a { $other_name }
       *[other] regala qualcosa al { $other_name }
    }.
captions-stuck-on-the-edge =
    { $who ->
        [you] La tua pedina
        [named] La pedina di { $name }
       *[other] La pedina del { $name }
    } sulla sponda non ha mosse sicure.
captions-intruder =
    La pedina illuminata è nel cuore { $who ->
        [you] del tuo campo
        [named] del campo di { $name }
       *[other] del campo del { $name }
    }: intralcia, ed è quasi a dama.
captions-outside-the-middle = Il pezzo illuminato è finito fuori dal centro, dove serve meno.
captions-centre =
    Pezzi al centro: { $other ->
        [you] tu ne hai
        [named] { $other_name } ne ha
       *[other] il { $other_name } ne ha
    } { $theirs }, { $count ->
        [0] { $who ->
            [you] tu
            [named] { $name }
           *[other] il { $name }
        } nessuno
       *[other] { $who ->
            [you] tu
            [named] { $name }
           *[other] il { $name }
        } { $own }
    }.
captions-back-row-open =
    Ora la casella illuminata è libera, e una pedina che arriva { $who ->
        [you] sulla tua base
        [named] sulla base di { $name }
       *[other] sulla base del { $name }
    } diventa dama.
captions-way-to-a-king =
    Ora la casella illuminata è libera, e per { $who ->
        [you] te
        [named] { $name }
       *[other] il { $name }
    } è più facile andare a dama.
captions-overreach =
    In tutto, { $who ->
        [you] le tue pedine
        [named] le pedine di { $name }
       *[other] le pedine del { $name }
    } sono { $count ->
        [13] molti passi
        [one] un passo
       *[other] { $number } passi
    } più avanti { $other ->
        [you] delle tue
        [named] di quelle di { $other_name }
       *[other] di quelle del { $other_name }
    }.
captions-no-way-back =
    Le pedine non tornano indietro, quindi { $who ->
        [you] hai
        [named] { $name } ha
       *[other] il { $name } ha
    } meno mosse di riserva.
captions-face-to-face =
    Questi due sono faccia a faccia, e { $who ->
        [you] il tuo pezzo non può avanzare: devi
        [named] il pezzo di { $name } non può avanzare: deve
       *[other] il pezzo del { $name } non può avanzare: deve
    } cedere il passo.
captions-cramped =
    { $count ->
        [0] { $who ->
            [you] Non hai
            [named] { $name } non ha
           *[other] Il { $name } non ha
        } mosse sicure
       *[other] { $who ->
            [you] Hai
            [named] { $name } ha
           *[other] Il { $name } ha
        } { $count ->
            [10] tutte queste mosse sicure
            [one] solo questa mossa sicura
           *[other] solo queste { $number } mosse sicure
        }
    }, e { $other_count ->
        [0] { $other ->
            [you] tu non ne hai
            [named] { $other_name } non ne ha
           *[other] il { $other_name } non ne ha
        }
       *[other] { $other ->
            [you] tu ne hai
            [named] { $other_name } ne ha
           *[other] il { $other_name } ne ha
        } { $other_count ->
            [1] una
            [10] tante
           *[other] { $other_number }
        }
    }.
captions-free =
    { $count ->
        [0] { $who ->
            [you] Non hai
            [named] { $name } non ha
           *[other] Il { $name } non ha
        } mosse sicure
       *[other] { $who ->
            [you] Hai
            [named] { $name } ha
           *[other] Il { $name } ha
        } { $count ->
            [10] tutte queste mosse sicure
            [one] questa mossa sicura
           *[other] queste { $number } mosse sicure
        }
    }, e { $other_count ->
        [0] { $other ->
            [you] tu non ne hai
            [named] { $other_name } non ne ha
           *[other] il { $other_name } non ne ha
        }
       *[other] { $other ->
            [you] tu ne hai
            [named] { $other_name } ne ha
           *[other] il { $other_name } ne ha
        } { $other_count ->
            [1] una
            [10] tante
           *[other] { $other_number }
        }
    }.
captions-back-row-kept =
    { $who ->
        [you] Tieni
        [named] { $name } tiene
       *[other] Il { $name } tiene
    } { $guards } sulla base.
captions-has-opposition =
    Ora { $who ->
        [you] hai
        [named] { $name } ha
       *[other] il { $name } ha
    } l’opposizione, e { $other ->
        [you] tu devi
        [named] { $other_name } deve
       *[other] il { $other_name } deve
    } cedere il passo.

## The end of a line

captions-no-piece-left =
    { $who ->
        [you] Non hai
        [named] { $name } non ha
       *[other] Il { $name } non ha
    } più pezzi: la partita è finita.
captions-no-move-left =
    { $who ->
        [you] Non hai
        [named] { $name } non ha
       *[other] Il { $name } non ha
    } più mosse: la partita è finita.
captions-lost-in-all =
    In tutto { $who ->
        [you] hai
        [named] { $name } ha
       *[other] il { $name } ha
    } perso { $pieces } { $count ->
        [0] senza nulla in cambio
       *[other] in cambio di { $price }
    }.
captions-won-in-all =
    In tutto { $who ->
        [you] hai
        [named] { $name } ha
       *[other] il { $name } ha
    } preso { $pieces } { $count ->
        [0] senza perderne
       *[other] in cambio di { $price }
    }.
captions-pieces-left =
    Così { $who ->
        [you] resti
        [named] { $name } resta
       *[other] il { $name } resta
    } con { $own } contro { $theirs }.
captions-repetition = È patta: la stessa posizione per la terza volta.
captions-forty-moves = È patta: 40 mosse a testa senza prese né mosse di pedina.
captions-nothing-lost = Così non si perde nulla.
captions-outlook =
    { $outlook ->
        [win] { $who ->
            [you] Puoi
            [named] { $name } può
           *[other] Il { $name } può
        } forzare la vittoria.
        [draw] Con il gioco migliore è patta.
        [level] La partita è in equilibrio.
        [better] { $who ->
            [you] Stai meglio tu.
            [named] { $name } sta meglio.
           *[other] Il { $name } sta meglio.
        }
       *[winning] { $who ->
            [you] Dovresti
            [named] { $name } dovrebbe
           *[other] Il { $name } dovrebbe
        } vincere.
    }
captions-outlook-even-so =
    Anche così, { $outlook ->
        [win] { $who ->
            [you] puoi
            [named] { $name } può
           *[other] il { $name } può
        } forzare la vittoria
        [draw] con il gioco migliore è patta
        [level] la partita è in equilibrio
        [better] { $who ->
            [you] stai meglio tu
            [named] { $name } sta meglio
           *[other] il { $name } sta meglio
        }
       *[winning] { $who ->
            [you] dovresti
            [named] { $name } dovrebbe
           *[other] il { $name } dovrebbe
        } vincere
    }.
