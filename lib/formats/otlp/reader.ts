import { unique } from "@/lib/model/collections";
import type { Document } from "@/lib/model/document";
import type { Draft, FileContext, FormatReader } from "@/lib/model/draft";
import { type Json, isObject } from "@/lib/model/json";
import type { LogFacts } from "@/lib/model/log-facts";
import type { TimeReading } from "@/lib/model/time";
import { logDraft, passOver } from "../logs/draft";
import { Attributes } from "./attributes";
import { resourceOf } from "./common";
import { eventDraft } from "./events";
import { SLICE_KEY, resourceFields } from "./fields";
import { type Batch, batchesOf, isList, isRequest, sdkObjectType } from "./requests";
import { spanDraft } from "./spans";

/** The events seen at one moment, by their kept fields. */
type Moment = { time: string; seen: Record<string, number> };

export class OtlpReader implements FormatReader {
  private moment: Moment;

  constructor(
    private readonly file: FileContext,
    saved?: Json,
  ) {
    this.moment = structuredClone(saved as Moment | undefined) ?? { time: "", seen: {} };
  }

  read({ value: raw }: Document): Draft[] | undefined {
    if (!isObject(raw)) return undefined;
    if (isRequest(raw)) {
      const drafts = batchesOf(raw).flatMap((batch) => this.readBatch(batch));
      // An exporter can send a request twice, so what the next one repeats is the same event.
      this.moment = { time: "", seen: {} };
      return drafts;
    }
    const type = isList(raw.resourceMetrics) ? "metrics" : sdkObjectType(raw);
    if (type !== "log") return type && passOver(this.file, type);
    const { resource } = raw;
    return this.readBatch({
      resource,
      resourcePointer: "/resource",
      spans: [],
      events: [[raw, ""]],
    });
  }

  save(): Json {
    return structuredClone(this.moment);
  }

  private readBatch(batch: Batch): Draft[] {
    const resource = resourceOf(batch.resource);
    const spans = batch.spans.flatMap(
      ([raw, pointer]) => spanDraft(raw, pointer, resource) ?? passOver(this.file, "span", "no-id"),
    );
    const events = batch.events.map(([raw, pointer]) =>
      eventDraft(raw, pointer, resource, this.countRepeat),
    );
    const drafts = [...spans, ...events];
    return resource.slice === undefined ? drafts : [...resourceDrafts(batch, drafts), ...drafts];
  }

  /** Calls made side by side can differ only in their arguments, which are not kept. */
  private readonly countRepeat = (content: string, reading: TimeReading | undefined): number => {
    const time = JSON.stringify(reading ?? null);
    if (time !== this.moment.time) this.moment = { time, seen: {} };
    const before = this.moment.seen[content] ?? 0;
    this.moment.seen[content] = before + 1;
    return before;
  };
}

/** A resource that names a slice is stored for each of its threads, so the link can cite it. */
function resourceDrafts({ resource, resourcePointer: pointer }: Batch, members: Draft[]): Draft[] {
  if (!isObject(resource)) return [];
  const kept = resourceFields.keepLine(resource);
  const [name, at] = new Attributes(kept.body).text(SLICE_KEY) ?? [];
  if (name === undefined) return [];
  return unique(members.flatMap((draft) => draft.thread ?? [])).map((thread) => {
    const facts: LogFacts = { log: "spans", trace: thread, isResource: true, slice: { name, at } };
    return logDraft({ kind: "otlp_resource", kept, facts, thread, pointer });
  });
}
