-- The map and cards that games began with, each stored once.
CREATE TABLE editions (
    digest BLOB PRIMARY KEY,
    content BLOB NOT NULL
);

-- Times are seconds since 1970. A JSON_TEXT column holds JSON.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    game TEXT NOT NULL,
    edition BLOB NOT NULL REFERENCES editions,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    status TEXT NOT NULL,
    open INTEGER AS (status IN ('lobby', 'playing', 'paused')),
    live INTEGER AS (open OR status = 'shelved'),
    pause TEXT,
    host INTEGER NOT NULL,
    seed BLOB NOT NULL,
    active REAL NOT NULL,
    warned REAL,
    settled REAL NOT NULL,
    rated INTEGER NOT NULL,
    lobby_message INTEGER,
    entries INTEGER NOT NULL,
    announced INTEGER NOT NULL,
    posted INTEGER,
    pace JSON_TEXT NOT NULL,
    variants JSON_TEXT NOT NULL,
    seats JSON_TEXT NOT NULL,
    jobs JSON_TEXT NOT NULL,
    due REAL,                  -- when its next job or clock is
    failing INTEGER NOT NULL,  -- whether a job awaits another try
    stalled REAL NOT NULL,     -- since when it has waited
    format INTEGER NOT NULL,
    snapshot BLOB
);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel) WHERE open;
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX games_by_guild ON games (guild, status);
CREATE INDEX games_by_edition ON games (edition);
CREATE INDEX live_games ON games (guild, status = 'shelved', stalled) WHERE live;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX failing_games ON games (id) WHERE failing;

-- An index of games by everyone who has had a seat in them.
CREATE TABLE players (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user INTEGER NOT NULL,
    live INTEGER NOT NULL,  -- whether they still have the seat, and the game can go on
    PRIMARY KEY (game, user)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user, live);

CREATE TABLE log (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    seat INTEGER,
    action BLOB,  -- may be secret
    events BLOB,  -- public
    news JSON_TEXT,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE INDEX log_news ON log (news) WHERE news IS NOT NULL;

CREATE TABLE people (
    user INTEGER PRIMARY KEY,
    preferences JSON_TEXT NOT NULL
);

CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    settings JSON_TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE maps (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    key TEXT NOT NULL,  -- the name, folded
    name TEXT NOT NULL,
    edition BLOB NOT NULL REFERENCES editions,
    PRIMARY KEY (guild, game, key)
) WITHOUT ROWID;

CREATE TABLE audit (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game INTEGER,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    news JSON_TEXT NOT NULL,
    copied INTEGER NOT NULL DEFAULT 0  -- to the server's log channel
);
CREATE INDEX audit_by_guild ON audit (guild);

CREATE TABLE records (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    quit INTEGER NOT NULL,
    points INTEGER NOT NULL,
    best INTEGER,
    rated INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (guild, game, user)
) WITHOUT ROWID;
CREATE INDEX records_by_user ON records (user);

-- Timers that belong to a person or a server, not to a table.
CREATE TABLE errands (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX errands_by_due ON errands (due);

-- When the bot was last known to be running, and the times when it was not.
CREATE TABLE pulse (alive REAL);
INSERT INTO pulse VALUES (NULL);
CREATE TABLE outages (
    ended INTEGER PRIMARY KEY,  -- whole seconds, which pass through JSON unchanged
    began INTEGER NOT NULL
);
