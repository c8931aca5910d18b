### The player’s own page. $name is a person or a computer opponent.

## Who is playing

# A button: changes the name and picture.
player-edit = Edit
player-choose-name = Choose a name
# Spoken: the name of the list.
player-others = Other players
player-club = Your club
player-add = Add a player
player-removed = Removed players
player-remove-title = Remove this player?
# “Removed players” is the button above.
player-remove-text = The games, ratings and progress of { $name } will be put away. Removed players, on this page, brings them back or deletes them for good.
player-remove = Remove
# Declines to remove or delete a player.
player-keep = Keep
# Spoken.
player-switch-to = Switch to { $name }

## Removed players

player-removed-detail = All that they did is kept, and is in your backups. Bringing one back changes nobody else.
player-bring-back = Bring back
player-erase-title = Delete for good?
player-erase = Delete for good
player-erase-text = The games, ratings and progress of { $name } will be gone, here and on any device that merges a later backup. Their games against other players stay with those players.
# Spoken.
player-bring-back-name = Bring back { $name }
# Spoken.
player-erase-name = Delete { $name }
# Spoken.
player-erased = Deleted { $name } for good.
# Of one player. $cause is a clause in lower case, with no full stop.
player-not-brought-back = They could not be brought back: { $cause }.
player-not-erased = They could not be deleted: { $cause }.

## Today: a short round of practice

player-today = Today
player-today-length = About five minutes
player-daily = Daily puzzle
player-daily-detail = The same for everyone
player-mistakes = My mistakes
player-openings = Openings
player-lesson = A lesson
# Spoken: this step has been done.
player-step-done = Done
player-start-round = Start today’s round
player-carry-on = Carry on
player-round-over = That’s today’s round.
player-round-praise = Nicely done.
player-play = Play a game
player-mistakes-detail =
    { $count ->
        [one] { $count } position from your own games
       *[other] { $count } positions from your own games
    }
player-openings-detail =
    { $count ->
        [one] { $count } position to go over
       *[other] { $count } positions to go over
    }
# Steps of the round.
player-steps-done = { $done } of { $total } done

## The calendar

player-days-played = Days played
player-no-days = Any game or puzzle counts
player-earlier-month = Earlier month
player-later-month = Later month
# Spoken after a day’s number: the player played on it.
player-day-played = played
player-days-in-all =
    { $count ->
        [one] { $count } day in all
       *[other] { $count } days in all
    }
# Spoken. $month is such as “May 2026”.
player-days-in-month =
    { $count ->
        [one] { $month }: { $count } day played
       *[other] { $month }: { $count } days played
    }

## The rating

player-rating = Rating
# This and the next are tabs.
player-in-games = In games
player-in-puzzles = In puzzles
player-no-game-rating = Finish a game against the computer, with no hint or undo, and your rating begins.
player-no-puzzle-rating = Try a puzzle, and your puzzle rating begins.
# The player’s nth.
player-game-number = Game { $number }
player-puzzle-number = Puzzle { $number }
# What the player did at one point of the graph. $when is a date, “Today” or “Game 12”.
player-game-story =
    { $result ->
        [lost] { $when }: lost to { $name }
        [drew] { $when }: drew with { $name }
       *[won] { $when }: beat { $name }
    }
# Likewise, of a puzzle.
player-puzzle-story =
    { $isSolved ->
        [yes] { $when }: solved
       *[no] { $when }: missed
    }
# Stands for $name above, when the opponent is not one of ours.
player-unknown-level = level { $level }
player-best-rating = Best so far { $rating }
# Spoken.
player-graph = Rating over time
# An opponent’s place on the graph.
player-level-rating = { $name }: { $rating }

## The record

# Wins, draws and losses.
player-record = Your record
player-no-record = Finish a game, and your wins, draws and losses against each opponent appear here.
player-unnamed-friend = A friend
player-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# Numbers of games. Any may be 0 or 1.
player-results = { $wins } won, { $draws } drawn, { $losses } lost
player-results-with-help = { $wins } won ({ $helped } with help), { $draws } drawn, { $losses } lost

## What costs most

# Kinds of mistake.
player-costs = What costs you most
player-no-costs = Review a game, and the coach notes here what is most worth working on.
player-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }

## The ladder of computer opponents

player-ladder = The ladder
player-none-beaten = Choose anyone to play
player-beaten = { $count } of { $total } beaten

## A failure

# $cause is a clause in lower case, with no full stop.
player-unread = Your progress could not be read: { $cause }.
