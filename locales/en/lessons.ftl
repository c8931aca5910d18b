### The course, in teaching order. Each id follows from crates/coach/data/course/, which has the
### positions.
###
### The player is always Red, at the bottom of the board, and the opponent is White. Left and right
### are the player's. A "lit" piece or square is highlighted on the board, and "this man" has an arrow.
###
### A lesson has a title, a text that introduces it, and a caption for each step of its demonstration.
### An exercise has what it asks, a tip that follows the answer to a wrong first move, and what is
### said when it is done. A phone has little room, so keep each about as short as the English.

## The controls
## How to move a piece on the screen, from the starting position.

lessons-controls-title = The controls
lessons-controls-text = Tap or click one of your pieces, and the board marks where it can go. Then tap a marked square, or simply drag the piece there.
lessons-controls-step-1 = You play Red, the pieces nearest to you.
lessons-controls-step-2 = Pick a piece, and the board shows the squares it can reach.
lessons-controls-step-3 = Tap one of those squares, or drag the piece onto it.
lessons-controls-step-4 = Then it is White’s turn.
lessons-controls-step-5 = Picked the wrong piece? Just pick another one instead.
# Do not translate this. In at most 180 characters, say that this is English draughts, and how it
# differs from the game of the reader's own country. The facts: 8 by 8 squares; Red moves first; men
# never capture backwards, and may capture kings; kings move one square; any capture may be chosen.
lessons-controls-step-6 = This is English draughts, or checkers. Unlike in many other kinds, men never capture backwards, and kings move just one square at a time.
lessons-controls-exercise-1-ask = Tap the lit piece, then tap the marked square at the edge of the board.
# "Far right": the rightmost.
lessons-controls-exercise-1-tip = Use your front piece on the far right.
lessons-controls-exercise-1-done = That is your first move!
lessons-controls-exercise-2-ask = Now try dragging: slide a piece onto the lit square and let go.
lessons-controls-exercise-2-tip = Use a piece just behind that square.
lessons-controls-exercise-2-done = Tapping and dragging both work. Use whichever you like.
lessons-controls-exercise-3-ask = Only one piece can go to the lit square. Tap your pieces to find it, then move it there.
lessons-controls-exercise-3-tip = Aim for the gap on the left edge.
lessons-controls-exercise-3-done = Found it. You can always tap a piece just to see its moves.

## The board and the goal
## How a game is won, lost and drawn.

lessons-the-board-and-the-goal-title = The board and the goal
lessons-the-board-and-the-goal-text = Each side has twelve pieces, called men, and plays on the dark squares only. You win by taking all your opponent’s pieces, or by leaving them no move.
lessons-the-board-and-the-goal-step-1 = Twelve men each, all on dark squares, and Red always moves first.
lessons-the-board-and-the-goal-step-2 = The players take turns, one move at a time.
lessons-the-board-and-the-goal-step-3 = You take a piece by jumping over it to the empty square behind.
lessons-the-board-and-the-goal-step-4 = The piece you jump leaves the board.
lessons-the-board-and-the-goal-step-5 = Whoever has no piece, or no move, on their turn loses.
lessons-the-board-and-the-goal-step-6 = It is a draw if both players agree, or if the same position comes up three times.
# That is, only kings have moved.
lessons-the-board-and-the-goal-step-7 = It is also a draw after 40 moves each with no capture and no man moved.
lessons-the-board-and-the-goal-exercise-1-ask = White has one man left. Jump over it to win.
lessons-the-board-and-the-goal-exercise-1-done = White has no pieces left, so you win.
lessons-the-board-and-the-goal-exercise-2-ask = White’s last man has one way forward. Block it, so that it can neither step nor jump.
lessons-the-board-and-the-goal-exercise-2-tip = Stand in its way, with a man behind you.
lessons-the-board-and-the-goal-exercise-2-done = White has a piece but no move, so you win.
lessons-the-board-and-the-goal-exercise-3-ask = Leave both of White’s men without a move.
lessons-the-board-and-the-goal-exercise-3-tip = One is stuck already. Block the other.
lessons-the-board-and-the-goal-exercise-3-done = Both men are blocked, and the game is yours.

## How a man moves
## A man is an uncrowned piece.

lessons-moving-title = How a man moves
# "For keeps": it cannot be undone.
lessons-moving-text = A man steps one square diagonally forward, onto an empty square. It can never go backwards, so every step is for keeps.
lessons-moving-step-1 = This man can step forward to the left or to the right.
lessons-moving-step-2 = It moves just one square, and stays on the dark squares.
lessons-moving-step-3 = White’s men move the other way, towards you.
lessons-moving-step-4 = Your man can go on forward, but never back.
lessons-moving-step-5 = The men behind can move once there is an empty square ahead of them.
lessons-moving-exercise-1-ask = Move a man onto the left or right edge of the board.
lessons-moving-exercise-1-tip = Two of your men are one step from an edge.
lessons-moving-exercise-1-done = One step, diagonally forward. That is all there is to it.
lessons-moving-exercise-2-ask = Walk a man to the lit square, in the middle of the board, in two moves.
lessons-moving-exercise-2-tip = Use your front man, and head left.
lessons-moving-exercise-2-done = Two steps along the same diagonal.
lessons-moving-exercise-3-ask = Reach the lit square in three moves. Remember, there is no going back.
lessons-moving-exercise-3-tip = Follow the diagonal back from that square.
lessons-moving-exercise-3-done = Well planned. A man cannot go back, so it pays to look ahead.

## Capturing
## A single jump. Men never capture backwards.

lessons-capturing-title = Capturing
lessons-capturing-text = When an enemy piece is diagonally in front of your man and the square behind it is empty, you jump over it and take it. Men capture forwards only.
lessons-capturing-step-1 = White’s man is next to yours, with an empty square behind it.
lessons-capturing-step-2 = You jump it, and it leaves the board.
lessons-capturing-step-3 = White jumps back: one man each, which is called a trade.
lessons-capturing-step-4 = A jump always needs an empty square to land on.
lessons-capturing-step-5 = White comes closer.
# A "friend", here and later, is a piece of the same side.
lessons-capturing-step-6 = These two men touch, but neither can jump: each has a friend behind it.
lessons-capturing-exercise-1-ask = A White man has come deep into your half. Capture it.
lessons-capturing-exercise-1-done = Over it, onto the empty square, and off it comes.
lessons-capturing-exercise-2-ask = Two of your men touch White’s front man, but only one has a square to land on. Make the capture.
# "In a row": one right behind the other, with no empty square between.
lessons-capturing-exercise-2-done = The other jump was blocked: you cannot jump two pieces in a row.
lessons-capturing-exercise-3-ask = One White man has come too far. Attack it with your first move, and capture it with your second.
lessons-capturing-exercise-3-tip = Attack from the edge, where it cannot jump you.
lessons-capturing-exercise-3-done = It had nowhere safe to go.

