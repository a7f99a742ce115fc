-- Each `origin` is drawn when its row is made, and is the same in every copy on every computer.
CREATE TABLE classes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    origin     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    -- Without one, pupils type their own names.
    has_roster INTEGER NOT NULL,
    UNIQUE (profile_id, origin)
) STRICT;

CREATE TABLE pupils (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    origin   INTEGER NOT NULL,
    name     TEXT NOT NULL,
    UNIQUE (class_id, origin)
) STRICT;

CREATE TABLE sets (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    origin     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    plan       TEXT NOT NULL,
    UNIQUE (profile_id, origin)
) STRICT;

-- One class's playing of a set, with its own copy of the plan.
CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    origin     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    plan       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    -- JSON. Where a live run stands, or null for one at each pupil's own pace.
    round      TEXT NOT NULL,
    -- JSON. The number, port and lock of a room that has not been closed, or null.
    door       TEXT NOT NULL,
    UNIQUE (class_id, origin)
) STRICT;

-- Who has taken a name in a run's room.
CREATE TABLE seats (
    run_id     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    pupil_id   INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    -- What the pupil's browser shows to come back.
    token      TEXT NOT NULL,
    is_removed INTEGER NOT NULL,
    PRIMARY KEY (run_id, pupil_id)
) STRICT, WITHOUT ROWID;

-- What one pupil did with one item of a run.
CREATE TABLE answers (
    run_id   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    item     INTEGER NOT NULL,
    outcome  TEXT NOT NULL,
    ms       INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    steps    TEXT NOT NULL,
    PRIMARY KEY (run_id, pupil_id, item)
) STRICT, WITHOUT ROWID;
CREATE INDEX answers_by_pupil ON answers (pupil_id);
