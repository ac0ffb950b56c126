import type { Problem } from "@/lib/model/problem";
import { contentOf, dataFenceOpenedBy, type Fence, fenceAfter, fenceOpenedBy } from "./fences";
import { syntaxOfFence } from "./fences";
import { JsonReader } from "./json-reader";
import type { LineReader, Sink } from "./sink";
import { YamlReader } from "./yaml-reader";

interface OpenFence extends Fence {
  line: number;
  reader?: LineReader;
  /** The marker of a fence of JSON or YAML within it. */
  inner?: string;
}

/** Reads the JSON and YAML fences of a Markdown file, keeping the file's own line numbers. */
export class MarkdownReader implements LineReader {
  private fence?: OpenFence;
  /** A fence that the end of an inner one has ended. Its own end is due, unless it has none. */
  private endedEarly?: OpenFence;

  constructor(private readonly sink: Sink) {}

  line(text: string, number: number): void {
    const { fence } = this;
    if (!fence) return this.open(fenceOpenedBy(text), number);
    const content = contentOf(fence, text);
    if (content === undefined) {
      fence.reader?.end();
      if (fence.inner === fence.marker) this.endedEarly = fence;
      return this.open(fenceAfter(text), number);
    }

    if (!fence.hasTextBlock) fence.inner ??= dataFenceOpenedBy(content)?.marker;
    if (content.trim() !== "") fence.reader ??= this.readerFor(fence, content);
    fence.reader?.line(content, number);
  }

  end(): void {
    this.fence?.reader?.end();
    this.reportOpen(this.endedEarly ?? this.fence);
  }

  private open(fence: Fence | undefined, line: number): void {
    this.fence = fence && { ...fence, line };
    if (!fence) return;
    if (fence.language !== "") this.reportOpen(this.endedEarly);
    this.endedEarly = undefined;
  }

  private reportOpen(fence: OpenFence | undefined): void {
    if (!fence?.inner) return;
    const message = "a fence is not closed, and hides one of JSON or YAML; close it";
    this.sink.problem({ line: fence.line, code: "invalid_markdown", message });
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