## Chains of jumps
## Several jumps by one piece in one move.

lessons-chains-title = Chains of jumps
lessons-chains-text = If your piece can jump again after a capture, it must keep going. The whole chain is one move, and it may change direction on the way.
lessons-chains-step-1 = After the first jump, this man lands in front of another White man.
lessons-chains-step-2 = So it jumps again, and takes two in one move.
lessons-chains-step-3 = Tap each landing square in turn, or just the last one if only one route leads there.
lessons-chains-exercise-1-ask = Take two men in one move.
lessons-chains-exercise-1-done = Two jumps, one move.
lessons-chains-exercise-2-ask = Your man can jump left or right. Choose the way that takes two.
lessons-chains-exercise-2-tip = Look at where each first jump lands.
lessons-chains-exercise-2-done = A zigzag! Always look for the next jump.
lessons-chains-exercise-3-ask = Two of your men can capture. Find the chain that takes three.
lessons-chains-exercise-3-tip = Try the other man.
lessons-chains-exercise-3-done = Three men in a single move.

## You must capture
## Any capture may be chosen: there is no rule of taking the most.

lessons-compulsory-capture-title = You must capture
lessons-compulsory-capture-text = If you can capture, you must, and so must your opponent. When there are several captures you may choose any of them, even a shorter one.
lessons-compulsory-capture-step-1 = With nothing to capture, you may move any man that has room.
lessons-compulsory-capture-step-2 = You step forward.
lessons-compulsory-capture-step-3 = Now you can jump, so no other move is allowed.
lessons-compulsory-capture-step-4 = White must capture too, but may choose how.
lessons-compulsory-capture-step-5 = If a piece refuses to move, look for a capture: the board marks it for you.
lessons-compulsory-capture-exercise-1-ask = Try any move you like. Only one is allowed: can you see why?
lessons-compulsory-capture-exercise-1-done = There was a capture, so you had to make it.
lessons-compulsory-capture-exercise-2-ask = You must capture, but you may choose how. Pick the capture that keeps all your men safe.
lessons-compulsory-capture-exercise-2-tip = Try the other capture.
lessons-compulsory-capture-exercise-2-done = You took a man, and left White nothing to jump.
lessons-compulsory-capture-exercise-3-ask = The rule binds White too. Offer a man that White must take, then capture in return.
lessons-compulsory-capture-exercise-3-tip = Step in front of the nearest White man.
lessons-compulsory-capture-exercise-3-done = White had no choice. Forcing a capture is the key to most tactics.

## Crowning a king
## A man becomes a king.

lessons-crowning-title = Crowning a king
# "The far row" is the opponent's back row.
lessons-crowning-text = A man that reaches the far row is crowned, and becomes a king. Crowning always ends the move, even if the new king could jump again.
lessons-crowning-step-1 = A step or a jump onto the far row earns a crown.
lessons-crowning-step-2 = Your man is now a king, and its move is over, though another jump is in sight.
lessons-crowning-step-3 = White’s men are crowned on your back row.
lessons-crowning-step-4 = On your next turn, the new king is free to jump.
lessons-crowning-exercise-1-ask = Crown a man.
lessons-crowning-exercise-1-tip = Which man is one step from the far row?
lessons-crowning-exercise-1-done = Your first king!
lessons-crowning-exercise-2-ask = You have two captures. Choose the one that crowns a man.
lessons-crowning-exercise-2-tip = Look at the far end of the board.
lessons-crowning-exercise-2-done = A capture and a king in one move.
lessons-crowning-exercise-3-ask = Get a king in two moves, without being caught by White’s guard.
lessons-crowning-exercise-3-tip = Slip past along the edge.
lessons-crowning-exercise-3-done = You slipped past the guard.

## How a king moves
## A king moves one square, and never flies. Here a man may capture a king.

lessons-kings-title = How a king moves
lessons-kings-text = A king steps and captures backwards as well as forwards, still one square at a time. It is strong, but even a man can capture it.
# "Down": towards the player.
lessons-kings-step-1 = Your king can come back down the board.
lessons-kings-step-2 = In the open it has four moves, where a man has two.
lessons-kings-step-3 = White’s king has the same freedom.
lessons-kings-step-4 = A king can attack a man from behind, where the man cannot hit back.
lessons-kings-step-5 = White does not notice.
lessons-kings-step-6 = The king captures backwards.
lessons-kings-exercise-1-ask = Move your king one step back, towards your own side.
lessons-kings-exercise-1-tip = Your king is the piece with the crown.
lessons-kings-exercise-1-done = Only a king can do that.
lessons-kings-exercise-2-ask = A crown is no shield. Capture White’s king with a man.
lessons-kings-exercise-2-done = A king is taken just like any other piece.
lessons-kings-exercise-3-ask = Take two men in one move, jumping backwards and then forwards.
lessons-kings-exercise-3-tip = Start by jumping towards your own side.
lessons-kings-exercise-3-done = A king’s chain can turn in any direction.
lessons-kings-exercise-4-ask = Take all four of White’s men in one move.
lessons-kings-exercise-4-tip = Only the king can turn back.
# The king has jumped in a circle.
lessons-kings-exercise-4-done = All the way round, and back where it began!

## Reading moves
## The only lesson that names squares. Keep every number and move as it is.

