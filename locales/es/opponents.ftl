opponents-ladder = La escalera
opponents-level = Nivel { $number }
opponents-beaten = Superado
opponents-beaten-with-help = Superado con ayuda
opponents-next = Próximo
