import { expect, test } from "vitest";
import { RECORD_KINDS } from "@/lib/formats/registry";
import { observation } from "../decisions/evaluations.fixtures";
import { audit } from "../support/actions";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { MORE_RECORDS } from "../support/more-records";
import { jsonLines, Observatory, observe } from "../support/observatory";
import { CLEAN, documentsOf, SECRET } from "./samples";

const ID_KEYS = [...RECORD_KINDS.values()].flatMap(({ id, slice }) =>
  [id ?? [], slice ?? []].flat(),
);

/** Ingests every sample with one text added to each string but its type, and as a key. */
async function bytesWith(text, label = {}) {
  const spared = ["type", ...(label.sensitivity ? ID_KEYS : [])];
  const add = (key, value) => {
    if (typeof value === "string") return spared.includes(key) ? value : `${value} ${text}`;
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject ? { ...value, ...label } : value;
  };
  const observatory = new Observatory();
  for (const [name, clean] of Object.entries(CLEAN)) {
    if (label.sensitivity && name.includes("logs")) continue;
    const documents = documentsOf(name, clean).map((each) => JSON.parse(JSON.stringify(each), add));
    observatory.write({ [name]: jsonLines(...documents) });
  }
  expect((await observatory.ingest()).records.added).toBeGreaterThan(100);
  return observatory.bytes().toString("latin1").toLowerCase();
}

const around = (bytes, text) => bytes.match(new RegExp(`.{0,80}${text}`, "is"))?.[0];

test("a credential in any field or key of any format never reaches the database", async () => {
  const credential = `ghp_${SECRET}`;
  const bytes = await bytesWith(credential, {
    [credential]: " A ",
    extra: { [credential]: { restrictions: ["no_export"] } },
  });
  expect(bytes).toContain("[redacted]");
  expect(around(bytes, SECRET)).toBeUndefined();
});

test.each(["confidential", "Restricted", "regulated", " SECRET "])(
  "no text of a record labelled %s reaches the database",
  async (sensitivity) => {
    expect(around(await bytesWith(SECRET, { sensitivity }), SECRET)).toBeUndefined();
  },
);

test("the same text is kept where the label is internal", async () => {
  expect(around(await bytesWith(SECRET, { sensitivity: "internal" }), SECRET)).toBeDefined();
});

test.each([
  [`https://ann:${SECRET}@example.com`, {}],
  [`Price of ${SECRET}`, { sensitivity: "secret" }],
])("the name of a score, %s, is kept no more than another key", async (key, label) => {
  const candidates = [{ id: "a", tier: "native", [key]: 0.4 }];
  const observatory = await observe({
    "a.json": { route_id: "r", mode: "direct", candidates, ...label },
  });
  expect(observatory.bytes().includes(SECRET)).toBe(false);
  expect(observatory.items("findings?rule=ordinal-only")).toMatchObject([
    { message: "Capability route r: A numeric score stands at candidates.0." },
  ]);
});

test.each([
  ["a report", (record) => ({ catalogs: [], results: [record] })],
  ["a line", (record) => ({ type: "observation", record })],
])("the labels of %s cover the observation in it", async (_, around) => {
  const labels = { sensitivity: "secret", restrictions_applied: ["no_export"] };
  const document = { ...around(observation({ case: `Price of ${SECRET}` })), ...labels };
  const observatory = await observe({ "a.jsonl": jsonLines(document) });
  expect(observatory.bytes().includes(SECRET)).toBe(false);
  expect(observatory.items("evaluations")).toMatchObject([{ source: { no_export: true } }]);
});

test("a label covers the object that carries it, and not its neighbours", async () => {
  const escalated = [{ item: SECRET, classification: "secret" }, { item: "Order 17" }];
  const observatory = await observe({ "a.json": { loop_state: { loop_id: "loop-1", escalated } } });
  expect([SECRET, "Order 17"].map((text) => observatory.bytes().includes(text))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ["recovery", MORE_RECORDS.observation, { sensitivity: "restricted" }],
  ["sensitivity", COMPLETE_SLICE.review, ["restricted"]],
  ["sensitivity", COMPLETE_SLICE.review, { level: "restricted" }],
  ["payload_metadata", COMPLETE_SLICE.review, { classification: "restricted" }],
])("a label on its %s covers the whole record", async (part, record, label) => {
  const isKept = async (fields) => {
    const observatory = await observe({ "a.json": { ...record, summary: SECRET, ...fields } });
    return observatory.bytes().includes(SECRET);
  };
  expect([await isKept({}), await isKept({ [part]: label })]).toEqual([true, false]);
});

test.each([
  ["an envelope", { visual_ops_event: { ...COMPLETE_SLICE.review, summary: SECRET } }],
  [
    "a bundle",
    {
      projection: {},
      work_slice_visual_state: MORE_RECORDS.visual_state,
      normalized_events: [{ ...COMPLETE_SLICE.review, summary: SECRET }],
    },
  ],
  [
    "a host",
    {
      ...MORE_RECORDS.handoff_record,
      routing_decision: { ...COMPLETE_SLICE.routing, non_goals: [SECRET] },
    },
  ],
])("a label on %s covers the record inside it", async (_, outer) => {
  const open = await observe({ "a.json": outer });
  expect(open.bytes().includes(SECRET)).toBe(true);
  const labelled = await observe({ "a.json": { ...outer, sensitivity: "restricted" } });
  expect(labelled.bytes().includes(SECRET)).toBe(false);
});

test("a labelled object in the place of a text loses the sentences among its keys", async () => {
  const summary = { sensitivity: "restricted", [`Tell no ${SECRET}`]: "x" };
  const observatory = await observe({ "a.json": { ...COMPLETE_SLICE.review, summary } });
  expect(observatory.items("slices")).toHaveLength(1);
  expect(observatory.bytes().includes(SECRET)).toBe(false);
});

test("text in place of an event's figures is not stored", async () => {
  const payload_metadata = { tokens: [SECRET], cost: `they said ${SECRET}` };
  const observatory = await observe({ "a.json": { ...COMPLETE_SLICE.review, payload_metadata } });
  expect(observatory.items("slices")).toHaveLength(1);
  expect(observatory.bytes().includes(SECRET)).toBe(false);
});

test("a labelled record joins a slice whose id has a space", async () => {
  const event = { ...COMPLETE_SLICE.review, work_slice_id: "my slice", sensitivity: "restricted" };
  const observatory = await observe({ "a.json": event });
  expect(observatory.items("slices").map(({ id }) => id)).toEqual(["my slice"]);
});

test("a problem never quotes the text that it is about", async () => {
  const observatory = new Observatory().write({
    "a.jsonl": `${jsonLines(audit("s", []))}{"a": ${SECRET}}\n`,
    "b.yaml": `a: *${SECRET}\n---\nb: "${SECRET}\n`,
  });
  const { problems } = await observatory.ingest();
  expect(problems).toHaveLength(3);
  expect(JSON.stringify(problems) + observatory.bytes()).not.toContain(SECRET);
});

test("the unknown type of an evaluation's line is kept only if it is a word", async () => {
  const lines = jsonLines({ type: "batch", batch: "b" }, { type: `retry with password=${SECRET}` });
  const observatory = new Observatory().write({ "a.jsonl": lines });
  await observatory.ingest();
  expect(observatory.items("sources")[0].unknown_line_types).toEqual({ unnamed: 1 });
});
