import { expect, test } from "vitest";
import { adding } from "../rules/cases/edits";
import { observeEdited } from "../support/observe-slice";

const CANARY = "zebra-in-the-pantry";
const records = adding("loop_run", "work_record", "decision_record", "debt_review");

test.each([
  "decision_record.input.raw",
  "loop_run.objective_gate",
  "loop_run.iterations.0.command_or_test_run",
  "loop_run.iterations.0.evidence",
  "loop_run.post_loop_validation",
  "work_record.work.value_score",
  "debt_review.accepted_change_rate",
  "read.arguments",
])("%s never reaches the database", async (path) => {
  const observatory = await observeEdited(records, { [path]: CANARY });
  expect(observatory.bytes().includes(CANARY)).toBe(false);
  expect(observatory.bytes().includes("Twelve failed")).toBe(true);
});

test("a payload keeps known words and nothing else", async () => {
  const payload = { outcome: CANARY, note: CANARY, status: "inconclusive", skill_id: "sorting" };
  const bytes = (await observeEdited({ "review.payload_metadata": payload })).bytes();
  expect([CANARY, "inconclusive", "sorting"].map((text) => bytes.includes(text))).toEqual([
    false,
    true,
    true,
  ]);
});

test("only the start of a long key is kept", async () => {
  const payload = { [`${"k".repeat(100)}${CANARY}`]: 1 };
  const bytes = (await observeEdited({ "review.payload_metadata": payload })).bytes();
  expect(["k".repeat(100), CANARY].map((text) => bytes.includes(text))).toEqual([true, false]);
});

test("a restricted event's summary is withheld, even if it is one word", async () => {
  const observatory = await observeEdited({
    "review.summary": CANARY,
    "review.sensitivity": "restricted",
  });
  expect(observatory.bytes().includes(CANARY)).toBe(false);
  expect(observatory.items("findings")).toEqual([]);
});

test.each([
  ["an entry", "state.unresolved_risks", (key) => [{ [key]: "x", [`${key} too`]: null }]],
  ["a list of texts", "audit.evidence_refs", (key) => [{ [key]: "x" }]],
  ["a map", "observation.metrics", (key) => ({ [key]: 1 })],
])("under a label, a sentence that YAML made a key of %s is withheld", async (_, path, make) => {
  const label = { [`${path.split(".")[0]}.sensitivity`]: "restricted" };
  const edit = { [path]: make(`Tell no ${CANARY}`) };
  const observatory = await observeEdited(adding("observation"), label, edit);
  expect(observatory.bytes().includes(CANARY)).toBe(false);
});

test.each([[[CANARY]], [{ [CANARY]: "exit 0" }], [[{ [CANARY]: "exit 0" }]]])(
  "a gate's command is not kept in the form %j",
  async (command) => {
    const observatory = await observeEdited(records, { "loop_run.objective_gate": command });
    expect(observatory.bytes().includes(CANARY)).toBe(false);
    expect(observatory.items("findings?rule=loop-preconditions")).toEqual([]);
  },
);
