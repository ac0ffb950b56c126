import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { RUN_FIELDS } from "@/components/runs/run-fields";
import { treeOf } from "@/components/runs/tree";
import { SLICE_FIELDS, TOOLS_FIELD } from "@/components/slices/slice-fields";
import { decodeSource, sourceHref, sourcesInHref } from "@/components/url/source-param";
import { FieldValue } from "@/components/values/field";
import { formatDuration, formatExactDuration, formatMoney } from "@/components/values/format";
import { zoned } from "@/components/values/zoned";

const reported = (value) => ({ state: "reported", value, sources: [] });
const textOf = (element) => renderToStaticMarkup(element).replace(/<[^>]*>/g, "");

test.each([
  [reported(0), "0"],
  [reported(false), "no"],
  [reported([]), "none"],
  [reported("txt.\u202Eexe"), "txt.\\u202eexe"],
  [{ ...reported(1200), state: "estimated" }, "1,200 estimated"],
  [
    { state: "conflicted", candidates: [{ ...reported(7), estimated: true }, reported(9)] },
    "conflicted7 estimated9",
  ],
  [{ state: "unknown", reason: "No unit.", sources: [] }, "unknown"],
  [{ state: "unavailable", reason: "Not recorded.", sources: [] }, "unavailable"],
])("the field %j reads %s", (field, text) => {
  expect(textOf(createElement(FieldValue, { field }))).toBe(text);
});

test.each([
  ["subagents", 5, 12],
  ["subagents", 36, 4],
  ["subagents", 200, 1],
  ["tools", 36, 12],
])("of 20 %s with names of %i letters, a slice shows %i", (name, letters, shown) => {
  const { show } = [...SLICE_FIELDS, TOOLS_FIELD].find((field) => field.name === name);
  const named = Array.from({ length: 20 }, (_, index) => {
    return { name: String(index).padStart(letters, "x"), observed: true, sources: [] };
  });
  const listed = named.slice(0, shown).map((each) => each.name);
  expect(textOf(show({ [name]: reported(named) }))).toBe(
    `${listed.join(", ")} and ${20 - shown} more`,
  );
});

test("a cost that covers part of a run says which part", () => {
  const { show } = RUN_FIELDS.find(({ name }) => name === "cost");
  const run = { cost: reported(0.5), usage_records: reported(8) };
  expect(textOf(show({ ...run, priced_records: reported(3) }))).toBe(
    "0.50 USD for 3 of 8 usage records",
  );
  expect(textOf(show({ ...run, priced_records: reported(8) }))).toBe("0.50 USD");
});

test("a cost too small to round is not shown as zero", () => {
  expect(formatMoney(0.00000012, "USD")).toBe("0.00000012 USD");
  expect(formatMoney(0.1 + 0.2)).toBe("0.30");
});

test.each([
  [850, "850 ms"],
  [4240, "4.2 s"],
  [2_538_000, "42 min 18 s"],
  [3_605_000, "1 h"],
  [273_600_000, "3 d 4 h"],
])("%d milliseconds read %s", (milliseconds, text) => {
  expect(formatDuration(milliseconds)).toBe(text);
});

test.each([
  [0, "0 s"],
  [12.34, "12.34 s"],
  [90.2, "1 min 30.2 s"],
  [3600, "1 h"],
  [90_061, "1 d 1 h 1 min 1 s"],
])("%d seconds read in full %s", (seconds, text) => {
  expect(formatExactDuration(seconds)).toBe(text);
});

test.each([
  ["UTC", "2026-01-01", "01:00:00", "UTC"],
  ["Europe/London", "2026-01-01", "01:00:00", "UTC"],
  ["Asia/Kathmandu", "2026-01-01", "06:45:00", "UTC+05:45"],
  ["America/St_Johns", "2025-12-31", "21:30:00", "UTC-03:30"],
])("a time in %s", (zone, date, clock, label) => {
  expect(zoned("2026-01-01T01:00:00.000Z", zone)).toEqual({ date, clock, label });
});

test("a source survives the address, whatever its parts hold", () => {
  const source = { record: "YQ~21", line: 7, pointer: "/a:b/~02", file: "C:\\x #1&y=%2F:z.json" };
  const sources = [source, { ...source, project: "a:b~2@~0" }];
  expect(sourcesInHref(sourceHref(sources)).map(decodeSource)).toEqual(sources);
});

test("each run stands once in the tree, below its parent, even in a cycle", () => {
  const run = (id, parent) => ({ id, parent });
  const below = [run("a", "root"), run("b", "root"), run("a1", "a"), run("x", "y"), run("y", "x")];
  const tree = treeOf(run("root", null), below).map(({ run, depth }) => `${run.id} ${depth}`);
  expect(tree).toEqual(["root 0", "a 1", "a1 2", "b 1", "x 1", "y 2"]);
});
