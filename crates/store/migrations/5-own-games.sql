-- Deleted games, which can be brought back until they are purged. They stay in the catalogue,
-- with `deleted_at` as their `deletion`. The other columns are those of `played_games`.
CREATE TABLE binned_games (
    id            INTEGER PRIMARY KEY,
    started_at    INTEGER NOT NULL,
    start_fen     TEXT NOT NULL,
    moves         TEXT NOT NULL,
    current_ply   INTEGER NOT NULL,
    computer_side TEXT,
    level         INTEGER,
    end_reason    TEXT,
    winner        TEXT,
    assisted      INTEGER NOT NULL,
    ballot        INTEGER,
    -- Seconds since 1970, UTC.
    deleted_at    INTEGER NOT NULL
) STRICT;
CREATE TRIGGER game_unbinned AFTER DELETE ON binned_games
BEGIN INSERT OR IGNORE INTO uncatalogued VALUES (old.id); END;

-- What the player has added to a played game, as PDN 3.0: comments, variations, and the tags that
-- differ from the game's own.
CREATE TABLE game_notes (
    game INTEGER PRIMARY KEY,
    pdn  TEXT NOT NULL
) STRICT;

-- In the next two tables `library` is a library's `identity`, so that nothing is said of another
-- library's game of the same number. For a played game it is 0, and `game` is its id negated.

CREATE TABLE stars (
    library INTEGER NOT NULL,
    game    INTEGER NOT NULL,
    PRIMARY KEY (library, game)
) STRICT, WITHOUT ROWID;

-- The side that the player says they had, in a game that was not against the computer.
CREATE TABLE claims (
    library INTEGER NOT NULL,
    game    INTEGER NOT NULL,
    side    TEXT NOT NULL,
    -- As in `games`.
    line    INTEGER NOT NULL,
    PRIMARY KEY (library, game)
) STRICT, WITHOUT ROWID;

-- The played games that are filed in a collection of the library with that `identity`.
CREATE TABLE filings (
    game       INTEGER PRIMARY KEY,
    library    INTEGER NOT NULL,
    collection INTEGER NOT NULL
) STRICT;

-- A hash of the start and the moves, by which a game is known when it comes back as PDN.
ALTER TABLE games ADD COLUMN line INTEGER;
CREATE INDEX lines ON games (line);

-- The catalogue's texts have changed as in the library's second migration.
INSERT OR IGNORE INTO uncatalogued SELECT id FROM played_games;
