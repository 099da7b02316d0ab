-- Every `record` column holds one model of whosees.model as JSON.

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    site TEXT NOT NULL,
    site_id TEXT NOT NULL,
    record TEXT,
    UNIQUE (site, site_id)
);

-- A person with no record has only been mentioned so far.
CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    record TEXT,
    answers_before INTEGER NOT NULL DEFAULT 0,
    -- Whether the current "Map my circles" has met them in each list.
    met_as_follower INTEGER NOT NULL DEFAULT 0,
    met_as_followed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX people_of_account ON people (account);

CREATE TABLE edges (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    low INTEGER NOT NULL,
    high INTEGER NOT NULL,
    PRIMARY KEY (account, low, high)
) WITHOUT ROWID;

-- An item with no record is a tombstone. `reading` can be rebuilt from the record.
CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('post', 'field', 'like')),
    record TEXT,
    reading TEXT,
    read_by TEXT,
    buried_at INTEGER,
    -- The user says it is deleted or changed. Seeing it on the site again takes that back.
    set_aside INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX items_of_account ON items (account, kind);

-- What sites and exports call a person or an item. The kind says which of the two `target` is.
CREATE TABLE aliases (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind TEXT NOT NULL,
    alias TEXT NOT NULL,
    target INTEGER NOT NULL,
    PRIMARY KEY (account, kind, alias)
) WITHOUT ROWID;

CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    record TEXT NOT NULL
);

-- Small things, one to a name: verdicts, job bookmarks, daily scores.
CREATE TABLE notes (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (account, kind, name)
);

-- What holds for every account.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE browsers (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    secret BLOB NOT NULL,
    paired_at TEXT NOT NULL,
    -- The number of the last change committed, so that sending one twice is harmless.
    last_change INTEGER NOT NULL DEFAULT 0
);
