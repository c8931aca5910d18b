## The controls

lessons-controls-title = Les commandes
lessons-controls-text = Touche une de tes pièces ou clique dessus : le damier montre où elle peut aller. Touche ensuite une case marquée, ou fais-y glisser la pièce.
lessons-controls-step-1 = Tu as les Rouges, les pièces de ton côté.
lessons-controls-step-2 = Choisis une pièce : le damier montre où elle peut aller.
lessons-controls-step-3 = Touche une de ces cases, ou fais-y glisser la pièce.
lessons-controls-step-4 = Puis c’est aux Blancs de jouer.
lessons-controls-step-5 = Mauvaise pièce ? Choisis-en simplement une autre.
lessons-controls-step-6 = Voici les dames anglaises : 64 cases, et les Rouges commencent. Le pion ne prend pas en arrière, la dame ne fait qu’un pas, et la prise la plus longue n’est pas obligatoire.
lessons-controls-exercise-1-ask = Touche la pièce éclairée, puis la case marquée au bord du damier.
lessons-controls-exercise-1-tip = Joue ta pièce de devant, tout à droite.
lessons-controls-exercise-1-done = C’est ton premier coup !
lessons-controls-exercise-2-ask = À présent, fais glisser une pièce sur la case éclairée, puis lâche-la.
lessons-controls-exercise-2-tip = Joue une pièce juste derrière cette case.
lessons-controls-exercise-2-done = Toucher ou faire glisser : fais comme tu préfères.
lessons-controls-exercise-3-ask = Une seule pièce peut aller sur la case éclairée. Touche tes pièces pour la trouver, puis joue-la.
lessons-controls-exercise-3-tip = Vise le trou sur le bord gauche.
lessons-controls-exercise-3-done = Trouvé ! Tu peux toujours toucher une pièce pour voir ses coups.

## The board and the goal

lessons-the-board-and-the-goal-title = Le damier et le but
lessons-the-board-and-the-goal-text = Chaque camp a douze pièces, les pions, et ne joue que sur les cases foncées. Tu gagnes si tu prends toutes les pièces adverses, ou si tu les bloques.
lessons-the-board-and-the-goal-step-1 = Douze pions chacun, sur les cases foncées. Les Rouges commencent toujours.
lessons-the-board-and-the-goal-step-2 = On joue chacun son tour, un coup à la fois.
lessons-the-board-and-the-goal-step-3 = Pour prendre une pièce, saute par-dessus, sur la case vide derrière.
lessons-the-board-and-the-goal-step-4 = La pièce sautée quitte le damier.
lessons-the-board-and-the-goal-step-5 = Si tu n’as plus de pièce, ou ne peux plus jouer, tu as perdu.
lessons-the-board-and-the-goal-step-6 = La partie est nulle par accord, ou si la même position se présente trois fois.
lessons-the-board-and-the-goal-step-7 = Elle est nulle aussi après 40 coups chacun sans prise ni coup de pion.
lessons-the-board-and-the-goal-exercise-1-ask = Il reste un pion blanc. Saute par-dessus pour gagner.
lessons-the-board-and-the-goal-exercise-1-done = Les Blancs n’ont plus de pièce : tu gagnes.
lessons-the-board-and-the-goal-exercise-2-ask = Le dernier pion blanc n’a qu’un chemin. Bloque-le : il ne doit ni avancer ni prendre.
lessons-the-board-and-the-goal-exercise-2-tip = Barre-lui la route, avec un pion derrière toi.
lessons-the-board-and-the-goal-exercise-2-done = Les Blancs ont une pièce mais aucun coup : tu gagnes.
lessons-the-board-and-the-goal-exercise-3-ask = Ne laisse aucun coup aux deux pions blancs.
lessons-the-board-and-the-goal-exercise-3-tip = L’un est déjà coincé. Bloque l’autre.
lessons-the-board-and-the-goal-exercise-3-done = Les deux pions sont bloqués : la partie est à toi.

## How a man moves

lessons-moving-title = La marche du pion
lessons-moving-text = Un pion avance d’une case en diagonale, sur une case vide. Il ne recule jamais : chaque pas est donc définitif.
lessons-moving-step-1 = Ce pion peut avancer à gauche ou à droite.
lessons-moving-step-2 = Il avance d’une seule case, et reste sur les cases foncées.
lessons-moving-step-3 = Les pions blancs vont dans l’autre sens, vers toi.
lessons-moving-step-4 = Ton pion peut encore avancer, mais jamais reculer.
lessons-moving-step-5 = Les pions de derrière peuvent jouer dès qu’une case se libère devant eux.
lessons-moving-exercise-1-ask = Joue un pion sur le bord gauche ou droit du damier.
lessons-moving-exercise-1-tip = Deux de tes pions sont à un pas d’un bord.
lessons-moving-exercise-1-done = Un pas en avant, en diagonale. C’est tout !
lessons-moving-exercise-2-ask = En deux coups, amène un pion sur la case éclairée, au milieu du damier.
lessons-moving-exercise-2-tip = Joue ton pion de devant, vers la gauche.
lessons-moving-exercise-2-done = Deux pas sur la même diagonale.
lessons-moving-exercise-3-ask = Atteins la case éclairée en trois coups. Attention, on ne recule pas.
lessons-moving-exercise-3-tip = Pars de cette case et redescends la diagonale.
lessons-moving-exercise-3-done = Bien calculé. Un pion ne recule pas : mieux vaut prévoir.

## Capturing

lessons-capturing-title = La prise
lessons-capturing-text = Si une pièce adverse est devant ton pion, en diagonale, avec une case vide derrière elle, tu sautes par-dessus et tu la prends. Un pion ne prend qu’en avant.
lessons-capturing-step-1 = Le pion blanc touche le tien, avec une case vide derrière lui.
lessons-capturing-step-2 = Tu le sautes, et il quitte le damier.
lessons-capturing-step-3 = Les Blancs reprennent : un pion chacun, c’est un échange.
lessons-capturing-step-4 = Pour prendre, il faut toujours une case d’arrivée vide.
lessons-capturing-step-5 = Les Blancs s’approchent.
lessons-capturing-step-6 = Ces deux pions se touchent sans pouvoir prendre : chacun a un allié derrière lui.
lessons-capturing-exercise-1-ask = Un pion blanc est entré loin dans ton camp. Prends-le.
lessons-capturing-exercise-1-done = Par-dessus, sur la case vide, et le voilà pris.
lessons-capturing-exercise-2-ask = Deux de tes pions touchent le pion blanc de tête, mais un seul a une case d’arrivée. Fais la prise.
lessons-capturing-exercise-2-done = L’autre prise était bloquée : on ne saute pas deux pièces collées.
lessons-capturing-exercise-3-ask = Un pion blanc s’est trop avancé. Attaque-le au premier coup, et prends-le au second.
lessons-capturing-exercise-3-tip = Attaque depuis le bord, où il ne peut pas te prendre.
lessons-capturing-exercise-3-done = Il ne pouvait pas s’échapper.

## Chains of jumps

