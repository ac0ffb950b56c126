import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Document } from "@/lib/model/document";
import type { Problem } from "@/lib/model/problem";
import { type Reading, readFile, type ReadRequest } from "@/lib/read/read-file";
import type { Sink } from "@/lib/read/sink";

const LARGE = 4 * 1024 * 1024;
const [FREE, TAKEN] = [0, 1];

let collect: (() => void) | undefined;

function collectGarbage(): void {
  if (!collect) setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc") as () => void;
  // V8 holds on to the last text that a pattern matched, and unmaps pages only at the next pass.
  /^/.test("");
  collect();
  collect();
}

/**
 * A document takes several times its size in memory while it is parsed. So threads take turns at
 * the large ones, and each clears up before the next begins, since V8 would do so only later.
 */
export class LargeDocuments {
  private bytesPending = 0;
  private hasTurn = false;

  /** `turn` is one number in memory that the threads share. */
  constructor(private readonly turn: Int32Array = new Int32Array(new SharedArrayBuffer(4))) {}

  /** Reads a file. The turn at its last document lasts until `endTurn`. */
  read(request: ReadRequest, sink: Sink): Promise<Reading> {
    const onText = (bytes: number) => this.beforeText(bytes);
    const document = (found: Document) => {
      this.bytesPending = 0;
      sink.document(found);
    };
    const problem = (found: Problem) => {
      this.bytesPending = 0;
      sink.problem(found);
    };
    const beforeDense = () => this.takeTurn();
    return readFile({ ...request, onText }, { document, problem, beforeDense });
  }

  private beforeText(bytes: number): void {
    if (this.bytesPending === 0) this.endTurn();
    this.bytesPending += bytes;
    if (this.bytesPending >= LARGE) this.takeTurn();
  }

  private takeTurn(): void {
    if (this.hasTurn) return;
    while (Atomics.compareExchange(this.turn, 0, FREE, TAKEN) !== FREE) {
      Atomics.wait(this.turn, 0, TAKEN);
    }
    this.hasTurn = true;
  }

  endTurn(): void {
    this.bytesPending = 0;
    if (!this.hasTurn) return;
    collectGarbage();
    this.hasTurn = false;
    Atomics.store(this.turn, 0, FREE);
    Atomics.notify(this.turn, 0);
  }
}
