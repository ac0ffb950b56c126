import { type Field, sourcesOf } from "@/lib/model/field";
import { mayQuoteBarred, type SourceRef } from "@/lib/model/source";
import { html, type Html, type Part } from "./html";

const MOST_SOURCES = 4;

export function state(word: string): Html {
  return html`<span class="state ${word}">${word.replaceAll("_", " ")}</span>`;
}

/** Writes values with their sources, leaves out what is barred, and remembers both. */
export class Citing {
  /** Each file's number in the report's list of sources. */
  readonly files = new Map<string, number>();
  leftOut = 0;

  private leaveOut(): Part {
    this.leftOut += 1;
    return html`<span class="state">left out: no_export</span>`;
  }

  sources(sources: SourceRef[]): Part {
    const open = sources.filter((source) => !source.no_export);
    const places = [...new Set(open.map((source) => this.place(source)))];
    const more = places.length - MOST_SOURCES;
    const listed = [...places.slice(0, MOST_SOURCES), ...(more > 0 ? [`and ${more} more`] : [])];
    return listed.map((place) => html`<span class="source">${place}</span>`);
  }

  place({ file, line }: SourceRef): string {
    if (!this.files.has(file)) this.files.set(file, this.files.size + 1);
    return `[${this.files.get(file)}] ${file.split(/[\\/]/).at(-1)}:${line}`;
  }

  /** The cells for a value, unless it is marked `no_export`, and for its sources. */
  cited(sources: SourceRef[], part: Part): Part[] {
    const isBarred = sources.some((source) => source.no_export);
    return [isBarred ? this.leaveOut() : part, this.sources(sources)];
  }

  /** Likewise for a sentence, which may also quote records that are not listed beside it. */
  said(sources: SourceRef[], sentence: string, unlisted: SourceRef[] = []): Part[] {
    const isBarred = mayQuoteBarred([...sources, ...unlisted]);
    return [isBarred ? this.leaveOut() : sentence, this.sources(sources)];
  }

  /** A field's value and sources, with a row for each value of a conflict. */
  rows<T>(field: Field<T>, show: (value: T) => Part): Part[][] {
    if (field.state === "conflicted") {
      return field.candidates.map(({ value, estimated, sources }) => {
        const [shown, places] = this.cited(sources, show(value));
        return [[shown, estimated && [" ", state("estimated")], " ", state(field.state)], places];
      });
    }
    const sources = sourcesOf(field);
    if ("reason" in field) {
      const [reason, places] = this.said(sources, field.reason);
      return [[html`${state(field.state)} <span class="quiet">${reason}</span>`, places]];
    }
    const [shown, places] = this.cited(sources, show(field.value));
    return [[[shown, field.state === "estimated" && [" ", state(field.state)]], places]];
  }
}
