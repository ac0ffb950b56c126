import { groupBy } from "@/lib/model/collections";
import type { Document } from "@/lib/model/document";
import type { Draft } from "@/lib/model/draft";
import { childPointer, isObject, valueAt } from "@/lib/model/json";
import { draftOf, type Embedding, within } from "./draft";
import type { Container, Producer, RawObject, RecordKind } from "./kind";
import { ShapedDrafts } from "./shapes";
import { isTemplate } from "./template";

/** A bare record needs its distinguishing key and two more fields, if its kind has that many. */
const LEAST_FIELDS = 3;

/** Finds the records in a document by their content. */
export class Recogniser {
  private readonly byWrapper = new Map<string, RecordKind>();
  private readonly byKey: Map<string, { kind: RecordKind }[]>;
  private readonly shaped = new Map<RecordKind, ShapedDrafts>();
  private readonly containers: Container[];

  constructor(
    producers: Producer[],
    /** The kind of a document that nothing else claims, if it names a slice. */
    private readonly fallback: RecordKind,
  ) {
    const kinds = producers.flatMap((producer) => producer.kinds);
    const bearsOnKind = (key: string) => this.byWrapper.has(key) || this.byKey.has(key);
    for (const kind of kinds) {
      const varying = kind.action?.varying;
      if (kind.wrapper) this.byWrapper.set(kind.wrapper, kind);
      if (varying) this.shaped.set(kind, new ShapedDrafts(kind, varying, bearsOnKind));
    }
    const keys = kinds.flatMap((kind) => kind.distinguishing.map((key) => ({ key, kind })));
    this.byKey = groupBy(keys, ({ key }) => key);
    this.containers = producers.flatMap((producer) => producer.containers ?? []);
  }

  /** `undefined` if the document holds nothing of a known kind; none if it holds only templates. */
  read(document: Document, pointer = "", outer: Embedding = {}): Draft[] | undefined {
    const value = pointer === "" ? document.value : valueAt(document.value, pointer);
    if (Array.isArray(value)) return this.readAll(document, itemPointers(value, pointer), outer);
    if (!isObject(value)) return undefined;

    const isAlone = outer.sensitive === undefined;
    const recalled = isAlone && this.recall(value, document, pointer);
    if (recalled) return [recalled];

    const { bare, wrappers } = this.classify(value);
    const shaped = bare && this.shaped.get(bare);
    if (shaped && wrappers.length === 0 && isAlone) {
      return isTemplate(bare, document, pointer) ? [] : [shaped.draft(value, document, pointer)];
    }
    const members = this.membersOf(value)?.map((member) => pointer + member);
    if (members) return this.readAll(document, members, within(value, outer)) ?? [];
    if (!bare && wrappers.length === 0) return undefined;

    // A record can have another inside it, but around its own wrapper it is only an envelope.
    const isRecord = bare && !wrappers.some((key) => key === bare.wrapper);
    const around = isRecord
      ? this.drafts(bare, document, pointer, outer)
      : (this.readOther(document, pointer) ?? []);
    const embedding = within(value, { ...outer, slice: around[0]?.slice ?? outer.slice });
    const inside = wrappers.filter((key) => !isRecord || !this.isPartOf(bare, key));
    return [...around, ...inside.flatMap((key) => this.unwrap(key, document, pointer, embedding))];
  }

  readOther(document: Document, pointer = ""): Draft[] | undefined {
    const value = valueAt(document.value, pointer);
    if (!isObject(value) || !this.fallback.slice?.some((key) => key in value)) return undefined;
    if (isTemplate(this.fallback, document, pointer)) return undefined;
    const draft = draftOf(this.fallback, document, pointer);
    return draft.slice === undefined ? undefined : [draft];
  }

  private recall(value: RawObject, document: Document, pointer: string): Draft | undefined {
    for (const shaped of this.shaped.values()) {
      const draft = shaped.recall(value, document, pointer);
      if (draft) return draft;
    }
    return undefined;
  }

  private readAll(document: Document, pointers: string[], outer: Embedding): Draft[] | undefined {
    const found = pointers.map((pointer) => this.read(document, pointer, outer));
    return found.some(Boolean) ? found.flatMap((drafts) => drafts ?? []) : undefined;
  }

  private classify(value: RawObject): { bare?: RecordKind; wrappers: string[] } {
    const wrappers: string[] = [];
    const candidates: RecordKind[] = [];
    for (const key in value) {
      const child = value[key];
      if (typeof child === "object" && this.byWrapper.has(key) && holdsObjects(child)) {
        wrappers.push(key);
      }
      for (const { kind } of this.byKey.get(key) ?? []) {
        if (!candidates.includes(kind)) candidates.push(kind);
      }
    }

    let bare: RecordKind | undefined;
    let most = 0;
    for (const kind of candidates) {
      const fields = countFields(kind, value);
      if (fields < LEAST_FIELDS && fields < Object.keys(kind.schema.shape).length) continue;
      const fitsBetter = fields > most || (fields === most && bare && kind.kind < bare.kind);
      if (fitsBetter && (kind.accepts?.(value) ?? true)) [bare, most] = [kind, fields];
    }
    return { bare, wrappers };
  }

  private membersOf(value: RawObject): string[] | undefined {
    for (const container of this.containers) {
      const members = container(value);
      if (members) return members;
    }
    return undefined;
  }

  private isPartOf(kind: RecordKind, wrapper: string): boolean {
    return wrapper in kind.schema.shape || this.byWrapper.get(wrapper)?.embeddable === true;
  }

  private unwrap(key: string, document: Document, pointer: string, outer: Embedding): Draft[] {
    const kind = this.byWrapper.get(key);
    const at = childPointer(pointer, key);
    const value = valueAt(document.value, at);
    const pointers = Array.isArray(value)
      ? itemPointers(value, at).filter((_, index) => isObject(value[index]))
      : [at];
    return kind ? pointers.flatMap((each) => this.drafts(kind, document, each, outer)) : [];
  }

  /** A record, then the records embedded in it. */
  private drafts(kind: RecordKind, document: Document, at: string, outer: Embedding): Draft[] {
    const value = valueAt(document.value, at) as RawObject;
    if (isTemplate(kind, document, at)) return [];
    const guests = this.classify(value).wrappers.filter(
      (key) => this.byWrapper.get(key)?.embeddable,
    );
    const slice = kind.embeddable ? outer.slice : undefined;
    const pointers = guests.map((key) => childPointer("", key));
    const host = draftOf(kind, document, at, { ...outer, slice, guests: pointers });
    const embedding = within(value, { ...outer, slice: host.slice });
    return [
      this.shaped.get(kind)?.split(host) ?? host,
      ...guests.flatMap((key) => this.unwrap(key, document, at, embedding)),
    ];
  }
}

function holdsObjects(value: unknown): boolean {
  return Array.isArray(value) ? value.some(isObject) : isObject(value);
}

function itemPointers(items: unknown[], pointer: string): string[] {
  return items.map((_, index) => `${pointer}/${index}`);
}

function countFields(kind: RecordKind, value: RawObject): number {
  const { shape } = kind.schema;
  let count = 0;
  for (const key in value) if (Object.hasOwn(shape, key)) count += 1;
  return count;
}
