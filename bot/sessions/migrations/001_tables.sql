-- The map and cards that games began with, each stored once.
CREATE TABLE editions (
    digest BLOB PRIMARY KEY,
    content BLOB NOT NULL
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    game TEXT NOT NULL,
    edition BLOB NOT NULL REFERENCES editions,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    status TEXT NOT NULL,
    open INTEGER AS (status IN ('lobby', 'playing')),
    host INTEGER NOT NULL,
    seed BLOB NOT NULL,
    created REAL NOT NULL,
    lobby_message INTEGER,
    entries INTEGER NOT NULL,
    announced INTEGER NOT NULL,
    posted INTEGER NOT NULL,
    pinged_turn INTEGER,
    variants TEXT NOT NULL,  -- JSON
    seats TEXT NOT NULL,  -- JSON
    jobs TEXT NOT NULL,   -- JSON
    due REAL,             -- when the earliest job is
    failing INTEGER NOT NULL,  -- whether a job awaits another try
    format INTEGER NOT NULL,
    snapshot BLOB
);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel) WHERE open;
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX failing_games ON games (id) WHERE failing;

CREATE TABLE log (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    turn INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    action BLOB,  -- may be secret
    events BLOB,  -- public
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
