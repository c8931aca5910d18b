### Short headings for the kinds of mistake that the coach finds.

ideas-piece-left = A piece left to be taken
# Giving up a piece to take more back.
ideas-shot = A shot
# One piece attacks two.
ideas-fork = A fork
# A king between two pieces.
ideas-breeches = The breeches
ideas-trapped-piece = A trapped piece
ideas-threat = A threat that cannot be met
ideas-squeeze = Out of safe moves
ideas-combination = A long combination
# A missed chance to crown a man.
ideas-missed-king = A missed king
ideas-undefended = A man that cannot be defended
ideas-back-row = The back row
# The bridge is the two men that guard the back row.
ideas-bridge = The bridge given up
ideas-cramp = Hemmed in
ideas-overreach = Too far forward
# When two pieces meet, the side without it must give way.
ideas-opposition = The opposition
ideas-breakthrough = A way through to a king
ideas-centre = The centre
ideas-edge = Stranded on the edge
ideas-trade-when-behind = A trade when behind
ideas-missed-trade = A trade when ahead
ideas-missed-shot = A missed shot
ideas-wrong-capture = The wrong capture
ideas-thrown-win = A win thrown away
ideas-thrown-draw = A draw thrown away
ideas-only-move = The only move
