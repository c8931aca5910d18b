## The controls

lessons-controls-title = I comandi
lessons-controls-text = Tocca un tuo pezzo, e la damiera segna dove può andare. Poi tocca una casella segnata, oppure trascina lì il pezzo.
lessons-controls-step-1 = Tu hai il Rosso: i pezzi più vicini a te.
lessons-controls-step-2 = Scegli un pezzo, e la damiera mostra dove può andare.
lessons-controls-step-3 = Tocca una di quelle caselle, o trascinaci il pezzo.
lessons-controls-step-4 = Poi tocca al Bianco.
lessons-controls-step-5 = Hai scelto il pezzo sbagliato? Basta sceglierne un altro.
lessons-controls-step-6 = Questa è la dama inglese, non quella italiana: inizia il colore scuro, la damiera è girata, la pedina può mangiare la dama e tra più prese scegli tu.
lessons-controls-exercise-1-ask = Tocca il pezzo illuminato, poi la casella segnata sul bordo della damiera.
lessons-controls-exercise-1-tip = Tra i pezzi davanti, usa quello più a destra.
lessons-controls-exercise-1-done = Ecco la tua prima mossa!
lessons-controls-exercise-2-ask = Ora trascina: porta un pezzo sulla casella illuminata e lascialo.
lessons-controls-exercise-2-tip = Usa un pezzo subito dietro quella casella.
lessons-controls-exercise-2-done = Puoi toccare o trascinare: fai come preferisci.
lessons-controls-exercise-3-ask = Un solo pezzo può andare sulla casella illuminata. Tocca i tuoi pezzi per trovarlo, poi muovilo lì.
lessons-controls-exercise-3-tip = Punta al buco sul bordo sinistro.
lessons-controls-exercise-3-done = Trovato. Puoi sempre toccare un pezzo per vedere le sue mosse.

## The board and the goal

lessons-the-board-and-the-goal-title = La damiera e lo scopo
lessons-the-board-and-the-goal-text = Ognuno ha dodici pezzi, le pedine, e gioca solo sulle caselle scure. Vinci se mangi tutti i pezzi dell’avversario, o se lo lasci senza mosse.
lessons-the-board-and-the-goal-step-1 = Dodici pedine a testa, sulle caselle scure. Inizia sempre il Rosso.
lessons-the-board-and-the-goal-step-2 = Si gioca a turno, una mossa alla volta.
lessons-the-board-and-the-goal-step-3 = Per mangiare un pezzo lo salti, fino alla casella vuota dietro.
lessons-the-board-and-the-goal-step-4 = Il pezzo saltato esce dalla damiera.
lessons-the-board-and-the-goal-step-5 = Perde chi, al suo turno, non ha pezzi o non ha mosse.
lessons-the-board-and-the-goal-step-6 = È patta se i giocatori sono d’accordo, o se la stessa posizione compare tre volte.
lessons-the-board-and-the-goal-step-7 = È patta anche dopo 40 mosse a testa senza prese né mosse di pedina.
lessons-the-board-and-the-goal-exercise-1-ask = Al Bianco resta una pedina. Saltala per vincere.
lessons-the-board-and-the-goal-exercise-1-done = Il Bianco non ha più pezzi: hai vinto.
lessons-the-board-and-the-goal-exercise-2-ask = L’ultima pedina bianca ha una sola strada. Bloccala, così non può né muovere né mangiare.
lessons-the-board-and-the-goal-exercise-2-tip = Mettiti davanti, con una pedina alle spalle.
lessons-the-board-and-the-goal-exercise-2-done = Il Bianco ha un pezzo ma nessuna mossa: hai vinto.
lessons-the-board-and-the-goal-exercise-3-ask = Lascia senza mosse le due pedine bianche.
lessons-the-board-and-the-goal-exercise-3-tip = Una è già ferma. Blocca l’altra.
lessons-the-board-and-the-goal-exercise-3-done = Sono bloccate tutte e due, e la partita è tua.

## How a man moves

lessons-moving-title = Come muove la pedina
lessons-moving-text = La pedina avanza in diagonale di una casella, se è vuota. Non torna mai indietro, quindi ogni passo è per sempre.
lessons-moving-step-1 = Questa pedina può avanzare a sinistra o a destra.
lessons-moving-step-2 = Fa un solo passo, e resta sulle caselle scure.
lessons-moving-step-3 = Le pedine bianche vanno al contrario, verso di te.
lessons-moving-step-4 = La tua pedina può avanzare ancora, mai arretrare.
lessons-moving-step-5 = Le pedine dietro possono muovere quando hanno davanti una casella vuota.
lessons-moving-exercise-1-ask = Porta una pedina sulla sponda: il bordo sinistro o destro.
lessons-moving-exercise-1-tip = Due tue pedine sono a un passo dalla sponda.
lessons-moving-exercise-1-done = Un passo avanti, in diagonale. Tutto qui.
lessons-moving-exercise-2-ask = In due mosse, porta una pedina sulla casella illuminata, al centro.
lessons-moving-exercise-2-tip = Usa la pedina più avanti, e vai a sinistra.
lessons-moving-exercise-2-done = Due passi sulla stessa diagonale.
lessons-moving-exercise-3-ask = Raggiungi la casella illuminata in tre mosse. Ricorda: indietro non si torna.
lessons-moving-exercise-3-tip = Da quella casella, segui la diagonale all’indietro.
lessons-moving-exercise-3-done = Bel piano. La pedina non torna indietro, quindi conviene pensarci prima.

## Capturing

lessons-capturing-title = Mangiare
lessons-capturing-text = Se la tua pedina ha davanti, in diagonale, un pezzo avversario con una casella vuota dietro, lo salta e lo mangia: è una presa. Le pedine mangiano solo in avanti.
lessons-capturing-step-1 = La pedina bianca tocca la tua, e dietro ha una casella vuota.
lessons-capturing-step-2 = La salti, ed esce dalla damiera.
lessons-capturing-step-3 = Mangia anche il Bianco: una pedina a testa. Si chiama cambio.
lessons-capturing-step-4 = Per mangiare serve sempre una casella vuota d’arrivo.
lessons-capturing-step-5 = Il Bianco si avvicina.
lessons-capturing-step-6 = Queste pedine si toccano ma non si mangiano: ognuna ha una compagna dietro.
lessons-capturing-exercise-1-ask = Una pedina bianca è entrata nel tuo campo. Mangiala.
lessons-capturing-exercise-1-done = Un salto fino alla casella vuota, e la pedina esce.
lessons-capturing-exercise-2-ask = Due tue pedine toccano la pedina bianca più avanti, ma solo una ha dove atterrare. Mangia.
lessons-capturing-exercise-2-done = L’altra presa era bloccata: non si saltano due pezzi di fila.
lessons-capturing-exercise-3-ask = Una pedina bianca è avanzata troppo. Attaccala con la prima mossa, e mangiala con la seconda.
lessons-capturing-exercise-3-tip = Attacca dalla sponda, dove non può mangiarti.
lessons-capturing-exercise-3-done = Non aveva scampo.

## Chains of jumps

