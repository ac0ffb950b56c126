import { type Document, lineAt } from "@/lib/model/document";
import type { Draft, FileContext } from "@/lib/model/draft";
import { childPointer, isObject, valueAt } from "@/lib/model/json";
import { draftOf, type Embedding, within } from "./draft";
import type { RawObject, RecordKind } from "./kind";
import type { KindIndex } from "./kind-index";
import { isTemplate } from "./template";

/** Finds the records in the documents of one file, by their content. */
export class Recogniser {
  constructor(
    private readonly kinds: KindIndex,
    /** The kind of a document that nothing else claims, if it names a slice. */
    private readonly fallback: RecordKind,
    private readonly file: Pick<FileContext, "noteTemplate">,
  ) {}

  /** `undefined` if the document holds nothing of a known kind; none if it holds only templates. */
  read(document: Document, pointer = "", outer: Embedding = {}): Draft[] | undefined {
    const value = pointer === "" ? document.value : valueAt(document.value, pointer);
    if (Array.isArray(value)) return this.readAll(document, objectPointers(value, pointer), outer);
    if (!isObject(value)) return undefined;

    const isAlone = outer.sensitive === undefined;
    const recalled = isAlone && this.kinds.recall(value, document, pointer);
    if (recalled) return [recalled];

    const { bare, wrappers } = this.kinds.classify(value);
    const shaped = bare && this.kinds.shaped.get(bare);
    if (shaped && wrappers.length === 0 && isAlone) {
      const isUnfilled = this.passesOver(bare, document, pointer);
      return isUnfilled ? [] : [shaped.draft(value, document, pointer)];
    }
    const members = this.kinds.membersOf(value);
    if (members) {
      const beside = wrappers.filter((key) => !members.includes(childPointer("", key)));
      const embedding = within(value, outer);
      const pointers = members.map((member) => pointer + member);
      const held = this.readAll(document, pointers, embedding);
      if (beside.length === 0) return held;
      return [...(held ?? []), ...this.unwrap(beside, document, pointer, embedding)];
    }
    if (!bare && wrappers.length === 0) return undefined;

    // A record can have another inside it, but around its own wrapper it is only an envelope.
    const isRecord = bare && !wrappers.some((key) => key === bare.wrapper);
    const around = isRecord
      ? this.drafts(bare, document, pointer, outer)
      : (readOther(this.fallback, document, pointer) ?? []);
    const embedding = within(value, { ...outer, slice: around[0]?.slice ?? outer.slice });
    const inside = wrappers.filter((key) => !isRecord || !this.isPartOf(bare, key));
    return [...around, ...this.unwrap(inside, document, pointer, embedding)];
  }

  private readAll(document: Document, pointers: string[], outer: Embedding): Draft[] | undefined {
    const found = pointers.map((pointer) => this.read(document, pointer, outer));
    return found.some(Boolean) ? found.flatMap((drafts) => drafts ?? []) : undefined;
  }

  private isPartOf(kind: RecordKind, wrapper: string): boolean {
    return wrapper in kind.schema.shape || this.isEmbeddable(wrapper);
  }

  private isEmbeddable(wrapper: string): boolean {
    return this.kinds.byWrapper.get(wrapper)?.embeddable === true;
  }

  private unwrap(keys: string[], document: Document, pointer: string, outer: Embedding): Draft[] {
    return keys.flatMap((key) => {
      const kind = this.kinds.byWrapper.get(key);
      const at = childPointer(pointer, key);
      const pointers = objectPointers(valueAt(document.value, at), at);
      return kind ? pointers.flatMap((each) => this.drafts(kind, document, each, outer)) : [];
    });
  }

  /** A record, then the records embedded in it. */
  private drafts(kind: RecordKind, document: Document, at: string, outer: Embedding): Draft[] {
    if (this.passesOver(kind, document, at)) return [];
    const value = valueAt(document.value, at) as RawObject;
    const guests = this.kinds.classify(value).wrappers.filter((key) => this.isEmbeddable(key));
    const slice = kind.embeddable ? outer.slice : undefined;
    const pointers = guests.map((key) => childPointer("", key));
    const host = draftOf(kind, document, at, { ...outer, slice, guests: pointers });
    const embedding = within(value, { ...outer, slice: host.slice });
    return [
      this.kinds.shaped.get(kind)?.split(host) ?? host,
      ...this.unwrap(guests, document, at, embedding),
    ];
  }

  /** Telling a template from a record is a guess, so each is noted for the Sources page. */
  private passesOver(kind: RecordKind, document: Document, pointer: string): boolean {
    const isUnfilled = isTemplate(kind, document, pointer);
    if (isUnfilled) this.file.noteTemplate(lineAt(document, pointer));
    return isUnfilled;
  }
}

/** Reads an object as `kind` if it names a slice. */
export function readOther(kind: RecordKind, document: Document, pointer = ""): Draft[] | undefined {
  const value = valueAt(document.value, pointer);
  if (!isObject(value) || !kind.slice?.some((key) => key in value)) return undefined;
  if (isTemplate(kind, document, pointer)) return undefined;
  const draft = draftOf(kind, document, pointer);
  return draft.slice === undefined ? undefined : [draft];
}

/** The value itself, or the objects in its lists, however those are nested. */
function objectPointers(value: unknown, pointer: string): string[] {
  if (!Array.isArray(value)) return isObject(value) ? [pointer] : [];
  return value.flatMap((item, index) => objectPointers(item, `${pointer}/${index}`));
}
