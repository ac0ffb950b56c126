/** Working tables of one ingest. They spill to disk, which keeps its memory flat at any size. */
export const SCRATCH_TABLES = `
PRAGMA threads = 2;
-- To join a scratch table, which it takes to be large, SQLite would index all of records.
PRAGMA automatic_index = off;

-- Files that wait to be read.
CREATE TEMP TABLE queue (file TEXT);          -- JSON: FoundFile

-- Files that were added, changed or lost.
CREATE TEMP TABLE changed_files (file INTEGER PRIMARY KEY);

-- Rows from earlier ingests whose place, presence or standing has changed.
CREATE TEMP TABLE touched (record INTEGER PRIMARY KEY);

-- The rows of a file that is being read again, until each is met.
CREATE TEMP TABLE unmet (
  file INTEGER, hash BLOB, record INTEGER, PRIMARY KEY (file, hash, record)
) WITHOUT ROWID;

-- New and touched rows together, as ranges.
CREATE TEMP TABLE changed (first INTEGER PRIMARY KEY, last INTEGER);

-- Names that more than one row has.
CREATE TEMP TABLE namesakes (name TEXT);

-- Actions on their way into activity, a batch for each slice, in an order that groups like with like.
CREATE TEMP TABLE placing (
  batch INTEGER, shape INTEGER, versions INTEGER, run INTEGER, time INTEGER, sequence INTEGER,
  record INTEGER, part INTEGER, via INTEGER, item INTEGER,
  PRIMARY KEY (batch, shape, versions, run, time, sequence, record, part)
) WITHOUT ROWID;

-- Where each group of those is to go.
CREATE TEMP TABLE destinations (
  batch INTEGER, shape INTEGER, versions INTEGER, run INTEGER, slice INTEGER, facet INTEGER,
  PRIMARY KEY (batch, shape, run, versions)
) WITHOUT ROWID;

-- Actions that have changed, have left a slice or are in more than one.
CREATE TEMP TABLE unsettled (record INTEGER, part INTEGER, PRIMARY KEY (record, part)) WITHOUT ROWID;

-- Changes to terms. One with no title is to go.
CREATE TEMP TABLE term_changes (
  kind TEXT, name TEXT, project TEXT, title TEXT, spaced TEXT, PRIMARY KEY (kind, name, project)
) WITHOUT ROWID;
`;