lessons-reading-moves-title = Reading moves
lessons-reading-moves-text = Every dark square has a number, so that a move can be written down as 11-15. You never need this to play, but move lists and books use it.
lessons-reading-moves-step-1 = The count starts on Red’s back row: 1 to 4, from your right to your left.
lessons-reading-moves-step-2 = Each row has the next four numbers, up to 29 to 32 on White’s back row.
lessons-reading-moves-step-3 = A move is the square that it starts from, then the one that it ends on. This is 11-15.
lessons-reading-moves-step-4 = White’s moves use the same numbers. This will be 22-18.
lessons-reading-moves-step-5 = A capture has an x in place of the dash, so your jump is 15x22.
lessons-reading-moves-step-6 = A chain of jumps names every square that it lands on, as in 9x18x27.
# In a hunt the player taps squares by their numbers. This stands beside the number to find.
lessons-reading-moves-hunt-1-ask = Each row runs from right to left.
lessons-reading-moves-hunt-1-done = The low numbers are on your side, and the high ones on White’s.
lessons-reading-moves-hunt-2-ask = Now without the numbers. The rows end on the left with 4, 8, 12 and so on.
lessons-reading-moves-hunt-2-done = Count in fours, and you can find any square. Settings can also show the numbers on every board.
lessons-reading-moves-exercise-1-ask = Play 9-14.
lessons-reading-moves-exercise-1-tip = Start from 9, and end on 14.
lessons-reading-moves-exercise-1-done = From 9 to 14: you have read your first move.
lessons-reading-moves-exercise-2-ask = The game began 11-15, 23-19. Now play 8-11.
lessons-reading-moves-exercise-2-tip = Two men can reach 11. Use the one on 8.
lessons-reading-moves-exercise-2-done = The first number tells you which man moves.
lessons-reading-moves-exercise-3-ask = Play 10x19x26.
lessons-reading-moves-exercise-3-tip = Land on 19, and then on 26.
lessons-reading-moves-exercise-3-done = Each x is one jump. Now you can read any game.

## Hold the centre
## To hold is to occupy and keep.

lessons-hold-the-centre-title = Hold the centre
lessons-hold-the-centre-text = Men in the middle of the board have more moves than men on the side. Lead your men to the eight centre squares, and back them up.
lessons-hold-the-centre-step-1 = The eight lit squares are the centre, and these moves all lead into it.
lessons-hold-the-centre-step-2 = From the centre, your man has two ways forward.
lessons-hold-the-centre-step-3 = White’s man on the side has only one.
lessons-hold-the-centre-step-4 = Bring up a friend behind, so that your front man cannot be jumped from either side.
# "The wing" is the side of the board.
lessons-hold-the-centre-step-5 = White stays on the wing.
lessons-hold-the-centre-step-6 = You have four men in the centre, and White has two.
lessons-hold-the-centre-exercise-1-ask = Open the game with a move into the centre.
lessons-hold-the-centre-exercise-1-tip = Aim for one of the two middle squares ahead of you.
lessons-hold-the-centre-exercise-1-done = A sound start: that man has two ways forward.
lessons-hold-the-centre-exercise-2-ask = Move a man to a centre square where it cannot be captured.
lessons-hold-the-centre-exercise-2-tip = Find a centre square with a friend behind it.
lessons-hold-the-centre-exercise-2-done = In the centre, with a friend at its back.
lessons-hold-the-centre-exercise-3-ask = Two men can step onto the lit square. Push into the centre with the right one.
# A backstop stands right behind a man, so that it cannot be jumped.
lessons-hold-the-centre-exercise-3-tip = Which man is needed as a backstop?
lessons-hold-the-centre-exercise-3-done = The other man stayed behind to protect it.
lessons-hold-the-centre-exercise-4-ask = Take the lit square. One way of doing it walks into a trap.
lessons-hold-the-centre-exercise-4-tip = Use the man on the left, so that no gap opens.
lessons-hold-the-centre-exercise-4-done = Right. The other way left a gap for a double jump.
lessons-hold-the-centre-exercise-5-ask = It is getting crowded. Find the one safe move: it is in the centre.
lessons-hold-the-centre-exercise-5-tip = Which man is not protecting another?
lessons-hold-the-centre-exercise-5-done = The centre gave you a move when the sides had none.

## Keep the back row
## The back row is the one nearest to the player. Its men are called guards.

lessons-keep-the-back-row-title = Keep the back row
lessons-keep-the-back-row-text = Your opponent can only be crowned on your back row, so the men there are guards. Move other men first, and leave the back row only for a reason.
lessons-keep-the-back-row-step-1 = White’s man is two steps from a crown.
lessons-keep-the-back-row-step-2 = But your two guards cover both of its paths.
lessons-keep-the-back-row-step-3 = If either guard stepped aside, the man would walk in.
lessons-keep-the-back-row-step-4 = So leave them at home, and move another man.
lessons-keep-the-back-row-step-5 = If White tries anyway, a guard is waiting.
lessons-keep-the-back-row-step-6 = Winning a man is a good reason to leave the back row.
lessons-keep-the-back-row-exercise-1-ask = Make a safe move that leaves all four guards at home.
lessons-keep-the-back-row-exercise-1-tip = Try a man from the second or third row.
lessons-keep-the-back-row-exercise-1-done = Your back row is still whole.
# "At the door": about to reach the back row.
lessons-keep-the-back-row-exercise-2-ask = A White man is at the door. Make a safe move that does not let it through.
lessons-keep-the-back-row-exercise-2-tip = Your guards are fine where they are.
lessons-keep-the-back-row-exercise-2-done = The guards stay, and that man cannot get past on its own.
lessons-keep-the-back-row-exercise-3-ask = Only one move keeps both your back row and all your men. Find it.
lessons-keep-the-back-row-exercise-3-tip = Look for a square with a friend behind it.
lessons-keep-the-back-row-exercise-3-done = Safe, central, and the guards are still at home.
lessons-keep-the-back-row-exercise-4-ask = Sooner or later a guard has to move. Choose one whose leaving gives White no king.
lessons-keep-the-back-row-exercise-4-tip = Check for a chain that ends on your back row.
lessons-keep-the-back-row-exercise-4-done = When a guard must go, first check what it was stopping.
lessons-keep-the-back-row-exercise-5-ask = Here there is a good reason to leave the back row. Win a man.
lessons-keep-the-back-row-exercise-5-tip = Attack the man that has come too far.
lessons-keep-the-back-row-exercise-5-done = A whole man is worth more than a guard.

## Look at the reply
## Checking what the opponent can do before moving.

