-- The catalogue of the played games, for searching and exploring them without replaying each.
-- `games` and `visits` have the library's columns, where they are described, so the same queries
-- serve both. All of it can be made again from `played_games`.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    collection INTEGER NOT NULL,
    deletion   INTEGER,
    result     INTEGER NOT NULL,
    first_day  INTEGER,
    last_day   INTEGER,
    opening    TEXT,
    players    TEXT NOT NULL,
    event      TEXT NOT NULL,
    words      TEXT NOT NULL
) STRICT;
CREATE INDEX deleted_games ON games (deletion) WHERE deletion IS NOT NULL;

CREATE TABLE visits (
    -- The game's id over 256.
    block  INTEGER NOT NULL,
    pieces INTEGER NOT NULL,
    kings  INTEGER NOT NULL,
    game   INTEGER NOT NULL,
    next   INTEGER NOT NULL,
    result INTEGER NOT NULL,
    PRIMARY KEY (block, pieces, kings, game)
) STRICT, WITHOUT ROWID;

-- The games that have changed since they were catalogued. Saving a move only notes its game here.
CREATE TABLE uncatalogued (game INTEGER PRIMARY KEY) STRICT;
INSERT INTO uncatalogued SELECT id FROM played_games;

CREATE TRIGGER game_added AFTER INSERT ON played_games
BEGIN INSERT OR IGNORE INTO uncatalogued VALUES (new.id); END;
CREATE TRIGGER game_changed AFTER UPDATE ON played_games
BEGIN INSERT OR IGNORE INTO uncatalogued VALUES (new.id); END;
CREATE TRIGGER game_deleted AFTER DELETE ON played_games
BEGIN INSERT OR IGNORE INTO uncatalogued VALUES (old.id); END;

-- Holds all that the player's record is counted from, in the order that it is counted in.
CREATE INDEX results ON played_games (ballot, level, computer_side, winner, assisted, end_reason)
WHERE end_reason IS NOT NULL;
