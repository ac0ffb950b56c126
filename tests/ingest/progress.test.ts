import { afterEach, expect, test, vi } from "vitest";
import { ProgressBar } from "@/lib/cli/progress";
import { ingest } from "@/lib/ingest/ingest";
import { lagging, thinned } from "@/lib/ingest/pacing";
import { actionLines, audit } from "../support/actions";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { Observatory, observe } from "../support/observatory";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const step = (phase, done = 0, total = 0) => ({ phase, done, total });

async function stepsOf(observatory) {
  const steps = [];
  const options = { database: observatory.database, paths: [observatory.folder] };
  await ingest(options, (progress) => steps.push(progress));
  return steps;
}

test("linking counts slices and records in no slice, and indexing follows it", async () => {
  const observatory = new Observatory().write({
    "a.jsonl": actionLines(1),
    "in-slice.json": audit("s", ["act-1"]),
    "lone.json": COMPLETE_SLICE.declaration,
  });
  expect((await stepsOf(observatory)).filter(({ phase }) => phase !== "reading")).toEqual([
    step("linking"),
    step("linking", 0, 2),
    step("linking", 1, 2),
    step("indexing"),
  ]);
});

test("an ingest with no bytes to read still tells what it is doing", async () => {
  const observatory = await observe({ "a.jsonl": actionLines(1) });
  expect(await stepsOf(observatory)).toEqual([step("reading")]);
  observatory.remove("a.jsonl");
  expect(await stepsOf(observatory)).toEqual([step("reading"), step("linking"), step("indexing")]);
});

test("steps are thinned to ten a second, but no phase is left out", () => {
  vi.useFakeTimers();
  const told = [];
  const report = thinned((progress) => told.push(progress));
  [step("reading", 1, 9), step("reading", 2, 9)].forEach(report);
  vi.advanceTimersByTime(100);
  [step("reading", 3, 9), step("reading", 4, 9), step("linking")].forEach(report);
  expect(told).toEqual([step("reading", 1, 9), step("reading", 3, 9), step("linking")]);
});

test("the last step before a silence is shown, unless the ingest ends first", () => {
  vi.useFakeTimers();
  const shown = [];
  const { report, stop } = lagging((progress) => shown.push(progress));
  report(step("reading", 1, 1));
  stop();
  vi.runAllTimers();
  expect(shown).toEqual([]);

  [step("reading", 1, 1), step("linking")].forEach(report);
  vi.runAllTimers();
  report(step("indexing"));
  vi.runAllTimers();
  expect(shown).toEqual([step("linking"), step("indexing")]);
});

test("a terminal shows each phase at once, and a percentage only where there is one", () => {
  vi.useFakeTimers();
  const terminal = Object.assign(Object.create(process.stderr), { isTTY: true, write: vi.fn() });
  vi.spyOn(process, "stderr", "get").mockReturnValue(terminal);
  const bar = new ProgressBar("a.db");
  const lastDrawnAfter = (progress) => {
    bar.report(progress);
    return terminal.write.mock.calls.map(([text]) => text).findLast((text) => /^\w/.test(text));
  };
  expect(lastDrawnAfter(step("reading", 1, 4))).toMatch(/^reading .+ 25%$/);
  expect(lastDrawnAfter(step("indexing"))).toBe("indexing…");
  bar.stop();
});
