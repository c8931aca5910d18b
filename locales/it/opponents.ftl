opponents-ladder = La scala
opponents-level = Livello { $number }
opponents-beaten = Battuto
opponents-beaten-with-help = Battuto con aiuto
opponents-next = Prossimo