lessons-chains-title = Le prese multiple
lessons-chains-text = Se dopo una presa il tuo pezzo può mangiare ancora, deve continuare. È tutta una sola mossa, e per strada può cambiare direzione.
lessons-chains-step-1 = Dopo il primo salto, questa pedina arriva davanti a un’altra bianca.
lessons-chains-step-2 = Così salta ancora, e ne mangia due in una mossa.
lessons-chains-step-3 = Tocca una per una le caselle d’arrivo, o solo l’ultima se c’è un’unica strada.
lessons-chains-exercise-1-ask = Mangia due pedine in una mossa.
lessons-chains-exercise-1-done = Due salti, una mossa.
lessons-chains-exercise-2-ask = Puoi mangiare a sinistra o a destra. Scegli dove ne prendi due.
lessons-chains-exercise-2-tip = Guarda dove arriva il primo salto.
lessons-chains-exercise-2-done = A zigzag! Cerca sempre il salto successivo.
lessons-chains-exercise-3-ask = Due tue pedine possono mangiare. Trova la presa tripla.
lessons-chains-exercise-3-tip = Prova l’altra pedina.
lessons-chains-exercise-3-done = Tre pedine in una sola mossa.

## You must capture

lessons-compulsory-capture-title = La presa obbligatoria
lessons-compulsory-capture-text = Se puoi mangiare devi farlo, e così anche l’avversario. Quando ci sono più prese scegli quella che vuoi, anche la più corta.
lessons-compulsory-capture-step-1 = Se non c’è nulla da mangiare, muovi la pedina che vuoi, se ha spazio.
lessons-compulsory-capture-step-2 = Fai un passo avanti.
lessons-compulsory-capture-step-3 = Ora puoi mangiare, quindi non puoi fare altro.
lessons-compulsory-capture-step-4 = Anche il Bianco deve mangiare, ma sceglie come.
lessons-compulsory-capture-step-5 = Se un pezzo non si muove, cerca una presa: la damiera te la segna.
lessons-compulsory-capture-exercise-1-ask = Prova la mossa che vuoi. Solo una è permessa: capisci perché?
lessons-compulsory-capture-exercise-1-done = C’era una presa, quindi dovevi farla.
lessons-compulsory-capture-exercise-2-ask = Devi mangiare, ma scegli tu come. Trova la presa che lascia al sicuro tutte le tue pedine.
lessons-compulsory-capture-exercise-2-tip = Prova l’altra presa.
lessons-compulsory-capture-exercise-2-done = Hai preso una pedina, e il Bianco non mangia nulla.
lessons-compulsory-capture-exercise-3-ask = La regola vale anche per il Bianco. Offri una pedina che deve prendere, poi mangia tu.
lessons-compulsory-capture-exercise-3-tip = Mettiti davanti alla pedina bianca più vicina.
lessons-compulsory-capture-exercise-3-done = Il Bianco non aveva scelta. Forzare una presa è la chiave di quasi ogni tattica.

## Crowning a king

lessons-crowning-title = Andare a dama
lessons-crowning-text = La pedina che arriva all’ultima riga diventa dama. Lì la mossa finisce sempre, anche se la nuova dama potrebbe mangiare ancora.
lessons-crowning-step-1 = Un passo o un salto sull’ultima riga vale la corona.
lessons-crowning-step-2 = Ora la tua pedina è una dama, e la mossa finisce, anche se c’è un’altra presa.
lessons-crowning-step-3 = Il Bianco va a dama sulla tua prima riga, la base.
lessons-crowning-step-4 = Al turno dopo, la nuova dama può mangiare.
lessons-crowning-exercise-1-ask = Porta una pedina a dama.
lessons-crowning-exercise-1-tip = Quale pedina è a un passo dall’ultima riga?
lessons-crowning-exercise-1-done = La tua prima dama!
lessons-crowning-exercise-2-ask = Hai due prese. Scegli quella che porta a dama.
lessons-crowning-exercise-2-tip = Guarda in fondo alla damiera.
lessons-crowning-exercise-2-done = Una presa e una dama in una mossa.
lessons-crowning-exercise-3-ask = Vai a dama in due mosse, senza farti prendere dalla guardia bianca.
lessons-crowning-exercise-3-tip = Passa lungo la sponda.
lessons-crowning-exercise-3-done = Hai beffato la guardia.

## How a king moves

lessons-kings-title = Come muove la dama
lessons-kings-text = La dama muove e mangia sia avanti sia indietro, sempre di una casella alla volta. È forte, ma qui anche una pedina può mangiarla.
lessons-kings-step-1 = La tua dama può tornare indietro.
lessons-kings-step-2 = In campo aperto ha quattro mosse, la pedina due.
lessons-kings-step-3 = La dama bianca ha la stessa libertà.
lessons-kings-step-4 = La dama può attaccare da dietro, dove la pedina non può rispondere.
lessons-kings-step-5 = Il Bianco non se ne accorge.
lessons-kings-step-6 = La dama mangia all’indietro.
lessons-kings-exercise-1-ask = Fai un passo indietro con la dama, verso di te.
lessons-kings-exercise-1-tip = La dama è il pezzo con la corona.
lessons-kings-exercise-1-done = Solo una dama può farlo.
lessons-kings-exercise-2-ask = La corona non è uno scudo. Mangia la dama bianca con una pedina.
lessons-kings-exercise-2-done = Nella dama inglese anche la pedina mangia la dama.
lessons-kings-exercise-3-ask = Mangia due pedine in una mossa, prima indietro e poi avanti.
lessons-kings-exercise-3-tip = Comincia saltando verso di te.
lessons-kings-exercise-3-done = Tra un salto e l’altro la dama gira dove vuole.
lessons-kings-exercise-4-ask = Mangia le quattro pedine bianche in una mossa.
lessons-kings-exercise-4-tip = Solo la dama può tornare indietro.
lessons-kings-exercise-4-done = Un giro completo, fino al punto di partenza!

## Reading moves

lessons-reading-moves-title = Leggere le mosse
lessons-reading-moves-text = Ogni casella scura ha un numero, così una mossa si può scrivere: 11-15. Per giocare non serve, ma si usa nei libri e negli elenchi di mosse.
lessons-reading-moves-step-1 = Si parte dalla base del Rosso: da 1 a 4, dalla tua destra alla tua sinistra.
lessons-reading-moves-step-2 = Ogni riga ha i quattro numeri seguenti, fino alla base del Bianco: da 29 a 32.
lessons-reading-moves-step-3 = Una mossa è la casella di partenza, poi quella d’arrivo. Questa è 11-15.
lessons-reading-moves-step-4 = Il Bianco usa gli stessi numeri. Questa sarà 22-18.
lessons-reading-moves-step-5 = Una presa ha la x al posto del trattino: la tua è 15x22.
lessons-reading-moves-step-6 = Una presa multipla elenca ogni casella d’arrivo, come 9x18x27.
lessons-reading-moves-hunt-1-ask = Ogni riga va da destra a sinistra.
lessons-reading-moves-hunt-1-done = I numeri bassi sono dalla tua parte, quelli alti dalla parte del Bianco.
lessons-reading-moves-hunt-2-ask = Ora senza numeri. Le righe finiscono a sinistra con 4, 8, 12 e così via.
lessons-reading-moves-hunt-2-done = Conta per quattro, e trovi ogni casella. In Opzioni puoi mostrare i numeri su ogni damiera.
lessons-reading-moves-exercise-1-ask = Gioca 9-14.
lessons-reading-moves-exercise-1-tip = Parti da 9 e arriva a 14.
lessons-reading-moves-exercise-1-done = Da 9 a 14: hai letto la tua prima mossa.
lessons-reading-moves-exercise-2-ask = La partita è iniziata con 11-15, 23-19. Ora gioca 8-11.
lessons-reading-moves-exercise-2-tip = Due pedine arrivano in 11. Usa quella in 8.
lessons-reading-moves-exercise-2-done = Il primo numero dice quale pedina muove.
lessons-reading-moves-exercise-3-ask = Gioca 10x19x26.
lessons-reading-moves-exercise-3-tip = Atterra in 19, e poi in 26.
lessons-reading-moves-exercise-3-done = Ogni x è un salto. Ora sai leggere ogni partita.

