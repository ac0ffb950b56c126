import { expect, test } from "vitest";
import { Observatory, observe } from "../support/observatory";
import { claude, jsonl } from "./support/lines";
import { sampleFiles } from "./support/samples";

// One word, so that it would pass for a name wherever a format wrongly keeps one.
const MARKER = "zebramarker";

test("content is in neither the database nor any response", async () => {
  const files = sampleFiles(MARKER);
  files["transcript.jsonl"] += `{"type":"user","message":"${MARKER}\n`;
  const observatory = new Observatory().write(files);
  const summary = await observatory.ingest();
  expect(summary.problems).toHaveLength(1);

  const runs = observatory.items("runs");
  const records = observatory
    .items("sources")
    .flatMap(({ file }) => observatory.items(`records?file=${encodeURIComponent(file)}`));
  const filesWithCalls = new Set(observatory.items("actions").map(({ source }) => source.file));
  expect(filesWithCalls.size).toBe(Object.keys(files).length);

  const targets = [
    ...["runs", "actions", "sources", "slices", "findings", "usage?by=tool", "usage?by=agent"],
    ...runs.map(({ id }) => `runs/${id}`),
    ...records.map(({ id }) => `records/${id}`),
  ];
  const responses = [JSON.stringify(summary), ...targets.map((each) => observatory.text(each))];
  expect(responses.filter((text) => text.includes(MARKER))).toEqual([]);
  expect(observatory.bytes().includes("spawn_agent")).toBe(true);
  expect(observatory.bytes().includes(MARKER)).toBe(false);
});

test("a field that is not kept still shows its name", async () => {
  const observatory = new Observatory().write(sampleFiles(MARKER));
  await observatory.ingest(["transcript.jsonl"]);
  const [bash] = observatory.items("actions?tool=Bash");
  expect(observatory.get(`records/${bash.source.record}`).body).toMatchObject({
    cwd: "[withheld]",
    message: { content: [{ name: "Bash", input: "[withheld]" }] },
  });
});

test("tool output that Claude Code saved beside a session is not read", async () => {
  const observatory = await observe({
    "0de30000-0000-4000-8000-000000000101/tool-results/out.json": { task_id: MARKER },
    "ours/tool-results/out.json": { task_id: "ours" },
  });
  expect(observatory.items("slices").map(({ id }) => id)).toEqual(["ours"]);
  expect(observatory.bytes().includes(MARKER)).toBe(false);
});

test("arguments that a model put in the name of a tool are not stored", async () => {
  const garbled = claude("s1").call(1, "c1", `Bash" command="cat ${MARKER}`);
  const observatory = await observe({ "s1.jsonl": jsonl(garbled) });
  expect(observatory.items("actions")).toMatchObject([{ tool: { state: "unavailable" } }]);
  expect(observatory.bytes().includes(MARKER)).toBe(false);
});

test("what stands beside an agentId in another tool's output is not kept", async () => {
  const s = claude("s1");
  const toolUseResult = { agentId: "7", agentType: MARKER, status: MARKER };
  const lines = jsonl(s.call(1, "c1", "staff_lookup"), s.result(2, "c1", {}, { toolUseResult }));
  expect((await observe({ "s1.jsonl": lines })).bytes().includes(MARKER)).toBe(false);
});

test.each([
  ["of two lines", `Explore\n${MARKER}`],
  ["of over 200 characters", `${MARKER} `.repeat(20)],
])("a name %s is not stored", async (_title, subagent_type) => {
  const lines = jsonl(claude("s1").call(1, "c1", "Agent", { subagent_type }));
  expect((await observe({ "s1.jsonl": lines })).bytes().includes(MARKER)).toBe(false);
});