lessons-look-at-the-reply-title = Look at the reply
lessons-look-at-the-reply-text = Before every move, ask what your opponent can do next. Look first for captures, and above all for chains through the gaps between your men.
lessons-look-at-the-reply-step-1 = Before you move, ask what White wants to do.
# The double jump would end on the back row, and so make a king.
lessons-look-at-the-reply-step-2 = White is threatening a double jump, and a king as well.
lessons-look-at-the-reply-step-3 = Running forward is no help: another man would take yours.
lessons-look-at-the-reply-step-4 = But a jump needs an empty square to land on.
lessons-look-at-the-reply-step-5 = Fill that square, and the threat is gone.
lessons-look-at-the-reply-exercise-1-ask = White is threatening a double jump. Stop it.
lessons-look-at-the-reply-exercise-1-tip = Fill the square where White would land.
lessons-look-at-the-reply-exercise-1-done = No landing square, no jump.
lessons-look-at-the-reply-exercise-2-ask = Four of your five moves lose something. Check each reply, and find the safe one.
lessons-look-at-the-reply-exercise-2-tip = Picture the board after your move.
lessons-look-at-the-reply-exercise-2-done = You looked before you moved. Do that every turn.
lessons-look-at-the-reply-exercise-3-ask = One of your men is under attack. Save it without losing another.
lessons-look-at-the-reply-exercise-3-tip = Protecting can be better than running.
lessons-look-at-the-reply-exercise-3-done = Protected. Running away would have lost a man to a sacrifice.
lessons-look-at-the-reply-exercise-4-ask = White plans to give you a man on the lit square, and then take two. Spoil the plan.
lessons-look-at-the-reply-exercise-4-tip = Move one of your two front men.
lessons-look-at-the-reply-exercise-4-done = You saw the trap a whole move early.
lessons-look-at-the-reply-exercise-5-ask = Your lit man is about to be trapped. Find the only move that keeps the game level.
lessons-look-at-the-reply-exercise-5-tip = Trade it while you still can.
# The trapped man was traded for one of White's.
lessons-look-at-the-reply-exercise-5-done = You saw the danger in time, and got a man for it.

## Use the edge with care
## The edge is the left or right side of the board.

lessons-use-the-edge-with-care-title = Use the edge with care
lessons-use-the-edge-with-care-text = A piece on the edge can never be jumped, but it has only half the moves. Go there for shelter or for a reason, not out of habit.
lessons-use-the-edge-with-care-step-1 = This man can head for the centre or for the edge.
lessons-use-the-edge-with-care-step-2 = On the edge nothing can jump it, because there is nowhere to land.
lessons-use-the-edge-with-care-step-3 = White heads for the middle, and has two ways forward.
lessons-use-the-edge-with-care-step-4 = Your man has just one, and White is guarding it.
lessons-use-the-edge-with-care-step-5 = One man there does no harm, but let the others head for the middle.
lessons-use-the-edge-with-care-exercise-1-ask = Nothing is in danger. Make a safe move that stays off the edge.
lessons-use-the-edge-with-care-exercise-1-tip = Try bringing a man up from behind.
lessons-use-the-edge-with-care-exercise-1-done = Good. Save the edge for when you need it.
lessons-use-the-edge-with-care-exercise-2-ask = Now you do need the edge. Take your attacked man to shelter.
lessons-use-the-edge-with-care-exercise-2-tip = Which of your men can White jump?
lessons-use-the-edge-with-care-exercise-2-done = Nothing can jump it there.
lessons-use-the-edge-with-care-exercise-3-ask = An edge man makes a safe backstop. Offer a man in front of one, and take two back.
lessons-use-the-edge-with-care-exercise-3-tip = Look at your men on the left.
lessons-use-the-edge-with-care-exercise-3-done = White could not jump the edge man, and it struck back twice.
lessons-use-the-edge-with-care-exercise-4-ask = White’s man on the edge has no safe step. Take away White’s other safe moves, and win a man.
lessons-use-the-edge-with-care-exercise-4-tip = A step to the edge guards the last free square.
lessons-use-the-edge-with-care-exercise-4-done = White ran out of safe moves. A stranded man is no help at all.
lessons-use-the-edge-with-care-exercise-5-ask = White’s men are jammed against the edges. Find the quiet move that wins one.
lessons-use-the-edge-with-care-exercise-5-tip = Use your front man, and check the reply.
lessons-use-the-edge-with-care-exercise-5-done = Every White move lost a man. That is the price of the edge.

## Trade when ahead
## A trade is an even exchange of pieces. To be ahead, or "a man up", is to have more.

lessons-trade-when-ahead-title = Trade when ahead
lessons-trade-when-ahead-text = One extra man matters little at twelve against eleven, but two against one usually wins. So trade when you are ahead, and avoid trades when behind.
lessons-trade-when-ahead-step-1 = You have six men against five.
lessons-trade-when-ahead-step-2 = Look for a man you can offer, with a friend ready to take back.
lessons-trade-when-ahead-step-3 = White has to capture.
lessons-trade-when-ahead-step-4 = And you capture in return.
lessons-trade-when-ahead-step-5 = Five against four: the same extra man, with fewer left to stop it.
lessons-trade-when-ahead-exercise-1-ask = You are a man up. Force a trade.
# "Avenge": you can capture the piece that takes it.
lessons-trade-when-ahead-exercise-1-tip = Offer a man that you can avenge.
lessons-trade-when-ahead-exercise-1-done = Three against two, and the ending is won.
lessons-trade-when-ahead-exercise-2-ask = You lead by ten men to nine. Trade off White’s front man.
lessons-trade-when-ahead-exercise-2-tip = Step in front of that man, so that it must capture.
lessons-trade-when-ahead-exercise-2-done = Nine against eight. Each trade brings the win closer.
lessons-trade-when-ahead-exercise-3-ask = Several moves offer a man, but only one is a fair trade. Find it.
lessons-trade-when-ahead-exercise-3-tip = Check that White takes only one.
lessons-trade-when-ahead-exercise-3-done = One for one, and you are still a piece ahead.
lessons-trade-when-ahead-exercise-4-ask = Now you are a man behind. Make a safe move that lets White force no trade.
lessons-trade-when-ahead-exercise-4-tip = Which of your men could White force to jump?
lessons-trade-when-ahead-exercise-4-done = The more men stay on the board, the more chances White has to go wrong.
lessons-trade-when-ahead-exercise-5-ask = You are a piece up. Force a trade of two for two.
lessons-trade-when-ahead-exercise-5-tip = Let White jump twice, then look at your man on the right edge.
lessons-trade-when-ahead-exercise-5-done = Four against three, and a new king as well.

## The fork
## "The breeches" (trousers) is a fork by a king that stands between two pieces.