## Hold the centre

lessons-hold-the-centre-title = Tieni il centro
lessons-hold-the-centre-text = Le pedine al centro hanno più mosse di quelle sulla sponda. Portale sulle otto caselle centrali, e sostienile da dietro.
lessons-hold-the-centre-step-1 = Le otto caselle illuminate sono il centro, e queste mosse portano tutte lì.
lessons-hold-the-centre-step-2 = Dal centro la tua pedina ha due strade.
lessons-hold-the-centre-step-3 = La pedina bianca sulla sponda ne ha una.
lessons-hold-the-centre-step-4 = Porta dietro una compagna, così la pedina davanti è protetta dai due lati.
lessons-hold-the-centre-step-5 = Il Bianco resta di lato.
lessons-hold-the-centre-step-6 = Tu hai quattro pedine al centro, il Bianco due.
lessons-hold-the-centre-exercise-1-ask = Apri la partita con una mossa al centro.
lessons-hold-the-centre-exercise-1-tip = Punta a una delle due caselle centrali davanti a te.
lessons-hold-the-centre-exercise-1-done = Buon inizio: quella pedina ha due strade.
lessons-hold-the-centre-exercise-2-ask = Porta una pedina al centro, dove non può essere mangiata.
lessons-hold-the-centre-exercise-2-tip = Trova una casella centrale con una compagna dietro.
lessons-hold-the-centre-exercise-2-done = Al centro, e con le spalle coperte.
lessons-hold-the-centre-exercise-3-ask = Due pedine possono andare sulla casella illuminata. Avanza con quella giusta.
lessons-hold-the-centre-exercise-3-tip = Quale pedina serve da appoggio?
lessons-hold-the-centre-exercise-3-done = L’altra è rimasta dietro a proteggerla.
lessons-hold-the-centre-exercise-4-ask = Occupa la casella illuminata. Uno dei due modi nasconde una trappola.
lessons-hold-the-centre-exercise-4-tip = Usa la pedina a sinistra, così non apri buchi.
lessons-hold-the-centre-exercise-4-done = Giusto. L’altro modo lasciava un buco per una presa doppia.
lessons-hold-the-centre-exercise-5-ask = Lo spazio è poco. Trova l’unica mossa sicura: è al centro.
lessons-hold-the-centre-exercise-5-tip = Quale pedina non ne protegge un’altra?
lessons-hold-the-centre-exercise-5-done = Il centro ti ha dato una mossa quando ai lati non ce n’erano.

## Keep the back row

lessons-keep-the-back-row-title = Difendi la base
lessons-keep-the-back-row-text = L’avversario va a dama solo sulla tua base, la riga più vicina a te: lì le pedine sono guardie. Muovi prima le altre, e lascia la base solo per un motivo.
lessons-keep-the-back-row-step-1 = Ancora due passi, e la pedina bianca va a dama.
lessons-keep-the-back-row-step-2 = Ma le tue due guardie chiudono le due strade.
lessons-keep-the-back-row-step-3 = Se una guardia si spostasse, la pedina entrerebbe.
lessons-keep-the-back-row-step-4 = Quindi lasciale a casa, e muovi un’altra pedina.
lessons-keep-the-back-row-step-5 = Se il Bianco ci prova, una guardia lo aspetta.
lessons-keep-the-back-row-step-6 = Prendere una pedina è un buon motivo per lasciare la base.
lessons-keep-the-back-row-exercise-1-ask = Fai una mossa sicura che lasci a casa le quattro guardie.
lessons-keep-the-back-row-exercise-1-tip = Prova una pedina della seconda o terza riga.
lessons-keep-the-back-row-exercise-1-done = La tua base è ancora intatta.
lessons-keep-the-back-row-exercise-2-ask = Una pedina bianca è alla porta. Fai una mossa sicura che non la lasci passare.
lessons-keep-the-back-row-exercise-2-tip = Le tue guardie stanno bene dove sono.
lessons-keep-the-back-row-exercise-2-done = Le guardie restano, e quella pedina da sola non passa.
lessons-keep-the-back-row-exercise-3-ask = Una sola mossa salva sia la base sia tutte le pedine. Trovala.
lessons-keep-the-back-row-exercise-3-tip = Cerca una casella con una compagna dietro.
lessons-keep-the-back-row-exercise-3-done = Al sicuro, al centro, e con le guardie ancora a casa.
lessons-keep-the-back-row-exercise-4-ask = Prima o poi una guardia deve muovere. Scegline una che non lasci andare a dama il Bianco.
lessons-keep-the-back-row-exercise-4-tip = Cerca prese multiple che finiscono sulla tua base.
lessons-keep-the-back-row-exercise-4-done = Prima di muovere una guardia, guarda che cosa fermava.
lessons-keep-the-back-row-exercise-5-ask = Qui c’è un buon motivo per lasciare la base. Guadagna una pedina.
lessons-keep-the-back-row-exercise-5-tip = Attacca la pedina che è avanzata troppo.
lessons-keep-the-back-row-exercise-5-done = Una pedina in più vale più di una guardia.

## Look at the reply

lessons-look-at-the-reply-title = Prevedi la risposta
lessons-look-at-the-reply-text = Prima di ogni mossa, chiediti che cosa può fare l’avversario. Cerca subito le prese, soprattutto quelle multiple nei buchi tra le tue pedine.
lessons-look-at-the-reply-step-1 = Prima di muovere, chiediti che cosa vuole il Bianco.
lessons-look-at-the-reply-step-2 = Il Bianco minaccia di mangiare due pedine e andare a dama.
lessons-look-at-the-reply-step-3 = Scappare avanti non serve: ti mangerebbe un’altra pedina.
lessons-look-at-the-reply-step-4 = Ma per mangiare serve una casella vuota d’arrivo.
lessons-look-at-the-reply-step-5 = Occupala, e la minaccia sparisce.
lessons-look-at-the-reply-exercise-1-ask = Il Bianco minaccia una presa doppia. Fermalo.
lessons-look-at-the-reply-exercise-1-tip = Occupa la casella dove arriverebbe il Bianco.
lessons-look-at-the-reply-exercise-1-done = Niente casella d’arrivo, niente presa.
lessons-look-at-the-reply-exercise-2-ask = Quattro delle tue cinque mosse perdono qualcosa. Prevedi le risposte, e trova la mossa sicura.
lessons-look-at-the-reply-exercise-2-tip = Immagina la damiera dopo la tua mossa.
lessons-look-at-the-reply-exercise-2-done = Hai guardato prima di muovere. Fallo sempre.
lessons-look-at-the-reply-exercise-3-ask = Una tua pedina è attaccata. Salvala senza perderne un’altra.
lessons-look-at-the-reply-exercise-3-tip = Proteggere può essere meglio che scappare.
lessons-look-at-the-reply-exercise-3-done = Protetta. Se scappavi, il Bianco guadagnava una pedina con un sacrificio.
lessons-look-at-the-reply-exercise-4-ask = Il Bianco vuole darti una pedina sulla casella illuminata, e mangiarne due. Rovina il piano.
lessons-look-at-the-reply-exercise-4-tip = Muovi una delle due pedine più avanti.
lessons-look-at-the-reply-exercise-4-done = Hai visto la trappola con una mossa d’anticipo.
lessons-look-at-the-reply-exercise-5-ask = La tua pedina illuminata sta per finire in trappola. Trova l’unica mossa che tiene l’equilibrio.
lessons-look-at-the-reply-exercise-5-tip = Cambiala finché puoi.
lessons-look-at-the-reply-exercise-5-done = Hai visto il pericolo in tempo, e hai avuto una pedina in cambio.

