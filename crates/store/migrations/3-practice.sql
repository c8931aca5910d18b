-- How far the player is in a lesson, a classic drill or a day's puzzle, by its stable name.
CREATE TABLE progress (
    name  TEXT PRIMARY KEY,
    steps INTEGER NOT NULL
) STRICT;

-- The player's first attempt at each puzzle, in order.
CREATE TABLE puzzle_attempts (
    id            INTEGER PRIMARY KEY,
    fen           TEXT NOT NULL UNIQUE,
    solved        INTEGER NOT NULL,
    puzzle_rating INTEGER NOT NULL,
    rating_after  INTEGER NOT NULL
) STRICT;

-- The player's blunders, which come back as puzzles.
CREATE TABLE mistakes (
    fen    TEXT PRIMARY KEY,
    -- The coach's note, as in `reviews`.
    format INTEGER NOT NULL,
    note   TEXT NOT NULL,
    -- How many times in a row it has been solved, and when it next comes back: seconds since 1970,
    -- or NULL once it is learnt.
    streak INTEGER NOT NULL,
    due_at INTEGER
) STRICT;
