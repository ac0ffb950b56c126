import { describe, expect, it } from "vitest";
import { COMPLETE_SLICE, edited } from "../support/complete-slice";
import { observe } from "../support/observatory";
import { demoInTwoProjects } from "./support";

const demo = demoInTwoProjects();

const WITH_CHOICES = [
  "slices",
  "actions",
  "runs",
  "routes",
  "admissions",
  "evaluations",
  "sources",
];

const rowsOf = (target) => demo.items(target).map((item) => JSON.stringify(item));
const queryOf = (name, { name: value }) => `${name}=${encodeURIComponent(value)}`;

describe.each(WITH_CHOICES)("%s", (list) => {
  const choicesOf = (query = "") => Object.entries(demo.get(`${list}?choices=1&${query}`).choices);

  it("has as many rows under each value as it counts, and the rest under its exclusion", () => {
    const { total } = demo.get(list);
    for (const [name, choices] of choicesOf()) {
      for (const choice of choices) {
        const query = queryOf(name, choice);
        expect(demo.get(`${list}?${query}&limit=1`).total, query).toBe(choice.count);
        expect(demo.get(`${list}?not_${query}&limit=1`).total, query).toBe(total - choice.count);
      }
    }
  });

  it("splits its rows between a value and its exclusion", () => {
    const all = rowsOf(list).sort();
    for (const [name, [first]] of choicesOf()) {
      const query = queryOf(name, first);
      const kept = rowsOf(`${list}?${query}`);
      expect(kept, query).toHaveLength(first.count);
      expect([...kept, ...rowsOf(`${list}?not_${query}`)].sort(), query).toEqual(all);
    }
  });

  it("keeps a filter's own values on offer, and counts the others under it", () => {
    const [[name, choices]] = choicesOf();
    const chosen = queryOf(name, choices[0]);
    const [own, ...others] = choicesOf(chosen);
    expect(own).toEqual([name, choices]);
    for (const [other, offered] of others) {
      for (const choice of offered) {
        const query = `${chosen}&${queryOf(other, choice)}`;
        expect(demo.get(`${list}?${query}&limit=1`).total, query).toBe(choice.count);
      }
    }
  });
});

it("takes any of a repeated value, and all of different filters", () => {
  const totalOf = (query) => demo.get(`actions?${query}`).total;
  expect(totalOf("verdict=deny&verdict=transform")).toBe(
    totalOf("verdict=deny") + totalOf("verdict=transform"),
  );
  const both = demo.items("actions?verdict=deny&kind=harness_call");
  expect(new Set(both.map(({ kind, verdict }) => `${kind} ${verdict.value}`))).toEqual(
    new Set(["harness_call deny"]),
  );
});

it.each(["", "project=copy", "vehicle=loop", "gaps=true", "from=2026-06-15&to=2026-06-20"])(
  "each count of a rule opens exactly its rows under %j",
  (scope) => {
    const rules = demo.items(`rules?${scope}`).filter((rule) => rule.broken + rule.cannot_tell > 0);
    expect(rules).not.toEqual([]);
    for (const { id, broken, cannot_tell, slices } of rules) {
      const count = (target) => demo.items(`${target}&rule=${id}&${scope}`).length;
      expect(count("findings?result=broken"), id).toBe(broken);
      expect(count("findings?result=cannot_tell"), id).toBe(cannot_tell);
      expect(count("slices?"), id).toBe(slices);
    }
  },
);

it("opens exactly the actions that a finding counts", () => {
  const findings = demo.items("findings").filter(({ actions_query }) => actions_query);
  expect(findings).not.toEqual([]);
  for (const { actions_query, count } of findings) {
    expect(demo.items(`actions?${actions_query}`), actions_query).toHaveLength(count);
  }
});

it("offers the vehicle and pattern of every slice that an action is in", async () => {
  const { audit, read } = COMPLETE_SLICE;
  const other = { execution_id: "exec-2", task_id: "z", vehicle: "loop", pattern_selected: "x" };
  const files = { "read.json": read, "a.json": audit, "z.json": edited(audit, other) };
  const { choices } = (await observe(files)).get("actions?choices=true");
  expect(choices.vehicle).toContainEqual({ name: "loop", count: 1 });
  expect(choices.pattern).toContainEqual({ name: "x", count: 1 });
  expect(choices.tool).toEqual([{ name: "ledger_read", count: 1 }]);
});

it("leaving one rule out changes no count of the others", () => {
  const others = demo.items("rules").filter(({ id }) => id !== "tool-within-contract");
  expect(demo.items("rules?not_rule=tool-within-contract")).toEqual(others);
});
