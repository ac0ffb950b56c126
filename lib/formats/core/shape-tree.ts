import type { RawObject } from "./kind";

/** An action takes about 25, so this is room for as many shapes as the store remembers. */
const MOST_NODES = 250_000;
const ANY_VALUE = Symbol();

/** Branches by key, then by value: a path through the tree spells out a record. */
class Node<Value> {
  value?: Value;
  /** Whether it is that of an ignored field. */
  ignoresValue = false;
  // Most nodes have one branch, which takes less time and room than a map would.
  private firstLabel: unknown;
  private firstBranch?: Node<Value>;
  private otherBranches?: Map<unknown, Node<Value>>;

  follow(label: unknown): Node<Value> | undefined {
    return label === this.firstLabel ? this.firstBranch : this.otherBranches?.get(label);
  }

  /** Of an ignored field, all that counts is whether it is blank. */
  labelOf(value: unknown): unknown {
    return this.ignoresValue && value !== null && value !== "" ? ANY_VALUE : value;
  }

  grow(label: unknown): Node<Value> {
    const branch = new Node<Value>();
    if (this.firstBranch) (this.otherBranches ??= new Map()).set(label, branch);
    else [this.firstLabel, this.firstBranch] = [label, branch];
    return branch;
  }
}

/** A map whose keys are records, compared by all but the values of some fields. */
export class ShapeTree<Value> {
  private root = new Node<Value>();
  private nodes = 0;

  constructor(private readonly isIgnored: (key: string) => boolean) {}

  get(record: RawObject): Value | undefined {
    let node: Node<Value> | undefined = this.root;
    for (const key in record) {
      node = node.follow(key);
      node = node?.follow(node.labelOf(record[key]));
      if (!node) return undefined;
    }
    return node.value;
  }

  set(record: RawObject, value: Value): void {
    if (this.nodes > MOST_NODES) [this.root, this.nodes] = [new Node(), 0];
    let node = this.root;
    for (const key in record) {
      node = this.reach(node, key);
      node.ignoresValue = this.isIgnored(key);
      node = this.reach(node, node.labelOf(record[key]));
    }
    node.value = value;
  }

  private reach(node: Node<Value>, label: unknown): Node<Value> {
    const known = node.follow(label);
    if (!known) this.nodes += 1;
    return known ?? node.grow(label);
  }
}
