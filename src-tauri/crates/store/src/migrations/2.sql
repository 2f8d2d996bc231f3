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