## Use the edge with care

lessons-use-the-edge-with-care-title = Occhio alla sponda
lessons-use-the-edge-with-care-text = Un pezzo sulla sponda non può essere mangiato, ma ha metà delle mosse. Vacci per ripararti o per un motivo, non per abitudine.
lessons-use-the-edge-with-care-step-1 = Questa pedina può andare al centro o sulla sponda.
lessons-use-the-edge-with-care-step-2 = Sulla sponda nessuno può mangiarla: non c’è dove atterrare.
lessons-use-the-edge-with-care-step-3 = Il Bianco va al centro, e ha due strade.
lessons-use-the-edge-with-care-step-4 = La tua pedina ne ha una sola, e il Bianco la controlla.
lessons-use-the-edge-with-care-step-5 = Una pedina lì non fa danni, ma porta le altre verso il centro.
lessons-use-the-edge-with-care-exercise-1-ask = Non c’è pericolo. Fai una mossa sicura che eviti la sponda.
lessons-use-the-edge-with-care-exercise-1-tip = Prova a far salire una pedina da dietro.
lessons-use-the-edge-with-care-exercise-1-done = Bene. Tieni la sponda per quando serve.
lessons-use-the-edge-with-care-exercise-2-ask = Ora la sponda ti serve. Metti al riparo la pedina attaccata.
lessons-use-the-edge-with-care-exercise-2-tip = Quale tua pedina rischia di essere mangiata?
lessons-use-the-edge-with-care-exercise-2-done = Lì nessuno può mangiarla.
lessons-use-the-edge-with-care-exercise-3-ask = Una pedina di sponda è un appoggio sicuro. Offrine un’altra davanti a lei, e mangiane due.
lessons-use-the-edge-with-care-exercise-3-tip = Guarda le tue pedine a sinistra.
lessons-use-the-edge-with-care-exercise-3-done = La pedina di sponda era intoccabile, e ha risposto mangiandone due.
lessons-use-the-edge-with-care-exercise-4-ask = La pedina bianca sulla sponda non ha mosse sicure. Togli al Bianco anche le altre, e guadagna una pedina.
lessons-use-the-edge-with-care-exercise-4-tip = Un passo sulla sponda controlla l’ultima casella libera.
lessons-use-the-edge-with-care-exercise-4-done = Il Bianco ha finito le mosse sicure. Una pedina bloccata non aiuta.
lessons-use-the-edge-with-care-exercise-5-ask = Le pedine bianche sono strette sulle sponde. Trova la mossa calma che ne guadagna una.
lessons-use-the-edge-with-care-exercise-5-tip = Usa la pedina più avanti, e prevedi la risposta.
lessons-use-the-edge-with-care-exercise-5-done = Ogni mossa del Bianco perdeva una pedina. È il prezzo della sponda.

## Trade when ahead

lessons-trade-when-ahead-title = In vantaggio, cambia
lessons-trade-when-ahead-text = Una pedina in più conta poco in dodici contro undici, ma in due contro una di solito vince. Quindi fai cambi in vantaggio, ed evitali in svantaggio.
lessons-trade-when-ahead-step-1 = Hai sei pedine contro cinque.
lessons-trade-when-ahead-step-2 = Cerca una pedina da offrire, con una compagna pronta a riprendere.
lessons-trade-when-ahead-step-3 = Il Bianco deve mangiare.
lessons-trade-when-ahead-step-4 = E tu mangi a tua volta.
lessons-trade-when-ahead-step-5 = Cinque contro quattro: sempre una in più, e meno pedine a fermarla.
lessons-trade-when-ahead-exercise-1-ask = Hai una pedina in più. Forza un cambio.
lessons-trade-when-ahead-exercise-1-tip = Offri una pedina che puoi vendicare.
lessons-trade-when-ahead-exercise-1-done = Tre contro due, e il finale è vinto.
lessons-trade-when-ahead-exercise-2-ask = Hai dieci pedine contro nove. Cambia la pedina bianca più avanti.
lessons-trade-when-ahead-exercise-2-tip = Mettiti davanti a quella pedina, così deve mangiare.
lessons-trade-when-ahead-exercise-2-done = Nove contro otto. Ogni cambio avvicina la vittoria.
lessons-trade-when-ahead-exercise-3-ask = Più mosse offrono una pedina, ma solo una è un cambio alla pari. Trovala.
lessons-trade-when-ahead-exercise-3-tip = Controlla che il Bianco ne mangi una sola.
lessons-trade-when-ahead-exercise-3-done = Una a testa, e hai ancora un pezzo in più.
lessons-trade-when-ahead-exercise-4-ask = Ora hai una pedina in meno. Fai una mossa sicura che non permetta cambi al Bianco.
lessons-trade-when-ahead-exercise-4-tip = Quale tua pedina può essere costretta a mangiare?
lessons-trade-when-ahead-exercise-4-done = Più pedine restano sulla damiera, più il Bianco può sbagliare.
lessons-trade-when-ahead-exercise-5-ask = Hai un pezzo in più. Forza un cambio due per due.
lessons-trade-when-ahead-exercise-5-tip = Lascia che il Bianco ne mangi due, poi guarda la tua pedina sulla sponda destra.
lessons-trade-when-ahead-exercise-5-done = Quattro contro tre, e anche una nuova dama.

## The fork

lessons-the-fork-title = La forchetta
lessons-the-fork-text = La forchetta attacca due pezzi insieme, così se ne salva uno solo. Quando una dama entra proprio fra due pezzi, si dice che fa gli occhiali.
lessons-the-fork-step-1 = Due pedine bianche sono affiancate, senza compagne vicine.
lessons-the-fork-step-2 = La tua dama le attacca tutte e due.
lessons-the-fork-step-3 = Il Bianco può salvarne una sola.
lessons-the-fork-step-4 = Tu mangi l’altra.
lessons-the-fork-exercise-1-ask = Fai una forchetta con la dama, e prendi una pedina.
lessons-the-fork-exercise-1-tip = Trova la casella che le tocca entrambe.
lessons-the-fork-exercise-1-done = Due minacce, e una sola mossa per pararle.
lessons-the-fork-exercise-2-ask = Fai gli occhiali: entra fra le dame bianche, e prendine una.
lessons-the-fork-exercise-2-tip = Cerca il buco sulla loro diagonale.
lessons-the-fork-exercise-2-done = Ecco gli occhiali. Nessuna dama poteva mangiarti, perché c’era l’altra dietro.
lessons-the-fork-exercise-3-ask = Trova gli occhiali su una damiera più piena.
lessons-the-fork-exercise-3-tip = Quali dame hanno una sola casella in mezzo?
lessons-the-fork-exercise-3-done = Una dama è scappata, ma l’altra no.
lessons-the-fork-exercise-4-ask = La forchetta non c’è ancora. Creala inseguendo una pedina.
lessons-the-fork-exercise-4-tip = Prima attacca una pedina da dietro.
lessons-the-fork-exercise-4-done = La prima minaccia ha preparato la seconda.
lessons-the-fork-exercise-5-ask = La tua pedina illuminata è attaccata. Salvala con una minaccia, e prepara una forchetta.
lessons-the-fork-exercise-5-tip = Una pedina che muove libera la sua casella.
lessons-the-fork-exercise-5-done = Dalla difesa all’attacco, e hai una pedina in più.

