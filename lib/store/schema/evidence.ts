/** What was read. Everything else in the database can be derived again from these tables. */
export const EVIDENCE_TABLES = `
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE files (
  id INTEGER PRIMARY KEY,
  project TEXT NOT NULL,
  path TEXT NOT NULL,
  base TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'unrecognised', -- read, unrecognised or unreadable
  gone INTEGER NOT NULL DEFAULT 0,
  is_config INTEGER NOT NULL DEFAULT 0,
  is_awaited INTEGER NOT NULL DEFAULT 0,      -- cut off, which a watch does not report
  size INTEGER NOT NULL DEFAULT 0,
  stamp TEXT,                                 -- inode and times, to notice a change unread
  records INTEGER NOT NULL DEFAULT 0,
  problems INTEGER NOT NULL DEFAULT 0,
  first_time INTEGER,
  last_time INTEGER,
  ingest INTEGER NOT NULL,
  reading TEXT,                               -- JSON: FileReading
  UNIQUE (path, project)
);
CREATE INDEX files_by_base ON files (base);

-- The bytes that each ingest or watch read from a file, since it was last read from its start.
CREATE TABLE segments (
  file INTEGER NOT NULL,
  start INTEGER NOT NULL,
  end INTEGER NOT NULL,
  sha256 TEXT NOT NULL,
  PRIMARY KEY (file, start)
) WITHOUT ROWID;

CREATE TABLE problems (
  file INTEGER NOT NULL,
  line INTEGER NOT NULL,
  code TEXT NOT NULL,
  message TEXT NOT NULL
);
CREATE INDEX problems_by_file ON problems (file, line);

-- The part that many records have in common, stored once.
CREATE TABLE shapes (
  id INTEGER PRIMARY KEY,
  digest TEXT NOT NULL UNIQUE,
  body TEXT NOT NULL,
  action TEXT                                 -- JSON: ActionFacts
);

CREATE TABLE layouts (
  id INTEGER PRIMARY KEY,
  lines TEXT NOT NULL UNIQUE                  -- JSON: LineTree
);

-- One row each time a record is found in a file.
CREATE TABLE records (
  id INTEGER PRIMARY KEY,
  project TEXT NOT NULL,
  file INTEGER NOT NULL,
  ingest INTEGER NOT NULL,                    -- in which it appeared, or came back
  standing INTEGER NOT NULL DEFAULT 0,        -- see Standing
  presence INTEGER NOT NULL DEFAULT 0,        -- see Presence
  contested INTEGER NOT NULL DEFAULT 0,       -- whether another current record has its name
  versions INTEGER NOT NULL DEFAULT 0,        -- see Versions
  occurrence INTEGER NOT NULL DEFAULT 0,
  original INTEGER,                           -- for a copy, the row that counts
  line INTEGER NOT NULL,
  shift INTEGER NOT NULL,                     -- 0, unless records share lines
  place AS (line + shift),                    -- orders the records of a file as they are written
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  identity TEXT NOT NULL,
  hash BLOB NOT NULL,
  tiebreak INTEGER NOT NULL,                  -- from the hash and project, to order equal times
  time INTEGER,
  shape INTEGER,
  version TEXT,
  slice TEXT,
  anchor TEXT,
  thread TEXT,
  pointer TEXT,
  notes TEXT,                                 -- JSON: Notes
  facts TEXT,
  lines INTEGER,                              -- a layout, or a long LineTree itself
  body TEXT NOT NULL
);
CREATE INDEX records_by_name ON records (name);
CREATE INDEX records_by_original ON records (original) WHERE original IS NOT NULL;
CREATE INDEX records_by_slice ON records (slice) WHERE slice IS NOT NULL;
CREATE INDEX records_by_anchor ON records (anchor) WHERE anchor IS NOT NULL;
CREATE INDEX records_by_thread ON records (thread) WHERE thread IS NOT NULL;

CREATE TABLE ties (
  project TEXT NOT NULL,
  tie TEXT NOT NULL,
  thread TEXT NOT NULL,
  PRIMARY KEY (tie, project, thread)
) WITHOUT ROWID;
CREATE INDEX ties_by_thread ON ties (thread, project);

-- A watch can add an entry and a block for every action, so their rows are kept small.
CREATE TABLE ledger (
  id INTEGER PRIMARY KEY,
  time INTEGER NOT NULL,
  forgotten TEXT,                             -- JSON: ForgetEntry; null for an ingest
  hash BLOB NOT NULL
);

-- Consecutive records of one file, sealed together. It doubles as the index from file to records.
CREATE TABLE blocks (
  id INTEGER PRIMARY KEY,
  entry INTEGER NOT NULL,
  file INTEGER,                               -- null once forget has retired the block
  first_row INTEGER NOT NULL,
  last_row INTEGER NOT NULL,
  records INTEGER NOT NULL,                   -- fewer than its rows, after a forget
  digest BLOB NOT NULL,
  lot INTEGER,                                -- shared by blocks that were moved together
  listing BLOB,                               -- these two are its Manifest
  marks BLOB
);
CREATE INDEX blocks_by_file ON blocks (file, first_row, last_row, records);
CREATE INDEX blocks_by_entry ON blocks (entry);
CREATE INDEX blocks_by_row ON blocks (last_row);
CREATE INDEX blocks_by_lot ON blocks (lot) WHERE lot IS NOT NULL;

-- The files that each lot has left, in order. Its blocks are sealed under the first.
CREATE TABLE former_files (
  id INTEGER PRIMARY KEY,
  lot INTEGER NOT NULL,
  file INTEGER NOT NULL,
  UNIQUE (lot, file)
);
CREATE INDEX former_files_by_file ON former_files (file, lot);
`;