lessons-chains-title = Les rafles
lessons-chains-text = Si ta pièce peut encore prendre après une prise, elle doit continuer : c’est une rafle. Elle compte pour un seul coup, et peut changer de direction.
lessons-chains-step-1 = Après le premier saut, ce pion arrive devant un autre pion blanc.
lessons-chains-step-2 = Il saute donc encore, et en prend deux d’un coup.
lessons-chains-step-3 = Touche chaque case d’arrivée, ou juste la dernière si un seul chemin y mène.
lessons-chains-exercise-1-ask = Prends deux pions en un coup.
lessons-chains-exercise-1-done = Deux sauts, un seul coup.
lessons-chains-exercise-2-ask = Ton pion peut prendre à gauche ou à droite. Choisis le côté qui en prend deux.
lessons-chains-exercise-2-tip = Regarde où arrive chaque premier saut.
lessons-chains-exercise-2-done = Un zigzag ! Cherche toujours le saut suivant.
lessons-chains-exercise-3-ask = Deux de tes pions peuvent prendre. Trouve la rafle de trois pions.
lessons-chains-exercise-3-tip = Essaie l’autre pion.
lessons-chains-exercise-3-done = Trois pions en un seul coup.

## You must capture

lessons-compulsory-capture-title = La prise obligatoire
lessons-compulsory-capture-text = Si tu peux prendre, tu dois prendre, et ton adversaire aussi. S’il y a plusieurs prises, tu choisis celle que tu veux, même une plus courte.
lessons-compulsory-capture-step-1 = Sans rien à prendre, tu peux jouer tout pion qui a de la place.
lessons-compulsory-capture-step-2 = Tu avances.
lessons-compulsory-capture-step-3 = Tu peux prendre : aucun autre coup n’est permis.
lessons-compulsory-capture-step-4 = Les Blancs aussi doivent prendre, mais ils ont le choix.
lessons-compulsory-capture-step-5 = Si une pièce refuse de bouger, cherche une prise : le damier te la montre.
lessons-compulsory-capture-exercise-1-ask = Essaie le coup que tu veux. Un seul est permis : vois-tu pourquoi ?
lessons-compulsory-capture-exercise-1-done = Il y avait une prise : tu devais la faire.
lessons-compulsory-capture-exercise-2-ask = Tu dois prendre, mais tu as le choix. Trouve la prise qui ne met aucun de tes pions en danger.
lessons-compulsory-capture-exercise-2-tip = Essaie l’autre prise.
lessons-compulsory-capture-exercise-2-done = Tu as pris un pion, sans rien laisser aux Blancs.
lessons-compulsory-capture-exercise-3-ask = La règle vaut aussi pour les Blancs. Offre un pion qu’ils doivent prendre, puis reprends.
lessons-compulsory-capture-exercise-3-tip = Place-toi devant le pion blanc le plus proche.
lessons-compulsory-capture-exercise-3-done = Les Blancs n’avaient pas le choix. Forcer une prise est la clé de la tactique.

## Crowning a king

lessons-crowning-title = Aller à dame
lessons-crowning-text = Un pion qui atteint la dernière rangée est couronné et devient dame. Le coup s’arrête toujours là, même si la nouvelle dame pouvait encore prendre.
lessons-crowning-step-1 = Un pas ou un saut sur la dernière rangée vaut une couronne.
lessons-crowning-step-2 = Ton pion est devenu dame, et son coup est fini, même avec une autre prise en vue.
lessons-crowning-step-3 = Les pions blancs vont à dame sur ta rangée de fond.
lessons-crowning-step-4 = Au tour suivant, ta nouvelle dame peut prendre.
lessons-crowning-exercise-1-ask = Mène un pion à dame.
lessons-crowning-exercise-1-tip = Quel pion est à un pas de la dernière rangée ?
lessons-crowning-exercise-1-done = Ta première dame !
lessons-crowning-exercise-2-ask = Tu as deux prises. Choisis celle qui mène à dame.
lessons-crowning-exercise-2-tip = Regarde tout en haut du damier.
lessons-crowning-exercise-2-done = Une prise et une dame en un coup.
lessons-crowning-exercise-3-ask = Va à dame en deux coups, sans te faire prendre par le gardien blanc.
lessons-crowning-exercise-3-tip = Faufile-toi le long du bord.
lessons-crowning-exercise-3-done = Tu as échappé au gardien.

## How a king moves

lessons-kings-title = La marche de la dame
lessons-kings-text = La dame se déplace et prend en avant comme en arrière, mais toujours d’une seule case. Elle est forte, mais même un pion peut la prendre.
lessons-kings-step-1 = Ta dame peut revenir vers toi.
lessons-kings-step-2 = En plein damier, elle a quatre coups ; un pion en a deux.
lessons-kings-step-3 = La dame blanche est tout aussi libre.
lessons-kings-step-4 = Une dame peut attaquer un pion par-derrière : il ne peut pas riposter.
lessons-kings-step-5 = Les Blancs ne voient rien.
lessons-kings-step-6 = La dame prend en arrière.
lessons-kings-exercise-1-ask = Recule ta dame d’une case, vers ton camp.
lessons-kings-exercise-1-tip = Ta dame, c’est la pièce couronnée.
lessons-kings-exercise-1-done = Seule une dame peut faire cela.
lessons-kings-exercise-2-ask = Une couronne ne protège pas. Prends la dame blanche avec un pion.
lessons-kings-exercise-2-done = Une dame se prend comme toute autre pièce.
lessons-kings-exercise-3-ask = Prends deux pions en un coup, en arrière puis en avant.
lessons-kings-exercise-3-tip = Commence par sauter vers ton camp.
lessons-kings-exercise-3-done = La rafle d’une dame peut tourner dans tous les sens.
lessons-kings-exercise-4-ask = Prends les quatre pions blancs en un coup.
lessons-kings-exercise-4-tip = Seule la dame peut faire demi-tour.
lessons-kings-exercise-4-done = Un tour complet, et retour au départ !

## Reading moves

lessons-reading-moves-title = Lire les coups
lessons-reading-moves-text = Chaque case foncée a un numéro, pour noter un coup ainsi : 11-15. Tu n’en as pas besoin pour jouer, mais les listes de coups et les livres s’en servent.
lessons-reading-moves-step-1 = On compte depuis la rangée de fond des Rouges : de 1 à 4, de droite à gauche.
lessons-reading-moves-step-2 = Quatre numéros par rangée, jusqu’à celle des Blancs, de 29 à 32.
lessons-reading-moves-step-3 = Un coup, c’est la case de départ, puis la case d’arrivée. Voici 11-15.
lessons-reading-moves-step-4 = Les Blancs ont les mêmes numéros. Ils vont jouer 22-18.
lessons-reading-moves-step-5 = Pour une prise, un x remplace le tiret : la tienne s’écrit 15x22.
lessons-reading-moves-step-6 = Pour une rafle, on note chaque case d’arrivée : 9x18x27.
lessons-reading-moves-hunt-1-ask = Chaque rangée va de droite à gauche.
lessons-reading-moves-hunt-1-done = Les petits numéros sont de ton côté, les grands chez les Blancs.
lessons-reading-moves-hunt-2-ask = Sans les numéros, cette fois. Les rangées finissent à gauche par 4, 8, 12…
lessons-reading-moves-hunt-2-done = Compte de quatre en quatre pour trouver toute case. Les Réglages peuvent aussi afficher les numéros.
lessons-reading-moves-exercise-1-ask = Joue 9-14.
lessons-reading-moves-exercise-1-tip = Pars de 9, et arrive en 14.
lessons-reading-moves-exercise-1-done = De 9 à 14 : tu as lu ton premier coup.
lessons-reading-moves-exercise-2-ask = La partie a commencé par 11-15, 23-19. Joue 8-11.
lessons-reading-moves-exercise-2-tip = Deux pions peuvent aller en 11. Joue celui en 8.
lessons-reading-moves-exercise-2-done = Le premier numéro dit quel pion joue.
lessons-reading-moves-exercise-3-ask = Joue 10x19x26.
lessons-reading-moves-exercise-3-tip = Pose-toi en 19, puis en 26.
lessons-reading-moves-exercise-3-done = Chaque x est un saut. Tu sais lire toutes les parties.

