import fc from "fast-check";
import { expect, test } from "vitest";
import { readDayOrTime, readTime } from "@/lib/model/time";
import { action, audit } from "../support/actions";
import { run } from "../support/command-line";
import { DEMO } from "../support/files";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { transcript } from "../support/transcripts";

const NINE = "2026-03-02T09:00:00.000Z";

test.each([
  "2026-03-02t09:00:00z",
  "2026-03-02 09:00 UTC",
  "2026/03/02 10:00:00 +01",
  "2026-03-02T04:00:00,0000009-05:00",
  "2026-03-02 10:00:00 +0100 CET",
  "20260302T090000Z",
  "Mon, 02 Mar 2026 09:00:00 GMT",
  "Mon Mar 02 2026 10:00:00 GMT+0100 (Central European Standard Time)",
  "/Date(1772442000000)/",
  "1772442000",
  1772442000000000,
  1772442000000000000,
])("%s is nine o'clock", (written) => {
  expect(readTime(written)).toEqual({ time: Date.parse(NINE) });
});

test.each([
  ["2026-03-02 09:00:00", "has no time zone"],
  ["2026-03-02T09:00:00 CST", "neither UTC nor an offset"],
  ["2026-03-02", "no time of day"],
  ["03/02/2026 09:00", "ambiguous"],
  ["2026-02-30T09:00:00Z", "not a real date"],
  ["2026-02-29T09:00:00.000Z", "not a real date"],
  ["2026-04-31T09:00:00Z", "not a real date"],
  ["0001-01-01T00:00:00Z", "not a real date"],
  [20260302, "not a plausible epoch time"],
])("an action at %s is kept, undated and flagged", async (timestamp, cause) => {
  const observatory = await observe({ "a.json": action(1, { timestamp }) });
  const [{ time }] = observatory.items("actions");
  expect(time).toMatchObject({ state: "unknown", reason: expect.stringContaining(cause) });
  const [finding] = observatory.items("findings?rule=schema-valid");
  expect(finding.message).toContain(cause);
});

test.each(["2026-03-02", "2026/03/02", "2 March 2026", "Mar 2, 2026"])("%s is a day", (written) => {
  expect(readDayOrTime(written)).toEqual({ time: Date.UTC(2026, 2, 2) });
});

test("a time in the usual spelling is read as the engine reads it", () => {
  const range = { min: new Date("1000-01-01"), max: new Date("2999-12-31"), noInvalidDate: true };
  const isReadRight = (date) => {
    const text = date.toISOString();
    expect(readTime(text)).toEqual({ time: date.getTime() });
    expect(readTime(`${text.slice(0, 19)}Z`)).toEqual({ time: date.setUTCMilliseconds(0) });
  };
  fc.assert(fc.property(fc.noBias(fc.date(range)), isReadRight), { seed: 6, numRuns: 2000 });
});

test("a log line's time with no zone is unknown too", async () => {
  const text = transcript("run-1", { tools: ["Read"] }).replaceAll('Z"', '"');
  const [{ time }] = (await observe({ "run.jsonl": text })).items("actions");
  expect(time).toMatchObject({ state: "unknown", reason: expect.stringContaining("zone") });
});

test.each(["007", "1.10", "1e3", "0x1F", "2026-03-02", "12345678901234567890", "true", "no"])(
  "the YAML id %s stays as it is written",
  async (id) => {
    const observatory = await observe({
      "audit.yaml": `execution_id: e\ntask_id: ${id}\ngovernance_record_refs: [${id}]\n`,
      "a.json": action(1, { action_id: id }),
    });
    expect(observatory.items("actions")).toMatchObject([{ name: id, slice: id }]);
  },
);

