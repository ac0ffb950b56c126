import { expect, test } from "vitest";
import { claude, jsonl } from "../logs/support/lines";
import { action, actionLines, audit } from "../support/actions";
import { answersOf, expectSameAnswers } from "../support/answers";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { jsonLines, Observatory } from "../support/observatory";

const rival = (tool_name) => action(1, { tool_name });

test("one project's ingest leaves another's rival actions in place", async () => {
  const observatory = new Observatory().write({
    "p.jsonl": jsonLines(rival("a"), rival("b")),
    "q.jsonl": jsonLines(rival("c"), rival("d")),
  });
  await observatory.ingest(["p.jsonl"], { project: "p" });
  await observatory.ingest(["q.jsonl"], { project: "q" });
  const tools = observatory.items("actions").map(({ tool }) => tool.value);
  expect(tools.sort()).toEqual(["a", "b", "c", "d"]);
});

const audited = (...tools) =>
  jsonLines(...tools.map((tool_name) => ({ ...COMPLETE_SLICE.actionAudit, tool_name })));

function startingSubagent(session, subagent_type) {
  const [parent, child] = [claude(session), claude(session, { isSidechain: true, agentId: "sub" })];
  const own = (line) => ({ ...line, uuid: `${session}-${line.uuid}` });
  const lines = [
    parent.call(1, "c1", "Agent", { subagent_type }),
    child.prompt(2),
    parent.result(3, "c1", {}, { toolUseResult: { agentId: "sub" } }),
  ];
  return jsonl(lines.map(own));
}

const referring = jsonLines(audit("s", [], { evidence_refs: ["act-1"] }));

test.each([
  ["one action in two projects", actionLines(1), actionLines(1), "second"],
  ["repeats of an action with no id", audited("Other", "Read"), audited("Read", "Read")],
  ["two targets of one reference", jsonLines(rival("a")), jsonLines(rival("b"))],
  ["two subagents of one id", startingSubagent("s1", "writer"), startingSubagent("s2", "reader")],
])("%s: no tie is broken by the order of ingests", async (_, a, b, project = "default") => {
  const forwards = new Observatory().write({ "a.jsonl": a, "b.jsonl": b, "s.jsonl": referring });
  const backwards = new Observatory(forwards.folder);
  const steps = [["s.jsonl"], ["a.jsonl"], ["b.jsonl", { project }]];
  for (const [file, options] of steps) await forwards.ingest([file], options);
  for (const [file, options] of steps.toReversed()) await backwards.ingest([file], options);

  expectSameAnswers(answersOf(forwards), answersOf(backwards));
  for (const search of ["search?q=act-1", "search?q=sub"]) {
    expect(forwards.get(search)).toEqual(backwards.get(search));
  }
});