## Hold the centre

lessons-hold-the-centre-title = Tiens le centre
lessons-hold-the-centre-text = Au milieu du damier, les pions ont plus de coups que sur les côtés. Mène tes pions vers les huit cases du centre, et soutiens-les.
lessons-hold-the-centre-step-1 = Les huit cases éclairées forment le centre, et tous ces coups y mènent.
lessons-hold-the-centre-step-2 = Au centre, ton pion a deux chemins.
lessons-hold-the-centre-step-3 = Le pion blanc, au bord, n’en a qu’un.
lessons-hold-the-centre-step-4 = Amène un allié derrière : ton pion de tête ne peut être pris d’aucun côté.
lessons-hold-the-centre-step-5 = Les Blancs restent sur l’aile.
lessons-hold-the-centre-step-6 = Tu as quatre pions au centre, et les Blancs deux.
lessons-hold-the-centre-exercise-1-ask = Commence la partie par un coup au centre.
lessons-hold-the-centre-exercise-1-tip = Vise une des deux cases du milieu devant toi.
lessons-hold-the-centre-exercise-1-done = Un bon début : ce pion a deux chemins.
lessons-hold-the-centre-exercise-2-ask = Joue un pion au centre, là où il ne peut pas être pris.
lessons-hold-the-centre-exercise-2-tip = Trouve une case du centre avec un allié derrière.
lessons-hold-the-centre-exercise-2-done = Au centre, avec un allié dans le dos.
lessons-hold-the-centre-exercise-3-ask = Deux pions peuvent aller sur la case éclairée. Avance le bon au centre.
lessons-hold-the-centre-exercise-3-tip = Quel pion doit rester en soutien ?
lessons-hold-the-centre-exercise-3-done = L’autre pion est resté derrière pour le protéger.
lessons-hold-the-centre-exercise-4-ask = Occupe la case éclairée. Attention : un des coups cache un piège.
lessons-hold-the-centre-exercise-4-tip = Joue le pion de gauche, pour ne pas ouvrir de trou.
lessons-hold-the-centre-exercise-4-done = Oui. L’autre coup laissait un trou pour une rafle de deux.
lessons-hold-the-centre-exercise-5-ask = La place manque. Trouve le seul coup sûr : il est au centre.
lessons-hold-the-centre-exercise-5-tip = Quel pion n’en protège aucun autre ?
lessons-hold-the-centre-exercise-5-done = Le centre t’a donné un coup quand les côtés n’en avaient plus.

## Keep the back row

lessons-keep-the-back-row-title = Garde ta rangée de fond
lessons-keep-the-back-row-text = Ton adversaire ne va à dame que sur ta rangée de fond : tes pions y sont des gardiens. Joue d’abord les autres, et ne la quitte pas sans raison.
lessons-keep-the-back-row-step-1 = Le pion blanc est à deux pas de la couronne.
lessons-keep-the-back-row-step-2 = Mais tes deux gardiens barrent ses deux chemins.
lessons-keep-the-back-row-step-3 = Si un gardien s’écartait, le pion entrerait.
lessons-keep-the-back-row-step-4 = Laisse-les donc en place, et joue un autre pion.
lessons-keep-the-back-row-step-5 = Si les Blancs insistent, un gardien les attend.
lessons-keep-the-back-row-step-6 = Gagner un pion est une bonne raison de quitter le fond.
lessons-keep-the-back-row-exercise-1-ask = Joue un coup sûr qui laisse les quatre gardiens en place.
lessons-keep-the-back-row-exercise-1-tip = Essaie un pion de la deuxième ou troisième rangée.
lessons-keep-the-back-row-exercise-1-done = Ta rangée de fond est intacte.
lessons-keep-the-back-row-exercise-2-ask = Un pion blanc est à ta porte. Joue un coup sûr qui ne le laisse pas passer.
lessons-keep-the-back-row-exercise-2-tip = Tes gardiens sont bien là où ils sont.
lessons-keep-the-back-row-exercise-2-done = Les gardiens restent, et ce pion ne passera pas tout seul.
lessons-keep-the-back-row-exercise-3-ask = Un seul coup garde à la fois ta rangée de fond et tous tes pions. Trouve-le.
lessons-keep-the-back-row-exercise-3-tip = Cherche une case avec un allié derrière.
lessons-keep-the-back-row-exercise-3-done = Sûr, au centre, et les gardiens sont toujours en place.
lessons-keep-the-back-row-exercise-4-ask = Tôt ou tard, un gardien doit jouer. Choisis-en un dont le départ ne donne pas de dame.
lessons-keep-the-back-row-exercise-4-tip = Attention aux rafles qui finissent sur ta rangée de fond.
lessons-keep-the-back-row-exercise-4-done = Avant de bouger un gardien, regarde ce qu’il empêchait.
lessons-keep-the-back-row-exercise-5-ask = Ici, tu as une bonne raison de quitter le fond. Gagne un pion.
lessons-keep-the-back-row-exercise-5-tip = Attaque le pion qui s’est trop avancé.
lessons-keep-the-back-row-exercise-5-done = Un pion de plus vaut mieux qu’un gardien.

## Look at the reply

lessons-look-at-the-reply-title = Regarde la réponse
lessons-look-at-the-reply-text = Avant chaque coup, demande-toi ce que ton adversaire pourra faire. Cherche d’abord les prises, et surtout les rafles par les trous entre tes pions.
lessons-look-at-the-reply-step-1 = Avant de jouer, cherche ce que veulent les Blancs.
lessons-look-at-the-reply-step-2 = Ils menacent de prendre deux pions et d’aller à dame.
lessons-look-at-the-reply-step-3 = Fuir en avant ne sert à rien : un autre pion prendrait le tien.
lessons-look-at-the-reply-step-4 = Mais pour prendre, il faut une case d’arrivée vide.
lessons-look-at-the-reply-step-5 = Bouche cette case, et la menace disparaît.
lessons-look-at-the-reply-exercise-1-ask = Les Blancs menacent une rafle de deux. Empêche-la.
lessons-look-at-the-reply-exercise-1-tip = Bouche la case où ils arriveraient.
lessons-look-at-the-reply-exercise-1-done = Pas de case d’arrivée, pas de prise.
lessons-look-at-the-reply-exercise-2-ask = Quatre de tes cinq coups perdent quelque chose. Regarde chaque réponse, et trouve le coup sûr.
lessons-look-at-the-reply-exercise-2-tip = Imagine le damier après ton coup.
lessons-look-at-the-reply-exercise-2-done = Tu as regardé avant de jouer. Fais-le à chaque tour.
lessons-look-at-the-reply-exercise-3-ask = Un de tes pions est attaqué. Sauve-le sans en perdre un autre.
lessons-look-at-the-reply-exercise-3-tip = Mieux vaut parfois protéger que fuir.
lessons-look-at-the-reply-exercise-3-done = Protégé ! En fuyant, tu perdais un pion sur un sacrifice.
lessons-look-at-the-reply-exercise-4-ask = Les Blancs veulent donner un pion sur la case éclairée, puis en prendre deux. Déjoue ce plan.
lessons-look-at-the-reply-exercise-4-tip = Joue un de tes deux pions de tête.
lessons-look-at-the-reply-exercise-4-done = Tu as vu le piège un coup à l’avance.
lessons-look-at-the-reply-exercise-5-ask = Ton pion éclairé va être piégé. Trouve le seul coup qui garde l’égalité.
lessons-look-at-the-reply-exercise-5-tip = Échange-le tant qu’il est temps.
lessons-look-at-the-reply-exercise-5-done = Tu as vu le danger à temps, et obtenu un pion en échange.

