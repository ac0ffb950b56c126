import type { RawObject } from "./kind";

const MOST_NODES = 100_000;

/** Branches by key, then by value: a path through the tree spells out a record. */
class Node<Value> {
  value?: Value;
  /** Whether it is that of an ignored field, and so leads straight on to the next key. */
  skipsValue = false;
  private readonly branches = new Map<unknown, Node<Value>>();
  // Most nodes have one branch, and comparing with it costs less than hashing a new string.
  private firstLabel: unknown;
  private firstBranch?: Node<Value>;

  follow(label: unknown): Node<Value> | undefined {
    return label === this.firstLabel ? this.firstBranch : this.branches.get(label);
  }

  grow(label: unknown): Node<Value> {
    const branch = new Node<Value>();
    if (this.firstBranch) this.branches.set(label, branch);
    else [this.firstLabel, this.firstBranch] = [label, branch];
    return branch;
  }
}

/** A map whose keys are flat records, compared by all but the values of some fields. */
export class ShapeTree<Value> {
  private root = new Node<Value>();
  private nodes = 0;

  constructor(private readonly ignored: string[]) {}

  get(record: RawObject): Value | undefined {
    let node: Node<Value> | undefined = this.root;
    for (const key in record) {
      node = node.follow(key);
      if (node && !node.skipsValue) node = node.follow(record[key]);
      if (!node) return undefined;
    }
    return node.value;
  }

  set(record: RawObject, value: Value): void {
    if (this.nodes > MOST_NODES) [this.root, this.nodes] = [new Node(), 0];
    let node = this.root;
    for (const key in record) {
      node = this.reach(node, key);
      node.skipsValue = this.ignored.includes(key);
      if (!node.skipsValue) node = this.reach(node, record[key]);
    }
    node.value = value;
  }

  private reach(node: Node<Value>, label: unknown): Node<Value> {
    const known = node.follow(label);
    if (!known) this.nodes += 1;
    return known ?? node.grow(label);
  }
}