lessons-the-fork-title = The fork
lessons-the-fork-text = A fork attacks two pieces at once, so that only one can be saved. A king that steps right between two pieces makes a fork called the breeches.
lessons-the-fork-step-1 = Two White men stand side by side, with no friend near.
lessons-the-fork-step-2 = Your king attacks both at once.
lessons-the-fork-step-3 = White can save only one.
lessons-the-fork-step-4 = You take the other.
lessons-the-fork-exercise-1-ask = Fork two men with your king, and win one.
lessons-the-fork-exercise-1-tip = Find the square that touches both.
lessons-the-fork-exercise-1-done = Two threats, and only one move to meet them.
lessons-the-fork-exercise-2-ask = Play the breeches: step between White’s kings, and win one.
lessons-the-fork-exercise-2-tip = Look for the gap on their diagonal.
lessons-the-fork-exercise-2-done = That is the breeches. Neither king could jump you, as the other was in the way.
lessons-the-fork-exercise-3-ask = Find the breeches on a busier board.
lessons-the-fork-exercise-3-tip = Which two kings have one square between them?
lessons-the-fork-exercise-3-done = One king escaped, but not both.
lessons-the-fork-exercise-4-ask = There is no fork yet. Chase a man into one.
lessons-the-fork-exercise-4-tip = Attack a man from behind first.
lessons-the-fork-exercise-4-done = The first threat set up the second.
lessons-the-fork-exercise-5-ask = Your lit man is attacked. Save it with a threat of your own, and set up a fork.
lessons-the-fork-exercise-5-tip = Moving a man also empties its square.
lessons-the-fork-exercise-5-done = You turned defence into attack, and won a man.

## The sacrifice
## A "shot" is a combination. To offer a man is to put it where it must be taken.

lessons-the-sacrifice-title = The sacrifice
lessons-the-sacrifice-text = Because capturing is compulsory, you can make an enemy piece go where you want it. Give up one man, and take two or three back: players call this a shot.
lessons-the-sacrifice-step-1 = This move looks like a blunder.
lessons-the-sacrifice-step-2 = White has no choice but to take the man.
lessons-the-sacrifice-step-3 = But that pulls the White man into line with another.
lessons-the-sacrifice-step-4 = You gave one and took two.
lessons-the-sacrifice-exercise-1-ask = Give up one man to take two.
lessons-the-sacrifice-exercise-1-tip = Which White man is blocking your jump?
lessons-the-sacrifice-exercise-1-done = You pulled the blocker away, and took two for one.
lessons-the-sacrifice-exercise-2-ask = Find the two-for-one.
lessons-the-sacrifice-exercise-2-tip = Try each move that makes White capture.
lessons-the-sacrifice-exercise-2-done = Two for one.
# "Take back the right way": choose the correct recapture. It is not a direction.
lessons-the-sacrifice-exercise-3-ask = There is a shot on this full board. Find it, and take back the right way.
# Here "right" is the direction.
lessons-the-sacrifice-exercise-3-tip = Look at the right side of the board.
lessons-the-sacrifice-exercise-3-done = Shots like this decide many games.
lessons-the-sacrifice-exercise-4-ask = Give up one man to take three.
lessons-the-sacrifice-exercise-4-tip = You can offer a man by leaving it where it is.
lessons-the-sacrifice-exercise-4-done = Three for one, and a king!
lessons-the-sacrifice-exercise-5-ask = Give up two men, one after the other, to take three.
lessons-the-sacrifice-exercise-5-tip = First pull a man off the left edge.
lessons-the-sacrifice-exercise-5-done = Three for two. Every White move was forced.

## Kings at work
## To hold a man is to stop it from advancing safely.

lessons-kings-at-work-title = Kings at work
lessons-kings-at-work-text = A king left on the far row does nothing, so bring it out. Men cannot retreat: with two kings, one can block their way while the other attacks from behind.
lessons-kings-at-work-step-1 = Your lit king holds two men: neither can step forward safely.
lessons-kings-at-work-step-2 = So leave it there, and bring the other king round behind them.
lessons-kings-at-work-step-3 = White can only wait.
lessons-kings-at-work-step-4 = Now a man is attacked, and it cannot go back.
lessons-kings-at-work-step-5 = Help comes too late.
lessons-kings-at-work-step-6 = One king held, and the other one struck.
lessons-kings-at-work-exercise-1-ask = One of your kings stands in front of White’s man. Attack the man with the other.
lessons-kings-at-work-exercise-1-tip = Come at it from behind.
lessons-kings-at-work-exercise-1-done = One king to hold, and one to strike.
lessons-kings-at-work-exercise-2-ask = Put your king to work: attack a man that has nowhere to run.
lessons-kings-at-work-exercise-2-tip = Your men guard the squares in front of it.
lessons-kings-at-work-exercise-2-done = Your men held it, and the king did the rest.
lessons-kings-at-work-exercise-3-ask = White’s men have all marched forward. Get your king behind them, and win one.
lessons-kings-at-work-exercise-3-tip = Attack the man nearest to your king.
lessons-kings-at-work-exercise-3-done = Men cannot look over their shoulders. A king behind them is a menace.
# "Right": correct.
lessons-kings-at-work-exercise-4-ask = One of your kings is in the way of another. Move it to the right square, and win a man.
lessons-kings-at-work-exercise-4-tip = Clear the landing square, and guard the escape.
lessons-kings-at-work-exercise-4-done = It cleared the way and closed the exit in one move.
lessons-kings-at-work-exercise-5-ask = White’s lit man cannot get away. Find the route for your king, and win it.
lessons-kings-at-work-exercise-5-tip = Go round behind it.
lessons-kings-at-work-exercise-5-done = A man cannot retreat, so your king had time to walk round.

## Two kings against one
## A double corner has two dark squares. To shuffle is to go to and fro.

lessons-two-kings-against-one-title = Two kings against one
lessons-two-kings-against-one-text = A lone king hides in a double corner, where it can shuffle between two squares. Step into the corner yourself to push it out, then trap it on the edge.
lessons-two-kings-against-one-step-1 = White’s king shuffles between the two lit squares, the double corner.
lessons-two-kings-against-one-step-2 = Bring one king right up to the corner.
lessons-two-kings-against-one-step-3 = White attacks it, and threatens to take both your kings.
lessons-two-kings-against-one-step-4 = Your second king backs it up.
lessons-two-kings-against-one-step-5 = White has only one move.
lessons-two-kings-against-one-step-6 = Now step into the corner yourself.
lessons-two-kings-against-one-step-7 = White has to come out.
lessons-two-kings-against-one-step-8 = Take the other corner square, attacking the king.
lessons-two-kings-against-one-step-9 = It runs along the edge.
lessons-two-kings-against-one-step-10 = Your free king goes to head it off.
lessons-two-kings-against-one-step-11 = White tries for the open board.
lessons-two-kings-against-one-step-12 = You stand in its way.
lessons-two-kings-against-one-step-13 = Back to the edge it goes.
lessons-two-kings-against-one-step-14 = Trapped: wherever it goes, you can jump it.
lessons-two-kings-against-one-exercise-1-ask = White’s king is on the edge. Trap it, and win in two moves.
lessons-two-kings-against-one-exercise-1-tip = Guard the exit that your other king does not.
lessons-two-kings-against-one-exercise-1-done = Trapped and taken. That is how these endings finish.
lessons-two-kings-against-one-exercise-2-ask = White’s king is out of its corner. Finish the game.
lessons-two-kings-against-one-exercise-2-tip = Keep your kings out of its reach.
lessons-two-kings-against-one-exercise-2-done = Well done. Outside a double corner, a lone king does not last long.
lessons-two-kings-against-one-exercise-3-ask = Push White’s king out of the double corner, and win.
lessons-two-kings-against-one-exercise-3-tip = Bring your second king up first.
lessons-two-kings-against-one-exercise-3-done = That is the whole method: come close, step in, and trap.
lessons-two-kings-against-one-exercise-4-ask = Now from the open board. Follow White’s king wherever it hides, and win.
lessons-two-kings-against-one-exercise-4-tip = Do not step next to it without support.
lessons-two-kings-against-one-exercise-4-done = You can now win this ending whenever it comes up.