## Use the edge with care

lessons-use-the-edge-with-care-title = Méfie-toi du bord
lessons-use-the-edge-with-care-text = Au bord, une pièce ne peut pas être prise, mais elle a deux fois moins de coups. Vas-y pour t’abriter ou avec une idée, pas par habitude.
lessons-use-the-edge-with-care-step-1 = Ce pion peut aller vers le centre ou vers le bord.
lessons-use-the-edge-with-care-step-2 = Au bord, rien ne peut le prendre : il n’y a pas de case d’arrivée.
lessons-use-the-edge-with-care-step-3 = Les Blancs vont au centre, et ont deux chemins.
lessons-use-the-edge-with-care-step-4 = Ton pion n’en a qu’un, et les Blancs le surveillent.
lessons-use-the-edge-with-care-step-5 = Un pion au bord, ce n’est pas grave, mais mène les autres au centre.
lessons-use-the-edge-with-care-exercise-1-ask = Rien n’est en danger. Joue un coup sûr, sans aller au bord.
lessons-use-the-edge-with-care-exercise-1-tip = Essaie de faire monter un pion de l’arrière.
lessons-use-the-edge-with-care-exercise-1-done = Bien. Garde le bord pour quand il le faudra.
lessons-use-the-edge-with-care-exercise-2-ask = Cette fois, il te faut le bord. Mets ton pion attaqué à l’abri.
lessons-use-the-edge-with-care-exercise-2-tip = Lequel de tes pions peut être pris ?
lessons-use-the-edge-with-care-exercise-2-done = Là, rien ne peut le prendre.
lessons-use-the-edge-with-care-exercise-3-ask = Un pion au bord est un soutien sûr. Offre un pion devant lui, et reprends-en deux.
lessons-use-the-edge-with-care-exercise-3-tip = Regarde tes pions de gauche.
lessons-use-the-edge-with-care-exercise-3-done = Imprenable, le pion du bord a riposté deux fois.
lessons-use-the-edge-with-care-exercise-4-ask = Le pion blanc au bord n’a aucun pas sûr. Retire aux Blancs leurs autres coups sûrs, et gagne un pion.
lessons-use-the-edge-with-care-exercise-4-tip = Un pas vers le bord surveille la dernière case libre.
lessons-use-the-edge-with-care-exercise-4-done = Les Blancs n’avaient plus de coup sûr. Un pion coincé ne sert à rien.
lessons-use-the-edge-with-care-exercise-5-ask = Les pions blancs sont tassés aux bords. Trouve le coup calme qui en gagne un.
lessons-use-the-edge-with-care-exercise-5-tip = Joue ton pion de tête, et regarde la réponse.
lessons-use-the-edge-with-care-exercise-5-done = Chaque coup blanc perdait un pion. C’est le prix du bord.

## Trade when ahead

lessons-trade-when-ahead-title = Échange quand tu mènes
lessons-trade-when-ahead-text = Un pion de plus compte peu à douze contre onze, mais à deux contre un, il gagne le plus souvent. Échange donc quand tu mènes, et pas quand tu as du retard.
lessons-trade-when-ahead-step-1 = Tu as six pions contre cinq.
lessons-trade-when-ahead-step-2 = Cherche un pion à offrir, avec un allié prêt à reprendre.
lessons-trade-when-ahead-step-3 = Les Blancs doivent prendre.
lessons-trade-when-ahead-step-4 = Et tu reprends.
lessons-trade-when-ahead-step-5 = Cinq contre quatre : le même pion de plus, et moins de monde pour l’arrêter.
lessons-trade-when-ahead-exercise-1-ask = Tu as un pion de plus. Force un échange.
lessons-trade-when-ahead-exercise-1-tip = Offre un pion que tu peux venger.
lessons-trade-when-ahead-exercise-1-done = Trois contre deux : la finale est gagnée.
lessons-trade-when-ahead-exercise-2-ask = Tu mènes par dix pions à neuf. Échange le pion blanc de tête.
lessons-trade-when-ahead-exercise-2-tip = Place-toi devant ce pion, pour le forcer à prendre.
lessons-trade-when-ahead-exercise-2-done = Neuf contre huit. Chaque échange rapproche du gain.
lessons-trade-when-ahead-exercise-3-ask = Plusieurs coups offrent un pion, mais un seul est un échange égal. Trouve-le.
lessons-trade-when-ahead-exercise-3-tip = Vérifie que les Blancs n’en prennent qu’un.
lessons-trade-when-ahead-exercise-3-done = Un pour un, et tu as toujours une pièce de plus.
lessons-trade-when-ahead-exercise-4-ask = Cette fois, tu as un pion de moins. Joue un coup sûr qui évite tout échange forcé.
lessons-trade-when-ahead-exercise-4-tip = Lequel de tes pions pourrait être forcé de prendre ?
lessons-trade-when-ahead-exercise-4-done = Plus il reste de pions, plus les Blancs risquent de se tromper.
lessons-trade-when-ahead-exercise-5-ask = Tu as une pièce de plus. Force un échange deux pour deux.
lessons-trade-when-ahead-exercise-5-tip = Laisse les Blancs prendre deux fois, puis regarde ton pion du bord droit.
lessons-trade-when-ahead-exercise-5-done = Quatre contre trois, et une dame en prime.

## The fork

lessons-the-fork-title = La fourchette
lessons-the-fork-text = Une fourchette attaque deux pièces à la fois : une seule peut être sauvée. Quand une dame se glisse juste entre deux pièces, on appelle cela la lunette.
lessons-the-fork-step-1 = Deux pions blancs sont côte à côte, sans allié proche.
lessons-the-fork-step-2 = Ta dame attaque les deux à la fois.
lessons-the-fork-step-3 = Les Blancs n’en sauvent qu’un.
lessons-the-fork-step-4 = Tu prends l’autre.
lessons-the-fork-exercise-1-ask = Attaque deux pions avec ta dame, et gagnes-en un.
lessons-the-fork-exercise-1-tip = Trouve la case qui touche les deux.
lessons-the-fork-exercise-1-done = Deux menaces, et un seul coup pour les parer.
lessons-the-fork-exercise-2-ask = Joue la lunette : glisse-toi entre les dames blanches, et gagnes-en une.
lessons-the-fork-exercise-2-tip = Cherche le trou sur leur diagonale.
lessons-the-fork-exercise-2-done = Voilà la lunette. Aucune dame ne pouvait te prendre : l’autre la gênait.
lessons-the-fork-exercise-3-ask = Trouve la lunette sur un damier plus rempli.
lessons-the-fork-exercise-3-tip = Quelles dames ont une seule case entre elles ?
lessons-the-fork-exercise-3-done = Une dame s’est sauvée, mais pas les deux.
lessons-the-fork-exercise-4-ask = Pas encore de fourchette. Chasse un pion pour en créer une.
lessons-the-fork-exercise-4-tip = Attaque d’abord un pion par-derrière.
lessons-the-fork-exercise-4-done = La première menace a préparé la seconde.
lessons-the-fork-exercise-5-ask = Ton pion éclairé est attaqué. Sauve-le en menaçant à ton tour, et prépare une fourchette.
lessons-the-fork-exercise-5-tip = Un pion qui joue libère aussi sa case.
lessons-the-fork-exercise-5-done = Tu as changé la défense en attaque, et gagné un pion.

