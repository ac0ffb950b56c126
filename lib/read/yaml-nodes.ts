import { isMap, isScalar, isSeq } from "yaml";
import { memoised } from "@/lib/model/collections";
import type { LineTree } from "@/lib/model/document";
import { pointerKeys } from "@/lib/model/json";

/** The node that each alias stands for. The library would walk the whole document for each. */
export type Targets = Map<unknown, unknown>;

type Pairs = Map<string, { key: unknown; value: unknown }>;

const MOST_MAPS = 1000;

/** Finds where and how the values of one YAML document are written, through aliases and merges. */
export class YamlNodes {
  /** One map can hold thousands of records, and each looks up its own key. */
  private readonly rememberedPairs = memoised(MOST_MAPS, (map: unknown) => this.pairsOf(map));

  constructor(private readonly targets: Targets) {}

  /** `start` is where the value counts as standing: a member stands on its key's line. */
  lineTreeOf(value: unknown, lineOf: (node: unknown) => number, start = value): LineTree {
    const node = this.resolved(value);
    if (isSeq(node)) {
      return [lineOf(start), node.items.map((item) => this.lineTreeOf(item, lineOf))];
    }
    if (!isMap(node)) return lineOf(start);
    const members = [...this.pairsOf(node)].map(([name, pair]) => [
      name,
      this.lineTreeOf(pair.value, lineOf, pair.key),
    ]);
    return [lineOf(start), Object.fromEntries(members)];
  }

  scalarSource(root: unknown, pointer: string): string | undefined {
    let node = this.resolved(root);
    for (const key of pointerKeys(pointer)) {
      node = this.resolved(
        isSeq(node) ? node.items[Number(key)] : this.rememberedPairs(node).get(key)?.value,
      );
    }
    return isScalar(node) ? node.source : undefined;
  }

  private resolved(node: unknown): unknown {
    return this.targets.get(node) ?? node;
  }

  /** A map's own pairs over those that it merges in, each where it is written. */
  private pairsOf(map: unknown): Pairs {
    const pairs: Pairs = new Map();
    for (const pair of isMap(map) ? map.items : []) {
      if (!isScalar(pair.key)) continue;
      if (pair.key.source !== "<<") {
        pairs.set(String(pair.key.value), pair);
        continue;
      }
      for (const base of isSeq(pair.value) ? pair.value.items : [pair.value]) {
        for (const [name, inherited] of this.pairsOf(this.resolved(base))) {
          if (!pairs.has(name)) pairs.set(name, inherited);
        }
      }
    }
    return pairs;
  }
}
