-- The coach's notes on a game. They are found by its moves, so they serve a played game and an
-- imported one alike, and an edited game is never shown another's notes.
CREATE TABLE reviews (
    start_fen TEXT NOT NULL,
    moves     TEXT NOT NULL,
    -- The program that made the notes, and the version of their JSON form.
    reviewer  TEXT NOT NULL,
    format    INTEGER NOT NULL,
    notes     TEXT NOT NULL,
    PRIMARY KEY (start_fen, moves)
) STRICT;

-- Each game that counted towards the player's rating, in order. It outlives the game's deletion.
CREATE TABLE rated_games (
    id           INTEGER PRIMARY KEY,
    game         INTEGER NOT NULL UNIQUE,
    level        INTEGER NOT NULL,
    -- The program that played, and the rating that its level had then.
    engine       TEXT NOT NULL,
    level_rating INTEGER NOT NULL,
    -- 0 for a loss, 1 for a draw and 2 for a win.
    half_points  INTEGER NOT NULL,
    rating_after INTEGER NOT NULL
) STRICT;