## The sacrifice

lessons-the-sacrifice-title = Il sacrificio
lessons-the-sacrifice-text = La presa è obbligatoria, quindi puoi portare un pezzo avversario dove vuoi tu. Dai una pedina, e ne mangi due o tre: si chiama tiro.
lessons-the-sacrifice-step-1 = Questa mossa sembra un grosso errore.
lessons-the-sacrifice-step-2 = Il Bianco è costretto a mangiare la pedina.
lessons-the-sacrifice-step-3 = Ma così la pedina bianca si allinea con un’altra.
lessons-the-sacrifice-step-4 = Ne hai data una e ne hai prese due.
lessons-the-sacrifice-exercise-1-ask = Dai una pedina per mangiarne due.
lessons-the-sacrifice-exercise-1-tip = Quale pedina bianca ti blocca la presa?
lessons-the-sacrifice-exercise-1-done = Hai spostato l’ostacolo, e ne hai prese due per una.
lessons-the-sacrifice-exercise-2-ask = Trova il due per uno.
lessons-the-sacrifice-exercise-2-tip = Prova ogni mossa che obbliga il Bianco a mangiare.
lessons-the-sacrifice-exercise-2-done = Due per uno.
lessons-the-sacrifice-exercise-3-ask = Su questa damiera piena c’è un tiro. Trovalo, e riprendi nel modo giusto.
lessons-the-sacrifice-exercise-3-tip = Guarda il lato destro della damiera.
lessons-the-sacrifice-exercise-3-done = Tiri così decidono molte partite.
lessons-the-sacrifice-exercise-4-ask = Dai una pedina per mangiarne tre.
lessons-the-sacrifice-exercise-4-tip = Puoi offrire una pedina anche lasciandola dov’è.
lessons-the-sacrifice-exercise-4-done = Tre per uno, e vai a dama!
lessons-the-sacrifice-exercise-5-ask = Dai due pedine, una dopo l’altra, per mangiarne tre.
lessons-the-sacrifice-exercise-5-tip = Prima attira una pedina via dalla sponda sinistra.
lessons-the-sacrifice-exercise-5-done = Tre per due. Ogni mossa del Bianco era forzata.

## Kings at work

lessons-kings-at-work-title = Dame al lavoro
lessons-kings-at-work-text = Una dama ferma in fondo non serve: falla uscire. Le pedine non arretrano: con due dame, una sbarra loro la strada e l’altra attacca da dietro.
lessons-kings-at-work-step-1 = La tua dama illuminata ferma due pedine: nessuna avanza senza rischi.
lessons-kings-at-work-step-2 = Lasciala lì, e porta l’altra dama alle loro spalle.
lessons-kings-at-work-step-3 = Il Bianco può solo aspettare.
lessons-kings-at-work-step-4 = Ora una pedina è attaccata, e non può arretrare.
lessons-kings-at-work-step-5 = L’aiuto arriva tardi.
lessons-kings-at-work-step-6 = Una dama ha bloccato, l’altra ha colpito.
lessons-kings-at-work-exercise-1-ask = Una tua dama è davanti alla pedina bianca. Attacca la pedina con l’altra.
lessons-kings-at-work-exercise-1-tip = Arriva da dietro.
lessons-kings-at-work-exercise-1-done = Una dama blocca, e una colpisce.
lessons-kings-at-work-exercise-2-ask = Metti al lavoro la dama: attacca una pedina che non può scappare.
lessons-kings-at-work-exercise-2-tip = Le tue pedine controllano le caselle che ha davanti.
lessons-kings-at-work-exercise-2-done = Le pedine l’hanno fermata, e la dama ha fatto il resto.
lessons-kings-at-work-exercise-3-ask = Le pedine bianche sono tutte avanzate. Porta la dama dietro, e prendine una.
lessons-kings-at-work-exercise-3-tip = Attacca la pedina più vicina alla tua dama.
lessons-kings-at-work-exercise-3-done = Le pedine non si guardano le spalle. Una dama dietro di loro fa paura.
lessons-kings-at-work-exercise-4-ask = Una tua dama ne intralcia un’altra. Spostala sulla casella giusta, e guadagna una pedina.
lessons-kings-at-work-exercise-4-tip = Libera la casella d’arrivo, e chiudi la fuga.
lessons-kings-at-work-exercise-4-done = Con una mossa ha liberato la strada e chiuso l’uscita.
lessons-kings-at-work-exercise-5-ask = La pedina bianca illuminata non può scappare. Trova la strada per la dama, e prendila.
lessons-kings-at-work-exercise-5-tip = Fai il giro, e arriva da dietro.
lessons-kings-at-work-exercise-5-done = La pedina non arretra, così la dama ha avuto il tempo di fare il giro.

## Two kings against one

lessons-two-kings-against-one-title = Due dame contro una
lessons-two-kings-against-one-text = Una dama sola si rifugia nel biscacco, l’angolo con due caselle scure, e lì va avanti e indietro. Entraci tu per farla uscire, poi chiudila sulla sponda.
lessons-two-kings-against-one-step-1 = La dama bianca va e viene tra le due caselle illuminate: il biscacco.
lessons-two-kings-against-one-step-2 = Porta una dama proprio davanti al biscacco.
lessons-two-kings-against-one-step-3 = Il Bianco la attacca, e minaccia di mangiarti le due dame.
lessons-two-kings-against-one-step-4 = La seconda dama la sostiene.
lessons-two-kings-against-one-step-5 = Il Bianco ha una sola mossa.
lessons-two-kings-against-one-step-6 = Ora entra tu nel biscacco.
lessons-two-kings-against-one-step-7 = Il Bianco deve uscire.
lessons-two-kings-against-one-step-8 = Occupa l’altra casella del biscacco, e attacca la dama.
lessons-two-kings-against-one-step-9 = La dama bianca scappa lungo la sponda.
lessons-two-kings-against-one-step-10 = L’altra tua dama va a tagliarle la strada.
lessons-two-kings-against-one-step-11 = Il Bianco cerca il campo aperto.
lessons-two-kings-against-one-step-12 = Tu gli sbarri il passo.
lessons-two-kings-against-one-step-13 = La dama bianca torna sulla sponda.
lessons-two-kings-against-one-step-14 = In trappola: ovunque vada, la mangi.
lessons-two-kings-against-one-exercise-1-ask = La dama bianca è sulla sponda. Chiudila, e vinci in due mosse.
lessons-two-kings-against-one-exercise-1-tip = Sorveglia l’uscita che l’altra dama lascia libera.
lessons-two-kings-against-one-exercise-1-done = Chiusa e mangiata. Questi finali si concludono così.
lessons-two-kings-against-one-exercise-2-ask = La dama bianca è fuori dal biscacco. Chiudi la partita.
lessons-two-kings-against-one-exercise-2-tip = Tieni le tue dame fuori dalla sua portata.
lessons-two-kings-against-one-exercise-2-done = Ben fatto. Fuori dal biscacco, una dama sola dura poco.
lessons-two-kings-against-one-exercise-3-ask = Fai uscire la dama bianca dal biscacco, e vinci.
lessons-two-kings-against-one-exercise-3-tip = Prima avvicina la seconda dama.
lessons-two-kings-against-one-exercise-3-done = Il metodo è tutto qui: avvicinati, entra e chiudi.
lessons-two-kings-against-one-exercise-4-ask = Ora dal campo aperto. Segui la dama bianca ovunque si nasconda, e vinci.
lessons-two-kings-against-one-exercise-4-tip = Non andarle accanto senza appoggio.
lessons-two-kings-against-one-exercise-4-done = Ora sai vincere questo finale ogni volta che capita.

