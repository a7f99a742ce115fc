-- A deleted profile's time is counted in days on which Suan was opened, so that no one date can use it up.
ALTER TABLE profiles ADD COLUMN days_deleted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE profiles ADD COLUMN counted_on TEXT;

-- With `summary`, these are a match's result. They follow from the logs.
ALTER TABLE matches ADD COLUMN points INTEGER;
-- The summary when the points were banked, if play went on after that.
ALTER TABLE matches ADD COLUMN counted TEXT;
ALTER TABLE matches ADD COLUMN is_helped INTEGER NOT NULL DEFAULT 0;
-- Another way that this game went, or another try at its day, counts in its place.
ALTER TABLE matches ADD COLUMN is_repeat INTEGER NOT NULL DEFAULT 0;
-- For a game that went several ways: how many of this way's first entries are counted in another.
ALTER TABLE matches ADD COLUMN shared INTEGER;

DROP INDEX matches_by_seed;
CREATE INDEX matches_by_seed ON matches (seed, started_at);
CREATE INDEX attempts_by_date ON attempts (at);

-- The challenge codes that a profile has made or opened.
CREATE TABLE codes (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    code       TEXT NOT NULL,
    seen_at    INTEGER NOT NULL,
    PRIMARY KEY (profile_id, code)
) STRICT, WITHOUT ROWID;

-- What is still to be done to the file, or to be told about it. The values are JSON.
CREATE TABLE notices (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

DELETE FROM snapshots;
INSERT INTO notices SELECT 'stale', 'true' WHERE EXISTS (SELECT 1 FROM sqlite_sequence);
