import { cpSync, existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { verify } from "@/lib/ingest/history/verify";
import { action, audit } from "../support/actions";
import { answersOf, expectSameAnswers } from "../support/answers";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { jsonLines, Observatory } from "../support/observatory";
import { transcript } from "../support/transcripts";

const FILES = ["a.jsonl", "x/a.jsonl", "x/b.jsonl", "y/b.jsonl"];

/** Few names, so that records often collide with, replace and refer to one another. */
const file = fc.constantFrom(...FILES);
const slice = fc.constantFrom("s", "t");
const tool = fc.constantFrom("ledger_read", "Read");
const reference = fc.constantFrom("act-1", "act-2", "run-1", "b.jsonl", "a.jsonl#act-3", ...FILES);

const record = fc.oneof(
  fc.tuple(fc.integer({ min: 1, max: 3 }), tool).map(([n, name]) => action(n, { tool_name: name })),
  fc.tuple(slice, fc.array(reference, { maxLength: 2 })).map(([id, refs]) => audit(id, refs)),
  fc.tuple(slice, fc.constantFrom("selection", "maker", "actionAudit")).map(([id, name]) => ({
    ...COMPLETE_SLICE[name],
    task_id: id,
  })),
  fc
    .tuple(slice, fc.constantFrom("loop-1", "x/b.jsonl"))
    .map(([id, ref]) => audit(id, [], { loop_state_ref: ref })),
  reference.map((ref) => ({ execution_audit_extension: audit(undefined, [ref]) })),
  fc.constant(COMPLETE_SLICE.state),
  fc
    .constantFrom("one", "two")
    .map((trigger) => ({ ...COMPLETE_SLICE.declaration, escalation_triggers: [trigger] })),
);
const text = fc.oneof(
  { weight: 5, arbitrary: fc.array(record, { maxLength: 4 }).map((all) => jsonLines(...all)) },
  { weight: 1, arbitrary: tool.map((name) => transcript("run-1", { tools: [name] })) },
);
const config = fc.record({
  runs: fc.array(fc.record({ run: fc.constant("run-1"), slice }), { maxLength: 1 }),
  tool_aliases: fc.constantFrom({}, { ledger_read: ["Read"] }),
});

const CHANGES = {
  write: (observatory, name, content) => observatory.write({ [name]: content }),
  append: (observatory, name, content) => observatory.append(name, content),
  remove: (observatory, name) => observatory.remove(name),
  copy: (observatory, name, to) => cpSync(observatory.path(name), observatory.path(`${to}.copy`)),
  pack: (observatory, name, to) => {
    const packed = gzipSync(readFileSync(observatory.path(name)));
    observatory.write({ [`${to}.gz`]: packed, [name]: "" });
  },
  move: (observatory, name, to) => observatory.rename(name, to),
};
const change = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom("write", "append"), file, text) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom("remove", "move", "copy", "pack"), file, file) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("write"), fc.constant("observatory.json"), config) },
);

test("after any edits, copies, moves and deletions, deriving step by step equals a rebuild", async () => {
  const history = fc.array(fc.array(change, { minLength: 1, maxLength: 3 }), {
    maxLength: 8,
    size: "max",
  });
  const property = fc.asyncProperty(history, async (steps) => {
    const observatory = new Observatory().write(
      Object.fromEntries(FILES.map((name) => [name, ""])),
    );
    await observatory.ingest();
    for (const changes of steps) {
      for (const [how, name, argument] of changes) {
        if (how === "write" || existsSync(observatory.path(name))) {
          CHANGES[how](observatory, name, argument);
        }
      }
      await observatory.ingest();
      // As a server would, the reader keeps from each step what it takes to be unchanged.
      observatory.get("overview");
    }
    const stepByStep = answersOf(observatory);
    await observatory.ingest([], { rebuild: true });
    observatory.reader.close();
    expectSameAnswers(stepByStep, answersOf(observatory));
    expect(verify(observatory.database).faults).toEqual([]);
    observatory.close();
  });
  await fc.assert(property, { seed: 11, numRuns: 30 });
});
