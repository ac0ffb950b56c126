import { describe, expect, test } from "vitest";
import { admissionRules } from "@/lib/rules/admissions";
import { evaluationRules } from "@/lib/rules/evaluations";
import { RULE_FAMILIES, RULES } from "@/lib/rules/registry";
import { routeRules } from "@/lib/rules/routes";
import { action, audit } from "../support/actions";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { jsonLines, observe } from "../support/observatory";
import { observeEdited } from "../support/observe-slice";
import { BUDGET_CASES } from "./cases/budgets";
import { EXECUTION_CASES } from "./cases/execution";
import { PLANNING_CASES } from "./cases/planning";
import { REPORTING_CASES } from "./cases/reporting";
import { SKILL_CASES } from "./cases/skills";
import { VERIFICATION_CASES } from "./cases/verification";

const CASES = {
  ...PLANNING_CASES,
  ...SKILL_CASES,
  ...EXECUTION_CASES,
  ...VERIFICATION_CASES,
  ...BUDGET_CASES,
  ...REPORTING_CASES,
};

describe.each(Object.entries(CASES))("%s", (rule, cases) => {
  test("holds", async () => {
    const observatory = await observeEdited(cases.given, cases.holds);
    expect(observatory.items(`findings?rule=${rule}`)).toEqual([]);
    expect(observatory.items(`findings?rule=${rule}&result=holds`)).not.toEqual([]);
  });

  for (const [edits, message] of cases.broken) {
    test(`is broken: ${message.source}`, async () => {
      const observatory = await observeEdited(cases.given, edits);
      const findings = observatory.items(`findings?rule=${rule}&result=broken`);
      expect(findings.map((each) => each.message).join("\n")).toMatch(message);
      for (const { sources } of findings) expect(sources).not.toEqual([]);
    });
  }

  for (const [edits, message] of cases.cannot_tell ?? []) {
    test(`cannot tell: ${message.source}`, async () => {
      const findings = (await observeEdited(cases.given, edits)).items(`findings?rule=${rule}`);
      expect(findings.map((each) => each.message).join("\n")).toMatch(message);
      expect(findings.filter(({ result }) => result === "broken")).toEqual([]);
    });
  }
});

test("action-unchanged holds until an action is edited at its source", async () => {
  const observatory = await observeEdited();
  expect(observatory.items("findings?rule=action-unchanged&result=holds")).toHaveLength(1);

  await observatory.write({ "send.yaml": { ...COMPLETE_SLICE.send, result_chars: 1 } }).ingest();
  const [finding] = observatory.items("findings?rule=action-unchanged");
  expect(finding).toMatchObject({ result: "broken", message: expect.stringContaining("act-2") });
  expect(finding.sources).toHaveLength(2);
});

test("rejected-never-runs holds for work under a later selection", async () => {
  const earlier = { earlier: COMPLETE_SLICE.selection, "earlier.decision.verdict": "rejected" };
  const observatory = await observeEdited(earlier);
  expect(observatory.items("findings?rule=rejected-never-runs&result=holds")).toHaveLength(1);
});

describe("the registry", () => {
  const testedElsewhere = [routeRules, admissionRules, evaluationRules];
  const families = RULE_FAMILIES.filter((family) => !testedElsewhere.includes(family));
  const rules = families.flatMap((family) => family.rules);

  test("has cases for every rule that records can decide", () => {
    const decidable = rules.filter((rule) => !rule.undecidable).map((rule) => rule.id);
    expect([...Object.keys(CASES), "action-unchanged"].sort()).toEqual(decidable.sort());
  });

  test("gives each rule a check or a reason for having none, never both", () => {
    const isChecked = (rule) => Boolean(rule.records ?? rule.action ?? rule.slice);
    expect(rules.filter((rule) => isChecked(rule) === Boolean(rule.undecidable))).toEqual([]);
  });

  test("has each id once", () => {
    expect(new Set(RULES.map((rule) => rule.id)).size).toBe(RULES.length);
  });
});

test("budget-is-hard cites an action that ran after the stop, not one like it from before", async () => {
  const stop = action(2, { stop_reason: "budget_exceeded", budget_exceeded: "max_tool_calls" });
  const actions = jsonLines(stop, action(1), action(3));
  const observatory = await observe({ "a.jsonl": actions, "s.json": audit("s", ["a.jsonl"]) });
  const [{ sources }] = observatory.items("findings?rule=budget-is-hard");
  expect(sources.map(({ line }) => line)).toEqual([1, 3]);
});

test("budget-is-hard holds where what follows the stop is denied", async () => {
  const stop = action(1, { stop_reason: "budget_exceeded", budget_exceeded: "max_tool_calls" });
  const denied = action(2, { permission_decision: "deny", observation_status: "denied" });
  const files = { "a.jsonl": jsonLines(stop, denied), "s.json": audit("s", ["a.jsonl"]) };
  expect((await observe(files)).items("findings?rule=budget-is-hard&result=holds")).toHaveLength(1);
});
