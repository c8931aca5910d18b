### How to play.

help-title = How to play
help-aim = Take all your opponent’s pieces, or leave them with no move.

## How to make a move

help-moving = Moving
help-moving-text = Drag a piece with the mouse or a finger. Or click or tap it, and then one of the gold dots. With a keyboard, type the move, such as 11-15.

## The rules. Each has a small picture, a title in bold with its full stop, and a text.

help-rules = The rules
help-step = Step.
help-step-text = Red moves first. A man steps one dark square diagonally forwards.
help-capture = Capture.
help-capture-text = Jump an enemy piece onto the empty square behind it. If you can capture, you must.
help-chain = Keep jumping.
help-chain-text = If the same piece can jump again, it goes on in the same move.
help-crown = Crown.
help-crown-text = A man that reaches the far row becomes a king, and the move ends.
help-draws = It is a draw when the same position stands three times, after 40 moves each with no capture and no man moved, or when both sides agree.

## A table of what each piece can do. Each column is a third of a phone wide.

# These two head the columns.
help-man = A man
help-king = A king
# These four head the rows, and are verbs: a man steps, captures, goes (so far) and can take a king.
help-steps = Steps
help-captures = Captures
help-goes = Goes
help-takes-king = Can take a king
# The cells.
help-forwards = Forwards
help-any-diagonal = Any diagonal
help-one-square = One square
help-yes = Yes

## How English draughts differs from the draughts that the reader probably knows
##
## Do not translate these. The English speaks to a player of international draughts: write instead
## for the game of your own country, such as Spanish or Italian draughts, and name it.
## Give only what really differs. In English draughts:
## - the board is 8×8 with twelve men each, and each player has a dark corner square on the left;
## - the dark side (Red) moves first;
## - a man captures forwards only, and may capture a king;
## - a king moves one square, and does not fly;
## - capturing is compulsory, with no huffing, but any capture may be chosen, not only the largest.

# A heading.
help-differences = If you know other draughts
help-differences-intro = This is English draughts. It differs from international draughts in a few ways:
# Each line is one point of a list. Write as many lines as you need, and do not wrap one.
help-differences-list =
    The board is 8×8, and the dark side, Red, starts.
    Men never capture backwards.
    Kings move one square at a time.
    You may choose any capture, even one that takes fewer pieces.

## Tips

help-tips = Tips
help-tip-look = Before you move, look at what your opponent can take in reply.
help-tip-centre = Hold the centre. A man on the edge is safe, but has half the moves.
help-tip-back-row = Keep your back row, so that your opponent gets no king.
help-tip-two-for-one = Give up one piece when the forced capture wins you two.
help-tip-trade = Trade pieces when you are ahead, and not when you are behind.
help-tip-together = Attack two pieces at once, and use your kings together.
