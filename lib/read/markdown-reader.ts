import type { Problem } from "@/lib/model/problem";
import { contentOf, type Fence, fenceOpenedBy, syntaxOfFence } from "./fences";
import { JsonReader } from "./json-reader";
import type { LineReader, Sink } from "./sink";
import { YamlReader } from "./yaml-reader";

/** Reads the JSON and YAML fences of a Markdown file, keeping the file's own line numbers. */
export class MarkdownReader implements LineReader {
  private fence?: Fence & { reader?: LineReader };

  constructor(private readonly sink: Sink) {}

  line(text: string, number: number): void {
    const { fence } = this;
    if (!fence) {
      this.fence = fenceOpenedBy(text);
      return;
    }
    const content = contentOf(fence, text);
    if (content === undefined) {
      this.end();
      // The line that ends a quote may open the next fence.
      if (fenceOpenedBy(text)?.language) this.line(text, number);
      return;
    }

    if (content.trim() !== "") fence.reader ??= this.readerFor(fence, content);
    fence.reader?.line(content, number);
  }

  end(): void {
    this.fence?.reader?.end();
    this.fence = undefined;
  }

  private readerFor(fence: Fence, firstLine: string): LineReader | undefined {
    const syntax = syntaxOfFence(fence, firstLine);
    const isBare = fence.language === "";
    if (!syntax && !isBare) return undefined;

    const sink = isBare ? forgiving(this.sink) : this.sink;
    if (!syntax || syntax === "yaml") return new YamlReader(sink);
    return new JsonReader(sink, syntax === "json_lines");
  }
}

/** A fence with no language can hold anything, so failing to parse it is no fault. */
function forgiving(sink: Sink): Sink {
  const problem = (found: Problem) => {
    if (found.code === "invalid_encoding") sink.problem(found);
  };
  return { ...sink, problem };
}
