import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { Document as YamlTree } from "yaml";
import type { Document, LineTree } from "@/lib/model/document";
import { LIMITS } from "@/lib/model/limits";
import type { Problem } from "@/lib/model/problem";
import { detached } from "./detached";
import { limitPassedByExpansion } from "./measure";
import { overLimit } from "./sink";
import { type Targets, YamlNodes } from "./yaml-nodes";

const OPTIONS = {
  schema: "core",
  merge: true,
  resolveKnownTags: false,
  // "silent" would also hide that a second document was passed over.
  logLevel: "error",
  prettyErrors: false,
  // The library's own check is quadratic in the size of a map.
  uniqueKeys: false,
} as const;

/** Parses one YAML document that starts at `firstLine`. A top-level list gives its items. */
export function parseYaml(text: string, firstLine: number, firstIndex = 0): Document[] | Problem {
  const lineCounter = new LineCounter();
  const tree = parseDocument(text, { ...OPTIONS, lineCounter });
  const lineAt = (offset: number) => firstLine + Math.max(lineCounter.linePos(offset).line, 1) - 1;

  const [error] = tree.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") return overLimit("nesting", firstLine);
  // The library's messages can quote the text, which may be content; its codes cannot.
  if (error) {
    const line = lineAt(Math.min(error.pos[0], text.length - 1));
    return invalidYaml(line, error.code.replaceAll("_", " "));
  }
  const { fault, targets } = survey(tree);
  if (fault) return invalidYaml(lineAt(fault.offset), fault.cause);

  let value: unknown;
  try {
    value = tree.toJS({ maxAliasCount: LIMITS.yaml_aliases.most });
  } catch (failure) {
    if (failure instanceof ReferenceError) return overLimit("yaml_aliases", firstLine);
    if (failure instanceof RangeError) return overLimit("nesting", firstLine);
    return invalidYaml(firstLine, "a merge key needs a map");
  }
  const limit = limitPassedByExpansion(value);
  if (limit) return overLimit(limit, firstLine);

  const nodes = new YamlNodes(targets);
  const documentOf = (node: unknown, content: unknown, pointer: string): Document => {
    const line = lineAt(offsetOf(node));
    let lines: LineTree | undefined;
    return {
      value: content,
      line,
      pointer,
      inJsonLines: false,
      lines: () => (lines ??= nodes.lineTreeOf(node, (at) => lineAt(offsetOf(at)) - line)),
      writtenAs: (at) => detached(nodes.scalarSource(node, at)),
    };
  };
  if (!isSeq(tree.contents)) return value === null ? [] : [documentOf(tree.contents, value, "")];
  const items = value as unknown[];
  return tree.contents.items.map((node, index) =>
    documentOf(node, items[index], `/${firstIndex + index}`),
  );
}

function invalidYaml(line: number, cause: string): Problem {
  const message = `invalid YAML (${cause.toLowerCase()}); correct or remove it`;
  return { line, code: "invalid_yaml", message };
}

function offsetOf(node: unknown): number {
  return isNode(node) ? (node.range?.[0] ?? 0) : 0;
}

function survey(tree: YamlTree) {
  const anchors = new Map<string, unknown>();
  const targets: Targets = new Map();
  let fault: { offset: number; cause: string } | undefined;
  visit(tree, {
    Node(_key, node) {
      // Here, since in the finished value each alias would make another copy.
      if (isScalar(node) && typeof node.value === "string") node.value = detached(node.value);
      if (node.anchor) anchors.set(node.anchor, node);
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      if (isAlias(node) && !anchors.has(node.source)) {
        fault ??= { offset: offsetOf(node), cause: "an alias has no anchor" };
      }
      if (!isMap(node)) return;
      const names = new Set<unknown>();
      for (const { key } of node.items) {
        const name = isScalar(key) ? key.value : key;
        if (names.has(name)) fault ??= { offset: offsetOf(key), cause: "duplicate key" };
        names.add(name);
      }
    },
  });
  return { fault, targets };
}
