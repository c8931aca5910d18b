-- Games played in the app, finished or not.
CREATE TABLE played_games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Seconds since 1970, UTC.
    started_at    INTEGER NOT NULL,
    start_fen     TEXT NOT NULL,
    -- Full paths with spaces between, undone moves included.
    moves         TEXT NOT NULL,
    -- How many of the moves stand on the board; the rest can be redone.
    current_ply   INTEGER NOT NULL,
    -- Both are NULL when two people play.
    computer_side TEXT,
    level         INTEGER,
    -- How the whole line of moves ended: NULL while unfinished, and no winner for a draw.
    end_reason    TEXT,
    winner        TEXT,
    -- Whether the player used undo or a hint, or changed the level.
    assisted      INTEGER NOT NULL,
    -- The number of the three-move ballot that the moves begin with, if one was set.
    ballot        INTEGER
) STRICT;

-- Small JSON values by name.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
