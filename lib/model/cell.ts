import { isOneOf, memoised } from "./collections";
import { childOf, childPointer, isObject, pointerKeys } from "./json";
import { type Cite, cite } from "./source";
import { readDayOrTime, timeOf } from "./time";
import { ABSENCE_WORDS, NONE_WORDS, WITHHELD } from "./vocabulary";

const LONGEST_SHOWN = 300;
const NONE = new RegExp(`^(${NONE_WORDS.join("|")})$`, "i");

const parsePath = memoised(10_000, (path: string) => {
  const keys = path.replaceAll("[]", ".[]").split(".");
  return { keys, pointer: keys.reduce(childPointer, "") };
});

const nameOf = memoised(10_000, (pointer: string) => pointerKeys(pointer).join("."));

/**
 * A place in a stored record, and whatever stands there. A bad record is evidence too, so any
 * field may be absent or of the wrong type: each reading gives `undefined` rather than a guess.
 */
export class Cell {
  constructor(
    readonly value: unknown,
    readonly row = 0,
    readonly pointer = "",
  ) {}

  /** The cell at a dotted path, such as `risk.risk_level`. It exists even where no value does. */
  at(path: string): Cell {
    const { keys, pointer } = parsePath(path);
    let value = this.value;
    for (const key of keys) value = childOf(value, key);
    return new Cell(value, this.row, this.pointer + pointer);
  }

  /** The cells with a value at a dotted path, where `[]` is each item and `*` each member. */
  all(path: string): Cell[] {
    const found: Cell[] = [];
    this.collect(parsePath(path).keys, 0, found);
    return found;
  }

  /** A list's items. A lone value counts as a list of one. */
  get items(): Cell[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.child(index));
    return this.exists ? [this] : [];
  }

  get members(): Cell[] {
    return isObject(this.value) ? Object.keys(this.value).map((key) => this.child(key)) : [];
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** `unknown` or `unavailable`, where the source wrote one of them in place of a value. */
  get absence(): (typeof ABSENCE_WORDS)[number] | undefined {
    return isOneOf(this.value, ABSENCE_WORDS) ? this.value : undefined;
  }

  /** Whether a list, or an entry of it, is marked unknown or unavailable. */
  get hasGap(): boolean {
    return this.values.some((value) => isOneOf(value, ABSENCE_WORDS));
  }

  get withheld(): boolean {
    return this.value === WITHHELD;
  }

  /** Whether a value is meant here that cannot be had: it is unknown, unavailable or withheld. */
  get isUntold(): boolean {
    return this.absence !== undefined || this.withheld;
  }

  /** Whether the source said something here, even if it was withheld. */
  get filled(): boolean {
    return isFilled(this.value);
  }

  get text(): string | undefined {
    const { value } = this;
    return typeof value === "string" && value !== WITHHELD && isFilled(value) ? value : undefined;
  }

  /** Whether it is a word that writers use where there is nothing to name, such as `n/a`. */
  get saysNone(): boolean {
    return saysNone(this.value);
  }

  /** As `text`, for the name of an agent, a skill or a tool, which `none` is not. */
  get givenName(): string | undefined {
    return this.saysNone ? undefined : this.text;
  }

  /** As `filled`, for a reference or a list of them, which `none` does not fill. */
  get namesSomething(): boolean {
    return namesSomething(this.value);
  }

  get texts(): string[] {
    return this.items.flatMap((item) => item.text ?? []);
  }

  get flag(): boolean | undefined {
    return typeof this.value === "boolean" ? this.value : undefined;
  }

  get number(): number | undefined {
    return typeof this.value === "number" ? this.value : undefined;
  }

  get time(): number | undefined {
    return timeOf(this.value);
  }

  /** As `time`, but a bare date counts as the start of that day in UTC. */
  get dayOrTime(): number | undefined {
    const reading = readDayOrTime(this.value);
    return "time" in reading ? reading.time : undefined;
  }

  get cite(): Cite {
    return cite(this.row, this.pointer);
  }

  /** The field's dotted path, for messages. */
  get name(): string {
    return nameOf(this.pointer);
  }

  /** The value, for messages. */
  get shown(): string {
    if (!this.exists) return "absent";
    if (isBlank(this.value)) return "empty";
    const text = typeof this.value === "object" ? JSON.stringify(this.value) : String(this.value);
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  }

  /** The values of `items`, for a question that needs no cell for each of a long list. */
  private get values(): unknown[] {
    if (Array.isArray(this.value)) return this.value;
    return this.exists ? [this.value] : [];
  }

  private collect(keys: string[], depth: number, found: Cell[]): void {
    if (!this.exists) return;
    const key = keys[depth];
    if (key === undefined) {
      found.push(this);
    } else if (key === "[]" || key === "*") {
      const children = key === "*" ? this.members : this.items;
      for (const child of children) child.collect(keys, depth + 1, found);
    } else if (childOf(this.value, key) !== undefined) {
      this.child(key).collect(keys, depth + 1, found);
    }
  }

  private child(key: string | number): Cell {
    return new Cell(childOf(this.value, key), this.row, childPointer(this.pointer, key));
  }
}

export function saysNone(value: unknown): boolean {
  return typeof value === "string" && NONE.test(value);
}

function namesSomething(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(namesSomething);
  if (isObject(value)) return Object.values(value).some(namesSomething);
  return isFilled(value) && !saysNone(value);
}

/** Unlike what is not filled, this leaves out `unknown`, which says something. */
function isBlank(value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).every(isBlank);
  return value === undefined || value === null || value === "";
}

function isFilled(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isFilled);
  if (isObject(value)) return Object.values(value).some(isFilled);
  return value !== undefined && value !== null && value !== "" && !isOneOf(value, ABSENCE_WORDS);
}
