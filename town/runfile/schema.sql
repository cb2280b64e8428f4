-- The run file, format 1, to which migrations.py adds. docs/run-file.md explains each table.
-- Times are ISO 8601 text, residents are named, and a place is "building:room".

CREATE TABLE run (key TEXT PRIMARY KEY, value);
CREATE TABLE setting (part TEXT PRIMARY KEY, content TEXT NOT NULL);
CREATE TABLE residents (
    number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, id TEXT, age INTEGER, home TEXT, work TEXT,
    attributes TEXT
);
CREATE TABLE parts (resident TEXT, role TEXT, name TEXT, origin TEXT);
CREATE TABLE legs (
    id INTEGER PRIMARY KEY, time TEXT, seed TEXT, model TEXT, served INTEGER, settings TEXT, restart TEXT,
    release TEXT, weighty TEXT, weighty_served INTEGER
);

-- The story. Rows are only ever appended, and ids count from 1 in story order.
CREATE TABLE events (id INTEGER PRIMARY KEY, time TEXT, kind TEXT, resident TEXT, place TEXT, text TEXT);
CREATE TABLE routes (id INTEGER PRIMARY KEY, time TEXT, resident TEXT, seconds_per_tile INTEGER, tiles TEXT);
CREATE TABLE thing_states (id INTEGER PRIMARY KEY, time TEXT, place TEXT, thing TEXT, state TEXT);
CREATE TABLE lines (
    id INTEGER PRIMARY KEY, time TEXT, conversation INTEGER, resident TEXT, addressee TEXT, listeners TEXT,
    place TEXT, act TEXT, text TEXT, source INTEGER, plain INTEGER, overheard TEXT
);
CREATE TABLE memory_records (
    id INTEGER PRIMARY KEY, resident TEXT, time TEXT, kind TEXT, text TEXT, provisional INTEGER
);
CREATE TABLE memory_links (id INTEGER PRIMARY KEY, memory INTEGER, source INTEGER);
CREATE TABLE ratings (id INTEGER PRIMARY KEY, time TEXT, memory INTEGER UNIQUE, importance INTEGER);
CREATE TABLE recalls (id INTEGER PRIMARY KEY, time TEXT, resident TEXT, purpose TEXT, query TEXT);
CREATE TABLE recalled (
    id INTEGER PRIMARY KEY, recall INTEGER, memory INTEGER,
    recency REAL, importance REAL, relevance REAL, score REAL
);
CREATE TABLE plans (id INTEGER PRIMARY KEY, time TEXT, resident TEXT, level TEXT, why TEXT, entries TEXT);
CREATE TABLE commitments (
    id INTEGER PRIMARY KEY, time TEXT, resident TEXT, standing TEXT, place TEXT, starts TEXT, ends TEXT,
    text TEXT, memory INTEGER
);
CREATE TABLE known_places (id INTEGER PRIMARY KEY, time TEXT, resident TEXT, place TEXT);
CREATE TABLE views (id INTEGER PRIMARY KEY, time TEXT, resident TEXT, other TEXT, memory INTEGER);
CREATE TABLE news (id INTEGER PRIMARY KEY, time TEXT, resident TEXT, memory INTEGER, text TEXT);
CREATE TABLE habits (id INTEGER PRIMARY KEY, time TEXT, resident TEXT, purpose TEXT, request TEXT, reply TEXT);
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY, time TEXT, resident TEXT, verb TEXT, item TEXT, count INTEGER, giver TEXT, taker TEXT
);
CREATE TABLE beliefs (id INTEGER PRIMARY KEY, time TEXT, resident TEXT, store TEXT, holds TEXT);
CREATE TABLE errands (
    id INTEGER PRIMARY KEY, time TEXT, resident TEXT, memory INTEGER, standing TEXT, text TEXT, wants TEXT,
    missing TEXT, starts TEXT, due TEXT, person TEXT, place TEXT, thing TEXT, steps INTEGER
);
CREATE TABLE thoughts (
    id INTEGER PRIMARY KEY, time TEXT, resident TEXT, errand INTEGER, method TEXT, kind TEXT, text TEXT,
    parent INTEGER, value REAL, visits INTEGER
);
CREATE TABLE dealings (
    id INTEGER PRIMARY KEY, time TEXT, resident TEXT, addressee TEXT, known_to TEXT, matter TEXT, kind TEXT,
    terms TEXT, text TEXT
);
CREATE TABLE inputs (
    id INTEGER PRIMARY KEY, time TEXT, kind TEXT, target TEXT, text TEXT, live INTEGER, event INTEGER, memory INTEGER
);

-- What the models gave, written as it arrives. A call's id is its place in the order of asking.
CREATE TABLE calls (
    id INTEGER PRIMARY KEY, time TEXT, due TEXT, resident TEXT, purpose TEXT, attempt INTEGER,
    answered_by TEXT, key TEXT, request TEXT, reply TEXT, tokens_in INTEGER, tokens_out INTEGER,
    note TEXT, reused INTEGER, outcome TEXT
);
-- In a fork: what the run that it came from was told later on, should the same questions come up.
CREATE TABLE spare_answers (
    key TEXT PRIMARY KEY, answered_by TEXT, reply TEXT, tokens_in INTEGER, tokens_out INTEGER, note TEXT
);
CREATE TABLE embeddings (model TEXT, text TEXT, vector BLOB, PRIMARY KEY (model, text));

CREATE VIEW memories AS
SELECT m.id, m.resident, m.time, m.kind, m.text, coalesce(r.importance, m.provisional) AS importance
FROM memory_records m LEFT JOIN ratings r ON r.memory = m.id;

CREATE VIEW memory_sources AS SELECT memory, source FROM memory_links;

CREATE INDEX events_by_resident ON events (resident, kind, time);
CREATE INDEX routes_by_resident ON routes (resident, time);
CREATE INDEX lines_by_time ON lines (time);
CREATE INDEX memories_by_resident ON memory_records (resident, time);
CREATE INDEX links_by_memory ON memory_links (memory);
CREATE INDEX links_by_source ON memory_links (source);
CREATE INDEX plans_by_resident ON plans (resident, level, time);
CREATE INDEX recalls_by_resident ON recalls (resident, time);
CREATE INDEX recalled_by_recall ON recalled (recall);
CREATE INDEX commitments_by_resident ON commitments (resident, time);
CREATE INDEX views_by_resident ON views (resident, other, time);
CREATE INDEX errands_by_resident ON errands (resident, time);
CREATE INDEX thoughts_by_errand ON thoughts (errand);
