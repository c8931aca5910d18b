-- The library: imported and saved games. It is a file of its own, so that a long import never
-- holds up the saving of a move. Everything in it but the names and the PDN can be made again.

CREATE TABLE collections (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
) STRICT;

-- What the filters scan, kept apart from the games' text so that a scan is short.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    collection INTEGER NOT NULL,
    -- NULL, or the number of the deletion that hides the game until it is undone or purged.
    deletion   INTEGER,
    -- 0 unknown, 1 Red won, 2 drawn, 3 White won.
    result     INTEGER NOT NULL,
    -- The days that the date may mean, as YYYYMMDD. NULL without a date.
    first_day  INTEGER,
    last_day   INTEGER,
    opening    TEXT,
    -- These three are in lower case, without accents. `words` is every tag and comment.
    players    TEXT NOT NULL,
    event      TEXT NOT NULL,
    words      TEXT NOT NULL
) STRICT;
CREATE INDEX deleted_games ON games (deletion) WHERE deletion IS NOT NULL;

CREATE TABLE game_texts (
    game        INTEGER PRIMARY KEY,
    -- The 64-bit FNV-1a hash of the text, for finding duplicates.
    fingerprint INTEGER NOT NULL,
    -- PDN 3.0.
    pdn         TEXT NOT NULL
) STRICT;
CREATE INDEX fingerprints ON game_texts (fingerprint);

-- The first time that each game's main line reaches each position.
CREATE TABLE visits (
    -- The game's id over 4096. An import only ever writes to the last block, so it takes no
    -- longer in a large library than in a small one.
    block  INTEGER NOT NULL,
    -- Red's squares in the high 32 bits and White's in the low. Square 1 is the lowest bit.
    pieces INTEGER NOT NULL,
    -- The kings' squares times two, plus one if White is to move.
    kings  INTEGER NOT NULL,
    game   INTEGER NOT NULL,
    -- The move played: its start, plus 64 times its end, plus 4096 times the squares that it
    -- takes. 0 where the game stops.
    next   INTEGER NOT NULL,
    -- As in `games`, so that the explorer reads this table alone.
    result INTEGER NOT NULL,
    PRIMARY KEY (block, pieces, kings, game)
) STRICT, WITHOUT ROWID;