## The sacrifice

lessons-the-sacrifice-title = Le sacrifice
lessons-the-sacrifice-text = La prise est obligatoire : tu peux donc envoyer une pièce adverse où tu veux. Donne un pion, et reprends-en deux ou trois : c’est une combinaison.
lessons-the-sacrifice-step-1 = Ce coup a l’air d’une gaffe.
lessons-the-sacrifice-step-2 = Les Blancs sont obligés de prendre le pion.
lessons-the-sacrifice-step-3 = Mais leur pion se retrouve aligné avec un autre.
lessons-the-sacrifice-step-4 = Un pion donné, deux pris.
lessons-the-sacrifice-exercise-1-ask = Donne un pion pour en prendre deux.
lessons-the-sacrifice-exercise-1-tip = Quel pion blanc bloque ta prise ?
lessons-the-sacrifice-exercise-1-done = Tu as écarté le gêneur, et pris deux pions pour un.
lessons-the-sacrifice-exercise-2-ask = Trouve le deux-pour-un.
lessons-the-sacrifice-exercise-2-tip = Essaie chaque coup qui force une prise.
lessons-the-sacrifice-exercise-2-done = Deux pour un.
lessons-the-sacrifice-exercise-3-ask = Ce damier bien rempli cache une combinaison. Trouve-la, et choisis la bonne reprise.
lessons-the-sacrifice-exercise-3-tip = Regarde le côté droit du damier.
lessons-the-sacrifice-exercise-3-done = De tels coups décident de bien des parties.
lessons-the-sacrifice-exercise-4-ask = Donne un pion pour en prendre trois.
lessons-the-sacrifice-exercise-4-tip = Tu peux offrir un pion en le laissant où il est.
lessons-the-sacrifice-exercise-4-done = Trois pour un, et une dame !
lessons-the-sacrifice-exercise-5-ask = Donne deux pions, l’un après l’autre, pour en prendre trois.
lessons-the-sacrifice-exercise-5-tip = Attire d’abord un pion hors du bord gauche.
lessons-the-sacrifice-exercise-5-done = Trois pour deux. Chaque coup blanc était forcé.

## Kings at work

lessons-kings-at-work-title = Les dames au travail
lessons-kings-at-work-text = Sur la dernière rangée, une dame ne sert à rien : sors-la. Les pions ne reculent pas : une dame peut leur barrer la route, et une autre attaquer par-derrière.
lessons-kings-at-work-step-1 = Ta dame éclairée retient deux pions : aucun n’avance sans danger.
lessons-kings-at-work-step-2 = Laisse-la donc là, et amène l’autre dame derrière eux.
lessons-kings-at-work-step-3 = Les Blancs ne peuvent qu’attendre.
lessons-kings-at-work-step-4 = Un pion est attaqué, et il ne peut pas reculer.
lessons-kings-at-work-step-5 = Les secours arrivent trop tard.
lessons-kings-at-work-step-6 = Une dame a retenu, l’autre a frappé.
lessons-kings-at-work-exercise-1-ask = Une de tes dames est devant le pion blanc. Attaque-le avec l’autre.
lessons-kings-at-work-exercise-1-tip = Arrive par-derrière.
lessons-kings-at-work-exercise-1-done = Une dame pour retenir, une pour frapper.
lessons-kings-at-work-exercise-2-ask = Fais travailler ta dame : attaque un pion qui ne peut pas fuir.
lessons-kings-at-work-exercise-2-tip = Tes pions surveillent les cases devant lui.
lessons-kings-at-work-exercise-2-done = Tes pions l’ont retenu, et la dame a fait le reste.
lessons-kings-at-work-exercise-3-ask = Les pions blancs ont tous avancé. Passe derrière eux avec ta dame, et gagnes-en un.
lessons-kings-at-work-exercise-3-tip = Attaque le pion le plus proche de ta dame.
lessons-kings-at-work-exercise-3-done = Les pions n’ont pas d’yeux dans le dos. Gare à la dame derrière eux !
lessons-kings-at-work-exercise-4-ask = Une de tes dames en gêne une autre. Joue-la sur la bonne case, et gagne un pion.
lessons-kings-at-work-exercise-4-tip = Libère la case d’arrivée, et surveille la sortie.
lessons-kings-at-work-exercise-4-done = En un coup, elle a ouvert la voie et fermé la sortie.
lessons-kings-at-work-exercise-5-ask = Le pion blanc éclairé ne peut pas fuir. Trouve le chemin de ta dame, et gagne-le.
lessons-kings-at-work-exercise-5-tip = Fais le tour par-derrière.
lessons-kings-at-work-exercise-5-done = Un pion ne recule pas : ta dame a eu le temps de faire le tour.

## Two kings against one

lessons-two-kings-against-one-title = Deux dames contre une
lessons-two-kings-against-one-text = Une dame seule se cache dans un double coin, où elle fait la navette entre deux cases. Entre dans le coin pour la chasser, puis piège-la au bord.
lessons-two-kings-against-one-step-1 = La dame blanche fait la navette entre les deux cases éclairées : le double coin.
lessons-two-kings-against-one-step-2 = Amène une dame tout contre le coin.
lessons-two-kings-against-one-step-3 = Les Blancs l’attaquent, et menacent tes deux dames.
lessons-two-kings-against-one-step-4 = Ta seconde dame la soutient.
lessons-two-kings-against-one-step-5 = Les Blancs n’ont qu’un coup.
lessons-two-kings-against-one-step-6 = À ton tour d’entrer dans le coin.
lessons-two-kings-against-one-step-7 = Les Blancs doivent sortir.
lessons-two-kings-against-one-step-8 = Occupe l’autre case du coin, en attaquant la dame.
lessons-two-kings-against-one-step-9 = Elle file le long du bord.
lessons-two-kings-against-one-step-10 = Ta dame libre va lui couper la route.
lessons-two-kings-against-one-step-11 = Les Blancs tentent de quitter le bord.
lessons-two-kings-against-one-step-12 = Tu barres le passage.
lessons-two-kings-against-one-step-13 = La voilà de retour au bord.
lessons-two-kings-against-one-step-14 = Piégée : où qu’elle aille, elle est prise.
lessons-two-kings-against-one-exercise-1-ask = La dame blanche est au bord. Piège-la, et gagne en deux coups.
lessons-two-kings-against-one-exercise-1-tip = Surveille la sortie que ton autre dame laisse libre.
lessons-two-kings-against-one-exercise-1-done = Piégée, puis prise. Ces finales se terminent ainsi.
lessons-two-kings-against-one-exercise-2-ask = La dame blanche est hors de son coin. Finis la partie.
lessons-two-kings-against-one-exercise-2-tip = Garde tes dames hors de sa portée.
lessons-two-kings-against-one-exercise-2-done = Bravo. Hors d’un double coin, une dame seule ne tient pas longtemps.
lessons-two-kings-against-one-exercise-3-ask = Chasse la dame blanche du double coin, et gagne.
lessons-two-kings-against-one-exercise-3-tip = Approche d’abord ta seconde dame.
lessons-two-kings-against-one-exercise-3-done = Voilà toute la méthode : approcher, entrer, piéger.
lessons-two-kings-against-one-exercise-4-ask = Cette fois, en plein damier. Suis la dame blanche où qu’elle se cache, et gagne.
lessons-two-kings-against-one-exercise-4-tip = Ne va pas à côté d’elle sans soutien.
lessons-two-kings-against-one-exercise-4-done = Tu sais maintenant gagner cette finale à chaque fois.

