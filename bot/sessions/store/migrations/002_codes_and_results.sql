ALTER TABLE games ADD COLUMN parent INTEGER;
ALTER TABLE games ADD COLUMN origin TEXT;
CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL;
ALTER TABLE people ADD COLUMN since REAL NOT NULL DEFAULT 0;  -- tells a restore that the row was erased once
ALTER TABLE servers ADD COLUMN locale TEXT;  -- Discord's, since posts are sent before the gateway has told it
CREATE INDEX audit_by_game ON audit (game);
CREATE INDEX uncopied_audit ON audit (guild) WHERE NOT copied;
CREATE INDEX maps_by_edition ON maps (edition);
CREATE INDEX finished_games ON games (channel, active) WHERE status = 'finished';
CREATE INDEX ended_games_with_work ON games (id) WHERE due IS NOT NULL AND NOT live;

-- Games that have begun published a hash of their seed alone.
ALTER TABLE games ADD COLUMN seed_only INTEGER NOT NULL DEFAULT 0;
UPDATE games SET seed_only = 1 WHERE snapshot IS NOT NULL;

-- The functions are in schema_2.py.
UPDATE games SET seats = CAST(upgraded_seats(CAST(seats AS BLOB), (
    SELECT json_group_array(json_array(number, hex(news))) FROM log WHERE game = games.id AND news IS NOT NULL
), (
    SELECT json_group_object(CAST(user AS TEXT), hex(preferences)) FROM players JOIN people USING (user)
    WHERE players.game = games.id AND json_valid(pace) AND json_extract(pace, '$.turn_time') >= 6 * 3600
), (
    SELECT CAST(content AS BLOB) FROM editions WHERE digest = edition
)) AS TEXT), pause = pause_code(CAST(pause AS BLOB));
UPDATE log SET news = CAST(upgraded_news(CAST(news AS BLOB), (
    SELECT CAST(seats AS BLOB) FROM games WHERE id = log.game
)) AS TEXT) WHERE news IS NOT NULL;
UPDATE audit SET news = CAST(upgraded_news(CAST(news AS BLOB), (
    SELECT CAST(seats AS BLOB) FROM games WHERE id = audit.game
)) AS TEXT);
UPDATE audit SET kind = CASE
    WHEN json_extract(news, '$.code') LIKE 'map %' THEN json_extract(news, '$.code') ELSE kind
END WHERE kind = 'configured' AND json_valid(news);
UPDATE log SET events = upgraded_events(CAST(events AS BLOB)) WHERE instr(events, CAST('"places"' AS BLOB));
UPDATE games SET rated = 0 WHERE status IN ('lobby', 'cancelled') OR people_in(CAST(seats AS BLOB)) < 2;

ALTER TABLE records ADD COLUMN rivals JSON_TEXT NOT NULL DEFAULT '[]';
UPDATE records SET rivals = (
    SELECT json_group_array(user) FROM (
        SELECT DISTINCT other.user FROM players AS own
        JOIN games ON id = own.game JOIN players AS other ON other.game = id
        WHERE own.user = records.user AND other.user != own.user
          AND games.guild = records.guild AND games.game = records.game AND status = 'finished' AND games.rated
        LIMIT 3
    )
);

-- A player's name on a server as it was last seen, which stands for the one in their seats.
CREATE TABLE names (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (user, guild)
) WITHOUT ROWID;
CREATE INDEX names_by_guild ON names (guild);

-- Outages are numbered, since the clock that times them can be set back.
ALTER TABLE outages RENAME TO timed_outages;
CREATE TABLE outages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    began INTEGER NOT NULL,  -- whole seconds, which pass through JSON unchanged
    ended INTEGER NOT NULL
);
INSERT INTO outages (began, ended) SELECT began, ended FROM timed_outages ORDER BY ended;
DROP TABLE timed_outages;
UPDATE games SET settled = (SELECT count(*) FROM outages WHERE ended <= max(settled, active));
ALTER TABLE games RENAME COLUMN settled TO last_outage;

ALTER TABLE errands RENAME TO timers;
DROP INDEX errands_by_due;
CREATE INDEX timers_by_due ON timers (due);
ALTER TABLE pulse RENAME TO heartbeat;

-- Posts that still show a board, and the part of the log that each tells.
CREATE TABLE posts (
    message INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    after INTEGER,  -- NULL for a game's first post
    until INTEGER NOT NULL,
    outdated INTEGER NOT NULL DEFAULT 0  -- a newer one has the board
);
CREATE INDEX posts_by_game ON posts (game);

-- What is slow in drawing a map. Any row may be deleted: it is made again when it is needed.
CREATE TABLE layouts (
    edition BLOB PRIMARY KEY REFERENCES editions ON DELETE CASCADE,
    checksum BLOB NOT NULL,  -- of the content, and of the code that made it
    content BLOB NOT NULL
);

-- Each restore begins an era, from the point that its backup had reached. Controls carry its name.
CREATE TABLE eras (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    backup BLOB NOT NULL,  -- its SHA-256
    began REAL NOT NULL,
    last_game INTEGER NOT NULL
);

ALTER TABLE records ADD COLUMN voted_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN turn_times JSON_TEXT NOT NULL DEFAULT '[]';
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    organiser INTEGER NOT NULL,  -- 0 once forgotten
    name TEXT NOT NULL,
    stage TEXT NOT NULL,
    seed BLOB NOT NULL,
    state JSON_TEXT NOT NULL  -- its terms, rounds and messages, which know people by number only
);
CREATE INDEX tournaments_by_guild ON tournaments (guild);
CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user INTEGER NOT NULL,  -- 0 once forgotten
    withdrawn INTEGER NOT NULL,
    champion INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user);
ALTER TABLE games ADD COLUMN tournament INTEGER;
ALTER TABLE games ADD COLUMN lobby JSON_TEXT NOT NULL DEFAULT '{}';

-- Members who are kept from a server's tables. `/forget-me` leaves only the fingerprint.
CREATE TABLE bars (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (guild, fingerprint)
) WITHOUT ROWID;
CREATE INDEX bars_by_user ON bars (user);

-- A row for each use of something that may be done only so often, until it no longer counts.
CREATE TABLE quotas (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    key TEXT NOT NULL,
    until REAL NOT NULL
);
CREATE INDEX quotas_by_key ON quotas (guild, key, until);
CREATE INDEX quotas_by_end ON quotas (until);

-- What the coach found. Any row may be deleted: it is made again when it is asked for.
CREATE TABLE reviews (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,  -- -1 for spectators
    holder INTEGER NOT NULL,  -- 0 for whoever began in the seat
    checksum BLOB NOT NULL,  -- of the content, and of how the game ended
    content BLOB NOT NULL,
    PRIMARY KEY (game, seat, holder)
);

-- A person's guided first game. It belongs to no server, and keeps the edition that it began with.
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    lapses REAL NOT NULL,
    progress JSON_TEXT NOT NULL,
    edition BLOB NOT NULL,
    UNIQUE (user, game)
);
CREATE INDEX lessons_by_lapse ON lessons (lapses);
