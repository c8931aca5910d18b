story-no-moves = Non è stata giocata nessuna mossa.

## A game that $who lost, or is losing

story-decided = La partita si è decisa alla mossa { $number }.
story-turned = La svolta è arrivata alla mossa { $number }.
story-resigned-winning =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } abbandonato in posizione vincente.
story-resigned-holding =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } abbandonato in una posizione che, secondo il coach, regge ancora.
story-resigned-in-difficulty =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } abbandonato in una posizione difficile, ma il coach non sa dire se fosse persa.
story-lost-from-the-start =
    { $who ->
        [you] Eri
        [named] { $name } era
       *[other] Il { $name } era
    } nei guai fin dalla posizione di partenza.
story-lost-slowly =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } perso terreno a poco a poco, e il coach non sa dire quale mossa sia stata decisiva.
story-flag-winning =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } finito il tempo in posizione vincente.
story-flag-holding =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } finito il tempo in una posizione che regge ancora.
story-flag-lost =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } finito il tempo in una posizione già persa.

## A game that is drawn or still open

story-win-slipped =
    { $drawn ->
        [yes] La partita è finita patta
       *[no] La partita è ancora aperta
    }, ma { $who ->
        [you] avevi
        [named] { $name } aveva
       *[other] il { $name } aveva
    } una posizione vincente fino alla mossa { $number }.
story-chances =
    { $drawn ->
        [yes] La partita è finita patta
       *[no] La partita è ancora aperta
    }, ma le occasioni non sono mancate.
story-no-mistake =
    { $drawn ->
        [yes] La partita è finita patta
       *[no] La partita è ancora aperta
    }, e il coach non ha trovato veri errori.

## The winner's best move, on the card at the end of a game

story-jumps =
    { $count ->
        [one] La presa che ha guadagnato un pezzo.
       *[other] Una presa multipla di { $count } pezzi.
    }
story-crowning = La mossa che ha portato a dama.

## Links from a review to the opening book, with no full stop

story-book-ran-out = Il libro delle aperture è finito alla mossa { $number }
story-left-book =
    { $who ->
        [you] Hai
        [named] { $name } ha
       *[other] Il { $name } ha
    } lasciato il libro delle aperture alla mossa { $number }

## Why a review cannot be had

story-game-not-over = la partita non è finita
story-not-reviewed = quella mossa non è stata rivista
story-too-many-games =
    { $count ->
        [one] si può rivedere al massimo { $count } partita alla volta
       *[other] si possono rivedere insieme al massimo { $count } partite
    }
