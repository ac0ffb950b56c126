import type { RawObject } from "./kind";

/** An action takes about 30, so this is room for as many shapes as the store remembers. */
const MOST_LABELS = 300_000;
const ANY_VALUE = Symbol();
const END = Symbol();

/**
 * A record spelt out: key, value, key, value and so on. Labels in a list are quicker to pass than
 * a node for each, and most have no fork.
 */
class Path<Value> {
  /** For each place, the paths that are like this one up to there, by the label that they have. */
  private readonly forks: (Map<unknown, Path<Value>> | undefined)[] = [];

  constructor(
    private readonly labels: unknown[],
    /** For each field, whether its value is ignored. */
    readonly ignores: boolean[],
    public value: Value,
  ) {}

  follow(place: number, label: unknown): Path<Value> | undefined {
    return label === this.labels[place] ? this : this.forks[place]?.get(label);
  }

  fork(place: number, path: Path<Value>): void {
    (this.forks[place] ??= new Map()).set(path.labels[place], path);
  }
}

/** A map whose keys are records, compared by all but the values of some fields. */
export class ShapeTree<Value> {
  private root?: Path<Value>;
  private size = 0;

  constructor(private readonly isIgnored: (key: string) => boolean) {}

  get(record: RawObject): Value | undefined {
    let path = this.root;
    let field = 0;
    for (const key in record) {
      path = path?.follow(2 * field, key);
      if (!path) return undefined;
      path = path.follow(2 * field + 1, labelOf(record[key], path.ignores[field]));
      field += 1;
    }
    return path?.follow(2 * field, END)?.value;
  }

  set(record: RawObject, value: Value): void {
    const keys = Object.keys(record);
    const ignores = keys.map(this.isIgnored);
    const labels = [...keys.flatMap((key, at) => [key, labelOf(record[key], ignores[at])]), END];
    const added = new Path(labels, ignores, value);
    this.size += labels.length;
    if (!this.root || this.size > MOST_LABELS) [this.root, this.size] = [added, labels.length];

    let path = this.root;
    for (const [place, label] of labels.entries()) {
      const next = path.follow(place, label);
      if (!next) return path.fork(place, added);
      path = next;
    }
    path.value = value;
  }
}

/** Of an ignored field, all that counts is whether it is blank. */
function labelOf(value: unknown, isIgnored = false): unknown {
  return isIgnored && value !== null && value !== "" ? ANY_VALUE : value;
}
