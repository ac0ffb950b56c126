import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { claudeCode, claudeCodeSchemas } from "@/lib/formats/claude-code";
import { codex, codexSchemas } from "@/lib/formats/codex";
import { otlp, otlpSchemas } from "@/lib/formats/otlp";
import { valueAt } from "@/lib/model/json";
import { mergeRuns } from "@/lib/projection/runs";
import { sampleFiles } from "./support/samples";

const FORMATS = [claudeCode, codex, otlp];
const SAMPLES = Object.values(sampleFiles("text")).map((text) =>
  text.split(/(?<=\})\n(?=\{)/).map((document) => JSON.parse(document)),
);

function draftsOf(documents) {
  const readers = FORMATS.map((format) => format.open({ countUnknown() {} }));
  const claim = (value) => readers.map((reader) => reader.read({ value })).find(Boolean);
  return documents.flatMap((value) => claim(value) ?? []);
}

function runsOf(drafts) {
  const stored = ({ time, facts }, row) => ({ row, file: "log", line: row, time, facts });
  return mergeRuns(JSON.parse(JSON.stringify(drafts.map(stored))));
}

/** Each place in a value, as its holder and its key. */
function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

test("every source that a run cites is a field of the stored line", () => {
  const drafts = SAMPLES.flatMap(draftsOf);
  const cites = [...JSON.stringify(runsOf(drafts)).matchAll(/"(\d+):(\/[^"]*)"/g)];
  const isStored = ([, row, pointer]) =>
    valueAt({ ...drafts[row].shape.body, ...drafts[row].body }, pointer) !== undefined;
  expect(cites.length).toBeGreaterThan(50);
  expect(cites.filter((cite) => !isStored(cite)).map(([text]) => text)).toEqual([]);
});

test("any value in any field still gives counts that are numbers", () => {
  const awkward = fc.constantFrom(null, "", -1, 1e308, [], { toString: 1 }, "constructor");
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }))));
  const property = fc.property(fc.constantFrom(...SAMPLES), changes, (sample, edits) => {
    const documents = structuredClone(sample);
    const places = placesIn(documents);
    for (const [index, value] of edits) {
      const [holder, key] = places[index % places.length];
      holder[key] = value;
    }
    for (const { summary, calls } of runsOf(draftsOf(documents))) {
      expect(summary.id).not.toBe("");
      expect(summary.tool_calls.value ?? 0).toBe([...calls].length);
      expect(Number.isFinite(summary.input_tokens.value ?? 0)).toBe(true);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 1500 });
});

test("governance records are left to their own formats", () => {
  const records = [
    { id: "brief-1", type: "feature", timestamp: "2026-06-01T00:00:00Z", title: "A brief" },
    { event_id: "e1", event_type: "tool_requested", session_id: "s1", payload: {} },
    { batches: [{ size: 3 }], resource: "database", attributes: {} },
  ];
  for (const format of FORMATS) {
    const reader = format.open({ countUnknown() {} });
    expect(records.map((value) => reader.read({ value })).filter(Boolean)).toEqual([]);
  }
});

test("each kind's kept fields can be printed as a JSON Schema", () => {
  const schemas = Object.values({ ...claudeCodeSchemas, ...codexSchemas, ...otlpSchemas });
  const printed = JSON.stringify(schemas.map((schema) => z.toJSONSchema(schema)));
  for (const field of ["sessionId", "call_id", "spanId", "tool_name"]) {
    expect(printed).toContain(field);
  }
});
