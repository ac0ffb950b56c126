import { expect, test } from "vitest";
import { writeLongTranscript } from "@/bench/generate/transcripts";
import { Observatory } from "../support/observatory";

test("a run whose lines are read in pages, and share their values, counts each once", async () => {
  const observatory = new Observatory();
  const { calls, outputTokens } = writeLongTranscript(observatory.folder, 40e6);
  const { records } = await observatory.ingest();
  expect(records.added).toBeGreaterThan(11_000);
  expect(observatory.items("runs")).toMatchObject([
    {
      tool_calls: { value: calls },
      calls_without_result: { value: 0 },
      output_tokens: { value: outputTokens },
    },
  ]);
  const [last] = observatory.get("actions?order=desc&limit=1").items;
  expect(last.tool.sources).toMatchObject([{ pointer: "/message/content/0/name" }]);
});
