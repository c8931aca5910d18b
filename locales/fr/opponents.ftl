opponents-ladder = L’échelle
opponents-level = Niveau { $number }
opponents-beaten = Gagné
opponents-beaten-with-help = Gagné avec aide
opponents-next = Suivant
