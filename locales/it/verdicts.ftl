## A good move

verdicts-ballot = Una delle aperture di tre mosse che si sorteggiano nei tornei.
verdicts-book = Una mossa d’apertura nota.
verdicts-compulsory = La presa è obbligatoria.
verdicts-only-legal = L’unica mossa possibile.
verdicts-wins = Questa mossa vince la partita.
verdicts-keeps-win = Così la vittoria resta in pugno.
verdicts-keeps-draw = Così il finale resta patto.
verdicts-lost-anyway = Contro il gioco migliore, nessuna mossa salva la partita.
verdicts-best = La mossa migliore.
verdicts-as-good = Qui non c’è di meglio.
verdicts-reasonable = Una mossa ragionevole.
verdicts-only-good = Ben trovata: qui è l’unica mossa buona.

## A tactic

verdicts-found =
    Ben visto: { $who ->
        [you] puoi
        [named] { $name } può
       *[other] il { $name } può
    } { $motif ->
        [capture] mangiare { $pieces } gratis
        [shot] dare { $pieces } per prenderne { $taken }
        [fork] attaccare due pezzi insieme e guadagnare { $pieces }
        [breeches] mettere una dama fra due pezzi e guadagnare { $pieces }
        [trap] intrappolare { $rank ->
            [man] una pedina
            [king] una dama
           *[piece] un pezzo
        }, senza via di scampo
        [squeeze] { $other ->
            [you] lasciarti
            [named] lasciare a { $other_name }
           *[other] lasciare al { $other_name }
        } solo mosse che perdono un pezzo
        [blockade] { $other ->
            [you] lasciarti
            [named] lasciare { $other_name }
           *[other] lasciare il { $other_name }
        } senza mosse
       *[threat] guadagnare { $pieces } con una minaccia imparabile
    }.
verdicts-allowed =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name }
           *[other] Hai permesso al { $other_name }
        }
        [named] { $name } ti ha permesso
       *[other] { $other ->
            [you] Il { $name } ti ha permesso
           *[other] Il { $name } ha permesso al { $other_name }
        }
    } di { $motif ->
        [capture] mangiare { $pieces } gratis
        [shot] dare { $pieces } per prenderne { $taken }
        [fork] attaccare due pezzi insieme e guadagnare { $pieces }
        [breeches] mettere una dama fra due pezzi e guadagnare { $pieces }
        [trap] intrappolare { $rank ->
            [man] una pedina
            [king] una dama
           *[piece] un pezzo
        }, senza via di scampo
        [squeeze] { $who ->
            [you] lasciarti
            [named] lasciare a { $name }
           *[other] lasciare al { $name }
        } solo mosse che perdono un pezzo
        [blockade] { $who ->
            [you] lasciarti
            [named] lasciare { $name }
           *[other] lasciare il { $name }
        } senza mosse
       *[threat] guadagnare { $pieces } con una minaccia imparabile
    }.
verdicts-missed =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } perso l’occasione di { $motif ->
        [capture] mangiare { $pieces } gratis
        [shot] dare { $pieces } per prenderne { $taken }
        [fork] attaccare due pezzi insieme e guadagnare { $pieces }
        [breeches] mettere una dama fra due pezzi e guadagnare { $pieces }
        [trap] intrappolare { $rank ->
            [man] una pedina
            [king] una dama
           *[piece] un pezzo
        }, senza via di scampo
        [squeeze] { $other ->
            [you] lasciarti
            [named] lasciare a { $other_name }
           *[other] lasciare al { $other_name }
        } solo mosse che perdono un pezzo
        [blockade] { $other ->
            [you] lasciarti
            [named] lasciare { $other_name }
           *[other] lasciare il { $other_name }
        } senza mosse
       *[threat] guadagnare { $pieces } con una minaccia imparabile
    }.
verdicts-wrong-jump =
    { $who ->
        [you] Hai sbagliato presa: potevi
        [named] { $name } ha sbagliato presa: poteva
       *[other] Il { $name } ha sbagliato presa: poteva
    } { $motif ->
        [capture] mangiare { $pieces } gratis
        [shot] dare { $pieces } per prenderne { $taken }
        [fork] attaccare due pezzi insieme e guadagnare { $pieces }
        [breeches] mettere una dama fra due pezzi e guadagnare { $pieces }
        [trap] intrappolare { $rank ->
            [man] una pedina
            [king] una dama
           *[piece] un pezzo
        }, senza via di scampo
        [squeeze] { $other ->
            [you] lasciarti
            [named] lasciare a { $other_name }
           *[other] lasciare al { $other_name }
        } solo mosse che perdono un pezzo
        [blockade] { $other ->
            [you] lasciarti
            [named] lasciare { $other_name }
           *[other] lasciare il { $other_name }
        } senza mosse
       *[threat] guadagnare { $pieces } con una minaccia imparabile
    }.