## Three kings against two

lessons-three-kings-against-two-title = Trois dames contre deux
lessons-three-kings-against-two-text = Ne cours pas après les deux dames. Garde tes trois dames groupées et force un échange, puisque tu sais gagner à deux contre une.
lessons-three-kings-against-two-step-1 = Les Blancs ont une dame près de chaque double coin.
lessons-three-kings-against-two-step-2 = Regroupe tes dames au milieu, entre les deux.
lessons-three-kings-against-two-step-3 = Une dame entre dans son coin.
lessons-three-kings-against-two-step-4 = Suis-la jusqu’à la porte.
lessons-three-kings-against-two-step-5 = L’autre se cache aussi.
lessons-three-kings-against-two-step-6 = Suis-la, elle aussi.
lessons-three-kings-against-two-step-7 = Les Blancs attaquent une dame.
lessons-three-kings-against-two-step-8 = Décale-toi : tes trois dames sont sur une même diagonale.
lessons-three-kings-against-two-step-9 = Les Blancs font la navette.
lessons-three-kings-against-two-step-10 = Approche encore.
lessons-three-kings-against-two-step-11 = Les Blancs attaquent encore, et menacent les trois.
lessons-three-kings-against-two-step-12 = Bouche le trou, et n’en laisse prendre qu’une.
lessons-three-kings-against-two-step-13 = Les Blancs n’avaient pas le choix.
lessons-three-kings-against-two-step-14 = Deux dames contre une : tu connais la suite.
lessons-three-kings-against-two-exercise-1-ask = Prends une dame blanche en gardant le gain. Tu peux forcer l’échange tout de suite.
lessons-three-kings-against-two-exercise-1-tip = Offre une dame qui a une alliée derrière elle.
lessons-three-kings-against-two-exercise-1-done = Le plus dur est fait. Tu sais gagner la suite.
lessons-three-kings-against-two-exercise-2-ask = Les dames blanches sont loin l’une de l’autre. Échanges-en une.
lessons-three-kings-against-two-exercise-2-tip = Force la dame qui est sur ta rangée de fond à prendre.
lessons-three-kings-against-two-exercise-2-done = Un échange, c’est tout ce qu’il te faut.
lessons-three-kings-against-two-exercise-3-ask = Une dame dans chaque double coin, comme dans l’exemple. Force l’échange.
lessons-three-kings-against-two-exercise-3-tip = Garde tes dames sur une même diagonale.
lessons-three-kings-against-two-exercise-3-done = Même deux doubles coins ne sauvent pas les Blancs.
lessons-three-kings-against-two-exercise-4-ask = Les deux dames blanches sont dans le même coin. Entre et prends-en une, mais gare au deux-pour-un.
lessons-three-kings-against-two-exercise-4-tip = Vérifie chaque prise avant de jouer.
lessons-three-kings-against-two-exercise-4-done = Tu as forcé le coin : la finale est gagnée.

## The opposition

lessons-the-opposition-title = L’opposition
lessons-the-opposition-text = Quand deux pièces se font face avec une case entre elles, le camp qui doit jouer cède le passage. L’autre a l’opposition, qui décide souvent d’une finale.
lessons-the-opposition-step-1 = Une dame chacun, et pourtant tu peux gagner.
lessons-the-opposition-step-2 = Fais face à la dame blanche, avec une case entre vous.
lessons-the-opposition-step-3 = Elle ne peut pas avancer : elle cède.
lessons-the-opposition-step-4 = Fais-lui face de nouveau.
lessons-the-opposition-step-5 = Elle cède encore.
lessons-the-opposition-step-6 = Maintenant, son seul coup perd.
lessons-the-opposition-step-7 = Les Blancs aimeraient passer leur tour, mais c’est interdit.
lessons-the-opposition-step-8 = Sans l’opposition, file vers un double coin : une dame y fait la navette sans danger.
lessons-the-opposition-exercise-1-ask = Prends l’opposition, et piège la dame blanche au bord.
lessons-the-opposition-exercise-1-tip = Surveille ses deux coups.
lessons-the-opposition-exercise-1-done = Les Blancs devaient jouer, et cela a suffi.
lessons-the-opposition-exercise-2-ask = Un pion chacun. Fais face au pion blanc, et gagne.
lessons-the-opposition-exercise-2-tip = Va du même côté du damier.
lessons-the-opposition-exercise-2-done = L’opposition vaut aussi pour les pions.
lessons-the-opposition-exercise-3-ask = Garde l’opposition, et attrape la dame blanche avant qu’elle atteigne un double coin.
lessons-the-opposition-exercise-3-tip = Avance vers elle.
lessons-the-opposition-exercise-3-done = Pas à pas, elle a manqué de place.
lessons-the-opposition-exercise-4-ask = Cette fois, les Blancs ont l’opposition. Va vers un double coin éclairé, et tiens la nulle pendant cinq coups.
lessons-the-opposition-exercise-4-tip = File vers un double coin, loin de la dame blanche.
lessons-the-opposition-exercise-4-done = Bien tenu. Une dame seule n’en piège pas une autre dans un double coin.
lessons-the-opposition-exercise-5-ask = Les Blancs ont l’opposition, mais un échange peut la renverser. Prépare-le, et gagne.
lessons-the-opposition-exercise-5-tip = Prépare-toi à offrir ton pion, avec ta dame prête à reprendre.
lessons-the-opposition-exercise-5-done = Bien joué. Quand l’opposition est contre toi, cherche un échange.

## First Position

