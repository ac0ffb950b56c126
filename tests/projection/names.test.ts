import { describe, expect, test } from "vitest";
import { adding, removing } from "../rules/cases/edits";
import { sliceAfter } from "../support/observe-slice";

describe("names", () => {
  const sides = (field) => field.value.map((it) => [it.name, it.declared, it.observed]);

  test("are in name order, declared beside observed", async () => {
    const slice = await sliceAfter({
      "read.tool_name": "Abacus",
      "maker.allowed_skills.1": "adding",
    });
    expect(sides(slice.skills)).toEqual([
      ["adding", true, false],
      ["reconciling", true, true],
    ]);
    expect(sides(slice.tools)).toEqual([
      ["Abacus", false, true],
      ["ledger_read", true, true],
      ["refund_send", true, true],
    ]);
    expect(slice.agents.value.map(({ roles }) => roles)).toEqual([["checker"], ["maker"]]);
  });

  test("are an empty list only where a record says none", async () => {
    expect((await sliceAfter()).subagents).toMatchObject({ state: "reported", value: [] });
    expect((await sliceAfter(removing("routing"))).subagents.state).toBe("unavailable");
  });

  test("are unknown where none is allowed and what was used is not known", async () => {
    const edits = { "maker.allowed_skills": [], "audit.skill_used": "unknown" };
    const { skills } = await sliceAfter(
      removing("routing", "checker", "actionAudit", "orchestration"),
      edits,
    );
    expect(skills.state).toBe("unknown");
  });

  test("capabilities come from routes and executions", async () => {
    const slice = await sliceAfter(adding("route_example", "capability_execution"));
    expect(sides(slice.capabilities)).toEqual([
      ["audit", true, false],
      ["bookkeeping", true, true],
    ]);
  });
});
