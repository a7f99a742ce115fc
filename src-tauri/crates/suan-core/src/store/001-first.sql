-- Times are milliseconds since 1970, UTC.

CREATE TABLE profiles (
    -- Never reused, because the settings file refers to it.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    -- The name with case and width folded away. Empty for the guest.
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT,
    wrong_guesses INTEGER NOT NULL DEFAULT 0,
    guessed_at    INTEGER NOT NULL DEFAULT 0,
    created_at    INTEGER NOT NULL,
    deleted_at    INTEGER
) STRICT;

CREATE TABLE matches (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    settings   TEXT NOT NULL,
    seed       INTEGER NOT NULL,
    state      TEXT NOT NULL CHECK (state IN ('live', 'finished', 'abandoned', 'damaged')),
    clock_ms   INTEGER NOT NULL DEFAULT 0,
    -- JSON: what a list of games shows. It follows from the entries.
    summary    TEXT NOT NULL DEFAULT 'null',
    started_at INTEGER NOT NULL,
    played_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX matches_by_kind ON matches (profile_id, kind);
CREATE UNIQUE INDEX one_live_match ON matches (profile_id, kind) WHERE state = 'live';

CREATE TABLE entries (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

-- A cache of the state after the first `revision` entries. Safe to delete.
CREATE TABLE snapshots (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    state    TEXT NOT NULL
) STRICT;

CREATE TABLE scores (
    match_id   INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    rule_set   TEXT NOT NULL,
    points     INTEGER NOT NULL,
    verdict    TEXT CHECK (verdict IN ('win', 'draw', 'loss', 'helped')),
    scored_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX scores_by_rank ON scores (rule_set, points DESC, scored_at);
CREATE INDEX scores_by_profile ON scores (profile_id, rule_set, points);

CREATE TABLE levels (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    track      TEXT NOT NULL,
    level      INTEGER NOT NULL,
    PRIMARY KEY (profile_id, track)
) STRICT, WITHOUT ROWID;
