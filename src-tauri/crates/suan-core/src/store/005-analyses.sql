-- A tree of positions with comments. No other table has three integers first, which is how a repair knows its rows.
CREATE TABLE analyses (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    -- Drawn when it is made, and the same in every copy on every computer.
    origin     INTEGER NOT NULL,
    game       TEXT NOT NULL,
    name       TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    -- The rest are JSON. A version vector, which tells a newer copy from one that went another way.
    edits      TEXT NOT NULL,
    -- What a list shows. It follows from the document.
    summary    TEXT NOT NULL,
    -- What it gave the mistakes trainer. Their rows in `attempts` have its id, negated, as `match_id`.
    drills     TEXT NOT NULL,
    document   TEXT NOT NULL
) STRICT;
-- With the name, so that a repair can say which one it lost.
CREATE INDEX analyses_by_date ON analyses (profile_id, changed_at, name);
CREATE INDEX analyses_by_origin ON analyses (origin);