verdicts-warn-allowed =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } { $motif ->
        [capture] mangiare { $pieces } gratis
        [shot] dare { $pieces } per prenderne { $taken }
        [fork] attaccare due pezzi insieme e guadagnare { $pieces }
        [breeches] mettere una dama fra due pezzi e guadagnare { $pieces }
        [trap] intrappolare { $rank ->
            [man] una pedina
            [king] una dama
           *[piece] un pezzo
        }, senza via di scampo
        [squeeze] { $who ->
            [you] lasciarti
            [named] lasciare a { $name }
           *[other] lasciare al { $name }
        } solo mosse che perdono un pezzo
        [blockade] { $who ->
            [you] lasciarti
            [named] lasciare { $name }
           *[other] lasciare il { $name }
        } senza mosse
       *[threat] guadagnare { $pieces } con una minaccia imparabile
    }.
verdicts-warn-missed =
    { $who ->
        [you] Potevi
        [named] { $name } poteva
       *[other] Il { $name } poteva
    } { $motif ->
        [capture] mangiare { $pieces } gratis
        [shot] dare { $pieces } per prenderne { $taken }
        [fork] attaccare due pezzi insieme e guadagnare { $pieces }
        [breeches] mettere una dama fra due pezzi e guadagnare { $pieces }
        [trap] intrappolare { $rank ->
            [man] una pedina
            [king] una dama
           *[piece] un pezzo
        }, senza via di scampo
        [squeeze] { $other ->
            [you] lasciarti
            [named] lasciare a { $other_name }
           *[other] lasciare al { $other_name }
        } solo mosse che perdono un pezzo
        [blockade] { $other ->
            [you] lasciarti
            [named] lasciare { $other_name }
           *[other] lasciare il { $other_name }
        } senza mosse
       *[threat] guadagnare { $pieces } con una minaccia imparabile
    }.

## A bad move, looking back at it in a review

verdicts-left-one =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } lasciato { $rank ->
        [king] una dama
       *[man] una pedina
    } dove { $other ->
        [you] potevi
        [named] { $other_name } poteva
       *[other] il { $other_name } poteva
    } mangiarla.
verdicts-left-several =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } lasciato { $number } { $rank ->
        [man] pedine
        [king] dame
       *[piece] pezzi
    } dove { $other ->
        [you] potevi
        [named] { $other_name } poteva
       *[other] il { $other_name } poteva
    } { $rank ->
        [man] mangiarle
        [king] mangiarle
       *[piece] mangiarli
    }.
verdicts-taken-back =
    { $who ->
        [you] { $other ->
            [named] Hai preso { $pieces }, ma { $other_name } poteva riprenderne { $lost }.
           *[other] Hai preso { $pieces }, ma il { $other_name } poteva riprenderne { $lost }.
        }
        [named] { $name } ha preso { $pieces }, ma tu potevi riprenderne { $lost }.
       *[other] { $other ->
            [you] Il { $name } ha preso { $pieces }, ma tu potevi riprenderne { $lost }.
           *[other] Il { $name } ha preso { $pieces }, ma il { $other_name } poteva riprenderne { $lost }.
        }
    }
verdicts-repetition =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } lasciato finire patta la partita, con la stessa posizione per la terza volta.
verdicts-forty-moves =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } lasciato finire patta la partita, dopo 40 mosse a testa senza prese né mosse di pedina.
verdicts-thrown-win =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } sciupato la vittoria: a quel punto { $other ->
        [you] potevi
        [named] { $other_name } poteva
       *[other] il { $other_name } poteva
    } { $prospect ->
        [win] forzare la vittoria
        [draw] tenere la patta
       *[unknown] evitare la sconfitta
    }.
verdicts-thrown-draw =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } sciupato la patta: a quel punto { $other ->
        [you] potevi
        [named] { $other_name } poteva
       *[other] il { $other_name } poteva
    } forzare la vittoria.