## Three kings against two

lessons-three-kings-against-two-title = Tre dame contro due
lessons-three-kings-against-two-text = Non inseguire le due dame per la damiera. Tieni unite le tue tre e forza un cambio, perché in due contro una sai già vincere.
lessons-three-kings-against-two-step-1 = Il Bianco ha una dama vicino a ogni biscacco.
lessons-three-kings-against-two-step-2 = Riunisci le tue dame al centro, fra le sue.
lessons-three-kings-against-two-step-3 = Una dama entra nel suo biscacco.
lessons-three-kings-against-two-step-4 = Seguila fino alla porta.
lessons-three-kings-against-two-step-5 = Si nasconde anche l’altra.
lessons-three-kings-against-two-step-6 = Segui anche quella.
lessons-three-kings-against-two-step-7 = Il Bianco attacca una dama.
lessons-three-kings-against-two-step-8 = Spostati, e le tue tre dame sono su una diagonale.
lessons-three-kings-against-two-step-9 = Il Bianco va e viene.
lessons-three-kings-against-two-step-10 = Stringi ancora.
lessons-three-kings-against-two-step-11 = Il Bianco attacca di nuovo, e minaccia di mangiarle tutte.
lessons-three-kings-against-two-step-12 = Chiudi il buco, e lascia che ne mangi una.
lessons-three-kings-against-two-step-13 = Il Bianco non aveva scelta.
lessons-three-kings-against-two-step-14 = Due dame contro una, e il resto lo sai.
lessons-three-kings-against-two-exercise-1-ask = Prendi una dama bianca senza sciupare la vittoria. Puoi forzare subito un cambio.
lessons-three-kings-against-two-exercise-1-tip = Offri una dama che ha una compagna dietro.
lessons-three-kings-against-two-exercise-1-done = Il difficile è fatto. Il resto lo sai già vincere.
lessons-three-kings-against-two-exercise-2-ask = Le dame bianche sono lontane tra loro. Cambiane una.
lessons-three-kings-against-two-exercise-2-tip = Sulla tua base c’è una dama: obbligala a mangiare.
lessons-three-kings-against-two-exercise-2-done = Ti basta un cambio.
lessons-three-kings-against-two-exercise-3-ask = Una dama in ogni biscacco, come nell’esempio. Forza il cambio.
lessons-three-kings-against-two-exercise-3-tip = Tieni le tue dame su una diagonale.
lessons-three-kings-against-two-exercise-3-done = Nemmeno due biscacchi salvano il Bianco.
lessons-three-kings-against-two-exercise-4-ask = Le due dame bianche sono nello stesso angolo. Entra e prendine una, ma occhio al due per uno.
lessons-three-kings-against-two-exercise-4-tip = Controlla ogni presa prima di muovere.
lessons-three-kings-against-two-exercise-4-done = Hai forzato l’angolo, e il finale è vinto.

## The opposition

lessons-the-opposition-title = L’opposizione
lessons-the-opposition-text = Quando due pezzi sono di fronte, con una casella in mezzo, chi deve muovere cede il passo. L’altro ha l’opposizione, che spesso decide un finale.
lessons-the-opposition-step-1 = Una dama a testa, eppure puoi vincere.
lessons-the-opposition-step-2 = Mettiti di fronte alla dama bianca, con una casella in mezzo.
lessons-the-opposition-step-3 = Non può avanzare, e cede il passo.
lessons-the-opposition-step-4 = Di nuovo di fronte.
lessons-the-opposition-step-5 = Cede ancora.
lessons-the-opposition-step-6 = Ora la sua unica mossa perde.
lessons-the-opposition-step-7 = Il Bianco vorrebbe passare il turno, ma non si può.
lessons-the-opposition-step-8 = Senza l’opposizione, corri in un biscacco: lì una dama va e viene al sicuro.
lessons-the-opposition-exercise-1-ask = Prendi l’opposizione, e chiudi la dama bianca sulla sponda.
lessons-the-opposition-exercise-1-tip = Sorveglia tutte e due le sue uscite.
lessons-the-opposition-exercise-1-done = Il Bianco doveva muovere, ed è bastato.
lessons-the-opposition-exercise-2-ask = Una pedina a testa. Mettiti di fronte a quella bianca, e vinci.
lessons-the-opposition-exercise-2-tip = Vai verso lo stesso lato della damiera.
lessons-the-opposition-exercise-2-done = L’opposizione vale anche per le pedine.
lessons-the-opposition-exercise-3-ask = Tieni l’opposizione, e prendi la dama bianca prima che arrivi a un biscacco.
lessons-the-opposition-exercise-3-tip = Muovi verso di lei.
lessons-the-opposition-exercise-3-done = Passo dopo passo, ha finito lo spazio.
lessons-the-opposition-exercise-4-ask = Stavolta l’opposizione è del Bianco. Vai in uno dei biscacchi illuminati, e tieni la patta per cinque mosse.
lessons-the-opposition-exercise-4-tip = Corri in un biscacco, lontano dalla dama bianca.
lessons-the-opposition-exercise-4-done = Hai retto. Nel biscacco una dama non può chiuderne un’altra.
lessons-the-opposition-exercise-5-ask = L’opposizione è del Bianco, ma un cambio può ribaltarla. Preparalo, e vinci.
lessons-the-opposition-exercise-5-tip = Preparati a offrire la pedina, con la dama pronta a riprendere.
lessons-the-opposition-exercise-5-done = Ben giocato. Quando non hai l’opposizione, cerca un cambio.

## First Position

