help-title = Come si gioca
help-aim = Mangia tutti i pezzi dell’avversario, o lascialo senza mosse.

## How to make a move

help-moving = Muovere
help-moving-text = Trascina un pezzo con il mouse o con il dito. Oppure toccalo, e poi tocca uno dei pallini dorati. Con la tastiera scrivi la mossa, come 11-15.

## The rules

help-rules = Le regole
help-step = Mossa.
help-step-text = Inizia il Rosso. La pedina avanza di un passo in diagonale, sulle caselle scure.
help-capture = Presa.
help-capture-text = Salta un pezzo avversario e atterra sulla casella vuota dietro. Se puoi mangiare, devi farlo.
help-chain = Presa multipla.
help-chain-text = Se lo stesso pezzo può mangiare ancora, continua nella stessa mossa.
help-crown = A dama.
help-crown-text = La pedina che arriva all’ultima riga diventa dama, e la mossa finisce.
help-draws = È patta se la stessa posizione compare tre volte, dopo 40 mosse a testa senza prese né mosse di pedina, o di comune accordo.

## A table of what each piece can do

help-man = Pedina
help-king = Dama
help-steps = Muove
help-captures = Mangia
help-goes = Si sposta di
help-takes-king = Mangia la dama
help-forwards = In avanti
help-any-diagonal = Avanti e indietro
help-one-square = Una casella
help-yes = Sì

## How English draughts differs from the draughts that the reader probably knows

help-differences = Se conosci la dama italiana
help-differences-intro = Questa è la dama inglese. Somiglia molto a quella italiana, con poche differenze:
help-differences-list =
    La pedina può mangiare la dama.
    Mangiare è obbligatorio, ma scegli tu la presa: non per forza la più lunga, né quella della dama.
    Inizia il colore scuro, il Rosso, e non il Bianco.
    La damiera è girata: il cantone, la casella scura d’angolo, è alla tua sinistra.

## Tips

help-tips = Consigli
help-tip-look = Prima di muovere, guarda che cosa può mangiare l’avversario.
help-tip-centre = Tieni il centro. Una pedina sulla sponda è al sicuro, ma ha metà delle mosse.
help-tip-back-row = Difendi la base, così l’avversario non va a dama.
help-tip-two-for-one = Dai un pezzo quando la presa obbligata te ne fa mangiare due.
help-tip-trade = Fai i cambi quando sei in vantaggio, non in svantaggio.
help-tip-together = Attacca due pezzi insieme, e fai collaborare le tue dame.