verdicts-forced-loss =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name }
           *[other] Hai permesso al { $other_name }
        }
        [named] { $name } ti ha permesso
       *[other] { $other ->
            [you] Il { $name } ti ha permesso
           *[other] Il { $name } ha permesso al { $other_name }
        }
    } di vincere contro ogni difesa.
verdicts-missed-win =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } mancato una vittoria forzata, e dopo questa mossa il coach non ne trova più.
verdicts-undefended =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } portato una pedina dove poteva essere inseguita e presa.
verdicts-out-of-moves =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name } di lasciarti senza mosse sicure, e questo costa un pezzo.
           *[other] Hai permesso al { $other_name } di lasciarti senza mosse sicure, e questo costa un pezzo.
        }
        [named] { $name } ti ha permesso di bloccare ogni sua mossa sicura, e questo costa un pezzo.
       *[other] { $other ->
            [you] Il { $name } ti ha permesso di bloccare ogni sua mossa sicura, e questo costa un pezzo.
           *[other] Il { $name } ha permesso al { $other_name } di lasciarlo senza mosse sicure, e questo costa un pezzo.
        }
    }
verdicts-lost-piece =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name }
           *[other] Hai permesso al { $other_name }
        }
        [named] { $name } ti ha permesso
       *[other] { $other ->
            [you] Il { $name } ti ha permesso
           *[other] Il { $name } ha permesso al { $other_name }
        }
    } di preparare un attacco che guadagna un pezzo.
verdicts-guard-moved =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } tolto troppo presto una guardia dalla base, e questo { $other ->
        [you] ti aiuta
        [named] aiuta { $other_name }
       *[other] aiuta il { $other_name }
    } ad andare a dama.
verdicts-guard-drawn =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name } di attirare una guardia fuori dalla tua base.
           *[other] Hai permesso al { $other_name } di attirare una guardia fuori dalla tua base.
        }
        [named] { $name } ti ha permesso di attirare una sua guardia fuori dalla base.
       *[other] { $other ->
            [you] Il { $name } ti ha permesso di attirare una sua guardia fuori dalla base.
           *[other] Il { $name } ha permesso al { $other_name } di attirare una guardia fuori dalla base.
        }
    }
verdicts-overreach =
    { $who ->
        [you] Hai permesso un cambio che lascia le tue pedine troppo avanti.
        [named] { $name } ha permesso un cambio che lascia le sue pedine troppo avanti.
       *[other] Il { $name } ha permesso un cambio che lascia le sue pedine troppo avanti.
    }
verdicts-opposition =
    { $who ->
        [you] { $other ->
            [named] Hai lasciato l’opposizione a { $other_name }: quando i pezzi si incontrano, devi cedere il passo.
           *[other] Hai lasciato l’opposizione al { $other_name }: quando i pezzi si incontrano, devi cedere il passo.
        }
        [named] { $name } ti ha lasciato l’opposizione: quando i pezzi si incontrano, deve cedere il passo.
       *[other] { $other ->
            [you] Il { $name } ti ha lasciato l’opposizione: quando i pezzi si incontrano, deve cedere il passo.
           *[other] Il { $name } ha lasciato l’opposizione al { $other_name }: quando i pezzi si incontrano, il { $name } deve cedere il passo.
        }
    }
verdicts-missed-cramp =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } perso l’occasione di { $other ->
        [you] lasciarti
        [named] lasciare { $other_name }
       *[other] lasciare il { $other_name }
    } a corto di mosse sicure.
verdicts-missed-guard =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } mancato un cambio che apriva { $other ->
        [you] la tua base
        [named] la base di { $other_name }
       *[other] la base del { $other_name }
    }.
verdicts-back-row =
    { $who ->
        [you] Hai aperto la tua base
        [named] { $name } ha aperto la sua base
       *[other] Il { $name } ha aperto la sua base
    }, e { $other ->
        [you] tu potevi
        [named] { $other_name } poteva
       *[other] il { $other_name } poteva
    } andare a dama.
verdicts-bridge =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } rotto il ponte, le due pedine a guardia della base, e { $other ->
        [you] tu potevi
        [named] { $other_name } poteva
       *[other] il { $other_name } poteva
    } andare a dama.
verdicts-breakthrough =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name }
           *[other] Hai permesso al { $other_name }
        }
        [named] { $name } ti ha permesso
       *[other] { $other ->
            [you] Il { $name } ti ha permesso
           *[other] Il { $name } ha permesso al { $other_name }
        }
    } di portare una pedina a dama.