## Three kings against two
## The "door" of a double corner is the square just outside it.

lessons-three-kings-against-two-title = Three kings against two
lessons-three-kings-against-two-text = Do not chase the two kings round the board. Keep your three together and force a trade, because you know how to win two against one.
lessons-three-kings-against-two-step-1 = White has a king near each double corner.
lessons-three-kings-against-two-step-2 = Gather your kings in the middle, between them.
lessons-three-kings-against-two-step-3 = One king goes into its corner.
lessons-three-kings-against-two-step-4 = Follow it, right up to the door.
lessons-three-kings-against-two-step-5 = The other hides too.
lessons-three-kings-against-two-step-6 = Follow that one as well.
lessons-three-kings-against-two-step-7 = White attacks a king.
lessons-three-kings-against-two-step-8 = Step across, and your three kings share one diagonal.
lessons-three-kings-against-two-step-9 = White shuffles.
lessons-three-kings-against-two-step-10 = Close in once more.
lessons-three-kings-against-two-step-11 = White attacks again, and threatens to take all three.
lessons-three-kings-against-two-step-12 = Close the gap, and let it take just one.
lessons-three-kings-against-two-step-13 = White had no choice.
lessons-three-kings-against-two-step-14 = Two kings against one, and you know the rest.
lessons-three-kings-against-two-exercise-1-ask = Take a White king and keep the win. You can force a trade at once.
lessons-three-kings-against-two-exercise-1-tip = Offer a king that has a friend behind it.
lessons-three-kings-against-two-exercise-1-done = That is the hard part done. The rest is a win you know.
lessons-three-kings-against-two-exercise-2-ask = White’s kings are far apart. Trade one of them off.
lessons-three-kings-against-two-exercise-2-tip = Make the king on your back row capture.
lessons-three-kings-against-two-exercise-2-done = A trade is all that you need.
lessons-three-kings-against-two-exercise-3-ask = A king in each double corner, as in the demonstration. Force the trade.
lessons-three-kings-against-two-exercise-3-tip = Keep your kings on one diagonal.
lessons-three-kings-against-two-exercise-3-done = Even two double corners cannot save White.
lessons-three-kings-against-two-exercise-4-ask = Both White kings share one corner. Break in and take one, but beware of a two-for-one.
lessons-three-kings-against-two-exercise-4-tip = Check every jump before you move.
lessons-three-kings-against-two-exercise-4-done = You broke the corner open, and the ending is won.

## The opposition
## As in chess; English players also call it "the move".

lessons-the-opposition-title = The opposition
lessons-the-opposition-text = When two pieces face each other with one square between, whoever must move has to give way. The other player has the opposition, which often decides an ending.
lessons-the-opposition-step-1 = One king each, and yet you can win.
lessons-the-opposition-step-2 = Face the White king, with one square between you.
lessons-the-opposition-step-3 = It cannot come forward, so it gives way.
lessons-the-opposition-step-4 = Face it again.
lessons-the-opposition-step-5 = It gives way again.
lessons-the-opposition-step-6 = Now its only move loses.
# To pass is to skip a turn.
lessons-the-opposition-step-7 = White would love to pass, but that is not allowed.
lessons-the-opposition-step-8 = Without the opposition, run for a double corner: a king there can shuffle safely.
lessons-the-opposition-exercise-1-ask = Take the opposition, and trap White’s king on the edge.
lessons-the-opposition-exercise-1-tip = Guard both of its moves.
lessons-the-opposition-exercise-1-done = White had to move, and that was enough.
lessons-the-opposition-exercise-2-ask = One man each. Meet White’s man face to face, and win.
lessons-the-opposition-exercise-2-tip = Head for the same side of the board.
lessons-the-opposition-exercise-2-done = The opposition works for men too.
lessons-the-opposition-exercise-3-ask = Keep the opposition, and catch White’s king before it reaches a double corner.
lessons-the-opposition-exercise-3-tip = Move towards it.
lessons-the-opposition-exercise-3-done = Step by step, it ran out of room.
lessons-the-opposition-exercise-4-ask = This time White has the opposition. Head for one of the lit double corners, and hold the draw for five moves.
lessons-the-opposition-exercise-4-tip = Run for a double corner, away from White’s king.
lessons-the-opposition-exercise-4-done = Held. One king cannot trap another in a double corner.
lessons-the-opposition-exercise-5-ask = White has the opposition, but a trade can turn it round. Prepare one, and win.
lessons-the-opposition-exercise-5-tip = Get ready to offer your man, with your king placed to take back.
lessons-the-opposition-exercise-5-done = Well played. When the opposition is against you, look for a trade.

## First Position
## First to Fifth Position are the traditional names of five endings.

