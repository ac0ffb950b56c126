import { getOrCreate } from "@/lib/model/collections";
import { type Kind, KIND_LABELS, LOG_KINDS } from "@/lib/model/kinds";
import type { Database } from "@/lib/store/database";
import { blockDigest, digestOf, type Sealed, type SealedFile } from "@/lib/store/ledger";
import { listedIn, type Manifest, markOf } from "@/lib/store/manifest";
import { contentHash, digest, type Notes, type RecordContent, standInName } from "@/lib/store/rows";
import { shapeDigest, type ShapeText } from "@/lib/store/shapes";

export interface Block extends Manifest {
  id: number;
  file: number;
  project: string;
  path: string;
  /** Where its records were first read. */
  sealed_path: string;
  lot: number | null;
  first_row: number;
  last_row: number;
  digest: string;
}

export interface Tampering {
  what: "altered" | "removed" | "added" | "ledger";
  file: string;
  line: number | null;
  /** The record's own id, where it has one. */
  record: string | null;
  message: string;
}

type Row = RecordContent & { id: number; file: number; project: string };

/** The blocks that `forget` has not retired, as `b`. */
export const LIVE_BLOCKS = `
  SELECT b.id, b.file, b.lot, b.first_row, b.last_row, lower(hex(b.digest)) AS digest,
    b.listing, b.marks, coalesce(f.project, '') AS project, coalesce(f.path, '(unknown file)') AS path,
    coalesce(
      (SELECT g.path FROM former_files p CROSS JOIN files g ON g.id = p.file
       WHERE p.lot = b.lot ORDER BY p.id LIMIT 1),
      f.path) AS sealed_path
  FROM blocks b LEFT JOIN files f ON f.id = b.file WHERE b.file IS NOT NULL`;

/** The file as a block's digest knows it. */
export function sealedFileOf({ file, project, sealed_path, lot }: Block): SealedFile {
  return { id: file, project, path: sealed_path, lot };
}

/** Recomputes blocks from the stored records, trusting no stored hash. */
export class BlockChecker {
  private readonly shapes = new Map<number, { whole: string; body: string }>();

  constructor(private readonly db: Database) {}

  check(block: Block): { rows: Sealed[]; faults: Tampering[] } {
    const stored = this.db.all<Row>(
      "SELECT *, lower(hex(hash)) AS hash FROM records WHERE id BETWEEN ? AND ?",
      [block.first_row, block.last_row],
    );
    const rows = stored.map((row) => ({ ...row, shapeDigest: this.shapeOf(row).whole }));
    const unlisted = new Map(stored.map((row) => [row.id, row]));
    const faults: Tampering[] = [];
    const fault = (what: Tampering["what"], line: number, name: string, kind?: Kind) => {
      const record = `${(kind && KIND_LABELS[kind]) ?? "record"} ${name || "with no id"}`;
      const message = `${record} was ${what} after it was ingested`;
      faults.push({ what, file: block.path, line, record: name || null, message });
    };

    for (const { offset, line, name, mark } of listedIn(block)) {
      const id = block.first_row + offset;
      const row = unlisted.get(id);
      unlisted.delete(id);
      if (!row) fault("removed", line, name);
      else if (!this.isIntact(row, block, name, mark)) {
        fault("altered", row.line, name, row.kind);
      }
    }
    for (const row of unlisted.values()) fault("added", row.line, row.name, row.kind);

    const recomputed = blockDigest(sealedFileOf(block), block.first_row, digestOf(rows));
    if (faults.length === 0 && recomputed !== block.digest) {
      const [first, last] = [rows[0]?.line ?? 1, rows.at(-1)?.line];
      const message = `a record between lines ${first} and ${last} was altered after it was ingested`;
      faults.push({ what: "altered", file: block.path, line: first, record: null, message });
    }
    return { rows, faults };
  }

  private isIntact(row: Row, block: Block, name: string, mark: string): boolean {
    const isInPlace = row.file === block.file && row.project === block.project;
    const hash = contentHash(row, this.shapeOf(row).body, withheldIn(row.notes));
    const isItself = row.name === (name || standInName(row)) && markOf(hash) === mark;
    // The hash takes either of the two, and does not say which.
    const hasOwnScope = (LOG_KINDS.includes(row.kind) ? row.slice : row.thread) === null;
    return isInPlace && isItself && hasOwnScope && hash === row.hash;
  }

  private shapeOf({ shape: id }: Row) {
    if (id === null) return { whole: "", body: "" };
    return getOrCreate(this.shapes, id, () => {
      const shape = this.db.get<ShapeText>("SELECT * FROM shapes WHERE id = ?", id);
      const whole = shape && shapeDigest(shape);
      // A shape that no longer matches its own digest alters every record that has it.
      return {
        whole: whole ?? "",
        body: shape && whole === shape.digest ? digest(shape.body) : "",
      };
    });
  }
}

/** What has been tampered with need not be JSON any more. */
function withheldIn(notes: string | null): Notes["withheld"] {
  try {
    return (JSON.parse(notes ?? "null") as Notes | null)?.withheld;
  } catch {
    return undefined;
  }
}
