import type { Problem } from "@/lib/model/problem";
import { contentOf, dataFenceOpenedBy, type Fence, fenceAfter, fenceOpenedBy } from "./fences";
import { syntaxOfFence } from "./fences";
import { JsonReader } from "./json-reader";
import type { LineReader, Sink } from "./sink";
import { YamlReader } from "./yaml-reader";

interface OpenFence extends Fence {
  line: number;
  reader?: LineReader;
  /** Whether a line in it would have opened a fence of JSON or YAML. */
  hidesData?: boolean;
}

/** Reads the JSON and YAML fences of a Markdown file, keeping the file's own line numbers. */
export class MarkdownReader implements LineReader {
  private fence?: OpenFence;

  constructor(private readonly sink: Sink) {}

  line(text: string, number: number): void {
    const { fence } = this;
    const content = fence && contentOf(fence, text);
    if (!fence || content === undefined) {
      fence?.reader?.end();
      const next = fence ? fenceAfter(text) : fenceOpenedBy(text);
      this.fence = next && { ...next, line: number };
      return;
    }

    fence.hidesData ||= dataFenceOpenedBy(content) !== undefined;
    if (content.trim() !== "") fence.reader ??= this.readerFor(fence, content);
    fence.reader?.line(content, number);
  }

  end(): void {
    const { fence } = this;
    fence?.reader?.end();
    if (!fence?.hidesData) return;
    const message = "a fence is not closed, so the fences after it are not read; close it";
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