lessons-first-position-title = First Position
lessons-first-position-text = Two kings face a king in its double corner and a man on the edge. With the opposition you win: force the king out, and make the man advance into trouble.
lessons-first-position-step-1 = This is First Position, and you have the opposition.
lessons-first-position-step-2 = Go to the door of the double corner.
lessons-first-position-step-3 = White attacks, and threatens a double jump.
# "It" is the player's attacked king: put the other king behind it.
lessons-first-position-step-4 = Back it up.
lessons-first-position-step-5 = White shuffles.
lessons-first-position-step-6 = Step into the corner.
lessons-first-position-step-7 = The king has to come out, or the man has to advance.
lessons-first-position-step-8 = The key move: step away, ready to come round to the lit square.
lessons-first-position-step-9 = White goes back in.
lessons-first-position-step-10 = Your second king takes up its post.
lessons-first-position-step-11 = Out it comes again.
lessons-first-position-step-12 = Attack it, and take its corner square.
lessons-first-position-step-13 = It slips to the other side.
lessons-first-position-step-14 = Now wherever the White king goes, it can be taken or trapped.
lessons-first-position-step-15 = So the man must advance, and it will soon be in the way of its own king.
lessons-first-position-exercise-1-ask = White’s king has run back into the corner. Only one move wins a piece: find it.
lessons-first-position-exercise-1-tip = Shut the door on it.
lessons-first-position-exercise-1-done = With the door shut, White ran out of safe moves.
lessons-first-position-exercise-2-ask = Find the key move of First Position. Nothing else wins.
lessons-first-position-exercise-2-tip = Step away, ready to come round.
lessons-first-position-exercise-2-done = That quiet step back is the one to remember.
lessons-first-position-exercise-3-ask = The man has had to advance. Attack it, and win the game.
lessons-first-position-exercise-3-tip = Come at the man from behind.
lessons-first-position-exercise-3-done = Once the man leaves the edge, it becomes a target.
lessons-first-position-exercise-4-ask = Now play it from the start, until you take a piece. Take your time.
lessons-first-position-exercise-4-tip = Go to the door of the corner first.
lessons-first-position-exercise-4-done = That is First Position, the most famous ending in the game.

## Second Position
## A guard is a piece that stops an enemy man from advancing.

lessons-second-position-title = Second Position
lessons-second-position-text = White’s two men are held on the edges. Crown your own men one at a time, with a king taking over each one’s guard, and then trade twice.
lessons-second-position-step-1 = The lit men cannot move without being taken, and you have the opposition.
lessons-second-position-step-2 = Your king guards one of them, so this man is free to go and crown.
lessons-second-position-step-3 = It walks past White’s king, and you have a second king.
lessons-second-position-step-4 = Bring it home to hold the lit man. This is called changing the guard.
lessons-second-position-step-5 = That frees your last man.
lessons-second-position-step-6 = It crowns by the same road.
lessons-second-position-step-7 = Change the guard once more, so that the lit man is held from in front.
lessons-second-position-step-8 = Your free king follows White’s into the double corner, and is attacked.
# "It" is the player's attacked king.
lessons-second-position-step-9 = Leave it there, and trade.
lessons-second-position-step-10 = The trade has cost you the opposition, and has let one man go.
# "It" is the White man that got away, and "the other" is White's other man.
lessons-second-position-step-11 = While it crowns, close in on the other. Only one move wins now.
lessons-second-position-step-12 = That set up the second trade.
lessons-second-position-step-13 = One king each, and the opposition is yours again. White’s king will be trapped.
lessons-second-position-exercise-1-ask = All your men are crowned. Make the two trades, and win.
lessons-second-position-exercise-1-tip = Keep both White men held until the first trade.
lessons-second-position-exercise-1-done = The first trade gave the opposition away, and the second took it back.
lessons-second-position-exercise-2-ask = Now win it from the start. Take your time.
lessons-second-position-exercise-2-tip = Send the man that has nothing to guard.
lessons-second-position-exercise-2-done = That is Second Position: long, but every step has its reason.
lessons-second-position-exercise-3-ask = Now defend. With you to move it is a draw: hold it for ten moves.
lessons-second-position-exercise-3-tip = Leave your men where they are.
lessons-second-position-exercise-3-done = Held. Without the opposition, White cannot make it work.

## Third Position
## Two kings and a man against two kings. The "tour" is a king's long walk.

lessons-third-position-title = Third Position
lessons-third-position-text = Two kings hold back your extra man. Free it with a king behind it, and then take a king right round the board to force a trade.
# "White draws": White gets a drawn game.
lessons-third-position-step-1 = You are a piece up, but if the lit man steps out now, White draws. Only one move wins.
lessons-third-position-step-2 = One king goes round behind the man.
lessons-third-position-step-3 = When White steps away, your other king gets off the edge.
lessons-third-position-step-4 = The first king takes up its post on your back row.
lessons-third-position-step-5 = The second works round behind White’s pair.
lessons-third-position-step-6 = White’s guard has moved, so the man can go at last.
lessons-third-position-step-7 = It reaches the edge, where White will try to hold it again.
lessons-third-position-step-8 = One king comes round to the middle.
lessons-third-position-step-9 = The other joins it. The lit king will now stay where it is.
lessons-third-position-step-10 = Its partner makes the long tour, round the edge to your back row.
lessons-third-position-step-11 = From there it backs up a trade.
lessons-third-position-step-12 = A king and a man against one king: the rest you know.
lessons-third-position-exercise-1-ask = Finish the long tour, and force the trade.
lessons-third-position-exercise-1-tip = Leave the king in the middle where it is.
lessons-third-position-exercise-1-done = That is the part of Third Position that most players forget.
lessons-third-position-exercise-2-ask = Now win it from the start. It is the hardest of the classic endings.
lessons-third-position-exercise-2-tip = Go round behind your man first.
lessons-third-position-exercise-2-done = Few players can do that. Well done.
lessons-third-position-exercise-3-ask = Now defend. White has put a king on the wrong square: hold the draw for ten moves.
lessons-third-position-exercise-3-tip = Shut in the king that is behind the man.
lessons-third-position-exercise-3-done = Held. One slip by the stronger side is enough.

## Fourth Position
## Three kings and a man against two kings and a man.

lessons-fourth-position-title = Fourth Position
lessons-fourth-position-text = Your extra man is held on the edge, and White’s kings keep the double corner. Put two kings beside that corner, then give a king to shut White in.
lessons-fourth-position-step-1 = The lit men hold each other. With you to move you win, but with White to move it is a draw.
lessons-fourth-position-step-2 = Step back, and let White move.
lessons-fourth-position-step-3 = This king is going round to the double corner.
lessons-fourth-position-step-4 = It gets in beside your king on the edge.
lessons-fourth-position-step-5 = Your third king comes back to face White’s man.
# "It" is the player's third king, which is sacrificed.
lessons-fourth-position-step-6 = Now give it away.
lessons-fourth-position-step-7 = White must take, and its man ends in its own kings’ way.
lessons-fourth-position-step-8 = Three pieces each, and whatever White does, it loses one.
lessons-fourth-position-exercise-1-ask = Your kings are in place. Break through.
# "Draw out": lure from its square.
lessons-fourth-position-exercise-1-tip = Draw White’s man out.
lessons-fourth-position-exercise-1-done = One king given, and two pieces won.
lessons-fourth-position-exercise-2-ask = Now win it from the start.
lessons-fourth-position-exercise-2-tip = An even trade only draws.
lessons-fourth-position-exercise-2-done = That is Fourth Position, won.
lessons-fourth-position-exercise-3-ask = Now defend. With you to move it is a draw: hold it for ten moves.
lessons-fourth-position-exercise-3-tip = Keep your man at home, and one king in the double corner.
lessons-fourth-position-exercise-3-done = Held, a piece down.

