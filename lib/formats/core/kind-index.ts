import { groupBy } from "@/lib/model/collections";
import type { Document } from "@/lib/model/document";
import type { Draft } from "@/lib/model/draft";
import { isObject } from "@/lib/model/json";
import type { Container, Producer, RawObject, RecordKind } from "./kind";
import { ShapedDrafts } from "./shapes";

/** A bare record needs its distinguishing key and two more fields, if its kind has that many. */
const LEAST_FIELDS = 3;

/** Tells from an object's keys what it is, or holds. One index serves every file. */
export class KindIndex {
  readonly byWrapper = new Map<string, RecordKind>();
  readonly shaped = new Map<RecordKind, ShapedDrafts>();
  private readonly byKey: Map<string, { kind: RecordKind }[]>;
  private readonly containers: Container[];

  constructor(producers: Producer[]) {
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

  /** The draft of a record whose shape was met before. */
  recall(value: RawObject, document: Document, pointer: string): Draft | undefined {
    for (const shaped of this.shaped.values()) {
      const draft = shaped.recall(value, document, pointer);
      if (draft) return draft;
    }
    return undefined;
  }

  classify(value: RawObject): { bare?: RecordKind; wrappers: string[] } {
    const wrappers: string[] = [];
    const candidates: RecordKind[] = [];
    for (const key in value) {
      const child = value[key];
      if (typeof child === "object" && this.wraps(key, child)) wrappers.push(key);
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

  membersOf(value: RawObject): string[] | undefined {
    for (const container of this.containers) {
      const members = container(value);
      if (members) return members;
    }
    return undefined;
  }

  private wraps(key: string, value: unknown): boolean {
    const kind = this.byWrapper.get(key);
    return kind !== undefined && holdsObjects(value) && !kind.isLookalike?.(value);
  }
}

function holdsObjects(value: unknown): boolean {
  return Array.isArray(value) ? value.some(holdsObjects) : isObject(value);
}

function countFields(kind: RecordKind, value: RawObject): number {
  const { shape } = kind.schema;
  let count = 0;
  for (const key in value) if (Object.hasOwn(shape, key)) count += 1;
  return count;
}
