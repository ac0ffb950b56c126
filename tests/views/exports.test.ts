import { beforeAll, expect, it } from "vitest";
import { audit } from "../support/actions";
import { COMPLETE_SLICE } from "../support/complete-slice";
import { jsonLines, observe, Observatory } from "../support/observatory";
import { auditOf, request } from "./support";

const ACTIONS = 2500;
const observatory = new Observatory();

beforeAll(() => {
  const actions = Array.from({ length: ACTIONS }, (_, at) => ({
    ...COMPLETE_SLICE.read,
    action_id: `act-${at}`,
    tool_name: at % 10 === 0 ? "search" : "file_read",
  }));
  return observatory.write({ "actions.jsonl": jsonLines(...actions) }).ingest();
});

const linesOf = (csv) => csv.trimEnd().split("\n");

it("puts every filtered row in a CSV, once, however many pages they fill", async () => {
  const response = request(observatory, "actions?not_tool=search&format=csv");
  expect(response.headers.get("content-disposition")).toBe('attachment; filename="actions.csv"');
  const [header, ...rows] = linesOf(await response.text());
  expect(header).toContain("tool,tool_state,tool_sources");
  expect(new Set(rows).size).toBe(2250);
  expect(rows).toHaveLength(2250);
  expect(rows.filter((row) => row.includes(",search,"))).toEqual([]);
});

it("puts every filtered row in one JSON list", async () => {
  const list = await request(observatory, "actions?tool=file_read&limit=all").json();
  expect(list).toMatchObject({ total: 2250, next: null, previous: null });
  expect(new Set(list.items.map(({ source }) => source.line)).size).toBe(2250);
});

it("counts the values of the filters in a whole list, as on its first page", () => {
  const { choices } = observatory.get("actions?choices=true&limit=all");
  expect(choices.tool).toEqual([
    { name: "file_read", count: 2250 },
    { name: "search", count: 250 },
  ]);
});

it("gives the whole of a timeline, or all of it from an offset on", async () => {
  const long = new Observatory(observatory.folder);
  const refs = [observatory.path("actions.jsonl")];
  long.write({ "../audit.json": audit("long", refs) });
  await long.ingest([".", "../audit.json"]);
  const names = long.items("actions?slice=long").map(({ name }) => name);
  expect(names).toHaveLength(ACTIONS);

  for (const offset of [0, 7]) {
    const { items, ...rest } = long.get(`timeline?slice=long&offset=${offset}&limit=all`);
    expect(items.map(({ name }) => name)).toEqual(names.slice(offset));
    expect(rest).toEqual({ offset, total: ACTIONS });
  }
  expect(linesOf(long.text("timeline?slice=long&format=csv"))).toHaveLength(1 + ACTIONS);
});

it("gives the rest of a list after a page, and refuses to start some way before a place", () => {
  const { next } = observatory.get("actions?limit=7");
  expect(observatory.items(`actions?cursor=${next}`)).toHaveLength(ACTIONS - 7);

  const { previous, items } = observatory.get("actions?cursor=last");
  const windows = ["actions?cursor=last", `actions?cursor=${previous}`];
  for (const target of [...windows, `timeline?slice=a&around=${items[0].id}`]) {
    expect(() => observatory.items(target), target).toThrow("needs a numeric limit");
  }
  expect(() => observatory.text("actions?cursor=last&format=csv")).toThrow("cursor: goes back");
  expect(linesOf(observatory.text("actions?cursor=last&format=csv&limit=7"))).toHaveLength(8);
});

it("gives a header and no rows where nothing matches", () => {
  expect(linesOf(observatory.text("actions?tool=nothing&format=csv"))).toHaveLength(1);
});

it("writes the word for a missing value, never a blank or a zero", () => {
  expect(linesOf(observatory.text("usage?by=tool&format=csv"))).toEqual([
    "name,slices,actions_ahge_action,actions_action_audit,actions_harness_call,runs",
    "file_read,0,2250,none recorded,none recorded,none",
    "search,0,250,none recorded,none recorded,none",
    "conflicted,0,none recorded,none recorded,none recorded,none",
    "unavailable,0,none recorded,none recorded,none recorded,none",
  ]);
});

it.each(["=1+1", "+1+1", "-1+1", "@SUM(A1)", "＝1+1"])("makes %j inert in a CSV", async (text) => {
  const audit = auditOf({ task_id: text, tool_name: text, agent_id: text });
  const hostile = await observe({ "audit.json": audit });
  for (const target of ["slices?", "actions?", "evidence?", "usage?by=tool&", "findings?"]) {
    const cells = hostile.text(`${target}format=csv`).split(/[,\n]"?/);
    expect(cells, target).toContain(`'${text}`);
    expect(
      cells.filter((cell) => cell.startsWith(text)),
      target,
    ).toEqual([]);
  }
});

it("keeps the label no_export on a source in a CSV, as in JSON", async () => {
  const barred = await observe({ "a.json": auditOf({ restrictions_applied: ["no_export"] }) });
  expect(barred.items("actions")[0].source.no_export).toBe(true);
  expect(barred.text("actions?format=csv")).toContain("a.json:1 (no_export)");
});

it("gives the agent of an action or an event on a timeline as three columns", async () => {
  const event = { ...COMPLETE_SLICE.review, work_slice_id: "s", actor: undefined };
  const small = await observe({ "a.json": [auditOf({ task_id: "s", agent_id: "maker" }), event] });
  const [header, ...rows] = linesOf(small.text("timeline?slice=s&format=csv"));
  const at = header.split(",").indexOf("agent");
  const agentOf = (line) => line.split(",").slice(at, at + 3);
  expect(agentOf(header)).toEqual(["agent", "agent_state", "agent_sources"]);
  expect(rows.map(agentOf).sort()).toEqual([
    ["maker", "reported", expect.stringContaining("a.json:")],
    ["unavailable", "unavailable", "none"],
  ]);
});

it("marks a name that was declared and never observed", async () => {
  const allowed_tools = [{ name: "unused" }, { name: "used" }];
  const contract = { agent_harness_contract: { contract_id: "c", task_id: "s", allowed_tools } };
  const small = await observe({
    "a.json": [contract, auditOf({ task_id: "s", tool_name: "used" })],
  });
  expect(small.text("slices/s?format=csv")).toContain(",unused (declared only); used,");
});