## Fifth Position
## Five men each. A quiet move neither captures nor offers a piece.

lessons-fifth-position-title = Fifth Position
# "Gain a move": gain a tempo. "Win it back": regain the man.
lessons-fifth-position-text = Five men each, and you are about to run out of safe moves. Give a man now to gain a move, and win it back by force.
lessons-fifth-position-step-1 = Every quiet move loses. The only way out is to give a man.
lessons-fifth-position-step-2 = You are a man down, but White’s line has a gap.
lessons-fifth-position-step-3 = White runs for a king. You go for the lit man.
lessons-fifth-position-step-4 = It could not be saved, and the sides are level again.
lessons-fifth-position-step-5 = Both sides crown, and White attacks. Let the man go, and hurry back.
lessons-fifth-position-step-6 = A man down once more, you attack from behind.
lessons-fifth-position-step-7 = White seems safe. Give one more man, to pull its king away.
lessons-fifth-position-step-8 = You have won both men back, and it is a draw.
lessons-fifth-position-exercise-1-ask = Find the way out, and hold the draw for ten moves.
lessons-fifth-position-exercise-1-tip = Waiting loses. Give a man.
lessons-fifth-position-exercise-1-done = That is Fifth Position, saved.
lessons-fifth-position-exercise-2-ask = Now attack. White has waited instead of giving a man: make it pay.
lessons-fifth-position-exercise-2-tip = Take White’s last safe moves away.
lessons-fifth-position-exercise-2-done = That is what the sacrifice is there to avoid.

## Payne's Draw
## Payne is a person, and a draw is a drawn game.

lessons-paynes-draw-title = Payne’s Draw
lessons-paynes-draw-text = Two kings hold two kings and a man, if the man is still on the edge. One king stands guard over it, and the other stays close and waits.
lessons-paynes-draw-step-1 = The lit man cannot pass your king.
lessons-paynes-draw-step-2 = Your other king makes the waiting moves.
lessons-paynes-draw-step-3 = White attacks the guard, and threatens to take both kings.
lessons-paynes-draw-step-4 = You back it up, and White waits in turn.
lessons-paynes-draw-step-5 = Step aside. White’s own king is in its man’s way.
lessons-paynes-draw-step-6 = As soon as that king moves, go back.
lessons-paynes-draw-step-7 = Take care: the waiting move that served before now loses.
lessons-paynes-draw-step-8 = Wait on the back row instead, and White gets nowhere.
lessons-paynes-draw-exercise-1-ask = Hold the draw for twelve moves.
lessons-paynes-draw-exercise-1-tip = Keep the guard where it is.
lessons-paynes-draw-exercise-1-done = Held. Remember it when you are a man down.
lessons-paynes-draw-exercise-2-ask = Now attack. White has waited on the wrong square: win.
lessons-paynes-draw-exercise-2-tip = Attack the guard, and be ready to give a king.
lessons-paynes-draw-exercise-2-done = One careless waiting move was enough.

## The bridge
## The bridge is two men on the back row with one dark square between them.

lessons-the-bridge-title = The bridge
lessons-the-bridge-text = Two men on your back row stop any lone man from crowning. The opponent gets through by posting a man in front of them, and that man is your target.
lessons-the-bridge-step-1 = The lit men are your bridge. White’s front man cannot pass it alone.
lessons-the-bridge-step-2 = Your king supplies the moves that let the bridge stand, and heads for that man.
lessons-the-bridge-step-3 = With the lit man behind it, a second man walks under the bridge.
# Attack White's front man, which protects the one that is walking in.
lessons-the-bridge-step-4 = Attack the man that it leans on.
lessons-the-bridge-step-5 = White crowns just in time. You must capture, and will be taken in turn.
lessons-the-bridge-step-6 = It is a draw. Bridge endings are races, and one move often decides them.
lessons-the-bridge-exercise-1-ask = You hold the bridge, and White’s helpers are far away. Win the lit man.
lessons-the-bridge-exercise-1-tip = There is no time to wait.
lessons-the-bridge-exercise-1-done = The bridge held that man until your king arrived.
lessons-the-bridge-exercise-2-ask = Now White holds the bridge, and its king is coming. Get through, and hold the draw for six moves.
lessons-the-bridge-exercise-2-tip = Walk in under your front man’s cover.
lessons-the-bridge-exercise-2-done = Just in time.

## Petterson's Drawbridge
## Petterson is a person. The name is a pun: a bridge ending that is a draw.

lessons-pettersons-drawbridge-title = Petterson’s Drawbridge
lessons-pettersons-drawbridge-text = You have crossed the bridge, and two kings are after the man that you left in front of it. Your king guards it from behind, and must pick its squares well.
lessons-pettersons-drawbridge-step-1 = White wants the lit man. You have one move that holds.
lessons-pettersons-drawbridge-step-2 = White opens the bridge, to bring up a third piece. Go back.
lessons-pettersons-drawbridge-step-3 = Now White attacks, and your king steps in behind the man.
# "Draw away": lure from its post.
lessons-pettersons-drawbridge-step-4 = White gives a man to draw your king away.
lessons-pettersons-drawbridge-step-5 = Three pieces each. Two kings face your one, so get a man moving.
lessons-pettersons-drawbridge-step-6 = It reaches the edge, where it cannot be taken, and the game is a draw.
lessons-pettersons-drawbridge-exercise-1-ask = Guard your front man, and hold the draw for ten moves.
lessons-pettersons-drawbridge-exercise-1-tip = Stay on the side that White attacks from.
# "This one" is this ending.
lessons-pettersons-drawbridge-exercise-1-done = Held. This one saves many a game.
lessons-pettersons-drawbridge-exercise-2-ask = Now attack. White’s king has strayed from its man: win.
lessons-pettersons-drawbridge-exercise-2-tip = Get between them.
lessons-pettersons-drawbridge-exercise-2-done = Away from its post, the king could not save the man.
