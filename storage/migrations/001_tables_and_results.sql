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
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    frame    BLOB    NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;

CREATE TABLE servers (
    guild    INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
) STRICT;

-- The fingerprint of the slash commands that Discord was last sent.
CREATE TABLE synced_commands (
    application INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL
) STRICT;

CREATE TABLE players (
    guild   INTEGER NOT NULL,
    user    INTEGER NOT NULL,
    name    TEXT    NOT NULL,
    account TEXT    NOT NULL,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    id       INTEGER PRIMARY KEY,  -- the table's, so that no game is recorded twice
    guild    INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    game     TEXT    NOT NULL,
    ended_at REAL    NOT NULL,
    counts   INTEGER NOT NULL,     -- false with a host's own cards
    replay   BLOB    NOT NULL
) STRICT;
CREATE INDEX results_by_channel ON results (channel, game, ended_at);

CREATE TABLE placings (
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    user   INTEGER,
    level  TEXT,  -- a computer's
    place  INTEGER NOT NULL,
    won    INTEGER NOT NULL,
    PRIMARY KEY (result, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE standings (
    guild          INTEGER NOT NULL,
    game           TEXT    NOT NULL,
    user           INTEGER NOT NULL,
    mu             REAL    NOT NULL,
    sigma          REAL    NOT NULL,
    rating         REAL,  -- null until they have played a person
    games          INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    computer_games INTEGER NOT NULL,
    computer_wins  INTEGER NOT NULL,
    PRIMARY KEY (guild, game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (guild, game, rating DESC, computer_wins DESC);

CREATE TABLE best_scores (
    guild  INTEGER NOT NULL,
    game   TEXT    NOT NULL,
    board  TEXT    NOT NULL,
    user   INTEGER NOT NULL,
    points INTEGER NOT NULL,
    title  TEXT    NOT NULL,
    set_at REAL    NOT NULL,
    PRIMARY KEY (guild, game, board, user)
) STRICT, WITHOUT ROWID;
