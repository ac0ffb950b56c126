import type { z } from "zod";
import type { Document } from "@/lib/model/document";
import type { Draft, InColumn } from "@/lib/model/draft";
import { childPointer, type Json, type JsonObject } from "@/lib/model/json";
import { plainTime, timeOf } from "@/lib/model/time";
import { draftOf } from "./draft";
import { keeperOf } from "./keep";
import { Keeping } from "./keeping";
import type { RawObject, RecordKind } from "./kind";
import { isSensitive, noExportPointers } from "./labels";
import type { Keeper } from "./scalars";
import { ShapeTree } from "./shape-tree";
import { isPlaceholder } from "./template";
import { isValid } from "./validate";

interface VaryingField {
  key: string;
  pointer: string;
  keep: Keeper;
  schema: z.ZodType;
}

/** What the actions of one shape have in common. */
interface Model extends Pick<Draft, "shape" | "spelling"> {
  /** The fields that the schema does not list, in the order in which they are withheld. */
  unlisted: string[];
}

/**
 * Drafts the actions of one kind. Millions of them differ only in an id, a time and a size, so
 * the rest is recognised, kept and validated once for each combination of values, and remembered.
 */
export class ShapedDrafts {
  private readonly fields: VaryingField[];
  private readonly models = new ShapeTree<Model>(
    (key) => this.varying.includes(key) || this.isUnlisted(key),
  );

  constructor(
    private readonly kind: RecordKind,
    private readonly varying: string[],
    /** Whether the value of a field could make a record one of another kind. */
    private readonly bearsOnKind: (key: string) => boolean,
  ) {
    this.fields = varying.map((key) => {
      const schema = kind.schema.shape[key] as z.ZodType;
      return { key, pointer: `/${key}`, keep: keeperOf(schema), schema };
    });
  }

  /** The draft of an action like one that was seen before, if all that varies in it is in order. */
  recall(raw: RawObject, document: Document, pointer: string): Draft | undefined {
    const model = this.models.get(raw);
    return model && this.fromModel(model, raw, document, pointer);
  }

  draft(raw: RawObject, document: Document, pointer: string): Draft {
    const draft = this.split(draftOf(this.kind, document, pointer));
    const unlisted = Object.keys(raw).filter((key) => this.isUnlisted(key));
    if (draft.issues || unlisted.some(this.bearsOnKind)) return draft;

    const shared = Object.entries(draft.spelling ?? {}).filter(
      ([at]) => !this.varying.includes(at.slice(1)),
    );
    const spelling = shared.length > 0 ? Object.fromEntries(shared) : undefined;
    const model = { shape: draft.shape, spelling, unlisted: unlisted.sort() };
    // If more was withheld, a shared field holds content, which must not be remembered.
    const recalled = this.fromModel(model, raw, document, pointer);
    if (recalled && recalled.withheld === draft.withheld) this.models.set(raw, model);
    return draft;
  }

  /** Moves the shared part of a full draft into its shape. */
  split(draft: Draft): Draft {
    const body: JsonObject = {};
    const shared: [string, Json][] = [];
    for (const [key, value] of Object.entries(draft.body)) {
      const inColumn = this.columnHolding(draft, key, value);
      if (inColumn || !this.varying.includes(key)) shared.push([key, inColumn ?? value]);
      else body[key] = value;
    }
    const shape = { body: Object.fromEntries(shared), action: draft.shape?.action };
    return { ...draft, body, shape };
  }

  private columnHolding({ identity, time }: Draft, key: string, value: Json): InColumn | undefined {
    if (key === this.kind.id && value === identity.name) return { column: "name" };
    const isTime = key === this.kind.version && time !== undefined && value === plainTime(time);
    return isTime ? { column: "time" } : undefined;
  }

  private isUnlisted(key: string): boolean {
    return !Object.hasOwn(this.kind.schema.shape, key);
  }

  private fromModel(model: Model, raw: RawObject, document: Document, pointer: string) {
    const { shape, spelling, unlisted } = model;
    const keeping = new Keeping(document, pointer);
    const own = this.keepVarying(raw, keeping);
    if (!own || (unlisted.length > 0 && isLabelled(raw))) return undefined;
    for (const key of unlisted) keeping.withhold(raw[key], childPointer("", key));
    return {
      kind: this.kind.kind,
      pointer,
      identity: { by: "id", name: own.name },
      body: own.body,
      shape,
      time: own.time,
      spelling: spelling ? { ...spelling, ...keeping.spelling } : keeping.spelling,
      withheld: keeping.withheld,
    } satisfies Draft;
  }

  private keepVarying(raw: RawObject, keeping: Keeping) {
    const body: JsonObject = {};
    let name: Json = null;
    let time: number | undefined;
    for (const { key, pointer, keep, schema } of this.fields) {
      const kept = keep(raw[key] ?? null, pointer, keeping);
      if (!isValid(schema, kept)) return undefined;
      if (key === this.kind.id) name = kept;
      else if (key === this.kind.version) time = timeOf(kept);
      else body[key] = kept;
    }
    if (!isName(name) || time === undefined || keeping.withheld !== "") return undefined;
    return { name, time, body };
  }
}

function isLabelled(raw: RawObject): boolean {
  return isSensitive(raw) || noExportPointers(raw).length > 0;
}

function isName(value: unknown): value is string {
  if (typeof value !== "string" || isPlaceholder(value)) return false;
  return value !== "" && value !== "unknown" && value !== "unavailable";
}
