-- What is still to be learnt from a match: 0 its notes, 1 its analysis, 2 nothing.
ALTER TABLE matches ADD COLUMN study INTEGER NOT NULL DEFAULT 0;
-- How many of its entries have been noted.
ALTER TABLE matches ADD COLUMN noted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_to_study ON matches (profile_id, study) WHERE study < 2;
CREATE INDEX matches_by_date ON matches (profile_id, played_at);
-- A match is the same one on every computer if it has the same seed, start and kind.
CREATE INDEX matches_by_seed ON matches (seed);
CREATE INDEX scores_by_date ON scores (rule_set, scored_at);

-- The entries of a match that has ended, one a line, compressed with zstd. They leave `entries`.
CREATE TABLE packed_logs (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    entries  BLOB NOT NULL
) STRICT;

-- All that follows is worked out from the logs and scores, and kept only for speed.

CREATE TABLE measures (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    topic      TEXT NOT NULL,
    at         INTEGER NOT NULL,
    match_id   INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    value      REAL NOT NULL,
    PRIMARY KEY (profile_id, topic, at, match_id, entry)
) STRICT, WITHOUT ROWID;

-- A position to practise, as the kind and settings of the match that does so.
CREATE TABLE mistakes (
    id         INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    settings   TEXT NOT NULL,
    due_at     INTEGER NOT NULL,
    UNIQUE (profile_id, kind, settings)
) STRICT;
CREATE INDEX mistakes_by_due ON mistakes (profile_id, due_at);

CREATE TABLE attempts (
    mistake_id INTEGER NOT NULL REFERENCES mistakes ON DELETE CASCADE,
    at         INTEGER NOT NULL,
    match_id   INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    -- NULL in a real game, where it was missed.
    recalled   INTEGER,
    PRIMARY KEY (mistake_id, at, match_id, entry)
) STRICT, WITHOUT ROWID;

CREATE TABLE tallies (
    rule_set    TEXT NOT NULL,
    profile_id  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    -- The latest game.
    match_id    INTEGER NOT NULL,
    PRIMARY KEY (rule_set, profile_id)
) STRICT, WITHOUT ROWID;

WITH games AS (
    SELECT *, sum(points = 0) OVER (PARTITION BY rule_set, profile_id ORDER BY match_id) AS spell
    FROM scores WHERE verdict IS NOT NULL
), spells AS (
    SELECT rule_set, profile_id, sum(verdict = 'win') AS wins, sum(verdict = 'draw') AS draws,
           sum(verdict = 'loss') AS losses, sum(points) AS streak, max(match_id) AS latest
    FROM games GROUP BY rule_set, profile_id, spell
)
INSERT INTO tallies
SELECT rule_set, profile_id, sum(wins), sum(draws), sum(losses), max(streak), max(latest)
FROM spells GROUP BY rule_set, profile_id;
