CREATE TABLE battles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    seed TEXT NOT NULL,
    -- The battle's own complete copy, as JSON.
    scenario TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Rows are only ever added. The columns are explained on `Entry`.
CREATE TABLE entries (
    battle INTEGER NOT NULL REFERENCES battles,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    command_id TEXT,
    record TEXT NOT NULL,
    before INTEGER NOT NULL,
    head INTEGER NOT NULL,
    redo INTEGER,
    line INTEGER NOT NULL,
    status TEXT NOT NULL,
    finished INTEGER NOT NULL,
    PRIMARY KEY (battle, seq)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX entries_by_command ON entries (battle, command_id) WHERE command_id IS NOT NULL;

-- A cache: any row can be deleted.
CREATE TABLE checkpoints (
    battle INTEGER NOT NULL REFERENCES battles,
    seq INTEGER NOT NULL,
    build TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (battle, seq)
) STRICT;

CREATE TABLE rosters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    body TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The player's own model buildings.
CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    body TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value ANY
) STRICT, WITHOUT ROWID;