verdicts-intruder =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name } di piazzare una pedina nel cuore del tuo campo.
           *[other] Hai permesso al { $other_name } di piazzare una pedina nel cuore del tuo campo.
        }
        [named] { $name } ti ha permesso di piazzare una pedina nel cuore del suo campo.
       *[other] { $other ->
            [you] Il { $name } ti ha permesso di piazzare una pedina nel cuore del suo campo.
           *[other] Il { $name } ha lasciato che una pedina del { $other_name } si piazzasse nel cuore del suo campo.
        }
    }
verdicts-jump-to-the-side =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } mangiato verso la sponda, ma un’altra presa portava al centro.
verdicts-centre =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name }
           *[other] Hai permesso al { $other_name }
        }
        [named] { $name } ti ha permesso
       *[other] { $other ->
            [you] Il { $name } ti ha permesso
           *[other] Il { $name } ha permesso al { $other_name }
        }
    } di conquistare il centro.
verdicts-edge =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } messo una pedina sulla sponda, dove poteva restare bloccata.
verdicts-cramp =
    { $who ->
        [you] { $other ->
            [named] Hai permesso a { $other_name } di stringere i tuoi pezzi
           *[other] Hai permesso al { $other_name } di stringere i tuoi pezzi
        }
        [named] { $name } ti ha permesso di stringere i suoi pezzi
       *[other] { $other ->
            [you] Il { $name } ti ha permesso di stringere i suoi pezzi
           *[other] Il { $name } ha lasciato stringere i suoi pezzi dal { $other_name }
        }
    }, e così le mosse sicure scarseggiano.
verdicts-trade-when-behind =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } permesso un cambio pur avendo meno pezzi, e così lo svantaggio pesa di più.
verdicts-missed-trade =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } mancato un cambio che faceva pesare di più il vantaggio.
verdicts-missed-king =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } perso l’occasione di andare a dama.
verdicts-missed-piece =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } perso l’occasione di preparare un attacco che guadagna un pezzo.
verdicts-gave-win =
    { $who ->
        [you] { $other ->
            [named] Hai dato a { $other_name }
           *[other] Hai dato al { $other_name }
        }
        [named] { $name } ti ha dato
       *[other] { $other ->
            [you] Il { $name } ti ha dato
           *[other] Il { $name } ha dato al { $other_name }
        }
    } una posizione vincente, anche se si vede solo dopo molte mosse.
verdicts-gave-edge =
    { $who ->
        [you] { $other ->
            [named] Hai dato a { $other_name }
           *[other] Hai dato al { $other_name }
        }
        [named] { $name } ti ha dato
       *[other] { $other ->
            [you] Il { $name } ti ha dato
           *[other] Il { $name } ha dato al { $other_name }
        }
    } un vantaggio, anche se si vede solo dopo molte mosse.
verdicts-lost-edge =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } sciupato il vantaggio, anche se si vede solo dopo molte mosse.
verdicts-had-stronger =
    { $who ->
        [you] Avevi
        [named] { $name } aveva
       *[other] Il { $name } aveva
    } una mossa più forte, anche se si vede solo dopo molte mosse.
verdicts-remedy =
    { $remedy ->
        [win] { $better } vinceva.
        [draw] { $better } teneva la patta.
        [safe] { $better } era sicura.
        [alive] { $who ->
            [you] { $better } ti teneva in partita.
            [named] { $better } teneva { $name } in partita.
           *[other] { $better } teneva il { $name } in partita.
        }
       *[better] Era meglio { $better }.
    }

## A warning, just after a bad move

verdicts-warn-jump =
    { $other ->
        [you] Ora puoi mangiare { $prey }.
        [named] Ora { $other_name } può mangiare { $prey }.
       *[other] Ora il { $other_name } può mangiare { $prey }.
    }
verdicts-warn-jump-but-wins =
    La mossa vince lo stesso, ma ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } mangiare { $prey }.
verdicts-warn-wrong-jump = Un’altra presa rende di più.
verdicts-warn-repetition = Così la partita può finire patta, con la stessa posizione per la terza volta.
verdicts-warn-forty-moves = Così la partita può finire patta, dopo 40 mosse a testa senza prese né mosse di pedina.
verdicts-warn-thrown-win =
    Così la vittoria sfuma: ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } { $prospect ->
        [win] forzare la vittoria
        [draw] tenere la patta
       *[unknown] evitare la sconfitta
    }.
