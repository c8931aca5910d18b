-- Tells this library from any other, for what a player's database says of its games. Never 0.
CREATE TABLE identity (number INTEGER NOT NULL) STRICT;
INSERT INTO identity VALUES (random() | 1);

-- Whether a player made or named the collection, which is then listed even when it is empty.
ALTER TABLE collections ADD COLUMN is_kept INTEGER NOT NULL DEFAULT FALSE;

-- Three things change in `games`:
-- * `deletion` is the time of the deletion, in seconds since 1970. The small numbers that it held
--   before read as long ago, so those games are purged, as they were going to be.
-- * `opening` has every name that the game passes through, one to a line.
-- * The texts are transliterated, and `words` also has all that the game's row shows.
-- The rows with ids up to this one are still in the old form, and are made again a few at a time.
CREATE TABLE outdated (up_to INTEGER NOT NULL) STRICT;
INSERT INTO outdated SELECT ifnull(max(id), 0) FROM games;
