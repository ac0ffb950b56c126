export const DERIVED_TABLE_NAMES = [
  "slices",
  "slice_details",
  "members",
  "wants",
  "runs",
  "run_files",
  "run_claims",
  "slice_runs",
  "calls",
  "activity",
  "decisions",
  "facets",
  "tags",
  "lone_records",
  "findings",
  "terms",
];

/** Links, projections, findings and roll-ups. Slice 0 stands for "no slice". */
export const DERIVED_TABLES = `
CREATE TABLE slices (
  id INTEGER PRIMARY KEY,
  project TEXT NOT NULL,
  name TEXT NOT NULL,
  first_time INTEGER,
  last_time INTEGER,
  position INTEGER NOT NULL,                  -- latest first, undated last
  words TEXT NOT NULL,                        -- id and title in lower case
  UNIQUE (name, project)
);
CREATE INDEX slices_in_order ON slices (position, name, project);

CREATE TABLE slice_details (
  slice INTEGER PRIMARY KEY,
  summary TEXT NOT NULL,                      -- JSON: SliceSummary
  tags TEXT NOT NULL,
  links TEXT NOT NULL,                        -- JSON: the cites that activity.via counts into
  detail BLOB NOT NULL                        -- PackedJson: SliceDetail
);

-- A slice's records, but for AHGE actions and log lines.
CREATE TABLE members (
  slice INTEGER NOT NULL,
  record INTEGER NOT NULL,
  via TEXT NOT NULL,
  PRIMARY KEY (slice, record)
) WITHOUT ROWID;
CREATE INDEX members_by_record ON members (record);

-- The names and files that a slice (owner > 0) or a lone record (its row negated) looked for.
CREATE TABLE wants (
  name TEXT NOT NULL,
  project TEXT NOT NULL,
  by_place INTEGER NOT NULL,                  -- see Wants; one row serves for both
  owner INTEGER NOT NULL,
  PRIMARY KEY (name, project, by_place, owner)
) WITHOUT ROWID;
CREATE INDEX wants_by_owner ON wants (owner);

CREATE TABLE runs (
  id INTEGER PRIMARY KEY,
  project TEXT NOT NULL,
  name TEXT NOT NULL,
  parent TEXT,
  thread TEXT NOT NULL,                       -- the first of the threads merged with it
  first_time INTEGER,
  last_time INTEGER,
  position INTEGER NOT NULL,
  tags TEXT NOT NULL,
  summary TEXT NOT NULL                       -- JSON: RunSummary
);
CREATE INDEX runs_by_name ON runs (name, project);
CREATE INDEX runs_by_parent ON runs (parent, project) WHERE parent IS NOT NULL;
CREATE INDEX runs_by_thread ON runs (thread, project);
CREATE INDEX runs_in_order ON runs (position, name, project, thread);
-- A period that ends within a day tests all its runs, whose rows are long.
CREATE INDEX runs_with_times ON runs (id, first_time, last_time);

CREATE TABLE run_files (
  run INTEGER NOT NULL,
  path TEXT NOT NULL,
  PRIMARY KEY (run, path)
) WITHOUT ROWID;
CREATE INDEX run_files_by_path ON run_files (path);

CREATE TABLE run_claims (
  run INTEGER NOT NULL,
  slice TEXT NOT NULL,
  via TEXT NOT NULL,
  PRIMARY KEY (run, slice)
) WITHOUT ROWID;
CREATE INDEX run_claims_by_slice ON run_claims (slice);

CREATE TABLE slice_runs (
  slice INTEGER NOT NULL,
  run INTEGER NOT NULL,
  via TEXT NOT NULL,
  agent TEXT,                                 -- where via names one
  PRIMARY KEY (slice, run)
) WITHOUT ROWID;
CREATE INDEX slice_runs_by_run ON slice_runs (run);

CREATE TABLE calls (
  record INTEGER NOT NULL,
  part INTEGER NOT NULL,
  run INTEGER NOT NULL,
  time INTEGER,
  shape INTEGER NOT NULL,
  detail TEXT NOT NULL,                       -- JSON: CallDetail
  PRIMARY KEY (record, part)
) WITHOUT ROWID;
CREATE INDEX calls_by_run ON calls (run);

-- Each action once for each slice that it is in, and the other entries of timelines (part < 0).
CREATE TABLE activity (
  record INTEGER NOT NULL,
  part INTEGER NOT NULL,
  slice INTEGER NOT NULL,
  time INTEGER NOT NULL,                      -- UNDATED where there is none
  sequence INTEGER NOT NULL,
  facet INTEGER NOT NULL,
  shape INTEGER,
  run INTEGER,
  via INTEGER,
  item INTEGER,                               -- its index, where via cites a list
  moment TEXT,                                -- JSON: Moment
  PRIMARY KEY (record, part, slice)
) WITHOUT ROWID;
CREATE INDEX activity_by_slice ON activity (slice, time, sequence, record, part, facet)
  WHERE slice > 0;
CREATE INDEX activity_by_run ON activity (run, time, sequence, record, part, slice, facet)
  WHERE run IS NOT NULL;
CREATE INDEX activity_by_facet ON activity (facet, time, sequence);

-- Routes, admissions, receipts and observations, each with its place in the order of its list.
CREATE TABLE decisions (
  record INTEGER NOT NULL,
  part INTEGER NOT NULL,                      -- from 0, where a record holds several
  list TEXT NOT NULL,
  id INTEGER NOT NULL,                        -- in the tags of its list
  position INTEGER NOT NULL,                  -- latest first, undated last
  path TEXT NOT NULL,
  place INTEGER NOT NULL,
  tiebreak INTEGER NOT NULL,
  project TEXT NOT NULL,
  pointer TEXT NOT NULL,
  tags TEXT NOT NULL,
  PRIMARY KEY (record, part)
) WITHOUT ROWID;
CREATE UNIQUE INDEX decisions_by_id ON decisions (list, id);
CREATE INDEX decisions_in_order
  ON decisions (list, position, path, place, tiebreak, project, pointer, part, id);

-- The roll-up of actions: one row for each combination of what they can be filtered by.
CREATE TABLE facets (
  id INTEGER PRIMARY KEY,
  facet TEXT NOT NULL UNIQUE,                 -- JSON: Facet
  tool AS (json_extract(facet, '$.tool')) STORED,
  skill AS (json_extract(facet, '$.skill')) STORED,
  agent AS (json_extract(facet, '$.agent')) STORED,
  repeat AS (json_extract(facet, '$.repeat')),
  unlinked_with_findings AS (
    NOT json_extract(facet, '$.linked') AND json_array_length(facet, '$.findings')),
  entry INTEGER NOT NULL,                     -- of the ledger, in which it last changed
  tally BLOB NOT NULL DEFAULT x''             -- pairs of day and count
);
CREATE INDEX facets_by_entry ON facets (entry);
CREATE INDEX facets_of_repeats ON facets (id) WHERE repeat;
CREATE INDEX facets_unlinked_with_findings ON facets (id) WHERE unlinked_with_findings;

-- The roll-up of all but actions: for each value of a filter, those that have it.
CREATE TABLE tags (
  scope TEXT NOT NULL,
  dimension TEXT NOT NULL,
  name TEXT NOT NULL,
  entry INTEGER NOT NULL,                     -- of the ledger, in which it last changed
  members BLOB NOT NULL,                      -- a bit for each id, or a few ids as JSON
  UNIQUE (scope, dimension, name)
);

-- The records in no slice that have findings.
CREATE TABLE lone_records (
  id INTEGER PRIMARY KEY,                     -- in their tags
  record INTEGER NOT NULL UNIQUE,
  time INTEGER NOT NULL                       -- UNDATED where there is none
);

CREATE TABLE findings (
  id INTEGER PRIMARY KEY,
  owner INTEGER NOT NULL,                     -- a slice, a lone record negated, or 0: unlinked actions
  project TEXT NOT NULL,
  rule TEXT NOT NULL,
  result TEXT NOT NULL,
  position TEXT NOT NULL,                     -- orders the findings of one rule
  actions TEXT,                               -- JSON: ActionCounts
  tool TEXT,
  message TEXT NOT NULL,
  sources TEXT NOT NULL
);
CREATE INDEX findings_by_owner ON findings (owner, result);
CREATE INDEX findings_in_order ON findings (rule, position, result, owner) WHERE result <> 'holds';
CREATE INDEX findings_held ON findings (rule, position, result, owner) WHERE result = 'holds';

CREATE TABLE terms (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  project TEXT NOT NULL,
  title TEXT NOT NULL,
  spaced TEXT,                                -- both again, if they are written without spaces
  UNIQUE (kind, name, project)
);
-- The first letter typed starts thousands of words, so it has an index of its own.
CREATE VIRTUAL TABLE search
  USING fts5 (name, title, spaced, content = terms, content_rowid = id, prefix = 1);
CREATE TRIGGER term_added AFTER INSERT ON terms BEGIN
  INSERT INTO search (rowid, name, title, spaced) VALUES (new.id, new.name, new.title, new.spaced);
END;
CREATE TRIGGER term_removed AFTER DELETE ON terms BEGIN
  INSERT INTO search (search, rowid, name, title, spaced)
  VALUES ('delete', old.id, old.name, old.title, old.spaced);
END;
`;