verdicts-warn-thrown-draw =
    Così la patta sfuma: ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } forzare la vittoria.
verdicts-warn-forced-loss =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } forzare la vittoria.
verdicts-warn-missed-win =
    { $who ->
        [you] Avevi
        [named] { $name } aveva
       *[other] Il { $name } aveva
    } una vittoria forzata, e ora il coach non ne trova più.
verdicts-warn-undefended =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } dare la caccia alla pedina che { $who ->
        [you] hai
        [named] { $name } ha
       *[other] il { $name } ha
    } mosso.
verdicts-warn-out-of-moves =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } { $who ->
        [you] lasciarti
        [named] lasciare { $name }
       *[other] lasciare il { $name }
    } senza mosse sicure.
verdicts-warn-lost-piece =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } preparare un attacco che guadagna un pezzo.
verdicts-warn-guard-moved =
    Così { $who ->
        [you] la tua base
        [named] la base di { $name }
       *[other] la base del { $name }
    } si indebolisce troppo presto.
verdicts-warn-guard-drawn =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } attirare una guardia fuori { $who ->
        [you] dalla tua base
        [named] dalla base di { $name }
       *[other] dalla base del { $name }
    }.
verdicts-warn-overreach =
    Ora un cambio può lasciare { $who ->
        [you] le tue pedine
        [named] le pedine di { $name }
       *[other] le pedine del { $name }
    } troppo avanti.
verdicts-warn-opposition =
    Così l’opposizione passa { $other ->
        [you] a te
        [named] a { $other_name }
       *[other] al { $other_name }
    }: quando i pezzi si incontrano, { $who ->
        [you] devi
        [named] { $name } deve
       *[other] il { $name } deve
    } cedere il passo.
verdicts-warn-missed-cramp =
    { $who ->
        [you] Potevi
        [named] { $name } poteva
       *[other] Il { $name } poteva
    } { $other ->
        [you] lasciarti
        [named] lasciare { $other_name }
       *[other] lasciare il { $other_name }
    } a corto di mosse sicure.
verdicts-warn-missed-guard =
    { $who ->
        [you] Potevi
        [named] { $name } poteva
       *[other] Il { $name } poteva
    } aprire con un cambio { $other ->
        [you] la tua base
        [named] la base di { $other_name }
       *[other] la base del { $other_name }
    }.
verdicts-warn-breakthrough =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } portare una pedina a dama.
verdicts-warn-intruder =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } piazzare una pedina nel cuore { $who ->
        [you] del tuo campo
        [named] del campo di { $name }
       *[other] del campo del { $name }
    }.
verdicts-warn-jump-to-the-side =
    Questa presa allontana dal centro { $who ->
        [you] il tuo pezzo
        [named] il pezzo di { $name }
       *[other] il pezzo del { $name }
    }.
verdicts-warn-centre =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } conquistare il centro.
verdicts-warn-edge =
    Ora la pedina che { $who ->
        [you] hai
        [named] { $name } ha
       *[other] il { $name } ha
    } mosso può restare bloccata sulla sponda.
verdicts-warn-cramp =
    Ora { $other ->
        [you] puoi
        [named] { $other_name } può
       *[other] il { $other_name } può
    } stringere { $who ->
        [you] i tuoi pezzi
        [named] i pezzi di { $name }
       *[other] i pezzi del { $name }
    }, e togliere molte mosse sicure.
verdicts-warn-trade-when-behind =
    { $other ->
        [you] Sei in vantaggio, e ora puoi fare un cambio.
        [named] { $other_name } è in vantaggio, e ora può fare un cambio.
       *[other] Il { $other_name } è in vantaggio, e ora può fare un cambio.
    }
verdicts-warn-missed-king =
    { $who ->
        [you] Avevi
        [named] { $name } aveva
       *[other] Il { $name } aveva
    } una via per andare a dama.
verdicts-warn-missed-piece =
    { $who ->
        [you] Potevi
        [named] { $name } poteva
       *[other] Il { $name } poteva
    } guadagnare un pezzo.
verdicts-warn-missed-trade =
    { $who ->
        [you] Potevi
        [named] { $name } poteva
       *[other] Il { $name } poteva
    } fare un cambio, e far pesare di più il vantaggio.
verdicts-warn-weaker =
    Con un’altra mossa { $other ->
        [you] avresti
        [named] { $other_name } avrebbe
       *[other] il { $other_name } avrebbe
    } meno possibilità.
