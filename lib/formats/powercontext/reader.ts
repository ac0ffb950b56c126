import { Cell } from "@/lib/model/cell";
import { isDefined } from "@/lib/model/collections";
import { type Document, withValue } from "@/lib/model/document";
import type { Draft, FileContext, FormatReader } from "@/lib/model/draft";
import { resultFactsOf } from "@/lib/model/evaluation";
import { isObject } from "@/lib/model/json";
import type { RawObject } from "../core/kind";
import { passOver } from "../logs/draft";
import { observationDraft, type ObservationDraft } from "./observation";
import { reportDraft } from "./report";
import { isReviewFile, reviewDrafts } from "./review";
import { NO_SETTING, type Setting, settingOf } from "./setting";

/** Reads one file: a report, a review file, or JSON Lines in any of the three layouts. */
export class EvaluationReader implements FormatReader {
  /** By the batch or run that a header names; `undefined` for a header that names none. */
  private readonly settings = new Map<unknown, Setting>();
  private readonly timesSeen = new Map<string, number>();

  constructor(private readonly file: FileContext) {}

  read(document: Document): Draft[] | undefined {
    const { value } = document;
    if (!isObject(value)) return undefined;
    if (Array.isArray(value.results) && Array.isArray(value.catalogs)) {
      return this.readReport(document, value, value.results);
    }
    if (value.type === "observation" && isObservation(value.record)) {
      return [this.observe(document, "/record", this.settingFor(value.batch))];
    }
    if (isObservation(value)) return this.readLine(document, value);
    if (isHeader(value)) {
      this.settings.set(value.batch ?? value.run, settingOf(value));
      return [reportDraft(document, {})];
    }
    if (isReviewFile(value)) return reviewDrafts(value, document);

    if (this.canResume() || !document.inJsonLines || typeof value.type !== "string") {
      return undefined;
    }
    return passOver(this.file, value.type);
  }

  canResume(): boolean {
    return this.settings.size === 0 && this.timesSeen.size === 0;
  }

  private readReport(document: Document, report: RawObject, results: unknown[]): Draft[] {
    const setting = settingOf(report);
    const observations = results.map((result, index) =>
      isObject(result) ? this.observe(document, `/results/${index}`, setting) : undefined,
    );
    const facts = observations.map((draft) =>
      draft ? resultFactsOf({ root: new Cell(draft.body), facts: draft.facts }) : null,
    );
    return [reportDraft(document, { results: facts }), ...observations.filter(isDefined)];
  }

  /** In the flat and early layouts, the observation is its line less the wrapper's fields. */
  private readLine(document: Document, line: RawObject): Draft[] {
    if (line.type === "observation") {
      const { type, batch, ...observation } = line;
      return [this.observe(withValue(document, observation), "", this.settingFor(batch))];
    }
    const { run, ...observation } = line;
    const setting = { ...this.settingFor(run) };
    // The early layout dates from the earliest checker.
    if (run !== undefined) setting.wantsCarrierAlone ??= false;
    return [this.observe(withValue(document, observation), "", setting)];
  }

  private settingFor(label: unknown): Setting {
    const latest = label === undefined ? [...this.settings.values()].at(-1) : undefined;
    return latest ?? this.settings.get(label) ?? this.settings.get(undefined) ?? NO_SETTING;
  }

  /** Two batches can hold the very same answer, and each is an observation of its own. */
  private observe(document: Document, pointer: string, setting: Setting): ObservationDraft {
    const draft = observationDraft(document, pointer, setting);
    const { name } = draft.identity;
    const repeats = this.timesSeen.get(name) ?? 0;
    this.timesSeen.set(name, repeats + 1);
    if (repeats === 0) return draft;
    return { ...draft, identity: { by: "slice", name, version: String(repeats) } };
  }
}

function isObservation(value: unknown): boolean {
  if (!isObject(value) || value.host === undefined || value.case === undefined) return false;
  return ["run", "skill_mode", "routing_passed"].some((key) => key in value);
}

function isHeader(line: RawObject): boolean {
  if (line.type === "batch") return line.batch !== undefined;
  if (line.baseline !== undefined && line.purpose !== undefined) return line.date !== undefined;
  const fields = line.run !== undefined && isObject(line.metadata) ? line.metadata : line;
  if (fields.evaluation_version !== undefined || fields.provider_host !== undefined) {
    return fields.model !== undefined || fields.catalogs !== undefined;
  }
  return Array.isArray(fields.catalogs) && fields.catalogs.some(isCatalog);
}

function isCatalog(value: unknown): boolean {
  return isObject(value) && "host" in value && "tools" in value;
}
