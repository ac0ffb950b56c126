import { plainId } from "@/lib/formats/otlp/values";
import { getOrCreate, isDefined } from "@/lib/model/collections";
import type { StoredRecord } from "@/lib/model/record";
import type { ReferenceStatus } from "@/lib/model/vocabulary";
import { compareRecords } from "@/lib/store/records";
import { choose, findCandidates, type Question } from "./candidates";
import { findFiles } from "./files";
import type { LinkStore } from "./link-store";
import { looksLikePath, type StoredFile } from "./paths";
import { ACTIONS_IN_FILE, type Candidate, isLooseAction } from "./targets";
import { NAMED_IN_FILE, RECORDS_IN_FILE } from "./targets";
import type { Wants } from "./wants";

const SCHEME = /^[a-z][a-z0-9+.-]+:\S/i;

export interface Resolution {
  status: ReferenceStatus;
  targets: StoredRecord[];
  /** Loose actions by row, and the files all of whose loose actions are meant. */
  actionRows: number[];
  actionFiles: number[];
  actionCount: number;
  /** The names of runs, or of parents whose own log is absent. */
  runs: string[];
}

export function resolution(status: ReferenceStatus, found: Partial<Resolution> = {}): Resolution {
  return {
    status,
    targets: [],
    actionRows: [],
    actionFiles: [],
    actionCount: 0,
    runs: [],
    ...found,
  };
}

/** Finds what one reference means: a record id first, then a run id, then a path. */
export class Resolver {
  private readonly loaded = new Map<number, StoredRecord | undefined>();
  private readonly wholeFiles = new Map<number, Resolution>();

  constructor(
    private readonly store: LinkStore,
    private readonly wants: Wants,
  ) {}

  resolve(question: Question): Resolution {
    const { text, mustNameRecord } = question;
    const named = this.byId(question) ?? this.byRunId(text);
    if (named) return named;
    if (SCHEME.test(text)) return resolution("external");

    const found = this.byPath(question);
    if (found?.status === "file" && mustNameRecord) return resolution("missing");
    if (found) return found;
    if (mustNameRecord) return resolution("missing");
    return resolution(looksLikePath(text) ? "not_found" : "text");
  }

  byId(question: Question): Resolution | undefined {
    return this.resolutionOf(findCandidates(this.store, question, this.wants), question);
  }

  private resolutionOf(chosen: Candidate[], question: Question): Resolution | undefined {
    if (chosen.length === 0) return undefined;
    if (chosen.length > 1 && question.mustNameRecord) return resolution("ambiguous");
    const actionRows = this.inOrder(chosen.filter(isLooseAction).map(({ id }) => id));
    const targets = this.load(chosen.filter((candidate) => !isLooseAction(candidate)));
    return resolution("record", { targets, actionRows, actionCount: actionRows.length });
  }

  /** Row numbers follow the ingests, so they must not decide which action is shown first. */
  private inOrder(rows: number[]): number[] {
    if (rows.length < 2) return rows;
    const sql = `SELECT r.id FROM json_each(?) j CROSS JOIN records r ON r.id = j.value
      ORDER BY r.time, r.hash`;
    return this.store.db.column<number>(sql, JSON.stringify(rows));
  }

  /** A trace's id may be copied from its file, in upper case or in base64. */
  private byRunId(written: string): Resolution | undefined {
    const plain = plainId(written);
    if (plain === written) return this.runNamed(written);
    this.wants.names.add(plain);
    return this.runNamed(written) ?? this.runNamed(plain);
  }

  private runNamed(name: string): Resolution | undefined {
    const sql = `SELECT 1 FROM runs WHERE name = @name AND project = @project
      UNION ALL SELECT 1 FROM runs WHERE parent = @name AND project = @project`;
    const isRun = this.store.db.value(sql, { name, project: this.store.project });
    return isRun ? resolution("record", { runs: [name] }) : undefined;
  }

  private byPath(question: Question): Resolution | undefined {
    const [path = "", ...rest] = question.text.split("#");
    const fragment = rest.join("#");
    const from = question.from.file;
    const files = findFiles(this.store, from, path || from, this.wants);
    if (files.length > 1) return resolution(question.mustNameRecord ? "ambiguous" : "file");
    const [file] = files;
    if (!file) return undefined;

    const found = fragment ? this.inFile(file, fragment, question) : this.wholeFile(file);
    return found.status === "file" && file.gone ? undefined : found;
  }

  /** A fragment that is no id may be a heading, above a record of a kind that has no ids. */
  private inFile(file: StoredFile, fragment: string, question: Question): Resolution {
    this.wants.names.add(fragment);
    const named = this.store.db.all<Candidate>(NAMED_IN_FILE, { name: fragment, file: file.id });
    // A copy is as near as this file, wherever its original is.
    const here = named.map((candidate) => ({ ...candidate, path: file.path }));
    const chosen = this.resolutionOf(choose(here, question), question) ?? this.byRunId(fragment);
    if (chosen) return chosen;
    const targets = this.wholeFile(file).targets.filter(
      (record) => record.id === undefined && record.kind === question.expected,
    );
    return resolution(targets.length > 0 ? "record" : "file", { targets });
  }

  private wholeFile(file: StoredFile): Resolution {
    return getOrCreate(this.wholeFiles, file.id, () => {
      const targets = this.load(this.store.db.all<Candidate>(RECORDS_IN_FILE, file.id));
      const actionCount = this.store.db.value<number>(
        `SELECT count(*) FROM (${ACTIONS_IN_FILE})`,
        file.id,
      );
      const runs = this.store.db.column<string>(
        `SELECT u.name FROM run_files f CROSS JOIN runs u ON u.id = f.run
         WHERE f.path = ? AND u.project = ? ORDER BY u.first_time, u.name`,
        [file.path, this.store.project],
      );
      if (targets.length === 0 && !actionCount && runs.length === 0) return resolution("file");
      const actionFiles = actionCount ? [file.id] : [];
      return resolution("record", { targets, actionFiles, actionCount, runs });
    });
  }

  /** The same row always gives the same object, so that rules can compare records by identity. */
  share(record: StoredRecord): StoredRecord {
    return getOrCreate(this.loaded, record.row, () => record) ?? record;
  }

  private load(candidates: Candidate[]): StoredRecord[] {
    for (const { name } of candidates) this.wants.names.add(name);
    return candidates
      .map(({ id }) => getOrCreate(this.loaded, id, () => this.store.records.byRow(id)))
      .filter(isDefined)
      .sort(compareRecords);
  }
}
