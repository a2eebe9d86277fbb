-- Lobbies and games, kept for a day after they end so that Rematch works.
CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so an old button stays old
    guild      INTEGER NOT NULL,
    channel    INTEGER NOT NULL,
    parent     INTEGER,                            -- the channel, if the table is in a thread
    open       INTEGER NOT NULL,
    people     TEXT    NOT NULL,                   -- JSON: the seated users' ids
    due        REAL    NOT NULL,                   -- when its next clock runs out
    unshown    INTEGER NOT NULL,                   -- whether its message may be behind
    counted_to REAL    NOT NULL,                   -- when the bot was last known to be running
    outage     REAL    NOT NULL DEFAULT 0,         -- downtime not yet added to the record's clocks
    record     BLOB    NOT NULL,                   -- JSON: seats, options, clocks, recent events
    save       BLOB
) STRICT;
CREATE UNIQUE INDEX one_open_table_per_channel ON tables (channel) WHERE open;

-- What the table saw after each move. They become the result's replay when the game ends.
CREATE TABLE frames (
    table_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    frame    BLOB    NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;
-- Not a cascade, because an erasure deletes open tables in order to write them again.
CREATE TRIGGER frames_go_with_their_table AFTER DELETE ON tables WHEN NOT OLD.open
BEGIN DELETE FROM frames WHERE table_id = OLD.id; END;

CREATE TABLE servers (
    guild            INTEGER PRIMARY KEY,
    settings         TEXT NOT NULL DEFAULT '{}',
    turnover         TEXT NOT NULL DEFAULT 'never',  -- how often a season ends by itself
    turnover_at      REAL,
    turnover_channel INTEGER,                        -- where its champions are announced
    removed_at       REAL                            -- when the bot was found to be gone from it
) STRICT;

-- Seasons that have ended. A server's current season is the one after its last here.
CREATE TABLE seasons (
    guild       INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    ended_at    REAL    NOT NULL,
    announce_in INTEGER,  -- a channel, until the champions have been announced there
    PRIMARY KEY (guild, number)
) STRICT, WITHOUT ROWID;

-- The fingerprint of the slash commands that Discord was last sent.
CREATE TABLE synced_commands (
    application INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL
) STRICT;

-- A person on one server. Besides `tables`, only this has anyone's Discord id or name.
CREATE TABLE players (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    guild   INTEGER NOT NULL,
    user    INTEGER,  -- these three are null once erased
    name    TEXT,
    account TEXT,
    UNIQUE (user, guild)
) STRICT;

CREATE TABLE results (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,  -- in the order in which they were rated
    table_id INTEGER NOT NULL UNIQUE,            -- so that no game is recorded twice
    guild    INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    game     TEXT    NOT NULL,
    season   INTEGER NOT NULL,
    ended_at REAL    NOT NULL,
    counts   INTEGER NOT NULL,                   -- false with a host's cards, or over the day's limit
    packs    TEXT    NOT NULL,                   -- JSON
    notice   TEXT    NOT NULL,
    board    TEXT,                               -- these three are a solitaire score
    points   INTEGER,
    title    TEXT
) STRICT;
CREATE INDEX results_by_server ON results (guild);
CREATE INDEX results_by_game ON results (guild, game);
CREATE INDEX results_by_channel ON results (channel, game);

CREATE TABLE replays (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    frames BLOB NOT NULL
) STRICT;

CREATE TABLE placings (
    result  INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    player  INTEGER,
    level   TEXT,     -- a computer's
    place   INTEGER NOT NULL,
    was     INTEGER,  -- in a rated game: the season's rating at this game, before and after
    became  INTEGER,
    overall INTEGER,  -- and the all-time rating over all games, after
    PRIMARY KEY (result, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX placings_by_player ON placings (player, result) WHERE player IS NOT NULL;

-- These last two follow from the results. Season 0 is all time, and game '' is all games.
CREATE TABLE standings (
    player         INTEGER NOT NULL,
    season         INTEGER NOT NULL,
    game           TEXT    NOT NULL,
    guild          INTEGER NOT NULL,
    mu             REAL    NOT NULL,
    sigma          REAL    NOT NULL,
    rating         INTEGER,           -- null until they have played a person
    games          INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    draws          INTEGER NOT NULL,
    form           TEXT    NOT NULL,
    streak         INTEGER NOT NULL,
    best_streak    INTEGER NOT NULL,
    computer_games INTEGER NOT NULL,
    beaten         TEXT    NOT NULL,  -- JSON: wins over computers, by level
    merit          INTEGER NOT NULL,  -- what the ranks go by
    PRIMARY KEY (player, season, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (guild, season, game, merit DESC, player);

CREATE TABLE best_scores (
    player INTEGER NOT NULL,
    season INTEGER NOT NULL,
    game   TEXT    NOT NULL,
    board  TEXT    NOT NULL,
    guild  INTEGER NOT NULL,
    merit  INTEGER NOT NULL,  -- the points
    title  TEXT    NOT NULL,
    PRIMARY KEY (player, season, game, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX best_scores_in_order ON best_scores (guild, season, game, board, merit DESC, player);
