import { FORMATS, readUnclaimed } from "@/lib/formats/registry";
import type { Document } from "@/lib/model/document";
import type { Draft, FileContext, FormatReader } from "@/lib/model/draft";
import type { Json } from "@/lib/model/json";
import type { Problem } from "@/lib/model/problem";
import type { FileReading } from "@/lib/store/files";

const MOST_UNKNOWN_TYPES = 50;
const MOST_TEMPLATE_LINES = 20;

/** Offers the documents of one file to every format, and notes what none of them knows. */
export class Recognition {
  readonly formats: Set<string>;
  readonly unknownTypes: Map<string, number>;
  unrecognisedDocuments: number;
  templates: FileReading["templates"];
  private readonly readers: { id: string; reader: FormatReader }[];

  /** `earlier` is the reading that this one continues. */
  constructor(isConfig: boolean, earlier?: FileReading) {
    this.formats = new Set(earlier?.formats);
    this.unknownTypes = new Map(Object.entries(earlier?.unknownTypes ?? {}));
    this.unrecognisedDocuments = earlier?.unrecognisedDocuments ?? 0;
    this.templates = earlier?.templates;
    const file: FileContext = {
      isConfig,
      countUnknown: (type) => this.countUnknown(type),
      noteTemplate: (line) => this.noteTemplate(line),
    };
    this.readers = FORMATS.map((format) => ({
      id: format.id,
      reader: format.open(file, earlier?.resume?.readers[format.id]),
    }));
  }

  /** One document that a format cannot cope with must not cost the others. */
  draftsOf(document: Document, report: (problem: Problem) => void): Draft[] {
    try {
      return this.read(document);
    } catch (error) {
      const message = `its format failed on it (${(error as Error).name}); report this as a bug`;
      report({ line: document.line, code: "format_failed", message });
      return [];
    }
  }

  private read(document: Document): Draft[] {
    for (const { id, reader } of this.readers) {
      const drafts = reader.read(document);
      if (!drafts) continue;
      if (drafts.length > 0) this.formats.add(id);
      return drafts;
    }
    this.unrecognisedDocuments += 1;
    return readUnclaimed(document) ?? [];
  }

  /** What each format must remember, or nothing if one of them cannot go on later. */
  save(): Record<string, Json> | undefined {
    if (this.readers.some(({ reader }) => reader.canResume?.() === false)) return undefined;
    const saved = this.readers.map(({ id, reader }) => [id, reader.save?.()]);
    return Object.fromEntries(saved) as Record<string, Json>;
  }

  private noteTemplate(line: number): void {
    const { count = 0, lines = [] } = this.templates ?? {};
    const isListed = lines.length === MOST_TEMPLATE_LINES || lines.includes(line);
    this.templates = { count: count + 1, lines: isListed ? lines : [...lines, line] };
  }

  private countUnknown(type: string): void {
    const hasRoom = this.unknownTypes.has(type) || this.unknownTypes.size < MOST_UNKNOWN_TYPES;
    const name = hasRoom ? type : "(others)";
    this.unknownTypes.set(name, (this.unknownTypes.get(name) ?? 0) + 1);
  }
}
