opponents-ladder = L’échelle
opponents-level = Niveau { $number }
opponents-beaten = Battu
opponents-beaten-with-help = Battu avec aide
opponents-next = Suivant
