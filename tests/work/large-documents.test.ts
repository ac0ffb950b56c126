import { afterEach, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { YamlNodes } from "@/lib/read/yaml-nodes";
import { Records } from "@/lib/store/records";
import { audit, range } from "../support/actions";
import { observe } from "../support/observatory";
import { transcript } from "../support/transcripts";

const linksTo = (count) => range(1, count).map((n) => ({ run: `run-${n}`, slice: `s${n}` }));
const configOf = (count) => stringify({ runs: linksTo(count), tool_aliases: { read: ["Read"] } });
const logsOf = (count) =>
  Object.fromEntries(
    linksTo(count).map(({ run }) => [`${run}.jsonl`, transcript(run, { tools: ["Read"] })]),
  );

/** One YAML document with this many entries. */
const DOCUMENTS = {
  "run links": (count) => ({ "observatory.yaml": configOf(count) }),
  "wrapped audits": (count) => {
    const audits = range(1, count).map((n) => audit(n, []));
    return { "audits.yaml": stringify({ execution_audit_extension: audits }) };
  },
  "aliases that are numbers": (count) => {
    const aliases = range(1, count).map((n) => [`tool-${n}`, [n]]);
    return { "observatory.yaml": stringify({ tool_aliases: Object.fromEntries(aliases) }) };
  },
  reviews: (count) => {
    const keys = range(1, count).map((n) => String(n).padStart(64, "a"));
    return { "reviews.yaml": keys.map((key) => `${key}: { passed: true, reason: 2 }\n`).join("") };
  },
};

afterEach(() => vi.restoreAllMocks());

async function keysLookedAt(files) {
  const pairsOf = vi.spyOn(YamlNodes.prototype, "pairsOf");
  await observe(files);
  const keys = pairsOf.mock.results.reduce((sum, { value }) => sum + value.size, 0);
  pairsOf.mockRestore();
  return keys;
}

test.each(Object.keys(DOCUMENTS))("%s: thrice the entries are thrice the work", async (name) => {
  const few = await keysLookedAt(DOCUMENTS[name](40));
  expect((await keysLookedAt(DOCUMENTS[name](120))) / few).toBeCloseTo(3, 0);
});

test("a slice reads the configuration without the links of other slices", async () => {
  const read = vi.spyOn(Records.prototype, "bodyOf");
  await observe({ "observatory.yaml": configOf(20), ...logsOf(20) });
  const configs = read.mock.results.filter(({ value }) => "tool_aliases" in value);
  expect(configs.length).toBeGreaterThan(0);
  expect(configs.filter(({ value }) => "runs" in value)).toEqual([]);
});

test("a link that is added derives its own slice alone", async () => {
  const observatory = await observe({ "observatory.yaml": configOf(20), ...logsOf(21) });
  const { work } = await observatory.write({ "observatory.yaml": configOf(21) }).ingest();
  expect(work).toMatchObject({ slices_derived: 1, runs_derived: 0 });
  expect(observatory.get("runs/run-21").slices).toEqual(["s21"]);
});