lessons-first-position-title = La Première Position
lessons-first-position-text = Deux dames contre une dame dans son double coin et un pion au bord. Avec l’opposition, tu gagnes : chasse la dame, et force le pion à courir à sa perte.
lessons-first-position-step-1 = Voici la Première Position, et tu as l’opposition.
lessons-first-position-step-2 = Va à la porte du double coin.
lessons-first-position-step-3 = Les Blancs attaquent, et menacent tes deux dames.
lessons-first-position-step-4 = Soutiens ta dame.
lessons-first-position-step-5 = Les Blancs font la navette.
lessons-first-position-step-6 = Entre dans le coin.
lessons-first-position-step-7 = La dame doit sortir, ou le pion doit avancer.
lessons-first-position-step-8 = Le coup clé : écarte-toi, pour revenir par la case éclairée.
lessons-first-position-step-9 = Les Blancs rentrent.
lessons-first-position-step-10 = Ta seconde dame prend son poste.
lessons-first-position-step-11 = La dame blanche ressort.
lessons-first-position-step-12 = Attaque-la, et occupe sa case du coin.
lessons-first-position-step-13 = Elle file de l’autre côté.
lessons-first-position-step-14 = Où qu’elle aille, la dame blanche peut être prise ou piégée.
lessons-first-position-step-15 = Le pion doit donc avancer, et il gênera bientôt sa propre dame.
lessons-first-position-exercise-1-ask = La dame blanche est rentrée dans le coin. Un seul coup gagne une pièce : trouve-le.
lessons-first-position-exercise-1-tip = Ferme-lui la porte.
lessons-first-position-exercise-1-done = Porte fermée, les Blancs n’avaient plus de coup sûr.
lessons-first-position-exercise-2-ask = Trouve le coup clé de la Première Position. Rien d’autre ne gagne.
lessons-first-position-exercise-2-tip = Écarte-toi, pour faire le tour.
lessons-first-position-exercise-2-done = Ce petit pas en arrière est le coup à retenir.
lessons-first-position-exercise-3-ask = Le pion a dû avancer. Attaque-le, et gagne la partie.
lessons-first-position-exercise-3-tip = Attaque le pion par-derrière.
lessons-first-position-exercise-3-done = Dès qu’il quitte le bord, le pion devient une cible.
lessons-first-position-exercise-4-ask = Joue cette finale depuis le début, jusqu’à prendre une pièce. Prends ton temps.
lessons-first-position-exercise-4-tip = Va d’abord à la porte du coin.
lessons-first-position-exercise-4-done = Voilà la Première Position, la plus célèbre des finales.

## Second Position

lessons-second-position-title = La Deuxième Position
lessons-second-position-text = Les deux pions blancs sont retenus aux bords. Mène tes pions à dame un par un, avec une dame pour relever chacun de sa garde, puis échange deux fois.
lessons-second-position-step-1 = Les pions éclairés ne peuvent pas jouer sans être pris, et tu as l’opposition.
lessons-second-position-step-2 = Ta dame en surveille un : ce pion est donc libre d’aller à dame.
lessons-second-position-step-3 = Il passe à côté de la dame blanche, et tu as une deuxième dame.
lessons-second-position-step-4 = Ramène-la pour retenir le pion éclairé. C’est la relève de la garde.
lessons-second-position-step-5 = Cela libère ton dernier pion.
lessons-second-position-step-6 = Il va à dame par le même chemin.
lessons-second-position-step-7 = Relève encore la garde, pour retenir le pion éclairé par-devant.
lessons-second-position-step-8 = Ta dame libre suit la blanche dans le double coin, et se fait attaquer.
lessons-second-position-step-9 = Laisse-la là, et échange.
lessons-second-position-step-10 = L’échange t’a coûté l’opposition, et a libéré un pion.
lessons-second-position-step-11 = Pendant qu’il va à dame, approche de l’autre. Un seul coup gagne.
lessons-second-position-step-12 = Cela a préparé le second échange.
lessons-second-position-step-13 = Une dame chacun, et tu as de nouveau l’opposition. La dame blanche sera piégée.
lessons-second-position-exercise-1-ask = Tous tes pions sont à dame. Fais les deux échanges, et gagne.
lessons-second-position-exercise-1-tip = Retiens les deux pions blancs jusqu’au premier échange.
lessons-second-position-exercise-1-done = Le premier échange a cédé l’opposition, et le second l’a reprise.
lessons-second-position-exercise-2-ask = Gagne cette finale depuis le début. Prends ton temps.
lessons-second-position-exercise-2-tip = Envoie le pion qui n’a rien à surveiller.
lessons-second-position-exercise-2-done = Voilà la Deuxième Position : longue, mais chaque pas a sa raison.
lessons-second-position-exercise-3-ask = À toi de défendre. Tu as le trait, et c’est nulle : tiens pendant dix coups.
lessons-second-position-exercise-3-tip = Laisse tes pions où ils sont.
lessons-second-position-exercise-3-done = Bien tenu. Sans l’opposition, les Blancs n’arrivent à rien.

## Third Position

lessons-third-position-title = La Troisième Position
lessons-third-position-text = Deux dames retiennent ton pion de plus. Libère-le avec une dame derrière lui, puis fais le tour du damier avec une dame pour forcer un échange.
lessons-third-position-step-1 = Tu as une pièce de plus, mais si le pion éclairé sort maintenant, c’est nulle. Un seul coup gagne.
lessons-third-position-step-2 = Une dame passe derrière le pion.
lessons-third-position-step-3 = Quand les Blancs s’écartent, ton autre dame quitte le bord.
lessons-third-position-step-4 = La première dame se poste sur ta rangée de fond.
lessons-third-position-step-5 = La seconde contourne les deux dames blanches.
lessons-third-position-step-6 = La gardienne blanche a bougé : le pion peut enfin partir.
lessons-third-position-step-7 = Il atteint le bord, où les Blancs voudront encore le retenir.
lessons-third-position-step-8 = Une dame revient au centre.
lessons-third-position-step-9 = L’autre la rejoint. La dame éclairée ne bougera plus.
lessons-third-position-step-10 = Sa partenaire fait le grand tour, par le bord, jusqu’à ta rangée de fond.
lessons-third-position-step-11 = De là, elle soutient un échange.
lessons-third-position-step-12 = Une dame et un pion contre une dame : tu connais la suite.
lessons-third-position-exercise-1-ask = Finis le grand tour, et force l’échange.
lessons-third-position-exercise-1-tip = Laisse la dame du centre où elle est.
lessons-third-position-exercise-1-done = C’est le passage de la Troisième Position qu’on oublie le plus.
lessons-third-position-exercise-2-ask = Gagne cette finale depuis le début. C’est la plus dure des finales classiques.
lessons-third-position-exercise-2-tip = Passe d’abord derrière ton pion.
lessons-third-position-exercise-2-done = Peu de gens y arrivent. Bravo !
lessons-third-position-exercise-3-ask = À toi de défendre. Une dame blanche est sur la mauvaise case : tiens la nulle pendant dix coups.
lessons-third-position-exercise-3-tip = Enferme la dame qui est derrière le pion.
lessons-third-position-exercise-3-done = Bien tenu. Un seul faux pas du camp fort suffit.

## Fourth Position

lessons-fourth-position-title = La Quatrième Position
lessons-fourth-position-text = Ton pion de plus est retenu au bord, et les dames blanches tiennent le double coin. Place deux dames près de ce coin, puis donne une dame pour enfermer les Blancs.
lessons-fourth-position-step-1 = Les pions éclairés se retiennent. Si c’est à toi, tu gagnes ; si c’est aux Blancs, c’est nulle.
lessons-fourth-position-step-2 = Recule, et laisse jouer les Blancs.
lessons-fourth-position-step-3 = Cette dame fait le tour vers le double coin.
lessons-fourth-position-step-4 = Elle se place à côté de ta dame du bord.
lessons-fourth-position-step-5 = Ta troisième dame revient face au pion blanc.
lessons-fourth-position-step-6 = Maintenant, donne-la.
lessons-fourth-position-step-7 = Les Blancs doivent prendre, et leur pion gêne leurs dames.
lessons-fourth-position-step-8 = Trois pièces chacun, et quoi qu’ils jouent, les Blancs en perdent une.
lessons-fourth-position-exercise-1-ask = Tes dames sont en place. Force le passage.
lessons-fourth-position-exercise-1-tip = Attire le pion blanc hors de sa case.
lessons-fourth-position-exercise-1-done = Une dame donnée, deux pièces gagnées.
lessons-fourth-position-exercise-2-ask = Gagne cette finale depuis le début.
lessons-fourth-position-exercise-2-tip = Un échange égal ne donne que la nulle.
lessons-fourth-position-exercise-2-done = Et voilà la Quatrième Position gagnée.
lessons-fourth-position-exercise-3-ask = À toi de défendre. Tu as le trait, et c’est nulle : tiens pendant dix coups.
lessons-fourth-position-exercise-3-tip = Laisse ton pion en place, et une dame dans le double coin.
lessons-fourth-position-exercise-3-done = Bien tenu, avec une pièce de moins.

