### What a puzzle is about. Each theme has a short title for its card, and one line under it.

themes-right-capture = The right capture
themes-right-capture-about = You must capture, but only one way wins.

# A shot: a sacrifice that forces captures.
themes-two-for-one = Two for one
themes-two-for-one-about = Give up one piece and take two.

themes-three-for-one = Three for one
themes-three-for-one-about = Give up one piece and take three.

themes-three-for-two = Three for two
themes-three-for-two-about = Give up two pieces and take three.

themes-fork = The fork
themes-fork-about = Attack two pieces at once.

# English players’ name for it, after trousers with a leg on each side.
themes-breeches = The breeches
themes-breeches-about = Put a king between two pieces.

themes-trap = The trap
themes-trap-about = Attack a piece that has nowhere to go.

# Zugzwang: having to move is what loses.
themes-squeeze = The squeeze
themes-squeeze-about = Leave your opponent no safe move.

themes-threat = The threat
themes-threat-about = Make a threat that cannot be met.

# An enemy man jumps into the crowning row, stops there, and must then jump out as a king.
themes-in-and-out = In and out
themes-in-and-out-about = Force a man to be crowned, then to jump back out.

# A long combination of sacrifices.
themes-long-stroke = The long stroke
themes-long-stroke-about = Force every reply, and take four or more.

themes-ending = Endings
themes-ending-about = Few pieces are left, and one move is right.

# Saving a game that looks lost.
themes-escape = The escape
themes-escape-about = You are behind. Find the way to a draw.
