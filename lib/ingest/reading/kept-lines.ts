import { lineOfTree, type LineTree } from "@/lib/model/document";
import type { Draft } from "@/lib/model/draft";
import { childOf } from "@/lib/model/json";

/** Where a record's kept fields stand, in lines below its first. Null if all are on that one. */
export function keptLines(tree: LineTree, { body, shape }: Draft): string | null {
  const kept = prune(tree, shape ? [shape.body, body] : [body], lineOfTree(tree));
  return typeof kept === "number" ? null : JSON.stringify(kept);
}

/** Follows what was kept, which may be in parts, since the keys of a withheld value are content. */
function prune(tree: LineTree, parts: unknown[], offset: number): LineTree {
  const line = lineOfTree(tree) - offset;
  if (typeof tree === "number") return line;
  const [, written] = tree;
  const below = (child: LineTree, key: string | number): LineTree => {
    for (const part of parts) {
      const kept = childOf(part, key);
      if (kept !== undefined) return prune(child, [kept], offset);
    }
    return line;
  };

  if (Array.isArray(written)) {
    const items = written.map(below);
    return items.every((item) => item === line) ? line : [line, items];
  }
  const fields = Object.keys(written).map((key) => [key, below(written[key]!, key)] as const);
  const elsewhere = fields.filter(([, field]) => field !== line);
  return elsewhere.length === 0 ? line : [line, Object.fromEntries(elsewhere)];
}
