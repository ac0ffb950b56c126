/** Code-unit order: the same on every machine, unlike `localeCompare`. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Name order as a reader expects it, with case only breaking ties. */
export function compareNames(a: string, b: string): number {
  return compareText(a.toLowerCase(), b.toLowerCase()) || compareText(a, b);
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The items that pass a test or, if none does, all of them. */
export function preferring<T>(items: T[], isPreferred: (item: T) => boolean): T[] {
  const preferred = items.filter(isPreferred);
  return preferred.length > 0 ? preferred : items;
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function getOrCreate<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  create: () => NoInfer<Value>,
): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

/** Remembers answers, and starts afresh past `most` of them, so that its memory stays flat. */
export function memoised<Key, Value>(most: number, answer: (key: Key) => Value) {
  const answers = new Map<Key, Value>();
  return (key: Key): Value => {
    let value = answers.get(key);
    if (value === undefined) {
      if (answers.size >= most) answers.clear();
      answers.set(key, (value = answer(key)));
    }
    return value;
  };
}

export function isDefined<T>(value: T | null | undefined): value is T {
  return value !== undefined && value !== null;
}

export function isOneOf<T extends string>(value: unknown, words: readonly T[]): value is T {
  return words.includes(value as T);
}
