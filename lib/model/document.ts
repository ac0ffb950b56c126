import { childOf, pointerKeys } from "./json";

/** Where a value's parts stand, in lines below the start of its document. */
export type LineTree = number | [line: number, children: Record<string, LineTree> | LineTree[]];

/** One parsed value from a file: a line of JSON Lines, a YAML document, an item of an array. */
export interface Document {
  value: unknown;
  /** Where it starts, from 1. */
  line: number;
  /** Empty, except for an item of a top-level array. */
  pointer: string;
  inJsonLines: boolean;
  /** Absent when the whole document is on one line. */
  lines(): LineTree | undefined;
  /** How the number or boolean at a pointer was spelt: `007`, `1.0`, `1e2`. */
  writtenAs(pointer: string): string | undefined;
}

/** The same document less some fields, for a record that is only a part of what is written. */
export function withValue(document: Document, value: unknown): Document {
  const { line, pointer, inJsonLines } = document;
  return {
    value,
    line,
    pointer,
    inJsonLines,
    lines: () => document.lines(),
    writtenAs: (at) => document.writtenAs(at),
  };
}

export function lineOfTree(tree: LineTree): number {
  return typeof tree === "number" ? tree : tree[0];
}

/** The part of the tree at a pointer or, where the field is absent, its nearest ancestor's line. */
export function subtreeAt(tree: LineTree, pointer: string): LineTree {
  if (typeof tree === "number") return tree;
  let node: LineTree = tree;
  for (const key of pointerKeys(pointer)) {
    const child = typeof node === "number" ? undefined : childOf(node[1], key);
    if (child === undefined) return lineOfTree(node);
    node = child as LineTree;
  }
  return node;
}

export function lineAt(document: Document, pointer: string): number {
  const tree = document.lines();
  return document.line + (tree === undefined ? 0 : lineOfTree(subtreeAt(tree, pointer)));
}
