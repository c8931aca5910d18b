### Games by message. $name is the friend, $side is "red" or "white", and $move is such as “11-15”.

## How a game stands, with no full stop

friends-your-move = Your move
# The friend’s.
friends-their-move = Their move
friends-unsent = Not sent yet
friends-draw = Draw
friends-you-win = You win
friends-name-wins = { $name } wins
# One of the above, made a sentence.
friends-headline = { $headline }.

## The sentence after that

friends-you-resigned = You resigned.
friends-you-offer-draw = You offer a draw.
friends-offer-goes-with-this = Your offer of a draw goes with this move.
friends-offer-goes-with-next = Your offer of a draw will go with your move.
friends-can-change = You can change your move until you send it.
friends-have-offered = You have offered a draw.
friends-enter-answer = If the reply is just numbers, like 22-17, play it on the board.
friends-first-move = Make the first move, then send it.
friends-moves-first = { $name } moves first, once invited.
friends-draw-offered = { $name } offers a draw. Accept it, or move to play on.
friends-entered = You entered { $move } for { $name }.
friends-played = { $name } played { $move }.
friends-played-capture = { $name } played { $move }, and you must capture.

## The buttons under the board. Short: up to three share a phone’s width

friends-send-move = Send my move
friends-send-offer = Send my offer
friends-send-invitation = Send the invitation
friends-send-ending = Send the result
# Beside the next two.
friends-send-result = Send result
friends-rematch = Rematch
# A verb: opens the coach’s review of the game.
friends-review = Review
friends-back-to-game = Back to game
friends-send-again = Send again
friends-paste-answer = Paste the answer
friends-take-back = Take back
friends-accept-draw = Accept the draw

## The game’s screen

friends-title = A friend by message
friends-earlier-position = An earlier position
# Short: beside the friend’s name.
friends-your-side =
    { $side ->
        [red] You play Red
       *[white] You play White
    }
# $cause is a clause in lower case, with no full stop.
friends-unopened = The game could not be opened: { $cause }.
# Such a cause, of the game.
friends-deleted = it has been deleted

## The game’s menu, and its questions

friends-paste = Paste a message
friends-flip = Flip the board
friends-offer-draw = Offer a draw
friends-withdraw-offer = Do not offer a draw
friends-resign = Resign
friends-they-resigned = My friend resigned
friends-we-agreed = We agreed a draw
friends-delete = Delete this game
friends-resign-title = Resign this game?
friends-resign-text = { $name } will win.
friends-resign-and-send = Resign and send
friends-keep-playing = Keep playing
friends-end-as-win = End the game as a win?
friends-end-as-win-text = This is for when { $name } has resigned in words, and not from the app.
friends-end-as-draw = End the game as a draw?
friends-end-as-draw-text = This is for when { $name } has agreed in words, and not from the app.
friends-end = End the game
friends-delete-title = Delete this game?
friends-delete-finished = It still counts in your record.
# The game.
friends-keep = Keep it
# “It” is the deleted game.
friends-delete-unfinished = { $name } is not told, and their next message brings it back.

## Sending a message

friends-send-title = Send to your friend
friends-share = Share
friends-share-text = Share text only
friends-copy = Copy
friends-copy-picture = Copy picture
friends-save-file = Save as a file
friends-qr-caption = For a phone's camera
friends-copied = The message is copied. Paste it into a chat or a mail.
friends-picture-copied = The picture is copied.
friends-saved = Saved as { $file }.
# $cause is a clause in lower case, with no full stop.
friends-not-sent = That did not work: { $cause }
# Spoken.
friends-qr = The message as a QR code

## The list of games, and a message that arrives

friends-games = Games by message
# The friend does. It stands under their name.
friends-offers-draw = Offers a draw
friends-paste-title = Your friend's message
friends-message = The message
friends-paste-here = Paste the message here
friends-open-game = Open the game
friends-refused = Nothing has changed
friends-ok = OK
friends-asks-title = Is this right?
friends-asks = The message says that you did something that was not sent from this device:
friends-deny = No, leave it
friends-vouch = Yes, I did
# What the message says the player did. $moves is one move or a list.
friends-you-played = You played { $moves }.
friends-you-agreed = You agreed to a draw.