lessons-first-position-title = Prima posizione
lessons-first-position-text = Due dame contro una dama nel biscacco e una pedina sulla sponda. Con l’opposizione vinci: fai uscire la dama, e costringi la pedina ad avanzare e finire nei guai.
lessons-first-position-step-1 = Ecco la Prima posizione, e hai l’opposizione.
lessons-first-position-step-2 = Vai alla porta del biscacco.
lessons-first-position-step-3 = Il Bianco attacca, e minaccia una presa doppia.
lessons-first-position-step-4 = Sostieni la dama.
lessons-first-position-step-5 = Il Bianco va e viene.
lessons-first-position-step-6 = Entra nel biscacco.
lessons-first-position-step-7 = La dama deve uscire, o la pedina deve avanzare.
lessons-first-position-step-8 = La mossa chiave: allontanati, per girare verso la casella illuminata.
lessons-first-position-step-9 = Il Bianco rientra.
lessons-first-position-step-10 = La seconda dama va al suo posto.
lessons-first-position-step-11 = La dama bianca esce di nuovo.
lessons-first-position-step-12 = Attaccala, e prendi la sua casella nel biscacco.
lessons-first-position-step-13 = La dama bianca sguscia dall’altra parte.
lessons-first-position-step-14 = Ora, ovunque vada, la dama bianca viene mangiata o chiusa.
lessons-first-position-step-15 = Così la pedina deve avanzare, e presto intralcerà la sua stessa dama.
lessons-first-position-exercise-1-ask = La dama bianca è tornata nel biscacco. Una sola mossa guadagna un pezzo: trovala.
lessons-first-position-exercise-1-tip = Chiudile la porta.
lessons-first-position-exercise-1-done = Con la porta chiusa, il Bianco ha finito le mosse sicure.
lessons-first-position-exercise-2-ask = Trova la mossa chiave della Prima posizione. Nessun’altra vince.
lessons-first-position-exercise-2-tip = Allontanati, per poi fare il giro.
lessons-first-position-exercise-2-done = Ricorda bene questo tranquillo passo indietro.
lessons-first-position-exercise-3-ask = La pedina ha dovuto avanzare. Attaccala, e vinci la partita.
lessons-first-position-exercise-3-tip = Attacca la pedina da dietro.
lessons-first-position-exercise-3-done = Lasciata la sponda, la pedina diventa un bersaglio.
lessons-first-position-exercise-4-ask = Ora giocala dall’inizio, finché prendi un pezzo. Fai con calma.
lessons-first-position-exercise-4-tip = Prima vai alla porta del biscacco.
lessons-first-position-exercise-4-done = Ecco la Prima posizione, il finale più famoso del gioco.

## Second Position

lessons-second-position-title = Seconda posizione
lessons-second-position-text = Le due pedine bianche sono ferme sulle sponde. Porta a dama le tue una alla volta, con una dama di guardia al loro posto, poi fai due cambi.
lessons-second-position-step-1 = Se muovono, le pedine illuminate vengono mangiate. E tu hai l’opposizione.
lessons-second-position-step-2 = La tua dama ne controlla una, così questa pedina può andare a dama.
lessons-second-position-step-3 = La pedina supera la dama bianca, e hai una seconda dama.
lessons-second-position-step-4 = Riportala a fermare la pedina illuminata. È il cambio della guardia.
lessons-second-position-step-5 = Così liberi l’ultima pedina.
lessons-second-position-step-6 = Anche lei va a dama per la stessa strada.
lessons-second-position-step-7 = Cambia ancora la guardia, per fermare da davanti la pedina illuminata.
lessons-second-position-step-8 = La tua dama libera segue quella bianca nel biscacco, e viene attaccata.
lessons-second-position-step-9 = Lasciala lì, e fai il cambio.
lessons-second-position-step-10 = Il cambio ti è costato l’opposizione, e ha liberato una pedina.
lessons-second-position-step-11 = Mentre va a dama, stringi l’altra. Ora vince una sola mossa.
lessons-second-position-step-12 = Ecco pronto il secondo cambio.
lessons-second-position-step-13 = Una dama a testa, e l’opposizione è di nuovo tua. La dama bianca finirà in trappola.
lessons-second-position-exercise-1-ask = Le tue pedine sono tutte dame. Fai i due cambi, e vinci.
lessons-second-position-exercise-1-tip = Tieni ferme le due pedine bianche fino al primo cambio.
lessons-second-position-exercise-1-done = Il primo cambio ha ceduto l’opposizione, il secondo l’ha ripresa.
lessons-second-position-exercise-2-ask = Ora vinci partendo dall’inizio. Fai con calma.
lessons-second-position-exercise-2-tip = Fai partire la pedina che non è di guardia.
lessons-second-position-exercise-2-done = Ecco la Seconda posizione: lunga, ma ogni passo ha un perché.
lessons-second-position-exercise-3-ask = Ora difendi. Se muovi tu è patta: tienila per dieci mosse.
lessons-second-position-exercise-3-tip = Lascia le pedine dove sono.
lessons-second-position-exercise-3-done = Hai retto. Senza l’opposizione, il Bianco non ce la fa.

## Third Position

lessons-third-position-title = Terza posizione
lessons-third-position-text = Due dame trattengono la tua pedina in più. Liberala mettendole dietro una dama, poi fai il giro della damiera con una dama per forzare un cambio.
lessons-third-position-step-1 = Hai un pezzo in più, ma se esce subito la pedina illuminata è patta. Vince una sola mossa.
lessons-third-position-step-2 = Una dama gira dietro la pedina.
lessons-third-position-step-3 = Quando il Bianco si sposta, l’altra dama lascia la sponda.
lessons-third-position-step-4 = La prima dama prende posto sulla tua base.
lessons-third-position-step-5 = La seconda gira dietro la coppia bianca.
lessons-third-position-step-6 = La guardia bianca si è mossa: finalmente la pedina parte.
lessons-third-position-step-7 = La pedina arriva sulla sponda, dove il Bianco proverà ancora a fermarla.
lessons-third-position-step-8 = Una dama viene al centro.
lessons-third-position-step-9 = L’altra la raggiunge. Ora la dama illuminata resta dov’è.
lessons-third-position-step-10 = La compagna fa il lungo giro, per la sponda fino alla tua base.
lessons-third-position-step-11 = Da lì può appoggiare un cambio.
lessons-third-position-step-12 = Dama e pedina contro dama: il resto lo sai.
lessons-third-position-exercise-1-ask = Finisci il lungo giro, e forza il cambio.
lessons-third-position-exercise-1-tip = Lascia dov’è la dama al centro.
lessons-third-position-exercise-1-done = È la parte della Terza posizione che quasi tutti dimenticano.
lessons-third-position-exercise-2-ask = Ora vinci partendo dall’inizio. È il più difficile dei finali classici.
lessons-third-position-exercise-2-tip = Prima gira dietro la tua pedina.
lessons-third-position-exercise-2-done = Pochi ci riescono. Ben fatto.
lessons-third-position-exercise-3-ask = Ora difendi. Il Bianco ha messo una dama sulla casella sbagliata: tieni la patta per dieci mosse.
lessons-third-position-exercise-3-tip = Chiudi la dama che è dietro la pedina.
lessons-third-position-exercise-3-done = Hai retto. Basta una svista di chi è in vantaggio.

## Fourth Position

lessons-fourth-position-title = Quarta posizione
lessons-fourth-position-text = La tua pedina in più è ferma sulla sponda, e le dame bianche tengono il biscacco. Mettici accanto due dame, poi sacrifica la terza per chiudere il Bianco.
lessons-fourth-position-step-1 = Le pedine illuminate si fermano a vicenda. Se muovi tu vinci, se muove il Bianco è patta.
lessons-fourth-position-step-2 = Arretra, e fai muovere il Bianco.
lessons-fourth-position-step-3 = Questa dama fa il giro verso il biscacco.
lessons-fourth-position-step-4 = Eccola accanto alla tua dama sulla sponda.
lessons-fourth-position-step-5 = La terza dama torna di fronte alla pedina bianca.
lessons-fourth-position-step-6 = Ora sacrificala.
lessons-fourth-position-step-7 = Il Bianco deve mangiare, e la sua pedina intralcia le sue dame.
lessons-fourth-position-step-8 = Tre pezzi a testa, e il Bianco ne perde uno comunque muova.
lessons-fourth-position-exercise-1-ask = Le tue dame sono al loro posto. Sfonda.
lessons-fourth-position-exercise-1-tip = Attira fuori la pedina bianca.
lessons-fourth-position-exercise-1-done = Una dama data, e due pezzi presi.
lessons-fourth-position-exercise-2-ask = Ora vinci partendo dall’inizio.
lessons-fourth-position-exercise-2-tip = Un cambio alla pari dà solo la patta.
lessons-fourth-position-exercise-2-done = Ecco vinta la Quarta posizione.
lessons-fourth-position-exercise-3-ask = Ora difendi. Se muovi tu è patta: tienila per dieci mosse.
lessons-fourth-position-exercise-3-tip = Tieni la pedina a casa, e una dama nel biscacco.
lessons-fourth-position-exercise-3-done = Hai retto, con un pezzo in meno.

