-- The bodies of these two are TOML.
CREATE TABLE rule_sets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    body TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE scenarios (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    body TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The id is a hash of the picture, so a row never changes and anything may refer to it.
CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    jpeg BLOB NOT NULL
) STRICT;

-- Which of our weapons the player has said that another program's name stands for. NULL is none.
CREATE TABLE weapon_names (
    name TEXT PRIMARY KEY,
    weapon TEXT
) STRICT, WITHOUT ROWID;

-- Whose phone made an entry. NULL is a shared device or an umpire.
ALTER TABLE entries ADD COLUMN side INTEGER;

-- Phones are invited to one battle at a time. Seats are JSON.
CREATE TABLE invitation (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    battle INTEGER NOT NULL REFERENCES battles,
    code TEXT NOT NULL,
    address TEXT NOT NULL,
    port INTEGER NOT NULL,
    host_seat TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;

-- The columns are explained on `StoredGuest`.
CREATE TABLE guests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seat TEXT NOT NULL,
    code TEXT NOT NULL,
    token TEXT NOT NULL UNIQUE,
    device TEXT UNIQUE,
    name TEXT NOT NULL
) STRICT;
