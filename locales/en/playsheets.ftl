### Play’s menu, its questions, the coach’s warning and the opponent’s sheet. $side is "red" or
### "white", and $name is a person or a computer opponent.

## The menu under More

playsheets-flip = Flip the board
playsheets-coach-off = Turn coach mode off
playsheets-coach-on = Turn coach mode on
playsheets-open-in-study = Open in Study
playsheets-paste = Paste a friend's message
# A verb.
playsheets-mute = Mute
playsheets-sound-on = Turn sound on
playsheets-offer-draw = Offer a draw
# Also the button that confirms it.
playsheets-resign = Resign

## Resigning

playsheets-resign-game = Resign this game?
# Two people share the device, and this one would resign.
playsheets-resign-for-name = Resign for { $name }?
playsheets-resign-for-side =
    { $side ->
        [red] Resign for Red?
       *[white] Resign for White?
    }
playsheets-name-will-win = { $name } will win.
playsheets-side-will-win =
    { $side ->
        [red] Red will win.
       *[white] White will win.
    }
playsheets-keep-playing = Keep playing

## A draw between two people

playsheets-name-offers-draw = { $name } offers a draw
playsheets-side-offers-draw =
    { $side ->
        [red] Red offers a draw
       *[white] White offers a draw
    }
playsheets-ask-name = { $name }, do you accept?
playsheets-ask-side =
    { $side ->
        [red] Red, do you accept?
       *[white] White, do you accept?
    }
playsheets-accept-draw = Accept the draw
playsheets-decline-draw = Play on

## The coach’s warning

# Spoken: the name of the card.
playsheets-coach = Coach
# The coach’s own sentence follows.
playsheets-careful = Careful.
# A short button: lets the move stand.
playsheets-play-on = Play on
# A short button: takes the move back.
playsheets-take-back = Take it back
# Spoken. $warning is the coach’s sentence.
playsheets-warning-spoken = Careful. { $warning } Take it back, or play on.

## The opponent’s sheet

playsheets-your-opponent = Your opponent
playsheets-counts = This game counts for your rating
playsheets-does-not-count = This game does not count for your rating
# “It”, here and below, is the game.
playsheets-counts-unless = An undo, a hint, a warning from the coach, a change of level, or a look in Study or Review before the end would keep it out.
playsheets-unrated-help = You have had help in it: an undo, a hint, a warning from the coach, a change of level, or a look in Study or Review.
playsheets-unrated-handicap = It began with a handicap. Only the usual start and ballots count.
playsheets-unrated-position = It began from a set position. Only the usual start and ballots count.
playsheets-unrated-eleven-man = It began with eleven men each. Only games with all twelve count.
playsheets-unrated-no-move = It ended before you had made a move.
playsheets-unrated-two-players = Only games against the computer count.
playsheets-your-rating = You are rated { $rating } on this ladder, which is ours and no federation’s.
