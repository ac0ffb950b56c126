import { JsonCuts } from "./json-cuts";

/** An object that opens where no value may start, which whole JSON has nowhere. */
const FRESH_START = /\{(?<![:,[]\s*\{)"[\w$]/g;

/** A writer that was stopped within a line puts its next record on the same one. */
export function textAfterTear(line: string): string | undefined {
  let start = 0;
  for (const { index } of line.matchAll(FRESH_START)) start = index;
  return start > 0 && !closes(line) ? line.slice(start) : undefined;
}

/** Then it is not torn, and may be only the first piece of its line. */
function closes(text: string): boolean {
  const cuts = new JsonCuts(true);
  cuts.lastIn(Buffer.from(text));
  return cuts.hasDocument;
}
