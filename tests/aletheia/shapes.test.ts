import fc from "fast-check";
import { expect, test } from "vitest";
import { aletheia } from "@/lib/formats/aletheia";
import { KindIndex } from "@/lib/formats/core/kind-index";
import { Recogniser } from "@/lib/formats/core/recognise";
import { other } from "@/lib/formats/observatory";
import { BatchBuilder } from "@/lib/ingest/reading/encode";
import { JsonDocument } from "@/lib/read/json-document";
import { action, range } from "../support/actions";
import { jsonLines, observe } from "../support/observatory";
import { withSqlite } from "../support/sql";

const newRecogniser = () => new Recogniser(new KindIndex([aletheia]), other, { noteTemplate() {} });

function documentOf(value) {
  const text = JSON.stringify(value);
  return new JsonDocument(JSON.parse(text), text, 1, "", true);
}

function batchesOf(recogniser, document) {
  const batches = [];
  const builder = new BatchBuilder((batch) => batches.push(batch));
  for (const draft of recogniser.read(document)) builder.add(draft, document);
  builder.flush();
  return batches;
}

const VALUES = {
  action_id: ["act-1", " act-2 ", 7, "", null, "token=abcdefgh"],
  timestamp: ["2026-03-02T09:00:00Z", "2026-03-02T10:00:00+01:00", "2026-03-02 09:00", ""],
  result_chars: [1, "2", -3, null],
  tool_name: ["read", "two words", "password=hunter22", ["read"]],
  note: ["a", "b", "", null, 3, { restrictions: ["no_export"] }, { sensitivity: "secret" }],
  sensitivity: ["public", "confidential"],
  restrictions: [["none"], ["no_export"]],
  loop_state: ["none", { loop_id: "l", task_id: "s" }],
};

test("an action is stored alike, whichever actions came before it", () => {
  const change = fc.oneof(
    ...Object.entries(VALUES).map(([key, values]) =>
      fc.constantFrom(...values).map((value) => [key, value]),
    ),
  );
  const seasoned = newRecogniser();
  const property = fc.property(fc.array(change, { maxLength: 3 }), (changes) => {
    const document = documentOf(action(1, Object.fromEntries(changes)));
    expect(batchesOf(seasoned, document)).toEqual(batchesOf(newRecogniser(), document));
  });
  fc.assert(property, { seed: 6, numRuns: 1500 });
});

test("actions that differ in a field of their writer's own are not validated afresh", () => {
  const recogniser = newRecogniser();
  const documents = [1, 2].map((n) => documentOf(action(n, { trace: { n } })));
  const [first, second] = documents.flatMap((document) => recogniser.read(document));
  expect(second.shape).toBe(first.shape);
  expect(second.withheld).not.toBe(first.withheld);
});

test.each([
  ["AHGE actions", (timestamp, n) => action(n, { timestamp })],
  ["action audits", (timestamp) => ({ policy_verdict: "allow", tool_name: "read", timestamp })],
])("%s with unreadable times share a shape, and each keeps its own fault", async (_, make) => {
  const times = range(1, 3).map((n) => `2026-03-02T09:00:0${n}`);
  const observatory = await observe({ "a.jsonl": jsonLines(...times.map(make)) });
  const shapes = withSqlite(observatory.database, (db) =>
    db.prepare("SELECT id FROM shapes").all(),
  );
  expect(shapes).toHaveLength(1);

  const faults = times.map((time) => `timestamp "${time}" has no time zone`);
  const actions = observatory.items("actions").sort((a, b) => a.source.line - b.source.line);
  const issuesOf = ({ source }) => observatory.get(`records/${source.record}`).issues;
  expect(actions.map(issuesOf)).toMatchObject(faults.map((message) => [{ message }]));
  expect(actions[0].time).toMatchObject({
    state: "unknown",
    reason: "timestamp has no time zone.",
  });
  expect(observatory.items("findings?rule=schema-valid")).toMatchObject([
    { message: expect.stringContaining(faults[0]), count: 3 },
  ]);
});
