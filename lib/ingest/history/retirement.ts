import type { Database } from "@/lib/store/database";
import { addBlock, nextEntryId, type Sealed, sealOf } from "@/lib/store/ledger";
import { type Block, BlockChecker, LIVE_BLOCKS, sealedFileOf } from "./block";

const SEALED_UNDER = `
  SELECT b.id FROM former_files p CROSS JOIN blocks b USING (lot)
  WHERE p.file = ? AND p.id = (SELECT min(id) FROM former_files WHERE lot = p.lot)`;

/** A block that `forget` changes keeps only its digest. Its survivors are sealed in a new one. */
export class Retirement {
  readonly blocks: number[] = [];
  /** How many faults the blocks had before they were retired. */
  faults = 0;
  private readonly checker: BlockChecker;

  constructor(private readonly db: Database) {
    this.checker = new BlockChecker(db);
  }

  /** `remove` deletes some of the block's rows, and gives their ids. */
  retire(id: number, remove: (block: Block) => number[]): void {
    const block = this.blockWith(id);
    const rows = this.check(block);
    const removed = new Set(remove(block));
    const survivors = rows.filter((row) => !removed.has(row.id));
    this.replace(block, survivors);
  }

  /** Records that left one of the files by a move stay, and are sealed under their next path. */
  removeFiles(files: { id: number; file: string }[]): void {
    const { db } = this;
    const sealedUnder = files.map(({ id, file }) => {
      return { path: file, blocks: db.column<number>(SEALED_UNDER, id) };
    });
    for (const { id } of files) {
      db.run("DELETE FROM former_files WHERE file = ?", id);
      db.run("DELETE FROM files WHERE id = ?", id);
    }
    for (const { path, blocks } of sealedUnder) {
      for (const id of blocks) {
        const block = this.blockWith(id);
        this.replace(block, this.check({ ...block, sealed_path: path }));
      }
    }
  }

  private blockWith(id: number): Block {
    return this.db.get<Block>(`${LIVE_BLOCKS} AND b.id = ?`, id)!;
  }

  private check(block: Block): Sealed[] {
    const { rows, faults } = this.checker.check(block);
    this.faults += faults.length;
    return rows;
  }

  private replace(block: Block, survivors: Sealed[]): void {
    const { db } = this;
    const emptied = "file = NULL, lot = NULL, listing = NULL, marks = NULL";
    db.run(`UPDATE blocks SET ${emptied} WHERE id = ?`, block.id);
    this.blocks.push(block.id);
    const [first] = survivors;
    if (first) addBlock(db, nextEntryId(db), sealedFileOf(block), first.id, sealOf(survivors));
  }
}
