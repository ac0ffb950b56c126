import { dirname } from "node:path";
import { getOrCreate, memoised } from "@/lib/model/collections";
import type { Database } from "@/lib/store/database";
import { rangeUnder } from "@/lib/store/files";
import { ancestorsOf, folderKey, STORED_FILES, type StoredFile } from "./paths";

const MOST_NEIGHBOURS = 32;
const MOST_NEIGHBOURHOODS = 100;
const MOST_ANSWERS = 20_000;
export const MOST_KEPT = 10;

const FILES = `${STORED_FILES} AND project = ?`;
const FILES_UNDER = `${FILES} AND path >= ? AND path < ? ORDER BY path LIMIT ${MOST_NEIGHBOURS + 1}`;

const SPANS_OF_FILES = `
  SELECT json_group_array(json_array(file, first, last)) FROM (
    SELECT file, min(first_row) AS first, max(last_row) AS last FROM blocks
    WHERE file IN (SELECT value FROM json_each(?)) GROUP BY file)`;

/** The widest folder around a file that holds only a few files, or else the file alone. */
export interface Neighbourhood {
  /** Announced when any of its files changes. */
  key: string;
  /** What lies outside is as near to it as to any other neighbourhood with this parent. */
  parent: string;
  files: StoredFile[];
  /** A JSON list of each file's id, first row and last row. */
  spans: string;
}

/**
 * A reference means the nearest of its namesakes, and a name such as `act-1` or `actions.jsonl`
 * may recur in every slice. Looking nearby first saves going through them all each time.
 */
export class Neighbourhoods {
  readonly around = memoised(MOST_NEIGHBOURHOODS, (file: string) => this.survey(file));
  private readonly answers = new Map<string, unknown[]>();

  constructor(
    private readonly db: Database,
    private readonly project: string,
  ) {}

  /** Searches once from each place. Of many results, only the first few are kept. */
  once<Found>(place: string, question: string, search: () => Found[]): Found[] {
    if (this.answers.size >= MOST_ANSWERS) this.answers.clear();
    const key = `${place}\n${question}`;
    return getOrCreate(this.answers, key, () => search().slice(0, MOST_KEPT)) as Found[];
  }

  private survey(file: string): Neighbourhood {
    const { db, project } = this;
    let place = { key: file, parent: dirname(file) };
    let files = db.all<StoredFile>(`${FILES} AND path = ?`, project, file);
    for (const folder of ancestorsOf(file)) {
      const wider = db.all<StoredFile>(FILES_UNDER, project, rangeUnder(folder));
      if (wider.length > MOST_NEIGHBOURS) break;
      place = { key: folderKey(folder), parent: dirname(folder) };
      files = wider;
    }
    const spans = db.value<string>(SPANS_OF_FILES, JSON.stringify(files.map(({ id }) => id)))!;
    return { ...place, files, spans };
  }
}
