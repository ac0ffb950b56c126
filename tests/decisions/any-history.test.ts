import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonLines, Observatory } from "../support/observatory";
import { blockedFor, envelope, manifest, receipt } from "./admissions.fixtures";
import { FAILED, observation, PASSED, report } from "./evaluations.fixtures";
import { route } from "./routes.fixtures";

const MORNING = "2026-06-01T09:00:00Z";
const NOON = "2026-06-01T12:00:00Z";
const TIMES = [MORNING, NOON, "2026-06-02T00:00:00Z", undefined];

/** Few names, so that records often replace, copy and refer to one another. */
const id = fc.constantFrom("a", "b", "c");
const place = fc.record({
  task_ref: fc.constantFrom("s", "t", undefined),
  timestamp: fc.constantFrom(...TIMES),
});
const observed = fc.constantFrom(...["codex", "pi"].map((host) => observation({ host })));
const receiptOfMode = id.map((value) => receipt({ value }));

const record = fc.oneof(
  fc
    .tuple(id, id, place, fc.constantFrom("direct", "discovery"))
    .map(([own, parent, where, mode]) =>
      route({ route_id: own, parent_route_id: parent, ...where, mode }),
    ),
  fc.tuple(id, place, fc.boolean()).map(([own, where, isBlocked]) => {
    const result = isBlocked ? { result: blockedFor("tool_unavailable:process") } : {};
    return envelope({ admission_id: `adm-${own}`, ...where, ...result });
  }),
  receiptOfMode,
);
const content = fc.oneof(
  { weight: 3, arbitrary: fc.array(record, { maxLength: 4 }).map((all) => jsonLines(...all)) },
  fc.array(observed, { maxLength: 3 }).map((results) => jsonLines(report(results))),
  fc
    .tuple(observed, fc.constantFrom(PASSED, FAILED))
    .map(([{ review_key }, review]) => jsonLines({ [review_key]: review })),
  fc
    .tuple(
      fc.constantFrom("filesystem_write", "database"),
      fc.array(receiptOfMode, { maxLength: 3 }),
    )
    .map(([tool, receipts]) =>
      jsonLines(manifest({ tool_capabilities: [tool], legacy_mode_receipts: receipts })),
    ),
);
const write = fc.tuple(fc.constantFrom("a.jsonl", "b.jsonl", "x/a.jsonl", "x/b.jsonl"), content);

const timeOf = ({ time }) => Date.parse(time.value);

/** Filters match what an ingest tagged, and an item is worked out from its record when asked for. */
const FILTERS = {
  "routes?mode=direct": ({ mode }) => mode === "direct",
  "routes?not_mode=direct": ({ mode }) => mode !== "direct",
  "routes?undated=true": (item) => Number.isNaN(timeOf(item)),
  [`routes?from=${NOON}`]: (item) => timeOf(item) >= Date.parse(NOON),
  [`admissions?from=${MORNING}&to=${NOON}`]: (item) => timeOf(item) === Date.parse(MORNING),
  "admissions?status=blocked": ({ status }) => status.value === "blocked",
  "admissions?expected_status=blocked": ({ expected_status }) => expected_status === "blocked",
  "admissions?slice=s": ({ slice }) => slice === "s",
  "evaluations?review=failed": ({ review }) => review === "failed",
  "evaluations?accepted=true&host=pi": ({ accepted, host }) => accepted && host === "pi",
};

function listsOf(observatory) {
  const lists = ["routes", "admissions", "evaluations"].map((list) => `${list}?choices=true`);
  return [...lists, "receipts", "evaluation-matrix"].map((target) => observatory.get(target));
}

test("after any edits, filters agree with the records, and lists equal a rebuild's", async () => {
  const history = fc.array(fc.array(write, { minLength: 1, maxLength: 2 }), {
    minLength: 4,
    maxLength: 8,
  });
  const property = fc.asyncProperty(history, async (steps) => {
    const observatory = new Observatory();
    for (const writes of steps) {
      await observatory.write(Object.fromEntries(writes)).ingest();
    }
    for (const [target, passes] of Object.entries(FILTERS)) {
      const all = observatory.items(target.split("?")[0]);
      expect(observatory.items(target), target).toEqual(all.filter(passes));
    }
    const stepByStep = listsOf(observatory);
    await observatory.ingest([], { rebuild: true });
    expect(stepByStep).toEqual(listsOf(observatory));
    observatory.close();
  });
  await fc.assert(property, { seed: 12, numRuns: 20 });
});