## Fifth Position

lessons-fifth-position-title = Quinta posizione
lessons-fifth-position-text = Cinque pedine a testa, e stai per finire le mosse sicure. Dai subito una pedina per guadagnare un tempo, poi riprendila con mosse forzate.
lessons-fifth-position-step-1 = Ogni mossa calma perde. L’unica uscita è dare una pedina.
lessons-fifth-position-step-2 = Hai una pedina in meno, ma tra le bianche c’è un buco.
lessons-fifth-position-step-3 = Il Bianco corre a dama. Tu punti la pedina illuminata.
lessons-fifth-position-step-4 = Non poteva salvarsi, e siete di nuovo pari.
lessons-fifth-position-step-5 = Una dama a testa, e il Bianco attacca. Cedi la pedina, e torna di corsa.
lessons-fifth-position-step-6 = Di nuovo con una pedina in meno, attacchi da dietro.
lessons-fifth-position-step-7 = Il Bianco sembra salvo. Dai un’altra pedina, per spostare la sua dama.
lessons-fifth-position-step-8 = Hai ripreso le due pedine, ed è patta.
lessons-fifth-position-exercise-1-ask = Trova l’uscita, e tieni la patta per dieci mosse.
lessons-fifth-position-exercise-1-tip = Se aspetti perdi. Dai una pedina.
lessons-fifth-position-exercise-1-done = Ecco salvata la Quinta posizione.
lessons-fifth-position-exercise-2-ask = Ora attacca. Il Bianco ha aspettato invece di dare una pedina: approfittane.
lessons-fifth-position-exercise-2-tip = Togli al Bianco le ultime mosse sicure.
lessons-fifth-position-exercise-2-done = Il sacrificio serve proprio a evitare questo.

## Payne's Draw

lessons-paynes-draw-title = La patta di Payne
lessons-paynes-draw-text = Due dame reggono contro due dame e una pedina, se la pedina è ancora sulla sponda. Una dama le fa la guardia, e l’altra aspetta lì vicino.
lessons-paynes-draw-step-1 = La pedina illuminata non supera la tua dama.
lessons-paynes-draw-step-2 = L’altra dama fa le mosse d’attesa.
lessons-paynes-draw-step-3 = Il Bianco attacca la guardia, e minaccia di mangiare le due dame.
lessons-paynes-draw-step-4 = Tu la sostieni, e ora aspetta il Bianco.
lessons-paynes-draw-step-5 = Spostati. La dama bianca intralcia la sua pedina.
lessons-paynes-draw-step-6 = Appena quella dama si muove, torna.
lessons-paynes-draw-step-7 = Attenzione: la mossa d’attesa di prima ora perde.
lessons-paynes-draw-step-8 = Aspetta invece sulla base, e il Bianco non conclude nulla.
lessons-paynes-draw-exercise-1-ask = Tieni la patta per dodici mosse.
lessons-paynes-draw-exercise-1-tip = Lascia la guardia dov’è.
lessons-paynes-draw-exercise-1-done = Hai retto. Ricordalo quando hai una pedina in meno.
lessons-paynes-draw-exercise-2-ask = Ora attacca. Il Bianco ha aspettato sulla casella sbagliata: vinci.
lessons-paynes-draw-exercise-2-tip = Attacca la guardia, e preparati a dare una dama.
lessons-paynes-draw-exercise-2-done = È bastata una mossa d’attesa distratta.

## The bridge

lessons-the-bridge-title = Il ponte
lessons-the-bridge-text = Due pedine sulla base non lasciano andare a dama una pedina sola. Per passare, l’avversario ne piazza una davanti a loro: quella è il tuo bersaglio.
lessons-the-bridge-step-1 = Le pedine illuminate sono il tuo ponte. Da sola, la bianca più avanti non passa.
lessons-the-bridge-step-2 = Muovi la dama verso quella pedina: intanto il ponte resta in piedi.
lessons-the-bridge-step-3 = Coperta dalla pedina illuminata, un’altra passa sotto il ponte.
lessons-the-bridge-step-4 = Attacca la pedina che la sostiene.
lessons-the-bridge-step-5 = Il Bianco va a dama appena in tempo. Devi mangiare, e poi mangia lui.
lessons-the-bridge-step-6 = È patta. I finali di ponte sono corse, spesso decise da una mossa.
lessons-the-bridge-exercise-1-ask = Hai il ponte, e i rinforzi del Bianco sono lontani. Prendi la pedina illuminata.
lessons-the-bridge-exercise-1-tip = Non c’è tempo da perdere.
lessons-the-bridge-exercise-1-done = Il ponte ha fermato la pedina fino all’arrivo della dama.
lessons-the-bridge-exercise-2-ask = Ora il ponte è del Bianco, e la sua dama arriva. Passa, e tieni la patta per sei mosse.
lessons-the-bridge-exercise-2-tip = Entra al riparo della tua pedina più avanti.
lessons-the-bridge-exercise-2-done = Appena in tempo.

## Petterson's Drawbridge

lessons-pettersons-drawbridge-title = Il ponte di Petterson
lessons-pettersons-drawbridge-text = Hai passato il ponte, e due dame attaccano la pedina che hai lasciato lì davanti. La tua dama la protegge da dietro, e deve scegliere bene le caselle.
lessons-pettersons-drawbridge-step-1 = Il Bianco vuole la pedina illuminata. Una sola mossa regge.
lessons-pettersons-drawbridge-step-2 = Il Bianco apre il ponte, per portare un terzo pezzo. Torna indietro.
lessons-pettersons-drawbridge-step-3 = Ora il Bianco attacca, e la tua dama va dietro la pedina.
lessons-pettersons-drawbridge-step-4 = Il Bianco dà una pedina per allontanare la tua dama.
lessons-pettersons-drawbridge-step-5 = Tre pezzi a testa. Hai una dama contro due: fai partire una pedina.
lessons-pettersons-drawbridge-step-6 = La pedina arriva sulla sponda, dove non può essere mangiata, ed è patta.
lessons-pettersons-drawbridge-exercise-1-ask = Proteggi la pedina più avanti, e tieni la patta per dieci mosse.
lessons-pettersons-drawbridge-exercise-1-tip = Resta dal lato da cui attacca il Bianco.
lessons-pettersons-drawbridge-exercise-1-done = Hai retto. Questo finale salva molte partite.
lessons-pettersons-drawbridge-exercise-2-ask = Ora attacca. La dama bianca si è allontanata dalla sua pedina: vinci.
lessons-pettersons-drawbridge-exercise-2-tip = Mettiti in mezzo.
lessons-pettersons-drawbridge-exercise-2-done = Lontana dal suo posto, la dama non ha salvato la pedina.