## Fifth Position

lessons-fifth-position-title = La Cinquième Position
lessons-fifth-position-text = Cinq pions chacun, et tu vas manquer de coups sûrs. Donne un pion maintenant pour gagner un temps, puis reprends-le de force.
lessons-fifth-position-step-1 = Tous les coups calmes perdent. Seule issue : donner un pion.
lessons-fifth-position-step-2 = Tu as un pion de moins, mais la ligne blanche a un trou.
lessons-fifth-position-step-3 = Les Blancs filent à dame. Toi, tu vises le pion éclairé.
lessons-fifth-position-step-4 = Impossible de le sauver : les forces sont de nouveau égales.
lessons-fifth-position-step-5 = Chacun va à dame, et les Blancs attaquent. Laisse le pion, et reviens vite.
lessons-fifth-position-step-6 = De nouveau un pion de moins, mais tu attaques par-derrière.
lessons-fifth-position-step-7 = Les Blancs semblent à l’abri. Donne encore un pion, pour écarter leur dame.
lessons-fifth-position-step-8 = Tu as regagné les deux pions, et c’est nulle.
lessons-fifth-position-exercise-1-ask = Trouve l’issue, et tiens la nulle pendant dix coups.
lessons-fifth-position-exercise-1-tip = Si tu attends, tu perds. Donne un pion.
lessons-fifth-position-exercise-1-done = Et voilà la Cinquième Position sauvée.
lessons-fifth-position-exercise-2-ask = À toi d’attaquer. Les Blancs ont attendu au lieu de donner un pion : profites-en.
lessons-fifth-position-exercise-2-tip = Retire aux Blancs leurs derniers coups sûrs.
lessons-fifth-position-exercise-2-done = Voilà ce que le sacrifice permet d’éviter.

## Payne's Draw

lessons-paynes-draw-title = La nulle de Payne
lessons-paynes-draw-text = Deux dames tiennent contre deux dames et un pion, si le pion est encore au bord. Une dame le surveille, et l’autre attend tout près.
lessons-paynes-draw-step-1 = Ta dame barre la route au pion éclairé.
lessons-paynes-draw-step-2 = Ton autre dame joue les coups d’attente.
lessons-paynes-draw-step-3 = Les Blancs attaquent la gardienne, et menacent tes deux dames.
lessons-paynes-draw-step-4 = Tu la soutiens, et les Blancs attendent à leur tour.
lessons-paynes-draw-step-5 = Écarte-toi. La dame blanche gêne son propre pion.
lessons-paynes-draw-step-6 = Dès que cette dame bouge, reviens.
lessons-paynes-draw-step-7 = Attention : le coup d’attente de tout à l’heure perd, à présent.
lessons-paynes-draw-step-8 = Attends plutôt sur la rangée de fond : les Blancs piétinent.
lessons-paynes-draw-exercise-1-ask = Tiens la nulle pendant douze coups.
lessons-paynes-draw-exercise-1-tip = Laisse la gardienne où elle est.
lessons-paynes-draw-exercise-1-done = Bien tenu. Penses-y quand tu as un pion de moins.
lessons-paynes-draw-exercise-2-ask = À toi d’attaquer. Les Blancs ont attendu sur la mauvaise case : gagne.
lessons-paynes-draw-exercise-2-tip = Attaque la gardienne, quitte à donner une dame.
lessons-paynes-draw-exercise-2-done = Un seul mauvais coup d’attente a suffi.

## The bridge

lessons-the-bridge-title = Le pont
lessons-the-bridge-text = Deux pions sur ta rangée de fond empêchent un pion seul d’aller à dame. Pour passer, l’adversaire poste un pion devant eux : ce pion est ta cible.
lessons-the-bridge-step-1 = Les pions éclairés forment ton pont. Seul, le pion blanc de tête ne passe pas.
lessons-the-bridge-step-2 = Ta dame joue pour que le pont reste en place, et se dirige vers ce pion.
lessons-the-bridge-step-3 = Couvert par le pion éclairé, un second pion passe sous le pont.
lessons-the-bridge-step-4 = Attaque le pion qui lui sert d’appui.
lessons-the-bridge-step-5 = Les Blancs vont à dame juste à temps. Tu dois prendre, et ils reprendront.
lessons-the-bridge-step-6 = C’est nulle. Les finales de pont sont des courses, qui tiennent souvent à un coup.
lessons-the-bridge-exercise-1-ask = Tu tiens le pont, et les renforts blancs sont loin. Gagne le pion éclairé.
lessons-the-bridge-exercise-1-tip = Pas le temps d’attendre.
lessons-the-bridge-exercise-1-done = Le pont a retenu ce pion jusqu’à l’arrivée de ta dame.
lessons-the-bridge-exercise-2-ask = Cette fois, les Blancs tiennent le pont, et leur dame arrive. Passe, et tiens la nulle pendant six coups.
lessons-the-bridge-exercise-2-tip = Entre à l’abri de ton pion de tête.
lessons-the-bridge-exercise-2-done = Juste à temps.

## Petterson's Drawbridge

lessons-pettersons-drawbridge-title = Le pont-levis de Petterson
lessons-pettersons-drawbridge-text = Tu as franchi le pont, et deux dames visent le pion que tu as laissé devant. Ta dame le protège par-derrière, et doit bien choisir ses cases.
lessons-pettersons-drawbridge-step-1 = Les Blancs veulent le pion éclairé. Un seul coup tient.
lessons-pettersons-drawbridge-step-2 = Ils ouvrent le pont pour amener une troisième pièce. Reviens.
lessons-pettersons-drawbridge-step-3 = Les Blancs attaquent, et ta dame se place derrière le pion.
lessons-pettersons-drawbridge-step-4 = Ils donnent un pion pour écarter ta dame.
lessons-pettersons-drawbridge-step-5 = Trois pièces chacun. Deux dames contre la tienne : fais avancer un pion.
lessons-pettersons-drawbridge-step-6 = Il atteint le bord, où il est imprenable, et la partie est nulle.
lessons-pettersons-drawbridge-exercise-1-ask = Protège ton pion de tête, et tiens la nulle pendant dix coups.
lessons-pettersons-drawbridge-exercise-1-tip = Reste du côté d’où les Blancs attaquent.
lessons-pettersons-drawbridge-exercise-1-done = Bien tenu. Cette finale sauve bien des parties.
lessons-pettersons-drawbridge-exercise-2-ask = À toi d’attaquer. La dame blanche s’est éloignée de son pion : gagne.
lessons-pettersons-drawbridge-exercise-2-tip = Mets-toi entre les deux.
lessons-pettersons-drawbridge-exercise-2-done = Loin de son poste, la dame n’a pas pu sauver le pion.