test.each(["a/b", "a#b", "100%", "a%2Fb", "a b+c", "a?b=c&d", "記録-é", "x'; --", "__proto__"])(
  "the slice %s can be asked for, filtered by and found",
  async (id) => {
    const observatory = await observe({ "a.jsonl": jsonLines(action(1), audit(id, ["act-1"])) });
    const asked = encodeURIComponent(id);
    expect(observatory.slice(id).id).toBe(id);
    expect(observatory.items(`actions?slice=${asked}`)).toHaveLength(1);
    expect(observatory.items(`search?q=${asked}`)).toContainEqual(
      expect.objectContaining({ kind: "slice", id }),
    );
  },
);

test("the stored record keeps the spelling as written", async () => {
  const written = {
    permission_decision: " Allow",
    side_effect_committed: "no",
    result_chars: "800",
    timestamp: "2026-03-02 10:00:00+01:00",
  };
  const observatory = await observe({
    "a.jsonl": jsonLines(action(1, written), action(2, written)),
  });
  const actions = observatory.items("actions");
  expect(actions).toHaveLength(2);
  for (const { verdict, time, source } of actions) {
    expect([verdict.value, time.value]).toEqual(["allow", NINE]);
    expect(observatory.get(`records/${source.record}`).body).toMatchObject(written);
  }
});

test("a record's own field named source is shown, and not taken for a citation", async () => {
  const observatory = await observe({ "a.json": action(1, { source: "the harness" }) });
  const [{ source }] = observatory.items("actions");
  expect(observatory.get(`records/${source.record}`).body.source).toBe("[withheld]");
});

test("a word for the lack of a value is no value in capitals either", async () => {
  const observatory = await observe({ "audit.json": audit("s", [], { skill_used: "Unknown" }) });
  expect(observatory.slice("s").skills.state).toBe("unknown");
});

test("a text is the same whichever line ends it is written with", async () => {
  const state = (next_action) => ({ loop_state: { task_id: "s", next_action } });
  const observatory = await observe({
    "unix.json": state("Wait\nRetry"),
    "windows.json": state("Wait\r\nRetry"),
  });
  expect(observatory.items("records?slice=s")).toHaveLength(1);
});

test("of two equal JSON keys the last wins, and in YAML they are refused", async () => {
  const observatory = await observe({
    "a.json": JSON.stringify(action(1)).replace("}", ',\n"tool_name": "last"}'),
    "b.yaml": "task_id: a\ntask_id: b\n",
  });
  expect(observatory.items("actions")[0].tool).toMatchObject({
    value: "last",
    sources: [{ line: 2 }],
  });
  expect(observatory.items("sources")[1].problems).toMatchObject([
    { line: 2, code: "invalid_yaml" },
  ]);
});

test("answers do not depend on the time zone or the locale", async () => {
  const names = ["ı", "I", "z", "ä", "Å"].map((name, at) => action(at, { tool_name: name }));
  const zoneless = action(9, { timestamp: "2026-03-02 23:30:00" });
  const { folder } = new Observatory().write({ "a.jsonl": jsonLines(...names, zoneless) });
  const printedIn = async (TZ, LC_ALL) => {
    const observatory = new Observatory(folder);
    const printed = [];
    const exports = ["actions", "days", "usage?by=tool"].map((view) => ["export", view]);
    for (const args of [["ingest", ".", `${DEMO}/records`], ["check"], ...exports]) {
      printed.push(await run(observatory, args, { env: { TZ, LC_ALL } }));
    }
    return printed;
  };
  const expected = await printedIn("UTC", "C");
  expect(expected.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0]);
  expect(await printedIn("Pacific/Kiritimati", "tr_TR.UTF-8")).toEqual(expected);
});

test("an object where a word is expected is stored, whatever its keys", async () => {
  const odd = { toString: "x" };
  const resources = { tokens: { value: 5, provenance: odd } };
  const observatory = await observe({
    "work.json": { work_record_id: "w", work_slice_id: "s", resources },
    "audit.json": { execution_audit_extension: { governance_record_refs: [odd] } },
    "admission.json": {
      schema_version: 1,
      input_source: "product",
      status: "available",
      mode: odd,
    },
  });
  expect(observatory.items("sources").map(({ records }) => records)).toEqual([1, 1, 1]);
});
